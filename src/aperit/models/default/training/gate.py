"""The gate network's stage: stream the sequences through the pipeline, then learn what the past was worth."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import cast

import numpy as np
import torch
from numpy.random import Generator
from rich.progress import track
from torch import Tensor

from aperit.classes import UNLABELLED
from aperit.common.errors import InputError
from aperit.models.default.method.core import DefaultMethod
from aperit.models.default.method.steady import DISTANCE, Belief, Carried, Steadier
from aperit.models.default.networks.gate import GateNetwork
from aperit.models.default.training.recipe import GateSchedule
from aperit.models.model import Model
from aperit.observation import Observation
from aperit.training.batches import collate
from aperit.training.examples import Example
from aperit.training.losses import label_loss
from aperit.training.trainer import train_network

CELLS = 4096  # kept of each frame
# Every so many beams (0 for none), on every so many frames, and whether with poses
RIGS = (0, 1, False), (0, 1, True), (4, 1, False), (16, 1, True), (1, 3, True)


class Watched(Steadier):
    """Notes what each frame had to choose between."""

    choice: dict[str, np.ndarray] | None = None

    def _shares(self, now: Belief, carried: Carried) -> tuple[np.ndarray, np.ndarray]:
        past = carried.blended(now.scores, np.ones_like(carried.most), self._bands)
        self.choice = {"scores": now.scores.copy(), "past": past, "log_depth": -np.log(now.inverse)}
        self.choice |= {"ratio": carried.ratio, "most": carried.most, "cues": carried.cues}
        return super()._shares(now, carried)


def train_gate(
    network: GateNetwork, model: Model, examples: list[Example], schedule: GateSchedule, folder: Path
) -> None:
    lessons, names = [], []
    followed = [example for example in examples if example.pose is not None and "truth" in example]
    sequences = {name: list(frames) for name, frames in groupby(followed, lambda example: example.recording)}
    method = DefaultMethod(model, Watched)
    rng = np.random.default_rng(schedule.seed)
    for name in track([name for name in sequences if schedule.get_sampling_weight(name)], "Streaming"):
        frames = sequences[name]
        rigs = [RIGS[rng.integers(len(RIGS))]] if frames[0].is_simulated else RIGS
        for lesson in (lesson for rig in rigs for lesson in _stream(method, frames, *rig, rng)):
            lessons.append(lesson)
            names.append(name)
    if not lessons:
        raise InputError(f"the stage '{folder.name}' needs a recording with poses.txt and truth/. Check its mix.")
    odds = np.array([schedule.get_sampling_weight(name) for name in names])

    def losses(rng: Generator) -> dict[str, Tensor]:
        batch = collate([lessons[i] for i in rng.choice(len(lessons), schedule.batch, p=odds / odds.sum())])
        labels, depth = (network(batch["cues"][:, None])[:, 0] * batch["most"][..., None]).unbind(-1)
        scores = torch.lerp(batch["scores"], batch["past"], labels[..., None])
        labelled, known = batch["labels"] != UNLABELLED, batch["truth"] > 0
        label_change = (scores.softmax(-1) - batch["past"].softmax(-1)).abs().sum(-1) * labelled
        error = batch["log_depth"] + depth * batch["ratio"] - batch["truth"].clamp(min=0.1).log()
        depth_change = ((1 - depth) * batch["ratio"]).abs()
        return {
            "labels": label_loss(scores[:, None], batch["labels"][:, None], torch.ones(schedule.batch)),
            "label_change": schedule.steady_labels * label_change.mean(),
            "depth": 10 * (error.abs() * known).mean(),
            "depth_change": 10
            * schedule.steady_depth
            * (depth_change * known * batch["cues"][..., DISTANCE] ** 2).mean(),
        }

    train_network(network, losses, schedule, folder)


def _stream(
    method: DefaultMethod, frames: list[Example], beams: int, every: int, poses: bool, rng: Generator
) -> Iterator[dict[str, np.ndarray]]:
    method.reset()
    watched = cast(Watched, method.steady)
    for index, example in enumerate(frames):
        depth = None
        if beams and index % every == 0 and "beam" in example:
            depth = example["sensor"].astype(np.float32) * (example["beam"] % beams == 1 % beams)
        watched.choice = None
        pose = example.pose if poses else None
        method(Observation(frames[0].camera, example["image"].copy(), depth, "lidar", pose, None))
        if watched.choice and (usable := np.flatnonzero(watched.choice["most"])).size:
            truth = example.grid.resize_nearest(example["truth"].astype(np.float32), 2)
            unlabelled = np.full(truth.shape, UNLABELLED, np.uint8)
            labels = example.grid.resize_nearest(example["labels"], 2) if "labels" in example else unlabelled
            taught = (truth > 0).take(usable) | (labels != UNLABELLED).take(usable)
            at = np.unravel_index(rng.choice(usable[taught] if taught.any() else usable, CELLS), truth.shape)
            yield {name: layer[at] for name, layer in (watched.choice | {"truth": truth, "labels": labels}).items()}

"""The refiner's stage: gather the blocks of which the fusion network is least sure, then learn their truth."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from rich.progress import track
from torch import Tensor
from torch.nn import functional as F

from aperit.geometry.depth import filter_min_depth, remove_occluded
from aperit.models.default.method.choice import SURFACE, choose
from aperit.models.default.method.fusion import Fused
from aperit.models.default.method.refine import Blocks
from aperit.models.default.networks.fusion import FusionNetwork
from aperit.models.default.networks.refiner import Refiner, blend
from aperit.models.default.training.fusion import FAR, NEAR, squared_weight
from aperit.models.default.training.lessons import BANDS, Lesson, Lessons
from aperit.models.default.training.recipe import RefinerSchedule
from aperit.models.runtimes.graph import Graph
from aperit.models.runtimes.pytorch import TorchGraph
from aperit.result import DEPTH_TOLERANCE
from aperit.training.augment import jitter_appearance
from aperit.training.trainer import train_network

SHARE = 0.06  # of a crop's cells: more than of a frame's, since crops favour the measured part
KEPT = 300  # of a crop's blocks, at most
ON_SURFACE = 0.03  # a log ratio: a depth this close to some candidate is not between surfaces


def train_refiner(
    network: Refiner, fusion: FusionNetwork, lessons: Lessons, schedule: RefinerSchedule, folder: Path
) -> None:
    graph = TorchGraph(fusion, torch.get_default_device())
    rng = np.random.default_rng(schedule.seed)
    gathered = [_blocks(lessons.draw(rng), graph, rng) for _ in track(range(schedule.crops), "Gathering blocks")]
    blocks = {name: np.concatenate([each.pop(name) for each in gathered]) for name in list(gathered[0])}

    def losses(rng: Generator) -> dict[str, Tensor]:
        chosen = rng.integers(len(blocks["truth"]), size=schedule.batch)
        batch = {name: torch.as_tensor(values.take(chosen, 0)) for name, values in blocks.items()}
        known = (batch["truth"] > 0).nonzero(as_tuple=True)  # blocks and samples
        choices, priors = network(batch["block_cues"], batch["sample_cues"])
        log_depths = batch["log_depths"][known[0]]
        own = batch["own"][known]
        log_depth, log_odds = blend(choices[known] + priors[known[0], 0], known[1], log_depths, own)
        weight, typical, squared = batch["weights"][known[0]].unbind(-1)
        weight = weight / weight.sum()
        truth = batch["truth"][known]
        capped = truth.clamp(max=FAR)
        error = log_depth - truth.log()
        gap = (log_depth.exp() - truth).clamp(-FAR, FAR) * capped / truth
        apart = torch.minimum((log_depths - log_depth[:, None]).abs().amin(-1), (own - log_depth).abs())
        right = (error.expm1().abs() < DEPTH_TOLERANCE).float()
        terms = {
            "absolute": 10 * error.abs() * (capped / typical) ** 0.6,
            "squared": 10 * squared * (gap / typical).square(),
            "missed": schedule.caution * (error - 0.1).clamp(0, 0.3) * (truth < NEAR),
            "between": schedule.sharpness * F.relu(apart - ON_SURFACE),
            "confidence": schedule.confidence * F.binary_cross_entropy_with_logits(log_odds, right, reduction="none"),
        }
        return {name: (term * weight).sum() for name, term in terms.items()}

    train_network(network, losses, schedule, folder)


def _blocks(lesson: Lesson, fusion: Graph, rng: Generator) -> dict[str, np.ndarray]:
    """Some of a crop's blocks that hold truth. Their weights make every crop count alike."""
    choices = fusion(lesson.candidates.cues)[0]
    fused = Fused(*choose(choices, lesson.candidates, BANDS), choices[..., SURFACE] > 0, lesson.points)
    image = jitter_appearance(lesson.crop["image"], rng) if rng.random() < 0.6 else lesson.crop["image"]
    guide = replace(lesson.guide, image=lesson.guide.grid.resize_image(image))
    blocks = Blocks.gather(fused, guide, lesson.points, image, lesson.readings, BANDS, SHARE)

    truth = _with_hidden(lesson)
    known = np.minimum(truth[truth > 0], FAR)
    truth = blocks.picked(truth)
    useful = np.flatnonzero(truth.any(1) & (len(lesson.points) > 0))
    kept = rng.permutation(useful)[:KEPT]
    typical = known.mean() if len(known) else 1
    gaps = (np.exp(blocks.log_depths[useful, :4].mean(1, keepdims=True)) - truth[useful])[truth[useful] > 0]
    rmse = np.sqrt(np.square(gaps.clip(-FAR, FAR) / typical).sum() / (len(known) + 1)) + 0.03
    weight = len(useful) / (len(kept) + 1) / max(len(known), 300)
    layers = {name: getattr(blocks, name)[kept] for name in ("block_cues", "sample_cues", "log_depths", "own")}
    weights = np.array([weight, typical, squared_weight(lesson) / (2 * rmse)], np.float32)
    return layers | {"truth": truth[kept], "weights": np.tile(weights, (len(kept), 1))}


def _with_hidden(lesson: Lesson) -> np.ndarray:
    """Real truth leaves out the returns that show through. Unless they get one, every return would seem right."""
    if not lesson.crop.example.has_lidar or lesson.crop.example.is_simulated:
        return lesson.truth
    sweep = lesson.crop["sensor"]
    hidden = (lesson.readings > 0) & (sweep > 0) & (remove_occluded(sweep) == 0) & (lesson.truth == 0)
    return np.where(hidden, filter_min_depth(sweep, 7, 7), lesson.truth)

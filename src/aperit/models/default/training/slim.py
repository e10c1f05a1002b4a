"""The stage `slim`: a pruned image network with a separable decoder learns to give what the wide one gives."""

import copy
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import UNLABELLED, Label
from aperit.models.default.method.design import Design
from aperit.models.default.networks.image import ImageNetwork, Prediction
from aperit.models.default.training.guides import add_guides
from aperit.models.default.training.image import BLIND, blinded, cluttered, draw_view
from aperit.models.default.training.pruning import prune
from aperit.models.default.training.recipe import DefaultRecipe, SlimSchedule
from aperit.models.default.training.scenery import HEIGHTS, as_codes, varied
from aperit.training.batches import BatchedLoss, Samples, Tensors, collate
from aperit.training.examples import Example
from aperit.training.initialisation import copy_matching_weights
from aperit.training.losses import CLASS_WEIGHTS, depth_loss, label_loss
from aperit.training.sampling import WeightedSampler
from aperit.training.trainer import train_network

PRUNING_VIEWS = 96  # enough to measure what the encoder's channels share
TRUE_LABELS = 0.5  # their weight, where the wide network's have 1
SKY_DEPTH = 0.2  # the weight of depth in the sky, which is used only where that label proves wrong


def train_slim(
    wide: ImageNetwork, examples: list[Example], recipe: DefaultRecipe, schedule: SlimSchedule, folder: Path
) -> None:
    pool = WeightedSampler(examples, schedule, (), "frames")
    add_guides(wide, pool.examples, "wide")
    wide.eval()

    def draw(rng: Generator, count: int = schedule.batch) -> Samples:
        return cluttered(
            [_sample(pool.sample_example(rng), recipe, schedule, rng) for _ in range(count)], schedule, rng
        )

    images = collate(draw(np.random.default_rng(schedule.seed), PRUNING_VIEWS))["image"]
    network = slimmed(wide, schedule.slimmed(wide.design), images)
    weights = CLASS_WEIGHTS[: wide.design.classes].to(images.device)

    def score(batch: Tensors) -> Tensors:
        with torch.no_grad():
            wanted = wide.pyramid(batch["image"], batch["rows"])
            given = wide.predict(wanted)
        network.eval()  # a batch's own statistics would shift the depth by more than is left to learn
        levels = network.pyramid(batch["image"], batch["rows"])
        found = network.predict(levels)
        gaps = [F.mse_loss(levels[i].float(), wanted[i].float()) / wanted[i].float().var() for i in (1, 2, 3)]
        return _likeness(found, given, weights) | {
            "features": schedule.mimicry * torch.stack(gaps).mean(),
            "truth": TRUE_LABELS * label_loss(found.scores, batch["labels"], batch["trust"]),
        }

    trained = dict(wide.named_parameters())
    train_network(
        network, BatchedLoss(draw, score), schedule, folder, (p for n, p in network.named_parameters() if n in trained)
    )


def slimmed(wide: ImageNetwork, design: Design, images: Tensor) -> ImageNetwork:
    """With all that it can keep of the wide network."""
    pruned = copy.deepcopy(wide)
    prune(pruned.encoder, design.expansions, wide.normalise(images))
    network = ImageNetwork(design)
    copy_matching_weights(network, pruned.state_dict())
    if not wide.design.separable:
        for new, old in zip((*network.context, *network.merge[2:]), (*wide.context, *wide.merge[2:]), strict=True):
            _separate(new, old)
    return network


@torch.no_grad()
def _separate(new: Any, old: Any) -> None:
    """In place: a separable convolution that gives what the `old` one does wherever its input is even."""
    new.before[0].weight.copy_(old[0].weight.sum((2, 3), keepdim=True))
    new.before[1].load_state_dict(old[1].state_dict())
    nn.init.dirac_(new.depthwise.weight, new.depthwise.groups)
    nn.init.dirac_(new.after[0].weight)


def _likeness(found: Prediction, given: Prediction, weights: Tensor) -> Tensors:
    """Losses on one prediction for differing from another. Rare labels count for more."""
    chances = given.scores.float().softmax(-1)
    divergence = F.kl_div(found.scores.float().log_softmax(-1), chances, reduction="none").sum(-1)
    solid = 1 - (1 - SKY_DEPTH) * chances[..., Label.SKY]
    terms = {
        "labels": (divergence * (chances @ weights)).mean(),
        "depth": 1.5 * depth_loss(found.log_depth, given.log_depth, solid, torch.ones(len(solid), dtype=torch.bool)),
    }
    if found.log_spread is not None and given.log_spread is not None:
        terms["spread"] = 0.1 * F.l1_loss(found.log_spread, given.log_spread)
    return terms


def _sample(example: Example, recipe: DefaultRecipe, schedule: SlimSchedule, rng: Generator) -> dict[str, np.ndarray]:
    """The wide network's stored labels and depth only say where puddles, night and bars go."""
    indoors = recipe.indoors(example.recording)
    view = draw_view(example, schedule.crop, rng)
    if rng.random() < schedule.raised and not indoors:
        log_depth = view.sample_nearest("wide_depth", 0).astype(np.float32)
        view = view.with_height_offset(rng.uniform(*HEIGHTS), np.exp(-log_depth) * (log_depth > 0))
    depth = np.exp(view.sample_nearest("wide_depth", 0).astype(np.float32))
    labelled = "labels" in example
    labels = as_codes(view.sample_nearest("labels" if labelled else "wide_labels", UNLABELLED), example, recipe)
    image, hidden = varied(view, labels, depth, indoors, schedule.conditions, rng)
    blind = rng.random() < BLIND * schedule.conditions
    return {
        "image": blinded(image, rng) if blind else image,
        "rows": view.grid.get_row_offsets(),
        "labels": np.where(hidden, np.uint8(UNLABELLED), labels),
        "trust": np.array(labelled and not blind, np.float32),
        "indoors": np.array(indoors),
    }

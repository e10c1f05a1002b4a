"""The fusion network's stages."""

from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional as F

from aperit.classes import UNLABELLED, Label
from aperit.geometry.depth import remove_occluded
from aperit.models.default.method.choice import SURFACE
from aperit.models.default.method.cues import SEMANTIC_CUES
from aperit.models.default.method.design import Design
from aperit.models.default.method.measurements import CLOSEST, UP_LEFT, UP_RIGHT, Measurements
from aperit.models.default.method.thresholds import LEAST_WEIGHT
from aperit.models.default.networks.fusion import FusionNetwork, blend
from aperit.models.default.training.lessons import Lesson, Lessons
from aperit.models.default.training.recipe import FusionSchedule
from aperit.result import DEPTH_TOLERANCE
from aperit.training.batches import BatchedLoss, Samples, Tensors
from aperit.training.examples import IS_SKY
from aperit.training.trainer import train_network

POINTS = 4000  # of truth in a crop
NEAR = 30.0  # metres: within this, too far is worse than too near
FAR = 100.0  # metres: errors beyond count no further


def train_fusion(
    network: FusionNetwork,
    lessons: Lessons,
    design: Design,
    schedule: FusionSchedule,
    folder: Path,
    anchor: FusionNetwork | None = None,
) -> None:
    """Where there are measurements, `schedule.anchoring` holds the depth to that of the `anchor`."""
    if not schedule.semantics:  # weights that start at zero and see only zeros stay there
        network.enter.weight.data[:, SEMANTIC_CUES] = 0
    shown = torch.as_tensor(~np.isin(np.arange(design.cues), SEMANTIC_CUES))

    def draw(rng: Generator) -> Samples:
        return [_sample(lessons.draw(rng), rng) for _ in range(schedule.batch)]

    def score(batch: Tensors) -> Tensors:
        if not schedule.semantics:
            batch["cues"] *= shown
        choices = network(batch["cues"])
        correction, log_odds = blend(choices, batch["ratios"])
        terms = _losses(batch["base"] + correction, log_odds, batch, design, schedule)
        # Unchecked, the top beam is drawn upwards in streaks. The last candidate has the camera's shape.
        terms["streaks"] = (
            12 / design.stride * ((correction - batch["ratios"][:, -1]).diff().abs() * batch["beyond"]).mean()
        )
        if design.coarse:
            surface = choices[..., SURFACE].float()
            terms["surface"] = 2 * F.binary_cross_entropy_with_logits(surface, batch["surface"], batch["asked"])
        if anchor:
            with torch.no_grad():
                held = blend(anchor(batch["cues"]), batch["ratios"])[0]
            terms["drift"] = schedule.anchoring * ((correction - held).abs().mean((1, 2)) * batch["measured"]).mean()
        return terms

    train_network(network, BatchedLoss(draw, score), schedule, folder)


def _sample(lesson: Lesson, rng: Generator) -> dict[str, np.ndarray]:
    truth = lesson.truth
    known = np.flatnonzero(truth > 0)
    at = rng.choice(known if len(known) else 1, POINTS)
    places = (np.stack(np.divmod(at, truth.shape[1]), -1) + 0.5) * lesson.crop.grid.scale - 0.5
    surface, asked = _surfaces(lesson)
    return {
        "cues": lesson.candidates.cues,
        "ratios": lesson.candidates.ratios,
        "base": lesson.candidates.base,
        "beyond": _beyond_beams(lesson.points, lesson.seen.labels) & lesson.crop.example.has_lidar,
        "surface": surface.astype(np.float32),
        "asked": asked.astype(np.float32),
        "places": places.astype(np.float32),
        "truth": np.maximum(truth.take(at), 0.1),
        "weight": np.array(min(1, len(known) / 300), np.float32),
        "squared": np.array(squared_weight(lesson), np.float32),
        "measured": np.array(len(lesson.points) > 0),
    }


def squared_weight(lesson: Lesson) -> float:
    """Dense truth has every edge's pixels, where squared errors would draw depth between the surfaces."""
    return 0.7 if lesson.crop.example.has_lidar and not lesson.crop.example.is_simulated else 0.1


def _surfaces(lesson: Lesson) -> tuple[np.ndarray, np.ndarray]:
    """Which cells are not sky, and of which that is asked: those taken for sky, if it can be known."""
    crop, points = lesson.crop, lesson.points
    taken = lesson.guide.labels == Label.SKY
    name = next((name for name in ("labels", "taught_labels") if name in crop.example), None)
    if not taken.any():
        return taken, taken
    labels = crop.resample_layer(name) if name else lesson.seen.labels
    surface = ~IS_SKY[labels] & (labels != UNLABELLED)
    if crop.example.has_lidar and not crop.example.is_simulated:  # a LiDAR gets nothing back from the sky
        returns = Measurements.pool(crop.grid, remove_occluded(crop["sensor"])).index > 0
        surface |= cv2.morphologyEx(returns.view(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 3))) > 0
    amid = cv2.morphologyEx((points.index > 0).view(np.uint8), cv2.MORPH_CLOSE, np.ones((17, 17))) > 0
    made_up = lesson.seen.labels != Label.SKY  # away from measurements, only its shape would give that away
    return surface, taken & (surface | IS_SKY[labels]) & (amid | ~made_up)


def _beyond_beams(points: Measurements, labels: np.ndarray) -> np.ndarray:
    """(H, W - 1): pairs of cells well above every measurement, within one broad thing. No real truth lies there."""
    above = points.y.take(points.around[CLOSEST]) - np.arange(len(labels))[:, None] > 3
    broad = np.isin(labels, (Label.BUILDING, Label.VEGETATION, Label.SKY))
    free = above & broad & (points.around[UP_LEFT] == 0) & (points.around[UP_RIGHT] == 0) & (len(points) > 0)
    return free[:, 1:] & (labels[:, 1:] == labels[:, :-1])


def _losses(
    log_depth: Tensor, log_odds: Tensor, batch: dict[str, Tensor], design: Design, schedule: FusionSchedule
) -> dict[str, Tensor]:
    """Errors at the truth's own positions, with the grid enlarged as the pipeline does it."""
    height, width = log_depth.shape[1:]
    rows = batch["places"][..., 0].clamp(0, height - 1.001)
    columns = batch["places"][..., 1].clamp(0, width - 1.001)
    down, across = rows.frac(), columns.frac()
    first = rows.long() * width + columns.long()
    cells = torch.stack([first + step for step in (0, 1, width, width + 1)], 1)
    shares = torch.stack([(1 - down) * (1 - across), (1 - down) * across, down * (1 - across), down * across], 1)
    corners = torch.exp(-log_depth.flatten(1).gather(1, cells.flatten(1)).view_as(shares))
    corner_odds = log_odds.flatten(1).gather(1, cells.flatten(1)).view_as(shares)
    edge = corners.amax(1, keepdim=True) > design.edge * corners.amin(1, keepdim=True)
    weights = torch.where(edge, shares * (corner_odds.detach().sigmoid().square() + LEAST_WEIGHT), shares)
    depth = weights.sum(1) / (corners * weights).sum(1)

    truth, weight = batch["truth"], batch["weight"] / len(depth)
    capped = truth.clamp(max=FAR)
    typical = capped.mean(1, keepdim=True)
    gap = (depth - truth).clamp(-FAR, FAR) * capped / truth
    absolute = (torch.log(depth / truth).abs() * (capped / typical) ** 0.6).mean(1)
    squared = ((gap / typical).square().mean(1) + 1e-5).sqrt()
    missed = ((torch.log(depth / truth) - 0.1).clamp(0, 0.3) * (truth < NEAR)).mean(1)
    closest = shares.max(1, keepdim=True).indices
    error = abs(1 / (corners.gather(1, closest)[:, 0] * truth) - 1)
    stated = corner_odds.gather(1, closest)[:, 0]
    surprise = F.binary_cross_entropy_with_logits(stated, (error < DEPTH_TOLERANCE).float(), reduction="none")
    return {
        "absolute": 10 * (absolute * weight).sum(),
        "squared": 10 * (squared * batch["squared"] * weight).sum(),
        "missed": schedule.caution * (missed * weight * batch["measured"]).sum(),
        "confidence": schedule.confidence * (surprise.mean(1) * weight).sum(),
    }

"""The last frame's labels and depth, carried into this one and blended in by the shares that the gate network gives."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.common.compiled import RowParallelExecutor, kernel
from aperit.geometry.grid import Grid
from aperit.models.default.method import thresholds as limit
from aperit.models.default.method.enlarge import Estimate
from aperit.models.default.method.fusion import Fused
from aperit.models.default.method.guide import SKY, Guide, best_labels, classes_of, resized
from aperit.models.default.method.measurements import CLOSEST, Measurements
from aperit.models.runtimes.graph import Graph

# The gate network's cues
COLOUR_CHANGE, DISTANCE, DEPTH_STEP, DEPTH_CHANGE, CONFIDENCE, PAST_CONFIDENCE, MOVER, RELABELLED, GATE_CUES = range(9)
f32 = np.float32


class Belief(NamedTuple):
    """A frame's outcome, at the size of the class scores."""

    image: np.ndarray
    labels: np.ndarray
    scores: np.ndarray
    inverse: np.ndarray  # 1 / metres
    confidence: np.ndarray

    @classmethod
    def of(cls, guide: Guide, scores: np.ndarray, log_depth: np.ndarray, confidence: np.ndarray) -> "Belief":
        step = len(log_depth) // len(scores)
        labels = guide.labels[::step, ::step].copy()
        inverse = np.exp(-resized(log_depth, scores.shape))
        return cls(resized(guide.image, scores.shape), labels, scores, inverse, resized(confidence, scores.shape))


@dataclass(frozen=True)
class Carried:
    """The past as each of this frame's cells sees it."""

    scores: np.ndarray  # the past's own, not yet moved
    places: np.ndarray  # (2, H, W): the cell's x and y in the past
    ratio: np.ndarray  # the log of the past's depth over this frame's
    most: np.ndarray  # the largest share that is safe, whatever the network says
    cues: np.ndarray  # (H, W, GATE_CUES)

    def blended(self, scores: np.ndarray, shares: np.ndarray, bands: RowParallelExecutor) -> np.ndarray:
        """`scores`, of which the past has these (H, W) shares."""
        blend = np.empty_like(scores)
        bands.run_rows(_blend, len(scores), self.scores, self.places, shares, scores, classes_of(scores), blend)
        return blend


class Steadier:
    def __init__(self, gate: Graph, bands: RowParallelExecutor) -> None:
        self._gate = gate
        self._bands = bands

    def __call__(
        self,
        guide: Guide,
        scores: np.ndarray,
        fused: Fused,
        past: Belief | None,
        motion: np.ndarray,
        where_still: Callable[[np.ndarray], np.ndarray],
    ) -> tuple[Belief, Estimate]:
        """This frame with the `past` blended in: as the next frame will recall it, and as it is to be shown."""
        log_depth = fused.log_depth
        if past is None:
            scores = scores.copy()
            labels = guide.labels.copy()
        else:
            now = Belief.of(guide, scores, log_depth, fused.confidence)
            carried = carry(guide.grid, now, fused.metric, past, motion, self._bands)
            of_labels, of_depth = self._shares(now, carried)
            scores = carried.blended(scores, of_labels, self._bands)
            labels = best_labels(scores, guide.grid.shape, self._bands)
            log_depth = log_depth + where_still(resized(of_depth * carried.ratio, guide.grid.shape))
        belief = Belief.of(guide, scores, log_depth, fused.confidence)
        return belief, Estimate(guide.image, labels, scores, np.exp(-log_depth), fused.confidence.copy())

    def _shares(self, now: Belief, carried: Carried) -> tuple[np.ndarray, np.ndarray]:
        """The past's, of the labels and of the depth."""
        parts = self._gate(carried.cues)[0]
        return parts[..., 0] * carried.most, parts[..., 1] * carried.most


def carry(
    grid: Grid, now: Belief, points: Measurements, past: Belief, motion: np.ndarray, bands: RowParallelExecutor
) -> Carried:
    shape = now.labels.shape
    lens = grid.downscale(grid.shape[0] // shape[0]).cells.matrix
    back = lens @ np.linalg.inv(motion)[:3]
    back[:, :3] = back[:, :3] @ np.linalg.inv(lens)  # from (x, y, 1, inverse depth) to the past's homogeneous pixel
    found = np.zeros((4, *shape), np.float32)
    cues = np.zeros((*shape, GATE_CUES), np.float32)
    closest = points.x, points.y, points.around[CLOSEST]
    bands.run_rows(_look_back, len(cues), back.astype(np.float32), now, past, closest, found, cues)
    return Carried(past.scores, found[:2], found[2], found[3], cues)


@kernel
def _corners(u: f32, v: f32, shape: tuple[int, ...]) -> tuple:
    """The rows and columns around a place, and the weights of its four corners."""
    left = np.uint32(min(max(int(u), 0), shape[1] - 2))
    top = np.uint32(min(max(int(v), 0), shape[0] - 2))
    across = min(max(u - f32(left), f32(0)), f32(1))
    down = min(max(v - f32(top), f32(0)), f32(1))
    d = across * down
    return top, top + np.uint32(1), left, left + np.uint32(1), f32(1) - across - down + d, across - d, down - d, d


@kernel
def _look_back(
    back: np.ndarray,
    now: Belief,
    past: Belief,
    points: tuple[np.ndarray, ...],
    found: np.ndarray,
    cues: np.ndarray,
    first: int,
    last: int,
) -> None:
    image, labels, _, inverse, confidence = now
    past_image, past_labels, _, past_inverse, past_confidence = past
    xs, ys, closest = points
    height, width = labels.shape
    step = len(closest) // height
    for y in range(first, last):
        for x in range(width):
            sky = labels[y, x] == SKY
            near = f32(0) if sky else inverse[y, x]
            z = back[2, 0] * f32(x) + back[2, 1] * f32(y) + back[2, 2] + back[2, 3] * near
            u = (back[0, 0] * f32(x) + back[0, 1] * f32(y) + back[0, 2] + back[0, 3] * near) / z
            v = (back[1, 0] * f32(x) + back[1, 1] * f32(y) + back[1, 2] + back[1, 3] * near) / z
            if not (z > 0 and -0.5 < u < width - 0.5 and -0.5 < v < height - 0.5):
                continue
            top, bottom, left, right, a, b, c, d = _corners(u, v, labels.shape)
            row = bottom if c + d > 0.5 else top
            column = right if b + d > 0.5 else left
            label = past_labels[row, column]
            change = ratio = f32(0)
            for k in range(3):
                then = a * past_image[top, left, k] + b * past_image[top, right, k]
                then += c * past_image[bottom, left, k] + d * past_image[bottom, right, k]
                change += abs(then - image[y, x, k]) / f32(limit.PAST_COLOUR_CHANGE)
            if not sky and label != SKY:
                then = a * past_inverse[top, left] + b * past_inverse[top, right]
                then = z * (then + c * past_inverse[bottom, left] + d * past_inverse[bottom, right])
                ratio = f32(2) * (near - then) / (near + then)  # close to the log
            mover = IS_DYNAMIC[label] | IS_DYNAMIC[labels[y, x]]
            jump = ratio / f32(limit.PAST_DEPTH_CHANGE)
            trust = max(f32(1) - max(change, abs(jump)) ** 3, f32(0))
            found[0, y, x] = u
            found[1, y, x] = v
            found[2, y, x] = ratio
            found[3, y, x] = trust * f32(limit.MOVER_PAST_SHARE if mover else limit.PAST_SHARE)
            i = closest[step * y, step * x]
            distance = abs(xs[i] - f32(step * x)) + abs(ys[i] - f32(step * y))
            cues[y, x, COLOUR_CHANGE] = min(change, f32(1))
            cues[y, x, DISTANCE] = distance / (distance + f32(5 * step))
            cues[y, x, DEPTH_STEP] = jump / (abs(jump) + f32(0.2))
            cues[y, x, DEPTH_CHANGE] = min(abs(jump), f32(1))
            cues[y, x, CONFIDENCE] = confidence[y, x]
            cues[y, x, PAST_CONFIDENCE] = past_confidence[row, column]
            cues[y, x, MOVER] = mover
            cues[y, x, RELABELLED] = label != labels[y, x]


@kernel
def _blend(
    past: np.ndarray,
    places: np.ndarray,
    shares: np.ndarray,
    scores: np.ndarray,
    classes: tuple[int, ...],
    blend: np.ndarray,
    first: int,
    last: int,
) -> None:
    for y in range(first, last):
        for x in range(scores.shape[1]):
            top, bottom, left, right, a, b, c, d = _corners(places[0, y, x], places[1, y, x], shares.shape)
            share = shares[y, x]
            for k in range(len(classes)):
                then = a * past[top, left, k] + b * past[top, right, k]
                then += c * past[bottom, left, k] + d * past[bottom, right, k]
                blend[y, x, k] = scores[y, x, k] + share * (then - scores[y, x, k])

"""Full-size work where the coarse pass is unsure. Training and inference both call this.

A block lies between four cells' centres, and has SIDE by SIDE samples: one a pixel, at KITTI's size. The refiner
network blends each sample's depth from the block's candidates and the sensor's own reading there.
"""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from aperit.common.compiled import RowParallelExecutor, kernel
from aperit.models.default.method.choice import LEAST, MOST, RESIDUAL_STEP, decay, sigmoid
from aperit.models.default.method.cues import KIND_OF, YES, squash
from aperit.models.default.method.fusion import Fused
from aperit.models.default.method.guide import SKY, Guide
from aperit.models.default.method.measurements import CLOSEST, UP_LEFT, Measurements, is_measurement
from aperit.models.default.method.thresholds import REFINED_SHARE
from aperit.result import Result

SIDE = 4
SAMPLES = SIDE**2

# A block's candidates: its corner cells, the closest point of each, and the two nearest readings in each quadrant
CORNERS, POINTS, READINGS, CANDIDATES = 0, 4, 8, 16
OWN, RESIDUAL, LOG_ODDS, CHOICES = range(CANDIDATES, CANDIDATES + 4)  # a sample's choices, after the candidates'

# A block's cues. The first four have a byte a candidate
RATIOS, ACROSS, DOWN, MISFITS = range(0, 4 * CANDIDATES, CANDIDATES)
AGES, CONFIDENCES, CAMERA, KINDS = 64, 68, 72, 76  # a byte a corner, and four for its kind
BASE, PACKED, RECALLED, BELOW_AXIS, BLOCK_CUES = range(92, 97)

# A sample's: its change of colour from each candidate, and its closeness to each. That to the corners is known
COLOUR_CHANGES, CLOSENESS, SAMPLE_CUES = 0, CANDIDATES, 2 * CANDIDATES
ROW, COLUMN, HAS_OWN, OWN_GAP = range(CLOSENESS, CLOSENESS + POINTS)  # so these stand in their place
DISTANCE_STEPS = 36  # of a byte, for each cell

_ALONG = (np.arange(SIDE) + 0.5) / SIDE
_SHARES = np.stack([1 - _ALONG, _ALONG], 1)
INTERPOLATING = np.zeros((SAMPLES, CHOICES), np.float32)  # what choices are added to: it interpolates the corners
INTERPOLATING[:, :POINTS] = np.log(np.kron(_SHARES, _SHARES))
INTERPOLATING[:, POINTS:RESIDUAL] = -3

REACH = 7  # pixels: how far each quadrant is searched for readings
SEARCH = np.array(sorted(np.ndindex(REACH, REACH), key=lambda step: (step[0] + 0.5) ** 2 + (step[1] + 0.5) ** 2))
f32 = np.float32


class Cells(NamedTuple):
    """(H, W) each."""

    image: np.ndarray
    kinds: np.ndarray
    log_depth: np.ndarray
    confidence: np.ndarray
    camera: np.ndarray  # its own log depth
    slopes: np.ndarray  # (H, 1)


class Points(NamedTuple):
    x: np.ndarray
    y: np.ndarray
    log_depth: np.ndarray
    packed: np.ndarray
    age: np.ndarray
    around: np.ndarray


class Refined(NamedTuple):
    shape: tuple[int, ...]  # of the grid
    corners: np.ndarray  # (used, 2)
    metres: np.ndarray  # (used, SAMPLES)
    confidence: np.ndarray

    def write(self, result: Result) -> None:
        _write(self, result.depth, result.confidence)


@dataclass(frozen=True)
class Blocks:
    """N of them. N depends only on the grid, so that a frame's time is fixed; the last may be unused."""

    shape: tuple[int, ...]  # of the grid
    corners: np.ndarray  # (used, 2): the row and column of each one's first cell
    log_depths: np.ndarray  # (N, CANDIDATES)
    own: np.ndarray  # (N, SAMPLES): the log depth of each sample's reading, or else of the nearest corner
    block_cues: np.ndarray  # (N, 1, BLOCK_CUES) int8
    sample_cues: np.ndarray  # (N, SAMPLES, SAMPLE_CUES) int8

    @classmethod
    def gather(
        cls,
        fused: Fused,
        guide: Guide,
        points: Measurements,
        image: np.ndarray,
        readings: np.ndarray | None,
        bands: RowParallelExecutor,
        share: float = REFINED_SHARE,
    ) -> "Blocks":
        log_depth = np.where((guide.labels == SKY) & ~fused.surface, f32(2 * MOST), fused.log_depth)
        kinds = cv2.LUT(guide.labels, KIND_OF)
        cells = Cells(guide.image, kinds, log_depth, fused.confidence, guide.log_depth, guide.grid.get_row_slopes())
        table = Points(points.x, points.y, -np.log(points.inverse), points.packed, points.age, points.around)
        count = round(share * log_depth.size)
        urgency = _urgency(cells, table).ravel()
        chosen = np.flatnonzero(urgency > np.partition(urgency, -count - 1)[-count - 1])
        blocks = cls(
            log_depth.shape,
            np.stack(np.divmod(chosen, log_depth.shape[1]), -1),
            np.empty((count, CANDIDATES), np.float32),
            np.empty((count, SAMPLES), np.float32),
            np.zeros((count, 1, BLOCK_CUES), np.int8),
            np.zeros((count, SAMPLES, SAMPLE_CUES), np.int8),
        )
        readings = np.empty((0, 0), np.float32) if readings is None else readings
        outputs = blocks.log_depths, blocks.own, blocks.block_cues, blocks.sample_cues
        bands.run_rows(_describe, len(chosen), blocks.corners, cells, table, image, readings, *outputs)
        return blocks

    def blend(self, choices: np.ndarray, priors: np.ndarray) -> Refined:
        """By the refiner's (N, SAMPLES, CHOICES), with each block's (N, 1, CHOICES) added."""
        log_depth, confidence = _blend(choices, priors, self.log_depths, self.own, len(self.corners))
        return Refined(self.shape, self.corners, np.exp(log_depth), confidence)

    def picked(self, layer: np.ndarray) -> np.ndarray:
        """(used, SAMPLES): a full-size layer at the samples."""
        rows, columns = (
            ((self.corners[:, axis, None] + 0.5 + (np.arange(SIDE) + 0.5) / SIDE) * pixels / cells).astype(int)
            for axis, (pixels, cells) in enumerate(zip(layer.shape, self.shape, strict=True))
        )
        return layer[rows[:, :, None], columns[:, None]].reshape(-1, SAMPLES)


@kernel
def _urgency(cells: Cells, points: Points) -> np.ndarray:
    """High where depths differ, the network is unsure, and measurements are close enough to tell. Zero by the sky."""
    _, _, log_depth, confidence, _, _ = cells
    xs, ys, measured, _, _, around = points
    height, width = log_depth.shape
    gaps = np.empty((height, width), np.float32)
    closeness = np.empty((height, width), np.float32)
    for y in range(height):
        for x in range(width):
            i = around[CLOSEST, y, x]
            closeness[y, x] = f32(3) / (f32(3) + abs(xs[i] - f32(x)) + abs(ys[i] - f32(y)))
            gaps[y, x] = abs(measured[i] - log_depth[y, x]) * closeness[y, x]
    urgency = np.zeros((height, width), np.float32)
    for y in range(height - 1):
        for x in range(width - 1):
            a, b, c, d = log_depth[y, x], log_depth[y, x + 1], log_depth[y + 1, x], log_depth[y + 1, x + 1]
            gap = max(gaps[y, x], gaps[y, x + 1], gaps[y + 1, x], gaps[y + 1, x + 1])
            contrast = min(max(a, b, c, d) - min(a, b, c, d) + gap, f32(0.3))
            sure = min(confidence[y, x], confidence[y, x + 1], confidence[y + 1, x], confidence[y + 1, x + 1])
            close = closeness[y, x] ** 2 + f32(0.02)
            urgency[y, x] = contrast * (f32(1.1) - sure) * close * (max(a, b, c, d) < f32(MOST))
    return urgency


@kernel
def _pixel(place: f32, pixels_a_cell: f32, size: int) -> int:
    """The pixel at a position that is given in cells."""
    return min(max(int((place + f32(0.5)) * pixels_a_cell), 0), size - 1)


@kernel
def _describe(
    corners: np.ndarray,
    cells: Cells,
    points: Points,
    image: np.ndarray,
    readings: np.ndarray,
    log_depths: np.ndarray,
    own: np.ndarray,
    block_cues: np.ndarray,
    sample_cues: np.ndarray,
    first: int,
    last: int,
) -> None:
    small, kinds, coarse, confidence, camera, slopes = cells
    point_xs, point_ys, point_logs, packed, age, around = points
    height, width, _ = image.shape
    rows, columns = coarse.shape
    tall = f32(height / rows)  # pixels a cell
    wide = f32(width / columns)
    xs = np.empty(CANDIDATES, np.float32)  # in cells
    ys = np.empty(CANDIDATES, np.float32)
    logs = np.empty(CANDIDATES, np.float32)
    colours = np.empty((3, CANDIDATES), np.int32)
    rows_apart = np.empty((SIDE, CANDIDATES), np.int32)
    columns_apart = np.empty((SIDE, CANDIDATES), np.int32)
    for n in range(first, last):
        top = corners[n, 0]
        left = corners[n, 1]
        middle_y = f32(top) + f32(0.5)
        middle_x = f32(left) + f32(0.5)
        recalled = 0
        for k in range(4):
            y = top + k // 2
            x = left + k % 2
            ys[CORNERS + k] = y
            xs[CORNERS + k] = x
            logs[CORNERS + k] = coarse[y, x]
            for channel in range(3):
                colours[channel, CORNERS + k] = small[y, x, channel]
            i = around[CLOSEST, y, x]
            ys[POINTS + k] = point_ys[i]
            xs[POINTS + k] = point_xs[i]
            logs[POINTS + k] = point_logs[i]
            block_cues[n, 0, AGES + k] = squash(f32(age[i]), 3)
            block_cues[n, 0, CONFIDENCES + k] = np.int8(f32(127) - f32(200) * np.sqrt(f32(1) - confidence[y, x]))
            block_cues[n, 0, CAMERA + k] = squash(camera[y, x] - camera[top + 1 - k // 2, left + 1 - k % 2], 0.1)
            if 0 < kinds[y, x] <= 4:
                block_cues[n, 0, KINDS + 4 * k + kinds[y, x] - 1] = YES

            slot = READINGS + 2 * k
            end = slot + 2
            downwards = 2 * (k // 2) - 1
            rightwards = 2 * (k % 2) - 1
            first_v = int((middle_y + f32(0.5)) * tall + f32(0.5) * downwards)
            first_u = int((middle_x + f32(0.5)) * wide + f32(0.5) * rightwards)
            for step in range(len(SEARCH) if len(readings) else 0):
                v = first_v + downwards * SEARCH[step, 0]
                u = first_u + rightwards * SEARCH[step, 1]
                if 0 <= v < height and 0 <= u < width and is_measurement(readings[v, u]):
                    ys[slot] = (f32(v) + f32(0.5)) / tall - f32(0.5)
                    xs[slot] = (f32(u) + f32(0.5)) / wide - f32(0.5)
                    logs[slot] = np.log(readings[v, u])
                    slot += 1
                    if slot == end:
                        break
            i = around[UP_LEFT + k, top + 1 - k // 2, left + 1 - k % 2] or i  # the grid's points make up for too few
            for missing in range(slot, end):
                ys[missing] = point_ys[i]
                xs[missing] = point_xs[i]
                logs[missing] = point_logs[i]
                recalled += age[i] > 0

        base = f32(0.25) * (logs[0] + logs[1] + logs[2] + logs[3])
        for k in range(POINTS, CANDIDATES):
            v = _pixel(ys[k], tall, height)
            u = _pixel(xs[k], wide, width)
            for channel in range(3):
                colours[channel, k] = image[v, u, channel]
            misfit = logs[k] - coarse[_pixel(ys[k], f32(1), rows), _pixel(xs[k], f32(1), columns)]
            block_cues[n, 0, MISFITS + k] = squash(misfit, 0.1)
        for k in range(CANDIDATES):
            log_depths[n, k] = logs[k]
            block_cues[n, 0, RATIOS + k] = squash(logs[k] - base, 0.1)
            block_cues[n, 0, ACROSS + k] = squash(xs[k] - middle_x, 1.5)
            block_cues[n, 0, DOWN + k] = squash(ys[k] - middle_y, 1.5)
        block_cues[n, 0, BASE] = squash(base - f32(2.7), 1.5)
        block_cues[n, 0, PACKED] = YES if packed[around[CLOSEST, top, left]] else 0
        block_cues[n, 0, RECALLED] = 8 * recalled
        block_cues[n, 0, BELOW_AXIS] = squash(slopes[top, 0], 0.2)

        for side in range(SIDE):
            along = (f32(side) + f32(0.5)) / f32(SIDE)
            for k in range(POINTS, CANDIDATES):
                rows_apart[side, k] = min(abs(ys[k] - f32(top) - along) * f32(DISTANCE_STEPS), f32(127))
                columns_apart[side, k] = min(abs(xs[k] - f32(left) - along) * f32(DISTANCE_STEPS), f32(127))
        for row in range(SIDE):
            v = _pixel(f32(top) + (f32(row) + f32(0.5)) / f32(SIDE), tall, height)
            for column in range(SIDE):
                u = _pixel(f32(left) + (f32(column) + f32(0.5)) / f32(SIDE), wide, width)
                sample = SIDE * row + column
                red = np.int32(image[v, u, 0])
                green = np.int32(image[v, u, 1])
                blue = np.int32(image[v, u, 2])
                for k in range(CANDIDATES):
                    change = abs(colours[0, k] - red) + abs(colours[1, k] - green) + abs(colours[2, k] - blue)
                    sample_cues[n, sample, COLOUR_CHANGES + k] = min(change, 32 + (change >> 2), 127)
                for k in range(POINTS, CANDIDATES):
                    sample_cues[n, sample, CLOSENESS + k] = max(100 - rows_apart[row, k] - columns_apart[column, k], 0)
                nearest = logs[2 * (2 * row // SIDE) + 2 * column // SIDE]
                has_own = len(readings) > 0 and is_measurement(readings[v, u])
                own[n, sample] = np.log(readings[v, u]) if has_own else nearest
                sample_cues[n, sample, ROW] = 40 * row - 60
                sample_cues[n, sample, COLUMN] = 40 * column - 60
                sample_cues[n, sample, HAS_OWN] = YES if has_own else 0
                sample_cues[n, sample, OWN_GAP] = squash(own[n, sample] - nearest, 0.1)


@kernel
def _blend(
    choices: np.ndarray, priors: np.ndarray, log_depths: np.ndarray, own: np.ndarray, used: int
) -> tuple[np.ndarray, np.ndarray]:
    """Log depth and confidence. A block's samples are taken side by side, which vectorises."""
    log_depth = np.empty((used, SAMPLES), np.float32)
    confidence = np.empty((used, SAMPLES), np.float32)
    scores = np.empty((CHOICES, SAMPLES), np.float32)
    for n in range(used):
        for k in range(CHOICES):
            for sample in range(SAMPLES):
                scores[k, sample] = choices[n, sample, k] + priors[n, 0, k] + INTERPOLATING[sample, k]
        for sample in range(SAMPLES):
            best = scores[OWN, sample]
            for k in range(CANDIDATES):
                best = max(best, scores[k, sample])
            total = decay(best - scores[OWN, sample])
            blended = total * own[n, sample]
            for k in range(CANDIDATES):
                weight = decay(best - scores[k, sample])
                total += weight
                blended += weight * log_depths[n, k]
            blended = blended / total + f32(RESIDUAL_STEP) * scores[RESIDUAL, sample]
            log_depth[n, sample] = min(max(blended, f32(LEAST)), f32(MOST))
            confidence[n, sample] = sigmoid(scores[LOG_ODDS, sample])
    return log_depth, confidence


@kernel
def _write(refined: Refined, depth: np.ndarray, confidence: np.ndarray) -> None:
    shape, corners, metres, sure = refined
    tall = depth.shape[0] / shape[0]
    wide = depth.shape[1] / shape[1]
    for n in range(len(corners)):
        top = (corners[n, 0] + 0.5) * tall - 0.5  # in pixels
        left = (corners[n, 1] + 0.5) * wide - 0.5
        for v in range(int(np.ceil(top)), int(np.ceil((corners[n, 0] + 1.5) * tall - 0.5))):
            row = SIDE * min(int((v - top) * (SIDE / tall)), SIDE - 1)
            for u in range(int(np.ceil(left)), int(np.ceil((corners[n, 1] + 1.5) * wide - 0.5))):
                sample = row + min(int((u - left) * (SIDE / wide)), SIDE - 1)
                if depth[v, u] < np.inf:  # the sky's outline is settled apart
                    depth[v, u] = metres[n, sample]
                    confidence[v, u] = sure[n, sample]

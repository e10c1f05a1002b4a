"""What the fusion network chooses from, and the cues that it chooses by. Training and inference both call this."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from aperit.common.compiled import RowParallelExecutor, kernel
from aperit.models.default.method import cues as cue
from aperit.models.default.method.cues import CANDIDATES, FILLS, NEIGHBOURS, YES, squash
from aperit.models.default.method.design import Design
from aperit.models.default.method.fills import broad_fills, local_fills
from aperit.models.default.method.guide import Guide
from aperit.models.default.method.measurements import CLOSEST, Measurements

KIND_BYTE = 3  # of a look: four bytes that are read at once, a colour and its kind
f32 = np.float32


@dataclass(frozen=True)
class Candidates:
    base: np.ndarray  # (H, W): log depth by interpolation, or the camera's if nothing was measured
    ratios: np.ndarray  # (CANDIDATES, H, W): each candidate's log depth, less the base
    cues: np.ndarray  # (H, W, cues) int8


class Points(NamedTuple):
    """A value for each measurement."""

    x: np.ndarray
    y: np.ndarray
    log_depth: np.ndarray
    camera: np.ndarray  # the camera's log depth there
    look: np.ndarray
    packed: np.ndarray
    age: np.ndarray
    spread: np.ndarray


class Cells(NamedTuple):
    """(H, W) each."""

    base: np.ndarray
    look: np.ndarray
    camera: np.ndarray
    offset: np.ndarray
    log_spread: np.ndarray
    slopes: np.ndarray  # (H, 1)


def propose(guide: Guide, points: Measurements, design: Design, bands: RowParallelExecutor) -> Candidates:
    camera = guide.log_depth
    look = cv2.merge([*cv2.split(guide.image), cv2.LUT(guide.labels, cue.KIND_OF)]).view(np.uint32)[..., 0]
    log_depth = -np.log(points.inverse)
    there = camera.take(points.cell), look.take(points.cell)
    table = Points(points.x, points.y, log_depth, *there, points.packed, points.age, points.spread)
    base, offset, fills = _fills(camera, points, table, 5 if design.coarse else 7, bands)
    log_spread = camera if guide.log_spread is None else guide.log_spread
    cells = Cells(base, look, camera, offset, log_spread, guide.grid.get_row_slopes())
    ratios = np.empty((CANDIDATES, *camera.shape), np.float32)
    cues = np.empty((*camera.shape, design.cues), np.int8)
    bands.run_rows(_describe, len(camera), points.around, table, cells, fills, ratios, cues.view(np.uint32))
    return Candidates(base, ratios, cues)


def _fills(
    camera: np.ndarray, points: Measurements, table: Points, side: int, bands: RowParallelExecutor
) -> tuple[np.ndarray, np.ndarray, tuple[np.ndarray, ...]]:
    """The base, the measurements' broad offset from the camera, and the candidates that are not one point."""
    if not len(points):
        return camera, np.zeros_like(camera), (camera,) * FILLS
    offsets = table.log_depth - table.camera
    broad = bands.submit_task(broad_fills, points, offsets)
    closest = table.log_depth.take(points.around[CLOSEST])
    window = np.ones((side, side), np.uint8)
    foreground = cv2.erode(closest, window)
    background = cv2.dilate(closest, window)
    broad_plane, broad_offset = broad()
    plane, offset = local_fills(points, offsets, bands)
    fills = foreground, background, -np.log(broad_plane), camera + offset, camera + broad_offset
    return -np.log(plane), broad_offset, fills


@kernel
def _byte(look: int, which: int) -> np.int32:
    return np.int32(look >> (8 * which) & 255)


@kernel
def _describe(
    around: np.ndarray,
    points: Points,
    cells: Cells,
    fills: tuple[np.ndarray, ...],
    ratios: np.ndarray,
    words: np.ndarray,
    first: int,
    last: int,
) -> None:
    """A row at a time and cue by cue, which vectorises."""
    _, width, word_count = words.shape
    row = np.empty((4 * word_count, width), np.int8)
    for y in range(first, last):
        for k in range(NEIGHBOURS):
            _neighbour(around[k, y], points, cells, y, ratios[k, y], row[cue.NEIGHBOUR_CUES + k * cue.A_NEIGHBOUR :])
        for k in range(FILLS):
            fill = fills[k][y]
            for x in range(width):
                ratios[NEIGHBOURS + k, y, x] = fill[x] - cells.base[y, x]
        for k in range(CANDIDATES):
            for x in range(width):
                row[cue.RATIOS + k, x] = squash(ratios[k, y, x], 0.1)
        for x in range(width):
            row[cue.PACKED, x] = YES if points.packed[around[CLOSEST, y, x]] else 0
        _own(cells, y, row)
        _interleave(row.view(np.uint8), words[y])


@kernel
def _neighbour(which: np.ndarray, points: Points, cells: Cells, y: int, ratio: np.ndarray, row: np.ndarray) -> None:
    """A cell that has no such neighbour is compared with itself."""
    width = len(which)
    base, camera, look = cells.base[y], cells.camera[y], cells.look[y]
    distance = np.empty(width, np.float32)
    camera_change = np.empty(width, np.float32)
    other = np.empty(width, np.uint32)
    for x in range(width):
        i = which[x]
        distance[x] = abs(points.x[i] - f32(x)) + abs(points.y[i] - f32(y))
        ratio[x] = points.log_depth[i] - base[x] if i else f32(0)
        camera_change[x] = points.camera[i] - camera[x] if i else f32(0)
        other[x] = points.look[i] if i else look[x]
        row[cue.AGE, x] = squash(f32(points.age[i]) - f32(cue.AGE_A_SPREAD) * points.spread[i], 3)
    for x in range(width):
        row[cue.DISTANCE, x] = squash(distance[x], 6)
    for x in range(width):
        row[cue.CAMERA_CHANGE, x] = squash(camera_change[x], 0.15)
    for x in range(width):
        a, b = other[x], look[x]
        change = abs(_byte(a, 0) - _byte(b, 0)) + abs(_byte(a, 1) - _byte(b, 1)) + abs(_byte(a, 2) - _byte(b, 2))
        row[cue.COLOUR_CHANGE, x] = squash(f32(change), 80)
    for x in range(width):
        row[cue.OTHER_KIND, x] = YES if _byte(other[x], KIND_BYTE) != _byte(look[x], KIND_BYTE) else 0


@kernel
def _own(cells: Cells, y: int, row: np.ndarray) -> None:
    base, look, camera, offset, log_spread, slopes = cells
    height, width = base.shape
    for k in range(3):
        for x in range(width):
            row[cue.COLOUR + k, x] = (_byte(look[y, x], k) - 110) >> 1
    for k in range(cue.KIND_COUNT):
        for x in range(width):
            row[cue.KIND + k, x] = YES if _byte(look[y, x], KIND_BYTE) == k + 1 else 0
    for x in range(width):
        row[cue.CAMERA_OFFSET, x] = squash(offset[y, x], 0.5)
    for x in range(width):
        row[cue.BASE, x] = squash(base[y, x] - f32(2.7), 1.5)
    up = max(y - 1, 0)
    down = min(y + 1, height - 1)
    _slope(base[up], base[down], row[cue.BASE_DOWN])
    _slope(camera[up], camera[down], row[cue.CAMERA_DOWN])
    if len(row) > cue.SPREAD:
        for x in range(width):
            row[cue.SPREAD, x] = squash(log_spread[y, x] + f32(2.3), 1.5)
        row[cue.BELOW_AXIS] = squash(slopes[y, 0], 0.2)
        for place, layer in ((cue.BASE_ACROSS, base), (cue.CAMERA_ACROSS, camera)):
            row[place, 0] = row[place, -1] = 0
            _slope(layer[y, :-2], layer[y, 2:], row[place, 1:-1])


@kernel
def _slope(before: np.ndarray, after: np.ndarray, line: np.ndarray) -> None:
    for x in range(len(line)):
        line[x] = squash(before[x] - after[x], 0.05)


@kernel
def _interleave(row: np.ndarray, words: np.ndarray) -> None:
    """From (cues, W) bytes to (W, cues / 4) words."""
    width, count = words.shape
    word = np.empty(width, np.uint32)
    for k in range(count):
        for x in range(width):
            word[x] = row[4 * k, x] | row[4 * k + 1, x] << 8 | row[4 * k + 2, x] << 16 | row[4 * k + 3, x] << 24
        for x in range(width):
            words[x, k] = word[x]

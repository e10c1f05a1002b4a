"""Segments: connected surfaces that are neither ground nor sky, and so may move on their own."""

from typing import NamedTuple

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC, Label
from aperit.common.compiled import kernel
from aperit.geometry.camera import Camera
from aperit.geometry.ground import IS_GROUND
from aperit.geometry.projection import unproject_pixels

MAX_NEIGHBOUR_RATIO = 1.05  # of the depths of adjacent cells of one segment: a car's side, seen at a slant
MAX_POINT_RATIO = 1.15  # of the depths of a sensor's point and of the segment that it lies on
UPRIGHT_SLOPE = 1.0  # metres of depth for each metre of height: a steeper surface is not ground, whatever its label
MIN_CELLS = 12  # a smaller segment cannot be tracked
VEHICLE_SPEED, WALKING_SPEED = 15.0, 3.0  # m/s: assumed of a segment whose motion the image does not show
MAX_TRACKED = 24  # segments, the largest first, which bounds the time
DYNAMIC_PRIORITY = 8  # the factor on the size of a dynamic class's segment in that order
MIN_UNLABELLED_CELLS = 40  # a smaller segment of a static class matches elsewhere by chance
SAMPLE_COUNT = 96  # points of a segment that are aligned: more cost time, and add little
SEGMENT_TYPES = (1 + IS_DYNAMIC) * (np.arange(256) != Label.SKY)  # by label: 0 for sky, 2 for dynamic classes, else 1
f32 = np.float32


class Segments(NamedTuple):
    """S segments of N cells in all, of which T are tracked."""

    cells: np.ndarray  # (N,) flat indices, segment after segment
    starts: np.ndarray  # (S + 1,) of each segment in `cells`, and the end of the last
    points: np.ndarray  # (N, 3) float32
    max_speeds: np.ndarray  # (S,) m/s, by label; 0 for static classes
    tracked: np.ndarray  # (T,) segment indices, by priority
    samples: np.ndarray  # (T, SAMPLE_COUNT) indices into `points`: textured cells from all over each segment


def find_segments(camera: Camera, grey: np.ndarray, inverse_depth: np.ndarray, labels: np.ndarray) -> Segments:
    """From (h, w) layers of a pinhole `camera`: a uint8 grey image, positive float32 inverse depth, and labels."""
    cells, starts = _grow_segments(inverse_depth, _classify_cells(camera, inverse_depth, labels))
    rows = cells // labels.shape[1]
    pixels = np.array([cells - rows * labels.shape[1], rows], f32).T
    points = unproject_pixels(camera, pixels, 1 / inverse_depth.take(cells))
    sizes = np.diff(starts)
    segment_labels = labels.take(cells[starts[:-1] + sizes // 2])
    is_dynamic = IS_DYNAMIC[segment_labels]
    max_speeds = np.where(segment_labels == Label.PERSON, WALKING_SPEED, VEHICLE_SPEED * is_dynamic)
    tracked = np.argsort(-sizes * np.where(is_dynamic, DYNAMIC_PRIORITY, 1))[:MAX_TRACKED]
    tracked = tracked[is_dynamic[tracked] | (sizes[tracked] >= MIN_UNLABELLED_CELLS)]
    samples = _select_samples(grey, cells, starts[tracked], sizes[tracked])
    return Segments(cells, starts, points, max_speeds, tracked, samples)


def _classify_cells(camera: Camera, inverse_depth: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """(h, w) uint8 SEGMENT_TYPES, with 0 on level ground and along the border too."""
    types = cv2.LUT(labels, SEGMENT_TYPES.astype(np.uint8))
    is_level = abs(inverse_depth[2:] - inverse_depth[:-2]) >= f32(2 * UPRIGHT_SLOPE / camera.fy) * inverse_depth[1:-1]
    types[1:-1] *= ~(is_level & cv2.LUT(labels[1:-1], IS_GROUND.view(np.uint8)).view(bool))
    types[[0, -1]] = types[:, [0, -1]] = 0
    return types


def _select_samples(grey: np.ndarray, cells: np.ndarray, starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Evenly spaced in each segment, and each moved to the most textured of three consecutive cells."""
    counts = np.minimum(sizes, SAMPLE_COUNT)[:, None]
    ranks = np.minimum(np.arange(SAMPLE_COUNT), counts - 1)
    first = starts[:, None] + ranks * sizes[:, None] // counts
    last = starts[:, None] + (ranks + 1) * sizes[:, None] // counts - 1
    candidates = np.minimum(first + np.arange(3)[:, None, None], last)
    texture: np.ndarray = np.zeros(grey.shape, np.int16)
    texture[1:-1] += cv2.absdiff(grey[2:], grey[:-2])
    texture[:, 1:-1] += cv2.absdiff(grey[:, 2:], grey[:, :-2])
    return first + texture.take(cells.take(candidates)).argmax(0)


@kernel
def _grow_segments(inverse_depth: np.ndarray, types: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The `cells` and `starts` of `Segments`, by flood fill. It clears `types`."""
    width = types.shape[1]
    unvisited = types.ravel()
    values = inverse_depth.ravel()
    cells = np.empty(len(values), np.int64)
    starts = [0]
    for seed in range(len(unvisited)):
        segment_type = unvisited[seed]
        if not segment_type:
            continue
        unvisited[seed] = 0
        head = starts[-1]
        cells[head] = seed
        tail = head + 1
        while head < tail:
            cell = cells[head]
            head += 1
            for other in (cell - 1, cell + 1, cell - width, cell + width):
                limit = f32(MAX_NEIGHBOUR_RATIO) * min(values[cell], values[other])
                if unvisited[other] == segment_type and max(values[cell], values[other]) < limit:
                    unvisited[other] = 0
                    cells[tail] = other
                    tail += 1
        if tail - starts[-1] >= MIN_CELLS:
            starts.append(tail)
    return cells[: starts[-1]], np.array(starts)


@kernel
def assign_points(segments: Segments, inverse_depth: np.ndarray, pixels: np.ndarray, depths: np.ndarray) -> np.ndarray:
    """(M,): for points at (M, 2) `pixels`, the segment at their depth in their own cell or an adjacent one; or -1."""
    height, width = inverse_depth.shape
    segment_map = np.full(height * width, -1, np.int32)
    for segment in range(len(segments.max_speeds)):
        segment_map[segments.cells[segments.starts[segment] : segments.starts[segment + 1]]] = segment
    assigned = np.full(len(depths), -1, np.int32)
    for i in range(len(depths)):
        x = min(max(int(pixels[i, 0] + 0.5), 1), width - 2)
        y = min(max(int(pixels[i, 1] + 0.5), 1), height - 2)
        for row, column in ((y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            segment = segment_map[row * width + column]
            if segment >= 0 and 1 / MAX_POINT_RATIO < inverse_depth[row, column] * depths[i] < MAX_POINT_RATIO:
                assigned[i] = segment
                break
    return assigned

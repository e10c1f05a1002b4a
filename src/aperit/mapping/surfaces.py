"""Which pixels lie on a surface, and which are flying pixels between two."""

import math

import cv2
import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.camera import Camera
from aperit.geometry.ground import IS_GROUND
from aperit.result import DEPTH_TOLERANCE, Result

CELL_ANGLE = 1 / 360  # radians: about the size of the cells that the models work on
MAX_LOG_GRADIENT = 13.0  # of depth, a radian: that of a surface seen at 4.4 degrees
EDGE_RATIO = 1.15  # of the depths across an edge
MIN_EDGE_CONFIDENCE = 0.65  # beside an edge, a pixel with less may belong to either side
BLOCK_ANGLE = 0.01  # radians: a pixel's neighbourhood is 3 blocks wide and 5 high
MAX_RESIDUAL = 0.5  # metres, or TOLERANCE if that is less, between a pixel and a measurement that supports it
MIN_UNSUPPORTED_CONFIDENCE = 0.8  # of a pixel whose neighbourhood has measurements, none of which supports it
SKY_DEPTH = np.float32(1e5)


def find_surface_pixels(camera: Camera, result: Result) -> np.ndarray:
    """(H, W) bool: the pixels that are not sky, masked, or seen at a grazing angle, as flying pixels are.

    Near measurements, a pixel stays if one supports it or if it is confident.
    """
    radius, *max_ratios = get_grazing_limits(camera)
    padded = cv2.copyMakeBorder(result.depth, radius, radius, radius, radius, cv2.BORDER_REPLICATE)
    is_ground = cv2.erode(cv2.LUT(result.labels, IS_GROUND.view(np.uint8)), np.ones((2 * radius + 1, 1), np.uint8))
    is_grazing, is_edge = _find_discontinuities(padded, is_ground, radius, *max_ratios)
    is_near_edge = cv2.dilate(is_edge, np.ones((2 * radius + 1,) * 2, np.uint8))
    block_size = max(1, round(BLOCK_ANGLE * camera.fy))
    return _filter_pixels(result.depth, result.confidence, result.measured, is_grazing, is_near_edge, block_size)


def get_grazing_limits(camera: Camera) -> tuple[int, float, float]:
    """A radius in pixels, and the horizontal and vertical depth ratios within it that indicate a grazing angle."""
    radius = max(1, round(CELL_ANGLE * camera.fx))
    horizontal, vertical = (math.exp(min(2 * radius * MAX_LOG_GRADIENT / f, 10)) for f in (camera.fx, camera.fy))
    return radius, horizontal, vertical


@kernel
def _find_discontinuities(
    padded: np.ndarray, is_ground: np.ndarray, radius: int, max_horizontal_ratio: float, max_vertical_ratio: float
) -> tuple[np.ndarray, ...]:
    """Masks of grazing pixels and of edges. Distant ground is always grazing, so its vertical ratio is ignored."""

    def get_ratio(first: np.float32, second: np.float32, third: np.float32) -> np.float32:
        return min(max(first, second, third), SKY_DEPTH) / min(first, second, third)

    is_grazing = np.empty(is_ground.shape, np.uint8)
    is_edge = np.empty(is_ground.shape, np.uint8)
    for v in range(len(is_ground)):
        left = padded[v + radius]
        centre = left[radius:]
        right = left[2 * radius :]
        above = padded[v, radius:]
        below = padded[v + 2 * radius, radius:]
        for u in range(is_ground.shape[1]):
            horizontal = get_ratio(left[u], centre[u], right[u])
            vertical = get_ratio(above[u], centre[u], below[u]) * np.float32(is_ground[v, u] == 0)
            is_grazing[v, u] = (horizontal > max_horizontal_ratio) | (vertical > max_vertical_ratio)
            is_edge[v, u] = max(horizontal, vertical) > EDGE_RATIO
    return is_grazing, is_edge


@kernel
def _filter_pixels(
    depth: np.ndarray,
    confidence: np.ndarray,
    measured: np.ndarray,
    is_grazing: np.ndarray,
    is_near_edge: np.ndarray,
    block_size: int,
) -> np.ndarray:
    height, width = depth.shape
    # Each block's minimum and maximum measurement side by side, or 0, padded for the neighbourhoods.
    extremes = np.zeros((height // block_size + 5, 2 * (width // block_size + 3)), np.float32)
    for v in range(height):
        row = extremes[v // block_size + 2]
        for u in range(width):
            if measured[v, u]:
                index = 2 * (u // block_size + 1)
                row[index] = min(row[index], depth[v, u]) if row[index] else depth[v, u]
                row[index + 1] = max(row[index + 1], depth[v, u])

    is_kept = np.empty(depth.shape, np.bool_)
    neighbours = np.empty((width // block_size + 1, 30), np.float32)  # the extremes around each block of a row
    counts = np.empty(len(neighbours), np.int64)
    has_neighbours = np.empty(width, np.bool_)
    needs_support = np.empty(width, np.bool_)
    for v in range(height):
        if v % block_size == 0:
            for block in range(len(neighbours)):
                count = 0
                for block_row in range(v // block_size, v // block_size + 5):
                    for index in range(2 * block, 2 * block + 6):
                        neighbours[block, count] = extremes[block_row, index]
                        count += extremes[block_row, index] > 0
                counts[block] = count
            has_neighbours[:] = np.repeat(counts > 0, block_size)[:width]
        for u in range(width):
            is_known = (depth[v, u] < np.inf) & ((confidence[v, u] > 0) | measured[v, u])
            edge_confidence = np.float32(MIN_EDGE_CONFIDENCE) * np.float32(is_near_edge[v, u])
            min_confidence = np.float32(MIN_UNSUPPORTED_CONFIDENCE) if has_neighbours[u] else edge_confidence
            is_reliable = measured[v, u] | ((confidence[v, u] >= min_confidence) & (is_grazing[v, u] == 0))
            is_kept[v, u] = is_known & is_reliable
            needs_support[u] = is_known & has_neighbours[u] & ~is_reliable
        for u in range(width):
            if needs_support[u]:
                block = u // block_size
                residual = np.float32(np.inf)
                for i in range(counts[block]):
                    residual = min(residual, abs(depth[v, u] - neighbours[block, i]))
                is_kept[v, u] = residual < min(MAX_RESIDUAL, DEPTH_TOLERANCE * depth[v, u])
    return is_kept

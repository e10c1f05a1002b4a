"""The interpolation that a whole-frame network corrects, and the network's input features."""

from typing import NamedTuple

import cv2
import numpy as np

from aperit.common.compiled import kernel

HORIZONTAL_COST = 2  # the cost of a horizontal step; a vertical step costs 1
SPACING = 2  # pixels between a beam's returns; a horizontal offset up to this is free
WINDOWS = 7, 31  # the sides of the local means, in pixels
OFFSET_COUNT = 2 + len(WINDOWS)  # the leading features
FEATURE_COUNT = OFFSET_COUNT + 2


class Interpolation(NamedTuple):
    """Depth interpolated linearly in disparity between the nearest measurements on either side of each pixel."""

    log_depth: np.ndarray  # (H, W)
    # (FEATURE_COUNT, H, W): log offsets to both measurements and to the local means, then both log distances
    features: np.ndarray

    @classmethod
    def from_depth(cls, depth: np.ndarray, sparse: bool) -> "Interpolation":
        """`depth` is (H, W) metres, 0 where missing. Interpolate vertically if `sparse`, or else along the rows."""
        sides = (
            _find_vertical_neighbours(depth)
            if sparse
            else map(cv2.transpose, _find_vertical_neighbours(cv2.transpose(depth)))
        )
        first, first_distance, second, second_distance = sides
        blend_weight = first_distance / (first_distance + second_distance)
        log_depth = -np.log((1 - blend_weight) / first + blend_weight / second)
        candidates = [np.log(first), np.log(second), *(cv2.blur(log_depth, (side, side)) for side in WINDOWS)]
        offsets = [candidate - log_depth for candidate in candidates]
        return cls(log_depth, np.stack([*offsets, np.log(first_distance), np.log(second_distance)]))


def _find_vertical_neighbours(depth: np.ndarray) -> list[np.ndarray]:
    """Return the nearest measurement's depth and distance above, then below. A missing one copies the other."""
    above, up = _find_nearest_above(np.ascontiguousarray(depth))
    below, down = (cv2.flip(layer, 0) for layer in _find_nearest_above(cv2.flip(depth, 0)))
    return [np.where(above > 0, above, below), up, np.where(below > 0, below, above), down]


@kernel
def _find_nearest_above(depth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each pixel's nearest measurement in its own row or a higher one, and its positive distance."""
    height, width = depth.shape
    depths = np.empty((height, width), np.float32)
    distances = np.empty((height, width), np.float32)
    value = np.zeros(width, np.float32)
    source = np.zeros(width, np.int32)  # its row
    cost = np.full(width, height + HORIZONTAL_COST * width, np.int32)
    for y in range(height):
        for x in range(width):
            found = depth[y, x] > 0
            value[x] = depth[y, x] if found else value[x]
            source[x] = y if found else source[x]
            cost[x] = 0 if found else cost[x] + 1
        for start, stop, step in ((1, width, 1), (width - 2, -1, -1)):
            for x in range(start, stop, step):
                if cost[x - step] + HORIZONTAL_COST < cost[x]:
                    value[x] = value[x - step]
                    source[x] = source[x - step]
                    cost[x] = cost[x - step] + HORIZONTAL_COST
        for x in range(width):
            depths[y, x] = value[x]
            distances[y, x] = max(y - source[x], cost[x] - HORIZONTAL_COST * SPACING, 0.25)
    return depths, distances

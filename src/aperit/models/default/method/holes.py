"""Large holes in close-range depth, filled along paths of like colour.

In a room, the camera's own depth is a poor guide, and a hole may be wider than the fusion network can see across.
The network knows when it is lost, so its depth gives way as its confidence falls.
"""

import cv2
import numpy as np

from aperit.common.compiled import kernel
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.thresholds import CLOSE_RANGE, COLOUR_NOISE, STEP_COST, SURE


def fill_holes(image: np.ndarray, points: Measurements, log_depth: np.ndarray, confidence: np.ndarray) -> np.ndarray:
    if not (points.dense and len(points)) or 2 * np.count_nonzero(points.inverse > 1 / CLOSE_RANGE) < len(points):
        return log_depth
    reached = -np.log(points.inverse).take(_easiest_sources(cv2.GaussianBlur(image, (3, 3), 0), points.index))
    doubt = np.maximum(1 - confidence / SURE, 0) * (points.index == 0)
    return log_depth + doubt * (reached - log_depth)


@kernel
def _easiest_sources(image: np.ndarray, index: np.ndarray) -> np.ndarray:
    """For each cell, the point that it is cheapest to reach, by two sweeps in each direction."""
    height, width = index.shape
    source = index.copy()
    cost = np.where(index > 0, np.float32(0), np.float32(1e9))
    for way in (1, -1, 1, -1):
        for row in range(height):
            y = row if way > 0 else height - 1 - row
            for column in range(width):
                x = column if way > 0 else width - 1 - column
                if index[y, x]:
                    continue
                for j, i in ((y - way, x), (y, x - way)):
                    if 0 <= j < height and 0 <= i < width and cost[j, i] + STEP_COST < cost[y, x]:
                        change = 0.0
                        for channel in range(3):
                            change += abs(float(image[y, x, channel]) - float(image[j, i, channel]))
                        total = cost[j, i] + STEP_COST + max(change - COLOUR_NOISE, 0)
                        if total < cost[y, x]:
                            cost[y, x] = total
                            source[y, x] = source[j, i]
    return source

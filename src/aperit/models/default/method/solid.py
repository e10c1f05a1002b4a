"""Which cells the sensor shows to be a surface, although they look like sky.

A LiDAR gets no return from the sky, so any points that agree with each other are believed. Stereo does match there,
by smearing the depth of wires and treetops into patches. Dense depth is therefore believed only where it is smooth
and within an RGB-D camera's range, or where a whole patch is one plane.
"""

import cv2
import numpy as np

from aperit.common.compiled import kernel
from aperit.models.default.method.measurements import CLOSEST, Measurements
from aperit.models.default.method.thresholds import (
    AGREEMENT,
    MOSTLY,
    NARROW_GAP,
    PLANE_RANGE,
    PLANE_TOLERANCE,
    RGBD_RANGE,
    SMALLEST_PLANE,
    WIDEST_GAP,
)


def solid_cells(sky: np.ndarray, points: Measurements, stride: int) -> np.ndarray:
    """(H, W) bool, within the (H, W) bool `sky`. Its cells are `stride` times as wide as those of the thresholds."""
    in_sky = sky.take(points.cell)
    in_sky[0] = False
    if not len(points) or not sky.any():
        return np.zeros_like(sky)
    dense = np.full_like(in_sky, points.dense)
    if not points.dense and np.count_nonzero(points.packed) > 0.01 * len(points):
        dense = cv2.blur(_draw(points, points.packed - 0.5, sky), (21, 21)).take(points.cell) > 1e-4
    believed = _supported(in_sky & ~dense, points.around, points.cell, points.x, points.y, points.inverse, stride)
    if (in_sky & dense).any():
        believed |= _dense_surfaces(points, in_sky & dense, sky, SMALLEST_PLANE // stride**2)
    solid = _between(points.around, points.x, points.y, points.inverse, believed, dense, sky, stride)
    solid.flat[points.cell[believed]] = True
    if np.count_nonzero(solid) * stride**2 < SMALLEST_PLANE:
        return solid
    region = cv2.connectedComponents(sky.view(np.uint8))[1][sky]
    solid[sky] |= (np.bincount(region, solid[sky]) > MOSTLY * np.bincount(region))[region]
    return solid


def _draw(points: Measurements, values: np.ndarray, like: np.ndarray) -> np.ndarray:
    drawn = np.zeros(like.size, np.float32)
    drawn[points.cell[1:]] = values[1:]
    return drawn.reshape(like.shape)


@kernel
def _supported(
    asked: np.ndarray,
    around: np.ndarray,
    cell: np.ndarray,
    xs: np.ndarray,
    ys: np.ndarray,
    inverse: np.ndarray,
    stride: int,
) -> np.ndarray:
    """Which of the `asked` points have one of like depth close by. A lone return is dust or rain."""
    supported = np.zeros(len(cell), np.bool_)
    width = around.shape[2]
    for i in np.flatnonzero(asked):
        y, x = divmod(np.int64(cell[i]), width)
        for k in range(6):  # the four quadrants, then the points before and after it in its row
            j = np.int64(around[k + 1, y, x] if k < 4 else (i + 2 * k - 9) % len(cell))
            close = j != i and abs(xs[j] - x) + abs(ys[j] - y) < WIDEST_GAP / stride
            supported[i] |= close and 1 / AGREEMENT < inverse[j] / inverse[i] < AGREEMENT
    return supported


@kernel
def _between(
    around: np.ndarray,
    xs: np.ndarray,
    ys: np.ndarray,
    inverse: np.ndarray,
    believed: np.ndarray,
    dense: np.ndarray,
    sky: np.ndarray,
    stride: int,
) -> np.ndarray:
    """The cells of sky that lie beside a believed point, within such a surface, or amid a LiDAR's returns."""
    solid = np.zeros_like(sky)
    for y, x in np.ndindex(sky.shape):
        closest = around[CLOSEST, y, x]
        if not sky[y, x] or (dense[closest] and not believed[closest]):
            continue
        farthest = widest = 0.0
        witnesses = 0
        least = most = inverse[closest]
        for k in range(1, 5):
            i = around[k, y, x]
            farthest = max(farthest, stride * (abs(xs[i] - x) + abs(ys[i] - y)))
            widest = max(widest, stride * abs(xs[i] - x))
            witnesses += believed[i]
            least = min(least, inverse[i])
            most = max(most, inverse[i])
        beside = believed[closest] and abs(xs[closest] - x) + abs(ys[closest] - y) < 1 + 1 / stride
        within = witnesses >= 2 and farthest < WIDEST_GAP and widest < WIDEST_GAP / 3 and most < AGREEMENT * least
        solid[y, x] = beside or within or (farthest < NARROW_GAP and not dense[closest])
    return solid


def _dense_surfaces(points: Measurements, chosen: np.ndarray, like: np.ndarray, smallest: int) -> np.ndarray:
    """Which of the `chosen` points, all from a dense sensor, are believed."""
    inverse = _draw(points, points.inverse, like)
    smooth = abs(cv2.medianBlur(inverse, 3).take(points.cell) - points.inverse) < 0.05 * points.inverse
    believed = chosen & smooth & (points.inverse > 1 / RGBD_RANGE)
    _, patches, stats, _ = cv2.connectedComponentsWithStats(_draw(points, chosen, like).astype(np.uint8))
    patch = patches.take(points.cell) * chosen
    for large in 1 + np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] >= smallest):
        members = np.flatnonzero(patch == large)
        some = members[:: len(members) // smallest]
        places = np.column_stack([points.x[some], points.y[some], np.ones(len(some))])
        z = points.inverse[some]
        misfit = abs(places @ np.linalg.lstsq(places, z)[0] / z - 1)
        believed[members] |= np.mean((misfit < PLANE_TOLERANCE) & (z > 1 / PLANE_RANGE)) > 0.9
    return believed

"""Depth images, (H, W) float32 in metres: valid values, the type of sensor, and occluded points."""

from typing import Literal

import cv2
import numpy as np

Sensor = Literal["lidar", "depth", "stereo"]
MIN_DEPTH = 1e-3  # metres: values outside these two are not measurements
MAX_DEPTH = 1e4
OCCLUSION_RATIO = 1.25  # a LiDAR point this many times farther than one beside it may be occluded


def is_valid(depth: np.ndarray) -> np.ndarray:
    """A mask of the values that are measurements: not 0, NaN or inf."""
    return (depth > MIN_DEPTH) & (depth < MAX_DEPTH)


def has_measurements(depth: np.ndarray | None) -> bool:
    return depth is not None and bool(is_valid(depth).any())


def zero_invalid(depth: np.ndarray | None, shape: tuple[int, ...]) -> np.ndarray:
    """`depth` with 0 wherever there is no measurement. With none at all, zeros of this `shape`."""
    return np.zeros(shape[:2], np.float32) if depth is None else np.where(is_valid(depth), depth, 0)


def is_dense(depth: np.ndarray) -> bool:
    """Whether a depth image is from a stereo or RGB-D camera, not a LiDAR."""
    step = 1 + len(depth) // 64  # some rows are enough
    upper = is_valid(depth[:-1:step])
    lower = is_valid(depth[1::step])
    return bool(2 * np.count_nonzero(upper[:, 1:] & upper[:, :-1] & lower[:, 1:]) > np.count_nonzero(upper))


def infer_sensor(depth: np.ndarray) -> Sensor:
    """The type of sensor, inferred from the pattern of its depth image."""
    return "depth" if is_dense(depth) else "lidar"


def filter_min_depth(depth: np.ndarray, height: int, width: int) -> np.ndarray:
    """The minimum depth in a window of `height` by `width` pixels around each pixel; 0 where it holds none."""
    minimum = cv2.erode(np.where(depth > 0, depth, np.float32(MAX_DEPTH)), np.ones((height, width), np.uint8))
    return minimum * (minimum < MAX_DEPTH)


def remove_occluded(
    sweep: np.ndarray, window: tuple[int, int] = (7, 7), ratio: float = OCCLUSION_RATIO, keep_edges: bool = True
) -> np.ndarray:
    """A sweep's depth image without its occluded points: those `ratio` times as far as another in a pixel `window`.

    With `keep_edges`, a point is removed only if nearer ones surround it, so those beside an edge stay.
    """
    nearest = filter_min_depth(sweep, *window)
    if keep_edges:
        nearest = cv2.dilate(np.where(nearest > 0, nearest, np.float32(MAX_DEPTH)), np.ones(window))
    return sweep * (sweep < ratio * nearest)


def fill_from_nearest(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    """(H, W, ...) `values`, with each pixel outside the (H, W) mask `known` copied from the nearest inside it."""
    if known.all() or not known.any():
        return values
    _, ranks = cv2.distanceTransformWithLabels((~known).view(np.uint8), cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL)
    return values.reshape(known.size, *values.shape[2:]).take(np.flatnonzero(known).take(ranks.astype(int) - 1), 0)

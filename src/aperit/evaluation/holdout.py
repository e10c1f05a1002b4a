"""Withholding measurements from a model, to score it on a rig that has no truth."""

import math

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.depth import Sensor, infer_sensor

WITHHELD_FRACTION = 0.2  # of the patches
SIDE_IN_GAPS = 2.0  # a patch's side, in gaps between a LiDAR's lines
MIN_SIDE, MAX_SIDE, DENSE_SIDE = map(math.radians, (0.6, 6, 3))  # that side's limits, and its value for a dense sensor


def estimate_line_gap(camera: Camera, depth: np.ndarray) -> float:
    """Return the median number of rows between the scan lines of an (H, W) sweep; inf if it has no two."""
    lines = cv2.dilate((depth > 0).view(np.uint8), np.ones((1, max(3, round(camera.fx * 0.01)))))
    columns, rows = np.nonzero(np.diff(lines.T.astype(np.int8), prepend=0) > 0)
    gaps = np.diff(rows)[np.diff(columns) == 0]
    return float(np.median(gaps)) if len(gaps) else math.inf


def build_holdout_mask(camera: Camera, depth: np.ndarray, sensor: Sensor | None = None) -> np.ndarray:
    """Return the (H, W) bool mask of the patches to withhold. Single points would be too easy to interpolate."""
    angle = DENSE_SIDE
    if (sensor or infer_sensor(depth)) == "lidar":
        angle = np.clip(SIDE_IN_GAPS * estimate_line_gap(camera, depth) / camera.fy, MIN_SIDE, MAX_SIDE)
    rows, columns = (np.arange(side) // max(2, round(angle * camera.fy)) for side in depth.shape)
    return (2 * rows[:, None] + columns) % round(
        1 / WITHHELD_FRACTION
    ) == 0  # a knight's move apart, so that none touch

"""The generator's depth encoding: log depth from 0 to 1, normalised to a reference focal length."""

import math

import numpy as np

from aperit.geometry.grid import Grid

NEAR = 1.0  # metres at the reference focal length: level 0
FAR = 256.0  # level 1
REFERENCE_FOCAL_LENGTH = 2.0  # in image heights; KITTI's is 1.92
INITIAL_LEVEL = 0.5  # the previous depth of a sequence's first frame
MIN_LEVEL = 0.02  # level 0 marks a hole
LOG_RANGE = math.log(FAR / NEAR)


def _get_focal_correction(grid: Grid) -> float:
    """Return the ratio of true depth to the depth that the image suggests at REFERENCE_FOCAL_LENGTH."""
    return grid.camera.fy / grid.image_shape[0] / REFERENCE_FOCAL_LENGTH


def encode_depth(depth: np.ndarray, grid: Grid) -> np.ndarray:
    """Encode `depth` in metres as levels from MIN_LEVEL to 1. Missing depth, 0, stays 0."""
    levels = np.log(np.maximum(depth, 1e-6) / np.float32(NEAR * _get_focal_correction(grid))) / LOG_RANGE
    return levels.clip(MIN_LEVEL, 1) * (depth > 0)


def decode_log_depth(levels: np.ndarray, grid: Grid) -> np.ndarray:
    """Decode `levels` to the natural logarithm of metres."""
    return levels.clip(0, 1) * LOG_RANGE + math.log(NEAR * _get_focal_correction(grid))


def build_input(image: np.ndarray, levels: np.ndarray | None = None) -> np.ndarray:
    """Return the generator's (H, W, 3) input from 0 to 1 for a uint8 `image`, or (H, W, 4) with depth `levels`."""
    colours = image * np.float32(1 / 255)
    return colours if levels is None else np.dstack([colours, levels])

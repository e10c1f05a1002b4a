"""Subsampling and selection of sweep points and of image pixels."""

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.depth import is_valid
from aperit.geometry.projection import project_points, unproject_pixels


def unproject_sweep(camera: Camera, depth: np.ndarray) -> np.ndarray:
    """The (N, 3) points of an (H, W) `depth` image in metres, in the camera's frame."""
    indices = np.flatnonzero(depth > 0)
    indices = indices[is_valid(depth.take(indices))]
    rows, columns = np.divmod(indices, depth.shape[1])
    points = unproject_pixels(camera, np.stack([columns, rows], -1), depth.take(indices))
    return points.compress(np.isfinite(points[:, 0]), 0)


def sample_points(points: np.ndarray, max_count: int, rng: np.random.Generator) -> np.ndarray:
    """At most `max_count` rows of `points`, in random order."""
    return points.take(rng.choice(len(points), min(len(points), max_count), replace=False), 0)


def is_outside_mask(points: np.ndarray, camera: Camera, mask: np.ndarray) -> np.ndarray:
    """(N,) bool: which of (N, 3) `points` ahead of a pinhole `camera` miss an (H, W) bool `mask` of its pixels."""
    columns, rows = np.rint(project_points(camera, points)).clip(0, np.array(mask.shape[::-1]) - 1).astype(int).T
    return ~mask[rows, columns]


def shrink_image(image: np.ndarray, scale: float) -> np.ndarray:
    """The `image` resized by `scale`. Halving first avoids aliasing, and is cheaper than area averaging."""
    size = max(2, round(scale * image.shape[1])), max(2, round(scale * image.shape[0]))
    while image.shape[1] > 2.2 * size[0]:
        image = cv2.resize(image, (image.shape[1] // 2, max(1, image.shape[0] // 2)))
    return cv2.resize(image, size)

"""Temporal consistency: the change of a prediction between two frames, at the same scene points."""

import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.projection import get_cached_rays, project_points


class PixelCorrespondences:
    """The previous frame's pixels that have truth, and the pixels that they reproject to in the current frame.

    `truth` is the previous frame's (H, W) metres, and `motion` the 4x4 transform from its camera to the current one.
    """

    def __init__(self, camera: Camera, truth: np.ndarray, motion: np.ndarray) -> None:
        height, width = truth.shape
        motion = motion.astype(np.float32)
        depths = truth.ravel()
        rays = motion[:3, :3] @ get_cached_rays(camera, (height, width)).reshape(-1, 3).T
        points = rays * depths + motion[:3, 3:]
        with np.errstate(divide="ignore", invalid="ignore"):
            columns, rows = np.rint(project_points(camera, points.T).T)
        in_front = (depths > 0) & (points[2] > np.minimum(1, depths / 2))
        visible = in_front & (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        self._previous_mask = visible.reshape(truth.shape)
        self._current_indices = rows[visible].astype(np.intp) * width + columns[visible].astype(np.intp)
        self._depth_gain = rays[2][visible]
        self._depth_offset = motion[2, 3]

    def __len__(self) -> int:
        return len(self._current_indices)

    def compute_depth_change(self, previous: np.ndarray, current: np.ndarray) -> float:
        """Return the mean relative difference between two (H, W) depths, after compensating for the motion."""
        expected = previous[self._previous_mask] * self._depth_gain + self._depth_offset
        return float(np.mean(abs(expected / current.take(self._current_indices) - 1)))

    def compute_label_change(self, previous: np.ndarray, current: np.ndarray) -> float:
        """Return the fraction of points whose label differs between two (H, W) label images."""
        return float(np.count_nonzero(previous[self._previous_mask] != current.take(self._current_indices)) / len(self))

"""Frame-to-frame camera motion from images and depth that is already metric."""

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.depth import fill_from_nearest
from aperit.geometry.grid import Grid
from aperit.odometry.features import estimate_motion

FILL_RADIUS = 0.01  # radians from a measurement, within which a corner takes its depth


class DepthOdometry:
    def __init__(self) -> None:
        self._previous: tuple[np.ndarray, np.ndarray] | None = None  # grey image and inverse depth
        self._motion = np.eye(4)

    def track_frame(self, camera: Camera, image: np.ndarray, depth: np.ndarray) -> np.ndarray | None:
        """The (4, 4) motion from the previous frame's camera to this one's. None if lost, or if `camera` is distorted.

        `image` is (H, W, 3) uint8 RGB. `depth` is (H, W) float32 metres, sparse or dense, with 0 where it is unknown
        and on dynamic objects.
        """
        if not camera.is_pinhole:
            return None
        grid = Grid.fit(camera, (image.shape[0], image.shape[1]))
        grey = cv2.cvtColor(grid.resize_image(image), cv2.COLOR_RGB2GRAY)
        known = depth > 0
        near_known = cv2.dilate(known.view(np.uint8), np.ones((2 * round(FILL_RADIUS * camera.fy) + 1,) * 2))
        depth = grid.resize_nearest(np.where(near_known, fill_from_nearest(depth, known), 0))
        previous = self._previous
        self._previous = grey, np.divide(1, depth, out=np.zeros_like(depth), where=depth > 0)
        if previous is None or previous[0].shape != grey.shape:
            return None
        motion = estimate_motion(grid.cells, previous[0], grey, previous[1], self._motion)
        self._motion = np.eye(4) if motion is None else motion
        return motion

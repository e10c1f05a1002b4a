"""The camera's motion during a LiDAR sweep: from its poses, or from tracking its images."""

from collections.abc import Callable
from functools import cached_property

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, render_depth, transform_points
from aperit.geometry.se3 import deskew_points, scale_motion
from aperit.geometry.warp import Warp
from aperit.io.calibration_files.rig import Rig
from aperit.io.poses.flow import TRACKED_PIXELS
from aperit.io.poses.trajectory import Trajectory
from aperit.io.source import SECOND
from aperit.odometry.features import estimate_motion

Motion = Callable[[float], np.ndarray]  # (4, 4), from the camera so many seconds after the image to the camera at it
VELOCITY_INTERVAL = 0.1  # seconds: a velocity is held as the motion in this time
MAX_TRACKED_INTERVAL = 0.6  # seconds between two images that are tracked


def get_trajectory_motion(trajectory: Trajectory, stamp: int, seconds: np.ndarray | float) -> Motion | None:
    """At constant velocity, from the poses at an image's `stamp` and at the farthest of its sweep's `seconds`."""
    farthest = float(max(np.min(seconds), np.max(seconds), key=abs))
    now = trajectory.get_pose(stamp)
    for step in (farthest, -farthest):  # the second is for the trajectory's ends and jumps
        other_stamp = stamp + round(step * SECOND)
        then = trajectory.get_pose(other_stamp)
        if now is not None and then is not None and not trajectory.has_jump(stamp, other_stamp):
            change = np.linalg.inv(now) @ then
            return lambda instant: scale_motion(change, instant / step)
    return None


def compensate_motion(
    points: np.ndarray, seconds: np.ndarray | float, extrinsics: np.ndarray, motion: Motion | None
) -> np.ndarray:
    """A sweep's (N, 3) `points` in the camera's frame at the image's instant, given the (4, 4) LiDAR `extrinsics`.

    `seconds` is how long after the image each point, or all of them, were measured.
    """
    if motion is None:
        return transform_points(extrinsics, points)
    if isinstance(seconds, np.ndarray):
        return deskew_points(points, seconds, lambda instant: motion(instant) @ extrinsics)
    return transform_points(motion(seconds) @ extrinsics, points)


class SweepMotionTracker:
    """The camera's velocity, from corners tracked into a neighbouring image at the depths that a sweep gives them."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._velocity = np.eye(4)
        self.thumbnails: dict[int, np.ndarray] = {}  # the latest, by stamp

    def add_thumbnail(self, stamp: int, image: np.ndarray) -> np.ndarray:
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        thumbnail = cv2.resize(self._warp.warp_image(grey) if self._warp else grey, self._thumbnail_view[1][::-1])
        self.thumbnails = dict([*self.thumbnails.items()][-2:]) | {stamp: thumbnail}
        return thumbnail

    def track_motion(
        self,
        now: np.ndarray,
        other: np.ndarray,
        step: float,
        points: np.ndarray,
        seconds: np.ndarray | float,
        extrinsics: np.ndarray,
    ) -> Motion | None:
        """`other` is the thumbnail `step` seconds after `now`. None if tracking is lost."""
        if not 0 < abs(step) <= MAX_TRACKED_INTERVAL:
            return None
        camera, shape = self._thumbnail_view
        for _ in range(2):  # the depths are only right once the velocity is
            depth = render_depth(
                camera, compensate_motion(points, seconds, extrinsics, self._extrapolate_motion), shape
            )[0]
            inverse_depth = np.divide(1, depth, out=np.zeros_like(depth), where=depth > 0)
            inverse_depth = cv2.dilate(inverse_depth, np.ones((5, 5), np.uint8))
            guess = np.linalg.inv(self._extrapolate_motion(step))
            if (motion := estimate_motion(camera, now, other, inverse_depth, guess)) is None:
                return None
            self._velocity = scale_motion(np.linalg.inv(motion), VELOCITY_INTERVAL / step)
            if np.linalg.norm(motion[:3, 3] - guess[:3, 3]) < abs(step):  # within a metre a second
                break
        return self._extrapolate_motion

    def _extrapolate_motion(self, seconds: float) -> np.ndarray:
        return scale_motion(self._velocity, seconds / VELOCITY_INTERVAL)

    @cached_property
    def _warp(self) -> Warp | None:
        rig = self._rig
        return None if rig.camera.is_pinhole and rig.mask is None else Warp.fit_pinhole(rig.camera, rig.shape, rig.mask)

    @cached_property
    def _thumbnail_view(self) -> tuple[Camera, Shape]:
        camera, (height, width) = (
            (self._warp.pinhole, self._warp.pinhole_shape) if self._warp else (self._rig.camera, self._rig.shape)
        )
        zoom = min(1, (TRACKED_PIXELS / (height * width)) ** 0.5)
        rows = round(height * zoom)
        columns = round(width * zoom)
        return camera.resize(columns / width, rows / height), (rows, columns)

"""The input of the residual terms: an image and its sweep, aligned by an initial guess of the extrinsics."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from aperit.calibration.adjustment import PARAMETER_COUNT, ROTATION, TIME, TRANSLATION, apply_adjustment
from aperit.calibration.residuals.monocular import MonocularDepth
from aperit.calibration.sampling import is_outside_mask
from aperit.geometry.camera import Camera
from aperit.geometry.projection import MIN_POINT_DEPTH, Shape, project_points, render_depth, transform_points
from aperit.geometry.se3 import compute_displacements, to_skew_matrix, to_twist

IMAGE_MARGIN = 0.1  # focal lengths around the image, within which points are kept


@dataclass(frozen=True)
class TimedPoints:
    """A LiDAR sweep."""

    points: np.ndarray  # (N, 3) metres in the LiDAR's frame; the camera's, for a depth image with no extrinsics
    times: np.ndarray  # (N,) seconds from the image to each point, by the declared clocks
    is_raw: bool  # false if the points come from a depth image


@dataclass(frozen=True)
class NeighbourFrame:
    """A frame shortly before or after a calibration frame."""

    interval: float  # seconds from the calibration frame
    grey: np.ndarray  # (H, W) uint8
    sweep: TimedPoints | None = None


@dataclass(frozen=True)
class CalibrationFrame:
    camera: Camera
    image: np.ndarray  # (H, W, 3) uint8 RGB
    sweep: TimedPoints
    monocular: MonocularDepth
    dynamic_mask: np.ndarray  # bool, on the pixels of `monocular`: people and vehicles
    hidden_mask: np.ndarray  # the same, where the image does not show the scene: the ego vehicle, undistortion borders
    neighbours: dict[int, NeighbourFrame] = field(default_factory=dict)  # by frame offset

    @property
    def shape(self) -> Shape:
        return self.image.shape[0], self.image.shape[1]


@dataclass(frozen=True)
class AlignedFrame:
    """The residual terms are linearised about `extrinsics` adjusted by `guess`."""

    frame: CalibrationFrame
    extrinsics: np.ndarray  # (4, 4) LiDAR to camera
    guess: np.ndarray  # (7,) adjustment
    motions: dict[int, np.ndarray] = field(default_factory=dict)  # (4, 4) to each tracked neighbour, by frame offset

    @cached_property
    def points(self) -> np.ndarray:
        """(N, 3) in the camera's frame at the time of the image."""
        return self.deskew_sweep(self.frame.sweep)

    @cached_property
    def static_points(self) -> np.ndarray:
        return self.points[is_outside_mask(self.points, self.frame.monocular.camera, self.frame.dynamic_mask)]

    @cached_property
    def measured_points(self) -> np.ndarray:
        """The same points as `points`, before deskewing."""
        return self._select_visible(self.frame.sweep)[0]

    @property
    def origin(self) -> np.ndarray:
        """(3,): the LiDAR's position in the camera's frame."""
        return self.extrinsics[:3, 3] + self.guess[TRANSLATION]

    @cached_property
    def jacobian(self) -> np.ndarray:
        """(6, 7): the twist of the points by each parameter of the adjustment."""
        jacobian = np.zeros((6, PARAMETER_COUNT))
        jacobian[:3, ROTATION] = np.radians(np.eye(3))
        jacobian[3:, ROTATION] = np.radians(to_skew_matrix(self.origin))
        jacobian[3:, TRANSLATION] = np.eye(3)
        jacobian[:, TIME] = -self.compute_velocity(-self.guess[TIME])
        return jacobian

    def deskew_sweep(self, sweep: TimedPoints, interval: float = 0) -> np.ndarray:
        """The (N, 3) visible points of a `sweep`, in the camera's frame at its own image, `interval` seconds later."""
        points, times = self._select_visible(sweep)
        delays = times - self.guess[TIME]
        velocity = self.compute_velocity(interval + delays.sum() / max(2 * len(delays), 1))
        return (points + delays[:, None] * compute_displacements(velocity, points)).astype(np.float32)

    def compute_velocity(self, seconds: float) -> np.ndarray:
        """The camera's (6,) twist per second, `seconds` after the image, from a polynomial path. 0 if unknown."""
        if not self.motions:
            return np.zeros(6)
        intervals = np.array([self.frame.neighbours[offset].interval for offset in self.motions])
        path = np.array([-to_twist(motion) for motion in self.motions.values()])
        span = abs(intervals).max()
        powers = np.arange(1, len(intervals) + 1)
        coefficients = np.linalg.lstsq((intervals[:, None] / span) ** powers, path)[0]
        time = np.clip(seconds, min(intervals.min(), 0), max(intervals.max(), 0)) / span
        return powers * time ** (powers - 1) @ coefficients / span

    def render_depth(self, points: np.ndarray) -> np.ndarray:
        """The (H, W) depth image of (N, 3) `points` in the camera's frame."""
        return render_depth(self.frame.camera, points, self.frame.shape)[0]

    def _select_visible(self, sweep: TimedPoints) -> tuple[np.ndarray, np.ndarray]:
        """The points in or near the image, in the camera's frame, and their times."""
        camera, mask = self.frame.monocular.camera, self.frame.hidden_mask
        points = transform_points(apply_adjustment(self.extrinsics, self.guess), sweep.points)
        indices = np.flatnonzero(points[:, 2] > MIN_POINT_DEPTH)
        pixels = project_points(camera, points.take(indices, 0))
        margin = IMAGE_MARGIN * camera.fx
        is_inside = (pixels > -margin) & (pixels < np.add(mask.shape[::-1], margin))
        indices = indices[is_inside[:, 0] & is_inside[:, 1]]
        if mask.any():
            indices = indices[is_outside_mask(points.take(indices, 0), camera, mask)]
        return points.take(indices, 0), sweep.times.take(indices)

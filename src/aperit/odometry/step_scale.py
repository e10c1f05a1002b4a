"""The true length of tracked translations, from a depth sensor's ranges.

Errors in the intrinsics make every tracked translation slightly too long or too short. The range to a surface ahead
shrinks by the true translation, whatever the intrinsics.
"""

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.common.sparse import find_nonzero_indices, subsample_evenly
from aperit.geometry.camera import Camera
from aperit.geometry.projection import project_points, transform_points, unproject_pixels
from aperit.geometry.se3 import make_transform
from aperit.odometry.scale_filter import ScaleFilter
from aperit.result import Result

MAX_POINTS, MIN_POINTS = 1500, 25
MIN_CONFIDENCE = 0.8  # of a surface that points are compared with
DIFFERENCE_STEP = 0.05  # of the translation, for the derivative of a point's residual
MAX_RESIDUAL = 0.15  # of the translation: a point farther from the surface lies on another
SLOPE_RANGE = 0.5, 1.5  # of that derivative. It is 0 on the ground and on side walls, and larger at edges
INITIAL_SIGMA = 0.02  # of the factor
RELATIVE_SIGMA, RANGE_SIGMA = 0.005, 0.003  # of one measurement: a fraction of the translation, and metres
INITIAL_MEASUREMENTS, MEASUREMENT_INTERVAL = 8, 4  # every one of the first steps is measured, then one in so many
DRIFT_SIGMA = 0.001  # of the factor, between measurements


class StepScaleCorrector:
    def __init__(self) -> None:
        self._filter = ScaleFilter(INITIAL_SIGMA)
        self._factor = 1.0
        self._step_count = 0
        self._previous: Result | None = None

    def correct_motion(self, camera: Camera, result: Result, motion: np.ndarray | None) -> np.ndarray | None:
        """The (4, 4) `motion` from the previous call's result to this one, at its true length."""
        previous = self._previous
        self._previous = result
        if motion is None or previous is None:
            return motion
        self._step_count += 1
        if self._step_count <= INITIAL_MEASUREMENTS or self._step_count % MEASUREMENT_INTERVAL == 0:
            self._update_factor(camera, previous, result, motion)
        return make_transform(motion[:3, :3], self._factor * motion[:3, 3])

    def _update_factor(self, camera: Camera, before: Result, after: Result, motion: np.ndarray) -> None:
        """Measured in both directions, so that a bias in the completed depth cancels."""
        forward = _measure_factors(camera, before, after, motion)
        backward = _measure_factors(camera, after, before, np.linalg.inv(motion))
        if min(len(forward), len(backward)) < MIN_POINTS:
            return
        measured = float(np.median(forward) + np.median(backward)) / 2
        variance = RELATIVE_SIGMA**2 + RANGE_SIGMA**2 / float(motion[:3, 3] @ motion[:3, 3])
        self._factor *= self._filter.update_from_factor(measured / self._factor, variance)
        self._filter.add_drift(DRIFT_SIGMA)


def _measure_factors(camera: Camera, source: Result, target: Result, motion: np.ndarray) -> np.ndarray:
    """For each measured point that lands near a surface facing the motion, the factor that puts it on that surface."""
    translation = motion[:3, 3]
    length = np.linalg.norm(translation)
    points = transform_points(motion, _get_static_points(camera, source))
    points = points[points[:, 2] > length]
    if not (len(points) and length):
        return np.empty(0)
    shorter, longer = (
        _compute_residuals(camera, points + offset * translation, target.depth) / length
        for offset in (-DIFFERENCE_STEP, DIFFERENCE_STEP)
    )
    residual = (shorter + longer) / 2
    slope = (longer - shorter) / (2 * DIFFERENCE_STEP)
    usable = (abs(slope) > SLOPE_RANGE[0]) & (abs(slope) < SLOPE_RANGE[1]) & (abs(residual) < MAX_RESIDUAL)
    usable &= _sample_at_points(camera, points, target.confidence) > MIN_CONFIDENCE
    return 1 - residual[usable] / slope[usable]


def _get_static_points(camera: Camera, result: Result) -> np.ndarray:
    indices = subsample_evenly(find_nonzero_indices(result.measured), MAX_POINTS)
    indices = indices[~IS_DYNAMIC[result.labels.take(indices)]]
    pixels = np.stack(np.divmod(indices, result.depth.shape[1])[::-1], -1)
    return unproject_pixels(camera, pixels, result.depth.take(indices))


def _compute_residuals(camera: Camera, points: np.ndarray, depth: np.ndarray) -> np.ndarray:
    """Metres from each point to the surface behind it. NaN next to the sky."""
    surface = _sample_at_points(camera, points, depth)
    return np.where(np.isfinite(surface), surface - points[:, 2], np.nan)


def _sample_at_points(camera: Camera, points: np.ndarray, layer: np.ndarray) -> np.ndarray:
    return cv2.remap(layer, project_points(camera, points).astype(np.float32)[None], None, cv2.INTER_LINEAR)[0]

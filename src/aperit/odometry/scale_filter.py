"""The metric scale of a tracked scene, which images alone do not show."""

import math

import numpy as np

from aperit.odometry.tracks import INLIER_SIGMAS, fuse_estimates

MAX_SIGMA = 0.5  # of the log scale, before any measurement
MAX_POSE_FACTOR = 8  # a given step that is this many times off has stuck or jumped
MIN_POSE_SIGMA = 0.01  # of a given step, as a fraction of its length
BLEND_WEIGHT = 0.2  # of the newest frame, in running means and in following the monocular scale
CONFLICT_SIGMAS = 2.0  # of the monocular scale: given poses that are farther from it are in doubt


class ScaleFilter:
    """A Kalman filter on a scale. The caller holds the scaled state, and multiplies it by what each update returns.

    `initial_sigma` is that of the log scale. `monocular_sigma` is that of monocular log depth, from rig to rig.
    """

    def __init__(self, initial_sigma: float = MAX_SIGMA, monocular_sigma: float = MAX_SIGMA) -> None:
        self._variance = initial_sigma**2
        self._monocular_sigma = monocular_sigma
        self._monocular_weight = 1.0
        self._monocular_offset: float | None = None  # the mean log ratio of the monocular scale to a metric one
        self._pose_noise: float | None = None  # the variance of one given step, in square metres

    @property
    def is_metric(self) -> bool:
        """Whether given poses or a sensor constrain the scale more than monocular depth does."""
        return self._variance < self._monocular_sigma**2

    @property
    def has_conflict(self) -> bool:
        """Whether the scale of the given poses is implausibly far from the monocular one."""
        return self.is_metric and abs(self._monocular_offset or 0) > CONFLICT_SIGMAS * self._monocular_sigma

    @property
    def sigma(self) -> float:
        """The sigma of the log scale, if any given poses are in metres."""
        return min(math.sqrt(self._variance), self._monocular_sigma)

    def add_drift(self, sigma: float) -> None:
        self._variance = min(self._variance + sigma**2, MAX_SIGMA**2)

    def set_measured(self) -> None:
        """A depth sensor has set the scale."""
        self._variance = 0
        self._monocular_offset = None

    def update_from_factor(self, factor: float, variance: float) -> float:
        """`factor` is a measured scale over the current one, and `variance` is its own."""
        correction, self._variance = fuse_estimates(1.0, self._variance, factor, variance)
        return correction

    def update_from_poses(self, tracked: np.ndarray, given: np.ndarray) -> float:
        """From a step's (3,) `tracked` and `given` translations in metres. Their differences show the poses' noise."""
        length_squared = float(tracked @ tracked)
        factor = float(tracked @ given) / length_squared
        if not 1 / MAX_POSE_FACTOR < factor < MAX_POSE_FACTOR:
            return 1
        across = float(np.sum((given - factor * tracked) ** 2))
        along = max((factor - 1) ** 2 - INLIER_SIGMAS**2 * self._variance, 0) * length_squared / max(factor, 1)
        noise = across / 2 + along
        self._pose_noise = _blend_mean(self._pose_noise, noise)
        if across > factor**2 * length_squared:  # the directions differ by over 45 degrees
            return 1
        return self.update_from_factor(factor, max(self._pose_noise, noise / 2) / length_squared + MIN_POSE_SIGMA**2)

    def update_from_monocular(self, factor: float) -> float:
        """`factor` is the monocular scale over the current one. Its errors persist, so the variance does not shrink."""
        if self.is_metric:
            self._monocular_offset = _blend_mean(self._monocular_offset, math.log(factor))
        weight = self._monocular_weight * min(self._variance / self._monocular_sigma**2, 1)
        self._monocular_weight = BLEND_WEIGHT
        return factor**weight


def _blend_mean(mean: float | None, value: float) -> float:
    return value if mean is None else mean + BLEND_WEIGHT * (value - mean)

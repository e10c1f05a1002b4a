"""The estimated parameters, and priors on them.

An adjustment is a (7,) vector: degrees about the camera's axes, metres along them, and seconds of time offset.
"""

from dataclasses import dataclass

import numpy as np

from aperit.geometry.se3 import from_rotation_degrees, make_transform

ROTATION = slice(0, 3)
TRANSLATION = slice(3, 6)
TIME = 6
PARAMETER_COUNT = 7
ROTATION_ONLY = np.array([1, 1, 1, 0, 0, 0, 0], bool)
TRANSLATION_ONLY = np.array([0, 0, 0, 1, 1, 1, 0], bool)
PARAMETER_SCALE = np.array([0.1, 0.1, 0.2, 0.02, 0.02, 0.05, 0.005])  # steps that move the points about equally
DEGREES_OF_FREEDOM = 5  # of Student's t-distribution: its heavy tails let other evidence overrule a wrong prior


def apply_adjustment(extrinsics: np.ndarray, adjustment: np.ndarray) -> np.ndarray:
    """The (4, 4) LiDAR-to-camera `extrinsics`, with the LiDAR rotated about its own origin and then translated."""
    rotation = from_rotation_degrees(adjustment[ROTATION])[:3, :3] @ extrinsics[:3, :3]
    return make_transform(rotation, extrinsics[:3, 3] + adjustment[TRANSLATION])


@dataclass(frozen=True)
class Prior:
    """Independent measurements of K linear combinations of an adjustment. Adding two priors combines them."""

    rows: np.ndarray  # (K, 7)
    means: np.ndarray  # (K,)
    sigmas: np.ndarray  # (K,)

    @classmethod
    def from_covariance(cls, mean: np.ndarray, covariance: np.ndarray) -> "Prior":
        variances, axes = np.linalg.eigh(covariance / np.outer(PARAMETER_SCALE, PARAMETER_SCALE))
        rows = axes.T / PARAMETER_SCALE
        return cls(rows, rows @ mean, np.sqrt(variances))

    def __add__(self, other: "Prior") -> "Prior":
        rows = np.vstack([self.rows, other.rows])
        return Prior(rows, np.append(self.means, other.means), np.append(self.sigmas, other.sigmas))

    @property
    def information(self) -> np.ndarray:
        """(7, 7): the inverse covariance."""
        return self.rows.T / self.sigmas**2 @ self.rows

    def compute_mean(self, free: np.ndarray) -> np.ndarray:
        """The least-squares adjustment. Parameters outside the (7,) bool mask `free` are 0."""
        return np.linalg.lstsq(self.rows * free / self.sigmas[:, None], self.means / self.sigmas)[0] * free

    def compute_scores(self, adjustments: np.ndarray, noise: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
        """The log likelihoods of (R, 7) `adjustments` and their gradients, with (R, K) `noise` added to the means."""
        residuals = (adjustments @ self.rows.T - self.means - noise) / self.sigmas
        ratios = 1 + residuals**2 / DEGREES_OF_FREEDOM
        return -DEGREES_OF_FREEDOM / 2 * np.log(ratios).sum(1), -(residuals / ratios / self.sigmas) @ self.rows

    def draw_noise(self, adjustment: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
        """(count, K) errors of the means. A measurement that contradicts `adjustment` gets errors of that size."""
        sigmas = np.maximum(self.sigmas, abs(self.rows @ adjustment - self.means))
        return rng.normal(0, sigmas, (count, len(sigmas)))


NO_PRIOR = Prior(np.empty((0, PARAMETER_COUNT)), np.empty(0), np.empty(0))

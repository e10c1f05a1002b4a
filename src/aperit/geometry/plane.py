"""Robust plane fitting."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from aperit.common.compiled import kernel

MIN_POINTS = 30
MIN_DISTANCE = 0.03  # metres from the origin: a planar scanner's returns lie in a plane through the sensor
REFINEMENTS = 2

_DRAWS = np.random.default_rng(0).random((96, 3))  # fixed, so that the same points give the same plane


class Plane(NamedTuple):
    """`a*x + b*y + c*z + d` is a point's height in metres above the plane, so `d` is the origin's height."""

    a: float
    b: float
    c: float
    d: float

    def get_heights(self, points: np.ndarray) -> np.ndarray:
        """The (N,) heights of (N, 3) points, in metres."""
        return points @ np.array(self[:3], points.dtype) + self.d


def fit_plane(
    points: np.ndarray,
    tolerances: np.ndarray | float = 0.1,
    weights: np.ndarray | float = 1.0,
    penalties: np.ndarray | float = 0.0,
    up: tuple[float, float, float] = (0.0, 0.0, 0.0),
    max_tilt: float = math.pi,
) -> Plane | None:
    """The dominant plane of (N, 3) points in metres, by RANSAC and least squares. Its normal faces the origin.

    Each of these is a scalar or (N,): a point within `tolerances` metres of a plane adds its `weights` to the plane's
    score, and one that is farther behind the plane subtracts its `penalties`. The normal is within `max_tilt` radians
    of the unit vector `up`. None if no such plane has MIN_POINTS inliers.
    """
    columns = np.empty((6, len(points)))
    columns[:3], columns[3], columns[4], columns[5] = points.T, tolerances, weights, penalties
    if np.count_nonzero(columns[4]) < MIN_POINTS:
        return None
    plane = _find_best_hypothesis(columns, np.array(up, float), math.cos(max_tilt))
    for _ in range(REFINEMENTS):
        inlier_weights = columns[4] * (abs(plane[:3] @ columns[:3] + plane[3]) < columns[3])
        if np.count_nonzero(inlier_weights) < MIN_POINTS:
            return None
        mean, covariance = compute_moments(columns[:3], inlier_weights)
        normal = cv2.eigen(covariance)[2][2]  # the smallest eigenvalue comes last
        distance = -normal @ mean
        plane = np.array([*normal, distance]) * math.copysign(1, distance)
    return Plane(*plane.tolist()) if plane[3] > MIN_DISTANCE and plane[:3] @ up >= math.cos(max_tilt) else None


def compute_moments(samples: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The (D,) mean and the (D, D) covariance of (D, N) samples with (N,) weights."""
    weights = weights / weights.sum()
    mean = samples @ weights
    centred = samples - mean[:, None]
    return mean, (centred * weights) @ centred.T


@kernel
def _find_best_hypothesis(columns: np.ndarray, up: np.ndarray, min_cosine: float) -> np.ndarray:
    """The (a, b, c, d) of the best plane through three points that are drawn by weight; NaN if none is allowed."""
    x, y, z, tolerances, weights, penalties = columns[0], columns[1], columns[2], columns[3], columns[4], columns[5]
    cumulative = np.cumsum(weights)
    precisions = 1 / tolerances
    best = np.full(4, np.nan)
    best_score = -np.inf
    for i, j, k in np.searchsorted(cumulative, _DRAWS * cumulative[-1]):
        a = (y[j] - y[i]) * (z[k] - z[i]) - (z[j] - z[i]) * (y[k] - y[i])
        b = (z[j] - z[i]) * (x[k] - x[i]) - (x[j] - x[i]) * (z[k] - z[i])
        c = (x[j] - x[i]) * (y[k] - y[i]) - (y[j] - y[i]) * (x[k] - x[i])
        d = -a * x[i] - b * y[i] - c * z[i]
        scale = math.copysign(1 / math.sqrt(a * a + b * b + c * c), d)
        a, b, c, d = a * scale, b * scale, c * scale, d * scale
        if not (MIN_DISTANCE < d < np.inf and a * up[0] + b * up[1] + c * up[2] >= min_cosine):
            continue
        score = 0.0
        for n in range(len(x)):
            residual = (a * x[n] + b * y[n] + c * z[n] + d) * precisions[n]
            score += weights[n] * max(1 - residual**2, 0.0) - penalties[n] * (residual < -2)
        if score > best_score:
            best_score = score
            best[0], best[1], best[2], best[3] = a, b, c, d
    return best

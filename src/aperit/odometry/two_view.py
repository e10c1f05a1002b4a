"""Two-view geometry of points whose depth is roughly known: relative motion, and triangulation."""

from typing import NamedTuple

import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.se3 import make_transform
from aperit.odometry.solver import WEAK_PRIOR, NormalEquations, solve_motion

CAUCHY_SCALE = 2.0  # sigmas: the residual at which a point has half its weight
NOISE_SCHEDULE = 50, 15, 5, 2, 1, 1  # factors on the noise in each iteration, so that a poor guess converges
MIN_DEPTH_RATIO = 0.1  # of a point's second depth to its first, which keeps it in front of the camera
MAX_PRIOR_RATIO = 4  # of the inverse depth at which a point is linearised, to its prior
MAX_ROTATION_RESIDUAL = 3.0  # of a pure rotation's residual to the epipolar error; noise alone gives 1.8
NEGLIGIBLE_RESIDUAL = 0.3  # sigmas


class Correspondences(NamedTuple):
    """N points in two views. Positions are normalised: on the plane at a depth of one."""

    before: np.ndarray  # (N, 2)
    after: np.ndarray  # (N, 2)
    noise: np.ndarray  # (N,) the sigma of a position in `after`
    inverse_depth: np.ndarray  # (N,) the prior, in the first view
    variance: np.ndarray  # (N,) of `inverse_depth`

    def select(self, mask: np.ndarray) -> "Correspondences":
        return Correspondences(*(column[mask] for column in self))


class Triangulation(NamedTuple):
    """What the two views give for each point, without its prior. All are (N,)."""

    inverse_depth: np.ndarray  # in the first view; negative for a point that moved the wrong way
    variance: np.ndarray  # of `inverse_depth`
    epipolar_error: np.ndarray  # in units of the point's noise
    depth_ratio: np.ndarray  # its depth in the second view over that in the first

    def rescale(self, factor: float) -> "Triangulation":
        """For a translation `factor` times as long."""
        return self._replace(inverse_depth=self.inverse_depth / factor, variance=self.variance / factor**2)


def refine_motion(
    matches: Correspondences, guess: np.ndarray, prior_sigmas: tuple[float, float] = WEAK_PRIOR
) -> np.ndarray:
    """The (4, 4) motion that minimises the robust reprojection error, with each depth free within its variance.

    `prior_sigmas` are those of the rotation of `guess` in radians, and of its translation in metres.
    """
    inverse_depth = matches.inverse_depth.copy()

    def linearise(motion: np.ndarray, noise_factor: float) -> NormalEquations:
        return _build_normal_equations(matches, motion, noise_factor, inverse_depth)

    return solve_motion(linearise, guess, NOISE_SCHEDULE, prior_sigmas)


def triangulate_points(matches: Correspondences, motion: np.ndarray) -> Triangulation:
    """Each point's inverse depth at the nearest position on its epipolar line, for a (4, 4) `motion`."""
    x, y, z = motion[:3, :2] @ matches.before.T + motion[:3, 2:3]
    tx, ty, tz = motion[:3, 3]
    tx += 1e-9  # gives the epipolar line a direction under a pure rotation
    after_x, after_y = matches.after.T
    line_x = tx * z - tz * x
    line_y = ty * z - tz * y
    parallax = line_x * (after_x * z - x) + line_y * (after_y * z - y)
    inverse_depth = parallax * z / np.maximum(line_x**2 + line_y**2 - tz * parallax, 1e-30)

    # One linear step from the plausible range, so that a point outside it keeps a finite value and variance.
    inverse_depth = inverse_depth.clip(0, MAX_PRIOR_RATIO * matches.inverse_depth)
    depth_ratio = np.maximum(z + tz * inverse_depth, MIN_DEPTH_RATIO)
    u = (x + tx * inverse_depth) / depth_ratio
    v = (y + ty * inverse_depth) / depth_ratio
    du = (tx - u * tz) / depth_ratio
    dv = (ty - v * tz) / depth_ratio
    slope_squared = du**2 + dv**2 + 1e-30
    inverse_depth += (du * (after_x - u) + dv * (after_y - v)) / slope_squared
    epipolar_error = abs(du * (after_y - v) - dv * (after_x - u)) / (np.sqrt(slope_squared) * matches.noise)
    return Triangulation(inverse_depth, matches.noise**2 / slope_squared, epipolar_error, depth_ratio)


def fit_pure_rotation(matches: Correspondences, triangulation: Triangulation) -> np.ndarray | None:
    """The (4, 4) motion with no translation, if it fits about as well. Free depths would invent a translation."""
    inliers = matches.select(triangulation.epipolar_error < 2 * CAUCHY_SCALE)
    before = _to_unit_rays(inliers.before)
    after = _to_unit_rays(inliers.after)
    weights = np.ones(len(before))
    for _ in range(2):
        left, _, right = np.linalg.svd(after.T @ (before * weights[:, None]))
        rotation = left @ right
        residuals = np.linalg.norm(after - before @ rotation.T, axis=1) / inliers.noise
        weights = 1 / (1 + (residuals / CAUCHY_SCALE) ** 2)
    limit = MAX_ROTATION_RESIDUAL * np.median(triangulation.epipolar_error) + NEGLIGIBLE_RESIDUAL
    return make_transform(rotation) if np.median(residuals) <= limit else None


def _to_unit_rays(positions: np.ndarray) -> np.ndarray:
    rays = np.column_stack([positions, np.ones(len(positions))])
    return rays / np.linalg.norm(rays, axis=1, keepdims=True)


@kernel
def _build_normal_equations(
    matches: Correspondences, motion: np.ndarray, noise_factor: float, inverse_depth: np.ndarray
) -> NormalEquations:
    """With the depths marginalised. Each `inverse_depth` is updated in place to its best value for `motion`."""
    hessian = np.zeros((6, 6))
    gradient = np.zeros(6)
    for i in range(len(inverse_depth)):
        x = matches.before[i, 0]
        y = matches.before[i, 1]
        w = inverse_depth[i]
        depth_ratio = max(motion[2, 0] * x + motion[2, 1] * y + motion[2, 2] + motion[2, 3] * w, MIN_DEPTH_RATIO)
        u = (motion[0, 0] * x + motion[0, 1] * y + motion[0, 2] + motion[0, 3] * w) / depth_ratio
        v = (motion[1, 0] * x + motion[1, 1] * y + motion[1, 2] + motion[1, 3] * w) / depth_ratio
        du = (motion[0, 3] - u * motion[2, 3]) / depth_ratio + 1e-9  # by the inverse depth: along the epipolar line
        dv = (motion[1, 3] - v * motion[2, 3]) / depth_ratio
        slope = np.sqrt(du * du + dv * dv)
        du /= slope
        dv /= slope
        error_u = matches.after[i, 0] - u
        error_v = matches.after[i, 1] - v
        along = du * error_u + dv * error_v + slope * (w - matches.inverse_depth[i])
        across = du * error_v - dv * error_u
        across_variance = (noise_factor * matches.noise[i]) ** 2
        along_variance = across_variance + slope**2 * matches.variance[i]
        weight = 1 / (1 + (along**2 / along_variance + across**2 / across_variance) / CAUCHY_SCALE**2)
        w /= depth_ratio
        for a, b, error, variance in ((du, dv, along, along_variance), (-dv, du, across, across_variance)):
            c = -a * u - b * v
            jacobian = v * c - b, a - u * c, u * b - v * a, w * a, w * b, w * c
            for j in range(6):
                gradient[j] += weight / variance * jacobian[j] * error
                for k in range(6):
                    hessian[j, k] += weight / variance * jacobian[j] * jacobian[k]
        inverse_depth[i] = max(matches.inverse_depth[i] + matches.variance[i] * slope * along / along_variance, 0.0)
    return hessian, gradient

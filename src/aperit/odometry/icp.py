"""Local planes of a LiDAR sweep, and point-to-plane ICP.

Points are in metres, in a camera's frame. A plane is the (3,) vector whose dot product with each of its points is 1.
"""

import math

import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.projection import MIN_POINT_DEPTH, transform_points
from aperit.odometry.solver import NormalEquations, solve_motion

PLANE_RADIUS = math.radians(2.5)  # to each side of a ray, for the points of its plane
MIN_PLANE_WIDTH = math.radians(0.5)  # of those points: a single scan line defines no plane
MIN_PLANE_POINTS = 8
MAX_PLANE_RESIDUAL = 0.02  # RMS, as a fraction of the inverse depth
MIN_MATCHES = 50
CAUCHY_SCALES = 0.1, 0.05, 0.03, 0.02, 0.02  # metres from its plane at which a point has half its weight, by iteration
PRIOR_SIGMAS = 30.0, 30.0  # radians and metres: they only constrain what the planes do not


def fit_local_planes(rays: np.ndarray, points: np.ndarray) -> np.ndarray:
    """(N, 3): the least-squares plane of the (M, 3) `points` around each of (N, 3) `rays`, whose depth is one.

    It is NaN where those points are too few or not planar.
    """
    samples = np.column_stack([points[:, :2], np.ones(len(points))]) / points[:, 2:]  # x, y and inverse depth
    return _fit_planes(rays, samples[np.argsort(samples[:, 0])])


def snap_to_planes(points: np.ndarray, sweep: np.ndarray) -> np.ndarray:
    """(K, 3): those of (N, 3) `points` that lie on local planes of an (M, 3) `sweep`, moved onto the planes."""
    rays = points / points[:, 2:].astype(np.float64)
    inverse_depth = np.einsum("ij,ij->i", rays, fit_local_planes(rays, sweep))
    is_planar = inverse_depth > 0
    return rays[is_planar] / inverse_depth[is_planar, None]


def align_to_planes(points: np.ndarray, sweep: np.ndarray, guess: np.ndarray) -> np.ndarray | None:
    """The (4, 4) motion that puts (N, 3) `points` on the local planes of an (M, 3) `sweep`; None with too few planes.

    `guess` must be right to a few centimetres.
    """
    moved = transform_points(guess, points)
    in_front = moved[:, 2] > MIN_POINT_DEPTH
    planes = fit_local_planes(moved[in_front] / moved[in_front, 2:], sweep)
    is_planar = np.isfinite(planes[:, 0])
    if is_planar.sum() < MIN_MATCHES:
        return None
    points = points[in_front][is_planar]
    distances = 1 / np.linalg.norm(planes[is_planar], axis=1)
    normals = planes[is_planar] * distances[:, None]

    def linearise(motion: np.ndarray, cauchy_scale: float) -> NormalEquations:
        moved = transform_points(motion, points)
        residuals = distances - np.einsum("ij,ij->i", moved, normals)
        jacobian = np.hstack([np.cross(moved, normals), normals])
        weighted = jacobian.T / (1 + (residuals / cauchy_scale) ** 2)
        return weighted @ jacobian, weighted @ residuals

    return solve_motion(linearise, guess, CAUCHY_SCALES, PRIOR_SIGMAS)


@kernel
def _fit_planes(rays: np.ndarray, samples: np.ndarray) -> np.ndarray:
    """`samples` are sorted by x. On a plane, the inverse depth w is linear in x and y."""
    planes = np.full(rays.shape, np.nan)
    starts = np.searchsorted(samples[:, 0], rays[:, 0] - PLANE_RADIUS)
    ends = np.searchsorted(samples[:, 0], rays[:, 0] + PLANE_RADIUS)
    for i in range(len(rays)):
        count = 0
        mean = np.zeros(3)
        covariance = np.zeros((3, 3))
        for k in range(starts[i], ends[i]):
            if abs(samples[k, 1] - rays[i, 1]) < PLANE_RADIUS:
                count += 1
                for row in range(3):
                    mean[row] += samples[k, row]
                    for column in range(3):
                        covariance[row, column] += samples[k, row] * samples[k, column]
        if count < MIN_PLANE_POINTS:
            continue
        mean /= count
        for row in range(3):
            for column in range(3):
                covariance[row, column] = covariance[row, column] / count - mean[row] * mean[column]
        (xx, xy, xw), (_, yy, yw), (_, _, ww) = covariance
        determinant = xx * yy - xy * xy
        if determinant > MIN_PLANE_WIDTH**2 * (xx + yy):
            slope_x = (xw * yy - yw * xy) / determinant
            slope_y = (yw * xx - xw * xy) / determinant
            if ww - slope_x * xw - slope_y * yw < (MAX_PLANE_RESIDUAL * mean[2]) ** 2:
                planes[i] = slope_x, slope_y, mean[2] - slope_x * mean[0] - slope_y * mean[1]
    return planes

"""The ground plane, and the coordinate frame on it."""

import math

import cv2
import numpy as np

from aperit.classes import GROUND_LABELS
from aperit.geometry.camera import Camera
from aperit.geometry.depth import is_valid
from aperit.geometry.plane import Plane, compute_moments, fit_plane
from aperit.geometry.projection import get_ray_slopes

IS_GROUND = np.isin(np.arange(256), GROUND_LABELS)  # by label
MIN_CONFIDENCE = 0.75  # from which a completed depth is reliable
LEVEL = Plane(0, -1, 0, 0)  # through a camera with no pitch or roll

MAX_PIXELS = 1200
MAX_CANDIDATES = 400
GRADIENT_BASELINE = 0.03  # radians between the two rows that give a pixel's depth gradient
NOISE = 0.015  # metres off the plane
NOISE_PER_METRE = 0.004  # of range
NEAR_RANGE = 3.0  # metres within which points weigh the same, so that a close box cannot outweigh the floor
MAX_TILT = math.radians(65)  # between the camera's up and the ground's: a steeper plane may be a wall
MIN_INLIER_FRACTION = 0.3  # of the candidates' weight
MAX_EXTRAPOLATION = 10  # standard deviations from the inliers to the camera
MIN_BEAM_SIGMA = 0.012  # radians of deviation from one curve in the image

TABLE_RANGE = 2.5  # metres: a plane with TABLE_FRACTION of its points within this may be furniture
TABLE_FRACTION = 0.7
TABLE_HEIGHT = 0.12  # metres: it is, if MIN_BELOW_FRACTION of the scene lies this far below it
TABLE_HEIGHT_PER_METRE = 0.02  # of depth
MIN_BELOW_FRACTION = 0.02


def find_ground(
    camera: Camera, depth: np.ndarray, labels: np.ndarray, confidence: np.ndarray, measured: np.ndarray
) -> Plane | None:
    """The ground plane of a result's (H, W) layers, from the measured pixels or, failing that, the reliable ones.

    Candidates are the pixels on a surface that faces up, whatever their label; then those labelled as ground.
    """

    def fit_pixels(pixels: np.ndarray) -> Plane | None:
        rows, columns = np.divmod(pixels[is_valid(depth.take(pixels))], depth.shape[1])
        z = depth[rows, columns]
        x, y = (slopes[rows, columns] * z for slopes in get_ray_slopes(camera, depth.shape))
        depth_above = depth[np.maximum(rows - math.ceil(GRADIENT_BASELINE * camera.fy), 0), columns]
        faces_up = depth_above > z * (1 + GRADIENT_BASELINE * math.cos(MAX_TILT))
        points, is_labelled = np.array([x, y, z]).T, IS_GROUND.take(labels[rows, columns])
        return fit_ground(points, is_labelled, faces_up) or fit_ground(points, is_labelled)

    step = 1 + np.count_nonzero(measured) // MAX_PIXELS
    while math.gcd(step, 30 * depth.shape[1]) > 1:  # or it could alias with a regular pattern of measurements
        step += 1
    if plane := fit_pixels(step * np.flatnonzero(measured.ravel()[::step].copy())):
        return plane
    regular = np.linspace(0, depth.size - 1, 2 * MAX_PIXELS).astype(np.intp)
    return fit_pixels(regular[confidence.take(regular) >= MIN_CONFIDENCE])


def fit_ground(points: np.ndarray, is_labelled: np.ndarray, is_candidate: np.ndarray | None = None) -> Plane | None:
    """The ground plane of a scene's (N, 3) points, in metres in the camera's frame.

    (N,) masks give the points that are labelled as ground, and those to fit, which are the same by default.
    A nearby surface with more of the scene below it is a table or a box, so the fit is repeated on what is below.
    """
    is_candidate = is_labelled if is_candidate is None else is_candidate
    plane = _fit_supporting_plane(points, is_candidate)
    if plane is None:
        return None
    heights = plane.get_heights(points)
    is_below = heights < -TABLE_HEIGHT - TABLE_HEIGHT_PER_METRE * points[:, 2]
    if np.count_nonzero(is_below) < MIN_BELOW_FRACTION * len(points):
        return plane
    is_on_plane = is_candidate & (abs(heights) < TABLE_HEIGHT / 2)
    if np.count_nonzero(is_on_plane & (points[:, 2] < TABLE_RANGE)) < TABLE_FRACTION * np.count_nonzero(is_on_plane):
        return plane
    lower = fit_ground(points, is_labelled, is_candidate & is_below)
    if lower is None:  # scattered points of the ground below the ground are reflections
        return plane if np.mean(is_below & ~is_labelled) < MIN_BELOW_FRACTION else None
    is_downhill = np.median(lower.get_heights(points[is_on_plane])) < 0
    return plane if is_downhill else lower


def _fit_supporting_plane(points: np.ndarray, is_candidate: np.ndarray) -> Plane | None:
    """The plane with the most candidates on it and the fewest points below it. Near points weigh more."""
    step = 1 + np.count_nonzero(is_candidate) // MAX_CANDIDATES
    indices = step * np.flatnonzero(np.isfinite(points[::step, 0]))  # a lens has no rays beyond its rim
    points = points.take(indices, 0).astype(np.float64)
    ranges = np.sqrt(np.einsum("ij,ij->i", points, points))
    tolerances = NOISE + NOISE_PER_METRE * ranges
    penalties = 1 / np.maximum(ranges, NEAR_RANGE) ** 2
    weights = penalties * is_candidate[indices]
    plane = fit_plane(points, tolerances, weights, penalties, LEVEL[:3], MAX_TILT)
    if plane is None:
        return None
    inlier_weights = weights * (abs(plane.get_heights(points)) < tolerances)
    if inlier_weights.sum() < MIN_INLIER_FRACTION * weights.sum():
        return None
    return plane if _constrain_plane(points.T, ranges, inlier_weights) else None


def _constrain_plane(points: np.ndarray, ranges: np.ndarray, weights: np.ndarray) -> bool:
    """Whether (3, N) weighted points fix their plane below the camera: they are no small patch, and no single beam."""
    mean, covariance = compute_moments(points, weights)
    _, variances, axes = cv2.eigen(covariance)
    extrapolation = math.hypot(*(axes[:2] @ mean / np.sqrt(np.maximum(variances[:2, 0], 1e-12))))
    x, y = points[:2] / ranges
    _, covariance = compute_moments(np.array([x, x * x, y]), np.sign(weights))
    # The ratio of the determinants is the variance of y about the best parabola in x.
    has_area = cv2.determinant(covariance) > MIN_BEAM_SIGMA**2 * cv2.determinant(covariance[:2, :2])
    return extrapolation < MAX_EXTRAPOLATION and has_area


def get_ground_transform(ground: Plane) -> np.ndarray:
    """The 4x4 transform from the camera's frame to the one on the ground below it: x ahead, y left, z up."""
    a, b, c, _ = ground
    left = (b, -a, 0) if abs(c) < 0.99 else (c, 0, -a)  # looking straight down, the image's top is ahead
    x, y, z = (component / math.hypot(*left) for component in left)
    ahead = y * c - z * b, z * a - x * c, x * b - y * a
    return np.array([(*ahead, 0), (x, y, z, 0), ground, (0, 0, 0, 1)])

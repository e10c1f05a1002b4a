"""Corner detection, Lucas-Kanade tracking, and camera motion from corners of known depth.

Images are (H, W) uint8 grey. Corners are (N, 2) float32 pixel coordinates, x first.
"""

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.projection import get_cached_rays, project_points, transform_points, unproject_pixels
from aperit.geometry.se3 import from_rotation_vector
from aperit.odometry.two_view import Correspondences, refine_motion

BUCKET_SIZE = 20  # pixels a side; each bucket gives at most one corner
MIN_CORNER_STRENGTH = 3e-4
MIN_INLIERS, MIN_INLIER_FRACTION = 15, 0.25
MAX_PATCH_RESIDUAL = 25  # grey levels
MIN_DEPTH_RATIO = 0.3  # of a point's predicted depth to its first: a nearer one is passing the camera
PNP_NOISE = 0.5  # pixels: RANSAC's inliers are within three times this


def compute_corner_strength(grey: np.ndarray) -> np.ndarray:
    """(H, W) float32: the Shi-Tomasi corner response."""
    return cv2.cornerMinEigenVal(grey, 3)


def select_corners(strength: np.ndarray, bucket_size: int, min_strength: float = MIN_CORNER_STRENGTH) -> np.ndarray:
    """The corner of highest (H, W) `strength` in each square of `bucket_size` pixels, if it exceeds `min_strength`."""
    height, width = (side // bucket_size for side in strength.shape)
    strength = strength[: height * bucket_size, : width * bucket_size]
    buckets = strength.reshape(height, bucket_size, width, bucket_size).swapaxes(1, 2).reshape(height, width, -1)
    best = buckets.argmax(-1)
    rows, columns = np.nonzero(np.take_along_axis(buckets, best[..., None], -1)[..., 0] > min_strength)
    offset_y, offset_x = np.divmod(best[rows, columns], bucket_size)
    return np.stack([columns * bucket_size + offset_x, rows * bucket_size + offset_y], -1).astype(np.float32)


def track_corners(
    before: np.ndarray, after: np.ndarray, corners: np.ndarray, expected: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The (N, 2) positions of `corners` in `after`, searched from `expected`, and an (N,) mask of those found."""
    criteria = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.02
    flags = cv2.OPTFLOW_USE_INITIAL_FLOW
    tracked, found, residual = cv2.calcOpticalFlowPyrLK(
        before, after, corners, expected.copy(), winSize=(9, 9), maxLevel=3, criteria=criteria, flags=flags
    )
    return tracked, (found.ravel() == 1) & (residual.ravel() < MAX_PATCH_RESIDUAL)


def track_warped_corners(
    camera: Camera,
    before: np.ndarray,
    after: np.ndarray,
    corners: np.ndarray,
    inverse_depth: np.ndarray,
    guess: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """As `track_corners`, after undoing the flow that a (4, 4) motion `guess` predicts, which also distorts patches.

    `inverse_depth` is a smooth map of the first image, at any resolution.
    """
    map_camera = camera.resize(inverse_depth.shape[1] / before.shape[1], inverse_depth.shape[0] / before.shape[0])
    rays = get_cached_rays(map_camera, inverse_depth.shape).reshape(-1, 3)
    moved = rays @ guess[:3, :3].T + inverse_depth.reshape(-1, 1) * guess[:3, 3]
    moved[:, 2] = np.maximum(moved[:, 2], MIN_DEPTH_RATIO)
    coarse_flow = (project_points(camera, moved) - project_points(camera, rays)).astype(np.float32)
    flow = cv2.resize(coarse_flow.reshape(*inverse_depth.shape, 2), before.shape[::-1])
    warped = cv2.remap(after, flow, None, cv2.INTER_LINEAR | cv2.WARP_RELATIVE_MAP, borderValue=128)
    tracked, found = track_corners(before, warped, corners, corners)
    tracked += cv2.remap(flow, tracked[None], None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)[0]
    return tracked, found & ((tracked >= 2) & (tracked <= np.subtract(after.shape[::-1], 3))).all(1)


def normalise_pixels(camera: Camera, pixels: np.ndarray) -> np.ndarray:
    """(N, 2) float64: the positions of (N, 2) `pixels` on the plane at a depth of one."""
    return unproject_pixels(camera, pixels, np.ones(len(pixels)))[:, :2].astype(float)


def estimate_motion(
    camera: Camera, before: np.ndarray, after: np.ndarray, inverse_depth: np.ndarray, guess: np.ndarray
) -> np.ndarray | None:
    """The (4, 4) motion between two images of a pinhole `camera`, by RANSAC PnP. None if tracking is lost.

    `inverse_depth` is (H, W), of the first image, with 0 where it is unknown and on dynamic objects.
    """
    corners = select_corners(compute_corner_strength(before) * (inverse_depth > 0), BUCKET_SIZE)
    if len(corners) < MIN_INLIERS:
        return None
    columns, rows = corners.astype(int).T
    points = unproject_pixels(camera, corners, 1 / inverse_depth[rows, columns])
    moved = transform_points(guess, points)
    expected = np.where(moved[:, 2:] > MIN_DEPTH_RATIO * points[:, 2:], project_points(camera, moved), corners)
    tracked, found = track_corners(before, after, corners, expected)
    if found.sum() < MIN_INLIERS:
        return None
    solved, rotation, translation, inliers = cv2.solvePnPRansac(
        points[found],
        tracked[found],
        camera.matrix,
        None,
        iterationsCount=60,
        reprojectionError=3 * PNP_NOISE,
        flags=cv2.SOLVEPNP_AP3P,
    )
    if not solved or len(inliers) < max(MIN_INLIERS, MIN_INLIER_FRACTION * len(corners)):
        return None
    kept = np.flatnonzero(found)[inliers.ravel().astype(int)]
    positions = normalise_pixels(camera, corners[kept]), normalise_pixels(camera, tracked[kept])
    noise = np.full(len(kept), PNP_NOISE / camera.fy)
    matches = Correspondences(*positions, noise, 1 / points[kept, 2].astype(float), np.zeros(len(kept)))
    motion = refine_motion(matches, from_rotation_vector(rotation, translation.ravel()))
    return motion if np.isfinite(motion).all() else None

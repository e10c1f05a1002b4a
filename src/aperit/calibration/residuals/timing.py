"""The timing term: the time offset, from the rotations that the camera and the LiDAR each measure.

Between the frames before and after a calibration frame, the two rotations differ by the time offset times the change in
angular velocity. That is independent of the LiDAR's position, with which the other terms confuse the offset.
"""

from collections.abc import Sequence

import numpy as np

from aperit.calibration.adjustment import NO_PRIOR, PARAMETER_COUNT, TIME, Prior
from aperit.calibration.aligned_frame import AlignedFrame
from aperit.calibration.sampling import sample_points
from aperit.geometry.se3 import to_twist
from aperit.odometry import icp

PLANE_POINT_COUNT = 6000
MATCHED_POINT_COUNT = 1500
MIN_FRAME_COUNT = 8
MIN_SIGNIFICANCE = 3.0  # standard errors: both sensors must measure the change in angular velocity
MIN_NOISE = 5e-5  # radians
BIAS_SIGMA = 0.002  # seconds


def compute_timing_prior(frames: Sequence[AlignedFrame], rng: np.random.Generator) -> Prior:
    """From frames that share one guess."""
    rotations = [found for aligned in frames if (found := _measure_rotations(aligned, rng)) is not None]
    if len(rotations) < MIN_FRAME_COUNT:
        return NO_PRIOR
    differences, camera_changes, lidar_changes = np.stack(rotations, 1)
    offset = 0.0
    for _ in range(5):
        residuals = differences - offset * camera_changes
        noise = np.maximum(1.48 * np.median(abs(residuals), 0), MIN_NOISE)
        # The LiDAR is the instrumental variable: regression on the camera's noisy values is biased towards 0.
        weights = lidar_changes / (noise**2 + (residuals / 2) ** 2)
        excitations = (weights * camera_changes).sum(1)
        if excitations.sum() <= MIN_SIGNIFICANCE * np.std(excitations) * len(excitations) ** 0.5:
            return NO_PRIOR
        offset = (weights * differences).sum() / excitations.sum()
    sigma = np.linalg.norm((weights * (differences - offset * camera_changes)).sum(1)) / excitations.sum()
    mean = frames[0].guess[TIME] + offset
    return Prior(np.eye(PARAMETER_COUNT)[[TIME]], np.array([mean]), np.hypot([2 * sigma], BIAS_SIGMA))


def _measure_rotations(aligned: AlignedFrame, rng: np.random.Generator) -> np.ndarray | None:
    """(3, 3): the camera's rotation minus the LiDAR's, and the change in angular velocity by each of the two."""
    before, after = map(aligned.frame.neighbours.get, (-1, 1))
    if not (before and before.sweep and after and after.sweep and {-1, 1} <= aligned.motions.keys()):
        return None
    points = sample_points(aligned.static_points, PLANE_POINT_COUNT, rng)
    planar_points = icp.snap_to_planes(points[:MATCHED_POINT_COUNT], points)
    camera = []
    lidar = []
    for side, sweep, interval in ((-1, before.sweep, before.interval), (1, after.sweep, after.interval)):
        target = sample_points(aligned.deskew_sweep(sweep, interval), PLANE_POINT_COUNT, rng)
        motion = icp.align_to_planes(planar_points, target, aligned.motions[side])
        if motion is None:
            return None
        camera.append(-to_twist(aligned.motions[side])[:3])
        lidar.append(-to_twist(motion)[:3])
    difference = (camera[1] - camera[0]) - (lidar[1] - lidar[0])
    first, last = (aligned.compute_velocity(side.interval - aligned.guess[TIME])[:3] for side in (before, after))
    return np.array([difference, last - first, lidar[1] / after.interval - lidar[0] / before.interval])

"""Assignment of LiDAR points to beams, which are numbered from 1 at the top."""

import numpy as np

MAX_BEAMS = 255
ELEVATION_BIN_COUNT = 64  # for a LiDAR without fixed beams
MIN_BEAM_SPACING = np.radians(0.05)  # in elevation
MAX_BEAM_DEVIATION = np.radians(0.4)  # mean, in elevation: a laser may be offset from the LiDAR's origin


def render_beams(
    depth: np.ndarray, point_indices: np.ndarray, points: np.ndarray, rings: np.ndarray | None
) -> np.ndarray:
    """Return the (H, W) uint8 beam of each measured pixel of `depth`, and 0 elsewhere.

    `point_indices` is (H, W): the row of the (N, 3) `points` and the (N,) `rings` that each pixel shows.
    """
    return np.append(assign_beams(points, rings), np.uint8(0))[point_indices] * (depth > 0)


def assign_beams(points: np.ndarray, rings: np.ndarray | None = None) -> np.ndarray:
    """Return the (N,) uint8 beams of (N, 3) returns in the LiDAR frame, from the driver's `rings` or the geometry."""
    if not len(points):
        return np.empty(0, np.uint8)
    elevation = np.arctan2(points[:, 2], np.hypot(points[:, 0], points[:, 1]))
    if np.ptp(elevation) < MIN_BEAM_SPACING:  # a planar scan
        return np.ones(len(points), np.uint8)
    if rings is not None and 1 < len(np.unique(rings)) <= MAX_BEAMS:
        return _rank_by_elevation(rings, elevation)
    for groups in (_group_by_revolution(points), _cluster_elevations(elevation)):
        deviation = np.mean(abs(elevation - _average_by_group(groups, elevation)[groups]))
        if groups.max() < MAX_BEAMS and deviation < MAX_BEAM_DEVIATION:
            return _rank_by_elevation(groups, elevation)
    edges = np.linspace(elevation.min(), elevation.max(), ELEVATION_BIN_COUNT + 1)[1:-1]
    return _rank_by_elevation(np.digitize(elevation, edges), elevation)


def _group_by_revolution(points: np.ndarray) -> np.ndarray:
    """KITTI stores one beam after another, each anticlockwise from azimuth 0."""
    azimuth = np.arctan2(points[:, 1], points[:, 0]) % (2 * np.pi)
    return np.cumsum(np.diff(azimuth, prepend=0) < -np.pi)


def _cluster_elevations(elevation: np.ndarray) -> np.ndarray:
    ordered = np.sort(elevation)
    return np.digitize(elevation, ordered[1:][np.diff(ordered) > MIN_BEAM_SPACING])


def _average_by_group(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.bincount(groups, values) / np.bincount(groups)


def _rank_by_elevation(groups: np.ndarray, elevation: np.ndarray) -> np.ndarray:
    """Drivers number their rings upwards, downwards or in firing order, so the groups are renumbered."""
    groups = np.unique(groups, return_inverse=True)[1]
    ranks = np.argsort(np.argsort(-_average_by_group(groups, elevation)))
    return (1 + ranks[groups]).astype(np.uint8)

"""Interpolation between timestamped poses. Stamps are in nanoseconds."""

from collections.abc import Mapping

import numpy as np

from aperit.geometry.se3 import interpolate_pose
from aperit.io.source import SECOND
from aperit.odometry.pose_checks import find_jumps

MAX_INTERPOLATION = 6 * SECOND // 10  # between two poses
MAX_EXTRAPOLATION = SECOND // 10  # before the first pose, and after the last
STAMP_TOLERANCE = SECOND // 200  # within it, two stamps are the same instant


def covers_stamp(start: int, end: int, stamp: int) -> bool:
    """Whether the poses at `start` and `end` determine that at `stamp`."""
    if min(abs(stamp - start), abs(stamp - end)) <= STAMP_TOLERANCE:
        return True
    margin = min(MAX_EXTRAPOLATION, end - start)
    return end - start <= MAX_INTERPOLATION and start - margin <= stamp <= end + margin


def find_jump_intervals(stamps: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """(J, 2): the stamps before and after each jump in (N, 3) `positions`, at (N,) sorted `stamps`. NaN is skipped."""
    is_known = np.isfinite(positions).all(1)
    stamps = stamps[is_known]
    jumps = np.flatnonzero(find_jumps((stamps - stamps[:1]) / SECOND, positions[is_known]))
    return np.column_stack([stamps[jumps], stamps[jumps + 1]])


def overlaps_interval(intervals: np.ndarray, start: int, end: int) -> bool:
    """Whether the time from `start` to `end` reaches inside any of (J, 2) `intervals`."""
    return bool(np.any((intervals[:, 0] < end) & (start < intervals[:, 1])))


class Trajectory:
    """At least one (4, 4) pose, by its stamp. Nothing is interpolated across a pose that holds NaN, or a jump."""

    def __init__(self, poses: Mapping[int, np.ndarray]) -> None:
        self._poses = poses
        self.stamps = np.array(sorted(poses), np.int64)
        self._jumps = find_jump_intervals(self.stamps, np.array([poses[stamp][:3, 3] for stamp in sorted(poses)]))

    def has_jump(self, first: int, second: int) -> bool:
        """Whether the position jumps between two stamps."""
        return overlaps_interval(self._jumps, min(first, second), max(first, second))

    def get_pose(self, stamp: int | None) -> np.ndarray | None:
        """The (4, 4) pose at `stamp`, or None if no poses are near enough."""
        if stamp is None:
            return None
        index = min(max(int(self.stamps.searchsorted(stamp)), 1), len(self.stamps) - 1)
        start = int(self.stamps[max(index - 1, 0)])
        end = int(self.stamps[index])
        if not covers_stamp(start, end, stamp):
            return None
        first = self._poses[start]
        last = self._poses[end]
        is_continuous = np.isfinite([first, last]).all() and not self.has_jump(start, end)
        if is_continuous and 0 < end - start <= MAX_INTERPOLATION and stamp not in (start, end):
            return interpolate_pose(first, last, (stamp - start) / (end - start))
        nearest = start if stamp - start < end - stamp else end
        is_known = abs(stamp - nearest) <= STAMP_TOLERANCE and np.isfinite(self._poses[nearest]).all()
        return self._poses[nearest] if is_known else None

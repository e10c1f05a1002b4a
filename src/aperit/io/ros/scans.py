"""Conversion of a planar scanner's ranges to points."""

from typing import Any

import numpy as np

from aperit.common.limits import check_point_count
from aperit.io.codecs.point_clouds import MAX_SWEEP_DURATION


def convert_scan(scan: Any) -> tuple[np.ndarray, np.ndarray | None]:
    """Return a LaserScan's (N, 3) valid points in metres, and their (N,) seconds after its stamp if known.

    A clockwise scanner has a negative increment. An upside-down one is described by TF.
    """
    check_point_count(len(scan.ranges))
    ranges = np.asarray(scan.ranges, np.float32)
    indices = np.arange(len(ranges))
    step = scan.angle_increment or (scan.angle_max - scan.angle_min) / max(len(ranges) - 1, 1)
    angles = scan.angle_min + step * indices
    max_range = scan.range_max if scan.range_max > 0 else np.inf  # many drivers write it for no return
    valid = (ranges > 0) & ~(ranges < scan.range_min) & (ranges < max_range) & np.isfinite(angles)
    directions = np.column_stack([np.cos(angles[valid]), np.sin(angles[valid]), np.zeros(valid.sum())])
    has_times = valid.any() and 0 < abs(scan.time_increment) * len(ranges) <= MAX_SWEEP_DURATION
    return (directions * ranges[valid, None]).astype(np.float32), indices[
        valid
    ] * scan.time_increment if has_times else None

"""The obstacle height band, and the range and resolution of the scan and the grid."""

import math
from dataclasses import dataclass

from aperit.common.errors import InputError

MAX_REACH = 100  # metres
MAX_GRID_SIZE = 4000  # cells along a side of the local grid


@dataclass(frozen=True)
class Limits:
    """All in metres."""

    heights: tuple[float, float] = 0.15, 2.0  # above the ground: the robot drives over or under anything else
    reach: float = 20.0
    resolution: float = 0.1  # of a grid

    def __post_init__(self) -> None:
        if len(self.heights) != 2 or not 0 < self.heights[0] < self.heights[1] < math.inf:
            raise InputError(f"heights must be the lowest and the highest in metres, both above 0, not {self.heights}")
        if not 1 <= self.reach <= MAX_REACH:
            raise InputError(f"reach must be from 1 to {MAX_REACH} metres, not {self.reach}")
        min_resolution = 2 * self.reach / MAX_GRID_SIZE
        if not min_resolution <= self.resolution <= self.reach:
            raise InputError(
                f"resolution must be from {min_resolution:g} to {self.reach:g} metres, not {self.resolution}"
            )

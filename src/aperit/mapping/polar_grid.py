"""A polar grid on the ground, over the bearings in view."""

import math
from functools import lru_cache
from typing import NamedTuple, Self

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, get_ray_slopes

SECTOR_COUNT = 720  # in a full turn
SECTOR_ANGLE = 2 * math.pi / SECTOR_COUNT  # radians
RING_WIDTH = 0.1  # metres


class PolarGrid(NamedTuple):
    """Sectors run from right to left, with half of them on each side of the x axis."""

    sector_count: int
    ring_count: int

    @classmethod
    def from_camera(cls, camera: Camera, shape: Shape, to_ground: np.ndarray, reach: float) -> Self:
        """The grid that covers the view out to `reach` metres, with one spare sector on each side."""
        x, y = to_ground[:2, :3].astype(np.float32) @ _get_border_rays(camera, shape)
        max_bearing = math.acos(np.min(x / np.sqrt(x * x + y * y + 1e-12), initial=1).clip(-1))
        return cls(min(2 * (math.ceil(max_bearing / SECTOR_ANGLE) + 1), SECTOR_COUNT), math.ceil(reach / RING_WIDTH))

    @property
    def angles(self) -> np.ndarray:
        """The bearing of each sector's centre, in radians to the left."""
        return np.arange(0.5 - self.sector_count // 2, self.sector_count // 2) * SECTOR_ANGLE

    def locate_points(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The range in metres and the sector index of (N,) float32 coordinates."""
        ranges, angles = cv2.cartToPolar(-x[None], -y[None]) if len(x) else (x, y)  # from behind the camera
        sectors = (angles.ravel() * np.float32(1 / SECTOR_ANGLE)).astype(np.int32) - (
            SECTOR_COUNT - self.sector_count
        ) // 2
        return ranges.ravel(), np.clip(sectors, 0, self.sector_count - 1).astype(np.uint16)

    def get_cartesian_lookup(self, half_size: int, resolution: float) -> tuple[np.ndarray, np.ndarray]:
        """Flat indices of the cells of a square grid that lie in this one, and of the polar cell at each one's centre.

        The square grid has `half_size` cells of `resolution` metres to each side of the origin.
        """
        cartesian, polar, starts = _build_cartesian_lookup(half_size, resolution, self.ring_count)
        first = (SECTOR_COUNT - self.sector_count) // 2
        in_view = slice(starts[first], starts[first + self.sector_count])
        return cartesian[in_view], polar[in_view] - np.uint32(first * self.ring_count)


@lru_cache(8)
def _get_border_rays(camera: Camera, shape: Shape) -> np.ndarray:
    """(3, N) rays along the border of the pixels that the lens model covers."""
    x_slopes, y_slopes = get_ray_slopes(camera, shape)
    contours = cv2.findContours(np.isfinite(x_slopes).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]
    u, v = np.concatenate([np.empty((0, 2), int), *(contour.reshape(-1, 2) for contour in contours)]).T
    return np.array([x_slopes[v, u], y_slopes[v, u], np.ones(len(u))], np.float32)


@lru_cache(2)
def _build_cartesian_lookup(half_size: int, resolution: float, ring_count: int) -> tuple[np.ndarray, ...]:
    """The lookup for a full turn, sorted by sector, and the index at which each sector starts."""
    centres = ((np.arange(-half_size, half_size) + 0.5) * resolution).astype(np.float32)
    x, y = np.meshgrid(centres, centres)
    ranges, sectors = PolarGrid(SECTOR_COUNT, ring_count).locate_points(x.ravel(), y.ravel())
    rings = (ranges / RING_WIDTH).astype(np.int32)
    cartesian = np.flatnonzero(rings < ring_count).astype(np.uint32)
    cartesian = cartesian[np.argsort(sectors[cartesian], kind="stable")]
    polar = (sectors[cartesian].astype(int) * ring_count + rings[cartesian]).astype(np.uint32)
    return cartesian, polar, np.searchsorted(sectors[cartesian], np.arange(SECTOR_COUNT + 1))

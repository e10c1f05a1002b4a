"""Obstacles and free space around the camera, as a planar scan and as a grid."""

import math
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self
from weakref import WeakKeyDictionary

import cv2
import numpy as np
from numpy.typing import ArrayLike

from aperit.classes import Label
from aperit.common.compiled import kernel
from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.geometry.ground import IS_GROUND, LEVEL, Plane, get_ground_transform
from aperit.mapping.limits import Limits
from aperit.mapping.polar_grid import RING_WIDTH, SECTOR_ANGLE, PolarGrid
from aperit.mapping.samples import MEASURED, RELIABLE, UNCERTAIN, get_stride, sample_points
from aperit.mapping.terrain import MAX_STEP, find_lowest_points, trace_ground
from aperit.result import DEPTH_TOLERANCE, Result

UNKNOWN = -1  # as in ROS's OccupancyGrid
FREE = 0
OCCUPIED = 100
INFERRED_FREE = 1  # a keyframe's cells keep completed depth apart from measurements
INFERRED_OCCUPIED = 99


@dataclass(frozen=True, eq=False)
class Scan:
    """A planar scan in the ground frame, which lies below the camera: x ahead, y left, z up."""

    angles: np.ndarray  # (N,) radians from straight ahead, to the left, evenly spaced
    ranges: np.ndarray  # (N,) metres to the nearest obstacle; inf: none within reach; NaN: unknown
    free: np.ndarray  # (N,) metres to the farthest free ground; 0 if there is none
    to_camera: np.ndarray  # 4x4, from the ground frame


@dataclass(frozen=True, eq=False)
class Occupancy:
    """An occupancy grid centred on the ground frame. `cells[row, column]` has rows along y and columns along x."""

    cells: np.ndarray  # int8: UNKNOWN, FREE or OCCUPIED
    resolution: float  # metres a cell
    origin: tuple[float, float]  # x and y of the outer corner of cells[0, 0]
    to_camera: np.ndarray  # 4x4, from the ground frame

    def at(self, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        """The values of the cells at `x` and `y`, in metres. Points outside the grid are UNKNOWN."""
        offsets = np.stack(np.broadcast_arrays(x, y), -1) - self.origin
        inside = ((offsets >= 0) & (offsets < np.multiply(self.cells.shape[::-1], self.resolution))).all(-1)
        return np.where(inside, self.cells[self.get_indices(np.nan_to_num(x), np.nan_to_num(y))], UNKNOWN)

    def get_indices(self, x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        """The rows and columns of the cells nearest to `x` and `y`, in metres."""
        rows = np.clip(np.subtract(y, self.origin[1]) / self.resolution, 0, self.cells.shape[0] - 1)
        columns = np.clip(np.subtract(x, self.origin[0]) / self.resolution, 0, self.cells.shape[1] - 1)
        return rows.astype(int), columns.astype(int)


def scan(
    camera: Camera,
    result: Result,
    *,
    heights: tuple[float, float] = Limits.heights,
    reach: float = Limits.reach,
    ground: ArrayLike | None = None,
) -> Scan:
    """The nearest obstacle on each bearing in view: a drop, or a point between `heights` metres above the ground.

    `reach` is the maximum range in metres. `ground` is a plane (a, b, c, d) that replaces the result's.
    """
    return ObstacleModel.from_result(camera, result, Limits(heights, reach), ground).build_scan()


def occupancy(
    camera: Camera,
    result: Result,
    *,
    heights: tuple[float, float] = Limits.heights,
    reach: float = Limits.reach,
    resolution: float = Limits.resolution,
    ground: ArrayLike | None = None,
) -> Occupancy:
    """A grid of obstacles, free ground and unknown space. `resolution` is the cell size in metres; see `scan`."""
    limits = Limits(heights, reach, resolution)
    return ObstacleModel.from_result(camera, result, limits, ground).build_grid(limits)


class Obstacles(NamedTuple):
    """(N,) arrays. Coordinates are metres in the ground frame."""

    x: np.ndarray
    y: np.ndarray
    evidence: np.ndarray


class ObstacleModel:
    """A result's points, classified into ground and obstacles: the work that a scan and a grid share.

    With no ground plane, the camera is assumed level, every point that is not labelled as ground or ceiling is an
    obstacle up to the upper height above the camera, and nothing is free.
    """

    _cache: ClassVar = WeakKeyDictionary[Result, tuple[object, Any]]()

    @classmethod
    def from_result(cls, camera: Camera, result: Result, limits: Limits, ground: ArrayLike | None = None) -> Self:
        """Computed once for a result, as long as the other arguments stay the same."""
        plane = _resolve_ground(camera, result, ground)
        key = camera, plane, *limits.heights, limits.reach
        cached_key, surroundings = cls._cache.get(result, (None, None))
        if surroundings is None or cached_key != key:
            surroundings = cls(camera, result, limits, plane)
            cls._cache[result] = key, surroundings
        return surroundings

    def __init__(self, camera: Camera, result: Result, limits: Limits, ground: Plane | None) -> None:
        self._limits = limits
        self.ground = ground
        to_ground = get_ground_transform(ground or LEVEL)
        self.to_camera = cv2.invert(to_ground)[1]
        self._grid = grid = PolarGrid.from_camera(camera, result.depth.shape, to_ground, limits.reach)
        x, y, z, evidence, pixels = sample_points(camera, result, to_ground, limits.reach)
        ranges, sectors = grid.locate_points(x, y)

        low, high = map(float, limits.heights)
        if ground:
            profile, drops = trace_ground(grid, *find_lowest_points(grid, sectors, ranges, z, evidence), ground.d)
            max_uncertain_height = max(ground.d, 2 * low)
            spacing = 2 * get_stride(camera) / camera.fy / ground.d
        else:
            profile, drops = (
                np.zeros((grid.sector_count // 2, grid.ring_count), np.float32),
                np.empty((0, 5), np.float32),
            )
            labels = result.labels.take(pixels)
            z = np.where(IS_GROUND.take(labels) | (labels == Label.CEILING), np.float32(np.inf), z.clip(0))
            low, max_uncertain_height, spacing = -1.0, high, 0.0
        points = sectors, ranges, z, evidence
        drop_ranges = np.repeat(drops[:, 0], 2) if ground else np.full(grid.sector_count, np.inf, np.float32)
        in_band, sunken, self._nearest, self._is_blocked, self._free, self._free_ring_counts = _classify_points(
            *points, profile, drop_ranges, low, high, max_uncertain_height, float(limits.reach), spacing
        )
        self._samples = pixels, evidence, sunken
        self._obstacles = Obstacles(x.take(in_band), y.take(in_band), evidence.take(in_band))
        self._drops = drops[np.isfinite(drops[:, 0]), 1:]

    def build_scan(self) -> Scan:
        """A bearing with an obstacle reports its nearest point, even an uncertain one: consumers clear up to it."""
        ranges = np.where(self._is_blocked, self._nearest, np.where(self._free[:, -1], np.inf, np.nan))
        free = self._free_ring_counts * RING_WIDTH
        return Scan(self._grid.angles, ranges.astype(np.float32), free.astype(np.float32), self.to_camera)

    def build_grid(self, limits: Limits | None = None, mark_inferred: bool = False) -> Occupancy:
        """`limits` may change the resolution and shorten the reach. `mark_inferred` enables the INFERRED_ values."""
        limits = limits or self._limits
        resolution = float(limits.resolution)
        half_size = math.ceil(limits.reach / resolution)
        cells = np.full((2 * half_size, 2 * half_size), UNKNOWN, np.int8)
        inferred = (INFERRED_FREE, INFERRED_OCCUPIED) if mark_inferred else (FREE, OCCUPIED)
        lookup = self._grid.get_cartesian_lookup(half_size, resolution)
        _rasterise_cells(cells, resolution, self._free.ravel(), *lookup, *self._obstacles, self._drops, *inferred)
        return Occupancy(cells, resolution, (-half_size * resolution, -half_size * resolution), self.to_camera)

    def get_reliable_mask(self, result: Result) -> np.ndarray:
        """(H, W) bool: the sampled pixels of `result` that are measured, or reliable and not below the ground."""
        pixels, evidence, sunken = self._samples
        mask = np.zeros(result.depth.shape, bool)
        mask.put(pixels, (evidence == RELIABLE) | result.measured.take(pixels))
        mask.put(pixels.take(sunken), False)
        return mask

    def get_uncertain_points(self, reach: float) -> tuple[np.ndarray, np.ndarray]:
        """x and y of the uncertain points in the height band within `reach` metres."""
        x, y, evidence = self._obstacles
        is_selected = (evidence == UNCERTAIN) & (x * x + y * y < reach**2)
        return x[is_selected], y[is_selected]


def _resolve_ground(camera: Camera, result: Result, given: ArrayLike | None) -> Plane | None:
    if given is None:
        return (result if result.camera else replace(result, camera=camera)).ground
    plane = np.asarray(given, np.float64)
    if plane.shape != (4,) or not abs(np.linalg.norm(plane[:3]) - 1) < 0.01 or not 0 < plane[3] < math.inf:
        raise InputError("ground must be (a, b, c, d), with a unit normal that points up and the camera's height d")
    return Plane(*plane / np.linalg.norm(plane[:3]))


@kernel
def _classify_points(
    sectors: np.ndarray,
    ranges: np.ndarray,
    heights: np.ndarray,
    evidence: np.ndarray,
    profile: np.ndarray,
    drop_ranges: np.ndarray,
    low: float,
    high: float,
    max_uncertain_height: float,
    reach: float,
    spacing: float,
) -> tuple[np.ndarray, ...]:
    """The indices of points in the height band and of sunken ones; each sector's nearest obstacle, and whether it has
    a reliable one; the (sectors, rings) evidence for free cells, with 0 for none; and each sector's last free ring + 1.

    An uncertain point above `max_uncertain_height` is ignored: what stands on the ground has lower points too.
    Neighbouring samples of level ground are up to `spacing` times the square of their range apart.
    """
    sector_count, ring_count = len(drop_ranges), profile.shape[1]
    nearest = drop_ranges.copy()
    is_blocked = drop_ranges < np.inf
    free = np.zeros((sector_count, ring_count), np.uint8)
    in_band, sunken = np.empty((2, len(heights)), np.int32)
    band_count = sunken_count = 0
    for i in range(len(heights)):
        if ranges[i] >= reach or (evidence[i] == UNCERTAIN and heights[i] > max_uncertain_height):
            continue
        sector, column = sectors[i], np.uint32(min(ranges[i] / RING_WIDTH, ring_count - 1))
        height = heights[i] - profile[np.uint32(sector >> 1), column]
        if low < height < high:
            in_band[band_count] = i
            band_count += 1
            nearest[sector] = min(nearest[sector], ranges[i])
            is_blocked[sector] |= evidence[i] >= RELIABLE
        elif -MAX_STEP < height <= low and evidence[i] >= RELIABLE:
            free[sector, column] = max(free[sector, column], evidence[i])
        elif height <= -MAX_STEP and evidence[i] == RELIABLE:
            sunken[sunken_count] = i
            sunken_count += 1

    ends = np.empty(sector_count, np.int64)
    for sector in range(sector_count):
        stop = min(nearest[sector - 1], nearest[sector], nearest[(sector + 1) % sector_count])
        end = int(min(stop * (1 - DEPTH_TOLERANCE) / RING_WIDTH, ring_count))
        cells = free[sector]
        last = -1
        for ring in range(ring_count):
            if cells[ring]:
                if last >= 0 and (ring - last - 1.5) * RING_WIDTH < spacing * (ring * RING_WIDTH) ** 2:
                    for between in range(last + 1, ring):
                        cells[between] = min(cells[last], cells[ring])
                last = ring
        if last >= 0 and (ring_count - last) * RING_WIDTH < spacing * (last * RING_WIDTH) ** 2:
            cells[last + 1 :] = RELIABLE  # the next sample is out of reach
        cells[end:] = 0
        while end and not cells[end - 1]:
            end -= 1
        ends[sector] = end
    return in_band[:band_count], sunken[:sunken_count], nearest, is_blocked, free, ends


@kernel
def _rasterise_cells(
    cells: np.ndarray,
    resolution: float,
    free: np.ndarray,
    cartesian: np.ndarray,
    polar: np.ndarray,
    x: np.ndarray,
    y: np.ndarray,
    evidence: np.ndarray,
    drops: np.ndarray,
    inferred_free: int,
    inferred_occupied: int,
) -> None:
    """Draw the free polar cells, then obstacles and drops. No cell beside an obstacle, even uncertain, stays free."""
    flat = cells.reshape(-1)
    values = np.array([UNKNOWN, UNKNOWN, inferred_free, FREE], np.int8)  # by evidence
    for i in range(len(cartesian)):
        flat[cartesian[i]] = values[free[polar[i]]]
    size = len(cells)
    is_visited = np.zeros(cells.shape, np.bool_)

    def draw_point(point_x: float, point_y: float, point_evidence: int) -> None:
        row = math.floor(point_y / resolution + size / 2)
        column = math.floor(point_x / resolution + size / 2)
        if min(row, column) >= 0 and max(row, column) < size:
            if not is_visited[row, column]:
                is_visited[row, column] = True
                for v in range(max(row - 1, 0), min(row + 2, size)):
                    for u in range(max(column - 1, 0), min(column + 2, size)):
                        if cells[v, u] <= INFERRED_FREE:
                            cells[v, u] = UNKNOWN
            if point_evidence >= RELIABLE:
                value = OCCUPIED if point_evidence == MEASURED else inferred_occupied
                cells[row, column] = max(cells[row, column], value)

    for i in range(len(x)):
        draw_point(x[i], y[i], evidence[i])
    for start, end, bearing, drop_evidence in drops:
        for angle in np.linspace(
            bearing - SECTOR_ANGLE, bearing + SECTOR_ANGLE, 2 + int(4 * SECTOR_ANGLE * end / resolution)
        ):
            for distance in np.linspace(start, end, 2 + int(2 * (end - start) / resolution)):
                draw_point(distance * math.cos(angle), distance * math.sin(angle), drop_evidence)

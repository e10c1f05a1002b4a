"""A sensor's measurements on the grid, and for each cell the ones that surround it."""

from dataclasses import dataclass

import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.depth import MAX_DEPTH, MIN_DEPTH, Sensor
from aperit.geometry.grid import Grid
from aperit.models.default.method.thresholds import SAME_SURFACE, SENSOR_REACH

NOWHERE = 1e4  # the position of point 0, which stands for "none"
CLOSEST, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = range(5)  # the layers of `around`
RANK = 32  # a key holds a point in this many low bits, and its rank above them, so that keys compare by rank
POINT, NO_KEY = (1 << RANK) - 1, 1 << 62


@dataclass(frozen=True)
class Measurements:
    """At most one point a cell: the mean of its nearest surface. Positions are in cells, and not rounded."""

    x: np.ndarray
    y: np.ndarray
    inverse: np.ndarray  # 1 / metres
    cell: np.ndarray  # the flat index of each point's cell
    packed: np.ndarray  # whether the pixels beside it were measured too, as stereo and RGB-D cameras do
    age: np.ndarray  # in frames
    spread: np.ndarray  # of a triangulated point's log depth; 0 for a sensor's
    index: np.ndarray  # (H, W): each cell's point
    around: np.ndarray  # (5, H, W): its closest point, then the closest up-left, up-right, down-left and down-right
    sensor: Sensor | None

    @classmethod
    def pool(cls, grid: Grid, depth: np.ndarray | None, sensor: Sensor | None = "lidar") -> "Measurements":
        depth = np.zeros((1, 1), np.float32) if depth is None else depth
        x, y, inverse, cell, packed, index = _pool(depth, *grid.shape)
        age = np.zeros(len(x), np.uint8)
        return cls(x, y, inverse, cell, packed, age, np.zeros_like(x), index, surround(index), sensor)

    def joined(self, places: np.ndarray, inverse: np.ndarray, spread: np.ndarray) -> "Measurements":
        """With triangulated points at (N, 2) `places`, where the sensor does not reach. A cell keeps its surest."""
        height, width = self.index.shape
        columns, rows = np.rint(places).astype(int).clip(0, (width - 1, height - 1)).T
        closest = self.around[CLOSEST, rows, columns]
        distance = abs(self.x[closest] - columns) + abs(self.y[closest] - rows)
        beyond = np.flatnonzero(distance > SENSOR_REACH)
        by_spread = beyond[np.argsort(spread[beyond])]
        cell, first = np.unique((rows * width + columns)[by_spread], return_index=True)
        if not len(cell):
            return self
        kept = by_spread[first]
        index = self.index.copy()
        index.flat[cell] = len(self.x) + np.arange(len(cell))
        none = np.zeros(len(cell))
        old = self.x, self.y, self.inverse, self.cell, self.packed, self.age, self.spread
        new = *places[kept].T, inverse[kept], cell, none, none, spread[kept]
        x, y, inverse, cell, packed, age, spread = (
            np.append(a, b.astype(a.dtype)) for a, b in zip(old, new, strict=True)
        )
        return Measurements(x, y, inverse, cell, packed, age, spread, index, surround(index), self.sensor)

    @property
    def dense(self) -> bool:
        """Whether the sensor is a stereo or RGB-D camera, not a LiDAR."""
        return self.sensor in ("stereo", "depth")

    def __len__(self) -> int:
        return len(self.x) - 1


@kernel
def is_measurement(metres: float) -> bool:
    return MIN_DEPTH < metres < MAX_DEPTH


@kernel
def _pool(depth: np.ndarray, height: int, width: int) -> tuple[np.ndarray, ...]:
    most = height * width + 1
    xs = np.empty(most, np.float32)  # sums, over `pixels` each
    ys = np.empty(most, np.float32)
    inverses = np.empty(most, np.float32)
    pixels = np.empty(most, np.float32)
    cell = np.zeros(most, np.uint32)
    packed = np.zeros(most, np.bool_)
    index = np.zeros((height, width), np.uint32)
    xs[0] = ys[0] = NOWHERE
    inverses[0] = pixels[0] = count = 1
    down = height / depth.shape[0]
    across = width / depth.shape[1]
    for v in range(depth.shape[0]):
        y = (v + 0.5) * down
        below = min(v + 1, depth.shape[0] - 1)
        for u in range(depth.shape[1]):
            if not is_measurement(depth[v, u]):
                continue
            x = (u + 0.5) * across
            inverse = 1 / depth[v, u]
            i = index[int(y), int(x)]
            if i == 0:
                i = index[int(y), int(x)] = count
                cell[i] = int(y) * width + int(x)
                count += 1
            elif inverse * pixels[i] * SAME_SURFACE < inverses[i]:  # behind the cell's surface
                continue
            elif inverse * pixels[i] < inverses[i] * SAME_SURFACE:  # on it
                xs[i] += x - 0.5
                ys[i] += y - 0.5
                inverses[i] += inverse
                pixels[i] += 1
                continue
            xs[i] = x - 0.5
            ys[i] = y - 0.5
            inverses[i] = inverse
            pixels[i] = 1
            right = min(u + 1, depth.shape[1] - 1)
            beside = is_measurement(depth[below, u]) and is_measurement(depth[v, right])
            packed[i] = beside and is_measurement(depth[below, right])
    total = pixels[:count]
    return xs[:count] / total, ys[:count] / total, inverses[:count] / total, cell[:count], packed[:count], index


@kernel
def surround(index: np.ndarray) -> np.ndarray:
    """Closest by city-block distance. Ranked by rows plus columns passed, each quadrant's is a running maximum."""
    height, width = index.shape
    around = np.empty((5, height, width), np.uint32)
    closest = np.full((height, width), NO_KEY, np.int64)  # ranked by distance
    left = np.empty(width, np.int64)  # the last point to each side in this row
    right = np.empty(width, np.int64)
    for upwards in range(2):
        behind_left = np.zeros(width, np.int64)  # and the best in the rows passed
        behind_right = np.zeros(width, np.int64)
        for step in range(height):
            y = height - 1 - step if upwards else step
            row = index[y]
            forth = back = np.int64(0)
            for x in range(width):
                mirror = width - 1 - x
                forth = _key(step + x + 1, row[x]) if row[x] else forth
                back = _key(step + x + 1, row[mirror]) if row[mirror] else back
                left[x] = forth
                right[mirror] = back
            to_left = around[DOWN_LEFT if upwards else UP_LEFT, y]
            to_right = around[DOWN_RIGHT if upwards else UP_RIGHT, y]
            best = closest[y]
            for x in range(width):
                to_left[x] = behind_left[x] & POINT
                to_right[x] = behind_right[x] & POINT
                on_left = behind_left[x] = max(behind_left[x], left[x])
                on_right = behind_right[x] = max(behind_right[x], right[x])
                best[x] = min(best[x], _by_distance(on_left, step + x + 1), _by_distance(on_right, step + width - x))
    for y in range(height):
        for x in range(width):
            around[CLOSEST, y, x] = closest[y, x] & POINT
    return around


@kernel
def _key(rank: int, point: int) -> int:
    return rank << RANK | np.int64(point)  # type: ignore[return-value]


@kernel
def _by_distance(key: int, own_rank: int) -> int:
    return _key(own_rank - (key >> RANK), key & POINT) if key else NO_KEY

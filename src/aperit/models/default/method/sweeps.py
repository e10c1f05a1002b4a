"""Earlier measurements, carried into the present frame. Training and inference both call this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from aperit.classes import IS_DYNAMIC, Label
from aperit.common.compiled import kernel
from aperit.geometry.depth import Sensor
from aperit.geometry.projection import transform_points, unproject_pixels
from aperit.models.default.method import thresholds as limit
from aperit.models.default.method.guide import SKY, Guide
from aperit.models.default.method.measurements import DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, Measurements, surround

THIN = np.isin(np.arange(256), (Label.POLE, Label.TRAFFIC_LIGHT, Label.TRAFFIC_SIGN, Label.PERSON))  # by label


@dataclass(frozen=True)
class Sweep:
    """One frame's measurements in the frame of a later camera, with how they looked when they were taken."""

    xyz: np.ndarray
    colour: np.ndarray
    label: np.ndarray
    packed: np.ndarray
    sensor: Sensor | None
    age: int = 0

    @classmethod
    def of(cls, guide: Guide, points: Measurements) -> "Sweep":
        some = slice(1, None, 1 + len(points) // limit.MOST_POINTS_A_SWEEP)
        cell = points.cell[some]
        xyz = unproject_pixels(
            guide.grid.cells, np.stack([points.x[some], points.y[some]], -1), 1 / points.inverse[some]
        )
        colour = guide.image.reshape(-1, 3).take(cell, 0)
        return cls(xyz, colour, guide.labels.take(cell), points.packed[some].copy(), points.sensor)

    def moved(self, motion: np.ndarray, frames: int = 1) -> "Sweep":
        return replace(self, xyz=transform_points(motion, self.xyz), age=self.age + frames)


class Table(NamedTuple):
    """The columns of `Measurements`, with room for more points."""

    x: np.ndarray
    y: np.ndarray
    inverse: np.ndarray
    cell: np.ndarray
    packed: np.ndarray
    age: np.ndarray


def affordable(sweeps: Sequence[Sweep], fresh: int = 0) -> list[Sweep]:
    """The newest sweeps that are worth their time: many sparse ones, or a few dense ones."""
    totals = accumulate(len(sweep.xyz) for sweep in sweeps)
    room = limit.MOST_POINTS_RECALLED - fresh
    fitting = [sweep for sweep, total in zip(sweeps, totals, strict=True) if total <= room]
    return [*sweeps[:1]] + [sweep for sweep in fitting[1:] if sweep.age <= limit.OLDEST_AGE]


def recall(
    guide: Guide, fresh: Measurements, sweeps: Sequence[Sweep], stride: int, front: np.ndarray | None = None
) -> Measurements:
    """The fresh points, and in the cells between them those earlier ones that still fit. Newer sweeps go first.

    `front` is the inverse depth of things that have moved. They hide what is behind them, and all of older sweeps.
    """
    if not sweeps:
        return fresh
    sweeps = affordable(sweeps, len(fresh) * stride**2)  # coarse cells leave less room
    room = min(sum(len(sweep.xyz) for sweep in sweeps), fresh.index.size)
    columns = (getattr(fresh, name) for name in Table._fields)
    table = Table(*(np.concatenate([column, np.empty(room, column.dtype)]) for column in columns))
    index = fresh.index.copy()
    count = len(fresh.x)
    cells = guide.grid.cells
    lens = cells.fx, cells.fy, cells.cx, cells.cy
    front = np.zeros(index.shape, np.float32) if front is None else front
    seen = guide.image, guide.labels, front
    for sweep in sweeps:
        newest = sweep is sweeps[0]
        trusted = sweep.age <= limit.TRUSTED_AGE or (newest and not len(fresh))
        earlier = sweep.xyz, sweep.colour, sweep.label, sweep.packed
        age = min(sweep.age, limit.OLDEST_AGE)
        count = _add(earlier, age, trusted, newest, lens, seen, fresh.around, table, index, count)
    filled = Table(*(column[:count] for column in table))
    sensor = fresh.sensor if len(fresh) else sweeps[0].sensor
    return Measurements(*filled, np.zeros_like(filled.x), index, surround(index), sensor)


@kernel
def _add(
    earlier: tuple[np.ndarray, ...],
    age: int,
    trusted: bool,
    newest: bool,
    lens: tuple[float, float, float, float],
    seen: tuple[np.ndarray, ...],
    around: np.ndarray,
    table: Table,
    index: np.ndarray,
    count: int,
) -> int:
    xyz, colour, label, packed = earlier
    image, labels, front = seen
    fx, fy, cx, cy = lens
    height, width = index.shape
    xs, ys, inverses, cells, packeds, ages = table
    for i in range(len(xyz)):
        inverse = 1 / xyz[i, 2]
        u = xyz[i, 0] * inverse * fx + cx
        v = xyz[i, 1] * inverse * fy + cy
        if not (0 < inverse < 1 / limit.NEAREST_RECALLED and -0.5 <= u < width - 0.5 and -0.5 <= v < height - 0.5):
            continue
        x = int(u + 0.5)
        y = int(v + 0.5)
        if front[y, x] and (inverse < limit.HIDDEN * front[y, x] or not newest):
            continue
        slot: int | np.int64 = np.int64(index[y, x])
        if slot and (ages[slot] == 0 or inverse < limit.SAME_SURFACE * inverses[slot]):
            continue  # a newer point stays, unless it is an earlier one too and lies behind this
        then = label[i]
        now = labels[y, x]
        relabelled = IS_DYNAMIC[then] != IS_DYNAMIC[now] or (then == SKY) != (now == SKY)
        if relabelled and not front[y, x]:
            continue
        change = np.int64(0)
        for channel in range(3):
            change += abs(np.int64(colour[i, channel]) - np.int64(image[y, x, channel]))
        if change > limit.POINT_COLOUR_CHANGE:
            continue
        least = gap = np.inf  # of the fresh points around it: inverse depths, and metres from this one
        most = 0.0
        for k in range(5):
            if around[k, y, x]:
                other = inverses[around[k, y, x]]
                least = min(least, other)
                most = max(most, other)
                gap = min(gap, abs(1 / other - xyz[i, 2]))
        above = around[UP_LEFT, y, x] or around[UP_RIGHT, y, x]
        below = around[DOWN_LEFT, y, x] or around[DOWN_RIGHT, y, x]
        hidden = above and below and inverse < limit.HIDDEN * least
        slid_behind = THIN[now] and inverse < limit.HIDDEN * most
        moved = IS_DYNAMIC[then] and limit.MOVER_TOLERANCE < gap < np.inf
        borne_out = (1 - limit.BORNE_OUT) * least < inverse < (1 + limit.BORNE_OUT) * most
        if hidden or slid_behind or moved or not (trusted or borne_out):
            continue
        if not slot:
            slot = index[y, x] = count
            count += 1
        xs[slot] = u
        ys[slot] = v
        inverses[slot] = inverse
        cells[slot] = y * width + x
        packeds[slot] = packed[i]
        ages[slot] = age
    return count

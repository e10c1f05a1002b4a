"""The geometry of the report's line charts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

WIDTH = 520  # of the plot area, in SVG units
HEIGHT = 220
MAX_POINTS = 500  # a longer series is averaged down to this many


@dataclass(frozen=True)
class LineChart:
    lines: list[list[tuple[float, float]]]  # one for each predictor, in SVG units
    x_ticks: dict[str, float]
    y_ticks: dict[str, float]

    @classmethod
    def from_series(cls, series: Sequence[Sequence[Sequence[float]]], min_range: float = 0) -> "LineChart":
        """From each predictor's (x, y) points. Both axes start at zero, and extend at least to `min_range`."""
        downsampled = [
            [chunk.mean(0) for chunk in np.array_split(np.array(line, float), min(len(line), MAX_POINTS))]
            if line
            else []
            for line in series
        ]
        xs, ys = (
            _compute_ticks(max([min_range, *(point[axis] for line in downsampled for point in line)]))
            for axis in (0, 1)
        )
        return cls(
            [
                [(round(WIDTH * x / xs[-1], 1), round(HEIGHT * (1 - y / ys[-1]), 1)) for x, y in line]
                for line in downsampled
            ],
            {f"{x:g}": WIDTH * x / xs[-1] for x in xs},
            {f"{y:g}": HEIGHT * (1 - y / ys[-1]) for y in ys},
        )


def _compute_ticks(maximum: float) -> list[float]:
    maximum = maximum or 1
    power = 10 ** math.floor(math.log10(maximum / 5))
    step = next(power * factor for factor in (1, 2, 5, 10) if 5 * power * factor >= maximum)
    return [step * i for i in range(math.ceil(maximum / step - 1e-9) + 1)]

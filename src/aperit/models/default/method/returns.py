"""The detail of a LiDAR's returns that a coarse cell averages away, restored at full resolution."""

from functools import partial

import numpy as np

from aperit.common.compiled import kernel
from aperit.common.sparse import find_nonzero_indices
from aperit.geometry.depth import is_valid
from aperit.models.default.method import thresholds as limit
from aperit.models.default.method.measurements import is_measurement
from aperit.result import DEPTH_TOLERANCE, Result

ROWS_SEARCHED = 0, 1, -1, 2, -2
BEHIND = 1 + 2 * DEPTH_TOLERANCE  # a ratio of depths
PULLS = np.array(limit.RETURN_PULLS, np.float32)
f32 = np.float32


def find_returns(readings: np.ndarray) -> np.ndarray:
    """(N, 2): their rows and columns, in the image's order."""
    where = find_nonzero_indices(readings > 0)
    where = where[is_valid(readings.take(where))]
    return np.stack(np.divmod(where, np.uint32(readings.shape[1])), -1)


def restore_returns(result: Result, readings: np.ndarray, returns: np.ndarray, image: np.ndarray, focal: float) -> None:
    """In place: the pixels around and between the `returns` take their depth."""
    _trace_beams(returns, readings, round(limit.BEAM_GAP * focal), result.depth, result.confidence)
    _join_columns(returns, readings, image, round(limit.POLE_GAP * focal), result.depth, result.confidence)


@kernel
def _trace_beams(
    returns: np.ndarray, readings: np.ndarray, reach: int, depth: np.ndarray, confidence: np.ndarray
) -> None:
    """From each return to the next of like depth on its beam, the surface is drawn to the line between them.

    Where the model has another surface, the line itself takes its place if it is nearer, or the model is unsure.
    """
    height = len(depth)
    for n in range(len(returns)):
        v = np.int64(returns[n, 0])
        u = np.int64(returns[n, 1])
        row, column = _next_return(readings, v, u, reach)
        if not abs(readings[row, column] - readings[v, u]) < f32(limit.RETURN_RANGE) * readings[v, u]:
            row, column = v, u
        length = max(column - u, 1)
        for x in range(u, u + length):
            along = f32(x - u) / f32(length)
            y = int(f32(v) + along * f32(row - v) + f32(0.5))
            metres = readings[v, u] + along * (readings[row, column] - readings[v, u])
            gap = metres / depth[y, x] - f32(1)
            if abs(gap) < f32(limit.RETURN_RANGE):
                for j in range(len(PULLS)):
                    pulled = y + j - len(PULLS) // 2
                    if 0 <= pulled < height:
                        depth[pulled, x] *= f32(1) + gap * PULLS[j]
            elif -1 < gap < (f32(limit.MOST_BEHIND) if confidence[y, x] < f32(limit.SURE) else f32(0)):
                depth[y, x] = metres
                confidence[y, x] = min(confidence[y, x], f32(limit.OBSTACLE_CONFIDENCE))


@partial(kernel, inline="always")
def _next_return(readings: np.ndarray, v: int, u: int, reach: int) -> tuple[int, int]:
    """The first to the right, in a narrow wedge. If there is none, this one."""
    for x in range(u + 1, min(u + reach + 1, readings.shape[1])):
        for step in range(3 if x - u < 8 else 5):
            y = v + ROWS_SEARCHED[step]
            if 0 <= y < len(readings) and is_measurement(readings[y, x]):
                return y, x
    return v, u


@kernel
def _join_columns(
    returns: np.ndarray,
    readings: np.ndarray,
    image: np.ndarray,
    gap: int,
    depth: np.ndarray,
    confidence: np.ndarray,
) -> None:
    """Pixels between two returns of like depth, one above the other, lie no farther if they look alike.

    That keeps upright things whole which are thinner than a cell.
    """
    above = np.full(depth.shape[1], -gap - 2)  # the row of each column's last return
    for n in range(len(returns)):
        v = np.int64(returns[n, 0])
        u = returns[n, 1]
        if not readings[v, u] * f32(1 - DEPTH_TOLERANCE) < depth[v, u] < np.inf:
            continue
        top = above[u]
        above[u] = v
        if v - top > gap + 1 or abs(readings[v, u] - readings[top, u]) > f32(DEPTH_TOLERANCE) * readings[top, u]:
            continue
        metres = readings[top, u]
        for between in range(top + 1, v):
            if f32(BEHIND) * metres < depth[between, u] < np.inf:
                change = f32(0)
                for channel in range(3):
                    change += abs(f32(image[between, u, channel]) - f32(image[top, u, channel]))
                if change < limit.POLE_COLOUR_CHANGE:
                    depth[between, u] = metres
                    confidence[between, u] = limit.OBSTACLE_CONFIDENCE

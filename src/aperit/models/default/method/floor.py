"""Below a LiDAR's lowest beam, the ground goes on as the beams found it."""

from functools import partial

import cv2
import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.grid import Grid
from aperit.geometry.ground import IS_GROUND, fit_ground
from aperit.geometry.projection import unproject_pixels
from aperit.models.default.method.measurements import Measurements

SAMPLED = 1500  # points, for the plane
BEAM_REACH = 0.03  # radians to each side, within which a column's lowest point is sought
NARROWEST = 0.03  # radians below those, on average: so little is held by the points themselves
KERB = 0.2  # metres: what the lowest beam finds farther below the plane is a drop, and above it no ground
RELIEF = 0.04  # radians: what the networks see of smaller things stays
LARGEST_CHANGE = 0.5  # of the log depth: past this, a cell is not on this ground, whatever its label
SUNKEN_CONFIDENCE = 0.5  # at most, of another thing that seemed to lie under the floor: it may be on it, or a hole


def follow_floor(
    grid: Grid, points: Measurements, labels: np.ndarray, log_depth: np.ndarray, confidence: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Log depth and confidence, with the ground below the lowest points on their plane, and nothing under it."""
    floor = _floor(grid, points, labels) if points.sensor == "lidar" and len(points) else None
    if floor is None:
        return log_depth, confidence
    rows = np.s_[-len(floor) :]
    change = floor - log_depth[rows]
    on_floor = IS_GROUND.take(labels[rows]) & (abs(change) < LARGEST_CHANGE)
    sunken = ~on_floor & (change < 0)
    shift = _smoothed(np.where(on_floor, change, 0), on_floor, round(RELIEF * grid.cells.fy))
    log_depth = log_depth.copy()
    confidence = confidence.copy()
    log_depth[rows] += np.where(sunken, np.minimum(change, shift), on_floor * shift)
    np.minimum(confidence[rows], SUNKEN_CONFIDENCE, out=confidence[rows], where=sunken)
    return log_depth, confidence


def _floor(grid: Grid, points: Measurements, labels: np.ndarray) -> np.ndarray | None:
    """The ground's log depth in the last rows. It is inf above each column's lowest point, and where that is a drop."""
    camera = grid.cells
    height, width = labels.shape
    lowest = _lowest_points(points.cell, points.y, points.spread, width, round(BEAM_REACH * camera.fx))
    edge = np.where(lowest > 0, points.y[lowest] + np.float32(0.5), np.float32(height))
    if np.mean(height - edge) < max(1, NARROWEST * camera.fy):
        return None
    some = 1 + np.flatnonzero(points.spread[1:] == 0)[:: 1 + len(points) // SAMPLED]
    plane = fit_ground(_places(grid, points, some), IS_GROUND[labels.take(points.cell[some])])
    if plane is None:
        return None

    found = plane.get_heights(_places(grid, points, lowest))
    levels = np.where(IS_GROUND[labels.take(points.cell[lowest])] & (abs(found) < KERB), found, 0)
    rows = np.arange(int(edge.min()), height, dtype=np.float32)[:, None]
    across = (np.arange(width, dtype=np.float32) - np.float32(camera.cx)) / np.float32(camera.fx)
    down = (rows - np.float32(camera.cy)) / np.float32(camera.fy)
    descent = -plane.a * across - (plane.b * down + plane.c)  # of each ray, in a metre of depth
    meets = (rows > edge) & (descent > 0) & ((found > -KERB) & (levels < plane.d))
    return np.log(np.divide(plane.d - levels, descent, out=np.full_like(descent, np.inf), where=meets))


def _places(grid: Grid, points: Measurements, which: np.ndarray) -> np.ndarray:
    return unproject_pixels(grid.cells, np.stack([points.x[which], points.y[which]], -1), 1 / points.inverse[which])


def _smoothed(values: np.ndarray, known: np.ndarray, radius: int) -> np.ndarray:
    """`values` are 0 where they are not known."""
    blur = partial(cv2.blur, ksize=(2 * radius + 1,) * 2, borderType=cv2.BORDER_REPLICATE)
    total, count = (blur(layer.astype(np.float32)) for layer in (values, known))
    return total / np.maximum(count, 1e-6)


@kernel
def _lowest_points(cells: np.ndarray, y: np.ndarray, spread: np.ndarray, width: int, reach: int) -> np.ndarray:
    """For each column, the sensor's lowest point within `reach` columns; 0 if there is none."""
    own = np.zeros(width, np.int64)
    for point in range(1, len(cells)):
        column = cells[point] % width
        if spread[point] == 0 and (own[column] == 0 or y[point] > y[own[column]]):
            own[column] = point
    lowest = own.copy()
    for column in range(width):
        for point in own[max(column - reach, 0) : column + reach + 1]:
            if point and (lowest[column] == 0 or y[point] > y[lowest[column]]):
                lowest[column] = point
    return lowest

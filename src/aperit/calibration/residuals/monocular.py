"""The monocular term: the correlation of a sweep's depth steps with those that a network predicts from the image.

Neighbouring points are paired, and their depth ratio is compared with that of the predicted depths at their pixels.
Ratios need no scale. The term converges from several degrees away, but it has the network's bias.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from aperit.classes import Label
from aperit.common.compiled import kernel
from aperit.geometry.camera import Camera
from aperit.geometry.projection import MIN_POINT_DEPTH
from aperit.geometry.se3 import from_rotation_degrees, to_rotation_degrees

CELL_SIZE = math.radians(3)  # points are paired within cells of this size
STEP_SATURATION = np.float32(0.15)  # log ratio: a larger step counts for little more
SKY_LOG_DEPTH = np.float32(math.log(200))
SAME_VIEW_DIFFERENCE = 0.04  # mean absolute difference in log depth
# The steps of the pattern search about each axis, from 2 degrees to an eighth. Roll moves the points least.
SEARCH_STEPS = [
    np.array([from_rotation_degrees(sign * degrees * axis) for axis in np.diag([1, 1, 1.5]) for sign in (1, -1)])
    for degrees in 2.0 ** np.arange(1, -4, -1)
]


@dataclass(frozen=True)
class PointPairs:
    """Points ordered so that most consecutive ones are neighbours."""

    points: np.ndarray  # (3, N) float32
    is_pair: np.ndarray  # (N - 1,) bool: whether each point and the next are neighbours

    @classmethod
    def from_points(cls, points: np.ndarray, rng: np.random.Generator) -> "PointPairs":
        """From (N, 3) `points` in random order, in any frame whose origin is near the camera."""
        directions = points / np.sqrt(np.einsum("ij,ij->i", points, points))[:, None]
        cells = np.floor(directions / CELL_SIZE + rng.random(3)) @ (1, 64, 64 * 64)
        order = np.argsort(cells.astype(np.int32), kind="stable")
        return cls(np.ascontiguousarray(points.take(order, 0).T, np.float32), np.diff(cells[order]) == 0)

    def select_horizontal(self, down: np.ndarray) -> "PointPairs":
        """Only the pairs that lie side by side. `down` is a (3,) unit vector in the points' frame."""
        elevation_steps = abs(np.diff(down @ self.points / np.linalg.norm(self.points, axis=0)))
        return PointPairs(self.points, self.is_pair & (elevation_steps < CELL_SIZE / 8))


@dataclass(frozen=True)
class MonocularDepth:
    """The log depth predicted from one image, on the pixels of a pinhole camera."""

    camera: Camera
    log_depth: np.ndarray  # (H, W) float32

    @classmethod
    def from_prediction(cls, camera: Camera, log_depth: np.ndarray, labels: np.ndarray) -> "MonocularDepth":
        return cls(camera, np.where(labels == int(Label.SKY), SKY_LOG_DEPTH, log_depth))

    def compute_correlations(self, pairs: PointPairs, transforms: np.ndarray, damping: float = 1) -> np.ndarray:
        """(K,) from -1 to 1, for (K, 4, 4) `transforms` of the points into the camera's frame.

        A correlation is halved if the points in view have only `damping` saturated steps.
        """
        projections = (self.camera.matrix @ transforms[:, :3]).astype(np.float32)
        return _correlate_steps(pairs.points, pairs.is_pair, self.log_depth, projections, float(damping))

    def fit_rotation(self, points: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """The (3,) rotation vector in degrees that best aligns (N, 3) `points`, which are in random order."""
        score = partial(self.compute_correlations, PointPairs.from_points(points, rng))
        return to_rotation_degrees(maximise_over_rotations(score, np.eye(4))[0])

    def is_same_view(self, other: "MonocularDepth") -> bool:
        if self.log_depth.shape != other.log_depth.shape:
            return False
        rows = self.log_depth[::4]
        return cv2.norm(rows, other.log_depth[::4], cv2.NORM_L1) < SAME_VIEW_DIFFERENCE * rows.size


def assign_view_indices(depths: Sequence[MonocularDepth]) -> np.ndarray:
    """Each frame's view, counted from 0. Consecutive frames of a stationary rig share one, and repeat their errors."""
    is_new_view = np.zeros(len(depths), int)
    first_of_view = depths[0]
    for index, depth in enumerate(depths):
        if not depth.is_same_view(first_of_view):
            is_new_view[index], first_of_view = 1, depth
    return is_new_view.cumsum()


def maximise_over_rotations(score: Callable[[np.ndarray], np.ndarray], start: np.ndarray) -> tuple[np.ndarray, float]:
    """The best (4, 4) transform near `start` and its score, by pattern search. `score` takes (K, 4, 4) transforms."""
    best, best_score = start, float(score(start[None])[0])
    for steps in SEARCH_STEPS:
        for _ in range(3):
            candidates = steps @ best
            scores = score(candidates)
            if scores.max() <= best_score:
                break
            best, best_score = candidates[scores.argmax()], float(scores.max())
    return best, best_score


@kernel
def _correlate_steps(
    points: np.ndarray, is_pair: np.ndarray, log_depth: np.ndarray, projections: np.ndarray, damping: float
) -> np.ndarray:
    """Projection, sampling and correlation are separate loops, so that the first and the last vectorise."""
    point_count = points.shape[1]
    columns, rows = np.empty(point_count, np.float32), np.empty(point_count, np.float32)
    depths, predicted = np.empty(point_count, np.float32), np.empty(point_count, np.float32)
    is_inside = np.empty(point_count, np.bool_)
    right, bottom = np.float32(log_depth.shape[1] - 1.01), np.float32(log_depth.shape[0] - 1.01)
    zero, nearest, one = (
        np.float32(0),
        np.float32(MIN_POINT_DEPTH),
        np.uint32(1),
    )  # unsigned indices skip the wraparound check
    correlations = np.empty(len(projections))
    for k in range(len(projections)):
        (ux, uy, uz, u0), (vx, vy, vz, v0), (dx, dy, dz, d0) = projections[k]
        for i in range(point_count):
            x, y, z = points[0, i], points[1, i], points[2, i]
            depth = max(dx * x + dy * y + dz * z + d0, nearest)
            u, v = (ux * x + uy * y + uz * z + u0) / depth, (vx * x + vy * y + vz * z + v0) / depth
            is_inside[i] = (depth > nearest) & (u >= 0) & (u <= right) & (v >= 0) & (v <= bottom)
            columns[i], rows[i], depths[i] = min(max(u, zero), right), min(max(v, zero), bottom), depth
        for i in range(point_count):
            column, row = np.uint32(columns[i]), np.uint32(rows[i])
            across = columns[i] - np.float32(column)
            upper, lower = log_depth[row, column], log_depth[row + one, column]
            upper += across * (log_depth[row, column + one] - upper)
            lower += across * (log_depth[row + one, column + one] - lower)
            predicted[i] = upper + (rows[i] - np.float32(row)) * (lower - upper)
        products = sweep_squares = image_squares = zero
        for i in range(point_count - 1):
            weight = np.float32(is_pair[i] & is_inside[i] & is_inside[i + 1])
            sweep_step = np.float32(2) * (depths[i + 1] - depths[i]) / (depths[i + 1] + depths[i])
            image_step = predicted[i + 1] - predicted[i]
            sweep_step *= weight / (abs(sweep_step) + STEP_SATURATION)
            image_step *= weight / (abs(image_step) + STEP_SATURATION)
            products += sweep_step * image_step
            sweep_squares += sweep_step * sweep_step
            image_squares += image_step * image_step
        correlations[k] = products / math.sqrt((sweep_squares + damping) * (image_squares + damping))
    return correlations

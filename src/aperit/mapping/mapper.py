"""A map from keyframes with known poses, without dynamic objects."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC, Label
from aperit.common.compiled import kernel
from aperit.common.sparse import find_nonzero_indices
from aperit.geometry.ground import IS_GROUND, Plane
from aperit.geometry.projection import get_cached_rays, project_points, transform_points
from aperit.mapping.cloud import gather_points
from aperit.mapping.global_grid import GlobalOccupancyGrid
from aperit.mapping.keyframe import Keyframe
from aperit.mapping.limits import Limits
from aperit.mapping.occupancy import INFERRED_OCCUPIED, UNKNOWN, Occupancy
from aperit.mapping.voxel_map import VoxelMap
from aperit.result import DEPTH_TOLERANCE

DEFAULT_VOXEL_SIZE = 0.1  # metres
TIME_OFFSETS = 0.2, 0.6, 1.5  # seconds before and after a frame, at which other frames verify its points
# By label, the seconds that an object must be static to be mapped. A long vehicle's side takes long to pass.
MIN_STATIC_TIME = np.where(np.isin(np.arange(256), (Label.TRUCK, Label.BUS, Label.TRAIN)), 1.2, 0.5) * IS_DYNAMIC
MATCH_TOLERANCE = 0.15  # metres along a ray, for the error of depth and poses
ARRIVAL_WEIGHT = 0.2  # of a static point's vote: a slowly moving object also matches its last position in part
MAX_FPS = 120  # bounds the number of buffered frames
MAX_GROUND_OFFSET = 0.25  # metres above the neighbouring frames' ground: a higher plane is furniture


class PosedKeyframe(NamedTuple):
    frame: Keyframe
    pose: np.ndarray  # 4x4 camera-to-world


Neighbours = list[tuple[float, PosedKeyframe]]  # other frames, each with its signed time offset in seconds


class Mapper:
    """Fuses a voxel cloud in the poses' world, and an occupancy grid in the map's frame, whose z is up."""

    def __init__(self, upright: np.ndarray, origin: np.ndarray, voxel: float, limits: Limits) -> None:
        """The 4x4 transform is from the world to the map. `origin`, (3,) near the map, and `voxel` are metres."""
        self.world_to_map = upright
        self.cloud = VoxelMap(voxel, origin)
        self.global_grid = GlobalOccupancyGrid(limits.resolution)
        self.frame_count = 0
        self._limits = limits

    def add_keyframes(self, keyframes: Iterable[PosedKeyframe], fps: float) -> None:
        """Fuse one camera's keyframes, in order. Only those of a few seconds are in memory at once."""
        last_ground: list[np.ndarray] = []
        for (frame, pose), neighbours in _add_neighbours(keyframes, min(fps, MAX_FPS)):
            nearby_grounds = [ground for _, other in neighbours if (ground := _get_world_ground(other)) is not None]
            frame = self._correct_ground(PosedKeyframe(frame, pose), nearby_grounds or last_ground)
            if (ground := _get_world_ground(PosedKeyframe(frame, pose))) is not None:
                last_ground = [ground]
            self._add_keyframe(frame, pose, neighbours)
            self.frame_count += 1

    def _correct_ground(self, keyframe: PosedKeyframe, world_grounds: list[np.ndarray]) -> Keyframe:
        """A frame that found no ground, or took furniture for it, gets the ground of other frames by its pose."""
        frame, pose = keyframe
        planes = sorted((Plane(*ground @ pose) for ground in world_grounds), key=lambda plane: plane.d)
        if not planes or (plane := planes[len(planes) // 2]).d <= 0:
            return frame
        height = _get_ground(frame)[3]
        return frame if height > max(plane.d - MAX_GROUND_OFFSET, 0) else frame.with_ground(plane, self._limits)

    def _add_keyframe(self, frame: Keyframe, pose: np.ndarray, neighbours: Neighbours) -> None:
        with np.errstate(invalid="ignore"):  # sky
            points = get_cached_rays(frame.camera, frame.depth.shape) * frame.depth[..., None]
        in_reach = np.einsum("ijk,ijk->ij", points, points) < self._limits.reach**2
        standing = np.flatnonzero(in_reach & ~IS_GROUND.take(frame.labels))
        points = points.reshape(-1, 3).take(standing, 0)
        min_static_time = MIN_STATIC_TIME.take(frame.labels.take(standing))
        is_dynamic, has_arrived = _find_dynamic_points(points, min_static_time, pose, neighbours)
        is_kept = in_reach & frame.is_reliable
        is_kept.put(standing[is_dynamic], False)
        self.cloud.add_cloud(gather_points(frame.camera, find_nonzero_indices(is_kept), frame.image, frame), pose)
        grid = _remove_dynamic_cells(frame.grid, points, np.where(has_arrived, -ARRIVAL_WEIGHT, 2 * is_dynamic - 1))
        self.global_grid.add_grid(grid, self.world_to_map @ pose @ grid.to_camera)


def _get_ground(frame: Keyframe) -> np.ndarray:
    """The (a, b, c, d) that the frame's grid lies on. d is 0 if no ground was found."""
    return np.linalg.inv(frame.grid.to_camera)[2]


def _get_world_ground(keyframe: PosedKeyframe) -> np.ndarray | None:
    ground = _get_ground(keyframe.frame)
    return ground @ np.linalg.inv(keyframe.pose) if ground[3] > 0 else None


def _add_neighbours(keyframes: Iterable[PosedKeyframe], fps: float) -> Iterator[tuple[PosedKeyframe, Neighbours]]:
    steps = {sign * max(1, round(offset * fps)) for offset in TIME_OFFSETS for sign in (-1, 1)}
    centre = max(steps)
    window = deque[PosedKeyframe | None]([None] * (2 * centre), 2 * centre + 1)
    for keyframe in chain(keyframes, [None] * centre):
        window.append(keyframe)
        if current := window[centre]:
            yield current, [(step / fps, other) for step in steps if (other := window[centre + step])]


def _find_dynamic_points(
    points: np.ndarray, min_static_time: np.ndarray, pose: np.ndarray, neighbours: Neighbours
) -> tuple[np.ndarray, np.ndarray]:
    """(N,) masks of the dynamic ones of (N, 3) points in the camera's frame, and of the new arrivals among them.

    A person or vehicle is dynamic if another frame sees through it, or if it is never observed to be static. Any other
    point is if it is seen through more often than it is matched. An arrival is matched, and never seen through later.
    """
    earlier, later = np.zeros((2, 3, len(points)), np.uint8)
    for offset, (other, other_pose) in neighbours:
        moved = transform_points(np.linalg.inv(other_pose) @ pose, points)
        with np.errstate(all="ignore"):
            pixels = project_points(other.camera, moved)
        layers = other.depth, other.labels, other.free_depth
        _count_votes(pixels, moved[:, 2], *layers, abs(offset) >= min_static_time, later if offset > 0 else earlier)
    matches, static_matches, misses = earlier + later
    is_movable = min_static_time > 0
    is_dynamic = np.where(is_movable, (misses > 0) | (static_matches == 0), misses > matches)
    has_arrived = (np.where(is_movable, static_matches, matches) > 0) & (later[2] == 0)
    return is_dynamic, is_dynamic & has_arrived


@kernel
def _count_votes(
    pixels: np.ndarray,
    point_depths: np.ndarray,
    depth: np.ndarray,
    labels: np.ndarray,
    free_depth: np.ndarray,
    is_long_offset: np.ndarray,
    votes: np.ndarray,
) -> None:
    """Add to the (3, N) `votes`: another frame matches the point; does so as a static object; sees through it."""
    for i, point_depth in enumerate(point_depths):
        u, v = pixels[i, 0] + 0.5, pixels[i, 1] + 0.5
        if point_depth > 0 and 0 <= u < depth.shape[1] and 0 <= v < depth.shape[0]:
            pixel = int(v), int(u)
            is_match = abs(depth[pixel] - point_depth) < MATCH_TOLERANCE
            votes[0, i] += is_match
            votes[1, i] += (
                is_match & is_long_offset[i] & IS_DYNAMIC[labels[pixel]]
            )  # the ground under a wheel is no match
            votes[2, i] += free_depth[pixel] > (1 + DEPTH_TOLERANCE) * point_depth + MATCH_TOLERANCE


def _remove_dynamic_cells(grid: Occupancy, points: np.ndarray, weights: np.ndarray) -> Occupancy:
    """The grid without the obstacles in whose 3x3 neighbourhood the points' `weights` have a positive sum."""
    x, y, _ = transform_points(np.linalg.inv(grid.to_camera), points).T
    votes = np.zeros(grid.cells.shape, np.float32)
    np.add.at(votes.ravel(), np.ravel_multi_index(grid.get_indices(x, y), votes.shape), weights.astype(np.float32))
    is_removed = (cv2.boxFilter(votes, -1, (3, 3), normalize=False) > 0) & (grid.cells >= INFERRED_OCCUPIED)
    return replace(grid, cells=np.where(is_removed, np.int8(UNKNOWN), grid.cells))

"""The motion of objects between two sweeps of a depth sensor, and the confidence that is left to their depth."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.common.regions import dilate_mask
from aperit.geometry.camera import Camera
from aperit.geometry.projection import draw_nearest, project_points, transform_points
from aperit.objects.alignment import Pyramid, build_pyramid, get_pyramid_intrinsics
from aperit.objects.segment_tracking import track_segments
from aperit.objects.segments import Segments, assign_points, find_segments
from aperit.result import DEPTH_TOLERANCE

FRAME_INTERVAL = 0.1  # seconds, where no time is given: a slow camera's, so that confidence errs low
MAX_SPEED = 35.0  # m/s, which sets the search radius
CONFIDENCE_SIGMA = 0.047  # the sigma of log depth that caps confidence at 1/e: from 5% on, it is below 0.3
UNTRACKED_CONFIDENCE = 0.2  # of a dynamic object that the sweep did not see, and around one that has moved
OUTLINE_MARGIN = 2  # cells by which an object's outline may be off
CELL_SIZE, MAX_CELL_SIZE = 1.4, 6  # cells that one covers when it is drawn: at its first depth, and at most
f32 = np.float32


@dataclass(frozen=True)
class TrackedObjects:
    """A keyframe's S segments in a later frame. Each (h, w) layer is drawn only if it is used."""

    camera: Camera  # of the layers
    keyframe_inverse_depth: np.ndarray  # (h, w)
    segments: Segments
    points: np.ndarray  # (N, 3): the segments' own in this frame's camera, were they static
    translations: np.ndarray  # (S, 3); zero for a segment that is static or lost
    sigmas: np.ndarray  # (S,) of the log depth

    def get_translations(self, points: np.ndarray) -> np.ndarray:
        """(M, 3): how far (M, 3) `points` in the keyframe's camera have moved, in this frame's axes."""
        if not self.translations.any():
            return np.zeros_like(points)
        indices = assign_points(
            self.segments, self.keyframe_inverse_depth, project_points(self.camera, points), points[:, 2]
        )
        return np.vstack([self.translations, np.zeros(3, f32)]).take(indices, 0)

    def draw_moved(self) -> np.ndarray:
        """(h, w) float32: the inverse depth of the segments that have moved, and 0 elsewhere."""
        depth = self._draw_cells(self._moved_cells, self.translations)[0]
        return np.divide(1, depth, out=depth, where=depth > 0)

    def compute_max_confidence(self, labels: np.ndarray, inverse_depth: np.ndarray) -> np.ndarray:
        """(h, w): the cap on the confidence of a frame with no sweep, given the model's (h, w) result for it."""
        depth, id_map = self._draw_cells(np.arange(len(self.points)), self.translations)
        cap = np.append(1, np.exp(-((self.sigmas / CONFIDENCE_SIGMA) ** 4))).astype(f32).take(id_map)
        is_covered = cv2.morphologyEx((id_map > 0).view(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        is_doubtful = cv2.LUT(labels, IS_DYNAMIC.view(np.uint8)) > is_covered
        if self.translations.any():
            has_moved = np.append(False, self.translations.any(1)).take(id_map)
            is_doubtful |= has_moved & (abs(inverse_depth * depth - 1) > DEPTH_TOLERANCE)  # the model has not kept up
            is_doubtful |= dilate_mask(has_moved, OUTLINE_MARGIN) & ~has_moved
            was_occluded = self._draw_cells(self._moved_cells, 0 * self.translations)[1] > 0
            is_doubtful |= was_occluded & (id_map == 0)
        return np.minimum(cap, f32(UNTRACKED_CONFIDENCE), out=cap, where=is_doubtful)

    @cached_property
    def _cell_segments(self) -> np.ndarray:
        return np.repeat(np.arange(len(self.sigmas)), np.diff(self.segments.starts))

    @cached_property
    def _moved_cells(self) -> np.ndarray:
        return np.flatnonzero(self.translations.any(1).take(self._cell_segments))

    def _draw_cells(self, cells: np.ndarray, translations: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(h, w) images of the depth, and of the segment's index plus one."""
        indices = self._cell_segments.take(cells)
        points = self.points.take(cells, 0) + translations.take(indices, 0)
        sizes = np.minimum(CELL_SIZE * self.segments.points[:, 2][cells] / points[:, 2], MAX_CELL_SIZE)
        return draw_nearest(self.camera, points, indices + 1, self.keyframe_inverse_depth.shape, (sizes, sizes))


class ObjectMotion:
    """Tracks objects from a keyframe, which has a sweep. Nothing is computed until a later frame needs it.

    `grey` is an (H, W) uint8 image of the pinhole `camera`. `inverse_depth` (positive float32) and `labels` are the
    model's result, of shape (h, w) = (H / 2, W / 2). `time` is in seconds.
    """

    def __init__(
        self, camera: Camera, grey: np.ndarray, inverse_depth: np.ndarray, labels: np.ndarray, time: float | None
    ) -> None:
        self.time = time
        self._camera = camera
        self._grey = grey
        self._inverse_depth = inverse_depth
        self._labels = labels
        self._motion = np.eye(4)  # from the keyframe's camera to the current one
        self._frame_count = 0
        self._velocities: np.ndarray | None = None  # (S, 3) m/s, when the segments were last tracked
        self._elapsed = 0.0  # seconds until then

    def add_camera_motion(self, motion: np.ndarray) -> None:
        """Call it for every later frame, with the (4, 4) motion from the one before."""
        self._motion = motion @ self._motion
        self._frame_count += 1

    def track_objects(self, grey: np.ndarray, time: float | None) -> TrackedObjects:
        """Align each segment with the current frame's (H, W) `grey` image."""
        segments = self._segments
        elapsed = self._frame_count * FRAME_INTERVAL if time is None or self.time is None else time - self.time
        elapsed = max(elapsed, 1e-3)
        guesses = (
            np.zeros((len(segments.max_speeds), 3), f32)
            if self._velocities is None
            else self._velocities * f32(elapsed)
        )
        points = transform_points(self._motion, segments.points)
        images = self._pyramid, build_pyramid(grey), get_pyramid_intrinsics(self._camera)
        search_radius = MAX_SPEED * (elapsed - self._elapsed)
        translations, sigmas = track_segments(segments, points, *images, guesses, elapsed, search_radius)
        self._velocities = translations / f32(elapsed)
        self._elapsed = elapsed
        return TrackedObjects(self._cell_camera, self._inverse_depth, segments, points, translations, sigmas)

    @cached_property
    def _cell_camera(self) -> Camera:
        return self._camera.resize(0.5, 0.5)

    @cached_property
    def _pyramid(self) -> Pyramid:
        return build_pyramid(self._grey)

    @cached_property
    def _segments(self) -> Segments:
        grey = cv2.resize(self._grey, self._labels.shape[::-1])
        return find_segments(self._cell_camera, grey, self._inverse_depth, self._labels)

"""The default model's state between frames, and when it is reset."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from aperit.common.compiled import RowParallelExecutor
from aperit.common.regions import dilate_mask
from aperit.geometry.grid import Grid
from aperit.models.default.method.design import Design
from aperit.models.default.method.guide import Guide, resized
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.steady import Belief
from aperit.models.default.method.sweeps import Sweep, affordable
from aperit.models.default.method.thresholds import LAST_SWEEP_LASTS, TRUSTED_AGE
from aperit.objects.motion import ObjectMotion, TrackedObjects
from aperit.odometry.motion_search import DepthEstimate
from aperit.odometry.scale_filter import ScaleFilter
from aperit.odometry.visual import PnpOdometry, VisualOdometry
from aperit.result import Result

DENSE_FRACTION = 0.2  # of the cells: with a denser sweep, old points have no effect
SPARSE_MARGIN = 6  # cells by which the outline of a moved object may be off, with few beams


@dataclass(frozen=True)
class TrackedFrame:
    """A frame as it arrives."""

    grid: Grid
    grey: np.ndarray
    pose: np.ndarray | None
    time: float | None


class Changes(NamedTuple):
    """The effect of moving objects on a frame. The layers are on the guide's grid."""

    sweeps: list[Sweep]  # the newest one's points have moved with their objects
    front: np.ndarray | None = None  # the inverse depth of objects that have moved, and 0 elsewhere
    objects: TrackedObjects | None = None  # in a frame with no sweep
    labels: np.ndarray | None = None

    def where_still(self, layer: np.ndarray) -> np.ndarray:
        """The layer, with 0 on what has moved."""
        return layer if self.front is None else layer * (self.front == 0)

    def doubt(self, result: Result, inverse_depth: np.ndarray) -> None:
        """Cap the confidence in place, given the fused `inverse_depth`."""
        if self.objects is not None and self.labels is not None:
            step = len(self.labels) // len(self.objects.keyframe_inverse_depth)
            cap = self.objects.compute_max_confidence(self.labels[::step, ::step], inverse_depth[::step, ::step])
            np.minimum(result.confidence, cv2.resize(cap, result.confidence.shape[::-1]), out=result.confidence)


class Memory:
    def __init__(self, design: Design, bands: RowParallelExecutor) -> None:
        self._design = design
        self._bands = bands
        self.clear()

    def clear(self) -> None:
        odometry_class = VisualOdometry if self._design.triangulates else PnpOdometry
        self._odometry = odometry_class(self._design.scale_spread)
        self._finish_reference: Callable[[], None] = lambda: None
        self._clear_scene()

    def _clear_scene(self) -> None:
        self.sweeps: list[Sweep] = []  # the newest first
        self.belief: Belief | None = None
        self.motion = np.eye(4)  # from the last frame's camera to this one's
        self._grid: Grid | None = None  # the last frame's
        self._objects: ObjectMotion | None = None  # since the newest sweep

    @property
    def followed(self) -> np.ndarray | None:
        """The motion, if this frame follows from the last."""
        return self.motion if self._grid else None

    @property
    def scale(self) -> ScaleFilter:
        return self._odometry.scale

    @property
    def notices(self) -> tuple[str, ...]:
        return self._odometry.notices

    def add_triangulated(self, points: Measurements, guide: Guide) -> Measurements:
        if not self._design.triangulates:
            return points
        triangulated = self._odometry.select_points(guide.labels, guide.log_depth)
        return points.joined(*triangulated) if len(triangulated.pixels) else points

    def advance(self, now: TrackedFrame) -> None:
        """Move the state into this frame, or reset it if the frame does not follow from the last."""
        if now.grid != self._grid:
            self.clear()
        self._finish_reference()
        motion = self._odometry.track_frame(now.grid.cells, now.grey, now.pose, now.time)
        if motion is None:
            return self._clear_scene()
        sweep_time = self._objects.time if self._objects else None
        is_recent = now.time is not None and sweep_time is not None and now.time - sweep_time <= LAST_SWEEP_LASTS
        self.motion = motion
        if self.sweeps and self.sweeps[0].age >= TRUSTED_AGE and not is_recent:  # the sensor has stopped
            self.sweeps = []
            self._odometry.reset_scale()
        if self.belief and (correction := self._odometry.scale_correction) != 1:
            self.belief = self.belief._replace(inverse=self.belief.inverse / np.float32(correction))
        self.sweeps = [sweep.moved(motion) for sweep in affordable(self.sweeps)]
        if self._objects:
            self._objects.add_camera_motion(motion)

    def changes(self, now: TrackedFrame, guide: Guide, fresh: Measurements) -> Changes:
        """What moving objects have changed since the newest sweep."""
        if not (self._objects and self.sweeps) or len(fresh) > DENSE_FRACTION * fresh.index.size:
            return Changes(self.sweeps)
        objects = self._objects.track_objects(now.grey, now.time)
        if not objects.translations.any():
            return Changes(self.sweeps) if len(fresh) else Changes(self.sweeps, None, objects, guide.labels)
        front = guide.grid.resize_nearest(objects.draw_moved())
        translations = objects.get_translations(self._keyframe_points)
        newest, *older = self.sweeps
        if not len(fresh):
            return Changes([replace(newest, xyz=newest.xyz + translations), *older], front, objects, guide.labels)
        # This sweep has the objects now. Their old points become NaN, and leave no trail.
        self.sweeps = [replace(newest, xyz=np.where(translations, np.float32(np.nan), newest.xyz)), *older]
        return Changes(self.sweeps, np.where(dilate_mask(front > 0, SPARSE_MARGIN), np.float32(np.inf), front))

    def notice(self, guide: Guide, fresh: Measurements) -> None:
        """Begin what `keep` will need, on a core that is idle now."""
        self._finish_sweep = self._bands.submit_task(Sweep.of, guide, fresh)

    def keep(self, now: TrackedFrame, guide: Guide, belief: Belief, inverse_depth: np.ndarray) -> None:
        """`inverse_depth` is the result's, with 0 for sky and on the ego vehicle."""
        self._grid = now.grid
        self.belief = belief
        if len((sweep := self._finish_sweep()).xyz):
            self.sweeps.insert(0, sweep)
            self._keyframe_points = sweep.xyz
            self._objects = ObjectMotion(now.grid.cells, now.grey, belief.inverse, belief.labels, now.time)
        sigma = np.zeros_like(guide.log_depth) if guide.log_spread is None else np.exp(guide.log_spread)
        layers = inverse_depth, resized(belief.confidence, inverse_depth.shape), guide.labels, guide.log_depth, sigma
        estimate = DepthEstimate(*layers, has_sensor=bool(self.sweeps))
        self._finish_reference = self._bands.submit_task(self._odometry.set_estimate, estimate)

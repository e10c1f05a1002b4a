"""Checks on given poses: outliers and jumps in their positions, and a scale that a depth sensor contradicts."""

import math
import statistics
from collections import deque
from enum import Enum, auto

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

MIN_JUMP = 1.0  # metres from the predicted position
MAX_NOISE_TOLERANCE = 10.0  # metres: what noisy poses may raise that to, frame by frame
NOISE_FACTOR = 5  # times the median prediction error, which noise does not reach
INITIAL_ERROR = 0.4  # metres: the median prediction error that is assumed at the start
MAX_SPEED = 100.0  # m/s
MAX_ACCELERATION = 10.0  # m/s²
MAX_UNVERIFIED_STEP = 1000.0  # metres between frames that have neither times nor tracking
FRAME_INTERVAL = 0.1  # seconds, where no time is given
MAX_OUTLIER_COUNT = 5  # consecutive poses: with more, the trajectory has jumped
HISTORY_LENGTH = 20

MAX_SCALE_ERROR = 1.18  # the factor between given translations and those that a depth sensor shows
SCALE_SIGMAS = 3.0  # standard errors by which that must be exceeded
MIN_BASELINE, MAX_BASELINE_FRAMES = 0.2, 15  # metres of one compared translation, and the frames that it may take
MIN_BASELINE_COUNT = 3


def find_jumps(seconds: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """(N - 1,) bool: the steps between (N, 3) `positions` that the velocity of the neighbouring steps does not explain.

    `seconds` is (N,) and sorted. `positions` are finite, in metres.
    """
    intervals = np.maximum(np.diff(seconds), 1e-6)[:, None]
    if len(intervals) < 3:
        return np.zeros(len(intervals), bool)
    steps = np.diff(positions, axis=0)
    velocities = np.pad(steps / intervals, ((2, 2), (0, 0)), "reflect")
    errors = np.linalg.norm(steps - intervals * np.median(sliding_window_view(velocities, 5, axis=0), -1), axis=1)
    return errors > max(MIN_JUMP, NOISE_FACTOR * np.median(errors)) + MAX_ACCELERATION / 2 * intervals[:, 0] ** 2


def find_outliers(seconds: np.ndarray, positions: np.ndarray) -> np.ndarray:
    """(N,) bool: short excursions that jump out and back, and runs of 0 0 0 next to a jump, which mean "no fix".

    The arguments are those of `find_jumps`.
    """
    is_outlier = np.zeros(len(positions), bool)
    runs = np.split(np.arange(len(positions)), 1 + np.flatnonzero(find_jumps(seconds, positions)))
    for run in runs if len(runs) > 1 else ():
        is_outlier[run] = not positions[run].any()
    for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
        if len(run) <= MAX_OUTLIER_COUNT and not is_outlier[before[-1]]:
            offset = positions[run[0]] - positions[before[-1]]
            bridge = (positions[after[0]] - positions[before[-1]]) / (len(run) + 1)  # the mean step without the run
            return_offset = positions[run[-1]] - positions[after[0]]
            is_outlier[run] |= (offset - bridge) @ (return_offset + bridge) > max(MIN_JUMP**2, bridge @ bridge)
    return is_outlier


class PoseStatus(Enum):
    CONTINUOUS = auto()
    OUTLIER = auto()
    JUMP = auto()  # the trajectory goes on from here, and cannot be compared with its earlier part


class JumpDetector:
    """Frame by frame. A pose passes if constant velocity or the tracked motion predicts it, so either may be wrong."""

    def __init__(self) -> None:
        self._position: np.ndarray | None = None  # the last accepted one, or its extrapolation in an outlier's place
        self._velocity: np.ndarray | None = None
        self._time: float | None = None  # of `_position`
        self._frame_count = 1  # from `_position` to the next frame
        self._tracked_pose: np.ndarray | None = None  # the last accepted one, moved on by tracking
        self._errors = deque([INITIAL_ERROR], HISTORY_LENGTH)
        self._outlier_count = 0

    def is_plausible(self, pose: np.ndarray, time: float | None) -> bool:
        """Whether the next frame's (4, 4) `pose` passes without the help of tracking. `time` is in seconds."""
        return self._position is None or self._measure_error(self._position, pose, time, None)[1]

    def check_pose(self, pose: np.ndarray | None, time: float | None, motion: np.ndarray | None) -> PoseStatus:
        """Call it for every frame, with its (4, 4) given `pose` and tracked `motion` if it has them."""
        tracked = None if motion is None or self._tracked_pose is None else self._tracked_pose @ np.linalg.inv(motion)
        self._tracked_pose = tracked
        if pose is None:
            self._frame_count += 1
            return PoseStatus.CONTINUOUS
        if (position := self._position) is None:
            self._accept_pose(pose, time)
            return PoseStatus.CONTINUOUS
        error, is_plausible = self._measure_error(position, pose, time, tracked)
        if is_plausible or not self._outlier_count:  # a jump counts once, or it would pass for noise
            self._errors.append(error)
        if is_plausible:
            self._accept_pose(pose, time)
            return PoseStatus.CONTINUOUS
        if self._outlier_count == MAX_OUTLIER_COUNT:
            self._position = None  # the step to this pose says nothing of the velocity
            self._accept_pose(pose, time)
            return PoseStatus.JUMP
        self._outlier_count += 1
        self._set_position(self._extrapolate(position, time)[0], time)
        return PoseStatus.OUTLIER

    def _measure_error(
        self, position: np.ndarray, pose: np.ndarray, time: float | None, tracked: np.ndarray | None
    ) -> tuple[float, bool]:
        """Metres from `pose` to the nearer prediction, and whether it is within the tolerance of either."""
        tolerance = min(max(NOISE_FACTOR * statistics.median(self._errors), MIN_JUMP), MAX_NOISE_TOLERANCE)
        extrapolated, margin = self._extrapolate(position, time)
        error = math.dist(pose[:3, 3], extrapolated)
        if tracked is None:
            return error, error < tolerance + (margin if self._get_interval(time) else MAX_UNVERIFIED_STEP)
        tracked_error = math.dist(pose[:3, 3], tracked[:3, 3])
        return min(error, tracked_error), min(error - margin, tracked_error) < tolerance

    def _extrapolate(self, position: np.ndarray, time: float | None) -> tuple[np.ndarray, float]:
        """The position at constant velocity, and the metres by which a real vehicle may depart from it."""
        seconds = self._get_interval(time) or self._frame_count * FRAME_INTERVAL
        if self._velocity is None:
            return position, MAX_SPEED * seconds
        return position + self._velocity * seconds, MAX_ACCELERATION / 2 * seconds**2

    def _get_interval(self, time: float | None) -> float | None:
        return None if time is None or self._time is None or time <= self._time else time - self._time

    def _accept_pose(self, pose: np.ndarray, time: float | None) -> None:
        self._set_position(pose[:3, 3], time)
        self._tracked_pose = pose
        self._outlier_count = 0

    def _set_position(self, position: np.ndarray, time: float | None) -> None:
        seconds = self._get_interval(time) or self._frame_count * FRAME_INTERVAL
        self._velocity = None if self._position is None else (position - self._position) / seconds
        self._position = position
        self._time = time
        self._frame_count = 1


class PoseScaleMonitor:
    """Compares given translations with those tracked at a depth sensor's scale, over a sliding window."""

    def __init__(self) -> None:
        self.has_conflict = False
        self._translations = deque[np.ndarray](maxlen=HISTORY_LENGTH)  # (2, 3) each: given and tracked
        self._start_pose: np.ndarray | None = None  # of the current baseline
        self._motion = np.eye(4)  # tracked since then
        self._frame_count = 0

    def add_frame(self, pose: np.ndarray | None, motion: np.ndarray | None, has_measurements: bool) -> None:
        """`pose` is the frame's (4, 4) given pose, if it continues the last. `motion` is the tracked one."""
        if pose is not None and motion is not None and self._start_pose is not None:
            self._motion = motion @ self._motion
            self._frame_count += 1
            if math.hypot(*self._motion[:3, 3]) >= MIN_BASELINE:
                given_motion = np.linalg.inv(pose) @ self._start_pose
                self._translations.append(np.array([given_motion[:3, 3], self._motion[:3, 3]]))
                self._update_conflict()
            elif self._frame_count < MAX_BASELINE_FRAMES:
                return
        self._start_pose = pose if has_measurements else None
        self._motion = np.eye(4)
        self._frame_count = 0

    def _update_conflict(self) -> None:
        """A least-squares scale. The conflict starts when it is significantly off, and ends when it is nearly right."""
        if len(self._translations) < MIN_BASELINE_COUNT:
            return
        given, tracked = np.swapaxes(self._translations, 0, 1).reshape(2, -1)
        scale = given @ tracked / (tracked @ tracked)
        standard_error = math.sqrt(np.sum((given - scale * tracked) ** 2) / (len(given) - 1) / (tracked @ tracked))
        if self.has_conflict:
            self.has_conflict = not MAX_SCALE_ERROR**-0.5 < scale < MAX_SCALE_ERROR**0.5
        else:
            margin = SCALE_SIGMAS * standard_error
            self.has_conflict = not 1 / MAX_SCALE_ERROR - margin < scale < MAX_SCALE_ERROR + margin

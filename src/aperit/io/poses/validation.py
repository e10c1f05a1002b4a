"""Whether poses can be the camera's, judged by the first frames in which it moves."""

import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.io.poses.axes import POSE_FRAMES, get_frame_to_camera
from aperit.io.poses.flow import Flow
from aperit.io.source import SECOND, FrameEntry, sample_evenly
from aperit.io.validation import TRUST_HINT
from aperit.odometry.pose_checks import MAX_SCALE_ERROR, MAX_SPEED

MAX_SEARCHED_FRAMES = 150  # frames
MAX_PAIR_INTERVAL = 0.15  # seconds between the two frames of a pair, unless they are consecutive
MIN_MOTION = 0.005  # metres, or radians
MAX_PAIRS = 5
MIN_PAIRS = 2
GOOD_FIT, POOR_FIT, NO_FIT = 0.2, 0.45, 0.7  # fractions of the flow that are left unexplained
SCALE_DEVIATIONS = 1.5  # standard deviations of the pairs' log scales, by which MAX_SCALE_ERROR must be exceeded

Convention = Callable[[np.ndarray], np.ndarray]  # gives the camera's pose from one of another convention


@dataclass(frozen=True)
class PosedFlow:
    flow: Flow
    first_pose: np.ndarray
    second_pose: np.ndarray

    def get_motion(self, convention: Convention = np.asarray) -> np.ndarray:
        return np.linalg.inv(convention(self.second_pose)) @ convention(self.first_pose)


def check_poses(entries: Iterable[FrameEntry], camera: Camera, fps: float | None) -> None:
    """Refuse poses of other axes or another scale. Those that are merely noisy pass."""
    pairs = []
    speeds = []
    candidates = _select_pairs(entries, max(1, int(MAX_PAIR_INTERVAL * (fps or 0))))
    for first, second in candidates:
        assert first.pose is not None and second.pose is not None
        seconds = ((second.stamp or 0) - (first.stamp or 0)) / SECOND
        if seconds > 0:
            speeds.append(np.linalg.norm(second.pose[:3, 3] - first.pose[:3, 3]) / seconds)
        with suppress(InputError):  # a frame's own faults are reported when it is read
            if flow := Flow.from_frames(first.load(), second.load()):
                pairs.append(PosedFlow(flow, first.pose, second.pose))
    if len(pairs) >= max(MIN_PAIRS, len(candidates) / 2):
        _check_axes(pairs, camera)
        _check_scale(pairs)
    if speeds and (speed := np.median(speeds)) > MAX_SPEED:
        raise InputError(
            f"the camera would move at {speed:.0f} m/s, so the poses are probably in millimetres or centimetres. "
            f"Give metres. {TRUST_HINT}"
        )


def _select_pairs(entries: Iterable[FrameEntry], stride: int) -> list[tuple[FrameEntry, FrameEntry]]:
    """The first ones whose poses differ. If the poses are constant, some from all over, in case the images are not."""
    moving = []
    static = []
    for index, (first, second) in enumerate(pairwise(islice(entries, 0, MAX_SEARCHED_FRAMES, stride))):
        if first.pose is None or second.pose is None:
            continue
        if abs(second.pose - first.pose).max() > MIN_MOTION:
            moving.append((first, second))
        elif index.bit_count() <= 1:  # at powers of two, as each holds its images
            static.append((first, second))
        if len(moving) == MAX_PAIRS:
            break
    return moving if len(moving) >= MIN_PAIRS else moving + sample_evenly(static, MAX_PAIRS)


def _check_axes(pairs: Sequence[PosedFlow], camera: Camera) -> None:
    misfits = [pair.flow.measure_misfit(pair.get_motion()) for pair in pairs]
    if np.median(misfits) < POOR_FIT:
        return
    fitting = [
        name
        for name, convention in _list_conventions(camera).items()
        if np.median([pair.flow.measure_misfit(pair.get_motion(convention)) for pair in pairs]) < GOOD_FIT
    ]
    if fitting:
        raise InputError(
            f"the poses do not move as the images do, but would if they were {'; or '.join(fitting)}. {TRUST_HINT}"
        )
    if min(misfits) > NO_FIT:
        raise InputError(
            "the poses do not move as the images do. They must be camera-to-world, of the camera's optical frame "
            f"(x right, y down, z forward) or the one that --poses-frame names, and on the images' clock. {TRUST_HINT}"
        )


def _list_conventions(camera: Camera) -> dict[str, Convention]:
    def get_convention(name: str) -> Convention:
        return lambda pose: pose @ np.linalg.inv(get_frame_to_camera(name, camera))

    names = [name for name in POSE_FRAMES if name != "lidar" or camera.lidar_to_camera is not None]
    frames = {f"{POSE_FRAMES[name]}: pass --poses-frame {name}": get_convention(name) for name in names}
    return frames | {"world-to-camera: invert them": np.linalg.inv}


def _check_scale(pairs: Sequence[PosedFlow]) -> None:
    """Noise lengthens a step as it turns it, so only steps that fit their flow count."""
    fitting = [pair for pair in pairs if pair.flow.measure_misfit(pair.get_motion()) < GOOD_FIT]
    log_scales = np.log([scale for pair in fitting if (scale := pair.flow.measure_scale(pair.get_motion()))])
    if len(log_scales) < max(MIN_PAIRS, len(pairs) / 2):
        return
    if abs(log_scales.mean()) > math.log(MAX_SCALE_ERROR) + SCALE_DEVIATIONS * log_scales.std(ddof=1):
        raise InputError(
            f"the poses move {np.exp(np.median(log_scales)):.3g} times as far as the images and the depth sensor show, "
            f"so one of them has a wrong scale or unit. Give metres. {TRUST_HINT}"
        )

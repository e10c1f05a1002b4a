"""Reads the frames for an offline calibration, evenly spread over a recording."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import chain

import cv2
import numpy as np

from aperit.calibration.aligned_frame import CalibrationFrame, NeighbourFrame, TimedPoints
from aperit.calibration.residuals.monocular import MonocularDepth
from aperit.calibration.sampling import unproject_sweep
from aperit.classes import IS_DYNAMIC
from aperit.common.errors import DamageError, InputError
from aperit.geometry.projection import transform_points
from aperit.geometry.warp import Warp
from aperit.io.source import SECOND, Frame, FrameEntry, Source, load_intact
from aperit.models.predictor import Predictor
from aperit.observation import Observation

MAX_PIXEL_COUNT = 1_000_000  # a larger image is scaled down
MAX_POINT_COUNT = 150_000  # of a sweep
MIN_POINT_COUNT = 200
MIN_RANGE = 0.3  # metres: closer returns are from the rig itself
NEIGHBOUR_OFFSETS = -1, 1, -2, 2  # with fewer, the angular velocity of a rocking rig would be underestimated
MAX_FRAME_INTERVAL = 0.35  # seconds, up to which neighbouring images show the velocity
UNKNOWN_LENGTH_STRIDE = 5  # frames, in a recording of unknown length
MASK_MARGIN = np.ones((5, 5), np.uint8)

type DamageHandler = Callable[[DamageError], object]


def read_frames(
    source: Source, method: Predictor, max_count: int, on_damage: DamageHandler
) -> Iterator[CalibrationFrame]:
    """Undistorted frames. Those with no sweep, or with another calibration than the first, are skipped."""
    stride = math.ceil(source.count / max_count) if source.count else UNKNOWN_LENGTH_STRIDE
    warp = Warp.fit_pinhole(source.camera, source.shape, source.mask)
    height, width = warp.pinhole_shape
    scale = min(1, math.sqrt(MAX_PIXEL_COUNT / (height * width)))
    size = round(scale * width), round(scale * height)
    camera = warp.pinhole.resize(size[0] / width, size[1] / height)

    def undistort_image(image: np.ndarray) -> np.ndarray:
        return cv2.resize(warp.warp_image(image), size, interpolation=cv2.INTER_AREA)

    load_frame = lru_cache(len(NEIGHBOUR_OFFSETS) + 1)(partial(_load_frame, on_damage))
    next_index = count = 0
    for index, window in enumerate(
        _iterate_windows(source.iter_entries(), max(NEIGHBOUR_OFFSETS) if source.fps else 0)
    ):
        if index < next_index:
            continue
        loaded_frames = {offset: load_frame(entry.load) for offset, entry in window.items()}
        frame, sweep = loaded_frames[0]
        if frame is None or sweep is None or frame.camera != source.camera:
            continue
        neighbours = {}
        for offset in NEIGHBOUR_OFFSETS:
            other, other_sweep = loaded_frames.get(offset, (None, None))
            if other and 0 < (interval := _get_interval(frame, other)) / offset <= MAX_FRAME_INTERVAL:
                grey = undistort_image(cv2.cvtColor(other.image, cv2.COLOR_RGB2GRAY))
                neighbours[offset] = NeighbourFrame(interval, grey, other_sweep if abs(offset) == 1 else None)
        image = undistort_image(frame.image)
        method.reset()
        method(Observation(camera, image, None, None, None, None))
        if (outputs := method.auxiliary_outputs) is None:
            raise InputError("this model predicts no monocular depth to calibrate with. Use default or large.")
        monocular = MonocularDepth.from_prediction(outputs.grid.cells, outputs.log_depth, outputs.labels)
        hidden_mask = cv2.dilate(outputs.grid.resize_nearest((~warp.pinhole_overlap).view(np.uint8)), MASK_MARGIN) > 0
        yield CalibrationFrame(camera, image, sweep, monocular, IS_DYNAMIC[outputs.labels], hidden_mask, neighbours)
        next_index = index + stride
        count += 1
        if count == max_count:
            return


def _iterate_windows(entries: Iterator[FrameEntry], radius: int) -> Iterator[dict[int, FrameEntry]]:
    """Each entry with those within `radius` of it, by frame offset."""
    window: deque[FrameEntry | None] = deque([None] * 2 * radius, 2 * radius + 1)
    for newest in chain(entries, [None] * radius):
        window.append(newest)
        if window[radius]:
            yield {index - radius: entry for index, entry in enumerate(window) if entry}


def _load_frame(on_damage: DamageHandler, load: Callable[[], Frame]) -> tuple[Frame | None, TimedPoints | None]:
    frame = next(load_intact([load], on_damage), None)
    return frame, _load_sweep(frame, on_damage) if frame else None


def _get_interval(frame: Frame, other: Frame) -> float:
    """Seconds from `frame` to `other`; 0 if unknown."""
    return 0 if frame.stamp is None or other.stamp is None else (other.stamp - frame.stamp) / SECOND


def _load_sweep(frame: Frame, on_damage: DamageHandler) -> TimedPoints | None:
    sweep = next(load_intact([lambda: frame.sweep], on_damage), None)
    if sweep:
        points = sweep.points
        times = sweep.delay if sweep.stamp == frame.stamp else sweep.times  # with no stamp, their origin is unknown
    elif frame.depth is not None and frame.sensor == "lidar":
        extrinsics = np.eye(4) if frame.camera.lidar_to_camera is None else np.asarray(frame.camera.lidar_to_camera)
        points = transform_points(np.linalg.inv(extrinsics), unproject_sweep(frame.camera, frame.depth))
        times = 0
    else:
        return None
    kept = np.flatnonzero(np.linalg.norm(points, axis=1) > MIN_RANGE)[:: 1 + len(points) // MAX_POINT_COUNT]
    if len(kept) < MIN_POINT_COUNT:
        return None
    return TimedPoints(points[kept], np.broadcast_to(np.float32(times), len(points))[kept], sweep is not None)

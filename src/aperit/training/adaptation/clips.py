"""Sampling short clips from a recording, undistorted to a pinhole camera of at most MAX_PIXELS."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from time import monotonic
from typing import NamedTuple

import numpy as np

from aperit.common.errors import DamageError
from aperit.geometry.depth import zero_invalid
from aperit.geometry.warp import Warp
from aperit.io.source import Frame, FrameEntry, Source, load_intact
from aperit.preprocessing.masks import resize_mask

CLIP_LENGTH = 24  # frames
VALIDATION_INTERVAL = 6  # every nth clip is for validation; of a short recording, the first nth of its frames
MAX_FPS = 10  # frames a second; closer frames are nearly redundant
MIN_POINTS = 200  # measured depths in a usable frame
MAX_PIXELS = 1_000_000


class AdaptationClip(NamedTuple):
    frames: list[Frame]  # each with (H, W) depth in metres, 0 where missing
    is_validation: bool


def sample_clips(
    source: Source,
    max_frames: int,
    deadline: float,
    on_damage: Callable[[DamageError], object],
    min_points: int = MIN_POINTS,
) -> Iterator[AdaptationClip]:
    """Yield evenly spaced clips with about `max_frames` in all, each frame with at least `min_points` depths.

    Stop at `deadline`, a value of `time.monotonic`, once there is a training clip and a validation clip.
    """
    stride = max(1, round((source.fps or MAX_FPS) / MAX_FPS))
    span, frame_count = CLIP_LENGTH * stride, source.count or max_frames * stride
    period = max(span, math.ceil(frame_count / max(2, max_frames // CLIP_LENGTH)))
    is_short = frame_count <= VALIDATION_INTERVAL * span and frame_count <= max_frames * stride

    def get_clip_index(indexed_entry: tuple[int, FrameEntry]) -> int:
        """Return -1 for a frame between clips."""
        if is_short:
            return int(indexed_entry[0] >= max(2 * stride, frame_count / VALIDATION_INTERVAL))
        return indexed_entry[0] // period if indexed_entry[0] % period < span else -1

    undistort, clip_count = _FrameUndistorter(source), 0
    for clip_index, entries in groupby(enumerate(source.iter_entries()), get_clip_index):
        frames: list[Frame] = []
        for frame in load_intact((entry.load for _, entry in entries if clip_index >= 0), on_damage):
            is_too_soon = frames and stride > 1 and (frame.time or 0) - (frames[-1].time or 0) < 0.75 / MAX_FPS
            if not is_too_soon and np.count_nonzero(zero_invalid(frame.depth, frame.image.shape)) >= min_points:
                frames.append(undistort(frame))
        if frames:
            yield AdaptationClip(frames, clip_count % VALIDATION_INTERVAL == 0)
            clip_count += 1
        if clip_count >= 2 and monotonic() > deadline:
            return


class _FrameUndistorter:
    def __init__(self, source: Source) -> None:
        self._mask = source.mask
        self._warp_key: tuple[object, ...] = ()

    def __call__(self, frame: Frame) -> Frame:
        camera, shape = frame.camera, (frame.image.shape[0], frame.image.shape[1])
        depth = zero_invalid(frame.depth, shape)
        if camera.is_pinhole and self._mask is None and depth.size <= MAX_PIXELS:
            return replace(frame, depth=depth)
        mask = None if self._mask is None else resize_mask(self._mask, shape)
        if self._warp_key != (camera, shape):
            warp = Warp.fit_pinhole(camera, shape, mask)
            height, width = warp.pinhole_shape
            if (scale := math.sqrt(MAX_PIXELS / (height * width))) < 1:
                rows, columns = round(height * scale), round(width * scale)
                warp = Warp(
                    camera, shape, warp.pinhole.resize(columns / width, rows / height), (rows, columns), mask=mask
                )
            self._warp, self._warp_key = warp, (camera, shape)
        depth = self._warp.warp_depth(depth if mask is None else depth * ~mask, frame.sensor)
        return replace(
            frame, image=self._warp.warp_image(frame.image), camera=self._warp.pinhole, depth=depth, read_right=None
        )

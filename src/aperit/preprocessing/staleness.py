"""Detects a sensor whose driver repeats its last output while the other sensor shows that the scene changes."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from aperit.geometry.depth import has_measurements, is_valid
from aperit.observation import Observation

STALE_DEPTH_NOTICE = (
    "The depth sensor repeated an earlier measurement while the images changed. "
    "The repeats are ignored. Check the sensor's driver."
)
STALE_IMAGE_NOTICE = (
    "The camera repeated an earlier image while the measured depth changed. "
    "Only measured pixels are trusted, and the camera is not tracked. Check the camera's driver."
)
THUMBNAIL_HEIGHT = 64  # rows, at least
DEPTH_SAMPLE_STEP = 7  # pixels; prime, so that it misses no regular scan pattern
MIN_INTENSITY_CHANGE = 10  # levels of a smoothed thumbnail, above sensor noise
MIN_CHANGED_IMAGE_FRACTION = 0.005
MIN_DEPTH_CHANGE = 0.05  # of the depth, above sensor noise
MIN_CHANGED_DEPTH_FRACTION = 0.02  # of the pixels measured in both frames. Some on depth edges change at rest


@dataclass(frozen=True)
class _Reference:
    """A sensor's latest distinct output, and the other sensor's output at that time."""

    thumbnail: np.ndarray
    depth_sample: np.ndarray | None
    depth_checksum: int | None

    @classmethod
    def from_observation(cls, observation: Observation) -> "_Reference":
        step = max(1, len(observation.image) // THUMBNAIL_HEIGHT)
        thumbnail = observation.image[::step, ::step].copy()
        if observation.depth is None:
            return cls(thumbnail, None, None)
        depth = observation.depth.ravel()
        return cls(thumbnail, depth[::DEPTH_SAMPLE_STEP].copy(), int(depth.view(np.uint32).sum(dtype=np.uint32)))

    def has_same_depth(self, other: "_Reference") -> bool:
        if self.depth_sample is None or other.depth_sample is None or self.thumbnail.shape != other.thumbnail.shape:
            return False
        return (
            self.depth_checksum == other.depth_checksum and self.depth_sample.tobytes() == other.depth_sample.tobytes()
        )


class StalenessDetector:
    """A real sensor never repeats an output bit for bit. If both do, the rig is at rest, which is no fault."""

    def __init__(self) -> None:
        self._image_reference: _Reference | None = None
        self._depth_reference: _Reference | None = None
        self._is_image_stale = False
        self._is_depth_stale = False

    def check_observation(self, observation: Observation) -> tuple[Observation, tuple[str, ...]]:
        """The next observation, with stale depth removed or a stale image flagged, and a notice for either."""
        current = _Reference.from_observation(observation)
        notices: tuple[str, ...] = ()
        if observation.depth is not None and self._update_depth_state(current, observation.depth):
            observation = replace(observation, depth=None, sensor=None)
            notices += (STALE_DEPTH_NOTICE,)
        if self._update_image_state(current):
            observation = replace(observation, is_image_stale=True)
            notices += (STALE_IMAGE_NOTICE,)
        return observation, notices

    def _update_depth_state(self, current: _Reference, depth: np.ndarray) -> bool:
        reference = self._depth_reference
        if reference is None or not reference.has_same_depth(current):
            self._depth_reference, self._is_depth_stale = current, False
        elif not self._is_depth_stale and has_measurements(depth):
            self._is_depth_stale = _has_image_changed(reference.thumbnail, current.thumbnail)
        return self._is_depth_stale

    def _update_image_state(self, current: _Reference) -> bool:
        reference = self._image_reference
        if reference is None or not np.array_equal(reference.thumbnail, current.thumbnail):
            self._image_reference, self._is_image_stale = current, False
        elif current.depth_sample is not None and not (self._is_image_stale or self._is_depth_stale):
            if reference.depth_sample is None or reference.depth_sample.shape != current.depth_sample.shape:
                self._image_reference = current
            else:
                self._is_image_stale = _has_depth_changed(reference.depth_sample, current.depth_sample)
        return self._is_image_stale


def _has_image_changed(before: np.ndarray, after: np.ndarray) -> bool:
    change = cv2.absdiff(cv2.blur(before, (3, 3)), cv2.blur(after, (3, 3)))
    return bool(np.mean(change > MIN_INTENSITY_CHANGE) > MIN_CHANGED_IMAGE_FRACTION)


def _has_depth_changed(before: np.ndarray, after: np.ndarray) -> bool:
    in_both = is_valid(before) & is_valid(after)
    changed = abs(after[in_both] / before[in_both] - 1) > MIN_DEPTH_CHANGE
    return bool(np.count_nonzero(changed) > MIN_CHANGED_DEPTH_FRACTION * len(changed))

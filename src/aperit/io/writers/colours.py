"""The colour map for depth."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from aperit.geometry.depth import is_valid

BACKGROUND_COLOUR = 24, 24, 24
SKY_COLOUR = 205, 220, 235
ROUND_DEPTHS = tuple(float(f"{digit}e{power}") for power in range(-4, 5) for digit in (1, 2, 5))  # metres
OUTLIER_PERCENT = 2  # of the depths at each end, which may lie outside the scale
NEAR_MARGIN = 2  # factors that extend the range, for the depths of later frames
FAR_MARGIN = 1.4
MIN_RANGE_RATIO = 5  # far / near, so that the noise on a flat wall does not span the scale

_GRADIENT = cv2.applyColorMap(np.linspace(250, 5, 254).astype(np.uint8)[:, None], cv2.COLORMAP_TURBO)[..., ::-1]
_COLOUR_MAP = np.vstack([_GRADIENT, [[SKY_COLOUR], [BACKGROUND_COLOUR]]]).astype(np.uint8)


class ColourScale(NamedTuple):
    """A logarithmic scale, from red at `near` to dark blue at `far` metres."""

    near: float = 0.5
    far: float = 100.0

    @classmethod
    def fit_to_depths(cls, depths: Iterable[np.ndarray | None]) -> "ColourScale":
        """Return a scale with round limits that covers `depths`, which are in metres."""
        valid_depths = [depth[is_valid(depth)] for depth in depths if depth is not None]
        percentiles = OUTLIER_PERCENT, 100 - OUTLIER_PERCENT
        ranges = [np.percentile(metres, percentiles) for metres in valid_depths if len(metres)]
        if not ranges:
            return cls()
        near = max(metres for metres in ROUND_DEPTHS if metres <= np.min(ranges) / NEAR_MARGIN)
        min_far = max(np.max(ranges) * FAR_MARGIN, near * MIN_RANGE_RATIO)
        return cls(near, min(metres for metres in ROUND_DEPTHS if metres >= min_far))

    @property
    def ticks(self) -> list[float]:
        ticks = [metres for metres in ROUND_DEPTHS if self.near <= metres <= self.far]
        return ticks if len(ticks) < 10 else ticks[::3]

    def normalise_depth(self, metres: float) -> float:
        """Return 0 at `near` and 1 at `far`."""
        return math.log(metres / self.near) / math.log(self.far / self.near)

    def colourise_depth(self, metres: np.ndarray) -> np.ndarray:
        """Map (H, W) depth in metres to (H, W, 3) uint8 RGB. Infinity is sky, and NaN is masked."""
        log_depth = np.log(np.clip(metres, self.near, self.far) / self.near)
        indices = cv2.convertScaleAbs(log_depth, alpha=253 / math.log(self.far / self.near))
        indices[np.isinf(metres)] = 254
        indices[np.isnan(metres)] = 255
        return cv2.applyColorMap(indices, _COLOUR_MAP)

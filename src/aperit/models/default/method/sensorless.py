"""Log depth and confidence with no depth sensor: from the image network, and from any triangulated corners."""

import math

import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.common.regions import dilate_mask
from aperit.geometry.ground import IS_GROUND
from aperit.models.default.method.fills import broad_fills
from aperit.models.default.method.guide import Guide
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.thresholds import (
    BEND,
    GROUND_SPREAD,
    MOVER_CONFIDENCE,
    MOVER_LEEWAY,
    MOVER_RIM,
    MOVER_SURPRISE,
    PARKED_REACH,
    SHARED_ERROR,
    UNSEEN_SPREAD,
)
from aperit.result import DEPTH_TOLERANCE

f32 = np.float32
REACH = f32(
    DEPTH_TOLERANCE * math.sqrt(2 / math.pi)
)  # a normal error is tolerable with a chance near tanh(REACH / spread)


def by_camera(guide: Guide, corners: Measurements, scale_spread: float) -> tuple[np.ndarray, np.ndarray]:
    """The camera's own depth, bent smoothly towards the corners. It cannot show how far off its scale is."""
    assert guide.log_spread is not None
    of_scale = np.where(IS_GROUND.take(guide.labels), f32(GROUND_SPREAD * scale_spread), f32(scale_spread))
    variance = 2 * UNSEEN_SPREAD**2 * np.exp(2 * guide.log_spread) + of_scale**2
    bend = f32(BEND) * broad_fills(corners, _gaps(guide, corners))[1] if len(corners) else 0
    return guide.log_depth + bend, np.tanh(REACH / np.sqrt(variance))


def by_corners(
    guide: Guide, corners: Measurements, log_depth: np.ndarray, confidence: np.ndarray, scale_spread: float
) -> tuple[np.ndarray, np.ndarray]:
    """What the fusion network made of corners alone, allowing for the spread of their scale.

    People and vehicles have the camera's depth at the corners' scale, unless their own corners nearly agree with it.
    """
    movers = IS_DYNAMIC.take(guide.labels)
    scaled = guide.log_depth + np.median(_gaps(guide, corners)[1:])
    own = movers & (corners.index > 0)
    leeway = f32(MOVER_SURPRISE) * dilate_mask(own, PARKED_REACH)
    log_depth = np.where(movers, np.maximum(log_depth, scaled - np.maximum(leeway, f32(MOVER_LEEWAY))), log_depth)
    rimmed = dilate_mask(movers, MOVER_RIM)  # labels miss some of an outline, which would go to the background
    log_depth = np.where(rimmed, np.minimum(log_depth, scaled + leeway), log_depth)
    most = np.where(movers, f32(MOVER_CONFIDENCE), f32(0.999))
    spread = REACH / np.arctanh(np.clip(confidence, f32(1e-3), most))
    return log_depth, np.tanh(REACH / np.hypot(spread, f32(math.hypot(scale_spread, SHARED_ERROR))))


def _gaps(guide: Guide, corners: Measurements) -> np.ndarray:
    return -np.log(corners.inverse) - guide.log_depth.take(corners.cell)

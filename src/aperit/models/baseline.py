"""Steps shared by the papers' models, which predict no confidence."""

import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.depth import zero_invalid
from aperit.observation import Observation
from aperit.result import DEPTH_TOLERANCE, Result


def require_measurements(observation: Observation, model: str) -> np.ndarray:
    """(H, W) metres, with 0 where there is no measurement. Raises an error that names the `model` if there are none."""
    readings = zero_invalid(observation.depth, observation.image.shape)
    if not readings.any():
        raise InputError(
            f"the model {model} needs measured depth on every frame, and this frame has none. "
            "Give depth, points or a right image, or use the model default or recurrent-mono."
        )
    return readings


def upsample_labels(labels: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    return cv2.resize(labels.astype(np.uint8), (shape[1], shape[0]), interpolation=cv2.INTER_NEAREST_EXACT)


def create_baseline_result(depth: np.ndarray, labels: np.ndarray, sky: np.ndarray, readings: np.ndarray) -> Result:
    """A result from (H, W) arrays, with a confidence of 1 where the depth agrees with the measurement, else 0.5."""
    depth = np.where(sky, np.float32(np.inf), depth)
    agrees = abs(depth - readings) < DEPTH_TOLERANCE * readings
    return Result(depth, labels, np.where(agrees, np.float32(1), np.float32(0.5)), agrees)

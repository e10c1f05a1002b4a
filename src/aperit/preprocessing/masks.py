"""Validation and use of the ego-vehicle mask."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import ArrayLike

from aperit.common.errors import InputError
from aperit.geometry.projection import Shape
from aperit.observation import Observation


def validate_mask(values: ArrayLike) -> np.ndarray:
    mask = np.asarray(values) != 0
    if mask.ndim != 2 or not mask.size:
        raise InputError(f"the mask must have the shape (H, W), not {mask.shape}")
    if mask.mean() > 0.5 and mask[mask.shape[0] // 2, mask.shape[1] // 2]:
        raise InputError("the mask hides most of the image. Invert it: white or true marks the vehicle, not the scene.")
    return mask


def resize_mask(mask: np.ndarray, shape: Shape) -> np.ndarray:
    """The (H, W) `mask` resized to an image's `shape`, which must have the same aspect ratio."""
    if not np.isclose(mask.shape[1] / mask.shape[0], shape[1] / shape[0], rtol=0.02):
        raise InputError(
            f"the mask is {mask.shape[1]}x{mask.shape[0]} but the image is {shape[1]}x{shape[0]}. Draw it over a frame."
        )
    return resize_nearest(mask, shape)


def resize_nearest(layer: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """An (H, W) mask, label image or depth image at another `shape`, with no interpolation."""
    values = layer.view(np.uint8) if layer.dtype == bool else layer
    return cv2.resize(values, shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT).view(layer.dtype)


def remove_masked_readings(observation: Observation) -> Observation:
    """The observation with a depth of 0 under its `ego_mask`."""
    if observation.depth is None or observation.ego_mask is None:
        return observation
    return replace(observation, depth=np.where(observation.ego_mask, np.float32(0), observation.depth))

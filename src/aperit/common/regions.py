"""Morphology on boolean masks."""

import cv2
import numpy as np


def dilate_mask(mask: np.ndarray, radius: int = 1) -> np.ndarray:
    """Dilate an (H, W) boolean `mask` by `radius` pixels, with a square kernel."""
    return cv2.dilate(mask.view(np.uint8), np.ones((2 * radius + 1,) * 2, np.uint8)).view(bool)

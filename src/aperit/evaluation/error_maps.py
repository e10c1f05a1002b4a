"""Rendering a frame's error map."""

import math

import cv2
import numpy as np

from aperit.io.writers.colours import ColourScale

WIDTH = 620  # of each half
SATURATION_ERROR = 0.25  # the relative error at which the colour saturates
TOO_NEAR = 40, 120, 255
CORRECT = 235, 235, 235
TOO_FAR = 240, 40, 30


def render_error_map(image: np.ndarray, depth: np.ndarray, truth: np.ndarray) -> bytes:
    """Return a JPEG of the (H, W) `depth`, beside its relative error against `truth` over the dimmed `image`."""
    size = WIDTH, max(1, round(WIDTH * image.shape[0] / image.shape[1]))
    error = np.divide(depth - truth, truth, out=np.zeros(truth.shape, np.float32), where=truth > 0)
    kernel = np.ones((math.ceil(1.5 * image.shape[1] / WIDTH),) * 2, np.uint8)  # single points survive resizing

    def dilate_and_resize(layer: np.ndarray) -> np.ndarray:
        return cv2.resize(cv2.dilate(layer, kernel), size, interpolation=cv2.INTER_NEAREST)

    far = dilate_and_resize(error)
    near = dilate_and_resize(-error)
    strength = np.minimum(np.maximum(far, near) / SATURATION_ERROR, 1)[..., None]
    colours = strength * np.where((far > near)[..., None], TOO_FAR, TOO_NEAR) + (1 - strength) * CORRECT
    opacity = dilate_and_resize((truth > 0).view(np.uint8))[..., None] * np.minimum(0.25 + 2 * strength, 1)
    errors = opacity * colours + (1 - opacity) * 0.55 * cv2.resize(image, size, interpolation=cv2.INTER_AREA)
    predicted = ColourScale().colourise_depth(
        cv2.resize(np.asarray(depth, np.float32), size, interpolation=cv2.INTER_NEAREST)
    )
    return cv2.imencode(".jpg", np.hstack([predicted, errors.astype(np.uint8)])[..., ::-1])[1].tobytes()

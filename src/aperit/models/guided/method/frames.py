"""Upsampling a whole frame in one pass."""

import numpy as np

from aperit.models.guided.method.interpolation import Interpolation
from aperit.models.model import Model


class FrameUpsampler:
    beam_gap = 30  # the widest that it is trained for, in pixels

    def __init__(self, model: Model) -> None:
        self._network = model.load_graph("upsample")
        self._sparse = model.method == "guided-sparse"
        self._stride = model.manifest.design["upsample"]["stride"]

    def __call__(self, image: np.ndarray, sensor: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """From (H, W, 3) uint8 RGB, (H, W) metres with 0 for none, and (H, W) labels, return dense metres.

        A LiDAR's returns are kept, and a dense sensor's readings may be corrected.
        """
        height, width = sensor.shape
        image, padded, labels = (self._pad_to_stride(layer) for layer in (image, sensor, labels))
        max_depth = sensor.max()  # the unit of depth, so that even rounding is independent of the scene's scale
        interpolation = Interpolation.from_depth(padded / max_depth, self._sparse)
        correction = self._network(image, interpolation.features, labels)[0]
        depth = max_depth * np.exp(interpolation.log_depth + correction)[:height, :width]
        return np.where(sensor > 0, sensor, depth) if self._sparse else depth

    def _pad_to_stride(self, layer: np.ndarray) -> np.ndarray:
        margins = [(0, -side % self._stride) for side in layer.shape[:2]]
        return np.pad(layer, margins + [(0, 0)] * (layer.ndim - 2), "edge")

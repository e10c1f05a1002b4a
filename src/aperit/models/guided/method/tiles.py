"""Upsampling a frame in overlapping patches, as in the paper."""

import math

import numpy as np

from aperit.geometry.depth import fill_from_nearest
from aperit.geometry.projection import Shape
from aperit.models.guided.method.patches import Patches, compute_peak_disparity, normalise_disparity
from aperit.models.model import Model

STRIDE = 0.4  # of a patch
BATCH = 16  # patches a call
MIN_DISPARITY = 0.004  # as a fraction of the peak


class PatchUpsampler:
    def __init__(self, model: Model) -> None:
        self._upsample = model.load_graph("upsample")
        self._patch_shape = model.size
        self.beam_gap = model.size[0] // 2  # the widest that it bridges, in pixels

    def __call__(self, image: np.ndarray, sensor: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """From (H, W, 3) uint8 RGB, (H, W) metres with 0 for none, and (H, W) labels, return dense metres."""
        peak = compute_peak_disparity(sensor)
        upsampled = self._upsample_patches(image, normalise_disparity(sensor, peak), labels)
        return 1 / (peak * fill_from_nearest(upsampled, upsampled > 0))

    def _upsample_patches(self, image: np.ndarray, sparse: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """Return the tapered mean of the patches that hold a measurement, and 0 where there is none."""
        height, width = sparse.shape
        rows, columns = self._patch_shape
        margins = [(0, max(rows - height, 0)), (0, max(columns - width, 0)), (0, 0)]
        image, sparse, labels = (np.pad(layer, margins[: layer.ndim], "edge") for layer in (image, sparse, labels))
        windows = [
            np.s_[y : y + rows, x : x + columns] for y, x in _list_patch_corners(sparse.shape, self._patch_shape)
        ]
        windows = [window for window in windows if sparse[window].any()]
        taper = np.outer(np.hanning(rows + 2)[1:-1], np.hanning(columns + 2)[1:-1]).astype(np.float32)
        total = np.zeros_like(sparse)
        weight = np.zeros_like(sparse)
        for start in range(0, len(windows), BATCH):
            batch = windows[start : start + BATCH]
            padded_batch = batch + batch[:1] * (BATCH - len(batch))  # a constant batch size avoids recompilation
            images, disparities, classes = (
                np.stack([layer[region] for region in padded_batch]) for layer in (image, sparse, labels)
            )
            patches = Patches.from_arrays(images, disparities)
            dense = self._upsample(patches.image, patches.depth, classes)[0] + patches.mean
            for window, patch in zip(batch, taper * np.maximum(dense, MIN_DISPARITY), strict=False):
                total[window] += patch
                weight[window] += taper
        return np.divide(total, weight, out=total, where=weight > 0)[:height, :width]


def _list_patch_corners(shape: tuple[int, ...], patch: Shape) -> list[tuple[int, int]]:
    """Return the top left corners of patches that cover `shape` evenly, as (row, column)."""
    ys, xs = (
        np.linspace(0, side - span, math.ceil((side - span) / (STRIDE * span)) + 1).round().astype(int).tolist()
        for side, span in zip(shape, patch, strict=True)
    )
    return [(y, x) for y in ys for x in xs]

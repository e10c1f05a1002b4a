"""The paper's normalisation of patches, for training and inference."""

from typing import NamedTuple

import numpy as np

PEAK_PERCENTILE = 99  # the maximum itself is often a false match


def compute_peak_disparity(depth: np.ndarray) -> float:
    """Return the PEAK_PERCENTILE of inverse depth, in 1/m. Dividing by it removes the scale of rig and scene."""
    return float(np.percentile(1 / depth[depth > 0].astype(np.float32), PEAK_PERCENTILE))


def normalise_disparity(depth: np.ndarray, peak: float) -> np.ndarray:
    """Convert metres to disparity as a fraction of `peak`. 0 stays 0."""
    return np.divide(1 / peak, depth, out=np.zeros(depth.shape, np.float32), where=depth > 0, dtype=np.float32)


class Patches(NamedTuple):
    """Patches of side S, scaled to a maximum of about 1, with each one's mean subtracted."""

    image: np.ndarray  # (N, S, S, 3)
    depth: np.ndarray  # (N, S, S, 2): disparity, and 1 where it was measured
    mean: np.ndarray  # (N, 1, 1): the mean of the measured disparity

    @classmethod
    def from_arrays(cls, images: np.ndarray, disparities: np.ndarray) -> "Patches":
        """From (N, S, S, 3) uint8 `images` and (N, S, S) normalised `disparities`, 0 where missing."""
        colours = images * np.float32(1 / 255)
        measured = (disparities > 0).astype(np.float32)
        mean = disparities.sum((1, 2), keepdims=True) / np.maximum(measured.sum((1, 2), keepdims=True), 1)
        depth = np.stack([(disparities - mean) * measured, measured], -1)
        return cls(colours - colours.mean((1, 2, 3), keepdims=True), depth, mean)

"""Corners tracked over several frames, each with a filter on its inverse depth."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from aperit.odometry.features import select_corners
from aperit.odometry.two_view import Triangulation

UNKNOWN_VARIANCE = 1e6  # of an inverse depth that has had no parallax yet
INLIER_SIGMAS = 3.0
MIN_CORNER_STRENGTH = 5e-5  # the texture of bare asphalt
TRACK_DRIFT = 0.005  # the sigma of log depth that a track gains in a frame, as it slides off its corner
MAX_UPDATES = 10  # by then it has slid off


@dataclass(frozen=True)
class FeatureTracks:
    """N tracks in one frame. Their depth is from triangulation alone."""

    pixels: np.ndarray  # (N, 2) float32
    inverse_depth: np.ndarray  # (N,)
    variance: np.ndarray  # (N,) of `inverse_depth`
    update_counts: np.ndarray  # (N,) frames in which a track had parallax

    @classmethod
    def from_pixels(cls, pixels: np.ndarray) -> Self:
        count = len(pixels)
        return cls(pixels, np.zeros(count), np.full(count, UNKNOWN_VARIANCE), np.zeros(count, int))

    def __len__(self) -> int:
        return len(self.pixels)

    def __getitem__(self, index: np.ndarray | slice) -> Self:
        return type(self)(*(column[index] for column in vars(self).values()))

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))

    @property
    def sigma(self) -> np.ndarray:
        """(N,): that of the log depth."""
        return np.sqrt(self.variance) / np.maximum(self.inverse_depth, 1e-9)

    def rescale(self, factor: float) -> Self:
        """With every depth multiplied by `factor`."""
        return replace(self, inverse_depth=self.inverse_depth / factor, variance=self.variance / factor**2)

    def sample_layer(self, layer: np.ndarray, image_shape: tuple[int, ...]) -> np.ndarray:
        """(N,): the values under the tracks, of a `layer` that covers their image at any resolution."""
        columns, rows = ((self.pixels + 0.5) * (len(layer) / image_shape[0])).astype(int).T
        return layer[rows, columns]

    def add_corners(self, strength: np.ndarray, allowed: np.ndarray, sparse: np.ndarray, bucket_size: int) -> Self:
        """One track a bucket: the most certain existing one, or else the corner of highest (H, W) `strength`.

        Tracks lie only inside the mask `allowed`. Inside the mask `sparse`, buckets are twice as wide.
        """
        corners = select_corners(strength, bucket_size, MIN_CORNER_STRENGTH)
        strongest_first = np.argsort(-strength[tuple(corners.astype(int).T[::-1])])
        candidates = self[np.argsort(self.sigma)] + self.from_pixels(corners[strongest_first])
        candidates = candidates[candidates.sample_layer(allowed, strength.shape)]
        is_wide = candidates.sample_layer(sparse, strength.shape)
        columns, rows = candidates.pixels.T // (bucket_size << is_wide)
        return candidates[np.unique(2 * (rows * strength.shape[1] + columns) + is_wide, return_index=True)[1]]

    def update_depths(self, pixels: np.ndarray, measured: Triangulation) -> Self:
        """The tracks at (N, 2) `pixels` of the next frame, without outliers and those past MAX_UPDATES."""
        innovation = abs(measured.inverse_depth - self.inverse_depth)
        is_consistent = innovation < INLIER_SIGMAS * np.sqrt(measured.variance + self.variance)
        inverse_depth, variance = fuse_estimates(
            self.inverse_depth, self.variance, measured.inverse_depth, measured.variance
        )
        inverse_depth /= measured.depth_ratio
        variance = variance / measured.depth_ratio**4 + (TRACK_DRIFT * inverse_depth) ** 2
        update_counts = self.update_counts + (measured.variance < UNKNOWN_VARIANCE)
        kept = is_consistent & (measured.epipolar_error < INLIER_SIGMAS) & (update_counts <= MAX_UPDATES)
        return type(self)(pixels, inverse_depth, variance, update_counts)[kept]


def fuse_estimates[T: (float, np.ndarray)](mean: T, variance: T, other_mean: T, other_variance: T) -> tuple[T, T]:
    """The mean and variance of two independent estimates together: a Kalman update."""
    gain = variance / (variance + other_variance)
    return mean + gain * (other_mean - mean), gain * other_variance

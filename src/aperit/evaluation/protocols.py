"""The per-frame protocols of `aperit eval`. Depths are metres, and a `truth` of 0 is unknown."""

import math

import numpy as np

from aperit.evaluation.metrics import Metrics, compute_depth_errors, get_garg_crop, select_scored
from aperit.result import DEPTH_TOLERANCE

MAX_DEPTH = 100.0  # metres; sky, and anything farther, is clipped to this
EIGEN_MAX_DEPTH = 80.0
OBSTACLE_RANGE = 30.0  # metres
MISS_TOLERANCE = 0.2  # a pixel within OBSTACLE_RANGE is missed if its depth is overestimated by this fraction
CONFIDENCE_BINS = 10


def compute_completion_errors(depth: np.ndarray, truth: np.ndarray) -> Metrics:
    """Return KITTI's four depth completion metrics over the scored truth, and the percentage of missed pixels."""
    predicted, true = select_scored(depth, truth, MAX_DEPTH)
    error = predicted - true
    inverse_error = error / (predicted * true)
    metrics = {
        "rmse_mm": 1e3 * math.sqrt(np.mean(error**2)),
        "mae_mm": 1e3 * float(abs(error).mean()),
        "irmse_per_km": 1e3 * math.sqrt(np.mean(inverse_error**2)),
        "imae_per_km": 1e3 * float(abs(inverse_error).mean()),
    }
    if (near := true < OBSTACLE_RANGE).any():
        missed = near & (error > MISS_TOLERANCE * true)
        metrics["missed_percent"] = 100 * float(np.count_nonzero(missed) / np.count_nonzero(near))
    return metrics


def sum_by_bin(bins: np.ndarray, *values: np.ndarray, bin_count: int = 256) -> np.ndarray:
    """From (N,) integer `bins`, return (1 + len(values), `bin_count`): each bin's count, then its sum of each value."""
    bins = bins.astype(np.intp)
    return np.stack([np.bincount(bins, weights, bin_count) for weights in (None, *values)])


def compute_eigen_errors(depth: np.ndarray, truth: np.ndarray) -> tuple[Metrics, Metrics]:
    """Return the Eigen metrics of (H, W) `depth` inside Garg's crop: unscaled, and scaled by the ratio of medians."""
    crop = get_garg_crop(*depth.shape)
    predicted, true = select_scored(depth[crop], truth[crop], EIGEN_MAX_DEPTH)
    if not len(true):
        return {}, {}
    scale = np.median(true) / np.median(np.minimum(predicted, 1e6))
    return compute_depth_errors(predicted, true, EIGEN_MAX_DEPTH), compute_depth_errors(
        predicted * scale, true, EIGEN_MAX_DEPTH
    )


def compute_reliability(confidence: np.ndarray, relative_error: np.ndarray) -> np.ndarray:
    """From (N,) arrays, return (3, CONFIDENCE_BINS): each bin's count, summed confidence and count within TOLERANCE."""
    bins = np.minimum(CONFIDENCE_BINS * confidence, CONFIDENCE_BINS - 1, dtype=np.float32)
    return sum_by_bin(bins, confidence, relative_error < DEPTH_TOLERANCE, bin_count=CONFIDENCE_BINS)


def compute_confidence_errors(confidence: np.ndarray, relative_error: np.ndarray, reliability: np.ndarray) -> Metrics:
    """Return the expected calibration error, and the mean error of the most confident 80% over that of all.

    The first two arguments are (N,), and `reliability` is their `compute_reliability`.
    """
    _, confidence_sums, correct_counts = reliability
    metrics = {"calibration": float(abs(confidence_sums - correct_counts).sum() / len(confidence))}
    if len(confidence) > 1 and relative_error.any():
        count = int(0.8 * len(confidence))
        threshold = np.partition(confidence, -count)[-count]
        kept = confidence > threshold
        kept[np.flatnonzero(confidence == threshold)[: count - np.count_nonzero(kept)]] = True  # ties, in index order
        metrics["ranking"] = float(relative_error[kept].mean() / relative_error.mean())
    return metrics


def fill_rows(depth: np.ndarray, select: np.ufunc) -> np.ndarray:
    """Fill the zeros of (H, W) `depth` as KITTI's devkits do: by `select` of a gap's ends, along rows, then columns."""
    for _ in range(2):
        known = depth > 0
        indices = np.arange(depth.shape[1])
        before = np.maximum.accumulate(np.where(known, indices, 0), 1)
        after = np.minimum.accumulate(np.where(known, indices, indices[-1])[:, ::-1], 1)[:, ::-1]
        left = np.take_along_axis(depth, before, 1)
        right = np.take_along_axis(depth, after, 1)
        depth = np.where((left > 0) & (right > 0), select(left, right), np.maximum(left, right)).T
    return depth

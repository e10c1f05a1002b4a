"""Standard depth, segmentation and image metrics. Depths are metres, and a `truth` of 0 is unknown."""

import math

import cv2
import numpy as np

Metrics = dict[str, float]
MIN_DEPTH = 1e-3


def select_scored(depth: np.ndarray, truth: np.ndarray, max_depth: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the (N,) values of `depth` and `truth` where the truth is known and under `max_depth`."""
    scored = (truth > MIN_DEPTH) & (truth < max_depth)
    return (depth.ravel(), truth.ravel()) if scored.all() else (depth[scored], truth[scored])


def compute_depth_errors(depth: np.ndarray, truth: np.ndarray, max_depth: float = 80.0) -> Metrics:
    """Return the seven metrics of Eigen et al. over truth under `max_depth`, to which `depth` is clipped."""
    predicted, true = select_scored(depth, truth, max_depth)
    predicted = predicted.clip(MIN_DEPTH, max_depth)
    error = abs(predicted - true)
    relative_error = error / true
    ratio = np.maximum(predicted, true) / np.minimum(predicted, true)
    return {
        "abs_rel": float(relative_error.mean()),
        "sq_rel": float(np.mean(relative_error * error)),
        "rmse": math.sqrt(np.mean(error**2)),
        "rmse_log": math.sqrt(np.mean(np.log(ratio) ** 2)),
        **{f"delta{power}": float(np.count_nonzero(ratio < 1.25**power) / len(ratio)) for power in (1, 2, 3)},
    }


def get_garg_crop(height: int, width: int) -> tuple[slice, slice]:
    """Return the rows and columns that are scored on KITTI's Eigen split."""
    rows = slice(int(0.40810811 * height), int(0.99189189 * height))
    return rows, slice(int(0.03594771 * width), int(0.96405229 * width))


def find_bad_disparities(
    depth: np.ndarray, truth: np.ndarray, focal_baseline: float, tolerance: float = 0.0
) -> np.ndarray:
    """Return, for each known truth, whether `depth` is missing or its disparity is off by over 3 px and `tolerance`.

    `focal_baseline` is fx in pixels times the baseline in metres. A relative `tolerance` of 0.05 gives KITTI 2015's D1.
    """
    with np.errstate(divide="ignore"):
        disparity, true_disparity = (float(focal_baseline) / values for values in select_scored(depth, truth, np.inf))
    return abs(disparity - true_disparity) > np.maximum(3, tolerance * true_disparity)


def compute_confusion_matrix(labels: np.ndarray, truth: np.ndarray, class_count: int) -> np.ndarray:
    """Return the (`class_count`, `class_count` + 1) pixel counts of uint8 `truth` (rows) against `labels` (columns).

    The last column counts every other prediction, such as UNLABELLED, as wrong. Sum the matrices of several frames.
    """
    pairs = truth.astype(np.uint16) << 8 | labels
    counts = np.bincount(pairs.ravel(), minlength=256**2).reshape(256, 256)[:class_count]
    return np.column_stack([counts[:, :class_count], counts[:, class_count:].sum(1)])


def compute_class_ious(counts: np.ndarray) -> dict[int, float]:
    """From a confusion matrix, return the intersection over union of each class that occurs in the truth."""
    correct = counts.diagonal()
    union = counts.sum(1) + counts.sum(0)[:-1] - correct
    return {int(label): float(correct[label] / union[label]) for label in np.flatnonzero(counts.sum(1))}


def compute_label_metrics(counts: np.ndarray) -> Metrics:
    """Return the pixel accuracy and the mean IoU. Cityscapes' devkit also counts classes that are only predicted."""
    return {
        "accuracy": float(counts.trace() / counts.sum()),
        "iou": float(np.mean(list(compute_class_ious(counts).values()))),
    }


def compute_psnr(image: np.ndarray, truth: np.ndarray, peak: float) -> float:
    """Return the peak signal-to-noise ratio in dB. `peak` is the images' maximum value."""
    error = cv2.norm(np.asarray(image, np.float32), np.asarray(truth, np.float32), cv2.NORM_L2SQR) / truth.size
    return float(10 * np.log10(peak**2 / error)) if error else np.inf


def compute_ssim(image: np.ndarray, truth: np.ndarray, peak: float) -> float:
    """Return the SSIM of Wang et al. for two (H, W) images: an 11x11 Gaussian window of sigma 1.5, with no padding."""
    x = np.asarray(image, np.float32)
    y = np.asarray(truth, np.float32)
    mean_x, mean_y, mean_product, mean_squared_error = (
        cv2.GaussianBlur(values, (11, 11), 1.5) for values in (x, y, x * y, (x - y) ** 2)
    )
    product_of_means = mean_x * mean_y
    squared_bias = (mean_x - mean_y) ** 2
    luminance = 2 * product_of_means + (0.01 * peak) ** 2
    structure = 2 * (mean_product - product_of_means) + (0.03 * peak) ** 2
    similarity = luminance / (luminance + squared_bias) * structure / (structure + mean_squared_error - squared_bias)
    return float(similarity[5:-5, 5:-5].mean())


def compute_flicker(ratio: np.ndarray, previous_ratio: np.ndarray, flow: np.ndarray) -> float:
    """Return the mean absolute log change of depth over truth at a surface point, between two frames.

    The (H, W) ratios are NaN where there is no truth. `flow` is (H, W, 2): each pixel's offset to the previous frame.
    """
    y, x = np.indices(ratio.shape, np.float32)
    warped = cv2.remap(previous_ratio, x + flow[..., 0], y + flow[..., 1], cv2.INTER_NEAREST, borderValue=(np.nan,))
    return float(np.nanmean(abs(np.log(ratio / warped))))

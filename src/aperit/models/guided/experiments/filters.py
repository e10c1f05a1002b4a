"""The filters of Table I. Each takes (H, W, 3) uint8 RGB and (H, W) float32 disparity in pixels, 0 in holes."""

import cv2
import numpy as np

MIN_SUPPORT = 0.05  # a pixel with a lower density of measurements around it stays a hole


def apply_median(image: np.ndarray, disparity: np.ndarray) -> np.ndarray:
    return cv2.medianBlur(disparity, 5)


def apply_bilateral(image: np.ndarray, disparity: np.ndarray) -> np.ndarray:
    return cv2.bilateralFilter(disparity, 9, 2, 3)


def apply_guided(image: np.ndarray, disparity: np.ndarray, radius: int = 4, epsilon: float = 0.01) -> np.ndarray:
    """He, Sun and Tang's filter, normalised over the measured pixels. OpenCV has it only in its contrib build."""

    def box_mean(values: np.ndarray) -> np.ndarray:
        return cv2.blur(values, (2 * radius + 1,) * 2)

    def filter_values(values: np.ndarray) -> np.ndarray:
        slope = (box_mean(grey * values) - box_mean(grey) * box_mean(values)) / (
            box_mean(grey**2) - box_mean(grey) ** 2 + epsilon
        )
        return box_mean(slope) * grey + box_mean(box_mean(values) - slope * box_mean(grey))

    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) / np.float32(255)
    return _divide_by_weight(filter_values(disparity), filter_values((disparity > 0).astype(np.float32)), MIN_SUPPORT)


def apply_fast_bilateral(
    image: np.ndarray, disparity: np.ndarray, spatial_step: int = 4, grey_step: int = 16
) -> np.ndarray:
    """Paris and Durand's filter: blur the measurements on a bilateral grid over position and grey level."""
    y, x = np.indices(disparity.shape, np.float32) / np.float32(spatial_step)
    level = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) / np.float32(grey_step)
    indices = tuple(np.rint(axis).astype(int) for axis in (level, y, x))
    grid = np.zeros((*(axis_indices.max() + 1 for axis_indices in indices), 2), np.float32)
    np.add.at(grid, indices, np.dstack([disparity, disparity > 0]))
    grid = np.stack([cv2.GaussianBlur(plane, (5, 5), 1) for plane in grid])
    grid = cv2.GaussianBlur(grid.reshape(len(grid), -1), (1, 5), 1).reshape(grid.shape)
    sums = np.zeros((*disparity.shape, 2), np.float32)
    for index, plane in enumerate(grid):
        weight = np.maximum(1 - abs(level - index), 0)[..., None]
        sums += weight * cv2.remap(plane, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return _divide_by_weight(sums[..., 0], sums[..., 1], MIN_SUPPORT)


def _divide_by_weight(total: np.ndarray, weight: np.ndarray, min_weight: float) -> np.ndarray:
    return np.divide(total, weight, out=np.zeros_like(total), where=weight > min_weight)

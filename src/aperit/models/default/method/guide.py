"""What the camera alone says about a frame."""

from dataclasses import dataclass

import cv2
import numpy as np

from aperit.classes import Label
from aperit.common.compiled import RowParallelExecutor, kernel
from aperit.geometry.grid import Grid

SKY = int(Label.SKY)


@dataclass(frozen=True)
class Guide:
    """All on the fusion network's grid."""

    grid: Grid
    image: np.ndarray
    labels: np.ndarray
    log_depth: np.ndarray
    log_spread: np.ndarray | None = None  # of the log depth's error, where the image network states it


def best_labels(scores: np.ndarray, shape: tuple[int, ...], bands: RowParallelExecutor) -> np.ndarray:
    """The best class at the scores' own size, or at twice that."""
    labels = np.empty(scores.shape[:2], np.uint8)
    bands.run_rows(_best, len(scores), scores, classes_of(scores), labels)
    if labels.shape == shape:
        return labels
    doubled = np.empty(shape, np.uint8)
    bands.run_rows(_double, len(doubled), scores, labels, doubled)
    return doubled


def classes_of(scores: np.ndarray) -> tuple[int, ...]:
    """A kernel is compiled for a tuple's length, and a short loop vectorises only if its length is known."""
    return tuple(range(scores.shape[-1]))


def resized(layer: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Interpolated; the same array if it has that size."""
    return layer if layer.shape[:2] == shape[:2] else cv2.resize(layer, shape[1::-1])


@kernel
def _best(scores: np.ndarray, classes: tuple[int, ...], labels: np.ndarray, first: int, last: int) -> None:
    for y in range(first, last):
        best = 0
        for x in range(scores.shape[1]):
            top = scores[y, x, best]  # usually the last cell's label again
            beaten = False
            for label in range(len(classes)):
                beaten |= scores[y, x, label] > top
            if beaten:
                for label in range(len(classes)):
                    if scores[y, x, label] > top:
                        top = scores[y, x, label]
                        best = label
            labels[y, x] = best


@kernel
def _double(scores: np.ndarray, labels: np.ndarray, doubled: np.ndarray, first: int, last: int) -> None:
    """Scores are interpolated only where neighbours disagree."""
    height, width = labels.shape
    for v in range(first, last):
        y = v // 2
        y2 = min(max(y + 2 * (v % 2) - 1, 0), height - 1)
        for u in range(2 * width):
            x = u // 2
            x2 = min(max(x + 2 * (u % 2) - 1, 0), width - 1)
            corners = labels[y, x], labels[y, x2], labels[y2, x], labels[y2, x2]
            doubled[v, u] = corners[0]
            if (corners[0] != corners[1]) | (corners[0] != corners[2]) | (corners[0] != corners[3]):
                top = -np.inf
                for k in corners:
                    score = 9 * scores[y, x, k] + 3 * (scores[y, x2, k] + scores[y2, x, k]) + scores[y2, x2, k]
                    if score > top:
                        top = score
                        doubled[v, u] = k

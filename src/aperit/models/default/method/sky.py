"""What looks like sky is at infinity, unless the sensor or the ground shows otherwise."""

import cv2
import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.ground import IS_GROUND
from aperit.models.default.method.design import Design
from aperit.models.default.method.enlarge import Estimate
from aperit.models.default.method.guide import SKY
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.solid import solid_cells
from aperit.models.default.method.thresholds import GROUND_ABOVE


def settle_sky(estimate: Estimate, points: Measurements, surface: np.ndarray, design: Design) -> None:
    """In place: put the sky at infinity. What was taken for sky, but is a `surface`, gets its next best label."""
    solid = surface | solid_cells(estimate.labels == SKY, points, design.stride)
    if design.coarse:
        solid |= below_ground(estimate.labels)
    _settle(estimate.scores, solid, estimate.labels, estimate.inverse, estimate.confidence)


def below_ground(labels: np.ndarray) -> np.ndarray:
    """(H, W) bool. Sky there is a reflection, as in a puddle."""
    return np.cumsum(cv2.LUT(labels, IS_GROUND.view(np.uint8)), 0, np.uint16) >= GROUND_ABOVE


@kernel
def _settle(
    scores: np.ndarray, solid: np.ndarray, labels: np.ndarray, inverse: np.ndarray, confidence: np.ndarray
) -> None:
    step = len(labels) // len(scores)
    for y, x in np.ndindex(labels.shape):
        if labels[y, x] != SKY:
            continue
        here = scores[y // step, x // step]
        second = 0
        for label in range(len(here)):
            if label != SKY and here[label] > here[second]:
                second = label
        if solid[y, x]:
            labels[y, x] = second
        else:
            inverse[y, x] = 0
            confidence[y, x] = 1 / (1 + np.exp(here[second] - here[SKY]))

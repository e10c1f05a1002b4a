import cv2
import numpy as np
import pytest

from aperit.models.guided.experiments.matchers import match_with_left_right_check
from aperit.models.guided.experiments.scores import FILTERS, MATCHERS


@pytest.mark.parametrize("name", MATCHERS)
def test_a_matcher_finds_a_shift_and_rejects_occluded_pixels(name):
    wall = cv2.GaussianBlur(np.random.default_rng(0).integers(0, 255, (40, 220, 3), np.uint8), (3, 3), 0.6)
    disparity = match_with_left_right_check(MATCHERS[name], wall[:, :200].copy(), wall[:, 20:].copy())
    assert (abs(disparity[10:30, 40:180] - 20) < 0.5).mean() > 0.9
    assert (disparity[:, :15] == 0).mean() > 0.8


@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_smooths_and_keeps_an_edge(name):
    image = np.zeros((40, 60, 3), np.uint8)
    image[:, 30:] = 255
    truth = np.where(image[..., 0], 40, 10).astype(np.float32)
    error = (
        FILTERS[name](image, truth + np.random.default_rng(0).normal(0, 0.5, truth.shape).astype(np.float32)) - truth
    )
    assert error.std() < 0.45 and abs(error).max() < 3

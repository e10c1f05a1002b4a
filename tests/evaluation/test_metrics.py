import math

import numpy as np
import pytest

from aperit.evaluation import metrics


def test_depth_errors_clip_the_depth_and_skip_unknown_or_distant_truth():
    errors = metrics.compute_depth_errors(np.array([12, np.inf, 5, 5]), np.array([10, 50, 0, 90]))
    rmse_log = math.hypot(math.log(1.2), math.log(1.6)) / 2**0.5
    assert list(errors.values()) == pytest.approx([0.4, 9.2, 452**0.5, rmse_log, 0.5, 0.5, 1])


def test_the_garg_crop():
    assert metrics.get_garg_crop(375, 1242) == np.s_[153:371, 44:1197]


def test_a_missing_pixel_is_bad_and_d1_tolerates_five_percent():
    truth, depth = np.array([4, 4, 4, 400, 0]), np.array([400 / 102, 400 / 104, 400 / 106, 0, 1])
    assert metrics.find_bad_disparities(depth, truth, 400).tolist() == [False, True, True, True]
    assert metrics.find_bad_disparities(depth, truth, 400, 0.05).tolist() == [False, False, True, True]


def test_label_scores():
    counts = metrics.compute_confusion_matrix(
        np.array([0, 0, 1, 2, 2], np.uint8), np.array([0, 1, 1, 1, 255], np.uint8), 19
    )
    assert metrics.compute_label_metrics(counts) == pytest.approx({"accuracy": 2 / 4, "iou": (1 / 2 + 1 / 3) / 2})


def test_psnr_and_ssim():
    ones, checkerboard = np.ones((20, 20)), (-1.0) ** np.add.outer(range(20), range(20))
    assert metrics.compute_psnr(2 * ones, ones, 100) == pytest.approx(40)
    assert metrics.compute_psnr(ones, ones, 100) == np.inf
    assert metrics.compute_ssim(2 * ones, ones, 100) == pytest.approx((4 + 1) / (5 + 1))
    assert metrics.compute_ssim(50 + checkerboard, 50 - checkerboard, 100) == pytest.approx((9 - 2) / (9 + 2), abs=1e-4)


def test_flicker_follows_each_surface_point():
    previous, current = np.array([[1, 2, 3]], np.float32), np.array([[2, 3 * math.e, 9]], np.float32)
    assert metrics.compute_flicker(current, previous, np.full((1, 3, 2), (1, 0), np.float32)) == pytest.approx(0.5)

import cv2
import numpy as np
import pytest

from aperit import Camera
from aperit.geometry.stereo import match_stereo, match_stereo_fast


def test_stereo_finds_a_known_disparity():
    left = np.random.default_rng(0).integers(256, size=(60, 200, 3), dtype=np.uint8)
    depth = match_stereo(Camera(100, 100, 100, 30, baseline=0.5), left, np.roll(left, -10, axis=1))
    assert np.median(depth[:, 15:-15]) == pytest.approx(100 * 0.5 / 10, rel=0.01)
    assert np.mean(depth[:, 15:30] > 0) > 0.9


def test_the_quick_matcher_scales_back_and_drops_what_only_one_camera_sees():
    rng = np.random.default_rng(0)
    wall, board = (cv2.resize(rng.integers(256, size=(100, 400, 3), dtype=np.uint8), (1200, 400)) for _ in range(2))
    left, right = wall.copy(), np.roll(wall, -10, axis=1)
    left[:, 600:900], right[:, 540:840] = board[:, :300], board[:, :300]
    depth = match_stereo_fast(Camera(600, 600, 600, 200, baseline=0.5), left, right)
    assert [np.median(depth[:, 100:500]), np.median(depth[:, 620:880])] == pytest.approx([30, 5], rel=0.02)
    assert np.mean(depth[:, 555:595] > 0) < 0.2

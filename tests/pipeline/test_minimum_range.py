"""What is too near for a stereo or RGB-D camera comes out near, or unsure."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from aperit.geometry.stereo import match_stereo_fast

BOARD = np.s_[90:290, 620:820]
PATTERN = cv2.resize(np.random.default_rng(0).integers(256, size=(40, 40, 3), dtype=np.uint8), (200, 200))


def add_board(image, disparity=0):
    wide = np.pad(image, ((0, 0), (200, 0), (0, 0)))
    wide[BOARD[0], 820 - disparity : 1020 - disparity] = PATTERN
    return wide[:, 200:].copy()


def match_board(street, disparity):
    """The depth image of a pair with a board before it, and the board's true depth."""
    camera = replace(street.camera, baseline=street.recording.baseline)
    frame = street.frame(0)
    depth = match_stereo_fast(camera, add_board(frame["image"]), add_board(frame["right"], disparity))
    return depth, camera.fx * camera.baseline / disparity


@pytest.mark.parametrize("disparity", [100, 200, 420])  # the fine search ends at 96
def test_a_near_board_is_measured(street, disparity):
    depth, truth = match_board(street, disparity)
    assert np.mean(abs(depth[BOARD] / truth - 1) < 0.05) > 0.8


@pytest.mark.parametrize("disparity", [200, 600])
def test_a_near_board_is_never_confidently_far(street, disparity):
    depth, truth = match_board(street, disparity)
    result = street.process_single(add_board(street.frame(0)["image"]), depth, sensor="stereo")
    assert np.mean((result.depth[BOARD] > 1.2 * truth) & (result.confidence[BOARD] > 0.3)) < 0.1


def test_a_clear_street_has_nothing_near(street):
    frame = street.frame(0)
    depth = match_stereo_fast(
        replace(street.camera, baseline=street.recording.baseline), frame["image"], frame["right"]
    )
    assert depth[depth > 0].min() > street.camera.fx * street.recording.baseline / 96


def test_a_wide_hole_is_unsure_and_a_dropout_is_not(room):
    frame = room.frame(0)
    depth = frame["truth"].copy()
    depth[300:400, 200:300] = depth[100:108, 400:408] = 0
    confidence = room.process_single(frame["image"], depth).confidence
    assert confidence[304:396, 204:296].max() < 0.3
    assert confidence[100:108, 400:408].mean() > 0.5
    assert confidence[depth > 0].mean() > 0.9

"""The odometry that a model calls, on plain arrays from the simulator."""

import cv2
import numpy as np
import pytest

from aperit.geometry.grid import Grid
from aperit.odometry.features import estimate_motion
from aperit.odometry.motion_search import DepthEstimate
from aperit.odometry.visual import VisualOdometry


def to_grey(image):
    return cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)


@pytest.mark.parametrize(("has_sensor", "depth_scale"), [(True, 1), (False, 0.8), (False, 1.2)])
def test_motion_and_points_are_metric_with_a_sensor_or_poses(street, has_sensor, depth_scale):
    grid = Grid.fit(street.camera, street.frame(0)["truth"].shape)
    odometry = VisualOdometry(monocular_sigma=0.22)
    for index in range(4):
        frame = street.frame(index)
        truth, labels = grid.resize_nearest(frame["truth"], 2), grid.resize_nearest(frame["labels"], 2)
        log_depth = np.log(depth_scale * np.minimum(truth, 1000))
        pose = None if has_sensor else street.pose(index)
        motion = odometry.track_frame(grid.cells, to_grey(grid.resize_image(frame["image"])), pose)
        assert (motion is None) == (index == 0)
        points = odometry.select_points(labels, log_depth)
        ones = np.ones_like(truth)
        odometry.set_estimate(DepthEstimate(1 / (depth_scale * truth), ones, labels, log_depth, ones / 10, has_sensor))
    assert motion == pytest.approx(np.linalg.inv(street.pose(3)) @ street.pose(2), abs=0.02)
    assert odometry.scale.is_metric and odometry.scale.sigma < 0.03 and not odometry.notices
    columns, rows = np.rint(points.pixels).astype(int).T
    assert len(rows) > 50
    assert np.median(abs(np.log(points.inverse_depth * truth[rows, columns]))) < 0.05


def test_pnp_motion_matches_the_true_poses(street):
    before, after = street.frame(0), street.frame(1)
    inverse_depth = (before["labels"] < 11) / before["truth"]
    motion = estimate_motion(street.camera, to_grey(before["image"]), to_grey(after["image"]), inverse_depth, np.eye(4))
    expected = np.linalg.inv(street.pose(1)) @ street.pose(0)
    assert motion[:3, 3] == pytest.approx(expected[:3, 3], abs=0.04)
    assert motion[:3, :3] == pytest.approx(expected[:3, :3], abs=0.002)


@pytest.mark.parametrize("corrupt", [np.zeros_like, np.flipud])
def test_pnp_is_lost_on_an_unrelated_image(street, corrupt):
    frame = street.frame(0)
    grey = to_grey(frame["image"])
    assert estimate_motion(street.camera, grey, corrupt(grey).copy(), 1 / frame["truth"], np.eye(4)) is None

"""A planar LaserScan as a bag's depth sensor."""

import numpy as np
import pytest
from boxes import (
    EXTRINSICS,
    ROS,
    assert_depth,
    join_metadata,
    make_camera_messages,
    make_series,
    make_sweep_messages,
    make_tf_messages,
    make_translation,
    write_bag,
)
from recordings import MessageFactory

from aperit import InputError, read
from aperit.geometry.se3 import make_transform
from aperit.io.ros.messages import decode_points

ANGLES = np.linspace(-0.4, 0.4, 201)
ON_THE_LEFT = ANGLES > 0.1
RANGES = np.where(ON_THE_LEFT, 2, 4) / np.cos(ANGLES)  # a box in front of a wall
UPSIDE_DOWN = make_transform(np.diag([1, -1, -1]))
SIDEWAYS = make_transform([[0, -1, 0], [1, 0, 0], [0, 0, 1]])


def make_scan(stamp, ranges=RANGES, first=-0.4, step=0.004, ros=ROS, time_increment=0, limits=(0.1, 10)):
    angles = first, first + step * (len(ranges) - 1), step
    values = np.float32(ranges), np.empty(0, np.float32)
    return ros.make_message(
        "sensor_msgs/LaserScan", ros.make_header(stamp, "lidar"), *angles, time_increment, 0.1, *limits, *values
    )


def assert_box_on_the_left(source):
    """The scanner is 0.1 m above the camera, so 2 m projects 3 rows above the middle."""
    for frame in source:
        assert frame.sensor == "lidar"
        assert frame.depth[20:22, 7:25].max(0) == pytest.approx(2, abs=1e-3)
        assert frame.depth[22, 27:57] == pytest.approx(4, abs=1e-3)
        assert frame.beams.max() == 1


@pytest.mark.parametrize(
    ("storage", "layout", "rotation"),
    [
        ("ros1", {}, np.eye(4)),
        ("sqlite", {"time_increment": 1e-4}, np.eye(4)),
        ("mcap", {"ranges": RANGES[::-1], "first": 0.4, "step": -0.004}, np.eye(4)),
        ("mcap", {"ranges": RANGES[::-1]}, UPSIDE_DOWN),
        ("mcap", {"ranges": RANGES[::-1], "first": np.pi / 2 - 0.4}, SIDEWAYS @ UPSIDE_DOWN),
    ],
)
def test_scan_is_projected_where_it_was_measured(tmp_path, storage, layout, rotation):
    ros = MessageFactory(storage)
    scans = make_series("/scan", lambda stamp: make_scan(stamp, ros=ros, **layout))
    extrinsics = make_tf_messages(("optical", "lidar", EXTRINSICS @ rotation), ros=ros)
    assert_box_on_the_left(read(write_bag(tmp_path, make_camera_messages(ros=ros), extrinsics, scans, ros=ros)))


def test_only_ranges_within_the_limits_are_returns():
    ranges = [np.nan, 2, np.inf, -np.inf, 0, 0.05, 10, 11, -1, 3]
    points, seconds = decode_points(make_scan(0, ranges, first=0, step=np.pi / 2, time_increment=0.01))
    assert points == pytest.approx(np.array([[0, 2, 0], [0, 3, 0]]), abs=1e-5)
    assert seconds == pytest.approx([0.01, 0.09])
    assert len(decode_points(make_scan(0, ranges, limits=(0, 0)))[0]) == 5
    assert decode_points(make_scan(0, [], time_increment=0.01))[0].shape == (0, 3)


def test_cloud_is_preferred_to_a_scan(tmp_path):
    path = write_bag(
        tmp_path, make_camera_messages(), make_tf_messages(), make_sweep_messages(), make_series("/scan", make_scan)
    )
    assert_depth(read(path))
    assert_box_on_the_left(read(path, depth_topic="/scan"))


def make_damaged_scan(stamp):
    return ROS.make_custom_message(
        {"sensor_msgs/LaserScan": "std_msgs/Header header"}, lambda x: x(ROS.make_header(stamp, "lidar"))
    )


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        (make_series("/scan", make_scan), "TF does not join 'lidar' to 'optical'"),
        (make_series("/scan", make_damaged_scan) + make_tf_messages(), "damaged"),
        (
            make_series("/scan", make_scan)
            + make_tf_messages(("optical", "lidar", EXTRINSICS @ make_translation(z=5))),
            "no LiDAR points in view",
        ),
    ],
)
def test_unusable_scan_falls_back_to_monocular(tmp_path, messages, cause):
    path = write_bag(tmp_path, make_camera_messages(), messages)
    source = read(path)
    assert [frame.depth for frame in source] == [None] * 3
    assert cause in source.facts["No scan"]
    with pytest.raises(InputError, match=cause):
        read(path, depth_topic="/scan")


def test_several_scans_are_reported(tmp_path):
    source = read(
        write_bag(
            tmp_path,
            make_camera_messages(),
            make_tf_messages(),
            make_series("/front", make_scan),
            make_series("/rear", make_scan),
        )
    )
    assert "--depth-topic: /front (3 messages), /rear" in join_metadata(source)

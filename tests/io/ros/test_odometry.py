"""A bag's poses, from TF and from Odometry."""

import json

import numpy as np
import pytest
from boxes import (
    EXTRINSICS,
    OPTICAL,
    ROS,
    make_camera_messages,
    make_cloud_message,
    make_series,
    make_sweep_messages,
    make_tf_messages,
    make_translation,
    write_bag,
)
from recordings import START, STEP, MessageFactory, save_file

from aperit import InputError, read

UTM = make_translation(456_789.123, 5_428_765.432, 115)
CAMERA_TO_BASE = make_translation(0.5, 0, 1) @ np.linalg.inv(OPTICAL)  # the camera's optical frame
CAMERA_LINK = ("base_link", "optical", CAMERA_TO_BASE)
EXPECTED = np.array([UTM @ make_translation(i / 10) @ CAMERA_TO_BASE for i in range(3)])


def get_base_pose(stamp):
    """The base moves at 1 m/s."""
    return UTM @ make_translation((stamp - START) / 1e9)


def make_offset_series(topic, make, count=4):
    """The messages are stamped halfway between the images."""
    return make_series(topic, lambda stamp: make(stamp - STEP // 2), count)


def make_tf_odometry(world="odom", ros=ROS, count=4):
    return make_offset_series(
        "/tf", lambda stamp: ros.make_tf(stamp, (world, "base_link", get_base_pose(stamp))), count
    )


def make_odometry_topic(topic="/odom", world="odom", body="base_link", ros=ROS, pose=get_base_pose):
    def make(stamp):
        link = ros.make_tf(stamp, (world, body, pose(stamp))).transforms[0]
        position = link.transform.translation
        point = ros.make_message("geometry_msgs/Point", position.x, position.y, position.z)
        zero_twist = ros.make_message("geometry_msgs/Twist", *[ros.make_message("geometry_msgs/Vector3", 0, 0, 0)] * 2)
        pose_message = ros.make_message("geometry_msgs/Pose", point, link.transform.rotation)
        with_covariance = ros.make_message("geometry_msgs/PoseWithCovariance", pose_message, np.zeros(36))
        twist = ros.make_message("geometry_msgs/TwistWithCovariance", zero_twist, np.zeros(36))
        return ros.make_message("nav_msgs/Odometry", link.header, body, with_covariance, twist)

    return make_offset_series(topic, make)


def assert_poses(source, expected=EXPECTED, world="odom"):
    assert np.array([frame.pose for frame in source]) == pytest.approx(expected, abs=1e-6, rel=0)
    assert source.poses.world == world


def assert_no_poses(source):
    assert [frame.pose for frame in source] == [None] * 3
    assert not source.problems


@pytest.mark.parametrize("storage", ["ros1", "mcap"])
@pytest.mark.parametrize("odometry", [make_tf_odometry, make_odometry_topic])
def test_poses_describe_the_optical_frame_at_each_stamp(tmp_path, storage, odometry):
    ros = MessageFactory(storage)
    path = write_bag(
        tmp_path, make_camera_messages(ros=ros), make_tf_messages(CAMERA_LINK, ros=ros), odometry(ros=ros), ros=ros
    )
    assert_poses(read(path))
    assert_no_poses(read(path, use_poses=False))


def test_continuous_frame_is_preferred_to_the_map(tmp_path):
    jumps = make_series(
        "/tf", lambda stamp: ROS.make_tf(stamp, ("map", "odom", make_translation((stamp - START) / STEP)))
    )
    gps = make_odometry_topic("/gps", "utm", pose=lambda stamp: make_translation(5))
    assert_poses(
        read(write_bag(tmp_path, make_camera_messages(), make_tf_messages(CAMERA_LINK), make_tf_odometry(), jumps, gps))
    )
    assert_poses(
        read(
            write_bag(
                tmp_path,
                make_camera_messages(),
                make_tf_messages(CAMERA_LINK),
                make_tf_odometry("map"),
                make_odometry_topic(),
            )
        )
    )
    assert_poses(
        read(write_bag(tmp_path, make_camera_messages(), make_tf_messages(CAMERA_LINK), make_tf_odometry("map"), gps)),
        world="map",
    )


def test_cameras_with_different_axes_share_a_world(tmp_path):
    rear = make_translation(-1) @ np.diag([-1, -1, 1, 1])
    links = make_tf_messages(CAMERA_LINK, ("base_link", "rear_link", rear))
    path = write_bag(
        tmp_path,
        make_camera_messages(),
        make_camera_messages("/rear/image_raw", "rear_link"),
        links,
        make_tf_odometry(),
    )
    assert_poses(read(path, image_topic="/camera/image_raw"))
    expected = EXPECTED @ np.linalg.inv(CAMERA_TO_BASE) @ rear @ np.linalg.inv(OPTICAL)
    assert_poses(read(path, image_topic="/rear/image_raw"), expected)


def test_configured_extrinsics_reach_a_camera_missing_from_tf(tmp_path):
    rig = save_file(tmp_path / "rig.json", json.dumps({"lidar_to_camera": EXTRINSICS.tolist()}))
    expected = EXPECTED @ np.linalg.inv(CAMERA_TO_BASE) @ np.linalg.inv(EXTRINSICS)
    path = write_bag(
        tmp_path,
        make_camera_messages(),
        make_sweep_messages(),
        make_tf_messages(("base_link", "lidar", make_translation())),
        make_tf_odometry(),
    )
    assert_poses(read(path, camera=rig), expected)
    path = write_bag(tmp_path, make_camera_messages(), make_sweep_messages(), make_odometry_topic(body="body"))
    assert "--poses-frame" in read(path, camera=rig).facts["No poses"]
    assert_poses(read(path, camera=rig, poses_frame="lidar"), expected)


def test_pose_file_can_describe_any_tf_frame(tmp_path):
    path = write_bag(tmp_path, make_camera_messages(), make_tf_messages(CAMERA_LINK))
    rows = (f"1700000000.{i} {456_789.123 + i / 10} 5428765.432 115 0 0 0 1\n" for i in range(5))
    file = save_file(tmp_path / "base.tum", "".join(rows))
    assert_poses(read(path, poses=file, poses_frame="base_link"), world="world")
    with pytest.raises(InputError, match="--poses-frame must be"):
        read(path, poses=file, poses_frame="mast")


@pytest.mark.parametrize(
    "links",
    [
        make_tf_messages(CAMERA_LINK, ("odom", "base_link", make_translation())),
        make_tf_messages(CAMERA_LINK)
        + make_series("/tf", lambda stamp: ROS.make_tf(stamp, ("map", "base_link", make_translation()))),
        make_series(
            "/tf", lambda stamp: ROS.make_tf(stamp, ("base_link", "optical", get_base_pose(stamp) @ CAMERA_TO_BASE))
        ),
    ],
    ids=["static", "static, but in /tf", "a joint"],
)
def test_tf_without_odometry_gives_no_poses(tmp_path, links):
    assert_no_poses(read(write_bag(tmp_path, make_camera_messages(), links)))


def test_poses_end_with_the_odometry(tmp_path):
    source = read(write_bag(tmp_path, make_camera_messages(), make_tf_messages(CAMERA_LINK), make_tf_odometry(count=2)))
    assert [frame.pose is None for frame in source] == [False, False, True]
    assert "Pose gaps" in source.facts


def test_several_odometry_topics_need_a_choice(tmp_path):
    path = write_bag(
        tmp_path,
        make_camera_messages(),
        make_tf_messages(CAMERA_LINK),
        make_odometry_topic("/wheels"),
        make_odometry_topic("/visual"),
    )
    assert "--odom-topic: /visual (4 messages), /wheels" in read(path).facts["No poses"]
    assert_poses(read(path, odom_topic="/wheels"))
    with pytest.raises(InputError, match="no topic /gps that suits --odom-topic"):
        read(path, odom_topic="/gps")


@pytest.mark.parametrize("fault", ["no rotation", "not a number", "damaged"])
def test_invalid_odometry_gives_a_notice(tmp_path, fault):
    messages = make_odometry_topic()
    for _, _, message in messages:
        message.pose.pose.orientation.w = float(fault != "no rotation")
        message.pose.pose.position.x = np.nan if fault == "not a number" else 0
    if fault == "damaged":
        truncated = ROS.make_custom_message(
            {"nav_msgs/Odometry": "std_msgs/Header header"}, lambda x: x(ROS.make_header(START, "odom"))
        )
        messages = [("/odom", START, truncated)]
    source = read(write_bag(tmp_path, make_camera_messages(), make_tf_messages(CAMERA_LINK), messages))
    assert_no_poses(source)
    assert source.facts.keys() & {"Bad poses", "Pose gaps"}


@pytest.mark.parametrize("fault", ["outlier", "jump"])
def test_no_pose_or_sweep_is_interpolated_across_a_jump(tmp_path, fault):
    def make_tf(stamp):
        index = (stamp - START) // STEP
        pose = get_base_pose(stamp) @ make_translation(5 * (fault == "jump" and index >= 4))
        return ROS.make_tf(
            stamp, ("odom", "base_link", make_translation() if fault == "outlier" and index == 4 else pose)
        )

    clouds = make_series("/points", lambda stamp: make_cloud_message(stamp + 40_000_000, [[20, 0, 0]]), 9)
    links = make_tf_messages(CAMERA_LINK, ("base_link", "lidar", make_translation(0.5, 0, 1)))
    source = read(
        write_bag(tmp_path, make_camera_messages(count=9), links, make_offset_series("/tf", make_tf, 10), clouds)
    )
    frames = list(source)
    assert [index for index, frame in enumerate(frames) if frame.pose is None] == ([4] if fault == "jump" else [4, 5])
    assert [frame.depth.max() for frame in frames] == pytest.approx([20] * 9, abs=0.05)
    assert "jumps" in source.facts["Bad poses"]

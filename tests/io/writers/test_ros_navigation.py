import numpy as np
import pytest
from recordings import START, STEP, MessageFactory
from yards import CAMERA, IMAGE, make_box, make_pose, render_result

from aperit.geometry.se3 import from_pose_message
from aperit.io.ros.messages import decode_points
from aperit.io.writers.ros_navigation import (
    CLOUD_DTYPE,
    MOTION_TOPICS,
    OBSTACLE_TOPICS,
    OdometryMessageBuilder,
    build_obstacle_messages,
)
from aperit.mapping.world_frame import FramePose

ROS = MessageFactory()


def create_header(index=0):
    return ROS.make_image(START + index * STEP, IMAGE, "rgb8").header


def round_trip_messages(messages):
    types = OBSTACLE_TOPICS | MOTION_TOPICS
    serialised = {topic: ROS.store.serialize_cdr(message, types[topic]) for topic, message in messages.items()}
    return {topic: ROS.store.deserialize_cdr(data, types[topic]) for topic, data in serialised.items()}


def test_cloud_scan_and_grid_agree_through_tf():
    result = render_result(make_box(5.05, 1), pose=make_pose(pitch=10, roll=5))
    received = round_trip_messages(build_obstacle_messages(create_header(), CAMERA, IMAGE, result))
    motion = round_trip_messages(
        OdometryMessageBuilder().build_messages(create_header(), FramePose.from_result(result))
    )
    links = {link.child_frame_id: link for link in motion["tf"].transforms}
    cloud, scan, grid = (received[topic] for topic in ("cloud", "scan", "grid"))
    link = links[scan.header.frame_id]
    assert (link.header.frame_id, link.child_frame_id) == (cloud.header.frame_id, grid.header.frame_id)

    to_ground = np.linalg.inv(from_pose_message(link.transform.rotation, link.transform.translation))
    points = decode_points(cloud)[0] @ to_ground[:3, :3].T + to_ground[:3, 3]
    assert np.median(points[points[:, 2] > 0.2], 0) == pytest.approx((5.05, 1, 0.6), abs=0.1)
    assert set(cloud.data.view(CLOUD_DTYPE)["rgb"].view("<u4")) == {200 << 16 | 100 << 8 | 50}

    beam = round((np.arctan2(1, 5.05) - scan.angle_min) / scan.angle_increment)
    assert scan.ranges[beam] == pytest.approx(np.hypot(5.05, 1), abs=0.02)
    assert scan.angle_min + (len(scan.ranges) - 1) * scan.angle_increment == pytest.approx(scan.angle_max)

    corner = grid.info.origin.position
    row, column = (np.array([1.05 - corner.y, 5.05 - corner.x]) / grid.info.resolution).astype(int)
    assert grid.data[row * grid.info.width + column + np.array([-10, 0, 10])].tolist() == [0, 100, -1]


def test_odometry_is_z_up_with_one_frame_for_each_world():
    first = make_pose(pitch=10)
    poses = [first, make_pose(0.5, pitch=10)]
    odometry = OdometryMessageBuilder()
    frame_poses = [FramePose(1, np.linalg.inv(first) @ pose, render_result(pose=pose).ground) for pose in poses]
    frame_poses += [FramePose(2, np.eye(4), None), FramePose(0, make_pose(7, 8, yaw=90), None)]
    received = [
        round_trip_messages(odometry.build_messages(create_header(index), frame_pose))["odometry"]
        for index, frame_pose in enumerate(frame_poses)
    ]
    assert [x.header.frame_id for x in received] == ["aperit_odom", "aperit_odom", "aperit_odom_2", "aperit_odom_3"]
    for message, pose in zip(received, [*poses, make_pose(height=0), frame_poses[3].pose], strict=True):
        assert from_pose_message(message.pose.pose.orientation, message.pose.pose.position) == pytest.approx(
            pose, abs=1e-3
        )
    speed = received[1].twist.twist.linear
    assert first[:3, :3] @ (speed.x, speed.y, speed.z) == pytest.approx((5, 0, 0), abs=1e-3)
    assert [x.twist.covariance[0] > 0 for x in received] == [True, False, True, True]


def test_no_tf_frames_are_created_while_tracking_stays_lost():
    odometry = OdometryMessageBuilder()
    worlds = [1, 1, 2, 3, 4, 5, 5]
    received = [
        odometry.build_messages(create_header(index), FramePose(world, np.eye(4), None))
        for index, world in enumerate(worlds)
    ]
    frames = [x["odometry"].header.frame_id.removeprefix("aperit_") if "odometry" in x else None for x in received]
    assert frames == ["odom", "odom", "odom_2", None, None, None, "odom_3"]
    assert [link.child_frame_id for link in received[4]["tf"].transforms] == ["aperit_ground"]


def test_every_scan_has_the_same_bearings():
    results = [render_result(pose=make_pose(pitch=pitch)) for pitch in (0, 30)]
    level, pitched = (
        build_obstacle_messages(create_header(), CAMERA, IMAGE, x, topics=["scan"])["scan"] for x in results
    )
    assert (level.angle_min, len(level.ranges)) == (pitched.angle_min, len(pitched.ranges))
    assert np.isnan(level.ranges[:250]).all()

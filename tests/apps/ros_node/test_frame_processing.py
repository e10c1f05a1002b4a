"""The node without ROS, from serialised input messages to serialised output messages."""

import sys
from dataclasses import replace

import numpy as np
import pytest
from boxes import (
    CAMERA,
    DEPTH,
    EXTRINSICS,
    IMAGE,
    OPTICAL,
    ROS,
    SWEEP,
    make_camera_messages,
    make_cloud_message,
    make_depth_messages,
    make_series,
    make_sweep_messages,
    make_tf_messages,
    make_translation,
)
from recordings import START, STEP

import aperit
from aperit.apps.ros_node import message_encoder
from aperit.apps.ros_node.core import FrameProcessor
from aperit.apps.ros_node.frame_assembler import FrameAssembler, InputTopics
from aperit.apps.ros_node.message_encoder import PUBLISHED_TOPICS, MessageEncoder
from aperit.io.options import CalibrationOptions
from aperit.io.ros.messages import decode_depth, decode_points, get_header_stamp
from aperit.io.writers import ros_navigation
from aperit.io.writers.ros_messages import IMAGE_TOPICS
from aperit.mapping.limits import Limits

IMAGE_TOPIC = "/camera/image_raw"
MILLISECOND = 10**6


class MockRobot:
    def __init__(self, image=IMAGE_TOPIC, depth="/points", right=None, **calibration):
        self.notices = {}
        topics = InputTopics(image, "/camera_info", depth, right)
        self.assembler = FrameAssembler(
            topics, CalibrationOptions(**calibration), self.notices.__setitem__, deskew=True, use_poses=True
        )

    def send_messages(self, *groups):
        """Deliver the messages in order of arrival time."""
        for topic, arrival, message in sorted((x for group in groups for x in group), key=lambda x: x[1]):
            data = ROS.store.serialize_cdr(message, message.__msgtype__)
            self.assembler.buffer.add_message(topic, message.__msgtype__, bytes(data), arrival)
        return self

    def iterate_frames(self, *groups):
        """Yield the frames of a node that keeps up with every message."""
        for message in sorted((x for group in groups for x in group), key=lambda x: x[1]):
            self.send_messages([message])
            yield from iter(self.assembler.get_next_frame, None)


def get_published_messages(robot, pipeline, subscribed_topics):
    processor = FrameProcessor(robot.assembler, pipeline, MessageEncoder(Limits(), 0.05), robot.notices.__setitem__)
    return {
        topic: ROS.store.deserialize_cdr(data, PUBLISHED_TOPICS[topic])
        for topic, data in processor.process_next_frame(subscribed_topics).items()
    }


@pytest.fixture(scope="module")
def pipeline():
    return aperit.Pipeline(CAMERA, threads=1)


def test_messages_hold_the_pipeline_result(sequence, pipeline):
    robot = MockRobot(depth="/lidar/points").send_messages(ROS.iter_sequence_messages(sequence))
    messages = get_published_messages(robot, pipeline, [topic for topic in PUBLISHED_TOPICS if topic != "tf"])
    assert messages.keys() == PUBLISHED_TOPICS.keys()
    assert next(iter(messages)) == "tf"
    expected = aperit.Pipeline(sequence.camera)(sequence.images[2], points=sequence.sweeps[2]).depth
    assert np.mean(np.isclose(decode_depth(messages["depth"]), expected, atol=0.01)) > 0.99
    assert all(
        messages[topic].header == ROS.make_header(START + 2 * STEP, "optical") for topic in (*IMAGE_TOPICS, "cloud")
    )
    assert messages["camera_info"].d.tolist() == [0] * 5
    assert {link.child_frame_id for link in messages["tf"].transforms} == {"aperit_odom", "aperit_ground"}
    assert get_header_stamp(messages["scan"].header) == START + 2 * STEP
    assert not robot.notices


def test_only_subscribed_topics_are_computed(pipeline, monkeypatch):
    robot = MockRobot().send_messages(make_camera_messages(), make_tf_messages(), make_sweep_messages())
    assert get_published_messages(robot, None, []) == {}
    for module, name in (
        (ros_navigation, "ObstacleModel"),
        (ros_navigation, "point_cloud"),
        (message_encoder, "FramePose"),
    ):
        monkeypatch.setattr(module, name, None)
    assert get_published_messages(robot, pipeline, ["depth"]).keys() == {"depth"}


def test_cloud_of_a_camera_with_body_axes_gets_an_optical_frame(pipeline):
    links = make_tf_messages(
        ("camera_link", "lidar", make_translation(z=0.1)), ("base_link", "camera_link", make_translation(z=1))
    )
    messages = get_published_messages(
        MockRobot().send_messages(make_camera_messages(frame="camera_link"), links, make_sweep_messages()),
        pipeline,
        ["cloud", "depth"],
    )
    assert messages["depth"].header.frame_id == "camera_link"
    assert messages["cloud"].header.frame_id == "aperit_optical"
    assert np.median(decode_points(messages["cloud"])[0][:, 2]) == pytest.approx(4, abs=0.1)
    link = messages["tf"].transforms[-1]
    assert (link.header.frame_id, link.child_frame_id) == ("camera_link", "aperit_optical")
    rotation = link.transform.rotation
    assert np.multiply([rotation.x, rotation.y, rotation.z], rotation.w) == pytest.approx([-0.25, 0.25, -0.25])


def test_busy_node_selects_the_newest_frame():
    robot = MockRobot().send_messages(
        make_camera_messages(count=8), make_tf_messages(), make_series("/points", make_cloud_message, 8)
    )
    frame = robot.assembler.get_next_frame()
    assert frame.stamp == START + 7 * STEP
    assert frame.depth == pytest.approx(SWEEP, abs=1e-3)
    assert robot.assembler.get_next_frame() is None


def test_images_wait_for_late_sweeps():
    """The camera is three times as fast as the LiDAR, whose sweeps arrive 120 ms after their stamps."""
    stamps = [START + i * STEP // 3 for i in range(30)]
    images = [(IMAGE_TOPIC, stamp, ROS.make_image(stamp, IMAGE)) for stamp in stamps]
    frames = list(
        MockRobot().iterate_frames(
            make_camera_messages(count=0),
            images,
            make_tf_messages(),
            make_series("/points", make_cloud_message, 10, 120 * MILLISECOND),
        )
    )
    steady_frames = [frame for frame in frames if frame.stamp >= stamps[6]]
    assert [frame.stamp for frame in steady_frames if frame.sensor] == stamps[6::3]
    assert sum(frame.sensor is None for frame in steady_frames) >= 7


def test_inactive_sensor_is_logged_and_delays_no_frame():
    robot = MockRobot()
    frames = list(robot.iterate_frames(make_camera_messages(count=40), make_tf_messages(), make_sweep_messages()))
    assert [frame.stamp for frame in frames[-30:]] == [START + i * STEP for i in range(10, 40)]
    assert "/points" in robot.notices["Camera alone"]


def test_camera_is_used_alone_until_tf_arrives():
    robot = MockRobot()
    late_tf = [("/tf_static", START + 5 * STEP, make_tf_messages()[0][2])]
    frames = list(
        robot.iterate_frames(make_camera_messages(count=30), make_series("/points", make_cloud_message, 30), late_tf)
    )
    assert "TF does not join 'lidar' to 'optical'" in robot.notices["Camera alone"]
    assert frames[0].depth is None
    assert frames[-1].depth == pytest.approx(SWEEP, abs=1e-3)


def test_no_frame_is_assembled_until_the_calibration_is_valid():
    robot = MockRobot(depth=None)
    info, *images = make_camera_messages(count=5)
    assert not list(robot.iterate_frames(images[:3]))
    assert "no CameraInfo" in robot.notices["Waiting"]
    assert not list(robot.iterate_frames(make_camera_messages(count=0, shape=(96, 128)), images[3:4]))
    assert "not for 64x48 images" in robot.notices["Waiting"]
    assert list(robot.iterate_frames([info], images[4:]))[-1].camera == CAMERA


@pytest.mark.parametrize(("name", "rectified", "fx"), [("raw", None, 60), ("rect", None, 55), ("raw", True, 55)])
def test_rectified_images_use_the_projection_matrix(name, rectified, fx):
    topic = f"/camera/image_{name}"
    intrinsics = {"lens": replace(CAMERA, distortion=(-0.1, 0, 0, 0, 0)), "rectified": replace(CAMERA, fx=55)}
    (frame,) = MockRobot(topic, rectified=rectified).iterate_frames(make_camera_messages(topic, **intrinsics))
    assert (frame.camera.fx, frame.camera.is_pinhole) == (fx, fx == 55)


def test_depth_images():
    (frame,) = (
        MockRobot(depth="/depth")
        .send_messages(make_camera_messages(), make_depth_messages())
        .iterate_frames(make_tf_messages())
    )
    assert frame.sensor == "depth"
    assert frame.depth == pytest.approx(DEPTH)


def test_camera_info_is_accepted_in_each_camera_namespace():
    accepted_types = InputTopics("/left/image/compressed", "/camera_info", None, "/right/image").get_accepted_types()
    assert {topic for topic in accepted_types if topic.endswith("info")} == {
        f"{x}/camera_info" for x in ("", "/left", "/right")
    }


def test_corrupt_image_is_skipped():
    robot = MockRobot(depth=None)
    messages = make_camera_messages(count=5)
    messages[4][2].data = messages[4][2].data[:100]
    assert [frame.stamp for frame in robot.iterate_frames(messages)] == [START + 2 * STEP, START + 4 * STEP]
    assert "Skipped" in robot.notices


def test_poses_come_from_tf_after_a_clock_reset():
    def build_odometry(speed):
        return make_series(
            "/tf", lambda x: ROS.make_tf(x, ("odom", "lidar", make_translation(speed * (x - START) / 1e9))), 20
        )

    robot = MockRobot()
    for pass_index, speed in enumerate((1, 2)):
        messages = [
            *make_tf_messages(("lidar", "optical", np.linalg.inv(EXTRINSICS))),
            *build_odometry(speed),
            *make_camera_messages(count=20),
        ]
        frames = list(
            robot.iterate_frames([(topic, arrival + pass_index * 20 * STEP, x) for topic, arrival, x in messages])
        )
        assert frames[-1].pose == pytest.approx(make_translation(1.9 * speed, 0, -0.1) @ np.linalg.inv(OPTICAL))


def test_odometry_in_millimetres_is_disabled():
    robot = MockRobot()
    odometry = make_series(
        "/tf", lambda x: ROS.make_tf(x, ("odom", "optical", make_translation((x - START) / 1e6))), 10
    )
    assert list(robot.iterate_frames(odometry, make_camera_messages(count=10)))[-1].pose is None
    assert "millimetres" in robot.notices["No poses"]


def test_missing_ros_gives_one_error(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "rclpy", None)
    monkeypatch.delitem(sys.modules, "aperit.apps.ros_node.ros", raising=False)
    assert "needs ROS 2's rclpy" in command("node", "--ros-args", "-r", "image:=/camera/image_raw")


def test_pipeline_notices_are_logged_when_they_begin(pipeline, monkeypatch):
    notices = iter([("A sweep repeats.",), ("A sweep repeats.", "A pose jumps."), (), ("A sweep repeats.",)])
    process = pipeline.process
    monkeypatch.setattr(pipeline, "process", lambda *x, **y: replace(process(*x, **y), notices=next(notices)))
    robot, logged = MockRobot(depth=None), []
    encoder = MessageEncoder(Limits(), None)
    processor = FrameProcessor(robot.assembler, pipeline, encoder, lambda title, text: logged.append(text))
    for message in make_camera_messages(count=6):
        robot.send_messages([message])
        processor.process_next_frame(["depth"])
    assert logged == ["A sweep repeats.", "A pose jumps.", "A sweep repeats."]

"""The node as a process, with rclpy. No traffic leaves the loopback interface."""

import json
import os
import signal
import subprocess
import sys
import time
from importlib.util import find_spec

import numpy as np
import pytest
from boxes import CAMERA, DEPTH, EXTRINSICS, IMAGE, ROS, SHAPE, make_cloud_message
from recordings import START, STEP

from aperit.io.ros.messages import decode_depth

TIMEOUT = 300  # seconds, for a first run that compiles


@pytest.fixture
def robot(monkeypatch, tmp_path):
    monkeypatch.setenv("ROS_LOCALHOST_ONLY", "1")
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
    monkeypatch.setenv("ROS_DOMAIN_ID", str(1 + os.getpid() % 100))
    monkeypatch.setenv("ROS_LOG_DIR", str(tmp_path))
    monkeypatch.delenv("ROS_STATIC_PEERS", raising=False)
    rclpy = pytest.importorskip("rclpy", reason="needs ROS 2's rclpy")
    rclpy.init(args=[])
    yield rclpy.create_node("robot")
    rclpy.shutdown()


def serialise_message(message):
    return bytes(ROS.store.serialize_cdr(message, message.__msgtype__))


def test_node_publishes_results_for_a_camera_and_a_lidar(robot, tmp_path):
    import rclpy
    from nav_msgs.msg import OccupancyGrid, Odometry
    from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
    from sensor_msgs.msg import CameraInfo, Image, LaserScan, PointCloud2

    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    images = robot.create_publisher(Image, "/camera/image_raw", qos_profile_sensor_data)
    sweeps = robot.create_publisher(PointCloud2, "/lidar/points", qos_profile_sensor_data)
    robot.create_publisher(CameraInfo, "/camera/camera_info", latched).publish(
        serialise_message(ROS.make_camera_info(0, CAMERA, SHAPE))
    )
    outputs = {"depth": Image, "labels": Image, "confidence": Image, "image": Image, "camera_info": CameraInfo}
    outputs |= {"cloud": PointCloud2, "scan": LaserScan, "grid": OccupancyGrid, "odometry": Odometry}
    received = {}
    for name, message_class in outputs.items():
        robot.create_subscription(message_class, f"/aperit/{name}", lambda x, name=name: received.update({name: x}), 2)

    remappings = "-r", "image:=/camera/image_raw", "-r", "points:=/lidar/points"
    arguments = ["--ros-args", *remappings, "-p", "rectified:=false"]
    if find_spec("tf2_msgs"):
        from tf2_msgs.msg import TFMessage

        link = serialise_message(ROS.make_tf(START, ("optical", "lidar", EXTRINSICS)))
        robot.create_publisher(TFMessage, "/tf_static", latched).publish(link)
    else:
        (tmp_path / "rig.json").write_text(json.dumps({"lidar_to_camera": EXTRINSICS.tolist()}))
        arguments = ["--camera", tmp_path / "rig.json", *arguments]

    def has_expected_outputs():
        return received.keys() == outputs.keys() and np.median(abs(decode_depth(received["depth"]) - DEPTH)) < 0.05

    command_line = [sys.executable, "-m", "aperit", "node", "--threads", "1", *arguments]
    with subprocess.Popen(command_line, stderr=subprocess.PIPE) as node:
        try:
            for stamp in range(START, START + 10 * TIMEOUT * STEP, STEP):
                images.publish(serialise_message(ROS.make_image(stamp, IMAGE)))
                sweeps.publish(serialise_message(make_cloud_message(stamp)))
                time.sleep(0.1)
                for _ in outputs:
                    rclpy.spin_once(robot, timeout_sec=0)
                if has_expected_outputs() or node.poll() is not None:
                    break
        finally:
            node.send_signal(signal.SIGINT)
            log = node.communicate()[1].decode()
    assert has_expected_outputs(), log
    assert node.returncode == 0, log
    assert "Traceback" not in log
    assert received["depth"].header.frame_id == "optical"
    assert received["scan"].header.frame_id == "aperit_ground"
    assert np.nanmin(received["scan"].ranges) == pytest.approx(2, abs=0.2)

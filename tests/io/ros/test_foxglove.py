"""MCAP files with Foxglove's protobuf messages."""

import cv2
import numpy as np
import pytest
from boxes import CAMERA, DEPTH, IMAGE, MILLIMETRES, POINTS, assert_depth, make_series
from foxglove_schemas_protobuf.CameraCalibration_pb2 import CameraCalibration
from foxglove_schemas_protobuf.CompressedImage_pb2 import CompressedImage
from foxglove_schemas_protobuf.CompressedVideo_pb2 import CompressedVideo
from foxglove_schemas_protobuf.FrameTransform_pb2 import FrameTransform
from foxglove_schemas_protobuf.FrameTransforms_pb2 import FrameTransforms
from foxglove_schemas_protobuf.LaserScan_pb2 import LaserScan
from foxglove_schemas_protobuf.Odometry_pb2 import Odometry
from foxglove_schemas_protobuf.PointCloud_pb2 import PointCloud
from foxglove_schemas_protobuf.RawImage_pb2 import RawImage
from mcap.writer import Writer
from recordings import START, STEP

from aperit import InputError, read

PNG = cv2.imencode(".png", IMAGE[..., ::-1])[1].tobytes()
LINK = FrameTransform(
    parent_frame_id="cam",
    child_frame_id="lidar",
    translation={"y": -0.1},
    rotation={"x": 0.5, "y": -0.5, "z": 0.5, "w": 0.5},
)


def make_protobuf_series(topic, message_class, frame_id="cam", **fields):
    def make(stamp):
        message = message_class(frame_id=frame_id, **fields)
        message.timestamp.FromNanoseconds(stamp)
        return message

    return make_series(topic, make, delay=STEP // 3)


def make_camera_messages():
    intrinsics = {"width": 64, "height": 48, "distortion_model": "plumb_bob", "K": CAMERA.matrix.ravel()}
    images = make_protobuf_series("/cam/image", CompressedImage, format="png", data=PNG)
    return [*images, *make_protobuf_series("/cam/calibration", CameraCalibration, **intrinsics)]


def write_mcap(path, messages, encoding="protobuf"):
    with path.open("wb") as file:
        writer = Writer(file)
        writer.start()
        channels = {}
        for topic, recorded, message in messages:
            if topic not in channels:
                schema = writer.register_schema(message.DESCRIPTOR.full_name, encoding, b"")
                channels[topic] = writer.register_channel(topic, encoding, schema)
            data = message if isinstance(message, bytes) else message.SerializeToString()
            writer.add_message(channels[topic], recorded, data, recorded)
        writer.finish()
    return path


def test_images_and_calibration_are_read(tmp_path):
    source = read(write_mcap(tmp_path / "a.mcap", make_camera_messages()))
    assert source.camera == CAMERA
    assert [(frame.stamp, (frame.image == IMAGE).all()) for frame in source] == [
        (x[1] - STEP // 3, True) for x in make_camera_messages()[:3]
    ]


def test_raw_depth_is_read(tmp_path):
    depth = make_protobuf_series(
        "/depth", RawImage, width=64, height=48, encoding="16UC1", step=128, data=MILLIMETRES.tobytes()
    )
    assert_depth(read(write_mcap(tmp_path / "a.mcap", make_camera_messages() + depth)), DEPTH, "depth")


@pytest.mark.parametrize(("tf", "offset"), [(LINK, 0), (FrameTransforms(transforms=[LINK]), 1)])
def test_point_cloud_pose_is_applied(tmp_path, tf, offset):
    fields = [{"name": axis, "offset": 4 * i, "type": "FLOAT32"} for i, axis in enumerate("xyz")]
    data = (POINTS - np.float32([offset, 0, 0])).tobytes()
    pose = {"position": {"x": offset}} if offset else None
    clouds = make_protobuf_series("/points", PointCloud, "lidar", pose=pose, point_stride=12, fields=fields, data=data)
    assert_depth(read(write_mcap(tmp_path / "a.mcap", [("/tf", START, tf), *make_camera_messages(), *clouds])))


def test_corrupt_message_is_reported_and_skipped(tmp_path):
    messages = make_camera_messages()
    messages[1] = *messages[1][:2], b"\xff" * 20
    errors = []
    assert len(list(read(write_mcap(tmp_path / "a.mcap", messages)).frames(errors.append))) == 2
    assert "/cam/image at 1700000000.133 s cannot be read" in str(errors[0])


def test_unsupported_types_are_reported(tmp_path):
    with pytest.raises(InputError, match=r"/cam/image \(foxglove.CompressedImage in flatbuffer\)"):
        read(write_mcap(tmp_path / "a.mcap", make_camera_messages(), "flatbuffer"))
    with pytest.raises(InputError, match=r"/video \(foxglove.CompressedVideo\)"):
        read(write_mcap(tmp_path / "b.mcap", make_protobuf_series("/video", CompressedVideo, format="h264")))


def test_laser_scan_pose_is_applied(tmp_path):
    ranges = [np.inf, 3, np.nan]
    scans = make_protobuf_series(
        "/scan", LaserScan, "lidar", start_angle=-0.2, end_angle=0.2, ranges=ranges, pose={"position": {"x": 1}}
    )
    for frame in read(write_mcap(tmp_path / "a.mcap", [("/tf", START, LINK), *make_camera_messages(), *scans])):
        assert np.argwhere(frame.depth).tolist() == [[22, 32]]
        assert frame.depth.max() == pytest.approx(4)


def test_odometry_gives_poses(tmp_path):
    odometry = make_protobuf_series("/odom", Odometry, "odom", body_frame_id="lidar", pose={"position": {"x": 7}})
    for frame in read(write_mcap(tmp_path / "a.mcap", [("/tf", START, LINK), *make_camera_messages(), *odometry])):
        assert frame.pose == pytest.approx(np.array([[0, 0, 1, 7], [-1, 0, 0, 0], [0, -1, 0, -0.1], [0, 0, 0, 1]]))

"""The layouts that RealSense's SDK records: .bag, and .db3 with and without standard ROS topics."""

import struct
from dataclasses import replace

import cv2
import numpy as np
import pytest
from boxes import CAMERA, DEPTH, IMAGE, SHAPE, find_box_bounds, make_series, make_translation, write_bag
from recordings import MessageFactory, SerialisedMessage
from scipy.spatial.transform import Rotation

from aperit import Camera, InputError, read
from aperit.geometry.se3 import make_transform

ROS1 = MessageFactory("ros1")
ROS2 = MessageFactory("sqlite")
DEPTH_SENSOR = "/device_0/sensor_0"
DEPTHS = f"{DEPTH_SENSOR}/Depth_0"
COLOURS = "/device_0/sensor_1/Color_0"
DEPTH_CAMERA = Camera(40, 40, 31.5, 23.5)
REGISTERED = 12, 35, 23, 46
DEPTH_TO_COLOUR = make_translation(0.1)  # from the depth camera to the colour camera


def quantise_depth(unit):
    return np.rint(DEPTH / unit).astype("u2")


def make_bag_messages(unit=0.001, option="Depth_Units", appended=None, colour=CAMERA, extrinsics=DEPTH_TO_COLOUR):
    """`appended` is the unit that follows each depth image's pixels."""

    def make_image_factory(pixels, encoding, unit):
        def make(stamp):
            data = ROS1.store.serialize_ros1(ROS1.make_image(stamp, pixels, encoding, "0"), "sensor_msgs/msg/Image")
            tail = b"" if appended is None else struct.pack("<f", unit)
            return SerialisedMessage("sensor_msgs/msg/Image", bytes(data) + tail, ROS1.store)

        return make

    if option:
        yield f"{DEPTH_SENSOR}/option/{option}/value", 1, ROS1.make_message("std_msgs/Float32", unit)
    for stream, camera, matrix in ((DEPTHS, DEPTH_CAMERA, np.eye(4)), (COLOURS, colour, extrinsics)):
        info = ROS1.make_camera_info(0, camera, SHAPE, "")
        info.distortion_model = "Inverse Brown Conrady"
        info.R[:] = info.P[:] = 0
        yield f"{stream}/info/camera_info", 1, info
        yield f"{stream}/tf/0", 1, ROS1.make_tf(0, ("", "", matrix)).transforms[0].transform
    yield from make_series(
        f"{DEPTHS}/image/data", make_image_factory(quantise_depth(appended or unit), "mono16", appended)
    )
    yield from make_series(f"{COLOURS}/image/data", make_image_factory(IMAGE, "rgb8", 0))


def make_db3_messages(unit, with_ros_topics, extrinsics=DEPTH_TO_COLOUR, option=True):
    def make_string(topic, data):
        return topic, 0, ROS2.make_message("std_msgs/String", data)

    def join_numbers(values):
        return ",".join(f"{value:f}" for value in np.ravel(values))

    if option:
        yield make_string(f"{DEPTH_SENSOR}/option/Depth_Units/value", f"{unit:f}")
    yield make_string(f"{DEPTHS}/image/metadata", f"Frame number=0;timestamp=0.0;depth_units={unit:f};")
    for stream, name, camera, matrix in (
        (DEPTHS, "Depth", DEPTH_CAMERA, np.eye(4)),
        (COLOURS, "Color", CAMERA, extrinsics),
    ):
        intrinsics = f"width=64;height=48;fx={camera.fx};ppx=31.5;fy={camera.fy};ppy=23.5"
        yield make_string(f"{stream}/camera_info", f"{intrinsics};model=Brown Conrady;coeffs=0,0,0,0,0")
        yield make_string(
            f"{stream}/tf/ref_0", f"rotation={join_numbers(matrix[:3, :3].T)};translation={join_numbers(matrix[:3, 3])}"
        )
        if with_ros_topics:
            yield f"{stream}/image/camera_info", 0, ROS2.make_camera_info(0, camera, SHAPE, name)
            yield "/tf_static", 0, ROS2.make_tf(0, ("ref_0", name, np.linalg.inv(matrix)))
    if not with_ros_topics:
        yield from make_series(
            f"{DEPTHS}/image/data", lambda stamp: ROS2.make_image(stamp, quantise_depth(unit), "mono16", "Depth")
        )
        yield from make_series(f"{COLOURS}/image/data", lambda stamp: ROS2.make_image(stamp, IMAGE, "rgb8", "Color"))
        return
    depth = bytes(12) + cv2.imencode(".png", quantise_depth(unit))[1].tobytes(), "16UC1; compressedDepth png", "Depth"
    colour = cv2.imencode(".png", IMAGE[..., ::-1])[1], "rgb8; png compressed bgr8", "Color"
    yield from make_series(
        f"{DEPTHS}/image/data/compressedDepth", lambda stamp: ROS2.make_compressed_image(stamp, *depth)
    )
    yield from make_series(f"{COLOURS}/image/data/compressed", lambda stamp: ROS2.make_compressed_image(stamp, *colour))


def assert_registered(source):
    frames = list(source)
    assert (len(frames), source.camera.fx) == (3, 60)
    for frame in frames:
        assert (frame.image == IMAGE).all()
        assert (frame.sensor, find_box_bounds(frame.depth)) == ("depth", REGISTERED)
        assert np.unique(frame.depth[12:36, 23:47]) == pytest.approx([2])  # no background shows through the box
        assert frame.depth.max() == pytest.approx(4)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"appended": 0.001},
        {"unit": 0.0001},
        {"unit": 0.00025, "option": "Depth Units"},
        {"appended": 0.0001},  # each frame's own unit comes before the option
        {"appended": 0.0001, "option": None},
    ],
)
def test_bag_is_registered_and_uses_its_depth_unit(tmp_path, options):
    assert_registered(read(write_bag(tmp_path, make_bag_messages(**options), ros=ROS1)))


@pytest.mark.parametrize(("with_ros_topics", "option"), [(False, True), (True, True), (True, False)])
def test_db3_is_registered_and_uses_its_depth_unit(tmp_path, with_ros_topics, option):
    directory = write_bag(tmp_path, make_db3_messages(0.0001, with_ros_topics, option=option), ros=ROS2)
    assert_registered(read(next(directory.glob("*.db3"))))


def test_extrinsics_rotate_depth_into_the_colour_camera(tmp_path):
    rotated = make_transform(
        Rotation.from_rotvec((0, 0.05, 0)).as_matrix(), (0.1, 0, 0)
    )  # three more columns to the right
    paths = (
        write_bag(tmp_path, make_bag_messages(extrinsics=rotated), ros=ROS1),
        write_bag(tmp_path, make_db3_messages(0.001, False, rotated), ros=ROS2),
    )
    for path in paths:
        assert find_box_bounds(next(iter(read(path))).depth) == (12, 35, 26, 49)


def test_sdk_distortion_models_are_read(tmp_path):
    source = read(
        write_bag(tmp_path, make_bag_messages(colour=replace(CAMERA, distortion=[-0.05, 0, 0, 0, 0])), ros=ROS1)
    )
    assert source.camera.distortion.tolist() == [-0.05, 0, 0, 0, 0]
    assert_registered(source)


def test_infrared_is_not_a_second_camera(tmp_path):
    infrared = make_series(
        f"{DEPTH_SENSOR}/Infrared_1/image/data", lambda x: ROS1.make_image(x, IMAGE[..., 0], "8UC1", "0")
    )
    assert_registered(read(write_bag(tmp_path, make_bag_messages(), infrared, ros=ROS1)))


def test_missing_unit_or_extrinsics_are_not_guessed(tmp_path):
    path = write_bag(tmp_path, make_bag_messages(0.0001, option=None), ros=ROS1)
    with pytest.raises(InputError, match=r"Depth Units.*--depth-scale"):
        read(path)
    assert_registered(read(path, depth_scale=10_000))
    with pytest.raises(InputError, match="does not join 'Depth' to 'Color'"):
        read(write_bag(tmp_path, [message for message in make_bag_messages() if "/tf/" not in message[0]], ros=ROS1))

"""Conversion of sensor messages to arrays."""

import struct

import cv2
import numpy as np
import pytest
from recordings import START, MessageFactory

from aperit import InputError
from aperit.io.calibration_files.camera_info import CameraInfo
from aperit.io.codecs.images import convert_to_uint8
from aperit.io.ros.messages import decode_depth, decode_pixels, decode_points, is_depth

ROS = MessageFactory()
RGB = np.full((16, 24, 3), (200, 100, 30), np.uint8)
GREY = RGB[..., 1]
Y, U, V = cv2.cvtColor(RGB, cv2.COLOR_RGB2YUV_I420).ravel()[[0, 16 * 24, -1]]
POINTS = np.array([[1, 2, 3], [np.nan, 0, 0], [0, 0, 0], [4, 5, 6]])


def decode_image(message):
    return convert_to_uint8(decode_pixels(message))


def make_bayer_mosaic(order):
    """`order` lists the colours of the top-left 2x2 pixels, row by row."""
    return np.tile(np.array([RGB[0, 0, "rgb".index(colour)] for colour in order]).reshape(2, 2), (8, 12))


def encode_image(suffix, pixels):
    return cv2.imencode(suffix, pixels)[1].tobytes()


@pytest.mark.parametrize("padding", [0, 6])
@pytest.mark.parametrize(
    ("encoding", "pixels"),
    [
        ("rgb8", RGB),
        ("bgr8", RGB[..., ::-1]),
        ("8UC3", RGB[..., ::-1]),
        ("rgba8", np.dstack([RGB, GREY])),
        ("bgra8", np.dstack([RGB[..., ::-1], GREY])),
        ("rgb16", (RGB * np.uint16(256)).astype(">u2")),
        ("bayer_rggb16", make_bayer_mosaic("rggb") * np.uint16(16)),
        *((f"bayer_{order}8", make_bayer_mosaic(order)) for order in ("rggb", "bggr", "gbrg", "grbg")),
        ("yuv422", np.tile(np.array([[U, Y], [V, Y]]), (16, 12, 1))),
        ("yuv422_yuy2", np.tile(np.array([[Y, U], [Y, V]]), (16, 12, 1))),
        ("nv21", np.vstack([np.full((16, 24), Y), np.tile([V, U], (8, 12))])),
    ],
)
def test_colour_encodings_decode_to_rgb(encoding, pixels, padding):
    image = decode_image(ROS.make_image(0, pixels, encoding, padding=padding, size=(16, 24)))
    assert image.dtype == np.uint8
    assert image.astype(int) == pytest.approx(RGB, abs=2)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (ROS.make_image(0, GREY, "mono8"), 100),
        (ROS.make_image(0, GREY * np.uint16(257), "mono16"), 100),
        (ROS.make_compressed_image(0, encode_image(".png", GREY), "mono8; png compressed "), 100),
        (ROS.make_compressed_image(0, encode_image(".jpg", RGB[..., ::-1]), "rgb8; jpeg compressed bgr8"), RGB),
        (ROS.make_compressed_image(0, encode_image(".jpg", RGB[..., ::-1]), "jpeg"), RGB),
        (
            ROS.make_compressed_image(
                0, encode_image(".png", make_bayer_mosaic("grbg")), "bayer_grbg8; png compressed "
            ),
            RGB,
        ),
    ],
)
def test_grey_and_compressed_images_decode_to_rgb(message, expected):
    assert decode_image(message).astype(int) == pytest.approx(np.broadcast_to(expected, RGB.shape), abs=2)


@pytest.mark.parametrize(
    "message",
    [
        ROS.make_image(0, np.array([[2500, 0], [65535, 0]], ">u2"), "16UC1", padding=4),
        ROS.make_image(0, np.array([[2.5, np.nan], [np.inf, -np.inf]], np.float32), "32FC1"),
        ROS.make_compressed_image(
            0, bytes(12) + encode_image(".png", np.diag([2500, 0]).astype("u2")), "16UC1; compressedDepth png"
        ),
        ROS.make_compressed_image(
            0,
            struct.pack("<iff", 0, 10100, -1009) + encode_image(".png", np.diag([3031, 0]).astype("u2")),
            "32FC1; compressedDepth",
        ),
    ],
)
def test_depth_encodings_decode_to_metres(message):
    depth = decode_depth(message)
    assert is_depth(message, "/camera/aligned")
    assert depth[(depth > 0) & (depth < np.inf)].tolist() == [2.5]


def test_only_depth_topics_are_classified_as_depth():
    assert not is_depth(ROS.make_image(0, GREY.astype("u2"), "mono16"), "/camera/image")
    assert not is_depth(ROS.make_image(0, GREY.astype("u2"), "16UC1"), "/camera/ir/image")
    assert is_depth(ROS.make_image(0, GREY.astype("u2"), "mono16"), "/depth/image")


def make_records(layout, **extra):
    table = np.zeros(4, layout)
    for name, values in (dict(zip("xyz", POINTS.T, strict=True)) | extra).items():
        table[name] = values
    return table


@pytest.mark.parametrize(
    "layout",
    [
        [("ring", "u2"), ("z", "f4"), ("y", "f4"), ("flag", "u1"), ("x", "f4")],
        [(axis, ">f8") for axis in "xyz"],
        {"names": ["x", "y", "z", "intensity"], "formats": ["f4"] * 4, "offsets": [0, 4, 8, 16], "itemsize": 48},
    ],
)
@pytest.mark.parametrize("rows", [1, 2])
def test_any_point_layout_is_decoded(layout, rows):
    points, seconds = decode_points(ROS.make_cloud(0, make_records(layout).reshape(rows, -1), padding=5))
    assert (points.tolist(), seconds) == ([[1, 2, 3], [4, 5, 6]], None)


@pytest.mark.parametrize(
    ("name", "dtype", "first", "last", "expected"),
    [
        ("t", "u4", 0, 99e6, [0, 0.099]),
        ("time", "f4", -0.1, 0, [-0.1, 0]),
        ("time", "f4", 0, 99, [0, 0.099]),
        ("timestamp", "f8", START / 1e9 - 0.05, START / 1e9 + 0.05, [-0.05, 0.05]),
        ("timestamp", "f8", START, START + 1e8, [0, 0.1]),
        ("timestamp", "f8", 5000, 5000.1, [0, 0.1]),
    ],
)
def test_point_times_are_converted_to_seconds(name, dtype, first, last, expected):
    table = make_records([*((axis, "f4") for axis in "xyz"), (name, dtype)], **{name: [first, 0, 0, last]})
    assert decode_points(ROS.make_cloud(START, table))[1] == pytest.approx(expected, abs=1e-5)


def test_size_limits_are_checked_before_decoding():
    cloud = ROS.make_cloud(0, POINTS[:, [0, 1, 2, 2]])
    cloud.width = 20_000_000
    with pytest.raises(InputError, match="over the limit"):
        decode_points(cloud)
    with pytest.raises(InputError, match="megapixels"):
        decode_image(ROS.make_image(0, RGB, size=(9000, 9000)))


def test_camera_info_applies_binning_and_roi(sequence):
    message = ROS.make_camera_info(0, sequence.camera, (160, 480))
    message.binning_x = message.binning_y = 2
    message.roi.x_offset, message.roi.width, message.roi.height = 40, 400, 160
    values = CameraInfo.from_message(message).to_values(rectified=False)
    assert [values[key] for key in ("fx", "cx", "width", "height")] == [sequence.camera.fx / 2, 99.5, 200, 80]

"""A tiny scene whose right answers are known by heart, as the messages of a bag: a wall at 4 m and a box at 2 m."""

import numpy as np
import pytest
from recordings import START, STEP, MessageFactory

from aperit import Camera
from aperit.geometry.projection import compute_rays, transform_points
from aperit.geometry.se3 import make_transform

ROS = MessageFactory()
SHAPE = 48, 64
CAMERA = Camera(60, 60, 31.5, 23.5)
OPTICAL = make_transform([[0, -1, 0], [0, 0, -1], [1, 0, 0]])  # from a body's axes
EXTRINSICS = make_transform(translation=(0, -0.1, 0)) @ OPTICAL

DEPTH = np.full(SHAPE, 4, np.float32)
DEPTH[16:32, 24:40] = 2
MILLIMETRES = (DEPTH * 1000).astype("u2")
IMAGE = np.where(DEPTH[..., None] < 3, (200, 40, 30), (40, 80, 160)).astype(np.uint8)
SWEEP = np.zeros(SHAPE, np.float32)
SWEEP[2::4, 2::4] = DEPTH[2::4, 2::4]
CAMERA_POINTS = (compute_rays(CAMERA, SHAPE) * SWEEP[..., None])[SWEEP > 0]  # 192 points in the camera's frame
POINTS = transform_points(np.linalg.inv(EXTRINSICS), CAMERA_POINTS)


def make_translation(x=0, y=0, z=0):
    return make_transform(translation=(x, y, z))


def make_series(topic, make, count=3, delay=0):
    """`make` gives the message for a stamp. Each is recorded `late` nanoseconds after it."""
    return [(topic, START + i * STEP + delay, make(START + i * STEP)) for i in range(count)]


def make_camera_messages(
    topic="/camera/image_raw", frame="optical", pixels=IMAGE, encoding="rgb8", count=3, ros=ROS, **lens
):
    """Images, with a CameraInfo beside them."""
    info = ros.make_camera_info(START, lens.pop("lens", CAMERA), lens.pop("shape", pixels.shape), frame, **lens)
    images = make_series(topic, lambda stamp: ros.make_image(stamp, pixels, encoding, frame), count)
    return [(f"{topic.rpartition('/')[0]}/camera_info", START, info), *images]


def make_depth_messages(topic="/depth", pixels=DEPTH, frame="optical"):
    encoding = "32FC1" if pixels.dtype.kind == "f" else "16UC1"
    return make_series(topic, lambda stamp: ROS.make_image(stamp, pixels, encoding, frame))


def make_cloud_message(stamp, points=POINTS, frame="lidar", ros=ROS):
    return ros.make_cloud(stamp, np.rec.fromarrays(np.float32(points).T, names="x,y,z"), frame)


def make_sweep_messages(points=POINTS, frame="lidar", ros=ROS):
    return make_series("/points", lambda stamp: make_cloud_message(stamp, points, frame, ros))


def make_tf_messages(*links, ros=ROS):
    links = links or [("optical", "lidar", EXTRINSICS)]
    return [("/tf_static", START, ros.make_tf(START, *links))]


def write_bag(directory, *groups, ros=ROS):
    """A new bag in the folder, with the messages in the order of recording."""
    messages = sorted((message for group in groups for message in group), key=lambda message: message[1])
    return ros.write_bag(directory / f"bag {len(list(directory.iterdir()))}", messages)


def assert_depth(source, expected=SWEEP, sensor="lidar", count=3):
    frames = list(source)
    assert [frame.sensor for frame in frames] == [sensor] * count
    for frame in frames:
        assert frame.depth == pytest.approx(expected, abs=1e-3)
    assert not source.problems


def find_box_bounds(depth):
    """The first and last row, and the first and last column, of what lies at 2 m."""
    rows, columns = np.nonzero(abs(depth - 2) < 0.1)
    return rows.min(), rows.max(), columns.min(), columns.max()


def join_metadata(source):
    return " ".join(source.facts.values())

"""The extrinsics of a bag's sensors, and the intrinsics of each image topic."""

import json
import re
from dataclasses import replace

import cv2
import numpy as np
import pytest
from boxes import (
    CAMERA,
    CAMERA_POINTS,
    DEPTH,
    EXTRINSICS,
    OPTICAL,
    POINTS,
    ROS,
    assert_depth,
    find_box_bounds,
    join_metadata,
    make_camera_messages,
    make_cloud_message,
    make_depth_messages,
    make_series,
    make_sweep_messages,
    make_tf_messages,
    make_translation,
    write_bag,
)
from recordings import START, make_projection_matrix, save_file
from scipy.spatial.transform import Rotation

from aperit import Camera, InputError, read
from aperit.geometry.projection import project_points

OPTICAL_TO_BODY = np.linalg.inv(OPTICAL)
CEILING = np.array([[x, y, 2.6] for x in np.linspace(-1, 1, 30) for y in np.linspace(-1, 1, 30)])
OVERHEAD = np.vstack([POINTS, CEILING])  # from a LiDAR that also looks up
WIDE = Camera(100, 100, 79.5, 47.5)
LARGE = np.zeros((96, 160, 3), np.uint8)


@pytest.mark.parametrize(
    ("frame", "points", "extra_links"),
    [
        ("camera_link", POINTS, []),
        ("robot/chassis/cam", POINTS, []),
        ("camera_link", OVERHEAD, [("base_link", "camera_link", make_translation(1))]),
        ("cam", OVERHEAD, [("cam", "cam_optical", OPTICAL_TO_BODY)]),
    ],
)
def test_body_frame_is_detected_and_reported(tmp_path, frame, points, extra_links):
    source = read(
        write_bag(
            tmp_path,
            make_camera_messages(frame=frame),
            make_tf_messages((frame, "lidar", make_translation(z=0.1)), *extra_links),
            make_sweep_messages(points),
        )
    )
    assert_depth(source)
    assert source.camera.lidar_to_camera == pytest.approx(EXTRINSICS)
    assert f"{frame!r} is taken for a body frame" in join_metadata(source)


@pytest.mark.parametrize("frame", ["camera_link", "cam", "camera_optical"])
def test_ambiguous_frame_is_rejected_with_a_usable_hint(tmp_path, frame):
    path = write_bag(
        tmp_path,
        make_camera_messages(frame=frame),
        make_tf_messages((frame, "lidar", make_translation(z=0.1))),
        make_sweep_messages(OVERHEAD),
    )
    with pytest.raises(InputError, match=f"{frame!r} may be a body frame.*--trust-calibration") as raised:
        read(path)
    assert_depth(read(path, camera=save_file(tmp_path / "hint.json", re.search("{.*}", str(raised.value))[0])))
    assert next(iter(read(path, trust_calibration=True))).depth.max() == pytest.approx(2.7)  # it does look up


def test_optical_frames_of_any_name_are_unchanged(tmp_path):
    named = make_camera_messages(frame="camera_link")
    assert_depth(
        read(
            write_bag(
                tmp_path, named, make_tf_messages(("camera_link", "lidar", EXTRINSICS)), make_sweep_messages(OVERHEAD)
            )
        )
    )
    assert_depth(
        read(
            write_bag(
                tmp_path,
                named,
                make_tf_messages(("camera_link", "depth_link", make_translation())),
                make_sweep_messages(CAMERA_POINTS, "depth_link"),
            )
        )
    )
    half_circle = np.array([[9 * np.cos(turn), 0.5, -9 * np.sin(turn)] for turn in np.linspace(0, np.pi, 200)])
    assert_depth(
        read(write_bag(tmp_path, named, make_sweep_messages(np.vstack([CAMERA_POINTS, half_circle]), "camera_link")))
    )


@pytest.mark.parametrize("from_file", [False, True])
def test_body_frame_is_deskewed_along_its_x_axis(tmp_path, from_file):
    odometry = make_series(
        "/tf", lambda stamp: ROS.make_tf(stamp, ("odom", "camera_link", make_translation((stamp - START) / 1e8))), 5
    )
    clouds = make_series("/points", lambda stamp: make_cloud_message(stamp + 40_000_000, [[19.6, 0, 0]]))
    path = write_bag(
        tmp_path,
        make_camera_messages(frame="camera_link"),
        make_tf_messages(("camera_link", "lidar", make_translation())),
        odometry,
        clouds,
    )
    file = (
        save_file(tmp_path / "mounting.json", json.dumps({"lidar_to_camera": OPTICAL.tolist()})) if from_file else None
    )
    assert [frame.depth.max() for frame in read(path, camera=file)] == pytest.approx([20] * 3)


def make_depth_camera(frame):
    return make_camera_messages("/depth/image", frame, DEPTH, "32FC1", lens=Camera(40, 40, 31.5, 23.5))


@pytest.mark.parametrize(
    ("frames", "links"),
    [
        (
            ("rgb_link", "tof_link"),
            [("base_link", "rgb_link", make_translation()), ("base_link", "tof_link", make_translation(y=-0.1))],
        ),
        (("rgb", "tof_optical"), [("rgb", "tof_optical", make_translation(y=-0.1) @ OPTICAL_TO_BODY)]),
        (("optical", "tof"), [("optical", "tof", make_translation(0.1) @ OPTICAL)]),
        (
            ("rgb_link", "tof_link"),
            [("rgb_link", "tof_link", make_translation(0.1))],
        ),  # optical in spite of their names
    ],
)
def test_depth_cameras_are_registered_with_their_actual_axes(tmp_path, frames, links):
    source = read(
        write_bag(
            tmp_path, make_camera_messages(frame=frames[0]), make_depth_camera(frames[1]), make_tf_messages(*links)
        )
    )
    assert find_box_bounds(next(iter(source)).depth) == (12, 35, 23, 46)


@pytest.mark.parametrize(
    ("link", "error"),
    [
        (("rgb_link", "tof_link", make_translation(y=-0.1)), "may be a body frame"),
        (("rgb", "tof", OPTICAL), "none of this depth"),
    ],
)
def test_ambiguous_depth_camera_axes_are_rejected(tmp_path, link, error):
    with pytest.raises(InputError, match=error):
        read(
            write_bag(tmp_path, make_camera_messages(frame=link[0]), make_depth_camera(link[1]), make_tf_messages(link))
        )


def make_stereo_pair(left=0, right=0.2, right_to_left=None, names=("left", "right")):
    """A wall at 2.5 m, for a baseline of 0.2 m. `left` and `right` are the positions that each P declares."""
    texture = cv2.GaussianBlur(np.random.default_rng(0).integers(0, 256, (96, 168), np.uint8), (3, 3), 0)
    views = zip(names, (texture[:, :160], texture[:, 8:]), (left, right), strict=True)
    messages = [] if right_to_left is None else make_tf_messages((*names, right_to_left))
    for name, pixels, position in views:
        messages += make_camera_messages(
            f"/stereo/{name}/image_rect", name, pixels, "mono8", 1, lens=WIDE, position=position
        )
    return messages


def assert_pair(source, left="left"):
    (frame,) = source
    assert (source.stream, frame.sensor) == (f"/stereo/{left}/image_rect", "stereo")
    assert source.camera.baseline == pytest.approx(0.2)
    assert np.median(frame.depth) == pytest.approx(2.5, abs=0.02)


@pytest.mark.parametrize(
    ("messages", "notice"),
    [
        (make_stereo_pair(), None),
        (make_stereo_pair(right_to_left=make_translation(0.2)), None),
        (make_stereo_pair(right_to_left=make_translation()), None),
        (make_stereo_pair(right_to_left=make_translation(y=-0.2)), None),
        (make_stereo_pair(0, 0, make_translation(0.2)), None),
        (make_stereo_pair(0, -0.2, make_translation(0.2)), "TF is used"),
        (make_stereo_pair(0.2, 0.2, make_translation(0.2)), "TF is used"),
        (make_stereo_pair(right_to_left=make_translation(-0.2)), "P is used"),
    ],
)
def test_stereo_pair_is_resolved_from_p_tf_and_names(tmp_path, messages, notice):
    path = write_bag(tmp_path, messages)
    for topics in ({}, {"image_topic": "/stereo/left/image_rect", "right_topic": "/stereo/right/image_rect"}):
        assert_pair(source := read(path, **topics))
        assert notice in join_metadata(source) if notice else "is used" not in join_metadata(source)


@pytest.mark.parametrize(
    ("messages", "error"),
    [
        (make_stereo_pair(0, -0.2), r"\+20 for the other.*right one's negative"),
        (make_stereo_pair(0.2, 0.2), "-20 for /stereo/left/image_rect and -20 for the other"),
        (make_stereo_pair(0, 0.002, make_translation(0.2)), r"P and TF disagree.*0.002 m.*0.2 m"),
        (make_stereo_pair(0, 200, make_translation(0.2)), "P and TF disagree"),
    ],
)
def test_ambiguous_baseline_is_rejected_and_can_be_supplied(tmp_path, messages, error):
    path = write_bag(tmp_path, messages)
    with pytest.raises(InputError, match=f"{error}.*--baseline"):
        read(path)
    assert_pair(read(path, baseline=0.2))


def test_swapped_pair_is_rejected(tmp_path):
    with pytest.raises(InputError, match="swapped"):
        read(
            write_bag(tmp_path, make_stereo_pair()),
            image_topic="/stereo/right/image_rect",
            right_topic="/stereo/left/image_rect",
        )
    for right_to_left in (None, make_translation(0.2)):
        path = write_bag(tmp_path, make_stereo_pair(0, -0.2, right_to_left, "ab"))
        for options in ({}, {"baseline": 0.2}) if right_to_left is None else ({},):
            with pytest.raises(InputError, match=r"Tx in P is.*\+20"):
                read(path, **options)
        assert_pair(
            read(path, image_topic="/stereo/a/image_rect", right_topic="/stereo/b/image_rect", baseline=0.2), "a"
        )


def make_right_camera(topic, frame, position=0.5):
    return make_camera_messages(topic, frame, LARGE, lens=WIDE, position=position) + make_sweep_messages(
        [[2.5, -0.01, 0]]
    )


def get_measured_columns(source):
    return np.nonzero(next(iter(source)).depth)[1].tolist()


@pytest.mark.parametrize("frame", ["left_optical", "stereo_optical"])
def test_lidar_projects_into_a_right_camera_with_the_left_frame(tmp_path, frame):
    source = read(
        write_bag(tmp_path, make_right_camera("/right/image_rect", frame), make_tf_messages((frame, "lidar", OPTICAL)))
    )
    assert get_measured_columns(source) == [60]
    assert "0.5 m to the right of its frame" in join_metadata(source)
    with pytest.raises(InputError, match="against its name"):
        read(
            write_bag(
                tmp_path,
                make_right_camera("/right/image_rect", frame, -0.5),
                make_tf_messages((frame, "lidar", OPTICAL)),
            )
        )


@pytest.mark.parametrize(
    ("topic", "frame", "extra_links"),
    [
        ("/kitti/camera_color_right/image_raw", "camera_color_right", []),
        ("/right/image_rect", "right_optical", []),
        ("/cam1/image_rect", "cam1", [("cam1", "cam0", make_translation(-0.5))]),
    ],
)
def test_lidar_projects_into_a_right_camera_with_its_own_frame(tmp_path, topic, frame, extra_links):
    assert get_measured_columns(
        read(
            write_bag(
                tmp_path,
                make_right_camera(topic, frame),
                make_tf_messages((frame, "lidar", make_translation(-0.5) @ OPTICAL), *extra_links),
            )
        )
    ) == [60]


RAW = Camera(110, 110, 79.5, 47.5, [-0.2, 0, 0, 0, 0])
ROTATION = Rotation.from_rotvec((0, -0.05, 0)).as_matrix()  # from the raw camera to the rectified one


@pytest.mark.parametrize("own_info", [False, True])
@pytest.mark.parametrize("turn", [np.eye(3), ROTATION])
def test_rectified_depth_is_registered_to_a_raw_image(tmp_path, own_info, turn):
    depth = np.zeros((96, 160), np.float32)
    depth[48, 120] = 3
    lens = {"lens": RAW, "rectified": WIDE, "turn": turn}
    topic = make_camera_messages("/depth/image_rect", "optical", depth, "32FC1", **lens)[not own_info :]
    source = read(write_bag(tmp_path, make_camera_messages(pixels=LARGE, **lens), topic))
    point = turn.T @ (1.215, 0.015, 3)
    assert get_measured_columns(source) == [round(project_points(RAW, point[None])[0, 0])] != [120]
    assert next(iter(source)).depth.max() == pytest.approx(point[2])


@pytest.mark.parametrize(("image", "depth"), [("raw", "image_raw"), ("raw", "registered"), ("rect", "registered")])
def test_depth_with_matching_intrinsics_is_unchanged(tmp_path, image, depth):
    lens = replace(CAMERA, distortion=[-0.2, 0, 0, 0, 0])
    images = make_camera_messages(f"/camera/image_{image}", lens=lens, rectified=replace(CAMERA, fx=50, fy=50))
    assert_depth(read(write_bag(tmp_path, images, make_depth_messages(f"/camera/depth/{depth}"))), DEPTH, "depth")


def test_topic_name_selects_k_or_p_of_a_camera_file(tmp_path):
    lens = f"camera_matrix: {RAW.matrix.ravel().tolist()}\ndistortion_coefficients: {RAW.distortion.tolist()}\n"
    complete = save_file(
        tmp_path / "whole.yaml", f"{lens}projection_matrix: {make_projection_matrix(WIDE, 0).ravel().tolist()}"
    )
    rectified, raw = (
        write_bag(tmp_path, make_camera_messages(f"/c/image_{name}", pixels=LARGE)[1:]) for name in ("rect", "raw")
    )
    assert read(rectified, camera=complete).camera == WIDE
    assert read(raw, camera=complete).camera == read(rectified, camera=complete, rectified=False).camera == RAW
    for file in (
        save_file(tmp_path / "no P.yaml", lens),
        save_file(tmp_path / "camera.json", json.dumps(RAW.to_dict())),
    ):
        with pytest.raises(InputError, match=r"/c/image_rect is rectified by its name.*--raw"):
            read(rectified, camera=file)


def test_double_binning_is_rejected(tmp_path):
    messages = make_camera_messages()
    messages[0][2].binning_x = messages[0][2].binning_y = 2
    with pytest.raises(InputError, match="binned twice"):
        read(path := write_bag(tmp_path, messages))
    assert read(path, camera=save_file(tmp_path / "camera.json", json.dumps(CAMERA.to_dict()))).camera == CAMERA

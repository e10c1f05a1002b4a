import numpy as np
import pytest

from aperit import Camera, InputError
from aperit.geometry.projection import (
    draw_nearest,
    project_points,
    render_sweep_depth,
    transform_points,
    unproject_pixels,
)
from aperit.geometry.sampling import sample_at_point

CAMERA = Camera(100, 200, 50, 40)
X_FORWARD = [[0, -1, 0, 0], [0, 0, -1, 0], [1, 0, 0, -1], [0, 0, 0, 1]]  # and one metre behind the camera


def test_pinhole_known_value():
    assert project_points(CAMERA, np.array([[1.0, -0.5, 10]])) == pytest.approx(np.array([[60, 30]]))


def test_radial_distortion_known_value():
    camera = Camera(100, 100, 0, 0, distortion=[-0.2, 0, 0, 0])
    assert project_points(camera, np.array([[0.5, 0, 1]]))[0] == pytest.approx([100 * 0.5 * (1 - 0.2 * 0.25), 0])


def test_fisheye_is_equidistant():
    assert project_points(Camera(100, 100, 0, 0, fisheye=True), np.array([[1.0, 0, 1]]))[0] == pytest.approx(
        [25 * np.pi, 0]
    )


def test_distortion_does_not_fold_far_points_into_view():
    assert np.isnan(project_points(Camera(100, 100, 0, 0, distortion=[-0.2, 0, 0, 0]), np.array([[2.2, 0, 1]]))).all()


@pytest.mark.parametrize("seed", range(5))
def test_unproject_inverts_project(seed):
    points = np.random.default_rng(seed).uniform((-20, -5, 0.5), (20, 5, 80), (200, 3))
    assert unproject_pixels(CAMERA, project_points(CAMERA, points), points[:, 2]) == pytest.approx(points, abs=1e-4)


def test_transform_known_value():
    assert transform_points(np.array(X_FORWARD), np.array([[11.0, 2, 3]])).tolist() == [[-2, -3, 10]]


def test_a_sweep_keeps_the_nearest_point_and_drops_what_is_no_point():
    camera = Camera(100, 200, 50, 40, lidar_to_camera=X_FORWARD)
    points = np.array([[21, -2, 1], [11, -1, 0.5], [-5, 0, 0], [np.nan, 0, 0], [np.inf, 0, 0], [0, 0, 0], [2, 90, 0]])
    depth = render_sweep_depth(camera, points, (80, 100))
    assert np.argwhere(depth).tolist() == [[30, 60]]
    assert depth[30, 60] == 10
    assert not render_sweep_depth(camera, np.empty((0, 3)), (80, 100)).any()


def test_field_of_view():
    camera = Camera.from_fov(90, 640, 480)
    assert (camera.fx, camera.fy, camera.cx, camera.cy) == pytest.approx((320, 320, 319.5, 239.5))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"fx": 0}, "positive"),
        ({"cy": np.nan}, "finite"),
        ({"baseline": -0.5}, "baseline"),
        ({"distortion": [1, 2, 3]}, "distortion"),
        ({"lidar_to_camera": np.eye(3)}, "4x4"),
        ({"lidar_to_camera": np.transpose(X_FORWARD)}, "last column"),
        ({"lidar_to_camera": np.diag([1, 1, -1, 1])}, "rotation"),
    ],
)
def test_bad_calibration(fields, message):
    with pytest.raises(InputError, match=message):
        Camera(**{"fx": 100, "fy": 100, "cx": 50, "cy": 50} | fields)


def test_a_point_with_a_size_occludes_a_rectangle():
    points = np.array([[0, 0, 10], [0.4, 0, 20], [0.2, 0, 20], [0, 0, -5.0]])
    depth, ids = draw_nearest(CAMERA, points, np.arange(1, 5), (80, 100), (np.array([3, 0, 0, 9]), np.zeros(4)))
    assert (depth[40, 48:54].tolist(), ids[40, 48:54].tolist()) == ([0, 10, 10, 10, 20, 0], [0, 1, 1, 1, 2, 0])
    assert np.count_nonzero(depth) == 4


def test_bilinear_sampling_known_values():
    image = np.add.outer(2 * np.arange(80), np.arange(100) // 2 * 2).astype(np.uint8)
    intrinsics = np.float32([100, 200, 50, 40])
    sample = sample_at_point(image, intrinsics, *np.float32([0.15, -0.525, 10]))  # at the pixel 51.5, 29.5
    assert sample == pytest.approx((110, 20, 40, 1.8), rel=1e-4)
    assert np.isnan(sample_at_point(image, intrinsics, *np.float32([0, 0, -10]))[0])

import numpy as np
import pytest
from yards import CAMERA, make_box, make_pose, render_result

from aperit import Camera
from aperit.classes import Label
from aperit.geometry.ground import Plane, fit_ground, get_ground_transform
from aperit.geometry.plane import fit_plane


@pytest.mark.parametrize("seed", range(8))
def test_any_rig_finds_the_ground_among_noise_and_wrong_labels(seed):
    rng = np.random.default_rng(seed)
    pose = make_pose(0, 0, *rng.uniform((0.2, -180, -5, -20), (2.5, 180, 50, 20)))
    camera = [CAMERA, Camera(200, 200, 160, 120, (0.05, -0.01, 0, 0), fisheye=True)][seed % 2]
    result = render_result(pose=pose, camera=camera)
    result.depth[...] *= np.where(rng.random(result.depth.shape) < 0.3, rng.uniform(0.3, 2, result.depth.shape), 1)
    result.depth[...] += rng.normal(0, 0.01, result.depth.shape)
    assert result.ground == pytest.approx(pose[2], abs=0.01)


def test_the_ground_is_that_which_the_rig_stands_on():
    assert render_result(ramp=(6, 10, Label.ROAD)).ground == pytest.approx((0, -1, 0, 1), abs=0.01)


def test_only_measured_or_sure_ground_counts():
    result = render_result()
    result.depth[~result.measured] *= 1.2
    assert result.ground.d == pytest.approx(1, abs=1e-3)

    unmeasured = render_result()
    unmeasured.measured[...] = False
    assert unmeasured.ground.d == pytest.approx(1, abs=1e-3)

    guessed = render_result()
    guessed.measured[...] = False
    guessed.confidence[...] = 0.4
    assert guessed.ground is None


@pytest.mark.parametrize("label", [Label.WALL, Label.FLOOR])
def test_a_wall_is_no_ground(label):
    assert render_result(make_box(1, 0, (1, 9, 9), label)).ground is None


@pytest.mark.parametrize("floor", [Label.FLOOR, Label.WALL])
def test_a_table_is_no_ground_whatever_its_label(floor):
    table = make_box(0.3, 0, (1.5, 1.5, 0.05), Label.FLOOR, z=0.7)
    result = render_result(table, pose=make_pose(height=1.2, pitch=20), floor=((-9, -9, -9), (5, 9, 0), floor))
    assert result.ground.d == pytest.approx(1.2, abs=0.01)


def test_points_that_fix_no_plane_give_none():
    rng = np.random.default_rng(0)
    line = np.linspace((-2, 1, 4), (2, 1, 4), 200) + rng.normal(0, 0.005, (200, 3))
    through_the_sensor = rng.uniform((-3, 0, 1), (3, 0, 6), (200, 3))
    bearings = np.linspace(-0.8, 0.8, 200)
    one_beam = np.column_stack([9 * np.sin(bearings), np.full(200, 1.6), 9 * np.cos(bearings)])
    scattered = rng.uniform((-3, -3, 2), (3, 3, 8), (200, 3))
    for points in (
        line,
        one_beam,
        through_the_sensor,
        scattered,
        np.ones((200, 3)),
        np.full((200, 3), np.nan),
        line[:0],
    ):
        assert fit_ground(points, np.ones(len(points), bool)) is None


@pytest.mark.parametrize("pitch", [0, 30, 90])
def test_the_ground_frame_stands_below_the_camera(pitch):
    pose = make_pose(height=1.5, pitch=pitch)
    assert get_ground_transform(Plane(*pose[2])) == pytest.approx(pose)


@pytest.mark.parametrize("seed", range(4))
def test_fit_plane_finds_a_plane_of_any_orientation_among_outliers(seed):
    rng = np.random.default_rng(seed)
    normal = rng.normal(size=3)
    normal /= np.linalg.norm(normal)
    points = rng.uniform(-10, 10, (1000, 3))
    points[:500] -= np.outer(points[:500] @ normal + 2 + rng.normal(0, 0.02, 500), normal)
    assert fit_plane(points) == pytest.approx((*normal, 2), abs=0.01)

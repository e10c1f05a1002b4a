from dataclasses import replace

import numpy as np
import pytest
from yards import CAMERA, IMAGE, make_box, make_pose, render_result

import aperit
from aperit.classes import Label
from aperit.mapping.occupancy import FREE, OCCUPIED, UNKNOWN


def get_range_at(scan, x, y):
    return scan.ranges[np.argmin(abs(scan.angles - np.arctan2(y, x)))]


@pytest.mark.parametrize("seed", range(6))
def test_a_box_is_found_where_it_stands_from_any_mounting(seed):
    rng = np.random.default_rng(seed)
    pose = make_pose(0, 0, *rng.uniform((0.4, 0, 0, -15), (1.1, 0, 15, 15)))
    x, y = rng.uniform((4, -1), (7, 1))
    result = render_result(make_box(x, y, label=[Label.CAR, Label.ROAD][seed % 2]), pose=pose)
    scan = aperit.scan(CAMERA, result)
    grid = aperit.occupancy(CAMERA, result)
    assert get_range_at(scan, x, y) == pytest.approx(np.hypot(x, y), abs=0.03)
    assert grid.to_camera == pytest.approx(np.linalg.inv(pose), abs=0.01)
    assert grid.at([x - 0.8, x + 2, -1, 50], [y, y, 0, 0]).tolist() == [FREE, UNKNOWN, UNKNOWN, UNKNOWN]

    rows, columns = np.nonzero(grid.cells == OCCUPIED)
    centres = (np.stack([columns, rows], -1) + 0.5) * grid.resolution + grid.origin
    assert len(centres) >= 10
    assert (abs(centres - (x + 0.25, y)) < (0.35, 0.6)).all()
    assert FREE not in grid.at(*rng.uniform((x, y - 0.5), (x + 0.5, y + 0.5), (300, 2)).T)


def test_open_ground_is_clear_to_the_end_but_not_below_the_view():
    scan = aperit.scan(CAMERA, render_result(), reach=10)
    assert np.degrees(scan.angles[-1]) == pytest.approx(34, abs=1)
    assert np.isinf(scan.ranges[5:-5]).all()
    assert scan.free[5:-5] == pytest.approx(10)
    assert aperit.occupancy(CAMERA, render_result()).at([1, 3, 15], 0).tolist() == [UNKNOWN, FREE, FREE]


@pytest.mark.parametrize("label", [Label.ROAD, Label.WALL])
def test_a_slope_is_no_obstacle_but_what_stands_on_it_is(label):
    result = render_result(make_box(9.05, 2, z=1), ramp=(5, 15, label))
    grid = aperit.occupancy(CAMERA, result, reach=12)
    assert grid.at([4, 6, 10, 9.05], [0, 0, 0, 2]).tolist() == [FREE, FREE, FREE, OCCUPIED]
    assert OCCUPIED not in grid.cells[: len(grid.cells) // 2]
    assert get_range_at(aperit.scan(CAMERA, render_result(ramp=(5, 50, label))), 1, 0) == pytest.approx(5.3, abs=0.3)


def test_a_drop_is_an_obstacle_and_nothing_past_it_is_free():
    result = render_result(
        make_box(-1, 0, (5, 99, 1), Label.ROAD, z=-1), floor=((-99, -99, -9), (99, 99, -0.6), Label.ROAD)
    )
    grid = aperit.occupancy(CAMERA, result)
    assert grid.at([3.5, 4.5, 7, 10], 0).tolist() == [FREE, OCCUPIED, UNKNOWN, UNKNOWN]
    assert 3.6 < get_range_at(aperit.scan(CAMERA, result), 1, 0) <= 4


@pytest.mark.parametrize(("heights", "expected"), [((0.15, 2), 6), ((0.05, 2), 4), ((0.15, 1.2), 8)])
def test_the_band_of_heights_is_the_users(heights, expected):
    kerb = make_box(4, 0, (0.3, 2, 0.1))
    beam = make_box(6, 0, (0.2, 2, 0.3), z=1.5)
    scan = aperit.scan(CAMERA, render_result(kerb, beam, make_box(8, 0)), heights=heights)
    assert get_range_at(scan, 1, 0) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("pixel", [(130, 157), (131, 158), (101, 31)])
def test_a_lone_return_is_an_obstacle(pixel):
    result = render_result()
    result.depth[pixel] = 3.05
    result.measured[pixel] = True
    result.confidence[pixel] = 0.5
    y = (CAMERA.cx - pixel[1]) / CAMERA.fx * 3.05
    assert aperit.occupancy(CAMERA, result).at(3.05, y) == OCCUPIED
    assert get_range_at(aperit.scan(CAMERA, result), 3.05, y) == pytest.approx(np.hypot(3.05, y), abs=0.01)


def test_a_return_beside_a_nearer_one_is_an_obstacle_too():
    result = render_result()
    result.measured[...] = False
    for pixel, metres in (((131, 158), 3.05), ((131, 159), 4.05)):
        result.depth[pixel] = metres
        result.measured[pixel] = True
    assert aperit.occupancy(CAMERA, result).at([3.05, 4.05], 0.01).tolist() == [OCCUPIED, OCCUPIED]


def test_the_top_of_a_hedge_is_not_the_ground_of_what_stands_behind_it():
    result = render_result(
        make_box(4, 0, (3, 2, 0.4), Label.TERRAIN), make_box(7.55, 0, (0.5, 1, 0.5)), pose=make_pose(height=1.6)
    )
    assert aperit.occupancy(CAMERA, result).at([4.55, 6.05, 7.55], 0.05).tolist() == [OCCUPIED] * 3


def test_what_is_uncertain_is_unknown():
    result = render_result(make_box(6, 1))
    is_uncertain = result.labels == Label.OBJECT
    is_uncertain[170:190, 200:] = True  # the ground from 3.4 to 4.8 m, on the right
    result.confidence[is_uncertain] = 0.4
    result.measured[is_uncertain] = False
    grid = aperit.occupancy(CAMERA, result)
    assert OCCUPIED not in grid.cells
    assert grid.at([5, 6.05, 4, 3], [1, 1, -1.5, -1]).tolist() == [FREE, UNKNOWN, UNKNOWN, FREE]
    assert np.isnan(get_range_at(aperit.scan(CAMERA, result), 6, 1))


def test_with_no_ground_in_view_returns_still_mark_obstacles():
    result = replace(render_result(make_box(1.05, 0, (1, 9, 9), Label.WALL)), camera=None)
    grid = aperit.occupancy(CAMERA, result)
    assert grid.at(1.05, 0) == OCCUPIED
    assert FREE not in grid.cells
    assert get_range_at(aperit.scan(CAMERA, result), 1, 0) == pytest.approx(1.05, abs=0.01)
    assert np.isnan(aperit.scan(CAMERA, result, ground=(0, -1, 0, 3)).ranges).all()  # the wall is above the band


def test_an_empty_view_is_unknown():
    sky = render_result(pose=make_pose(pitch=-60))
    assert np.isnan(aperit.scan(CAMERA, sky).ranges).all()
    assert (aperit.occupancy(CAMERA, sky, ground=(0, -1, 0, 1)).cells == UNKNOWN).all()
    assert len(aperit.point_cloud(CAMERA, IMAGE, sky, voxel=0.1)) == 0


@pytest.mark.parametrize(
    "options",
    [{"heights": (2, 1)}, {"heights": (0, np.nan)}, {"reach": 1e6}, {"resolution": 0}, {"ground": (0, -2, 0, 1)}],
)
def test_bad_limits_are_refused(options):
    with pytest.raises(aperit.InputError, match=next(iter(options))):
        aperit.occupancy(CAMERA, render_result(), **options)


def test_a_thinned_cloud_keeps_the_most_confident_point_of_each_voxel():
    result = render_result(make_box(4, 0))
    result.confidence[...] = np.random.default_rng(0).uniform(0.8, 1, result.depth.shape)

    def most_confident(cloud):
        voxels = np.floor(np.stack([cloud[axis] for axis in "xyz"], -1) / 0.25).tolist()
        return dict(sorted(zip(map(tuple, voxels), cloud["confidence"], strict=True)))

    thin = aperit.point_cloud(CAMERA, IMAGE, result, voxel=0.25)
    assert most_confident(thin) == most_confident(aperit.point_cloud(CAMERA, IMAGE, result))
    assert len(thin) == len(most_confident(thin))

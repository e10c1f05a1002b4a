import numpy as np
import pytest
from yards import CAMERA, IMAGE, make_box, make_pose, render_result

from aperit import Camera, InputError
from aperit.classes import Label
from aperit.geometry.se3 import make_transform
from aperit.io.writers.map_files import read_grid, write_map
from aperit.mapping import global_grid
from aperit.mapping.cloud import POINT
from aperit.mapping.keyframe import Keyframe
from aperit.mapping.limits import Limits
from aperit.mapping.mapper import Mapper, PosedKeyframe
from aperit.mapping.occupancy import FREE, INFERRED_FREE, INFERRED_OCCUPIED, OCCUPIED, UNKNOWN, Occupancy
from aperit.mapping.voxel_map import VoxelMap
from aperit.mapping.world_frame import FramePose, estimate_upright_transform

LIMITS = Limits(reach=14)
WALL = make_box(12.05, 0, (1, 30, 4), Label.BUILDING)
PARKED = make_box(8.05, 3, label=Label.CAR)


def build_map(scenes, camera=CAMERA, world=None) -> Mapper:
    """The map of a camera that moves ahead at 1 m/s, at 5 frames a second."""
    world = np.eye(4) if world is None else world
    results = [render_result(*boxes, pose=make_pose(index / 5), camera=camera) for index, boxes in enumerate(scenes)]
    keyframes = [PosedKeyframe(Keyframe.from_result(camera, IMAGE, x, LIMITS), world @ x.pose) for x in results]
    fused = Mapper(np.eye(4), world[:3, 3], 0.1, LIMITS)
    fused.add_keyframes(keyframes, fps=5)
    return fused


def get_points(cloud):
    return np.stack([cloud[axis] for axis in "xyz"], -1)


@pytest.mark.parametrize(
    ("label", "camera"),
    [(Label.PERSON, CAMERA), (Label.OBJECT, Camera(240, 240, 159.5, 119.5, (0.1, 0, 0, 0)))],
)
def test_what_moves_leaves_no_trail_and_what_is_parked_stays(label, camera):
    fused = build_map(
        [(WALL, PARKED, make_box(7, index * 0.3 - 3, (0.4, 0.4, 1.7), label)) for index in range(12)], camera
    )
    (cloud,) = fused.cloud.iter_batches()
    standing_up = cloud[cloud["z"] > 0.2]
    assert set(standing_up["label"]) == {Label.BUILDING, Label.CAR}
    assert standing_up["x"][standing_up["label"] == Label.BUILDING] == pytest.approx(12.05, abs=0.01)
    assert np.count_nonzero(standing_up["label"] == Label.CAR) > 60
    assert {tuple(point) for point in cloud[["red", "green", "blue"]]} == {(200, 100, 50)}

    grid = fused.global_grid.build_grid(2)
    assert grid.at([12.05, 8.05, 5, 13, 1], [0, 3, 0, 0, 0]).tolist() == [OCCUPIED, OCCUPIED, FREE, UNKNOWN, UNKNOWN]
    assert set(grid.at(7.05, np.linspace(-3, 0.5, 30))) == {FREE}


def test_the_side_of_a_passing_bus_leaves_no_trail():
    fused = build_map([(WALL, make_box(7, 1.6 * index - 14, (2, 9, 3), Label.BUS)) for index in range(18)])
    assert Label.BUS not in next(fused.cloud.iter_batches())["label"]


def test_a_map_far_from_its_origin_keeps_its_precision_and_loads_again(tmp_path):
    far = np.array([500_000, 5_400_000, 100])
    fused = build_map([(WALL,)] * 2, world=make_transform(translation=far))
    (cloud,) = fused.cloud.iter_batches()
    assert (get_points(cloud) - far)[cloud["label"] == Label.BUILDING, 0] == pytest.approx(12.05, abs=0.03)

    write_map(tmp_path, fused, fused.global_grid.build_grid())
    grid, upright = read_grid(tmp_path)
    assert grid.at(far[0] + np.array([6, 12.05, 14]), far[1] + 2).tolist() == [FREE, OCCUPIED, UNKNOWN]
    assert np.array_equal(upright, np.eye(4))


def test_voxels_hold_means_and_majorities_and_do_not_grow_with_repeats():
    rng = np.random.default_rng(0)
    cloud = np.zeros(20_000, POINT)
    for axis in "xyz":
        cloud[axis] = rng.uniform(-2, 2, len(cloud))
    cloud["label"] = np.where(rng.random(len(cloud)) < 0.85, 7, rng.integers(20, size=len(cloud)))
    fused = VoxelMap(1, np.zeros(3))
    for part in [*np.split(cloud, [3, 50, 5000]), cloud]:
        fused.add_cloud(part, np.eye(4))
    (found,) = fused.iter_batches()
    assert len(found) == 64
    assert set(found["label"]) == {7}
    inside = (np.floor(get_points(cloud)) == np.floor(get_points(found)[0])).all(1)
    assert get_points(found)[0] == pytest.approx(get_points(cloud)[inside].mean(0), abs=1e-4)


@pytest.mark.parametrize("max_cells", [10**8, 10**5])
def test_a_global_grid_keeps_lone_obstacles_at_any_angle_and_size(monkeypatch, max_cells):
    monkeypatch.setattr(global_grid, "MAX_CELLS", max_cells)
    cells = np.full((60, 60), FREE, np.int8)
    cells[40, 10] = OCCUPIED
    fused = global_grid.GlobalOccupancyGrid(0.1)
    poses = [make_pose(20 * index, -7 * index, yaw=37 * index) @ np.linalg.inv(make_pose()) for index in range(10)]
    for pose in poses:
        fused.add_grid(Occupancy(cells, 0.1, (-3, -3), np.eye(4)), pose)
    grid = fused.build_grid()
    assert grid.cells.size <= max_cells
    assert np.count_nonzero(grid.cells == OCCUPIED) == len(poses)
    for pose in poses:
        assert grid.at(*(pose @ np.array([[-1.95, 1.05, 0, 1], [1, -1, 0, 1]]).T)[:2]).tolist() == [OCCUPIED, FREE]


def test_up_is_the_callers_z_or_else_the_grounds():
    pose = make_pose(3, 4, 1.5, yaw=40, pitch=20)
    ground = render_result(pose=pose).ground
    assert np.array_equal(estimate_upright_transform([FramePose(0, pose, ground)]), np.eye(4))
    for world in (0, 1):
        assert estimate_upright_transform([FramePose(world, np.eye(4), ground)]) == pytest.approx(
            make_pose(0, 0, 1.5, pitch=20), abs=1e-3
        )


def test_completed_depth_never_clears_a_measured_obstacle():
    fused = global_grid.GlobalOccupancyGrid(0.1)
    for values in [(OCCUPIED, OCCUPIED, INFERRED_OCCUPIED)] * 3 + [(INFERRED_FREE, FREE, INFERRED_FREE)] * 30:
        fused.add_grid(Occupancy(np.array([values], np.int8), 0.1, (0, 0), np.eye(4)), np.eye(4))
    assert fused.build_grid(2).at([0.05, 0.15, 0.25], 0.05).tolist() == [OCCUPIED, FREE, FREE]


def test_a_frame_that_sees_only_a_table_gets_the_ground_of_its_neighbours():
    table = make_box(0.3, 0, (3, 4, 0.05), Label.FLOOR, z=0.7)
    results = [render_result(table, pose=make_pose(height=1.5, yaw=yaw, pitch=45)) for yaw in (180, 180, 180, 0, 0)]
    assert results[-1].ground.d == pytest.approx(0.75, abs=0.01)
    fused = Mapper(np.eye(4), np.zeros(3), 0.1, LIMITS)
    fused.add_keyframes([PosedKeyframe(Keyframe.from_result(CAMERA, IMAGE, x, LIMITS), x.pose) for x in results], fps=5)
    assert fused.global_grid.build_grid(2).at([1, -2], 0).tolist() == [OCCUPIED, FREE]


def test_a_grid_over_the_size_limit_is_refused_and_the_cloud_is_kept(tmp_path):
    fused = build_map([(WALL,)] * 2)
    fused.global_grid.add_grid(
        Occupancy(np.zeros((1, 1), np.int8), 0.1, (0, 0), np.eye(4)), make_transform(translation=(5e5, 5e6, 0))
    )
    with pytest.raises(InputError, match="Check the poses for an outlier"):
        write_map(tmp_path, fused)
    assert [path.name for path in tmp_path.iterdir()] == ["map.ply"]

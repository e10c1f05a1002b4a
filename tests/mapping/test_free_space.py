"""The free-space guarantees on random scenes, through the pipeline, so that they hold for any default model."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from yards import CAMERA, FLOOR, SHAPE, make_box, make_pose, render_result

import aperit
from aperit.classes import COLOURS, Label
from aperit.geometry.projection import get_cached_rays, transform_points
from aperit.mapping.keyframe import Keyframe
from aperit.mapping.limits import Limits
from aperit.mapping.mapper import Mapper, PosedKeyframe
from aperit.mapping.occupancy import FREE, OCCUPIED

WALLS = make_box(-5, 8, (70, 1, 6), Label.BUILDING), make_box(-5, -8, (70, 1, 6), Label.BUILDING)
BEAM_STEP = 8  # rows: 1.9 degrees, as with 16 beams
SEEDS = range(4)


@pytest.fixture(scope="module")
def process_scene():
    pipeline = aperit.Pipeline(CAMERA, threads=1, trust_calibration=True)

    def process(rng, *boxes, row_step=BEAM_STEP, camera=CAMERA, **options):
        """The image and the result for a ray-cast scene, of which a sensor measures every `row_step`-th row."""
        truth = render_result(*WALLS, *boxes, camera=camera, **options)
        texture = cv2.GaussianBlur(rng.normal(0, 25, SHAPE), (0, 0), 1)[..., None]
        image = (0.4 * COLOURS[truth.labels] + 60 + texture).clip(0, 255).astype(np.uint8)
        is_measured = (truth.depth < 60) & (np.arange(SHAPE[0]) % row_step == 0)[:, None]
        depth = np.where(is_measured, truth.depth * rng.normal(1, 0.002, SHAPE), 0).astype(np.float32)
        pipeline.camera = camera
        pipeline.reset()
        return image, pipeline(image, depth, sensor="lidar" if row_step > 1 else "depth", pose=truth.pose)

    return process


def find_beam_range(pose, height, target_range):
    """The range nearest to `target_range` at which a beam passes `height`, straight ahead."""
    x, _, z = (get_cached_rays(CAMERA, SHAPE)[::BEAM_STEP, SHAPE[1] // 2] @ pose[:3, :3].T).T
    ranges = (height - pose[2, 3]) * x / z
    return ranges[np.argmin(abs(ranges - target_range))]


def get_range_ahead(result):
    scan = aperit.scan(CAMERA, result)
    return scan.ranges[np.argmin(abs(scan.angles))]


def get_lane_cells(grid, start, end):
    return grid.at(*np.meshgrid(np.arange(start, end, 0.05), [-0.3, 0, 0.3]))


def build_map(frames, camera=CAMERA, reach=20) -> Mapper:
    limits = Limits(reach=reach)
    keyframes = {id(result): Keyframe.from_result(camera, image, result, limits) for image, result in frames[::-1]}
    fused = Mapper(np.eye(4), np.zeros(3), 0.1, limits)
    fused.add_keyframes([PosedKeyframe(keyframes[id(result)], result.pose) for _, result in frames], fps=10)
    return fused


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("camera_height", "target_range", "top"), [(0.5, 1.2, 0.2), (1.6, 10, 0.3)])
def test_a_low_obstacle_with_one_beam_on_it_is_occupied(process_scene, seed, camera_height, target_range, top):
    rng = np.random.default_rng(seed)
    pose = make_pose(height=camera_height * rng.uniform(0.8, 1.2), pitch=rng.uniform(0, 6))
    distance = find_beam_range(pose, top - 0.01, target_range)
    _, result = process_scene(rng, make_box(distance, 0, (0.3, 1.2, top), Label.ROAD), pose=pose)
    cells = get_lane_cells(aperit.occupancy(CAMERA, result), distance - 0.05, distance + 0.3)
    assert OCCUPIED in cells
    assert FREE not in cells
    assert get_range_ahead(result) < 1.02 * distance


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("row_step", [1, BEAM_STEP])
def test_a_trench_is_an_obstacle_in_the_scan_the_grid_and_the_map(process_scene, seed, row_step):
    rng = np.random.default_rng(seed)
    pose = make_pose(height=rng.uniform(1.3, 1.8), pitch=rng.uniform(0, 4))
    end = find_beam_range(pose, -0.14, rng.uniform(7, 10))
    start = end - rng.uniform(1.3, 1.8)
    banks = make_box(start - 50, 0, (50, 99, 1), Label.ROAD, z=-1), make_box(end, 0, (90, 99, 1), Label.ROAD, z=-1)
    frame = process_scene(rng, *banks, floor=(FLOOR[0], (99, 99, -1), Label.ROAD), pose=pose, row_step=row_step)
    assert start - 2.5 < get_range_ahead(frame[1]) < start + 0.2
    for grid in (aperit.occupancy(CAMERA, frame[1]), build_map([frame] * 3).global_grid.build_grid(2)):
        assert FREE not in get_lane_cells(grid, start + 0.1, end)
        assert OCCUPIED in get_lane_cells(grid, start, end)
        assert FREE in get_lane_cells(grid, 3, start)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("terrain", ["ramp", "kerb_up", "kerb_down"])
def test_ramps_and_kerbs_are_free(process_scene, seed, terrain):
    rng = np.random.default_rng(seed)
    start, step = rng.uniform((6, 0.08), (8, 0.12))
    boxes, options = {
        "ramp": ((), {"ramp": (start, rng.uniform(2, 8), Label.ROAD)}),
        "kerb_up": ((make_box(start, 0, (90, 99, step), Label.SIDEWALK),), {}),
        "kerb_down": ((make_box(-1, 0, (start + 1, 99, 1), z=-1),), {"floor": (FLOOR[0], (99, 99, -step), Label.ROAD)}),
    }[terrain]
    _, result = process_scene(rng, *boxes, pose=make_pose(height=1.5), row_step=[1, 2, 4][seed % 3], **options)
    cells = get_lane_cells(aperit.occupancy(CAMERA, result), 5, 12)
    assert OCCUPIED not in cells
    assert np.mean(cells == FREE) > 0.7


@pytest.mark.parametrize("seed", SEEDS)
def test_an_indoor_floor_is_free_whatever_its_label(process_scene, seed):
    rng = np.random.default_rng(seed)
    pose = make_pose(height=rng.uniform(0.5, 1.5), pitch=rng.uniform(10, 25))
    image, result = process_scene(rng, make_box(5.05, 0, (1, 20, 3), Label.WALL), pose=pose, row_step=1)
    result = replace(result, labels=np.full(SHAPE, Label.FURNITURE, np.uint8))
    for grid in (aperit.occupancy(CAMERA, result), build_map([(image, result)] * 2).global_grid.build_grid(2)):
        assert set(get_lane_cells(grid, 2.5, 4.5).flat) == {FREE}
        assert grid.at(5.05, 0) == OCCUPIED


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_map_weighs_recent_frames_above_old_ones(process_scene, seed):
    rng = np.random.default_rng(seed)
    distance = rng.integers(35, 55) / 10 + 0.05
    empty, crate = (process_scene(rng, *boxes, row_step=1) for boxes in ([], [make_box(distance, 0, (0.6, 1, 0.6))]))
    assert build_map([empty] * 52 + [crate] * 8).global_grid.build_grid(2).at(distance, 0) == OCCUPIED
    assert build_map([crate] * 35 + [empty] * 25).global_grid.build_grid(2).at(distance, 0) == FREE


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_fisheye_map_is_within_reach_and_above_the_road(process_scene, seed):
    rng = np.random.default_rng(seed)
    camera = aperit.Camera(*[rng.uniform(115, 135)] * 2, 159.5, 119.5, (0.02, 0, 0, 0), fisheye=True)
    frame = process_scene(rng, camera=camera, pose=make_pose(height=1.5), row_step=4)
    (cloud,) = build_map([frame] * 2, camera, reach=10).cloud.iter_batches()
    points = np.stack([cloud[axis] for axis in "xyz"], -1)
    assert len(points) > 1000
    assert np.linalg.norm(transform_points(np.linalg.inv(frame[1].pose), points), axis=1).max() < 10.01
    assert points[:, 2].min() > -0.2

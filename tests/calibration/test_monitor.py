"""The extrinsics monitor through the pipeline: it corrects a wrong rotation, and leaves a right one alone."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from aperit import Camera, Frame, Pipeline
from aperit.calibration.sampling import unproject_sweep
from aperit.geometry.projection import compute_rays, project_points, render_depth, transform_points
from aperit.geometry.se3 import from_rotation_degrees, to_rotation_degrees

ERROR = from_rotation_degrees((1.5, -1.5, 0.5))
FRAMES = range(7)


@pytest.fixture(scope="module")
def trusted(street):
    return Pipeline(street.camera, trust_calibration=True)


def get_points(street, index):
    return unproject_sweep(street.camera, street.frame(index)["depth"])


def project_with_error(street, index, camera=None):
    frame = street.frame(index)
    return render_depth(
        camera or street.camera, transform_points(ERROR, get_points(street, index)), frame["depth"].shape
    )[0]


def get_residual_error(pipeline):
    """In degrees, on the worst axis."""
    assert pipeline.correction.applied
    return abs(to_rotation_degrees(pipeline.correction.rotation @ ERROR[:3, :3])).max()


def compute_overconfidence(result, frame):
    is_scored = (frame["truth"] < 60) & (np.cumsum(frame["depth"].any(1)) > 0)[:, None]
    return result.confidence[is_scored].mean() - np.mean(
        abs(result.depth[is_scored] / frame["truth"][is_scored] - 1) < 0.05
    )


def test_wrong_extrinsics_are_suspected_and_then_corrected(street):
    camera = replace(street.camera, lidar_to_camera=ERROR)
    pipeline = Pipeline(camera)
    results = []
    for index in FRAMES:
        results.append(pipeline(street.frame(index)["image"], points=get_points(street, index)))
        if index == 1:
            assert not pipeline.correction.applied and "not clearly enough" in pipeline.correction.message
    assert get_residual_error(pipeline) < 0.4
    assert pipeline.correction.degrees == pytest.approx(2.2, abs=0.4)
    assert "has been corrected" in str(pipeline.correction)
    assert all(compute_overconfidence(results[index], street.frame(index)) < 0.2 for index in FRAMES[1:])
    assert not any(result.lost for result in results)
    assert pipeline.camera is camera

    pipeline.process(Frame("unrelated", street.frame(0)["image"], replace(camera)), follows=False)
    assert pipeline.correction.applied
    pipeline.camera = replace(camera, lidar_to_camera=np.eye(4))
    assert pipeline.correction is None


@pytest.mark.parametrize("distortion", [None, (0.15, 0, 0, 0)])
def test_a_depth_image_is_corrected_too(street, distortion):
    camera = replace(street.camera, distortion=distortion)
    shape = street.frame(0)["depth"].shape
    source_pixels = project_points(street.camera, compute_rays(camera, shape).reshape(-1, 3)).reshape(*shape, 2)
    pipeline = Pipeline(camera)
    for index in FRAMES:
        image = cv2.remap(street.frame(index)["image"], source_pixels, None, cv2.INTER_LINEAR)
        depth = project_with_error(street, index, camera)
        original = depth.copy()
        pipeline(image, depth)
        assert np.array_equal(depth, original)
    assert get_residual_error(pipeline) < 0.4


def test_a_change_in_mid_run_is_corrected_and_a_reset_clears_it(street):
    pipeline = street.pipeline()
    for index in FRAMES:
        pipeline(street.frame(index)["image"], street.frame(index)["depth"])
    assert pipeline.correction is None
    for index in reversed(FRAMES):
        pipeline(street.frame(index)["image"], project_with_error(street, index))
    assert get_residual_error(pipeline) < 0.6
    pipeline.reset()
    assert pipeline.correction is None


@pytest.mark.parametrize(("options", "sensor"), [({"trust_calibration": True}, "lidar"), ({}, "depth")])
def test_only_a_lidar_that_is_not_trusted_is_monitored(street, options, sensor):
    pipeline = Pipeline(street.camera, **options)
    for index in range(3):
        pipeline(street.frame(index)["image"], project_with_error(street, index), sensor=sensor)
    assert pipeline.correction is None


@pytest.mark.parametrize(
    ("light", "beams"),
    [(1, range(65)), (0.05, range(65)), (0, range(65)), (1, range(4, 65, 16)), (1, [24])],
    ids=["day", "night", "black", "four beams", "planar"],
)
def test_right_extrinsics_are_left_alone(street, trusted, light, beams):
    monitored = street.pipeline()
    trusted.reset()
    for index in range(5):
        frame = street.frame(index)
        image = (light * frame["image"]).astype(np.uint8)
        depth = frame["depth"] * np.isin(frame["beam"], beams)
        result = monitored(image, depth)
        expected = trusted(image, depth)
        assert np.array_equal(result.depth, expected.depth) and np.array_equal(result.confidence, expected.confidence)
    assert monitored.correction is None


def test_right_extrinsics_are_left_alone_on_unrelated_frames(street):
    pipeline = street.pipeline()
    for index in (0, 4, 1, 5, 2, 6, 3, 0):
        frame = street.frame(index)
        pipeline.process(Frame(str(index), frame["image"], street.camera, depth=frame["depth"]), follows=False)
    assert pipeline.correction is None


@pytest.mark.parametrize("shape", [(24, 24), (20, 300)])
@pytest.mark.parametrize("fraction", [0.002, 0.5])
def test_random_sweeps_of_any_size_raise_no_alarm(shape, fraction):
    rng = np.random.default_rng(0)
    pipeline = Pipeline(Camera.from_fov(80, *shape[::-1]))
    for _ in range(4):
        depth = np.float32(rng.uniform(2, 30, shape) * (rng.random(shape) < fraction))
        pipeline(rng.integers(0, 256, (*shape, 3), np.uint8), depth, sensor="lidar")
        assert pipeline.correction is None

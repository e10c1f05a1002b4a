"""Distorted and fisheye cameras, from the formulas to the pipeline's results."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from aperit import Camera, InputError, Pipeline
from aperit.geometry.depth import fill_from_nearest
from aperit.geometry.projection import compute_rays, project_points, unproject_pixels
from aperit.geometry.se3 import deskew_points, from_quaternion, scale_motion
from aperit.geometry.warp import Warp

LENSES = [
    Camera(500, 510, 320, 240, [-0.3, 0.1, 0.002, -0.001, -0.01]),
    Camera(500, 510, 320, 240, [0.4, -0.1, 0.001, 0.001, 0.01, 0.7, 0.02, 0.01]),
    Camera(500, 510, 320, 240, [-0.1, 0, 0, 0, 0, 0, 0, 0, 0.002, 0.001, -0.002, 0.001, 0.01, -0.02]),
    Camera(300, 300, 320, 240, [-0.05, -0.07, 0.09, -0.05], fisheye=True),
]


@pytest.mark.parametrize("camera", LENSES)
def test_lenses_agree_with_opencv_and_invert(camera):
    points = np.random.default_rng(0).uniform((-3, -2, 5), (3, 2, 20), (200, 3))
    expected = (cv2.fisheye if camera.fisheye else cv2).projectPoints(
        points[:, None], np.zeros(3), np.zeros(3), camera.matrix, camera.distortion
    )[0]
    assert project_points(camera, points) == pytest.approx(expected.reshape(-1, 2), abs=1e-6)
    assert unproject_pixels(camera, project_points(camera, points), points[:, 2]) == pytest.approx(points, abs=1e-3)


def test_a_quarter_turn_and_half_of_it():
    turn = from_quaternion((0.5**0.5, 0, 0, 0.5**0.5), (2, 0, 0))
    assert turn @ (1, 0, 0, 1) == pytest.approx([2, 1, 0, 1])
    assert scale_motion(turn, 0.5) @ (1, 0, 0, 1) == pytest.approx([1 + 0.5**0.5, 0.5**0.5, 0, 1])


def test_each_point_moves_by_its_own_time():
    forward = from_quaternion((1, 0, 0, 0), (0, 0, 10))
    moved = deskew_points(
        np.ones((3, 3)), np.array([-0.05, 0.013, 0.05]), lambda seconds: scale_motion(forward, seconds)
    )
    assert moved[:, 2] == pytest.approx([0.5, 1.13, 1.5])


def test_filling_from_the_nearest():
    values = np.array([[0, 7, 0, 0, 0, 0, 9]])
    assert fill_from_nearest(values, values > 0).tolist() == [[7, 7, 7, 7, 9, 9, 9]]


def render_through_lens(camera, street, index, shape=(240, 720)):
    """A frame of the street as another lens sees it, with a LiDAR's rows taken from the truth."""
    coordinates = project_points(street.camera, compute_rays(camera, shape).reshape(-1, 3)).reshape(*shape, 2)
    frame = street.frame(index)
    image, truth = (
        cv2.remap(frame[layer], coordinates, None, blend, borderMode=cv2.BORDER_REPLICATE)
        for layer, blend in (("image", cv2.INTER_LINEAR), ("truth", cv2.INTER_NEAREST))
    )
    sparse = np.zeros(shape, np.float32)
    sparse[100::6, ::3] = np.where(truth < 80, truth, 0)[100::6, ::3]
    return image, sparse, truth


def compute_relative_error(result, truth):
    near = (truth < 50) & (np.indices(truth.shape)[0] > 100)
    return abs(np.minimum(result.depth, 100) / truth - 1)[near]


@pytest.mark.parametrize("lens", [{"distortion": [-0.25, 0.05, 0, 0, 0]}, {"fisheye": True}])
def test_results_fit_the_distorted_image_and_memory_works(street, lens):
    camera = Camera(540, 540, 359.5, 119.5, **lens)
    pipeline, (image, sparse, truth) = Pipeline(camera), render_through_lens(camera, street, 0)
    result = pipeline(image, sparse)
    assert np.mean(compute_relative_error(result, truth) < 0.05) > 0.85
    assert result.measured[sparse > 0].mean() > 0.85
    assert (result.depth == sparse)[result.measured].all()

    image, _, truth = render_through_lens(camera, street, 1)
    remembered = pipeline(image)
    pipeline.reset()
    assert np.median(compute_relative_error(remembered, truth)) < min(
        0.02, np.median(compute_relative_error(pipeline(image), truth)) / 2
    )


def test_the_rim_of_a_very_wide_fisheye_has_results(street):
    camera = Camera(220, 220, 359.5, 119.5, fisheye=True)  # 187 degrees
    depth = np.zeros((240, 720), np.float32)
    depth[::4, ::4] = np.linspace(3, 9, 180)
    result = Pipeline(camera)(cv2.resize(street.frame(0)["image"][200:], (720, 240)), depth)
    assert (result.depth > 0).all()
    for column in (10, 360, 710):
        assert np.median(result.depth[:, column]) == pytest.approx(3 + column / 120, rel=0.03)


@pytest.mark.parametrize("has_lidar", [False, True])
@pytest.mark.parametrize("focal_length", [240, 290])
def test_a_fisheye_has_no_seam_where_the_undistorted_view_ends(street, focal_length, has_lidar):
    camera, shape = Camera(focal_length, focal_length, 319.5, 99.5, fisheye=True), (200, 640)
    sweep = np.zeros(shape, np.float32)
    sweep[40:100:8, ::2] = np.linspace(8, 12, 320)
    result = Pipeline(camera)(cv2.resize(street.frame(0)["image"][170:], shape[::-1]), sweep if has_lidar else None)
    is_seam = np.diff(Warp.fit_pinhole(camera, shape).source_overlap, axis=1)
    assert is_seam.sum() > 300
    assert np.percentile(abs(np.diff(np.log(np.minimum(result.depth, 100)), axis=1))[is_seam], 80) < 0.04
    assert np.percentile(abs(np.diff(result.confidence, axis=1))[is_seam], 80) < 0.03


def test_what_a_mask_hides_has_no_effect(street):
    frame, mask = street.frame(0), np.zeros((320, 960), bool)
    mask[290:], mask[260:, 300:660] = True, True
    pipeline, results = Pipeline(street.camera, mask=mask), []
    for paint, metres in ((0, 0), (255, 0.8)):
        pipeline.reset()
        results.append(
            pipeline(np.where(mask[..., None], np.uint8(paint), frame["image"]), np.where(mask, metres, frame["depth"]))
        )
    assert (results[0].depth == results[1].depth).all()
    assert (results[0].depth > 0).all()
    assert not (results[1].confidence[mask].any() or results[1].measured[mask].any())
    assert np.median(abs(results[0].depth / np.minimum(frame["truth"], 80) - 1)[180:260]) < 0.01


def test_points_that_miss_the_view_are_an_error(sequence):
    inverted = Pipeline(replace(sequence.camera, lidar_to_camera=np.linalg.inv(sequence.camera.lidar_to_camera)))
    with pytest.raises(InputError, match=r"no LiDAR points in view.*inverted"):
        inverted(sequence.images[0], points=sequence.sweeps[0])

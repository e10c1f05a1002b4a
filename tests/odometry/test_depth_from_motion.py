"""Depth from motion, through the pipeline."""

import cv2
import numpy as np
import pytest

from aperit.classes import IS_DYNAMIC
from aperit.geometry.se3 import make_transform

FRAME_COUNT = 8


def compute_errors(result, frame, scale=1):
    """Relative, in a world `scale` times as large; NaN for sky and what is far."""
    truth = np.where(frame["truth"] < 60, scale * frame["truth"], np.nan)
    return np.minimum(abs(result.depth / truth - 1), 1)


def compute_overconfidence(result, error):
    known = np.isfinite(error)
    return result.confidence[known].mean() - np.mean(error[known] < 0.05)


def run_sequence(street, pose=lambda i: None, depth=lambda frame: None):
    pipeline = street.pipeline()
    return [pipeline(street.frame(i)["image"], depth(street.frame(i)), pose=pose(i)) for i in range(FRAME_COUNT)][-1]


@pytest.fixture(scope="module")
def last_frame(street):
    return street.frame(FRAME_COUNT - 1)


@pytest.fixture(scope="module")
def monocular_errors(street, last_frame):
    return compute_errors(street.process_single(last_frame["image"]), last_frame)


@pytest.fixture(scope="module")
def errors_without_poses(street, last_frame):
    return compute_errors(run_sequence(street), last_frame)


@pytest.mark.parametrize("scale", [1, 0.3])
def test_poses_give_the_true_scale(street, last_frame, scale):
    result = run_sequence(street, lambda i: make_transform(street.pose(i)[:3, :3], scale * street.pose(i)[:3, 3]))
    error = compute_errors(result, last_frame, scale)
    assert np.nanmedian(error) < 0.04
    assert compute_overconfidence(result, error) < 0.1
    assert not result.measured.any()


def test_without_poses_the_shape_gains_and_the_scale_stays_uncertain(street, last_frame):
    def compute_shape_error(result):
        near = last_frame["truth"] < 60
        return np.nanmean(compute_errors(result, last_frame, np.median(result.depth[near] / last_frame["truth"][near])))

    result = run_sequence(street)
    assert compute_shape_error(result) < 0.9 * compute_shape_error(street.process_single(last_frame["image"]))
    assert result.confidence[np.isfinite(result.depth)].max() < 0.2


def test_corners_reach_above_the_beams(street, last_frame):
    def keep_low_beams(frame):
        return frame["depth"] * (np.arange(len(frame["depth"]))[:, None] > 200)

    above = np.s_[:140]
    single_frame = compute_errors(street.process_single(last_frame["image"], keep_low_beams(last_frame)), last_frame)[
        above
    ]
    assert np.nanmean(compute_errors(run_sequence(street, depth=keep_low_beams), last_frame)[above]) < 0.8 * np.nanmean(
        single_frame
    )


@pytest.mark.parametrize("fault", ["noisy", "very noisy", "stuck", "sideways"])
def test_poor_odometry_is_no_worse_than_none(street, last_frame, errors_without_poses, fault):
    rng = np.random.default_rng(0)

    def pose(index):
        if fault == "stuck":
            return np.eye(4)
        if fault == "sideways":  # the poses of a body whose x is forward
            return street.pose(index) @ make_transform([[0, -1, 0], [0, 0, -1], [1, 0, 0]])
        rotation, translation = rng.normal(0, [[0.003], [0.04]], (2, 3)) * (1 if fault == "noisy" else 8)
        return street.pose(index) @ make_transform(cv2.Rodrigues(rotation)[0], translation)

    result = run_sequence(street, pose)
    error = compute_errors(result, last_frame)
    assert np.nanmean(error) < 1.05 * np.nanmean(errors_without_poses)
    assert compute_overconfidence(result, error) < 0.1


@pytest.mark.parametrize("rotation_step", [0, 0.01])
def test_standing_or_pure_rotation_is_as_good_as_monocular(street, last_frame, monocular_errors, rotation_step):
    pipeline = street.pipeline()
    rng = np.random.default_rng(0)
    intrinsics = street.camera.matrix
    for remaining in reversed(range(FRAME_COUNT)):
        rotation = cv2.Rodrigues(np.array([0, rotation_step * remaining, 0.0]))[0]
        warp = intrinsics @ rotation.T @ np.linalg.inv(intrinsics)
        image = cv2.warpPerspective(
            last_frame["image"], warp, last_frame["image"].shape[1::-1], borderMode=cv2.BORDER_REFLECT
        )
        result = pipeline(image, pose=make_transform(rotation, rng.normal(0, 0.01, 3)))
    assert np.nanmean(compute_errors(result, last_frame)) < 1.05 * np.nanmean(monocular_errors)
    assert result.confidence[np.isfinite(result.depth)].max() < 0.2


def test_dynamic_objects_are_no_worse_than_monocular(street, last_frame, monocular_errors):
    error = compute_errors(run_sequence(street, street.pose), last_frame)
    is_dynamic = IS_DYNAMIC[last_frame["labels"]]
    assert np.nanmean(error[is_dynamic]) < 1.05 * np.nanmean(monocular_errors[is_dynamic])

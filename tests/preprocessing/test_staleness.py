"""A repeated sweep or image is named and not trusted, unless the rig is at rest."""

import logging

import numpy as np
import pytest

import aperit
from aperit.preprocessing.staleness import STALE_DEPTH_NOTICE, STALE_IMAGE_NOTICE

SEEDS = range(3)


def draw_start(seed):
    """The index of the frame that is repeated."""
    return int(np.random.default_rng(seed).permutation(4)[0]) + seed


@pytest.mark.parametrize("seed", SEEDS)
def test_a_repeated_depth_image_counts_as_no_measurement(street, seed):
    start = draw_start(seed)
    first = street.frame(start)
    depth = first["depth"] if seed else np.where(first["truth"] < 60, first["truth"], np.nan)
    images = [street.frame(start + i)["image"] for i in range(7)]
    pipeline = street.pipeline()
    expected = [pipeline(image, None if i else depth) for i, image in enumerate(images)][-1]
    pipeline.reset()
    results = [pipeline(image, depth) for image in images]
    assert [result.notices for result in results] == [()] + [(STALE_DEPTH_NOTICE,)] * 6
    assert not any(result.measured.any() or result.sensor_depth is not None for result in results[1:])
    assert np.array_equal(results[-1].depth, expected.depth)
    assert results[-1].confidence[np.isfinite(expected.depth)].max() < 0.2
    recovered = pipeline(street.frame(start + 7)["image"], street.frame(start + 7)["depth"])
    assert recovered.measured.any() and not recovered.notices


@pytest.mark.parametrize("has_poses", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_with_a_repeated_image_the_pose_is_right_or_lost_and_measurements_stay(street, seed, has_poses):
    start = draw_start(seed)
    pipeline = street.pipeline()
    for i in range(start, start + 6):
        is_repeated = start < i < start + 4
        depth = street.frame(i)["depth"]
        image = street.frame(start if is_repeated else i)["image"]
        result = pipeline(image, depth, pose=street.pose(i) if has_poses else None)
        assert (STALE_IMAGE_NOTICE in result.notices) == is_repeated
        assert result.lost == (not has_poses and start < i <= start + 4)
        assert not has_poses or result.pose == pytest.approx(street.pose(i))
        assert result.measured[depth > 0].mean() > 0.8
        assert (result.depth < 1.06 * depth)[depth > 0].all()
        assert (result.confidence[~result.measured].max() <= np.float32(0.15)) == is_repeated


@pytest.mark.parametrize("noisy_input", [None, "image", "depth"])
@pytest.mark.parametrize("seed", range(2))
def test_a_rig_at_rest_is_no_fault(street, seed, noisy_input):
    rng = np.random.default_rng(seed)
    pipeline = street.pipeline()
    for _ in range(3):
        image, depth = street.frame(seed)["image"], street.frame(seed)["depth"]
        if noisy_input == "image":
            image = (image + rng.normal(0, 4, image.shape)).clip(0, 255).astype(np.uint8)
        if noisy_input == "depth":
            depth = depth * rng.normal(1, 0.01, depth.shape) * (rng.random(depth.shape) > 0.1)
        result = pipeline(image, depth)
        assert result.measured.any() and not result.notices and not result.lost


def test_an_empty_sweep_is_not_a_repeat(street):
    pipeline = street.pipeline()
    assert not any(pipeline(street.frame(i)["image"], np.zeros((320, 960))).notices for i in range(3))


def test_a_buffer_that_the_caller_reuses_is_not_a_repeat(street):
    pipeline = street.pipeline()
    image, depth = street.frame(0)["image"].copy(), street.frame(0)["depth"].copy()
    for i in range(3):
        image[:], depth[:] = street.frame(i)["image"], street.frame(i)["depth"]
        assert not pipeline(image, depth).notices


def test_each_notice_is_logged_once(street, caplog):
    pipeline = aperit.Pipeline(street.camera)
    with caplog.at_level(logging.WARNING, "aperit"):
        for i in range(4):
            pipeline(street.frame(i)["image"], street.frame(0)["depth"])
    assert caplog.messages == [STALE_DEPTH_NOTICE]

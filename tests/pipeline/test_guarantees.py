"""The guarantees of `aperit.safety`, through `Pipeline`, for shipped models and for one that predicts nonsense."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from aperit import Camera, Pipeline, Result
from aperit.classes import Label
from aperit.models.model import Model

SEEDS = range(4)
SHAPE = 120, 200
CAMERAS = {
    "pinhole": Camera(180, 180, 99.5, 59.5),
    "distorted": Camera(180, 180, 99.5, 59.5, (-0.25, 0.05, 0, 0)),
    "fisheye": Camera(75, 75, 99.5, 59.5, fisheye=True),
}


class RandomPredictor:
    """Ignores the measurements, and is sure of blocks of random depth and of sky."""

    auxiliary_outputs = None

    def __init__(self, seed, sky_fraction):
        self._rng = np.random.default_rng(seed)
        self._sky_fraction = sky_fraction

    def __call__(self, observation):
        blocks = np.where(self._rng.random((6, 8)) < self._sky_fraction, np.inf, self._rng.uniform(1, 60, (6, 8)))
        depth = cv2.resize(blocks.astype(np.float32), observation.image.shape[1::-1], interpolation=cv2.INTER_NEAREST)
        labels = np.where(np.isinf(depth), Label.SKY, Label.ROAD).astype(np.uint8)
        return Result(depth, labels, np.ones_like(depth), np.ones(depth.shape, bool))

    def reset(self):
        pass


@pytest.fixture
def create_pipeline(monkeypatch):
    def create(seed, camera=CAMERAS["pinhole"], sky_fraction=0.3, **options):
        monkeypatch.setattr(Model, "create_predictor", lambda self: RandomPredictor(seed, sky_fraction))
        return Pipeline(camera, **options)

    return create


def draw_image(rng):
    return rng.integers(256, size=(*SHAPE, 3), dtype=np.uint8)


def draw_bar(rng, shape):
    """An index of a horizontal or vertical bar, 2 to 5 pixels thick, without its ends, and one with them."""
    top, left = rng.integers(5, np.subtract(shape, 60))
    thickness = rng.integers(2, 6)
    if rng.random() < 0.5:
        return np.s_[top : top + thickness, left + 1 : left + 49], np.s_[top : top + thickness, left : left + 50]
    return np.s_[top + 1 : top + 49, left : left + thickness], np.s_[top : top + 50, left : left + thickness]


def assert_measurements_kept(result, readings, checked):
    """No `checked` reading is nearer than the result, and `measured` marks exactly the pixels that have their value."""
    assert (result.depth[checked] <= readings[checked]).all()
    assert result.measured[checked & (result.depth > 0.96 * readings)].all()
    assert np.array_equal(result.depth[result.measured], readings[result.measured])
    assert np.array_equal(result.sensor_depth, readings)


@pytest.mark.parametrize("has_mask", [False, True])
@pytest.mark.parametrize("lens", CAMERAS)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_prediction_discards_a_nearer_lidar_return(create_pipeline, seed, lens, has_mask):
    rng = np.random.default_rng(seed)
    mask = has_mask & (np.indices(SHAPE)[0] > rng.integers(90, 110))
    readings = (np.exp(rng.uniform(-1, 5.5, SHAPE)) * (rng.random(SHAPE) < 0.02)).astype(np.float32)
    result = create_pipeline(seed, CAMERAS[lens], mask=mask if has_mask else None)(draw_image(rng), readings)
    assert_measurements_kept(result, readings * ~mask, (readings > 0) & ~mask)
    assert np.array_equal(np.isinf(result.depth), result.labels == Label.SKY)
    assert np.array_equal(result.ego_mask, mask)
    assert not result.confidence[mask].any()
    assert result.depth.dtype == result.confidence.dtype == np.float32


@pytest.mark.parametrize("sensor", ["depth", "stereo"])
@pytest.mark.parametrize("lens", CAMERAS)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_prediction_discards_dense_readings_that_agree(create_pipeline, seed, lens, sensor):
    rng = np.random.default_rng(seed)
    readings = np.full(SHAPE, rng.choice([0, 70]), np.float32)
    inner, bar = draw_bar(rng, SHAPE)
    readings[bar] = rng.uniform(0.5, 40) * rng.normal(1, 0.005, readings[bar].shape)
    checked = np.zeros(SHAPE, bool)
    checked[inner] = True
    result = create_pipeline(seed, CAMERAS[lens])(draw_image(rng), readings, sensor=sensor)
    assert_measurements_kept(result, readings, checked)


@pytest.mark.parametrize("seed", SEEDS)
def test_isolated_dense_readings_are_outliers(create_pipeline, seed):
    rng = np.random.default_rng(seed)
    is_outlier = rng.random(SHAPE) < 0.02
    result = create_pipeline(seed)(draw_image(rng), np.where(is_outlier, 0.5, 70), sensor="stereo")
    assert not result.measured[is_outlier].any()
    assert result.depth.min() >= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_sky_between_lidar_returns_is_a_surface(create_pipeline, seed):
    rng = np.random.default_rng(seed)
    distance, row_step = np.float32(rng.uniform(3, 150)), rng.integers(2, 12)
    readings = np.zeros(SHAPE, np.float32)
    readings[20 : 21 + 5 * row_step : row_step, 50:151:2] = distance
    readings[100, 20] = distance
    result = create_pipeline(seed, sky_fraction=1)(draw_image(rng), readings)
    expected = np.where(readings > 0, readings, np.inf)
    expected[20 : 21 + 5 * row_step, 50:151] = distance
    assert result.depth == pytest.approx(expected)
    assert np.array_equal(result.measured, readings > 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_confidence_is_capped_in_a_wide_hole_and_nowhere_else(create_pipeline, seed):
    rng = np.random.default_rng(seed)
    top, left, size = rng.integers((20, 20, 14), (60, 100, 40))
    hole = np.s_[top : top + size, left : left + size]
    readings = np.full(SHAPE, 70.0)
    readings[hole] = rng.uniform(1, 60, (size, size)) * (rng.random((size, size)) < 0.1)  # false matches
    readings[5:10, 150:155] = 0
    confidence = create_pipeline(seed, sky_fraction=0)(draw_image(rng), readings, sensor="stereo").confidence
    assert confidence[hole][2:-2, 2:-2].max() == pytest.approx(0.15)
    confidence[hole] = 1
    assert confidence.min() == 1


def test_the_extrinsics_monitor_cannot_discard_a_measurement(street, monkeypatch):
    def distrust(camera, result):
        return replace(result, confidence=0.1 * result.confidence, measured=np.zeros_like(result.measured))

    frame, pipeline = street.frame(0), street.pipeline()
    monkeypatch.setattr(pipeline.extrinsics_monitor, "limit_confidence", distrust)
    result = pipeline(frame["image"], frame["depth"])
    assert result.confidence.max() < 0.11
    assert_measurements_kept(result, frame["depth"], frame["depth"] > 0)


@pytest.mark.parametrize("model", ["default", "recurrent-mono", "recurrent-complete", "guided-dense", "guided-sparse"])
def test_every_shipped_model_keeps_thin_obstacles(street, model):
    frame, pipeline = street.frame(0), Pipeline(street.camera.resize(0.5, 0.5), model)
    image, truth = frame["image"][::2, ::2], frame["truth"][::2, ::2]
    for seed in SEEDS:
        rng = np.random.default_rng(seed)
        is_lidar = seed % 2 == 0
        inner, bar = draw_bar(rng, truth.shape)
        readings = np.where(truth < 80, truth, 0).astype(np.float32)
        readings[bar] = rng.uniform(1, 9)
        checked = np.zeros(truth.shape, bool)
        checked[inner] = True
        if is_lidar:
            readings *= rng.random(truth.shape) < 0.1
            checked = readings > 0
        pipeline.reset()
        assert_measurements_kept(pipeline(image, readings, sensor="lidar" if is_lidar else "depth"), readings, checked)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_thin_barrier_against_the_sky_is_kept_at_any_range(street, seed):
    rng = np.random.default_rng(seed)
    frame = street.frame(seed)
    image, readings = frame["image"].copy(), np.where(frame["truth"] < 80, frame["truth"], 0)
    top, distance = rng.integers(5, 40), np.float32(rng.uniform(4, 60))
    image[top : top + 3], readings[top : top + 3] = 90, distance
    result = street.process_single(image, readings, sensor="stereo")
    assert np.isinf(frame["truth"][top]).mean() > 0.1
    assert (result.depth[top : top + 3, 1:-1] <= distance).all()

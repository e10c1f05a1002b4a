"""The shipped weights of the papers' models."""

from dataclasses import replace

import numpy as np
import pytest

from aperit import InputError, Pipeline
from aperit.classes import Label
from aperit.evaluation.metrics import compute_depth_errors
from aperit.models.model import WEIGHTS_DIRECTORY
from aperit.simulation.recording import Recording, Setup
from aperit.training.experiments.frames import ModelRunner

NEED_DEPTH = ["recurrent-complete", "guided-dense", "guided-sparse"]
MODELS = ["recurrent-mono", *NEED_DEPTH]


@pytest.fixture(scope="module")
def drive():
    recording = Recording(Setup(seed=7, size=(620, 188), fov=80, lidar=64, stereo=False))
    frame = recording.frame(0)
    holed = frame["truth"].copy()
    holed[(np.indices(holed.shape) // 10 % 3 == 1).all(0)] = np.nan
    depth_by_model = dict.fromkeys(NEED_DEPTH, holed) | {"guided-sparse": frame["depth"] * (frame["beam"] % 4 == 1)}
    return recording.camera, frame, depth_by_model


def test_the_four_fit_in_25_megabytes():
    assert 0 < sum(path.stat().st_size for name in MODELS for path in (WEIGHTS_DIRECTORY / name).iterdir()) < 25e6


@pytest.mark.parametrize(("model", "max_error"), list(zip(MODELS, [0.4, 0.02, 0.08, 0.2], strict=True)))
def test_a_model_is_accurate_and_returns_a_valid_result(drive, model, max_error):
    camera, frame, depth_by_model = drive
    depth = depth_by_model.get(model)
    before = None if depth is None else depth.copy()
    result = Pipeline(camera, model)(frame["image"], depth)
    assert compute_depth_errors(result.depth[110:], frame["truth"][110:])["abs_rel"] < max_error
    assert (result.depth > 0).all() and result.depth.dtype == result.confidence.dtype == np.float32
    assert result.labels.dtype == np.uint8 and (result.labels == frame["labels"]).mean() > 0.5
    assert (result.labels[np.isinf(result.depth)] == Label.SKY).all()
    assert np.isinf(result.depth[frame["labels"] == Label.SKY]).mean() > 0.5
    prediction = ModelRunner(model, 1)(camera, frame["image"], depth)  # before the pipeline caps confidence in holes
    assert np.array_equal(prediction.confidence, np.where(prediction.measured, 1, 0.5))
    assert result.measured.any() == (depth is not None)
    np.testing.assert_array_equal(depth, before)


@pytest.mark.parametrize("model", NEED_DEPTH)
def test_a_model_that_needs_depth_refuses_a_frame_without_it(drive, model):
    pipeline, image = Pipeline(drive[0], model), drive[1]["image"]
    for depth in (None, np.full(image.shape[:2], np.nan)):
        with pytest.raises(InputError, match=f"{model} needs measured depth"):
            pipeline(image, depth)


def test_the_recurrent_model_keeps_state_until_reset(drive):
    pipeline, image = Pipeline(drive[0], "recurrent-mono"), drive[1]["image"]
    first, second = pipeline(image).depth, pipeline(image).depth
    pipeline.reset()
    assert np.array_equal(pipeline(image).depth, first) and not np.array_equal(second, first)


def test_doubling_the_focal_length_doubles_monocular_depth(drive):
    camera, image = drive[0], drive[1]["image"]
    near, far = (
        Pipeline(replace(camera, fx=zoom * camera.fx, fy=zoom * camera.fy), "recurrent-mono")(image).depth
        for zoom in (1, 2)
    )
    np.testing.assert_allclose(far[110:], 2 * near[110:], rtol=1e-4)


def test_guided_depth_does_not_depend_on_the_scale_of_the_scene(drive):
    camera, frame, depth_by_model = drive
    pipeline = Pipeline(camera, "guided-sparse")
    street, toy = (pipeline(frame["image"], depth_by_model["guided-sparse"] / scale).depth for scale in (1, 16))
    np.testing.assert_allclose(16 * toy, street, rtol=1e-3)


@pytest.mark.parametrize("model", MODELS)
def test_the_command_runs_a_model_by_name(command, recording_directory, tmp_path, model):
    assert command("run", recording_directory, "-o", tmp_path / "out", "--model", model) == 0
    assert len(list((tmp_path / "out/depth").iterdir())) == 3

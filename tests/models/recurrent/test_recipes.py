import numpy as np
import pytest
from brief_recipes import DRAFTS, RECURRENT, read_losses

from aperit import Camera, InputError, Pipeline
from aperit.models.recurrent.training.recipe import RecurrentRecipe


def test_the_recurrent_paper_recipe_takes_a_step_with_every_loss(command, recipe, data, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "aperit.models.recurrent.training.stages.export_model", lambda *_, **__: None
    )  # slow at 80 M parameters
    train = "train", recipe("recurrent-paper", RECURRENT), "--data", data, "-o", tmp_path / "work"
    assert command(*train, *(f"--stage={stage}" for stage in ("prepare", "holes", "flow", "complete"))) == 0
    terms = read_losses(tmp_path / "work/complete")
    (tmp_path / "work/complete/checkpoint.safetensors").unlink()
    for name in ("reconstruction", "adversarial", "discriminator", "smoothness", "flow", "segmentation"):
        assert 0 < terms[name] < np.inf


def test_the_small_recurrent_recipe_trains_two_models_that_run(command, recipe, data, tmp_path):
    settings = 'teacher = "default"' + RECURRENT + DRAFTS  # it needs no hub
    train = "train", recipe("recurrent-small", settings), "--data", data, "-o", tmp_path / "work"
    assert "'prepare' first" in command(*train, "--stage", "holes")
    assert command(*train) == 0
    for stage in ("mono", "complete"):
        pipeline = Pipeline(Camera(50, 50, 20, 10), tmp_path / "work" / stage / "model")
        assert pipeline.model.name == f"recurrent-{stage}"
        assert (pipeline(np.zeros((20, 40, 3), np.uint8), np.eye(20, 40)).depth > 0).all()


def test_a_frame_size_that_the_generator_cannot_halve_is_refused(recipe):
    with pytest.raises(InputError, match="multiples of 64"):
        RecurrentRecipe.from_toml(recipe("recurrent-small", "[mono]\ncrop = [100, 512]"))

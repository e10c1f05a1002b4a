import shutil

import cv2
import numpy as np
import pytest
from brief_recipes import GUIDED, read_losses
from safetensors.torch import load_file

from aperit import Camera, InputError, Pipeline
from aperit.models.guided.method.core import is_whole_frame
from aperit.models.guided.training.labels import initialise_erfnet
from aperit.models.guided.training.patch_dataset import PatchDataset
from aperit.models.guided.training.recipe import GuidedRecipe
from aperit.models.model import WEIGHTS_DIRECTORY
from aperit.training.examples import cache_recording, load_examples
from aperit.training.pseudo_labels import add_pseudo_labels


def test_the_paper_recipe_trains_semantics_at_a_fifth_of_the_rate(command, recipe, data, tmp_path):
    assert command("train", recipe("guided-paper", GUIDED), "--data", data, "-o", tmp_path / "work") == 0
    assert 0 < read_losses(tmp_path / "work/dense")["mse"] < np.inf
    weights = load_file(tmp_path / "work/sparse/checkpoint.safetensors")
    # Adam's first step is the rate itself, and these two started at zero.
    updates = [weights[f"network/{branch}.0.last_norm.bias"].abs().max() for branch in ("image", "labels")]
    assert updates == pytest.approx([1e-3, 2e-4], rel=0.02)
    pipeline = Pipeline(Camera(50, 50, 20, 10), tmp_path / "work/dense/model")
    assert (pipeline(np.zeros((20, 40, 3), np.uint8), np.full((20, 40), 4.0)).depth > 0).all()


def test_dense_patches_are_60_percent_real(examples):
    for example in examples:
        example["erfnet_labels"] = np.full((96, 320), example.is_simulated, np.uint8)
    patches = PatchDataset(examples, GuidedRecipe.from_toml("guided-paper").dense)
    assert patches[0]["image"].shape == (41, 41, 3)
    assert np.mean([patches[index]["labels"].mean() for index in range(500)]) == pytest.approx(0.4, abs=0.06)
    with pytest.raises(InputError, match="needs synthetic frames"):
        PatchDataset(examples[:1], GuidedRecipe.from_toml("guided-paper").dense)


@pytest.fixture
def examples(data, tmp_path):
    """A real example, then a synthetic one."""
    for recording in data.iterdir():
        cache_recording(recording, tmp_path / "examples")
    return load_examples(tmp_path / "examples")


def test_the_small_recipe_learns_from_a_teacher_and_gives_whole_frame_models(command, recipe, data, tmp_path):
    shutil.copytree(data, tmp_path / "data")
    shutil.rmtree(tmp_path / "data/real/labels")
    settings = GUIDED.replace("[erfnet]\n", '[erfnet]\nteacher = "default"\nmix = { real = 1 }\n')  # it needs no hub
    assert command("train", recipe("guided-small", settings), "--data", tmp_path / "data", "-o", tmp_path / "work") == 0
    real, synthetic = load_examples(tmp_path / "work/examples")
    assert "taught_labels" not in synthetic
    assert (
        np.mean(real["taught_labels"] == real.grid.resize_nearest(cv2.imread(str(data / "real/labels/000000.png"), 0)))
        > 0.6
    )
    assert read_losses(tmp_path / "work/erfnet")["labels"] > 0
    for model in ("dense", "sparse"):
        pipeline = Pipeline(Camera(50, 50, 20, 10), tmp_path / "work" / model / "model")
        assert is_whole_frame(pipeline.model.manifest)
        depth = pipeline(np.zeros((21, 39, 3), np.uint8), np.full((21, 39), 4.0)).depth
        np.testing.assert_allclose(depth, 4, rtol=0.02)


def test_pseudo_labelled_frames_do_not_load_the_teacher(examples):
    schedule = GuidedRecipe.from_toml("guided-small").erfnet
    with pytest.raises(InputError, match="absent is not a model"):
        add_pseudo_labels(examples, "absent", schedule)
    examples[0]["taught_labels"] = np.full((4, 4), 7, np.uint8)
    add_pseudo_labels(examples, "absent", schedule)
    assert (examples[0]["taught_labels"] == 7).all()


def test_erfnet_starts_only_from_a_model_of_the_same_widths():
    schedule = GuidedRecipe.from_toml("guided-ablation").erfnet
    stored = load_file(WEIGHTS_DIRECTORY / "guided-sparse/erfnet.safetensors")
    assert initialise_erfnet(schedule).layers[-1].bias.tolist() == stored["erfnet.layers.22.bias"].tolist()
    with pytest.raises(InputError, match="no ERFNet of the widths"):
        initialise_erfnet(schedule.model_copy(update={"widths": (8, 16, 32)}))


def test_a_patch_is_interpolated_between_measurements_beyond_its_edges(examples):
    example = examples[1]
    rows = np.indices((96, 320))[0]
    example["sensor"] = 1 / (0.02 + 0.001 * rows) * (rows % 5 == 0)  # level ground
    example["truth"] = 1 / (0.02 + 0.001 * rows)
    example["beam"] = (rows // 5 + 1).astype(np.uint8)
    example["labels"] = rows.astype(np.uint8)
    changes = {"synthetic": 1.0, "true_labels": True, "crop": (24, 32), "fewest_beams": 20}
    schedule = GuidedRecipe.from_toml("guided-small").sparse.model_copy(update=changes)
    patches = PatchDataset(examples, schedule)
    inside = [patch for index in range(20) if 15 <= (patch := patches[index])["labels"][0, 0] <= 56]
    assert inside
    for patch in inside:
        np.testing.assert_allclose(np.exp(patch["log_depth"]), patch["truth"], rtol=0.005)
    with pytest.raises(InputError, match="needs synthetic frames"):
        PatchDataset(examples, schedule.model_copy(update={"fewest_beams": 21}))


def test_a_stored_recipe_keeps_an_infinite_clip():
    recipe = GuidedRecipe.from_toml("guided-paper")
    assert GuidedRecipe.model_validate_json(recipe.model_dump_json()) == recipe

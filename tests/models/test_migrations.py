"""Models, recipes and work directories that earlier releases stored."""

import json
import shutil

import numpy as np
import pytest
import torch
from brief_recipes import GUIDED
from models.pinned import STORED, render_frames, run_model

from aperit.models.default.training.recipe import DefaultRecipe
from aperit.models.model import WEIGHTS_DIRECTORY, Model
from aperit.models.networks.catalogue import get_signatures, load_network
from aperit.models.recurrent.training.recipe import RecurrentRecipe
from aperit.models.runtimes.pytorch import TorchGraph
from aperit.training.experiments.frames import ModelRunner

pytestmark = pytest.mark.usefixtures("float32_inference")

PATCH_DESIGN = "stride = 0\nmaps = 1\nwidths = [4, 4]\ncrop = [41, 41]\n"
PATCH_RECIPE = GUIDED.replace("[dense]\n", f"[dense]\n{PATCH_DESIGN}").replace(
    "[sparse]\n", f"[sparse]\n{PATCH_DESIGN}"
)


def compute_agreement(depth, expected, tolerance):
    """`expected` is every eighth row and column of the depth that the release which stored the model computed."""
    return np.mean(abs(np.minimum(depth[::8, ::8], 100) / expected - 1) < tolerance)


def predict_depth(model_directory, scene):
    """The model's own output for the last frame, before the pipeline enforces the measurements."""
    camera, frames = render_frames(scene)
    runner = ModelRunner(model_directory, 1)
    return [runner(camera, frame["image"], frame["depth"], reset=False) for frame in frames][-1].depth


@pytest.mark.parametrize("case", ["street", "street alone", "room"])
def test_a_stored_default_model_gives_the_same_depth(case):
    result, _ = run_model(STORED / "release", case)[-1]
    expected = np.load(STORED / "release.npz")[case]
    assert compute_agreement(result.depth, expected, 0.01) > 0.98


@pytest.mark.parametrize("model", ["recurrent-mono", "recurrent-complete"])
def test_a_stored_recurrent_model_gives_the_same_depth(model):
    depth = predict_depth(STORED / model, "street")
    assert compute_agreement(depth, np.load(STORED / "recurrent.npz")[model], 0.001) > 0.995


@pytest.mark.parametrize(("model", "scene"), [("guided-dense", "room"), ("guided-sparse", "street")])
def test_a_stored_guided_model_gives_the_same_depth(tmp_path, model, scene):
    shutil.copytree(STORED / "guided-sparse", tmp_path, dirs_exist_ok=True)  # the two share their ERFNet
    shutil.copytree(STORED / model, tmp_path, dirs_exist_ok=True)
    assert compute_agreement(predict_depth(tmp_path, scene), np.load(STORED / "guided.npz")[model], 0.001) > 0.995


@pytest.mark.parametrize("path", sorted(STORED.glob("*/*.safetensors")), ids=lambda p: f"{p.parent.name}-{p.stem}")
def test_stored_pytorch_weights_agree_with_their_graph(path):
    """The inputs span all of int8, on which an unmigrated fusion graph overflows."""
    model = Model(path.parent)
    rng = np.random.default_rng(0)
    ranges = {"int8": (-127, 128), "uint8": (0, 19), "float32": (0, 0.5)}
    examples = [tensor[0].numpy() for tensor in get_signatures(model.manifest)[path.stem].inputs.values()]
    inputs = [rng.uniform(*ranges[array.dtype.name], array.shape).astype(array.dtype) for array in examples]
    network = load_network(model.manifest, model.directory, path.stem)
    expected = TorchGraph(network, torch.device("cpu"))(*inputs)[0]
    assert np.mean(abs(model.load_graph(path.stem)(*inputs)[0] - expected)) <= 0.02 * np.mean(abs(expected))


def test_a_manifest_without_a_design_gets_the_first_one_and_a_stated_design_is_kept():
    design = Model(STORED / "release").manifest.design["default"]
    assert (design["classes"], design["coarse"]) == (19, False)
    assert (
        Model("default").manifest.design == json.loads((WEIGHTS_DIRECTORY / "default/model.json").read_text())["design"]
    )


def test_a_stored_recipe_without_a_design_resumes_with_the_first_one(tmp_path):
    recipe = DefaultRecipe.from_toml("default")
    (tmp_path / "recipe.json").write_text(recipe.model_dump_json(exclude={"design", "start"}))
    design = recipe.resolve_for_resume(tmp_path / "recipe.json").design
    assert (design.classes, design.coarse) == (19, False)


def test_a_stored_recipe_with_carry_resumes_without_it(tmp_path, capsys):
    recipe = RecurrentRecipe.from_toml("recurrent-small")
    stored = json.loads(recipe.model_dump_json())
    stored["design"] |= {"carry": 0.5, "rays": False}
    (tmp_path / "recipe.json").write_text(json.dumps(stored))
    assert not recipe.resolve_for_resume(tmp_path / "recipe.json").design.rays
    assert "carry is ignored" in capsys.readouterr().err


def test_a_start_in_the_repository_becomes_the_shipped_model_outside_a_checkout(recipe, tmp_path, monkeypatch):
    path = recipe("recurrent-small", '[mono_draft]\nstart = "tests/stored/recurrent-mono"')
    monkeypatch.chdir(STORED.parents[1])
    assert RecurrentRecipe.from_toml(path).mono_draft.start == "tests/stored/recurrent-mono"
    monkeypatch.chdir(tmp_path)
    assert RecurrentRecipe.from_toml(path).mono_draft.start == "recurrent-mono"


def test_a_run_that_began_with_the_patch_design_resumes_with_it(command, recipe, data, tmp_path):
    work = tmp_path / "work"
    stages = "--stage", "prepare", "--stage", "erfnet", "--stage", "dense"
    assert command("train", recipe("guided-small", PATCH_RECIPE), "--data", data, "-o", work, *stages) == 0
    shutil.rmtree(work / "dense/model")
    assert command("train", "guided-small", "--data", data, "-o", work, "--stage", "dense") == 0
    manifest = json.loads((work / "dense/model/model.json").read_text())
    assert manifest["format_version"] == 1 and "stride" not in manifest["design"]["upsample"]

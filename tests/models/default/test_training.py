import csv

import numpy as np
import pytest
import torch
from transformers import Dinov2Config, Dinov2Model

from aperit import Camera, Pipeline
from aperit.classes import Label
from aperit.common.compiled import RowParallelExecutor
from aperit.geometry.projection import compute_rays
from aperit.models.default.method.candidates import Candidates
from aperit.models.default.method.choice import choose
from aperit.models.default.method.cues import CANDIDATES
from aperit.models.default.method.design import Design
from aperit.models.default.networks.fusion import FusionNetwork, blend
from aperit.models.default.training.recipe import DefaultRecipe
from aperit.models.model import Model
from aperit.models.runtimes.pytorch import TorchGraph
from aperit.training.examples import FIRST_GROUP, Crop, cache_recording, load_examples
from aperit.training.losses import GROUP_INDICES, depth_loss, label_loss
from aperit.training.recipe import Schedule
from aperit.training.trainer import load_weights, train_network

STAGE = "steps = 2\nbatch = 2\ncrop = [64, 96]\nrate = 1e-3\ncooldown = 1\nbfloat16 = false\n"
SENSORS = [
    "whole_sweep",
    "fewer_beams",
    "fewer_points",
    "scattered",
    "holed",
    "stereo",
    "stream",
    "between",
    "nothing",
    "line",
    "triangulated",
    "beams_and_corners",
    "line_and_corners",
]
FUSION = (
    STAGE.replace("batch = 2", "batch = 16") + f"sensors = {{ '*' = {{ {', '.join(f'{s} = 1' for s in SENSORS)} }} }}\n"
)
TINY = f"""
format_version = 1
simulation = {{ streets = 1, rooms = 1, stills = 1, frames = 2 }}
[draft]\n{STAGE}
[teacher]\nbackbone = "BACKBONE"\nviews = 2\n{STAGE.replace("[64, 96]", "[8, 8]")}
[image]\n{STAGE}
[polish]\npaste = 1\nbars = 1\nraised = 1\nconditions = 20\noverlap = 1\n{STAGE}
[fusion]\nguides = ["draft"]\n{FUSION}
[settle]\nguides = ["polish"]\nlone_guide = "polish"\n{FUSION}
[gate]\n{STAGE}
"""
COARSE = f"""
[design]\nclasses = 23\ncoarse = true\nfeatures = 4\nfine_kernel = 1\ntriangulates = true
[scale]\n{STAGE}
[large]\nviews = 2\nraised = 1\nplaces = true\n{STAGE.replace("[64, 96]", "[8, 8]")}
[slim]\nexpansions = {[16] * 14}\npaste = 1\nbars = 1\nraised = 1\nconditions = 20\n{STAGE}
[tune]\nguides = ["slim"]\n{FUSION}
[refiner]\ncrops = 20\nguides = ["slim"]\n{FUSION}
"""


def assert_export_matches_checkpoint(work_directory, stage):
    """The exported graph computes what the trained fusion network does, which an earlier checkpoint does not."""
    model = Model(work_directory / "model")
    design = Design.from_manifest(model.manifest)
    features = np.random.default_rng(0).integers(-127, 128, (32, 48, design.cues), np.int8)
    exported = model.load_graph("fusion")(features)[0]
    errors = []
    for checkpoint in (stage, "fusion"):
        load_weights(network := FusionNetwork(design), work_directory / checkpoint)
        errors.append(abs(TorchGraph(network, torch.device("cpu"))(features)[0] - exported).mean())
    assert errors[0] < 0.1 * errors[1]


def assert_fills_a_hole(model_directory):
    """Only unmeasured pixels are checked: the pipeline copies the measured ones, whatever the networks predict."""
    depth = np.full((120, 160), 4.0)
    depth[80:90, 70:90] = 0
    result = Pipeline(Camera(200, 200, 80, 60), model_directory)(np.zeros((120, 160, 3), np.uint8), depth)
    assert np.median(result.depth[depth == 0]) == pytest.approx(4, rel=0.25)


def test_the_default_recipe_is_valid():
    recipe = DefaultRecipe.from_toml("default")
    assert not recipe.calibrated("camvid-clip") and recipe.calibrated("city")
    assert recipe.image.get_rate_factor(recipe.image.warmup) == 1
    assert 0 < recipe.image.get_rate_factor(recipe.image.steps) < 1e-3


@pytest.mark.parametrize("design", ["", COARSE], ids=["first", "coarse"])
def test_a_recipe_trains_a_model_that_runs(float32_inference, command, recording_directory, tmp_path, capsys, design):
    Dinov2Model(Dinov2Config(hidden_size=16, num_hidden_layers=4, num_attention_heads=1)).save_pretrained(
        tmp_path / "dino"
    )
    (tmp_path / "data").mkdir()
    recording_directory.rename(tmp_path / "data" / "drive")
    (tmp_path / "tiny.toml").write_text(TINY.replace("BACKBONE", (tmp_path / "dino").as_posix()) + design)
    train = "train", tmp_path / "tiny.toml", "--data", tmp_path / "data", "-o", tmp_path / "work"
    assert "'prepare' first" in command(*train, "--stage", "draft")
    assert command(*train) == 0
    assert (tmp_path / "work/fusion/curves.png").exists()
    manifest = Model(tmp_path / "work/model").manifest
    assert manifest.name == "tiny"
    assert Design.from_manifest(manifest).separable == bool(design)
    assert_export_matches_checkpoint(tmp_path / "work", "tune" if design else "settle")
    assert_fills_a_hole(tmp_path / "work/model")
    if design:
        assert_fills_a_hole(tmp_path / "work/model-large")
    else:  # a work folder keeps its design, though the recipe has moved on
        weights = (tmp_path / "work/model/image.safetensors").read_bytes()
        assert command("train", "default", *train[2:], "--stage", "export") == 0
        assert "another design" in capsys.readouterr().err
        assert (tmp_path / "work/model/image.safetensors").read_bytes() == weights


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path):
    schedule = Schedule(
        steps=9, batch=1, crop=(1, 1), rate=0.1, warmup=1, cooldown=4, checkpoint_every=3, bfloat16=False
    )

    def train_weights(directory, max_steps=99):
        torch.manual_seed(0)
        network = torch.nn.Conv2d(2, 3, 3).to(memory_format=torch.channels_last)
        remaining_steps = iter(range(max_steps))

        def compute_losses(rng):
            next(remaining_steps)
            return {"loss": (network(torch.from_numpy(rng.random((1, 2, 5, 5), np.float32))) - 1).square().mean()}

        train_network(network, compute_losses, schedule, directory)
        return network.weight

    with pytest.raises(StopIteration):
        train_weights(tmp_path / "killed", max_steps=5)
    assert torch.equal(train_weights(tmp_path / "killed", max_steps=6), train_weights(tmp_path / "whole"))
    rows = csv.DictReader((tmp_path / "killed/curves.csv").read_text().splitlines())
    assert [row["step"] for row in rows] == ["3", "6", "9"]


def test_a_coarse_label_accepts_any_class_of_its_group():
    scores, code = torch.zeros(1, 1, 1, len(Label)), torch.tensor([[[FIRST_GROUP + GROUP_INDICES[Label.CAR]]]])
    assert label_loss(scores, code, torch.ones(1)).item() == pytest.approx(np.log(len(Label) / 4), abs=1e-3)


def test_an_indoor_label_does_not_hide_a_missed_person():
    def overlap(label):
        scores = 20 * torch.eye(len(Label))[label].expand(1, 50, 50, -1)
        given = scores, torch.full((1, 50, 50), Label.PERSON), torch.ones(1)
        return (label_loss(*given, 1) - label_loss(*given)).item()

    assert overlap(Label.OBJECT) > overlap(Label.PERSON) + 0.05


def test_the_depth_loss_ignores_the_scale_of_an_uncalibrated_camera():
    target, ones = torch.rand(1, 8, 8), torch.ones(1, 8, 8)
    assert depth_loss(target + 1, target, ones, torch.tensor([False])).item() == pytest.approx(0, abs=1e-5)
    assert depth_loss(target + 1, target, ones, torch.tensor([True])).item() == pytest.approx(1 / 1.05, abs=1e-5)


@pytest.mark.parametrize("seed", range(4))
def test_a_crop_keeps_each_pixel_on_its_ray(recording_directory, tmp_path, seed):
    cache_recording(recording_directory, tmp_path / "examples")
    example = load_examples(tmp_path / "examples")[0]
    crop = Crop.sample_window(example, (64, 96), 1.2, np.random.default_rng(seed))
    rays, mirror = compute_rays(example.camera, (160, 480)), (-1 if crop.mirrored else 1, 1, 1)
    assert crop.crop_array(rays) * mirror == pytest.approx(
        compute_rays(crop.grid.camera, crop.grid.image_shape), abs=1e-6
    )


@pytest.mark.parametrize("spread", [1, 5, 50])
def test_training_and_inference_blend_alike(spread):
    choices, ratios = spread * torch.randn(1, 4, 40, CANDIDATES + 3), torch.randn(1, CANDIDATES, 4, 40) / 2
    choices[..., -2] /= spread
    candidates = Candidates(np.ones((4, 40), np.float32), ratios[0].numpy(), np.empty(0))
    log_depth, confidence = choose(choices[0].numpy(), candidates, RowParallelExecutor(2))
    correction, log_odds = blend(choices, ratios)
    assert log_depth == pytest.approx(1 + correction[0].numpy(), abs=1e-4)
    assert confidence == pytest.approx(log_odds[0].sigmoid().numpy(), abs=1e-4)

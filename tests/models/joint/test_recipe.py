import csv

import numpy as np
import pytest
import torch
from transformers import Dinov2Config, Dinov2Model

from aperit import Camera, Pipeline
from aperit.classes import Label
from aperit.models.joint.training.labels import MOVABLE, SegmentationLoss
from aperit.models.joint.training.pseudo_labels import correct_depth
from aperit.training.examples import load_examples

STAGE = "steps = 2\nbatch = 3\ncrop = [64, 96]\ncooldown = 1\nbfloat16 = false\n"
RECIPE = f"""
base = "joint"
simulation = {{ streets = 0, rooms = 0, stills = 0, frames = 1 }}
[teacher]\nbackbone = "BACKBONE"\nraised = 1\n{STAGE}
[distil]\nraised = 1\nconditions = 20\npaste = 1\nbars = 1\n{STAGE}
[train]\nclips = 2\nsensors = {{ drive = {{ fewer_beams = 1, holed = 1, triangulated = 1 }} }}\n{STAGE}
"""


def test_the_recipe_runs_from_recordings_to_a_model(command, recording_directory, tmp_path):
    backbone, work = tmp_path / "dino", tmp_path / "work"
    Dinov2Model(Dinov2Config(hidden_size=64, num_hidden_layers=4, num_attention_heads=1)).save_pretrained(backbone)
    (tmp_path / "data").mkdir()
    recording_directory.rename(tmp_path / "data" / "drive")
    (tmp_path / "tiny.toml").write_text(RECIPE.replace("BACKBONE", backbone.as_posix()))
    assert command("train", tmp_path / "tiny.toml", "--data", tmp_path / "data", "-o", work) == 0
    for stage in ("teacher", "distil", "train"):
        (row,) = csv.DictReader((work / stage / "curves.csv").read_text().splitlines())
        assert np.isfinite([float(value) for value in row.values()]).all()
    example = load_examples(work / "examples")[0]
    assert (
        example["pseudo_labels"] == example.grid.resize_nearest(example["labels"], 2)
    ).all()  # the teacher overrules no truth
    pipeline = Pipeline(Camera(200, 200, 80, 60), work / "model")
    assert (pipeline(np.zeros((120, 160, 3), np.uint8), np.full((120, 160), 4.0)).depth == 4).mean() > 0.9


def test_a_movable_code_accepts_any_person_or_vehicle():
    codes = torch.full((1, 1, 1), MOVABLE)
    losses = {label: SegmentationLoss(1)(30 * torch.eye(len(Label))[label].view(1, 1, 1, -1), codes) for label in Label}
    assert [label for label, loss in losses.items() if loss < 0.01] == list(range(Label.PERSON, Label.BICYCLE + 1))


@pytest.mark.parametrize(("metric", "expected"), [(True, 15), (False, 10)])
def test_measured_depth_rescales_the_teachers_only_if_it_is_metric(metric, expected):
    known = np.zeros((40, 60), np.float32)
    known[20::4, ::3] = 15
    corrected = correct_depth(np.full_like(known, np.log(10)), known, metric)
    assert np.exp(corrected) == pytest.approx(expected, rel=1e-3)

import json
import shutil
from dataclasses import replace
from pathlib import Path
from time import monotonic

import numpy as np
import pytest

from aperit.io.reader import read
from aperit.io.source import Frame, FrameEntry
from aperit.models.model import WEIGHTS_DIRECTORY
from aperit.simulation.recording import Recording, Setup
from aperit.training.adaptation import adapt, tuning
from aperit.training.adaptation.clips import sample_clips
from aperit.training.adaptation.targets import filter_by_stereo, make_examples
from aperit.training.adaptation.validation import ValidationResult


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    path = tmp_path_factory.mktemp("adapt") / "drive"
    list(Recording(Setup(seed=7, frames=8, size=(480, 160), fov=80, lidar=32, stereo=False)).write(path))
    for file in (*(path / "truth").iterdir(), *(path / "labels").iterdir(), path / "poses.txt"):
        file.write_text("reading this would fail")
    return path


def test_accumulated_sweeps_are_denser_and_accurate(street, tmp_path):
    layers = [street.frame(i) for i in range(7)]
    frames = [Frame(str(i), layer["image"], street.camera, depth=layer["depth"]) for i, layer in enumerate(layers)]
    example = make_examples(frames, True, street.pipeline(), tmp_path / "clip")[3]
    accumulated, known = example["truth"].astype(np.float32), example["truth"] > 0
    assert known.sum() > 2 * np.count_nonzero(layers[3]["depth"])
    assert np.mean(abs(accumulated[known] / layers[3]["truth"][known] - 1) < 0.05) > 0.93
    assert example.pose == pytest.approx(np.linalg.inv(street.pose(0)) @ street.pose(3), abs=0.1)


def test_stereo_removes_contradicted_points():
    depth, stereo = np.array([10, 10, 10, 80.0]), np.array([10.3, 12, 0, 90])
    assert filter_by_stereo(depth, stereo, 400).tolist() == [10, 0, 10, 80]


def test_a_long_recording_is_sampled_evenly(drive):
    source = read(drive)
    first, source.count = next(iter(source)), 5000
    source.iter_entries = lambda: (
        FrameEntry("", "", lambda i=i: replace(first, name=str(i))) for i in range(source.count)
    )
    sampled = list(sample_clips(source, 240, np.inf, print))
    assert [int(clip.frames[0].name) for clip in sampled] == list(range(0, 5000, 500))
    assert [clip.is_validation for clip in sampled] == [True, *[False] * 5, True, *[False] * 3]


def test_training_stops_at_the_deadline():
    settings = {"batch": 1, "crop": (1, 1), "rate": 1}
    assert tuning.DeadlineSchedule.from_deadline(monotonic() + 1e6, 100, **settings).get_rate_factor(20) == 1
    with pytest.raises(tuning.DeadlineReached):
        tuning.DeadlineSchedule.from_deadline(monotonic() - 1, 100, **settings).get_rate_factor(20)


@pytest.mark.parametrize(
    ("after", "better"), [((90, 0.2), True), ((100, 0.1), True), ((99, 0.2), False), ((110, 0.1), False)]
)
def test_a_model_is_better_only_if_no_metric_is_worse(after, better):
    assert (ValidationResult(*after).compute_gain(ValidationResult(100, 0.2)) > 0) == better


@pytest.mark.parametrize("better", [True, False])
def test_the_adapted_model_runs_and_records_its_origin(
    command, drive, tmp_path, output_directory, monkeypatch, capsys, better
):
    monkeypatch.setattr(tuning, "IMAGE_STEPS", 1)
    monkeypatch.setattr(tuning, "FUSION_STEPS", 1)
    monkeypatch.setattr(adapt.ValidationResult, "compute_gain", lambda *_: float(better))
    model = tmp_path / "models" / "mine"
    assert command("adapt", drive, "-o", model, "--minutes", 60, "--no-teacher") == 0
    assert ("no better" in capsys.readouterr().out) != better
    origin = json.loads((model / "origin.json").read_text())
    assert (origin["recordings"], origin["frames_trained"], origin["frames_aside"]) == ([str(drive)], 6, 2)
    assert 0 < origin["before"]["mae_mm"] != origin["after"]["mae_mm"]
    for name in ("image.bin", "image.safetensors"):
        assert ((model / name).read_bytes() != (WEIGHTS_DIRECTORY / "default" / name).read_bytes()) == better
    assert list(model.parent.iterdir()) == [model]
    assert command("run", drive, "-o", output_directory, "--model", model, "--max-frames", 1) == 0


def test_the_teacher_adapts_a_stored_model_without_a_sensor(
    backbone, command, drive, tmp_path, output_directory, monkeypatch
):
    monkeypatch.setattr(tuning, "IMAGE_STEPS", 1)
    monkeypatch.setattr(adapt.ValidationResult, "compute_gain", lambda *_: 1.0)
    camera_only = shutil.copytree(drive, tmp_path / "alone", ignore=shutil.ignore_patterns("depth", "beam"))
    assert (
        command(
            "adapt",
            camera_only,
            "-o",
            output_directory,
            "--minutes",
            60,
            "--model",
            Path(__file__).parents[2] / "stored/release",
        )
        == 0
    )
    origin = json.loads((output_directory / "origin.json").read_text())
    assert origin["tuned"] == ["image"]
    assert origin["before"]["mae_mm"] is None
    assert 0 < origin["before"]["relabelled"] != origin["after"]["relabelled"]
    assert command("run", camera_only, "-o", tmp_path / "results", "--model", output_directory, "--max-frames", 1) == 0


def test_unusable_input_is_refused(command, recording_directory, output_directory):
    assert "too few" in command("adapt", recording_directory, "-o", output_directory, "--no-teacher")
    assert "is not there" in command("adapt", recording_directory, "-o", output_directory, "--device", "cuda:99")
    assert "never written to" in command("adapt", recording_directory, "-o", recording_directory / "model")
    for name in ("depth", "right"):
        shutil.rmtree(recording_directory / name)
    assert "cannot be trained on" in command("adapt", recording_directory, "-o", output_directory, "--no-teacher")
    assert not output_directory.exists()

import importlib.util
import json
import shutil

import cv2
import numpy as np
import pytest

from aperit import Pipeline


@pytest.fixture
def scores(command, output_directory):
    def run(*arguments):
        assert command("eval", *arguments, "-o", output_directory) == 0
        return json.loads((output_directory / "scores.json").read_text())["contenders"]

    return run


def test_with_truth_every_protocol_is_reported(scores, recording_directory, output_directory, capsys):
    found = scores(recording_directory)
    ours, baseline = found["default"], found["interpolation"]
    groups = {"completion", "eigen", "eigen_scaled", "disparity", "picture", "temporal"}
    assert set(baseline["figures"]) == groups
    assert set(ours["figures"]) == groups | {"labels", "groups", "confidence"}
    assert ours["figures"]["completion"]["mae_mm"] < baseline["figures"]["completion"]["mae_mm"]
    assert len(ours["mae_mm_over_time"]) == 3 and "road" in ours["mae_mm_by_class"]
    assert "iRMSE" in capsys.readouterr().out
    page = (output_directory / "report.html").read_text("utf-8")
    assert page.count("data:image/jpeg") == 6 and page.count("<svg") == 2
    assert "http" not in page.replace("base64,", "\0").split("\0")[0] and "<script" not in page


def test_without_truth_measurements_are_withheld(scores, recording_directory):
    for name in ("truth", "labels", "beam"):
        shutil.rmtree(recording_directory / name)
    (recording_directory / "poses.txt").unlink()
    for summary in scores(recording_directory).values():
        assert 10 < summary["figures"]["completion"]["mae_mm"] < 3000


def test_the_truth_as_a_prediction_is_perfect_and_its_name_stays_text(
    scores, recording_directory, output_directory, tmp_path, capsys
):
    predictions = shutil.copytree(recording_directory / "truth", tmp_path / "<img src=x> [red]")
    figures = scores(recording_directory, "--predictions", predictions, "--prediction-scale", 256)[f"{predictions}/"][
        "figures"
    ]
    assert figures["completion"]["rmse_mm"] == figures["disparity"]["d1_percent"] == 0
    assert figures["picture"]["ssim"] == pytest.approx(1)
    assert "<img src=x>" not in (output_directory / "report.html").read_text("utf-8")


def test_a_run_scores_as_its_model_does(command, scores, recording_directory, tmp_path):
    assert command("run", recording_directory, "--no-poses", "-o", tmp_path / "run") == 0
    model, files, _ = scores(recording_directory, "--model", "default", "--predictions", tmp_path / "run").values()
    assert files["figures"]["completion"]["mae_mm"] == pytest.approx(model["figures"]["completion"]["mae_mm"], rel=0.02)
    assert files["figures"]["labels"] == model["figures"]["labels"]


def test_a_pixel_with_no_predicted_label_is_wrong_and_the_mean_is_named(
    scores, recording_directory, output_directory, tmp_path
):
    shutil.copytree(recording_directory / "truth", tmp_path / "other/depth")
    right = []
    for path in shutil.copytree(recording_directory / "labels", tmp_path / "other/labels").iterdir():
        labels = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
        cv2.imwrite(str(path), np.where(labels == 0, 255, labels))
        right.append(labels != 0)
    found, _ = scores(recording_directory, "--predictions", tmp_path / "other", "--prediction-scale", 256).values()
    assert found["iou_percent_by_class"]["road"] == 0
    for classes in ("labels", "groups"):
        assert found["figures"][classes]["accuracy_percent"] == pytest.approx(100 * np.mean(right))
    assert "classes in the truth" in json.loads((output_directory / "scores.json").read_text())["about"]["mIoU"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("no unit", "--prediction-scale"),
        ("a frame missing", "no prediction for the frame 000001"),
        ("half size", "Resize"),
        ("no truth", "may have seen"),
        ("nothing to score", "nothing to score"),
        ("label ids", "train ids"),
        ("folder in use", "already holds"),
    ],
)
def test_bad_input(command, recording_directory, output_directory, tmp_path, fault, message):
    predictions = shutil.copytree(recording_directory / "truth", tmp_path / "predictions")
    options = ["--predictions", predictions, "--prediction-scale", 256][
        : {"no unit": 2, "nothing to score": 0}.get(fault)
    ]
    if fault == "a frame missing":
        (predictions / "000001.png").unlink()
    elif fault == "half size":
        cv2.imwrite(str(predictions / "000000.png"), np.ones((80, 240), np.uint16))
    elif fault == "label ids":
        (recording_directory / "labels/000000.png").write_bytes(
            cv2.imencode(".png", np.full((160, 480), 26, np.uint8))[1]
        )
    elif fault == "folder in use":
        shutil.copytree(predictions, output_directory)
    for name in {"no truth": ["truth"], "nothing to score": ["truth", "labels", "depth", "right"]}.get(fault, []):
        shutil.rmtree(recording_directory / name)
    assert message in command("eval", recording_directory, "-o", output_directory, *options)
    assert not (output_directory / "scores.json").exists()


@pytest.mark.parametrize(
    ("task", "recording", "options", "pairs"),
    [
        ("rigs", "rig-nuscenes-*", [], {"rmse_mm": ("completion", "rmse_mm"), "mae_mm": ("completion", "mae_mm")}),
        ("stereo", "stereo", [], {"bad3_percent": ("disparity", "bad3_percent")}),
        ("mono", "scenes", ["--beams", 0], {"abs_rel": ("eigen", "abs_rel"), "delta1": ("eigen", "delta1")}),
        ("labels", "labels", [], {"miou": ("groups", "miou_percent"), "miou19": ("labels", "miou_percent")}),
        ("flicker-stream", "drive", ["--beams", 0], {"depth_percent": ("temporal", "depth_percent")}),
    ],
)
def test_the_figures_agree_with_the_acceptance_script(scores, samples, task, recording, options, pairs):
    spec = importlib.util.spec_from_file_location("score", samples.parents[1] / "score.py")
    spec.loader.exec_module(script := importlib.util.module_from_spec(spec))
    path = min((samples.parent / "val").glob(recording))
    theirs, ours = script.score(task, path.parent, path.name), scores(path, *options)["default"]["figures"]
    for name, (group, own_name) in pairs.items():
        assert ours[group][own_name] == pytest.approx(theirs[name], rel=1e-3, abs=1e-3)


def test_the_verdict_comes_first(scores, recording_directory, output_directory, capsys):
    scores(recording_directory)
    verdict = json.loads((output_directory / "scores.json").read_text())["verdict"]
    assert verdict[0].startswith("default is better than interpolation")
    assert capsys.readouterr().out.startswith("default is better")
    page = (output_directory / "report.html").read_text("utf-8")
    assert page.index(verdict[0]) < page.index("<dl>")


def test_the_verdict_names_a_wrong_unit(scores, recording_directory, output_directory, tmp_path):
    def verdict():
        return " ".join(json.loads((output_directory / "scores.json").read_text())["verdict"])

    predictions = shutil.copytree(recording_directory / "truth", tmp_path / "other")
    scores(recording_directory, "--predictions", predictions, "--prediction-scale", 1024)
    assert "is worse than" in verdict() and "0.25 times" in verdict() and "--prediction-scale" in verdict()
    for path in (recording_directory / "truth").iterdir():
        cv2.imwrite(str(path), cv2.imread(str(path), cv2.IMREAD_UNCHANGED) // 4)
    scores(recording_directory)
    assert "The sensor itself reads about 4" in verdict()


@pytest.mark.parametrize("options", [(), ("--use-poses",)])
def test_poses_are_withheld_unless_asked_for(scores, recording_directory, monkeypatch, options):
    given = []
    process = Pipeline.process

    def spy(self, frame, follows):
        given.append(frame.pose is not None)
        return process(self, frame, follows)

    monkeypatch.setattr(Pipeline, "process", spy)
    assert "temporal" in scores(recording_directory, *options)["default"]["figures"]
    assert given == [bool(options)] * 3

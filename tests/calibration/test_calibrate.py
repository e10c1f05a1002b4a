"""aperit calibrate, and the verdict of aperit eval on the same faults."""

import json
import shutil

import cv2
import numpy as np
import pytest

import aperit
from aperit.evaluation.rig_check import describe_harmful_errors
from aperit.geometry.se3 import from_rotation_degrees, to_rotation_degrees
from aperit.simulation.recording import Recording, Setup

ERROR = from_rotation_degrees((3, -3.5, 2))


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path = tmp_path_factory.mktemp("raw")
    recording = Recording(Setup(seed=7, frames=6, size=(768, 256), fov=80, lidar=64, stereo=False, time_offset=0))
    list(recording.write(path))
    return path, recording.mounting


@pytest.fixture
def drive(recorded, tmp_path):
    """Gives a copy of the recording that declares these extrinsics."""

    def copy_recording(extrinsics):
        path = shutil.copytree(recorded[0], tmp_path / "drive")
        rig = json.loads((path / "camera.json").read_text())
        del rig["lidar_to_camera"]
        rig |= {} if extrinsics is None else {"lidar_to_camera": extrinsics.tolist()}
        (path / "camera.json").write_text(json.dumps(rig))
        return path

    return copy_recording


def rotate_extrinsics(extrinsics, error):
    wrong = extrinsics.copy()
    wrong[:3, :3] = error[:3, :3] @ extrinsics[:3, :3]
    return wrong


@pytest.mark.parametrize("is_declared", [True, False])
def test_the_extrinsics_are_found(command, drive, recorded, tmp_path, capsys, is_declared):
    true = recorded[1]
    path = drive(rotate_extrinsics(true, ERROR) if is_declared else None)
    output = tmp_path / "new" / "rig.json"
    assert command("calibrate", path, "-o", output) == 0
    found = aperit.read(path, camera=output).camera.lidar_to_camera
    assert np.linalg.norm(to_rotation_degrees(found[:3, :3] @ true[:3, :3].T)) < 0.3
    assert not is_declared or found[:3, 3] == pytest.approx(true[:3, 3])  # a right position is not moved
    assert json.loads(output.read_text())["format_version"] == 1
    assert cv2.imread(str(output.with_name("rig-before-after.png"))) is not None
    assert ("changed by pitch" if is_declared else "found by search") in capsys.readouterr().out


def test_random_sweeps_are_too_little_evidence(command, drive, recorded, tmp_path):
    path = drive(recorded[1])
    for sweep in (path / "lidar").iterdir():
        np.save(sweep, np.random.default_rng(0).normal(0, 10, (9000, 3)).astype(np.float32))
    assert "cannot tell" in command("calibrate", path, "--frames", 2, "-o", tmp_path / "rig.json")
    assert not list(tmp_path.glob("rig*"))


def test_a_dark_recording_is_too_little_evidence(command, drive, recorded, tmp_path, output_directory):
    path = drive(recorded[1])
    shutil.rmtree(path / "truth")
    rng = np.random.default_rng(0)
    for file in sorted((path / "image").iterdir()):
        cv2.imwrite(str(file), rng.integers(0, 12, (256, 768, 3), np.uint8))
    assert "too little evidence" in command("calibrate", path, "--frames", 3, "-o", tmp_path / "rig.json")
    assert not list(tmp_path.glob("rig*"))
    assert command("eval", path, "--max-frames", 2, "-o", output_directory) == 0
    verdict = " ".join(json.loads((output_directory / "scores.json").read_text())["verdict"])
    assert "too little evidence" in verdict and "off by" not in verdict


def test_there_must_be_sweeps(command, drive, tmp_path):
    path = drive(None)
    shutil.rmtree(path / "lidar")
    assert "no LiDAR sweeps" in command("calibrate", path, "-o", tmp_path / "rig.json")


@pytest.mark.parametrize("name", ["rig.json", "rig-before-after.png"])
def test_no_file_is_replaced_without_overwrite(command, recorded, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "--overwrite" in command("calibrate", recorded[0], "-o", tmp_path / "rig.json")
    assert (tmp_path / name).read_text() == "mine"
    assert ".json file" in command("calibrate", recorded[0], "-o", tmp_path)


@pytest.mark.parametrize("truth", [True, False])
def test_the_verdict_names_wrong_extrinsics(command, drive, recorded, output_directory, truth):
    path = drive(rotate_extrinsics(recorded[1], from_rotation_degrees((2, -2, 0))))
    if not truth:
        shutil.rmtree(path / "truth")
    assert command("eval", path, "-o", output_directory) == 0
    cause = json.loads((output_directory / "scores.json").read_text())["verdict"][1]
    assert "extrinsics" in cause and " off by " in cause and "aperit calibrate" in cause


@pytest.mark.parametrize(
    ("time_offset", "uncertainty", "expected"),
    [
        (0.06, 0.01, "The sweeps are about 60 ms older than their times say: there is a time offset."),
        (-0.04, 0.01, "The sweeps are about 40 ms newer than their times say: there is a time offset."),
        (0.01, 0.005, None),  # harmless
        (0.06, 0.08, None),  # not significant
    ],
)
def test_the_verdict_names_a_time_offset(time_offset, uncertainty, expected):
    paragraphs = describe_harmful_errors(np.append(np.zeros(6), time_offset), np.full(7, uncertainty))
    assert paragraphs == [f"{expected} Run aperit calibrate, and give the file that it writes with --camera."] * bool(
        expected
    )

"""Notices and the extrinsics correction are reported once, recorded, and kept when a run resumes."""

import json
from dataclasses import replace

import numpy as np
import pytest
from recordings import LIDAR_TO_CAMERA, save_file, write_directory
from scipy.spatial.transform import Rotation

from aperit import Pipeline
from aperit.apps.runner import runner
from aperit.geometry.projection import compute_rays

MODEL = "--model", "recurrent-mono"  # the fastest
NOTICES = {"000001": ("A sweep repeats.",), "000002": ("A pose jumps.", "A sweep repeats.")}
EXPECTED_SUMMARIES = [
    {"message": "A sweep repeats.", "first": "000001", "frames": 2},
    {"message": "A pose jumps.", "first": "000002", "frames": 1},
]
EXPECTED_LINES = ["A sweep repeats. (2 frames, first in 000001)", "A pose jumps. (1 frame, first in 000002)"]


@pytest.fixture
def inject_notices(monkeypatch):
    def process_with_notices(pipeline, frame, process=Pipeline.process, **options):
        return replace(process(pipeline, frame, **options), notices=NOTICES.get(frame.name, ()))

    monkeypatch.setattr(Pipeline, "process", process_with_notices)


@pytest.mark.parametrize("interrupted", [False, True])
def test_each_notice_is_reported_once_with_its_first_frame_and_count(
    command, recording_directory, output_directory, capsys, inject_notices, read_record, interrupt_after, interrupted
):
    if interrupted:
        interrupt_after(2)
        assert command("run", recording_directory, "-o", output_directory, *MODEL) == 130
        capsys.readouterr()
    assert command("run", recording_directory, "-o", output_directory, *MODEL) == 0
    assert capsys.readouterr().err.splitlines() == [f"notice: {line}" for line in EXPECTED_LINES]
    assert (read_record()["notices"], read_record()["frames_resumed"]) == (EXPECTED_SUMMARIES, 2 * interrupted)


def test_batch_reports_the_notices_of_each_recording(command, two_recordings, output_directory, capsys, inject_notices):
    expected = [f"notice: {output_directory / path.name}: {line}" for path in two_recordings for line in EXPECTED_LINES]
    for _ in range(2):  # the second time, from the finished runs' records
        assert command("run", *two_recordings, "-o", output_directory, *MODEL) == 0
        assert capsys.readouterr().err.splitlines() == expected


def test_resumed_run_keeps_the_extrinsics_correction(
    command, street, tmp_path, output_directory, capsys, monkeypatch, read_record, interrupt_after
):
    frame_count = 9
    recording = tmp_path / "recording"
    error = np.eye(4)
    error[:3, :3] = Rotation.from_rotvec((1.5, -1.5, 0.5), degrees=True).as_matrix()
    camera = replace(street.camera, lidar_to_camera=error @ LIDAR_TO_CAMERA)
    save_file(recording / "camera.json", json.dumps(camera.to_dict() | {"fps": 10}))
    for index in range(frame_count):
        image, depth = street.frame(index)["image"], street.frame(index)["depth"]
        points = (compute_rays(street.camera, depth.shape) * depth[..., None])[depth > 0]
        sweep = np.c_[points, np.ones(len(points))] @ np.linalg.inv(LIDAR_TO_CAMERA).T
        save_file(recording / f"image/{index}.bmp", image)
        save_file(recording / f"lidar/{index}.bin", sweep)

    (recording / f"lidar/{frame_count - 1}.bin").unlink()  # so that the last frame does not refine the correction

    uninterrupted = tmp_path / "uninterrupted"
    assert command("run", recording, "-o", uninterrupted) == 0
    expected = read_record(uninterrupted)["correction"]
    assert expected["applied"]

    monkeypatch.setattr(runner, "REPLAY_FRAME_COUNT", 1)  # too few to find the correction again
    interrupt_after(frame_count - 1)
    assert command("run", recording, "-o", output_directory) == 130
    capsys.readouterr()
    assert command("run", recording, "-o", output_directory) == 0
    assert (read_record()["correction"], read_record()["frames_resumed"]) == (expected, frame_count - 1)
    assert expected["message"] in capsys.readouterr().err


def test_repeated_sweep_is_reported_and_not_also_logged(
    command, sequence, tmp_path, output_directory, capsys, caplog, read_record
):
    recording = write_directory(tmp_path / "recording", replace(sequence, sweeps=[sequence.sweeps[0]] * 3))
    assert command("run", recording, "-o", output_directory) == 0
    (notice,) = read_record()["notices"]
    assert (notice["first"], notice["frames"]) == ("000001", 2)
    assert capsys.readouterr().err.count(notice["message"]) == 1
    assert not caplog.messages

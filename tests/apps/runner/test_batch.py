import json

import pytest

from aperit.apps.runner.naming import assign_output_directories
from aperit.io.writers.record import RunRecord


@pytest.mark.parametrize(
    ("recordings", "names"),
    [
        (["/a/x/drive", "/a/y/Drive", "/a/y/b.bag"], ["x-drive", "y-Drive", "b.bag"]),
        (["/r/a/x", "/r/a-x", "/r/b/x"], ["a-x", "a-x-2", "b-x"]),
        (["/r/a/x", "/r/A-X", "/r/b/x", "/r/a-x-2"], ["a-x-2", "A-X", "b-x", "a-x-2-2"]),
        (["/r/Drive", "/r/drive", "/r/runs.json"], ["r-Drive", "r-drive-2", "runs.json-2"]),
    ],
)
def test_directory_names_are_unique_in_any_order(output_directory, recordings, names):
    assert assign_output_directories(recordings, output_directory) == [output_directory / name for name in names]
    assert assign_output_directories(recordings[::-1], output_directory) == [
        output_directory / name for name in names[::-1]
    ]


def test_recording_keeps_its_existing_directory_when_names_collide(output_directory):
    RunRecord.create("/r/a-x", {}, "default").write(output_directory / "a-x")
    assert assign_output_directories(["/r/a/x", "/r/a-x", "/r/b/x"], output_directory) == [
        output_directory / "a-x-2",
        output_directory / "a-x",
        output_directory / "b-x",
    ]


def test_finished_recordings_are_rerun_only_if_changed(command, two_recordings, output_directory, capsys):
    assert command("run", *two_recordings, "-o", output_directory) == 0
    assert len(list(output_directory.rglob("*.png"))) == 18
    (two_recordings[0] / "depth/000001.png").unlink()
    before = {path: path.stat().st_mtime_ns for path in output_directory.rglob("*.png")}
    assert command("run", *two_recordings, "-o", output_directory) == 0
    assert {path.parts[-3] for path, mtime in before.items() if path.stat().st_mtime_ns != mtime} == {
        two_recordings[0].name
    }
    assert capsys.readouterr().out.count("finished before") == 1


def test_failed_recording_does_not_stop_the_batch(command, two_recordings, output_directory, capsys):
    (two_recordings[0] / "camera.json").unlink()
    assert "1 of 2" in command("run", *two_recordings, "-o", output_directory)
    assert "no calibration" in capsys.readouterr().err
    assert json.loads((output_directory / "other/run.json").read_text())["complete"]


def test_invalid_recording_lists_are_refused_before_any_work(command, two_recordings, output_directory):
    assert "twice" in command("run", two_recordings[0], two_recordings[0], "-o", output_directory)
    assert "does not exist" in command("run", *two_recordings, "nowhere", "-o", output_directory)
    assert "one recording" in command(
        "run", *two_recordings, "-o", output_directory, "--depth", two_recordings[0] / "truth"
    )
    assert "something else" in command("run", *two_recordings, "-o", two_recordings[0].parent)
    assert not output_directory.exists()

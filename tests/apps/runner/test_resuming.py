import errno
import signal
import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pytest
from recordings import read_png, save_file, write_bag, write_directory

from aperit import read

FRAME_COUNT = 7
EXTRAS = "--bag", "--kitti", "--map"


@pytest.fixture
def long_sequence(sequence):
    return sequence.frames([0, 1, 2, 1, 0, 1, 2])


def assert_run_resumes(command, recording, output_directory, read_record):
    """The files already written are complete and are reused, and the final outputs equal an uninterrupted run's."""
    assert not read_record()["complete"]
    assert not any(
        (output_directory / name).exists() for name in ("preview.mp4", "bag", "submission.zip", "poses.txt", "map.ply")
    )
    written = {
        path: path.stat().st_mtime_ns
        for path in sorted(output_directory.rglob("*.png"))
        if read_png(path).shape == (160, 480)
    }
    assert command("run", recording, "-o", output_directory, *EXTRAS) == 0
    resumed = read_record()["frames_resumed"]
    assert 0 < resumed < FRAME_COUNT == read_record()["frames"]
    assert all(path.stat().st_mtime_ns == time for path, time in written.items() if int(path.stem) < resumed)
    assert not list(output_directory.rglob(".*"))
    with av.open(output_directory / "preview.mp4") as video:
        assert [frame.is_corrupt for frame in video.decode(video=0)] == [False] * FRAME_COUNT
    assert read(output_directory / "bag", image_topic="/aperit/image").count == FRAME_COUNT

    uninterrupted = output_directory.with_name("uninterrupted")
    assert command("run", recording, "-o", uninterrupted, "--map") == 0
    for name in ("poses.txt", "trajectory.tum", "map.ply", "map.pgm", "map.yaml"):
        assert (output_directory / name).read_bytes() == (uninterrupted / name).read_bytes()
    assert all(
        np.array_equal(read_png(path), read_png(output_directory / "depth" / path.name))
        for path in uninterrupted.glob("depth/*")
    )


def test_run_resumes_after_ctrl_c(command, long_sequence, tmp_path, output_directory, read_record, interrupt_after):
    interrupt_after(4)
    path = write_bag(tmp_path / "drive", long_sequence)
    assert command("run", path, "-o", output_directory, *EXTRAS) == 130
    assert_run_resumes(command, path, output_directory, read_record)


def test_run_resumes_after_a_full_disk(command, long_sequence, tmp_path, output_directory, monkeypatch, read_record):
    def open_on_full_disk(path, *arguments, open_file=Path.open, **options):
        if "000004" in path.name and path.parent.name == "labels":
            with open_file(path, "wb") as file:
                file.write(b"\x89PNG")
            raise OSError(errno.ENOSPC, "No space left on device")
        return open_file(path, *arguments, **options)

    path = write_directory(tmp_path / "drive", long_sequence)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_on_full_disk)
        assert "labels/000004.png: No space left" in command("run", path, "-o", output_directory, *EXTRAS)
    assert_run_resumes(command, path, output_directory, read_record)


def test_run_resumes_after_a_kill_during_a_write(command, long_sequence, tmp_path, output_directory, read_record):
    code = """
import os, pathlib, signal
def replace(path, target, replace=pathlib.Path.replace):
    if target.name == "000005.png":
        os.truncate(path, 100)
        os.kill(os.getpid(), signal.SIGKILL)
    return replace(path, target)
pathlib.Path.replace = replace
import aperit.__main__
"""
    path = write_directory(tmp_path / "drive", long_sequence)
    assert (
        subprocess.run([sys.executable, "-c", code, "run", path, "-o", output_directory, *EXTRAS]).returncode
        == -signal.SIGKILL
    )
    assert_run_resumes(command, path, output_directory, read_record)


@pytest.mark.parametrize(
    ("change", "options", "reused_count"),
    [
        (lambda path, output_directory: None, ["--fov", 70], 0),
        (lambda path, output_directory: save_file(path / "lidar/000002.bin", np.empty((0, 4))), [], 2),
        (lambda path, output_directory: (output_directory / "labels/000001.png").unlink(), [], 1),
    ],
)
def test_only_unchanged_frames_are_reused(
    command, long_sequence, tmp_path, output_directory, change, options, reused_count, read_record, interrupt_after
):
    interrupt_after(4)
    path = write_directory(tmp_path / "drive", long_sequence)
    assert command("run", path, "-o", output_directory) == 130
    change(path, output_directory)
    assert command("run", path, "-o", output_directory, "--max-frames", 5, *options) == 0
    assert read_record()["frames_resumed"] == reused_count
    assert len(list(output_directory.glob("labels/*"))) == 5
    assert "would lose" in command("run", path, "-o", output_directory, "--max-frames", 1)

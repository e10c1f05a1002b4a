import json
import logging
import subprocess
import sys

import av
import cv2
import numpy as np
import pytest
from recordings import read_all_files, read_png, save_file, write_directory

import aperit
from aperit.apps.cli.demo import DEMO_ARCHIVE
from aperit.io.codecs.png import encode_depth


def test_depth_encoding():
    assert encode_depth(np.array([1, 10.002, 255.9, 256, np.inf], np.float32)).tolist() == [256, 2561, 65510, 0, 0]


def test_run_writes_what_the_pipeline_returns(command, recording_directory, output_directory, capsys):
    before = read_all_files(recording_directory)
    assert command("run", recording_directory, "-o", output_directory) == 0
    assert read_all_files(recording_directory) == before
    assert "3 frames (3 with measured depth)" in capsys.readouterr().out

    source = aperit.read(recording_directory)
    pipeline = aperit.Pipeline(source.camera)
    for frame in source:
        result = pipeline(frame.image, frame.depth, sensor=frame.sensor, pose=frame.pose, time=frame.time)
        assert (read_png(output_directory / "depth" / f"{frame.name}.png") == encode_depth(result.depth)).all()
        assert (read_png(output_directory / "labels" / f"{frame.name}.png") == result.labels).all()
        assert (
            abs(read_png(output_directory / "confidence" / f"{frame.name}.png") / 255 - result.confidence).max() < 0.003
        )
    record, camera = (json.loads((output_directory / name).read_text()) for name in ("run.json", "camera.json"))
    assert (record["format_version"], record["complete"], record["frames"], record["model"]) == (1, True, 3, "default")
    assert (camera["format_version"], camera["fx"], camera["depth_scale"]) == (1, source.camera.fx, 256)
    with av.open(output_directory / "preview.mp4") as video:
        stream = video.streams.video[0]
        assert (stream.codec_context.name, stream.codec_context.pix_fmt, stream.average_rate) == ("h264", "yuv420p", 10)
        assert len(list(video.decode(stream))) == 3


def test_frames_without_a_rate_or_poses_are_processed_independently(
    command, recording_directory, output_directory, tmp_path
):
    (recording_directory / "poses.txt").unlink()
    calibration = json.loads((recording_directory / "camera.json").read_text())
    del calibration["fps"]
    (recording_directory / "camera.json").write_text(json.dumps(calibration))
    assert command("run", recording_directory, "-o", output_directory) == 0
    single = (
        recording_directory / "image/000002.png",
        "--depth",
        recording_directory / "depth/000002.png",
        "--camera",
        recording_directory / "camera.json",
    )
    assert command("run", *single, "-o", tmp_path / "single") == 0
    assert (read_png(output_directory / "depth/000002.png") == read_png(tmp_path / "single/depth/000002.png")).all()


def test_frame_without_measurements_is_processed(command, recording_directory, output_directory, capsys):
    cv2.imwrite(str(recording_directory / "depth/000000.png"), np.zeros((160, 480), np.uint16))
    assert command("run", recording_directory, "-o", output_directory) == 0
    assert "3 frames (2 with measured depth)" in capsys.readouterr().out


def test_second_run_replaces_only_its_own_files(command, recording_directory, output_directory):
    assert command("run", recording_directory, "-o", output_directory) == 0
    (output_directory / "depth/mine.png").write_text("mine")
    (recording_directory / "image/000002.png").unlink()
    assert command("run", recording_directory, "-o", output_directory) == 0
    assert sorted(path.stem for path in output_directory.glob("depth/*")) == ["000000", "000001", "mine"]


def test_unrelated_directories_are_not_overwritten(command, recording_directory, output_directory, tmp_path):
    assert command("run", recording_directory / "image/000000.png", "--fov", 80, "-o", output_directory) == 0
    before = read_all_files(tmp_path)
    assert "holds the results for" in command("run", recording_directory, "-o", output_directory)
    assert "something else" in command("run", recording_directory, "-o", tmp_path)
    assert "something else" in command("run", recording_directory, "-o", output_directory / "run.json")
    assert "inside the input" in command("run", recording_directory, "-o", recording_directory / "results")
    arguments = (
        "run",
        recording_directory / "image/000000.png",
        "--fov",
        80,
        "--depth",
        output_directory / "depth/000000.png",
    )
    assert "overlaps the input" in command(*arguments, "-o", output_directory)
    assert "already holds" in command("simulate", "-o", recording_directory)
    assert read_all_files(tmp_path) == before


@pytest.mark.parametrize("file", ["image/000000.png", "depth/000001.png"])
def test_corrupt_frame_is_reported_skipped_and_counted(command, recording_directory, output_directory, capsys, file):
    (recording_directory / file).write_bytes((recording_directory / file).read_bytes()[:500])
    assert command("run", recording_directory, "-o", output_directory) == 3
    printed, record = capsys.readouterr(), json.loads((output_directory / "run.json").read_text())
    assert f"{file} cannot be read" in printed.err
    assert "Skipped: 1 frame" in printed.out
    assert (record["frames"], list(record["skipped"])) == (2, [file[6:12]])
    assert sorted(path.stem for path in output_directory.glob("depth/*")) == record["stems"]


def test_recording_with_only_corrupt_frames_gives_one_error(command, recording_directory, output_directory, capsys):
    for path in recording_directory.glob("depth/*"):
        path.write_bytes(b"")
    assert "000000.png cannot be read" in command("run", recording_directory, "-o", output_directory)
    assert (capsys.readouterr().err, output_directory.exists()) == ("", False)


def test_check_describes_the_input_and_leaves_the_directory_usable(
    command, sequence, tmp_path, output_directory, capsys
):
    recording = write_directory(tmp_path / "drive", sequence)
    assert command("run", recording, "--check", "-o", output_directory) == 0
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("3 of 480x160, 10 a second", "80 degrees", "0.30 m up", "check.png"))
    assert sorted(path.name for path in output_directory.iterdir()) == ["check.png", "run.json"]
    overlay = read_png(output_directory / "check.png")[:-84, :, ::-1]
    changed = abs(overlay.astype(int) - cv2.resize(sequence.images[0], overlay.shape[1::-1])).max(-1) > 10
    assert changed[250:].mean() > 0.05 > changed[:40].mean()
    assert command("run", recording, "-o", output_directory) == 0
    assert "-o DIRECTORY" in command("run", recording)


def test_mask_blanks_the_ego_vehicle(command, recording_directory, output_directory, tmp_path):
    mask = np.zeros((80, 240, 3), np.uint8)
    mask[70:] = 255
    save_file(recording_directory / "mask.png", mask)
    assert command("run", recording_directory, "-o", output_directory, "--npy") == 0
    depth, labels, confidence = (
        read_png(output_directory / layer / "000001.png") for layer in ("depth", "labels", "confidence")
    )
    assert (depth[140:].max(), labels[140:].min(), confidence[140:].max()) == (0, 255, 0)
    assert depth[120:140].min() > 0
    assert np.isnan(np.load(output_directory / "depth_npy/000001.npy")[140:]).all()
    assert "Invert it" in command(
        "run", recording_directory, "-o", output_directory, "--mask", save_file(tmp_path / "inverse.png", ~mask)
    )


def test_version_and_submodules_are_accessible(command, capsys):
    assert command("--version") == 0
    assert capsys.readouterr().out == f"aperit {aperit.__version__}\n"
    code = "import aperit; assert aperit.classes.Label.SKY == 10 and not hasattr(aperit, 'nothing')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("escape", ["\x1b[2J", "\x9b2J", "\r", "\u202e"])
def test_control_characters_in_names_are_escaped(command, recording_directory, tmp_path, capsys, escape):
    name = recording_directory.rename(tmp_path / f"drive{escape}")
    (name / "image/000001.png").write_bytes(b"")
    printed = command("run", f"{name}?", "--check")
    assert command("run", name, "--check", "-o", f"{name} check") == 0
    assert command("eval", name, "--predictions", name / "truth", "--prediction-scale", 256, "-o", f"{name} eval") == 3
    printed += "".join(capsys.readouterr())
    assert escape[0] not in printed
    assert printed.count(f"drive{escape.encode('unicode_escape').decode()}") > 4


def test_control_characters_in_log_records_are_escaped(caplog):
    logging.getLogger("aperit").warning("Unused: %s", "100%\x1b[2J")
    assert caplog.messages == ["Unused: 100%\\x1b[2J"]


def test_check_describes_lidar_stored_as_depth_files(command, recording_directory, output_directory, capsys):
    assert command("run", recording_directory, "--check", "-o", output_directory) == 0
    assert next(iter(aperit.read(recording_directory))).sensor == "lidar"
    assert "LiDAR at" not in capsys.readouterr().out


def test_help_imports_no_heavy_package():
    code = "import sys; sys.modules.update(numpy=None, cv2=None, av=None); import aperit.__main__"
    process = subprocess.run([sys.executable, "-c", code, "run", "--help"], capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    assert "Calibration" in process.stdout


def test_invalid_input_gives_one_line_and_no_directory(recording_directory, output_directory):
    arguments = (
        "run",
        recording_directory / "image/000000.png",
        "--fov",
        "80",
        "--depth",
        recording_directory / "depth/000000.png",
        "-o",
        output_directory,
    )
    process = subprocess.run([sys.executable, "-m", "aperit", *arguments], capture_output=True, text=True)
    assert process.returncode == 1
    (line,) = process.stderr.splitlines()
    assert "000000.png" in line and "--depth-scale" in line
    assert not output_directory.exists()


@pytest.mark.parametrize(
    "option", ["--lidar=3", "--lidar=many", "--size=big", "--size=9000x3000", "--frames=0", "--fov=200"]
)
def test_invalid_simulation_options_are_refused(command, output_directory, option):
    assert command("simulate", "-o", output_directory, option).startswith("error: ")
    assert not output_directory.exists()


def test_simulated_room_is_processed(command, output_directory, tmp_path):
    assert command("simulate", "-o", tmp_path / "room", "--scene", "room", "--frames", 2, "--size", "321x243") == 0
    assert np.loadtxt(tmp_path / "room/poses.txt").shape == (2, 12)
    assert command("run", tmp_path / "room", "-o", output_directory) == 0
    truth, depth = (
        read_png(tmp_path / "room/truth/000001.png") / 4000,
        read_png(output_directory / "depth/000001.png") / 256,
    )
    assert np.median(abs(depth - truth)) < 0.05


def test_demo_needs_neither_training_packages_nor_the_simulator(tmp_path):
    code = """
import sys

class MissingPackages:
    def find_spec(self, name, *_):
        if name in ("torch", "timm", "matplotlib", "embreex"):
            raise ModuleNotFoundError(name=name)

sys.meta_path.insert(0, MissingPackages())
import aperit.__main__
"""
    demo, train, simulate = (
        subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, cwd=tmp_path)
        for arguments in (["demo"], ["train", "--data", ".", "-o", "work"], ["simulate", "-o", "drive"])
    )
    assert demo.returncode == 0, demo.stderr
    assert (tmp_path / demo.stdout.split("Preview: ")[1].strip()).stat().st_size > 10_000
    assert train.returncode == 1 and "[train]" in train.stderr
    assert simulate.returncode == 1 and "ARM" in simulate.stderr and "Traceback" not in simulate.stderr
    assert DEMO_ARCHIVE.stat().st_size <= 2e6


def test_real_dashcam_video(command, samples, output_directory):
    assert command("run", samples / "dashcam.mp4", "--fov", 58, "-o", output_directory) == 0
    depth = read_png(output_directory / "depth/000037.png") / 256
    assert np.mean(depth[:150, 600:900] == 0) > 0.95
    assert 3 < np.median(depth[600:650, 500:800]) < 15

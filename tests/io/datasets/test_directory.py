"""The plain directory layout."""

import json
import shutil

import cv2
import numpy as np
import pytest

from aperit import InputError, read
from aperit.simulation.recording import Recording, Setup


def read_frames(path, depth=None, **options):
    return list(read(path, depth=depth, **options))


def update_camera_file(recording_directory, **changes):
    values = json.loads((recording_directory / "camera.json").read_text()) | changes
    (recording_directory / "camera.json").write_text(
        json.dumps({key: value for key, value in values.items() if value is not None})
    )


def test_irregular_names_and_encodings_give_the_same_frames(recording_directory):
    regular = read_frames(recording_directory)
    for old, new in zip(("000000", "000001", "000002"), ("f 1", "f 2", "f 10"), strict=True):
        image = cv2.imread(str(recording_directory / "image" / f"{old}.png"))
        (recording_directory / "image" / f"{old}.png").unlink()
        cv2.imwrite(
            str(recording_directory / "image" / f"{new}.PNG"),
            cv2.cvtColor(image, cv2.COLOR_BGR2BGRA).astype(np.uint16) * 257,
        )
        (recording_directory / "depth" / f"{old}.png").rename(recording_directory / "depth" / f"{new}.png")
    shutil.rmtree(recording_directory / "right")
    for name in (".DS_Store", "._f 1.png", "Thumbs.db"):
        (recording_directory / "image" / name).write_bytes(b"\0")
    (recording_directory / "camera.json").write_text(
        (recording_directory / "camera.json").read_text(), "utf-8-sig", newline="\r\n"
    )
    irregular = read_frames(recording_directory)
    assert [frame.name for frame in irregular] == ["f 1", "f 2", "f 10"]
    for a, b in zip(regular, irregular, strict=True):
        assert (a.image == b.image).all() and (a.depth == b.depth).all() and a.time == b.time


def test_depth_comes_from_the_file_then_from_stereo(recording_directory):
    for name in ("depth/000001.png", "depth/000002.png", "right/000002.png"):
        (recording_directory / name).unlink()
    lidar, stereo, none = (frame.depth for frame in read_frames(recording_directory))
    assert np.mean(lidar > 0) < 0.3 < np.mean(stereo > 0)
    assert none is None


def test_depth_scale_is_applied_and_never_guessed(recording_directory, tmp_path):
    image, file = recording_directory / "image/000000.png", tmp_path / "depth.npy"
    np.save(file, np.full((160, 480), 2.5, np.float32))
    assert (read_frames(image, file, fov=80)[0].depth == 2.5).all()
    for millimetres in (np.uint16(2500), np.float32(2500)):
        np.save(file, np.full((160, 480), millimetres))
        assert (read_frames(image, file, fov=80, depth_scale=1000)[0].depth == 2.5).all()
        with pytest.raises(InputError, match=r"depth\.npy.*--depth-scale"):
            read_frames(image, file, fov=80)


def make_image_writer(name, pixels):
    return lambda recording_directory: cv2.imwrite(str(recording_directory / name), pixels)


def make_truncator(name):
    return lambda recording_directory: (recording_directory / name).write_bytes(
        (recording_directory / name).read_bytes()[:-40]
    )


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (
            lambda recording_directory: update_camera_file(recording_directory, depth_scale=None),
            r"000000\.png.*depth_scale",
        ),
        (lambda recording_directory: update_camera_file(recording_directory, fx=None), r"camera\.json.*fx"),
        (lambda recording_directory: update_camera_file(recording_directory, fx=0.6, cx=0.5), r"camera\.json.*pixels"),
        (lambda recording_directory: update_camera_file(recording_directory, width=960), r"camera\.json.*480x160"),
        (lambda recording_directory: update_camera_file(recording_directory, format_version=2), "format_version"),
        (
            lambda recording_directory: (recording_directory / "camera.json").write_text("fx: 3"),
            r"camera\.json is not a camera file",
        ),
        (lambda recording_directory: (recording_directory / "camera.json").unlink(), "--fov"),
        (lambda recording_directory: shutil.rmtree(recording_directory / "image"), "not a recording"),
        (lambda recording_directory: (recording_directory / "depth/000001.exr").touch(), r"000001\.exr"),
        (
            lambda recording_directory: [
                p.rename(p.with_stem(f"d{p.stem}")) for p in list(recording_directory.glob("depth/*"))
            ],
            "stem",
        ),
        (
            make_image_writer("depth/000001.png", np.ones((120, 240), np.uint16)),
            r"000001\.png: the depth is 240x120.*480x160",
        ),
        (make_image_writer("depth/000001.png", np.ones((159, 478), np.uint16)), "478x159"),
        (make_image_writer("depth/000001.png", np.ones((160, 480), np.uint8)), r"000001\.png is an ordinary image"),
        (make_image_writer("image/000001.png", np.ones((80, 240), np.uint8)), r"000001\.png is 240x80"),
        (make_image_writer("image/000001.jpg", np.ones((160, 480), np.uint8)), "same frame"),
        (make_image_writer("image/000000.png", np.ones((6100, 6100), np.uint8)), "megapixels"),
        (make_truncator("image/000002.png"), r"000002\.png cannot be read"),
        (make_truncator("depth/000002.png"), r"000002\.png cannot be read"),
    ],
)
def test_invalid_directories_are_rejected(recording_directory, corrupt, message):
    corrupt(recording_directory)
    with pytest.raises(InputError, match=message):
        read_frames(recording_directory)


def test_truncated_jpeg_is_rejected(recording_directory):
    (recording_directory / "cut.jpg").write_bytes(
        cv2.imencode(".jpg", cv2.imread(str(recording_directory / "image/000000.png")))[1][:4000]
    )
    with pytest.raises(InputError, match=r"cut\.jpg cannot be read"):
        read_frames(recording_directory / "cut.jpg", fov=60)


def test_poses_make_a_directory_without_fps_a_sequence(recording_directory):
    update_camera_file(recording_directory, fps=None)
    source = read(recording_directory)
    assert (source.is_sequence, source.fps) == (True, None)
    assert not read(recording_directory, use_poses=False).is_sequence


def test_camera_with_poses_and_no_fps_builds_a_map(command, tmp_path, output_directory):
    recording = tmp_path / "recording"
    list(Recording(Setup(seed=7, frames=5, size=(480, 160), fov=80, stereo=False)).write(recording))
    shutil.rmtree(recording / "depth")
    update_camera_file(recording, fps=None)
    assert command("run", recording, "-o", output_directory, "--map") == 0
    assert json.loads((output_directory / "run.json").read_text())["map_points"] > 1000

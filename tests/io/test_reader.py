"""Detection of a recording's layout, and the options that apply to it."""

import numpy as np
import pytest
from recordings import LIDAR_TO_CAMERA, START, format_numbers, save_file, save_files

from aperit import InputError, read
from aperit.geometry.projection import render_sweep_depth


@pytest.fixture
def image(sequence, tmp_path):
    return save_file(tmp_path / "image.png", sequence.images[0])


def test_alternative_directory_and_file_names_are_recognised(sequence, tmp_path):
    """The sweeps have NaN points and different zero padding, and two third-party files hold the calibration."""
    save_files(tmp_path, "RGB/{}.png", sequence.images)
    save_files(
        tmp_path,
        "ouster scans/{:04}.pcd.bin",
        [np.pad(x, (0, 1), constant_values=((0, np.nan), (0, 7))) for x in sequence.sweeps],
    )
    save_file(tmp_path / "camera_info.yaml", f"K: {sequence.camera.matrix.ravel().tolist()}")
    save_file(tmp_path / "calib.txt", f"lidar_to_camera: {format_numbers(LIDAR_TO_CAMERA[:3])}")
    save_file(tmp_path / "timestamps.txt", "# seconds\n0\n0.1\n0.25\n")
    frames = list(read(tmp_path))
    assert [frame.time for frame in frames] == [0, 0.1, 0.25]
    assert (frames[2].depth == render_sweep_depth(sequence.camera, sequence.sweeps[2], (160, 480))).all()


def test_timestamped_files_pair_by_time(sequence, tmp_path):
    for index, image in enumerate(sequence.images):
        save_file(tmp_path / f"rgb/{START / 1e9 + index / 10:.6f}.png", image)
    for metres, delay in ((1, 20), (2, 230), (3, 900)):
        save_file(tmp_path / f"depth/{START + delay * 10**6}.tiff", np.full((160, 480), metres, np.float32))
    source = read(tmp_path, fov=80)
    assert source.fps == pytest.approx(10)
    assert [frame.depth is not None and frame.depth.max() for frame in source] == [1, False, 2]


def test_unsupported_options_are_rejected(image):
    with pytest.raises(InputError, match="--image-topic does not go with an image"):
        read(image, fov=80, image_topic="/camera")

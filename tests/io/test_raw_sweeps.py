"""The inputs and the output of calibration: raw sweeps, recordings without extrinsics, and rig files."""

import json
from dataclasses import replace

import numpy as np
import pytest
import recordings
from recordings import LIDAR_TO_CAMERA, START, STEP, MessageFactory, save_file

from aperit import InputError, read
from aperit.geometry.se3 import make_transform
from aperit.io.calibration_files.reader import CameraFile, read_calibration

FORMATS = {  # the writer, and the seconds from each image to its sweep
    "folder": (recordings.write_directory, 0),
    "KITTI raw": (recordings.write_kitti_raw, 0),
    "KITTI odometry": (recordings.write_kitti_odometry, 0),
    "nuScenes": (recordings.write_nuscenes, -0.03),
    "bag": (recordings.write_bag, 0.008),
}


@pytest.mark.parametrize("name", FORMATS)
def test_frame_has_its_raw_sweep(sequence, tmp_path, name):
    write, delay = FORMATS[name]
    frame = list(read(write(tmp_path / "drive", sequence)))[1]
    recorded = sequence.sweeps[1][:, :3] + ((0.3, 0, 0) if name == "nuScenes" else 0)
    assert frame.sweep.points == pytest.approx(recorded, abs=1e-4)
    assert frame.sweep.stamp - frame.stamp == round(delay * 1e9)
    assert frame.sweep.delay == pytest.approx(delay)
    assert frame.sweep.seconds is None


def test_depth_files_give_no_sweep(recording_directory):
    assert next(iter(read(recording_directory))).sweep is None


def test_sweep_file_gives_point_times_and_a_stamp(sequence, tmp_path):
    save_file(tmp_path / "image/1700000000.000.png", sequence.images[0])
    save_file(tmp_path / "camera.json", json.dumps(sequence.camera.to_dict() | {"time_offset": 0.05}))
    header = "FIELDS x y z time\nSIZE 4 4 4 4\nTYPE F F F F\nPOINTS 3\nDATA ascii\n"
    save_file(tmp_path / "lidar/1700000000.020.pcd", f"{header}9 0 0 0\nnan nan nan 0.02\n-9 0 0 0.05\n")
    (frame,) = read(tmp_path)
    assert frame.sweep.points.tolist() == [[9, 0, 0], [-9, 0, 0]]
    assert frame.sweep.seconds == pytest.approx([0, 0.05])
    assert frame.sweep.stamp == START + STEP // 5
    assert frame.sweep.delay == pytest.approx(-0.03)


def write_directory_without_extrinsics(path, sequence):
    return recordings.write_directory(path, replace(sequence, camera=replace(sequence.camera, lidar_to_camera=None)))


def write_kitti_without_extrinsics(path, sequence):
    drive = recordings.write_kitti_raw(path, sequence)
    (path / "calib_velo_to_cam.txt").unlink()
    return drive


def write_bag_without_extrinsics(path, sequence):
    messages = MessageFactory()
    return messages.write_bag(
        path, (message for message in messages.iter_sequence_messages(sequence) if message[0] != "/tf_static")
    )


@pytest.mark.parametrize(
    "write", [write_directory_without_extrinsics, write_kitti_without_extrinsics, write_bag_without_extrinsics]
)
def test_recording_without_extrinsics_opens_and_accepts_new_ones(sequence, tmp_path, write):
    recording = write(tmp_path / "drive", sequence)
    with pytest.raises(InputError):
        read(recording)
    source = read(recording, check_mounting=False)
    frame = next(iter(source))
    assert frame.depth is None
    assert frame.beams is None
    assert len(frame.sweep.points) == len(sequence.sweeps[0])

    source.rig.remounted(LIDAR_TO_CAMERA).write(tmp_path / "found.json")
    calibrated = next(iter(read(recording, camera=tmp_path / "found.json")))
    assert np.count_nonzero(calibrated.depth) == len(sequence.sweeps[0])


def test_implausible_extrinsics_are_accepted_on_request(sequence, tmp_path):
    in_millimetres = make_transform(LIDAR_TO_CAMERA[:3, :3], 1000 * LIDAR_TO_CAMERA[:3, 3])
    recordings.write_directory(
        tmp_path, replace(sequence, camera=replace(sequence.camera, lidar_to_camera=in_millimetres))
    )
    with pytest.raises(InputError, match="millimetres"):
        read(tmp_path)
    assert all(frame.sweep for frame in read(tmp_path, check_mounting=False))


@pytest.mark.parametrize(
    "extra",
    [
        {},
        {"distortion": [], "depth_scale": 256, "point_columns": 4},
        {"distortion": [-0.1, 0.02, 0, 0.001], "fisheye": True, "trust_calibration": True},
        {"distortion": [-0.1, 0.02, 0, 0, 0], "rectification": np.eye(3).tolist(), "disparity_offset": 2},
        {"right": {"fx": 280, "fy": 281, "cx": 240, "cy": 80, "distortion": [0.1, 0, 0, 0]}},
        {"left_to_right": make_transform(translation=(-0.5, 0, 0)).tolist()},
    ],
)
def test_written_rig_reads_back_equal(sequence, tmp_path, extra):
    recordings.write_directory(tmp_path, sequence.frames([0]))
    save_file(tmp_path / "camera.json", json.dumps(sequence.camera.to_dict() | {"fps": 10} | extra))
    rig = read(tmp_path).rig
    extrinsics = LIDAR_TO_CAMERA @ make_transform(translation=(0.1, 0, 1 / 3))
    written = rig.remounted(extrinsics, time_offset=-0.012)
    written.write(tmp_path / "camera.json")
    assert CameraFile.model_validate(read_calibration(tmp_path / "camera.json")) == written
    assert read(tmp_path).camera == replace(rig.camera, lidar_to_camera=extrinsics)
    assert written.time_offset == -0.012
    assert json.loads((tmp_path / "camera.json").read_text())["format_version"] == 1

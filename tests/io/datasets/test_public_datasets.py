"""The published layouts of KITTI and nuScenes."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import recordings
from recordings import format_numbers, save_file

from aperit import InputError, read
from aperit.geometry.projection import render_sweep_depth
from aperit.geometry.stereo import match_stereo
from aperit.io.calibration_files.reader import read_calibration
from aperit.io.codecs.png import encode_depth
from aperit.io.datasets import nuscenes


@pytest.fixture
def kitti(tmp_path):
    drive = tmp_path / "day" / "drive_sync"
    save_file(drive / "image_02/data/0000000000.png", np.zeros((80, 100, 3), np.uint8))
    save_file(drive / "velodyne_points/data/0000000000.bin", np.array([[11, -1, 0.5, 0.3]]))
    (drive.parent / "calib_cam_to_cam.txt").write_text(
        "calib_time: 09-Jan-2012 13:57:47\nS_rect_02: 100 80\nR_rect_00: -1 0 0 0 -1 0 0 0 1\n"
        "P_rect_02: 100 0 50 30 0 100 40 0 0 0 1 0\n"
    )
    (drive.parent / "calib_velo_to_cam.txt").write_text("R: 0 -1 0 0 0 -1 1 0 0\nT: 0 0 -1\n")
    return drive


def test_kitti_projection_has_the_known_value(kitti):
    # The point is at (1, -0.5, 10) for the first camera, and at (-1, 0.5, 10) once rectified.
    (frame,) = read(kitti)
    assert np.argwhere(frame.depth).tolist() == [[45, 43]]
    assert frame.depth.max() == pytest.approx(10)


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda drive: (drive.parent / "calib_velo_to_cam.txt").unlink(), r"calib_velo_to_cam\.txt is in neither"),
        (lambda drive: (drive.parent / "calib_cam_to_cam.txt").write_text("P_rect_02: 1"), "P_rect_02"),
        (lambda drive: (drive / "velodyne_points/data/0000000000.bin").write_bytes(bytes(20)), "whole number"),
        (lambda drive: (drive / "image_02/timestamps.txt").write_text("soon"), r"timestamps\.txt, line 1"),
    ],
)
def test_invalid_kitti_drives_are_rejected(kitti, corrupt, message):
    corrupt(kitti)
    with pytest.raises(InputError, match=message):
        list(read(kitti))


def test_kitti_day_directory_suggests_a_drive(kitti):
    with pytest.raises(InputError, match=r"such as .*drive_sync"):
        read(kitti.parent)


def test_real_kitti_lidar_matches_its_stereo(samples):
    (frame,) = read(next(samples.glob("kitti-raw/*/*_sync")))
    assert frame.camera.baseline == pytest.approx(0.5327, abs=1e-4)
    stereo = match_stereo(frame.camera, frame.image, frame.right)
    both = (stereo > 0) & (frame.depth > 0)
    assert np.median(abs(stereo[both] / frame.depth[both] - 1)) < 0.05


@pytest.mark.parametrize("name", ["object.txt", "odometry.txt"])
def test_real_kitti_calibrations_follow_the_devkit_formula(samples, name):
    path = samples / "kitti-calib" / name
    rows = {
        key: np.array(text.split(), float).reshape(3, -1)
        for key, _, text in (line.partition(":") for line in path.read_text().splitlines())
        if key
    }
    point = np.array([12, 3, -1, 1])
    first = rows["R0_rect"] @ rows["Tr_velo_to_cam"] @ point if name == "object.txt" else rows["Tr"] @ point
    values = read_calibration(path)
    x, y, z, _ = np.array(values["lidar_to_camera"]) @ point
    assert [values["fx"] * x + values["cx"] * z, values["fy"] * y + values["cy"] * z, z] == pytest.approx(
        rows["P2"] @ [*first, 1]
    )


def test_kitti_odometry_needs_tr_only_with_sweeps(sequence, tmp_path):
    path = recordings.write_kitti_odometry(tmp_path, sequence)
    save_file(path / "calib.txt", (path / "calib.txt").read_text().partition("Tr:")[0])
    with pytest.raises(InputError, match=r"calib\.txt.*lacks Tr"):
        read(path)
    shutil.rmtree(path / "velodyne")
    recordings.save_files(path, "image_3/{:06}.png", sequence.rights)
    frame = next(iter(read(path)))
    assert (frame.sensor, frame.camera.baseline) == ("stereo", pytest.approx(sequence.camera.baseline))


def test_kitti_object_scenes_have_per_frame_cameras(command, sequence, tmp_path, output_directory):
    other = replace(sequence.camera, fx=300, cx=230)
    path = recordings.write_kitti_object(tmp_path / "training", sequence)
    shutil.copy(
        recordings.write_kitti_object(tmp_path / "other", replace(sequence, camera=other)) / "calib/000001.txt",
        path / "calib",
    )
    source = read(path)
    assert source.fps is None
    for frame, camera, sweep in zip(source, (sequence.camera, other, sequence.camera), sequence.sweeps, strict=True):
        assert np.mean(np.isclose(frame.depth, render_sweep_depth(camera, sweep, (160, 480)), atol=1e-3)) > 0.999
    assert command("run", path, "-o", output_directory) == 0
    assert json.loads((output_directory / "cameras/000001.json").read_text())["fx"] == 300


@pytest.mark.parametrize("name", ["2011_09_26_drive_0002_sync_{}_0000000005_image_02", "0000000000"])
def test_kitti_depth_completion_is_read(sequence, tmp_path, name):
    sparse = encode_depth(render_sweep_depth(sequence.camera, sequence.sweeps[0], (160, 480)))
    save_file(tmp_path / "image" / f"{name.format('image')}.png", sequence.images[0])
    save_file(tmp_path / "velodyne_raw" / f"{name.format('velodyne_raw')}.png", sparse)
    save_file(tmp_path / "intrinsics" / f"{name.format('image')}.txt", format_numbers(sequence.camera.matrix) + " \n")
    (frame,) = read(tmp_path)
    assert (frame.depth * 256 == sparse).all()
    assert frame.camera.fx == pytest.approx(sequence.camera.fx)


def test_nuscenes_options_select_scene_channel_and_deskewing(sequence, tmp_path, monkeypatch):
    monkeypatch.setattr(nuscenes, "BUFFER_SIZE", 50)  # so that records straddle the buffers
    path = recordings.write_nuscenes(tmp_path, sequence, ".jpg", scenes=2)
    with pytest.raises(InputError, match="--scene: scene-0000, scene-0001"):
        read(path)
    with pytest.raises(InputError, match="--channel: CAM_FRONT"):
        read(path, scene="scene-0000", channel="CAM_BACK")
    deskewed, raw = (list(read(path, scene="scene-0000", motion_correction=enabled)) for enabled in (True, False))
    assert len(deskewed) == 3
    assert raw[0].depth.max() - deskewed[0].depth.max() == pytest.approx(0.3, abs=0.01)
    shutil.rmtree(path / "sweeps")
    assert read(path / "v1.0-mini", scene="scene-0000").count == 1

"""The syntaxes of calibration files, and validation of the LiDAR's extrinsics."""

import json
from dataclasses import replace

import numpy as np
import pytest
from recordings import LIDAR_TO_CAMERA, format_numbers, save_file, write_directory

from aperit import InputError, read, read_sweep


@pytest.fixture
def image(sequence, tmp_path):
    return save_file(tmp_path / "image.png", sequence.images[0])


K, D = [300, 0, 240, 0, 301, 80, 0, 0, 1], [-0.1, 0.01, 0, 0, 0.001]


@pytest.mark.parametrize("text_options", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps({"fx": 300, "fy": 301, "cx": 240, "cy": 80, "distortion": D, "note": "front"})),
        ("a.yml", f"fx: 3e2\nfy: 301\ncx: 240\ncy: 80\ndistortion: {D}"),
        ("a.yaml", f"image_width: 480\ncamera_matrix:\n  rows: 3\n  data: {K}\ndistortion_coefficients:\n  data: {D}"),
        ("a.yaml", f"%YAML:1.0\n---\ncamera_matrix: !!opencv-matrix\n  data: {K}\nD: !!opencv-matrix\n  data: {D}"),
        ("echo.txt", f"header:\n  frame_id: c\nheight: 160\ndistortion_model: plumb_bob\nd: {D}\nk: {K}\n---\n"),
        ("a.txt", f"K: {format_numbers(K)}\nD: {format_numbers(D)}\n"),
    ],
)
def test_calibration_syntaxes_are_parsed(image, tmp_path, name, text, text_options):
    (tmp_path / name).write_text(text, **text_options)
    camera = read(image, camera=tmp_path / name).camera
    assert (camera.matrix.ravel().tolist(), camera.distortion.tolist()) == (K, D)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{"fx": 300, "fy": 300, "cx": 240, "cy": 80, "distorsion": [1]}', "'distorsion'.*'distortion'"),
        ("a.json", '{"fx": 300, "fy": 300, "cx": 240, "cy": 80, "k1": 0.1}', "'k1'.*'distortion'"),
        ("a.json", '{"fx": 300, "fx": 200}', "two values for fx"),
        ("a.yaml", f"K: {[0] * 9}", "uncalibrated"),
        ("a.yaml", f"K: {K}\nD: {D}\ndistortion_model: omni", "omni"),
        ("a.yaml", f"K: {K}\nwidth: 960\nheight: 320", "not for 480x160 images but for 960x320"),
        ("a.txt", "K: 300,5 0 240 0 300,5 80 0 0 1", "K must hold 9 numbers"),
        ("a.yaml", f"K: {K}\nD: {D[:4]}", "either lens"),
        ("a.json", '{"fx": NaN, "fy": 300, "cx": 240, "cy": 80}', "fx: .*finite"),
        ("a.yaml", "K: [1, 2", "not a camera file"),
    ],
)
def test_invalid_calibration_files_are_rejected(image, tmp_path, name, text, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(image, camera=save_file(tmp_path / name, text))


def extend_to_full_circle(sweep):
    return np.vstack([sweep, sweep * (-1, -1, 1, 1), sweep[:, [1, 0, 2, 3]], sweep[:, [1, 0, 2, 3]] * (-1, -1, 1, 1)])


IN_MILLIMETRES = np.column_stack([LIDAR_TO_CAMERA[:, :3], LIDAR_TO_CAMERA[:, 3] * (1000, 1000, 1000, 1)])


@pytest.mark.parametrize(
    ("extrinsics", "modify_sweep", "message"),
    [
        (np.linalg.inv(LIDAR_TO_CAMERA), np.array, "inverted"),
        (np.linalg.inv(LIDAR_TO_CAMERA), extend_to_full_circle, "inverted.*--trust-calibration"),
        (IN_MILLIMETRES, np.array, "no LiDAR points in view.*millimetres"),
        (LIDAR_TO_CAMERA, lambda sweep: sweep * 1000, "millimetres"),
        (np.eye(4), np.array, "no LiDAR points in view.*optical frame"),
        (None, np.array, "lidar_to_camera"),
    ],
)
def test_wrong_extrinsics_are_rejected(
    command, sequence, tmp_path, output_directory, extrinsics, modify_sweep, message
):
    wrong = replace(
        sequence,
        camera=replace(sequence.camera, lidar_to_camera=extrinsics),
        sweeps=list(map(modify_sweep, sequence.sweeps)),
    )
    with pytest.raises(InputError, match=f"camera.json: .*{message}"):
        read(path := write_directory(tmp_path / "drive", wrong))
    assert command("run", path, "-o", output_directory).startswith("error: ")
    assert not output_directory.exists()


def test_unusual_valid_extrinsics_are_accepted(sequence, tmp_path):
    upside_down = np.diag([1, -1, -1, 1]) @ np.eye(4)[[1, 0, 2, 3]] @ np.diag([1, -1, 1, 1])
    sweeps = [extend_to_full_circle(sweep) @ upside_down for sweep in sequence.sweeps]
    sweeps[0] = sweeps[0][:0]  # and the first sweep is empty
    rotated = replace(
        sequence, camera=replace(sequence.camera, lidar_to_camera=LIDAR_TO_CAMERA @ upside_down), sweeps=sweeps
    )
    assert [frame.depth.any() for frame in read(write_directory(tmp_path / "drive", rotated))] == [False, True, True]


@pytest.mark.parametrize(
    ("directory", "image", "points", "camera", "count"),
    [("opencalib", "*.jpg", "*.pcd", "calib.txt", 12656), ("nuscenes", "*.jpg", "*.bin", "*.json", 3059)],
)
def test_real_sweeps_project_and_wrong_extrinsics_are_rejected(
    samples, tmp_path, directory, image, points, camera, count
):
    image, points, camera = (next((samples / directory).glob(pattern)) for pattern in (image, points, camera))
    (frame,) = source = read(image, points=points, camera=camera)
    assert np.count_nonzero(frame.depth) == pytest.approx(count, rel=0.01)
    for wrong in (
        np.linalg.inv(source.camera.lidar_to_camera),
        np.eye(4) + (np.arange(4) == 3) * np.c_[[60, -80, 270, 0]],
    ):
        with pytest.raises(InputError, match="inverted|millimetres"):  # noqa: RUF043
            read(
                image,
                points=points,
                camera=[camera, save_file(tmp_path / "a.json", json.dumps({"lidar_to_camera": wrong.tolist()}))],
            )


def test_real_fisheye_calibration_and_ascii_sweep_are_read(samples):
    camera = read(samples / "vlp16-fisheye/pose1.jpg", camera=samples / "vlp16-fisheye/camera_info.yaml").camera
    assert (camera.fisheye, camera.fx) == (True, 1176.93)
    assert read_sweep(samples / "vlp16-fisheye/pose1.pcd").shape == (23969, 3)

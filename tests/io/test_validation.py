"""Plausibility checks of units and intrinsics, and detection of the sensor type from depth files."""

import json

import cv2
import numpy as np
import pytest
from recordings import save_file

from aperit import Camera, InputError, Pipeline, read

INTRINSICS = {"fx": 60, "fy": 60, "cx": 31.5, "cy": 23.5}
IMAGE = np.random.default_rng(0).integers(256, size=(48, 64, 3), dtype=np.uint8)
METRES = np.full((48, 64), 4, np.float32)
METRES[16:32, 24:40] = 2


def write_recording(path, *depths, image=IMAGE, directory="depth", **values):
    save_file(path / "camera.json", json.dumps(INTRINSICS | values))
    save_file(path / "image/0.png", image)
    for index, depth in enumerate(depths):
        save_file(path / f"image/{index}.png", image)
        save_file(path / f"{directory}/{index}.tiff", depth)
    return path


def add_near_pixel(values):
    values[0, 0] = 50
    return values


@pytest.mark.parametrize(
    ("depth", "values", "message"),
    [
        ((METRES * 1000).astype("u2"), {"depth_scale": 0.001}, "millimetres.*--depth-scale"),
        ((METRES * 1000).astype("u2"), {"depth_scale": 1}, "millimetres"),
        (add_near_pixel(METRES * 1000), {}, "millimetres"),
        (METRES * 100, {}, "centimetres"),
        (METRES * 8, {"depth_scale": 256}, "metres already"),
        (METRES.astype("u2"), {"depth_scale": 1000}, "probably in metres"),
        (METRES, {"baseline": 532.7}, "baseline.*millimetres"),
        (METRES, {"baseline": 12}, "baseline.*centimetres"),
        (METRES, {"baseline": 0.0005}, "baseline"),
    ],
)
def test_wrong_depth_unit_is_rejected_unless_trusted(tmp_path, depth, values, message):
    path = write_recording(tmp_path, depth, depth, **values)
    with pytest.raises(InputError, match=f"{message}.*--trust-calibration"):
        read(path)
    assert len(list(read(path, trust_calibration=True))) == 2


def test_wrong_disparity_unit_is_rejected(tmp_path):
    path = write_recording(tmp_path, 12 / METRES * 256, directory="disparity", baseline=0.2)
    with pytest.raises(InputError, match="--disparity-scale"):
        read(path)
    assert next(iter(read(path, disparity_scale=256))).depth == pytest.approx(METRES)


@pytest.mark.parametrize(
    ("depth", "scale"),
    [
        ((METRES * 25).astype("u2"), 1000),  # a close-range camera, at 5 to 10 cm
        (METRES * 50, 1000),
        (np.where(np.arange(48)[:, None] < 30, np.float32(1000), METRES), None),  # a simulator's sky
        (METRES * 20, None),
        (METRES * 0, None),
    ],
)
def test_plausible_depth_is_accepted(tmp_path, depth, scale):
    (frame,) = read(write_recording(tmp_path, depth), depth_scale=scale)
    assert frame.depth == pytest.approx(depth / (scale or 1))


KITTI = {"fx": 721.5, "fy": 721.5, "cx": 609.6, "cy": 172.9}


@pytest.mark.parametrize(
    ("size", "values", "likely_size"),
    [
        ((621, 188), {}, "1242x376"),
        ((2484, 750), {}, "1242x375"),
        ((828, 250), {}, "1242x375"),
        ((2484, 750), {"width": 2484, "height": 750}, "1242x375.*binning"),
        ((640, 480), {"cx": 640, "cy": 360}, "1280x720"),
    ],
)
def test_intrinsics_for_another_size_are_rejected_unless_trusted(tmp_path, size, values, likely_size):
    path = write_recording(tmp_path, image=np.zeros(size[::-1], np.uint8), **KITTI | values)
    with pytest.raises(InputError, match=f"probably for {likely_size}"):
        read(path)
    assert read(path, trust_calibration=True).camera.fx == 721.5


@pytest.mark.parametrize(
    ("left", "top", "right", "bottom"),
    [(0, 150, 1242, 375), (0, 0, 1242, 200), (0, 0, 700, 375), (200, 100, 1242, 375), (400, 50, 800, 300)],
)
def test_cropped_images_are_accepted(tmp_path, left, top, right, bottom):
    intrinsics = KITTI | {"cx": KITTI["cx"] - left, "cy": KITTI["cy"] - top}
    assert (
        read(write_recording(tmp_path, image=np.zeros((bottom - top, right - left), np.uint8), **intrinsics)).count == 1
    )


def subsample_to_beams(depth):
    sparse = np.zeros_like(depth)
    sparse[::4, ::2] = depth[::4, ::2]
    return sparse


@pytest.mark.parametrize("factor", [0.5, 1, 2])
def test_sensor_type_is_detected_once_at_the_stored_size(tmp_path, factor):
    dense = cv2.resize(METRES, None, fx=factor, fy=factor, interpolation=cv2.INTER_NEAREST)
    frames = list(read(write_recording(tmp_path / "dense", dense * 0, dense, dense, subsample_to_beams(dense))))
    assert {frame.sensor for frame in frames} == {"depth"}
    assert (frames[1].depth == METRES).all()
    frames = list(read(write_recording(tmp_path / "sparse", dense * 0, subsample_to_beams(dense))))
    assert {frame.sensor for frame in frames} == {"lidar"}
    assert np.count_nonzero(frames[1].depth) == np.count_nonzero(subsample_to_beams(dense))


def test_isolated_outlier_in_half_size_depth_is_removed(tmp_path):
    half = np.full((80, 240), 10, np.float32)
    half[40, 120] = 2
    image = save_file(tmp_path / "a.png", np.full((160, 480, 3), 128, np.uint8))
    (frame,) = read(image, fov=80, depth=save_file(tmp_path / "d.tiff", half))
    result = Pipeline(frame.camera)(frame.image, frame.depth, sensor=frame.sensor)
    assert result.depth[78:84, 238:244].min() > 9


def test_setting_an_equal_camera_keeps_the_temporal_state(sequence):
    def predict_second_frame(reassign_camera):
        pipeline = Pipeline(sequence.camera)
        pipeline(sequence.images[0], points=sequence.sweeps[0])
        if reassign_camera:
            pipeline.camera = Camera(**sequence.camera.to_dict())
        return pipeline(sequence.images[1]).depth

    assert (predict_second_frame(reassign_camera=True) == predict_second_frame(reassign_camera=False)).all()


def test_cameras_with_equal_values_are_equal():
    def make_camera(offset=0):
        return Camera(60 + offset, 60, 31.5, 23.5, [-0.1, 0, 0, 0], lidar_to_camera=np.eye(4))

    assert make_camera() == make_camera() != make_camera(1)
    assert len({make_camera().quantised, make_camera().quantised}) == 1

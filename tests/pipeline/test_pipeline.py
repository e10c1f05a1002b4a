import copy
from dataclasses import replace

import cv2
import numpy as np
import openvino
import pytest

from aperit import Camera, InputError, Pipeline
from aperit.classes import Label
from aperit.geometry.projection import compute_rays
from aperit.geometry.stereo import match_stereo
from aperit.models.runtimes.openvino import OpenVinoGraph

HAS_BFLOAT16 = "BF16" in openvino.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def compute_relative_error(result, truth, where=True):
    chosen = where & (truth < 80)
    return abs(np.minimum(result.depth[chosen], 100) / truth[chosen] - 1)


def find_open_sky(frame):
    return cv2.erode(np.isinf(frame["truth"]).astype(np.uint8), np.ones((9, 9))) > 0


@pytest.mark.parametrize("shape", [(1, 1), (17, 31), (481, 333), (900, 1600)])
@pytest.mark.parametrize("density", [0, 0.01, 1])
def test_the_result_is_well_formed_at_any_size(street, shape, density):
    rng = np.random.default_rng(0)
    depth = rng.uniform(1, 50, shape) * (rng.random(shape) < density)
    result = street.process_single(cv2.resize(street.frame(0)["image"], shape[::-1]), depth)
    layers = result.depth, result.labels, result.confidence, result.measured
    assert [layer.shape for layer in layers] == [shape] * 4
    assert [layer.dtype for layer in layers] == [np.float32, np.uint8, np.float32, bool]
    assert (result.depth > 0).all()
    assert (np.isinf(result.depth) == (result.labels == Label.SKY)).all()
    assert result.labels.max() < len(Label)
    assert 0 <= result.confidence.min() <= result.confidence.max() <= 1
    assert not result.measured[depth == 0].any()


def test_lidar_gives_depth_labels_and_sky(street):
    frame = street.frame(0)
    result = street.process_single(frame["image"], frame["depth"])
    assert np.median(compute_relative_error(result, frame["truth"])) < 0.01
    assert np.mean(result.labels == frame["labels"]) > 0.85
    assert np.isinf(result.depth[find_open_sky(frame)]).mean() > 0.95
    assert result.measured[frame["depth"] > 0].mean() > 0.85
    assert (result.depth == frame["depth"])[result.measured].all()


def test_depth_above_the_top_beam_is_plausible(street):
    frame = street.frame(0)
    above = np.indices(frame["depth"].shape)[0] < 140
    assert (
        np.median(
            compute_relative_error(
                street.process_single(frame["image"], frame["depth"] * ~above), frame["truth"], above
            )
        )
        < 0.2
    )


def test_camera_alone_is_metric_and_less_sure(street):
    frame = street.frame(0)
    alone, measured = street.process_single(frame["image"]), street.process_single(frame["image"], frame["depth"])
    surfaces = np.isfinite(frame["truth"])
    assert np.median(compute_relative_error(alone, frame["truth"])) < 0.25
    assert alone.confidence[surfaces].mean() < measured.confidence[surfaces].mean() - 0.2


def test_holes_in_rgbd_are_filled(room):
    frame = room.frame(0)
    hole = np.zeros(frame["depth"].shape, bool)
    hole[250:380, 200:400] = True
    result = room.process_single(frame["image"], frame["depth"] * ~hole)
    assert np.median(compute_relative_error(result, frame["truth"], hole)) < 0.05
    assert np.isfinite(result.depth).all()


def test_see_through_points_are_overruled(street):
    frame = street.frame(0)
    cars = cv2.erode(((frame["labels"] == Label.CAR) & (frame["truth"] < 25)).astype(np.uint8), np.ones((7, 7))) > 0
    through = cars & (np.random.default_rng(0).random(cars.shape) < 0.01)
    result = street.process_single(frame["image"], np.where(through, frame["truth"] + 15, frame["depth"]))
    assert through.sum() > 20
    assert np.mean(compute_relative_error(result, frame["truth"], through) < 0.1) > 0.8
    assert result.measured[through].mean() < 0.2


def test_a_thin_pole_is_kept(street):
    frame = street.frame(0)
    image, depth = frame["image"].copy(), frame["depth"].copy()
    pole = np.s_[120:215, 430:433]
    image[pole], depth[pole] = 70, 0
    depth[122:215:5, 431] = 6
    assert np.mean(abs(street.process_single(image, depth).depth[122:212, 431] - 6) < 0.6) > 0.8


@pytest.mark.parametrize(("metres", "rows", "columns"), [(25, 5, 2), (12, 24, 3), (3, 1, 1), (20, 1, 1)])
def test_a_measured_surface_never_becomes_sky(street, metres, rows, columns):
    frame = street.frame(0)
    image, depth = frame["image"].copy(), frame["depth"].copy()
    image[:110, 330:630], depth[:110, 330:630] = np.median(image[find_open_sky(frame)], 0), 0
    wall = np.s_[20:93, 400:562]
    assert np.isinf(street.process_single(image, depth).depth[wall]).mean() > 0.9
    depth[wall][::rows, ::columns] = metres
    inside = street.process_single(image, depth).depth[wall][2:-2, 2:-4]
    assert np.isfinite(inside).all()
    assert np.median(inside) == pytest.approx(metres, rel=0.05)


def test_false_stereo_matches_in_the_sky_become_sky(street):
    frame = street.frame(0)
    depth = match_stereo(replace(street.camera, baseline=street.recording.baseline), frame["image"], frame["right"])
    patches = np.random.default_rng(0).uniform(15, 120, (20, 12)).astype(np.float32)
    sky = np.isinf(frame["truth"])
    depth[sky] = cv2.resize(patches, depth.shape[::-1], interpolation=cv2.INTER_NEAREST)[sky]
    result = street.process_single(frame["image"], depth)
    assert np.isinf(result.depth[find_open_sky(frame)]).mean() > 0.9
    assert np.median(compute_relative_error(result, frame["truth"])) < 0.05


def test_points_and_a_right_image_stand_in_for_depth(street):
    frame = street.frame(0)
    pipeline = Pipeline(replace(street.camera, lidar_to_camera=np.eye(4), baseline=street.recording.baseline))
    points = (compute_rays(street.camera, frame["depth"].shape) * frame["depth"][..., None]).reshape(-1, 3)
    assert (
        pipeline(frame["image"], points=points).depth == street.process_single(frame["image"], frame["depth"]).depth
    ).all()
    pipeline.reset()
    assert np.median(compute_relative_error(pipeline(frame["image"], right=frame["right"]), frame["truth"])) < 0.05


@pytest.mark.parametrize("nothing", [np.nan, np.inf, -np.inf])
def test_all_ways_to_say_unmeasured_agree_and_inputs_are_not_changed(street, nothing):
    frame = street.frame(0)
    depth = np.where(frame["depth"] > 0, frame["depth"], np.float32(nothing))
    before = depth.copy()
    assert (
        street.process_single(frame["image"], depth).depth
        == street.process_single(frame["image"], frame["depth"]).depth
    ).all()
    assert np.array_equal(depth, before, equal_nan=True)


def test_a_result_outlives_later_calls(street):
    pipeline = street.pipeline()
    result = pipeline(street.frame(0)["image"], street.frame(0)["depth"])
    copies = copy.deepcopy(vars(result))
    pipeline(street.frame(1)["image"])
    assert all(np.all(getattr(result, name) == layer) for name, layer in copies.items())


@pytest.mark.skipif(not HAS_BFLOAT16, reason="this processor runs the networks in float32 by default")
def test_bfloat16_agrees_with_float32(street, monkeypatch):
    frame, results = street.frame(0), []
    for precision in ("bf16", "f32"):
        monkeypatch.setitem(OpenVinoGraph.settings, "INFERENCE_PRECISION_HINT", precision)
        results.append(Pipeline(street.camera, threads=1)(frame["image"], frame["depth"]))
    reduced, float32_inference = results
    assert not np.array_equal(reduced.depth, float32_inference.depth)
    assert np.mean(float32_inference.labels == reduced.labels) > 0.98
    assert np.median(compute_relative_error(reduced, float32_inference.depth)) < 0.002


def test_the_thread_count_does_not_change_the_result(street, float32_inference):
    frame = street.frame(0)
    serial, parallel = (Pipeline(street.camera, threads=count)(frame["image"], frame["depth"]) for count in (1, 3))
    assert np.mean(serial.labels == parallel.labels) > 0.999
    assert np.mean(compute_relative_error(parallel, serial.depth) < 0.001) > 0.99


IMAGE = np.zeros((20, 30, 3), np.uint8)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"image": IMAGE[..., 0]}, "RGB"),
        ({"image": IMAGE / 255}, "uint8"),
        ({"image": IMAGE[:0]}, "too thin"),
        ({"image": np.broadcast_to(IMAGE[:1, :1], (7000, 7000, 3))}, "megapixels"),
        ({"depth": np.zeros((10, 15))}, "aligned"),
        ({"depth": np.zeros((20, 30), np.uint16)}, "float metres"),
        ({"points": np.zeros((5, 3))}, "lidar_to_camera"),
        ({"right": IMAGE}, "baseline"),
        ({"pose": np.eye(3)}, "4x4"),
        ({"time": np.nan}, "seconds"),
    ],
)
def test_bad_arguments(street, arguments, message):
    with pytest.raises(InputError, match=message):
        street.process_single(**{"image": IMAGE} | arguments)


def test_bad_models(tmp_path):
    camera = Camera(100, 100, 15, 10)
    with pytest.raises(InputError, match="one of: default"):
        Pipeline(camera, "best")
    (tmp_path / "model.json").write_text('{"format_version": 99, "name": "future"}')
    with pytest.raises(InputError, match="newer aperit"):
        Pipeline(camera, tmp_path)
    (tmp_path / "model.json").write_text('{"format_version": 1, "name": "empty"}')
    with pytest.raises(InputError, match=r"image\.xml"):
        Pipeline(camera, tmp_path)

import json

import numpy as np
import pytest

from aperit import Camera
from aperit.geometry.projection import compute_rays
from aperit.training.examples import Crop, Example, load_examples, store_frame
from aperit.training.views import STRIDE, AugmentedView

CAMERA, SHAPE, HEIGHT = Camera(400, 400, 320, 100), (360, 640), 1.6


@pytest.fixture
def road(tmp_path):
    """Level ground, HEIGHT below the camera."""
    slope = compute_rays(CAMERA, SHAPE)[..., 1]
    truth = np.where(slope > 0.02, HEIGHT / np.maximum(slope, 0.02), 0).astype(np.float32)
    store_frame(Example(tmp_path / "road/0"), CAMERA, {"image": np.zeros((*SHAPE, 3), np.uint8), "truth": truth})
    return Example(tmp_path / "road/0")


def compute_camera_heights(view):
    depth = view.sample_depth("known")
    points = compute_rays(view.grid.downscale(STRIDE).cells, depth.shape) * depth[..., None]
    return (points @ view.rotation.T)[(depth > 0) & (depth < 12), 1]


@pytest.mark.parametrize("seed", range(4))
def test_a_rotated_view_keeps_the_camera_height(road, seed):
    view = AugmentedView.sample_view(road, (256, 320), 360, 0.15, np.random.default_rng(seed))
    assert compute_camera_heights(view) == pytest.approx(HEIGHT, rel=0.02)


@pytest.mark.parametrize("metres", [-0.5, 0.8])
def test_a_raised_view_changes_the_camera_height(road, metres):
    view = AugmentedView.sample_view(road, (256, 320), 360, 0, np.random.default_rng(0))
    depth = view.sample_depth("known")
    raised = view.with_height_offset(metres, np.divide(1, depth, out=np.zeros_like(depth), where=depth > 0))
    assert np.median(compute_camera_heights(raised)) == pytest.approx(HEIGHT + metres, rel=0.03)


@pytest.mark.parametrize("seed", range(4))
def test_a_low_resolution_layer_aligns_with_the_crop_grid(road, seed):
    ramp = np.indices(SHAPE, np.float32).sum(0) / 100
    road["full"] = ramp
    road["small"] = road.grid.downscale(4).resize_image(ramp)
    crop = Crop.sample_window(road, (32, 48), 0.5, np.random.default_rng(seed))
    assert crop.resample_layer("small")[2:-2, 2:-2] == pytest.approx(
        crop.grid.resize_image(crop["full"])[2:-2, 2:-2], abs=0.02
    )


def test_examples_load_in_natural_order_and_old_formats_are_skipped(tmp_path):
    for stem in ("10", "2", "1"):
        store_frame(Example(tmp_path / "drive" / stem), CAMERA, {"image": np.zeros((4, 4, 3), np.uint8)})
    (tmp_path / "drive/1/camera.json").write_text(json.dumps(CAMERA.to_dict()))
    assert [example.path.name for example in load_examples(tmp_path)] == ["2", "10"]

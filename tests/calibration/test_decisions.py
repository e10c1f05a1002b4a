"""The monitor's decisions for a network with a known bias: its depth is the simulator's, rotated."""

import json

import cv2
import numpy as np
import pytest

from aperit.calibration.estimator import CalibrationSample
from aperit.calibration.monitor import ExtrinsicsMonitor
from aperit.calibration.sampling import unproject_sweep
from aperit.geometry.grid import Grid
from aperit.geometry.projection import render_depth, transform_points
from aperit.geometry.se3 import from_rotation_degrees, to_rotation_degrees
from aperit.observation import AuxiliaryOutputs, Observation

FRAME_COUNT = 7


@pytest.fixture
def update(street):
    """Gives the monitor a frame whose sweep has a rotation `error` and whose monocular depth a `bias`, in degrees."""

    def update_monitor(
        monitor: ExtrinsicsMonitor, index, error=(0, 0, 0), bias=(0, 0, 0), sweep=None, ego_mask=None, image=None
    ):
        frame = street.frame(index % FRAME_COUNT)
        camera = street.camera
        shape = frame["truth"].shape
        grid = Grid.fit(camera, shape).downscale(2)
        homography = camera.matrix @ from_rotation_degrees(bias)[:3, :3] @ np.linalg.inv(camera.matrix)
        layers = np.log(np.minimum(frame["truth"], 200)), frame["labels"]
        options = {"flags": cv2.INTER_NEAREST, "borderMode": cv2.BORDER_REPLICATE}
        predicted = [
            grid.resize_nearest(cv2.warpPerspective(layer, homography, shape[::-1], **options)) for layer in layers
        ]
        points = transform_points(
            from_rotation_degrees(error), unproject_sweep(camera, frame["depth"] if sweep is None else sweep)
        )
        depth = monitor.correct_sweep(camera, render_depth(camera, points, shape)[0])
        observation = Observation(camera, frame["image"] if image is None else image, depth, "lidar", None, None)
        monitor.update(observation, AuxiliaryOutputs(None, grid, *predicted, ego_mask))
        return monitor.correction

    return update_monitor


@pytest.mark.parametrize("bias", [(0.7, 0, 0), (0, 0.55, 0), (0, 0, 1.5), (2, 0, 0), (-1, 2, 3)])
def test_no_network_bias_raises_an_alarm(update, bias):
    monitor = ExtrinsicsMonitor()
    assert not any(update(monitor, index, bias=bias) for index in range(17))


@pytest.mark.parametrize("seed", range(3))
def test_the_correction_is_free_of_the_network_bias(update, seed):
    rng = np.random.default_rng(seed)
    error, bias = rng.choice([-1, 1], 3) * rng.uniform(1, 1.5, 3), rng.uniform(-0.5, 0.5, 3)
    monitor = ExtrinsicsMonitor()
    corrections = [update(monitor, index, error, bias) for index in range(FRAME_COUNT)]
    assert corrections[-1].applied
    assert to_rotation_degrees(corrections[-1].rotation @ from_rotation_degrees(error)[:3, :3]) == pytest.approx(
        0, abs=0.2
    )


def test_a_large_error_is_corrected_on_the_third_frame_without_motion(update):
    monitor = ExtrinsicsMonitor()
    assert [update(monitor, index, (2.5, 0, 0)).applied for index in range(4)] == [False, False, True, True]
    assert to_rotation_degrees(monitor.correction.rotation) == pytest.approx([-2.5, 0, 0], abs=0.3)


@pytest.mark.parametrize("noise", [0, 30])
def test_the_network_alone_is_no_evidence(update, noise):
    """The monocular depth shows the error exactly, but the images have no edges that could verify it."""
    rng = np.random.default_rng(0)
    monitor = ExtrinsicsMonitor()
    for index in range(FRAME_COUNT):
        image = rng.integers(0, noise + 1, (320, 960, 3), np.uint8)
        assert not update(monitor, index, (2.5, 0, 0), image=image)


def test_sweeps_of_another_scene_are_no_evidence(update, street):
    monitor = ExtrinsicsMonitor()
    for index in range(FRAME_COUNT):
        assert not update(monitor, index, (2, 0, 0), sweep=street.frame(index)["depth"][:, ::-1])


def test_points_behind_the_ego_vehicle_are_ignored(update):
    ego_mask = np.zeros((40, 120), bool)
    ego_mask[8:] = True
    monitor = ExtrinsicsMonitor()
    assert not any(update(monitor, index, (2.5, 0, 0), ego_mask=ego_mask) for index in range(FRAME_COUNT))


@pytest.mark.parametrize(("is_dark", "max_samples"), [(False, 4), (True, 24)])
def test_most_sweeps_of_a_long_run_are_not_sampled(update, monkeypatch, is_dark, max_samples):
    calls = []
    from_frame = CalibrationSample.from_frame
    monkeypatch.setattr(CalibrationSample, "from_frame", lambda *arguments: calls.append(1) or from_frame(*arguments))
    monkeypatch.setattr("aperit.calibration.monitor.MAX_SAMPLE_DEBT", 4)
    monitor = ExtrinsicsMonitor()
    image = np.zeros((320, 960, 3), np.uint8) if is_dark else None
    for index in range(64):
        assert not update(monitor, 0, bias=(2 * (-1) ** (index // 8) if is_dark else 0.9, 0, 0), image=image)
    assert 2 <= len(calls) <= max_samples


@pytest.mark.parametrize(("frame_count", "is_applied"), [(2, False), (4, True)])
def test_a_restored_monitor_keeps_its_notice_and_ends_corrected(update, frame_count, is_applied):
    monitor = ExtrinsicsMonitor()
    for index in range(frame_count):
        update(monitor, index, (2.5, 0, 0))
    state = json.loads(json.dumps(monitor.get_state()))
    restored = ExtrinsicsMonitor()
    restored.set_state(state)
    assert restored.get_state() == state == monitor.get_state()
    assert restored.correction.applied == is_applied and restored.correction.message == monitor.correction.message
    for index in range(frame_count, FRAME_COUNT):
        update(restored, index, (2.5, 0, 0))
    assert restored.correction.applied
    assert to_rotation_degrees(restored.correction.rotation) == pytest.approx([-2.5, 0, 0], abs=0.3)

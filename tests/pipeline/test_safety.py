"""Faults that a robot meets. The baseline is linear interpolation of the same measurements."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.interpolate import griddata

from aperit.classes import INDOOR_LABELS, Label
from aperit.geometry.projection import compute_rays, render_depth, transform_points
from aperit.simulation.mesh import build_rotation
from aperit.simulation.recording import Recording
from aperit.training.augment import add_puddles


def reproject_sweep(street, depth, angles=(0, 0), forward=0.0):
    motion = np.eye(4)
    motion[:3, :3], motion[2, 3] = build_rotation(*np.radians(angles)), forward
    points = (compute_rays(street.camera, depth.shape) * depth[..., None])[depth > 0]
    return render_depth(street.camera, transform_points(motion, points), depth.shape)[0]


def add_rain(image):
    streaked = image.copy()
    for x, y in np.random.default_rng(0).integers(image.shape[1::-1], size=(500, 2)).tolist():
        cv2.line(streaked, (x, y), (x + 6, y + 35), (220, 220, 225), 2)
    return cv2.addWeighted(image, 0.4, streaked, 0.6, 0)


FAULTS = {
    "extrinsic yaw": lambda street, image, depth: (image, reproject_sweep(street, depth, angles=(0.3, 0))),
    "extrinsic pitch": lambda street, image, depth: (image, reproject_sweep(street, depth, angles=(0, 0.3))),
    "late sweep": lambda street, image, depth: (image, reproject_sweep(street, depth, forward=-0.3)),  # 30 ms at 10 m/s
    "black": lambda street, image, depth: (np.zeros_like(image), depth),
    "rain": lambda street, image, depth: (add_rain(image), depth),
}


@pytest.mark.parametrize("every", [1, 4])
@pytest.mark.parametrize("fault", FAULTS)
def test_no_worse_than_interpolation(street, fault, every):
    frame = street.frame(0)
    image, depth = FAULTS[fault](street, frame["image"], frame["depth"] * (frame["beam"] % every == 0))
    linear = 1 / griddata(np.nonzero(depth), 1 / depth[depth > 0], tuple(np.indices(depth.shape)))
    scored = np.isfinite(linear) & (frame["truth"] < 80)
    predicted = np.minimum(street.process_single(image, depth).depth, 100)
    assert np.mean(abs(predicted - frame["truth"])[scored]) < np.mean(abs(linear - frame["truth"])[scored])


@pytest.mark.parametrize("visible", [True, False])
@pytest.mark.parametrize(("metres", "gap"), [(6, 5), (4, 20), (9, 12)])
def test_a_thin_obstacle_with_a_few_returns_is_never_erased(street, visible, metres, gap):
    frame = street.frame(0)
    image, depth = frame["image"].copy(), frame["depth"].copy()
    returns = np.s_[135 : 135 + 4 * gap : gap, 431]
    depth[130 : 135 + 3 * gap, 430:433], depth[returns] = 0, metres
    if visible:
        image[125 : 140 + 3 * gap, 430:433] = 30
    assert street.process_single(image, depth).depth[returns] == pytest.approx(metres, rel=0.05)


def get_confidence_and_correctness(result, frame):
    scored = frame["truth"] < 80
    return result.confidence[scored], abs(result.depth[scored] / frame["truth"][scored] - 1) < 0.05


@pytest.mark.parametrize("every", [1, 8])
def test_confidence_is_the_chance_of_being_right(street, every):
    frame = street.frame(0)
    confidence, is_correct = get_confidence_and_correctness(
        street.process_single(frame["image"], frame["depth"] * (frame["beam"] % every == 0)), frame
    )
    assert confidence.mean() == pytest.approx(is_correct.mean(), abs=0.05)
    assert confidence[is_correct].mean() > confidence[~is_correct].mean()


@pytest.fixture(scope="module")
def other_rigs(street):
    """Monocular confidence, and where the depth is correct, at four heights and pitches."""
    frames = [Recording(replace(street.recording.setup, seed=seed, stereo=False)).frame(0) for seed in range(4)]
    return np.hstack([get_confidence_and_correctness(street.process_single(frame["image"]), frame) for frame in frames])


def test_with_the_camera_alone_it_still_ranks_the_errors(other_rigs):
    confidence, is_correct = other_rigs
    assert confidence[is_correct > 0].mean() > confidence[is_correct == 0].mean()


@pytest.mark.parametrize("index", range(3))
def test_monocular_confidence_allows_for_the_unknown_scale(street, index):
    result = street.process_single(street.frame(4 * index)["image"])
    is_surface = cv2.erode(np.isfinite(result.depth).view(np.uint8), np.ones((17, 17))) > 0
    assert 0.05 < result.confidence[is_surface].max() < 0.2


def test_the_camera_alone_is_not_overconfident_on_other_rigs(other_rigs):
    confidence, is_correct = other_rigs
    assert confidence.mean() < is_correct.mean() + 0.08


@pytest.mark.parametrize("grey", [0, 128, 255])
def test_a_blank_frame_has_no_confidence(street, grey):
    assert street.process_single(np.full((320, 960, 3), grey, np.uint8)).confidence.mean() < 0.08


@pytest.mark.parametrize("seed", range(3))
def test_a_puddle_is_not_sky(street, seed):
    frame = street.frame(0)
    road = (frame["labels"] == Label.ROAD) & (frame["truth"] < 60)
    wet = add_puddles(frame["image"], road, street.camera.cy, np.random.default_rng(seed))
    assert np.isinf(street.process_single(wet).depth[road]).mean() < 0.001


@pytest.mark.parametrize("count", [30, 500])
def test_a_few_points_in_a_room_beat_interpolation(room, count):
    truth = room.frame(0)["truth"]
    depth = np.zeros_like(truth)
    kept = np.random.default_rng(0).choice(truth.size, count, replace=False)
    depth.flat[kept] = truth.flat[kept]
    linear = 1 / griddata(np.nonzero(depth), 1 / depth[depth > 0], tuple(np.indices(depth.shape)))
    predicted = room.process_single(room.frame(0)["image"], depth).depth
    assert np.mean(abs(predicted / truth - 1)[np.isfinite(linear)]) < np.nanmean(abs(linear / truth - 1))


def test_rooms_and_streets_keep_to_their_own_labels(room, street):
    indoors = room.process_single(room.frame(0)["image"]).labels
    assert np.isin(indoors, INDOOR_LABELS).mean() > 0.97
    assert np.mean(indoors[room.frame(0)["labels"] == Label.FURNITURE] == Label.PERSON) < 0.01
    assert np.mean(street.process_single(street.frame(0)["image"]).labels >= Label.FLOOR) < 0.005

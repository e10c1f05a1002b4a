"""Objects that move between sweeps are tracked to within 5%, or have low confidence."""

from functools import cache

import numpy as np
import pytest
from traffic import CAMERA, Encounter

import aperit

ENCOUNTERS = {
    "head-on car": ("car", (0, 15.7), (0, -15), 0),
    "car ahead at our speed": ("car", (0, 12), (0, 10), 10),
    "crossing car": ("car", (-3, 12), (10, 0), 8),
    "person walking up": ("person", (0.5, 6), (0, -2), 0),
    "receding crate": ("crate", (1, 7), (0, 8), 4),
    "parked car": ("car", (3.5, 16), (0, 0), 10),
    "far car": ("car", (-2, 42), (0, -15), 0),
}


@cache
def render_frames(name):
    return [*map(Encounter(*ENCOUNTERS[name]).frame, range(4))]


@pytest.fixture(scope="module")
def pipeline():
    return aperit.Pipeline(CAMERA)


def run_sequence(pipeline, frames, depths, has_poses=False):
    """The error and the confidence on the object, in the last frame."""
    pipeline.reset()
    for frame, depth in zip(frames, depths, strict=True):
        result = pipeline(
            frame["image"], depth, **({"pose": frame["pose"], "time": frame["time"]} if has_poses else {})
        )
    is_object = frame["object"]
    return abs(result.depth[is_object] / frame["truth"][is_object] - 1), result.confidence[is_object]


def keep_first_sweep(frames):
    return [frames[0]["depth"], None, None, None]


def get_confidently_wrong_fraction(error, confidence):
    return np.mean((error > 0.05) & (confidence > 0.3))


@pytest.mark.parametrize("has_poses", [False, True])
@pytest.mark.parametrize("name", [name for name in ENCOUNTERS if name != "far car"])
def test_a_near_object_keeps_its_depth_and_confidence(pipeline, name, has_poses):
    error, confidence = run_sequence(pipeline, render_frames(name), keep_first_sweep(render_frames(name)), has_poses)
    assert np.median(error) < 0.04
    assert np.median(confidence) > 0.7
    assert get_confidently_wrong_fraction(error, confidence) < 0.12


def test_a_car_too_far_to_track_has_low_confidence(pipeline):
    assert (
        get_confidently_wrong_fraction(
            *run_sequence(pipeline, render_frames("far car"), keep_first_sweep(render_frames("far car")))
        )
        < 0.15
    )


def test_a_car_that_cannot_be_matched_has_low_confidence(pipeline):
    first, *later = render_frames("head-on car")
    inverted = [
        frame | {"image": np.where(frame["object"][..., None], ~frame["image"], frame["image"])} for frame in later
    ]
    assert (
        get_confidently_wrong_fraction(
            *run_sequence(pipeline, [first, *inverted], keep_first_sweep([first]), has_poses=True)
        )
        < 0.3
    )


@pytest.mark.parametrize("beam_stride", [4, 16])
@pytest.mark.parametrize("name", ["car ahead at our speed", "receding crate"])
def test_old_points_do_not_stay_on_a_moving_object_between_few_beams(pipeline, name, beam_stride):
    sweeps = [frame["depth"] * (frame["beam"] % beam_stride == 9 % beam_stride) for frame in render_frames(name)]
    single_frame = get_confidently_wrong_fraction(*run_sequence(pipeline, render_frames(name)[3:], sweeps[3:]))
    assert get_confidently_wrong_fraction(*run_sequence(pipeline, render_frames(name), sweeps)) < single_frame + 0.08

import numpy as np
import pytest

from aperit import Camera, Result
from aperit.classes import Label
from aperit.geometry.projection import compute_rays
from aperit.geometry.se3 import make_transform
from aperit.odometry.step_scale import StepScaleCorrector

SHAPE = 60, 80
PINHOLE = Camera(60, 60, 39.5, 29.5)


def correct_steps(tracked, true, normal=(0, 0, 1), camera=PINHOLE, label=Label.WALL, measured_fraction=0.2):
    """The last corrected translation, of twelve past a plane that is 20 m from the start."""
    corrector = StepScaleCorrector()
    rng = np.random.default_rng(0)
    cosines = compute_rays(camera, SHAPE) @ np.float32(normal)
    for index in range(13):
        distance = np.float32(20 - index * np.dot(true, normal))
        depth = np.divide(distance, cosines, out=np.full_like(cosines, np.inf), where=cosines > 0.05)
        measured = (rng.random(SHAPE) < measured_fraction) & (depth < 100)
        result = Result(depth, np.full(SHAPE, label, np.uint8), np.ones(SHAPE, np.float32), measured)
        motion = corrector.correct_motion(
            camera, result, make_transform(translation=np.negative(tracked)) if index else None
        )
    return -motion[:3, 3]


@pytest.mark.parametrize("camera", [PINHOLE, Camera(60, 60, 39.5, 29.5, distortion=(-0.1, 0, 0, 0))])
@pytest.mark.parametrize("length", [1, -1])
@pytest.mark.parametrize("error", [0.98, 1, 1.02])
def test_a_wall_ahead_gives_the_true_length(camera, length, error):
    assert correct_steps((0, 0, length * error), (0, 0, length), camera=camera) == pytest.approx(
        (0, 0, length), abs=1e-3
    )


@pytest.mark.parametrize("scene", [{"normal": (0, 1, 0)}, {"label": Label.CAR}, {"measured_fraction": 0}])
def test_ground_or_a_vehicle_or_no_sensor_gives_no_correction(scene):
    assert correct_steps((0, 0, 1.02), (0, 0, 1), **scene) == pytest.approx((0, 0, 1.02))


def test_standing_still_stays_still():
    assert not correct_steps((0, 0, 0), (0, 0, 0)).any()

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aperit.geometry.se3 import (
    from_quaternion,
    from_rotation_degrees,
    from_twist,
    interpolate_pose,
    make_transform,
    to_quaternion,
    to_rotation_degrees,
    to_twist,
)


def test_any_rotation_has_its_quaternion():
    special = Rotation.from_rotvec([(0, 0, 0), (1e-7, 0, 0), (np.pi, 0, 0), np.multiply((0.6, 0, -0.8), np.pi)])
    for rotation in (*special, *Rotation.random(50, 0)):
        assert abs(to_quaternion(rotation.as_matrix()) @ rotation.as_quat()) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_representations_round_trip(seed):
    twist = np.random.default_rng(seed).normal(0, 0.02, 6)
    motion = from_twist(twist)
    assert to_twist(motion) == pytest.approx(twist, abs=1e-4)
    assert from_rotation_degrees(to_rotation_degrees(motion))[:3, :3] == pytest.approx(motion[:3, :3])
    assert from_quaternion(np.roll(to_quaternion(motion), 1), motion[:3, 3]) == pytest.approx(motion)


def test_interpolation_known_value():
    last = make_transform(translation=(2, 0, 0)) @ from_rotation_degrees((0, 90, 0))
    assert interpolate_pose(np.eye(4), last, 0.5) == pytest.approx(
        make_transform(translation=(1, 0, 0)) @ from_rotation_degrees((0, 45, 0))
    )

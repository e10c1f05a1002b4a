from dataclasses import replace

import numpy as np
import pytest
from yards import CAMERA, IMAGE, render_result

from aperit.geometry.se3 import make_transform
from aperit.geometry.warp import Warp
from aperit.observation import AuxiliaryOutputs, Observation
from aperit.odometry.integrator import PoseIntegrator
from aperit.result import Result


def translate_forward(metres):
    return make_transform(translation=(0, 0, metres))


def test_poses_share_a_world_only_while_they_can_be_compared():
    result = render_result()
    integrator = PoseIntegrator()
    steps = [  # the caller's position, whether tracking holds; then the position, the world and whether it was lost
        (None, False, 0, 1, False),
        (None, True, 1, 1, False),
        (50, True, 50, 0, False),
        (None, True, 51, 0, False),
        (None, False, 0, 2, True),
        (None, True, 1, 2, False),
        (60, False, 60, 0, False),
    ]
    for given, tracked, *expected in steps:
        observation = Observation(CAMERA, IMAGE, None, None, given and translate_forward(given), None)
        output = integrator.assign_pose(
            observation, result, AuxiliaryOutputs(translate_forward(-1) if tracked else None, None, None, None)
        )
        assert [output.pose[2, 3], output.world, output.lost] == expected
        assert "ground" not in vars(output)
        output.pose[...] = 0  # it is the caller's
    integrator.reset()
    output = integrator.assign_pose(replace(observation, pose=None), result, AuxiliaryOutputs(None, None, None, None))
    assert (output.pose.tolist(), output.world, output.lost) == (np.eye(4).tolist(), 3, False)


@pytest.mark.parametrize("distortion", [None, (0.15, 0, 0, 0)])
def test_a_model_that_does_not_track_is_tracked(street, distortion):
    camera = replace(street.camera, distortion=distortion)
    shape = street.frame(0)["truth"].shape
    distort = Warp(camera, shape, street.camera, shape).unwarp_layer
    integrator = PoseIntegrator()
    for index in range(3):
        image, depth, labels = (distort(street.frame(index)[name]) for name in ("image", "truth", "labels"))
        result = Result(depth, labels, np.ones_like(depth), depth < 0)
        output = integrator.assign_pose(Observation(camera, image, None, None, None, None), result, None)
    assert output.pose == pytest.approx(np.linalg.inv(street.pose(0)) @ street.pose(2), abs=0.05)
    assert integrator.assign_pose(Observation(camera, 0 * image, None, None, None, None), result, None).lost

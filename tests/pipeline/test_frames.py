"""What the pipeline makes of a frame's camera and sensor."""

from dataclasses import replace

import numpy as np
import pytest

from aperit import Camera, Frame, Pipeline
from aperit.geometry.warp import Warp
from aperit.models.model import Model
from aperit.result import Result

IMAGE = np.zeros((48, 64, 3), np.uint8)
WALL = np.full((48, 64), 4, np.float32)


class Spy(list):
    """A method that keeps what it is observations, with None for a reset."""

    auxiliary_outputs = None

    def __call__(self, observation):
        self.append(observation)
        ones = np.ones(observation.image.shape[:2], np.float32)
        return Result(4 * ones, np.zeros(ones.shape, np.uint8), ones.copy(), ones > 1)

    def reset(self):
        self.append(None)


@pytest.fixture
def observations(monkeypatch):
    spy = Spy()
    monkeypatch.setattr(Model, "create_predictor", lambda self: spy)
    return spy


def test_an_equal_camera_keeps_the_memory(street):
    def second_depth(copied):
        pipeline = street.pipeline()
        for index in range(2):
            pipeline.camera = replace(street.camera) if copied else street.camera
            result = pipeline(street.frame(index)["image"], None if index else street.frame(0)["depth"])
        return result.depth

    assert np.array_equal(second_depth(copied=True), second_depth(copied=False))


@pytest.mark.parametrize("fields", [{}, {"distortion": (-0.1, 0, 0, 0)}, {"lidar_to_camera": np.eye(4)}])
def test_only_another_camera_is_taken(observations, fields):
    pipeline = Pipeline(Camera(60, 60, 31.5, 23.5, **fields))
    for fx in (60.0, np.float32(60), 61):
        pipeline.camera = Camera(fx, 60, 31.5, 23.5, **fields)
        pipeline(IMAGE)
    assert observations[0].camera is observations[1].camera is not observations[2].camera
    assert pipeline.camera.fx == 61


def test_a_frame_brings_its_camera_sensor_and_time(observations):
    pipeline = Pipeline(Camera(1, 1, 0, 0))
    frame = Frame("0", IMAGE, Camera(60, 60, 31.5, 23.5), 10**9, WALL, "lidar")
    pipeline.process(frame)
    pipeline.process(frame, follows=False)
    assert [
        observation and (observation.camera.fx, observation.sensor, observation.time) for observation in observations
    ] == [
        (60, "lidar", 1),
        None,
        (60, "lidar", 1),
    ]


def test_a_lens_is_undone_for_the_stated_sensor(observations):
    camera = Camera(60, 60, 31.5, 23.5, (-0.2, 0, 0, 0))
    pipeline = Pipeline(camera)
    pipeline(IMAGE, WALL, sensor="lidar")
    pipeline(IMAGE, WALL, sensor="stereo")
    points, surface = (
        np.count_nonzero(observation.depth)
        for observation in observations
        if observation and observation.depth.shape != WALL.shape
    )
    assert points <= WALL.size < surface == Warp.fit_pinhole(camera, WALL.shape).pinhole_overlap.sum()

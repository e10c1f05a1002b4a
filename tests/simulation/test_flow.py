import cv2
import numpy as np
import pytest

from aperit.classes import Label
from aperit.geometry.projection import compute_rays, project_points, transform_points
from aperit.simulation.recording import Recording, Setup


@pytest.mark.parametrize("scene", ["street", "room"])
def test_flow_of_static_surfaces_matches_the_camera_motion(scene):
    recording = Recording(Setup(scene, seed=7, size=(320, 120), fov=80, stereo=False))
    current, camera, world = recording.exact(1), recording.camera, recording.world
    static = np.isin(current["labels"], [Label.ROAD, Label.BUILDING, Label.WALL, Label.CEILING])
    points = compute_rays(camera, static.shape)[static] * current["truth"][static, None]
    previous_pixels = project_points(camera, transform_points(np.linalg.inv(world.pose(0)) @ world.pose(0.1), points))
    assert abs(current["flow"][static] - (previous_pixels - np.argwhere(static)[:, ::-1])).max() < 0.02
    assert np.array_equal(current["image"], recording.frame(1)["image"])


def test_flow_follows_moving_cars():
    recording = Recording(Setup(seed=1, fps=4, size=(480, 160), fov=80, stereo=False))
    previous, current = recording.exact(0), recording.exact(1)
    pixel_coordinates = np.dstack(np.indices((160, 480), np.float32)[::-1]) + current["flow"]
    warped = cv2.remap(previous["labels"], pixel_coordinates, None, cv2.INTER_NEAREST, borderValue=int(Label.CAR))
    cars = current["labels"] == Label.CAR
    assert "flow" not in previous
    assert (previous["labels"][cars] == Label.CAR).mean() < 0.8 < 0.95 < (warped[cars] == Label.CAR).mean()

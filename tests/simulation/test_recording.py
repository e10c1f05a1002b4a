from dataclasses import replace

import numpy as np
import pytest

from aperit.classes import Label
from aperit.geometry.projection import compute_rays, project_points, render_sweep_depth, transform_points
from aperit.simulation.mesh import Material, make_box
from aperit.simulation.recording import Recording, Setup
from aperit.simulation.scene import RayScene


def render_first_frame(**setup):
    return Recording(Setup(size=(320, 120), **setup)).frame(0)


def test_a_ray_hits_a_box_at_the_expected_point():
    mesh = make_box((0, 0, 10), (2, 2, 2), Material(Label.CAR, (1, 1, 1)))
    hits = RayScene(mesh, mesh.triangles).cast_rays(
        np.array([0, -1, 0]), np.array([[0.05, 0, 1], [0, -1, 1]], np.float32)
    )
    assert hits.found.tolist() == [True, False]
    assert hits.point[0] == pytest.approx([0.45, -1, 9])
    assert hits.normal[0] == pytest.approx([0, 0, -1])


@pytest.mark.parametrize("scene", ["street", "room"])
def test_the_seed_determines_the_frame(scene):
    a, b, other = (render_first_frame(scene=scene, seed=seed) for seed in (3, 3, 4))
    assert all(np.array_equal(a[name], b[name]) for name in a)
    assert not np.array_equal(a["image"], other["image"])


def test_depth_and_poses_agree_except_on_moving_objects(street):
    before, after = street.frame(0), street.frame(3)
    near = before["truth"] < 60
    points = compute_rays(street.camera, near.shape)[near] * before["truth"][near][:, None]
    moved = transform_points(np.linalg.inv(street.pose(3)) @ street.pose(0), points)
    u, v = np.rint(project_points(street.camera, moved)).astype(int).T
    valid = (u >= 0) & (u < 960) & (v >= 0) & (v < 320) & (moved[:, 2] > 0)
    agrees, labels = abs(after["truth"][v[valid], u[valid]] / moved[valid, 2] - 1) < 0.02, before["labels"][near][valid]
    assert agrees[labels == Label.BUILDING].mean() > 0.85
    assert agrees[labels == Label.ROAD].mean() > 0.9
    assert agrees[labels == Label.CAR].mean() < agrees[labels == Label.ROAD].mean()
    assert (np.isinf(before["truth"]) == (before["labels"] == Label.SKY)).all()


def test_lidar_has_noise_and_parallax(street):
    frame = street.frame(0)
    hit = frame["depth"] > 0
    ratio = frame["depth"][hit] / frame["truth"][hit]
    assert 0 < np.median(abs(ratio - 1)) < 0.01
    assert 0.001 < np.mean(ratio > 1.2) < 0.15
    assert ((frame["beam"] > 0) == hit).all()


@pytest.mark.parametrize("beams", [4, 128])
def test_beam_counts(beams):
    assert beams / 2 <= len(np.unique(render_first_frame(seed=7, lidar=beams, fov=100)["beam"])) - 1 <= beams


def test_the_rosette_does_not_repeat():
    recording = Recording(Setup("room", size=(640, 480), lidar="rosette", stereo=False))
    a, b = (recording.frame(i)["depth"] > 0 for i in (0, 1))
    assert (a & b).sum() < 0.3 * a.sum()


def test_rgbd_is_close_to_the_truth_and_has_holes(room):
    frame = room.frame(0)
    valid = frame["depth"] > 0
    assert 0.5 < valid.mean() < 0.99
    assert np.median(abs(frame["depth"] / frame["truth"] - 1)[valid]) < 0.01


def test_the_street_is_unbounded():
    frame = Recording(Setup(seed=7, size=(320, 120), stereo=False)).frame(20_000)
    assert {Label.ROAD, Label.BUILDING, Label.SKY} <= set(np.unique(frame["labels"]))


def test_raw_sweeps_match_the_truth_and_follow_the_time_offset():
    setup = Setup(seed=7, size=(160, 64), lidar=16, stereo=False)
    recording = Recording(setup)
    camera = replace(recording.camera, lidar_to_camera=recording.mounting)
    projected = render_sweep_depth(camera, recording.sweep(1), (64, 160))
    truth = recording.frame(1)["truth"]
    assert np.median(abs(projected[projected > 0] / truth[projected > 0] - 1)) < 0.03
    early = Recording(replace(setup, time_offset=0.1)).sweep(1)
    assert np.median(early, 0) == pytest.approx(np.median(recording.sweep(0), 0), abs=0.3)

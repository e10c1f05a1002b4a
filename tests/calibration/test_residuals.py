"""The residual terms and the estimator, against known values."""

import cv2
import numpy as np
import pytest

from aperit.calibration.adjustment import PARAMETER_COUNT, PARAMETER_SCALE, ROTATION_ONLY, Prior, apply_adjustment
from aperit.calibration.aligned_frame import AlignedFrame, CalibrationFrame, NeighbourFrame, TimedPoints
from aperit.calibration.estimator import CalibrationSample, Estimator, compute_significance
from aperit.calibration.residuals.edges import FrameEdges, find_outlines
from aperit.calibration.residuals.monocular import MonocularDepth, PointPairs, assign_view_indices
from aperit.calibration.residuals.timing import compute_timing_prior
from aperit.calibration.residuals.tracks import NormalEquations, PlanarTracks, compute_track_prior, track_neighbours
from aperit.calibration.sampling import sample_points, unproject_sweep
from aperit.geometry.camera import Camera
from aperit.geometry.projection import transform_points
from aperit.geometry.se3 import from_rotation_degrees, from_twist, make_transform, to_twist
from aperit.simulation.recording import Recording, Setup

WEAK_PRIOR = Prior(np.eye(PARAMETER_COUNT), np.zeros(PARAMETER_COUNT), np.array([2, 2, 2, 0.1, 0.1, 0.1, 0.1]))


def get_exact_monocular(street, index):
    frame = street.frame(index)
    return MonocularDepth.from_prediction(street.camera, np.log(np.minimum(frame["truth"], 200)), frame["labels"])


def to_sweep(points):
    return TimedPoints(np.float32(points), np.zeros(len(points), np.float32), is_raw=True)


def align_image(camera, image, points, monocular=None, neighbours=None, motions=None, extrinsics=None):
    monocular = monocular or MonocularDepth(camera, np.zeros(image.shape[:2], np.float32))
    no_mask = np.zeros(image.shape[:2], bool)
    frame = CalibrationFrame(camera, image, to_sweep(points), monocular, no_mask, no_mask, neighbours or {})
    return AlignedFrame(frame, np.eye(4) if extrinsics is None else extrinsics, np.zeros(7), motions or {})


def align_frame(street, index, points, **options):
    return align_image(
        street.camera, street.frame(index)["image"], points, get_exact_monocular(street, index), **options
    )


def build_estimator(frames, rng):
    samples = [CalibrationSample.from_frame(f, FrameEdges.from_frame(f, 1000, 720, rng), [], rng) for f in frames]
    return Estimator(samples, WEAK_PRIOR, rng)


def get_points(street, index):
    return unproject_sweep(street.camera, street.frame(index)["depth"])


@pytest.mark.parametrize("seed", range(3))
def test_exact_monocular_depth_gives_the_rotation(street, seed):
    rng = np.random.default_rng(seed)
    error = rng.uniform(-1.5, 1.5, 3)
    points = sample_points(unproject_sweep(street.camera, street.frame(0)["truth"]), 8000, rng)
    monocular = get_exact_monocular(street, 0)
    assert (
        np.linalg.norm(monocular.fit_rotation(transform_points(from_rotation_degrees(error), points), rng) + error)
        < 0.25
    )
    assert monocular.compute_correlations(PointPairs.from_points(points, rng), np.eye(4)[None])[0] > 0.7


def test_outlines_lie_on_the_border_of_a_box():
    """A box at 5 m before a wall at 10 m, with returns every 0.004 radians."""
    x, y = np.mgrid[-0.3:0.3:0.004, -0.2:0.2:0.004].reshape(2, -1)
    points = np.column_stack([x, y, np.ones_like(x)]) * np.where((abs(x) < 0.102) & (abs(y) < 0.05), 5, 10)[:, None]
    aligned = align_image(Camera(300, 300, 100, 70), np.zeros((140, 200, 3), np.uint8), points)
    outlines, axes, _ = find_outlines(aligned, 10_000, np.random.default_rng(0))
    assert outlines[:, 2] == pytest.approx(5, abs=0.02)
    assert abs(outlines[axes == 0, 0] / 5) == pytest.approx(0.102, abs=0.002) and (axes == 0).sum() >= 40
    assert abs(outlines[axes == 1, 1] / 5) == pytest.approx(0.05, abs=0.002) and (axes == 1).sum() >= 80


@pytest.mark.parametrize("seed", range(3))
def test_the_estimator_finds_a_rotation_within_its_sigma(street, seed):
    rng = np.random.default_rng(seed)
    error = rng.uniform(-1.5, 1.5, 3)
    estimator = build_estimator(
        [
            align_frame(street, i, transform_points(from_rotation_degrees(error), get_points(street, i)))
            for i in (0, 3, 6)
        ],
        rng,
    )
    fit = estimator.fit_adjustment(ROTATION_ONLY, 4)
    assert fit == pytest.approx([*-error, 0, 0, 0, 0], abs=0.15)
    assert (estimator.estimate_sigma(fit, ROTATION_ONLY, 8)[:3] < 0.25).all()
    assert compute_significance(estimator.compute_block_gains(fit, 0 * fit)) > 3


def test_noise_is_rarely_significant():
    gains = np.random.default_rng(0).standard_t(2, (2000, 40))
    assert np.mean([compute_significance(row) > 2.5 for row in gains]) < 0.01
    assert compute_significance(np.ones(16)) == pytest.approx(4) and compute_significance(np.zeros(16)) == 0


@pytest.mark.parametrize("error", [(0.5, 0, 0), (0, 0, -0.5), (0, 0, 0)])
def test_tracks_give_pitch_and_roll(error):
    """A textured floor 1.5 m below the camera, which moves half a metre forward."""
    rng = np.random.default_rng(0)
    camera = Camera(600, 600, 479.5, 39.5)
    grey = cv2.GaussianBlur(rng.normal(128, 200, (320, 960)), (0, 0), 2).clip(0, 255).astype(np.uint8)
    rays = rng.uniform((-0.8, 0.05, 1), (0.8, 0.45, 1), (4000, 3))
    points = transform_points(from_rotation_degrees(error), 1.5 * rays / rays[:, 1:2])

    def estimate_rotation(motion):
        homography = (
            camera.matrix @ (np.eye(3) + np.outer(motion[:3, 3], (0, 1 / 1.5, 0))) @ np.linalg.inv(camera.matrix)
        )
        neighbours = {1: NeighbourFrame(0.1, cv2.warpPerspective(grey, homography, (960, 320)))}
        aligned = align_image(camera, cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB), points, None, neighbours, {1: motion})
        (equations,) = track_neighbours(aligned, rng)[1]
        covariance = np.linalg.inv(equations.information[:3, :3] + np.eye(3))
        return covariance @ equations.vector[:3], np.sqrt(covariance.diagonal())

    rotation, sigma = estimate_rotation(make_transform(translation=(0, 0, -0.5)))
    assert (rotation + error)[::2] == pytest.approx([0, 0], abs=0.1)
    assert sigma[::2].max() < 0.35 < sigma[1]  # a floor does not constrain yaw
    assert estimate_rotation(np.eye(4))[1].min() > 0.35  # and a stationary camera constrains nothing


def test_an_adjustment_rotates_the_lidar_about_its_own_origin():
    adjusted = apply_adjustment(make_transform(translation=(0, -1, 0)), np.array([0, 90, 0, 0.5, 0, 0, 0]))
    assert adjusted @ (0, 0, 2, 1) == pytest.approx([2.5, -1, 0, 1])


def test_outlines_give_a_time_offset_at_a_known_velocity(street):
    """Each sweep is where it would be 40 ms earlier, on a rig that yaws to and fro."""
    frames = []
    for index in range(4):
        velocity = np.array([0, 0.15 * (-1) ** index, 0, 0, 0, 0])
        points = transform_points(from_twist(0.04 * velocity), get_points(street, index))
        neighbours = {1: NeighbourFrame(0.1, np.empty(0))}
        frames.append(
            align_frame(street, index, points, neighbours=neighbours, motions={1: from_twist(-0.1 * velocity)})
        )
    fit = build_estimator(frames, np.random.default_rng(0)).fit_adjustment(np.ones(PARAMETER_COUNT, bool), 4)
    assert fit[-1] == pytest.approx(0.04, abs=0.005)


def test_tracks_give_the_pose_of_the_planes():
    """A floor and three walls, which are declared 0.4 degrees and 6 cm off."""
    rng = np.random.default_rng(0)
    rays = rng.uniform((-0.8, -0.3, 1), (0.8, 0.3, 1), (400, 3))
    sides = np.array([(0, 1 / 1.5, 0), (1 / 4, 0, 0), (-1 / 6, 0, 0), (0, 0, 1 / 15)])
    planes = sides[(rays @ sides.T).argmax(1)]
    motion = from_twist(np.array([0.01, 0.02, 0, 0.1, 0, -1]))
    moved = transform_points(motion, rays / (rays * planes).sum(1, keepdims=True))
    error = np.array([0.004, -0.004, 0.004, 0.04, -0.03, 0.03])
    declared = (planes / (1 - planes @ error[3:, None])) @ cv2.Rodrigues(error[:3])[0]
    tracks = PlanarTracks(rays, declared, moved[:, :2] / moved[:, 2:], np.tile(3000 * np.eye(2), (400, 1, 1)))
    refined, equations = tracks.refine_motion(from_twist(to_twist(motion) + 0.002))
    assert np.linalg.solve(equations.information, equations.vector) == pytest.approx(error, rel=0.05)
    assert refined == pytest.approx(motion, abs=2e-3)


def test_the_track_prior_widens_when_segments_disagree():
    rng = np.random.default_rng(0)
    information = np.diag(PARAMETER_SCALE**-2)
    noise = rng.normal(0, PARAMETER_SCALE, (100, PARAMETER_COUNT))
    noise[::10] += 100 * PARAMETER_SCALE  # pairs that tracked a moving vehicle
    drifts = np.repeat(rng.normal(0, 10 * PARAMETER_SCALE, (10, PARAMETER_COUNT)), 10, 0)
    steady, drifting = (
        compute_track_prior([NormalEquations(information, information @ (PARAMETER_SCALE + error)) for error in errors])
        for errors in (noise, noise + drifts)
    )
    assert steady.compute_mean(np.ones(PARAMETER_COUNT, bool)) / PARAMETER_SCALE == pytest.approx(1, abs=0.4)
    assert np.linalg.norm(drifting.sigmas) > 2 * np.linalg.norm(steady.sigmas)


def test_a_rocking_rig_gives_a_time_offset(street):
    recording = Recording(Setup(seed=7, fps=5, size=(960, 320), fov=80, lidar=32, time_offset=0.04))
    sweeps = [to_sweep(recording.sweep(index)) for index in range(12)]
    poses = [recording.world.pose(index / 5) for index in range(-1, 13)]
    offsets = -1, 1, -2, 2
    frames = []
    for index in range(1, 11):
        neighbours = {k: NeighbourFrame(k / 5, np.empty(0), sweeps[index + np.sign(k)]) for k in offsets}
        motions = {k: np.linalg.inv(poses[1 + index + k]) @ poses[1 + index] for k in offsets}
        points = sweeps[index].points
        frames.append(
            align_frame(street, 0, points, neighbours=neighbours, motions=motions, extrinsics=recording.mounting)
        )
    assert compute_timing_prior(frames, np.random.default_rng(0)).means == pytest.approx([0.04], abs=0.01)


def test_a_stationary_rig_with_tracking_noise_gives_no_time_offset(street):
    rng = np.random.default_rng(0)
    points = get_points(street, 0)
    neighbours = {offset: NeighbourFrame(offset / 10, np.empty(0), to_sweep(points)) for offset in (-1, 1)}
    noisy_motions = [{offset: from_twist(rng.normal(0, 2e-4, 6)) for offset in neighbours} for _ in range(12)]
    frames = [align_frame(street, 0, points, neighbours=neighbours, motions=motions) for motions in noisy_motions]
    assert not len(compute_timing_prior(frames, rng).means)


def test_a_contradicted_prior_is_resampled_as_widely_as_its_error():
    prior = Prior(np.eye(2, PARAMETER_COUNT), np.zeros(2), np.full(2, 0.1))
    noise = prior.draw_noise(np.eye(PARAMETER_COUNT)[0], 400, np.random.default_rng(0))
    assert noise.std(0) == pytest.approx([1, 0.1], rel=0.15)


def test_a_stop_counts_as_one_view(street):
    assert assign_view_indices([get_exact_monocular(street, i) for i in (0, 0, 0, 3, 6, 6)]).tolist() == [
        0,
        0,
        0,
        1,
        2,
        2,
    ]

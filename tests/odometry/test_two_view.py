import numpy as np
import pytest

from aperit.geometry.se3 import from_rotation_vector, make_transform
from aperit.odometry.two_view import Correspondences, fit_pure_rotation, refine_motion, triangulate_points

NOISE = 3e-4


def draw_matches(motion, rng, prior_sigma=0.02):
    """Correspondences whose log depth is known within `prior_sigma`, and their true inverse depth."""
    before = rng.uniform(-0.6, 0.6, (300, 2))
    inverse_depth = 1 / rng.uniform(4, 40, 300)
    moved = np.c_[before, np.ones(300)] / inverse_depth[:, None] @ motion[:3, :3].T + motion[:3, 3]
    after = moved[:, :2] / moved[:, 2:] + rng.normal(0, NOISE, (300, 2))
    prior = inverse_depth * np.exp(rng.normal(0, prior_sigma, 300))
    return Correspondences(before, after, np.full(300, NOISE), prior, (prior_sigma * prior) ** 2), inverse_depth


def test_a_lateral_translation_is_a_stereo_pair():
    matches = Correspondences(*map(np.array, ([[0.1, 0.2]], [[0.05, 0.203]], [1e-3], [0.08], [1.0])))
    triangulation = triangulate_points(matches, make_transform(translation=(-0.5, 0, 0)))
    assert np.ravel(triangulation) == pytest.approx([1 / 10, (1e-3 / 0.5) ** 2, 3, 1], rel=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_the_motion_is_found_among_outliers(seed):
    rng = np.random.default_rng(seed)
    motion = from_rotation_vector(rng.normal(0, 0.02, 3), rng.normal(0, 0.4, 3))
    matches, _ = draw_matches(motion, rng)
    matches.after[:60] += rng.normal(0, 0.03, (60, 2))
    estimate = refine_motion(matches, np.eye(4))
    assert estimate[:3, :3] == pytest.approx(motion[:3, :3], abs=2e-4)
    assert estimate[:3, 3] == pytest.approx(motion[:3, 3], abs=0.01)


@pytest.mark.parametrize("seed", range(3))
def test_the_variance_is_calibrated(seed):
    rng = np.random.default_rng(seed)
    motion = from_rotation_vector(rng.normal(0, 0.02, 3), (0.1, 0, -1))
    matches, expected = draw_matches(motion, rng, prior_sigma=0.3)
    inverse_depth, variance, _, _ = triangulate_points(matches, motion)
    assert np.std((inverse_depth - expected) / np.sqrt(variance)) == pytest.approx(1, abs=0.15)


def test_a_pure_rotation_gives_no_depth():
    motion = from_rotation_vector(np.array([0, 0.1, 0]))
    matches, inverse_depth = draw_matches(motion, np.random.default_rng(0), prior_sigma=0.3)
    for estimate in (motion, refine_motion(matches, np.eye(4))):
        assert (np.sqrt(triangulate_points(matches, estimate).variance) > inverse_depth).all()


@pytest.mark.parametrize("translation", [0, 0.2])
def test_a_pure_rotation_is_told_from_a_translation(translation):
    motion = from_rotation_vector(np.array([0, 0.1, 0]), (translation, 0, 0))
    matches, _ = draw_matches(motion, np.random.default_rng(0), prior_sigma=0.5)
    rotation = fit_pure_rotation(matches, triangulate_points(matches, refine_motion(matches, np.eye(4))))
    assert rotation is None if translation else rotation == pytest.approx(motion, abs=2e-4)


def test_a_tight_prior_keeps_the_guess():
    guess = make_transform(translation=(0, 0, -1.2))
    matches, _ = draw_matches(make_transform(translation=(0, 0, -1)), np.random.default_rng(0))
    assert refine_motion(matches, guess, (1e-7, 1e-7)) == pytest.approx(guess, abs=1e-4)

import numpy as np
import pytest

from aperit.odometry.scale_filter import ScaleFilter

STEP = np.array([0, 0, -0.5])


def run_filter(get_given_step, step_count=40):
    """The scale and its sigma, for tracks that start at half their true scale."""
    scale_filter = ScaleFilter(monocular_sigma=0.22)
    scale = 0.5
    for _ in range(step_count):
        scale_filter.add_drift(0.01)
        scale *= scale_filter.update_from_poses(scale * STEP, get_given_step())
    return scale, scale_filter.sigma


def test_kalman_update_known_values():
    scale_filter = ScaleFilter(0.1)
    assert scale_filter.update_from_factor(1.2, 0.1**2) == pytest.approx(1.1)
    assert scale_filter.sigma == pytest.approx(0.1 / np.sqrt(2))


def test_exact_poses_set_the_scale_in_one_step():
    scale, sigma = run_filter(lambda: STEP, 1)
    assert scale == pytest.approx(1, abs=0.01) and sigma < 0.02


@pytest.mark.parametrize("seed", range(3))
def test_noisy_poses_are_averaged_and_sigma_covers_the_error(seed):
    rng = np.random.default_rng(seed)
    scale, sigma = run_filter(lambda: STEP + rng.normal(0, 0.1, 3))
    assert 0.02 < sigma < 0.07
    assert abs(np.log(scale)) < 3 * sigma


@pytest.mark.parametrize("given_step", [0 * STEP, -STEP, 1000 * STEP, STEP[::-1]])
def test_stuck_or_wrong_poses_are_ignored(given_step):
    assert run_filter(lambda: given_step) == (0.5, 0.22)


def test_the_monocular_scale_counts_only_while_no_metric_one_is_known():
    scale_filter = ScaleFilter(monocular_sigma=0.22)
    assert scale_filter.update_from_monocular(2) == 2
    assert 1.1 < scale_filter.update_from_monocular(2) < 1.2
    assert not scale_filter.has_conflict
    scale_filter.set_measured()
    assert scale_filter.update_from_monocular(2) == 1


@pytest.mark.parametrize(("monocular_sigma", "has_conflict"), [(0.22, False), (0.05, True)])
def test_a_model_that_knows_its_rig_detects_a_smaller_scale_error(monocular_sigma, has_conflict):
    scale_filter = ScaleFilter(monocular_sigma=monocular_sigma)
    correction = scale_filter.update_from_poses(STEP, 1.3 * STEP)
    scale_filter.update_from_monocular(1 / correction)
    assert scale_filter.has_conflict == has_conflict

"""Gauss-Newton on a rigid motion."""

from collections.abc import Callable, Iterable

import numpy as np

from aperit.geometry.se3 import from_rotation_vector

NormalEquations = tuple[np.ndarray, np.ndarray]  # (6, 6) and (6,), for a rotation vector followed by a translation
WEAK_PRIOR = 1e3, 1e3  # radians and metres


def solve_motion(
    linearise: Callable[[np.ndarray, float], NormalEquations],
    guess: np.ndarray,
    loss_scales: Iterable[float],
    prior_sigmas: tuple[float, float] = WEAK_PRIOR,
) -> np.ndarray:
    """The (4, 4) motion after one iteration for each of the robust loss's `loss_scales`.

    `linearise(motion, loss_scale)` gives the normal equations of an update that is applied after `motion`.
    `prior_sigmas` are those of the rotation of `guess` in radians, and of its translation in metres.
    """
    motion = guess
    prior_weights = np.repeat(prior_sigmas, 3) ** -2.0
    total_update = np.zeros(6)
    for loss_scale in loss_scales:
        hessian, gradient = linearise(motion, loss_scale)
        update = np.linalg.solve(hessian + np.diag(prior_weights), gradient - prior_weights * total_update)
        total_update += update
        motion = from_rotation_vector(update[:3], update[3:]) @ motion
    return motion

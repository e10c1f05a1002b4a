"""Poisson blending (Perez, Gangnet and Blake, 2003)."""

import cv2
import numpy as np

from aperit.common.compiled import kernel

CYCLES = 6
SWEEPS = 3


def blend_poisson(prediction: np.ndarray, known: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Return `known` where `mask` is set, and elsewhere the continuous fill with the gradients of `prediction`.

    That is the prediction plus an offset whose Laplacian is zero in the holes. All arrays are (H, W), and `mask` must
    not be empty.
    """
    offset = _solve_laplace(np.where(mask, known - prediction, 0).astype(np.float32), mask)
    return np.where(mask, known, prediction + offset)


def _solve_laplace(values: np.ndarray, fixed: np.ndarray) -> np.ndarray:
    """Solve Laplace's equation by full multigrid. A coarse cell is fixed if any of its pixels is."""
    if fixed.all():
        return values
    fixed_fraction = _downsample(fixed.astype(np.float32))
    coarse = _solve_laplace(_downsample(values) / np.maximum(fixed_fraction, 0.25), fixed_fraction > 0)
    values = np.where(fixed, values, _upsample(coarse, values))
    for _ in range(CYCLES):
        _run_v_cycle(values, np.zeros_like(values), fixed)
    return values


def _run_v_cycle(values: np.ndarray, source: np.ndarray, fixed: np.ndarray) -> None:
    residual = _run_gauss_seidel(values, source, fixed, SWEEPS)
    if not (coarse_fixed := _downsample(fixed.astype(np.float32)) > 0).all():
        correction = np.zeros(coarse_fixed.shape, np.float32)
        _run_v_cycle(correction, 4 * _downsample(residual), coarse_fixed)
        values += _upsample(correction, values) * ~fixed
        _run_gauss_seidel(values, source, fixed, SWEEPS)


def _downsample(values: np.ndarray) -> np.ndarray:
    padded = cv2.copyMakeBorder(values, 0, values.shape[0] % 2, 0, values.shape[1] % 2, cv2.BORDER_CONSTANT)
    return cv2.resize(padded, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _upsample(values: np.ndarray, like: np.ndarray) -> np.ndarray:
    return cv2.resize(values, None, fx=2, fy=2)[: like.shape[0], : like.shape[1]]


@kernel
def _run_gauss_seidel(values: np.ndarray, source: np.ndarray, fixed: np.ndarray, sweep_count: int) -> np.ndarray:
    """Run Gauss-Seidel sweeps in place, with zero-gradient borders. Return the residual."""
    height, width = values.shape
    residual = np.zeros_like(values)
    for sweep in range(sweep_count + 1):
        for y in range(height):
            above = values[max(y - 1, 0)]
            row = values[y]
            below = values[min(y + 1, height - 1)]
            for x in range(width):
                if not fixed[y, x]:
                    neighbour_sum = above[x] + below[x] + row[max(x - 1, 0)] + row[min(x + 1, width - 1)] + source[y, x]
                    if sweep < sweep_count:
                        row[x] = neighbour_sum / 4
                    else:
                        residual[y, x] = neighbour_sum - 4 * row[x]
    return residual

"""From the fusion network's choices to depth and confidence, in full precision."""

import math

import numpy as np

from aperit.common.compiled import RowParallelExecutor, kernel
from aperit.geometry.depth import MAX_DEPTH, MIN_DEPTH
from aperit.models.default.method.candidates import Candidates
from aperit.models.default.method.cues import CANDIDATES

RESIDUAL_STEP = 0.03  # log depth for each unit of the network's residual
BASE_SCORE, RESIDUAL, LOG_ODDS, SURFACE = range(CANDIDATES, CANDIDATES + 4)  # a cell's choices, after the candidates'
LEAST, MOST = math.log(MIN_DEPTH), math.log(MAX_DEPTH)
f32 = np.float32


def choose(choices: np.ndarray, candidates: Candidates, bands: RowParallelExecutor) -> tuple[np.ndarray, np.ndarray]:
    """Log depth and confidence."""
    log_depth, confidence = np.empty((2, *candidates.base.shape), np.float32)
    bands.run_rows(_blend, len(choices), choices, candidates.base, candidates.ratios, log_depth, confidence)
    return log_depth, confidence


@kernel
def decay(value: f32) -> f32:
    """exp(-value) for a value of zero or more, within 1e-5. Unlike the library's, it vectorises."""
    part = min(value, f32(30)) * f32(1 / 16)
    root = f32(1) / (f32(1) + part * (f32(1) + part * (f32(1 / 2) + part * (f32(1 / 6) + part * f32(1 / 24)))))
    root *= root
    root *= root
    root *= root
    return root * root


@kernel
def sigmoid(log_odds: f32) -> f32:
    odds = decay(abs(log_odds))
    return (f32(1) if log_odds > 0 else odds) / (f32(1) + odds)


@kernel
def _blend(
    choices: np.ndarray,
    base: np.ndarray,
    ratios: np.ndarray,
    log_depth: np.ndarray,
    confidence: np.ndarray,
    first: int,
    last: int,
) -> None:
    width = base.shape[1]
    row = np.empty((SURFACE, width), np.float32)
    best = np.empty(width, np.float32)
    total = np.empty(width, np.float32)
    shift = np.empty(width, np.float32)
    for y in range(first, last):
        for x in range(width):
            top = choices[y, x, 0]
            for k in range(SURFACE):
                row[k, x] = choices[y, x, k]
                top = max(top, choices[y, x, k]) if k <= BASE_SCORE else top
            best[x] = top
        for x in range(width):
            total[x] = decay(best[x] - row[BASE_SCORE, x])
            shift[x] = 0
        for k in range(CANDIDATES):
            for x in range(width):
                weight = decay(best[x] - row[k, x])
                total[x] += weight
                shift[x] += weight * ratios[k, y, x]
        for x in range(width):
            blended = base[y, x] + shift[x] / total[x] + f32(RESIDUAL_STEP) * row[RESIDUAL, x]
            log_depth[y, x] = min(max(blended, f32(LEAST)), f32(MOST))
        for x in range(width):
            confidence[y, x] = sigmoid(row[LOG_ODDS, x])

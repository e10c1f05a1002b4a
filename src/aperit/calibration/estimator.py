"""The estimator under both the online monitor and the offline solver: fit, uncertainty and held-out verification.

The monocular and track terms enter as priors. The edge term is not convex, so it is maximised from several starts,
from coarse to fine.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aperit.calibration.adjustment import PARAMETER_COUNT, PARAMETER_SCALE, TRANSLATION, Prior
from aperit.calibration.aligned_frame import AlignedFrame
from aperit.calibration.residuals.edges import BLOCK_COUNT, BLURS, EdgeTerm, FrameEdges
from aperit.calibration.residuals.monocular import MonocularDepth, assign_view_indices
from aperit.calibration.residuals.tracks import NormalEquations, compute_track_prior
from aperit.calibration.sampling import sample_points

MONOCULAR_POINT_COUNT = 3000
MONOCULAR_SIGMA = np.array([0.5, 0.3, 0.9])  # degrees of network bias. Only a prior: the edge term verifies every fit
EDGE_WEIGHT = 0.25  # log likelihood per unit of log contrast
MAX_INDEPENDENT_OUTLINES = 300  # of one view: more lie along the same few edges
INDEPENDENT_OUTLINES_PER_VIEW = 60  # the same limit grows with the view count, since few views share their errors
EDGE_CURVATURE = 0.05  # of the mean log contrast, per squared blur: it sets the first step's length
STEP_COUNT = 5  # on each level
VERIFICATION_LEVEL = 1
START_SIGMA = np.array([0.3, 0.2, 0.4, 0.1, 0.1, 0.1, 0.04])


@dataclass(frozen=True)
class CalibrationSample:
    """The residual terms of one frame."""

    monocular: MonocularDepth
    monocular_rows: np.ndarray  # (3, 7): to the monocular term, a translation looks like a rotation
    monocular_fit: np.ndarray  # (3,): its measurement of `monocular_rows @ adjustment`, in degrees
    edges: FrameEdges
    track_equations: Sequence[NormalEquations]

    @classmethod
    def from_frame(
        cls,
        aligned: AlignedFrame,
        edges: FrameEdges,
        track_equations: Sequence[NormalEquations],
        rng: np.random.Generator,
    ) -> "CalibrationSample":
        points = sample_points(aligned.points, MONOCULAR_POINT_COUNT, rng)
        degrees_per_metre = np.degrees(np.median(1 / points[:, 2])) / 2
        rows = np.eye(3, PARAMETER_COUNT)
        rows[:2, TRANSLATION] = (0, -degrees_per_metre, 0), (degrees_per_metre, 0, 0)
        fit = aligned.frame.monocular.fit_rotation(points, rng) + rows @ aligned.guess
        return cls(aligned.frame.monocular, rows, fit, edges, track_equations)

    def compute_block_gains(self, candidate: np.ndarray, reference: np.ndarray) -> np.ndarray:
        """(BLOCK_COUNT,): how much better the `candidate` adjustment fits this frame's edges than the `reference`."""
        return EdgeTerm([self.edges], np.ones(1), VERIFICATION_LEVEL).compute_block_gains(candidate, reference)


class Estimator:
    """Adjustments are (7,). Each `free` is a (7,) bool mask of the parameters to fit; the others are 0."""

    def __init__(self, samples: Sequence[CalibrationSample], prior: Prior, rng: np.random.Generator) -> None:
        views = assign_view_indices([sample.monocular for sample in samples])
        self.view_count = int(views[-1]) + 1
        self.prior = prior + _compute_monocular_prior(samples, self.view_count)
        self.prior += compute_track_prior([pair for sample in samples for pair in sample.track_equations])
        edges = [sample.edges for sample in samples]
        max_outlines = min(MAX_INDEPENDENT_OUTLINES, INDEPENDENT_OUTLINES_PER_VIEW * self.view_count)
        view_outlines = np.bincount(views, [len(frame.axes) for frame in edges])[views]
        weights = EDGE_WEIGHT / np.maximum(view_outlines / max_outlines, 1)
        self._edge_terms = [EdgeTerm(edges, weights, level) for level in range(len(BLURS))]
        self._edge_information = np.tensordot(weights, [frame.information for frame in edges], 1)
        self._rng = rng

    def fit_adjustment(self, free: np.ndarray, start_count: int, blocks: np.ndarray | bool = True) -> np.ndarray:
        """The best fit from the prior's mean, from 0 and from random starts. It uses the outlines in `blocks`."""
        starts = self._rng.normal(0, START_SIGMA, (start_count, PARAMETER_COUNT))
        starts[0] = 0
        starts += self.prior.compute_mean(free)
        starts[1] = 0
        fits, scores = self._maximise(free * starts, free, blocks * np.ones((start_count, BLOCK_COUNT)), 0)
        return fits[scores.argmax()]

    def estimate_sigma(self, adjustment: np.ndarray, free: np.ndarray, resample_count: int) -> np.ndarray:
        """(7,) by bootstrap: refits from scattered starts, with the image blocks and the priors resampled."""
        starts = adjustment + free * self._rng.normal(0, 2 * PARAMETER_SCALE, (resample_count, PARAMETER_COUNT))
        block_weights = self._rng.exponential(size=(resample_count, BLOCK_COUNT))
        noise = self.prior.draw_noise(adjustment, resample_count, self._rng)
        fits = self._maximise(starts, free, block_weights, noise)[0]
        return np.sqrt(np.mean((fits - adjustment) ** 2, 0))

    def compute_block_gains(self, candidate: np.ndarray, reference: np.ndarray) -> np.ndarray:
        """(BLOCK_COUNT,): how much better the `candidate` adjustment fits the edges than the `reference`."""
        return self._edge_terms[VERIFICATION_LEVEL].compute_block_gains(candidate, reference)

    def _maximise(
        self, starts: np.ndarray, free: np.ndarray, block_weights: np.ndarray, noise: np.ndarray | float
    ) -> tuple[np.ndarray, np.ndarray]:
        """R independent fits at once, and their scores: preconditioned gradient ascent with adaptive step lengths."""
        block_weights = np.ascontiguousarray(block_weights.T, np.float32)

        def compute_scores(adjustments: np.ndarray, edge_term: EdgeTerm) -> tuple[np.ndarray, np.ndarray]:
            prior_scores, prior_gradients = self.prior.compute_scores(adjustments, noise)
            edge_scores, edge_gradients = edge_term.compute_scores(adjustments, block_weights)
            return prior_scores + edge_scores, prior_gradients + edge_gradients

        fits = starts.copy()
        for edge_term, blur in zip(self._edge_terms, BLURS, strict=True):
            hessian = self.prior.information + EDGE_CURVATURE / blur**2 * self._edge_information
            preconditioner = np.linalg.pinv(hessian * np.outer(free, free)) * free
            step_lengths = np.ones(len(fits))
            scores, gradients = compute_scores(fits, edge_term)
            for _ in range(STEP_COUNT):
                trials = fits + step_lengths[:, None] * gradients @ preconditioner
                trial_scores, trial_gradients = compute_scores(trials, edge_term)
                better = trial_scores > scores
                fits[better], scores[better] = trials[better], trial_scores[better]
                gradients[better] = trial_gradients[better]
                step_lengths *= np.where(better, 1.6, 0.3)
        return fits, scores


def compute_significance(block_gains: np.ndarray) -> float:
    """The self-normalised sum of held-out gains, in sigmas. For gains that are noise, P(result > x) < exp(-x^2 / 2)."""
    compressed = np.sign(block_gains) * np.sqrt(abs(block_gains))  # so that no single edge dominates
    return float(compressed.sum() / max(np.linalg.norm(compressed), 1e-9))


def _compute_monocular_prior(samples: Sequence[CalibrationSample], view_count: int) -> Prior:
    fits = np.array([sample.monocular_fit for sample in samples])
    median = np.median(fits, 0)
    scatter = np.maximum(1.48 * np.median(abs(fits - median), 0), MONOCULAR_SIGMA / 2)
    rows = np.mean([sample.monocular_rows for sample in samples], 0)
    return Prior(rows, median, np.hypot(MONOCULAR_SIGMA, scatter / np.sqrt(view_count)))

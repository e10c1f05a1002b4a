"""The offline solver: search for the rotation, fit all seven parameters, and keep those that the recording verifies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from aperit.calibration.adjustment import (
    PARAMETER_COUNT,
    PARAMETER_SCALE,
    ROTATION,
    ROTATION_ONLY,
    TIME,
    TRANSLATION,
    TRANSLATION_ONLY,
    Prior,
    apply_adjustment,
)
from aperit.calibration.aligned_frame import AlignedFrame, CalibrationFrame
from aperit.calibration.estimator import MONOCULAR_SIGMA, CalibrationSample, Estimator, compute_significance
from aperit.calibration.residuals.edges import EVEN_STRIPS, FrameEdges
from aperit.calibration.residuals.timing import compute_timing_prior
from aperit.calibration.residuals.tracks import track_neighbours
from aperit.calibration.search import search_rotation
from aperit.common.errors import InputError
from aperit.geometry.se3 import to_rotation_degrees
from aperit.odometry.tracker import DepthOdometry

MIN_CORRELATION = 0.25  # of the monocular term, for a rough solution that the edge term cannot verify
MIN_POINT_COUNT = 100  # of a sweep, in view
DECLARED_TRANSLATION_SIGMA = 0.15  # metres
UNKNOWN_TRANSLATION_SIGMA = 0.6
TIME_SIGMA = 0.05  # seconds
MAX_ROUND_COUNT = 3  # of linearisation
MAX_OUTLINE_COUNT = 24_000  # of all frames
MAX_FOCAL = 720.0  # pixels
START_COUNT = 12
RESAMPLE_COUNT = 24
MIN_SIGMA = np.array([0.08, 0.05, 0.1, 0.015, 0.015, 0.02, 0.003])  # of lenses and wide beams: the bootstrap misses it
FEW_VIEW_COUNT = 6  # so few views double that variance
MAX_UNCERTAINTY = np.array([1.5, 1.5, 2.5, 0.1, 0.1, 0.1, 0.02])  # of a parameter that is reported
CONTRADICTION = 1.5  # uncertainties from the declared value, beyond which a parameter is reported anyway
MISALIGNMENTS = np.vstack([np.eye(3, PARAMETER_COUNT), -np.eye(3, PARAMETER_COUNT)]) * (1, 1, 2, 0, 0, 0, 0)  # degrees
FIT_SIGNIFICANCE = 3.5  # sigmas of held-out gain over the misalignments
TRANSLATION_SIGNIFICANCE = 2.5  # the same, over the declared translation


class UndeterminedError(InputError):
    """The recording has too little evidence of the extrinsics."""


@dataclass(frozen=True)
class Solution:
    extrinsics: np.ndarray  # (4, 4) LiDAR to camera
    time_offset: float  # seconds to add to the declared time offset
    uncertainty: np.ndarray  # (7,) two sigmas of each parameter of an adjustment
    is_fitted: np.ndarray  # (7,) bool; the other parameters are as declared, or 0
    is_verified: bool  # if false, it is the rough rotation of the monocular search
    is_near_declared: bool  # if false, the global search found the rotation
    example: AlignedFrame  # aligned by the solution


def solve_extrinsics(
    frames: Sequence[CalibrationFrame], declared: np.ndarray | None, search_globally: bool
) -> Solution:
    """`declared` is the (4, 4) LiDAR-to-camera transform, if any. With `search_globally`, it may be entirely wrong."""
    rng = np.random.default_rng(0)
    initial = search_rotation(frames, declared, search_globally, rng)
    if initial.is_ambiguous:
        raise UndeterminedError("several distinct rotations fit equally well")
    aligned = [AlignedFrame(frame, initial.extrinsics, np.zeros(PARAMETER_COUNT)) for frame in frames]
    aligned = [_estimate_motions(one) for one in aligned if len(one.points) >= MIN_POINT_COUNT]
    if not aligned:
        raise UndeterminedError("too few points are in view")
    translation_sigma = DECLARED_TRANSLATION_SIGMA if initial.is_near_declared else UNKNOWN_TRANSLATION_SIGMA
    prior = Prior(np.eye(PARAMETER_COUNT)[3:], np.zeros(4), np.append(np.full(3, translation_sigma), TIME_SIGMA))
    free = np.append(np.ones(TIME, bool), any(one.motions for one in aligned))

    for _ in range(MAX_ROUND_COUNT):
        aligned, estimator = _build_estimator(aligned, prior, rng)
        best = estimator.fit_adjustment(free, START_COUNT)
        if (abs(best - aligned[0].guess) < 2 * PARAMETER_SCALE).all():
            break
        aligned = [replace(one, guess=best) for one in aligned]

    is_verified = _cross_validate(estimator, free, lambda fit, _: fit + MISALIGNMENTS) > FIT_SIGNIFICANCE
    if is_verified:
        best, uncertainty, free = _fit_determined_parameters(estimator, free, initial.is_near_declared)
    else:
        best, free = np.zeros(PARAMETER_COUNT), ROTATION_ONLY
        uncertainty = 2 * np.append(MONOCULAR_SIGMA, prior.sigmas)
    extrinsics = apply_adjustment(initial.extrinsics, best)
    change = np.full(3, np.inf) if declared is None else abs(to_rotation_degrees(extrinsics @ np.linalg.inv(declared)))
    is_gross_error = initial.correlation > MIN_CORRELATION and (change > 2 * uncertainty[ROTATION]).any()
    if not (is_verified or is_gross_error):
        raise UndeterminedError("the outlines in the sweeps match too few edges in the images")
    if (uncertainty > MAX_UNCERTAINTY)[ROTATION].any():
        raise UndeterminedError(f"the rotation is uncertain by {uncertainty[ROTATION].max():.1f} degrees")
    example = replace(max(aligned, key=lambda one: len(one.points)), guess=best)
    return Solution(extrinsics, float(best[TIME]), uncertainty, free, is_verified, initial.is_near_declared, example)


def _estimate_motions(aligned: AlignedFrame) -> AlignedFrame:
    """The frame with approximate motions to its two nearest neighbours."""
    frame = aligned.frame
    motions = {}
    for side in frame.neighbours.keys() & {-1, 1}:
        depth = aligned.render_depth(aligned.static_points)
        odometer = DepthOdometry()
        odometer.track_frame(frame.camera, frame.image, depth)
        image = cv2.cvtColor(frame.neighbours[side].grey, cv2.COLOR_GRAY2RGB)
        if (motion := odometer.track_frame(frame.camera, image, depth)) is not None:
            motions[side] = motion
    return replace(aligned, motions=motions)


def _build_estimator(
    frames: Sequence[AlignedFrame], prior: Prior, rng: np.random.Generator
) -> tuple[list[AlignedFrame], Estimator]:
    """The frames with refined motions, and the estimator over all their residual terms."""
    tracked, samples = [], []
    for frame in frames:
        aligned, track_equations = track_neighbours(frame, rng)
        edges = FrameEdges.from_frame(aligned, MAX_OUTLINE_COUNT // len(frames), MAX_FOCAL, rng)
        tracked.append(aligned)
        samples.append(CalibrationSample.from_frame(aligned, edges, track_equations, rng))
    return tracked, Estimator(samples, prior + compute_timing_prior(tracked, rng), rng)


def _cross_validate(
    estimator: Estimator, free: np.ndarray, get_references: Callable[[np.ndarray, np.ndarray], np.ndarray]
) -> float:
    """The significance of a fit's gain over some references, when each half of the image scores the other half's fit.

    `get_references` takes the fit and the blocks that produced it, and returns (K, 7) adjustments.
    """
    gains = np.zeros(len(EVEN_STRIPS))
    for blocks in (EVEN_STRIPS, ~EVEN_STRIPS):
        fit = estimator.fit_adjustment(free, START_COUNT, blocks)
        gains += ~blocks * sum(estimator.compute_block_gains(fit, other) for other in get_references(fit, blocks))
    return compute_significance(gains)


def _fit_determined_parameters(
    estimator: Estimator, free: np.ndarray, is_declared: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The adjustment, its uncertainty, and the mask of the `free` parameters that the evidence determines."""
    min_sigma = MIN_SIGMA * np.sqrt(1 + FEW_VIEW_COUNT / estimator.view_count)

    def fit_parameters(free: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        best = estimator.fit_adjustment(free, START_COUNT)
        return best, 2 * np.hypot(estimator.estimate_sigma(best, free, RESAMPLE_COUNT), min_sigma)

    def fit_without_translation(_: np.ndarray, blocks: np.ndarray) -> np.ndarray:
        return estimator.fit_adjustment(free & ~TRANSLATION_ONLY, START_COUNT, blocks)[None]

    best, uncertainty = fit_parameters(free)
    marginal_uncertainty = uncertainty
    if is_declared and not (
        (abs(best) > uncertainty)[TRANSLATION].any()
        and _cross_validate(estimator, free, fit_without_translation) > TRANSLATION_SIGNIFICANCE
    ):
        free = free & ~TRANSLATION_ONLY
        best, uncertainty = fit_parameters(free)
    # At constant speed, a translation along the path looks like a time offset. So translation is fixed first, but
    # less readily if there is a time offset, which that would bias.
    limits = np.maximum(MAX_UNCERTAINTY, abs(best) / CONTRADICTION)
    limits[TRANSLATION] *= 2 if abs(best[TIME]) > uncertainty[TIME] else 1
    for group in (TRANSLATION_ONLY, np.arange(PARAMETER_COUNT) == TIME):
        if (is_uncertain := free & group & (uncertainty > limits)).any():
            free = free & ~is_uncertain
            best, uncertainty = fit_parameters(free)
    return best, uncertainty if is_declared else np.maximum(uncertainty, marginal_uncertainty), free

"""The online monitor of the LiDAR-to-camera rotation. Rotations here are (3,) vectors in degrees.

A check samples consecutive sweeps. Each new sample first scores the estimate from the earlier ones against the applied
rotation, by the geometric terms alone, and only then joins the estimate. So neither a doubt nor a correction rests on
the network's output, or on the data that produced the estimate.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from statistics import median_low
from typing import Any

import cv2
import numpy as np

from aperit.calibration.adjustment import PARAMETER_COUNT, ROTATION, ROTATION_ONLY, Prior
from aperit.calibration.aligned_frame import AlignedFrame, CalibrationFrame, NeighbourFrame, TimedPoints
from aperit.calibration.correction import Correction
from aperit.calibration.estimator import CalibrationSample, Estimator, compute_significance
from aperit.calibration.residuals.edges import BLOCK_COUNT, FrameEdges
from aperit.calibration.residuals.monocular import MonocularDepth
from aperit.calibration.residuals.tracks import track_neighbours
from aperit.calibration.sampling import sample_points, unproject_sweep
from aperit.classes import IS_DYNAMIC
from aperit.geometry.camera import Camera
from aperit.geometry.projection import render_depth, transform_points
from aperit.geometry.se3 import from_rotation_degrees, to_rotation_degrees
from aperit.observation import AuxiliaryOutputs, Observation
from aperit.result import DEPTH_TOLERANCE, Result

# Decisions
ROTATION_TOLERANCE = np.array([0.4, 0.5, 0.8])  # left alone: lens errors and skewed sweeps cause as much
SYNC_TOLERANCE = 0.3  # frames by which a sweep may lag its image. In a turn, that looks like a rotation error
SAMPLING_MARGIN = 0.7  # tolerances, over the square root of the sample count
SUSPECT_SIGNIFICANCE = 2.5  # sigmas of held-out gain
CORRECT_SIGNIFICANCE = 3.0
MAX_SIGMA = np.array([0.25, 0.25, 0.5])  # of a correction
ROTATION_PRIOR = Prior(np.eye(3, PARAMETER_COUNT), np.zeros(3), np.full(3, 2.0))
SUSPECT_CONFIDENCE_FACTOR = np.float32(0.1)
MIN_SUSPECT_FRACTION = 0.2  # of all sweeps, for a past doubt to be reported

# Schedule, in sweeps
MIN_SAMPLE_COUNT = 3  # of a correction
MAX_SAMPLE_COUNT = 16  # of a check
REFINEMENT_INTERVAL = 2  # between the samples that follow a correction
CHECK_INTERVAL = 128
PROBE_INTERVAL = 8  # of the cheap monocular fit between checks
PROBE_THRESHOLD = np.array([0.7, 0.6, 2.0])  # degrees of change in that fit, which start a check
FIRST_PROBE_THRESHOLD = np.array([1.2, 0.7, 3.0])  # the same before any check has measured the network's bias
MAX_SAMPLE_DEBT = 40  # above it, no check starts
SAMPLE_INCOME = 1 / 16  # samples per sweep: it bounds the cost of a lasting doubt

# Cost of a sample
MIN_POINT_COUNT = 200
PROBE_POINT_COUNT = 1500
MAX_OUTLINE_COUNT = 250
MAX_FOCAL = 360.0  # pixels
START_COUNT = 4
RESAMPLE_COUNT = 8
EGO_MARGIN = np.ones((7, 7), np.uint8)  # pixels of the ego-vehicle mask


@dataclass
class _Check:
    samples: list[CalibrationSample] = field(default_factory=list)
    estimate: np.ndarray | None = None  # from `samples`
    block_gains: np.ndarray = field(default_factory=lambda: np.zeros(BLOCK_COUNT))  # held out
    track_significances: list[float] = field(default_factory=list)  # held out, of each image pair
    camera_rotations: list[np.ndarray] = field(default_factory=list)  # since each sample's previous frame
    is_corrected: bool = False

    def add_sample(self, sample: CalibrationSample, candidate: np.ndarray, applied: np.ndarray) -> None:
        """Score `candidate` against `applied` on the new sample, and keep the sample."""
        adjustments = _to_adjustment(candidate), _to_adjustment(applied)
        self.block_gains += sample.compute_block_gains(*adjustments)
        self.track_significances += [pair.compute_significance(*adjustments) for pair in sample.track_equations]
        self.samples.append(sample)

    @property
    def significance(self) -> float:
        """Sigmas by which the estimates fitted held-out samples better than the applied rotation."""
        by_edges = compute_significance(self.block_gains)
        return max(by_edges, median_low(self.track_significances)) if len(self.track_significances) > 1 else by_edges

    def compute_error(self, applied: np.ndarray) -> float:
        """The estimate's distance from `applied` on the worst axis, in tolerances."""
        tolerance = ROTATION_TOLERANCE + SYNC_TOLERANCE * abs(np.median(self.camera_rotations, 0))
        return float((abs(self.estimate - applied) / tolerance).max())


@dataclass
class _State:
    """What a resumed run needs."""

    applied: np.ndarray = field(default_factory=lambda: np.zeros(3))
    suspected: np.ndarray = field(default_factory=lambda: np.zeros(3))  # the latest rotation that fitted better
    is_suspect: bool = False
    probe_reference: np.ndarray = field(default_factory=lambda: np.zeros(3))  # the last check's monocular fit
    sweep_count: int = 0
    suspect_sweep_count: int = 0
    next_check: int = 2  # a sweep count. A single frame gets only the probe
    sample_debt: float = 0  # samples taken, minus the income since


class ExtrinsicsMonitor:
    def __init__(self) -> None:
        self._state = _State()
        self._check: _Check | None = None
        self._previous_grey: np.ndarray | None = None
        self._rng = np.random.default_rng(0)

    @property
    def correction(self) -> Correction | None:
        state = self._state
        if state.applied.any():
            return Correction(from_rotation_degrees(state.applied)[:3, :3], applied=True)
        if state.is_suspect or state.suspect_sweep_count > MIN_SUSPECT_FRACTION * state.sweep_count:
            return Correction(from_rotation_degrees(state.suspected)[:3, :3], applied=False)
        return None

    def get_state(self) -> dict[str, Any]:
        """A small JSON-serialisable snapshot, from which `set_state` resumes with the same `correction`."""
        return {name: np.asarray(value).tolist() for name, value in asdict(self._state).items()}

    def set_state(self, state: Mapping[str, Any]) -> None:
        """Resume from a `get_state` snapshot. A check that was in progress starts again."""
        fields: dict[str, Any] = {name: np.array(x) if isinstance(x, list) else x for name, x in state.items()}
        self._state = _State(**fields)
        self._check = self._previous_grey = None

    def correct_camera(self, camera: Camera) -> Camera:
        """The `camera` with its extrinsics corrected."""
        if not self._state.applied.any() or camera.lidar_to_camera is None:
            return camera
        return replace(
            camera, lidar_to_camera=from_rotation_degrees(self._state.applied) @ camera.quantised.lidar_to_camera
        )

    def correct_sweep(self, camera: Camera, sweep: np.ndarray) -> np.ndarray:
        """The (H, W) depth image of a `sweep`, reprojected with the corrected extrinsics."""
        return (
            _rotate_sweep(camera, sweep, from_rotation_degrees(self._state.applied))
            if self._state.applied.any()
            else sweep
        )

    def update(self, observation: Observation, insight: AuxiliaryOutputs) -> Observation | None:
        """Update from a frame whose depth is a corrected sweep or None. On a new correction, the reprojected frame."""
        state = self._state
        applied = state.applied
        if observation.depth is not None:
            state.sweep_count += 1
            self._process_sweep(observation, observation.depth, insight)
            state.suspect_sweep_count += state.is_suspect
        check = self._check
        needs_tracks = check is not None and (check.is_corrected or check.compute_error(state.applied) > 1)
        self._previous_grey = cv2.cvtColor(observation.image, cv2.COLOR_RGB2GRAY) if needs_tracks else None
        if observation.depth is None or (abs(state.applied - applied) <= ROTATION_TOLERANCE).all():
            return None
        change = from_rotation_degrees(state.applied) @ from_rotation_degrees(-applied)
        return replace(observation, depth=_rotate_sweep(observation.camera, observation.depth, change))

    def limit_confidence(self, camera: Camera, result: Result) -> Result:
        """The `result`, with low confidence wherever a suspected rotation error would change the depth."""
        if not self._state.is_suspect:
            return result
        error = from_rotation_degrees(self._state.suspected - self._state.applied)[:3, :3]
        homography = camera.matrix @ error @ np.linalg.inv(camera.matrix)
        moved = cv2.warpPerspective(result.depth, homography, result.depth.shape[::-1], flags=cv2.INTER_NEAREST)
        is_stable = (moved >= (1 - DEPTH_TOLERANCE) * result.depth) & (moved <= (1 + DEPTH_TOLERANCE) * result.depth)
        confidence = np.where(is_stable, result.confidence, SUSPECT_CONFIDENCE_FACTOR * result.confidence)
        return replace(result, confidence=confidence)

    def _process_sweep(self, observation: Observation, sweep: np.ndarray, insight: AuxiliaryOutputs) -> None:
        state = self._state
        state.sample_debt = max(state.sample_debt - SAMPLE_INCOME, 0)
        if not self._is_sample_due(observation, sweep, insight):
            return
        aligned = self._align_frame(observation, unproject_sweep(observation.camera, sweep), insight)
        if len(aligned.points) < MIN_POINT_COUNT:
            return
        state.sample_debt += 1
        state.next_check = state.sweep_count  # so that an interrupted check starts again
        aligned, track_equations = track_neighbours(aligned, self._rng)
        edges = FrameEdges.from_frame(aligned, MAX_OUTLINE_COUNT, MAX_FOCAL, self._rng)
        check = self._check = self._check or _Check()
        check.camera_rotations.append(np.zeros(3) if insight.motion is None else to_rotation_degrees(insight.motion))
        self._update_check(check, CalibrationSample.from_frame(aligned, edges, track_equations, self._rng))

    def _is_sample_due(self, observation: Observation, sweep: np.ndarray, insight: AuxiliaryOutputs) -> bool:
        state = self._state
        if self._check:
            return not self._check.is_corrected or state.sweep_count % REFINEMENT_INTERVAL == 0
        if state.sample_debt > MAX_SAMPLE_DEBT:
            return False
        if state.sweep_count >= state.next_check:
            return True
        if state.sweep_count > 1 and state.sweep_count % PROBE_INTERVAL:
            return False
        points = sample_points(unproject_sweep(observation.camera, sweep), PROBE_POINT_COUNT, self._rng)
        aligned = self._align_frame(observation, points, insight)
        fit = aligned.frame.monocular.fit_rotation(aligned.measured_points, self._rng) + aligned.guess[ROTATION]
        threshold = FIRST_PROBE_THRESHOLD if state.sweep_count == 1 else PROBE_THRESHOLD
        return bool((abs(fit - state.probe_reference) > threshold).any())

    def _align_frame(self, observation: Observation, points: np.ndarray, insight: AuxiliaryOutputs) -> AlignedFrame:
        """From corrected (N, 3) `points`. The guess is never an unverified estimate, since tracks are biased to it."""
        state = self._state
        hidden_mask = np.zeros(insight.labels.shape, bool)
        if insight.ego_mask is not None:
            hidden_mask = insight.grid.resize_nearest(cv2.dilate(insight.ego_mask.view(np.uint8), EGO_MARGIN)) > 0
        neighbours, motions = {}, {}
        if self._previous_grey is not None and insight.motion is not None:
            neighbours[-1], motions[-1] = NeighbourFrame(-1, self._previous_grey), np.linalg.inv(insight.motion)
        sweep = TimedPoints(
            transform_points(from_rotation_degrees(-state.applied), points),
            np.zeros(len(points), np.float32),
            is_raw=False,
        )
        monocular = MonocularDepth.from_prediction(insight.grid.cells, insight.log_depth, insight.labels)
        frame = CalibrationFrame(
            observation.camera, observation.image, sweep, monocular, IS_DYNAMIC[insight.labels], hidden_mask, neighbours
        )
        guess = _to_adjustment(state.suspected if state.is_suspect else state.applied)
        return AlignedFrame(frame, np.eye(4), guess, motions)

    def _update_check(self, check: _Check, sample: CalibrationSample) -> None:
        state = self._state
        candidate = sample.monocular_fit if check.estimate is None else check.estimate
        check.add_sample(sample, candidate, state.applied)
        estimator = Estimator(check.samples, ROTATION_PRIOR, self._rng)
        adjustment = estimator.fit_adjustment(ROTATION_ONLY, START_COUNT)
        check.estimate = estimate = adjustment[ROTATION]

        count, error, significance = len(check.samples), check.compute_error(state.applied), check.significance
        is_suspect = error > 1 + SAMPLING_MARGIN / count**0.5 and significance > SUSPECT_SIGNIFICANCE
        check.is_corrected = check.is_corrected or bool(
            is_suspect
            and count >= MIN_SAMPLE_COUNT
            and significance > CORRECT_SIGNIFICANCE
            and (abs(estimate - candidate) < ROTATION_TOLERANCE).all()  # or else another rotation was verified
            and (estimator.estimate_sigma(adjustment, ROTATION_ONLY, RESAMPLE_COUNT)[ROTATION] < MAX_SIGMA).all()
        )
        if check.is_corrected:
            state.applied, state.is_suspect, state.suspect_sweep_count = estimate, False, 0
        elif is_suspect:
            state.suspected, state.is_suspect = estimate, True
        is_cleared = not check.is_corrected and count > 1 and (error <= 1 or significance < -SUSPECT_SIGNIFICANCE)
        if is_cleared or count == MAX_SAMPLE_COUNT:
            self._finish_check(check, is_cleared)

    def _finish_check(self, check: _Check, is_cleared: bool) -> None:
        state = self._state
        state.is_suspect &= not is_cleared  # an inconclusive check does not end a doubt
        state.probe_reference = np.median([sample.monocular_fit for sample in check.samples], 0)
        state.next_check = state.sweep_count + (1 if state.is_suspect else CHECK_INTERVAL)
        if check.is_corrected and (abs(state.applied) <= ROTATION_TOLERANCE / 2).all():
            state.applied = np.zeros(3)  # the rig is back at its declared rotation
        self._check = None


def _to_adjustment(rotation: np.ndarray) -> np.ndarray:
    return np.append(rotation, np.zeros(PARAMETER_COUNT - 3))


def _rotate_sweep(camera: Camera, sweep: np.ndarray, rotation: np.ndarray) -> np.ndarray:
    return render_depth(
        camera, transform_points(rotation, unproject_sweep(camera, sweep)), (sweep.shape[0], sweep.shape[1])
    )[0]

"""The initial rotation for an offline calibration, to about a degree, by grid search on the monocular term."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
from scipy.spatial.transform import Rotation

from aperit.calibration.aligned_frame import CalibrationFrame
from aperit.calibration.residuals.monocular import MonocularDepth, PointPairs, maximise_over_rotations
from aperit.calibration.sampling import sample_points
from aperit.common.sparse import subsample_evenly
from aperit.geometry.plane import fit_plane
from aperit.geometry.se3 import make_transform, to_rotation_degrees
from aperit.io.source import sample_evenly

POINT_COUNT = 6000  # of each sweep
GRID_FRAME_COUNT = 2  # on which every rotation is scored
REFINEMENT_FRAME_COUNT = 10  # on which the best are refined and compared
CANDIDATE_COUNT = 24
SEARCH_DAMPING = 120.0  # keeps a rotation with few points in view from winning by chance
REPORT_DAMPING = 40.0  # the same for the reported correlation: a sparse sweep may still fit
DISTINCT_ANGLE = 10.0  # degrees between two solutions
WINNING_RATIO = 1.06  # of correlations, by which one solution beats another
# Degrees of roll, pitch and yaw: around the declared rotation, and around a level camera.
LOCAL_GRID = np.array(list(product(range(-6, 7, 3), range(-6, 7, 2), range(-6, 7, 2))))
GLOBAL_GRID = np.array(list(product((-4, 0, 4), range(-30, 31, 3), range(0, 360, 4))))
SECTOR_ANGLE = 12  # degrees of yaw that give one candidate

type Terms = list[tuple[MonocularDepth, PointPairs]]


@dataclass(frozen=True)
class SearchResult:
    extrinsics: np.ndarray  # (4, 4)
    correlation: float  # of horizontal pairs alone: the ground's slope fits any sweep to any image
    is_near_declared: bool
    is_ambiguous: bool  # a distinct rotation fits about as well


def search_rotation(
    frames: Sequence[CalibrationFrame], declared: np.ndarray | None, search_globally: bool, rng: np.random.Generator
) -> SearchResult:
    """The neighbourhood of the (4, 4) `declared` extrinsics wins, unless the global search fits clearly better."""
    terms = [
        (frame.monocular, PointPairs.from_points(sample_points(frame.sweep.points, POINT_COUNT, rng), rng))
        for frame in sample_evenly(frames, REFINEMENT_FRAME_COUNT)
    ]

    def score_grid(grid: np.ndarray, centre: np.ndarray, frame_count: int) -> tuple[np.ndarray, np.ndarray]:
        candidates = np.tile(np.eye(4), (len(grid), 1, 1))
        candidates[:, :3, :3] = Rotation.from_euler("ZXY", grid, degrees=True).as_matrix()
        candidates @= centre
        return candidates, _score_candidates(
            _add_horizontal_pairs(sample_evenly(terms, frame_count), centre), candidates
        )

    def refine_starts(starts: Sequence[np.ndarray]) -> list[tuple[np.ndarray, float]]:
        fits = [maximise_over_rotations(partial(_score_candidates, _add_horizontal_pairs(terms, s)), s) for s in starts]
        return sorted(fits, key=lambda fit: -fit[1])

    def compute_correlation(extrinsics: np.ndarray) -> float:
        horizontal_terms = _add_horizontal_pairs(terms, extrinsics)[len(terms) :]
        return float(_score_candidates(horizontal_terms, extrinsics[None], REPORT_DAMPING)[0])

    global_fits = []
    if search_globally:
        sectors = GLOBAL_GRID[:, 2] // SECTOR_ANGLE
        starts = []
        for up in _list_up_vectors(frames[len(frames) // 2].sweep.points):
            level = make_transform(Rotation.align_vectors([(0, -1, 0)], [up])[0].as_matrix())
            candidates, scores = score_grid(GLOBAL_GRID, level, GRID_FRAME_COUNT)
            indices = [np.argmax(np.where(sectors == sector, scores, -1)) for sector in np.unique(sectors)]
            starts += [(scores[index], candidates[index]) for index in indices]
        starts.sort(key=lambda start: -start[0])
        global_fits = refine_starts([candidate for _, candidate in starts[:CANDIDATE_COUNT]])

    if declared is not None:
        candidates, scores = score_grid(LOCAL_GRID, declared, REFINEMENT_FRAME_COUNT)
        local, local_score = refine_starts(list(candidates[np.argsort(-scores)[:3]]))[0]
        if not any(
            _is_distinct(best, local) and score >= local_score * WINNING_RATIO for best, score in global_fits[:1]
        ):
            extrinsics = make_transform(local[:3, :3], declared[:3, 3])
            return SearchResult(extrinsics, compute_correlation(local), is_near_declared=True, is_ambiguous=False)
    best, best_score = global_fits[0]
    is_ambiguous = any(_is_distinct(other, best) and score * WINNING_RATIO > best_score for other, score in global_fits)
    return SearchResult(best, compute_correlation(best), is_near_declared=False, is_ambiguous=is_ambiguous)


def _add_horizontal_pairs(terms: Terms, extrinsics: np.ndarray) -> Terms:
    """Each term again with only its horizontal pairs. Those show yaw, whereas the ground's slope is alike all round."""
    return terms + [(monocular, pairs.select_horizontal(extrinsics[1, :3])) for monocular, pairs in terms]


def _score_candidates(terms: Terms, candidates: np.ndarray, damping: float = SEARCH_DAMPING) -> np.ndarray:
    return np.mean([monocular.compute_correlations(pairs, candidates, damping) for monocular, pairs in terms], 0)


def _is_distinct(first: np.ndarray, second: np.ndarray) -> bool:
    return bool(np.linalg.norm(to_rotation_degrees(first[:3, :3] @ second[:3, :3].T)) > DISTINCT_ANGLE)


def _list_up_vectors(points: np.ndarray) -> list[np.ndarray]:
    """What may be up in the LiDAR's frame: the normal of its dominant plane, or one of its axes."""
    plane = fit_plane(subsample_evenly(points, 2000))
    normals = [np.array(plane[:3])] if plane else []
    return normals + [axis for axis in (*np.eye(3), *-np.eye(3)) if not any(axis @ up > 0.995 for up in normals)]

"""The track term: the reprojection error of corners whose depth comes from the sweep's local planes.

With wrong extrinsics those depths are wrong, and no camera motion explains the tracks. The ground constrains pitch and
roll, and walls constrain yaw. The term needs a moving camera and a guess within about a degree.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from aperit.calibration.adjustment import NO_PRIOR, PARAMETER_COUNT, PARAMETER_SCALE, Prior
from aperit.calibration.aligned_frame import AlignedFrame
from aperit.calibration.sampling import sample_points, shrink_image
from aperit.geometry.camera import Camera
from aperit.geometry.depth import fill_from_nearest
from aperit.geometry.projection import render_depth, unproject_pixels
from aperit.geometry.se3 import from_twist, scale_motion
from aperit.odometry.features import compute_corner_strength, normalise_pixels, select_corners, track_warped_corners
from aperit.odometry.icp import fit_local_planes

MAX_PIXEL_COUNT = 600_000  # a larger image is scaled down
PLANE_POINT_COUNT = 6000
BUCKET_SIZE = 18  # pixels a side; each gives at most one corner
WARP_CELL_SIZE = 8  # pixels a side, of the depth map that predicts the warp between two images
MIN_CORNER_STRENGTH = 2e-5  # asphalt passes, sensor noise does not
MIN_TRACK_COUNT = 30
PATCH_SIZE = 11  # pixels a side, whose texture gives a track's covariance
TRACK_SIGMA = 0.2  # pixels, of a sharp corner
UNIT_TEXTURE = 400.0  # squared grey levels: a patch whose squared gradients sum to this is tracked to a pixel
ITERATION_COUNT = 8
# Of a twist of the planes, which one image pair may move by 0.7 degrees and 15 cm, and of a twist of the free motion.
REGULARISER = np.diag([math.radians(0.7) ** -2] * 3 + [0.15**-2] * 3 + [1e-3] * 6)
MIN_INLIER_FRACTION = 0.3
MIN_PAIR_COUNT = 3
SEGMENT_COUNT = 10  # of the recording, whose errors are taken to be independent
WEAK_INFORMATION = np.diag((100 * PARAMETER_SCALE) ** -2)  # for parameters that the tracks do not constrain
BIAS_SIGMA = np.array([0.07, 0.07, 0.05, 0.02, 0.015, 0.05, 0.01])  # of the error that all image pairs share
SHARED_ERROR = 1.5  # sigmas of one image pair: on a bare road, shadows and reflections bias successive pairs alike
CORRELATED_PAIR_COUNT = 12


@dataclass(frozen=True)
class NormalEquations:
    """`information @ x = vector`, from one image pair."""

    information: np.ndarray
    vector: np.ndarray

    def compute_significance(self, candidate: np.ndarray, reference: np.ndarray) -> float:
        """By how many sigmas of the shared error the `candidate` solution fits better than the `reference`."""
        gain = (candidate - reference) @ (2 * self.vector - self.information @ (candidate + reference))
        return math.copysign(abs(gain) ** 0.5, gain) / SHARED_ERROR


@dataclass(frozen=True)
class PlanarTracks:
    """Corners on known planes, and their positions in another image."""

    rays: np.ndarray  # (N, 3), at a depth of 1
    planes: np.ndarray  # (N, 3): a ray's inverse depth is its dot product with this
    targets: np.ndarray  # (N, 2) normalised image coordinates
    whitening: np.ndarray  # (N, 2, 2): converts a reprojection error to sigmas

    def refine_motion(self, motion: np.ndarray) -> tuple[np.ndarray, NormalEquations] | None:
        """The (4, 4) `motion` refined jointly with a twist of the planes, and the equations of that twist alone.

        Gauss-Newton with a Cauchy loss that narrows. None if too few tracks are inliers.
        """
        twist = np.zeros(6)
        for iteration in range(ITERATION_COUNT):
            jacobian, residuals = self._linearise(twist, motion)
            loss_scale = max(1, ITERATION_COUNT / (1 + iteration) - 0.5)
            weights = np.repeat(1 / (1 + (residuals**2).sum(1) / loss_scale**2), 2)
            hessian = (jacobian.T * weights) @ jacobian + REGULARISER
            step = -np.linalg.solve(hessian, jacobian.T @ (weights * residuals.ravel()) + REGULARISER[:, :6] @ twist)
            twist += step[:6]
            motion = from_twist(step[6:]) @ motion
        if not weights.mean() > MIN_INLIER_FRACTION:
            return None
        marginal = hessian[:6, :6] - hessian[:6, 6:] @ np.linalg.solve(hessian[6:, 6:], hessian[6:, :6])
        return motion, NormalEquations(marginal - REGULARISER[:6, :6], marginal @ twist)

    def _linearise(self, twist: np.ndarray, motion: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The (2N, 12) Jacobian by the twists of the planes and of the motion, and the (N, 2) residuals, in sigmas."""
        planes = self.planes @ from_twist(twist)[:3, :3].T
        planes /= 1 + planes @ twist[3:, None]
        inverse_depths = (self.rays * planes).sum(1, keepdims=True)
        moved = self.rays @ motion[:3, :3].T + inverse_depths * motion[:3, 3]
        moved /= (depth_ratios := np.maximum(moved[:, 2:], 0.1))
        by_point = np.concatenate([self.whitening, -self.whitening @ moved[:, :2, None]], 2)
        by_translation = by_point / depth_ratios[:, None]
        by_planes = np.hstack([np.cross(planes, self.rays), -inverse_depths * planes])
        blocks = [
            by_translation @ motion[:3, 3:] * by_planes[:, None],
            np.cross(moved[:, None], by_point),
            by_translation * inverse_depths[:, None],
        ]
        residuals = np.einsum("nij,nj->ni", self.whitening, moved[:, :2] - self.targets)
        return np.concatenate(blocks, 2).reshape(-1, 12), residuals


def track_neighbours(aligned: AlignedFrame, rng: np.random.Generator) -> tuple[AlignedFrame, list[NormalEquations]]:
    """The frame with refined motions, also to its farther neighbours, and each neighbour's adjustment equations."""
    frame = aligned.frame
    if not aligned.motions or min(frame.shape) < BUCKET_SIZE or len(aligned.static_points) < MIN_TRACK_COUNT:
        return aligned, []
    points = sample_points(aligned.static_points, PLANE_POINT_COUNT, rng)
    scale = min(1, math.sqrt(MAX_PIXEL_COUNT / math.prod(frame.shape)))
    grey = shrink_image(cv2.cvtColor(frame.image, cv2.COLOR_RGB2GRAY), scale)
    camera = frame.camera.resize(grey.shape[1] / frame.shape[1], grey.shape[0] / frame.shape[0])
    corners = 2 * select_corners(compute_corner_strength(cv2.pyrDown(grey)), BUCKET_SIZE // 2, MIN_CORNER_STRENGTH)
    rays = unproject_pixels(camera, corners, np.ones(len(corners))).astype(np.float64)
    planes = fit_local_planes(rays, points)
    is_planar = np.isfinite(planes[:, 0])
    if is_planar.sum() < MIN_TRACK_COUNT:
        return aligned, []
    corners, rays, planes = corners[is_planar], rays[is_planar], planes[is_planar]
    whitening = camera.fx * _compute_whitening(grey, corners)
    inverse_depth = _render_inverse_depth(camera, points, grey.shape)

    motions = dict(aligned.motions)
    equations = []
    for offset, neighbour in frame.neighbours.items():
        side = int(np.sign(offset))
        if side not in motions:
            continue
        motion = motions.get(offset, scale_motion(motions[side], neighbour.interval / frame.neighbours[side].interval))
        other_grey = shrink_image(neighbour.grey, scale)
        tracked, is_found = track_warped_corners(camera, grey, other_grey, corners, inverse_depth, motion)
        targets = normalise_pixels(camera, tracked)
        is_found &= np.isfinite(targets[:, 0])
        tracks = PlanarTracks(rays[is_found], planes[is_found], targets[is_found], whitening[is_found])
        if is_found.sum() >= MIN_TRACK_COUNT and (refined := tracks.refine_motion(motion)):
            motions[offset], twist_equations = refined
            information = aligned.jacobian.T @ twist_equations.information @ aligned.jacobian
            vector = aligned.jacobian.T @ twist_equations.vector + information @ aligned.guess
            equations.append(NormalEquations(information, vector))
    return replace(aligned, motions=motions), equations


def compute_track_prior(equations: Sequence[NormalEquations]) -> Prior:
    """The robust consensus of image pairs in recording order. Its covariance grows where segments disagree."""
    if len(equations) < MIN_PAIR_COUNT:
        return NO_PRIOR
    informations = np.array([pair.information for pair in equations])
    # Add BIAS_SIGMA to each pair's covariance too, so that one sharp pair cannot outweigh the rest.
    shrinkages = np.linalg.inv(np.eye(PARAMETER_COUNT) + informations * BIAS_SIGMA**2)
    informations = shrinkages @ informations
    vectors = np.einsum("nij,nj->ni", shrinkages, [pair.vector for pair in equations])
    covariances = np.linalg.inv(informations + WEAK_INFORMATION)
    weights = np.ones(len(equations))
    for _ in range(5):
        information = np.tensordot(weights, informations, 1)
        mean = np.linalg.solve(information + WEAK_INFORMATION, weights @ vectors)
        residuals = vectors - informations @ mean
        squares = np.einsum("ni,nij,nj->n", residuals, covariances, residuals)
        weights = 1 / (1 + squares / max(np.median(squares), PARAMETER_COUNT))
    segments = np.array([part.sum(0) for part in np.array_split(weights[:, None] * residuals, SEGMENT_COUNT)])
    dispersion = np.trace(np.linalg.solve(information + WEAK_INFORMATION, segments.T @ segments)) / PARAMETER_COUNT
    inflation = max(2 * dispersion, SHARED_ERROR**2 * min(weights.sum(), CORRELATED_PAIR_COUNT))
    covariance = np.linalg.inv(information / inflation + WEAK_INFORMATION) + np.diag(BIAS_SIGMA**2)
    return Prior.from_covariance(mean, covariance)


def _render_inverse_depth(camera: Camera, points: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """A small, dense and smooth map."""
    height, width = (max(2, side // WARP_CELL_SIZE) for side in shape)
    depth = render_depth(camera.resize(width / shape[1], height / shape[0]), points, (height, width))[0]
    return cv2.blur(1 / fill_from_nearest(depth, depth > 0), (5, 5)) if depth.any() else depth


def _compute_whitening(grey: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """(N, 2, 2), from pixels to sigmas. A track is uncertain along a line, and on faint texture."""
    columns, rows = np.clip(corners - PATCH_SIZE // 2, 0, np.subtract(grey.shape[::-1], PATCH_SIZE)).astype(int).T
    patches = sliding_window_view(grey, (PATCH_SIZE, PATCH_SIZE))[rows, columns].astype(np.float32)
    across = patches[:, 1:-1, 2:] - patches[:, 1:-1, :-2]
    down = patches[:, 2:, 1:-1] - patches[:, :-2, 1:-1]
    gradients = np.stack([across, down], 1).reshape(len(patches), 2, -1) / 2
    structure = gradients @ gradients.mT + np.eye(2)
    return np.linalg.inv(np.linalg.cholesky(TRACK_SIGMA**2 * np.eye(2) + UNIT_TEXTURE * np.linalg.inv(structure)))

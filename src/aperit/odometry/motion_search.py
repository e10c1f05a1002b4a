"""The motion from a frame of estimated depth to the next image, searched from several initial guesses."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.geometry.camera import Camera
from aperit.geometry.ground import IS_GROUND
from aperit.geometry.se3 import make_transform
from aperit.odometry.features import (
    MIN_INLIER_FRACTION,
    MIN_INLIERS,
    compute_corner_strength,
    estimate_motion,
    normalise_pixels,
    track_warped_corners,
)
from aperit.odometry.tracks import INLIER_SIGMAS, UNKNOWN_VARIANCE, FeatureTracks, fuse_estimates
from aperit.odometry.two_view import (
    Correspondences,
    Triangulation,
    fit_pure_rotation,
    refine_motion,
    triangulate_points,
)

BUCKET_SIZE, SENSOR_BUCKET_SIZE = 8, 20  # pixels a side for one track: in general, and where a sensor covers the view
TRACKING_NOISE = 0.1  # pixels
FLOW_NOISE = 0.01  # more for each pixel of flow, from motion blur and the shutter
ALONG_LINE_NOISE = 1.5  # the noise along epipolar lines, which is unobservable, over that across them
MEDIAN_ABSOLUTE_ERROR = 0.67  # of a normal distribution, in sigmas
MIN_SENSOR_SIGMA, MAX_EXTRA_SIGMA = 0.01, 0.3  # of log depth with a sensor: at a confidence of 1, and more at 0
MONOCULAR_PRIOR_SIGMA = 0.5  # of log depth without one: the errors are correlated, so each must weigh little
MAX_INVERSE_DEPTH_RATIO = 3  # to the prior: beyond it, a track has slipped and shows no parallax
FAST_STEP = 0.15  # of the median depth: about one frame's travel on a highway
SUFFICIENT_INLIERS = 0.35  # of the static tracks: with fewer, another initial guess is tried
SUFFICIENT_INLIERS_OFF_GUESS = 0.7  # the same if the guess had another direction: far corners fit any translation
MIN_GIVEN_INLIERS = 0.7  # of the inliers of the tracked motion, for the given motion to replace it
GIVEN_ROTATION_SIGMA = 4e-5  # radians: small, since hundreds of corners pull at it with correlated errors


class DepthEstimate(NamedTuple):
    """A model's output for one frame. The layers are (h, w), and cover the tracked image at any one resolution."""

    inverse_depth: np.ndarray  # float32; 0 for sky and on the ego vehicle
    confidence: np.ndarray  # float32, from 0 to 1
    labels: np.ndarray  # uint8
    monocular_log_depth: np.ndarray  # of metres, from the image alone
    monocular_sigma: np.ndarray  # of `monocular_log_depth`
    has_sensor: bool  # whether a depth sensor set the scale of `inverse_depth`


class TrackedImage(NamedTuple):
    camera: Camera  # a pinhole
    grey: np.ndarray  # (H, W) uint8
    high_pass: np.ndarray  # the same without its low frequencies, which change with the exposure

    @classmethod
    def from_grey(cls, camera: Camera, grey: np.ndarray) -> "TrackedImage":
        return cls(camera, grey, cv2.addWeighted(grey, 1, cv2.blur(grey, (15, 15)), -1, 128))


class TrackingReference(NamedTuple):
    """All that tracking out of a frame needs. None of it depends on the next frame."""

    image: TrackedImage
    estimate: DepthEstimate
    static_inverse_depth: np.ndarray  # the estimate's, with 0 on dynamic classes too
    smooth_inverse_depth: np.ndarray  # at a quarter of that resolution, with its holes filled
    tracks: FeatureTracks

    @classmethod
    def from_estimate(cls, image: TrackedImage, estimate: DepthEstimate, tracks: FeatureTracks) -> "TrackingReference":
        """With no sensor, dynamic classes are tracked too, in case they stand still."""
        static = estimate.inverse_depth * cv2.LUT(estimate.labels, (~IS_DYNAMIC).view(np.uint8))
        inverse_depth = static if estimate.has_sensor else estimate.inverse_depth
        allowed = inverse_depth > 0
        strength = compute_corner_strength(image.grey)
        if estimate.has_sensor and cv2.mean(estimate.confidence, allowed.view(np.uint8))[0] > 0.5:
            tracks = tracks.add_corners(strength, allowed, np.zeros_like(allowed), SENSOR_BUCKET_SIZE)
        else:  # monocular depth has the ground's shape well, so it needs fewer tracks
            is_ground = cv2.LUT(estimate.labels, IS_GROUND.view(np.uint8)).view(bool)
            tracks = tracks.add_corners(strength, allowed, is_ground, BUCKET_SIZE)
        total, coverage = (
            cv2.blur(cv2.resize(layer, None, fx=1 / 4, fy=1 / 4, interpolation=cv2.INTER_AREA), (3, 3))
            for layer in (inverse_depth, np.sign(inverse_depth))
        )
        return cls(image, estimate, static, total / (coverage + 0.02), tracks)


class TrackedStep(NamedTuple):
    """From one frame to the next, for the N tracks that were found again."""

    tracks: FeatureTracks  # in the first frame
    pixels: np.ndarray  # (N, 2), in the second
    is_static: np.ndarray  # (N,)
    matches: Correspondences
    motion: np.ndarray  # (4, 4)
    triangulation: Triangulation

    @property
    def is_inlier(self) -> np.ndarray:
        return self.is_static & (self.triangulation.epipolar_error < INLIER_SIGMAS)


def search_motion(
    reference: TrackingReference, image: TrackedImage, previous_motion: np.ndarray, given_motion: np.ndarray | None
) -> TrackedStep | None:
    """The better of at most two solutions, or None if tracking is lost. Both motions are (4, 4) initial guesses."""
    tracks = reference.tracks
    is_static = tracks.sample_layer(reference.static_inverse_depth, image.grey.shape) > 0
    if is_static.sum() < MIN_INLIERS:
        return None
    images = reference.image.high_pass, image.high_pass
    steps = list[TrackedStep]()
    for guess in _generate_guesses(reference, image, previous_motion, given_motion):
        pixels, found = track_warped_corners(
            image.camera, *images, tracks.pixels, reference.smooth_inverse_depth, guess
        )
        matches = _build_correspondences(reference, tracks[found], pixels[found])
        motion = _solve_step(matches.select(is_static[found]), guess, given_motion, reference.estimate.has_sensor)
        if motion is None:
            continue
        triangulation = _triangulate_robustly(matches, motion)
        steps.append(TrackedStep(tracks[found], pixels[found], is_static[found], matches, motion, triangulation))
        sufficient = SUFFICIENT_INLIERS if _has_same_direction(guess, motion) else SUFFICIENT_INLIERS_OFF_GUESS
        if steps[-1].is_inlier.sum() > sufficient * is_static.sum() or len(steps) > 1:
            break
    return max(steps, key=lambda step: step.is_inlier.sum(), default=None)


def _generate_guesses(
    reference: TrackingReference, image: TrackedImage, previous_motion: np.ndarray, given_motion: np.ndarray | None
) -> Iterator[np.ndarray]:
    """The likeliest first. A vehicle may be moving fast from the first frame."""
    if given_motion is not None:
        yield given_motion
    if not np.array_equal(previous_motion, np.eye(4)):
        yield previous_motion
    static = reference.static_inverse_depth
    inverse_depth = cv2.resize(static, image.grey.shape[::-1], interpolation=cv2.INTER_NEAREST)
    fast_forward = make_transform(translation=(0, 0, -FAST_STEP / np.median(static[static > 0])))
    for seed in (np.eye(4), fast_forward):
        if (motion := estimate_motion(image.camera, reference.image.grey, image.grey, inverse_depth, seed)) is not None:
            yield motion
    yield np.eye(4)


def _has_same_direction(guess: np.ndarray, motion: np.ndarray) -> bool:
    """Whether their translations are within 45 degrees."""
    a, b = guess[:3, 3], motion[:3, 3]
    return bool(a @ b >= math.sqrt((a @ a) * (b @ b) / 2))


def _build_correspondences(reference: TrackingReference, tracks: FeatureTracks, pixels: np.ndarray) -> Correspondences:
    camera, grey, _ = reference.image
    estimate = reference.estimate
    prior = tracks.sample_layer(estimate.inverse_depth, grey.shape).astype(float)
    if estimate.has_sensor:
        sigma = MIN_SENSOR_SIGMA + MAX_EXTRA_SIGMA * (1 - tracks.sample_layer(estimate.confidence, grey.shape))
        inverse_depth, variance = prior, (sigma * prior) ** 2
    else:
        prior_variance = (MONOCULAR_PRIOR_SIGMA * prior) ** 2
        inverse_depth, variance = fuse_estimates(tracks.inverse_depth, tracks.variance, prior, prior_variance)
    before = normalise_pixels(camera, tracks.pixels)
    after = normalise_pixels(camera, pixels)
    noise = TRACKING_NOISE / camera.fy + FLOW_NOISE * np.hypot(*(after - before).T)
    return Correspondences(before, after, noise, np.maximum(inverse_depth, prior / 4), variance)


def _solve_step(
    matches: Correspondences, guess: np.ndarray, given_motion: np.ndarray | None, has_sensor: bool
) -> np.ndarray | None:
    """Images can confuse rotation with translation, so the given rotation and direction win if the tracks fit them."""
    motion = refine_motion(matches, guess)
    measured = triangulate_points(matches, motion)
    on_line = measured.epipolar_error < INLIER_SIGMAS
    innovation = abs(measured.inverse_depth - matches.inverse_depth)
    near_prior = innovation < INLIER_SIGMAS * np.sqrt(measured.variance + matches.variance)
    if np.count_nonzero(on_line & near_prior) < max(MIN_INLIERS, MIN_INLIER_FRACTION * len(on_line)):
        return None
    if not has_sensor and (rotation := fit_pure_rotation(matches, measured)) is not None:
        return rotation
    if given_motion is None or not given_motion[:3, 3].any():
        return motion
    translation = given_motion[:3, 3] * math.hypot(*motion[:3, 3]) / math.hypot(*given_motion[:3, 3])
    free_depths = matches._replace(variance=100 * matches.variance)
    constrained = refine_motion(
        free_depths, make_transform(given_motion[:3, :3], translation), (GIVEN_ROTATION_SIGMA, 1e-6)
    )
    inlier_count = np.count_nonzero(triangulate_points(matches, constrained).epipolar_error < INLIER_SIGMAS)
    return constrained if inlier_count > MIN_GIVEN_INLIERS * np.count_nonzero(on_line) else motion


def _triangulate_robustly(matches: Correspondences, motion: np.ndarray) -> Triangulation:
    """With variances scaled to the observed noise, and no measurement from tracks that have slipped."""
    measured = triangulate_points(matches, motion)
    noise_factor = max(ALONG_LINE_NOISE * np.median(measured.epipolar_error) / MEDIAN_ABSOLUTE_ERROR, 1)
    has_slipped = abs(measured.inverse_depth) > MAX_INVERSE_DEPTH_RATIO * matches.inverse_depth
    return measured._replace(
        inverse_depth=np.where(has_slipped, matches.inverse_depth, measured.inverse_depth),
        variance=np.where(has_slipped, UNKNOWN_VARIANCE, measured.variance * noise_factor**2),
    )

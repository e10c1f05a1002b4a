"""Visual odometry for a depth model: the camera's motion, triangulated points, and the uncertainty of their scale."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC, Label
from aperit.common.regions import dilate_mask
from aperit.geometry.camera import Camera
from aperit.geometry.ground import IS_GROUND
from aperit.geometry.se3 import make_transform
from aperit.odometry.features import MIN_INLIERS, estimate_motion
from aperit.odometry.motion_search import DepthEstimate, TrackedImage, TrackedStep, TrackingReference, search_motion
from aperit.odometry.scale_filter import ScaleFilter
from aperit.odometry.tracks import FeatureTracks
from aperit.odometry.two_view import Triangulation

MAX_TIME_GAP = 1.0  # seconds between frames: after more, tracking is unreliable
MIN_CORRELATION = 0.3  # of two images, below which they show different scenes

# Scale. Sigmas are of log depth.
MAX_SCALE_POINT_SIGMA = 0.3  # within it, a track has enough parallax to measure the scale
GIVEN_LENGTH_TOLERANCE = 0.03  # within this of the length that a depth sensor shows, a given step's own is used
MIN_SCALE_DRIFT = 0.003  # the sigma that the scale gains in a step, at least
UNTRACKED_SCALE_DRIFT = 0.15  # the same when no track lasts through the step
MIN_MONOCULAR_SIGMA = 0.06

# Triangulated points. Offsets are log ratios of a point's depth to the monocular depth, less their median.
MAX_POINT_SIGMA = 0.15  # monocular depth alone is as certain
MAX_FAR_OFFSET = 0.35  # a point farther behind is a mismatch, or moves
MAX_NEAR_OFFSET = 1.2  # larger, because monocular depth misses thin objects
MAX_GROUND_OFFSET = 0.2  # on the ground, whose shape monocular depth has well
MAX_DYNAMIC_OFFSET = 0.25  # on a dynamic class: within it, the object is taken to stand still
DYNAMIC_MARGIN = 3  # cells around dynamic classes, where corners slide along outlines and shadows

SCALE_CONFLICT_NOTICE = (
    "The scale of the given poses is far from the camera's own estimate, so the depth has low confidence. "
    "Check that the poses are in metres, and the camera's focal length."
)


class TriangulatedPoints(NamedTuple):
    pixels: np.ndarray  # (N, 2) x and y, on the layers that they were selected with
    inverse_depth: np.ndarray  # (N,)
    sigma: np.ndarray  # (N,) of the log depth, without that of the common scale


class VisualOdometry:
    """For each frame, call `track_frame`, then `select_points` if they are needed, and last `set_estimate`.

    `monocular_sigma` is the sigma of the model's monocular log depth from one rig to the next.
    """

    def __init__(self, monocular_sigma: float) -> None:
        self._monocular_sigma = monocular_sigma
        self._reference: TrackingReference | None = None
        self._pose: np.ndarray | None = None
        self._time: float | None = None
        self._motion = np.eye(4)
        self.reset_scale()

    def reset_scale(self) -> None:
        """Forget the scale and the tracks' depths. Call it when the depth sensor has stopped."""
        self.scale = ScaleFilter(monocular_sigma=self._monocular_sigma)
        self.scale_correction = 1.0  # the last step's: multiply any depth that is kept from earlier frames by it
        self._tracks = FeatureTracks.from_pixels(np.empty((0, 2), np.float32))

    @property
    def notices(self) -> tuple[str, ...]:
        """For the model's auxiliary outputs. On a scale conflict, the pipeline caps the frame's confidence."""
        return (SCALE_CONFLICT_NOTICE,) if self.scale.has_conflict else ()

    def track_frame(
        self, camera: Camera, grey: np.ndarray, pose: np.ndarray | None = None, time: float | None = None
    ) -> np.ndarray | None:
        """The (4, 4) motion from the previous frame to this one. None if it follows no frame, or tracking is lost.

        `grey` is an (H, W) uint8 image of the pinhole `camera`, whose focal length should be near 360 pixels.
        `pose` is the given (4, 4) camera-to-world, and `time` is in seconds.
        """
        reference = self._reference
        self._reference = None
        self._image = TrackedImage.from_grey(camera, grey)
        given_motion = None if pose is None or self._pose is None else np.linalg.inv(pose) @ self._pose
        is_recent = time is None or self._time is None or 0 <= time - self._time <= MAX_TIME_GAP
        self._pose = pose
        self._time = time
        motion = None
        if reference and is_recent and (reference.image.camera, reference.image.grey.shape) == (camera, grey.shape):
            motion = self._track_from(reference, given_motion)
        if motion is None:
            self.reset_scale()
        self._motion = np.eye(4) if motion is None else motion
        return motion

    def select_points(self, labels: np.ndarray, monocular_log_depth: np.ndarray) -> TriangulatedPoints:
        """The tracks whose depth is certain and plausible, given this frame's (h, w) layers at any one resolution."""
        tracks = self._tracks[self._tracks.sigma < MAX_POINT_SIGMA]
        if len(tracks) < MIN_INLIERS:
            return TriangulatedPoints(np.empty((0, 2)), np.empty(0), np.empty(0))
        shape = self._image.grey.shape
        near_dynamic = dilate_mask(cv2.LUT(labels, IS_DYNAMIC.view(np.uint8)), DYNAMIC_MARGIN)
        track_labels = tracks.sample_layer(labels, shape)
        offsets = np.log(tracks.inverse_depth) + tracks.sample_layer(monocular_log_depth, shape)  # positive: nearer
        offsets -= np.median(offsets)
        sigma = tracks.sigma * np.exp(offsets)  # or points that err too near would seem the most certain
        kept = (track_labels != Label.SKY) & (offsets < MAX_NEAR_OFFSET) & (offsets > -MAX_FAR_OFFSET)
        kept &= sigma < MAX_POINT_SIGMA
        kept &= ~tracks.sample_layer(near_dynamic, shape) | (abs(offsets) < MAX_DYNAMIC_OFFSET)
        if (on_ground := IS_GROUND[track_labels]).any():
            kept &= ~on_ground | (abs(offsets - np.median(offsets[on_ground])) < MAX_GROUND_OFFSET)
        pixels = (tracks.pixels[kept] + 0.5) * (len(labels) / shape[0]) - 0.5
        return TriangulatedPoints(pixels, tracks.inverse_depth[kept], sigma[kept])

    def set_estimate(self, estimate: DepthEstimate) -> None:
        """Give this frame's result, from which the next is tracked. Another thread may run it, up to that call."""
        self._reference = TrackingReference.from_estimate(self._image, estimate, self._tracks)

    def _track_from(self, reference: TrackingReference, given_motion: np.ndarray | None) -> np.ndarray | None:
        step = search_motion(reference, self._image, self._motion, given_motion)
        if step is None:
            self._tracks = self._tracks[:0]
            self.scale_correction = 1.0
            return given_motion if _show_same_scene(reference.image.grey, self._image.grey) else None
        step_factor, self.scale_correction = self._estimate_scales(step, reference.estimate, given_motion)
        tracks = step.tracks.update_depths(step.pixels, step.triangulation.rescale(step_factor))
        self._tracks = tracks.rescale(self.scale_correction)
        return make_transform(step.motion[:3, :3], step_factor * self.scale_correction * step.motion[:3, 3])

    def _estimate_scales(
        self, step: TrackedStep, estimate: DepthEstimate, given_motion: np.ndarray | None
    ) -> tuple[float, float]:
        """The factor that fits the step's translation to the known depths, and the correction of the whole scale."""
        tracks, _, _, matches, motion, measured = step
        if estimate.has_sensor:
            self.scale.set_measured()
        usable = step.is_inlier & (MAX_SCALE_POINT_SIGMA * measured.inverse_depth > np.sqrt(measured.variance))
        if usable.sum() < MIN_INLIERS:  # standing, or rotating on the spot
            return 1, 1
        if estimate.has_sensor:
            factor, _ = _estimate_ratio(measured, matches.inverse_depth, matches.variance, usable)
            given = 0.0 if given_motion is None else math.hypot(*given_motion[:3, 3]) / math.hypot(*motion[:3, 3])
            return given if abs(given - factor) < GIVEN_LENGTH_TOLERANCE * factor else factor, 1
        established = usable & (tracks.sigma < MAX_SCALE_POINT_SIGMA)
        if established.sum() >= MIN_INLIERS:
            factor, deviation = _estimate_ratio(measured, tracks.inverse_depth, tracks.variance, established)
            self.scale.add_drift(MIN_SCALE_DRIFT + deviation / 2)
        else:
            factor, _ = _estimate_ratio(measured, matches.inverse_depth, matches.variance, usable)
            self.scale.add_drift(UNTRACKED_SCALE_DRIFT)
        correction = 1.0
        if given_motion is not None:
            correction = self.scale.update_from_poses(factor * motion[:3, 3], given_motion[:3, 3])
        shape = self._image.grey.shape
        monocular = np.exp(-tracks.sample_layer(estimate.monocular_log_depth, shape))
        log_variance = tracks.sample_layer(estimate.monocular_sigma, shape) ** 2 + MIN_MONOCULAR_SIGMA**2
        monocular_factor, _ = _estimate_ratio(measured, monocular, log_variance * monocular**2, usable)
        return factor, correction * self.scale.update_from_monocular(monocular_factor / (factor * correction))


class PnpOdometry(VisualOdometry):
    """Takes a given motion as it is, and otherwise solves PnP on the model's depth. It triangulates nothing."""

    def _track_from(self, reference: TrackingReference, given_motion: np.ndarray | None) -> np.ndarray | None:
        before, after = reference.image.grey, self._image.grey
        if given_motion is not None:
            return given_motion if _show_same_scene(before, after) else None
        static = reference.estimate.inverse_depth * ~IS_DYNAMIC.take(reference.estimate.labels)
        inverse_depth = cv2.resize(static, after.shape[::-1], interpolation=cv2.INTER_NEAREST)
        return estimate_motion(self._image.camera, before, after, inverse_depth, self._motion)


def _estimate_ratio(
    measured: Triangulation, inverse_depth: np.ndarray, variance: np.ndarray, mask: np.ndarray
) -> tuple[float, float]:
    """The weighted median of the `measured` inverse depths over known ones, and the median log deviation from it."""
    log_ratios = np.log(measured.inverse_depth[mask] / inverse_depth[mask])
    order = np.argsort(log_ratios)
    weights = np.cumsum((inverse_depth[mask] ** 2 / (measured.variance + variance)[mask])[order])
    median = log_ratios[order[np.searchsorted(weights, weights[-1] / 2)]]
    return float(np.exp(median)), float(np.median(abs(log_ratios - median)))


def _show_same_scene(before: np.ndarray, after: np.ndarray) -> bool:
    """By the correlation of thumbnails. Row means are removed, since all streets share them."""
    thumbnails = [
        cv2.resize(grey, None, fx=1 / 16, fy=1 / 16, interpolation=cv2.INTER_AREA) for grey in (before, after)
    ]
    a, b = (thumbnail - thumbnail.mean(1, keepdims=True) for thumbnail in thumbnails)
    return bool((a * b).sum() > MIN_CORRELATION * np.sqrt((a * a).sum() * (b * b).sum()))

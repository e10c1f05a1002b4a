"""Sparse optical flow between two frames, and how well a camera motion explains it."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from aperit.geometry.depth import filter_min_depth, zero_invalid
from aperit.io.source import Frame
from aperit.odometry.features import (
    BUCKET_SIZE,
    compute_corner_strength,
    normalise_pixels,
    select_corners,
    track_corners,
)
from aperit.odometry.two_view import MAX_PRIOR_RATIO, Correspondences, triangulate_points

TRACKED_PIXELS = 130_000  # a larger image is downscaled
MIN_CORNERS = 20
MAX_ROUND_TRIP_ERROR = 0.5  # pixels of the tracked image
MIN_FLOW = 1.5  # the same: less says nothing of the motion
MAX_INVERSE_DEPTH = 1000.0  # 1 / metres: flow that needs a nearer point is unexplained


@dataclass(frozen=True)
class Flow:
    matches: Correspondences  # with a noise of one tracked pixel
    sensor_depths: np.ndarray  # (N,) metres in the first frame; 0 where nothing was measured

    @classmethod
    def from_frames(cls, first: Frame, second: Frame) -> Self | None:
        """None if too few corners can be tracked, or the view hardly changes."""
        if first.image.shape != second.image.shape:
            return None
        height, width = first.image.shape[:2]
        zoom = min(1, (TRACKED_PIXELS / (height * width)) ** 0.5)
        corners, tracked = _track_both_ways(_downscale_grey(first.image, zoom), _downscale_grey(second.image, zoom))
        if len(corners) < MIN_CORNERS or np.median(np.linalg.norm(tracked - corners, axis=1)) < MIN_FLOW:
            return None
        pixels = (corners + 0.5) / zoom - 0.5
        before = normalise_pixels(first.camera, pixels)
        after = normalise_pixels(second.camera, (tracked + 0.5) / zoom - 0.5)
        is_finite = np.isfinite(before + after).all(1)
        if is_finite.sum() < MIN_CORNERS:
            return None
        ones = np.ones(len(pixels))
        prior = ones * MAX_INVERSE_DEPTH / MAX_PRIOR_RATIO
        matches = Correspondences(before, after, ones / (zoom * first.camera.fx), prior, prior**2)
        window = 2 * round(2 / zoom) + 1
        sensor_depth = filter_min_depth(zero_invalid(first.depth, first.image.shape), window, window)
        columns, rows = pixels.astype(int).T
        return cls(matches.select(is_finite), sensor_depth[rows, columns][is_finite])

    def measure_misfit(self, motion: np.ndarray) -> float:
        """The fraction of the flow that no positive depths explain, given the (4, 4) `motion` between the frames."""
        inverse_depth, variance, epipolar_error, _ = triangulate_points(self.matches, motion)
        excess = (inverse_depth - inverse_depth.clip(0, MAX_INVERSE_DEPTH)) / np.sqrt(variance)
        flow = np.linalg.norm(self.matches.after - self.matches.before, axis=1) / self.matches.noise
        return float(np.median(np.hypot(epipolar_error, excess)) / np.median(flow))

    def measure_scale(self, motion: np.ndarray) -> float | None:
        """How many times too long the translation of `motion` is, by the sensor's depths. None if they do not tell."""
        inverse_depth, variance, epipolar_error, _ = triangulate_points(self.matches, motion)
        parallax = inverse_depth / np.sqrt(variance)  # pixels
        usable = (self.sensor_depths > 0) & (parallax > MIN_FLOW) & (epipolar_error < parallax / 4)
        if usable.sum() < MIN_CORNERS:
            return None
        return float(1 / np.median(inverse_depth[usable] * self.sensor_depths[usable]))


def _downscale_grey(image: np.ndarray, zoom: float) -> np.ndarray:
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    return cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)


def _track_both_ways(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(N, 2) corners of the first image and their positions in the second, if they also track back."""
    corners = select_corners(compute_corner_strength(first), BUCKET_SIZE // 2)
    if not len(corners):
        return corners, corners
    tracked, found = track_corners(first, second, corners, corners)
    returned, found_back = track_corners(second, first, tracked, tracked)
    kept = found & found_back & (np.linalg.norm(returned - corners, axis=1) < MAX_ROUND_TRIP_ERROR)
    return corners[kept], tracked[kept]

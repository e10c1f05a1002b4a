"""Estimates the ego-vehicle mask: the pixels that show the vehicle's own bodywork.

Bodywork is a region at the image border, enclosed by edges that stay fixed in the image while the camera moves. Each
pixel of a thumbnail averages its evidence over pairs of frames. A stop adds no evidence, so the mask outlasts it.
"""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np

from aperit.common.regions import dilate_mask
from aperit.geometry.camera import Camera
from aperit.geometry.depth import MAX_DEPTH
from aperit.geometry.projection import compute_rays, project_points, transform_points
from aperit.observation import Observation
from aperit.preprocessing.ego_outline import MAX_BODYWORK_DEPTH, EdgeEvidence, segment_bodywork
from aperit.preprocessing.masks import resize_nearest
from aperit.result import Result

EGO_MASK_NOTICE = (
    "Part of the image looks like the vehicle's own bodywork, and has a confidence of 0 unless it is measured. "
    "Give a mask to replace this estimate and to ignore the measurements on the bodywork."
)
THUMBNAIL_PIXEL_COUNT = 8000
MIN_FRAME_INTERVAL, MAX_FRAME_INTERVAL = 2, 30  # within a pair. After more, the lighting has changed too much
INITIAL_PAIR_COUNT, IDLE_FRAME_COUNT = 12, 6  # after so many pairs, so many frames are skipped between pairs
EVIDENCE_RATE = 0.2  # the newest pair's weight
MIN_EVIDENCE = 0.35, 0.5, 0.25  # for each field of `EdgeEvidence`
MAX_CHANGED_SIMILARITY = 0.5
MIN_FLOW = 0.75  # thumbnail pixels that an edge of the scene would have moved
MIN_FLOW_FRACTION = 0.15  # of the pixels, which must have twice that flow
MIN_CHANGED_FRACTION = 0.25  # of the edges that should have moved. With fewer, the camera's motion is wrong
MIN_CROSSING_SINE = 0.3  # of the angle between an edge and the flow. Lane markings and kerbs run along the flow
NOISE_ENERGY = 3 * 12.0**2  # of the Sobel gradient over three channels: 1.5 intensity levels a pixel
MIN_SHARPNESS = 1.3  # an edge's gradient over that of the blurred image. The edge of a headlight's beam is soft
MIN_BRIGHTNESS = 40  # on both sides of an edge. Unlit road, and the padding of a rectified image, are darker

_get_rays = lru_cache(8)(compute_rays)  # a thumbnail's, which must not evict the full-size ones from `shared_rays`


@dataclass(frozen=True)
class _Thumbnail:
    camera: Camera
    image: np.ndarray
    pose: np.ndarray
    world: int

    @classmethod
    def from_frame(cls, observation: Observation, result: Result) -> "_Thumbnail":
        height, width = result.depth.shape
        scale = math.sqrt(THUMBNAIL_PIXEL_COUNT / (height * width))
        size = max(round(scale * width), 2), max(round(scale * height), 2)
        oversampled = cv2.resize(observation.image, (2 * size[0], 2 * size[1]))
        image = cv2.resize(oversampled, size, interpolation=cv2.INTER_AREA)
        camera = observation.camera.resize(size[0] / width, size[1] / height)
        return cls(camera, image, result.pose, result.world)

    @property
    def shape(self) -> tuple[int, int]:
        return self.image.shape[0], self.image.shape[1]


class EgoMaskEstimator:
    def __init__(self) -> None:
        self._reference: _Thumbnail | None = None  # the first frame of the next pair
        self._frame_interval = 0  # since that frame; negative while idle
        self._pair_count = 0
        self._evidence = np.empty(0)
        self._candidate: np.ndarray | None = None  # the last segmentation of the thumbnail
        self._mask: np.ndarray | None = None
        self._last_measured: Result | None = None

    def add_mask(self, observation: Observation) -> Observation:
        """The observation with the current estimate as its `ego_mask`, less any pixel measured beyond the vehicle."""
        if self._mask is None or self._mask.shape != observation.image.shape[:2]:
            return observation
        depth = observation.depth
        is_beyond = False if depth is None else (depth > MAX_BODYWORK_DEPTH) & (depth < MAX_DEPTH)
        return replace(observation, ego_mask=self._mask > is_beyond)

    def update_mask(self, observation: Observation, result: Result) -> None:
        """Add the evidence of the next frame, whose `result` has its pose."""
        if result.sensor_depth is not None:
            self._last_measured = result
        self._frame_interval += 1
        if self._reference and (self._frame_interval < 0 or self._frame_interval % MIN_FRAME_INTERVAL):
            return
        reference, current = self._reference, _Thumbnail.from_frame(observation, result)
        if reference is None or reference.camera != current.camera:
            self._evidence, self._pair_count = np.zeros((3, *current.shape), np.float32), 0
            self._candidate = self._mask = None
        elif reference.world == current.world and 0 < self._frame_interval <= MAX_FRAME_INTERVAL:
            evidence = _compute_evidence(reference, current, resize_nearest(result.depth, current.shape))
            if evidence is None:
                return
            self._evidence += EVIDENCE_RATE * (evidence - self._evidence)
            self._mask = self._segment_mask(current, result.labels)
            self._pair_count += 1
            if self._pair_count >= INITIAL_PAIR_COUNT:
                self._frame_interval = -IDLE_FRAME_COUNT
                return
        self._reference, self._frame_interval = current, 0

    def _segment_mask(self, thumbnail: _Thumbnail, labels: np.ndarray) -> np.ndarray | None:
        """The bodywork at the size of `labels`. Two segmentations in a row must agree, which drops fragments."""
        evidence = EdgeEvidence(*(self._evidence > np.reshape(MIN_EVIDENCE, (3, 1, 1))))
        rays = _get_rays(thumbnail.camera, thumbnail.shape)
        mask = segment_bodywork(evidence, rays, resize_nearest(labels, thumbnail.shape), self._last_measured)
        previous, self._candidate = self._candidate, mask
        if mask is None or previous is None:
            return None
        confirmed = mask & dilate_mask(previous, 2)
        return resize_nearest(confirmed, labels.shape) if confirmed.any() else None


def _compute_evidence(before: _Thumbnail, after: _Thumbnail, depth: np.ndarray) -> np.ndarray | None:
    """(3, H, W) values from -1 to 1 for the fields of `EdgeEvidence`, or None if the camera has moved too little."""
    points = _get_rays(after.camera, after.shape) * np.minimum(depth, MAX_DEPTH)[..., None]
    points = transform_points(np.linalg.inv(before.pose) @ after.pose, points.reshape(-1, 3))
    points[:, 2] = np.maximum(points[:, 2], 0.1)
    sources = np.nan_to_num(project_points(after.camera, points), nan=-1).reshape(*after.shape, 2)
    flow = sources - np.indices(after.shape, np.float32)[::-1].transpose(1, 2, 0)
    flow_length = np.sqrt(_multiply_channels(flow, flow))
    if np.mean(flow_length > 2 * MIN_FLOW) < MIN_FLOW_FRACTION:
        return None

    gradients = _compute_gradients(after.image)
    energy = _multiply_channels(gradients, gradients)
    along_flow = gradients[..., :3] * flow[..., :1] + gradients[..., 3:] * flow[..., 1:]
    min_crossing_flow = np.maximum(MIN_FLOW, MIN_CROSSING_SINE * flow_length)
    is_crossing = _multiply_channels(along_flow, along_flow) > energy * min_crossing_flow**2
    static = _compute_similarity(gradients, _compute_gradients(before.image))
    has_changed = static[is_crossing & (energy > 4 * NOISE_ENERGY)] < MAX_CHANGED_SIMILARITY
    if np.count_nonzero(has_changed) <= MIN_CHANGED_FRACTION * len(has_changed):
        return None

    blurred = _compute_gradients(cv2.GaussianBlur(after.image, (7, 7), 1.5))
    is_sharp = energy > MIN_SHARPNESS**2 * _multiply_channels(blurred, blurred)
    is_dark = cv2.inRange(after.image, (0, 0, 0), (MIN_BRIGHTNESS,) * 3) > 0
    static_edges = static * ((flow_length > MIN_FLOW) & is_sharp & ~dilate_mask(is_dark))
    warped = cv2.remap(before.image, sources, None, cv2.INTER_LINEAR)  # type: ignore[call-overload]
    scene = _compute_similarity(gradients, _compute_gradients(warped)) - np.maximum(static, 0)
    return np.stack([static_edges, static_edges * is_crossing, scene])


def _compute_gradients(image: np.ndarray) -> np.ndarray:
    """(H, W, 6) float32: along x for each channel, then along y."""
    return cv2.merge([cv2.Sobel(image, cv2.CV_32F, 1, 0), cv2.Sobel(image, cv2.CV_32F, 0, 1)])


def _compute_similarity(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Of two images' gradients: 1 where strong edges run the same way, and 0 for faint or unrelated ones."""
    magnitudes = np.sqrt(_multiply_channels(first, first) * _multiply_channels(second, second))
    return _multiply_channels(first, second) / (magnitudes + NOISE_ENERGY)


def _multiply_channels(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The dot product at each pixel of two (H, W, C) arrays."""
    return np.einsum("ijk,ijk->ij", first, second)

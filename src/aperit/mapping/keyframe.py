"""The part of a frame that a map needs."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.ground import MIN_CONFIDENCE, Plane
from aperit.mapping.limits import Limits
from aperit.mapping.occupancy import ObstacleModel, Occupancy
from aperit.mapping.samples import get_stride
from aperit.result import Result


@dataclass(frozen=True, eq=False)
class Keyframe:
    """A frame's layers on the sample lattice, with the lattice's intrinsics, and the frame's occupancy grid."""

    camera: Camera
    image: np.ndarray
    depth: np.ndarray
    labels: np.ndarray
    confidence: np.ndarray
    is_reliable: np.ndarray
    grid: Occupancy  # with the INFERRED_ values

    @classmethod
    def from_result(cls, camera: Camera, image: np.ndarray, result: Result, limits: Limits) -> "Keyframe":
        stride = get_stride(camera)
        top = (len(result.depth) - 1) % stride
        fx, fy, cx, cy = (pixels / stride for pixels in (camera.fx, camera.fy, camera.cx, camera.cy - top))
        surroundings = ObstacleModel.from_result(camera, result, limits)
        layers = image, result.depth, result.labels, result.confidence, surroundings.get_reliable_mask(result)
        image, depth, labels, confidence, is_reliable = (layer[top::stride, ::stride].copy() for layer in layers)
        grid = surroundings.build_grid(limits, mark_inferred=True)
        subsampled = Camera(fx, fy, cx, cy, camera.distortion, camera.fisheye)
        return cls(subsampled, image, depth, labels, confidence, is_reliable, grid)

    def with_ground(self, ground: Plane, limits: Limits) -> "Keyframe":
        """With the grid computed again for another ground plane."""
        result = Result(self.depth, self.labels, self.confidence, self.is_reliable)
        return replace(self, grid=ObstacleModel(self.camera, result, limits, ground).build_grid(mark_inferred=True))

    @cached_property
    def free_depth(self) -> np.ndarray:
        """The depth in metres up to which each pixel and its neighbours confidently see nothing."""
        confident_depth = np.where(self.confidence >= MIN_CONFIDENCE, self.depth, np.float32(0))
        return cv2.erode(confident_depth, np.ones((3, 3), np.uint8))

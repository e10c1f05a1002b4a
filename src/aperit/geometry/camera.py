"""A camera's calibration."""

import math
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from aperit.common.errors import InputError

QUANTISATION_STEP = 2.0**-18  # of a transform: 4 micrometres, or microradians


@dataclass(frozen=True, eq=False)
class Camera:
    """Intrinsics in pixels, with pixel centres at whole numbers. Axes: x right, y down, z forward.

    `distortion` is in OpenCV's order, for its fisheye model if `fisheye` is set. `baseline` is the distance to the
    right camera in metres. `lidar_to_camera` is a 4x4 rigid transform in metres.
    """

    fx: float
    fy: float
    cx: float
    cy: float
    distortion: ArrayLike | None = None
    fisheye: bool = False
    baseline: float | None = None
    lidar_to_camera: ArrayLike | None = None

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (self.fx, self.fy, self.cx, self.cy))) or min(self.fx, self.fy) <= 0:
            raise InputError("fx, fy, cx and cy must be finite numbers of pixels, and fx and fy positive")
        if self.baseline is not None and not 0 < self.baseline < math.inf:
            raise InputError(f"baseline must be a positive number of metres, not {self.baseline}")
        if self.distortion is not None:
            distortion = np.array(self.distortion, np.float64).ravel()
            counts = (0, 4) if self.fisheye else (0, 4, 5, 8, 12, 14)
            if len(distortion) not in counts or not np.isfinite(distortion).all():
                raise InputError(f"distortion must hold finite numbers in OpenCV's order, as many as one of {counts}")
            object.__setattr__(self, "distortion", distortion if distortion.any() else None)
        if self.lidar_to_camera is not None:
            object.__setattr__(self, "lidar_to_camera", validate_transform(self.lidar_to_camera, "lidar_to_camera"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Camera) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self._values)

    @cached_property
    def _values(self) -> tuple[tuple[float, ...] | None, ...]:
        values = (getattr(self, field.name) for field in fields(self))
        return tuple(None if value is None else tuple(np.ravel(value).tolist()) for value in values)

    @classmethod
    def from_fov(cls, degrees: float, width: int, height: int) -> "Camera":
        """A pinhole camera with a horizontal field of view in `degrees`, centred on an image of this size in pixels."""
        if not 1 <= degrees <= 170:
            raise InputError(f"the horizontal field of view must be from 1 to 170 degrees, not {degrees}")
        focal = width / 2 / math.tan(math.radians(degrees) / 2)
        return cls(focal, focal, (width - 1) / 2, (height - 1) / 2)

    @property
    def matrix(self) -> np.ndarray:
        """The (3, 3) intrinsic matrix."""
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]], np.float64)

    @property
    def is_pinhole(self) -> bool:
        return self.distortion is None and not self.fisheye

    @cached_property
    def quantised(self) -> "Camera":
        """Rounded, so that equal calibrations from different formats match. Temporal state amplifies differences."""
        fx, fy, cx, cy = np.array([self.fx, self.fy, self.cx, self.cy], np.float32).tolist()
        extrinsics = None if self.lidar_to_camera is None else quantise_transform(np.asarray(self.lidar_to_camera))
        return replace(self, fx=fx, fy=fy, cx=cx, cy=cy, lidar_to_camera=extrinsics)

    def resize(self, scale_x: float, scale_y: float) -> "Camera":
        """The camera of the image resized by these factors."""
        cx, cy = (self.cx + 0.5) * scale_x - 0.5, (self.cy + 0.5) * scale_y - 0.5
        return replace(self, fx=self.fx * scale_x, fy=self.fy * scale_y, cx=cx, cy=cy)

    def to_dict(self) -> dict[str, Any]:
        """The fields that are set, as JSON values."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {key: np.asarray(value).tolist() for key, value in values.items() if value is not None}


def validate_transform(values: ArrayLike, name: str) -> np.ndarray:
    """`values` as a (4, 4) float64 matrix. Unless it is a rigid transform, the error names it by `name`."""
    matrix = np.array(values, np.float64)
    if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
        raise InputError(f"{name} must be a 4x4 matrix of finite numbers, but its shape is {matrix.shape}")
    rotation = matrix[:3, :3]
    is_rotation = np.allclose(rotation @ rotation.T, np.eye(3), atol=0.02) and np.linalg.det(rotation) > 0
    if not is_rotation or not np.allclose(matrix[3], (0, 0, 0, 1), atol=1e-6):
        raise InputError(f"{name} must be a rotation, with the translation in its last column and 0 0 0 1 below")
    return matrix


def quantise_transform(matrix: np.ndarray) -> np.ndarray:
    """The rigid transform nearest to a (4, 4) `matrix`, rounded to QUANTISATION_STEP."""
    left, _, right = np.linalg.svd(matrix[:3, :3])
    transform = np.vstack([np.column_stack([left @ right, matrix[:3, 3]]), (0, 0, 0, 1)])
    return np.rint(transform / QUANTISATION_STEP) * QUANTISATION_STEP

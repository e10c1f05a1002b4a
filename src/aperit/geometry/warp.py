"""Resampling between a camera's image and that of a pinhole camera with the same optical centre."""

import math

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.depth import Sensor, fill_from_nearest, infer_sensor, is_valid
from aperit.geometry.projection import Shape, compute_rays, get_cached_rays, project_points

MAX_SLOPE = math.tan(math.radians(62))  # to each side: a wider pinhole spends its pixels on the rim
MAX_PIXEL_COUNT_RATIO = 1.5  # of the number of pixels


class Warp:
    """The 3x3 `rotation` takes the camera's axes to the pinhole's. Pixels in the (H, W) mask are excluded.

    Two boolean images give the overlap: the pinhole's pixels that the camera sees, and the converse.
    """

    def __init__(
        self,
        camera: Camera,
        shape: Shape,
        pinhole: Camera,
        pinhole_shape: Shape,
        rotation: np.ndarray | None = None,
        mask: np.ndarray | None = None,
    ) -> None:
        self.pinhole = pinhole
        self.pinhole_shape = pinhole_shape
        matrix = np.eye(3, dtype=np.float32) if rotation is None else rotation.astype(np.float32)
        self._source_coordinates, self.pinhole_overlap = _project_rays(
            camera, shape, compute_rays(pinhole, pinhole_shape) @ matrix, mask
        )
        rays = get_cached_rays(camera, shape) @ matrix.T
        pinhole_coordinates, self.source_overlap = _project_rays(pinhole, pinhole_shape, rays)
        self._pinhole_coordinates = np.rint(pinhole_coordinates).astype(np.int16)
        self._depth_ratio = rays[..., 2].copy()

    @classmethod
    def fit_pinhole(cls, camera: Camera, shape: Shape, mask: np.ndarray | None = None) -> "Warp":
        """The warp to the pinhole camera that covers most of the image, at the same central resolution if it fits."""
        slopes = get_cached_rays(camera, shape)[..., :2]
        slopes = slopes[np.isfinite(slopes[..., 0]) & (True if mask is None else ~mask)]
        slopes = slopes if camera.is_pinhole else slopes.clip(-MAX_SLOPE, MAX_SLOPE)
        bounds = np.array([[side.min(), side.max()] for side in slopes.T]).T
        (left, top), (right, bottom) = np.rint(bounds * (camera.fx, camera.fy) + (camera.cx, camera.cy)).tolist()
        height = bottom - top + 1
        width = right - left + 1
        scale = min(1, math.sqrt(MAX_PIXEL_COUNT_RATIO * shape[0] * shape[1] / (height * width)))
        rows = math.ceil(height * scale)
        columns = math.ceil(width * scale)
        pinhole = Camera(camera.fx, camera.fy, camera.cx - left, camera.cy - top)
        return cls(camera, shape, pinhole.resize(columns / width, rows / height), (rows, columns), mask=mask)

    def warp_image(self, image: np.ndarray) -> np.ndarray:
        """The pinhole camera's image. A pixel outside the camera's view repeats the nearest one inside."""
        return cv2.remap(image, self._source_coordinates, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[call-overload]

    def warp_depth(self, depth: np.ndarray, sensor: Sensor | None = None) -> np.ndarray:
        """(H, W) metres for an unrotated pinhole camera. Dense depth is resampled; LiDAR points move singly."""
        if (sensor or infer_sensor(depth)) != "lidar":
            return np.where(self.pinhole_overlap, _sample_nearest(depth, self._source_coordinates), np.float32(0))
        indices = np.flatnonzero(is_valid(depth) & self.source_overlap)
        indices = indices[np.argsort(-depth.take(indices))]  # the nearest is written last
        columns, rows = self._pinhole_coordinates.reshape(-1, 2).take(indices, 0).T
        warped = np.zeros(self.pinhole_shape, np.float32)
        warped[rows, columns] = depth.take(indices)
        return warped

    def unwarp_layer(self, layer: np.ndarray) -> np.ndarray:
        """A layer of the pinhole camera's, resampled to the camera's pixels by nearest neighbour."""
        return _sample_nearest(layer, self._pinhole_coordinates)

    def unwarp_depth(self, depth: np.ndarray) -> np.ndarray:
        """The same for depth, which is converted to the camera's axis, and is 0 outside the pinhole camera's view."""
        return np.divide(
            self.unwarp_layer(depth), self._depth_ratio, out=np.zeros_like(self._depth_ratio), where=self.source_overlap
        )


def _sample_nearest(layer: np.ndarray, positions: np.ndarray) -> np.ndarray:
    return cv2.remap(layer, positions, None, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[call-overload]


def _project_rays(
    camera: Camera, shape: Shape, rays: np.ndarray, mask: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """The (H, W, 2) pixel coordinates of (H, W, 3) rays, and which are in view. Others copy the nearest in view."""
    positions = project_points(camera, rays.reshape(-1, 3)).reshape(*rays.shape[:2], 2)
    x = positions[..., 0]
    y = positions[..., 1]
    inside = (rays[..., 2] > 0) & (x > -0.5) & (x < shape[1] - 0.5) & (y > -0.5) & (y < shape[0] - 0.5)
    if mask is not None:
        inside &= _sample_nearest(mask.view(np.uint8), np.nan_to_num(positions)) == 0
    return fill_from_nearest(positions, inside), inside

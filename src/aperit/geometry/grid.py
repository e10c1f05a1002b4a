"""The working grid: the resolution at which the networks process a frame."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape

FOCAL = 360.0  # cells: the focal length that the networks are trained at
MIN_CELLS, MAX_CELLS = 116_000, 200_000
STRIDE = 16
PATCH = 14  # cells along a side of a transformer's patch


@dataclass(frozen=True)
class Grid:
    """`shape` cells that cover an image of `image_shape` pixels, edge to edge."""

    camera: Camera
    image_shape: Shape
    shape: Shape

    @classmethod
    def fit(cls, camera: Camera, image_shape: Shape) -> "Grid":
        """The grid nearest to FOCAL that has neither too few cells for detail nor too many for speed."""
        return cls._fit_focal(camera, image_shape, FOCAL, MIN_CELLS, MAX_CELLS, STRIDE)

    @classmethod
    def fit_patches(cls, camera: Camera, image_shape: Shape) -> "Grid":
        """The same for a transformer: 40 patches a focal length, and 600 to 1450 in all."""
        return cls._fit_focal(camera, image_shape, 40 * PATCH, 600 * PATCH**2, 1450 * PATCH**2, PATCH)

    @classmethod
    def _fit_focal(
        cls, camera: Camera, image_shape: Shape, focal: float, min_cells: int, max_cells: int, stride: int
    ) -> "Grid":
        height = image_shape[0] / camera.fy
        width = image_shape[1] / camera.fx
        min_focal, max_focal = (math.sqrt(cells / (height * width)) for cells in (min_cells, max_cells))
        focal = min(max(focal, min_focal), max_focal)
        rows, columns = (stride * max(2, round(side * focal / stride)) for side in (height, width))
        return cls(camera, image_shape, (rows, columns))

    def downscale(self, stride: int) -> "Grid":
        return Grid(self.camera, self.image_shape, (self.shape[0] // stride, self.shape[1] // stride))

    @property
    def scale(self) -> tuple[float, float]:
        """Cells per pixel, in y and in x."""
        return self.shape[0] / self.image_shape[0], self.shape[1] / self.image_shape[1]

    @cached_property
    def cells(self) -> Camera:
        """The pinhole camera whose pixels are the cells."""
        (scale_y, scale_x), camera = self.scale, self.camera
        cx, cy = (camera.cx + 0.5) * scale_x - 0.5, (camera.cy + 0.5) * scale_y - 0.5
        return Camera(camera.fx * scale_x, camera.fy * scale_y, cx, cy)

    @property
    def log_zoom(self) -> float:
        """The offset from monocular log depth at a focal length of FOCAL to that of this camera."""
        return math.log(self.cells.fy / FOCAL)

    def get_row_slopes(self) -> np.ndarray:
        """(H, 1): how far each row lies below the optical axis, in focal lengths."""
        return ((np.arange(self.shape[0]) - self.cells.cy) / self.cells.fy).astype(np.float32)[:, None]

    def get_row_offsets(self) -> np.ndarray:
        """(H, 1): how far each row lies below the optical axis, in units of FOCAL."""
        return ((np.arange(self.shape[0]) - self.cells.cy) / FOCAL).clip(-2, 2).astype(np.float32)[:, None]

    def resize_image(self, image: np.ndarray) -> np.ndarray:
        """An (H, W, ...) `image` at the grid's resolution. Halving first limits aliasing at little cost."""
        while image.shape[0] > 2.2 * self.shape[0] and image.shape[1] > 2.2 * self.shape[1]:
            image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
        return cv2.resize(image, self.shape[::-1])

    def resize_nearest(self, layer: np.ndarray, stride: int = 1) -> np.ndarray:
        """An (H, W) `layer` of labels or depths on every `stride`-th cell, by nearest neighbour."""
        size = self.shape[1] // stride, self.shape[0] // stride
        return cv2.resize(layer, size, interpolation=cv2.INTER_NEAREST_EXACT)

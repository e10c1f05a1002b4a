"""Geometric augmentation: an example as seen by a rotated, zoomed, mirrored or raised camera."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.grid import Grid
from aperit.geometry.projection import Shape
from aperit.simulation.mesh import build_rotation
from aperit.training.examples import Example

STRIDE = 2  # the spacing, in the view's pixels, of the exactly computed sampling positions


@dataclass(frozen=True)
class AugmentedView:
    example: Example
    grid: Grid  # the view's camera and size
    rotation: np.ndarray  # 3x3, from the view's axes to the example's
    row_shift: np.ndarray | float = 0.0  # the downward parallax of a change of height, in rows

    @classmethod
    def sample_view(
        cls, example: Example, shape: Shape, focal_length: float, pitch_sigma: float, rng: np.random.Generator
    ) -> "AugmentedView":
        """Sample a view of `shape` pixels. `focal_length` is in its pixels, and `pitch_sigma` in radians."""
        view_rotation = build_rotation(0, rng.normal(0, pitch_sigma), rng.normal(0, pitch_sigma / 2)) * (
            rng.choice([1, -1]),
            1,
            1,
        )
        image_size = np.array(example.grid.image_shape[::-1])
        window = np.array(shape[::-1]) * example.camera.fy / focal_length
        centre = window / 2 + np.clip(rng.uniform(-0.1, 1.1, 2), 0, 1) * (image_size - window) - 0.5
        x, y, z = view_rotation.T @ np.linalg.solve(example.camera.matrix, [*centre, 1])
        camera = Camera(
            focal_length,
            focal_length,
            (shape[1] - 1) / 2 - focal_length * x / z,
            (shape[0] - 1) / 2 - focal_length * y / z,
        )
        return cls(example, Grid(camera, shape, shape), view_rotation)

    def with_height_offset(self, metres: float, inverse_depth: np.ndarray) -> "AugmentedView":
        """Return the view from `metres` higher up, given its `inverse_depth` (1/m) on every STRIDE pixels.

        Disoccluded regions are stretched from their neighbours.
        """
        parallax = cv2.blur(inverse_depth, (3, 3)) * np.float32(metres * self.grid.camera.fy / STRIDE)
        grid = np.indices(inverse_depth.shape, np.float32)
        row_shift = parallax
        for _ in range(4):  # fixed-point iteration: the parallax is that of the source position
            source_parallax = cv2.remap(
                parallax, grid[1], grid[0] - row_shift, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
            )
            row_shift = 0.3 * row_shift + 0.7 * source_parallax
        return replace(self, row_shift=STRIDE * row_shift)

    @property
    def horizon_row(self) -> float:
        """The view's row through which the example's optical axis passes."""
        _, y, z = self.rotation[2]
        return float(self.grid.camera.cy + self.grid.camera.fy * y / z)

    @cached_property
    def _rays(self) -> np.ndarray:
        """(H / STRIDE, W / STRIDE, 3) rays in the example's axes, at a depth of 1 in the view's."""
        rows, columns = STRIDE * np.indices([side // STRIDE for side in self.grid.shape], np.float32) + (STRIDE - 1) / 2
        pixels = cv2.merge([columns, rows - self.row_shift])
        return cv2.transform(pixels, self.rotation @ np.linalg.inv(self.grid.camera.matrix))

    @cached_property
    def _normalised_coordinates(self) -> np.ndarray:
        """The rays' normalised image coordinates in the example's camera."""
        x, y, z = np.moveaxis(self._rays, -1, 0)
        return cv2.merge([x / z, y / z])

    def _get_positions(self, layer: np.ndarray, size_wh: tuple[int, int] | None = None) -> np.ndarray:
        """Return the view's pixel coordinates in `layer`, which covers the example at any resolution."""
        height, width = self.example.grid.image_shape
        camera = self.example.camera.resize(layer.shape[1] / width, layer.shape[0] / height)
        positions = cv2.transform(self._normalised_coordinates, camera.matrix[:2])
        return cv2.resize(positions, size_wh) if size_wh else positions

    def sample_bilinear(self, name: str, stride: int = 1) -> np.ndarray:
        """Sample a uint8 layer bilinearly on every `stride` pixels, reflecting it at its borders."""
        layer = self.example[name]
        positions = self._get_positions(layer, (self.grid.shape[1] // stride, self.grid.shape[0] // stride))
        return cv2.remap(layer, positions, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)  # type: ignore[call-overload]

    def sample_nearest(self, name: str, fill_value: int) -> np.ndarray:
        """Sample a layer's nearest value on every STRIDE pixels. Positions outside it get `fill_value`."""
        if name not in self.example:
            return np.full(self._rays.shape[:2], fill_value, np.uint8)
        layer = self.example[name]
        bits = layer.view(f"u{layer.itemsize}")  # cv2.remap does not accept float16
        positions = self._get_positions(layer)
        sampled = cv2.remap(bits, positions, None, cv2.INTER_NEAREST, borderValue=fill_value)  # type: ignore[call-overload]
        return sampled.view(layer.dtype)

    def sample_depth(self, name: str) -> np.ndarray:
        """Sample a depth layer on every STRIDE pixels, in metres along the view's axis; 0 where missing."""
        return self.sample_nearest(name, 0) / self._rays[..., 2]

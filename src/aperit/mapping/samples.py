"""The points of a result that locate obstacles: a regular lattice of pixels, and every measurement that adds to it."""

import math
from typing import NamedTuple

import numpy as np

from aperit.common.compiled import kernel
from aperit.common.errors import InputError
from aperit.common.sparse import find_nonzero_indices
from aperit.geometry.camera import Camera
from aperit.geometry.ground import IS_GROUND, MIN_CONFIDENCE
from aperit.geometry.projection import get_ray_slopes
from aperit.mapping.surfaces import get_grazing_limits
from aperit.result import Result

MAX_SPACING = 0.0085  # radians between lattice pixels, so that each sector of a scan has some
LOOKAHEAD_RANGE = 25.0  # metres beyond the reach, in which points still confirm the ground's course
DENSE_MARGIN = np.float32(0.03)  # metres: a dense reading adds to its lattice pixel only if it is this much nearer

# The evidence for a point: a completed depth that is unreliable or reliable, or a measurement.
UNCERTAIN, RELIABLE, MEASURED = 1, 2, 3


class Samples(NamedTuple):
    """(N,) arrays. Coordinates are metres in the ground frame, and `pixels` are flat indices."""

    x: np.ndarray
    y: np.ndarray
    z: np.ndarray
    evidence: np.ndarray
    pixels: np.ndarray


def get_stride(camera: Camera) -> int:
    """The lattice's spacing in pixels. It starts at the bottom left pixel."""
    return max(1, int(MAX_SPACING * min(camera.fx, camera.fy)))


def sample_points(camera: Camera, result: Result, to_ground: np.ndarray, reach: float) -> Samples:
    """The unmasked points within `reach` + LOOKAHEAD_RANGE metres. A reading beyond the result's depth replaces it."""
    readings = result.depth if result.sensor_depth is None else result.sensor_depth
    if readings.shape != result.depth.shape:
        raise InputError(f"sensor_depth has shape {readings.shape}, but the result's depth has {result.depth.shape}")
    max_range = float(reach + LOOKAHEAD_RANGE)
    max_depth = float(math.hypot(reach, to_ground[2, 3]))
    selected = _select_pixels(result.depth, readings, result.measured.view(np.uint8), get_stride(camera), max_depth)
    pixels = find_nonzero_indices(selected)
    layers = (layer.ravel() for layer in (result.depth, readings, result.labels, result.confidence, result.measured))
    slopes = get_ray_slopes(camera, result.depth.shape)
    transform = tuple(map(tuple, to_ground[:3].astype(np.float32)))  # tuples stay in registers
    return Samples(*_unproject_pixels(pixels, *layers, *slopes, transform, max_range, *get_grazing_limits(camera)))


@kernel
def _select_pixels(
    depth: np.ndarray, readings: np.ndarray, measured: np.ndarray, stride: int, max_depth: float
) -> np.ndarray:
    """A mask of the lattice, and of the measurements that no densely measured lattice pixel represents."""
    height, width = depth.shape
    selected = np.empty((height, width), np.uint8)
    limits = np.empty(width + stride, np.float32)  # the depth from which a lattice pixel represents a measurement
    for row in range(height - 1, -1, -stride):
        limits[:] = np.inf
        for column in range(0, width, stride):
            if measured[row, column] & measured[row - 1, column] & measured[row, column - 1]:
                for u in range(column, column + stride):
                    limits[np.uint64(u)] = min(depth[row, column] - DENSE_MARGIN, max_depth)
        for signed_v in range(max(row - stride + 1, 0), row + 1):
            v = np.uint64(signed_v)
            for u in range(width):
                selected[v, u] = (measured[v, u] | (readings[v, u] > depth[v, u])) & (depth[v, u] < limits[u])
        selected[row, ::stride] = 1
    return selected


@kernel
def _unproject_pixels(
    pixels: np.ndarray,
    depth: np.ndarray,
    readings: np.ndarray,
    labels: np.ndarray,
    confidence: np.ndarray,
    measured: np.ndarray,
    x_slopes: np.ndarray,
    y_slopes: np.ndarray,
    to_ground: tuple[tuple[float, ...], ...],
    max_range: float,
    radius: int,
    max_horizontal_ratio: float,
    max_vertical_ratio: float,
) -> tuple[np.ndarray, ...]:
    """The fields of Samples. A completed depth is reliable if it is confident and not at a grazing angle."""

    def get_depth_ratio(first: int, second: int, third: int) -> float:
        return max(depth[first], depth[second], depth[third]) / min(depth[first], depth[second], depth[third])

    x, y, z = np.empty((3, len(pixels)), np.float32)
    evidence = np.empty(len(pixels), np.uint8)
    kept = np.empty_like(pixels)
    ahead, left, up = to_ground
    width = np.uint32(x_slopes.shape[1])
    count = np.uint64(0)
    for pixel in pixels:
        v, u = divmod(pixel, width)
        is_overruled = readings[pixel] > depth[pixel]
        forward = readings[pixel] if is_overruled else depth[pixel]
        right, down = x_slopes[v, u] * forward, y_slopes[v, u] * forward
        x[count] = ahead[0] * right + ahead[1] * down + ahead[2] * forward
        y[count] = left[0] * right + left[1] * down + left[2] * forward
        z[count] = up[0] * right + up[1] * down + up[2] * forward + up[3]
        if not (x[count] ** 2 + y[count] ** 2 < max_range**2 and (measured[pixel] or confidence[pixel] > 0)):
            continue
        kept[count] = pixel
        evidence[count] = MEASURED if measured[pixel] or is_overruled else UNCERTAIN
        if evidence[count] == UNCERTAIN and confidence[pixel] >= MIN_CONFIDENCE:
            before, after = pixel - min(radius, np.int64(u)), pixel + min(radius, np.int64(width) - 1 - np.int64(u))
            is_reliable = get_depth_ratio(before, pixel, after) <= max_horizontal_ratio
            if not IS_GROUND[labels[pixel]]:
                step = radius * width
                before, after = pixel - step * (pixel >= step), pixel + step * (pixel + step < len(depth))
                is_reliable &= get_depth_ratio(before, pixel, after) <= max_vertical_ratio
            evidence[count] += is_reliable
        count += np.uint64(1)
    return x[:count], y[:count], z[:count], evidence[:count], kept[:count]

"""Ways to spread measurements over the grid, none of which assumes a pattern."""

import cv2
import numpy as np

from aperit.common.compiled import RowParallelExecutor, kernel
from aperit.models.default.method.measurements import CLOSEST, Measurements

BLOCK = 8  # cells a side in the broad fills
f32 = np.float32


def local_fills(points: Measurements, values: np.ndarray, bands: RowParallelExecutor) -> tuple[np.ndarray, np.ndarray]:
    """From each cell's surrounding points: the inverse depth of the plane through them, and their mean `values`."""
    plane, mean = np.empty((2, *points.around.shape[1:]), np.float32)
    bands.run_rows(_fit_locally, len(plane), points.around, points.x, points.y, points.inverse, values, plane, mean)
    return plane, mean


@kernel
def _fit_locally(
    around: np.ndarray,
    xs: np.ndarray,
    ys: np.ndarray,
    inverse: np.ndarray,
    values: np.ndarray,
    plane: np.ndarray,
    mean: np.ndarray,
    first: int,
    last: int,
) -> None:
    width = around.shape[2]
    near_x = np.empty((5, width), np.float32)
    near_y = np.empty((5, width), np.float32)
    near_z = np.empty((5, width), np.float32)
    near_value = np.empty((5, width), np.float32)
    for y in range(first, last):
        for k in range(5):
            for x in range(width):
                i = around[k, y, x] or around[CLOSEST, y, x]
                near_x[k, x] = xs[i]
                near_y[k, x] = ys[i]
                near_z[k, x] = inverse[i]
                near_value[k, x] = values[i]
        for x in range(width):
            x0 = near_x[CLOSEST, x]  # sums about the closest point keep their precision
            y0 = near_y[CLOSEST, x]
            least = most = z0 = near_z[CLOSEST, x]
            total = sx = sy = sz = sxx = sxy = syy = sxz = syz = value = f32(0)
            for k in range(5):
                weight = f32(1) / ((near_x[k, x] - f32(x)) ** 2 + (near_y[k, x] - f32(y)) ** 2 + f32(0.1))
                dx = near_x[k, x] - x0
                dy = near_y[k, x] - y0
                dz = near_z[k, x] - z0
                total += weight
                value += weight * near_value[k, x]
                sx += weight * dx
                sy += weight * dy
                sz += weight * dz
                sxx += weight * dx * dx
                sxy += weight * dx * dy
                syy += weight * dy * dy
                sxz += weight * dx * dz
                syz += weight * dy * dz
                least = min(least, near_z[k, x])
                most = max(most, near_z[k, x])
            n = f32(1) / total
            mx = sx * n
            my = sy * n
            mz = sz * n
            across, down = _slopes(
                sxx * n - mx * mx, sxy * n - mx * my, syy * n - my * my, sxz * n - mx * mz, syz * n - my * mz
            )
            fitted = z0 + mz + across * (f32(x) - x0 - mx) + down * (f32(y) - y0 - my)
            plane[y, x] = min(max(fitted, least), most)
            mean[y, x] = value * n


@kernel
def _slopes(xx: f32, xy: f32, yy: f32, xz: f32, yz: f32) -> tuple[f32, f32]:
    """Least squares from covariances, damped so that points along one line leave the other slope at zero."""
    damping = f32(0.01) * (xx + yy) + f32(0.005)
    xx += damping
    yy += damping
    scale = f32(1) / (xx * yy - xy * xy)
    return (xz * yy - yz * xy) * scale, (yz * xx - xz * xy) * scale


def broad_fills(points: Measurements, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The same two fills from all points, weighted by closeness. They pass over outliers and across large holes."""
    height, width = points.index.shape
    sums = _block_sums(points.x, points.y, points.inverse, values, -(-height // BLOCK), -(-width // BLOCK))
    plane, mean = _fit_blocks(_spread(sums))
    return cv2.resize(plane, (width, height)), cv2.resize(mean, (width, height))


def _spread(sums: np.ndarray) -> np.ndarray:
    """Blur with a tail that reaches everywhere."""
    blurred = cv2.blur(sums, (3, 3)) + 0.3 * sums
    height, width = sums.shape[:2]
    if height * width == 1:
        return blurred
    even = cv2.copyMakeBorder(sums, 0, height % 2, 0, width % 2, cv2.BORDER_CONSTANT)
    coarse = _spread(cv2.resize(even, None, fx=0.5, fy=0.5))
    return blurred + 0.06 * cv2.resize(coarse, None, fx=2, fy=2)[:height, :width]


@kernel
def _block_sums(
    xs: np.ndarray, ys: np.ndarray, inverse: np.ndarray, values: np.ndarray, height: int, width: int
) -> np.ndarray:
    sums = np.zeros((height, width, 10))
    for i in range(1, len(xs)):
        x = (xs[i] + 0.5) / BLOCK
        y = (ys[i] + 0.5) / BLOCK
        z = np.float64(inverse[i])
        block = sums[min(int(y), height - 1), min(int(x), width - 1)]
        for k, term in enumerate((1.0, x, y, z, x * x, x * y, y * y, x * z, y * z, np.float64(values[i]))):
            block[k] += term
    return sums


@kernel
def _fit_blocks(sums: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    plane = np.empty(sums.shape[:2], np.float32)
    mean = np.empty_like(plane)
    for row, column in np.ndindex(plane.shape):
        total, x, y, z, xx, xy, yy, xz, yz, value = sums[row, column]
        x /= total
        y /= total
        z /= total
        across, down = _slopes(
            xx / total - x * x, xy / total - x * y, yy / total - y * y, xz / total - x * z, yz / total - y * z
        )
        plane[row, column] = min(max(z + across * (column + 0.5 - x) + down * (row + 0.5 - y), z / 4), z * 4)
        mean[row, column] = value / total
    return plane, mean

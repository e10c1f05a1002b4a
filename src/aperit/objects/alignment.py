"""Direct image alignment of one rigid object: the 3D translation under which its points keep their intensities.

Images are (H, W) uint8 grey. Intrinsics are (4,) float32: fx, fy, cx, cy. Points are (N, 3) float32.
"""

import math
from typing import NamedTuple

import cv2
import numpy as np

from aperit.common.compiled import kernel
from aperit.geometry.camera import Camera
from aperit.geometry.sampling import sample_at_point

LEVEL_COUNT = 5
LOSS_SCALE = 0.6  # of the standard deviation of a template's intensities: the residual whose loss is one half
MIN_LOSS_SCALE, MAX_LOSS_SCALE = 4.0, 14.0  # grey levels: above noise, and below a change of surface
IMAGE_NOISE = 2.0  # grey levels
ITERATION_COUNT = 4  # of Gauss-Newton, at each level
SEARCH_DEPTH_RATIO = 1.12  # between the depths that the search tries: Gauss-Newton converges from half of it
MAX_DEPTH_STEPS, MAX_LATERAL_STEPS = 4, 24  # in each direction, which bounds the search's time

Pyramid = tuple[np.ndarray, ...]  # from fine to coarse
f32 = np.float32


class Template(NamedTuple):
    intensities: np.ndarray  # (N,) float32; NaN for points out of view
    loss_scale: f32  # grey levels


def build_pyramid(grey: np.ndarray) -> Pyramid:
    levels = [grey]
    while len(levels) < LEVEL_COUNT:
        levels.append(cv2.pyrDown(levels[-1]))
    return tuple(levels)


def get_pyramid_intrinsics(camera: Camera) -> np.ndarray:
    """(LEVEL_COUNT, 4): those of each level."""
    return np.outer(0.5 ** np.arange(LEVEL_COUNT), (camera.fx, camera.fy, camera.cx, camera.cy)).astype(f32)


@kernel
def sample_template(image: np.ndarray, intrinsics: np.ndarray, points: np.ndarray) -> Template:
    intensities = np.empty(len(points), np.float32)
    for i in range(len(points)):
        intensities[i] = sample_at_point(image, intrinsics, points[i, 0], points[i, 1], points[i, 2])[0]
    loss_scale = min(max(LOSS_SCALE * float(np.nanstd(intensities)), MIN_LOSS_SCALE), MAX_LOSS_SCALE)
    return Template(intensities, f32(loss_scale))


@kernel
def compute_loss(residual: f32, loss_scale: f32) -> f32:
    """Geman-McClure, from 0 to 1. A point out of view counts one half."""
    return f32(0.5) if math.isnan(residual) else residual * residual / (residual * residual + loss_scale * loss_scale)


@kernel
def compute_cost(
    image: np.ndarray, intrinsics: np.ndarray, points: np.ndarray, template: Template, translation: np.ndarray
) -> float:
    """The mean loss of the translated `points` against `template`."""
    tx, ty, tz = translation
    total = f32(0)
    for i in range(len(points)):
        intensity = sample_at_point(image, intrinsics, points[i, 0] + tx, points[i, 1] + ty, points[i, 2] + tz)[0]
        total += compute_loss(intensity - template.intensities[i], template.loss_scale)
    return float(total / len(points))


@kernel
def search_translation(
    image: np.ndarray, intrinsics: np.ndarray, points: np.ndarray, template: Template, guess: np.ndarray, radius: float
) -> np.ndarray:
    """The best translation in x and z within `radius` metres of `guess`, to about a pixel, by grid search."""
    initial_depth = points[:, 2].mean() + guess[2]
    best = guess.copy()
    translation = guess.copy()
    min_cost = np.inf
    for depth_step in range(-MAX_DEPTH_STEPS, MAX_DEPTH_STEPS + 1):
        depth = initial_depth * SEARCH_DEPTH_RATIO**depth_step
        translation[2] = guess[2] + depth - initial_depth
        for lateral_step in range(-MAX_LATERAL_STEPS, MAX_LATERAL_STEPS + 1):
            lateral = lateral_step * depth / intrinsics[0]
            if math.hypot(lateral, depth - initial_depth) > radius:
                continue
            translation[0] = guess[0] + lateral
            cost = compute_cost(image, intrinsics, points, template, translation)
            if cost < min_cost:
                min_cost = cost
                best[:] = translation
    return best


@kernel
def refine_translation(
    before: Pyramid,
    after: Pyramid,
    intrinsics: np.ndarray,
    levels: np.ndarray,
    origins: np.ndarray,
    points: np.ndarray,
    translation: np.ndarray,
) -> float:
    """Refine `translation` in place, at each of `levels` in turn. Returns the sigma of its z, for independent points.

    `origins` are the `points` in the camera of `before`. `intrinsics` has a row for each level.
    """
    sigma = np.inf
    for level in levels:
        image = after[level]
        level_intrinsics = intrinsics[level]
        template = sample_template(before[level], level_intrinsics, origins)
        for _ in range(ITERATION_COUNT):
            tx, ty, tz = translation
            xx = xy = xz = yy = yz = zz = ex = ey = ez = squares = weights = 0.0  # the normal equations
            for i in range(len(points)):
                intensity, dx, dy, dz = sample_at_point(
                    image, level_intrinsics, points[i, 0] + tx, points[i, 1] + ty, points[i, 2] + tz
                )
                error = template.intensities[i] - intensity
                if math.isnan(error):
                    continue
                weight = f32(1) - compute_loss(error, template.loss_scale)
                xx += weight * dx * dx
                xy += weight * dx * dy
                xz += weight * dx * dz
                yy += weight * dy * dy
                yz += weight * dy * dz
                zz += weight * dz * dz
                ex += weight * dx * error
                ey += weight * dy * error
                ez += weight * dz * error
                squares += weight * error * error
                weights += weight
            # Eliminate x, then y
            yy -= xy * xy / xx
            yz -= xy * xz / xx
            ey -= xy * ex / xx
            zz -= xz * xz / xx + yz * yz / yy
            ez -= xz * ex / xx + yz * ey / yy
            if not (xx > 0 and yy > 0 and zz > 0):
                sigma = np.inf
                break
            step_z = ez / zz
            step_y = (ey - yz * step_z) / yy
            translation[0] += (ex - xy * step_y - xz * step_z) / xx
            translation[1] += step_y
            translation[2] += step_z
            sigma = math.sqrt((squares / weights + IMAGE_NOISE**2) / zz)
    return sigma

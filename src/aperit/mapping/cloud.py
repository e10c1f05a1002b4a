"""Coloured, labelled point clouds."""

import numpy as np

from aperit.common.compiled import kernel
from aperit.common.errors import InputError
from aperit.common.sparse import find_nonzero_indices, subsample_evenly
from aperit.geometry.camera import Camera
from aperit.geometry.projection import get_ray_slopes
from aperit.mapping.keyframe import Keyframe
from aperit.mapping.surfaces import find_surface_pixels
from aperit.mapping.voxels import downsample_cloud
from aperit.result import Result

POINT = np.dtype(
    [
        *((axis, "<f4") for axis in "xyz"),
        *((name, "u1") for name in ("red", "green", "blue", "label")),
        ("confidence", "<f4"),
    ]
)


def point_cloud(camera: Camera, image: np.ndarray, result: Result, voxel: float | None = None) -> np.ndarray:
    """Records of x, y, z (metres, in the camera's frame), red, green, blue, label and confidence.

    With a `voxel` size in metres, only the most confident point of each voxel stays.
    """
    image = np.asarray(image)
    if image.shape != (*result.depth.shape, 3):
        raise InputError(
            f"the image has shape {image.shape} but the result has {result.depth.shape}. Pass the result's own image."
        )
    cloud = gather_points(camera, find_cloud_pixels(camera, result), image, result)
    return cloud if voxel is None else downsample_cloud(cloud, voxel)


def sample_cloud(camera: Camera, image: np.ndarray, result: Result, voxel: float | None, max_count: int) -> np.ndarray:
    """Evenly spaced points of `point_cloud`, up to `max_count`."""
    if voxel is not None:
        return subsample_evenly(point_cloud(camera, image, result, voxel), max_count)
    return gather_points(camera, subsample_evenly(find_cloud_pixels(camera, result), max_count), image, result)


def find_cloud_pixels(camera: Camera, result: Result) -> np.ndarray:
    """The flat indices of the pixels that lie on a surface and within the lens model."""
    kept = find_surface_pixels(camera, result)
    if not camera.is_pinhole:
        kept &= np.isfinite(get_ray_slopes(camera, kept.shape)[0])
    return find_nonzero_indices(kept)


def gather_points(camera: Camera, pixels: np.ndarray, image: np.ndarray, layers: Result | Keyframe) -> np.ndarray:
    """The POINT records of the (N,) flat `pixels` of an (H, W, 3) image and its layers."""
    cloud = np.empty(len(pixels), POINT)  # not by Numba, whose large arrays lack huge pages
    slopes = get_ray_slopes(camera, layers.depth.shape)
    flat = (layer.ravel() for layer in (layers.depth, layers.labels, layers.confidence))
    _fill_records(cloud, pixels, *slopes, image.reshape(-1, 3), *flat)
    return cloud


@kernel
def _fill_records(
    cloud: np.ndarray,
    pixels: np.ndarray,
    x_slopes: np.ndarray,
    y_slopes: np.ndarray,
    colours: np.ndarray,
    depth: np.ndarray,
    labels: np.ndarray,
    confidence: np.ndarray,
) -> None:
    width = np.uint32(x_slopes.shape[1])
    for i, pixel in enumerate(pixels):
        index = divmod(pixel, width)
        point = cloud[i]
        point["x"] = x_slopes[index] * depth[pixel]
        point["y"] = y_slopes[index] * depth[pixel]
        point["z"] = depth[pixel]
        point["red"] = colours[pixel, 0]
        point["green"] = colours[pixel, 1]
        point["blue"] = colours[pixel, 2]
        point["label"] = labels[pixel]
        point["confidence"] = confidence[pixel]

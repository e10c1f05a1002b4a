"""Between 3D points and images. Points are in metres, and pixel coordinates have x first."""

from functools import lru_cache

import cv2
import numpy as np

from aperit.common.compiled import jit_compile
from aperit.common.errors import InputError
from aperit.common.limits import check_point_count
from aperit.geometry.camera import Camera
from aperit.geometry.lens import distort_points, undistort_points

Shape = tuple[int, int]  # height, width
MIN_POINT_DEPTH = 0.05  # metres: closer points are the rig itself


def transform_points(matrix: np.ndarray, points: np.ndarray) -> np.ndarray:
    """(..., 3) `points` moved by a (4, 4) transform, in their own float type."""
    matrix = matrix.astype(points.dtype)
    return cv2.transform(points.reshape(-1, 1, 3), matrix[:3]).reshape(points.shape) if points.size else points


def unproject_pixels(camera: Camera, pixels: np.ndarray, depths: np.ndarray) -> np.ndarray:
    """(..., 3) float32 points from (..., 2) `pixels` and (...) `depths`. NaN outside the distortion model's range."""
    x = (pixels[..., 0] - float(camera.cx)) / float(camera.fx)
    y = (pixels[..., 1] - float(camera.cy)) / float(camera.fy)
    if x.size and not camera.is_pinhole:
        x, y = undistort_points(camera, np.stack([x.ravel(), y.ravel()], -1, dtype=np.float32)).T.reshape(2, *x.shape)
    return np.stack([x * depths, y * depths, depths], -1, dtype=np.float32)


def compute_rays(camera: Camera, shape: Shape) -> np.ndarray:
    """(H, W, 3) float32: the point at a depth of one metre behind each pixel."""
    return unproject_pixels(camera, np.stack(np.meshgrid(np.arange(shape[1]), np.arange(shape[0])), -1), np.ones(shape))


get_cached_rays = lru_cache(2)(compute_rays)  # for use on every frame; never modify the result


@lru_cache(8)
def get_ray_slopes(camera: Camera, shape: Shape) -> tuple[np.ndarray, np.ndarray]:
    """The x and the y of each pixel's ray, (H, W) each. Those of a pinhole camera broadcast one row and one column."""
    height, width = shape
    row_rays = compute_rays(camera, (1, width) if camera.is_pinhole else shape)
    column_rays = compute_rays(camera, (height, 1)) if camera.is_pinhole else row_rays
    return np.broadcast_to(row_rays[..., 0], shape), np.broadcast_to(column_rays[..., 1], shape)


def project_points(camera: Camera, points: np.ndarray) -> np.ndarray:
    """(N, 2) pixel coordinates of (N, 3) `points` in front of the camera. NaN outside the distortion model's range."""
    x = points[:, 0] / points[:, 2]  # by column: NumPy broadcasts slowly over a short last axis
    y = points[:, 1] / points[:, 2]
    if len(points) and not camera.is_pinhole:
        x, y = distort_points(camera, np.stack([x, y], -1)).T
    return np.stack([x * float(camera.fx) + float(camera.cx), y * float(camera.fy) + float(camera.cy)], -1)


def render_depth(camera: Camera, points: np.ndarray, shape: Shape) -> tuple[np.ndarray, np.ndarray]:
    """For (N, 3) `points` in the camera's frame, (H, W) images of the nearest depth (0: none) and of its index."""
    in_front = np.flatnonzero((points[:, 2] > MIN_POINT_DEPTH) & (points[:, 2] < np.inf))
    return draw_nearest(camera, points.take(in_front, 0), in_front, shape)


def draw_nearest(
    camera: Camera,
    points: np.ndarray,
    ids: np.ndarray,
    shape: tuple[int, ...],
    sizes: tuple[np.ndarray, np.ndarray] | None = None,
) -> tuple[np.ndarray, np.ndarray]:
    """A z-buffer: (H, W) images of the nearest of (N, 3) `points`, with its depth and its entry in (N,) `ids`; or 0.

    A point covers one pixel, or more if `sizes` gives the (N,) widths and heights of their rectangles in pixels.
    """
    with np.errstate(all="ignore"):
        pixels = project_points(camera, points).astype(np.float32, copy=False)
    return _fill_z_buffer(pixels, points[:, 2].astype(np.float32), ids, sizes, *shape)


@jit_compile
def _fill_z_buffer(
    pixels: np.ndarray,
    depths: np.ndarray,
    ids: np.ndarray,
    sizes: tuple[np.ndarray, np.ndarray] | None,
    height: int,
    width: int,
) -> tuple[np.ndarray, np.ndarray]:
    image = np.zeros((height, width), np.float32)
    id_image = np.zeros((height, width), np.int32)
    half_width = half_height = 0.5
    for i in range(len(depths)):
        u = pixels[i, 0]
        v = pixels[i, 1]
        if sizes is not None:
            half_width = max(sizes[0][i], 1) / 2
            half_height = max(sizes[1][i], 1) / 2
        in_view = -half_width <= u < width + half_width and -half_height <= v < height + half_height
        if not (in_view and depths[i] > MIN_POINT_DEPTH):
            continue
        for y in range(np.uint32(max(v - half_height + 1, 0)), np.uint32(min(v + half_height + 1, height))):
            for x in range(np.uint32(max(u - half_width + 1, 0)), np.uint32(min(u + half_width + 1, width))):
                if image[y, x] == 0 or depths[i] < image[y, x]:
                    image[y, x] = depths[i]
                    id_image[y, x] = ids[i]
    return image, id_image


def is_return(points: np.ndarray) -> np.ndarray:
    """(N,) bool: which of (N, 3) `points` are real. Drivers write "no return" as zeros or NaN."""
    with np.errstate(all="ignore"):
        norm = abs(points[:, 0]) + abs(points[:, 1]) + abs(points[:, 2])
    return (norm > 0) & (norm < 1e9)


def render_sweep_depth(camera: Camera, points: np.ndarray, shape: Shape) -> np.ndarray:
    """The (H, W) depth image of (N, 3) `points` in the LiDAR's frame. Further columns are ignored."""
    if camera.lidar_to_camera is None:
        raise InputError("points need the camera's lidar_to_camera. Give it, as np.eye(4) if they are in its frame.")
    return render_depth(
        camera, transform_points(np.asarray(camera.quantised.lidar_to_camera), select_returns(points)), shape
    )[0]


def select_returns(points: np.ndarray) -> np.ndarray:
    """(M, 3) float32: the real returns among a sweep's (N, 3 or more) `points`."""
    if points.ndim != 2 or points.shape[1] < 3 or points.dtype.kind != "f":
        raise InputError(f"points must be (N, 3) float metres, not {points.shape} {points.dtype}")
    check_point_count(len(points))
    return points.compress(is_return(points), 0)[:, :3].astype(np.float32)

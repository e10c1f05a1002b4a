"""Registration of another camera's depth image to the colour image."""

import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.depth import is_valid
from aperit.geometry.projection import MIN_POINT_DEPTH, Shape, draw_nearest, get_cached_rays, transform_points


def register_depth(
    depth: np.ndarray, sensor: Camera, to_camera: np.ndarray, camera: Camera, shape: Shape, dense: bool = True
) -> np.ndarray:
    """The (h, w) `depth` of `sensor` in metres, as an image of `shape` in `camera`. `to_camera` is (4, 4).

    A `dense` image's pixels keep their physical size, so that surfaces stay whole and occlude what lies behind them.
    """
    indices = np.flatnonzero(is_valid(depth))
    depths = depth.take(indices)
    points = transform_points(
        to_camera, get_cached_rays(sensor, depth.shape).reshape(-1, 3).take(indices, 0) * depths[:, None]
    )
    magnification = depths / np.maximum(points[:, 2], MIN_POINT_DEPTH)
    sizes = (camera.fx / sensor.fx * magnification, camera.fy / sensor.fy * magnification) if dense else None
    return draw_nearest(camera, points, indices, shape, sizes)[0]

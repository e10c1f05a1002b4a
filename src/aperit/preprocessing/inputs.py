"""Validates the caller's arrays, and converts any sensor's output to a depth image."""

from typing import get_args

import numpy as np
from numpy.typing import ArrayLike

from aperit.common.errors import InputError
from aperit.common.limits import check_image_size
from aperit.geometry.camera import Camera
from aperit.geometry.depth import Sensor
from aperit.geometry.projection import render_sweep_depth
from aperit.geometry.stereo import match_stereo_fast


def validate_image(values: ArrayLike, name: str = "image") -> np.ndarray:
    """`values` as a contiguous (H, W, 3) uint8 array. `name` is the argument's, for the error message."""
    image = np.asarray(values)
    if image.ndim != 3 or image.shape[2] != 3 or image.dtype != np.uint8:
        raise InputError(f"{name} must be RGB, of shape (H, W, 3) and type uint8, not {image.shape} {image.dtype}")
    check_image_size(*image.shape[:2])
    return np.require(image, requirements=["C", "W"])


def create_depth_image(
    camera: Camera,
    image: np.ndarray,
    depth: ArrayLike | None,
    points: ArrayLike | None,
    right: ArrayLike | None,
    sensor: Sensor | None,
) -> tuple[np.ndarray | None, Sensor | None]:
    """(H, W) float32 metres from the first of `depth`, `points` and `right` that is given, and the sensor if known."""
    if sensor not in (None, *get_args(Sensor)):
        raise InputError(f"sensor must be one of {', '.join(get_args(Sensor))}, not {sensor!r}")
    if depth is not None:
        depth = np.asarray(depth)
        if depth.shape != image.shape[:2]:
            raise InputError(
                f"depth has shape {depth.shape} but the image has {image.shape[:2]}. They must be aligned."
            )
        if depth.dtype.kind != "f":
            raise InputError(f"depth must be float metres, not {depth.dtype}. Divide it by the sensor's units a metre.")
        depth = np.require(depth, np.float32, ["C", "W"])
        return depth, sensor
    if points is not None:
        return render_sweep_depth(camera, np.asarray(points), (image.shape[0], image.shape[1])), "lidar"
    if right is not None:
        return match_stereo_fast(camera, image, validate_image(right, "right")), "stereo"
    return None, None

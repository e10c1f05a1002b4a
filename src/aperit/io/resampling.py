"""Resampling of a registered depth map to its image's resolution."""

import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.depth import is_dense, is_valid
from aperit.geometry.projection import Shape

MIN_SCALE_FACTOR = 1.11  # a size closer than this to the image's suggests a crop or another camera


def resample_depth(depth: np.ndarray, shape: Shape, dense: bool | None = None) -> np.ndarray:
    """Resample (h, w) float32 `depth` in metres to `shape`, without interpolation.

    A dense map is resized by nearest neighbour. Each point of a sparse map goes to exactly one pixel. If `dense` is
    None, the pattern of valid pixels decides.
    """
    if depth.shape == shape:
        return depth
    _check_same_view(depth.shape, shape)
    if is_dense(depth) if dense is None else dense:
        return cv2.resize(depth, shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    rows, columns = np.nonzero(is_valid(depth))
    target_rows = ((rows + 0.5) * shape[0] / depth.shape[0]).astype(int)
    target_columns = ((columns + 0.5) * shape[1] / depth.shape[1]).astype(int)
    nearest = np.full(shape, np.inf, np.float32)
    np.minimum.at(nearest, (target_rows, target_columns), depth[rows, columns])
    return np.nan_to_num(nearest, posinf=0)


def _check_same_view(depth_shape: tuple[int, ...], image_shape: Shape) -> None:
    (small_height, small_width), (height, width) = sorted((depth_shape, image_shape))
    same_aspect = abs(small_width * height / width - small_height) <= 1 + 0.005 * small_height
    if not same_aspect or width < MIN_SCALE_FACTOR * small_width:
        raise InputError(
            f"the depth is {depth_shape[1]}x{depth_shape[0]} but its image is {image_shape[1]}x{image_shape[0]}. "
            "Register it to the image, at the same size or uniformly scaled."
        )

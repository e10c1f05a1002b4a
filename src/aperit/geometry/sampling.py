"""Bilinear sampling inside compiled loops. On whole arrays, use `cv2.remap`."""

import numpy as np

from aperit.common.compiled import kernel

f32 = np.float32


@kernel
def sample_at_point(image: np.ndarray, intrinsics: np.ndarray, x: f32, y: f32, z: f32) -> tuple[f32, f32, f32, f32]:
    """The value of an (H, W) `image` where the point x, y, z projects, and its derivatives by x, y and z.

    `intrinsics` is (4,) float32: fx, fy, cx and cy of a pinhole camera. Out of view, the value is NaN.
    """
    inverse_depth = f32(1) / z
    u = intrinsics[0] * x * inverse_depth + intrinsics[2]
    v = intrinsics[1] * y * inverse_depth + intrinsics[3]
    if not (z > 0 and 0 <= u < image.shape[1] - 1 and 0 <= v < image.shape[0] - 1):
        return f32(np.nan), f32(0), f32(0), f32(0)
    left = np.uint32(u)
    top = np.uint32(v)
    right = left + np.uint32(1)
    bottom = top + np.uint32(1)
    weight_x = f32(u) - f32(left)
    weight_y = f32(v) - f32(top)
    upper_slope = f32(image[top, right]) - f32(image[top, left])
    lower_slope = f32(image[bottom, right]) - f32(image[bottom, left])
    upper = f32(image[top, left]) + weight_x * upper_slope
    lower = f32(image[bottom, left]) + weight_x * lower_slope
    by_x = (upper_slope + weight_y * (lower_slope - upper_slope)) * intrinsics[0] * inverse_depth
    by_y = (lower - upper) * intrinsics[1] * inverse_depth
    return upper + weight_y * (lower - upper), by_x, by_y, -(by_x * x + by_y * y) * inverse_depth

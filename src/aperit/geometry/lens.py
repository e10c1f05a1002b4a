"""OpenCV's distortion models, in normalised coordinates: on the plane at a depth of one."""

from functools import lru_cache

import cv2
import numpy as np

from aperit.geometry.camera import Camera

MAX_RAY_ANGLE = np.radians(89.0)  # from the axis; farther out, depth along it has no meaning


def distort_points(camera: Camera, ideal: np.ndarray) -> np.ndarray:
    """The distorted positions of (N, 2) `ideal` ones. NaN outside the model's range."""
    max_radius = np.tan(_compute_radial_profile(camera)[0][-1])
    with np.errstate(all="ignore"):
        return np.where(np.hypot(*ideal.T)[:, None] <= max_radius, _apply_distortion(camera, ideal), np.nan)


def undistort_points(camera: Camera, distorted: np.ndarray) -> np.ndarray:
    """The ideal positions of (N, 2) `distorted` ones. NaN outside the model's range."""
    angles, radii = _compute_radial_profile(camera)

    def invert_radial(positions: np.ndarray) -> np.ndarray:
        radius = np.maximum(np.hypot(*positions.T), 1e-9)
        return positions * (np.tan(np.interp(radius, radii, angles, right=np.nan)) / radius)[:, None].astype(
            distorted.dtype
        )

    ideal = radial = invert_radial(distorted)
    for _ in range(0 if camera.fisheye else 3):  # fixed-point iterations on the small non-radial terms
        ideal = ideal + radial - invert_radial(_apply_distortion(camera, ideal))
    return ideal


def _apply_distortion(camera: Camera, ideal: np.ndarray, radial_only: bool = False) -> np.ndarray:
    coefficients = [] if camera.distortion is None else np.asarray(camera.distortion).tolist()
    k1, k2, p1, p2, k3, k4, k5, k6, s1, s2, s3, s4, tilt_x, tilt_y = coefficients + [0.0] * (14 - len(coefficients))
    x, y = ideal.T
    r2 = x * x + y * y
    if camera.fisheye:  # its four coefficients are all radial
        radius = np.maximum(np.sqrt(r2), 1e-9)
        angle = np.arctan(radius)
        a2 = angle * angle
        return ideal * (angle / radius * (1 + a2 * (k1 + a2 * (k2 + a2 * (p1 + a2 * p2)))))[:, None]
    gain = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)))
    if radial_only:
        return ideal * gain[:, None]
    gain += 2 * (p1 * y + p2 * x)
    distorted = np.stack([x * gain + r2 * (p2 + s1 + s2 * r2), y * gain + r2 * (p1 + s3 + s4 * r2)], -1)
    if tilt_x or tilt_y:
        tilt = cv2.Rodrigues(np.array([0, -tilt_y, 0.0]))[0] @ cv2.Rodrigues(np.array([-tilt_x, 0, 0.0]))[0]
        to_sensor = np.array([[tilt[2, 2], 0, -tilt[0, 2]], [0, tilt[2, 2], -tilt[1, 2]], [0, 0, 1]]) @ tilt
        distorted = cv2.perspectiveTransform(distorted[None], to_sensor)[0]
    return distorted


@lru_cache(8)
def _compute_radial_profile(camera: Camera) -> tuple[np.ndarray, np.ndarray]:
    """Angles from the axis and their distorted radii, until the polynomial stops being monotonic."""
    angles = np.linspace(0, MAX_RAY_ANGLE, 2000)
    radii = _apply_distortion(camera, np.column_stack([np.tan(angles), 0 * angles]), radial_only=True)[:, 0]
    monotonic_count = 1 + np.argmin(np.append(np.diff(radii) > 0, False))
    return angles[:monotonic_count], radii[:monotonic_count]

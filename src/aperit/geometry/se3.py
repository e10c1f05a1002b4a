"""Rigid transforms as (4, 4) float64 matrices in metres, and their other representations.

A twist is (6,): a rotation vector in radians followed by a translation in metres, or their rates per second.
Quaternions go through SciPy, which is imported on first use. Rotation vectors go through `cv2.Rodrigues`, which is
much faster for a single rotation.
"""

from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike

from aperit.common.compiled import jit_compile
from aperit.common.errors import InputError

ROTATION_AXES = "pitch", "yaw", "roll"  # rotations about the camera's x, y and z
KNOT_COUNT = 9  # instants of a sweep at which the motion is evaluated


def make_transform(rotation: ArrayLike | None = None, translation: ArrayLike = (0, 0, 0)) -> np.ndarray:
    """The transform that applies a (3, 3) `rotation` and then a (3,) `translation`."""
    matrix = np.eye(4)
    matrix[:3, :3] = np.eye(3) if rotation is None else rotation
    matrix[:3, 3] = translation
    return matrix


BODY_TO_OPTICAL = make_transform(
    [[0, -1, 0], [0, 0, -1], [1, 0, 0]]
)  # from x forward and z up, to z forward and y down


def from_quaternion(wxyz: Sequence[float], translation: Sequence[float]) -> np.ndarray:
    """The transform of a quaternion with w first, and a (3,) `translation`."""
    from scipy.spatial.transform import Rotation

    if not 0.5 < np.linalg.norm(wxyz) < 2:
        raise InputError(f"the quaternion {list(wxyz)} is not a rotation. Correct it: its length must be 1.")
    return make_transform(Rotation.from_quat(wxyz, scalar_first=True).as_matrix(), translation)


def from_pose_message(rotation: Any, translation: Any) -> np.ndarray:
    """The transform of a message's quaternion (fields w, x, y, z) and vector (fields x, y, z)."""
    wxyz = rotation.w, rotation.x, rotation.y, rotation.z
    return from_quaternion(wxyz, (translation.x, translation.y, translation.z))


def to_quaternion(matrix: np.ndarray) -> np.ndarray:
    """The (4,) quaternion x, y, z, w of the rotation in a (3, 3) or (4, 4) `matrix`. w is not negative."""
    from scipy.spatial.transform import Rotation

    return Rotation.from_matrix(matrix[:3, :3]).as_quat(canonical=True)


def from_rotation_vector(radians: np.ndarray, translation: ArrayLike = (0, 0, 0)) -> np.ndarray:
    """The transform of a (3,) rotation vector and a (3,) `translation`."""
    return make_transform(cv2.Rodrigues(radians)[0], translation)


def to_rotation_vector(matrix: np.ndarray) -> np.ndarray:
    """The (3,) rotation vector of a (3, 3) or (4, 4) `matrix`, in radians."""
    return cv2.Rodrigues(matrix[:3, :3])[0].ravel()


def from_rotation_degrees(degrees: ArrayLike) -> np.ndarray:
    """The transform of a (3,) rotation vector in degrees."""
    return from_rotation_vector(np.radians(degrees, dtype=np.float64))


def to_rotation_degrees(matrix: np.ndarray) -> np.ndarray:
    """The (3,) rotation vector of a (3, 3) or (4, 4) `matrix`, in degrees."""
    return np.degrees(to_rotation_vector(matrix))


def format_rotation(degrees: np.ndarray) -> str:
    """A (3,) rotation vector in degrees as text: its angle, and its component on each axis."""
    components = ", ".join(f"{axis} {angle:+.1f}" for axis, angle in zip(ROTATION_AXES, degrees, strict=True))
    return f"{np.linalg.norm(degrees):.1f} degrees ({components})"


def to_twist(motion: np.ndarray) -> np.ndarray:
    """The twist of a small `motion`: the logarithm on SE(3), to second order."""
    rotation = to_rotation_vector(motion)
    return np.append(rotation, motion[:3, 3] - to_skew_matrix(rotation) @ motion[:3, 3] / 2)


def from_twist(twist: np.ndarray) -> np.ndarray:
    """The transform of a small `twist`: the exponential on SE(3), to second order."""
    return from_rotation_vector(twist[:3], twist[3:] + to_skew_matrix(twist[:3]) @ twist[3:] / 2)


def compute_displacements(twist: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The (N, 3) displacement of (N, 3) `points` under a `twist`, to first order."""
    return points @ to_skew_matrix(twist[:3]).T + twist[3:]


def to_skew_matrix(vector: np.ndarray) -> np.ndarray:
    """The (3, 3) skew-symmetric matrix of the cross product with a (3,) `vector`."""
    x, y, z = vector
    return np.array([(0, -z, y), (z, 0, -x), (-y, x, 0)])


def scale_motion(motion: np.ndarray, fraction: float) -> np.ndarray:
    """A `fraction` of a small `motion`, at constant velocity. It may be negative or above one."""
    return from_rotation_vector(fraction * to_rotation_vector(motion), fraction * motion[:3, 3])


def interpolate_pose(first: np.ndarray, last: np.ndarray, fraction: float) -> np.ndarray:
    """The pose between `first` (at a `fraction` of 0) and `last` (at 1)."""
    return first @ scale_motion(np.linalg.inv(first) @ last, fraction)


def deskew_points(points: np.ndarray, seconds: np.ndarray, transform_at: Callable[[float], np.ndarray]) -> np.ndarray:
    """(N, 3) float32: each of (N, 3) `points`, moved by the transform at its own time in (N,) `seconds`."""
    first = float(seconds.min()) if len(points) else 0
    last = float(seconds.max()) if len(points) else 0
    knots = np.array([transform_at(time)[:3] for time in np.linspace(first, last, KNOT_COUNT)], np.float32)
    knot_positions = (seconds - first) * ((KNOT_COUNT - 1) / max(last - first, 1e-9))
    return _blend_transforms(np.ascontiguousarray(points, np.float32), knot_positions.astype(np.float32), knots)


@jit_compile
def _blend_transforms(points: np.ndarray, knot_positions: np.ndarray, knots: np.ndarray) -> np.ndarray:
    moved = np.empty_like(points)
    for i in range(len(points)):
        k = min(int(knot_positions[i]), len(knots) - 2)
        x = points[i, 0]
        y = points[i, 1]
        z = points[i, 2]
        weight = knot_positions[i] - np.float32(k)
        for row in range(3):
            a = knots[k, row, 0] * x + knots[k, row, 1] * y + knots[k, row, 2] * z + knots[k, row, 3]
            b = knots[k + 1, row, 0] * x + knots[k + 1, row, 1] * y + knots[k + 1, row, 2] * z + knots[k + 1, row, 3]
            moved[i, row] = a + weight * (b - a)
    return moved

"""The frames, other than the camera's optical one, that poses may be of."""

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.geometry.se3 import BODY_TO_OPTICAL, make_transform

POSE_FRAMES = {
    "camera": "the camera's",
    "lidar": "the LiDAR's",
    "body": "those of a body at the camera (x forward, z up)",
    "opengl": "those of an OpenGL camera (y up, z back)",
}


def get_frame_to_camera(frame: str, camera: Camera) -> np.ndarray:
    """The (4, 4) transform from a `frame` in AXES to the camera's optical frame."""
    if frame not in POSE_FRAMES:
        raise InputError(
            f"--poses-frame must be one of {', '.join(POSE_FRAMES)}, or a frame of a bag's TF, not {frame!r}."
        )
    if frame != "lidar":
        return {"camera": np.eye(4), "body": BODY_TO_OPTICAL, "opengl": make_transform(np.diag([1, -1, -1]))}[frame]
    if camera.lidar_to_camera is None:
        raise InputError("--poses-frame lidar needs the LiDAR's mounting. Add lidar_to_camera to the camera file.")
    return np.asarray(camera.lidar_to_camera)

"""KITTI's GPS and inertial unit: a file a frame, which starts with its position and attitude."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.geometry.se3 import make_transform
from aperit.io.calibration_files.kitti import read_transform
from aperit.io.codecs.images import translate_read_errors
from aperit.io.source import PoseProvider

EARTH_RADIUS = 6_378_137.0  # metres
KITTI_IMU = "calib_imu_to_velo.txt"


def load_oxts_poses(directory: Path, stems: Iterable[str], camera: Camera, calibration: Path) -> PoseProvider | None:
    """The world points east, north and up from the first packet. `calibration` is the day's directory."""
    files = {stem: file for stem in stems if (file := directory / "data" / f"{stem}.txt").is_file()}
    if not files:
        return None
    if camera.lidar_to_camera is None or not (calibration / KITTI_IMU).is_file():
        raise InputError(f"{directory} needs the day's {KITTI_IMU} and calib_velo_to_cam.txt. Unpack them there.")
    imu_to_camera = np.asarray(camera.lidar_to_camera) @ read_transform(calibration / KITTI_IMU)
    poses = _compute_imu_poses(np.array([_read_packet(file) for file in files.values()])) @ np.linalg.inv(imu_to_camera)
    return PoseProvider.from_mapping(directory, dict(zip(files, poses, strict=True)))


def _read_packet(file: Path) -> np.ndarray:
    """Latitude and longitude in degrees, altitude, and roll, pitch and yaw in radians."""
    with translate_read_errors(file):
        return np.asarray_chkfinite(file.read_text("utf-8-sig").split()[:6], float).reshape(6)


def _compute_imu_poses(packets: np.ndarray) -> np.ndarray:
    """By Mercator's projection, true to scale at the first latitude."""
    from scipy.spatial.transform import Rotation  # slow to import

    latitudes = np.radians(packets[:, 0])
    radius = EARTH_RADIUS * np.cos(latitudes[0])
    east = radius * np.radians(packets[:, 1])
    north = radius * np.arcsinh(np.tan(latitudes))
    positions = np.column_stack([east, north, packets[:, 2]])
    rotations = Rotation.from_euler("xyz", packets[:, 3:]).as_matrix()
    return np.array(
        [
            make_transform(rotation, position)
            for rotation, position in zip(rotations, positions - positions[0], strict=True)
        ]
    )

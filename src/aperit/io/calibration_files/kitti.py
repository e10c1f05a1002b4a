"""KITTI's calibration files, whose LiDAR extrinsics are a product of three matrices."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from aperit.common.errors import InputError, add_error_context
from aperit.geometry.se3 import make_transform
from aperit.io.calibration_files.layouts import OPENCV_MARKER
from aperit.io.calibration_files.syntax import Document, parse_numbers, read_document

KITTI_CAMERA_FILE = "calib_cam_to_cam.txt"
KITTI_LIDAR_FILE = "calib_velo_to_cam.txt"


def is_kitti(document: Document) -> bool:
    """OpenCV's stereo files have a P1 and a P2 too."""
    is_opencv = any(re.fullmatch(OPENCV_MARKER, key) for key in document)
    return not is_opencv and any(re.fullmatch(r"P(_rect_0)?\d", key) for key in document)


def add_lidar_extrinsics(document: Document, path: Path) -> Document:
    """A raw drive stores the LiDAR's extrinsics in a second file, in the same directory as `path`."""
    lidar_file = path.with_name(KITTI_LIDAR_FILE)
    if "R_rect_00" not in document or not lidar_file.is_file():
        return document
    return document | {"Tr": read_transform(lidar_file)[:3]}


def read_transform(path: Path) -> np.ndarray:
    """Return the (4, 4) transform of a file that holds R and T, in metres."""
    document = read_document(path)
    with add_error_context(path):
        return make_transform(_require_matrix(document, "R", 3, 3), _require_matrix(document, "T", 1, 3)[0])


def get_reference_to_camera(document: Document, camera: int) -> np.ndarray:
    """Return the (4, 4) translation from rectified camera 0 to `camera`, which its P encodes."""
    projection = _require_matrix(document, f"P_rect_0{camera} P{camera}", 3, 4)
    return make_transform(translation=np.linalg.lstsq(projection[:, :3], projection[:, 3])[0])


def convert_kitti(document: Document, camera: int) -> dict[str, Any]:
    """Convert to the keys of camera.json. KITTI projects with P @ R_rect @ Tr, where P includes a translation."""
    projection = _require_matrix(document, f"P_rect_0{camera} P{camera}", 3, 4)
    (fx, _, cx, tx), (_, fy, cy, _) = projection[:2].tolist()
    values: dict[str, Any] = {"fx": fx, "fy": fy, "cx": cx, "cy": cy}
    if (size := _find_matrix(document, f"S_rect_0{camera}", 1, 2)) is not None:
        values["width"], values["height"] = map(int, size[0])
    right = _find_matrix(document, f"P_rect_0{camera + 1} P{camera + 1}", 3, 4)
    if right is not None and fx and right[0, 3] < tx:
        values["baseline"] = (tx - right[0, 3]) / fx
    if (lidar := _find_matrix(document, "Tr_velo_to_cam Tr_velo_cam Tr", 3, 4)) is not None:
        is_odometry = "Tr" in document and "R_rect_00" not in document  # its Tr is rectified already
        rectification = np.eye(3) if is_odometry else _require_matrix(document, "R0_rect R_rect_00 R_rect", 3, 3)
        lidar_to_reference = np.eye(4)
        lidar_to_reference[:3] = rectification @ lidar
        values["lidar_to_camera"] = (get_reference_to_camera(document, camera) @ lidar_to_reference).tolist()
    return values


def _find_matrix(document: Document, keys: str, rows: int, columns: int) -> np.ndarray | None:
    """Return the matrix of the first of the space-separated `keys` that the document has."""
    key = next((key for key in keys.split() if key in document), None)
    return None if key is None else parse_numbers(key, document[key], rows * columns).reshape(rows, columns)


def _require_matrix(document: Document, keys: str, rows: int, columns: int) -> np.ndarray:
    if (matrix := _find_matrix(document, keys, rows, columns)) is None:
        raise InputError(f"{' or '.join(keys.split())} is missing. Restore the original file.")
    return matrix

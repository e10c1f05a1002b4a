"""Conversion of matched calibration fields to the keys of camera.json."""

from typing import Any

import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import validate_transform
from aperit.geometry.se3 import from_quaternion
from aperit.geometry.stereo import compute_rectification
from aperit.io.calibration_files.camera_info import FISHEYE_MODELS, PINHOLE_MODELS, CameraInfo
from aperit.io.calibration_files.fields import CalibrationField, FieldMatcher
from aperit.io.calibration_files.layouts import MODEL_ALIASES, SCALAR_KEYS

CalibrationValues = dict[str, Any]  # a subset of CameraFile's keys
Fields = dict[str, CalibrationField]
PINHOLE_KEYS = "fx", "fy", "cx", "cy"
MAX_SKEW = 0.002  # as a fraction of fy: under a pixel at the border of an ordinary image


def convert_fields(matcher: FieldMatcher, rectified: bool) -> CalibrationValues:
    fields = matcher.fields
    if not rectified and "K" not in fields and any(layout.requires_k_if_raw for layout in matcher.layouts):
        return _convert_rig(fields, rectified)
    model = next((layout.model for layout in matcher.layouts if layout.model), "")
    values = _convert_intrinsics(fields, model, rectified) | _convert_rig(fields, rectified)
    right = {name.removeprefix("right."): field for name, field in fields.items() if name.startswith("right.")}
    if "model" in fields:
        right.setdefault("model", fields["model"])
    if right.keys() - {"model", "projection"}:
        values["right"] = _convert_intrinsics(right, model, rectified)
    if "fx_baseline" in fields and values.get("fx") and (product := fields["fx_baseline"].parse_numbers(1)[0]):
        values.setdefault("baseline", product / values["fx"])
    return values


def _convert_intrinsics(fields: Fields, default_model: str, rectified: bool) -> CalibrationValues:
    explicit = {key: fields[key].value for key in PINHOLE_KEYS if key in fields}
    matrix = _parse_camera_matrix(fields)
    if matrix is None and "P" not in fields:
        return explicit | _convert_partial_intrinsics(fields, default_model)
    info = _build_camera_info(fields, np.zeros((3, 3)) if matrix is None else matrix, default_model)
    if rectified and not info.p.any() and info.d.any():
        raise InputError("--rectified needs its projection matrix, P. Add that, or give the raw images.")
    values = info.to_values(rectified)
    if not values:
        raise InputError("its camera matrix is zero, which means uncalibrated. Calibrate the camera.")
    for key in explicit if matrix is not None and not rectified else ():
        if not np.isclose(fields[key].parse_numbers(1)[0], values[key], rtol=0.01):
            raise InputError(f"{fields[key].key} and the camera matrix disagree. Keep one of them.")
    return values


def _convert_partial_intrinsics(fields: Fields, default_model: str) -> CalibrationValues:
    """Return only the keys that the file contains, since it may supplement another file's intrinsics."""
    model = "plumb_bob" if "distortion" in fields else default_model
    intrinsics = _build_camera_info(fields, np.eye(3), model).to_values(rectified=False)
    sources = {
        "distortion": ("D", "distortion"),
        "fisheye": ("model", "projection", "fisheye"),
        "width": ("width", "size"),
        "height": ("height", "size"),
        "rectification": ("R",),
    }
    for name in fields.keys() & {"binning", "roi"}:
        if fields[name].parse_numbers()[:2].max() > (name == "binning"):
            raise InputError(f"{fields[name].key} go with a camera matrix, K. Give that, or apply them to fx and cx.")
    return {key: intrinsics[key] for key, names in sources.items() if not fields.keys().isdisjoint(names)}


def _build_camera_info(fields: Fields, matrix: np.ndarray, default_model: str) -> CameraInfo:
    def get_numbers(name: str, size: int) -> np.ndarray:
        return fields[name].parse_numbers(size) if name in fields else np.zeros(size)

    model = _parse_model(fields) or default_model
    width, height = get_numbers("size", 2) if "size" in fields else (get_numbers(x, 1)[0] for x in ("width", "height"))
    binning_x, binning_y = map(int, get_numbers("binning", 2))
    left, top, columns, rows = map(int, get_numbers("roi", 4))
    return CameraInfo(
        k=matrix,
        d=_parse_distortion(fields, model),
        r=get_numbers("R", 9).reshape(3, 3),
        p=get_numbers("P", 12).reshape(3, 4),
        model=model,
        size=(int(width), int(height)),
        binning=(binning_x, binning_y),
        roi=(left, top, columns, rows),
    )


def _parse_camera_matrix(fields: Fields) -> np.ndarray | None:
    _parse_model(fields)  # an unsupported model gives a clearer error than its number of intrinsics would
    if not (field := fields.get("K") or fields.get("intrinsics")):
        return None
    values = field.parse_numbers(9) if "K" in fields else field.parse_numbers(4, 9)
    if values.size == 4:
        fx, fy, cx, cy = values
        return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])
    matrix = values.reshape(3, 3)
    if not matrix[:2, 2].any():  # column-major, as Open3D and MATLAB write it
        matrix = matrix.T
    if matrix[1, 0] or matrix[2, :2].any() or matrix[2, 2] not in (0, 1):
        raise InputError(f"{field.key} is not a camera matrix. Write it as fx 0 cx 0 fy cy 0 0 1.")
    if abs(matrix[0, 1]) > MAX_SKEW * abs(matrix[1, 1]):
        raise InputError(f"{field.key} has a skew of {matrix[0, 1]:g}. Calibrate with the skew fixed at zero.")
    return matrix


def _parse_model(fields: Fields) -> str:
    """Return the ROS name of the distortion model, or an empty string if the file names none."""
    names = {name: str(fields[name].value).strip().lower() for name in ("model", "projection") if name in fields}
    names = {key: MODEL_ALIASES.get(name, name) for key, name in names.items()}
    if names.get("projection", "") not in FISHEYE_MODELS | PINHOLE_MODELS:
        key = fields["projection"].key
        raise InputError(f"{key} is {fields['projection'].value!r}. Calibrate as a pinhole or equidistant camera.")
    model = names.get("model") or names.get("projection", "")
    if names.get("projection") in FISHEYE_MODELS:
        model = names["projection"]
    if "fisheye" not in fields:
        return model
    fisheye = _parse_bool(fields["fisheye"])
    if "model" in names and fisheye != (model in FISHEYE_MODELS):
        raise InputError(f"{fields['fisheye'].key} and {fields['model'].key} disagree. Keep one of them.")
    return "equidistant" if fisheye else model or "plumb_bob"


def _parse_bool(field: CalibrationField) -> bool:
    word = str(field.value).strip().lower()
    if word not in ("true", "yes", "1", "false", "no", "0"):
        raise InputError(f"{field.key} must be true or false. Correct it.")
    return word in ("true", "yes", "1")


def _parse_distortion(fields: Fields, model: str) -> np.ndarray:
    if model in FISHEYE_MODELS and "fisheye_D" in fields:
        return fields["fisheye_D"].parse_numbers()
    present = [fields[name] for name in ("D", "distortion") if name in fields]
    if len(present) == 2 and not np.array_equal(present[0].parse_numbers(), present[1].parse_numbers()):
        raise InputError(f"{present[0].key} and {present[1].key} disagree. Keep one of them.")
    return present[0].parse_numbers() if present else np.zeros(0)


def _convert_rig(fields: Fields, rectified: bool) -> CalibrationValues:
    values = {key: fields[key].value for key in (*SCALAR_KEYS, "trust_calibration") if key in fields}
    if "baseline_mm" in fields:
        values["baseline"] = fields["baseline_mm"].parse_numbers(1)[0] / 1000
    for name, sign in (("time_offset", 1), ("lidar_time_offset", -1)):
        if name in fields:
            values["time_offset"] = values.get("time_offset", 0) + sign * fields[name].parse_numbers(1)[0]
    for source, target in (("lidar", "camera"), ("left", "right"), ("camera", "body")):
        if (matrix := _parse_either_direction(fields, source, target)) is not None:
            values[f"{source}_to_{target}"] = matrix.tolist()
    if rectified and "left_to_right" in values and compute_rectification(np.array(values["left_to_right"])):
        # Rectified images have parallel axes already.
        values.setdefault("baseline", np.linalg.norm(np.array(values.pop("left_to_right"))[:3, 3]))
    return values


def _parse_either_direction(fields: Fields, source: str, target: str) -> np.ndarray | None:
    forward = _parse_transform(fields, f"{source}_to_{target}")
    backward = _parse_transform(fields, f"{target}_to_{source}")
    if backward is None:
        return forward
    if forward is not None and not np.allclose(forward @ backward, np.eye(4), atol=0.01):
        raise InputError(f"{source}_to_{target} is not the inverse of {target}_to_{source}. Keep one of them.")
    return np.linalg.inv(backward) if forward is None else forward


def _parse_transform(fields: Fields, name: str) -> np.ndarray | None:
    parts = {key.removeprefix(name): field for key, field in fields.items() if key.partition(".")[0] == name}
    if not parts:
        return None
    matrix = np.eye(4)
    if "" in parts:
        rows = parts[""].parse_numbers(12, 16).reshape(-1, 4)
        matrix[: len(rows)] = rows
    elif ".pose" in parts:
        pose = parts[".pose"].parse_numbers(7)
        matrix = from_quaternion(np.roll(pose[3:], 1).tolist(), pose[:3].tolist())
    elif ".translation" in parts and len(parts) == 2:
        matrix[:3, 3] = parts.pop(".translation").parse_numbers(3)
        matrix[:3, :3] = _parse_rotation(*parts.popitem(), rodrigues=name == "left_to_right")
    else:
        raise InputError(f"{name} needs one rotation and one translation. Give both, or a 4x4 matrix.")
    return validate_transform(matrix, name)


def _parse_rotation(form: str, field: CalibrationField, rodrigues: bool) -> np.ndarray:
    """Three numbers are a rotation vector only in OpenCV's stereo files. Elsewhere they may be Euler angles."""
    if form != ".rotation":
        wxyz = np.roll(field.parse_numbers(4), 1 if form == ".xyzw" else 0)
        return from_quaternion(wxyz.tolist(), (0, 0, 0))[:3, :3]
    values = field.parse_numbers()
    if values.size == 4:
        raise InputError(f"{field.key} does not say where its w is. Name it xyzw or wxyz, or give x, y, z and w.")
    return cv2.Rodrigues(values)[0] if rodrigues and values.size == 3 else field.parse_numbers(9).reshape(3, 3)

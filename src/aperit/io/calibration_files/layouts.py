"""The table of supported calibration formats. A new format is a new row of LAYOUTS.

A layout maps field names to regular expressions for keys. Space-separated patterns match one number each. The fields:

    K, intrinsics   the camera matrix; `intrinsics` may also be fx fy cx cy
    D, model        distortion in OpenCV's order, and its name. `projection` names the camera's model as a whole.
    fisheye_D       replaces D for a fisheye model
    R, P            the rectifying rotation and the rectified projection, as in ROS
    A_to_B          a matrix that takes points from A's frame to B's; or its .rotation, .xyzw or .wxyz, and its
                    .translation; or .pose, as x y z qx qy qz qw. Lengths are metres.
    right.FIELD     the same for a stereo pair's right camera

The other fields are keys of camera.json, or have their unit in their name.
"""

from dataclasses import dataclass

FieldPatterns = dict[str, str]


@dataclass(frozen=True)
class CalibrationLayout:
    tool: str
    marker: str  # a key that only this layout has
    patterns: FieldPatterns
    model: str = ""  # the distortion model, if the file names none
    has_intrinsics: bool = True
    requires_k_if_raw: bool = False  # its P alone describes the images only if they are declared rectified


def _add_key_prefix(prefix: str, patterns: FieldPatterns) -> FieldPatterns:
    return {name: " ".join(f"{prefix}({key})" for key in keys.split()) for name, keys in patterns.items()}


def _for_right_camera(patterns: FieldPatterns) -> FieldPatterns:
    return {f"right.{name}": keys for name, keys in patterns.items()}


def _make_transform_patterns(name: str, key: str) -> FieldPatterns:
    """Match a matrix, or a rotation and a translation, under a `key` that gives the transform's direction."""
    prefix = rf"({key})\.(\w+\.)*"
    return {
        name: rf"({key})(\.matrix)?",
        f"{name}.rotation": rf"{prefix}(R|rotation|rotation_matrix|q|quaternion|orientation)",
        f"{name}.xyzw": rf"{prefix}(\w+_)?xyzw",
        f"{name}.wxyz": rf"{prefix}(\w+_)?wxyz",
        f"{name}.translation": rf"{prefix}(t|T|translation|position|xyz)",
    }


_INTRINSICS = {
    **{key: key for key in ("fx", "fy", "cx", "cy", "distortion")},
    "K": "K|k|camera_matrix|cameraMatrix|cam2img|mtx|intrinsic_matrix",
    "intrinsics": "intrinsics?",
    "D": "D|d|dist|(dist|distortion)_?([cC]oeff?s|coefficients)",
    "model": "distortion_model",
    "projection": "camera_model",
    "fisheye": "fisheye|fisheye_model",
    "R": "R|r|rectification|rectification_matrix",
    "P": "P|p|projection_matrix",
    "width": "width|image_width",
    "height": "height|image_height",
    "size": "resolution",
    "binning": "binning_x binning_y",
    "roi": r"roi\.x_offset roi\.y_offset roi\.width roi\.height",
}
SCALAR_KEYS = "format_version", "baseline", "point_columns", "depth_scale", "disparity_scale", "disparity_offset", "fps"
_EXTRINSICS = _make_transform_patterns("lidar_to_camera", "lidar_to_camera|lidar2cam") | _make_transform_patterns(
    "camera_to_lidar", "camera_to_lidar"
)

# camera.json, ROS's camera_info and OpenCV's samples. These patterns also apply in addition to any layout's.
COMMON_PATTERNS = {
    **_INTRINSICS,
    **_for_right_camera(_add_key_prefix(r"right\.", _INTRINSICS)),
    **_EXTRINSICS,
    **_make_transform_patterns("left_to_right", "left_to_right"),
    **{key: key for key in (*SCALAR_KEYS, "time_offset", "trust_calibration")},
    "lidar_to_camera": _EXTRINSICS["lidar_to_camera"] + "|T",
}
INTRINSICS_MARKER = f"fx|{_INTRINSICS['K']}|{_INTRINSICS['intrinsics']}"

_KALIBR = {name: _INTRINSICS[name] for name in ("intrinsics", "D", "model", "projection", "size")}
_ORB_SLAM = {"intrinsics": "fx fy cx cy", "D": "k1 k2 p1 p2 k3", "fisheye_D": "k1 k2 k3 k4"}
_ORB_SLAM_PAIR = {name: name for name in ("K", "D", "R", "P", "width", "height")}
_ORB_SLAM_RIG = {"fps": r"Camera\.fps", "depth_scale": r"(RGBD\.)?DepthMapFactor"}
_ROS_INI = {"K": r"camera\smatrix", "D": "distortion", "R": "rectification", "P": "projection"}


def _make_opencv_patterns(index: int, side: str) -> FieldPatterns:
    suffix = f"({index}|_?{side}|_?{side[0].upper()}|{side.title()})"
    return {
        "K": f"(M|K|cameraMatrix|camera_matrix){suffix}",
        "D": f"(D|distCoeffs|dist_coeffs){suffix}",
        "R": f"R{index}",
        "P": f"P{index}",
    }


OPENCV_MARKER = f"{_make_opencv_patterns(1, 'left')['K']}|R1"
LAYOUTS = (
    CalibrationLayout(
        "Kalibr",
        r"cam0\.intrinsics",
        _add_key_prefix(r"cam0\.", _KALIBR)
        | _for_right_camera(_add_key_prefix(r"cam1\.", _KALIBR))
        | {"left_to_right": r"cam1\.T_cn_cnm1"},
    ),
    CalibrationLayout("EuRoC", "T_BS", {"camera_to_body": "T_BS", "fps": "rate_hz"}),
    CalibrationLayout(
        "OpenCV",
        OPENCV_MARKER,
        {**_make_opencv_patterns(1, "left"), **_for_right_camera(_make_opencv_patterns(2, "right"))}
        | {"left_to_right.rotation": "R", "left_to_right.translation": "T"},
        requires_k_if_raw=True,
    ),
    CalibrationLayout(  # a pair that it rectifies itself
        "ORB-SLAM",
        r"LEFT\.K",
        _add_key_prefix(r"LEFT\.", _ORB_SLAM_PAIR)
        | _for_right_camera(_add_key_prefix(r"RIGHT\.", _ORB_SLAM_PAIR))
        | _ORB_SLAM_RIG,
        model="plumb_bob",
    ),
    CalibrationLayout(
        "ORB-SLAM",
        r"Camera1?\.fx",
        {
            **_add_key_prefix(r"Camera1?\.", _ORB_SLAM),
            **_for_right_camera(_add_key_prefix(r"Camera2\.", _ORB_SLAM) | {"projection": r"Camera\.type"}),
            **_add_key_prefix(
                r"Camera\.", {"projection": "type", "width": "width", "height": "height", "fx_baseline": "bf"}
            ),
            **_ORB_SLAM_RIG,
            "baseline": r"Stereo\.b",
            "right_to_left": r"Stereo\.T_c1_c2|Tlr",
        },
        model="plumb_bob",
    ),
    CalibrationLayout("Open3D", "intrinsic_matrix", {"K": "intrinsic_matrix"}),
    CalibrationLayout(
        "Autoware",
        "CameraMat",
        {"K": "CameraMat", "D": "DistCoeff", "model": "DistModel", "size": "ImageSize"}
        | {"camera_to_lidar": "CameraExtrinsicMat"},
        model="plumb_bob",
    ),
    CalibrationLayout(
        "FAST-LIVO",
        "cam_fx",
        _add_key_prefix(
            "cam_", {"intrinsics": "fx fy cx cy", "D": "d0 d1 d2 d3 d4", "width": "width", "height": "height"}
        )
        | {"projection": "cam_model", "fisheye_D": "k1 k2 k3 k4"},
        model="plumb_bob",
    ),
    CalibrationLayout(
        "FAST-LIVO",
        r"(\w+\.)?Rcl",
        _add_key_prefix(
            r"(\w+\.)?",
            {"lidar_to_camera.rotation": "Rcl", "lidar_to_camera.translation": "Pcl"}
            | {"time_offset": "img_time_offset", "lidar_time_offset": "lidar_time_offset"},
        ),
        has_intrinsics=False,
    ),
    CalibrationLayout(
        "direct_visual_lidar_calibration",
        r"results\.T_lidar_camera",
        {"camera_to_lidar.pose": r"results\.T_lidar_camera"},
        has_intrinsics=False,
    ),
    CalibrationLayout(
        "Middlebury",
        "doffs",
        {"K": "cam0", "right.K": "cam1", "disparity_offset": "doffs", "baseline_mm": "baseline"},
    ),
    CalibrationLayout(
        "ROS", _ROS_INI["K"], _ROS_INI | _for_right_camera(_add_key_prefix(r"right\.", _ROS_INI)), model="plumb_bob"
    ),
    CalibrationLayout("", INTRINSICS_MARKER, {}),  # the common keys, at any level
    CalibrationLayout("", r"(lidar_to_camera|lidar2cam|camera_to_lidar)(\..*)?", _EXTRINSICS, has_intrinsics=False),
)

# Other tools' names for the two distortion models.
MODEL_ALIASES = {
    "radial-tangential": "plumb_bob",
    "radial_tangential": "plumb_bob",
    "rectified": "plumb_bob",
    "equi": "equidistant",
    "equidistantcamera": "equidistant",
    "kannalabrandt8": "equidistant",
}

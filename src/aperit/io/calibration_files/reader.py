"""The schema of camera.json, and reading of any supported calibration file into its keys."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from aperit.common.atomic import write_atomically
from aperit.common.errors import InputError, add_error_context
from aperit.geometry.camera import Camera
from aperit.io.calibration_files.conversion import CalibrationValues, convert_fields
from aperit.io.calibration_files.fields import FieldMatcher
from aperit.io.calibration_files.kitti import KITTI_CAMERA_FILE, add_lidar_extrinsics, convert_kitti, is_kitti
from aperit.io.calibration_files.layouts import LAYOUTS
from aperit.io.calibration_files.syntax import EXAMPLE, Document, read_document

Positive = Annotated[float, Field(gt=0)]
MAX_LISTED_KEYS = 12  # in the error for an unknown format


class CameraIntrinsics(BaseModel):
    """One camera's intrinsics in pixels, with its distortion in OpenCV's order and its rectifying rotation."""

    model_config = ConfigDict(allow_inf_nan=False)

    fx: Positive
    fy: Positive
    cx: float
    cy: float
    distortion: list[float] | None = None
    fisheye: bool = False
    width: int | None = None
    height: int | None = None
    rectification: Annotated[list[tuple[float, float, float]], Field(min_length=3, max_length=3)] | None = None

    def to_camera(self) -> Camera:
        return Camera(**self.model_dump(include=set(Camera.__dataclass_fields__)))


class CameraFile(CameraIntrinsics):
    """The contents of camera.json. Lengths are in metres, and `time_offset` is in seconds."""

    format_version: Literal[1] = 1
    baseline: Positive | None = None
    right: CameraIntrinsics | None = None
    left_to_right: list[list[float]] | None = None
    lidar_to_camera: list[list[float]] | None = None
    point_columns: Annotated[int, Field(ge=3)] | None = None
    depth_scale: Positive | None = None
    disparity_scale: Positive | None = None
    disparity_offset: float | None = None
    fps: Positive | None = None
    time_offset: float | None = None
    trust_calibration: bool | None = None

    @property
    def clock_offset(self) -> int:
        """Nanoseconds by which the LiDAR's clock is ahead of the camera's."""
        return round((self.time_offset or 0) * 1e9)

    def to_json(self) -> bytes:
        return self.model_dump_json(indent=2, exclude_none=True).encode() + b"\n"

    def write(self, path: Path) -> None:
        write_atomically(path, self.to_json())


def read_calibration(path: Path, rectified: bool = False, kitti_camera: int = 2) -> CalibrationValues:
    """Read camera.json or another tool's file. With `rectified`, the intrinsics come from P rather than K and D."""
    path = path / KITTI_CAMERA_FILE if path.is_dir() else path
    document = add_lidar_extrinsics(read_document(path), path)
    with add_error_context(path):
        if is_kitti(document):
            return convert_kitti(document, kitti_camera)
        matcher = FieldMatcher(document)
        values = convert_fields(matcher, rectified)
        if not values or (matcher.unmatched and values.keys() <= {"width", "height", "fisheye", "rectification"}):
            raise _make_unknown_format_error(document)
        matcher.check_unmatched()
        return values


def _make_unknown_format_error(document: Document) -> InputError:
    keys = ", ".join(list(document)[:MAX_LISTED_KEYS]) + ", ..." * (len(document) > MAX_LISTED_KEYS)
    tools = ", ".join(dict.fromkeys(layout.tool for layout in LAYOUTS if layout.tool))
    return InputError(
        f"this is not a camera file of {tools} or KITTI. Its keys are: {keys or 'none'}. "
        f"Write a camera.json, in pixels:\n  {EXAMPLE}\n"
        'If need be, add "distortion": [k1, k2, p1, p2, k3], and in metres "lidar_to_camera" or "camera_to_lidar":\n'
        '  {"rotation": {"x": 0.5, "y": -0.5, "z": 0.5, "w": 0.5}, "translation": [0, -0.1, 0]}, or a 4x4 matrix'
    )

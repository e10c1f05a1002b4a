"""The user's options for reading a recording. They override the recording's own metadata."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from aperit.common.errors import InputError

NUMERIC_OPTIONS = "depth_scale", "disparity_scale", "baseline", "fps"


@dataclass(frozen=True)
class CalibrationOptions:
    """Intrinsics, extrinsics and units."""

    camera: Path | Sequence[Path] | None = None  # calibration files; later ones override earlier ones
    fov: float | None = None  # horizontal, in degrees
    depth_scale: float | None = None  # stored units a metre
    disparity_scale: float | None = None  # stored units a pixel
    right_camera: Path | None = None
    baseline: float | None = None  # metres
    fps: float | None = None
    mask: Path | None = None
    rectified: bool | None = None  # whether a CameraInfo's P describes the images, rather than its K and D
    trust_calibration: bool = False
    check_mounting: bool = True  # if false, the LiDAR's extrinsics may be wrong, or missing: sweeps then give no depth

    def __post_init__(self) -> None:
        for name in NUMERIC_OPTIONS:
            if (value := getattr(self, name)) is not None and not 0 < value < math.inf:
                raise InputError(f"{format_flag(name)} must be a positive number, not {value}")

    @property
    def files(self) -> list[Path]:
        return [Path(self.camera)] if isinstance(self.camera, str | Path) else list(map(Path, self.camera or ()))


@dataclass(frozen=True)
class StreamOptions:
    """Which of a recording's streams to use."""

    depth: Path | None = None
    disparity: Path | None = None
    points: Path | None = None
    right: Path | None = None
    image_topic: str | None = None
    info_topic: str | None = None
    depth_topic: str | None = None
    right_topic: str | None = None
    motion_correction: bool = True
    scene: str | None = None
    channel: str | None = None

    def check_supported(self, format_name: str, *supported: str) -> None:
        """Raise if an option other than the `supported` ones is set, since it would have no effect."""
        for name, value in vars(self).items():
            if value is not None and name not in (*supported, "motion_correction"):
                raise InputError(f"{format_flag(name)} does not go with {format_name}. Leave it out.")


@dataclass(frozen=True)
class PoseOptions:
    """Where the frames' poses come from. The default is the recording's own poses, if they pass validation."""

    poses: Path | None = None  # a file in KITTI's or TUM's format
    odom_topic: str | None = None
    poses_frame: str | None = None  # the coordinate frame that the poses describe, if it is not the camera's
    use_poses: bool | None = None

    def __post_init__(self) -> None:
        if self.poses and self.odom_topic:
            raise InputError("--poses and --odom-topic each give the poses. Use one of them.")
        if self.use_poses is False and self.is_explicit:
            raise InputError("--no-poses does not go with --poses, --odom-topic or --poses-frame. Leave it out.")

    @property
    def is_explicit(self) -> bool:
        """Whether the user explicitly requested poses."""
        return any(vars(self).values())


def format_flag(name: str) -> str:
    """Return the command-line flag of a keyword argument."""
    return "--" + name.replace("_", "-")

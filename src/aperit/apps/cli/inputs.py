"""The INPUT argument and its reading options, for the subcommands that read a recording."""

from dataclasses import dataclass, field, fields, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer
from typer.core import TyperCommand
from typer.main import get_command

if TYPE_CHECKING:
    from aperit.io.source import Source


def _create_option(panel: str, text: str, *names: str) -> Any:
    return Option(*names, help=text, rich_help_panel=panel, show_default=False)


_rig_option = partial(_create_option, "Calibration")
_file_option = partial(_create_option, "Measurements in other files or directories")
_stream_option = partial(_create_option, "Bags and nuScenes")
_pose_option = partial(_create_option, "Poses")


@dataclass(frozen=True)
class ReadingOptions:
    """The keyword arguments of `aperit.read`, as command-line options."""

    camera: Annotated[
        list[Path] | None, _rig_option("A camera.json, ROS camera_info YAML or KITTI calibration. May be repeated.")
    ] = None
    fov: Annotated[float | None, _rig_option("The horizontal field of view in degrees, instead of --camera.")] = None
    depth_scale: Annotated[float | None, _rig_option("Stored units per metre: 256 in KITTI, 1000 for mm.")] = None
    disparity_scale: Annotated[float | None, _rig_option("Stored units per pixel: 256 in KITTI.")] = None
    right_camera: Annotated[Path | None, _rig_option("The right camera's camera_info YAML.")] = None
    baseline: Annotated[float | None, _rig_option("The stereo baseline in metres.")] = None
    fps: Annotated[float | None, _rig_option("The frame rate, if the recording has none.")] = None
    mask: Annotated[Path | None, _rig_option("An image that is white on the ego vehicle.")] = None
    rectified: Annotated[
        bool | None, _rig_option("Whether a CameraInfo's P, or its K and D, describe the images.", "--rectified/--raw")
    ] = None
    trust_calibration: Annotated[
        bool, _rig_option("Accept a calibration or unit that looks wrong.", "--trust-calibration")
    ] = False
    depth: Annotated[Path | None, _file_option("Depth: PNG, PGM, TIFF, PFM or NPY.")] = None
    disparity: Annotated[Path | None, _file_option("Disparity, in the same formats.")] = None
    points: Annotated[Path | None, _file_option("LiDAR sweeps: .bin, PCD, PLY or NPY.")] = None
    right: Annotated[Path | None, _file_option("The right images or video of a stereo pair.")] = None
    image_topic: Annotated[str | None, _stream_option("The images. For run, a comma-separated list is allowed.")] = None
    info_topic: Annotated[str | None, _stream_option("The images' CameraInfo.")] = None
    depth_topic: Annotated[str | None, _stream_option("Point clouds, laser scans or depth images, or 'none'.")] = None
    right_topic: Annotated[str | None, _stream_option("The right images of a stereo pair, or 'none'.")] = None
    motion_correction: Annotated[bool, _stream_option("Deskew each sweep to the time of its image.")] = True
    scene: Annotated[str | None, _stream_option("A nuScenes scene, such as scene-0061.")] = None
    channel: Annotated[str | None, _stream_option("Its camera, if not CAM_FRONT. For run, a list or 'all'.")] = None
    poses: Annotated[Path | None, _pose_option("Odometry, in KITTI or TUM format.")] = None
    odom_topic: Annotated[str | None, _pose_option("A bag's Odometry topic, instead of its TF.")] = None
    poses_frame: Annotated[
        str | None,
        _pose_option("The frame that the poses track, if not the camera: lidar, body, opengl or a TF frame."),
    ] = None
    use_poses: Annotated[
        bool | None, _pose_option("Whether to use the recording's poses, as run does.", "--use-poses/--no-poses")
    ] = None

    def get_non_defaults(self) -> dict[str, Any]:
        values = {option: getattr(self, option.name) for option in fields(self)}
        return {option.name: value for option, value in values.items() if value is not option.default and value != []}


@dataclass(frozen=True)
class InputSpec:
    """The arguments of `aperit.read`."""

    recording: str
    options: dict[str, Any] = field(default_factory=dict)

    def open_source(self) -> "Source":
        from aperit.io.reader import read

        return read(self.recording, **self.options)

    def without_poses(self) -> "InputSpec":
        """Return a copy that ignores the recording's poses, unless an option requests poses."""
        is_requested = any(self.options.get(name) for name in ("poses", "odom_topic", "poses_frame", "use_poses"))
        return self if is_requested else InputSpec(self.recording, self.options | {"use_poses": False})


def recording(text: str) -> InputSpec:
    """Parse INPUT. The help shows this function's name as the argument's type."""
    return InputSpec(text)


InputArgument = Annotated[
    InputSpec,
    Argument(
        parser=recording, metavar="INPUT", help="A bag, directory, image or video; or a live camera's index or URL."
    ),
]


class InputCommand(TyperCommand):
    """A command whose first parameter is INPUT. It adds the reading options, and stores their values in INPUT."""

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        options_app = Typer(add_completion=False)
        options_app.command()(ReadingOptions)
        self._options_command = get_command(options_app)
        self.params += self._options_command.params

    def invoke(self, ctx: Any) -> Any:
        values = {option.name: ctx.params.pop(option.name) for option in self._options_command.params}
        options = ctx.invoke(self._options_command.callback, **values)
        input_name = self.params[0].name
        ctx.params[input_name] = replace(ctx.params[input_name], options=options.get_non_defaults())
        return super().invoke(ctx)

"""aperit node."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from aperit.apps.cli import options
from aperit.common.errors import InputError


def _create_option(panel: str, text: str, *names: str) -> Any:
    return Option(*names, help=text, rich_help_panel=panel)


_topic_option = partial(_create_option, "Input topics, which ROS may also remap")
_rig_option = partial(_create_option, "Calibration")
_ros_option = partial(_create_option, "ROS arguments")


def run_node(
    image_topic: Annotated[str, _topic_option("Image or CompressedImage.")] = "image",
    info_topic: Annotated[str, _topic_option("CameraInfo, unless it is in the images' namespace.")] = "camera_info",
    depth_topic: Annotated[str, _topic_option("Point clouds, laser scans or depth images, or 'none'.")] = "points",
    right_topic: Annotated[str | None, _topic_option("The right images of a stereo pair.")] = None,
    camera: Annotated[list[Path] | None, _rig_option("A calibration file, instead of CameraInfo or TF.")] = None,
    fov: Annotated[float | None, _rig_option("The horizontal field of view in degrees.")] = None,
    depth_scale: Annotated[float | None, _rig_option("Units per metre in the depth images.")] = None,
    baseline: Annotated[float | None, _rig_option("The stereo baseline in metres.")] = None,
    mask: Annotated[Path | None, _rig_option("An image that is white on the robot's own body.")] = None,
    rectified: Annotated[
        bool | None, _rig_option("Whether P, or K and D, describe the images.", "--rectified/--raw")
    ] = None,
    trust_calibration: Annotated[
        bool, _rig_option("Accept a calibration that looks wrong.", "--trust-calibration")
    ] = False,
    motion_correction: Annotated[bool, _rig_option("Deskew each sweep to the time of its image.")] = True,
    use_poses: Annotated[bool, _rig_option("Use the odometry in TF.", "--use-poses/--no-poses")] = True,
    heights: options.HeightsOption = None,
    reach: options.ReachOption = None,
    resolution: options.ResolutionOption = None,
    voxel: Annotated[float | None, options.mapping_option(help="The cloud's voxel size.", show_default="0.05")] = None,
    model: options.ModelOption = "default",
    threads: options.ThreadsOption = None,
    device: options.DeviceOption = "cpu",
    provider: options.ProviderOption = None,
    ros_args: Annotated[bool, _ros_option("May precede the following options.", "--ros-args")] = False,
    remap: Annotated[list[str] | None, _ros_option("FROM:=TO", "--remap", "-r")] = None,
    param: Annotated[list[str] | None, _ros_option("NAME:=VALUE", "--param", "-p")] = None,
    params_file: Annotated[list[str] | None, _ros_option("A YAML file of parameters.")] = None,
    log_level: Annotated[list[str] | None, _ros_option("The log level, such as warn.")] = None,
    enclave: Annotated[list[str] | None, _ros_option("The SROS 2 enclave.", "--enclave", "-e")] = None,
) -> None:
    """Run live in ROS 2. Publishes depth, labels, a cloud, a scan, a grid and odometry under aperit/."""
    from aperit.apps.ros_node.core import FrameProcessor
    from aperit.apps.ros_node.frame_assembler import FrameAssembler, InputTopics
    from aperit.apps.ros_node.message_encoder import MessageEncoder
    from aperit.apps.ros_node.ros import open_ros_node
    from aperit.geometry.camera import Camera
    from aperit.io.codecs.images import read_mask
    from aperit.io.options import CalibrationOptions
    from aperit.io.ros.intrinsics import read_calibration_files
    from aperit.io.ros.streams import NO_TOPIC
    from aperit.io.writers.ros_navigation import CLOUD_VOXEL_SIZE
    from aperit.mapping.limits import Limits
    from aperit.pipeline import Pipeline

    mapping_options = options.validate_mapping_options(voxel, heights=heights, reach=reach, resolution=resolution)
    voxel_size = mapping_options.pop("voxel", CLOUD_VOXEL_SIZE)
    encoder = MessageEncoder(Limits(**mapping_options), voxel_size)
    calibration = CalibrationOptions(
        camera, fov, depth_scale, baseline=baseline, mask=mask, rectified=rectified, trust_calibration=trust_calibration
    )
    ros_options = {"-r": remap, "-p": param, "--params-file": params_file, "--log-level": log_level, "-e": enclave}
    arguments = [token for name, values in ros_options.items() for value in values or () for token in (name, value)]
    with open_ros_node(arguments) as node:
        if rectified is None and (parameter := node.get_parameter("rectified")) is not None:
            if not isinstance(parameter, bool):
                raise InputError(f"the parameter rectified must be true or false, not {parameter!r}")
            calibration = replace(calibration, rectified=parameter)
        topics = InputTopics(
            node.resolve_topic(image_topic),
            node.resolve_topic(info_topic),
            None if right_topic or depth_topic == NO_TOPIC else node.resolve_topic(depth_topic),
            node.resolve_topic(right_topic) if right_topic else None,
        )
        assembler = FrameAssembler(topics, calibration, node.log_notice, motion_correction, use_poses)
        pipeline = Pipeline(
            Camera(1, 1, 0, 0),  # a placeholder: each frame has its own camera
            model,
            threads,
            mask=read_mask(mask) if mask else None,
            device=device,
            providers=provider or (),
            trust_calibration=trust_calibration or bool(read_calibration_files(calibration).get("trust_calibration")),
        )
        node.publish_results(FrameProcessor(assembler, pipeline, encoder, node.log_notice), topics)

"""Intrinsics from a bag's CameraInfo topics and from the user's calibration files."""

import re
from dataclasses import replace

from pydantic import ValidationError

from aperit.common.errors import InputError, add_error_context, format_validation_error
from aperit.geometry.projection import Shape
from aperit.io.calibration_files.conversion import CalibrationValues
from aperit.io.calibration_files.reader import CameraIntrinsics, read_calibration
from aperit.io.options import CalibrationOptions
from aperit.io.ros.streams import TopicStream

RECTIFIED_TOPIC = re.compile(r"[/_]rect|^/kitti/")  # kitti2bag calls its rectified images raw


def infer_rectified(options: CalibrationOptions, image: TopicStream) -> CalibrationOptions:
    """Return `options` with `rectified` set: by the user, or else from the topic's name."""
    if options.rectified is not None:
        return options
    return replace(options, rectified=bool(RECTIFIED_TOPIC.search(image.topic.lower())))


def read_calibration_files(options: CalibrationOptions) -> CalibrationValues:
    return {
        key: value for file in options.files for key, value in read_calibration(file, bool(options.rectified)).items()
    }


def is_calibrated(options: CalibrationOptions) -> bool:
    """Whether the user gave the intrinsics, so that no CameraInfo is needed."""
    return "fx" in read_calibration_files(options) or options.fov is not None


def read_camera_info(info: TopicStream, options: CalibrationOptions) -> CalibrationValues:
    calibration = info.calibration
    with add_error_context(info.name):
        return calibration.to_values(bool(options.rectified))


def read_intrinsics(info: TopicStream | None, options: CalibrationOptions) -> CameraIntrinsics | None:
    """None if there is no CameraInfo, or it is uncalibrated."""
    if info is None or not (values := read_camera_info(info, options)):
        return None
    try:
        return CameraIntrinsics.model_validate(values)
    except ValidationError as error:
        raise InputError(
            f"{info.name} is not a calibration ({format_validation_error(error)}). Calibrate the camera."
        ) from error


def check_binning(info: TopicStream, shape: Shape) -> None:
    binning_x, binning_y = info.calibration.binning
    if max(binning_x, binning_y) > 1 and info.calibration.size == shape[::-1]:
        raise InputError(
            f"{info.name} declares a binning of {binning_x}x{binning_y}, but its size already equals the images', so "
            "the intrinsics would be binned twice. Pass --camera FILE, with the intrinsics in pixels of the images."
        )

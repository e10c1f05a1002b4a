"""Conversion of a depth image topic to metres, registered to the camera."""

from dataclasses import dataclass, replace

import numpy as np

from aperit.common.errors import InputError, add_error_context
from aperit.geometry.camera import Camera
from aperit.geometry.depth import is_valid
from aperit.geometry.projection import Shape
from aperit.geometry.registration import register_depth
from aperit.geometry.se3 import make_transform
from aperit.io.calibration_files.reader import CameraIntrinsics
from aperit.io.calibration_files.rig import Rig
from aperit.io.codecs.images import to_metres, translate_read_errors
from aperit.io.resampling import resample_depth
from aperit.io.ros.axes import AxesClassifier
from aperit.io.ros.context import BagContext
from aperit.io.ros.intrinsics import infer_rectified, read_intrinsics
from aperit.io.ros.messages import decode_stored_depth, get_default_scale
from aperit.io.ros.optical_frames import get_axes_rotation
from aperit.io.ros.realsense import DepthUnits
from aperit.io.ros.streams import TopicStream
from aperit.io.ros.topics import Message
from aperit.io.ros.transforms import describe_missing_link
from aperit.io.source import read_intact

PROBE_SPAN = 60  # leading messages that are sampled for validation, since sensors start with empty images


@dataclass(frozen=True)
class DepthRegistration:
    intrinsics: CameraIntrinsics  # of the depth images
    depth_to_camera: np.ndarray  # (4, 4), in metres
    fixed_size: bool  # whether the depth images must have the size of `intrinsics`, or may be scaled


class DepthImageReader:
    def __init__(self, stream: TopicStream, context: BagContext, rig: Rig) -> None:
        self._stream = stream
        self._rig = rig
        self._scale = context.options.depth_scale
        self._units = DepthUnits(stream.bag, stream.topic)
        self._registration = _find_registration(stream, context)
        samples = list(read_intact(self._read_stored, stream.sample_messages(PROBE_SPAN)))
        scale = samples[0][1] if samples else 1
        maps = (stored for stored, sample_scale in samples if sample_scale == scale)
        self.sensor = rig.check_depth(stream.name, maps, scale)
        self._check_in_view([to_metres(*sample) for sample in samples])
        if not self._scale and context.file_values.get("depth_scale", scale) != scale:
            context.add_notice(
                "Unit",
                f"the camera file's depth_scale is for depth files. {stream.topic} is read as {scale:g} units a metre; "
                "--depth-scale sets another unit",
            )

    def read_depth(self, message: Message, shape: Shape) -> np.ndarray:
        """Return float32 metres, registered to an image of `shape`."""
        metres = to_metres(*self._read_stored(message))
        with add_error_context(message):
            return self._register_depth(metres, shape)

    def _read_stored(self, message: Message) -> tuple[np.ndarray, float]:
        """Return the stored values, and their scale in units a metre."""
        decoded = message.decode()
        with translate_read_errors(message):
            stored = decode_stored_depth(decoded)
        unit = None if self._scale else self._units.get_unit(message, decoded)
        return stored, self._scale or (1 / unit if unit else get_default_scale(stored))

    def _register_depth(self, metres: np.ndarray, shape: Shape) -> np.ndarray:
        dense = self.sensor != "lidar"
        if (registration := self._registration) is None:
            return resample_depth(metres, shape, dense)
        intrinsics = registration.intrinsics
        if not registration.fixed_size:
            metres = resample_depth(metres, shape, dense)
        elif metres.shape != (intrinsics.height or metres.shape[0], intrinsics.width or metres.shape[1]):
            raise InputError(f"its CameraInfo is for {intrinsics.width}x{intrinsics.height}. Record the two together.")
        return register_depth(
            metres, intrinsics.to_camera(), registration.depth_to_camera, self._rig.camera, shape, dense
        )

    def _check_in_view(self, maps: list[np.ndarray]) -> None:
        measured = [metres for metres in maps if is_valid(metres).any()]
        with add_error_context(self._stream.name):
            if measured and not any(is_valid(self._register_depth(x, self._rig.shape)).any() for x in measured):
                raise InputError(
                    "TF puts none of this depth in the camera's view. Check that it is in metres, and that both "
                    "topics name optical frames (x right, y down, z forward)."
                )


def _find_registration(stream: TopicStream, context: BagContext) -> DepthRegistration | None:
    """None if the depth is already registered to the images."""
    topics = context.topics
    has_own_info = stream.info not in (None, topics.info, topics.image.info)
    intrinsics = read_intrinsics(stream.info, infer_rectified(context.options, stream)) if has_own_info else None
    same_frame = stream.frame_id in ("", context.frame)
    link = (
        np.eye(4) if same_frame else context.transforms.lookup_transform(stream.frame_id, context.frame, context.stamp)
    )
    if link is not None and np.allclose(link, np.eye(4)):
        return _register_same_frame(stream, intrinsics, context) if intrinsics else _register_same_info(stream, context)
    if link is None or intrinsics is None:
        cause = (
            describe_missing_link(stream.frame_id, context.frame) if intrinsics else "it has no CameraInfo: record that"
        )
        raise InputError(f"{stream.name} is not in the camera's frame, and {cause}, or the aligned depth.")
    to_optical = _infer_axes_rotation(topics.image, context.frame, stream.frame_id, context)
    from_optical = np.linalg.inv(_infer_axes_rotation(stream, stream.frame_id, context.frame, context))
    return DepthRegistration(intrinsics, context.stereo_shift @ to_optical @ link @ from_optical, fixed_size=True)


def _register_same_info(stream: TopicStream, context: BagContext) -> DepthRegistration | None:
    """One CameraInfo describes both topics, but one topic may be rectified and the other raw."""
    options = infer_rectified(context.options, stream)
    unspecified = not options.rectified and "raw" not in stream.topic.lower()
    if unspecified or options.rectified == context.image_options.rectified:
        return None
    depth = context.resolve_intrinsics(options)
    image = context.resolve_intrinsics(context.image_options)
    rotation = np.linalg.inv(make_transform(image.rectification)) @ make_transform(depth.rectification)
    registration = DepthRegistration(depth, rotation, fixed_size=False)
    return None if _is_identity(registration, image, context.shape) else registration


def _register_same_frame(stream: TopicStream, depth: CameraIntrinsics, context: BagContext) -> DepthRegistration | None:
    """Both topics have one frame. They may differ in intrinsics, in rectification, or by a stereo baseline."""
    options = context.image_options
    image = read_intrinsics(context.topics.info, options) or context.resolve_intrinsics(options)
    offset = stream.stereo_offset - context.stereo_offset
    if offset and np.array_equal(context.stereo_shift, np.eye(4)):
        offset = 0
    to_camera = make_transform(translation=(offset, 0, 0))
    if offset or infer_rectified(context.options, stream).rectified != options.rectified:
        to_camera = np.linalg.inv(make_transform(image.rectification)) @ to_camera @ make_transform(depth.rectification)
    registration = DepthRegistration(depth, to_camera, fixed_size=True)
    return None if _is_identity(registration, image, context.shape) else registration


def _is_identity(registration: DepthRegistration, image: CameraIntrinsics, shape: Shape) -> bool:
    """Whether the depth and the image show the same view to within a pixel, regardless of their sizes."""
    first, second = (_scale_camera(intrinsics, shape) for intrinsics in (registration.intrinsics, image))
    same_distortion = replace(first, fx=second.fx, fy=second.fy, cx=second.cx, cy=second.cy) == second
    same_pose = np.allclose(registration.depth_to_camera, np.eye(4), atol=1e-4)
    return same_pose and same_distortion and np.allclose(first.matrix, second.matrix, atol=1)


def _scale_camera(intrinsics: CameraIntrinsics, shape: Shape) -> Camera:
    height, width = shape
    return intrinsics.to_camera().resize(width / (intrinsics.width or width), height / (intrinsics.height or height))


def _infer_axes_rotation(stream: TopicStream, frame: str, other_frame: str, context: BagContext) -> np.ndarray:
    diagnosis = AxesClassifier(frame, context.transforms, context.stamp).classify_with_camera(other_frame)
    hint = "record it with an optical frame, or record the aligned depth"
    return get_axes_rotation(stream, frame, diagnosis, context.trusted, context.add_notice, hint)

"""A camera and its depth sensor, configured from their first messages. Converts later messages to frames."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from aperit.common.errors import InputError, add_error_context
from aperit.io.codecs.images import BIT_DEPTH_PROBE_COUNT, check_shape, convert_to_uint8, detect_bit_depth
from aperit.io.options import CalibrationOptions, StreamOptions
from aperit.io.ros.context import BagContext
from aperit.io.ros.depth import DepthImageReader
from aperit.io.ros.intrinsics import is_calibrated, read_calibration_files
from aperit.io.ros.lidar import LidarTopic, SweepProjector
from aperit.io.ros.messages import decode_pixels
from aperit.io.ros.optical_frames import OpticalFrame
from aperit.io.ros.streams import NoticeCallback, format_streams
from aperit.io.ros.synchronisation import SynchronisedMessages, Synchroniser
from aperit.io.ros.topic_selection import SelectedTopics, select_topics
from aperit.io.ros.topics import CLOUD_TYPES, Bag, Message
from aperit.io.ros.transforms import TransformBuffer
from aperit.io.source import SECOND, Frame
from aperit.io.validation import TRUST_HINT

BIT_DEPTH_PROBE_SPAN = 3000  # leading images that are sampled for the bit depth, since a bag is read sequentially


class SensorSuite:
    def __init__(
        self,
        topics: SelectedTopics,
        options: CalibrationOptions,
        transforms: TransformBuffer,
        add_notice: NoticeCallback,
    ) -> None:
        self.topics = topics
        self._add_notice = add_notice
        pixels = topics.image.decode_first(decode_pixels)
        self._bit_depth = _probe_bit_depth(topics) if pixels.dtype == np.uint16 else None
        self.saturated = False  # whether an image has exceeded that bit depth
        clock_offset = round(read_calibration_files(options).get("time_offset", 0) * SECOND)
        self.synchroniser = Synchroniser(topics, clock_offset, add_notice)
        first = self.synchroniser.first_image
        transforms.advance_to(first.stamp, first.log_time)
        self.context = BagContext(topics, options, pixels.shape[:2], transforms, first.stamp, add_notice)

        depth = topics.depth
        self.lidar = LidarTopic(depth, self.context) if depth and depth.type in CLOUD_TYPES else None
        self.rig = self.lidar.rig if self.lidar else self.context.resolve_rig()
        self._depth_reader = DepthImageReader(depth, self.context, self.rig) if depth and not self.lidar else None

    @classmethod
    def from_bag(
        cls,
        bag: Bag,
        options: CalibrationOptions,
        selection: StreamOptions,
        transforms: TransformBuffer,
        add_notice: NoticeCallback,
    ) -> "SensorSuite":
        """Select the topics and configure them. An unusable planar scan that was not requested is only a notice."""
        topics = select_topics(bag, selection, is_calibrated(options), transforms)
        if not topics.scans:
            return cls(topics, options, transforms, add_notice)
        cause = f"choose one with --depth-topic: {format_streams(topics.scans)}"
        if len(topics.scans) == 1:
            try:
                return cls(replace(topics, depth=topics.scans[0]), options, transforms, add_notice)
            except InputError as error:
                cause = str(error).removesuffix(".")
        monocular = cls(topics, options, transforms, add_notice)
        add_notice("No scan", f"the camera is used alone; {cause}")
        return monocular

    @cached_property
    def optical_frame(self) -> OpticalFrame:
        """The camera's optical frame, relative to the frame_id of its images."""
        if self.lidar and self.lidar.optical_frame:
            return self.lidar.optical_frame
        context = self.context
        optical = context.infer_optical_frame()
        if not optical and not context.trusted:
            raise InputError(
                f"TF leaves open whether {context.frame!r} is an optical frame. Name one that is. {TRUST_HINT}"
            )
        return OpticalFrame(context.frame, context.stereo_shift @ optical.offset if optical else context.stereo_shift)

    @property
    def optical_frames(self) -> list[OpticalFrame]:
        """The TF frames through which the camera can be reached, in order of preference."""
        return self.lidar.optical_frames if self.lidar else [self.optical_frame]

    def describe_streams(self, deskew: bool) -> dict[str, str]:
        topics = self.topics
        streams = {"Images": topics.image, "LiDAR" if self.lidar else "Depth": topics.depth, "Right": topics.right}
        metadata = {title: f"{stream}, in {stream.frame_id!r}" for title, stream in streams.items() if stream}
        if self.lidar:
            metadata["Motion"] = self.lidar.describe_deskewing() if deskew else "not corrected, as asked"
        return metadata

    def create_frame_reader(
        self, get_transforms: Callable[[], TransformBuffer], deskew: bool
    ) -> Callable[[str, SynchronisedMessages], Frame]:
        """Return a function from a frame's name and messages to the frame. It is valid for one pass over the bag."""
        projector = None
        if self.lidar:
            projector = SweepProjector(self.lidar, self.synchroniser, get_transforms(), deskew, self._read_image)
        return partial(self._read_frame, projector)

    def _read_frame(self, projector: SweepProjector | None, name: str, messages: SynchronisedMessages) -> Frame:
        image = self._read_image(messages.image)
        read_right = partial(self._read_image, messages.right) if messages.right else None
        cloud = messages.depth
        read_sweep = partial(projector.read_sweep, cloud, messages.image) if projector and cloud else None
        stamp = messages.image.stamp
        make_frame = partial(Frame, name, image, self.rig.camera, stamp, read_right=read_right, read_sweep=read_sweep)
        if self.lidar and projector and (projection := projector.process_frame(messages, image)):
            depth, read_beams = projection
            return make_frame(depth, self.lidar.sensor, read_beams=read_beams)
        if self._depth_reader and messages.depth:
            return make_frame(self._depth_reader.read_depth(messages.depth, image.shape[:2]), self._depth_reader.sensor)
        return make_frame(self.rig.compute_stereo_depth(image, read_right()), "stereo") if read_right else make_frame()

    def _read_image(self, message: Message) -> np.ndarray:
        pixels = message.decode_with(decode_pixels)
        check_shape(message, pixels, self.rig.shape)
        if self._bit_depth and not self.saturated and detect_bit_depth(pixels) > self._bit_depth:
            self.saturated = True
            self._add_notice("Bits", f"{message} is the first to use more than {self._bit_depth} bits. It saturates")
        with add_error_context(message):
            return convert_to_uint8(pixels, self._bit_depth)


def _probe_bit_depth(topics: SelectedTopics) -> int:
    """Return the bits that 16-bit images use. It is detected once, so that the brightness stays constant."""
    return max(
        detect_bit_depth(pixels)
        for camera in filter(None, (topics.image, topics.right))
        for pixels in camera.decode_sample(decode_pixels, BIT_DEPTH_PROBE_SPAN, BIT_DEPTH_PROBE_COUNT)
    )

"""A bag as a source: each image with its synchronised measurements."""

from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError
from aperit.io.options import CalibrationOptions, PoseOptions, StreamOptions
from aperit.io.poses.axes import POSE_FRAMES
from aperit.io.ros.odometry import BagPoseFinder
from aperit.io.ros.optical_frames import OpticalFrame
from aperit.io.ros.sensors import SensorSuite
from aperit.io.ros.topics import ODOMETRY_TYPES, Bag
from aperit.io.ros.transforms import TransformBuffer
from aperit.io.source import FrameEntry, PoseProvider, Source, get_file_version


class BagSource(Source):
    has_topics = True

    def __init__(self, path: Path, files: list[Path], options: CalibrationOptions, selection: StreamOptions) -> None:
        selection.check_supported("a bag", "image_topic", "info_topic", "depth_topic", "right_topic")
        self._bag = bag = Bag(path, files)
        early_notices: dict[str, str] = {}
        self.facts = early_notices  # collects the notices that precede Source.__init__
        self._sensors = sensors = SensorSuite.from_bag(bag, options, selection, TransformBuffer(bag), self.add_notice)
        topics = sensors.topics
        super().__init__("a ROS bag", sensors.rig, sensors.synchroniser.fps, bag.counts[topics.image.topic])
        self.frame_id = sensors.context.frame
        self.stream = topics.image.topic
        self.problems = bag.problems
        self._version = get_file_version(files)
        self._deskew = selection.motion_correction

        self.facts |= sensors.describe_streams(self._deskew) | early_notices
        if options.fps:
            self.add_notice("--fps", "not used, since a bag's stamps give the time of each frame")
        if topics.unused and not (selection.image_topic or selection.depth_topic):
            self.add_notice("Not used", ", ".join(topics.unused))
        elif topics.unused:
            self.facts["Not used"] = ", ".join(topics.unused)

    @cached_property
    def optical_offset(self) -> np.ndarray:
        try:
            return self._sensors.optical_frame.offset
        except InputError:  # TF is ambiguous, but no input depends on the answer
            return np.eye(4)

    def find_poses(self, options: PoseOptions) -> PoseProvider | None:
        sensors = self._sensors
        transforms = sensors.context.transforms
        has_tf_motion = transforms.has_dynamic_link(self.frame_id, transforms.get_world_frame(self.frame_id))
        if not (sensors.lidar or has_tf_motion or self._bag.find_topics(*ODOMETRY_TYPES) or options.odom_topic):
            return None
        body = options.poses_frame
        optical_frames = (
            [OpticalFrame(body, self.get_transform_to_camera(body))]
            if body and body in POSE_FRAMES
            else sensors.optical_frames
        )
        finder = BagPoseFinder(self._bag, optical_frames, transforms, sensors.synchroniser.first_image, self.add_notice)
        return finder.find_poses(options.odom_topic, body, self._iter_entries())

    def get_transform_to_camera(self, frame: str) -> np.ndarray:
        """A TF frame takes precedence over the axis convention of the same name."""
        context = self._sensors.context
        frame_id = frame.lstrip("/")
        for optical in self._sensors.optical_frames if frame_id in context.transforms.frames else ():
            if (extrinsics := optical.lookup_extrinsics(frame_id, context.transforms, context.stamp)) is not None:
                return extrinsics
        return super().get_transform_to_camera(frame)

    def _iter_entries(self) -> Iterator[FrameEntry]:
        read_frame = self._sensors.create_frame_reader(partial(TransformBuffer, self._bag), self._deskew)
        for index, messages in enumerate(self._sensors.synchroniser.match_all()):
            name = f"{index:06}"
            yield FrameEntry(name, self._version, partial(read_frame, name, messages), messages.image.stamp)

"""Assembles frames from the received messages. The rig is configured as for a bag, and again whenever it changes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from aperit.apps.ros_node.message_buffer import MIN_QUEUE_SIZE, LiveTransforms, MessageBuffer
from aperit.apps.ros_node.odometry import LiveOdometry
from aperit.apps.ros_node.scheduling import select_next_messages
from aperit.common.errors import DamageError, InputError
from aperit.io.options import CalibrationOptions, StreamOptions
from aperit.io.ros.intrinsics import is_calibrated
from aperit.io.ros.sensors import SensorSuite
from aperit.io.ros.streams import NO_TOPIC, NoticeCallback, list_camera_infos
from aperit.io.ros.synchronisation import SynchronisedMessages
from aperit.io.ros.topics import CAMERA_INFO_TYPES, CLOUD_TYPES, IMAGE_TYPES, MAX_STAMP_DISORDER, Message
from aperit.io.source import SECOND, Frame

RETRY_INTERVAL = 2 * SECOND  # between attempts to configure an invalid or incomplete rig
TRANSPORT_SUFFIX = re.compile(r"/compressed(Depth)?$")


@dataclass(frozen=True)
class InputTopics:
    """Fully resolved topic names. Only `image` must receive messages."""

    image: str
    info: str
    depth: str | None
    right: str | None = None

    def get_accepted_types(self) -> dict[str, tuple[str, ...]]:
        """Return each topic's accepted message types. It includes `camera_info` in each sensor's namespace."""
        sensor_topics = filter(None, (self.image, self.depth, self.right))
        info_topics = [f"{TRANSPORT_SUFFIX.sub('', topic).rpartition('/')[0]}/camera_info" for topic in sensor_topics]
        types = {self.image: IMAGE_TYPES, self.depth: IMAGE_TYPES + CLOUD_TYPES, self.right: IMAGE_TYPES}
        return dict.fromkeys([self.info, *info_topics], CAMERA_INFO_TYPES) | {
            topic: types[topic] for topic in types if topic
        }


class FrameAssembler:
    def __init__(
        self,
        topics: InputTopics,
        calibration: CalibrationOptions,
        notice: NoticeCallback,
        deskew: bool,
        use_poses: bool,
    ) -> None:
        self.buffer = MessageBuffer(notice)
        self.sensors: SensorSuite | None = None
        self._topics = topics
        self._calibration = calibration
        self._is_calibrated = is_calibrated(calibration)
        self._log_notice = notice
        self._deskew = deskew
        self._transforms = LiveTransforms(self.buffer)
        self._odometry = LiveOdometry(self._transforms, notice) if use_poses else None
        self._read_frame: Callable[[str, SynchronisedMessages], Frame] | None = None
        self._rig_inputs: object = None  # the topics and CameraInfo values that the rig was configured from
        self._retry_time: int | None = None  # when to configure it again, unless a measurement arrives
        self._last_stamp = -1

    def get_next_frame(self) -> Frame | None:
        """Return None until a new image is ready. Errors are logged, not raised, because they may be transient."""
        self.buffer.take_snapshot()
        images = self.buffer.snapshot.get(self._topics.image, [])
        if len(images) < MIN_QUEUE_SIZE:  # needed to estimate the frame rate
            return None
        newest = images[-1]
        if newest.stamp < self._last_stamp - MAX_STAMP_DISORDER:
            self._transforms.clear_dynamic_transforms()
            self._last_stamp = -1
            self._rig_inputs = None
        self._transforms.advance_to(newest.stamp, newest.log_time)
        try:
            self._update_rig(newest.log_time)
            return self._assemble_frame(images)
        except DamageError as error:
            self._log_notice("Skipped", str(error))
        except InputError as error:
            self._log_notice("Waiting", str(error))
            self.sensors = None
            self._retry_time = newest.log_time + RETRY_INTERVAL
        return None

    def _update_rig(self, now: int) -> None:
        rig_inputs = (
            set(self.buffer.types),
            [info.calibration.comparison_key for info in list_camera_infos(self.buffer)],
        )
        is_retry_due = self._retry_time is not None and now >= self._retry_time
        if rig_inputs == self._rig_inputs and not is_retry_due and not (self.sensors and self.sensors.saturated):
            return
        self._rig_inputs = rig_inputs
        self._retry_time = now + RETRY_INTERVAL
        self.sensors = self._configure_sensors()
        self._read_frame = self.sensors.create_frame_reader(lambda: self._transforms, self._deskew)
        if not any(topic in self.buffer.snapshot for topic in (self._topics.depth, self._topics.right)):
            self._retry_time = None

    def _configure_sensors(self) -> SensorSuite:
        """Use the camera alone if the depth sensor cannot be configured."""
        topics = self._topics
        active_topics = self.buffer.snapshot
        if not self._is_calibrated and not list_camera_infos(self.buffer):
            raise InputError(f"no CameraInfo has arrived on {topics.info}. Publish it, or pass --camera FILE.")
        monocular = StreamOptions(
            image_topic=topics.image,
            info_topic=topics.info if topics.info in active_topics else None,
            depth_topic=NO_TOPIC,
            right_topic=NO_TOPIC,
        )
        depth = topics.depth if topics.depth in active_topics else NO_TOPIC
        right = topics.right if topics.right in active_topics else NO_TOPIC
        try:
            return self._create_sensors(replace(monocular, depth_topic=depth, right_topic=right))
        except InputError as error:
            sensors = self._create_sensors(monocular)  # raises if the fault is the camera's
            self._log_notice("Camera alone", str(error))
            return sensors

    def _create_sensors(self, selection: StreamOptions) -> SensorSuite:
        return SensorSuite.from_bag(self.buffer, self._calibration, selection, self._transforms, self._log_notice)

    def _assemble_frame(self, images: list[Message]) -> Frame | None:
        if not (self.sensors and self._read_frame):
            return None
        stream = self.sensors.topics.depth or self.sensors.topics.right
        measurements = self.buffer.snapshot[stream.topic] if stream else []
        if not (messages := select_next_messages(self.sensors.synchroniser, images, measurements, self._last_stamp)):
            return None
        self._last_stamp = messages.image.stamp
        if messages.depth or messages.right:
            self._retry_time = messages.image.log_time + RETRY_INTERVAL
        frame = self._read_frame(str(messages.image.stamp), messages)
        return self._odometry.attach_pose(frame, self.sensors) if self._odometry else frame

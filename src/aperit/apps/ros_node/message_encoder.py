"""Encodes a result as the messages that the node publishes. Only subscribed topics are computed."""

from collections.abc import Collection
from typing import Any

from aperit.io.ros.optical_frames import OpticalFrame
from aperit.io.source import Frame
from aperit.io.writers.ros_messages import IMAGE_TOPICS, build_header, build_image_messages, serialise_message
from aperit.io.writers.ros_navigation import (
    MOTION_TOPICS,
    OBSTACLE_TOPICS,
    OdometryMessageBuilder,
    build_obstacle_messages,
    build_optical_frame,
)
from aperit.mapping.limits import Limits
from aperit.mapping.world_frame import FramePose
from aperit.result import Result

PUBLISHED_TOPICS = IMAGE_TOPICS | OBSTACLE_TOPICS | MOTION_TOPICS  # each topic's message type
TF_TOPIC = "tf"


class MessageEncoder:
    def __init__(self, limits: Limits, voxel_size: float | None) -> None:
        self._limits = limits
        self._voxel_size = voxel_size
        self._odometry = OdometryMessageBuilder()

    def encode_result(
        self, frame: Frame, result: Result, view: OpticalFrame, topics: Collection[str]
    ) -> dict[str, bytes]:
        """Return the CDR messages for `topics`, preceded by the TF message if they need it."""
        header = build_header(frame.stamp or 0, view.frame)
        inputs = frame.camera, frame.image, result
        messages: dict[str, Any] = {}
        if any(topic not in IMAGE_TOPICS for topic in topics):
            optical_header, links = build_optical_frame(header, view.offset)
            messages |= self._odometry.build_messages(optical_header, FramePose.from_result(result), *links)
            messages |= build_obstacle_messages(optical_header, *inputs, self._limits, self._voxel_size, topics)
        if any(topic in IMAGE_TOPICS for topic in topics):
            messages |= build_image_messages(header, *inputs)
        return {topic: bytes(serialise_message(messages[topic])) for topic in (TF_TOPIC, *topics) if topic in messages}

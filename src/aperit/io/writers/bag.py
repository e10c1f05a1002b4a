"""A ROS 2 bag in MCAP format, for RViz and Foxglove."""

import shutil
import struct
from collections.abc import Iterator, Sequence

import zstandard
from rosbags.rosbag2 import StoragePlugin, Writer

from aperit.io.ros.topics import load_typestore
from aperit.io.source import SECOND, Frame
from aperit.io.writers.journal import TEMPORARY_DIRECTORY, JournalEntry
from aperit.io.writers.output import Output, get_part_pattern
from aperit.io.writers.ros_messages import IMAGE_TOPICS, build_header, build_image_messages, serialise_message
from aperit.io.writers.ros_navigation import (
    CLOUD_VOXEL_SIZE,
    MOTION_TOPICS,
    OBSTACLE_TOPICS,
    OdometryMessageBuilder,
    build_obstacle_messages,
    build_optical_frame,
    build_tf_message,
)
from aperit.result import Result

BAG_NAME = "bag"
METADATA_VERSION = 8  # the latest that ROS 2 Humble reads
PER_FRAME_TOPICS = IMAGE_TOPICS | OBSTACLE_TOPICS  # their messages do not depend on other frames


class BagOutput(Output):
    """Frames without timestamps are stamped one second apart."""

    frame_patterns = tuple(get_part_pattern(f"bag-{topic}") for topic in PER_FRAME_TOPICS)
    run_files = f"{BAG_NAME}/{BAG_NAME}.mcap", f"{BAG_NAME}/metadata.yaml"

    def encode_frame(self, frame: Frame, result: Result) -> list[bytes]:
        header = build_header(0, self.source.frame_id)  # the stamp is filled in when the parts are merged
        optical_header, _ = build_optical_frame(header, self.source.optical_offset)
        inputs = frame.camera, frame.image, result
        voxel_size = self.record.voxel_size or CLOUD_VOXEL_SIZE
        messages = build_image_messages(header, *inputs)
        messages |= build_obstacle_messages(optical_header, *inputs, self.record.limits, voxel_size)
        return [zstandard.compress(serialise_message(messages[topic]), 1) for topic in PER_FRAME_TOPICS]

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:
        temporary_path = self.directory / TEMPORARY_DIRECTORY / BAG_NAME
        shutil.rmtree(temporary_path, ignore_errors=True)
        with Writer(temporary_path, version=METADATA_VERSION, storage_plugin=StoragePlugin.MCAP) as bag:  # type: ignore[arg-type]
            bag.set_custom_data("aperit_format_version", "1")
            connections = {}
            for topic, stamp, data in self._iterate_messages(frames):
                if topic not in connections:
                    name = "/tf" if topic == "tf" else f"/aperit/{topic}"
                    message_type = (PER_FRAME_TOPICS | MOTION_TOPICS)[topic]
                    connections[topic] = bag.add_connection(name, message_type, typestore=load_typestore(False))
                bag.write(connections[topic], stamp, data)
        (self.directory / BAG_NAME).mkdir(exist_ok=True)
        for file in sorted(temporary_path.iterdir()):  # metadata.yaml last
            file.replace(self.directory / BAG_NAME / file.name)

    def _iterate_messages(self, frames: Sequence[JournalEntry]) -> Iterator[tuple[str, int, memoryview]]:
        """Yield each message's topic, stamp and CDR data. TF comes first, so that a viewer can transform the rest."""
        odometry = OdometryMessageBuilder()
        for index, entry in enumerate(frames):
            stamp = (index + 1) * SECOND if entry.stamp is None else max(entry.stamp, 0)
            header, links = build_optical_frame(build_header(stamp, self.source.frame_id), self.source.optical_offset)
            assert entry.frame_pose  # a journal entry without a pose has no part files either, so it is never reused
            if not self.source.is_sequence:
                motion = {"tf": build_tf_message(header, entry.frame_pose, *links)}
            else:
                motion = odometry.build_messages(header, entry.frame_pose, *links)
            for topic, message in motion.items():
                yield topic, stamp, serialise_message(message)
            for topic, part in zip(PER_FRAME_TOPICS, self.get_frame_paths(entry.name), strict=True):
                data = bytearray(zstandard.decompress(part.read_bytes()))
                struct.pack_into("<II", data, 4, *divmod(stamp, SECOND))  # the stamp follows the 4-byte CDR header
                yield topic, stamp, memoryview(data)

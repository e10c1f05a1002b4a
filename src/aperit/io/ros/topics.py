"""A bag as topics of lazily decoded messages."""

import struct
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import zstandard
from rosbags.serde import SerdeError
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from aperit.common.errors import DamageError, InputError, add_error_context
from aperit.common.limits import MAX_BLOCK_BYTES
from aperit.io.codecs.images import translate_read_errors
from aperit.io.ros import foxglove, livox
from aperit.io.ros.storage.bag_file import BagFile
from aperit.io.ros.storage.files import Channel
from aperit.io.source import SECOND

IMAGE_TYPES = "sensor_msgs/Image", "sensor_msgs/CompressedImage", *foxglove.IMAGE_TYPES
SCAN_TYPES = "sensor_msgs/LaserScan", foxglove.SCAN_TYPE
CLOUD_TYPES = "sensor_msgs/PointCloud2", foxglove.CLOUD_TYPE, *livox.MESSAGE_TYPES, *SCAN_TYPES
CAMERA_INFO_TYPES = "sensor_msgs/CameraInfo", foxglove.CALIBRATION_TYPE
TF_TYPES = "tf2_msgs/TFMessage", "tf/tfMessage", *foxglove.TF_TYPES
ODOMETRY_TYPES = "nav_msgs/Odometry", foxglove.ODOMETRY_TYPE
MAX_STAMP_DISORDER = SECOND  # by which a stamp may be out of order
_DECODE_ERRORS = SerdeError, struct.error, ValueError, TypeError, LookupError, AssertionError


@cache
def load_typestore(is_ros1: bool) -> Typestore:
    """Return the message definitions. Those that aperit uses are the same in every distribution."""
    store = get_typestore(Stores.ROS1_NOETIC if is_ros1 else Stores.ROS2_HUMBLE)
    for name in ("tf2_msgs/msg/TFMessage", "tf/msg/tfMessage"):
        store.register(get_types_from_msg("geometry_msgs/TransformStamped[] transforms", name))
    return store


@dataclass(frozen=True, eq=False)
class Message:
    origin: str  # the file and the topic
    type: str  # such as sensor_msgs/Image
    encoding: str  # ros1, cdr or protobuf
    log_time: int  # the log time in nanoseconds
    data: bytes

    @cached_property
    def stamp(self) -> int:
        """The header's stamp in nanoseconds, or the log time if that is unset."""
        if self.encoding == "protobuf":
            return foxglove.parse_stamp(self.data, self.type) or self.log_time
        seconds, nanoseconds = struct.unpack(f"{self._byte_order}II", self.data[4:12].ljust(8, b"\0"))
        return (seconds * SECOND + nanoseconds if nanoseconds < SECOND else 0) or self.log_time

    def __str__(self) -> str:
        return f"{self.origin} at {self.stamp / SECOND:.3f} s"

    def decode(self) -> Any:
        try:
            with add_error_context(self):
                return self._deserialise()
        except InputError:
            raise
        except _DECODE_ERRORS as error:
            raise DamageError(f"{self} cannot be read (damaged). Copy the bag again.") from error

    def decode_with[T](self, convert: Callable[[Any], T]) -> T:
        """Return `convert` of the decoded message. Any error names the message."""
        decoded = self.decode()
        with translate_read_errors(self):
            return convert(decoded)

    @property
    def _byte_order(self) -> str:
        return ">" if self.encoding == "cdr" and self.data[:2] == b"\0\0" else "<"

    def _deserialise(self) -> Any:
        if self.encoding == "protobuf":
            return foxglove.decode_message(self.data, self.type)
        if self.type in livox.MESSAGE_TYPES:
            return livox.decode_message(self.data, self._byte_order, aligned=self.encoding == "cdr")
        type_name = self.type.replace("/", "/msg/")
        if self.encoding == "cdr":
            return load_typestore(False).deserialize_cdr(self.data, type_name)
        if self.type == "sensor_msgs/Image":
            return _deserialise_ros1_image(self.data)
        return load_typestore(True).deserialize_ros1(self.data, type_name)


class Bag:
    """`types` maps each topic with messages to its type. `declared` also has the empty topics."""

    def __init__(self, path: Path, files: list[Path]) -> None:
        self.path = path
        self.problems: list[str] = []
        self._temporary_directory: TemporaryDirectory[str] | None = None
        self._files = [BagFile(self._decompress_file(file), file, self.report_problem) for file in files]
        channels = sorted((x for file in self._files for x in file.channels), key=lambda channel: channel.topic)
        self.declared = {channel.topic: _get_type_name(channel) for channel in channels}
        self.counts = Counter[str]()
        for channel in channels:
            self.counts[channel.topic] += channel.count
        self.types = {topic: type_name for topic, type_name in self.declared.items() if self.counts[topic]}
        if not self.types and self.problems:
            raise InputError(
                f"{path} is cut short before its first whole message. Copy it again, or try to repair it with "
                "`rosbag reindex` or `mcap recover`."
            )

    def find_topics(self, *types: str) -> list[str]:
        return [topic for topic, type_name in self.types.items() if type_name in types]

    def read_messages(self, topic: str) -> Iterator[Message]:
        """Yield the messages of `topic` in log order."""
        for file in self._files:
            if channel := next((channel for channel in file.channels if channel.topic == topic), None):
                for log_time, data in file.read_messages(topic):
                    compressed = channel.encoding == "cdr" and data.startswith(zstandard.FRAME_HEADER)
                    payload = _decompress_message(data) if compressed else data
                    yield Message(f"{file.name}: {topic}", _get_type_name(channel), channel.encoding, log_time, payload)

    def read_ordered_messages(self, topic: str) -> Iterator[Message]:
        """Yield the messages without isolated future stamps, which would stall the matching of every other topic."""
        last_stamp = 0
        for message, following in pairwise(chain(self.read_messages(topic), [None])):
            assert message
            if following and last_stamp <= following.stamp < message.stamp - MAX_STAMP_DISORDER:
                self.report_problem(f"{message} has a stamp that is out of order, and is left out.")
                continue
            if following and max(message.stamp, following.stamp) < last_stamp - MAX_STAMP_DISORDER:
                self.report_problem(
                    f"{message}: the clock is set back here, so sensors are not matched. Cut the bag there."
                )
            last_stamp = message.stamp
            yield message

    def report_problem(self, problem: object) -> None:
        if str(problem) not in self.problems:
            self.problems.append(str(problem))

    def _decompress_file(self, path: Path) -> Path:
        if path.suffix.lower() != ".zstd":
            return path
        self._temporary_directory = self._temporary_directory or TemporaryDirectory(prefix="aperit-")
        output_path = Path(self._temporary_directory.name, path.stem)
        try:
            with path.open("rb") as compressed, output_path.open("wb") as output:
                zstandard.ZstdDecompressor().copy_stream(compressed, output)
        except zstandard.ZstdError as error:
            raise InputError(f"{path} cannot be decompressed ({error}). Copy it again.") from error
        return output_path


def _get_type_name(channel: Channel) -> str:
    """An unsupported encoding is appended to the name, so that it matches no supported type."""
    name = channel.schema.replace("/msg/", "/")
    encodings = ("protobuf",) if name.startswith("foxglove.") else ("ros1", "cdr")
    return name if channel.encoding in encodings else f"{name} in {channel.encoding}"


def _deserialise_ros1_image(data: bytes) -> Any:
    """RealSense's SDK appends the depth unit in metres, which the bag's definition of Image omits."""
    deserialise = load_typestore(True).deserialize_ros1
    with suppress(SerdeError, AssertionError):
        return deserialise(data, "sensor_msgs/msg/Image")
    image: Any = deserialise(data[:-4], "sensor_msgs/msg/Image")
    (image.depth_units,) = struct.unpack("<f", data[-4:])
    return image


def _decompress_message(data: bytes) -> bytes:
    """A damaged or oversized message gives empty bytes, which then fail to decode."""
    try:
        return (
            zstandard.decompress(data, MAX_BLOCK_BYTES)
            if zstandard.frame_content_size(data) <= MAX_BLOCK_BYTES
            else b""
        )
    except zstandard.ZstdError:
        return b""

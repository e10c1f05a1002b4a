"""Library readers for intact, indexed files. They raise on any other file."""

import weakref
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path

from mcap.reader import SeekingReader
from rosbags import rosbag1, rosbag2
from rosbags.interfaces import ConnectionExtRosbag2

from aperit.common.limits import MAX_BLOCK_BYTES
from aperit.io.ros.storage.files import Channel, RawMessage


class _RosbagsReader:
    def __init__(self, reader: rosbag1.Reader | rosbag2.Reader) -> None:
        reader.open()
        weakref.finalize(self, _close_reader, reader)
        self._reader = reader
        self.channels = [
            Channel(str(connection.topic), str(connection.msgtype), _get_encoding(connection.ext), connection.msgcount)
            for connection in reader.connections
        ]

    def read_messages(self, topic: str) -> Iterator[RawMessage]:
        connections = [connection for connection in self._reader.connections if connection.topic == topic]
        count = sum(connection.msgcount for connection in connections)  # avoids scanning past the last message
        for _, log_time, data in islice(self._reader.messages(connections), count):
            yield log_time, data


class IndexedRos1Reader(_RosbagsReader):
    def __init__(self, path: Path) -> None:
        reader = rosbag1.Reader(path)
        super().__init__(reader)
        entry_pairs = (pair for index in reader.indexes.values() for pair in pairwise(index))
        if any(later.chunk_pos < earlier.chunk_pos for earlier, later in entry_pairs):
            raise ValueError("the clock was set back, so sorting by time would interleave two runs")


class IndexedSqliteReader(_RosbagsReader):
    def __init__(self, path: Path) -> None:
        if not set(str(path)).isdisjoint("?#%"):
            raise ValueError("the library interprets the path as a URI")
        super().__init__(rosbag2.Reader(path))


class IndexedMcapReader:
    def __init__(self, path: Path) -> None:
        file = path.open("rb")
        weakref.finalize(self, file.close)
        self._reader = SeekingReader(file, validate_crcs=True, record_size_limit=MAX_BLOCK_BYTES)
        summary = self._reader.get_summary()
        if not (summary and summary.statistics and summary.channels and summary.chunk_indexes):
            raise ValueError("without an index, the library holds all messages in memory")
        if not (counts := summary.statistics.channel_message_counts):
            raise ValueError("the messages were not counted")
        if max(chunk.uncompressed_size for chunk in summary.chunk_indexes) > MAX_BLOCK_BYTES:
            raise ValueError("a chunk is over the limit")
        names = {channel_id: schema.name for channel_id, schema in summary.schemas.items()}
        self.channels = [
            Channel(
                channel.topic, names.get(channel.schema_id, ""), channel.message_encoding, counts.get(channel_id, 0)
            )
            for channel_id, channel in summary.channels.items()
        ]

    def read_messages(self, topic: str) -> Iterator[RawMessage]:
        for _, _, message in self._reader.iter_messages([topic], log_time_order=False):
            yield message.log_time, message.data


def _close_reader(reader: rosbag1.Reader | rosbag2.Reader) -> None:
    with suppress(Exception):  # SQLite may refuse while a topic is half read. It closes once it is dropped.
        reader.close()


def _get_encoding(extension: object) -> str:
    return extension.serialization_format if isinstance(extension, ConnectionExtRosbag2) else "ros1"

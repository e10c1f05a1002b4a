"""Recovery of ROS 1 bags (format 2.0), record by record."""

import bz2
import io
import mmap
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

import lz4.frame

from aperit.common.limits import check_block_size
from aperit.io.ros.storage.files import Channel
from aperit.io.ros.storage.recovery.base import BlockMessage, RecoveringReader

MAGIC = b"#ROSBAG V2.0\n"
MESSAGE, BAG_HEADER, CHUNK, CHUNK_INFO, CONNECTION = b"\2", b"\3", b"\5", b"\6", b"\7"
MAX_HEADER_BYTES = 1 << 16
# A chunk's header is 40 or 41 bytes long, and writers order its three fields differently.
CHUNK_START = re.compile(rb"[\x28\x29]\0\0\0.\0\0\0(op=\x05|size=|compression=)", re.DOTALL)
RecordHeader = dict[bytes, bytes]


class RecoveringRos1Reader(RecoveringReader):
    def scan_file(self) -> None:
        self._file_size = self.path.stat().st_size
        self._unindexed_chunk_count: int | None = None  # None if the file has no index
        offset = len(MAGIC)
        with self.path.open("rb") as file:
            while offset < self._file_size:
                try:
                    offset = self._scan_record(file, offset)
                except self.parse_errors:
                    offset = self._find_next_chunk(file, offset)
        if self._unindexed_chunk_count != 0:
            self.report_truncation()

    def read_block(self, offset: int) -> list[BlockMessage]:
        with self.path.open("rb") as file:
            return [
                (_parse_uint(fields[b"conn"]), _parse_time(fields[b"time"]), stream.read(size))
                for stream, fields, size in self._iter_chunk(file, offset)
                if fields[b"op"] == MESSAGE
            ]

    def _scan_record(self, file: BinaryIO, offset: int) -> int:
        """Index the record at `offset`, and return the offset of the next."""
        fields, size = _read_record_header(file, offset)
        next_offset = file.tell() + size
        if fields[b"op"] == BAG_HEADER and _parse_uint(fields[b"index_pos"]):
            self._unindexed_chunk_count = _parse_uint(fields[b"chunk_count"])
        elif fields[b"op"] == CHUNK_INFO and self._unindexed_chunk_count:
            self._unindexed_chunk_count -= 1
        elif fields[b"op"] == CONNECTION:
            self._add_connection(fields, file.read(size))
        elif fields[b"op"] == CHUNK:
            self._scan_chunk(file, offset)
            return next_offset if size else self._file_size
        return next_offset

    def _scan_chunk(self, file: BinaryIO, offset: int) -> None:
        """A connection is also declared in the chunk that first uses it."""
        for stream, fields, size in self._iter_chunk(file, offset):
            if fields[b"op"] == CONNECTION:
                self._add_connection(fields, stream.read(size))
            elif fields[b"op"] == MESSAGE:
                self.add_message(_parse_uint(fields[b"conn"]), _parse_time(fields[b"time"]), offset)

    def _find_next_chunk(self, file: BinaryIO, damaged_offset: int) -> int:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            offset = match.start() if (match := CHUNK_START.search(data, damaged_offset + 1)) else None
        if offset is None:
            return self._file_size
        self.report_damage()
        return offset

    def _add_connection(self, fields: RecordHeader, data: bytes) -> None:
        schema = _parse_fields(data)[b"type"].decode()
        self.channels_by_id[_parse_uint(fields[b"conn"])] = Channel(fields[b"topic"].decode(), schema, "ros1", 0)

    def _iter_chunk(self, file: BinaryIO, offset: int) -> Iterator[tuple[BinaryIO, RecordHeader, int]]:
        """Yield each record with a stream positioned at its data. The file's last chunk may be unfinished."""
        header, size = _read_record_header(file, offset)
        check_block_size(max(size, _parse_uint(header[b"size"])))
        start = file.tell()
        unfinished = not size or start + size > self._file_size
        end = self._file_size if unfinished else start + size
        if header[b"compression"] != b"none":
            data = {b"bz2": bz2.decompress, b"lz4": lz4.frame.decompress}[header[b"compression"]](file.read(size))
            file = io.BytesIO(data)
            start = 0
            end = len(data)
        with suppress(*self.parse_errors if unfinished else ()):
            for fields, length in _iter_records(file, start, end):
                yield file, fields, length


def _iter_records(file: BinaryIO, offset: int, end: int) -> Iterator[tuple[RecordHeader, int]]:
    while offset < end:
        fields, size = _read_record_header(file, offset)
        if (offset := file.tell() + size) > end:
            raise EOFError
        yield fields, size


def _read_record_header(file: BinaryIO, offset: int) -> tuple[RecordHeader, int]:
    """Return the header and the size of the data, and leave `file` positioned at the data."""
    file.seek(offset)
    (length,) = struct.unpack("<I", file.read(4))
    if length > MAX_HEADER_BYTES:
        raise ValueError("not a record")
    return _parse_fields(file.read(length)), struct.unpack("<I", file.read(4))[0]


def _parse_fields(data: bytes) -> RecordHeader:
    fields = {}
    offset = 0
    while offset < len(data):
        end = offset + 4 + _parse_uint(data[offset : offset + 4])
        key, value = data[offset + 4 : end].split(b"=", 1)
        fields[key] = value
        offset = end
    return fields


def _parse_uint(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _parse_time(data: bytes) -> int:
    return _parse_uint(data[:4]) * 10**9 + _parse_uint(data[4:])

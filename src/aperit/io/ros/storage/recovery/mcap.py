"""Recovery of MCAP files, record by record."""

from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from mcap import records
from mcap.exceptions import McapError
from mcap.reader import SeekingReader
from mcap.stream_reader import StreamReader, breakup_chunk
from zstandard import ZstdError

from aperit.common.limits import MAX_BLOCK_BYTES, check_block_size
from aperit.io.ros.storage.files import Channel
from aperit.io.ros.storage.recovery.base import PARSE_ERRORS, BlockMessage, RecoveringReader

MAGIC = b"\x89MCAP0\r\n"


class RecoveringMcapReader(RecoveringReader):
    parse_errors = (*PARSE_ERRORS, McapError, ZstdError)

    def scan_file(self) -> None:
        self._schemas: dict[int, str] = {}
        with self.path.open("rb") as file:
            chunks = self._read_chunk_index(file)
            for offset in chunks:
                self._scan_chunk(file, offset)
            if not chunks:
                try:
                    self._scan_records(file)
                except self.parse_errors:
                    self.report_truncation()

    def read_block(self, offset: int) -> list[BlockMessage]:
        with self.path.open("rb") as file:
            contents = _unpack_record(_read_record(file, offset))
        return [(x.channel_id, x.log_time, x.data) for x in contents if isinstance(x, records.Message)]

    def _read_chunk_index(self, file: BinaryIO) -> list[int]:
        """An intact summary gives the offset of every chunk, including those after a damaged one."""
        with suppress(*self.parse_errors):
            if (summary := SeekingReader(file, record_size_limit=MAX_BLOCK_BYTES).get_summary()) and summary.channels:
                self._index_records([*summary.schemas.values(), *summary.channels.values()], 0)
                return [chunk.chunk_start_offset for chunk in summary.chunk_indexes]
        return []

    def _scan_records(self, file: BinaryIO) -> None:
        offset = len(MAGIC)
        while not isinstance(record := _read_record(file, offset), records.Footer):
            next_offset = file.tell()
            self._scan_chunk(file, offset, record)
            offset = next_offset

    def _scan_chunk(self, file: BinaryIO, offset: int, record: records.McapRecord | None = None) -> None:
        try:
            self._index_records(_unpack_record(record or _read_record(file, offset)), offset)
        except self.parse_errors:
            self.report_damage()

    def _index_records(self, contents: Iterable[records.McapRecord], offset: int) -> None:
        for record in contents:
            if isinstance(record, records.Schema):
                self._schemas[record.id] = record.name
            elif isinstance(record, records.Channel):
                schema = self._schemas.get(record.schema_id, "")
                self.channels_by_id[record.id] = Channel(record.topic, schema, record.message_encoding, 0)
            elif isinstance(record, records.Message):
                self.add_message(record.channel_id, record.log_time, offset)


def _read_record(file: BinaryIO, offset: int) -> records.McapRecord:
    file.seek(offset)
    if file.read(1) == b"\0":
        raise ValueError("0 is not an opcode")
    file.seek(offset)
    return next(iter(StreamReader(file, skip_magic=True, emit_chunks=True, record_size_limit=MAX_BLOCK_BYTES).records))


def _unpack_record(record: records.McapRecord) -> list[records.McapRecord]:
    if not isinstance(record, records.Chunk):
        return [record]
    check_block_size(record.uncompressed_size)
    return breakup_chunk(record, validate_crc=True)

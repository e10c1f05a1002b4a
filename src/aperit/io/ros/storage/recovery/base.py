"""The base of the recovering readers, which treat a file as independently readable blocks."""

import struct
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from aperit.io.ros.storage.files import Channel, RawMessage

ProblemCallback = Callable[[str], None]
BlockMessage = tuple[int, int, bytes]  # the channel id, the log time, and the serialised message
PARSE_ERRORS = ValueError, LookupError, EOFError, OSError, RuntimeError, OverflowError, MemoryError, struct.error


class RecoveringReader(ABC):
    parse_errors: tuple[type[Exception], ...] = PARSE_ERRORS

    def __init__(self, path: Path, name: Path, report_problem: ProblemCallback) -> None:
        self.path = path
        self.name = name
        self.report_problem = report_problem
        self.channels_by_id: dict[int, Channel] = {}
        self._block_offsets: dict[int, set[int]] = defaultdict(set)  # by channel id
        self._counts = Counter[int]()
        self._last_log_time = 0
        self.scan_file()
        self.channels = [
            replace(channel, count=self._counts[channel_id]) for channel_id, channel in self.channels_by_id.items()
        ]

    @abstractmethod
    def scan_file(self) -> None:
        """Fill `channels_by_id`, and call `add_message` for every message."""

    @abstractmethod
    def read_block(self, offset: int) -> list[BlockMessage]:
        """Return the messages of the block at `offset`: a byte offset, or a row id in SQLite."""

    def add_message(self, channel_id: int, log_time: int, offset: int) -> None:
        self._block_offsets[channel_id].add(offset)
        self._counts[channel_id] += 1
        self._last_log_time = log_time

    def read_messages(self, topic: str) -> Iterator[RawMessage]:
        channel_ids = {channel_id for channel_id, channel in self.channels_by_id.items() if channel.topic == topic}
        log_time = 0
        offsets = {offset for channel_id in channel_ids for offset in self._block_offsets[channel_id]}
        for offset in self.sort_blocks(offsets):
            try:
                block = self.read_block(offset)
            except self.parse_errors:
                self.report_damage(log_time)
                continue
            for channel_id, log_time, data in block:
                if channel_id in channel_ids:
                    yield log_time, data

    def sort_blocks(self, offsets: set[int]) -> list[int]:
        return sorted(offsets)

    def report_damage(self, last_log_time: int | None = None) -> None:
        time = self._last_log_time if last_log_time is None else last_log_time
        location = f"where it was recorded at {time / 1e9:.3f} s" if time else "at its start"
        self.report_problem(f"{self.name} is damaged {location}, and lacks messages there.")

    def report_truncation(self, hint: str = "") -> None:
        self.report_problem(f"{self.name} is cut short or was not closed. What it holds up to there is used.{hint}")

"""One file of a bag. A library reads it up to the first error, and a recovering reader continues from there."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import dropwhile
from pathlib import Path
from threading import Lock

from aperit.common.errors import InputError
from aperit.io.ros.storage.files import RawMessage, StorageReader
from aperit.io.ros.storage.indexed import IndexedMcapReader, IndexedRos1Reader, IndexedSqliteReader
from aperit.io.ros.storage.recovery import mcap, ros1, sqlite
from aperit.io.ros.storage.recovery.base import ProblemCallback, RecoveringReader

_READERS_BY_MAGIC: dict[bytes, tuple[Callable[[Path], StorageReader], type[RecoveringReader]]] = {
    ros1.MAGIC: (IndexedRos1Reader, ros1.RecoveringRos1Reader),
    mcap.MAGIC: (IndexedMcapReader, mcap.RecoveringMcapReader),
    sqlite.MAGIC: (IndexedSqliteReader, sqlite.RecoveringSqliteReader),
}


class BagFile:
    """`path` is the file to read. `name` is the one that messages cite, which differs if it was decompressed."""

    def __init__(self, path: Path, name: Path, report_problem: ProblemCallback) -> None:
        self.name = name
        self._path = path
        self._report_problem = report_problem
        self._lock = Lock()  # the iterators of all topics share one file handle
        open_indexed, self._open_recovering = _select_readers(path, name)
        self._indexed: StorageReader | None = None
        with suppress(Exception):  # on a broken file, the libraries raise exceptions of any type
            self._indexed = open_indexed(path)
        self.channels = (self._indexed or self._recovering).channels
        write_ahead_log = path.with_name(f"{path.name}-wal")
        if write_ahead_log.exists() and write_ahead_log.stat().st_size:
            report_problem(
                f"{name} was not closed: its last messages are in {write_ahead_log.name}. "
                f"Merge them with: sqlite3 '{name}' VACUUM"
            )

    def read_messages(self, topic: str) -> Iterator[RawMessage]:
        last_log_time = None
        if self._indexed:
            iterator = self._indexed.read_messages(topic)
            missing_count = sum(channel.count for channel in self.channels if channel.topic == topic)
            with suppress(Exception):
                while message := self._read_next(iterator):
                    last_log_time = message[0]
                    missing_count -= 1
                    yield message
                if missing_count <= 0:  # a zeroed chunk may read as empty
                    return
        yield from dropwhile(
            lambda message: last_log_time is not None and message[0] <= last_log_time,
            self._recovering.read_messages(topic),
        )

    def _read_next(self, iterator: Iterator[RawMessage]) -> RawMessage | None:
        with self._lock:
            return next(iterator, None)

    @cached_property
    def _recovering(self) -> StorageReader:
        return self._open_recovering(self._path, self.name, self._report_problem)


def _select_readers(path: Path, name: Path) -> tuple[Callable[[Path], StorageReader], type[RecoveringReader]]:
    with path.open("rb") as file:
        header = file.read(16)
    for magic, readers in _READERS_BY_MAGIC.items():
        if header.startswith(magic):
            return readers
    raise InputError(f"{name} is not a ROS 1, MCAP or SQLite bag, or its start is damaged. Copy it again.")

"""Recovery of ROS 2 SQLite files, row by row."""

import sqlite3
import weakref

from aperit.common.errors import InputError
from aperit.io.ros.storage.files import Channel
from aperit.io.ros.storage.recovery.base import PARSE_ERRORS, BlockMessage, RecoveringReader

MAGIC = b"SQLite format 3\0"


class RecoveringSqliteReader(RecoveringReader):
    parse_errors = (*PARSE_ERRORS, sqlite3.Error, TypeError)

    def scan_file(self) -> None:
        uri = f"{self.path.resolve().as_uri()}?immutable=1"
        self._database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._log_times: dict[int, int] = {}
        try:
            self._scan_rows()
        except self.parse_errors as error:
            repair_command = f"sqlite3 '{self.name}' .recover | sqlite3 repaired.db3"
            if not self._log_times:
                raise InputError(
                    f"{self.name} is damaged or cut short ({error}). Repair it with: {repair_command}"
                ) from error
            self.report_truncation(f" There may be more to save with: {repair_command}")

    def sort_blocks(self, row_ids: set[int]) -> list[int]:
        return sorted(row_ids, key=lambda row_id: (self._log_times[row_id], row_id))

    def read_block(self, row_id: int) -> list[BlockMessage]:
        query = "SELECT topic_id, timestamp, data FROM messages WHERE id = ?"
        return self._database.execute(query, [row_id]).fetchall()

    def _scan_rows(self) -> None:
        execute = self._database.execute
        execute("PRAGMA writable_schema=ON")  # also lets SQLite read a truncated file
        for channel_id, topic, schema, encoding in execute("SELECT id, name, type, serialization_format FROM topics"):
            self.channels_by_id[channel_id] = Channel(str(topic), str(schema), encoding, 0)
        for row_id, channel_id, log_time in execute("SELECT id, topic_id, timestamp FROM messages NOT INDEXED"):
            self._log_times[row_id] = int(log_time)
            self.add_message(channel_id, log_time, row_id)

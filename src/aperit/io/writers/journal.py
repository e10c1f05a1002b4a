"""The journal of the frames that an unfinished run has written."""

import json
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from aperit.common.atomic import write_atomically
from aperit.geometry.ground import Plane
from aperit.mapping.world_frame import FramePose

TEMPORARY_DIRECTORY = ".unfinished"


class JournalEntry(NamedTuple):
    """One frame's journal line. Fields are stored by position, so a new one goes last and needs a default."""

    name: str
    version: str
    stamp: int | None = None  # nanoseconds
    has_depth: bool = False
    error: str | None = None  # why the frame was skipped
    frame_pose: FramePose | None = None
    notices: Sequence[str] = ()
    monitor_state: dict[str, Any] | None = None  # the extrinsics monitor's state after this frame


class Journal:
    """JSON lines: the run's digest, then an entry for each frame, appended once all its files are complete."""

    def __init__(self, directory: Path) -> None:
        self._path = directory / TEMPORARY_DIRECTORY / "journal"
        self.previous_digest: str | None = None
        self.previous_entries: list[JournalEntry] = []
        with suppress(OSError, ValueError, TypeError), self._path.open("rb") as lines:  # the last may be truncated
            self.previous_digest = json.loads(lines.readline())
            for line in lines:
                self.previous_entries.append(_parse_entry(line))

    def create(self, digest: str, entries: list[JournalEntry]) -> None:
        self._path.parent.mkdir(exist_ok=True)
        write_atomically(self._path, *map(_encode_line, [digest, *entries]))

    def append(self, entry: JournalEntry) -> None:
        with self._path.open("ab") as file:
            file.write(_encode_line(entry))

    def remove_directory(self) -> None:
        """Remove the journal and all part files."""
        shutil.rmtree(self._path.parent)


def _parse_entry(line: bytes) -> JournalEntry:
    entry = JournalEntry(*json.loads(line))
    if entry.frame_pose is None:
        return entry
    world, pose, ground = entry.frame_pose
    return JournalEntry(*entry[:5], FramePose(world, np.array(pose), Plane(*ground) if ground else None), *entry[6:])


def _encode_line(value: object) -> bytes:
    return json.dumps(value, default=np.ndarray.tolist).encode() + b"\n"

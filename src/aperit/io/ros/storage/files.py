"""Discovery of a bag's files, and the interface of a reader of one file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Protocol

from aperit.common.errors import InputError
from aperit.io.codecs.images import list_directory

RawMessage = tuple[int, bytes]  # the log time in nanoseconds, and the serialised message
_FILE_NAME = re.compile(
    r"(?P<prefix>.*?)(?:(?P<date>\d{4}(?:-\d\d){5})?_(?P<number>\d+))?\.(?:bag|mcap|db3)(?:\.active|\.zstd)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Channel:
    """One publisher's messages in one file."""

    topic: str
    schema: str  # the name of the message type
    encoding: str  # such as ros1, cdr or protobuf
    count: int


class StorageReader(Protocol):
    channels: list[Channel]

    def read_messages(self, topic: str) -> Iterator[RawMessage]:
        """Yield the messages in log order. Iterators over different topics are independent."""


def find_bag_files(path: Path) -> list[Path]:
    """Return the file itself, or the parts of a split recording. Empty if `path` is not a bag."""
    path = path.parent if path.name == "metadata.yaml" else path
    candidates = list_directory(path) if path.is_dir() else [path]
    matches = {file: name for file in candidates if file.is_file() and (name := _FILE_NAME.fullmatch(file.name))}
    parts = {
        file: name for file, name in matches.items() if file.suffix != ".zstd" or file.with_suffix("") not in matches
    }
    if not (path / "metadata.yaml").exists() and not all(_is_next_part(*pair) for pair in pairwise(parts.values())):
        raise InputError(f"{path} holds several bags. Name one of them, such as {next(iter(parts))}.")
    return list(parts)


def _is_next_part(earlier: re.Match[str], later: re.Match[str]) -> bool:
    """`rosbag record --split` gives each part its own date, but numbers them consecutively."""
    if not earlier["number"] or not later["number"]:
        return False
    return earlier["prefix"] == later["prefix"] and int(earlier["number"]) < int(later["number"])

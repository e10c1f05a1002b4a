"""The base class of the output formats."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from aperit.common.atomic import Content, write_atomically
from aperit.io.source import Frame, Source
from aperit.io.writers.journal import TEMPORARY_DIRECTORY, JournalEntry
from aperit.io.writers.record import RunRecord
from aperit.result import Result


class Output(ABC):
    """Writes each frame to its own files, so that a run can stop and resume at any frame.

    A format that holds all frames in one file writes temporary part files, and merges them at the end.
    """

    frame_patterns: tuple[str, ...] = ()  # the relative paths of one frame's files, with {} for the frame's name
    run_files: tuple[str, ...] = ()  # the relative paths of the files that cover all frames

    def __init__(self, directory: Path, source: Source, record: RunRecord) -> None:
        """The constructor writes nothing."""
        self.directory = directory
        self.source = source
        self.record = record

    def get_frame_paths(self, name: str) -> list[Path]:
        """Return the paths of the files of the frame `name`."""
        return [self.directory / pattern.format(name) for pattern in self.frame_patterns]

    def get_final_paths(self, names: Sequence[str]) -> list[Path]:
        """Return the paths that exist after a complete run of the frames `names`."""
        permanent = [pattern for pattern in self.frame_patterns if not pattern.startswith(TEMPORARY_DIRECTORY)]
        paths = [*self.run_files, *(pattern.format(name) for pattern in permanent for name in names)]
        return [self.directory / path for path in paths]

    def begin_run(self) -> None:  # noqa: B027
        """Write the files that precede the first frame."""

    def write_frame(self, frame: Frame, result: Result) -> None:
        for path, content in zip(self.get_frame_paths(frame.name), self.encode_frame(frame, result), strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)

    @abstractmethod
    def encode_frame(self, frame: Frame, result: Result) -> Sequence[Content]:
        """Return the content of each of the frame's files. Ego-vehicle pixels have a depth of NaN and the label 255."""

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:  # noqa: B027
        """Write the files that need all frames."""


def get_part_pattern(format_name: str) -> str:
    """Return the path pattern of a format's temporary part files."""
    return f"{TEMPORARY_DIRECTORY}/{format_name}/{{}}.part"

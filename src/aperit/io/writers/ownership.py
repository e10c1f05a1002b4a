"""Checks that an output directory holds the results of the same recording, and that no unrelated file is replaced."""

from collections.abc import Iterable
from pathlib import Path

from aperit.common.errors import InputError
from aperit.io.source import Source
from aperit.io.writers import map_files
from aperit.io.writers.fingerprint import matches_all_frames, matches_most_frames
from aperit.io.writers.journal import Journal
from aperit.io.writers.migrations import matches_preview
from aperit.io.writers.record import RunRecord
from aperit.io.writers.segments import SEGMENTS_DIRECTORY
from aperit.io.writers.trajectory import KITTI_FILE, TUM_FILE


def read_previous_run(directory: Path, record: RunRecord, source: Source) -> RunRecord | None:
    """Return the record in `directory`, listing every frame written. Raise InputError if it is another recording's."""
    previous = RunRecord.read(directory)
    if previous is None:
        return None
    journal_names = [entry.name for entry in Journal(directory).previous_entries if not entry.error]
    previous.stems = list(dict.fromkeys(previous.stems + journal_names))
    if other := _describe_other_recording(directory, previous, record, source):
        raise InputError(f"{directory} holds the results for {other}. Choose a new or empty directory with -o.")
    return previous


def check_new_outputs(directory: Path, previous: RunRecord, record: RunRecord) -> None:
    """Refuse to replace a trajectory or map that no run wrote, such as another tool's."""
    if record.pieces is not None and previous.pieces is None:
        check_files_absent(directory, (KITTI_FILE, TUM_FILE, SEGMENTS_DIRECTORY))
    if "map" in record.extras and "map" not in previous.extras:
        check_files_absent(directory, map_files.MAP_FILE_NAMES)


def check_files_absent(directory: Path, names: Iterable[str]) -> None:
    for path in map(directory.joinpath, names):
        if path.exists():
            raise InputError(f"{path} was not written by aperit, and this run would replace it. Move or rename it.")


def _describe_other_recording(directory: Path, previous: RunRecord, record: RunRecord, source: Source) -> str | None:
    """Return None if `previous` was a run of the same recording."""
    if previous.input != record.input and not _has_moved(previous, source):
        return previous.input
    if not previous.stems:
        return None
    if source.live:
        return "an earlier capture"
    if previous.stream != source.stream:
        return previous.stream
    if previous.fingerprints:
        is_same = matches_most_frames(previous.fingerprints, source, record.compute_settings_checksum())
    else:
        is_same = matches_preview(directory, previous, source)
    if is_same:
        return None
    return f"another recording that was at {previous.input}: its frames differ from those there now"


def _has_moved(previous: RunRecord, source: Source) -> bool:
    """A recording at another path is accepted only if all sampled frames are identical."""
    is_shorter = source.count is not None and source.count < len(previous.stems)
    if source.live or is_shorter or not previous.fingerprints:
        return False
    return matches_all_frames(previous.fingerprints, source)

"""A run's output directory: the formats that it holds, and the frames that an interrupted run completed."""

from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager
from itertools import pairwise
from pathlib import Path

import numpy as np

from aperit.common.directories import lock_output_directory
from aperit.common.errors import InputError
from aperit.io.source import Frame, FrameEntry, Source
from aperit.io.writers.colours import ColourScale
from aperit.io.writers.fingerprint import SAMPLED_INDICES, Fingerprint, matches_all_frames
from aperit.io.writers.images import DEPTH_PATTERN, CameraOutput, PngOutput
from aperit.io.writers.journal import Journal, JournalEntry
from aperit.io.writers.migrations import compute_run_digest
from aperit.io.writers.output import Output
from aperit.io.writers.ownership import check_new_outputs, read_previous_run
from aperit.io.writers.preview import PreviewOutput
from aperit.io.writers.record import NoticeSummary, RunRecord
from aperit.io.writers.registry import OPTIONAL_OUTPUTS, OUTPUT_NAMES, load_output_class
from aperit.io.writers.segments import remove_segment_directories, split_into_segments
from aperit.io.writers.trajectory import TrajectoryOutput


def lock_run_directory(path: Path, inputs: Collection[Path]) -> AbstractContextManager[None]:
    """Validate and lock a run's output directory. Hold the lock while reading or writing it."""
    return lock_output_directory(path, inputs, lambda directory: RunRecord.read(directory) is not None, OUTPUT_NAMES)


def is_run_finished(path: Path, record: RunRecord, source: Source) -> bool:
    """Whether the run of `record` is complete, all its files exist, and its frames are still those of `source`."""
    if not record.complete or _find_missing_file(_create_outputs(path, source, record, record.extras), record):
        return False
    return matches_all_frames(record.fingerprints, source)


class OutputDirectory:
    """Tracks a run's progress in `record` and the journal. Nothing is written before `begin_run`."""

    def __init__(
        self, path: Path, source: Source, record: RunRecord, extras: Collection[str], model_version: str
    ) -> None:
        self.path = path
        self.record = record
        self.frames: list[JournalEntry] = []
        self._has_begun = False
        self._source = source
        self._journal = Journal(path)

        record.stream = source.stream
        previous = read_previous_run(path, record, source) or record
        # The previous run's formats are written again, so that they are neither lost nor left stale.
        formats = [name for name in OPTIONAL_OUTPUTS if name in extras or name in previous.extras]
        record.extras = [name for name in formats if name != "view"]
        if "map" in formats and not source.is_sequence and source.count != 1:
            raise InputError("--map needs poses or consecutive frames. Pass --poses, or --fps if they are consecutive.")
        if source.is_sequence or "map" in formats or previous.pieces is not None:
            record.pieces = previous.pieces or []
        check_new_outputs(path, previous, record)
        self.outputs = _create_outputs(path, source, record, formats)

        self._digest = compute_run_digest(record, source, model_version)
        # A run still resumes after the recording is moved or aperit is upgraded, but not if the model's files changed.
        comparable = record.model_copy(update={"input": previous.input, "aperit_version": previous.aperit_version})
        self._is_resumable = self._journal.previous_digest == compute_run_digest(comparable, source, model_version)
        self._scale_changed = previous.output_scale != record.output_scale
        record.stems = previous.stems
        record.fingerprints = previous.fingerprints
        record.preview_range = previous.preview_range
        record.preview_above = previous.preview_above

    def reuse_frame(self, entry: FrameEntry) -> bool:
        """Reuse an interrupted run's next frame, and return True, if its input is unchanged and its files exist."""
        if not self._is_resumable or len(self.frames) >= len(self._journal.previous_entries):
            return False
        previous = self._journal.previous_entries[len(self.frames)]
        if (previous.name, previous.version) != (entry.name, entry.version):
            return False
        if not previous.error and not all(path.is_file() for path in self._get_frame_paths(previous.name)):
            return False
        self.frames.append(previous)
        self.record.frames_resumed += not previous.error
        return True

    def begin_run(self, depths: Iterable[np.ndarray | None] = ()) -> None:
        """Write the record and the journal, once. Unless the run resumes, fit the preview's colours to `depths`."""
        if self._has_begun:
            return
        if not self.record.frames_resumed:
            self.record.preview_range = ColourScale.fit_to_depths(depths)
            self.record.preview_above = True
        if self._scale_changed:  # an interrupted run must not leave depth files in two units
            for stem in self.record.stems:
                (self.path / DEPTH_PATTERN.format(Path(stem).name)).unlink(missing_ok=True)
        self.record.write(self.path)
        self._journal.create(self._digest, self.frames)
        for output in self.outputs:
            output.begin_run()
        self._has_begun = True

    def record_fingerprint(self, index: int, frame: Frame) -> None:
        """Store the fingerprint of `frame` if `index` is sampled. Call this before writing the frame's results."""
        if index in SAMPLED_INDICES and not self._source.live:
            checksum = self.record.compute_settings_checksum()
            self.record.fingerprints[frame.name] = Fingerprint.from_frame(frame, self._source, checksum)
            self.record.write(self.path)

    def commit_frame(self, entry: JournalEntry) -> None:
        self.frames.append(entry)
        if self._has_begun:
            self._journal.append(entry)

    def finish_outputs(self) -> None:
        """Write the files that cover all frames, and remove the files of frames that the input no longer has."""
        self.begin_run()
        record = self.record
        written = [entry for entry in self.frames if not entry.error]
        if record.pieces is not None:
            remove_segment_directories(self.path, record.pieces)
            record.pieces = [segment for segment, _ in split_into_segments(written)]
            worlds = [(entry.name, entry.frame_pose and entry.frame_pose.world) for entry in written]
            record.lost = [name for (_, previous), (name, world) in pairwise(worlds) if world != previous]
            record.write(self.path)
        for output in self.outputs:
            output.finish_run(written)
        for stale_name in set(record.stems) - {entry.name for entry in written}:
            for path in self._get_frame_paths(Path(stale_name).name):
                path.unlink(missing_ok=True)
        record.stems = [entry.name for entry in written]
        early_names = record.stems[: SAMPLED_INDICES[-1] + 1]
        record.fingerprints = {name: value for name, value in record.fingerprints.items() if name in early_names}
        record.frames = len(written)
        record.frames_with_depth = sum(entry.has_depth for entry in written)
        record.skipped = {entry.name: entry.error for entry in self.frames if entry.error}
        record.notices = _summarise_notices(written)

    def mark_complete(self) -> None:
        if path := _find_missing_file(self.outputs, self.record):
            raise InputError(f"{path} was removed during the run. The same command writes it again.")
        self.record.complete = True
        self.record.write(self.path)
        self._journal.remove_directory()

    def _get_frame_paths(self, name: str) -> list[Path]:
        return [path for output in self.outputs for path in output.get_frame_paths(name)]


def _create_outputs(path: Path, source: Source, record: RunRecord, extras: Iterable[str]) -> list[Output]:
    classes: list[type[Output]] = [PngOutput, PreviewOutput, *map(load_output_class, extras)]
    if not source.has_fixed_camera:
        classes.append(CameraOutput)
    if record.pieces is not None:
        classes.append(TrajectoryOutput)
    return [output_class(path, source, record) for output_class in classes]


def _find_missing_file(outputs: list[Output], record: RunRecord) -> Path | None:
    return next(
        (path for output in outputs for path in output.get_final_paths(record.stems) if not path.is_file()), None
    )


def _summarise_notices(frames: Iterable[JournalEntry]) -> list[NoticeSummary]:
    """Return one summary for each distinct message, in the order of first occurrence."""
    frame_names: dict[str, list[str]] = {}
    for entry in frames:
        for message in dict.fromkeys(entry.notices):
            frame_names.setdefault(message, []).append(entry.name)
    return [NoticeSummary(message=text, first=names[0], frames=len(names)) for text, names in frame_names.items()]

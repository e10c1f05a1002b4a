"""Output to Rerun: an RRD file, or the live viewer."""

import errno
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np

from aperit.common.atomic import replace_atomically
from aperit.common.errors import InputError
from aperit.common.extras import require_extra
from aperit.io.source import Frame, Source
from aperit.io.writers.arrays import pack_arrays, unpack_arrays
from aperit.io.writers.journal import TEMPORARY_DIRECTORY, JournalEntry
from aperit.io.writers.output import Output, get_part_pattern
from aperit.io.writers.record import RunRecord
from aperit.io.writers.rerun_scene import Entities, RerunFrameData, RerunScene, build_static_entities
from aperit.mapping.world_frame import FramePose
from aperit.result import Result

with require_extra("rerun"):
    import rerun as rr


class RerunFileOutput(Output):
    frame_patterns = (get_part_pattern("rerun-layers"),)
    run_files = ("results.rrd",)

    def encode_frame(self, frame: Frame, result: Result) -> list[memoryview]:
        return [pack_arrays(RerunFrameData.from_result(frame, result, self.record))]

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:
        """Rerun's own file sink hangs on a full disk, so its chunks are written here."""
        target = self.directory / self.run_files[0]
        with replace_atomically(target, self.directory / TEMPORARY_DIRECTORY) as path:
            try:
                chunks = rr.chunk.LazyChunkStream.from_iter(self._iterate_chunks(frames))
                chunks.write_rrd(path, application_id="aperit", recording_id=str(uuid4()))
            except RuntimeError as error:
                raise OSError(errno.EIO, str(error), str(target)) from error

    def _iterate_chunks(self, frames: Sequence[JournalEntry]) -> Iterator[Any]:
        yield from _build_chunks(build_static_entities(), [])
        scene = RerunScene(self.record)
        for index, entry in enumerate(frames):
            assert entry.frame_pose  # a journal entry without a pose has other part files, so it is never reused
            with self.get_frame_paths(entry.name)[0].open("rb") as file:
                data = RerunFrameData(*unpack_arrays(file))
            yield from _build_chunks(
                scene.build_entities(entry.frame_pose, data), _build_time_columns(index, entry.stamp)
            )


class RerunViewerOutput(Output):
    def __init__(self, directory: Path, source: Source, record: RunRecord) -> None:
        super().__init__(directory, source, record)
        self._recording = rr.RecordingStream("aperit")
        self._scene = RerunScene(record)
        self._frame_index = 0
        try:
            self._recording.spawn(hide_welcome_screen=True, memory_limit="25%")
        except RuntimeError as error:
            raise InputError(
                f"Rerun's viewer did not start ({error}). Use --rerun, and open its file elsewhere."
            ) from error
        self._send_entities(build_static_entities(), [])

    def encode_frame(self, frame: Frame, result: Result) -> list[bytes]:
        entities = self._scene.build_entities(
            FramePose.from_result(result), RerunFrameData.from_result(frame, result, self.record)
        )
        self._send_entities(entities, _build_time_columns(self._frame_index, frame.stamp))
        self._frame_index += 1
        return []

    def _send_entities(self, entities: Entities, times: list[rr.TimeColumn]) -> None:
        for path, columns in _group_columns(entities).items():
            self._recording.send_columns(path, times, columns)


def _build_time_columns(index: int, stamp: int | None) -> list[rr.TimeColumn]:
    frame = rr.TimeColumn("frame", sequence=[index])
    return [frame] if stamp is None else [frame, rr.TimeColumn("time", timestamp=np.array([stamp], "datetime64[ns]"))]


def _group_columns(entities: Entities) -> dict[str, list[Any]]:
    """Return one row of component columns for each entity path."""
    rows: dict[str, list[Any]] = {}
    for path, archetype in entities:
        batches = archetype.as_component_batches()
        rows.setdefault(path, []).extend(batch.partition([len(batch.as_arrow_array())]) for batch in batches)
    return rows


def _build_chunks(entities: Entities, times: list[rr.TimeColumn]) -> Iterator[Any]:
    return (rr.chunk.Chunk.from_columns(path, times, columns) for path, columns in _group_columns(entities).items())

"""Runs a recording through the pipeline, with reading and writing on other threads."""

import statistics
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from itertools import chain, islice
from pathlib import Path
from time import perf_counter

from aperit.apps.pipeline_log import suppress_pipeline_log
from aperit.apps.runner.check import find_measured_frame
from aperit.apps.runner.stitching import TrajectoryStitcher
from aperit.common.errors import DamageError, InputError
from aperit.geometry.depth import has_measurements
from aperit.io.source import Frame, FrameEntry, Source, get_file_version
from aperit.io.writers.journal import JournalEntry
from aperit.io.writers.masking import blank_ego_vehicle
from aperit.io.writers.output_directory import OutputDirectory
from aperit.io.writers.record import CorrectionRecord, RunRecord
from aperit.mapping.world_frame import FramePose
from aperit.pipeline import Pipeline
from aperit.result import Result

QUEUE_SIZE = 2  # frames, before and after the pipeline
REPLAY_FRAME_COUNT = 12  # to rebuild the temporal state when a run resumes
MAX_INITIAL_ERRORS = 30  # corrupt frames before the first readable one


@suppress_pipeline_log()
def process_recording(
    source: Source,
    pipeline: Pipeline,
    path: Path,
    record: RunRecord,
    extras: Collection[str] = (),
    max_frames: int | None = None,
    on_frame: Callable[[], None] = lambda: None,
    on_skip: Callable[[str], None] = lambda message: None,
) -> None:
    """Write the results of `source` to the directory `path`, and fill in the new `record`.

    Nothing is written until a frame succeeds. `on_skip` gets the error message of each corrupt frame.
    """
    timer = _FrameTimer()
    directory = OutputDirectory(
        path, source, record, extras, get_file_version(sorted(pipeline.model.directory.iterdir()))
    )
    if max_frames and max_frames < len(record.stems):
        raise InputError(
            f"{path} holds {len(record.stems)} frames, which --max-frames would lose. Choose another directory."
        )
    record.settings["threads"] = pipeline.threads
    sample_depth = None if source.live else find_measured_frame(source).depth  # the first frame may have none
    entries, stitcher = _resume_run(islice(source.iter_entries(), max_frames), directory, source, pipeline, on_frame)
    frames = (_load_frame(entry) for entry in entries) if source.live else _prefetch_frames(entries)
    errors = [entry.error for entry in directory.frames if entry.error]  # reported once a frame has succeeded
    has_succeeded = record.frames_resumed > 0
    interrupt_handler = suppress(KeyboardInterrupt) if source.live else nullcontext()  # Ctrl-C ends a live run
    with interrupt_handler, closing(frames), closing(_AsyncWriter(directory)) as writer:
        for index, (entry, frame) in enumerate(frames, len(directory.frames)):
            if isinstance(frame, DamageError):
                errors.append(str(frame))
                if not has_succeeded and len(errors) >= MAX_INITIAL_ERRORS:
                    break
                writer.skip_frame(JournalEntry(entry.name, entry.version, error=str(frame)))
            else:
                with timer.measure_frame():
                    result = pipeline.process(frame, follows=source.is_sequence)
                has_succeeded = True
                result = blank_ego_vehicle(stitcher.transform_result(result))
                directory.begin_run([result.depth, sample_depth])
                directory.record_fingerprint(index, frame)
                writer.write_frame(_create_journal_entry(entry, frame, result, pipeline), frame, result)
            while has_succeeded and errors:
                on_skip(errors.pop(0))
            on_frame()
    if all(entry.error for entry in directory.frames):
        raise InputError(next(iter(errors + source.problems), f"{record.input} gave no frames."))
    for message in errors:
        on_skip(message)

    directory.finish_outputs()
    record.frames_dropped = source.dropped
    record.problems = source.problems
    if correction := pipeline.correction:
        record.correction = CorrectionRecord(
            rotation=correction.rotation.tolist(),
            degrees=correction.degrees,
            applied=correction.applied,
            message=correction.message,
        )
    record.timings = timer.get_timings()
    directory.mark_complete()


def _create_journal_entry(entry: FrameEntry, frame: Frame, result: Result, pipeline: Pipeline) -> JournalEntry:
    has_depth = has_measurements(frame.depth)
    monitor_state = pipeline.extrinsics_monitor.get_state()
    return JournalEntry(
        entry.name,
        entry.version,
        frame.stamp,
        has_depth,
        None,
        FramePose.from_result(result),
        result.notices,
        monitor_state,
    )


def _resume_run(
    entries: Iterator[FrameEntry],
    directory: OutputDirectory,
    source: Source,
    pipeline: Pipeline,
    on_frame: Callable[[], None],
) -> tuple[Iterator[FrameEntry], TrajectoryStitcher]:
    """Skip the entries that an interrupted run completed, restore the pipeline's state, and return the rest."""
    replay_entries = deque[FrameEntry](maxlen=REPLAY_FRAME_COUNT if source.is_sequence else 1)  # 1 sets the camera
    last_result = None
    for entry in entries:
        if not directory.reuse_frame(entry):
            _restore_monitor(pipeline, directory.frames[: -len(replay_entries)])
            for _, frame in map(_load_frame, replay_entries):
                if isinstance(frame, Frame):
                    last_result = pipeline.process(frame, follows=source.is_sequence)
            entries = chain([entry], entries)
            break
        replay_entries.append(entry)
        on_frame()
    _restore_monitor(pipeline, directory.frames)  # the replay may have been too short to reach the same state
    return entries, TrajectoryStitcher(
        [entry.frame_pose for entry in directory.frames if entry.frame_pose], last_result
    )


def _restore_monitor(pipeline: Pipeline, frames: list[JournalEntry]) -> None:
    """Give the extrinsics monitor the state that it had after `frames`, if the journal holds one."""
    state = next((entry.monitor_state for entry in reversed(frames) if entry.monitor_state), None)
    if state and state != pipeline.extrinsics_monitor.get_state():
        pipeline.extrinsics_monitor.set_state(state)


def _load_frame(entry: FrameEntry) -> tuple[FrameEntry, Frame | DamageError]:
    try:
        return entry, entry.load()
    except DamageError as error:
        return entry, error


def _prefetch_frames(entries: Iterator[FrameEntry]) -> Generator[tuple[FrameEntry, Frame | DamageError]]:
    """Close it explicitly. The garbage collector would join its thread from another thread, which can deadlock."""
    frames = map(_load_frame, entries)
    with ThreadPoolExecutor(1, "aperit-read") as reader:
        pending = deque(reader.submit(next, frames, None) for _ in range(QUEUE_SIZE))
        while frame := pending.popleft().result():
            pending.append(reader.submit(next, frames, None))
            yield frame


class _FrameTimer:
    """The first frame is timed separately, because it includes compilation and warm-up."""

    def __init__(self) -> None:
        self._start_time = perf_counter()
        self._warm_up_end: float | None = None
        self._frame_count = 0  # after the first
        self._durations = deque[float](maxlen=1000)  # seconds

    @contextmanager
    def measure_frame(self) -> Iterator[None]:
        start = perf_counter()
        yield
        if self._warm_up_end is None:
            self._warm_up_end = perf_counter()
        else:
            self._frame_count += 1
            self._durations.append(perf_counter() - start)

    def get_timings(self) -> dict[str, float]:
        now = perf_counter()
        warm_up_end = self._warm_up_end or self._start_time
        timings = {"total_s": now - self._start_time, "first_frame_s": warm_up_end - self._start_time}
        if self._frame_count:
            timings["pipeline_ms"] = 1e3 * statistics.median(self._durations)
            timings["frames_a_second"] = self._frame_count / (now - warm_up_end)
        return timings


class _AsyncWriter:
    """Writes each output format on its own thread, and commits the completed frames to the journal in order."""

    def __init__(self, directory: OutputDirectory) -> None:
        self._directory = directory
        self._pending = deque[tuple[JournalEntry, list[Future[None]]]]()
        self._executors = [(ThreadPoolExecutor(1, "aperit-write"), output) for output in directory.outputs]

    def write_frame(self, entry: JournalEntry, frame: Frame, result: Result) -> None:
        futures = [executor.submit(output.write_frame, frame, result) for executor, output in self._executors]
        self._pending.append((entry, futures))
        self._commit_frames(QUEUE_SIZE)

    def skip_frame(self, entry: JournalEntry) -> None:
        self._pending.append((entry, []))
        self._commit_frames(QUEUE_SIZE)

    def close(self) -> None:
        for executor, _ in self._executors:
            executor.shutdown()
        self._commit_frames(0)

    def _commit_frames(self, max_pending: int) -> None:
        """A frame whose write failed stays at the head of the queue, so that no later frame is committed."""
        while len(self._pending) > max_pending:
            entry, futures = self._pending[0]
            for future in futures:
                future.result()
            self._pending.popleft()
            self._directory.commit_frame(entry)

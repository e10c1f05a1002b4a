"""aperit run, with several recordings or cameras, or on a cluster."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from typer import Exit

from aperit.apps.cli.progress import show_progress_bar
from aperit.apps.cli.reporting import EXIT_INCOMPLETE, format_frame_count, format_notices
from aperit.apps.runner.cameras import (
    derive_poses,
    find_camera_extrinsics,
    merge_maps,
    needs_merged_map,
    split_by_camera,
)
from aperit.apps.runner.jobs import Job, JobResult, execute_job
from aperit.apps.runner.naming import BATCH_MARKER, assign_output_directories
from aperit.apps.runner.processes import run_in_processes
from aperit.common.atomic import write_atomically
from aperit.common.directories import lock_output_directory
from aperit.common.errors import InputError
from aperit.common.terminal import print_message, print_warning
from aperit.io.datasets.live import is_live
from aperit.io.writers.record import RunRecord
from aperit.models.model import WEIGHTS_DIRECTORY, Model

SINGLE_RECORDING_OPTIONS = {"depth", "disparity", "points", "right"}


def run_batch(first: Job, other_recordings: list[str], cluster: str | None) -> None:
    """Run `first`, and each of `other_recordings` with the same settings."""
    jobs = _create_jobs(first, other_recordings)
    with _lock_batch_directory(first.output, jobs) if other_recordings else nullcontext():
        records = _run_jobs(jobs, cluster, "recordings")
    _exit_if_any_incomplete(records)


def run_cameras(job: Job, cluster: str | None) -> None:
    """Run each camera that `job` lists. For a map without given poses, the first camera's odometry serves all."""
    (job,) = _create_jobs(job, [])
    jobs = split_by_camera(job)
    needs_map = needs_merged_map(jobs[0])
    extrinsics = None
    if needs_map:
        jobs = [replace(job, extras=sorted({*job.extras, "map"})) for job in jobs]
        extrinsics = find_camera_extrinsics(jobs)
    with _lock_batch_directory(job.output, jobs):
        records = []
        remaining = jobs
        if extrinsics:
            records = _run_jobs(jobs[:1], cluster, "cameras")
            remaining = [derive_poses(jobs[0], *pair) for pair in zip(jobs[1:], extrinsics, strict=True)]
        records += _run_jobs(remaining, cluster, "cameras")
        if needs_map:
            runs = [(job.output, record) for job, record in zip(jobs, records, strict=True)]
            point_count, excluded = merge_maps(runs, job.output, has_derived_poses=bool(extrinsics))
            print_message(f"Map: {point_count:,} points in {job.output / 'map.ply'}")
            for directory in excluded:
                print_warning(
                    f"notice: {directory} is not in the map, because it has no poses in the common world frame."
                )
    _exit_if_any_incomplete(records)


@contextmanager
def _lock_batch_directory(output: Path, jobs: list[Job]) -> Iterator[None]:
    inputs = [Path(job.recording) for job in jobs]
    with lock_output_directory(output, inputs, lambda directory: (directory / BATCH_MARKER).is_file()):
        write_atomically(output / BATCH_MARKER, b'{"format_version": 1}\n')
        yield


def _run_jobs(jobs: list[Job], cluster: str | None, plural_noun: str) -> list[RunRecord]:
    """Return each job's record. If any job failed, raise InputError after all have ended."""
    records = {}
    with (
        show_progress_bar(plural_noun.title(), len(jobs)) as advance,
        closing(_dispatch_jobs(jobs, cluster)) as results,
    ):
        for result in results:
            _report_result(result)
            if result.record:
                records[result.job.output] = result.record
            advance()
    if failure_count := len(jobs) - len(records):
        raise InputError(f"{failure_count} of {len(jobs)} {plural_noun} failed. The same command retries only those.")
    return [records[job.output] for job in jobs]


def _exit_if_any_incomplete(records: list[RunRecord]) -> None:
    if any(record.skipped or record.problems for record in records):
        raise Exit(EXIT_INCOMPLETE)


def _dispatch_jobs(jobs: list[Job], cluster: str | None) -> Generator[JobResult]:
    if not cluster:
        yield from map(execute_job, jobs)
    elif cluster == "local":
        yield from run_in_processes(jobs)
    else:
        from aperit.apps.runner.cluster import run_on_cluster

        yield from run_on_cluster(jobs, cluster)


def _report_result(result: JobResult) -> None:
    record = result.record
    if record is None:
        print_warning(f"error: {result.job.recording}: {result.error}")
        return
    status = "finished before" if result.was_finished else f"{record.timings['total_s']:.1f} s"
    print_message(f"{result.job.output}: {format_frame_count(record.frames)}, {status}")
    for notice in format_notices(record):
        print_warning(f"notice: {result.job.output}: {notice}")
    for problem in (*record.skipped.values(), *record.problems):
        print_warning(f"skipped: {problem}")


def _create_jobs(first: Job, other_recordings: list[str]) -> list[Job]:
    """Paths are made absolute, because workers may have another working directory."""
    recordings = [first.recording, *other_recordings]
    for recording in recordings:
        if is_live(recording):
            raise InputError("a live camera runs by itself, on this machine. Name it alone, with no --cluster.")
        if not Path(recording).exists():
            raise InputError(f"{recording} does not exist. Check the path.")
    if other_recordings and (names := SINGLE_RECORDING_OPTIONS & first.options.keys()):
        raise InputError(f"--{names.pop()} applies to one recording. Put each recording's files inside its directory.")
    model = Model(first.model, 1, first.device, first.providers)  # an invalid model fails once, not in every job
    template = replace(
        first,
        model=first.model if model.directory.is_relative_to(WEIGHTS_DIRECTORY) else str(Path(first.model).absolute()),
        options={name: _make_absolute(value) for name, value in first.options.items()},
    )
    output = first.output.absolute()
    directories = assign_output_directories(recordings, output) if other_recordings else [output]
    pairs = zip(recordings, directories, strict=True)
    return [replace(template, recording=str(Path(name).absolute()), output=directory) for name, directory in pairs]


def _make_absolute(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_make_absolute, value))
    return value.absolute() if isinstance(value, Path) else value

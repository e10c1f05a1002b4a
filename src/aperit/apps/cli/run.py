"""aperit run."""

import math
from contextlib import nullcontext
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from aperit.apps.cli import options
from aperit.apps.cli.inputs import InputArgument
from aperit.apps.cli.progress import show_progress_bar
from aperit.apps.cli.reporting import EXIT_INCOMPLETE, exit_if_incomplete, format_frame_count, format_notices
from aperit.common.errors import InputError
from aperit.common.terminal import print_message, print_warning

if TYPE_CHECKING:
    from aperit.apps.runner.jobs import Job
    from aperit.io.writers.record import RunRecord


def _create_format_flag(name: str, text: str) -> Any:
    return Option(f"--{name}", help=text, rich_help_panel="More outputs")


def run_recordings(
    input_spec: InputArgument,
    output: Annotated[Path | None, Option("--output", "-o", help="A new or empty directory for the results.")] = None,
    other_inputs: Annotated[
        list[str] | None, Argument(metavar="[INPUT]...", help="More recordings. Each gets a directory inside OUT.")
    ] = None,
    check: Annotated[
        bool, Option("--check", help="Only describe the input, and draw its depth over an image.")
    ] = False,
    max_frames: Annotated[int | None, Option(min=1, help="Stop after this many frames.")] = None,
    output_scale: Annotated[float, Option(help="Units per metre in depth/: 1000 writes millimetres.")] = 256,
    model: options.ModelOption = "default",
    threads: options.ThreadsOption = None,
    device: options.DeviceOption = "cpu",
    provider: options.ProviderOption = None,
    cluster: Annotated[str | None, Option(help="Run recordings in parallel: local, or Ray's HOST:PORT.")] = None,
    npy: Annotated[bool, _create_format_flag("npy", "Depth as float32 arrays.")] = False,
    ply: Annotated[bool, _create_format_flag("ply", "Coloured, labelled point clouds.")] = False,
    map_: Annotated[bool, _create_format_flag("map", "One fused point cloud, and a 2D map for Nav2.")] = False,
    bag: Annotated[bool, _create_format_flag("bag", "A ROS 2 bag, for RViz and Foxglove.")] = False,
    rerun: Annotated[bool, _create_format_flag("rerun", "A Rerun recording.")] = False,
    view: Annotated[bool, _create_format_flag("view", "Stream the results to Rerun's viewer.")] = False,
    kitti: Annotated[bool, _create_format_flag("kitti", "A submission to KITTI's depth benchmarks.")] = False,
    voxel: Annotated[
        float | None,
        options.mapping_option(help="The voxel size of clouds and the map.", show_default="0.1 for the map"),
    ] = None,
    heights: options.HeightsOption = None,
    reach: options.ReachOption = None,
    resolution: options.ResolutionOption = None,
) -> None:
    """Write depth, labels, confidence and a preview video for a recording. The same command resumes a stopped run."""
    if output is None and not check:
        raise InputError("name an output directory with -o DIRECTORY, or pass --check to inspect the input first.")
    if not 0 < output_scale < math.inf:
        raise InputError(f"--output-scale must be a positive number of units per metre, not {output_scale}")
    from aperit.apps.runner.cameras import split_by_camera
    from aperit.apps.runner.jobs import Job

    formats = {"npy": npy, "ply": ply, "map": map_, "bag": bag, "rerun": rerun, "view": view, "kitti": kitti}
    job = Job(
        input_spec.recording,
        output or Path(),
        input_spec.options,
        model=model,
        threads=threads,
        device=device,
        providers=provider or [],
        extras=[name for name, is_requested in formats.items() if is_requested],
        max_frames=max_frames,
        output_scale=output_scale,
        mapping_options=options.validate_mapping_options(voxel, heights=heights, reach=reach, resolution=resolution),
    )
    is_multi_camera = len(split_by_camera(job)) > 1
    if other_inputs or cluster or is_multi_camera:
        from aperit.apps.cli.batch import run_batch, run_cameras

        if check or view:
            raise InputError("--check and --view take one recording and camera, on this machine. Run each by itself.")
        if other_inputs and is_multi_camera:
            raise InputError("several cameras need a single recording. Run each recording by itself.")
        return run_cameras(job, cluster) if is_multi_camera else run_batch(job, other_inputs or [], cluster)
    with job.lock_output() if output else nullcontext():
        return _check_input(job, output) if check else _run_job(job)


def _run_job(job: "Job") -> None:
    source = job.open_source()
    pipeline = job.create_pipeline(source)
    total = min(filter(None, (source.count, job.max_frames)), default=None)
    try:
        with show_progress_bar("Running (Ctrl-C ends it)" if source.live else "Running", total) as advance:
            record = job.process_source(
                source, pipeline, on_frame=advance, on_skip=lambda message: print_warning(f"skipped: {message}")
            )
    except KeyboardInterrupt:
        print_warning("Stopped. The same command resumes the run.")
        raise
    _print_summary(record, job.output)
    exit_if_incomplete(record.problems, "warning")
    if record.skipped:
        raise Exit(EXIT_INCOMPLETE)


def _check_input(job: "Job", output: Path | None) -> None:
    from aperit.apps.runner.check import describe_source, find_measured_frame
    from aperit.geometry.depth import has_measurements
    from aperit.io.codecs.png import write_png
    from aperit.io.writers.ownership import read_previous_run
    from aperit.io.writers.panels import draw_depth_overlay

    source = job.open_source()
    record = job.create_record(source, job.model)
    previous = output and read_previous_run(output, record, source)
    frame = find_measured_frame(source)
    depth = frame.depth
    if depth is None or not has_measurements(depth):
        depth = job.create_pipeline(source).process(frame).depth
    image = draw_depth_overlay(frame, depth, source.mask)
    if output and not previous:
        record.write(output)  # so that the run itself accepts the directory
    path = (output or Path(mkdtemp(prefix="aperit-"))) / "check.png"
    write_png(path, image)
    for title, description in (describe_source(source, frame) | {"Overlay": str(path)}).items():
        print_message(f"{title + ':':11}{description}")
    exit_if_incomplete(source.problems, "warning")


def _print_summary(record: "RunRecord", output: Path) -> None:
    timings = record.timings
    frames = format_frame_count(record.frames)
    print_message(f"{frames} ({record.frames_with_depth} with measured depth) in {timings['total_s']:.1f} s")
    if record.frames_resumed:
        print_message(f"Resumed: after {format_frame_count(record.frames_resumed)}")
    if record.skipped:
        print_message(f"Skipped: {format_frame_count(len(record.skipped))} that could not be read, listed in run.json")
    if record.frames_dropped:
        print_message(f"Dropped: {format_frame_count(record.frames_dropped)}, to keep up")
    if "pipeline_ms" in timings:
        print_message(
            f"Speed:   {timings['frames_a_second']:.1f} frames a second, {timings['pipeline_ms']:.0f} ms in the model"
        )
    if "output_scale" in record.settings:
        print_message(
            f"Depth:   {record.output_scale:g} units per metre, and 0 from {65535 / record.output_scale:.4g} m on"
        )
    if record.map_points:
        print_message(f"Map:     {record.map_points:,} points in {output / 'map.ply'}")
    print_message(f"Results: {output}\nPreview: {output / 'preview.mp4'}")
    for notice in format_notices(record):
        print_warning(f"notice: {notice}")

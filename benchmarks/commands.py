"""Milliseconds a frame through aperit run and aperit eval at 1920x1200, compared with another version's.

    python benchmarks/commands.py OTHER/src [--only run eval] [--rounds 1] [--directory DRIVE]

The frames are simulated, with a 64-beam LiDAR and dense truth. Two lengths are timed, so that start-up does not
count. The versions alternate, and each one's best round counts. `rerun` needs the `rerun` extra.
"""

import argparse
import io
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import numpy as np

SOURCE_DIRECTORY = Path(__file__).parents[1] / "src"
SCENE_OPTIONS = "--seed", 7, "--size", "1920x1200", "--fov", 80, "--lidar", 64, "--no-stereo"
RENDERED_COUNT = 4
FRAME_ORDER = np.resize([0, 1, 2, 3, 2, 1], 64)  # forwards and backwards, so that few frames need rendering
SHORT_RUN_FRAMES = 4
COMMANDS = {  # the arguments, and the frames of the longer run
    "run": (["run"], 64),
    "ply": (["run", "--ply"], 34),
    "rerun": (["run", "--rerun"], 34),
    "eval": (["eval"], 16),
}


def time_command(*arguments):
    """Return the wall-clock and CPU seconds of one aperit command."""
    from aperit.apps.cli import main

    sys.argv = ["aperit", *map(str, arguments)]
    start = perf_counter(), process_time()
    try:
        with redirect_stdout(io.StringIO()):
            main()
    except SystemExit as stop:
        if stop.code:
            raise RuntimeError(stop.code) from None
    return np.subtract((perf_counter(), process_time()), start)


def simulate_recording(directory):
    time_command("simulate", *SCENE_OPTIONS, "--frames", RENDERED_COUNT, "-o", directory)
    np.savetxt(directory / "poses.txt", np.loadtxt(directory / "poses.txt")[FRAME_ORDER])
    for index, original in list(enumerate(FRAME_ORDER))[RENDERED_COUNT:]:
        for path in list(directory.glob(f"*/{original:06}.png")):
            path.with_stem(f"{index:06}").hardlink_to(path)


def measure_frame_time(name, directory, *options):
    arguments, long_run_frames = COMMANDS[name]
    times = []
    for count in (2, SHORT_RUN_FRAMES, long_run_frames):  # the first imports, and may compile
        with TemporaryDirectory() as output:
            times.append(time_command(*arguments, directory, "-o", output, "--max-frames", count, *options))
    return 1e3 * (times[2] - times[1]) / (long_run_frames - SHORT_RUN_FRAMES)


def prepend_path(source):
    sys.path.insert(0, str(source))


def call_in_version(source, job, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn"), prepend_path, (source,)) as executor:
        return executor.submit(job, *arguments).result()


def compare_versions(other, names, rounds, threads, directory):
    if not directory.exists():
        call_in_version(SOURCE_DIRECTORY, simulate_recording, directory)
    print("| Command | ms | The other's | Ratio | CPU ms | The other's | Ratio |\n|---|---|---|---|---|---|---|")
    for name in names:
        measure_current = partial(
            call_in_version,
            SOURCE_DIRECTORY,
            measure_frame_time,
            name,
            directory,
            *(["--threads", threads] if threads else []),
        )
        times = [
            [measure_current(), call_in_version(other, measure_frame_time, name, directory)] for _ in range(rounds)
        ]
        cells = [
            f"{current:.0f} | {baseline:.0f} | {current / baseline:.2f}" for current, baseline in np.min(times, 0).T
        ]
        print(f"| `aperit {' '.join(COMMANDS[name][0])}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", type=Path, help="the directory that holds the other version's package")
    parser.add_argument("--only", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--threads", type=int, help="for inference in this version, instead of its default")
    parser.add_argument("--directory", type=Path, help="keeps the simulated recording between runs")
    options = parser.parse_args()
    if not (options.other / "aperit").is_dir():
        parser.error(f"{options.other} holds no aperit package")
    with TemporaryDirectory() as temporary:
        compare_versions(
            options.other, options.only, options.rounds, options.threads, options.directory or Path(temporary, "drive")
        )

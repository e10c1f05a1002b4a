"""Time `aperit run` on one drive in every format, and on a bag ten times as long.

    python benchmarks/sources.py [--frames 100] [--only mcap stereo] [--size 1242 375] [--no-long]

The drive is simulated: images of the size given, and 120,000 points a sweep. Each run is a process of its own.
The speed counts reading, the model and the default outputs, from the first result to the last file.
"""

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import recordings

RENDERED_FRAMES = 8
POINTS_PER_SWEEP = 120_000


@cache
def simulate_long_sequence(frames, size):
    """Play a few frames forwards and backwards. Each sweep is padded with points behind the camera."""
    take = recordings.is_simulated(RENDERED_FRAMES, size)
    rng = np.random.default_rng(0)
    behind = [
        rng.uniform((-60, -30, -2, 0), (0, 30, 1, 1), (POINTS_PER_SWEEP - len(sweep), 4)) for sweep in take.sweeps
    ]
    take = replace(take, sweeps=[np.vstack(parts, dtype=np.float32) for parts in zip(take.sweeps, behind, strict=True)])
    return take.frames(np.resize([*range(RENDERED_FRAMES), *range(RENDERED_FRAMES - 2, 0, -1)], frames))


def write_timed_bag(path, take):
    """The bag has point times and no odometry, so deskewing tracks the images."""
    ros = recordings.MessageFactory()

    def iter_messages():
        yield from ros.iter_rig_messages(take)
        for index, (image, sweep) in enumerate(zip(take.images, take.sweeps, strict=True)):
            stamp = recordings.START + index * recordings.STEP
            ticks = np.linspace(0, 1e8, POINTS_PER_SWEEP).astype("u4")
            yield "/camera/image_raw", stamp, ros.make_image(stamp, image)
            yield (
                "/points",
                stamp,
                ros.make_cloud(stamp, np.rec.fromarrays([*sweep.T, ticks], names="x,y,z,intensity,t")),
            )

    return ros.write_bag(path, iter_messages(), "STORAGE")


def write_video(path, take):
    with av.open(path := path.with_suffix(".mp4"), "w") as file:
        height, width = (side // 2 * 2 for side in take.images[0].shape[:2])
        stream = file.add_stream("libx264", 10, width=width, height=height)
        for image in [*take.images, None]:
            file.mux(
                stream.encode(None if image is None else av.VideoFrame.from_ndarray(image[:height, :width], "rgb24"))
            )
    return path


FORMATS = {
    "directory": recordings.write_directory,
    "stereo": partial(recordings.write_directory, sweeps=False),
    "kitti": recordings.write_kitti_raw,
    "kitti-object": recordings.write_kitti_object,
    "nuscenes": partial(recordings.write_nuscenes, suffix=".jpg"),
    **{storage: partial(recordings.write_bag, kind=storage) for storage in recordings.BAG_STORAGES},
    "mcap-zstd-timed": write_timed_bag,
    "video": write_video,
}


def write_recording(name, path, frames, size):
    return FORMATS[name](path, simulate_long_sequence(frames, size))


def measure_run(writer_pool, name, frames, size):
    with TemporaryDirectory() as directory:
        recording = writer_pool.submit(write_recording, name, Path(directory, "drive"), frames, size).result()
        output_directory = Path(directory, "out")
        options = ["--threads", "2", *(["--fov", "80"] if name == "video" else [])]
        run = subprocess.Popen(
            [sys.executable, "-m", "aperit", "run", recording, "-o", output_directory, *options],
            stdout=subprocess.DEVNULL,
        )
        usage = os.wait4(run.pid, 0)[2]
        timings = json.loads((output_directory / "run.json").read_text())["timings"]
    cells = f"{timings['frames_a_second']:.1f}", f"{timings['total_s']:.1f}", f"{usage.ru_utime + usage.ru_stime:.1f}"
    print(f"| {name} | {frames} |", " | ".join(cells), f"| {usage.ru_maxrss / 1024:.0f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--frames", type=int, default=100)
    parser.add_argument("--only", nargs="+", choices=FORMATS, default=list(FORMATS))
    parser.add_argument("--size", nargs=2, type=int, default=(1242, 375))
    parser.add_argument("--long", action=argparse.BooleanOptionalAction, default=True, help="the long bags")
    args = parser.parse_args()
    print("| Input | Frames | Frames a second | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|---|---|")
    with ProcessPoolExecutor(1) as writer_pool:  # a run's peak memory starts from that of this process
        for name in args.only:
            measure_run(writer_pool, name, args.frames, tuple(args.size))
            if args.long and name in recordings.BAG_STORAGES:
                measure_run(writer_pool, name, 10 * args.frames, tuple(args.size))


if __name__ == "__main__":
    main()

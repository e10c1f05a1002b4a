"""What a robot's outputs cost and how safe they are, on simulated streets and rooms.

    python benchmarks/navigation.py [grids] [drive] [--seeds 8] [--frames 400]

`grids` gives the fraction of obstacle cells within 15 m that are marked free, and the time of ground, scan and grid.
`drive` gives the time and memory of --map on a long drive and on a tenth of it, and the points that traffic leaves.
"""

import argparse
import resource
import statistics
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import cv2
import numpy as np

import aperit
from aperit.apps.runner.jobs import Job
from aperit.geometry.ground import IS_GROUND
from aperit.geometry.projection import compute_rays, transform_points
from aperit.io.writers.ply import read_ply_batches
from aperit.mapping.occupancy import FREE, OCCUPIED
from aperit.simulation.recording import Recording, Setup

FIRST_SEED = 300
BUSY_STREET = 211


def flatten_points(world, points):
    """Points of a world, without its bends and hills."""
    return points if world.indoors else points - world._offset(points[:, 2])


def find_true_obstacles(recording, index, layers, grid):
    """The cells in which the camera sees anything from 0.18 to 1.95 m above the ground, within 15 m."""
    world = recording.world
    solid = np.isfinite(layers["truth"]) & ~IS_GROUND[layers["labels"]]
    points = compute_rays(recording.camera, solid.shape)[solid] * layers["truth"][solid, None]
    heights = -flatten_points(world, transform_points(world.pose(index / 10), points))[:, 1]
    x, y, _ = transform_points(np.linalg.inv(grid.to_camera), points).T
    in_band = (heights > 0.18 + (0 if world.indoors else world._kerb)) & (heights < 1.95) & (np.hypot(x, y) < 15)
    cells = np.zeros(grid.cells.shape, bool)
    cells[grid.get_indices(x[in_band], y[in_band])] = True
    return cells


def measure_grids(seeds, threads):
    for scene in ("street", "room"):
        counts = np.zeros(3)
        calls = []
        extras = []
        for seed in range(FIRST_SEED, FIRST_SEED + seeds):
            recording = Recording(Setup(scene, seed, stereo=False))
            pipeline = aperit.Pipeline(recording.camera, threads=threads)
            for index, layers in enumerate([recording.frame(index) for index in range(3)]):
                start = perf_counter()
                result = pipeline(layers["image"], layers["depth"])
                called = perf_counter()
                aperit.scan(recording.camera, result)
                grid = aperit.occupancy(recording.camera, result)
                extras.append(perf_counter() - called)
                calls.append(called - start)
                real = find_true_obstacles(recording, index, layers, grid)
                marked = cv2.dilate((grid.cells == OCCUPIED).view(np.uint8), np.ones((3, 3))) > 0
                counts += real.sum(), (real & (grid.cells == FREE)).sum(), (real & marked).sum()
        call, extra = (1e3 * statistics.median(times) for times in (calls, extras))
        print(
            f"{scene}s: of {counts[0]:.0f} obstacle cells, {counts[1] / counts[0]:.3%} are free and "
            f"{counts[2] / counts[0]:.1%} marked within a cell. A call takes {call:.1f} ms; ground, scan and grid "
            f"{extra:.2f} ms more ({extra / call:.0%})"
        )


def measure_run(job: Job):
    """Seconds on the clock and of the processor from the second frame on, and the peak memory in MB."""
    source = job.open_source()
    marks = []
    job.process_source(
        source, job.create_pipeline(source), on_frame=lambda: marks.append((perf_counter(), process_time()))
    )
    wall, cpu = np.subtract((perf_counter(), process_time()), marks[0])
    return wall, cpu, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure_drive(frames, threads, folder):
    recording = Recording(Setup(seed=BUSY_STREET, frames=frames, size=(1242, 375), fov=82, lidar=32, stereo=False))
    if not (folder / "drive").exists():
        list(recording.write(folder / "drive"))
    for count in (3, frames // 10, frames):  # the first may compile
        for extras in ([], ["map"]):
            output = folder / f"{count}-{len(extras)}"
            job = Job(str(folder / "drive"), output, threads=threads, extras=extras, max_frames=count)
            with ProcessPoolExecutor(1, get_context("spawn")) as executor:
                wall, cpu, memory = executor.submit(measure_run, job).result()
            each = 1e3 / (count - 1)
            print(f"{count} frames {extras}: {wall * each:.1f} ms a frame, {cpu * each:.1f} of CPU, {memory:.0f} MB")
    cloud = np.concatenate(list(read_ply_batches(output / "map.ply")))
    world = recording.world
    x, y, _ = flatten_points(world, np.stack([cloud[axis] for axis in "xyz"], -1)).T
    trails = (x > world._lanes[0] - 1.2) & (x < world._lanes[-1] + 1.2) & (y < -0.4) & (y > -3)
    print(f"Of the map's {len(cloud):,} points, {trails.sum():,} lie in the lanes, where all traffic moves")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["grids", "drive"])
    parser.add_argument("--seeds", type=int, default=8)
    parser.add_argument("--frames", type=int, default=400)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--folder", type=Path, help="keeps the drive and its results")
    options = parser.parse_args()
    if "grids" in options.parts:
        measure_grids(options.seeds, options.threads)
    if "drive" in options.parts:
        with TemporaryDirectory() as scratch:
            measure_drive(options.frames, options.threads, options.folder or Path(scratch))

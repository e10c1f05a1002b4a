"""Milliseconds a frame through every entry point, at four image sizes.

    python benchmarks/sizes.py [--frames 24] [--only call run]

The frames are simulated, with a 64-beam LiDAR unless a row says otherwise. Start-up is left out.
Training needs the `train` extra, and the Rerun output the `rerun` extra.
"""

import argparse
import shutil
import statistics
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter

import numpy as np

import aperit
from aperit.apps.runner.jobs import Job
from aperit.evaluation.evaluate import evaluate_predictors
from aperit.evaluation.predictors import BASELINE, InterpolationPredictor, ModelPredictor
from aperit.evaluation.reference import ReferenceSplitter
from aperit.io.codecs.images import decode_file, read_depth
from aperit.simulation.recording import Recording, Setup

SIZES = (640, 480), (1242, 375), (1920, 1200), (3840, 2160)
RENDERED_COUNT = 3
FRAME_ORDER = [0, 1, 2, 1]  # forwards and backwards, so that few frames need rendering


def measure_median_interval(steps):
    """The median seconds from one step to the next."""
    return statistics.median(np.diff([perf_counter() for _ in steps]))


def time_python_call(directory, frames):
    source = aperit.read(directory)
    pipeline = aperit.Pipeline(source.camera, threads=2)
    loaded = [source.frame(f"{i:06}") for i in range(RENDERED_COUNT)]
    sensors = {
        "64 beams": lambda frame: frame.depth,
        "16 beams": lambda frame: frame.depth * (decode_file(directory / f"beam/{frame.name}.png") % 4 == 1),
        "dense depth": lambda frame: read_depth(directory / f"truth/{frame.name}.png", 256, frame.image.shape),
        "camera only": lambda frame: None,
    }
    for name, sensor in sensors.items():
        pipeline.reset()
        depths = list(map(sensor, loaded))
        yield (
            f"Python call, {name}",
            measure_median_interval(pipeline(loaded[i].image, depths[i]) for i in np.resize(FRAME_ORDER, frames)),
        )


def time_run(directory, frames):
    for extra in ("", "npy", "ply", "bag", "rerun", "kitti"):
        job = Job(str(directory), Path(mkdtemp(dir=directory.parent)), threads=2, extras=[extra] * bool(extra))
        record = job.process_source(source := job.open_source(), job.create_pipeline(source))
        shutil.rmtree(job.output)
        yield "`aperit run" + f" --{extra}" * bool(extra) + "`", 1 / record.timings["frames_a_second"]


def time_evaluation(directory, frames):
    source = aperit.read(directory)
    end_times = []
    predictors = {
        "default": ModelPredictor(aperit.Pipeline(source.camera, threads=2)),
        BASELINE: InterpolationPredictor(),
    }
    samples = map(ReferenceSplitter(directory, source, None, None), (source.frame(f"{i:06}") for i in range(4)))
    evaluate_predictors(samples, predictors, True, lambda: end_times.append(perf_counter()))
    yield "`aperit eval`, dense truth", statistics.median(np.diff(end_times))


def time_training(directory, frames):
    from aperit.models.default.networks.fusion import FusionNetwork
    from aperit.models.default.networks.image import ImageNetwork
    from aperit.models.default.training.fusion import train_fusion
    from aperit.models.default.training.guides import add_guides
    from aperit.models.default.training.image import train_image
    from aperit.models.default.training.lessons import Lessons
    from aperit.models.default.training.recipe import DefaultRecipe
    from aperit.training.examples import cache_recording, load_examples

    short = shutil.copytree(
        directory,
        directory.parent / "short",
        ignore=lambda _, names: [n for n in names if n[:6].isdigit() and int(n[:6]) >= RENDERED_COUNT],
    )
    cache_recording(short, directory.parent / "examples")
    examples = load_examples(directory.parent / "examples")
    recipe = DefaultRecipe.from_toml("quick")
    image = ImageNetwork(recipe.design)
    add_guides(image, examples, "draft")
    fusion = recipe.fusion.model_copy(update={"sensors": {"*": {"whole_sweep": 1}}})
    lessons = Lessons(examples, recipe.design, fusion)
    stages = {
        "image": (partial(train_image, image, examples, recipe), recipe.draft.model_copy(update={"mix": {"*": 1}})),
        "fusion": (partial(train_fusion, FusionNetwork(recipe.design), lessons, recipe.design), fusion),
    }
    for name, (stage, schedule) in stages.items():
        stage(schedule.model_copy(update={"steps": 16, "checkpoint_every": 8}), directory.parent / name)
        seconds = (directory.parent / name / "curves.csv").read_text().splitlines()[-1].split(",")[1]
        yield f"A training step, {name} network", float(seconds) / 8


ENTRY_POINTS = {"call": time_python_call, "run": time_run, "eval": time_evaluation, "train": time_training}


def measure_size(size, entry_points, frames):
    with TemporaryDirectory() as temporary:
        directory = Path(temporary, "drive")
        setup = Setup(seed=7, frames=RENDERED_COUNT, size=size, fov=80, lidar=64, stereo=False)
        yield "`aperit simulate`", measure_median_interval(Recording(setup).write(directory))
        (directory / "poses.txt").unlink()
        for index, original in list(enumerate(np.resize(FRAME_ORDER, frames)))[RENDERED_COUNT:]:
            for path in list(directory.glob(f"*/{original:06}.png")):
                path.with_stem(f"{index:06}").hardlink_to(path)
        for name in entry_points:
            yield from ENTRY_POINTS[name](directory, frames)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--frames", type=int, default=24)
    parser.add_argument("--only", nargs="+", choices=ENTRY_POINTS, default=list(ENTRY_POINTS))
    args = parser.parse_args()
    columns = [dict(measure_size(size, args.only, args.frames)) for size in SIZES]
    print("| Entry point |", " | ".join(f"{width}x{height}" for width, height in SIZES), "|\n|---|---|---|---|---|")
    for row in columns[0]:
        print(f"| {row} |", " | ".join(f"{1e3 * column[row]:.0f}" for column in columns), "|")


if __name__ == "__main__":
    main()

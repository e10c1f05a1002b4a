"""The figures of docs/calibration.md.

python benchmarks/extrinsics.py {false-alarms,corrections,calibrate} [DIRECTORY ...] [--seeds SEED ...] [--cache PATH]

Each DIRECTORY is a recording with LiDAR depth images and right extrinsics. Each seed is a simulated drive.
"""

import argparse
import json
import tempfile
from copy import deepcopy
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from time import process_time

import cv2
import numpy as np

import aperit
from aperit.calibration.monitor import ExtrinsicsMonitor
from aperit.calibration.report import calibrate_recording
from aperit.calibration.sampling import unproject_sweep
from aperit.geometry.se3 import from_rotation_degrees, make_transform, to_rotation_degrees
from aperit.models.model import Model
from aperit.simulation.recording import LIDAR_AXES, Recording, Setup

FRAME_COUNT = 20  # of a monitored run
ERRORS_PER_DRIVE = 3
ROTATION_ERROR = from_rotation_degrees((3, -3.5, 2))[:3, :3]  # 5 degrees
TRANSLATION_ERROR = 0.12, -0.1, 0.12  # 20 cm
TIME_OFFSET = 0.05
DRIVES = {1: (64, 5), 2: (32, 5), 3: (64, 5), 4: (64, 10), 5: (32, 10), 6: (16, 10)}  # beams and fps, by seed


class InputRecorder(ExtrinsicsMonitor):
    """Keeps the monitor's inputs, so that one pass of the network serves several runs."""

    def __init__(self):
        super().__init__()
        self.inputs = []

    def update(self, observation, insight):
        self.inputs.append((observation, deepcopy(insight)))


def write_drive(directory, setup):
    recording = Recording(setup)
    if not (directory / "camera.json").exists():
        list(recording.write(directory))
    return recording


def write_small_drive(cache, seed):
    beams = (32, 64, 16, 32)[seed % 4]
    directory = cache / f"small-{seed}"
    write_drive(directory, Setup(seed=seed, frames=FRAME_COUNT, size=(480, 160), fov=80, lidar=beams, stereo=False))
    return directory


def darken_image(image, rng):
    """Night: 4% of the light outside a headlight beam, and sensor noise."""
    rows, columns = np.mgrid[0 : 1 : image.shape[0] * 1j, 0 : 1 : image.shape[1] * 1j]
    gain = 0.04 + 0.5 * np.exp(-(((columns - 0.5) / 0.2) ** 2) - ((rows - 0.75) / 0.18) ** 2)
    return (image * gain[..., None] + rng.normal(0, 3, (*gain.shape, 1))).clip(0, 255).astype(np.uint8)


def record_inputs(directory, model, is_night, rng):
    frames = list(islice(aperit.read(directory, use_poses=False), FRAME_COUNT))
    pipeline = aperit.Pipeline(frames[0].camera, model, threads=1)
    recorder = pipeline.extrinsics_monitor = InputRecorder()
    for frame in frames:
        pipeline(darken_image(frame.image, rng) if is_night else frame.image, frame.depth, sensor="lidar")
    return recorder.inputs


def measure_false_alarms(directories, model):
    """Runs in which the monitor ever doubts right extrinsics: by day and night, in order and shuffled."""
    rng = np.random.default_rng(0)
    alarms, seconds = [], []
    for directory, is_night in product(directories, (False, True)):
        inputs = record_inputs(directory, model, is_night, rng)
        shuffled = [(inputs[i][0], replace(inputs[i][1], motion=None)) for i in rng.permutation(len(inputs))]
        for order, run in (("in order", inputs), ("shuffled", shuffled)):
            monitor = ExtrinsicsMonitor()
            start = process_time()
            corrections = [monitor.correction for frame in run if monitor.update(*frame) or monitor.correction]
            seconds.append((process_time() - start) / len(run))
            alarms.append(bool(corrections))
            if corrections:
                print(f"{directory}, {'night' if is_night else 'day'}, {order}: {corrections[-1]}", flush=True)
    print(f"{sum(alarms)} false alarms in {len(alarms)} runs; median {1e3 * np.median(seconds):.1f} ms a frame")


def measure_corrections(directories, model):
    """For errors of 1 to 2.5 degrees: the error that is left, and the overconfidence from the correction on."""
    rows = []
    for index, directory in enumerate(directories):
        rng = np.random.default_rng(index)
        source = aperit.read(directory, use_poses=False)
        frames = list(islice(source, FRAME_COUNT))
        scale = source.rig.config.depth_scale
        truths = [cv2.imread(str(directory / "truth" / f"{frame.name}.png"), -1) / scale for frame in frames]
        directions = rng.normal(size=(ERRORS_PER_DRIVE - 1, 3))
        errors = directions / np.linalg.norm(directions, axis=1)[:, None] * rng.uniform(1, 2.5, (len(directions), 1))
        for error in [np.array([1.2, 0, 0.5]), *errors]:
            pipeline = aperit.Pipeline(
                replace(source.camera, lidar_to_camera=from_rotation_degrees(error)), model, threads=1
            )
            overconfidences, corrected = [], []
            for frame, truth in zip(frames, truths, strict=True):
                result = pipeline(frame.image, points=unproject_sweep(frame.camera, frame.depth))
                is_scored = (truth > 0) & (truth < 80)
                is_right = abs(result.depth[is_scored] / truth[is_scored] - 1) < 0.05
                overconfidences.append(result.confidence[is_scored].mean() - is_right.mean())
                corrected.append(bool(pipeline.correction and pipeline.correction.applied))
            if not corrected[-1]:
                state = "suspected" if pipeline.correction else "missed"
                print(
                    f"{directory.name}, {error.round(1)}: {state}, overconfidence {np.mean(overconfidences[-5:]):.2f}"
                )
                continue
            left = np.linalg.norm(
                to_rotation_degrees(pipeline.correction.rotation @ from_rotation_degrees(error)[:3, :3])
            )
            rows.append((corrected.index(True) + 1, left, np.mean(overconfidences, where=corrected)))
            print(f"{directory.name}, {error.round(1)}: frames, degrees left, overconfidence {np.round(rows[-1], 2)}")
    print(f"{len(rows)} corrected: median {np.median(rows, 0).round(2)}, worst {np.max(rows, 0).round(2)}")


def measure_calibration(name, directory, model, true, declared, time_offset=0.0):
    rig = json.loads((directory / "camera.json").read_text())
    rig |= {"lidar_to_camera": None if declared is None else declared.tolist(), "time_offset": None}
    (directory / "camera.json").write_text(json.dumps({key: value for key, value in rig.items() if value is not None}))
    start = process_time()
    try:
        source = aperit.read(directory, check_mounting=False, use_poses=False)
        solution = calibrate_recording(source, Model(model, 1), 40, print).solution
    except aperit.InputError as error:
        return print(f"{name}: {error}")
    degrees = to_rotation_degrees(solution.extrinsics @ np.linalg.inv(true))
    metres = solution.extrinsics[:3, 3] - true[:3, 3]
    errors = np.concatenate([degrees, metres, [solution.time_offset - time_offset]])
    exceeded = solution.is_fitted & (abs(errors) > solution.uncertainty)
    print(
        f"{name}: {np.linalg.norm(degrees):.2f} degrees, {100 * np.linalg.norm(metres):.1f} cm and "
        f"{1e3 * abs(errors[-1]):.1f} ms off, in {process_time() - start:.0f} s. Of {solution.is_fitted.sum()} fitted "
        f"parameters, {exceeded.sum()} exceed the uncertainty {solution.uncertainty.round(3).tolist()}",
        flush=True,
    )


def calibrate_real(directory, copy, model):
    """With raw sweeps made from the depth images."""
    (copy / "lidar").mkdir(parents=True)
    (copy / "image").symlink_to(directory.resolve() / "image")
    (copy / "camera.json").write_bytes((directory / "camera.json").read_bytes())
    for frame in aperit.read(directory):
        points = unproject_sweep(frame.camera, frame.depth) @ LIDAR_AXES
        np.save(copy / "lidar" / f"{frame.name}.npy", np.float32(points))
    true = make_transform(LIDAR_AXES)
    measure_calibration(
        f"{directory.name}, 5 degrees off", copy, model, true, make_transform(ROTATION_ERROR @ LIDAR_AXES)
    )
    measure_calibration(f"{directory.name}, none declared", copy, model, true, None)


def calibrate_simulated(seed, directory, model):
    beams, fps = DRIVES.get(seed, (64, 10))
    setup = Setup(seed=seed, frames=40, fps=fps, size=(960, 320), fov=80, lidar=beams, stereo=False)
    true = write_drive(directory, replace(setup, time_offset=TIME_OFFSET)).mounting
    declared = make_transform(ROTATION_ERROR @ true[:3, :3], true[:3, 3] + TRANSLATION_ERROR)
    measure_calibration(f"seed {seed}, {beams} beams, {fps} fps", directory, model, true, declared, TIME_OFFSET)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=["false-alarms", "corrections", "calibrate"])
    parser.add_argument("directories", nargs="*", type=Path)
    parser.add_argument("--seeds", nargs="*", type=int, help="by default 0 to 9, or 1 to 6 for calibrate")
    parser.add_argument("--model", default="default")
    parser.add_argument("--cache", type=Path, help="keep the simulated drives here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        cache = options.cache or Path(temporary)
        if options.task == "calibrate":
            for index, directory in enumerate(options.directories):
                calibrate_real(directory, Path(temporary, f"real-{index}"), options.model)
            for seed in DRIVES if options.seeds is None else options.seeds:
                calibrate_simulated(seed, cache / f"large-{seed}", options.model)
        else:
            drives = [
                write_small_drive(cache, seed) for seed in (range(10) if options.seeds is None else options.seeds)
            ]
            measure = measure_false_alarms if options.task == "false-alarms" else measure_corrections
            measure(options.directories + drives, options.model)

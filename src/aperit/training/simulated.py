"""Simulating streets and rooms as training data."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from rich.progress import track

from aperit.simulation.recording import Recording, Setup
from aperit.training.datasets.entry import SIMULATED
from aperit.training.examples import Example, cache_recording, store_frame
from aperit.training.recipe import SimulationConfig, VideoSimulationConfig

FIRST_SEED = 1_000_000  # smaller seeds are never trained on
VIDEO_SIZES = [(768, 232)] * 8 + [(640, 360), (512, 384)]  # mostly shaped like KITTI's


def simulate_recordings(config: SimulationConfig, directory: Path, cache_directory: Path) -> None:
    """Write the recordings that `config` describes to `directory`, and decode them into `cache_directory`."""
    streets = [
        Setup("street", FIRST_SEED + i, config.frames, fps=5, size=(896, 320), stereo=i % 3 == 0)
        for i in range(config.streets)
    ]
    rooms = [
        Setup("room", FIRST_SEED + i, config.frames, fps=0.5, size=(576, 432), stereo=i % 4 == 0)
        for i in range(config.rooms)
    ]
    stills = [Setup("room", 2 * FIRST_SEED + i, 1, size=(512, 384), stereo=False) for i in range(config.stills)]
    scene_types = {"street": streets, "room": rooms, "still": stills}
    setups_by_name = {
        f"{SIMULATED}{scene_type}-{setup.seed}": setup for scene_type, setups in scene_types.items() for setup in setups
    }
    for name, setup in track(setups_by_name.items(), "Simulating"):
        if not (directory / name / "camera.json").exists():
            list(Recording(setup).write(directory / name))
        cache_recording(directory / name, cache_directory)


def simulate_video(config: VideoSimulationConfig, cache_directory: Path) -> None:
    """Render drives at 5 and 10 frames a second directly into `cache_directory`."""
    scene_types = (("drive", 3, config.drives, config.frames), ("view", 4, config.stills, 1))
    streets = [
        (scene_type, seed_block, i, frame_count)
        for scene_type, seed_block, count, frame_count in scene_types
        for i in range(count)
    ]
    for scene_type, seed_block, i, frame_count in track(streets, "Simulating"):
        size = VIDEO_SIZES[i % len(VIDEO_SIZES)]
        stereo = config.stereo > 0 and i // 3 % config.stereo == 0
        setup = Setup("street", seed_block * FIRST_SEED + i, frame_count, (10, 10, 5)[i % 3], size, stereo=stereo)
        store_drive(setup, cache_directory / f"{SIMULATED}{scene_type}-{setup.seed}")


def store_drive(setup: Setup, directory: Path) -> list[Example]:
    """Cache a drive's images, exact depth, labels and optical flow in `directory`, unless they are there."""
    examples = [Example(directory / f"{index:06}") for index in range(setup.frames)]
    if not examples[-1].is_complete:
        recording = Recording(setup)
        camera = replace(recording.camera, baseline=recording.baseline if setup.stereo else None)
        for index, example in enumerate(examples):
            layers = recording.exact(index)
            layers["truth"] = np.nan_to_num(layers["truth"], posinf=0)
            store_frame(example, camera, layers, recording.world.pose(index / setup.fps))
    return examples

"""The generator's training samples: clips concatenated in time, with each frame's targets."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from aperit.models.recurrent.method import depth_encoding
from aperit.models.recurrent.training.clips import Clip, build_targets, crop_full_frame, crop_random_zoom, sample_layer
from aperit.models.recurrent.training.holes import HOLE_LAYER
from aperit.models.recurrent.training.recipe import VideoSchedule
from aperit.training.augment import jitter_appearance
from aperit.training.examples import Crop, Example

Thresholds = tuple[float, float]


def load_sequence(
    sequence: list[Clip], schedule: VideoSchedule, thresholds: Thresholds | None, rng: Generator
) -> dict[str, np.ndarray]:
    """Return (T, H, W, C) `images`, `truth` and `labels`, and (T, 1, 1, 1) `cuts`, true at each clip's start.

    With hole `thresholds`, there is also `input_depth`, encoded and with holes.
    """
    clips = [_load_clip(clip, schedule, thresholds, rng) for clip in sequence]
    shape = schedule.frames, *schedule.crop, -1
    layers = {name: np.concatenate([clip[name] for clip in clips]).reshape(shape) for name in clips[0]}
    return layers | {"cuts": np.concatenate([np.arange(len(clip)) == 0 for clip in sequence]).reshape(-1, 1, 1, 1)}


def _load_clip(
    clip: Clip, schedule: VideoSchedule, thresholds: Thresholds | None, rng: Generator
) -> dict[str, np.ndarray]:
    """Return the clip's layers, with its frames stacked vertically."""
    crop = crop_random_zoom(clip[0], schedule.crop, rng) if schedule.zoom else crop_full_frame(clip[0], schedule.crop)
    images = np.vstack([crop.grid.resize_image(replace(crop, example=example)["image"]) for example in clip])
    if rng.random() < schedule.recolour:
        images = jitter_appearance(images, rng)
    truth, labels = zip(*(build_targets(crop, example) for example in clip), strict=True)
    layers = {"images": images, "truth": np.vstack(truth), "labels": np.vstack(labels)}
    if thresholds:
        matched = rng.random() < schedule.matched and all("stereo" in example for example in clip)
        threshold = None if matched else rng.uniform(*thresholds)
        layers["input_depth"] = np.vstack(
            [_build_input_depth(crop, *frame, threshold) for frame in zip(clip, truth, strict=True)]
        )
    return layers


def _build_input_depth(crop: Crop, example: Example, truth: np.ndarray, threshold: float | None) -> np.ndarray:
    """Cut the hole network's holes into `truth`, or with no `threshold` those of stereo matching.

    A simulated frame then keeps the matcher's errors too.
    """
    if threshold is not None:
        return truth * ((sample_layer(crop, example, HOLE_LAYER) <= 255 * threshold) & (truth < 1))
    matches = sample_layer(crop, example, "stereo")
    return (depth_encoding.encode_depth(matches, crop.grid) if example.is_simulated else truth * (matches > 0)) * (
        truth < 1
    )

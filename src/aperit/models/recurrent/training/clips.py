"""Sampling video clips, and their targets at the generator's size."""

from dataclasses import replace
from itertools import groupby, repeat

import cv2
import numpy as np
from numpy.random import Generator

from aperit.classes import UNLABELLED
from aperit.geometry.grid import Grid
from aperit.geometry.projection import Shape
from aperit.io.codecs.images import get_natural_sort_key
from aperit.models.recurrent.method import depth_encoding
from aperit.training import pseudo_labels
from aperit.training.examples import IS_SKY, Crop, Example
from aperit.training.recipe import Schedule
from aperit.training.sampling import WeightedSampler

MAX_ZOOM = 1.3
Clip = list[Example]


class ClipSampler:
    """Samples clips of up to `frame_count` consecutive frames. A real recording without poses counts as stills."""

    def __init__(
        self, examples: list[Example], schedule: Schedule, frame_count: int, layers: tuple[str, ...] = ()
    ) -> None:
        """A clip's last frame must have all of `layers`."""
        self._frame_count = frame_count
        self._clip_by_last_frame: dict[Example, Clip] = {}
        self._stills = set[Example]()
        for _, group in groupby(filter(_has_targets, examples), lambda example: example.recording):
            video = sorted(group, key=lambda example: get_natural_sort_key(example.path))
            is_video = len(video) > 1 and (video[0].is_simulated or video[0].pose is not None)
            self._stills.update(() if is_video else video)
            for end, last in enumerate(video, 1):
                self._clip_by_last_frame[last] = video[max(end - frame_count, 0) : end] if is_video else [last]
        self._sampler = WeightedSampler(
            list(self._clip_by_last_frame), schedule, layers, f"video with {', '.join(['truth', 'labels', *layers])}"
        )
        self.examples = list(
            dict.fromkeys(frame for last in self._sampler.examples for frame in self._clip_by_last_frame[last])
        )

    def sample_clip(self, rng: Generator) -> Clip:
        return self._clip_by_last_frame[self._sampler.sample_example(rng)]

    def sample_sequence(self, rng: Generator) -> list[Clip]:
        """Sample clips with `frame_count` frames in all: all video, or all stills. Cuts are about uniform in time."""
        sequence = [self.sample_clip(rng)[-rng.integers(1, self._frame_count + 1) :]]
        is_still = sequence[0][0] in self._stills
        same_type = (clip for clip in map(self.sample_clip, repeat(rng)) if (clip[0] in self._stills) == is_still)
        while remaining := self._frame_count - sum(map(len, sequence)):
            sequence.append(next(same_type)[-remaining:])
        return sequence


def _has_targets(example: Example) -> bool:
    return ("truth" in example and "labels" in example) if example.is_simulated else pseudo_labels.DEPTH in example


def crop_full_frame(example: Example, shape: Shape) -> Crop:
    """Return the full frame resized to `shape`, as in inference."""
    height, width = example.grid.image_shape
    return Crop(example, np.s_[0:height, 0:width], False, Grid(example.camera, (height, width), shape))


def crop_random_zoom(example: Example, shape: Shape, rng: Generator) -> Crop:
    """Return a randomly zoomed and mirrored window, resized to `shape`."""
    height, width = example.grid.image_shape
    zoom = MAX_ZOOM ** (rng.random() ** 2)
    rows = round(height / zoom)
    columns = round(width / zoom)
    top = round(rng.uniform(0.3, 0.7) * (height - rows))
    left = int(rng.integers(width - columns + 1))
    grid = Grid(example.camera, (rows, columns), shape)  # only the focal length is used
    return Crop(example, np.s_[top : top + rows, left : left + columns], rng.random() < 0.5, grid)


def sample_layer(crop: Crop, example: Example, layer: str) -> np.ndarray:
    """Sample the nearest values of a `layer` of `example` in the window of `crop`, which may be another frame's."""
    return crop.grid.resize_nearest(replace(crop, example=example)[layer])


def build_targets(crop: Crop, example: Example) -> tuple[np.ndarray, np.ndarray]:
    """Return (H, W) encoded depth, 1 for sky, and label codes. Pseudo-labels supply what a real frame lacks."""
    labels = (
        sample_layer(crop, example, "labels") if "labels" in example else np.full(crop.grid.shape, UNLABELLED, np.uint8)
    )
    if example.is_simulated:
        depth = sample_layer(crop, example, "truth")
    else:
        crop = replace(crop, example=example)
        depth = crop.resample_layer(pseudo_labels.DEPTH, cv2.INTER_LINEAR)
        labels = np.where(labels == UNLABELLED, crop.resample_layer(pseudo_labels.LABELS), labels)
    return np.maximum(depth_encoding.encode_depth(depth, crop.grid), IS_SKY.take(labels)), labels

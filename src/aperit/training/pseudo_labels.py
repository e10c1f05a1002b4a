"""Pseudo-labels: a teacher model's labels and monocular depth for real frames."""

import numpy as np
import torch
from rich.progress import track

from aperit.models.model import Model
from aperit.observation import Observation
from aperit.training.examples import Example
from aperit.training.recipe import Schedule

LABELS, DEPTH = "taught_labels", "taught_depth"
SKY_DEPTH = 250.0  # metres


def add_pseudo_labels(
    examples: list[Example], model: str | None, schedule: Schedule, required_layer: str = LABELS
) -> None:
    """Add the labels and depth of `model` to the real frames in `schedule.mix` that lack `required_layer`."""
    real = [
        example for example in examples if not example.is_simulated and schedule.get_sampling_weight(example.recording)
    ]
    unlabelled = [example for example in real if required_layer not in example]
    if not model or not unlabelled:
        return
    teacher = Model(model, torch.get_num_threads(), str(torch.get_default_device())).create_predictor()
    for example in track(unlabelled, "Pseudo-labelling"):
        teacher.reset()
        result = teacher(Observation(example.camera.quantised, example["image"].copy(), None, None, None, None))
        example[LABELS] = example.grid.resize_nearest(result.labels)
        example[DEPTH] = np.minimum(example.grid.resize_nearest(result.depth), SKY_DEPTH)

"""Training the hole network on the holes of stereo matching."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from aperit.geometry.projection import Shape
from aperit.models.recurrent.networks.holes import HoleNetwork
from aperit.models.recurrent.training.clips import crop_full_frame
from aperit.models.recurrent.training.recipe import HoleSchedule
from aperit.training.augment import jitter_appearance
from aperit.training.batches import collate
from aperit.training.examples import Example
from aperit.training.sampling import WeightedSampler
from aperit.training.trainer import train_network

HOLE_LAYER = "hole_chance"  # a probability from 0 to 255


def train_holes(network: HoleNetwork, examples: list[Example], schedule: HoleSchedule, directory: Path) -> None:
    sampler = WeightedSampler(
        [example for example in examples if not example.is_simulated], schedule, ["stereo"], "real stereo pairs"
    )

    def sample_frame(rng: np.random.Generator) -> dict[str, np.ndarray]:
        crop = crop_full_frame(sampler.sample_example(rng), schedule.crop)
        holes = crop.grid.resize_nearest(crop["stereo"]) == 0
        return {
            "image": jitter_appearance(crop.grid.resize_image(crop["image"]), rng),
            "holes": holes.astype(np.float32),
        }

    def compute_losses(rng: np.random.Generator) -> dict[str, Tensor]:
        batch = collate([sample_frame(rng) for _ in range(schedule.batch)])
        return {"holes": F.binary_cross_entropy_with_logits(network(batch["image"]), batch["holes"])}

    train_network(network, compute_losses, schedule, directory)


def add_hole_probabilities(network: HoleNetwork, examples: list[Example], shape: Shape) -> None:
    """Cache each example's hole probability as a layer of its image's size, predicted at `shape`."""
    network.eval()
    for example in examples:
        if HOLE_LAYER not in example:
            grid = crop_full_frame(example, shape).grid
            with torch.no_grad():
                probability = (
                    network(torch.as_tensor(grid.resize_image(example["image"]))[None])[0].sigmoid().cpu().numpy()
                )
            example[HOLE_LAYER] = cv2.convertScaleAbs(cv2.resize(probability, grid.image_shape[::-1]), alpha=255)

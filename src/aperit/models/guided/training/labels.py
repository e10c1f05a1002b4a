"""Training ERFNet on true labels and pseudo-labels, and caching its predictions."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from aperit.classes import UNLABELLED
from aperit.common.errors import InputError
from aperit.models.baseline import upsample_labels
from aperit.models.guided.networks.erfnet import ERFNet, Labeller
from aperit.models.guided.training.recipe import ERFNetSchedule
from aperit.models.model import Model
from aperit.models.networks.catalogue import load_network
from aperit.models.runtimes.pytorch import TorchGraph
from aperit.training import pseudo_labels
from aperit.training.augment import jitter_appearance
from aperit.training.batches import collate
from aperit.training.examples import Crop, Example
from aperit.training.losses import label_loss
from aperit.training.sampling import WeightedSampler
from aperit.training.trainer import train_network

ERFNET_LAYER = "erfnet_labels"


def initialise_erfnet(schedule: ERFNetSchedule) -> ERFNet:
    """Build ERFNet, with the weights of the model `schedule.start` if one is named."""
    network = ERFNet(schedule.widths, schedule.dropout)
    if not (start := schedule.start):
        return network
    model = Model(start)
    if tuple(model.manifest.design.get("erfnet", {}).get("widths", ())) != schedule.widths:
        raise InputError(f'{start} has no ERFNet of the widths {schedule.widths}. Name another start, or "" for none.')
    network.load_state_dict(
        load_network(model.manifest, model.directory, "erfnet").get_submodule("erfnet").state_dict()
    )
    return network


def train_erfnet(network: ERFNet, examples: list[Example], schedule: ERFNetSchedule, directory: Path) -> None:
    layers = ["labels", pseudo_labels.LABELS] if schedule.teacher else ["labels"]
    labelled = [example for example in examples if any(layer in example for layer in layers)]
    sampler = WeightedSampler(labelled, schedule, (), "frames with labels")

    def sample_crop(rng: np.random.Generator) -> dict[str, np.ndarray]:
        crop = Crop.sample_window(sampler.sample_example(rng), schedule.crop, np.exp(rng.uniform(-0.3, 0.3)), rng)
        return {
            "image": jitter_appearance(crop.grid.resize_image(crop["image"]), rng),
            "labels": _merge_labels(crop, layers),
        }

    def compute_losses(rng: np.random.Generator) -> dict[str, Tensor]:
        batch = collate([sample_crop(rng) for _ in range(schedule.batch)])
        subsample = np.s_[:, rng.integers(3) :: 3, rng.integers(3) :: 3]  # neighbouring pixels are nearly redundant
        logits = network(batch["image"])[subsample]
        return {"labels": label_loss(logits, batch["labels"][subsample], torch.ones(schedule.batch), schedule.overlap)}

    train_network(network, compute_losses, schedule, directory)


def _merge_labels(crop: Crop, layers: list[str]) -> np.ndarray:
    """Return each cell's label from the first of `layers` that labels it."""
    labels = np.full(crop.grid.shape, UNLABELLED, np.uint8)
    for layer in layers:
        if layer in crop.example:
            labels = np.where(labels == UNLABELLED, crop.resample_layer(layer), labels)
    return labels


def add_erfnet_labels(network: ERFNet, examples: list[Example]) -> None:
    """Cache ERFNet's labels for each example, computed as in inference."""
    labeller = TorchGraph(Labeller(network), torch.get_default_device())
    for example in examples:
        if ERFNET_LAYER not in example:
            image = example["image"]
            example[ERFNET_LAYER] = upsample_labels(labeller(example.grid.resize_image(image))[0], image.shape)

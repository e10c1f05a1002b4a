"""The guides that the fusion network learns from: an image network's, at times spoilt."""

from dataclasses import replace

import cv2
import numpy as np
import torch
from numpy.random import Generator
from rich.progress import track

from aperit.classes import Label
from aperit.common.compiled import RowParallelExecutor
from aperit.models.default.method.guide import Guide, best_labels
from aperit.models.default.networks.image import ImageNetwork
from aperit.models.runtimes.pytorch import TorchGraph, has_bfloat16
from aperit.training.augment import jitter_appearance, sample_smooth_noise
from aperit.training.examples import Crop, Example

POOR, BLIND, FALSE_SKY = 0.2, 0.03, 0.2  # the shares of guides that get each fault


def add_guides(network: ImageNetwork, examples: list[Example], name: str) -> None:
    """Store an image network's predictions as the layers NAME_labels, NAME_spread and NAME_depth."""
    graph = TorchGraph(network, torch.get_default_device())
    for example in track([each for each in examples if f"{name}_depth" not in each], f"Guides from the {name} network"):
        grid = example.grid
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
            scores, log_depth, *spread = graph(grid.resize_image(example["image"]), grid.get_row_offsets())
        example[f"{name}_labels"] = best_labels(scores, grid.shape, RowParallelExecutor())
        if spread:
            example[f"{name}_spread"] = spread[0]
        example[f"{name}_depth"] = log_depth + grid.log_zoom


def guide_of(crop: Crop, name: str) -> Guide:
    spread = crop.resample_layer(f"{name}_spread") if f"{name}_spread" in crop.example else None
    image = crop.grid.resize_image(crop["image"])
    return Guide(crop.grid, image, crop.resample_layer(f"{name}_labels"), crop.resample_layer(f"{name}_depth"), spread)


def spoilt(guide: Guide, rng: Generator) -> Guide:
    """At times, as poor as a guide is in places unlike those of training. Its scale is never to be believed."""
    shape = guide.labels.shape
    labels = guide.labels.copy()
    log_depth = guide.log_depth + np.float32(rng.normal(0, rng.choice([0.05, 0.3])))
    fault = rng.random()
    if fault < POOR:
        middle = log_depth.mean()
        log_depth = cv2.GaussianBlur(log_depth, (0, 0), rng.uniform(0.3, 2.5))
        log_depth = middle + (log_depth - middle) * np.float32(rng.uniform(0.5, 1.3))
        log_depth += np.linspace(0, rng.normal(0, 0.15), shape[0], dtype=np.float32)[:, None]
        log_depth += rng.uniform(0.03, 0.25) * sample_smooth_noise(shape, rng.uniform(8, 40), rng)
        labels[sample_smooth_noise(shape, 20, rng) > rng.uniform(0.3, 2)] = rng.choice(
            np.delete(list(Label), Label.SKY)
        )
    if fault < BLIND:
        labels[:] = rng.choice([Label.ROAD, Label.BUILDING, Label.WALL, Label.VEGETATION])
        spread = None if guide.log_spread is None else np.full(shape, rng.uniform(-1.5, -0.3), np.float32)
        return Guide(guide.grid, guide.image >> 6, labels, cv2.blur(log_depth, (161, 21)), spread)
    return replace(guide, labels=labels, log_depth=log_depth)


def relit(guide: Guide, rng: Generator) -> Guide:
    return replace(guide, image=jitter_appearance(guide.image, rng)) if rng.random() < 0.6 else guide


def with_false_sky(guide: Guide, rng: Generator) -> Guide:
    """At times, parts are taken for sky, as bare branches, bright walls and water are."""
    if rng.random() > FALSE_SKY:
        return guide
    taken = sample_smooth_noise(guide.labels.shape, np.exp(rng.uniform(1, 3.7)), rng) > rng.uniform(0, 1.2)
    labels = np.where(taken, np.uint8(Label.SKY), guide.labels)
    if rng.random() < 0.5:
        return replace(guide, labels=labels)
    colour = (np.array([0.75, 0.88, 1]) ** rng.uniform(0, 2) * rng.uniform(170, 255)).astype(np.uint8)
    far = cv2.blur(guide.log_depth, (15, 15)) + np.float32(rng.uniform(0, 1))
    image = np.where(taken[..., None], colour, guide.image)
    return replace(guide, image=image, labels=labels, log_depth=np.where(taken, far, guide.log_depth))

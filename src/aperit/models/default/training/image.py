"""The image network's stages."""

from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from torch.nn import functional as F

from aperit.classes import UNLABELLED, Label
from aperit.models.default.networks.image import ImageNetwork
from aperit.models.default.training.recipe import DefaultRecipe, ImageSchedule
from aperit.models.default.training.scenery import as_codes, raised, varied, with_place
from aperit.training.batches import BatchedLoss, Samples, Tensors
from aperit.training.examples import IS_SKY, Example
from aperit.training.losses import CLASS_WEIGHTS, depth_loss, label_loss, uncertainty_loss
from aperit.training.sampling import WeightedSampler
from aperit.training.trainer import train_network
from aperit.training.views import STRIDE, AugmentedView

TAUGHT_LABELS, TAUGHT_DEPTH = 0.7, 0.4  # how far the teacher is trusted, where 1 is truth
SMALL = (CLASS_WEIGHTS > 2).numpy()  # by label code: poles, signs, people and cyclists
TILTS = 0.01, 0.01, 0.01, 0.06, 0.06, 0.16  # radians: the spreads of pitch to choose from
BLIND = 0.015  # the share of views in which the camera sees nothing
FEATURE_STRIDE = 16  # cells


def train_image(
    network: ImageNetwork, examples: list[Example], recipe: DefaultRecipe, schedule: ImageSchedule, folder: Path
) -> None:
    pool = WeightedSampler(examples, schedule, (), "frames")

    def draw(rng: Generator) -> Samples:
        return cluttered(
            [_sample(pool.sample_example(rng), recipe, schedule, rng) for _ in range(schedule.batch)], schedule, rng
        )

    def score(batch: Tensors) -> Tensors:
        levels = network.pyramid(batch["image"], batch["rows"])
        scores, log_depth, log_spread = network.predict(levels)
        truth = batch["log_depth"], batch["weight"], batch["calibrated"]
        terms = {
            "labels": label_loss(scores, batch["labels"], batch["trust"], schedule.overlap),
            "depth": 1.5 * depth_loss(log_depth, *truth),
        }
        if log_spread is not None:
            terms["spread"] = 0.05 * uncertainty_loss(log_spread, log_depth, *truth)
        if recipe.design.features:
            likeness = F.cosine_similarity(network.mimic(levels[3]).permute(0, 2, 3, 1), batch["features"], -1)
            terms["features"] = schedule.mimicry * ((1 - likeness) * batch["features"].any(-1)).mean()
        return terms

    train_network(network, BatchedLoss(draw, score), schedule, folder, network.encoder.parameters())


def cluttered(samples: Samples, schedule: ImageSchedule, rng: Generator) -> Samples:
    """In place: some get the last one's small things, and some a bar across the sky."""
    for donor, taker in pairwise(samples):
        if rng.random() < schedule.paste and not taker["indoors"]:
            _paste(donor, taker)
    for sample in samples:
        if schedule.bars and rng.random() < schedule.bars:
            _add_bar(sample, rng)
    return samples


def _paste(donor: dict[str, np.ndarray], taker: dict[str, np.ndarray]) -> None:
    """Show rare things in new surroundings. They teach no depth there."""
    rare = SMALL[donor["labels"]]
    taker["labels"][rare] = donor["labels"][rare]
    if "weight" in taker:
        taker["weight"][rare] = 0
    share = cv2.resize(rare.astype(np.float32), None, fx=STRIDE, fy=STRIDE)
    taker["image"] = cv2.blendLinear(donor["image"], taker["image"], share, 1 - share)


def _add_bar(sample: dict[str, np.ndarray], rng: Generator) -> None:
    """Few frames show anything that spans the sky. It teaches no depth."""
    sky = IS_SKY[sample["labels"]]
    if not sky.any():
        return
    middle = STRIDE * np.argwhere(sky)[rng.integers(sky.sum()), ::-1]
    angle = rng.normal(0, rng.choice([0.05, 0.6]))
    reach = rng.uniform(40, 300) * np.array([np.cos(angle), np.sin(angle)])
    ends = (np.rint(middle + way * reach).astype(int).tolist() for way in (-1, 1))
    drawn = np.zeros(sample["image"].shape[:2], np.uint8)
    cv2.line(drawn, next(ends), next(ends), (255,), int(rng.integers(2, 9)), cv2.LINE_AA)
    share = drawn / np.float32(255) * cv2.resize(sky.astype(np.float32), drawn.shape[::-1])
    shaded = cv2.convertScaleAbs(sample["image"], alpha=rng.uniform(0.1, 0.7))
    sample["image"] = cv2.blendLinear(shaded, sample["image"], share, 1 - share)
    sample["labels"][cv2.resize(share, sky.shape[::-1]) > 0.5] = Label.POLE


def _sample(example: Example, recipe: DefaultRecipe, schedule: ImageSchedule, rng: Generator) -> dict[str, np.ndarray]:
    indoors = recipe.indoors(example.recording)
    rescaled = recipe.unscaled_depth(example.recording) and "taught_depth" in example
    calibrated = recipe.metric(example.recording) or rescaled
    view = draw_view(example, schedule.crop, rng)
    if rng.random() < schedule.raised and calibrated and not indoors:
        view = raised(view, rng)

    labelled = "labels" in example
    labels = view.sample_nearest("labels" if labelled else "taught_labels", UNLABELLED)
    labels = as_codes(labels, example, recipe) if labelled else labels
    depth, weight = depth_targets(view, labels, rescaled)
    image, hidden = varied(view, labels, depth, indoors, schedule.conditions, rng)
    features = _features(view, recipe.design.features)
    labels = np.where(hidden, np.uint8(UNLABELLED), labels)
    labels = with_place(labels, indoors) if schedule.places else labels
    if rng.random() < BLIND * schedule.conditions:
        image = blinded(image, rng)
        labels = np.where(IS_SKY[labels], np.uint8(UNLABELLED), labels)  # what cannot be seen is never sky
        features = np.zeros_like(features)
    return {
        "image": image,
        "rows": view.grid.get_row_offsets(),
        "labels": labels,
        "trust": np.array(1 if labelled else TAUGHT_LABELS, np.float32),
        "log_depth": np.log(np.maximum(depth, 1e-3)) - np.float32(view.grid.log_zoom),
        "weight": weight * ~hidden,
        "calibrated": np.array(calibrated),
        "indoors": np.array(indoors),
        "features": features,
    }


def draw_view(example: Example, shape: tuple[int, int], rng: Generator) -> AugmentedView:
    """Zoomed and tilted, but never so far out that the example leaves much of it empty."""
    focal = example.grid.cells.fy * np.exp(rng.uniform(-0.3, 0.4) * rng.choice([0.3, 1]))
    filling = 0.85 * example.camera.fy * max(np.divide(shape, example.grid.image_shape))
    return AugmentedView.sample_view(example, shape, max(focal, filling), rng.choice(TILTS), rng)


def blinded(image: np.ndarray, rng: Generator) -> np.ndarray:
    """Black, or at times of another even grey."""
    return cv2.add(image >> 7, np.full_like(image, rng.integers(256) * (rng.random() < 0.3)))


def depth_targets(view: AugmentedView, labels: np.ndarray, rescaled: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """Metres and their weight: the truth where known, else the teacher's, which may hold it `rescaled`."""
    known = view.sample_depth("known")
    taught = view.sample_depth("scaled_depth" if "scaled_depth" in view.example else "taught_depth")
    depth = taught if rescaled else np.where(known > 0, known, taught)
    weight = np.where(known > 0, np.float32(1), np.float32(TAUGHT_DEPTH))
    return depth, weight * (depth > 0) * ~IS_SKY[labels]


def _features(view: AugmentedView, count: int) -> np.ndarray:
    """The teacher's, or zeros."""
    if "taught_features" not in view.example:
        return np.zeros((*(side // FEATURE_STRIDE for side in view.grid.shape), count), np.float32)
    return view.sample_bilinear("taught_features", FEATURE_STRIDE) - np.float32(127.5)

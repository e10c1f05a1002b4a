"""Training an encoder on augmented views: labels, monocular depth and the ego-vehicle mask."""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from torch.nn import functional as F

from aperit.classes import UNLABELLED
from aperit.geometry.depth import fill_from_nearest
from aperit.models.default.training.image import BLIND, FEATURE_STRIDE, blinded, cluttered, draw_view
from aperit.models.default.training.scenery import HEIGHTS, varied, with_place
from aperit.models.joint.networks.dino import DinoEncoder
from aperit.models.joint.networks.mobile import MobileEncoder
from aperit.models.joint.training.labels import EGO_VEHICLE, RARE_CLASSES, SegmentationLoss, widen_codes
from aperit.models.joint.training.recipe import EncoderSchedule, JointRecipe
from aperit.models.networks.layers import resize_like
from aperit.training.batches import BatchedLoss, Samples, Tensors
from aperit.training.examples import IS_SKY, Example
from aperit.training.losses import depth_loss, uncertainty_loss
from aperit.training.sampling import WeightedSampler
from aperit.training.trainer import train_network
from aperit.training.views import AugmentedView

PSEUDO_DEPTH_WEIGHT = 0.5  # for frames without measured depth
SHARPEN_PROBABILITY = 0.5
MIN_RARE_FRACTION = 0.002  # of a frame, for a rare class to count as present


def train_encoder(
    encoder: DinoEncoder | MobileEncoder,
    examples: list[Example],
    recipe: JointRecipe,
    schedule: EncoderSchedule,
    directory: Path,
) -> None:
    """Resumes from the checkpoint in `directory`. The small encoder learns from the teacher's pseudo-labels too."""
    distilling = isinstance(encoder, MobileEncoder)
    repeats = [1 + round(schedule.rare_class_boost * count_rare_classes(example, recipe)) for example in examples]
    repeated = [example for example, count in zip(examples, repeats, strict=True) for _ in range(count)]
    sampler = WeightedSampler(repeated, schedule, (), "frames")
    segmentation_loss = SegmentationLoss(schedule.overlap)
    feature_count = encoder.design.features if distilling else 0

    def draw_batch(rng: Generator) -> Samples:
        samples = [
            draw_sample(sampler.sample_example(rng), recipe, schedule, feature_count, rng)
            for _ in range(schedule.batch)
        ]
        return cluttered(samples, schedule, rng)

    def compute_losses(batch: Tensors) -> Tensors:
        levels = encoder.pyramid(batch["image"], batch["rows"])
        logits, log_depth, log_sigma = encoder.predict(levels)
        assert log_sigma is not None
        depth_targets = batch["log_depth"], batch["weight"], batch["metric"]
        ego_logits = resize_like(encoder.ego_head(levels[2]).float(), log_depth)[:, 0]
        is_ego = (batch["labels"] == EGO_VEHICLE).float()
        losses = {
            "labels": segmentation_loss(logits, batch["labels"]),
            "depth": 1.5 * depth_loss(log_depth, *depth_targets),
            "sigma": 0.05 * uncertainty_loss(log_sigma, log_depth, *depth_targets),
            "ego": 0.5 * F.binary_cross_entropy_with_logits(ego_logits, is_ego, batch["labelled"].float()),
        }
        if isinstance(encoder, MobileEncoder):
            similarity = F.cosine_similarity(encoder.mimic(levels[3]).permute(0, 2, 3, 1), batch["features"], -1)
            losses["features"] = schedule.mimicry * ((1 - similarity) * batch["features"].any(-1)).mean()
        return losses

    train_network(encoder, BatchedLoss(draw_batch, compute_losses), schedule, directory, encoder.encoder.parameters())


def count_rare_classes(example: Example, recipe: JointRecipe) -> int:
    if "labels" not in example or example.is_simulated or recipe.is_indoors(example.recording):
        return 0
    labels = example["labels"][::4, ::4]
    return int((np.bincount(labels.ravel(), minlength=256)[RARE_CLASSES] > MIN_RARE_FRACTION * labels.size).sum())


def draw_sample(
    example: Example, recipe: JointRecipe, schedule: EncoderSchedule, feature_count: int, rng: Generator
) -> dict[str, np.ndarray]:
    """One augmented view with its targets. With a `feature_count`, the targets are the teacher's where it gave any."""
    indoors = recipe.is_indoors(example.recording)
    pseudo = feature_count > 0 and "pseudo_depth" in example
    depth_layer = "pseudo_depth" if pseudo else "known"
    view = draw_view(example, schedule.crop, rng)
    if not indoors and rng.random() < schedule.raised:
        view = shift_height(view, depth_layer, rng)
    labels = view.sample_nearest("pseudo_labels" if pseudo else "labels", UNLABELLED)
    labels = widen_codes(labels, indoors and not pseudo and not example.is_simulated)
    depth = view.sample_depth(depth_layer)
    image, bonnet = varied(view, labels, depth, indoors, schedule.conditions, rng)
    labels = np.where(bonnet, np.uint8(EGO_VEHICLE), labels)
    features = np.zeros((*(side // FEATURE_STRIDE for side in schedule.crop), max(feature_count, 1)), np.float32)
    if rng.random() < BLIND * schedule.conditions:
        image = blinded(image, rng)
        labels = np.where(IS_SKY[labels] | (labels == EGO_VEHICLE), np.uint8(UNLABELLED), labels)
    elif pseudo:
        features = view.sample_bilinear("teacher_features", FEATURE_STRIDE) - np.float32(127.5)
    has_depth = (depth > 0) & ~IS_SKY[labels] & (labels != EGO_VEHICLE)
    return {
        "image": sharpen_image(image, rng) if rng.random() < SHARPEN_PROBABILITY else image,
        "rows": view.grid.get_row_offsets(),
        "labels": with_place(labels, indoors),
        "labelled": labels != UNLABELLED,
        "log_depth": np.log(np.maximum(depth, 1e-3)) - np.float32(view.grid.log_zoom),
        "weight": has_depth * np.float32(1 if "known" in example else PSEUDO_DEPTH_WEIGHT),
        "metric": np.array(pseudo or recipe.is_metric(example.recording)),
        "indoors": np.array(indoors),
        "features": features,
    }


def shift_height(view: AugmentedView, depth_layer: str, rng: Generator) -> AugmentedView:
    """The view from another camera height, so that the ground alone does not determine the scale."""
    depth = view.sample_depth(depth_layer)
    known = (depth > 1) | IS_SKY[view.sample_nearest("labels", UNLABELLED)]
    if not (depth > 1).any():
        return view
    inverse = np.divide(1, depth, out=np.zeros_like(depth), where=depth > 1)
    return view.with_height_offset(rng.uniform(*HEIGHTS), fill_from_nearest(inverse, known))


def sharpen_image(image: np.ndarray, rng: Generator) -> np.ndarray:
    """Unsharp masking and fine noise. Resampling blurs a view, and a camera's own frames are not blurred."""
    amount = rng.uniform(0.2, 1.5)
    sharpened = cv2.addWeighted(image, 1 + amount, cv2.GaussianBlur(image, (3, 3), 0), -amount, 0)
    amplitude = int(rng.integers(1, 7))
    noise = cv2.cvtColor(rng.integers(0, 2 * amplitude + 1, image.shape[:2], np.uint8), cv2.COLOR_GRAY2RGB)
    return cv2.addWeighted(sharpened, 1, noise, 1, -amplitude)

"""The teacher's labels, depth and features for every real frame, constrained by the frame's own ground truth."""

from concurrent.futures import ThreadPoolExecutor
from itertools import batched, groupby

import cv2
import numpy as np
import torch
from rich.progress import track
from torch import Tensor
from torch.nn import functional as F

from aperit.classes import UNLABELLED
from aperit.models.default.training.scenery import with_place
from aperit.models.joint.networks.dino import DinoEncoder
from aperit.models.joint.training.labels import ALLOWED_CLASSES, EGO_VEHICLE, get_label_codes
from aperit.models.joint.training.recipe import JointRecipe
from aperit.models.networks.layers import resize_like
from aperit.training.batches import Tensors, collate
from aperit.training.examples import IS_SKY, Example
from aperit.training.learner import uses_bfloat16

MIN_PROBABILITY = 0.6  # among the allowed classes; below it, a pixel keeps its code
FEATURE_STEPS = 24  # byte values for each standard deviation of the features
PCA_FRAME_COUNT = 100
CORRECTION_SIGMA = 8  # output pixels over which the error against measured depth is averaged


@torch.no_grad()
def write_pseudo_labels(teacher: DinoEncoder, examples: list[Example], recipe: JointRecipe, feature_count: int) -> None:
    """Add the layers pseudo_labels, teacher_features and pseudo_depth to the real examples that lack them."""
    real = [example for example in examples if not example.is_simulated]
    pending = [example for example in real if "pseudo_depth" not in example]
    if not pending:
        return
    teacher.eval()
    subset = real[:: 1 + len(real) // PCA_FRAME_COUNT]
    tokens = [predict_layers(teacher, collate([load_inputs(each, recipe)]), recipe)["tokens"] for each in subset]
    mean, axes = fit_pca(torch.cat([each.flatten(0, 2) for each in tokens]), feature_count)
    groups = (list(group) for _, group in groupby(pending, lambda example: example.grid.shape))
    chunks = [chunk for group in groups for chunk in batched(group, recipe.teacher.batch)]
    with ThreadPoolExecutor(torch.get_num_threads()) as executor:
        for chunk in track(chunks, "Pseudo-labelling"):
            inputs = collate(list(executor.map(load_inputs, chunk, [recipe] * len(chunk))))
            layers = predict_layers(teacher, inputs, recipe)
            features = (FEATURE_STEPS * (layers["tokens"] - mean) @ axes + 128).clamp(0, 255).byte()
            arrays = (layer.cpu().numpy() for layer in (layers["labels"], features, layers["log_depth"]))
            list(executor.map(store_layers, chunk, *arrays, [recipe] * len(chunk)))


def load_inputs(example: Example, recipe: JointRecipe) -> dict[str, np.ndarray]:
    indoors = recipe.is_indoors(example.recording)
    codes = get_label_codes(example, indoors)
    image = example.grid.resize_image(example["image"])
    return {
        "image": image,
        "rows": example.grid.get_row_offsets(),
        "codes": codes,
        "scene_codes": with_place(codes, indoors),
    }


def predict_layers(teacher: DinoEncoder, batch: Tensors, recipe: JointRecipe) -> Tensors:
    """Labels and log depth at 1/2 of the grid's size, and tokens at 1/16: the mean of a frame and its mirror image."""
    with torch.autocast(batch["image"].device.type, torch.bfloat16, enabled=uses_bfloat16(recipe.teacher)):
        levels = teacher.pyramid(torch.cat([batch["image"], batch["image"].flip(2)]), batch["rows"].repeat(2, 1, 1))
        logits, log_depth, _ = teacher.predict(levels)
        ego_logits = resize_like(teacher.ego_head(levels[2]), log_depth)[:, 0]
    tokens = F.avg_pool2d(levels[4], 2).permute(0, 2, 3, 1)
    pairs = (layer.float().chunk(2) for layer in (logits, log_depth, ego_logits, tokens))
    logits, log_depth, ego_logits, tokens = ((direct + mirrored.flip(2)) / 2 for direct, mirrored in pairs)
    codes = batch["codes"]
    allowed = ALLOWED_CLASSES.to(codes.device)[batch["scene_codes"].long()]
    probability, best = logits.masked_fill(allowed == 0, -1e4).softmax(-1).max(-1)
    labels = torch.where(probability > MIN_PROBABILITY, best.byte(), codes)
    is_ego = (codes == EGO_VEHICLE) | ((codes == UNLABELLED) & (ego_logits > 0))
    return {"labels": labels.masked_fill(is_ego, EGO_VEHICLE), "log_depth": log_depth, "tokens": tokens}


def fit_pca(tokens: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """The mean of (N, C) tokens, and (C, count) axes that give features with a mean variance of 1."""
    variances, axes = torch.linalg.eigh(torch.cov(tokens.T).cpu())
    return tokens.mean(0), (axes[:, -count:] / variances[-count:].mean().sqrt()).to(tokens.device)


def store_layers(
    example: Example, labels: np.ndarray, features: np.ndarray, log_depth: np.ndarray, recipe: JointRecipe
) -> None:
    """`pseudo_depth` comes last, and marks the example complete."""
    log_depth = log_depth + np.float32(example.grid.log_zoom)
    if "known" in example:
        known = example.grid.resize_nearest(example["known"].astype(np.float32), 2)
        log_depth = correct_depth(log_depth, known * ~IS_SKY[labels], recipe.is_metric(example.recording))
    example["pseudo_labels"] = labels
    example["teacher_features"] = features
    example["pseudo_depth"] = np.exp(log_depth.clip(-3, 6)) * ~IS_SKY[labels] * (labels != EGO_VEHICLE)


def correct_depth(log_depth: np.ndarray, known: np.ndarray, metric: bool) -> np.ndarray:
    """Add the smoothed error against `known` metres (0: none). Unless those are `metric`, keep the overall scale."""
    valid = known > 0
    if not valid.any():
        return log_depth
    error = np.log(np.maximum(known, 1e-3)) - log_depth
    offset = np.median(error[valid])
    weights = valid / (1 + ((error - offset) / np.float32(0.15)) ** 2)  # edges and outliers count for little
    total, weight = (
        cv2.GaussianBlur(layer, (0, 0), CORRECTION_SIGMA) for layer in (weights * (error - offset), weights)
    )
    return log_depth + total / (weight + np.float32(0.005)) + offset * metric

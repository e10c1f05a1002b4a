"""The tables of Atapour-Abarghouei and Breckon that use synthetic video."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from aperit.classes import STREET_CLASS_COUNT
from aperit.evaluation.metrics import (
    Metrics,
    compute_confusion_matrix,
    compute_depth_errors,
    compute_flicker,
    compute_label_metrics,
    compute_psnr,
    compute_ssim,
)
from aperit.models.recurrent.training.holes import HOLE_LAYER
from aperit.models.recurrent.training.recipe import RecurrentRecipe
from aperit.models.recurrent.training.stages import RecurrentStages
from aperit.training.examples import Example
from aperit.training.experiments.frames import ModelRunner
from aperit.training.experiments.table import Rows, average_metrics

MAX_DEPTH = 80.0  # metres
FULL_MODEL = "T/R/A/SC/S/OF"
VARIANTS: dict[str, dict[str, Any]] = {  # overrides of the recipe
    "T/R": {"skips": False, "adversarial": 0, "smoothness": 0, "flow": 0},
    "T/R/A": {"skips": False, "smoothness": 0, "flow": 0},
    "T/R/A/SC": {"smoothness": 0, "flow": 0},
    "T/R/A/SC/S": {"flow": 0},
    "N/R/A/SC/S": {"recurrence": False, "flow": 0},
    FULL_MODEL: {},
    "depth": {"segmentation": 0},
    "labels": {"reconstruction": 0, "recurrence": False},
}
DRAFT_KEYS = "skips", "segmentation", "reconstruction"  # variants with the same values of these share a draft
INPAINTERS = {"OpenCV Telea": cv2.INPAINT_TELEA, "OpenCV Navier-Stokes": cv2.INPAINT_NS}


def train_variant(stages: RecurrentStages, recipe: RecurrentRecipe, variant: str, seed: int) -> Path:
    """Train and export one of VARIANTS, and return its model directory. All take the same number of steps."""
    overrides = VARIANTS[variant] | {"seed": recipe.mono.seed + seed}
    suffix = f"-seed-{seed}" if seed else ""
    draft = None

    def override(section: Any) -> Any:
        return section.model_copy(update={key: value for key, value in overrides.items() if hasattr(section, key)})

    if recipe.mono_draft and "mono_draft" not in recipe.skip:
        draft = "-no-".join(["draft", *(key for key in DRAFT_KEYS if key in overrides)]) + suffix
        stages.train_gan(draft, override(recipe.design), override(recipe.mono_draft))
    stage = "variant-" + variant.replace("/", "-") + suffix
    return stages.export_generator(
        stage, stages.train_gan(stage, override(recipe.design), override(recipe.mono), draft), recipe.mono.crop
    )


def score_drives(model: ModelRunner, drives: list[list[Example]]) -> Metrics:
    """Return depth errors averaged by frame, label metrics over all pixels, and flicker in percent."""
    errors = []
    flickers = []
    counts = []
    for drive in drives:
        previous_ratio = None
        for example in drive:
            result = model(example.camera, example["image"], reset=previous_ratio is None)
            truth = example["truth"].astype(np.float32)
            errors.append(compute_depth_errors(result.depth, truth, MAX_DEPTH))
            counts.append(compute_confusion_matrix(result.labels, example["labels"], STREET_CLASS_COUNT))
            ratio = np.minimum(result.depth, MAX_DEPTH) / np.where(
                (truth > 0) & (truth < MAX_DEPTH), truth, np.float32(np.nan)
            )
            if previous_ratio is not None:
                flickers.append(compute_flicker(ratio, previous_ratio, example["flow"].astype(np.float32)))
            previous_ratio = ratio
    return (
        average_metrics(errors) | compute_label_metrics(np.sum(counts, 0)) | {"flicker": 100 * float(np.mean(flickers))}
    )


def score_completion(model: ModelRunner, drives: list[list[Example]]) -> Rows:
    """Score completion of the hole network's holes, and of semi-global matching's. Sky is always a hole."""
    scores: dict[str, list[Metrics]] = defaultdict(list)
    for suffix in ("", ", matching's holes"):
        for drive in drives:
            for example in drive:
                truth = example["truth"].astype(np.float32)
                input_depth = truth * (example["stereo"] > 0 if suffix else example[HOLE_LAYER] < 128)
                if not input_depth.any():
                    continue
                capped = np.minimum(input_depth, MAX_DEPTH)
                holes = (input_depth == 0).view(np.uint8)
                depths = {"Holes": input_depth} | {
                    row: _inpaint(capped, holes, flag) for row, flag in INPAINTERS.items()
                }
                depths["recurrent-complete"] = model(
                    example.camera, example["image"], input_depth, example is drive[0]
                ).depth
                for row, depth in depths.items():
                    scores[row + suffix].append(_compare_images(np.minimum(depth, MAX_DEPTH), truth))
    return {row: average_metrics(metrics) for row, metrics in scores.items()}


def _compare_images(depth: np.ndarray, truth: np.ndarray) -> Metrics:
    """Return PSNR and SSIM with the sky at MAX_DEPTH; and as `*_land`, with the prediction's sky corrected too."""
    capped_truth = np.where(truth > 0, np.minimum(truth, MAX_DEPTH), MAX_DEPTH)
    versions = {"": depth, "_land": np.where(truth > 0, depth, MAX_DEPTH)}
    return {
        score.__name__ + name: score(image, capped_truth, MAX_DEPTH)
        for name, image in versions.items()
        for score in (compute_psnr, compute_ssim)
    }


def _inpaint(depth: np.ndarray, holes: np.ndarray, method: int) -> np.ndarray:
    """Inpaint in 16-bit units: Telea's method takes steps of one unit, which in metres would be large."""
    scale = 65535 / MAX_DEPTH
    return cv2.inpaint(np.rint(depth * scale).astype(np.uint16), holes, 3, method) / np.float32(scale)

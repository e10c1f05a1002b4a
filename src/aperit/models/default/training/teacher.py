"""The teacher's stage: learn from the true labels and depth, then give every real frame both."""

from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from rich.progress import track
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import INDOOR_LABELS, STREET_CLASS_COUNT, UNLABELLED
from aperit.geometry.grid import PATCH, Grid
from aperit.models.default.networks.teacher import DETAIL, Backbone, PatchDepth, TeacherHeads
from aperit.models.default.training.recipe import DefaultRecipe, HeadsSchedule
from aperit.models.default.training.scenery import as_codes, raised, varied, with_place
from aperit.training.batches import collate
from aperit.training.examples import Example, load_examples, store_frame
from aperit.training.learner import uses_bfloat16
from aperit.training.losses import depth_loss, label_loss, uncertainty_loss
from aperit.training.recipe import Schedule
from aperit.training.sampling import WeightedSampler
from aperit.training.trainer import train_network
from aperit.training.views import AugmentedView

SURE = 0.6  # the teacher leaves pixels unlabelled below this chance
FEATURE_STEPS = 24  # of a feature's byte, for the features' mean spread
PATCHES = 300  # of a frame whose weight is one, for the scale


def add_tokens(examples: list[Example], backbone: Backbone) -> None:
    for example in track([example for example in examples if "tokens" not in example], "Teacher's features"):
        image = Grid.fit_patches(example.camera, example.grid.image_shape).resize_image(example["image"])
        example["tokens"] = _tokens(backbone, image)


def _tokens(backbone: Backbone, image: np.ndarray) -> np.ndarray:
    with torch.no_grad():
        return backbone(torch.as_tensor(image[None]))[0].cpu().numpy()


def make_views(
    examples: list[Example], recipe: DefaultRecipe, schedule: HeadsSchedule, backbone: Backbone, store: Path
) -> list[Example]:
    """Further frames for the heads to learn from: the examples under other light, and from other cameras."""
    pool = WeightedSampler(examples, schedule.model_copy(update={"mix": schedule.view_mix}), (), "frames")
    shape = PATCH * schedule.crop[0], PATCH * schedule.crop[1]
    for index in track(range(schedule.views), "Teacher's views"):
        rng = np.random.default_rng([schedule.seed, index])
        source = pool.sample_example(rng)
        example = Example(store / source.recording / f"{index:06}")
        if example.is_complete:
            continue
        focal = Grid.fit_patches(source.camera, source.grid.image_shape).cells.fy * np.exp(rng.uniform(-0.2, 0.3))
        view = AugmentedView.sample_view(source, shape, focal, float(rng.choice([0.03, 0.12])), rng)
        street = recipe.calibrated(source.recording) and not recipe.indoors(source.recording)
        if street and schedule.raised and rng.random() < schedule.raised:
            view = raised(view, rng)
        labels = view.sample_nearest("labels", UNLABELLED)
        known = view.sample_depth("known")
        image, hidden = varied(view, labels, known, recipe.indoors(source.recording), 2.5, rng)
        store_frame(example, view.grid.camera, {"image": image})
        example["labels"] = np.where(hidden, np.uint8(UNLABELLED), labels)
        example["known"] = known * ~hidden
        example["tokens"] = _tokens(backbone, image)
    return [view for view in load_examples(store) if "tokens" in view]


def train_heads(
    heads: TeacherHeads,
    examples: list[Example],
    views: list[Example],
    recipe: DefaultRecipe,
    schedule: HeadsSchedule,
    folder: Path,
) -> None:
    pool = WeightedSampler(examples + views * schedule.view_repeats, schedule, (), "frames")
    wholes = {example: _whole(example, recipe) for example in set(pool.examples)}
    for example, whole in wholes.items() if schedule.places else ():
        whole["labels"] = with_place(whole["labels"], recipe.indoors(example.recording))

    def losses(rng: Generator) -> dict[str, Tensor]:
        chosen = [pool.sample_example(rng) for _ in range(schedule.batch)]
        batch = collate([_crop(example, wholes[example], schedule.crop, rng) for example in chosen])
        scores, log_depth, log_spread = heads(batch["tokens"], batch["image"], batch["rows"])
        metric = torch.tensor([recipe.metric(example.recording) for example in chosen])
        truth = batch["known"].clamp(min=1e-3).log(), (batch["known"] > 0).float(), metric
        terms = {
            "labels": label_loss(scores, batch["labels"], torch.ones(schedule.batch), schedule.overlap),
            "depth": 2 * depth_loss(log_depth, *truth),
        }
        if log_spread is not None:
            terms["spread"] = 0.05 * uncertainty_loss(log_spread, log_depth, *truth)
        return terms

    train_network(heads, losses, schedule, folder)


def train_patches(
    network: PatchDepth, examples: list[Example], recipe: DefaultRecipe, schedule: Schedule, folder: Path
) -> None:
    streets = [each for each in examples if recipe.metric(each.recording) and not recipe.indoors(each.recording)]
    pool = WeightedSampler(streets, schedule, ("tokens", "known"), "streets with depth")
    rng = np.random.default_rng(schedule.seed)
    found = [
        _patches(example, round(PATCHES * schedule.get_sampling_weight(example.recording)), rng)
        for example in pool.examples
    ]
    tokens, log_depths = (torch.as_tensor(np.concatenate(column)) for column in zip(*found, strict=True))

    def losses(rng: Generator) -> dict[str, Tensor]:
        chosen = rng.integers(len(tokens), size=schedule.batch)
        return {"depth": F.l1_loss(network(tokens[chosen]), log_depths[chosen])}

    train_network(network, losses, schedule, folder)


def _patches(example: Example, count: int, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """Some of an example's patches that have depth: their tokens, and their mean log depth."""
    tokens = example["tokens"]
    known = example["known"].astype(np.float32)
    layers = (known > 0).astype(np.float32), np.log(known, out=np.zeros_like(known), where=known > 0)
    share, total = (cv2.resize(layer, tokens.shape[1::-1], interpolation=cv2.INTER_AREA) for layer in layers)
    at = tuple(rng.permutation(np.argwhere(share > 0.03))[:count].T)
    return tokens[at], total[at] / share[at] - np.float32(_grid(example).log_zoom)


def teach(heads: nn.Module, examples: list[Example], recipe: DefaultRecipe, layer: str = "taught_depth") -> None:
    """Add the layers taught_labels and taught_features, and the depth as `layer`."""
    components = _principal_components(examples, recipe.design.features) if recipe.design.features else None
    for example in track([example for example in examples if layer not in example], "Teaching"):
        whole = _whole(example, recipe)
        batch = collate([whole | {"tokens": example["tokens"]}])
        with torch.no_grad(), torch.autocast(batch["rows"].device.type, torch.bfloat16, uses_bfloat16(recipe.teacher)):
            scores, log_depth, _ = heads(batch["tokens"], batch["image"], batch["rows"])
        place = INDOOR_LABELS if recipe.indoors(example.recording) else range(STREET_CLASS_COUNT)
        possible = [int(label) for label in place if label < recipe.design.classes]
        chances, best = scores[0, ..., possible].float().softmax(-1).max(-1)
        labels = np.array(possible, np.uint8)[best.cpu().numpy()]
        example["taught_labels"] = np.where(chances.cpu().numpy() > SURE, labels, np.uint8(UNLABELLED))
        if components:
            mean, axes = components
            features = (_last_layer(example) - mean) @ axes
            example["taught_features"] = np.clip(FEATURE_STEPS * features + 128, 0, 255).astype(np.uint8)
        depth = np.exp(log_depth[0].cpu().numpy())
        if recipe.unscaled_depth(example.recording) and (known := whole["known"] > 0).any():
            scale = np.median(depth[known] / whole["known"][known])  # the truth's shape at the teacher's scale
            depth = np.where(known, scale * whole["known"], depth)
        example[layer] = depth * np.exp(_grid(example).log_zoom)


def _last_layer(example: Example) -> np.ndarray:
    return np.split(example["tokens"], 3, -1)[-1].astype(np.float32)


def _principal_components(examples: list[Example], count: int) -> tuple[np.ndarray, np.ndarray]:
    """The tokens' mean, and the axes that take them to `count` features whose mean spread is one."""
    some = [_last_layer(example)[::4, ::4] for example in examples[:: 1 + len(examples) // 400]]
    tokens = np.concatenate([each.reshape(-1, each.shape[-1]) for each in some])
    mean, axes, variances = cv2.PCACompute2(tokens, np.empty(0), maxComponents=count)
    return mean, axes.T / np.sqrt(variances.mean())


def _grid(example: Example) -> Grid:
    """That of the heads' outputs."""
    rows, columns, _ = example["tokens"].shape
    return Grid(example.camera, example.grid.image_shape, (DETAIL * rows, DETAIL * columns))


def _whole(example: Example, recipe: DefaultRecipe) -> dict[str, np.ndarray]:
    grid = _grid(example)
    labels = (
        grid.resize_nearest(example["labels"]) if "labels" in example else np.full(grid.shape, UNLABELLED, np.uint8)
    )
    known = (
        grid.resize_nearest(example["known"].astype(np.float32))
        if "known" in example
        else np.zeros(grid.shape, np.float32)
    )
    return {
        "image": grid.resize_image(example["image"]),
        "rows": 2 * grid.get_row_offsets(),
        "labels": as_codes(labels, example, recipe),
        "known": known * np.float32(np.exp(-grid.log_zoom)),
    }


def _crop(
    example: Example, whole: dict[str, np.ndarray], shape: tuple[int, int], rng: Generator
) -> dict[str, np.ndarray]:
    """A window of patches, perhaps mirrored, with its horizon moved. A small frame repeats its edge."""
    tokens = example["tokens"]
    rows, columns = (
        np.minimum(rng.integers(max(have - want, 0) + 1) + np.arange(want), have - 1)
        for have, want in zip(tokens.shape, shape, strict=False)
    )
    fine_rows, fine_columns = ((DETAIL * patches[:, None] + np.arange(DETAIL)).ravel() for patches in (rows, columns))
    way = rng.choice([1, -1])
    return {
        "tokens": tokens[np.ix_(rows, columns[::way])],
        "rows": whole["rows"][fine_rows] + np.float32(rng.normal(0, rng.choice([0.02, 0.1]))),
        **{name: whole[name][fine_rows][:, fine_columns[::way]] for name in ("image", "labels", "known")},
    }

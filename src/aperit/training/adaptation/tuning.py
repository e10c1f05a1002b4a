"""Fine-tuning the image and fusion networks within a time budget."""

import copy
from contextlib import suppress
from pathlib import Path
from time import monotonic

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import UNLABELLED, Label
from aperit.models.default.networks.fusion import FusionNetwork
from aperit.models.default.networks.image import ImageNetwork
from aperit.models.default.training.fusion import train_fusion
from aperit.models.default.training.guides import add_guides
from aperit.models.default.training.image import depth_targets
from aperit.models.default.training.lessons import Lessons
from aperit.models.default.training.recipe import FusionSchedule
from aperit.training.augment import jitter_appearance
from aperit.training.batches import collate
from aperit.training.examples import Example
from aperit.training.losses import depth_loss, label_loss, uncertainty_loss
from aperit.training.trainer import train_network
from aperit.training.views import AugmentedView

IMAGE_STEPS, FUSION_STEPS = 200, 30  # the maximum for each example; more would overfit
SKY_PENALTY = 8.0  # taken off the score for sky where a surface was measured
ANCHORING = 4200.0  # divided by the example count to the power 1.5: the weight of matching the original network
LABEL_WEIGHT = 1.5  # the weight of the labels, where depth has 1
TEACHER_FRACTION = 0.6  # the teacher's fraction of that; the rest matches the original's labels
SENSORS = {
    "whole_sweep": 5,
    "fewer_beams": 3,
    "fewer_points": 0.5,
    "holed": 4,
    "stream": 2,
    "between": 1,
}


class DeadlineReached(Exception):
    pass


class DeadlineSchedule(FusionSchedule):
    """A schedule whose learning rate decays to zero at the last step or at `deadline`, whichever comes first."""

    start: float
    deadline: float

    @classmethod
    def from_deadline(cls, deadline: float, steps: int, **settings: object) -> "DeadlineSchedule":
        fixed = {"start": monotonic(), "deadline": deadline, "steps": steps, "cooldown": max(1, steps * 3 // 4)}
        defaults = {"warmup": 20, "weight_decay": 0, "guides": [], "sensors": {}}
        return cls.model_validate(defaults | fixed | settings)

    def get_rate_factor(self, step: int) -> float:
        if (remaining := self.deadline - monotonic()) <= 0:
            raise DeadlineReached
        return min(super().get_rate_factor(step), remaining / (0.75 * (self.deadline - self.start)))


def tune_image(
    original: ImageNetwork, examples: list[Example], has_teacher: bool, deadline: float, directory: Path
) -> ImageNetwork:
    """Fit depth to the measurements, and labels to those of `original` and, with `has_teacher`, the teacher."""
    network = _copy_frozen(original)
    whole = examples[0].grid.shape  # as in inference: a crop would lose the cues of the camera's height and pitch
    schedule = DeadlineSchedule.from_deadline(
        deadline, IMAGE_STEPS * len(examples), batch=2, crop=whole, rate=1.2e-3, pretrained_rate=2.5e-4
    )

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        batch = collate([_sample_view(examples[i], whole, rng) for i in rng.choice(len(examples), schedule.batch)])
        with torch.no_grad():
            kept = original(batch["image"], batch["rows"])[0][:, ::2, ::2].float()
            kept[..., Label.SKY] -= SKY_PENALTY * (batch["weight"][:, ::2, ::2] == 1)
        scores, log_depth, log_spread = network.predict(network.pyramid(batch["image"], batch["rows"]))
        drift = F.kl_div(scores[:, ::2, ::2].float().log_softmax(-1), kept.softmax(-1), reduction="none").sum(-1).mean()
        truth = batch["log_depth"], batch["weight"], torch.ones(schedule.batch, dtype=torch.bool)
        terms = {
            "drift": LABEL_WEIGHT * drift * (1 - TEACHER_FRACTION * has_teacher),
            "depth": depth_loss(log_depth, *truth),
        }
        if has_teacher:
            terms["labels"] = (
                LABEL_WEIGHT * TEACHER_FRACTION * label_loss(scores, batch["labels"], torch.ones(schedule.batch))
            )
        if log_spread is not None:
            terms["spread"] = 0.05 * uncertainty_loss(log_spread, log_depth, *truth)
        return terms

    with suppress(DeadlineReached):
        train_network(network, losses, schedule, directory, network.encoder.parameters())
    return network.eval()


def _sample_view(example: Example, shape: tuple[int, int], rng: np.random.Generator) -> dict[str, np.ndarray]:
    view = AugmentedView.sample_view(
        example, shape, example.grid.cells.fy * np.exp(max(0, rng.uniform(-0.15, 0.35))), 0.01, rng
    )
    labels = view.sample_nearest("taught_labels", UNLABELLED)
    depth, weight = depth_targets(view, labels)
    return {
        "image": jitter_appearance(view.sample_bilinear("image"), rng),
        "rows": view.grid.get_row_offsets(),
        "labels": labels,
        "log_depth": np.log(np.maximum(depth, 1e-3)) - np.float32(view.grid.log_zoom),
        "weight": weight,
    }


def tune_fusion(
    original: FusionNetwork,
    images: tuple[ImageNetwork, ImageNetwork],
    examples: list[Example],
    deadline: float,
    directory: Path,
) -> FusionNetwork:
    """Half of the monocular predictions come from the original image network, as the tuned one overfits."""
    network = _copy_frozen(original)
    design = images[0].design
    guides = ["draft", "image"]
    for image, name in zip(images, guides, strict=True):
        add_guides(image, examples, name)
    settings = {
        "batch": 6,
        "crop": (64, 96) if design.coarse else (96, 160),
        "rate": 3e-4,
        "caution": 24,
        "lone_guide": "image",
        "anchoring": ANCHORING / len(examples) ** 1.5,
        "guides": guides,
        "sensors": {"*": SENSORS | ({"triangulated": 1} if design.coarse else {"nothing": 3})},
    }
    schedule = DeadlineSchedule.from_deadline(deadline, FUSION_STEPS * len(examples), **settings)
    with suppress(DeadlineReached):
        train_fusion(network, Lessons(examples, design, schedule), design, schedule, directory, original)
    return network.eval()


def _copy_frozen[Network: nn.Module](original: Network) -> Network:
    """Copy a network with frozen batch statistics, which one rig's frames would otherwise overwrite."""
    network = copy.deepcopy(original)
    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.register_forward_pre_hook(lambda norm, _: setattr(norm, "training", False))
    return network

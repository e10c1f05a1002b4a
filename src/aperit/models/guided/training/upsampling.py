"""Training the two upsampling networks."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from aperit.models.guided.method.patches import Patches
from aperit.models.guided.networks.upsampler import GAIN, FrameNetwork, GuidedNetwork, PatchBatch
from aperit.models.guided.training.patch_dataset import PatchDataset
from aperit.models.guided.training.recipe import PatchSchedule
from aperit.training.batches import collate
from aperit.training.trainer import train_network

OUTLIER_SCALE = 0.2  # log errors beyond this are damped: they lie on the wrong surface, however far off


def mean_squared_error(prediction: Tensor, truth: Tensor, known: Tensor) -> Tensor:
    return ((prediction - truth).square() * known).sum() / known.sum().clamp(min=1)


def robust_log_loss(log_depth: Tensor, truth: Tensor) -> Tensor:
    """The mean absolute error of `log_depth` where `truth`, in metres, is positive, with outliers damped."""
    known = truth > 0
    error = (log_depth[known] - truth[known].log()).abs()
    return OUTLIER_SCALE * torch.log1p(error / OUTLIER_SCALE).mean()


def get_upsampler_design(schedule: PatchSchedule, sparse: bool) -> dict[str, Any]:
    design = schedule.model_dump(include={"widths", "dilations", "maps", "semantics"}) | {"deep_semantics": sparse}
    return design | {"stride": schedule.stride} if schedule.stride else design


def train_upsampler(patches: PatchDataset, schedule: PatchSchedule, sparse: bool, directory: Path) -> nn.Module:
    """Train the network, and return it in the form that is exported."""
    design = get_upsampler_design(schedule, sparse)
    network = FrameNetwork(**design) if schedule.stride else GuidedNetwork(**design)
    compute_batch_losses = _compute_frame_losses if schedule.stride else _compute_patch_losses

    def compute_losses(rng: np.random.Generator) -> dict[str, Tensor]:
        indices = rng.integers(schedule.patches, size=schedule.batch)
        return compute_batch_losses(network, collate([patches[index] for index in indices]))

    branch_schedule = schedule.model_copy(update={"pretrained_rate": schedule.semantic_share * schedule.rate})
    train_network(network, compute_losses, branch_schedule, directory, network.get_semantic_parameters())
    return PatchBatch(network) if isinstance(network, GuidedNetwork) else network


def _compute_patch_losses(network: nn.Module, batch: dict[str, Tensor]) -> dict[str, Tensor]:
    image, depth, mean = map(
        torch.as_tensor, Patches.from_arrays(*(batch[name].cpu().numpy() for name in ("image", "input")))
    )
    error = mean_squared_error(network(image, depth, batch["labels"]) + mean, batch["truth"], batch["truth"] > 0)
    return {"mse": GAIN**2 * error}


def _compute_frame_losses(network: nn.Module, batch: dict[str, Tensor]) -> dict[str, Tensor]:
    correction = network(batch["image"], batch["features"].permute(0, 3, 1, 2).contiguous(), batch["labels"])
    return {"log_error": GAIN * robust_log_loss(batch["log_depth"] + correction, batch["truth"])}

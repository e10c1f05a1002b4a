"""Training the generator and its discriminator on clip sequences."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import STREET_CLASS_COUNT, UNLABELLED
from aperit.models.recurrent.method.depth_encoding import INITIAL_LEVEL
from aperit.models.recurrent.networks.discriminator import Discriminator
from aperit.models.recurrent.networks.flow import FlowNetwork, downsample_maps
from aperit.models.recurrent.networks.generator import Generator
from aperit.models.recurrent.training import losses
from aperit.models.recurrent.training.clips import ClipSampler
from aperit.models.recurrent.training.recipe import GeneratorConfig, VideoSchedule
from aperit.models.recurrent.training.sequences import Thresholds, load_sequence
from aperit.training.batches import BatchedLoss, Samples, Tensors
from aperit.training.losses import label_loss
from aperit.training.trainer import train_network

IOU_WEIGHT = 0.6  # of the soft intersection-over-union loss, with `balanced` labels


class GAN(nn.Module):
    """The generator and the discriminator. Neither's loss has a gradient on the other's weights."""

    def __init__(self, design: GeneratorConfig, is_completion: bool) -> None:
        super().__init__()
        self.generator = Generator(3 + is_completion, design.widths, design.skips, design.recurrence)
        self.discriminator = Discriminator(3 + is_completion, design.discriminator)


def unroll_generator(
    generator: Generator, frames: Tensor, batch_size: int, cuts: Tensor | None = None
) -> tuple[list[Tensor], Tensor]:
    """Run (T * `batch_size`, C, H, W) time-major `frames`. Return the depth at four scales, and the label features.

    The state is reset at the first frames, and wherever the bool `cuts` is set. In training mode the first frames are
    only a burn-in, as their constant previous depth would bias the batch statistics.
    """
    resets = (torch.arange(len(frames)) < batch_size).view(-1, 1, 1, 1) if cuts is None else cuts
    levels = generator.frames(frames)
    previous_levels = [torch.where(resets, level, level.roll(batch_size, 0)) for level in levels]
    current_steps, previous_steps = (
        zip(*(level.split(batch_size) for level in stream), strict=True) for stream in (levels, previous_levels)
    )
    has_burn_in = generator.training and len(frames) > batch_size
    depths: list[list[Tensor]] = []
    features = []
    for current, previous, cut in zip(current_steps, previous_steps, resets.split(batch_size), strict=True):
        last_depth = torch.where(cut, INITIAL_LEVEL, depths[-1][-1]) if depths else None
        with _inference_mode(generator) if has_burn_in and not depths else nullcontext():
            scales, label_features = generator.decode_frame(current, previous, last_depth)
        depths.append(scales)
        features.append(label_features)
    return [torch.cat(scale) for scale in zip(*depths, strict=True)], torch.cat(features)


@contextmanager
def _inference_mode(network: nn.Module) -> Iterator[None]:
    modes = {module: module.training for module in network.modules()}
    network.eval()
    with torch.no_grad():
        yield
    torch.clear_autocast_cache()  # the cached casts have no gradients
    for module, training in modes.items():
        module.training = training


class VideoLoss:
    def __init__(self, gan: GAN, flow: FlowNetwork | None, schedule: VideoSchedule) -> None:
        self._gan = gan
        self._schedule = schedule
        self._flow = flow.eval().requires_grad_(False) if flow else None
        has_burn_in = schedule.frames > 1 and not schedule.frozen_norms
        self._scored = np.s_[schedule.batch if has_burn_in else 0 :]

    def __call__(self, frames: Tensor, truth: Tensor, labels: Tensor, cuts: Tensor | None = None) -> Tensors:
        schedule = self._schedule
        depths, features = unroll_generator(self._gan.generator, frames, schedule.batch, cuts)
        parts = (
            [self._compute_label_loss(features[self._scored], labels[self._scored])] if schedule.segmentation else []
        )
        inputs = frames[self._scored].contiguous()
        discount = (inputs[:, 3:] > 0) * (1 - schedule.measured) if inputs.shape[1] == 4 else None
        for depth in reversed(depths if schedule.reconstruction else []):
            if depth.shape != truth.shape:
                inputs = downsample_maps(inputs)
                truth = downsample_maps(truth)
                discount = None if discount is None else downsample_maps(discount)
            parts.append(self._compute_depth_losses(inputs, depth[self._scored], truth[self._scored], discount))
            if self._flow:
                parts.append({"flow": self._compute_flow_loss(self._flow, depth, truth, cuts)})
        return losses.sum_weighted_losses(parts, schedule.model_dump() | {"discriminator": 1.0})

    def _compute_label_loss(self, features: Tensor, labels: Tensor) -> Tensors:
        features, labels = _subsample_cells(self._schedule.label_stride, features, F.pixel_unshuffle(labels, 2))
        logits = self._gan.generator.label_out(features).float().unflatten(1, (STREET_CLASS_COUNT, 4))
        if self._schedule.balanced:
            logits = logits.permute(0, 2, 3, 4, 1).flatten(1, 2)
            return {"segmentation": label_loss(logits, labels.flatten(1, 2), torch.ones(len(labels)), IOU_WEIGHT)}
        labels = torch.where(labels < STREET_CLASS_COUNT, labels, UNLABELLED)
        return {"segmentation": losses.segmentation_loss(logits.contiguous(), labels)}

    def _compute_depth_losses(self, inputs: Tensor, depth: Tensor, truth: Tensor, discount: Tensor | None) -> Tensors:
        schedule = self._schedule
        discriminator = self._gan.discriminator
        terms = {"reconstruction": losses.reconstruction_loss(depth, truth, discount)}
        if schedule.adversarial:
            terms["adversarial"] = losses.adversarial_loss(discriminator.requires_grad_(False)(inputs, depth))
            discriminator.requires_grad_(True)
            terms["discriminator"] = -losses.minimax_value(
                discriminator(inputs, truth), discriminator(inputs, depth.detach())
            )
        if schedule.smoothness:
            terms["smoothness"] = losses.smoothness_loss(depth, inputs[:, :3])
        return terms

    def _compute_flow_loss(self, network: FlowNetwork, depth: Tensor, truth: Tensor, cuts: Tensor | None) -> Tensor:
        """Compare the flow between consecutive predictions with that between their truths, except across cuts."""
        batch = self._schedule.batch
        is_continuous = 1 if cuts is None else ~cuts[batch:]
        return losses.end_point_error(
            *(network(maps[batch:], maps[:-batch]) * is_continuous for maps in (depth, truth))
        )


def _subsample_cells(stride: int, *maps: Tensor) -> list[Tensor]:
    """Take every `stride`th row and column, from a random offset so that every position is trained."""
    rows, columns = (
        stride * torch.arange(side // stride) + torch.randint(side % stride + stride, ()) for side in maps[0].shape[2:]
    )
    return [tensor.index_select(2, rows).index_select(3, columns) for tensor in maps]


def train_generator(
    gan: GAN,
    flow: FlowNetwork | None,
    clips: ClipSampler,
    schedule: VideoSchedule,
    thresholds: Thresholds | None,
    directory: Path,
) -> None:
    generator = gan.generator
    loss = VideoLoss(gan, flow, schedule)
    ignores_depth = schedule.frames == 1 or not generator.recurrence  # a constant input has no batch statistics
    generator.depths.requires_grad_(not ignores_depth)
    frozen = [generator] if schedule.frozen_norms else [generator.depths] if ignores_depth else []

    def sample_batch(rng: np.random.Generator) -> Samples:
        return [load_sequence(clips.sample_sequence(rng), schedule, thresholds, rng) for _ in range(schedule.batch)]

    def compute_losses(batch: Tensors) -> Tensors:
        for part in frozen:
            part.eval()
        maps = {name: layer.transpose(0, 1).flatten(0, 1).permute(0, 3, 1, 2) for name, layer in batch.items()}
        frames = torch.cat([maps["images"] / 255, maps["input_depth"]], 1) if thresholds else maps["images"] / 255
        return loss(frames.contiguous(memory_format=torch.channels_last), maps["truth"], maps["labels"], maps["cuts"])

    gan_schedule = schedule.model_copy(update={"pretrained_rate": schedule.discriminator_rate or schedule.rate})
    train_network(
        gan, BatchedLoss(sample_batch, compute_losses), gan_schedule, directory, gan.discriminator.parameters()
    )

"""Training the completion and the recurrence on clips, with the encoder frozen."""

from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional as F

from aperit.classes import Label
from aperit.models.joint.networks.cells import CELL_SIZE
from aperit.models.joint.networks.network import JointEstimate, JointNetwork
from aperit.models.joint.networks.state import State
from aperit.models.joint.training.clips import SensorClipSampler
from aperit.models.joint.training.labels import ALLOWED_CLASSES, SegmentationLoss
from aperit.models.joint.training.recipe import ClipSchedule
from aperit.result import DEPTH_TOLERANCE
from aperit.training.batches import BatchedLoss, Samples, Tensors
from aperit.training.examples import Example
from aperit.training.trainer import train_network

INPUTS = "image", "depth", "sigma", "intrinsics", "motion"
MAX_DEPTH = 100.0  # metres
NEAR_DEPTH = 30.0  # metres: within this, too far is worse than too near
MIN_TRUTH_COUNT = 100  # pixels; a sample with fewer counts for less


def train_completion(network: JointNetwork, examples: list[Example], schedule: ClipSchedule, directory: Path) -> None:
    """The first `clips` samples of a batch end a clip whose earlier frames build the state. The rest have none."""
    clip_sampler = SensorClipSampler(examples, schedule, schedule.frames)
    frame_sampler = SensorClipSampler(examples, schedule, 1)
    segmentation_loss = SegmentationLoss(0)
    allowed = ALLOWED_CLASSES.to(torch.get_default_device())
    network.encoder.requires_grad_(False)

    def draw_batch(rng: Generator) -> Samples:
        clips = [clip_sampler.draw_clip(rng) for _ in range(schedule.clips)]
        singles = [frame_sampler.draw_clip(rng) for _ in range(schedule.batch - schedule.clips)]
        frames = [clip[-1] for clip in clips + singles] + [frame for clip in clips for frame in clip[:-1]]
        return [{key: np.stack([frame[key] for frame in frames]) for key in frames[0]}]

    def compute_losses(batch: Tensors) -> Tensors:
        network.encoder.eval()
        last = {key: layer[0, : schedule.batch] for key, layer in batch.items()}
        history = {key: batch[key][0, schedule.batch :].unflatten(0, (schedule.clips, -1)) for key in INPUTS}
        state = State.make_empty(schedule.clips, *schedule.crop)
        with torch.no_grad():
            for index in range(schedule.frames - 1):
                state = network.estimate(**{key: layer[:, index] for key, layer in history.items()}, state=state).state
        empty = State.make_empty(schedule.batch - schedule.clips, *schedule.crop)
        state = State(*(torch.cat(pair) for pair in zip(state, empty, strict=True)))
        estimate = network.estimate(**{key: last[key] for key in INPUTS}, state=state)
        truth, labels = (F.pixel_unshuffle(last[key][:, None], CELL_SIZE) for key in ("truth", "labels"))
        return compute_depth_losses(estimate, truth) | {
            "sky": 3 * compute_sky_loss(estimate, truth, allowed[labels.long(), Label.SKY], labels),
            "labels": segmentation_loss(estimate.state.logits, labels[:, 5]),
        }

    train_network(network, BatchedLoss(draw_batch, compute_losses), schedule, directory)


def compute_mean(values: Tensor, weights: Tensor) -> Tensor:
    """The weighted mean of each sample, as (N, 1, 1, 1)."""
    total = weights.sum((1, 2, 3), keepdim=True).clamp(min=MIN_TRUTH_COUNT)
    return (values * weights).sum((1, 2, 3), keepdim=True) / total


def compute_depth_losses(estimate: JointEstimate, truth: Tensor) -> Tensors:
    """`truth` is (N, CELL_SIZE**2, h, w) metres, with 0 where it is unknown."""
    completed = estimate.completed
    known = (truth > 0).float()
    metres = truth.clamp(0.05, MAX_DEPTH)
    log_truth = truth.clamp(min=0.05).log()
    typical = compute_mean(metres, known).clamp(min=0.5)
    weights = known * (metres / typical).sqrt()
    error = completed.log_depth - log_truth
    foreground, background = ((layer - log_truth).abs() for layer in (completed.foreground, completed.background))
    absolute = compute_mean(error.abs(), weights)
    mixture = torch.lerp(background, foreground, completed.alpha) + torch.minimum(foreground, background)
    squared = ((completed.log_depth.exp().clamp(max=MAX_DEPTH) - metres) / typical).square()
    too_far = (error - 0.1).clamp(0, 0.3) * (metres < NEAR_DEPTH)
    balance = 3 / (absolute.detach() + 0.015).sqrt()  # so that samples with few measurements do not dominate
    within = (error.detach().abs() < DEPTH_TOLERANCE).float()
    confidence = F.binary_cross_entropy_with_logits(completed.confidence_logit, within, reduction="none")
    return {
        "absolute": (balance * absolute).mean(),
        "surfaces": 0.3 * (balance * compute_mean(mixture, weights)).mean(),
        "squared": 0.3 * (balance * (compute_mean(squared, known) + 1e-6).sqrt()).mean(),
        "too_far": (balance * compute_mean(too_far, known)).mean(),
        "confidence": 0.4 * compute_mean(confidence, known).mean(),
    }


def compute_sky_loss(estimate: JointEstimate, truth: Tensor, may_be_sky: Tensor, labels: Tensor) -> Tensor:
    """A pixel with depth is never sky, whatever its label."""
    is_sky = (labels == Label.SKY) & (truth == 0)
    known = is_sky | (truth > 0) | (may_be_sky == 0)
    return F.binary_cross_entropy_with_logits(estimate.sky_logit, is_sky.float(), known.float())

"""Losses on labels and monocular depth."""

from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from aperit.classes import GROUP_INDICES, INDOOR_LABELS, STREET_CLASS_COUNT, Label, get_class_groups
from aperit.training.examples import FIRST_GROUP

GROUP_WEIGHTS = (0.7, 0.8, 2.5, 0.6, 1.2, 0.7, 3.0, 2.0, 1.0, 3.0, 3.0)  # higher for rare classes
SKY_GROUP = GROUP_INDICES[Label.SKY]
OBJECT_OR_PERSON, ANY_STREET_LABEL, ANY_ROOM_LABEL = range(200, 203)  # codes that accept several labels
ROOM_WEIGHTS = {Label.FLOOR: 1.2, Label.CEILING: 2.0, Label.FURNITURE: 0.9, Label.OBJECT: 1.3}
RARE_IN_GROUP = (Label.TRUCK, Label.BUS, Label.TRAIN)

ALLOWED, CLASS_WEIGHTS = torch.ones(256, len(Label)), torch.zeros(256)  # by label code
ALLOWED[: len(Label)] = torch.eye(len(Label))
IN_GROUP = torch.zeros(256, len(GROUP_WEIGHTS))
for label, group in enumerate(GROUP_INDICES):
    ALLOWED[FIRST_GROUP + group] = torch.tensor(get_class_groups(np.arange(len(Label))) == group)
    IN_GROUP[label, group] = IN_GROUP[FIRST_GROUP + group, group] = 1
    CLASS_WEIGHTS[FIRST_GROUP + group] = GROUP_WEIGHTS[group]
    CLASS_WEIGHTS[label] = 2.0 if label in RARE_IN_GROUP else GROUP_WEIGHTS[group]
for label, weight in ROOM_WEIGHTS.items():
    CLASS_WEIGHTS[label] = weight
ALLOWED[OBJECT_OR_PERSON] = ALLOWED[Label.OBJECT] + ALLOWED[Label.PERSON]
CLASS_WEIGHTS[OBJECT_OR_PERSON] = CLASS_WEIGHTS[Label.OBJECT]
ALLOWED[ANY_STREET_LABEL] = torch.arange(len(Label)) < STREET_CLASS_COUNT
ALLOWED[ANY_ROOM_LABEL] = torch.tensor([label in INDOOR_LABELS for label in Label])
CLASS_WEIGHTS[ANY_STREET_LABEL] = CLASS_WEIGHTS[ANY_ROOM_LABEL] = 0.5


@cache
def _get_tables(device: torch.device) -> tuple[Tensor, ...]:
    return tuple(table.to(device) for table in (ALLOWED, CLASS_WEIGHTS, IN_GROUP))


def label_loss(logits: Tensor, codes: Tensor, sample_weights: Tensor, iou_weight: float = 0.0) -> Tensor:
    """Weighted cross-entropy of (N, H, W, C) `logits` against (N, H, W) label `codes`, with (N,) `sample_weights`.

    A coarse code accepts any label of its group. `iou_weight` scales a soft intersection-over-union loss on the groups,
    which limits false positives of rare classes.
    """
    probabilities = logits.float().softmax(-1)
    class_count = probabilities.shape[-1]
    codes = codes.long()
    allowed, weights, in_group = _get_tables(codes.device)
    allowed = allowed[:, :class_count]
    weights = weights * allowed.any(1)  # ignore codes for which the network has no class
    accepted_probability = (probabilities * F.embedding(codes, allowed.contiguous())).sum(-1)
    loss = -(torch.log(accepted_probability + 1e-6) * weights[codes] * sample_weights[:, None, None]).mean()
    if iou_weight:
        with torch.autocast(codes.device.type, enabled=False):
            soft_counts = torch.zeros(256, class_count).index_add(0, codes.flatten(), probabilities.flatten(0, 2))
            confusion = in_group.T @ soft_counts @ in_group[:class_count]
            true_counts = in_group.T @ soft_counts.sum(1)  # includes indoor predictions, which have no group
        intersection = confusion.diagonal()
        predicted_counts = confusion.sum(0)
        loss = (
            loss + iou_weight * (1 - (intersection + 20) / (true_counts + predicted_counts - intersection + 20)).mean()
        )
    return loss


def _compute_log_error(log_depth: Tensor, target: Tensor, weight: Tensor, calibrated: Tensor) -> tuple[Tensor, Tensor]:
    """Return each cell's error, less the example's mean if it is not calibrated, and its normalised weight."""
    error = log_depth - target
    total = weight.sum((1, 2), keepdim=True)
    offset = (error * weight).sum((1, 2), keepdim=True) / (total + 1e-6)
    return error - offset * ~calibrated[:, None, None], weight / (total + 0.05 * weight[0].numel())


def uncertainty_loss(
    log_sigma: Tensor, log_depth: Tensor, target: Tensor, weight: Tensor, calibrated: Tensor
) -> Tensor:
    """The Laplace negative log-likelihood of the depth errors, offset to stay positive. It trains only `log_sigma`.

    All maps are (N, H, W), in log metres. `calibrated` is (N,) bool; the other examples may have any scale.
    """
    error, normalised_weight = _compute_log_error(log_depth.detach(), target, weight, calibrated)
    negative_log_likelihood = (error.abs() + 0.01) * torch.exp(-log_sigma) + log_sigma + 4
    return (negative_log_likelihood * normalised_weight).sum() / len(error)


def depth_loss(log_depth: Tensor, target: Tensor, weight: Tensor, calibrated: Tensor) -> Tensor:
    """The absolute error of (N, H, W) log depth and of its gradients, at two strides.

    `weight` is (N, H, W). `calibrated` is (N,) bool; the other examples may have any scale.
    """
    error, normalised_weight = _compute_log_error(log_depth, target, weight, calibrated)
    loss = (error.abs() * normalised_weight).sum()
    for stride in (1, 4):
        strided_error, strided_weight = (
            error[:, ::stride, ::stride],
            normalised_weight[:, ::stride, ::stride] * stride**2,
        )
        loss = (
            loss
            + (strided_error.diff(dim=1).abs() * torch.minimum(strided_weight[:, 1:], strided_weight[:, :-1])).sum()
            / stride**0.5
        )
        loss = (
            loss
            + (strided_error.diff(dim=2).abs() * torch.minimum(strided_weight[..., 1:], strided_weight[..., :-1])).sum()
            / stride**0.5
        )
    return loss / len(error)

"""Equations 1 to 9. Maps are (N, C, H, W), and each loss is a mean over pixels."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from aperit.classes import UNLABELLED


def reconstruction_loss(prediction: Tensor, truth: Tensor, measured: Tensor | None = None) -> Tensor:
    """Equation 1; with the mask M of `measured` pixels, equation 2."""
    error = (prediction - truth).abs()
    return (error if measured is None else (1 - measured) * error).mean()


def minimax_value(real_logits: Tensor, fake_logits: Tensor) -> Tensor:
    """Equation 3, which the discriminator maximises, from its logits for true and for predicted depth."""
    return F.logsigmoid(real_logits).mean() + F.logsigmoid(-fake_logits).mean()


def adversarial_loss(fake_logits: Tensor) -> Tensor:
    """The generator's term of equation 3, as -log D: unlike log(1 - D), its gradient does not saturate."""
    return -F.logsigmoid(fake_logits).mean()


def smoothness_loss(prediction: Tensor, image: Tensor) -> Tensor:
    """Equation 4, with the weight exp(-|dx|), summed over the two axes."""
    vertical, horizontal = (
        (prediction.diff(dim=axis).abs() * torch.exp(-image.diff(dim=axis).abs().mean(1, keepdim=True))).mean()
        for axis in (2, 3)
    )
    return vertical + horizontal


def end_point_error(flow: Tensor, reference: Tensor) -> Tensor:
    """Equation 5."""
    return ((flow - reference).square().sum(1) + 1e-10).sqrt().mean()


def segmentation_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Equations 7 and 8. Pixels with no label count as 0."""
    return F.cross_entropy(logits, labels.long(), ignore_index=UNLABELLED, reduction="sum") / labels.numel()


def sum_weighted_losses(parts: Sequence[Mapping[str, Tensor]], weights: Mapping[str, float]) -> dict[str, Tensor]:
    """The terms of equations 6 and 9: each loss, summed over the scales that have it, times its weight."""
    names = dict.fromkeys(name for part in parts for name in part)
    return {name: weights[name] * torch.stack([part[name] for part in parts if name in part]).sum() for name in names}

"""A pretrained encoder with narrower blocks, which still gives nearly the same features."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from aperit.models.default.networks.image import Encoder, FoldedConv, keep_channels

RIDGE = 1e-4  # of the channels' mean variance


@torch.no_grad()
def prune(encoder: Encoder, widths: Sequence[int], images: Tensor) -> None:
    """In place. Least squares on the normalised `images` makes up for the lost channels from those that stay."""
    blocks = encoder.expanding()
    features = encoder.levels[0](images)
    for block, width in zip(blocks, widths, strict=True):
        following = block(features)
        _narrow(block, width, features)
        features = following


def _narrow(block: Any, width: int, features: Tensor) -> None:
    inner = block.bn2(block.conv_dw(block.bn1(block.conv_pw(features))))
    gated = block.se(inner)
    last: FoldedConv = block.conv_pwl
    kept = _most_telling(_covariance(gated), last.weight.flatten(1) * (last.gain / last.spread)[:, None], width)
    last.mean -= _refit(last.weight, gated, kept)
    if hasattr(block.se, "conv_reduce"):
        block.se.conv_reduce.bias += _refit(block.se.conv_reduce.weight, inner, kept)
    keep_channels(block, kept)


def _covariance(features: Tensor) -> Tensor:
    covariance = features.transpose(0, 1).flatten(1).cov()
    return covariance + (RIDGE * covariance.diag().mean() + 1e-12) * torch.eye(len(covariance))


def _most_telling(covariance: Tensor, weight: Tensor, count: int) -> Tensor:
    """Channels, dropped one by one: each time that which the block's output can best do without."""
    precision = covariance.double().inverse()
    weight = weight.double()
    kept = torch.ones(len(precision), dtype=torch.bool)
    for _ in range(len(precision) - count):
        lost = (weight.square().sum(0) / precision.diag()).masked_fill(~kept, torch.inf).argmin()
        explained = precision[lost] / precision[lost, lost]
        weight = weight - weight[:, lost, None] * explained
        precision = precision - precision[:, lost, None] * explained
        kept[lost] = False
    return kept.nonzero()[:, 0]


def _refit(weight: Tensor, features: Tensor, kept: Tensor) -> Tensor:
    """In place: a 1x1 convolution's weights on the `kept` channels alone. Gives what its output then lacks."""
    covariance = _covariance(features).double()
    mean = features.mean((0, 2, 3))
    whole = weight[..., 0, 0].clone()
    fitted = whole @ torch.linalg.solve(covariance[kept][:, kept], covariance[kept]).T.float()
    weight[:, kept, 0, 0] = fitted
    return whole @ mean - fitted @ mean[kept]

"""The image network: labels and camera-only depth from one picture."""

import math
from collections import OrderedDict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.models.default.method.design import Design
from aperit.models.networks.layers import Normalise, compute_row_features, make_conv_block, resize_like

TYPICAL_LOG_DEPTH = math.log(15)
TYPICAL_LOG_SPREAD = math.log(0.1)


class FoldedConv(nn.Module):
    """A pretrained convolution and its normalisation in one pass, with the statistics fixed.

    Depthwise kernels stay as pretrained: their gradients would take a CPU as long as all the others together.
    """

    mean: Tensor
    spread: Tensor

    def __init__(self, convolution: nn.Conv2d, norm: nn.BatchNorm2d) -> None:
        super().__init__()
        assert norm.running_mean is not None and norm.running_var is not None
        self.weight, self.gain, self.shift = convolution.weight, norm.weight, norm.bias
        self.register_buffer("mean", norm.running_mean)
        self.register_buffer("spread", (norm.running_var + norm.eps).sqrt())
        self.stride, self.padding, self.groups = convolution.stride[0], convolution.padding, convolution.groups
        self.requires_grad_(self.groups == 1)

    def forward(self, features: Tensor) -> Tensor:
        gain = self.gain / self.spread
        weight, bias = self.weight * gain[:, None, None, None], self.shift - self.mean * gain
        slow = self.groups > 1 and self.stride > 1 and features.is_cpu  # is a strided backward pass too
        if slow and features.requires_grad:
            dense = F.conv2d(features, weight, bias, 1, self.padding, 1, self.groups)
            return F.max_pool2d(dense, 1, self.stride)
        return F.conv2d(features, weight, bias, self.stride, self.padding, 1, self.groups)


class Encoder(nn.Module):
    """MobileNetV3-Large, giving features at 1/2 to 1/32 of the size."""

    widths = (16, 24, 40, 112, 160)

    def __init__(self, pretrained: str | None, expansions: Sequence[int]) -> None:
        super().__init__()
        net = timm.create_model(pretrained or "mobilenetv3_large_100", pretrained=pretrained is not None)
        for parent in list(net.modules()):
            for (first, convolution), (second, norm) in pairwise(list(parent.named_children())):
                if isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                    setattr(parent, first, FoldedConv(convolution, norm))
                    setattr(parent, second, norm.act)
        parts = dict(net.named_children())
        blocks = list(parts["blocks"].children())
        stem = nn.Sequential(parts["conv_stem"], parts["bn1"], blocks[0])
        self.levels = nn.ModuleList([stem, blocks[1], blocks[2], nn.Sequential(*blocks[3:5]), blocks[5]])
        self.levels[:2].requires_grad_(False)
        for block, width in zip(self.expanding(), expansions, strict=False):
            keep_channels(block, torch.arange(width))

    def expanding(self) -> list[Any]:
        """The inverted residual blocks, in order."""
        return [module for module in self.modules() if hasattr(module, "conv_pwl")]

    def forward(self, features: Tensor) -> list[Tensor]:
        pyramid = []
        for level in self.levels:
            features = level(features)
            pyramid.append(features)
        return pyramid


def keep_channels(block: Any, kept: Tensor) -> None:
    """In place: an inverted residual block with only these of its inner channels."""
    outputs, inputs = [block.conv_pw, block.conv_dw], [block.conv_pwl]
    if hasattr(block.se, "conv_reduce"):
        outputs.append(block.se.conv_expand)
        inputs.append(block.se.conv_reduce)
    for layer in outputs:
        for tensor in (*layer.parameters(), *layer.buffers()):
            tensor.data = tensor.data[kept]
    for layer in inputs:
        layer.weight.data = layer.weight.data[:, kept]
    block.conv_dw.groups = len(kept)


def separable(inputs: int, outputs: int) -> nn.Sequential:
    """It sees farther than a 3x3 convolution, for a quarter of the arithmetic."""
    depthwise = nn.Conv2d(outputs, outputs, 5, padding=2, groups=outputs, bias=False)
    return nn.Sequential(
        OrderedDict(
            before=make_conv_block(inputs, outputs, 1), depthwise=depthwise, after=make_conv_block(outputs, outputs, 1)
        )
    )


class Prediction(NamedTuple):
    """What a network makes of (N, H, W, 3) bytes, at a lower resolution."""

    scores: Tensor  # (N, h, w, classes)
    log_depth: Tensor  # (N, h, w), at the grid's focal length
    log_spread: Tensor | None  # (N, h, w): of the log depth's error, in a coarse design

    @classmethod
    def from_tensor(cls, out: Tensor, design: Design) -> "Prediction":
        classes = design.classes
        log_depth = out[:, classes : classes + 1].squeeze(1).float() + TYPICAL_LOG_DEPTH
        log_spread = out[:, -1:].squeeze(1).float() + TYPICAL_LOG_SPREAD if design.coarse else None
        return cls(out[:, :classes].permute(0, 2, 3, 1), log_depth, log_spread)

    def outputs(self) -> tuple[Tensor, ...]:
        return tuple(layer for layer in self if layer is not None)


def output_count(design: Design) -> int:
    return design.classes + (2 if design.coarse else 1)


class ImageNetwork(nn.Module):
    def __init__(self, design: Design, pretrained: str | None = None) -> None:
        super().__init__()
        widths = design.decoder
        self.design = design
        self.normalise = Normalise()
        self.encoder = Encoder(pretrained, design.expansions)
        self.lateral = nn.ModuleList(make_conv_block(a, b, 1) for a, b in zip(Encoder.widths, widths, strict=True))
        mix = separable if design.separable else make_conv_block
        self.context = nn.Sequential(mix(widths[-1] + 2, widths[-1]), mix(widths[-1], widths[-1]))
        self.narrow = nn.ModuleList(nn.Conv2d(b, a, 1, bias=False) for a, b in pairwise(widths))
        fine = make_conv_block(widths[0], widths[0], design.fine_kernel), make_conv_block(widths[1], widths[1])
        self.merge = nn.ModuleList([*fine, *(mix(width, width) for width in widths[2:-1])])
        self.place = nn.Conv2d(2, widths[2], 1, bias=False)
        self.coarse_head = nn.Conv2d(widths[1], output_count(design), 1)
        self.fine_head = nn.Conv2d(widths[0], output_count(design), 1)
        if design.features:
            self.mimic = nn.Conv2d(widths[3], design.features, 1)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, image: Tensor, rows: Tensor) -> tuple[Tensor, ...]:
        """From (N, H, W, 3) bytes and the grid's rows, a prediction at half the size."""
        return self.predict(self.pyramid(image, rows)).outputs()

    def pyramid(self, image: Tensor, rows: Tensor) -> list[Tensor]:
        """The decoder's features at 1/2 to 1/32 of the size."""
        encoded = self.encoder(self.normalise(image))
        levels = [lateral(level) for lateral, level in zip(self.lateral, encoded, strict=True)]
        levels[2] = levels[2] + self.place(compute_row_features(rows, levels[2]))
        levels[4] = self.context(torch.cat([levels[4], compute_row_features(rows, levels[4])], 1))
        for i in (3, 2, 1, 0):
            levels[i] = self.merge[i](levels[i] + resize_like(self.narrow[i](levels[i + 1]), levels[i]))
        return levels

    def predict(self, levels: list[Tensor]) -> Prediction:
        coarse = self.coarse_head(levels[1])
        return Prediction.from_tensor(self.fine_head(levels[0]) + resize_like(coarse, levels[0]), self.design)

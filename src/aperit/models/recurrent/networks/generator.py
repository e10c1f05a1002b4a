"""The recurrent generator of Atapour-Abarghouei and Breckon (2019)."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import STREET_CLASS_COUNT
from aperit.models.recurrent.method.depth_encoding import INITIAL_LEVEL
from aperit.models.recurrent.networks.prelu import PReLU

CARRY_SCALE = 0.03  # in encoded depth: about 18%
Levels = Sequence[Tensor]  # a stream's features at 1/2 to 1/64 scale, then its bottleneck


class Widths(NamedTuple):
    encoder: tuple[int, int, int, int, int, int]  # at 1/2 to 1/64 scale
    middle: tuple[int, int, int]  # at 1/32 to 1/8
    neck: tuple[int, int]  # at 1/8: the shared layer, and each head's first
    head: tuple[int, int, int]  # at 1/4 to full scale
    join: int = 3  # the kernel size of the convolutions that take the skip connections


def make_conv_layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs, momentum=0.03), PReLU())


class StreamEncoder(nn.Module):
    def __init__(self, inputs: int, widths: Sequence[int]) -> None:
        super().__init__()
        stages = [
            nn.Sequential(make_conv_layer(inputs, outputs, 3, 2), make_conv_layer(outputs, outputs))
            for inputs, outputs in pairwise([inputs, *widths])
        ]
        self.levels = nn.ModuleList([*stages, make_conv_layer(widths[-1], widths[-1])])

    def forward(self, image: Tensor) -> list[Tensor]:
        features = [image - INITIAL_LEVEL]
        for level in self.levels:
            features.append(level(features[-1]))
        return features[1:]


class DecoderBlock(nn.Module):
    """Two convolutions over the features and their skip connections. The caller upsamples the result."""

    def __init__(self, inputs: int, inner: int, outputs: int, kernel: int) -> None:
        super().__init__()
        self.join = make_conv_layer(inputs, inner, kernel)
        self.refine = make_conv_layer(inner, outputs)

    def forward(self, features: Tensor, skips: Sequence[Tensor]) -> Tensor:
        return self.refine(self.join(torch.cat([features, *skips], 1)))


def upsample_twofold(features: Tensor) -> Tensor:
    return F.interpolate(features, scale_factor=2)


class DecoderHead(nn.Module):
    def __init__(self, widths: Widths, skip_widths: Sequence[int]) -> None:
        super().__init__()
        self.start = make_conv_layer(*widths.neck)
        steps = zip(pairwise([widths.neck[1], *widths.head]), skip_widths, strict=True)
        self.ups = nn.ModuleList(
            DecoderBlock(inputs + skip, 2 * outputs, outputs, widths.join) for (inputs, outputs), skip in steps
        )

    def forward(self, shared: Tensor, skips: Sequence[Sequence[Tensor]]) -> list[Tensor]:
        """Return the features for the 1/8, 1/4, 1/2 and full scales, each at half of that scale's resolution."""
        features = [self.start(shared)]
        for up, skip in zip(self.ups, skips, strict=True):
            features.append(up(upsample_twofold(features[-1]), skip))
        return features


class Generator(nn.Module):
    """Encodes the current and previous frames with one encoder, and the previous predicted depth with another.

    Frames have 3 `channels`, or 4 with depth. Without `skips` only the bottlenecks reach the decoders, and without
    `recurrence` the previous depth is constant. `carry` is the fraction of the previous depth that is blended into the
    output where the two agree; only stored models set it.
    """

    def __init__(
        self, channels: int, widths: Widths, skips: bool = True, recurrence: bool = True, carry: float = 0.0
    ) -> None:
        super().__init__()
        self._skips = skips
        self.recurrence = recurrence
        self._carry = carry
        self.design = {"channels": channels, "widths": widths, "skips": skips, "recurrence": recurrence, "carry": carry}
        self.frames = StreamEncoder(channels, widths.encoder)
        self.depths = StreamEncoder(1, widths.encoder)
        bottleneck_width = widths.encoder[-1]
        skip_widths = [3 * width * skips for width in reversed(widths.encoder)]
        self.fuse = make_conv_layer(3 * bottleneck_width, bottleneck_width, widths.join)
        steps = zip(pairwise([bottleneck_width, *widths.middle]), skip_widths[:3], strict=True)
        self.middle = nn.ModuleList(
            DecoderBlock(inputs + skip, 3 * outputs, outputs, widths.join) for (inputs, outputs), skip in steps
        )
        self.neck = make_conv_layer(widths.middle[-1], widths.neck[0])
        self.depth_head = DecoderHead(widths, skip_widths[3:])
        self.label_head = DecoderHead(widths, skip_widths[3:])
        self.depth_out = nn.ModuleList(nn.Conv2d(width, 4, 3, padding=1) for width in (widths.neck[1], *widths.head))
        self.label_out = nn.Conv2d(widths.head[-1], 4 * STREET_CLASS_COUNT, 1)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def decode_frame(self, current: Levels, previous: Levels, last_depth: Tensor | None) -> tuple[list[Tensor], Tensor]:
        """Return one frame's encoded depth at four scales, coarsest first, and the label head's features.

        `last_depth` is (N, 1, H, W), or None at the start of a sequence.
        """
        if last_depth is None or not self.recurrence:
            batch_size, _, rows, columns = current[0].shape
            last_depth = torch.full((batch_size, 1, 2 * rows, 2 * columns), INITIAL_LEVEL, device=current[0].device)
        *levels, bottlenecks = zip(current, previous, self.depths(last_depth), strict=True)
        skips = [level if self._skips else () for level in reversed(levels)]
        features = self.fuse(torch.cat(bottlenecks, 1))
        for index, (up, skip) in enumerate(zip(self.middle, skips[:3], strict=True)):
            features = up(upsample_twofold(features) if index else features, skip)
        shared = self.neck(features)
        scales = zip(self.depth_out, self.depth_head(shared, skips[3:]), strict=True)
        depths = [INITIAL_LEVEL + F.pixel_shuffle(out(scale).float().contiguous(), 2) / 4 for out, scale in scales]
        if self._carry:
            difference = (last_depth - depths[-1]) * (last_depth != INITIAL_LEVEL)
            depths[-1] = depths[-1] + self._carry * difference * torch.exp(-((difference / CARRY_SCALE) ** 2))
        return depths, self.label_head(shared, skips[3:])[-1]

    def forward(self, frame: Tensor, last_frame: Tensor, last_depth: Tensor) -> tuple[Tensor, Tensor]:
        """From (N, H, W, C) frames and (N, H, W) encoded depth, return (N, H, W) encoded depth and labels."""
        current, previous = (self.frames(image.permute(0, 3, 1, 2)) for image in (frame, last_frame))
        depths, features = self.decode_frame(current, previous, last_depth[:, None])
        return depths[-1][:, 0], F.pixel_shuffle(self.label_out(features), 2).argmax(1)

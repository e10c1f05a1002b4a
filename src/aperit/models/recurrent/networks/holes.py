"""The encoder-decoder that predicts where stereo matching leaves holes."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from aperit.models.networks.layers import Normalise, make_conv_block, resize_like


class HoleNetwork(nn.Module):
    """A U-Net with one level for each of `widths`, from 1/2 scale down."""

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.downs = nn.ModuleList(
            nn.Sequential(make_conv_block(inputs, outputs, stride=2), make_conv_block(outputs, outputs))
            for inputs, outputs in pairwise([3, *widths])
        )
        self.ups = nn.ModuleList(make_conv_block(below + width, width) for below, width in pairwise(reversed(widths)))
        self.out = nn.Conv2d(widths[0], 1, 3, padding=1)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, image: Tensor) -> Tensor:
        """From (N, H, W, 3) uint8 RGB, return the (N, H, W) logits of a hole."""
        levels = [self.normalise(image)]
        for down in self.downs:
            levels.append(down(levels[-1]))
        features = levels.pop()
        for up in self.ups:
            skip = levels.pop()
            features = up(torch.cat([resize_like(features, skip), skip], 1))
        return resize_like(self.out(features).float(), levels[0])[:, 0]

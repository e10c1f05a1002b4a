"""The discriminator of the recurrent generator's adversarial loss."""

from itertools import pairwise

import torch
from torch import Tensor, nn


class Discriminator(nn.Module):
    def __init__(self, channels: int, widths: tuple[int, int, int, int]) -> None:
        super().__init__()
        # Padding by 2 keeps the output non-empty at the coarsest of the four scales.
        layers: list[nn.Module] = [nn.Conv2d(channels + 1, widths[0], 4, 2, 2), nn.LeakyReLU(0.2)]
        for (inputs, outputs), stride in zip(pairwise(widths), (2, 2, 1), strict=True):
            layers += [nn.Conv2d(inputs, outputs, 4, stride, 2, bias=False), nn.BatchNorm2d(outputs), nn.LeakyReLU(0.2)]
        self.layers = nn.Sequential(*layers, nn.Conv2d(widths[-1], 1, 4, 1, 2))
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, frame: Tensor, depth: Tensor) -> Tensor:
        """From an (N, C, H, W) `frame` and (N, 1, H, W) `depth`, return each patch's logit that the depth is real."""
        pair = torch.cat([frame, depth], 1).contiguous(memory_format=torch.channels_last)
        return self.layers(2 * pair - 1).float()

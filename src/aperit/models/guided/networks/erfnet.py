"""ERFNet (Romera, Alvarez, Bergasa and Arroyo, 2017), the source of the guided networks' semantic input."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import STREET_CLASS_COUNT
from aperit.models.guided.networks.factorised import NonBottleneck1D
from aperit.models.networks.layers import Normalise


class Downsampler(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs - inputs, 3, 2, 1)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, features: Tensor) -> Tensor:
        strided = self.conv(features)
        return F.relu(self.norm(torch.cat([strided, F.max_pool2d(features, 2).to(strided.dtype)], 1)))


def make_upsampling_block(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.ConvTranspose2d(inputs, outputs, 3, 2, 1, 1), nn.BatchNorm2d(outputs), nn.ReLU(True))


class ERFNet(nn.Module):
    """23 layers. `widths` are those at 1/2, 1/4 and 1/8 scale; `dropout` is that of the dilated blocks."""

    def __init__(self, widths: tuple[int, int, int], dropout: float = 0.0) -> None:
        super().__init__()
        half, quarter, eighth = widths
        self.normalise = Normalise()
        self.layers = nn.Sequential(
            Downsampler(3, half),
            Downsampler(half, quarter),
            *(NonBottleneck1D(quarter, quarter, dropout=dropout / 10) for _ in range(5)),
            Downsampler(quarter, eighth),
            *(NonBottleneck1D(eighth, eighth, dilation, dropout) for dilation in (2, 4, 8, 16) * 2),
            make_upsampling_block(eighth, quarter),
            *(NonBottleneck1D(quarter, quarter) for _ in range(2)),
            make_upsampling_block(quarter, half),
            *(NonBottleneck1D(half, half) for _ in range(2)),
            nn.ConvTranspose2d(half, STREET_CLASS_COUNT, 2, 2),
        )
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, image: Tensor) -> Tensor:
        """From (N, H, W, 3) uint8 RGB, return (N, H, W, 19) logits."""
        return self.layers(self.normalise(image)).permute(0, 2, 3, 1)


class Labeller(nn.Module):
    def __init__(self, erfnet: ERFNet) -> None:
        super().__init__()
        self.erfnet = erfnet

    def forward(self, image: Tensor) -> Tensor:
        return self.erfnet(image).argmax(-1)

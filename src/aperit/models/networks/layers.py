"""Building blocks that the networks share."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def make_conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    """Convolution, batch normalisation and ReLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def resize_like(features: Tensor, like: Tensor) -> Tensor:
    """Resize (N, C, H, W) `features` bilinearly to the height and width of `like`."""
    return F.interpolate(features, like.shape[-2:], mode="bilinear")


class Normalise(nn.Module):
    """Converts (N, H, W, 3) uint8 RGB to the (N, 3, H, W) floats that ImageNet backbones expect."""

    mean: Tensor
    std: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor([123.675, 116.28, 103.53])[:, None, None], persistent=False)
        self.register_buffer("std", torch.tensor([58.395, 57.12, 57.375])[:, None, None], persistent=False)

    def forward(self, image: Tensor) -> Tensor:
        return (image.permute(0, 3, 1, 2).float() - self.mean) / self.std


def compute_row_features(rows: Tensor, like: Tensor) -> Tensor:
    """From each row's (N, H, 1) ray slope y/z, return (N, 2, h, w) maps of the size of `like`.

    They are the scaled slope, and the scaled log depth of level ground.
    """
    slope = resize_like(rows[:, None], like)
    return torch.cat([4 * slope, -0.5 * torch.log(10 * slope.clamp(min=0.015))], 1).to(like.dtype)

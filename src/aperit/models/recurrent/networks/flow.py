"""A spatial pyramid network for optical flow (Ranjan and Black, 2017), here between depth maps."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

DIFFERENCE_GAIN = 30.0  # amplifies the difference, as depth changes little between frames


def downsample_maps(maps: Tensor, factor: int = 2) -> Tensor:
    """Average (N, C, H, W) `maps` over squares of side `factor`. With few channels, a 3-D tensor pools far faster."""
    return F.avg_pool2d(maps.flatten(0, 1), factor, ceil_mode=True).unflatten(0, maps.shape[:2])


def warp_by_flow(maps: Tensor, flow: Tensor) -> Tensor:
    """Sample (N, C, H, W) `maps` at each pixel plus its (N, 2, H, W) `flow`, in pixels."""
    height, width = maps.shape[-2:]
    x = (flow[:, 0] + torch.arange(width) + 0.5) * (2 / width) - 1
    y = (flow[:, 1] + torch.arange(height)[:, None] + 0.5) * (2 / height) - 1
    return F.grid_sample(maps, torch.stack([x, y], -1), padding_mode="border", align_corners=False)


class FlowNetwork(nn.Module):
    """Each level warps one map by the coarser flow and predicts a residual. The finest is at 1/`stride` scale."""

    def __init__(self, widths: Sequence[int], kernel: int, levels: int, stride: int = 1) -> None:
        super().__init__()
        self.stride = stride
        self.levels = nn.ModuleList()
        for _ in range(levels):
            convs = [
                nn.Conv2d(inputs, outputs, kernel, padding="same") for inputs, outputs in pairwise([4, *widths, 2])
            ]
            self.levels.append(
                nn.Sequential(*(part for conv in convs[:-1] for part in (conv, nn.ReLU(True))), convs[-1])
            )
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def predict_pyramid(self, current: Tensor, previous: Tensor) -> list[Tensor]:
        """The flow at each level, coarsest first, in that level's pixels."""
        pairs = [(downsample_maps(current, self.stride), downsample_maps(previous, self.stride))]
        while len(pairs) < len(self.levels):
            pairs.insert(0, (downsample_maps(pairs[0][0]), downsample_maps(pairs[0][1])))
        flow = torch.zeros(len(current), 2, 1, 1)
        flows = []
        for level, (first, second) in zip(self.levels, pairs, strict=True):
            flow = 2 * F.interpolate(flow, first.shape[-2:], mode="bilinear")
            features = torch.cat([8 * first - 4, DIFFERENCE_GAIN * (warp_by_flow(second, flow) - first), flow / 4], 1)
            flow = flow + level(features.contiguous(memory_format=torch.channels_last)).float().contiguous()
            flows.append(flow)
        return flows

    def forward(self, current: Tensor, previous: Tensor) -> Tensor:
        """Return flow from (N, 1, H, W) `current` to `previous`: (N, 2, H / stride, W / stride), in input pixels."""
        return self.stride * self.predict_pyramid(current, previous)[-1]

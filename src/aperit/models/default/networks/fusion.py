"""The fusion network: a small U-Net that blends candidate depths."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.models.default.method.choice import BASE_SCORE, LOG_ODDS, RESIDUAL, RESIDUAL_STEP, SURFACE
from aperit.models.default.method.design import Design
from aperit.models.networks.layers import make_conv_block


class FusionNetwork(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        widths = design.fusion
        top = widths[0]
        self.enter = nn.Linear(design.cues, top)
        self.down = nn.ModuleList(
            nn.Sequential(make_conv_block(a, b, 3 if i else 2, 2), make_conv_block(b, b))
            for i, (a, b) in enumerate(pairwise(widths))
        )
        self.narrow = nn.ModuleList(nn.Conv2d(b, a, 1, bias=False) for a, b in pairwise(widths))
        self.merge = nn.ModuleList(make_conv_block(width, width) for width in widths[1:-1])
        self.decide = nn.Conv2d(top, top, 1)
        self.head = nn.Conv2d(top, SURFACE + design.coarse, 1)
        with torch.no_grad():
            self.head.weight *= 0.1
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, cues: Tensor) -> Tensor:
        """From (N, H, W, cues) bytes, the choices that `blend` reads."""
        levels = [F.relu(F.linear(cues.float(), self.enter.weight / 32, self.enter.bias)).permute(0, 3, 1, 2)]
        for down in self.down:
            levels.append(down(levels[-1]))
        features = levels[-1]
        for i in (3, 2, 1):
            features = self.merge[i - 1](levels[i] + F.interpolate(self.narrow[i](features), levels[i].shape[-2:]))
        features = F.relu_(self.decide(levels[0]) + F.interpolate(self.narrow[0](features), scale_factor=2.0))
        return self.head(features).permute(0, 2, 3, 1)


def blend(choices: Tensor, ratios: Tensor) -> tuple[Tensor, Tensor]:
    """What to add to the base's log depth, and the confidence's log odds. `choose` is its compiled twin."""
    choices = choices.permute(0, 3, 1, 2).contiguous().float()
    weights = choices[:, : BASE_SCORE + 1].softmax(1)[:, :BASE_SCORE]
    return (weights * ratios).sum(1) + RESIDUAL_STEP * choices[:, RESIDUAL], choices[:, LOG_ODDS]

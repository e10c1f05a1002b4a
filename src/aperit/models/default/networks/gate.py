"""The gate network: how much of the last frame's labels and depth each cell keeps."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.models.default.method.steady import GATE_CUES


class GateNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        head = nn.Linear(16, 2)
        self.layers = nn.Sequential(nn.Linear(GATE_CUES, 16), nn.ReLU(), head)
        with torch.no_grad():  # untrained, it keeps much of the labels, and of depth that is far from measurements
            head.weight *= 0.1
            head.bias[:] = torch.tensor([1.5, -2])
        self.unmeasured = nn.Parameter(torch.tensor([0.0, 3.0]))  # weighs the distance to a measurement

    def forward(self, cues: Tensor) -> Tensor:
        """From (N, H, W, GATE_CUES), the (N, H, W, 2) parts of the largest safe share: for labels and for depth."""
        cues, direct = cues.permute(0, 3, 1, 2), F.pad(self.unmeasured[:, None], (1, GATE_CUES - 2))
        first_weight, first_bias, last_weight, last_bias = self.layers.parameters()
        hidden = F.relu(_by_cell(cues, first_weight, first_bias))
        return (_by_cell(hidden, last_weight, last_bias) + _by_cell(cues, direct)).sigmoid().permute(0, 2, 3, 1)


def _by_cell(maps: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """A linear layer as a convolution, which OpenVINO runs twice as fast at these widths."""
    return F.conv2d(maps, weight[..., None, None], bias)

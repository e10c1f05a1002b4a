"""ERFNet's Non-bottleneck-1D block."""

from torch import Tensor, nn
from torch.nn import functional as F


class NonBottleneck1D(nn.Module):
    """Two pairs of 3x1 and 1x3 convolutions, the second pair dilated, added to the input.

    Where the width changes, the block works at the greater one and a 1x1 convolution carries the input. A `signed`
    block has no last ReLU.
    """

    def __init__(self, inputs: int, outputs: int, dilation: int = 1, dropout: float = 0, signed: bool = False) -> None:
        super().__init__()
        width = max(inputs, outputs)
        self._signed = signed
        self.last_norm = nn.BatchNorm2d(outputs)
        self.body = nn.Sequential(
            nn.Conv2d(inputs, width, (3, 1), padding=(1, 0)),
            nn.ReLU(inplace=True),
            nn.Conv2d(width, width, (1, 3), padding=(0, 1), bias=False),
            nn.BatchNorm2d(width),
            nn.ReLU(inplace=True),
            nn.Conv2d(width, width, (3, 1), padding=(dilation, 0), dilation=(dilation, 1)),
            nn.ReLU(inplace=True),
            nn.Conv2d(width, outputs, (1, 3), padding=(0, dilation), dilation=(1, dilation), bias=False),
        )
        self.dropout = nn.Dropout2d(dropout) if dropout else nn.Identity()
        self.carry = nn.Identity() if inputs == outputs else nn.Conv2d(inputs, outputs, 1)
        nn.init.constant_(self.last_norm.weight, 0.2)  # start near the identity
        if outputs == 1 and not signed:
            nn.init.constant_(self.last_norm.bias, 3)  # the ReLU would zero a single channel that starts negative

    def forward(self, features: Tensor) -> Tensor:
        total = self.dropout(self.last_norm(self.body(features))) + self.carry(features)
        return total if self._signed else F.relu(total, inplace=True)

"""PReLU, with a backward pass several times faster on a CPU than PyTorch's own."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class _LeakyReluFunction(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, values: Tensor, slope: Tensor) -> Tensor:
        context.save_for_backward(values, slope)
        return F.leaky_relu(values, slope.item())

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor]:
        values, slope = context.saved_tensors
        slope_gradient = values.clamp(max=0).mul_(gradient).sum().to(slope.dtype).reshape(1)
        return torch.ops.aten.leaky_relu_backward(gradient, values, slope.item(), False), slope_gradient


class PReLU(nn.PReLU):
    def forward(self, input: Tensor) -> Tensor:
        return (
            _LeakyReluFunction.apply(input, self.weight)
            if torch.is_grad_enabled() and input.is_cpu
            else super().forward(input)
        )

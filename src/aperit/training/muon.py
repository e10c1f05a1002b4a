"""Muon (Jordan et al., 2024) for convolutions, which torch.optim.Muon does not accept."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.9
QUINTIC = 3.4445, -4.7750, 2.0315  # the Newton-Schulz polynomial's coefficients
ADAM_UPDATE_RMS = 0.2  # the RMS of a typical Adam update, divided by its learning rate


def is_muon_parameter(parameter: nn.Parameter) -> bool:
    """Whether `parameter` is a hidden convolution's weight. Narrow input and output layers use Adam."""
    return parameter.dim() == 4 and min(parameter.shape[:2]) > 4


class Muon(torch.optim.Optimizer):
    """Steps along the orthogonalised Nesterov momentum."""

    def __init__(self, groups: Iterable[dict[str, Any]], weight_decay: float, bfloat16: bool) -> None:
        super().__init__(groups, {})
        self._weight_decay, self._dtype = weight_decay, torch.bfloat16 if bfloat16 else torch.float32

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in (parameter for parameter in group["params"] if parameter.grad is not None):
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                nesterov = weight.grad.lerp(momentum.lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM).permute(0, 2, 3, 1)
                matrix = orthogonalise_matrix(nesterov.flatten(1).to(self._dtype))
                step_size = group["lr"] * ADAM_UPDATE_RMS * max(matrix.shape) ** 0.5
                weight.mul_(1 - group["lr"] * self._weight_decay)
                weight.addcmul_(matrix.reshape(nesterov.shape).permute(0, 3, 1, 2), -step_size)


def orthogonalise_matrix(matrix: Tensor) -> Tensor:
    """Move every singular value of a 2-D `matrix` to about 1, by five Newton-Schulz iterations."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise_matrix(matrix.T).T
    (a, b, c), matrix = QUINTIC, matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix

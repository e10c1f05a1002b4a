"""One optimisation step: the backward pass, then the update."""

from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch import Tensor, nn

from aperit.models.runtimes.pytorch import has_bfloat16
from aperit.training import distributed
from aperit.training.batches import BatchedLoss, Tensors
from aperit.training.cuda_graph import CudaGraphFunction
from aperit.training.muon import Muon, is_muon_parameter
from aperit.training.recipe import Schedule


def uses_bfloat16(schedule: Schedule) -> bool:
    """Whether `schedule` asks for bfloat16 and the default device supports it."""
    return schedule.bfloat16 and (torch.get_default_device().type != "cpu" or has_bfloat16())


class StepOptimiser:
    """Optimises `network`. The `slow` parameters, such as pretrained ones, use `schedule.pretrained_rate`."""

    def __init__(
        self,
        network: nn.Module,
        losses: Callable[[Any], Tensors] | BatchedLoss,
        schedule: Schedule,
        slow: Iterable[nn.Parameter],
    ) -> None:
        self._network = network
        self._losses = losses.score if isinstance(losses, BatchedLoss) else losses
        self._schedule = schedule
        self._device = torch.get_default_device().type
        self._trainable = [parameter for parameter in network.parameters() if parameter.requires_grad]
        self.adam = torch.optim.AdamW(
            self._build_parameter_groups(False, slow := set(slow)),
            betas=schedule.betas,
            weight_decay=schedule.weight_decay,
            fused=True,
            capturable=self._device == "cuda",
        )
        self._muon = Muon(self._build_parameter_groups(True, slow), schedule.weight_decay, uses_bfloat16(schedule))
        self._muon.state = self.adam.state  # shared, so that a checkpoint stores only Adam's state
        phases: list[Callable[[Any], Any]] = [self._compute_gradients, self._clip_gradients, self._step_optimisers]
        if isinstance(losses, BatchedLoss) and self._device == "cuda":
            phases = [CudaGraphFunction(phase) for phase in phases]
        self.compute_gradients, self._clip, self._update = phases

    def apply_gradients(self, step: int) -> None:
        """Update the parameters for `step`, counted from 1. Non-finite gradients skip the update."""
        rate_factor = self._schedule.get_rate_factor(step)
        for group in self.adam.param_groups + self._muon.param_groups:
            group["lr"].fill_(group["peak"] * rate_factor)
        distributed.average_gradients(self._trainable)
        if self._clip({}).isfinite():
            self._update({})

    def _compute_gradients(self, batch: Any) -> Tensors:
        with torch.autocast(self._device, torch.bfloat16, enabled=uses_bfloat16(self._schedule)):
            terms = self._losses(batch)
        self._network.zero_grad()
        torch.stack(list(terms.values())).sum().backward()
        return {name: term.detach() for name, term in terms.items()}

    def _clip_gradients(self, _: Tensors) -> Tensor:
        return nn.utils.clip_grad_norm_(self._trainable, self._schedule.clip, foreach=True)

    def _step_optimisers(self, _: Tensors) -> None:
        self.adam.step()
        self._muon.step()

    def _build_parameter_groups(self, for_muon: bool, slow: set[nn.Parameter]) -> list[dict[str, Any]]:
        """Each learning rate is a tensor, so that a captured CUDA graph reads its current value."""
        schedule = self._schedule
        parameters = [
            parameter for parameter in self._trainable if (schedule.muon and is_muon_parameter(parameter)) == for_muon
        ]
        return [
            {
                "params": [parameter for parameter in parameters if (parameter in slow) == is_slow],
                "peak": peak,
                "lr": torch.zeros(()),
            }
            for is_slow, peak in ((False, schedule.rate), (True, schedule.pretrained_rate))
        ]

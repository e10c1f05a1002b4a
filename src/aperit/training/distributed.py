"""Data-parallel training under `torchrun` or `accelerate launch`. In a single process these are no-ops."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import wraps

import torch
import torch.distributed as dist
from torch import Tensor


@contextmanager
def join_process_group(device: str) -> Iterator[str]:
    """Join the process group, if a launcher started one. Yield this rank's device."""
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield device
        return
    if device == "cuda":
        torch.cuda.set_device(device := f"cuda:{os.environ['LOCAL_RANK']}")
    dist.init_process_group("gloo" if device == "cpu" else "nccl", timeout=timedelta(days=2))  # `prepare` is slow
    try:
        yield device
    finally:
        dist.destroy_process_group()


def get_rank() -> int:
    return dist.get_rank() if dist.is_initialized() else 0


def run_on_rank_zero[**P](function: Callable[P, object]) -> Callable[P, None]:
    """Decorate `function` so that only rank 0 runs it, between two barriers."""

    @wraps(function)
    def wrapper(*arguments: P.args, **options: P.kwargs) -> None:
        _wait_for_all_ranks()
        if get_rank() == 0:
            function(*arguments, **options)
        _wait_for_all_ranks()

    return wrapper


def average_tensors(tensors: Iterable[Tensor]) -> None:
    """Average the floating-point `tensors` over all ranks, in place."""
    if dist.is_initialized() and (floats := [tensor for tensor in tensors if tensor.is_floating_point()]):
        with torch.no_grad():
            flat = torch.cat([tensor.reshape(-1).float() for tensor in floats])
            dist.all_reduce(flat)
            for tensor, total in zip(floats, flat.split([tensor.numel() for tensor in floats]), strict=True):
                tensor.copy_(total.view(tensor.shape) / dist.get_world_size())


def broadcast_tensors(tensors: Iterable[Tensor]) -> None:
    """Overwrite `tensors` with rank 0's values, in place."""
    for tensor in tensors if dist.is_initialized() else ():
        dist.broadcast(shared := tensor.detach().contiguous(), 0)
        tensor.detach().copy_(shared)


def average_gradients(parameters: list[torch.nn.Parameter]) -> None:
    if dist.is_initialized():
        for parameter in parameters:  # a rank's batch may leave a parameter unused
            parameter.grad = torch.zeros_like(parameter) if parameter.grad is None else parameter.grad
        average_tensors(parameter.grad for parameter in parameters if parameter.grad is not None)


def _wait_for_all_ranks() -> None:
    if dist.is_initialized():
        dist.barrier()

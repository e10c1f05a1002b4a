"""Collating samples into batches. For a GPU, worker processes prefetch them."""

import gc
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader

Samples = Sequence[dict[str, np.ndarray]]
Tensors = dict[str, Tensor]
Seed = tuple[int, ...]


class BatchedLoss(NamedTuple):
    """A loss split into host-side sampling and device-side computation, so that a step can run as a CUDA graph.

    Every batch must have the same shape, and the computation must not copy between host and device.
    """

    draw: Callable[[np.random.Generator], Samples]
    score: Callable[[Tensors], Tensors]


def collate(samples: Samples, device: str | None = None) -> Tensors:
    """Stack each key's arrays along a new first axis."""
    return {key: torch.as_tensor(np.stack([sample[key] for sample in samples]), device=device) for key in samples[0]}


def load_batches(draw: Callable[[np.random.Generator], Samples], seeds: Sequence[Seed]) -> Iterator[Tensors]:
    """Yield one batch for each seed, in host memory."""

    def load_batch(seed: Seed) -> Tensors:
        return collate(draw(np.random.default_rng(seed)), "cpu")

    if torch.get_default_device().type == "cpu" or not seeds or "fork" not in multiprocessing.get_all_start_methods():
        return map(load_batch, seeds)
    gc.collect()  # a forked worker cannot free GPU memory
    loader = DataLoader(
        seeds,  # type: ignore[arg-type, var-annotated]
        batch_size=None,
        collate_fn=load_batch,  # type: ignore[arg-type]
        num_workers=torch.get_num_threads(),
        pin_memory=True,
        multiprocessing_context="fork",
        worker_init_fn=lambda _: cv2.setNumThreads(0),
    )
    return iter(loader)

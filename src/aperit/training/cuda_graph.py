"""Running part of a training step as a CUDA graph, which removes the kernel launch overhead."""

from collections.abc import Callable

import torch
from torch import Tensor

WARMUP_CALLS = 2  # eager calls, in which cuDNN selects its kernels and the optimisers allocate their state


class CudaGraphFunction[Output]:
    """Wraps a function of named tensors whose shapes never change. Each call overwrites the previous output."""

    def __init__(self, function: Callable[[dict[str, Tensor]], Output]) -> None:
        self._function = function
        self._inputs: dict[str, Tensor] = {}
        self._graph = torch.cuda.CUDAGraph()
        self._stream = torch.cuda.Stream()
        self._call_count = 0

    def __call__(self, inputs: dict[str, Tensor]) -> Output:
        self._inputs = self._inputs or {name: value.cuda() for name, value in inputs.items()}
        for name, value in inputs.items():
            self._inputs[name].copy_(value)
        if self._call_count < WARMUP_CALLS:
            self._warm_up()
        if self._call_count == WARMUP_CALLS:
            with torch.cuda.graph(self._graph, stream=self._stream, capture_error_mode="thread_local"):
                self._output = self._function(self._inputs)
        if self._call_count >= WARMUP_CALLS:
            self._graph.replay()
        self._call_count += 1
        return self._output

    def _warm_up(self) -> None:
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            self._output = self._function(self._inputs)
        torch.cuda.current_stream().wait_stream(self._stream)

"""Networks run by PyTorch: on a GPU in half precision, replayed as CUDA graphs."""

import re
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

import numpy as np
import torch
from torch import Tensor, nn

from aperit.common.errors import InputError

_CAPTURE_LOCK = threading.Lock()  # a process captures one graph at a time


def parse_device(name: str) -> torch.device:
    """Parse a device name. Raise InputError if it is malformed or unavailable."""
    if not re.fullmatch(r"cpu|cuda(:(0|[1-9]\d?))?", name):
        raise InputError(f"there is no device '{name}'. Use cpu, cuda or cuda:N.")
    device, gpu_count = torch.device(name), torch.cuda.device_count()
    if device.type == "cuda" and (device.index or 0) >= gpu_count:
        cause = (
            f"PyTorch finds {gpu_count or 'no'} CUDA GPUs"
            if torch.version.cuda
            else "this PyTorch is built without CUDA"
        )
        raise InputError(
            f"the device {name} is not there: {cause}. Use the device cpu, or install a driver and a CUDA build."
        )
    return device


def has_bfloat16() -> bool:
    """Whether the CPU has bfloat16 instructions. Without them, bfloat16 is far slower than float32."""
    capable = torch.cpu.get_capabilities()
    return bool(capable.get("avx512_bf16") or capable.get("amx_bf16"))


def use_device(name: str) -> AbstractContextManager[object]:
    """Return a context in which new tensors are created on the device `name`."""
    return nullcontext() if parse_device(name).type == "cpu" else torch.device(name)


class TorchGraph:
    def __init__(self, network: nn.Module, device: torch.device) -> None:
        self._network, self._device = network.eval().to(device), device
        self._shapes = list[tuple[int, ...]]()

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        with torch.no_grad():
            if (shapes := [array.shape for array in inputs]) != self._shapes:
                self._inputs = [torch.tensor(array[None], device=self._device) for array in inputs]
                self._run = self._capture_graph() if self._device.type == "cuda" else self._run_network
                self._shapes = shapes
            for buffer, array in zip(self._inputs, inputs, strict=True):
                buffer[0].copy_(torch.from_numpy(np.require(array, requirements=["C", "W"])))
            return [output[0].numpy() for output in self._run()]

    def _run_network(self) -> list[Tensor]:
        with torch.autocast("cuda", torch.float16, enabled=self._device.type == "cuda", cache_enabled=False):
            result = self._network(*self._inputs)
        outputs = result if isinstance(result, tuple) else (result,)
        return [(output.float() if output.is_floating_point() else output).contiguous() for output in outputs]

    def _capture_graph(self) -> Callable[[], list[Tensor]]:
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream(self._device)
        stream.wait_stream(torch.cuda.current_stream(self._device))
        with _CAPTURE_LOCK, torch.cuda.device(self._device), torch.cuda.stream(stream):
            for _ in range(3):  # warm-up, in which cuDNN selects its kernels
                self._run_network()
            with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
                outputs = self._run_network()
        pinned = [torch.empty(output.shape, dtype=output.dtype, device="cpu", pin_memory=True) for output in outputs]

        def replay_graph() -> list[Tensor]:
            with torch.cuda.device(self._device):
                graph.replay()
                for host, output in zip(pinned, outputs, strict=True):
                    host.copy_(output, non_blocking=True)
                torch.cuda.current_stream().synchronize()
            return pinned

        return replay_graph

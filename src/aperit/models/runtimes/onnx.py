"""Networks run by ONNX Runtime, whose execution providers include TensorRT and other accelerators."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime as ort

from aperit.common.errors import InputError


class OnnxGraph:
    def __init__(self, path: Path, threads: int, providers: Sequence[str]) -> None:
        available = ort.get_available_providers()
        if missing := [name for name in providers if name not in available]:
            raise InputError(f"this ONNX Runtime has no {missing[0]}. It has: {', '.join(available)}.")
        options = ort.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the other steps need the cores
        try:
            self._session = ort.InferenceSession(path, options, providers or ["CPUExecutionProvider"])
        except Exception as error:  # its exceptions have no other common base
            raise InputError(f"{path} cannot be loaded ({error}). Export the model again.") from error
        if providers and providers[0] not in self._session.get_providers():
            raise InputError(f"{providers[0]} did not start. Check its device, driver and libraries.")
        self._input_names = [port.name for port in self._session.get_inputs()]

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        feed = {name: array[None] for name, array in zip(self._input_names, inputs, strict=True)}
        return [output[0] for output in self._session.run(None, feed)]

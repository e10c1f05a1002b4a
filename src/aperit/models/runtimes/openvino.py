"""Networks run by OpenVINO: the default, and the fastest on a CPU."""

import os
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import openvino as ov

from aperit.common.errors import InputError
from aperit.models.migrations import migrate_graph


class OpenVinoGraph:
    settings: ClassVar[dict[str, Any]] = {"NUM_STREAMS": 1, "ENABLE_CPU_PINNING": False}

    def __init__(self, path: Path, threads: int) -> None:
        self._core, self._shapes = ov.Core(), list[tuple[int, ...]]()
        self._settings = self.settings | {"INFERENCE_NUM_THREADS": threads}
        prefers_f16 = self._core.get_property("CPU", "INFERENCE_PRECISION_HINT") == ov.Type.f16  # on ARM; too coarse
        limited_to_avx2 = os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper().startswith("AVX2")  # it would try bfloat16
        if prefers_f16 or limited_to_avx2:
            self._settings["INFERENCE_PRECISION_HINT"] = "f32"
        try:
            self._graph = self._core.read_model(path, path.with_suffix(".bin"))
        except RuntimeError as error:
            raise InputError(f"{path} or its .bin file is missing or damaged. Copy the model again.") from error
        migrate_graph(self._graph)

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        batch = [array[None] for array in inputs]
        if (shapes := [array.shape for array in batch]) != self._shapes:
            self._graph.reshape(dict(enumerate(map(ov.PartialShape, shapes))))
            self._request = self._core.compile_model(self._graph, "CPU", self._settings).create_infer_request()
            self._shapes = shapes
        return [output[0] for output in self._request.infer(batch, share_inputs=True, share_outputs=True).values()]

"""Opening a model directory, and selecting the runtime for its networks."""

import os
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from aperit.common.errors import InputError, format_validation_error
from aperit.common.extras import require_extra
from aperit.models.manifest import Manifest
from aperit.models.predictor import Predictor
from aperit.models.registry import FAMILY_BY_METHOD
from aperit.models.runtimes.graph import Graph

WEIGHTS_DIRECTORY = Path(__file__).parents[1] / "weights"


class Model:
    """A shipped model by name, or a model directory. `providers` are ONNX Runtime's, for an ONNX model."""

    def __init__(
        self,
        name_or_path: str | os.PathLike[str],
        threads: int = 1,
        device: str = "cpu",
        providers: Sequence[str] = (),
    ) -> None:
        shipped = {path.parent.name: path.parent for path in sorted(WEIGHTS_DIRECTORY.glob("*/model.json"))}
        directory = (
            shipped.get(name_or_path, Path(name_or_path)) if isinstance(name_or_path, str) else Path(name_or_path)
        )
        manifest_path = directory / "model.json"
        if not manifest_path.is_file():
            raise InputError(
                f"{directory} is not a model. Name a directory with a model.json, or one of: {', '.join(shipped)}."
            )
        try:
            self.manifest = Manifest.model_validate_json(manifest_path.read_bytes())
        except ValidationError as error:
            raise InputError(
                f"{manifest_path} is damaged or from a newer aperit ({format_validation_error(error)})."
            ) from error
        self.name, self.method, self.size = self.manifest.name, self.manifest.method, self.manifest.size
        self.directory, self.threads, self._device = directory, threads, device
        self._providers = [providers] if isinstance(providers, str) else list(providers)
        self._is_onnx = any(directory.glob("*.onnx"))
        if self._providers and not self._is_onnx:
            raise InputError(f"providers run ONNX files, and {self.name} has none. Write them with aperit export.")
        if self._is_onnx and device != "cpu":
            raise InputError(
                f"{directory} is an ONNX model. Choose its device by a provider, such as CUDAExecutionProvider."
            )

    def create_predictor(self) -> Predictor:
        """Create a predictor for this model, with its own temporal state."""
        family = FAMILY_BY_METHOD[self.method]
        return family.import_member(f"method.core:{family.method_class}")(self)

    def load_graph(self, name: str, threads: int | None = None) -> Graph:
        """Load the network `name`, on `threads` or else the model's thread count. Runtimes are imported lazily."""
        threads = threads or self.threads
        if self._is_onnx:
            with require_extra("onnx"):
                from aperit.models.runtimes.onnx import OnnxGraph
            return OnnxGraph(self.directory / f"{name}.onnx", threads, self._providers)
        pytorch_only = name == "teacher"
        if self._device == "cpu" and not pytorch_only:
            from aperit.models.runtimes.openvino import OpenVinoGraph

            return OpenVinoGraph(self.directory / f"{name}.xml", threads)
        with require_extra("large" if pytorch_only else "gpu"):
            from aperit.models.networks.catalogue import load_network
            from aperit.models.runtimes.pytorch import TorchGraph, parse_device
        device = parse_device(self._device)
        return TorchGraph(load_network(self.manifest, self.directory, name), device)

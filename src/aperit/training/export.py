"""Exporting trained networks to a model directory that runs without PyTorch."""

import copy
from pathlib import Path

from safetensors.torch import save
from torch import nn

from aperit.models.manifest import Manifest
from aperit.models.networks.catalogue import get_signatures
from aperit.training.distributed import run_on_rank_zero
from aperit.training.onnx import trace_to_onnx


@run_on_rank_zero
def export_model(manifest: Manifest, directory: Path, **networks: nn.Module) -> None:
    """Write each network's OpenVINO graph and PyTorch weights. model.json is written last, and marks completion."""
    import openvino as ov  # a machine that only trains may lack it

    directory.mkdir(parents=True, exist_ok=True)
    (directory / "model.json").unlink(missing_ok=True)
    for name, network in networks.items():
        network = copy.deepcopy(network).cpu().eval()
        if signature := get_signatures(manifest).get(name):  # a network without one runs on PyTorch only
            ov.save_model(ov.Core().read_model(trace_to_onnx(network, signature)), directory / f"{name}.xml")
        state = network.state_dict()
        weights = {key: (value.half() if value.dim() > 1 else value).contiguous() for key, value in state.items()}
        (directory / f"{name}.safetensors").write_bytes(save(weights))
    manifest.write(directory)

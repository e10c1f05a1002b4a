"""Exporting a model to ONNX."""

import io
import warnings
from pathlib import Path

import onnx
import torch

from aperit.common.atomic import write_atomically
from aperit.common.errors import InputError
from aperit.models.model import Model
from aperit.models.networks.catalogue import GraphSignature, get_signatures, load_network

OPSET = 17


def export_onnx(model: Model, directory: Path) -> list[Path]:
    """Write one file for each network, and return their paths. model.json is written last, and marks completion."""
    if not all((model.directory / f"{name}.xml").exists() for name in get_signatures(model.manifest)):
        raise InputError(f"{model.name} cannot be exported: it is ONNX already, or its backbone is not its own.")
    graphs = {
        directory / f"{name}.onnx": trace_to_onnx(load_network(model.manifest, model.directory, name), signature)
        for name, signature in get_signatures(model.manifest).items()
    }
    directory.mkdir(parents=True, exist_ok=True)
    for path, content in graphs.items():
        write_atomically(path, content)
    model.manifest.write(directory)
    return list(graphs)


def trace_to_onnx(network: torch.nn.Module, signature: GraphSignature) -> bytes:
    """Trace a `network` that is on the CPU, and return the serialised ONNX model."""
    with torch.no_grad(), torch.device("cpu"), warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            tuple(signature.inputs.values()),
            graph := io.BytesIO(),  # type: ignore[arg-type]
            input_names=list(signature.inputs),
            output_names=signature.outputs,
            dynamic_axes=signature.axes,
            opset_version=OPSET,
            dynamo=False,
        )
    model = onnx.load_from_string(graph.getvalue())
    used = {port.name for port in model.graph.input}
    for index, (name, value) in enumerate(signature.inputs.items()):
        if name not in used:  # tracing drops an input that an ablated network ignores, but callers still pass it
            element_type = onnx.helper.np_dtype_to_tensor_dtype(value.numpy().dtype)
            model.graph.input.insert(
                index, onnx.helper.make_tensor_value_info(name, element_type, [None] * value.dim())
            )
    onnx.checker.check_model(model)
    return model.SerializeToString()

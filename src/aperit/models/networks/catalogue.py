"""Building and loading a model's networks. Each family lists its own in networks/catalogue.py."""

from pathlib import Path
from typing import NamedTuple

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from aperit.common.errors import InputError
from aperit.models.manifest import Manifest
from aperit.models.registry import FAMILY_BY_METHOD


class GraphSignature(NamedTuple):
    inputs: dict[str, Tensor]  # examples to trace with
    outputs: list[str]
    axes: dict[str, dict[int, str]] | None = None  # the dynamic axes of each input and output


IMAGE_AXES = {1: "height", 2: "width"}


def make_example_input(*shape: int, dtype: torch.dtype = torch.float32) -> Tensor:
    """Return zeros of `shape`, with a leading batch axis of 1, to trace a network with."""
    return torch.zeros(1, *shape, dtype=dtype, device="cpu")


def get_signatures(manifest: Manifest) -> dict[str, GraphSignature]:
    return FAMILY_BY_METHOD[manifest.method].import_member("networks.catalogue:get_signatures")(manifest)


def load_network(manifest: Manifest, directory: Path, name: str) -> nn.Module:
    """Build the network `name` from `manifest`, in evaluation mode, with its weights from `directory`."""
    path = directory / f"{name}.safetensors"
    try:
        network = FAMILY_BY_METHOD[manifest.method].import_member("networks.catalogue:build_network")(manifest, name)
        network.load_state_dict(load_file(path))
    except (OSError, SafetensorError, RuntimeError, LookupError, TypeError) as error:
        raise InputError(f"{path} is missing, or does not fit its model.json. Copy the model again.") from error
    return network.eval()

"""The networks of a recurrent model."""

from torch import nn

from aperit.models.manifest import Manifest
from aperit.models.networks.catalogue import GraphSignature, make_example_input
from aperit.models.recurrent.networks.generator import Generator, Widths


def get_signatures(manifest: Manifest) -> dict[str, GraphSignature]:
    channels = 4 if manifest.method == "recurrent-complete" else 3
    frames = {name: make_example_input(*manifest.size, channels) for name in ("frame", "last_frame")}
    return {
        "generator": GraphSignature(frames | {"last_depth": make_example_input(*manifest.size)}, ["depth", "labels"])
    }


def build_network(manifest: Manifest, name: str) -> nn.Module:
    design = manifest.design[name]
    return Generator(
        design["channels"], Widths(*design["widths"]), design["skips"], design["recurrence"], design["carry"]
    )

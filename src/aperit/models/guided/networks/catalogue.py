"""The networks of a guided model."""

import torch
from torch import nn

from aperit.models.guided.method.core import is_whole_frame
from aperit.models.guided.method.interpolation import FEATURE_COUNT
from aperit.models.guided.method.tiles import BATCH
from aperit.models.guided.networks.erfnet import ERFNet, Labeller
from aperit.models.guided.networks.upsampler import FrameNetwork, GuidedNetwork, PatchBatch
from aperit.models.manifest import Manifest
from aperit.models.networks.catalogue import IMAGE_AXES, GraphSignature, make_example_input


def get_signatures(manifest: Manifest) -> dict[str, GraphSignature]:
    image = {"image": make_example_input(64, 96, 3, dtype=torch.uint8)}
    return {
        "erfnet": GraphSignature(image, ["labels"], {"image": IMAGE_AXES, "labels": IMAGE_AXES}),
        "upsample": _get_frame_signature(manifest) if is_whole_frame(manifest) else _get_patch_signature(manifest),
    }


def _get_frame_signature(manifest: Manifest) -> GraphSignature:
    stride = manifest.design["upsample"]["stride"]
    shape = 16 * stride, 24 * stride
    frame = {
        "image": make_example_input(*shape, 3, dtype=torch.uint8),
        "cues": make_example_input(FEATURE_COUNT, *shape),
        "labels": make_example_input(*shape, dtype=torch.uint8),
    }
    axes = {"image": IMAGE_AXES, "cues": {2: "height", 3: "width"}, "labels": IMAGE_AXES, "correction": IMAGE_AXES}
    return GraphSignature(frame, ["correction"], axes)


def _get_patch_signature(manifest: Manifest) -> GraphSignature:
    patches = {
        "image": make_example_input(BATCH, *manifest.size, 3),
        "depth": make_example_input(BATCH, *manifest.size, 2),
        "labels": make_example_input(BATCH, *manifest.size, dtype=torch.uint8),
    }
    return GraphSignature(patches, ["dense"])


def build_network(manifest: Manifest, name: str) -> nn.Module:
    design = manifest.design.get(name, {})
    if name == "erfnet":
        return Labeller(ERFNet(**design))
    return FrameNetwork(**design) if is_whole_frame(manifest) else PatchBatch(GuidedNetwork(**design))

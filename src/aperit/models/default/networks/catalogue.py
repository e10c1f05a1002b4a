"""The networks in a default model's folder."""

import torch
from torch import nn

from aperit.models.default.method.design import Design
from aperit.models.default.method.refine import BLOCK_CUES, SAMPLE_CUES, SAMPLES
from aperit.models.default.method.steady import GATE_CUES
from aperit.models.default.networks.fusion import FusionNetwork
from aperit.models.default.networks.gate import GateNetwork
from aperit.models.default.networks.image import ImageNetwork
from aperit.models.default.networks.refiner import Refiner
from aperit.models.default.networks.teacher import Teacher
from aperit.models.manifest import Manifest
from aperit.models.networks.catalogue import IMAGE_AXES, GraphSignature, make_example_input

HALVES = {1: "half_height", 2: "half_width"}


def get_signatures(manifest: Manifest) -> dict[str, GraphSignature]:
    design = Design.from_manifest(manifest)
    image = {"image": make_example_input(64, 96, 3, dtype=torch.uint8), "rows": make_example_input(64, 1)}
    seen = ["scores", "log_depth", *["log_spread"] * design.coarse]
    cues = {"cues": make_example_input(64, 96, design.cues, dtype=torch.int8)}
    found = {
        "image": GraphSignature(
            image, seen, {"image": IMAGE_AXES, "rows": {1: "height"}} | dict.fromkeys(seen, HALVES)
        ),
        "fusion": GraphSignature(cues, ["choices"], {"cues": IMAGE_AXES, "choices": IMAGE_AXES}),
        "gate": GraphSignature(
            {"cues": make_example_input(32, 48, GATE_CUES)}, ["shares"], {"cues": IMAGE_AXES, "shares": IMAGE_AXES}
        ),
    }
    if design.coarse:
        blocks = {
            "block_cues": make_example_input(9, 1, BLOCK_CUES, dtype=torch.int8),
            "sample_cues": make_example_input(9, SAMPLES, SAMPLE_CUES, dtype=torch.int8),
        }
        chosen = ["choices", "priors"]
        found["refiner"] = GraphSignature(blocks, chosen, {port: {1: "blocks"} for port in (*blocks, *chosen)})
    return found


def build_network(manifest: Manifest, name: str) -> nn.Module:
    if name in ("gate", "refiner"):
        return GateNetwork() if name == "gate" else Refiner()
    return {"image": ImageNetwork, "teacher": Teacher, "fusion": FusionNetwork}[name](Design.from_manifest(manifest))

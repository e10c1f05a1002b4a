"""The teacher: light heads on a frozen DINOv2. It labels the training images, and is the model `large`."""

import math
import os
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import INDOOR_LABELS, Label
from aperit.common.errors import InputError
from aperit.common.extras import require_extra
from aperit.geometry.grid import PATCH
from aperit.models.default.method.design import Design
from aperit.models.default.networks.image import TYPICAL_LOG_DEPTH, Prediction, output_count
from aperit.models.networks.layers import Normalise, compute_row_features, make_conv_block, resize_like
from aperit.models.runtimes.pytorch import has_bfloat16

DETAIL = 4  # outputs along a patch's side
TOKEN_SCALE = 8  # steps of a token's bytes for each unit of the backbone's features
STREET_SIGNS = 0.25  # the share of labels that no room has, from which a view begins to count as a street


class Backbone(nn.Module):
    """The environment's APERIT_BACKBONE may name a folder that holds it, in place of the hub."""

    def __init__(self, name: str) -> None:
        super().__init__()
        with require_extra("large"):
            from transformers import AutoModel
        name = os.environ.get("APERIT_BACKBONE") or name
        try:
            with torch.device("cpu"):
                self.model = AutoModel.from_pretrained(name, use_safetensors=True).eval().requires_grad_(False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"the backbone {name} cannot be loaded. It comes from the Hugging Face hub; "
                "with no network, set APERIT_BACKBONE to a folder that holds its config.json and model.safetensors."
            ) from error
        self.normalise = Normalise()
        self.channels = 3 * self.model.config.hidden_size
        self.to(torch.get_default_device())

    def forward(self, image: Tensor) -> Tensor:
        """(N, H, W, 3) bytes to (N, H / PATCH, W / PATCH, C) bytes from the middle, later and last layers."""
        with torch.autocast(image.device.type, torch.bfloat16, enabled=image.is_cuda or has_bfloat16()):
            states = self.model(self.normalise(image), output_hidden_states=True).hidden_states
        depth = len(states) - 1
        tokens = torch.cat([self.model.layernorm(states[depth * quarter // 4][:, 1:]) for quarter in (2, 3, 4)], -1)
        stored = (TOKEN_SCALE * tokens).round().clamp(-127, 127).to(torch.int8)
        return stored.reshape(len(image), image.shape[1] // PATCH, image.shape[2] // PATCH, -1)


class TeacherHeads(nn.Module):
    def __init__(self, design: Design, channels: int) -> None:
        super().__init__()
        self.design = design
        self.normalise = Normalise()
        self.reduce = nn.Sequential(nn.Dropout2d(0.15), make_conv_block(channels, 126, 1))
        self.context = nn.Sequential(make_conv_block(128, 128), make_conv_block(128, 128, 1))
        if design.coarse:
            self.scene = nn.Sequential(make_conv_block(128, 128), make_conv_block(128, 128))
        self.spread = nn.Sequential(nn.Conv2d(128, 4 * 32, 1), nn.PixelShuffle(2))
        self.edges = make_conv_block(3, 16)
        self.refine = nn.Sequential(make_conv_block(48, 32), nn.Conv2d(32, output_count(design), 3, padding=1))
        self.coarse = nn.Conv2d(128, output_count(design), 1)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, tokens: Tensor, image: Tensor, rows: Tensor) -> Prediction:
        """At the size of `image`, which has DETAIL pixels a patch. Depth is for the focal length in those."""
        patches = self.reduce(tokens.permute(0, 3, 1, 2) / TOKEN_SCALE)
        patches = torch.cat([patches, compute_row_features(rows, patches)], 1)
        if self.design.coarse:  # scale shows in the whole scene
            wide = self.scene(F.avg_pool2d(patches, 3, ceil_mode=True))
            patches = patches + resize_like(wide + wide.mean((2, 3), keepdim=True), patches)
        patches = patches + self.context(patches)
        edges = self.edges(self.normalise(image))
        spread = self.spread(patches).contiguous(memory_format=torch.channels_last)
        out = self.refine(torch.cat([resize_like(spread, edges), edges], 1)) + resize_like(self.coarse(patches), edges)
        return Prediction.from_tensor(out, self.design)


class PatchDepth(nn.Module):
    """A street's log depth from each patch alone, at the heads' focal length.

    The heads see the whole road, and learn their scale from the height of the training cameras. This can only go by the
    size of things, which holds on any rig.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(channels, 128), nn.ReLU(), nn.Linear(128, 64), nn.ReLU(), nn.Linear(64, 1)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        return self.layers(tokens / TOKEN_SCALE)[..., 0].float() + TYPICAL_LOG_DEPTH + math.log(PATCH / DETAIL)


class ScaledHeads(nn.Module):
    """In a street, the heads give the detail of the depth and the patches its scale."""

    def __init__(self, heads: TeacherHeads, patches: PatchDepth) -> None:
        super().__init__()
        self.heads = heads
        self.patches = patches

    def forward(self, tokens: Tensor, image: Tensor, rows: Tensor) -> Prediction:
        found = self.heads(tokens, image, rows)
        chances = F.avg_pool2d(found.scores.permute(0, 3, 1, 2).float().softmax(1), DETAIL)
        solid = 1 - chances[:, Label.SKY, None]
        of_streets = 1 - chances[:, list(INDOOR_LABELS)].sum(1).mean((1, 2))[:, None, None, None]
        outdoors = (of_streets / STREET_SIGNS - 1).clamp(0, 1)
        gap = self.patches(tokens)[:, None] - F.avg_pool2d(found.log_depth[:, None], DETAIL)
        shift = outdoors * _blurred(gap * solid) / (_blurred(solid) + 1e-3)
        return found._replace(log_depth=found.log_depth + resize_like(shift.float(), found.log_depth)[:, 0])


def _blurred(layer: Tensor) -> Tensor:
    for _ in range(2):
        layer = F.avg_pool2d(layer, 5, 1, 2)
    return layer


class Teacher(nn.Module):
    """In place of the image network, on a grid of whole patches. Only its heads are stored."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        assert design.backbone
        self.backbone = Backbone(design.backbone)
        channels = self.backbone.channels
        self.heads = ScaledHeads(TeacherHeads(design, channels), PatchDepth(channels))

    def forward(self, image: Tensor, rows: Tensor) -> tuple[Tensor, ...]:
        """A prediction with DETAIL outputs a patch, and depth for the grid's focal length."""
        return predict(self.heads, self.backbone(image), image, rows).outputs()

    def load_state_dict(self, state_dict: Mapping[str, Any], strict: bool = True, assign: bool = False) -> Any:
        return self.heads.load_state_dict(state_dict, strict, assign)


def predict(heads: ScaledHeads, tokens: Tensor, image: Tensor, rows: Tensor) -> Prediction:
    """From the tokens of an image, the image itself and its grid's rows."""
    size = DETAIL * tokens.shape[1], DETAIL * tokens.shape[2]
    small = F.interpolate(image.permute(0, 3, 1, 2).float(), size, mode="bilinear").permute(0, 2, 3, 1)
    found = heads(tokens, small, rows * (2 * DETAIL / PATCH))
    return found._replace(log_depth=found.log_depth + math.log(DETAIL / PATCH))

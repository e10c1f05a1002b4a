"""The large encoder: a frozen DINOv2 with low-rank adapters (LoRA), and a convolutional decoder."""

from collections.abc import Mapping
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.common.errors import InputError
from aperit.geometry.grid import PATCH
from aperit.models.default.method.design import Design
from aperit.models.default.networks.image import Prediction, output_count
from aperit.models.networks.layers import Normalise, compute_row_features, make_conv_block, resize_like

WEIGHTS_FILE = "model.safetensors"
TOKEN_STRIDE = 8  # grid cells along a side of a patch
HEAD_WIDTH = 64  # channels of an attention head
TAP_COUNT = 4  # evenly spaced blocks whose tokens reach the decoder


def load_backbone_weights(name: str) -> dict[str, Tensor]:
    """The state dict of a Dinov2Model on the Hugging Face hub, or in a directory."""
    try:
        path = Path(name, WEIGHTS_FILE) if Path(name).is_dir() else hf_hub_download(name, WEIGHTS_FILE)
        return load_file(path, str(torch.get_default_device()))
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(
            f"the backbone {name} cannot be loaded. Name a DINOv2 model on the Hugging Face hub, "
            f"or a directory that holds its {WEIGHTS_FILE}."
        ) from error


class LoraLinear(nn.Module):
    """A frozen linear layer plus a trainable update of low rank."""

    frozen_weight: Tensor

    def __init__(self, weight: Tensor, bias: Tensor, rank: int) -> None:
        super().__init__()
        self.register_buffer("frozen_weight", weight.clone(), persistent=False)
        self.bias = nn.Parameter(bias.clone())
        self.down = nn.Parameter(torch.randn(rank, weight.shape[1]) / (3 * weight.shape[1]) ** 0.5)
        self.up = nn.Parameter(torch.zeros(weight.shape[0], rank))

    def forward(self, tokens: Tensor) -> Tensor:
        with torch.autocast(tokens.device.type, enabled=False):  # bfloat16 would round the update away
            weight = self.frozen_weight + self.up @ self.down
        return F.linear(tokens, weight, self.bias)


class TransformerBlock(nn.Module):
    def __init__(self, weights: Mapping[str, Tensor], rank: int) -> None:
        """`weights` are one layer's, by the key names of the hub's Dinov2Model."""
        super().__init__()

        def get_weights(*layers: str) -> dict[str, Tensor]:
            return {key: torch.cat([weights[f"{layer}.{key}"] for layer in layers]) for key in ("weight", "bias")}

        self.norms = nn.ModuleList(nn.LayerNorm(len(weights["norm1.bias"]), 1e-6) for _ in range(2))
        for index, norm in enumerate(self.norms, 1):
            norm.load_state_dict(get_weights(f"norm{index}"))
        self.register_buffer("scales", torch.stack([weights[f"layer_scale{i}.lambda1"] for i in (1, 2)]), False)
        projections = (f"attention.attention.{name}" for name in ("query", "key", "value"))
        self.qkv = LoraLinear(**get_weights(*projections), rank=rank)
        self.output = LoraLinear(**get_weights("attention.output.dense"), rank=rank)
        self.expand = LoraLinear(**get_weights("mlp.fc1"), rank=rank)
        self.reduce = LoraLinear(**get_weights("mlp.fc2"), rank=rank)

    def forward(self, tokens: Tensor) -> Tensor:
        attention_scale, mlp_scale = self.get_buffer("scales")
        query, key, value = self.qkv(self.norms[0](tokens)).unflatten(-1, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        attended = F.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)
        tokens = torch.addcmul(tokens, self.output(attended), attention_scale)
        return torch.addcmul(tokens, self.reduce(F.gelu(self.expand(self.norms[1](tokens)))), mlp_scale)


class DinoBackbone(nn.Module):
    """Its frozen matrices are not in its state dict, so a checkpoint holds only what was trained."""

    patch_weight: Tensor
    patch_bias: Tensor
    class_token: Tensor
    positions: Tensor

    def __init__(self, weights: Mapping[str, Tensor], rank: int) -> None:
        """`weights` is the state dict of a Dinov2Model."""
        super().__init__()
        positions = weights["embeddings.position_embeddings"]
        side = round((positions.shape[1] - 1) ** 0.5)
        frozen = {
            "patch_weight": weights["embeddings.patch_embeddings.projection.weight"],
            "patch_bias": weights["embeddings.patch_embeddings.projection.bias"],
            "class_token": weights["embeddings.cls_token"] + positions[:, :1],
            "positions": positions[:, 1:].transpose(1, 2).unflatten(2, (side, side)).contiguous(),
        }
        for name, tensor in frozen.items():
            self.register_buffer(name, tensor, persistent=False)
        self.width = positions.shape[-1]
        self.blocks = nn.ModuleList()
        for index in range(sum(key.endswith("norm1.bias") for key in weights)):
            prefix = f"encoder.layer.{index}."
            self.blocks.append(TransformerBlock({key.removeprefix(prefix): weights[key] for key in weights}, rank))

    def forward(self, image: Tensor) -> list[Tensor]:
        """From a normalised (N, 3, H, W) image, TAP_COUNT (N, 1 + H * W / TOKEN_STRIDE**2, width) token tensors."""
        shape = [side // TOKEN_STRIDE for side in image.shape[-2:]]
        enlarged = F.interpolate(image, [PATCH * side for side in shape], mode="bilinear")
        patches = F.conv2d(enlarged, self.patch_weight, self.patch_bias, PATCH)
        patches = patches + F.interpolate(self.positions, shape, mode="bicubic")
        tokens = torch.cat([self.class_token.expand(len(image), -1, -1), patches.flatten(2).transpose(1, 2)], 1)
        taps = []
        for index, block in enumerate(self.blocks, 1):
            tokens = block(tokens)
            if index % (len(self.blocks) // TAP_COUNT) == 0:
                taps.append(F.layer_norm(tokens, (self.width,)))
        return taps


class DinoEncoder(nn.Module):
    """Has the interface of the small encoder: `widths`, `pyramid`, `predict` and `ego_head`."""

    widths = 32, 64, 128, 128

    def __init__(self, design: Design, backbone_weights: Mapping[str, Tensor], rank: int) -> None:
        super().__init__()
        self.design = design
        self.normalise = Normalise()
        self.encoder = DinoBackbone(backbone_weights, rank)
        self.taps = nn.ModuleList(nn.Linear(self.encoder.width, 64) for _ in range(TAP_COUNT))
        self.scene = nn.Linear(self.encoder.width, 128)
        self.merge = make_conv_block(64 * TAP_COUNT + 2, 128, 1)
        self.context = nn.Sequential(make_conv_block(128, 128, 3, 2), make_conv_block(128, 128))
        self.decode8 = nn.Sequential(make_conv_block(128, 128), make_conv_block(128, 128))
        self.stem2 = nn.Sequential(make_conv_block(3, 24, 3, 2), make_conv_block(24, 32))
        self.stem4 = make_conv_block(32, 64, 3, 2)
        self.upsample4 = nn.ConvTranspose2d(128, 64, 2, 2)
        self.decode4 = nn.Sequential(make_conv_block(64, 64), make_conv_block(64, 64))
        self.upsample2 = nn.Conv2d(64, 32, 1)
        self.decode2 = make_conv_block(32, 32)
        self.coarse_head = nn.Conv2d(128, output_count(design), 1)
        self.fine_head = nn.Conv2d(32, output_count(design), 1)
        self.ego_head = nn.Conv2d(128, 1, 1)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def pyramid(self, image: Tensor, rows: Tensor) -> list[Tensor]:
        """From (N, H, W, 3) bytes: the decoder's features at 1/2 to 1/16 of the size, then the last tokens at 1/8."""
        image = self.normalise(image)
        shape = [side // TOKEN_STRIDE for side in image.shape[-2:]]

        def reshape_to_map(tokens: Tensor) -> Tensor:
            return tokens[:, 1:].unflatten(1, shape).permute(0, 3, 1, 2)

        tokens = self.encoder(image)
        taps = [reshape_to_map(tap(layer)) for tap, layer in zip(self.taps, tokens, strict=True)]
        level8 = self.merge(torch.cat([*taps, compute_row_features(rows, taps[0])], 1))
        level16 = self.context(level8) + self.scene(tokens[-1][:, 0])[..., None, None]
        level8 = level8 + self.decode8(level8 + resize_like(level16, level8))
        stem2 = self.stem2(image)
        level4 = self.decode4(self.upsample4(level8) + self.stem4(stem2))
        level2 = self.decode2(resize_like(self.upsample2(level4), stem2) + stem2)
        return [level2, level4, level8, level16, reshape_to_map(tokens[-1])]

    def predict(self, levels: list[Tensor]) -> Prediction:
        coarse = self.coarse_head(levels[2]).float()
        return Prediction.from_tensor(self.fine_head(levels[0]) + resize_like(coarse, levels[0]), self.design)

"""The two upsampling networks of Miclea and Nedevschi (2018), for patches and for whole frames."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.classes import STREET_CLASS_COUNT
from aperit.models.guided.method.interpolation import FEATURE_COUNT, OFFSET_COUNT
from aperit.models.guided.networks.factorised import NonBottleneck1D
from aperit.models.networks.layers import Normalise, resize_like

GAIN = 8.0  # normalised depth varies by about 1/8 within a patch
INTERPOLATION_LOGIT = 2.0  # the interpolation's own logit; those of the other candidates start at 0


def make_branch(inputs: int, widths: tuple[int, int], maps: int, dilation: int = 1) -> nn.Sequential:
    """Three Non-bottleneck-1D blocks that end in `maps` channels."""
    narrow, wide = widths
    return nn.Sequential(
        NonBottleneck1D(inputs, narrow, dilation),
        NonBottleneck1D(narrow, wide, dilation),
        NonBottleneck1D(wide, maps, dilation),
        nn.BatchNorm2d(maps),
    )


class Branches(nn.Module):
    """Branches for the image, the labels and the depth, joined by a regression.

    There is one depth branch for each of `dilations`. Each class becomes `maps` learned values; with `deep_semantics`
    these go through a branch of their own, as in the sparse network.
    """

    def __init__(
        self,
        widths: tuple[int, int],
        dilations: Sequence[int],
        semantics: bool = True,
        deep_semantics: bool = False,
        maps: int = 1,
        *,
        image_channels: int,
        depth_channels: int,
        outputs: int,
    ) -> None:
        super().__init__()
        self.image = make_branch(image_channels, widths, maps)
        self.depth = nn.ModuleList(make_branch(depth_channels, widths, maps, dilation) for dilation in dilations)
        self.classes = nn.Embedding(STREET_CLASS_COUNT, maps) if semantics else None
        self.labels = make_branch(maps, widths, maps) if semantics and deep_semantics else nn.Identity()
        width = widths[0]
        self.regression = nn.Sequential(
            NonBottleneck1D(maps * (1 + len(dilations) + semantics), width),
            nn.Conv2d(width, width, 1),
            NonBottleneck1D(width, outputs, signed=True),
        )

    def get_semantic_parameters(self) -> list[nn.Parameter]:
        return [*self.classes.parameters(), *self.labels.parameters()] if self.classes else []

    def regress_branches(self, image: Tensor, depth: Tensor, labels: Tensor) -> Tensor:
        """From (N, C, H, W) `image` and `depth` features and (N, H, W) `labels`, return (N, outputs, H, W)."""
        maps = [self.image(image), *(layers(depth) for layers in self.depth)]
        if self.classes:
            maps.append(self.labels(self.classes(labels.long()).permute(0, 3, 1, 2)).to(maps[0].dtype))
        return self.regression(torch.cat(maps, 1).contiguous(memory_format=torch.channels_last))


class GuidedNetwork(Branches):
    """The paper's network, which regresses a patch's disparity from the raw measurements."""

    def __init__(self, *design: Any, **options: Any) -> None:
        super().__init__(*design, **options, image_channels=3, depth_channels=2, outputs=1)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, image: Tensor, depth: Tensor, labels: Tensor) -> Tensor:
        """(N, S, S) normalised depth, from the arrays of `Patches`."""
        depth = torch.stack([GAIN * depth[..., 0], depth[..., 1]], -1).permute(0, 3, 1, 2)
        return self.regress_branches(GAIN * image.permute(0, 3, 1, 2), depth, labels)[:, 0].float() / GAIN


class FrameNetwork(Branches):
    """The same branches on cells of `stride` pixels. It corrects an interpolation, in frames of any size."""

    def __init__(self, stride: int, widths: tuple[int, int], **options: Any) -> None:
        width = widths[0]
        super().__init__(widths, **options, image_channels=width, depth_channels=width, outputs=width)
        self._stride = stride
        self.normalise = Normalise()
        self.image_cells = nn.Conv2d(3, width, stride, stride)
        self.depth_cells = nn.Conv2d(FEATURE_COUNT, width, stride, stride)
        self.choices = nn.Conv2d(width, OFFSET_COUNT + 1, 1)  # a logit for each offset, and a residual
        for parameter in self.choices.parameters():
            nn.init.zeros_(parameter)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, image: Tensor, features: Tensor, labels: Tensor) -> Tensor:
        """Return the (N, H, W) correction to the log depth of an `Interpolation`.

        The inputs are (N, H, W, 3) uint8 RGB, the interpolation's (N, FEATURE_COUNT, H, W) features, and (N, H, W)
        labels.
        """
        offsets = features[:, :OFFSET_COUNT]
        compressed = torch.cat([2 * F.softsign(GAIN * offsets), features[:, OFFSET_COUNT:] / 2], 1)
        colours = self.image_cells(self.normalise(image))
        centres = slice(self._stride // 2, None, self._stride)
        classes = labels[:, centres, centres][:, : colours.shape[2], : colours.shape[3]]
        hidden = self.regress_branches(colours, self.depth_cells(compressed), classes)
        outputs = resize_like(self.choices(hidden).float().contiguous(), features)
        logits = outputs[:, :OFFSET_COUNT]
        blend_weights = torch.cat([logits, torch.full_like(logits[:, :1], INTERPOLATION_LOGIT)], 1).softmax(1)
        return (blend_weights[:, :OFFSET_COUNT] * offsets).sum(1) + outputs[:, OFFSET_COUNT] / GAIN**2


class PatchBatch(nn.Module):
    """Runs a frame's patches, which arrive as a single item of a batch."""

    def __init__(self, network: GuidedNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, image: Tensor, depth: Tensor, labels: Tensor) -> Tensor:
        return self.network(image[0], depth[0], labels[0])[None]

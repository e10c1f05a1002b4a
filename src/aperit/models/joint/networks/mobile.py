"""The small encoder: the pruned MobileNetV3 image network, with a head for the ego-vehicle mask."""

import torch
from torch import nn

from aperit.models.default.method.design import Design
from aperit.models.default.networks.image import FoldedConv, ImageNetwork


class MobileEncoder(ImageNetwork):
    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.widths = design.decoder[:4]
        self.ego_head = nn.Conv2d(design.decoder[2], 1, 1)

    @torch.no_grad()
    def unfreeze(self) -> None:
        """Make every layer trainable without changing the output.

        The frozen filters' norms span many orders of magnitude. They are scaled to 1, so one learning rate suits all.
        """
        for layer in self.modules():
            if isinstance(layer, FoldedConv) and not layer.weight.requires_grad:
                norms = layer.weight.flatten(1).norm(dim=1).clamp(min=1e-4)
                layer.weight /= norms[:, None, None, None]
                layer.mean /= norms
                layer.spread /= norms
        self.requires_grad_(True)

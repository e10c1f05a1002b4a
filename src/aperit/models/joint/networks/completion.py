"""Depth completion: a U-Net blends candidate depths into two surfaces, and a per-pixel head chooses between them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.models.joint.networks import cells
from aperit.models.joint.networks.cells import CELL_SIZE
from aperit.models.joint.networks.state import WarpedState
from aperit.models.networks.layers import make_conv_block

NEIGHBOUR_COUNT = 5
CANDIDATE_COUNT = NEIGHBOUR_COUNT + 6
FEATURE_COUNT = CANDIDATE_COUNT + 5 * NEIGHBOUR_COUNT + 10
PAST_WEIGHT = 0.01  # of a supported cell of the state in the monocular depth's alignment; a measurement has 1
MAX_LABEL_BLEND = 0.85  # of the last frame's logits, so that errors fade
ABSENT_LOGIT = -30
ONLY_PAST_LOGIT = 6  # for the last frame's depth where it was measured and this frame's is not


class Proposal(NamedTuple):
    """On cells, in float32. Depths are log metres."""

    base: Tensor  # the plane through the neighbouring measurements, or without any the aligned monocular depth
    candidates: Tensor  # relative to `base`: neighbours, base, two monocular, nearest, farthest, and the last frame's
    prior: Tensor  # added to the candidates' logits
    support: Tensor  # 1 within SEARCH_RADIUS of a measurement
    steps: Tensor  # the change of monocular depth from each neighbour to the cell
    features: Tensor


class Completed(NamedTuple):
    """Per-pixel maps have CELL_SIZE**2 channels. The others have one."""

    log_depth: Tensor
    confidence_logit: Tensor
    sky_residual: Tensor  # added to the encoder's sky logit
    alpha: Tensor  # the foreground's weight
    foreground: Tensor
    background: Tensor
    label_blend: Tensor  # (N, 1, h, w): the weight of the last frame's logits


def soft_clip(values: Tensor, scale: float) -> Tensor:
    return values / (values.abs() + scale)


def propose_candidates(
    depth: Tensor, sigma: Tensor, monocular: Tensor, embedding: Tensor, past: WarpedState
) -> Proposal:
    count, points = cells.pool_measurements(depth)
    valid = count.clamp(max=1)
    indices, found = cells.find_neighbours(valid)
    own = points[:, :1].log()
    layers = own, *points[:, 1:].split(1, 1), sigma, monocular, *embedding.split(1, 1)
    measured, point_x, point_y, noise, there, *embeddings = (cells.gather_cells(layer, indices) for layer in layers)
    x, y = cells.make_cell_grid(monocular)
    dx, dy = point_x - x, point_y - y
    closeness = found / (dx * dx + dy * dy + 0.1)
    total = closeness.sum(1, keepdim=True)
    weights = closeness / (total + 1e-12)

    remembered = -past.inverse_depth.clamp(min=1e-3).log()
    support = past.valid * past.support
    gaps = valid * (own - monocular) + PAST_WEIGHT * support * (remembered - monocular)
    offset = cells.fill_push_pull(gaps, valid + PAST_WEIGHT * support)
    aligned = monocular + offset
    plane = -cells.fit_plane((-measured).exp(), dx, dy, weights).clamp(min=1e-3).log()
    base = torch.where(total > 0, plane, torch.where(support > 0.1, remembered, aligned))

    neighbours = found * (measured - base)
    steps = found * (monocular - there)
    local = (weights * (neighbours + steps)).sum(1, keepdim=True)
    signed = valid * (torch.cat([-own, own], 1) + 20)
    extremes = cells.compute_window_max(F.pad(signed, (2, 2, 2, 2)), 5)
    extremes = extremes.clamp(max=1) * (torch.cat([20 - extremes[:, :1], extremes[:, 1:] - 20], 1) - base)
    recalled = past.valid * (remembered - base)
    candidates = torch.cat([neighbours, torch.zeros_like(base), local, aligned - base, extremes, recalled], 1)
    has_neighbour = found.amax(1, keepdim=True)
    past_prior = ABSENT_LOGIT * (1 - past.valid) + ONLY_PAST_LOGIT * support * (1 - has_neighbour)
    prior = torch.cat([ABSENT_LOGIT * (1 - found), torch.zeros_like(found), past_prior], 1)

    contrast = sum((other - here).abs() for other, here in zip(embeddings, embedding.split(1, 1), strict=True))
    change = (past.embedding - embedding).abs().sum(1, keepdim=True)
    padded = F.pad(base, (1, 1, 1, 1), mode="replicate")
    slopes = torch.cat(
        [padded[..., 2:, 1:-1] - padded[..., :-2, 1:-1], padded[..., 1:-1, 2:] - padded[..., 1:-1, :-2]], 1
    )
    features = [
        soft_clip(candidates, 0.08),
        soft_clip(steps, 0.12),
        soft_clip(found * contrast, 1.0),
        closeness.sqrt().sqrt(),
        soft_clip(found * dy, 2.0),
        soft_clip(found * noise, 0.03),
        soft_clip(count, 4.0),
        soft_clip(offset, 0.5),
        soft_clip(base - 2.7, 1.5),
        soft_clip(slopes, 0.05),
        soft_clip(past.valid * change, 1.0),
        past.valid * past.confidence,
        past.valid,
        support,
        soft_clip(total, 0.1),
    ]
    return Proposal(base, candidates, prior, has_neighbour, steps, torch.cat(features, 1))


class Completion(nn.Module):
    def __init__(self, encoder_widths: Sequence[int], widths: Sequence[int]) -> None:
        """Both list the channels at 1/4 to 1/32 of the image's size."""
        super().__init__()
        top = widths[0]
        self.stem = make_conv_block(FEATURE_COUNT, top, 1)
        self.guide = nn.Conv2d(encoder_widths[0] + 2, top, 1, bias=False)
        self.lateral = nn.ModuleList(nn.Conv2d(a, b, 1) for a, b in zip(encoder_widths[1:], widths[1:], strict=True))
        self.down = nn.ModuleList(make_conv_block(a, b, 2, 2) for a, b in pairwise(widths))
        self.encode = nn.ModuleList(make_conv_block(width, width) for width in widths[1:])
        self.project = nn.ModuleList(nn.Conv2d(b, a, 1, bias=False) for a, b in pairwise(widths))
        self.decode = nn.ModuleList(
            make_conv_block(width, width, 3 if level else 1) for level, width in enumerate(widths[:-1])
        )
        self.surface_head = nn.Conv2d(top, 2 * (CANDIDATE_COUNT + 2) + 1, 1)
        self.pixel_stem = nn.Sequential(nn.Conv2d(3, top, CELL_SIZE, CELL_SIZE, bias=False), nn.BatchNorm2d(top))
        self.residual_stem = nn.Conv2d(2 * CELL_SIZE**2, top, 1, bias=False)
        depthwise = nn.Conv2d(top, top, 3, padding=1, groups=top, bias=False)
        self.detail = nn.Sequential(nn.BatchNorm2d(top), nn.ReLU(), depthwise, make_conv_block(top, top, 1))
        self.pixel_heads = nn.ModuleList(nn.Conv2d(top, CELL_SIZE**2, 1) for _ in range(4))
        with torch.no_grad():
            for head in (self.surface_head, *self.pixel_heads):
                head.get_parameter("weight").mul_(0.1)
                head.get_parameter("bias").zero_()
            foreground, background = self.surface_head.get_parameter("bias")[:-1].view(2, -1)
            foreground[NEIGHBOUR_COUNT:][:5] = torch.tensor([2, 2, 0, 1, 0])
            background[NEIGHBOUR_COUNT:][:5] = torch.tensor([2, 2, 0, 0, 1])

    def forward(
        self, image: Tensor, depth: Tensor, proposal: Proposal, pyramid: list[Tensor], past: WarpedState
    ) -> Completed:
        """`image` is at full size. `pyramid[0]` ends in the monocular log sigma and the sky's logit."""
        levels = [self.stem(proposal.features) + self.guide(pyramid[0])]
        for down, lateral, encode, guide in zip(self.down, self.lateral, self.encode, pyramid[1:], strict=True):
            levels.append(encode(down(levels[-1]) + lateral(guide)))
        features = levels[-1]
        for level in reversed(range(len(self.decode))):
            features = self.decode[level](
                levels[level] + F.interpolate(self.project[level](features), scale_factor=2.0)
            )

        *surface_logits, blend_logit = self.surface_head(features).float().split([CANDIDATE_COUNT + 2] * 2 + [1], 1)
        with torch.autocast(depth.device.type, enabled=False):
            surfaces = [blend_candidates(logits, proposal) for logits in surface_logits]
            foreground, background = (cells.upsample_cells(surface) for surface in surfaces)
        is_measured = (1e3 * depth).clamp(max=1)
        residuals = [soft_clip(depth * (-surface).exp() - is_measured, 0.03) for surface in (foreground, background)]
        detail = features + self.detail(features + self.pixel_stem(image) + self.residual_stem(torch.cat(residuals, 1)))
        alpha, residual, confidence_logit, sky_residual = (head(detail).float() for head in self.pixel_heads)
        alpha = (2 * alpha).sigmoid()
        log_depth = background + alpha * (foreground - background) + 0.06 * soft_clip(residual, 6.0)
        label_blend = MAX_LABEL_BLEND * past.valid * blend_logit.sigmoid()
        return Completed(log_depth, confidence_logit, sky_residual, alpha, foreground, background, label_blend)


def blend_candidates(logits: Tensor, proposal: Proposal) -> Tensor:
    """One surface: a softmax over the candidates, a gated part of the monocular steps, and a residual."""
    selection, gate, residual = logits.split([CANDIDATE_COUNT, 1, 1], 1)
    weights = (selection + proposal.prior).softmax(1)
    step = (weights[:, :NEIGHBOUR_COUNT] * proposal.steps).sum(1, keepdim=True)
    blended = (weights * proposal.candidates).sum(1, keepdim=True)
    return proposal.base + blended + gate.sigmoid() * step + 0.15 * soft_clip(residual, 3.0)

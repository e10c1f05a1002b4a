"""The recurrent state, and its warp by the camera's motion."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from aperit.classes import Label
from aperit.models.joint.networks.cells import CELL_SIZE, compute_window_max, make_cell_grid

EMBEDDING_SIZE = 3
MIN_DEPTH_RATIO = 0.05  # of a point's depth after the motion to that before; nearer points are behind the camera


class State(NamedTuple):
    """On cells. All zeros is the state before a first frame."""

    inverse_depth: Tensor  # (N, h, w), in 1 / metres
    features: Tensor  # (N, h, w, 3 + EMBEDDING_SIZE): the fields of WarpedState from `valid` to `embedding`
    logits: Tensor  # (N, h, w, classes)

    @classmethod
    def make_empty(cls, count: int, height: int, width: int) -> "State":
        """For `count` images of `height` x `width` pixels."""
        shape = count, height // CELL_SIZE, width // CELL_SIZE
        return cls(torch.zeros(shape), torch.zeros(*shape, 3 + EMBEDDING_SIZE), torch.zeros(*shape, len(Label)))


class WarpedState(NamedTuple):
    """(N, C, h, w) each."""

    inverse_depth: Tensor
    valid: Tensor  # 1 where the last frame saw the cell
    confidence: Tensor
    support: Tensor  # 1 beside a measurement, decaying with each frame since
    embedding: Tensor  # of the appearance
    logits: Tensor


def warp_state(state: State, intrinsics: Tensor, motion: Tensor) -> WarpedState:
    """The last frame's state as the present camera sees it, taking the scene to be static.

    `intrinsics` is (N, 4): fx, fy, cx and cy in cells. `motion` is (N, 4, 4), from the last camera's frame to the
    present one's. A z-buffer finds each cell's depth, and with that the state is sampled where the cell came from.
    """
    inverse = state.inverse_depth[:, None]
    count, _, height, width = inverse.shape
    fx, fy, cx, cy = intrinsics[..., None, None].split(1, 1)
    x, y = make_cell_grid(inverse)
    rays = (x - cx) / fx, (y - cy) / fy

    def transform_rays(matrix: Tensor, across: Tensor, down: Tensor, inverse: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """A point's ray slopes after a transform, and its depth over the depth before."""
        rows = (row[..., None, None].split(1, 1) for row in matrix[:, :3].unbind(1))
        right, below, ahead = (a * across + b * down + c + d * inverse for a, b, c, d in rows)
        ahead = ahead.clamp(min=MIN_DEPTH_RATIO)
        return right / ahead, below / ahead, ahead

    across, down, ratio = transform_rays(motion, *rays, inverse)
    columns = (across * fx + cx + 1.5).clamp(0, width + 1).floor()  # a border of one cell collects what leaves the view
    rows = (down * fy + cy + 1.5).clamp(0, height + 1).floor()
    buffer = inverse.new_zeros(count, (height + 2) * (width + 2))
    buffer = buffer.scatter_reduce(
        1, (rows * (width + 2) + columns).flatten(1).long(), (inverse / ratio).flatten(1), "amax"
    )
    front = buffer.view(-1, 1, height + 2, width + 2)[..., 1:-1, 1:-1]
    front = torch.where(front > 0, front, compute_window_max(F.pad(front, (1, 1, 1, 1)), 3))

    transposed = motion[:, :3, :3].transpose(1, 2)
    back = torch.cat([transposed, -transposed @ motion[:, :3, 3:]], 2)
    across, down, _ = transform_rays(back, *rays, front)
    columns, rows = across * fx + cx + 0.5, down * fy + cy + 0.5
    grid = torch.stack([2 * columns / width - 1, 2 * rows / height - 1], -1)[:, 0]
    inverse = F.grid_sample(inverse, grid, padding_mode="border", align_corners=False)
    inverse = inverse / transform_rays(motion, across, down, inverse)[2]

    # The rest is taken from the nearest cell: grid_sample costs as much for each channel as this for all.
    inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
    nearest = (rows.clamp(0, height - 1).floor() * width + columns.clamp(0, width - 1).floor()).long()
    nearest = (nearest + height * width * torch.arange(count, device=nearest.device).view(-1, 1, 1, 1)).flatten()
    features, logits = (
        layer.flatten(0, 2).index_select(0, nearest).view_as(layer).permute(0, 3, 1, 2) for layer in state[1:]
    )
    valid, confidence, support, embedding = features.split([1, 1, 1, EMBEDDING_SIZE], 1)
    return WarpedState(inverse, valid * inside, confidence, support, embedding, logits)

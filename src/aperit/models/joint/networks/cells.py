"""Tensor operators on cells of CELL_SIZE x CELL_SIZE pixels.

A per-pixel map is kept as CELL_SIZE**2 channels at the cells' resolution, which is several times faster in OpenVINO.
"""

import torch
from torch import Tensor
from torch.nn import functional as F

CELL_SIZE = 4
SEARCH_RADIUS = 24  # cells
NO_DEPTH = 1e4  # metres: stands for a missing measurement in a minimum
SAME_SURFACE = 1.1  # a ratio of depths
KEY_BASE = 512  # more than the number of rows of cells
KEY_OFFSET = 2048  # more than the number of rows plus columns of cells
QUADRANT_SIGNS = (1, 1), (-1, 1), (-1, -1), (1, -1)


def make_cell_grid(like: Tensor) -> tuple[Tensor, Tensor]:
    """The (1, 1, 1, w) column and (1, 1, h, 1) row coordinates of an (N, C, h, w) tensor."""
    rows, columns = (torch.arange(side, device=like.device, dtype=torch.float32) for side in like.shape[-2:])
    return columns.view(1, 1, 1, -1), rows.view(1, 1, -1, 1)


def make_pixel_offsets(device: torch.device) -> Tensor:
    """(CELL_SIZE**2, 2): each pixel's x and y from the centre of its cell, in cells."""
    steps = (torch.arange(CELL_SIZE, device=device) - (CELL_SIZE - 1) / 2) / CELL_SIZE
    return torch.stack([steps.repeat(CELL_SIZE), steps.repeat_interleave(CELL_SIZE)], 1)


def upsample_cells(layer: Tensor) -> Tensor:
    """Bilinear interpolation of (N, 1, h, w) cells to their (N, CELL_SIZE**2, h, w) pixels."""
    taps = torch.arange(-1, 2, device=layer.device)
    across, down = (1 - (make_pixel_offsets(layer.device)[..., None] - taps).abs()).clamp(min=0).unbind(1)
    return F.conv2d(F.pad(layer, (1, 1, 1, 1), mode="replicate"), down[:, None, :, None] * across[:, None, None])


def pool_measurements(depth: Tensor) -> tuple[Tensor, Tensor]:
    """Each cell's nearest surface, from (N, CELL_SIZE**2, h, w) metres with 0 for none.

    Returns its (N, 1, h, w) pixel count, and the (N, 3, h, w) means of its depth and of its x and y in cells.
    """
    depth = torch.where(depth > 0, depth, NO_DEPTH)
    nearest = depth.amin(1, keepdim=True)
    front = (depth < (SAME_SURFACE * nearest).clamp(max=NO_DEPTH)).float()
    terms = F.pad(make_pixel_offsets(depth.device), (1, 0), value=1.0)
    count, sum_x, sum_y = F.conv2d(front, terms.T[..., None, None]).split(1, 1)
    x, y = make_cell_grid(depth)
    divisor = count.clamp(min=1)
    mean_depth = ((front * depth).sum(1, keepdim=True) / divisor).clamp(min=1e-3)
    return count, torch.cat([mean_depth, x + sum_x / divisor, y + sum_y / divisor], 1)


def compute_window_max(layer: Tensor, window: int) -> Tensor:
    """Unpadded max pooling with stride 1, by doubling. OpenVINO's own is far slower on so few channels."""
    for axis in (2, 3):
        covered = 1
        while covered < window:
            shift = min(covered, window - covered)
            length = layer.shape[axis] - shift
            layer = torch.maximum(layer.narrow(axis, 0, length), layer.narrow(axis, shift, length))
            covered += shift
    return layer


def find_neighbours(valid: Tensor) -> tuple[Tensor, Tensor]:
    """From an (N, 1, h, w) mask of 0 and 1: the cell itself, then the L1-nearest valid cell in each quadrant.

    Returns their (N, 5, h, w) flat indices, and 1 where each exists. Within a quadrant the nearest cell has the largest
    signed x + y, so max pooling of a key that holds that sum and the row finds it.
    """
    width = valid.shape[-1]
    x, y = make_cell_grid(valid)
    sign_x, sign_y = torch.tensor(QUADRANT_SIGNS, device=valid.device).T.reshape(2, 1, 4, 1, 1).unbind()
    keys = ((sign_x * x + sign_y * y + KEY_OFFSET) * KEY_BASE + y) * valid
    radius = SEARCH_RADIUS
    origins = (0, 1), (1, radius + 1), (radius + 1, radius), (radius, 0)  # four windows in a pinwheel around the cell
    paddings = [(radius - left, left - 1, radius - top, top - 1) for top, left in origins]
    padded = torch.cat([F.pad(key, padding) for key, padding in zip(keys.split(1, 1), paddings, strict=True)], 1)
    best = compute_window_max(padded, radius)
    diagonal = torch.floor(best / KEY_BASE)
    row = best - KEY_BASE * diagonal
    found = best.clamp(max=1)
    indices = found * (row * width + sign_x * (diagonal - KEY_OFFSET - sign_y * row))
    own = (y * width + x).expand_as(valid)
    return torch.cat([own, indices], 1).long(), torch.cat([valid, found], 1)


def gather_cells(layer: Tensor, indices: Tensor) -> Tensor:
    """The values of an (N, C, h, w) tensor at (N, K, h, w) flat indices into each of its samples."""
    offsets = layer[0].numel() * torch.arange(len(layer), device=layer.device).view(-1, 1, 1, 1)
    return layer.reshape(-1).index_select(0, (indices + offsets).reshape(-1)).view(indices.shape)


def fit_plane(inverse: Tensor, dx: Tensor, dy: Tensor, weights: Tensor) -> Tensor:
    """Inverse depth at each cell's centre, by damped least squares over its neighbours. `weights` sum to 1."""
    mean_x, mean_y, mean_z = ((weights * layer).sum(1, keepdim=True) for layer in (dx, dy, inverse))
    u, v = dx - mean_x, dy - mean_y
    weighted_u, weighted_v = weights * u, weights * v
    products = weighted_u * u, weighted_u * v, weighted_v * v, weighted_u * inverse, weighted_v * inverse
    uu, uv, vv, uz, vz = (product.sum(1, keepdim=True) for product in products)
    damping = 0.01 * (uu + vv) + 0.005
    uu, vv = uu + damping, vv + damping
    shift = ((uz * vv - vz * uv) * mean_x + (vz * uu - uz * uv) * mean_y) / (uu * vv - uv * uv)
    return torch.minimum(torch.maximum(mean_z - shift, 0.7 * mean_z), 1.4 * mean_z)


def fill_push_pull(weighted_values: Tensor, weights: Tensor) -> Tensor:
    """A smooth weighted mean that reaches every cell. It is 0 where all weights are."""
    fine = F.avg_pool2d(torch.cat([weighted_values, weights], 1), 4)
    coarse = F.avg_pool2d(F.avg_pool2d(fine, 2), 7, 1, 3) + 0.02 * fine.mean((2, 3), keepdim=True)
    total, weight = (F.avg_pool2d(fine, 3, 1, 1) + 0.05 * F.interpolate(coarse, scale_factor=2.0)).split(1, 1)
    return F.pixel_shuffle(upsample_cells(total / (weight + 1e-10)), 4)


def upsample_labels(logits: Tensor) -> Tensor:
    """From (N, classes, h, w) logits, (N, CELL_SIZE**2, h, w) labels: the better of each cell's two best classes."""
    height, width = logits.shape[-2:]
    best_two = logits.topk(2, 1).indices
    x, y = make_cell_grid(logits)
    sides = (y, x), (y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)
    around = torch.cat([row.clamp(0, height - 1) * width + column.clamp(0, width - 1) for row, column in sides], 1)
    first, second = (gather_cells(logits, label * (height * width) + around.long()) for label in best_two.split(1, 1))
    dx, dy = make_pixel_offsets(logits.device).unbind(1)
    weights = torch.stack([1 - dx.abs() - dy.abs(), -dx, dx, -dy, dy], 1).clamp(min=0)
    margin = F.conv2d(first - second, weights[..., None, None])
    best, runner_up = best_two.float().split(1, 1)
    return torch.where(margin >= 0, best, runner_up)

"""From the grid to the image's own size, without smearing depth across edges.

A block is the pixels between four cells' centres. Only those on a border need more than interpolation.
"""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from aperit.common.compiled import RowParallelExecutor, kernel
from aperit.models.default.method import thresholds as limit
from aperit.models.default.method.choice import sigmoid
from aperit.models.default.method.design import Design
from aperit.models.default.method.guide import SKY
from aperit.result import DEPTH_TOLERANCE, Result

f32 = np.float32
COLOUR_CHANGES = np.arange(3 * 255 + 1, dtype=f32)
UNLIKENESS = limit.SKY_COLOUR_WEIGHT * np.log(limit.SKY_COLOUR_NOISE + COLOUR_CHANGES)


class Estimate(NamedTuple):
    """A frame's result on the fusion network's grid."""

    image: np.ndarray
    labels: np.ndarray
    scores: np.ndarray  # read only in a coarse design, which has them for every cell
    inverse: np.ndarray  # 1 / metres; 0 for sky
    confidence: np.ndarray


class Axis(NamedTuple):
    starts: np.ndarray  # each block's first pixel, and one past the last
    along: np.ndarray  # how far each pixel is through its block, from 0 to 1


def enlarge(estimate: Estimate, image: np.ndarray, design: Design, bands: RowParallelExecutor) -> Result:
    """Interpolate along surfaces. At an edge, a pixel follows the cells that are close, alike in colour and sure."""
    shape = image.shape[:2]
    axes = [_axis(pixels, cells) for pixels, cells in zip(shape, estimate.labels.shape, strict=True)]
    inverse = cv2.resize(estimate.inverse, shape[::-1])
    confidence = cv2.resize(estimate.confidence, shape[::-1])
    labels = cv2.resize(estimate.labels, shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    edges, mixed = _borders(estimate.inverse, estimate.labels, f32(design.edge))
    if design.coarse:
        blocks = np.flatnonzero(mixed)
        bands.run_rows(_label_by_scores, len(blocks), blocks, *axes, estimate, image, labels, confidence)
    blocks = np.flatnonzero(edges if design.coarse else edges | mixed)
    layers = inverse, labels, confidence
    bands.run_rows(_take_sides, len(blocks), blocks, *axes, edges, estimate, image, design.coarse, *layers)
    with np.errstate(divide="ignore"):
        depth = np.divide(f32(1), inverse, out=inverse)
    return Result(depth, labels, confidence, np.zeros(shape, bool))


@lru_cache(8)
def _axis(pixels: int, cells: int) -> Axis:
    places = ((np.arange(pixels) + 0.5) * cells / pixels - 0.5).astype(f32)
    blocks = places.clip(0, cells - 2).astype(int)
    starts = np.searchsorted(blocks, np.arange(cells))
    return Axis(starts.astype(np.uint32), (places - blocks).clip(0, 1).astype(f32))


@kernel
def _borders(inverse: np.ndarray, labels: np.ndarray, edge_ratio: f32) -> tuple[np.ndarray, np.ndarray]:
    """Of each block, at its first cell: whether the depth has an edge, and whether the labels differ."""
    edges = np.zeros(labels.shape, np.bool_)
    mixed = np.zeros(labels.shape, np.bool_)
    for y in range(labels.shape[0] - 1):
        for x in range(labels.shape[1] - 1):
            a, b, c, d = inverse[y, x], inverse[y, x + 1], inverse[y + 1, x], inverse[y + 1, x + 1]
            edges[y, x] = max(a, b, c, d) > edge_ratio * min(a, b, c, d)
            own = labels[y, x]
            mixed[y, x] = (own != labels[y, x + 1]) | (own != labels[y + 1, x]) | (own != labels[y + 1, x + 1])
    return edges, mixed


@kernel
def _label_by_scores(
    blocks: np.ndarray,
    rows: Axis,
    columns: Axis,
    estimate: Estimate,
    image: np.ndarray,
    full_labels: np.ndarray,
    full_confidence: np.ndarray,
    first: int,
    last: int,
) -> None:
    """Of its four cells' labels, a pixel takes the one whose interpolated score is highest.

    If that is sky, it must still win with the pixel's colour counted, and the margin gives the chance that it is.
    """
    row_starts, downs = rows
    column_starts, acrosses = columns
    small, labels, scores, _, _ = estimate
    colours = np.empty((3, 4), np.int32)
    own = np.empty(4, np.uint8)
    overruled = np.empty(4, np.bool_)  # it only looks like sky
    rivals = np.empty((4, 4), f32)  # at each corner, the score of each corner's label
    lefts = np.empty(4, f32)  # the same in one row of pixels
    rises = np.empty(4, f32)
    for block in blocks[first:last]:
        top, left = divmod(block, labels.shape[1])
        for k in range(4):
            own[k] = labels[top + k // 2, left + k % 2]
            for channel in range(3):
                colours[channel, k] = small[top + k // 2, left + k % 2, channel]
        for k in range(4):
            for rival in range(4):
                rivals[k, rival] = scores[top + k // 2, left + k % 2, own[rival]]
            overruled[k] = scores[top + k // 2, left + k % 2, SKY] > rivals[k, k]
        for v in range(row_starts[top], row_starts[top + 1]):
            down = downs[v]
            for k in range(4):
                lefts[k] = rivals[0, k] + down * (rivals[2, k] - rivals[0, k])
                rises[k] = rivals[1, k] + down * (rivals[3, k] - rivals[1, k]) - lefts[k]
            for u in range(column_starts[left], column_starts[left + 1]):
                across = acrosses[u]
                most = f32(-np.inf)
                best = own[0]
                for k in range(4):
                    score = lefts[k] + across * rises[k]
                    best = own[k] if score > most else best
                    most = score if score > most else most
                closest = 2 * (down > 0.5) + (across > 0.5)
                best = own[closest] if overruled[closest] else best
                if best == SKY:
                    other, margin = _against_sky(own, lefts, rises, across, colours, image[v, u])
                    best = SKY if margin > 0 else other
                    full_confidence[v, u] = sigmoid(f32(limit.OUTLINE_ODDS) * margin)
                full_labels[v, u] = best


@kernel
def _against_sky(
    own: np.ndarray, lefts: np.ndarray, rises: np.ndarray, across: f32, colours: np.ndarray, pixel: np.ndarray
) -> tuple[int, f32]:
    """The best other label of a pixel's four cells, and the sky's lead over it, with their colours counted."""
    sky = solid = f32(-np.inf)
    rival = SKY
    for k in range(4):
        change = 0
        for channel in range(3):
            change += abs(colours[channel, k] - np.int32(pixel[channel]))
        score = lefts[k] + across * rises[k] - UNLIKENESS[change]
        if own[k] == SKY:
            sky = max(sky, score)
        elif score > solid:
            solid = score
            rival = own[k]
    return rival, sky - solid


@kernel
def _take_sides(
    blocks: np.ndarray,
    rows: Axis,
    columns: Axis,
    edges: np.ndarray,
    estimate: Estimate,
    image: np.ndarray,
    coarse: bool,
    full_inverse: np.ndarray,
    full_labels: np.ndarray,
    full_confidence: np.ndarray,
    first: int,
    last: int,
) -> None:
    """A pixel follows the weightiest of its four cells. In a `coarse` design its label is settled, and says if it is
    sky. In a fine one it takes that cell's, and its depth is hedged where the cell is unsure.
    """
    row_starts, downs = rows
    column_starts, acrosses = columns
    small, labels, _, inverse, confidence = estimate
    colours = np.empty((3, 4), f32)
    sides = np.empty(4, f32)
    trust = np.empty((2, 4), f32)  # for a pixel that is not sky, and for one that is
    for block in blocks[first:last]:
        top, left = divmod(block, labels.shape[1])
        edge = edges[top, left]
        for k in range(4):
            sides[k] = inverse[top + k // 2, left + k % 2]
        contested = edge and min(sides[0], sides[1], sides[2], sides[3]) > 0  # between two surfaces, with no sky
        for k in range(4):
            y = top + k // 2
            x = left + k % 2
            for channel in range(3):
                colours[channel, k] = small[y, x, channel]
            weight = confidence[y, x] ** 2 + f32(limit.LEAST_WEIGHT) if contested else f32(1)
            trust[0, k] = f32(-1) if coarse and labels[y, x] == SKY else weight
            trust[1, k] = f32(-1) if coarse and labels[y, x] != SKY else weight
        for v in range(row_starts[top], row_starts[top + 1]):
            down = downs[v]
            for u in range(column_starts[left], column_starts[left + 1]):
                across = acrosses[u]
                red, green, blue = f32(image[v, u, 0]), f32(image[v, u, 1]), f32(image[v, u, 2])
                sky = np.uint8(full_labels[v, u] == SKY)
                most = f32(-1)
                total = mean = f32(0)
                best = 0
                for k in range(4):
                    change = abs(colours[0, k] - red) + abs(colours[1, k] - green) + abs(colours[2, k] - blue)
                    share = (across if k % 2 else f32(1) - across) * (down if k // 2 else f32(1) - down)
                    weight = (share + f32(1e-12)) * trust[sky, k]
                    weight /= f32(1) + (change / f32(limit.EDGE_COLOUR_CHANGE)) ** 2
                    total += weight
                    mean += weight * sides[k]
                    best = k if weight > most else best
                    most = weight if weight > most else most
                y = top + best // 2
                x = left + best % 2
                side = hedged = sides[best]
                sure = confidence[y, x]
                if not coarse:
                    full_labels[v, u] = labels[y, x]
                    hedged = mean / total if contested and sure < f32(limit.SURE) else side
                if edge:
                    full_inverse[v, u] = hedged
                if edge and not (coarse and sky):
                    full_confidence[v, u] = sure if abs(hedged - side) <= f32(DEPTH_TOLERANCE) * side else sure / f32(3)

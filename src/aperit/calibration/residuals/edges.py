"""The edge term: the image's edge contrast at the sweep's outlines, where one surface ends in front of another.

It uses no network output and no motion, so it holds for any model, on unrelated frames and on a stationary rig.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from aperit.calibration.aligned_frame import AlignedFrame
from aperit.calibration.sampling import sample_points, shrink_image
from aperit.geometry.camera import Camera
from aperit.geometry.projection import project_points, render_depth
from aperit.geometry.se3 import compute_displacements

BLURS = np.radians([0.5, 0.25, 0.12])  # of the contrast maps, from the coarsest level to the finest
BLUR_PIXELS = 1.5  # each map is scaled down to about this blur
CONTEXT_RADIUS = 5  # blurs: the neighbourhood against which an edge must stand out
NOISE_GRADIENT = 4.0  # grey levels per pixel: weaker edges count for little
MAP_SCALE = 4096  # int16 units per unit of log contrast
DIFFERENCE_STEP = 0.125  # pixels, for the gradient

RASTER_STEP = math.radians(0.15)  # of the range image in which neighbours are found
MAX_GAP = 6  # raster steps between the two points across an outline
MIN_RANGE_JUMP = 0.08  # fraction of the range
CANDIDATES_PER_OUTLINE = 15
WIDE_GAP = math.radians(0.55)
WIDE_GAP_WEIGHT = 0.3  # an outline is located no better than its gap
# (along, across) in raster steps, nearest first: where a point's neighbour along an axis may lie.
NEIGHBOUR_OFFSETS = np.array(
    sorted(
        ((along, across) for along in range(1, MAX_GAP + 1) for across in range(-2, 3) if abs(across) <= 0.5 * along),
        key=lambda offset: math.hypot(offset[0], 4 * offset[1]),
    )
)

# The errors of outlines in different blocks of the field of view are taken to be independent.
BLOCK_SIZE = np.radians([4, 6])  # across and down
BLOCK_GRID = 32, 8
BLOCK_COUNT = math.prod(BLOCK_GRID)
EVEN_STRIPS = np.arange(BLOCK_COUNT) // 2 % 2 == 0  # half of the blocks, in vertical strips: a cross-validation fold


@dataclass(frozen=True)
class FrameEdges:
    """One frame's N outlines and its contrast maps. Pixel positions are linear in the adjustment."""

    pixels: np.ndarray  # (N, 2) at an adjustment of 0, in image sizes from the image's corner
    jacobian: np.ndarray  # (N, 2, 7)
    axes: np.ndarray  # (N,): 0 where the range jumps across the image, 1 where it jumps down the image
    weights: np.ndarray  # (N,)
    blocks: np.ndarray  # (N,) indices below BLOCK_COUNT
    information: np.ndarray  # (7, 7), if each outline were located to one radian
    maps: list[np.ndarray]  # for each of BLURS, (2H, W) int16: the contrast along axis 0, above that along axis 1

    @classmethod
    def from_frame(
        cls, aligned: AlignedFrame, max_count: int, max_focal: float, rng: np.random.Generator
    ) -> "FrameEdges":
        """With at most `max_count` outlines. The image is scaled down to a focal length of `max_focal` pixels."""
        camera, image = aligned.frame.camera, aligned.frame.image
        points, axes, gaps = find_outlines(aligned, CANDIDATES_PER_OUTLINE * max_count, rng)
        kept = sample_points(np.flatnonzero(np.isfinite(project_points(camera, points)[:, 0])), max_count, rng)
        points, axes = points[kept].astype(np.float64), axes[kept]
        weights = np.where(gaps[kept] < WIDE_GAP, 1, WIDE_GAP_WEIGHT)
        columns, rows = (np.floor(_compute_angles(points) / BLOCK_SIZE).astype(int) % BLOCK_GRID).T

        epsilon = 1e-3
        pixels = project_points(camera, points)
        moved = [
            project_points(camera, points + epsilon * compute_displacements(twist, points))
            for twist in aligned.jacobian.T
        ]
        jacobian = np.nan_to_num(np.stack(moved - pixels, -1) / epsilon)
        angular_jacobian = jacobian[np.arange(len(points)), axes] / camera.fx
        information = angular_jacobian.T * weights @ angular_jacobian
        size = np.array(image.shape[1::-1])
        pixels = (pixels - jacobian @ aligned.guess + 0.5) / size

        scale = min(1, max_focal / camera.fx)
        strengths = _compute_edge_strengths(shrink_image(image, scale))
        maps = [np.vstack([_compute_contrast(one, blur * scale * camera.fx) for one in strengths]) for blur in BLURS]
        return cls(pixels, jacobian / size[:, None], axes, weights, rows * BLOCK_GRID[0] + columns, information, maps)


class EdgeTerm:
    """The outlines of several frames at one `level` of BLURS, for scoring R adjustments at once."""

    def __init__(self, frames: Sequence[FrameEdges], frame_weights: np.ndarray, level: int) -> None:
        counts = [len(frame.axes) for frame in frames]
        self._maps = [frame.maps[level] for frame in frames]
        self._ends = np.cumsum(counts)
        sizes = np.repeat([(maps.shape[1], maps.shape[0] // 2) for maps in self._maps], counts, 0)
        self._pixels = (np.concatenate([frame.pixels for frame in frames]) * sizes - 0.5).astype(np.float32)
        jacobian = np.concatenate([frame.jacobian for frame in frames]) * sizes[..., None]
        self._jacobian = np.ascontiguousarray(jacobian.swapaxes(0, 1), np.float32)
        self._heights = sizes[:, 1:].astype(np.float32)
        self._row_offsets = self._heights * np.concatenate([frame.axes for frame in frames], dtype=np.float32)[:, None]
        weights = np.concatenate([frame.weights for frame in frames]) * np.repeat(frame_weights, counts)
        self._weights = (weights / MAP_SCALE).astype(np.float32)[:, None]
        self._blocks = np.concatenate([frame.blocks for frame in frames])

    def compute_scores(self, adjustments: np.ndarray, block_weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The weighted log contrast for (R, 7) `adjustments` and (BLOCK_COUNT, R) `block_weights`, and its gradient."""
        weights = block_weights.take(self._blocks, 0) * self._weights
        columns, rows = self._compute_pixels(adjustments)
        values = self._sample_maps(columns, rows)
        across = weights * (self._sample_maps(columns + DIFFERENCE_STEP, rows) - values)
        down = weights * (self._sample_maps(columns, rows + DIFFERENCE_STEP) - values)
        gradients = (across.T @ self._jacobian[0] + down.T @ self._jacobian[1]) / DIFFERENCE_STEP
        return np.einsum("nr,nr->r", weights, values), gradients

    def compute_block_gains(self, candidate: np.ndarray, reference: np.ndarray) -> np.ndarray:
        """(BLOCK_COUNT,): the weighted log contrast at the `candidate` adjustment minus that at the `reference`."""
        after, before = (self._weights * self._sample_maps(*self._compute_pixels(np.array([candidate, reference])))).T
        return np.bincount(self._blocks, after - before, BLOCK_COUNT)

    def _compute_pixels(self, adjustments: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(N, R) columns and rows in the maps."""
        columns, rows = self._jacobian @ adjustments.T.astype(np.float32) + self._pixels.T[..., None]
        return columns, rows.clip(0, self._heights - 1) + self._row_offsets

    def _sample_maps(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """(N, R) contrast, which is 0 outside the image."""
        values = np.empty(columns.shape, np.int16)
        for maps, start, end in zip(self._maps, [0, *self._ends], self._ends, strict=False):
            if end > start:
                cv2.remap(maps, columns[start:end], rows[start:end], cv2.INTER_LINEAR, values[start:end])
        return values.astype(np.float32)


def find_outlines(
    aligned: AlignedFrame, max_candidates: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(N, 3) outline points; the (N,) axis of each range jump, 0 across or 1 down; and its (N,) gap in radians."""
    rays = aligned.measured_points - aligned.origin.astype(np.float32)
    ranges = np.sqrt(np.einsum("ij,ij->i", rays, rays))
    range_image, point_indices = _render_range_image(rays, ranges)
    width = range_image.shape[1]
    far_ranges = cv2.dilate(range_image, np.ones((2 * MAX_GAP + 1,) * 2, np.uint8))
    is_occupied = range_image > 0
    pixels = np.flatnonzero(is_occupied)
    has_jump = far_ranges.take(pixels) > (1 + MIN_RANGE_JUMP) * range_image.take(pixels)
    pixels = sample_points(pixels[has_jump], max_candidates, rng)
    centres = point_indices.take(pixels)
    outlines = []
    for axis, strides in enumerate([(1, width), (width, 1)]):
        sides = []
        for sign in (-1, 1):
            candidates = pixels[:, None] + sign * NEIGHBOUR_OFFSETS @ strides
            nearest = is_occupied.take(candidates).argmax(1)
            sides.append(candidates[np.arange(len(pixels)), nearest])
        for background, foreground in (sides, sides[::-1]):
            jumps = range_image.take(background) - ranges[centres]
            steps = abs(range_image.take(foreground) - ranges[centres])
            min_jumps = MIN_RANGE_JUMP * ranges[centres]
            is_outline = (jumps > min_jumps) & (steps < np.minimum(0.2 * jumps, min_jumps))  # not foliage or a slope
            near, far = centres[is_outline], point_indices.take(background[is_outline])
            gaps = rays[far] / ranges[far, None] - rays[near] / ranges[near, None]
            midpoints = aligned.points[near] + gaps / 2 * ranges[near, None]
            outlines.append((midpoints, np.full(len(near), axis), np.linalg.norm(gaps, axis=1)))
    points, axes, gaps = map(np.concatenate, zip(*outlines, strict=True))
    return points, axes, gaps


def _compute_angles(points: np.ndarray) -> np.ndarray:
    """(N, 2) azimuth and elevation in radians."""
    x, y, z = points.T
    return np.column_stack([np.arctan2(x, z), np.arctan2(y, np.sqrt(x * x + z * z))])


def _render_range_image(rays: np.ndarray, ranges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The nearest range by azimuth and elevation, with an empty border of MAX_GAP; and each pixel's point index."""
    angles = _compute_angles(rays)
    first = np.array([axis.min(initial=0) for axis in angles.T]) / RASTER_STEP - MAX_GAP - 1
    last = np.array([axis.max(initial=0) for axis in angles.T]) / RASTER_STEP + MAX_GAP + 2
    width, height = np.ceil(last - first).astype(int).tolist()
    camera = Camera(1 / RASTER_STEP, 1 / RASTER_STEP, *(-first).tolist())
    return render_depth(camera, np.column_stack([angles * ranges[:, None], ranges]), (height, width))


def _compute_edge_strengths(image: np.ndarray) -> list[np.ndarray]:
    """The square roots of the horizontal and the vertical gradient magnitude of an RGB image."""
    gradients = [cv2.convertScaleAbs(cv2.Sobel(image, cv2.CV_16S, 1 - axis, axis), alpha=0.25) for axis in (0, 1)]
    return [cv2.sqrt(cv2.cvtColor(g, cv2.COLOR_RGB2GRAY) + np.float32(NOISE_GRADIENT)) for g in gradients]


def _compute_contrast(strength: np.ndarray, blur: float) -> np.ndarray:
    """The int16 log ratio of the edge strength to its local mean, so that busy regions attract no outlines."""
    scale = min(1, BLUR_PIXELS / blur)
    strength = shrink_image(strength, scale)
    blur = max(0.7, blur * scale)
    local_mean = cv2.blur(strength, (2 * round(CONTEXT_RADIUS * blur) + 1,) * 2)
    blurred = cv2.GaussianBlur(strength, (2 * math.ceil(2 * blur) + 1,) * 2, blur)
    contrast = (2 * MAP_SCALE * np.log(blurred / local_mean)).astype(np.int16)
    contrast[[0, -1]] = 0  # positions are clipped to these rows
    return contrast

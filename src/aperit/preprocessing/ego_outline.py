"""Segments the ego vehicle's bodywork in a thumbnail, from the edges that stay fixed in it.

Each rule leaves a doubtful region out: unmasked bodywork is a false obstacle, but masked road hides a real one.
"""

from typing import NamedTuple

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.common.regions import dilate_mask
from aperit.preprocessing.masks import resize_nearest
from aperit.result import Result

MIN_PIXEL_COUNT = 12  # of an outline or a region: fewer are static by chance
MIN_OUTLINED_FRACTION = 0.2  # of a region's pixels, which must lie below an outline
MAX_SCENE_FRACTION = 0.1  # of a region's pixels. Reflections and LiDAR parallax cause some
MIN_OCCLUDED_FRACTION = 0.8  # of a gap between two parts, which must be traffic or edges for it to be filled
MAX_BODYWORK_DEPTH = 2.0  # metres
MAX_GROUND_HEIGHT = 0.3  # metres from the ground plane
HORIZON_SLOPE = 0.1  # below the optical axis: a vehicle or person that reaches higher is not the ego vehicle
SHADOW_RADIUS = 4  # pixels around another vehicle, in which its shadow may keep pace too


class EdgeEvidence(NamedTuple):
    """(H, W) masks."""

    static: np.ndarray  # sharp, lit edges that stay fixed while the camera moves
    crossing: np.ndarray  # those of them that cross the optical flow, unlike lane markings
    moving: np.ndarray  # texture that follows the optical flow


def segment_bodywork(
    evidence: EdgeEvidence, rays: np.ndarray, labels: np.ndarray, measured: Result | None
) -> np.ndarray | None:
    """The (H, W) mask of the bodywork, or None if there is none.

    `rays` are (H, W, 3) at a depth of 1, and `labels` are (H, W). `measured` is the last result with a `sensor_depth`.
    """
    height, width = labels.shape
    is_traffic = _find_traffic(labels, rays[..., 1])
    outline = evidence.crossing & ~is_traffic
    outline &= (
        _count_by_region(dilate_mask(outline), outline & ~dilate_mask(is_traffic, SHADOW_RADIUS)) >= MIN_PIXEL_COUNT
    )
    if not outline.any():
        return None
    is_border = np.pad(np.zeros((height - 2, width - 2), bool), 1, constant_values=True)
    is_ahead = (abs(rays[..., 1]) < HORIZON_SLOPE) & (abs(np.arange(width) / width - 0.5) < 0.25)
    sensor_depth = np.zeros(labels.shape, np.float32)
    if measured and measured.sensor_depth is not None:
        sensor_depth = _pool_farthest(measured.sensor_depth, labels.shape)
    is_return = sensor_depth > MAX_BODYWORK_DEPTH

    # The regions that static edges enclose, below an outline, with no sign of the scene in them.
    edges = dilate_mask(evidence.static)
    regions = ~edges & ~is_traffic
    regions &= _compute_fraction(regions, np.logical_or.accumulate(outline)) > MIN_OUTLINED_FRACTION
    regions &= _compute_fraction(regions, evidence.moving | _close_gaps(is_return)) < MAX_SCENE_FRACTION
    regions &= (_count_by_region(regions, is_ahead) == 0) & (_count_by_region(regions, regions) >= MIN_PIXEL_COUNT)

    # Their union with their edges, closed, less the edges' margin, and continued below a lead vehicle.
    own_outline = dilate_mask(outline & ~dilate_mask(is_traffic, 2))
    mask = _close_gaps(regions | edges & dilate_mask(regions, 3) | own_outline)
    mask = ~dilate_mask(~mask) & ~is_traffic
    mask &= _count_by_region(mask, is_ahead) == 0
    gaps = np.logical_or.accumulate(mask, 1) & np.logical_or.accumulate(mask[:, ::-1], 1)[:, ::-1] & ~mask
    mask |= gaps & (_compute_fraction(gaps, is_traffic | edges) > MIN_OCCLUDED_FRACTION)

    # A LiDAR may see the ground over the bodywork. Any other return shows that the part is an obstacle.
    parts = mask | own_outline
    if measured and mask.any() and (parts & is_return).any():
        heights = measured.ground.get_heights(rays * sensor_depth[..., None]) if measured.ground else np.inf
        is_obstacle = dilate_mask(is_return & (np.abs(heights) > MAX_GROUND_HEIGHT))
        mask &= _compute_fraction(parts, is_obstacle) < MAX_SCENE_FRACTION
    mask &= ~_close_gaps(is_return)
    mask &= (_count_by_region(mask, is_border) > 0) & (_count_by_region(mask, outline) >= MIN_PIXEL_COUNT)
    return mask if mask.any() else None


def _find_traffic(labels: np.ndarray, slopes: np.ndarray) -> np.ndarray:
    """People and vehicles that reach the horizon. A bonnet may have their label and touch them, so go by column."""
    is_dynamic = IS_DYNAMIC[labels]
    is_high = is_dynamic & (slopes < HORIZON_SLOPE)
    is_traffic = is_dynamic & np.logical_or.accumulate(is_high)
    return is_traffic & (_count_by_region(is_traffic, is_high) > 0)


def _pool_farthest(sensor_depth: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """The farthest reading in each cell of a grid of `shape`; 0 where there is none."""
    cell_shape = np.ceil(np.divide(sensor_depth.shape, shape)).astype(int)
    return resize_nearest(cv2.dilate(sensor_depth, np.ones(cell_shape, np.uint8)), shape)


def _close_gaps(mask: np.ndarray) -> np.ndarray:
    return cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8)).view(bool)


def _compute_fraction(regions: np.ndarray, marked: np.ndarray) -> np.ndarray:
    """For each pixel, the `marked` fraction of its connected component of `regions`."""
    return _count_by_region(regions, marked) / np.maximum(_count_by_region(regions, regions), 1)


def _count_by_region(regions: np.ndarray, marked: np.ndarray) -> np.ndarray:
    """For each pixel, the number of `marked` pixels in its connected component of `regions`."""
    count, components = cv2.connectedComponents(regions.view(np.uint8), connectivity=4)
    return np.bincount(components[marked & regions], minlength=count).take(np.asarray(components, np.int32))

"""Many occupancy grids fused into one, by clamped log-odds."""

import logging
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product

import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.mapping.occupancy import FREE, INFERRED_FREE, INFERRED_OCCUPIED, OCCUPIED, UNKNOWN, Occupancy

TILE_SIZE = 128  # cells a side
BLOCK_SIZE = 1024  # cells a side: a larger grid is added in blocks
HIT_WEIGHT = 6  # the log-odds of an occupied observation, where a free one has -1
MIN_LOG_ODDS, MAX_LOG_ODDS = -HIT_WEIGHT - 1, 3 * HIT_WEIGHT  # the clamp lets recent frames outweigh old ones
MAX_CELLS = 100_000_000  # of the whole grid: a larger one is downsampled
MAX_DOWNSAMPLING = 8

logger = logging.getLogger("aperit")


class GlobalOccupancyGrid:
    """The log-odds of each observed cell, in sparse tiles.

    A second layer counts measurements alone, so that completed depth never clears a measured obstacle.
    """

    def __init__(self, resolution: float) -> None:
        self._resolution = resolution
        self._tiles = defaultdict[tuple[int, int], np.ndarray](partial(np.zeros, (2, TILE_SIZE, TILE_SIZE), np.int8))

    def add_grid(self, grid: Occupancy, to_map: np.ndarray) -> None:
        """`to_map` is the 4x4 transform from the grid's frame to the map's, whose z is up."""
        for top, left in product(*(range(0, size, BLOCK_SIZE) for size in grid.cells.shape)):
            block = grid.cells[top : top + BLOCK_SIZE, left : left + BLOCK_SIZE]
            x, y, width, height = cv2.boundingRect((block != UNKNOWN).view(np.uint8))
            if width:
                origin = np.add(grid.origin, np.add((left + x, top + y), 0.5) * grid.resolution)
                self._add_block(block[y : y + height, x : x + width], origin, grid.resolution, to_map)

    def _add_block(self, cells: np.ndarray, origin: np.ndarray, resolution: float, to_map: np.ndarray) -> None:
        """`origin` is the centre of the first cell."""
        height, width = cells.shape
        linear = to_map[:2, :2] * (resolution / self._resolution)
        translation = (to_map[:2, :2] @ origin + to_map[:2, 3]) / self._resolution - 0.5
        corners = np.array(list(product((0, width), (0, height)))) @ linear.T + translation
        is_occupied = cells >= INFERRED_OCCUPIED
        hits = np.rint(np.argwhere(is_occupied)[:, ::-1] @ linear.T + translation).astype(int)  # a warp would skip some
        hit_values = cells[is_occupied]
        free = np.where(is_occupied, np.int8(UNKNOWN), cells)
        for tile in _list_tiles(corners.min(0) - 1, corners.max(0) + 1):
            corner = np.multiply(tile, TILE_SIZE)
            warp = np.column_stack([linear, translation - corner])
            values = cv2.warpAffine(free, warp, (TILE_SIZE,) * 2, flags=cv2.INTER_NEAREST, borderValue=UNKNOWN)
            in_tile = (hits // TILE_SIZE == tile).all(1)
            np.maximum.at(values, tuple((hits[in_tile] - corner).T[::-1]), hit_values[in_tile])
            if values.max() > UNKNOWN:
                measured = np.int8(HIT_WEIGHT) * (values == OCCUPIED) - (values == FREE)
                inferred = np.int8(HIT_WEIGHT) * (values == INFERRED_OCCUPIED) - (values == INFERRED_FREE)
                log_odds = self._tiles[tile]
                np.clip(log_odds + np.array([measured + inferred, measured]), MIN_LOG_ODDS, MAX_LOG_ODDS, out=log_odds)

    def build_grid(self, min_hits: int = 1) -> Occupancy:
        """The grid in the map's frame. A cell needs `min_hits` occupied observations to be occupied.

        Raises InputError if it has over MAX_CELLS cells after downsampling by MAX_DOWNSAMPLING.
        """
        tiles = np.array(list(self._tiles) or [(0, 0)])
        extent = np.ptp(tiles, axis=0) + 1
        factor = self._choose_downsampling(*(extent * TILE_SIZE).tolist())
        size = TILE_SIZE // factor
        cells = np.full(extent[::-1] * size, UNKNOWN, np.int8)
        for tile, log_odds in self._tiles.items():
            blocks = log_odds.reshape(2, size, factor, size, factor).max((2, 4))
            column, row = (tile - tiles.min(0)) * size
            window = cells[row : row + size, column : column + size]
            window[blocks[0] < 0] = FREE
            window[blocks.max(0) > HIT_WEIGHT * (min_hits - 1)] = OCCUPIED
        x, y = (tiles.min(0) * TILE_SIZE * self._resolution).tolist()
        return Occupancy(cells, factor * self._resolution, (x, y), np.eye(4))

    def _choose_downsampling(self, width: int, height: int) -> int:
        factor = 2 ** max(0, math.ceil(math.log(width * height / MAX_CELLS, 4)))
        span = f"the 2D map spans {width * self._resolution:,.0f} x {height * self._resolution:,.0f} m"
        if factor > MAX_DOWNSAMPLING:
            raise InputError(
                f"{span}, which is over the limit of {MAX_CELLS:,} cells even at "
                f"{MAX_DOWNSAMPLING * self._resolution:g} m a cell. Check the poses for an outlier, "
                "or give a coarser --resolution. The frames' results and map.ply are kept."
            )
        if factor > 1:
            logger.warning(f"{span}, so its cells are {factor * self._resolution:g} m wide.")
        return factor


def _list_tiles(low: np.ndarray, high: np.ndarray) -> Iterator[tuple[int, int]]:
    """The column and row of each tile between two corners, which are in cells."""
    first, last = (np.floor(corner / TILE_SIZE).astype(int).tolist() for corner in (low, high))
    return product(range(first[0], last[0] + 1), range(first[1], last[1] + 1))

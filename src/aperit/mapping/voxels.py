"""Voxel hashing and voxel downsampling."""

import math

import numpy as np

from aperit.common.compiled import kernel
from aperit.common.errors import InputError

MIN_VOXEL_SIZE = 0.005  # metres
KEY_BITS = 21  # for each axis: keys repeat after two million voxels
EMPTY = -1
MAX_LOAD_FACTOR = 0.7


def check_voxel(size: float) -> None:
    if not MIN_VOXEL_SIZE <= size < math.inf:
        raise InputError(f"the voxel size must be at least {MIN_VOXEL_SIZE} metres, not {size}")


class VoxelIndex:
    """A hash table that numbers voxels in the order in which points first fall into them."""

    def __init__(self, size: float) -> None:
        check_voxel(size)
        self.count = 0
        self._size = size
        self._keys = np.full(1, EMPTY)  # the length is a power of two
        self._indices = np.empty(1, np.int32)

    def insert_points(self, x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
        """The (N,) voxel indices of (N,) coordinates in metres."""
        keys, max_new_count = _compute_keys(x, y, z, self._size)
        if self.count + max_new_count > MAX_LOAD_FACTOR * len(self._keys):
            self._resize_table(1 << math.ceil(math.log2((self.count + max_new_count) / MAX_LOAD_FACTOR)))
        indices, self.count = _insert_keys(keys, self._keys, self._indices, self.count)
        return indices

    def _resize_table(self, length: int) -> None:
        is_used = self._keys != EMPTY
        keys = np.empty(self.count, np.int64)
        keys[self._indices[is_used]] = self._keys[is_used]
        self._keys, self._indices = np.full(length, EMPTY), np.empty(length, np.int32)
        _insert_keys(keys, self._keys, self._indices, 0)


def downsample_cloud(cloud: np.ndarray, size: float) -> np.ndarray:
    """The most confident point of each voxel of `size` metres. A mean could lie between two surfaces."""
    index = VoxelIndex(size)
    indices = index.insert_points(cloud["x"], cloud["y"], cloud["z"])
    return _select_most_confident(cloud, indices, index.count)


@kernel
def _compute_keys(x: np.ndarray, y: np.ndarray, z: np.ndarray, size: float) -> tuple[np.ndarray, int]:
    """Each point's voxel key, and the number of runs of equal keys."""
    keys = np.empty(len(x), np.int64)
    run_count = 0
    for i in range(len(x)):
        key = 0
        for coordinate in (x[i], y[i], z[i]):
            key = key << KEY_BITS | math.floor(coordinate / size) & (1 << KEY_BITS) - 1
        keys[i] = key
        run_count += i == 0 or key != keys[i - 1]
    return keys, run_count


@kernel
def _insert_keys(keys: np.ndarray, table: np.ndarray, table_indices: np.ndarray, count: int) -> tuple[np.ndarray, int]:
    """Each key's index, by linear probing, and the new count of keys."""
    indices = np.empty(len(keys), np.int32)
    for i, key in enumerate(keys):
        slot = ((key >> 3) * 0x5851F42D4C957F2D >> 32) + (key & 7) & len(table) - 1  # z neighbours share a cache line
        while table[slot] != key and table[slot] != EMPTY:
            slot = slot + 1 & len(table) - 1
        if table[slot] == EMPTY:
            table[slot] = key
            table_indices[slot] = count
            count += 1
        indices[i] = table_indices[slot]
    return indices, count


@kernel
def _select_most_confident(cloud: np.ndarray, indices: np.ndarray, count: int) -> np.ndarray:
    selected = np.empty(count, cloud.dtype)
    filled_count = 0
    for i in range(len(cloud)):
        if indices[i] == filled_count or cloud[i]["confidence"] > selected[indices[i]]["confidence"]:
            selected[indices[i]] = cloud[i]
            filled_count = max(filled_count, indices[i] + 1)
    return selected

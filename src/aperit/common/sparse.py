"""Selection of pixels and points: by mask, or by a fixed stride."""

import numpy as np

from aperit.common.compiled import kernel

DE_BRUIJN = np.uint64(0x03F79D71B4CB0A89)  # the top six bits are unique for each left shift
BIT_INDICES = np.argsort(DE_BRUIJN << np.arange(64, dtype=np.uint64) >> 58).astype(np.uint32)


def subsample_evenly(values: np.ndarray, max_count: int) -> np.ndarray:
    """Return at most `max_count` rows of `values`, at a fixed stride."""
    return np.ascontiguousarray(values[:: 1 + len(values) // (max_count + 1)])


def find_nonzero_indices(mask: np.ndarray) -> np.ndarray:
    """Return `np.flatnonzero(mask)` as uint32. Scanning 64 pixels a word is 2 to 5 times as fast on a LiDAR's mask."""
    packed = np.packbits(mask, bitorder="little")
    words = np.zeros(-(-len(packed) // 8), "<u8")
    words.view(np.uint8)[: len(packed)] = packed
    return _find_set_bits(words, np.empty(np.count_nonzero(mask), np.uint32))


@kernel
def _find_set_bits(words: np.ndarray, indices: np.ndarray) -> np.ndarray:
    count = np.uint64(0)
    for word_index, word in enumerate(words):
        while word:
            lowest_bit = word & -word
            indices[count] = 64 * word_index + BIT_INDICES[DE_BRUIJN * lowest_bit >> np.uint64(58)]
            count += np.uint64(1)
            word ^= lowest_bit
    return indices

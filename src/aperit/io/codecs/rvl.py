"""RVL, the lossless depth codec of Wilson's "Fast Lossless Depth Image Compression" (2017)."""

import numpy as np

from aperit.common.compiled import jit_compile
from aperit.common.limits import check_image_size

MAX_VARINT_BITS = 30


def decode_rvl(data: bytes) -> np.ndarray:
    """Return (H, W) uint16 depth from a compressedDepth payload: the width, the height and the RVL stream."""
    words = np.frombuffer(data, "<u4", len(data) // 4)
    width, height = words[:2].tolist()
    if not width * height:
        raise ValueError("no pixels")
    check_image_size(height, width)
    octets = words[2:].astype(">u4").view(np.uint8)  # a word's highest nibble comes first
    nibbles = np.column_stack([octets >> 4, octets & 15]).ravel()
    return _expand_runs(_decode_varints(nibbles), height * width).reshape(height, width)


@jit_compile
def _decode_varints(nibbles: np.ndarray) -> np.ndarray:
    """Each nibble holds three bits of a number, lowest first. Its top bit says that more follow."""
    numbers = np.empty(len(nibbles), np.int32)
    count = value = shift = 0
    for nibble in nibbles:
        if shift >= MAX_VARINT_BITS:
            break
        value |= (nibble & 7) << shift
        shift += 3
        if nibble < 8:
            numbers[count] = value
            count += 1
            value = shift = 0
    return numbers[:count]


@jit_compile
def _expand_runs(numbers: np.ndarray, pixel_count: int) -> np.ndarray:
    """Each run has a count of zeros, a count of values, and each value's zigzag-encoded difference from the last."""
    pixels = np.zeros(pixel_count, np.uint16)
    index = pixel_index = value = 0
    while pixel_index < pixel_count:
        if index + 2 > len(numbers):
            raise ValueError("the stream ends early")
        pixel_index += numbers[index]
        run_length = numbers[index + 1]
        index += 2
        if pixel_index + run_length > pixel_count or index + run_length > len(numbers):
            raise ValueError("a run is too long")
        for number in numbers[index : index + run_length]:
            value += (number >> 1) ^ -(number & 1)
            pixels[pixel_index] = value
            pixel_index += 1
        index += run_length
    return pixels

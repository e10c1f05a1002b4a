"""PNG encoding of depth maps and images.

The chunks are assembled here so that ISA-L can deflate them. That is 3.5 to 7 times as fast as OpenCV's encoder, and
releases the GIL.
"""

import struct
from pathlib import Path

import numpy as np
from isal import isal_zlib as zlib

from aperit.common.atomic import write_atomically
from aperit.common.compiled import jit_compile

DEPTH_SCALE = 256  # stored units a metre, as in KITTI
SIGNATURE = b"\x89PNG\r\n\x1a\n"
HEADER = struct.Struct(">IIBBBBB")  # width, height, bits, colour type, compression, filtering, interlacing
COLOUR_TYPE_GREY = 0
COLOUR_TYPE_RGB = 2
FILTER_UP = 2  # stores each row minus the previous one


def encode_depth(metres: np.ndarray, scale: float = DEPTH_SCALE) -> np.ndarray:
    """Convert (H, W) metres to uint16 in `scale` units a metre. Infinite, NaN and overflowing values become 0."""
    units = np.empty(metres.shape, np.uint16)
    _quantise_depth(metres.ravel(), np.float32(scale), units.ravel())
    return units


@jit_compile
def _quantise_depth(metres: np.ndarray, scale: float, units: np.ndarray) -> None:
    for i in range(len(metres)):
        value = metres[i] * scale + np.float32(0.5)
        units[i] = np.int32(value if value < 65535 else np.float32(0))


def encode_png(pixels: np.ndarray) -> memoryview:
    """Encode (H, W) or (H, W, 3) RGB `pixels` of type uint8 or uint16."""
    height, width = pixels.shape[:2]
    rows = np.ascontiguousarray(pixels, pixels.dtype.newbyteorder(">")).view(np.uint8).reshape(height, -1)
    filtered = np.empty((height, 1 + rows.shape[1]), np.uint8)
    filtered[:, 0] = FILTER_UP
    filtered[0, 1:] = rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    header = HEADER.pack(
        width, height, 8 * pixels.itemsize, COLOUR_TYPE_RGB if pixels.ndim == 3 else COLOUR_TYPE_GREY, 0, 0, 0
    )
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(filtered.data, 1), b"IEND"
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return memoryview(b"".join([SIGNATURE, *framed]))


def write_png(path: Path, pixels: np.ndarray) -> None:
    write_atomically(path, encode_png(pixels))

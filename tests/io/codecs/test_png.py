"""PNG encoding, checked against OpenCV's decoder."""

import struct
import zlib

import cv2
import numpy as np
import pytest

from aperit.io.codecs.images import decode_bytes
from aperit.io.codecs.png import encode_depth, encode_png

PIXEL_FORMATS = [((37, 53), np.uint8), ((37, 53), np.uint16), ((37, 53, 3), np.uint8), ((1, 1, 3), np.uint8)]


def make_noise(shape, dtype):
    return np.random.default_rng(0).integers(np.iinfo(dtype).max + 1, size=shape, dtype=dtype)


def swap_red_and_blue(pixels):
    return pixels[..., ::-1] if pixels.ndim == 3 else pixels


@pytest.mark.parametrize(("shape", "dtype"), [*PIXEL_FORMATS, ((5, 7, 3), np.uint16)])
def test_opencv_decodes_the_encoded_pixels(shape, dtype):
    pixels = make_noise(shape, dtype)[:, ::-1]
    assert np.array_equal(
        swap_red_and_blue(cv2.imdecode(np.frombuffer(encode_png(pixels), np.uint8), cv2.IMREAD_UNCHANGED)), pixels
    )


@pytest.mark.parametrize(("shape", "dtype"), [*PIXEL_FORMATS, ((5, 7, 3), np.uint16)])
@pytest.mark.parametrize("flags", [cv2.IMREAD_UNCHANGED, cv2.IMREAD_COLOR_RGB | cv2.IMREAD_ANYDEPTH])
def test_decoding_matches_opencv_and_detects_missing_rows(shape, dtype, flags):
    data = bytearray(encode_png(make_noise(shape, dtype)))
    pixels = decode_bytes(bytes(data), flags)
    assert pixels.dtype == dtype
    assert np.array_equal(pixels, cv2.imdecode(np.frombuffer(data, np.uint8), flags))
    struct.pack_into(">I", data, 20, shape[0] + 1)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    with pytest.raises(ValueError, match="not decodable"):
        decode_bytes(bytes(data), flags)


def test_depth_out_of_range_encodes_as_zero():
    metres = np.float32([0, 1, 1.002, 255.99, 256, np.inf, np.nan])
    assert encode_depth(metres).tolist() == [0, 256, 257, 65533, 0, 0, 0]

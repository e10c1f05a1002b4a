"""Several arrays in one buffer, as concatenated NPY data. NPZ is not used because its checksums are slow."""

import io
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import ArrayLike


def pack_arrays(arrays: Iterable[ArrayLike]) -> memoryview:
    buffer = io.BytesIO()
    for array in arrays:
        np.save(buffer, array, allow_pickle=False)
    return buffer.getbuffer()


def unpack_arrays(file: BinaryIO) -> Iterator[np.ndarray]:
    while file.read(1):
        file.seek(-1, io.SEEK_CUR)
        yield np.load(file, allow_pickle=False)

"""Point clouds in binary PLY format."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

import numpy as np

PROPERTY_TYPES = {"float": "<f4", "double": "<f8", "uchar": "u1"}
HEADER_END = "end_header\n"
BATCH_SIZE = 1 << 18  # points


def encode_ply(batches: Iterable[np.ndarray], count: int, dtype: np.dtype, axes: str) -> Iterator[bytes | memoryview]:
    """Yield a PLY file's content, for `batches` of `count` points in total, of the structured `dtype`, in metres."""
    type_names = {np.dtype(code): name for name, code in PROPERTY_TYPES.items()}
    header = [
        "ply",
        "format binary_little_endian 1.0",
        f"comment aperit format 1: metres; {axes}; labels are Cityscapes train ids",
        f"element vertex {count}",
        *(f"property {type_names[dtype[name]]} {name}" for name in dtype.names or ()),
        HEADER_END,
    ]
    yield "\n".join(header).encode()
    for batch in batches:
        yield batch.view(np.uint8).data


def read_ply_batches(path: Path) -> Iterator[np.ndarray]:
    """Yield the points of a PLY file that this module wrote, as structured arrays."""
    with path.open("rb") as file:
        lines = [line.decode().split() for line in takewhile(HEADER_END.encode().__ne__, file)]
        dtype = np.dtype([(tokens[2], PROPERTY_TYPES[tokens[1]]) for tokens in lines if tokens[0] == "property"])
        while data := file.read(BATCH_SIZE * dtype.itemsize):
            yield np.frombuffer(data, dtype)

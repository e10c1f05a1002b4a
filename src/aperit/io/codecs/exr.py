"""Decoding of depth from OpenEXR files."""

from pathlib import Path

import numpy as np
import OpenEXR

from aperit.common.errors import InputError
from aperit.common.limits import check_image_size

MAGIC = b"\x76\x2f\x31\x01"


def read_exr(path: Path) -> np.ndarray:
    """Return (H, W, C) values of the channel named as depth, else the only channel, else R, G and B."""
    with path.open("rb") as file:
        if file.read(len(MAGIC)) != MAGIC:
            raise ValueError("not OpenEXR")
    try:
        first, last = OpenEXR.File(str(path), header_only=True).header()["dataWindow"]
        width, height = (int(end) - int(start) + 1 for start, end in zip(first, last, strict=True))
        check_image_size(height, width)
        channels = OpenEXR.File(str(path), separate_channels=True).channels()
        return np.dstack([channels[name].pixels for name in _select_depth_channels(list(channels))])
    except RuntimeError as error:
        raise ValueError(error) from error


def _select_depth_channels(names: list[str]) -> list[str]:
    """Renderers write Z, or layers such as ViewLayer.Depth.Z and depth.V."""
    depth_names = [name for name in names if name.lower() == "z" or "depth" in name.lower()]
    for candidates in (depth_names, names, [name for name in names if name != "A"]):
        if len(candidates) == 1 or sorted(name.rpartition(".")[2] for name in candidates) == ["B", "G", "R"]:
            return candidates
    raise InputError(f"none of its channels is clearly depth: {', '.join(names)}. Save the depth alone, or as Z.")

"""A map's files: a PLY cloud, and the image and description that Nav2's map server loads."""

from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from aperit.common.atomic import write_atomically
from aperit.io.writers.ply import encode_ply
from aperit.mapping.mapper import Mapper
from aperit.mapping.occupancy import FREE, OCCUPIED, UNKNOWN, Occupancy

CLOUD = "map.ply"
IMAGE = "map.pgm"
DESCRIPTION = "map.yaml"
MAP_FILE_NAMES = CLOUD, IMAGE, DESCRIPTION
MIN_HITS = 2  # frames in which a cell must be occupied, if there are that many
GREYS = {OCCUPIED: 0, UNKNOWN: 205, FREE: 254}  # as ROS saves them


def write_map(directory: Path, fused: Mapper, grid: Occupancy | None = None) -> None:
    """Write the cloud, then `grid` or the map's own. A grid that is refused for its size leaves the cloud written."""
    cloud = fused.cloud
    directory.mkdir(parents=True, exist_ok=True)
    write_atomically(
        directory / CLOUD, encode_ply(cloud.iter_batches(), len(cloud), cloud.dtype, "in the world of the poses")
    )
    grid = grid or fused.global_grid.build_grid(min(MIN_HITS, max(fused.frame_count, 1)))
    greys = np.zeros(256, np.uint8)
    greys[list(GREYS)] = list(GREYS.values())
    height, width = grid.cells.shape
    rows = (greys.take(row).data for row in grid.cells[::-1])
    write_atomically(directory / IMAGE, f"P5\n{width} {height}\n255\n".encode(), rows)
    description = {
        "image": IMAGE,
        "mode": "trinary",
        "resolution": grid.resolution,
        "origin": [*(round(metres, 6) for metres in grid.origin), 0.0],
        "negate": 0,
        "occupied_thresh": 0.65,
        "free_thresh": 0.196,  # a higher threshold would read unknown cells as free
        "aperit_format_version": 1,
        "world_to_map": (fused.world_to_map.round(9) + 0.0).tolist(),
    }
    write_atomically(
        directory / DESCRIPTION, (f"{key}: {_format_yaml(value)}\n".encode() for key, value in description.items())
    )


def read_grid(directory: Path) -> tuple[Occupancy, np.ndarray]:
    """The grid that `write_map` wrote, and the 4x4 transform to its frame from the world."""
    description = YAML(typ="safe").load(directory / DESCRIPTION)
    _, size, _, pixels = (directory / IMAGE).read_bytes().split(b"\n", 3)
    values = np.zeros(256, np.int8)
    values[list(GREYS.values())] = list(GREYS)
    cells = values[np.frombuffer(pixels, np.uint8)].reshape(-1, int(size.split()[0]))[::-1]
    x, y, _ = description["origin"]
    return Occupancy(cells, description["resolution"], (x, y), np.eye(4)), np.array(description["world_to_map"])


def _format_yaml(value: object) -> str:
    """YAML 1.1 parses 1e-09 as a string, so numbers have no exponent."""
    if isinstance(value, list):
        return f"[{', '.join(map(_format_yaml, value))}]"
    return np.format_float_positional(value, trim="0") if isinstance(value, float) else str(value)

"""Draws docs/map.jpg: the map of a run, by colour and by label, above its 2D map.

aperit simulate -o drive --seed 211 --frames 70 --fov 82 --lidar 32
aperit run drive -o out --map --voxel 0.05 --reach 30
python benchmarks/map_picture.py out docs/map.jpg
"""

import sys
from pathlib import Path

import cv2
import numpy as np

from aperit import Camera
from aperit.classes import COLOURS
from aperit.geometry.projection import render_depth, transform_points
from aperit.geometry.se3 import make_transform
from aperit.io.writers.map_files import read_grid
from aperit.io.writers.ply import read_ply_batches
from aperit.mapping.occupancy import UNKNOWN

SHAPE = 340, 620
BACKGROUND = 250


def render_view(points: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """From behind and above the start."""
    eye = np.array([-1, 0, 9])
    ahead = np.array([np.cos(0.42), 0, -np.sin(0.42)])
    right = np.array([0, -1, 0])
    pose = make_transform(np.column_stack([right, np.cross(ahead, right), ahead]), eye)
    depth, indices = render_depth(
        Camera.from_fov(68, *SHAPE[::-1]), transform_points(np.linalg.inv(pose), points), SHAPE
    )
    image = np.where(depth[..., None] > 0, colours[indices], np.uint8(BACKGROUND))
    depth[depth == 0] = np.inf
    for shift in ((0, 1), (1, 0), (1, 1)):  # a voxel is wider than a pixel
        beside = np.roll(depth, shift, (0, 1))
        hole = beside < 0.9 * depth
        image[hole] = np.roll(image, shift, (0, 1))[hole]
        depth[hole] = beside[hole]
    return image


def crop_grid(directory: Path, cells: np.ndarray) -> np.ndarray:
    left, top, width, height = cv2.boundingRect((cells[::-1] != UNKNOWN).view(np.uint8))
    grey = cv2.imread(str(directory / "map.pgm"))[top : top + height, left : left + width]
    return cv2.resize(grey, (2 * SHAPE[1], 2 * SHAPE[1] * height // width), interpolation=cv2.INTER_AREA)


if __name__ == "__main__":
    directory, target = map(Path, sys.argv[1:])
    cloud = np.concatenate(list(read_ply_batches(directory / "map.ply")))
    grid, upright = read_grid(directory)
    points = transform_points(upright, np.stack([cloud[axis] for axis in "xyz"], -1))
    colours = np.stack([cloud[name] for name in ("red", "green", "blue")], -1)
    views = np.hstack([render_view(points, colours), render_view(points, COLOURS[cloud["label"]])])
    cv2.imwrite(
        str(target), np.vstack([views[..., ::-1], crop_grid(directory, grid.cells)]), [cv2.IMWRITE_JPEG_QUALITY, 80]
    )

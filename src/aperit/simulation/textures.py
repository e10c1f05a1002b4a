"""Tiling procedural textures, with mipmaps."""

from enum import IntEnum

import cv2
import numpy as np

SIDE, LEVELS = 256, 7


class Texture(IntEnum):
    SMOOTH = 0
    GRAIN = 1
    MOTTLE = 2
    FOLIAGE = 3
    BRICKS = 4
    TILES = 5
    PLANKS = 6
    WINDOWS = 7
    RIBBON_WINDOWS = 8
    PRINT = 9


def sample_tiling_noise(rng: np.random.Generator, roughness: float) -> np.ndarray:
    """Return (SIDE, SIDE) tiling noise with a standard deviation of 1. Higher `roughness` gives finer detail."""
    frequency = np.hypot(np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)) + 1 / SIDE
    field = np.fft.irfft2(np.fft.rfft2(rng.normal(size=(SIDE, SIDE))) * frequency ** (roughness - 2))
    return ((field - field.mean()) / field.std()).astype(np.float32)


def _draw_brickwork(rng: np.random.Generator, rows: int, columns: int, stagger: float) -> np.ndarray:
    v, u = np.mgrid[:SIDE, :SIDE] / SIDE
    row = v * rows
    column = (u * columns + stagger * row.astype(int)) % columns
    shade = rng.normal(1, rng.uniform(0.03, 0.14), (rows, columns))[row.astype(int), column.astype(int)]
    joint = (row % 1 < 1.5 * rows / SIDE) | (column % 1 < 1.5 * columns / SIDE)
    return np.where(joint, rng.choice([0.55, 0.7, 1.3]), shade)


def _draw_windows(rng: np.random.Generator, width: float) -> np.ndarray:
    wall = np.repeat(1 + 0.06 * sample_tiling_noise(rng, 0.9)[..., None], 3, -1)
    bay, height, frame = SIDE // 4, rng.uniform(0.35, 0.6), rng.uniform(0.4, 1.7)
    for row, column in np.ndindex(4, 4):
        start = int(bay * (column + (1 - width) / 2)), int(bay * (row + 0.15))
        end = start[0] + int(bay * width), start[1] + int(bay * height)
        middle = (start[0] + end[0]) // 2
        cv2.rectangle(wall, start, end, tuple(rng.uniform(0.05, 0.5) * np.array([0.85, 1, 1.25])), -1)
        cv2.rectangle(wall, start, end, (frame,) * 3, 2)
        cv2.line(wall, (middle, start[1]), (middle, end[1]), (frame,) * 3)
    return wall


def _draw_print(rng: np.random.Generator) -> np.ndarray:
    page = np.ones((SIDE, SIDE, 3), np.float32)
    for _ in range(40):
        (x, y), (width, height) = rng.integers(SIDE, size=2).tolist(), rng.integers(3, 60, 2).tolist()
        ink = tuple(rng.uniform(0, 1.2) * rng.uniform(0.5, 1.3, 3))
        if rng.random() < 0.3:
            cv2.circle(page, (x, y), width // 2, ink, -1)
        else:
            cv2.rectangle(page, (x, y), (x + width, y + height), ink, -1)
    return page


class TextureAtlas:
    """One seed's textures, as factors on a material's colour."""

    def __init__(self, rng: np.random.Generator) -> None:
        grain = 1 + 0.06 * sample_tiling_noise(rng, 1.5)
        patterns = {
            Texture.SMOOTH: 1 + 0.03 * sample_tiling_noise(rng, 0.3),
            Texture.GRAIN: grain + rng.uniform(0.03, 0.14) * sample_tiling_noise(rng, 0.7),
            Texture.MOTTLE: np.exp(
                0.25 * np.dstack([sample_tiling_noise(rng, 1.1) for _ in range(3)]) @ (0.3 + 0.3 * np.eye(3))
            ),
            Texture.FOLIAGE: np.exp(0.55 * sample_tiling_noise(rng, 1.3)),
            Texture.BRICKS: grain * _draw_brickwork(rng, 24, 8, 0.5),
            Texture.TILES: grain * _draw_brickwork(rng, 6, 6, float(rng.choice([0, 0.5]))),
            Texture.PLANKS: (grain * _draw_brickwork(rng, 14, 1, 0.37)).T,
            Texture.WINDOWS: _draw_windows(rng, rng.uniform(0.3, 0.55)),
            Texture.RIBBON_WINDOWS: _draw_windows(rng, rng.uniform(0.6, 0.95)),
            Texture.PRINT: _draw_print(rng),
        }
        pages = [np.broadcast_to(np.atleast_3d(patterns[name]), (SIDE, SIDE, 3)).astype(np.float32) for name in Texture]
        self._pixels = np.vstack(
            [np.hstack([self._build_mipmap(page, level) for level in range(LEVELS)]) for page in pages]
        )

    @staticmethod
    def _build_mipmap(page: np.ndarray, level: int) -> np.ndarray:
        reduced = cv2.resize(page, (SIDE >> level,) * 2, interpolation=cv2.INTER_AREA)
        return cv2.copyMakeBorder(cv2.resize(reduced, (SIDE, SIDE)), 0, 1, 0, 1, cv2.BORDER_WRAP)

    def sample_texture(self, texture: np.ndarray, u: np.ndarray, v: np.ndarray, footprint: np.ndarray) -> np.ndarray:
        """Return (H, W, 3) colour factors at (`u`, `v`), from the mipmap for a pixel's `footprint`, all in tiles."""
        level = np.rint(np.log2(np.clip(footprint * SIDE, 1, 2 ** (LEVELS - 1))))
        x, y = (u - np.floor(u)) * SIDE + level * (SIDE + 1), (v - np.floor(v)) * SIDE + texture * np.float32(SIDE + 1)
        return cv2.remap(self._pixels, x.astype(np.float32), y.astype(np.float32), cv2.INTER_LINEAR)

"""Visualisation of a frame and its result."""

import math
from functools import lru_cache

import cv2
import numpy as np

from aperit.classes import COLOURS, Label
from aperit.geometry.depth import MAX_DEPTH, MIN_DEPTH
from aperit.io.source import Frame
from aperit.io.writers.colours import BACKGROUND_COLOUR, SKY_COLOUR, ColourScale
from aperit.result import Result

PANEL_WIDTH = 640
PANEL_HEIGHT = 480
TOP_VIEW_WIDTH = 400
TITLE_HEIGHT = 20
LEGEND_HEIGHT = 84
LEGEND_COLUMN_COUNT = 5
TEXT_COLOUR = 235, 235, 235
FONT = cv2.FONT_HERSHEY_SIMPLEX, 0.45  # face and scale

_LABEL_COLOURS = np.pad(COLOURS, ((0, 256 - len(COLOURS)), (0, 0)))[:, None]


def get_panel_size(image_shape: tuple[int, ...]) -> tuple[int, int]:
    """Return each panel's (width, height) in pixels, for images whose shape is (H, W, ...)."""
    zoom = min(PANEL_WIDTH / image_shape[1], PANEL_HEIGHT / image_shape[0])
    return round(image_shape[1] * zoom), round(image_shape[0] * zoom)


def get_canvas_size(panel_size: tuple[int, int], has_top_view: bool = False) -> tuple[int, int]:
    """Return the preview's (width, height) in pixels. Both are even, as H.264 requires."""
    return 2 * PANEL_WIDTH + TOP_VIEW_WIDTH * has_top_view, 2 * panel_size[1] + LEGEND_HEIGHT


def draw_panels(frame: Frame, result: Result, panel_size: tuple[int, int], scale: ColourScale) -> np.ndarray:
    """Return a uint8 RGB canvas with the image, the input depth, the dense depth and the labels, above a legend."""
    width, height = panel_size
    image: np.ndarray = cv2.resize(frame.image, panel_size)
    depth, labels = (cv2.resize(x, panel_size, interpolation=cv2.INTER_NEAREST) for x in (result.depth, result.labels))
    measurements = image >> 2
    if frame.depth is not None:
        _draw_measurements(measurements, frame.depth, 1.4, scale)
    panels = {
        "image": image,
        "input depth" if frame.depth is not None else "no input depth": measurements,
        "dense depth": scale.colourise_depth(depth),
        "labels": cv2.addWeighted(cv2.applyColorMap(labels, _LABEL_COLOURS), 0.75, image, 0.25, 0),
    }
    canvas = np.zeros((*get_canvas_size(panel_size)[::-1], 3), np.uint8)
    canvas[-LEGEND_HEIGHT:] = _draw_legend(scale)
    for index, (title, panel) in enumerate(panels.items()):
        top = index // 2 * height
        left = PANEL_WIDTH + (index % 2 - 1) * width
        canvas[top : top + height, left : left + width] = panel
        draw_title(canvas[top:, left:], title)
    return canvas


def draw_title(panel: np.ndarray, title: str) -> None:
    panel[:TITLE_HEIGHT, : 9 * len(title) + 8] >>= 2
    draw_text(panel, title, 5, 15)


def draw_text(canvas: np.ndarray, text: str, x: int, y: int) -> None:
    cv2.putText(canvas, text, (x, y), *FONT, TEXT_COLOUR, 1, cv2.LINE_AA)


def draw_depth_overlay(frame: Frame, depth: np.ndarray, mask: np.ndarray | None) -> np.ndarray:
    """Return a uint8 RGB canvas with (H, W) `depth`, in metres, drawn over the image, above the colour scale.

    Pixels where the boolean `mask` is set are darkened.
    """
    height, width = frame.image.shape[:2]
    image: np.ndarray = cv2.resize(frame.image, (2 * PANEL_WIDTH, max(1, round(2 * PANEL_WIDTH * height / width))))
    canvas = image.copy()
    scale = ColourScale.fit_to_depths([depth])
    _draw_measurements(canvas, depth, 2, scale)
    is_dense = np.mean(depth > 0) > 0.2
    canvas = cv2.addWeighted(canvas, 0.55, image, 0.45, 0) if is_dense else canvas
    if mask is not None:
        masked = cv2.resize(mask.view(np.uint8), image.shape[1::-1]) > 0
        canvas[masked] = image[masked] >> 2
    legend = _draw_legend(scale).copy()
    legend[:, 565:] = BACKGROUND_COLOUR
    return np.vstack([canvas, legend])


def _draw_measurements(canvas: np.ndarray, depth: np.ndarray, point_size: float, scale: ColourScale) -> None:
    """Points are enlarged to `point_size` canvas pixels, so that downscaling keeps them. The nearest one is drawn."""
    kernel_size = math.ceil(point_size * depth.shape[1] / canvas.shape[1])
    valid_depth = np.where(depth > MIN_DEPTH, depth, np.float32(MAX_DEPTH))
    nearest = cv2.erode(valid_depth, np.ones((kernel_size, kernel_size), np.uint8))
    nearest = cv2.resize(nearest, canvas.shape[1::-1], interpolation=cv2.INTER_NEAREST)
    cv2.copyTo(scale.colourise_depth(nearest), (nearest < MAX_DEPTH).view(np.uint8), canvas)


@lru_cache(1)
def _draw_legend(scale: ColourScale) -> np.ndarray:
    """The result is cached, so callers must not modify it."""
    legend = np.full((LEGEND_HEIGHT, 2 * PANEL_WIDTH, 3), BACKGROUND_COLOUR, np.uint8)
    left = 30
    length = 500
    legend[20:40, left : left + length] = scale.colourise_depth(np.geomspace(*scale, length, dtype=np.float32)[None])
    for metres in scale.ticks:
        x = left + round((length - 1) * scale.normalise_depth(metres))
        legend[40:46, x] = TEXT_COLOUR
        draw_text(legend, f"{metres:g} m", x - 14, 62)
    legend[20:40, 570:600] = SKY_COLOUR
    draw_text(legend, "sky", 573, 62)
    _draw_label_legend(legend[:, PANEL_WIDTH:])
    return legend


def _draw_label_legend(legend: np.ndarray) -> None:
    """Draw each label's colour and name, in columns as wide as their longest name."""
    labels = list(Label)
    row_count = math.ceil(len(labels) / LEGEND_COLUMN_COUNT)
    row_height = (LEGEND_HEIGHT - 4) // row_count
    x = 10
    for start in range(0, len(labels), row_count):
        column = labels[start : start + row_count]
        names = [label.name.lower().replace("_", " ") for label in column]
        for row, (label, name) in enumerate(zip(column, names, strict=True)):
            y = 3 + row_height * row
            legend[y : y + 13, x : x + 13] = COLOURS[label]
            draw_text(legend, name, x + 18, y + 11)
        x += 34 + max(cv2.getTextSize(name, *FONT, 1)[0][0] for name in names)

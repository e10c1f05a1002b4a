"""The sources of predictions: a model, another tool's files, or the interpolation baseline."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial import Delaunay, QhullError

from aperit.classes import Label
from aperit.common.compiled import jit_compile
from aperit.common.errors import InputError
from aperit.evaluation.reference import index_files_by_frame, read_layer
from aperit.geometry.depth import fill_from_nearest
from aperit.io.calibration_files.reader import read_calibration
from aperit.io.codecs.images import read_channel, read_depth
from aperit.io.source import Frame
from aperit.pipeline import Pipeline

BASELINE = "interpolation"


@dataclass(frozen=True)
class FramePrediction:
    depth: np.ndarray  # (H, W) metres; inf for sky, and 0 where missing
    labels: np.ndarray | None = None
    confidence: np.ndarray | None = None


FramePredictor = Callable[[Frame, bool], FramePrediction | None]  # the flag: whether the frame follows the previous one


class ModelPredictor:
    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline

    def __call__(self, frame: Frame, follows: bool) -> FramePrediction:
        result = self.pipeline.process(frame, follows)
        return FramePrediction(result.depth, result.labels, result.confidence)


class FilePredictor:
    """Reads a directory of depth files, or one with depth/ and optionally labels/ and confidence/.

    `scale` is the stored units a metre, unless the directory's camera.json has a `depth_scale`.
    """

    def __init__(self, directory: Path, scale: float | None) -> None:
        self._directory = directory / "depth" if (directory / "depth").is_dir() else directory
        self._depths = index_files_by_frame(self._directory)
        if not self._depths:
            raise InputError(f"{directory} holds no predictions. Give a directory with a depth file for each frame.")
        self._labels = index_files_by_frame(directory / "labels")
        self._confidences = index_files_by_frame(directory / "confidence")
        fields = read_calibration(directory / "camera.json") if (directory / "camera.json").is_file() else {}
        self._scale = fields.get("depth_scale") or scale

    def __call__(self, frame: Frame, follows: bool) -> FramePrediction | None:
        name = frame.name
        shape = frame.image.shape[:2]
        if name not in self._depths:
            return None
        path = self._depths[name]
        stored = read_channel(path)
        if stored.shape != shape:
            raise InputError(f"{path} is not {shape[1]}x{shape[0]}, like its image. Resize the predictions.")
        if self._scale is None and stored.dtype.kind != "f":
            raise InputError(f"{path} does not state its unit. Give the stored units a metre with --prediction-scale.")
        depth = read_depth(path, self._scale, shape)
        depth = np.where(depth > 0, depth, np.float32(0))
        labels = read_layer(self._labels[name], shape, len(Label)) if name in self._labels else None
        if labels is not None:
            depth[(labels == Label.SKY) & (depth == 0)] = np.inf
        confidence = read_layer(self._confidences[name], shape) / 255 if name in self._confidences else None
        return FramePrediction(depth, labels, confidence)


class InterpolationPredictor:
    """The baseline. On a frame without measurements, it repeats its previous prediction."""

    _previous: FramePrediction | None = None

    def __call__(self, frame: Frame, follows: bool) -> FramePrediction | None:
        if frame.depth is not None:
            self._previous = FramePrediction(interpolate_depth(frame.depth))
        elif not follows or (self._previous and self._previous.depth.shape != frame.image.shape[:2]):
            self._previous = None
        return self._previous


def interpolate_depth(depth: np.ndarray) -> np.ndarray:
    """Fill the zeros of (H, W) `depth`, linearly in inverse depth on Delaunay triangles and by the nearest outside."""
    known = depth > 0
    nearest = fill_from_nearest(depth, known)
    boundary = known & (cv2.erode(known.view(np.uint8), np.ones((3, 3))) == 0)  # interior measurements border no hole
    if np.count_nonzero(boundary) < 3:
        return nearest
    vertices = np.argwhere(boundary)
    try:
        triangles = vertices[Delaunay(vertices, qhull_options="Qbb Qz Q12 Q5").simplices]  # Q5 skips a needless check
    except QhullError:  # collinear points
        return nearest
    _rasterise_triangles(triangles, depth.astype(np.float32, copy=False), nearest)
    return nearest


@jit_compile
def _rasterise_triangles(triangles: np.ndarray, depth: np.ndarray, filled: np.ndarray) -> None:
    """Write to `filled` the unmeasured pixels inside (N, 3, 2) `triangles` of (row, column) vertices."""
    for i in range(len(triangles)):
        ay, ax = triangles[i, 0, 0], triangles[i, 0, 1]
        by, bx = triangles[i, 1, 0], triangles[i, 1, 1]
        cy, cx = triangles[i, 2, 0], triangles[i, 2, 1]
        area = (by - ay) * (cx - ax) - (bx - ax) * (cy - ay)
        if not area:
            continue
        inverse = 1 / np.float64(depth[ay, ax])
        to_b = 1 / np.float64(depth[by, bx]) - inverse
        to_c = 1 / np.float64(depth[cy, cx]) - inverse
        x_gradient = (to_c * (by - ay) - to_b * (cy - ay)) / area
        y_gradient = (to_b * (cx - ax) - to_c * (bx - ax)) / area
        for y in range(min(ay, by, cy), max(ay, by, cy) + 1):
            left = np.inf
            right = -np.inf
            for y0, x0, y1, x1 in ((ay, ax, by, bx), (by, bx, cy, cx), (cy, cx, ay, ax)):
                if y0 != y1 and min(y0, y1) <= y <= max(y0, y1):
                    crossing = x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                    left = min(left, crossing)
                    right = max(right, crossing)
            for x in range(math.ceil(left), math.floor(right) + 1):
                if depth[y, x] == 0:
                    filled[y, x] = 1 / (inverse + x_gradient * (x - ax) + y_gradient * (y - ay))

"""Depth on the fusion network's grid, from the camera's guess and whatever was measured."""

from typing import NamedTuple

import numpy as np

from aperit.common.compiled import RowParallelExecutor
from aperit.models.default.method.candidates import propose
from aperit.models.default.method.choice import SURFACE, choose
from aperit.models.default.method.design import Design
from aperit.models.default.method.floor import follow_floor
from aperit.models.default.method.guide import Guide
from aperit.models.default.method.holes import fill_holes
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.sensorless import by_camera, by_corners
from aperit.models.runtimes.graph import Graph
from aperit.odometry.scale_filter import ScaleFilter


class Fused(NamedTuple):
    log_depth: np.ndarray
    confidence: np.ndarray
    surface: np.ndarray  # bool: the network holds that the cell is no sky, whatever it looks like
    metric: Measurements  # those that the depth's scale rests on


class Fusion:
    def __init__(self, network: Graph, design: Design, bands: RowParallelExecutor) -> None:
        self._network = network
        self._design = design
        self._bands = bands

    def __call__(self, guide: Guide, points: Measurements, joined: Measurements, scale: ScaleFilter) -> Fused:
        """`points` are a sensor's. `joined` has the triangulated corners too, and `scale` is theirs."""
        metric = joined if len(points) or scale.is_metric else points
        no_say = np.zeros(guide.grid.shape, bool)
        if self._design.coarse and not len(metric):
            return Fused(*by_camera(guide, joined, self._design.scale_spread), no_say, metric)
        candidates = propose(guide, joined, self._design, self._bands)
        choices = self._network(candidates.cues)[0]
        log_depth, confidence = choose(choices, candidates, self._bands)
        log_depth = fill_holes(guide.image, points, log_depth, confidence)
        if not self._design.coarse:
            return Fused(log_depth, confidence, no_say, metric)
        if len(points):
            log_depth, confidence = follow_floor(guide.grid, points, guide.labels, log_depth, confidence)
        else:
            log_depth, confidence = by_corners(guide, joined, log_depth, confidence, scale.sigma)
        return Fused(log_depth, confidence, choices[..., SURFACE] > 0, metric)

"""Crops with a random sensor and guide, as the fusion network and the refiner meet them in use."""

from fnmatch import fnmatch
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from aperit.common.compiled import RowParallelExecutor
from aperit.common.errors import InputError
from aperit.geometry.depth import infer_sensor
from aperit.models.default.method.candidates import Candidates, propose
from aperit.models.default.method.design import Design
from aperit.models.default.method.guide import Guide
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.sweeps import recall
from aperit.models.default.training import sensors
from aperit.models.default.training.guides import guide_of, relit, spoilt, with_false_sky
from aperit.models.default.training.recipe import FusionSchedule
from aperit.training.examples import Crop, Example

BANDS = RowParallelExecutor()


class Lesson(NamedTuple):
    crop: Crop
    readings: np.ndarray  # metres, on the crop's pixels
    truth: np.ndarray  # likewise
    seen: Guide  # as the image network gave it
    guide: Guide  # as the fusion network is shown it
    points: Measurements
    candidates: Candidates


class Lessons:
    def __init__(self, examples: list[Example], design: Design, schedule: FusionSchedule) -> None:
        self._design = design
        self._schedule = schedule
        self._pairs = list[tuple[Example, sensors.Simulated]]()
        odds = []
        for pattern, shares in schedule.sensors.items():
            suited = {example: sensors.suited(example) for example in examples if fnmatch(example.recording, pattern)}
            for name, share in shares.items():
                pool = [(example, fitting[name]) for example, fitting in suited.items() if name in fitting]
                self._pairs += pool
                odds += [share / len(pool) for _ in pool]
        if not self._pairs:
            raise InputError("no recording suits the sensors of the fusion network. Check the recipe's patterns.")
        self._bounds = np.cumsum(odds)
        self.examples = list(dict.fromkeys(example for example, _ in self._pairs))

    def draw(self, rng: Generator) -> Lesson:
        schedule = self._schedule
        example, sensor = self._pairs[np.searchsorted(self._bounds, rng.uniform(0, self._bounds[-1]))]
        zoom = 1 if rng.random() < 0.5 else np.exp(rng.uniform(-0.35, 0.4))
        below = 0.3 if example.has_lidar and not example.is_simulated else 0  # real truth ends at the top beam
        crop = Crop.sample_window(example, schedule.crop, zoom / self._design.stride, rng, below)
        name = (sensor is sensors.nothing and schedule.lone_guide) or rng.choice(schedule.guides)
        readings, truth, earlier, tracked = sensor(crop, rng)
        if rng.random() < 0.06:
            readings = sensors.cut_holes(readings, rng)
        if rng.random() < 0.07 and example.has_lidar:  # a calibration that is slightly off
            shift = np.column_stack([np.eye(2), rng.normal(0, 2, 2)])
            readings = cv2.warpAffine(readings, shift, readings.shape[::-1], flags=cv2.INTER_NEAREST)
        kind = infer_sensor(readings)
        if schedule.speckles and kind != "lidar" and rng.random() < schedule.speckles:
            readings = sensors.speckled(readings, rng)
        seen = guide_of(crop, name)
        sweeps = [sensors.remembered(crop, each, name, self._design.stride, rng) for each in earlier]
        points = recall(seen, Measurements.pool(crop.grid, readings, kind), sweeps, self._design.stride)
        if tracked:
            points = sensors.with_corners(points, crop, truth, seen.labels, rng)
        guide = relit(seen, rng)
        if len(points):
            guide = with_false_sky(spoilt(guide, rng), rng)
        return Lesson(crop, readings, truth, seen, guide, points, propose(guide, points, self._design, BANDS))

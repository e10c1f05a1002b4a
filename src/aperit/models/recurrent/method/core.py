"""Recurrent inference: predict from this frame, the last frame and the last depth, then fill the sensor's holes."""

import math

import cv2
import numpy as np

from aperit.classes import Label
from aperit.geometry.depth import zero_invalid
from aperit.geometry.grid import Grid
from aperit.models.baseline import create_baseline_result, require_measurements, upsample_labels
from aperit.models.model import Model
from aperit.models.predictor import Predictor
from aperit.models.recurrent.method import depth_encoding
from aperit.models.recurrent.method.poisson import blend_poisson
from aperit.models.recurrent.method.rays import fill_along_rays
from aperit.observation import Observation
from aperit.result import Result

SKY_LEVEL = np.array(0.8)
SEED_SKY_LEVEL = np.array(0.93)  # stricter, as the rays extend the sky from there


class RecurrentMethod(Predictor):
    def __init__(self, model: Model) -> None:
        self._generator = model.load_graph("generator")
        self._name = model.name
        self._shape = model.size
        self._is_completion = model.method == "recurrent-complete"
        self._uses_rays = model.manifest.design.get("holes", {}).get("rays", False)
        self._previous: tuple[np.ndarray, np.ndarray] | None = None

    def reset(self) -> None:
        self._previous = None

    def __call__(self, observation: Observation) -> Result:
        sensor = (
            require_measurements(observation, self._name)
            if self._is_completion
            else zero_invalid(observation.depth, observation.image.shape)
        )
        grid = Grid(observation.camera, (sensor.shape[0], sensor.shape[1]), self._shape)
        input_levels = depth_encoding.encode_depth(grid.resize_nearest(sensor), grid) if self._is_completion else None
        frame = depth_encoding.build_input(grid.resize_image(observation.image), input_levels)
        previous = self._previous or (frame, np.full(self._shape, depth_encoding.INITIAL_LEVEL, np.float32))
        levels, classes = self._generator(frame, *previous)
        self._previous = frame, levels.copy()

        log_depth = cv2.resize(depth_encoding.decode_log_depth(levels, grid), sensor.shape[::-1])
        labels = upsample_labels(classes, sensor.shape)
        sky_log_depth = depth_encoding.decode_log_depth(SEED_SKY_LEVEL if self._uses_rays else SKY_LEVEL, grid)
        sky = (labels == Label.SKY) & (log_depth > sky_log_depth)  # where both heads agree
        if not self._is_completion:
            return create_baseline_result(np.exp(log_depth), labels, sky, sensor)
        depth, sky = self._fill_holes(log_depth, sky, sensor, observation.image)
        labels[sky] = Label.SKY
        return create_baseline_result(np.where(sensor > 0, sensor, depth), labels, sky, sensor)

    def _fill_holes(
        self, prediction: np.ndarray, sky: np.ndarray, sensor: np.ndarray, image: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return (H, W) metres and the sky mask. Poisson blending fills what no ray reaches."""
        known = sensor > 0
        sky = sky & ~known
        log_depth = np.log(np.maximum(sensor, 1e-6))
        if self._uses_rays:
            kernel_size = 2 * math.ceil(len(sensor) / self._shape[0]) + 1  # the sky's outline may be off by one cell
            inner_sky = cv2.erode(sky.view(np.uint8), np.ones((kernel_size, kernel_size), np.uint8)).view(bool)
            log_depth, known, sky = fill_along_rays(prediction, log_depth, known, inner_sky, image)
            if (known | sky).all():
                return np.exp(log_depth), sky
        return np.exp(blend_poisson(prediction, log_depth, known)), sky

"""Guided inference: segment the image, then upsample the depth."""

import cv2
import numpy as np

from aperit.classes import Label
from aperit.geometry.grid import Grid
from aperit.models.baseline import create_baseline_result, require_measurements, upsample_labels
from aperit.models.guided.method.frames import FrameUpsampler
from aperit.models.guided.method.tiles import PatchUpsampler
from aperit.models.manifest import Manifest
from aperit.models.model import Model
from aperit.models.predictor import Predictor
from aperit.observation import Observation
from aperit.result import Result

Upsampler = FrameUpsampler | PatchUpsampler


def is_whole_frame(manifest: Manifest) -> bool:
    """Whether the upsampler runs on whole frames. One whose design has no `stride` runs on patches."""
    return "stride" in manifest.design.get("upsample", {})


def create_upsampler(model: Model) -> Upsampler:
    return FrameUpsampler(model) if is_whole_frame(model.manifest) else PatchUpsampler(model)


class GuidedMethod(Predictor):
    def __init__(self, model: Model) -> None:
        self._erfnet = model.load_graph("erfnet")
        self._upsample = create_upsampler(model)
        self._name = model.name
        # Sky must be clear of measurements: by half the gap between beams, if they are sparse.
        kernel_size = self._upsample.beam_gap if model.method == "guided-sparse" else 1
        self._clearance = np.ones((kernel_size, kernel_size), np.uint8)

    def reset(self) -> None:
        """There is no temporal state."""

    def __call__(self, observation: Observation) -> Result:
        sensor = require_measurements(observation, self._name)
        resampled = Grid.fit(observation.camera, (sensor.shape[0], sensor.shape[1])).resize_image(observation.image)
        labels = upsample_labels(self._erfnet(resampled)[0], sensor.shape)
        depth = self._upsample(observation.image, sensor, labels)
        sky = (labels == Label.SKY) & (cv2.dilate(sensor, self._clearance) == 0)
        return create_baseline_result(depth, labels, sky, sensor)

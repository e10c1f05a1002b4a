"""Test frames for the experiments, and a wrapper that runs a model on them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.models.model import Model
from aperit.observation import Observation
from aperit.result import Result
from aperit.training.datasets.detection import list_entries
from aperit.training.datasets.entry import FrameData, Split


def read_test_frames(root: Path, layers: Sequence[str], split: Split = "test") -> Iterator[FrameData]:
    """Yield the frames of a split that have all of `layers`. Raise InputError if there are none."""
    has_frames = False
    for entry in list_entries(root, split):
        if set(layers) <= (content := entry.read()).layers.keys():
            has_frames = True
            yield content
    if not has_frames:
        raise InputError(f"{root} holds no frames with {' and '.join(layers)}. This table needs a recording that does.")


class ModelRunner:
    """Runs one model on frames from any pinhole camera, without the pipeline's corrections, as the papers do."""

    def __init__(self, model: str | Path, threads: int | None) -> None:
        self._predictor = Model(model, threads or cv2.getNumThreads()).create_predictor()

    def __call__(
        self, camera: Camera, image: np.ndarray, depth: np.ndarray | None = None, reset: bool = True
    ) -> Result:
        """`image` is (H, W, 3) uint8 RGB and `depth` (H, W) metres. Without `reset`, the frame follows the last one."""
        if reset:
            self._predictor.reset()
        return self._predictor(Observation(camera, image, depth, None, None, None))

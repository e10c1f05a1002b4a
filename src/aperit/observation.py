"""A validated input frame, and what a model derives from it besides its result."""

from dataclasses import dataclass

import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.depth import Sensor
from aperit.geometry.grid import Grid


@dataclass(frozen=True)
class Observation:
    """One validated frame. Its arrays may be the caller's, and are never modified."""

    camera: Camera  # a pinhole camera by the time it reaches a model
    image: np.ndarray  # (H, W, 3) uint8 RGB
    depth: np.ndarray | None  # (H, W) float32 metres; 0, NaN or inf where nothing was measured
    sensor: Sensor | None  # what `depth` came from
    pose: np.ndarray | None  # 4x4 camera-to-world
    time: float | None  # seconds
    ego_mask: np.ndarray | None = None  # (H, W) bool: the ego vehicle's bodywork, given or estimated
    is_image_stale: bool = False  # the camera repeats an earlier image


@dataclass(frozen=True)
class AuxiliaryOutputs:
    """A model's by-products for a frame, which the odometry and the extrinsics monitor use."""

    motion: np.ndarray | None  # 4x4, from the last frame's camera to this one's; None if the frame follows none
    grid: Grid
    log_depth: np.ndarray  # on the grid, from the image alone
    labels: np.ndarray  # on the grid, from the image alone
    ego_mask: np.ndarray | None = None  # bool: the observation's `ego_mask` at a quarter of the image network's size
    notices: tuple[str, ...] = ()  # input faults that the model's odometry found

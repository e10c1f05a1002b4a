"""The pipeline's output for one frame."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.geometry.ground import Plane, find_ground

DEPTH_TOLERANCE = 0.05  # the relative difference within which two depths agree
EXTERNAL_WORLD_ID = 0  # the id of the world frame of the caller's poses


@dataclass(frozen=True, eq=False)
class Result:
    """(H, W) arrays aligned with the image, and the camera's pose. Later frames never modify them."""

    depth: np.ndarray  # float32 metres along the optical axis; positive, and inf for sky
    labels: np.ndarray  # uint8 Cityscapes train ids
    confidence: np.ndarray  # float32 chance that the depth is within 5%
    measured: np.ndarray  # bool: `depth` is this frame's measurement, which agrees with the model or is nearer
    pose: np.ndarray = field(default_factory=lambda: np.eye(4))  # 4x4 camera-to-world
    world: int = EXTERNAL_WORLD_ID  # poses can be compared only if this is the same. Tracking numbers its own from 1
    lost: bool = False  # tracking failed, or the given poses jumped or are distrusted, so a new world begins
    camera: Camera | None = None
    notices: tuple[str, ...] = ()  # input faults found in this frame, with one fixed text for each type of fault
    ego_mask: np.ndarray | None = (
        None  # bool: the ego vehicle's bodywork, given or estimated. `Pipeline` always sets it
    )
    sensor_depth: np.ndarray | None = None  # float32 metres: this frame's readings, 0 where there is none

    def __post_init__(self) -> None:
        shapes = {np.shape(layer) for layer in (self.depth, self.labels, self.confidence, self.measured)} - {()}
        if len(shapes) > 1:
            raise InputError(f"a result's layers must have one shape, not {' and '.join(map(str, shapes))}")

    @cached_property
    def ground(self) -> Plane | None:
        """(a, b, c, d), where `a*x + b*y + c*z + d` is the height. None if too little ground is evident."""
        if self.camera is None:
            return None
        return find_ground(self.camera, self.depth, self.labels, self.confidence, self.measured)

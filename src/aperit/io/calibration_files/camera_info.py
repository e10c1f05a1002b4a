"""ROS's CameraInfo, as a message or as YAML."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from aperit.common.errors import InputError

FISHEYE_MODELS = frozenset({"equidistant", "fisheye", "kannala_brandt", "kannala_brandt4"})
# RealSense's SDK projects with the same polynomial under all three names, and publishes each in ROS as plumb_bob.
BROWN_CONRADY_MODELS = "brown_conrady", "inverse_brown_conrady", "modified_brown_conrady"
PINHOLE_MODELS = frozenset({"", "none", "plumb_bob", "rational_polynomial", "radtan", "pinhole", *BROWN_CONRADY_MODELS})


@dataclass(frozen=True)
class CameraInfo:
    """K, D and R describe the raw image, and P the rectified one. Missing matrices are zeros."""

    k: np.ndarray
    d: np.ndarray
    r: np.ndarray
    p: np.ndarray
    model: str
    size: tuple[int, int]  # width and height, or zeros
    binning: tuple[int, int] = (1, 1)
    roi: tuple[int, int, int, int] = (0, 0, 0, 0)  # left, top, width, height
    frame_id: str = ""

    @classmethod
    def from_message(cls, message: Any) -> "CameraInfo":
        k, d, r, p = (np.array(getattr(message, x if hasattr(message, x) else x.upper()), float) for x in "kdrp")
        roi = message.roi.x_offset, message.roi.y_offset, message.roi.width, message.roi.height
        size = message.width, message.height
        binning = message.binning_x, message.binning_y
        frame_id = message.header.frame_id.lstrip("/")
        return cls(
            k.reshape(3, 3), d, r.reshape(3, 3), p.reshape(3, 4), message.distortion_model, size, binning, roi, frame_id
        )

    @property
    def comparison_key(self) -> list[Any]:
        """All fields as lists, for equality comparison."""
        return [np.ravel(value).tolist() for value in vars(self).values()]

    @property
    def stereo_offset(self) -> float:
        """Metres to the right of the reference camera of its stereo pair, from Tx in P."""
        return float(-self.p[0, 3] / self.p[0, 0]) if self.p[0, 0] else 0.0

    def to_values(self, rectified: bool) -> dict[str, Any]:
        """Convert to the keys of camera.json, applying the ROI and the binning. Empty if the camera is uncalibrated."""
        if rectified and self.k[0, 0] and self.d.any() and not self.p[0, 0]:
            raise InputError(
                "rectified images need the projection matrix, P. Add that, or pass --raw if they are not rectified."
            )
        rectified = bool(self.p[0, 0]) and (rectified or not self.k[0, 0])
        matrix = self.p if rectified else self.k
        if not matrix[0, 0]:
            return {}
        left, top, *roi_size = self.roi
        binning_x, binning_y = (max(factor, 1) for factor in self.binning)
        width, height = roi_size if all(roi_size) else self.size
        intrinsics = {
            "fx": matrix[0, 0] / binning_x,
            "fy": matrix[1, 1] / binning_y,
            "cx": (matrix[0, 2] - left + 0.5) / binning_x - 0.5,
            "cy": (matrix[1, 2] - top + 0.5) / binning_y - 0.5,
            "width": width // binning_x or None,
            "height": height // binning_y or None,
            "stereo_offset": self.stereo_offset,
        }
        if rectified:
            return intrinsics
        if not self.model and len(self.d) == 4 and self.d.any():
            raise InputError(
                "four coefficients could be of either lens model. Add distortion_model: plumb_bob or equidistant."
            )
        model = self.model.lower().replace(" ", "_")
        fisheye = model in FISHEYE_MODELS
        if not fisheye and model not in PINHOLE_MODELS and self.d.any():
            alternative = ", or give rectified images with --rectified" if self.p[0, 0] else ""
            raise InputError(
                f"the distortion model {self.model!r} is not plumb_bob, rational_polynomial or equidistant. "
                f"Calibrate with one of those{alternative}."
            )
        distortion = (self.d[:4] if fisheye and not self.d[4:].any() else self.d).tolist()
        return intrinsics | {
            "distortion": distortion,
            "fisheye": fisheye,
            "rectification": self.r.tolist() if self.r.any() else None,
        }

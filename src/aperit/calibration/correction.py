"""What the extrinsics monitor reports."""

from dataclasses import dataclass

import numpy as np

from aperit.geometry.se3 import format_rotation, to_rotation_degrees


@dataclass(frozen=True, eq=False)
class Correction:
    """The sweeps fit the images better when they are rotated by `rotation`."""

    rotation: np.ndarray  # (3, 3) in the camera's axes: from a point's declared position to its estimated one
    applied: bool  # if false, the rotation is not verified, and only the confidence was lowered

    @property
    def degrees(self) -> float:
        return float(np.linalg.norm(to_rotation_degrees(self.rotation)))

    @property
    def message(self) -> str:
        """For the user, in whole sentences."""
        if self.applied:
            return (
                f"The LiDAR's extrinsics were off by {format_rotation(to_rotation_degrees(self.rotation))}, "
                "and the rotation has been corrected. To keep the correction, run aperit calibrate."
            )
        return (
            f"The sweeps and the images disagree by about {self.degrees:.1f} degrees, but not clearly enough to "
            "correct the extrinsics, so the confidence was lowered. Check the extrinsics and the clocks with aperit "
            "calibrate."
        )

    def __str__(self) -> str:
        return self.message

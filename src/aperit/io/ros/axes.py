"""Whether a camera's frame is optical (x right, y down, z forward) or a body's (x forward, y left, z up).

ROS asks for the first. Gazebo and some drivers stamp images with the second.
"""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, render_depth, transform_points
from aperit.geometry.se3 import BODY_TO_OPTICAL
from aperit.io.ros.transforms import TransformBuffer

MIN_UPRIGHT_COSINE = 0.7  # an axis within 45 degrees of up
MIN_TILTED_COSINE = 0.5  # within 60 degrees, as on a camera that looks down at the ground ahead
MIN_VIEW_COSINE = 0.3  # a depth camera's points lie within 73 degrees of its axis
BODY_FRAME = re.compile(r"(^|[/_:])(link|body)\d*($|[/_:])", re.IGNORECASE)
BASE_FRAME = re.compile(r"(^|/)(base_link|base_footprint|base|chassis|odom)$")


@dataclass(frozen=True)
class AxesDiagnosis:
    axes: Literal["optical", "body", "ambiguous"]
    evidence: tuple[str, ...] = ()  # the findings that suggest a body frame


OPTICAL = AxesDiagnosis("optical")


def has_optical_name(frame: str) -> bool:
    return "optical" in frame.lower()


class AxesClassifier:
    """Classifies the axes of a camera's `frame` from TF and from frame names."""

    def __init__(self, frame: str, transforms: TransformBuffer, stamp: int) -> None:
        self._frame = frame
        self._transforms = transforms
        self._stamp = stamp
        self._base_frame = next((name for name in transforms.list_ancestry(frame)[1:] if BASE_FRAME.search(name)), None)
        self._has_body_name = bool(BODY_FRAME.search(frame)) and not has_optical_name(frame)

    def classify_with_lidar(self, lidar_frame: str, points: np.ndarray, camera: Camera, shape: Shape) -> AxesDiagnosis:
        """`points` is an (N, 3) sweep in metres, transformed to the camera's frame."""
        if self._is_upright_as_optical(lidar_frame, self._base_frame):
            return OPTICAL
        if diagnosis := self._classify_by_child():
            return diagnosis
        up = self._get_up_vector(lidar_frame)
        inverted = self._has_body_name and up[2] < -MIN_TILTED_COSINE
        same_frame = lidar_frame == self._frame
        if not (self._has_z_up(lidar_frame) or inverted) or _is_optical_cloud(points, same_frame):
            return OPTICAL
        if not render_depth(camera, transform_points(BODY_TO_OPTICAL, points), shape)[0].any():
            return OPTICAL
        visible_only_as_body = not render_depth(camera, points, shape)[0].any()
        evidence = self._collect_evidence(lidar_frame, self._base_frame)
        evidence += ("the LiDAR's points are in view only with those axes",) * visible_only_as_body
        confirmed = visible_only_as_body or (self._has_body_name and self._has_z_up(self._base_frame))
        certain = confirmed and not inverted and not has_optical_name(self._frame)
        return AxesDiagnosis("body" if certain else "ambiguous", evidence)

    def classify_with_camera(self, other_frame: str | None = None) -> AxesDiagnosis:
        """`other_frame` belongs to a second camera that faces the same direction."""
        optical = other_frame if other_frame and has_optical_name(other_frame) else None
        if has_optical_name(self._frame) or self._is_upright_as_optical(optical, self._base_frame):
            return OPTICAL
        if diagnosis := self._classify_by_child():
            return diagnosis
        link = self._transforms.lookup_transform(other_frame, self._frame, self._stamp) if other_frame else None
        offset = np.zeros(3) if link is None else link[:3, 3]
        axis = "xyz"[abs(offset).argmax()] if offset.any() else None  # cameras mostly sit side by side
        evidence = self._collect_evidence(optical, self._base_frame)
        evidence += (f"{other_frame!r} lies along its y axis",) * (axis == "y")
        if self._has_z_up(optical):
            return AxesDiagnosis("body", evidence)
        weight = len(evidence) - (axis == "x")
        z_up = self._has_z_up(self._base_frame)
        if weight >= 2:
            return AxesDiagnosis("body" if z_up else "ambiguous", evidence)
        return AxesDiagnosis("ambiguous", evidence) if z_up and weight else OPTICAL

    def _classify_by_child(self) -> AxesDiagnosis | None:
        for child in filter(has_optical_name, self._transforms.list_children(self._frame)):
            to_child = self._transforms.lookup_transform(self._frame, child, self._stamp)
            if to_child is not None and np.allclose(to_child[:3, :3], BODY_TO_OPTICAL[:3, :3], atol=0.05):
                return AxesDiagnosis("body", (f"TF has the optical frame {child!r} below it",))
        return None

    def _collect_evidence(self, *references: str | None) -> tuple[str, ...]:
        from_tf = [f"its z axis points up as seen from {name!r}" for name in references if self._has_z_up(name)]
        return *["its name says so"] * self._has_body_name, *from_tf

    def _has_z_up(self, reference: str | None) -> bool:
        _, y, z = self._get_up_vector(reference)
        return bool(z > max(MIN_TILTED_COSINE, abs(y)))

    def _is_upright_as_optical(self, *references: str | None) -> bool:
        return any(-self._get_up_vector(reference)[1] > MIN_UPRIGHT_COSINE for reference in references)

    def _get_up_vector(self, reference: str | None) -> np.ndarray:
        """Return the (3,) up vector in the camera's frame, assuming an upright `reference`. Zeros if TF lacks it."""
        link = None if reference is None else self._transforms.lookup_transform(reference, self._frame, self._stamp)
        if reference is None or link is None:
            return np.zeros(3)
        return -link[:3, 1] if has_optical_name(reference) else link[:3, 2]


def _is_optical_cloud(points: np.ndarray, same_frame: bool) -> bool:
    """A depth camera's points lie in a cone about z. A sweep in the camera's optical frame is flat in y."""
    in_cone = np.mean(points[:, 2] > MIN_VIEW_COSINE * np.linalg.norm(points, axis=1)) > 0.99
    _, std_y, std_z = points.std(0)
    return bool(in_cone or (same_frame and 2 * std_y < std_z))

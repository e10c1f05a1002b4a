"""Frame poses, and world frames whose z is up."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from aperit.geometry.ground import LEVEL, Plane, get_ground_transform
from aperit.result import EXTERNAL_WORLD_ID, Result

MAX_GROUND_SAMPLES = 200  # ground planes whose median normal is up


class FramePose(NamedTuple):
    """A result's world id, pose and ground plane."""

    world: int
    pose: np.ndarray  # 4x4 camera-to-world
    ground: Plane | None

    @classmethod
    def from_result(cls, result: Result) -> Self:
        return cls(result.world, result.pose, result.ground)


def estimate_upright_transform(frame_poses: Sequence[FramePose]) -> np.ndarray:
    """The 4x4 transform from the world of these poses to one whose z is up.

    That is the caller's world if its z is up, and otherwise the ground frame of the first pose.
    """
    first = frame_poses[0]
    grounded = [(each.pose, each.ground) for each in frame_poses if each.ground] or [(first.pose, LEVEL)]
    samples = grounded[:: 1 + len(grounded) // MAX_GROUND_SAMPLES]
    up = np.median([pose[:3, :3] @ ground[:3] for pose, ground in samples], 0)
    up = up / np.linalg.norm(up) if up.any() else -first.pose[:3, 1]
    if first.world == EXTERNAL_WORLD_ID and up[2] > math.sqrt(0.5):
        return np.eye(4)
    a, b, c = up @ first.pose[:3, :3]
    return get_ground_transform(Plane(a, b, c, samples[0][1].d)) @ np.linalg.inv(first.pose)


class UprightPoseConverter:
    """Converts a stream of poses to worlds whose z is up, which are numbered from 1 in order of appearance."""

    def __init__(self) -> None:
        self._worlds: dict[int, tuple[int, np.ndarray]] = {}

    def convert_pose(self, frame_pose: FramePose) -> tuple[int, np.ndarray]:
        if frame_pose.world not in self._worlds:
            self._worlds[frame_pose.world] = len(self._worlds) + 1, estimate_upright_transform([frame_pose])
        number, upright = self._worlds[frame_pose.world]
        return number, upright @ frame_pose.pose

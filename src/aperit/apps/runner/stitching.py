"""Continuation of an interrupted run's trajectory."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from aperit.mapping.world_frame import FramePose
from aperit.result import EXTERNAL_WORLD_ID, Result


class TrajectoryStitcher:
    """Maps the world frames of a resumed run's pipeline to those of the whole run."""

    def __init__(self, stored_poses: Sequence[FramePose], replayed: Result | None) -> None:
        """`replayed` is the resumed pipeline's result for the last frame of `stored_poses`."""
        self._last_world = max((stored.world for stored in stored_poses), default=EXTERNAL_WORLD_ID)
        self._worlds = {
            EXTERNAL_WORLD_ID: (EXTERNAL_WORLD_ID, np.eye(4))
        }  # the pipeline's id: the run's id, and the transform
        if stored_poses and replayed and replayed.world != EXTERNAL_WORLD_ID:
            last = stored_poses[-1]
            self._worlds[replayed.world] = last.world, last.pose @ np.linalg.inv(replayed.pose)

    def transform_result(self, result: Result) -> Result:
        if result.world not in self._worlds:
            self._last_world += 1
            self._worlds[result.world] = self._last_world, np.eye(4)
        world, to_world = self._worlds[result.world]
        return replace(result, world=world, pose=to_world @ result.pose)

"""Each frame's pose, from the robot's odometry in TF."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from aperit.common.errors import InputError
from aperit.io.poses.validation import MAX_PAIRS, MIN_MOTION, check_poses
from aperit.io.ros.odometry import find_tf_chain
from aperit.io.ros.sensors import SensorSuite
from aperit.io.ros.streams import NoticeCallback
from aperit.io.ros.transforms import TransformBuffer, is_continuous_frame
from aperit.io.source import Frame, FrameEntry


class LiveOdometry:
    """Uses only a continuous world frame, such as `odom`. It is disabled if the first moving frames contradict it."""

    def __init__(self, transforms: TransformBuffer, notice: NoticeCallback) -> None:
        self._transforms = transforms
        self._log_notice = notice
        self._moving_frames: list[FrameEntry] | None = []  # None once they have been validated
        self._is_valid = True

    def attach_pose(self, frame: Frame, sensors: SensorSuite) -> Frame:
        pose = self._look_up_pose(frame, sensors) if self._is_valid else None
        if pose is not None and self._moving_frames is not None and not sensors.rig.trusted:
            self._validate_pose(self._moving_frames, frame, pose)
        return replace(frame, pose=pose) if self._is_valid else frame

    def _look_up_pose(self, frame: Frame, sensors: SensorSuite) -> np.ndarray | None:
        with suppress(InputError):
            for view in sensors.optical_frames:
                chain = find_tf_chain(view, self._transforms)
                if chain and is_continuous_frame(chain.world):
                    return chain.lookup_pose(self._transforms, None, frame.stamp or 0)
        return None

    def _validate_pose(self, moving_frames: list[FrameEntry], frame: Frame, pose: np.ndarray) -> None:
        if not moving_frames or abs(pose - moving_frames[-1].pose).max() > MIN_MOTION:
            moving_frames.append(FrameEntry(frame.name, "", lambda: frame, frame.stamp, pose))
        if len(moving_frames) <= MAX_PAIRS:
            return
        self._moving_frames = None
        try:
            check_poses(moving_frames, frame.camera, fps=1)  # at this rate, each frame is paired with the next
        except InputError as error:
            self._is_valid = False
            self._log_notice("No poses", f"TF's odometry is not used: {error}")

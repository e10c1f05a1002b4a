"""Each frame's pose: the given one if it passes the checks, or else the integral of the tracked motion."""

from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.geometry.warp import Warp
from aperit.observation import AuxiliaryOutputs, Observation
from aperit.odometry.pose_checks import JumpDetector, PoseScaleMonitor, PoseStatus
from aperit.odometry.step_scale import StepScaleCorrector
from aperit.odometry.tracker import DepthOdometry
from aperit.odometry.visual import SCALE_CONFLICT_NOTICE
from aperit.result import EXTERNAL_WORLD_ID, Result

SCALE_CONFLICT_CONFIDENCE = 0.15  # either scale may be right, so this is as low as monocular depth's
OUTLIER_NOTICE = "A given pose jumps away from the camera's motion. It is dropped as an outlier."
JUMP_NOTICE = "The given poses have jumped. Later frames are in a new world, and are not fused with earlier ones."
SCALE_NOTICE = (
    "The depth sensor contradicts the scale of the given poses, so they are not used. "
    "Check that the poses and the depth are in metres."
)
STATUS_NOTICES = {PoseStatus.CONTINUOUS: (), PoseStatus.OUTLIER: (OUTLIER_NOTICE,), PoseStatus.JUMP: (JUMP_NOTICE,)}


class PoseIntegrator:
    """With `trust_scale`, the scale of given poses is not compared with the monocular one."""

    def __init__(self, trust_scale: bool = False) -> None:
        self._trust_scale = trust_scale
        self._world_count = 0
        self._get_warp = lru_cache(1)(Warp.fit_pinhole)
        self.reset()

    def reset(self) -> None:
        self._pose: np.ndarray | None = None
        self._world = self._given_world = EXTERNAL_WORLD_ID
        self._odometry = DepthOdometry()
        self._step_scale = StepScaleCorrector()
        self._jump_detector = JumpDetector()
        self._scale_monitor = PoseScaleMonitor()

    def withhold_suspect_pose(self, observation: Observation) -> Observation:
        """The observation as the model should get it: without a pose that only tracking could confirm."""
        pose = observation.pose
        if pose is None or (
            self._jump_detector.is_plausible(pose, observation.time) and not self._scale_monitor.has_conflict
        ):
            return observation
        return replace(observation, pose=None)

    def assign_pose(self, observation: Observation, result: Result, auxiliary: AuxiliaryOutputs | None) -> Result:
        """The result with its pose, its world and any notices. `observation` has the pose as the caller gave it."""
        motion = auxiliary.motion if auxiliary else self._track_result(observation, result)
        had_conflict = self._scale_monitor.has_conflict
        pose, notices = self._check_pose(observation, result, motion)
        motion = self._step_scale.correct_motion(observation.camera, result, motion if pose is None else None)
        lost = False
        if pose is not None:
            lost = JUMP_NOTICE in notices
            self._pose = pose
            self._world = self._given_world
        elif self._pose is not None and motion is not None and had_conflict == self._scale_monitor.has_conflict:
            self._pose = self._pose @ np.linalg.inv(motion)
        else:
            lost = self._pose is not None
            self._pose = np.eye(4)
            self._world = self._start_world()
        if auxiliary and SCALE_CONFLICT_NOTICE in auxiliary.notices and not self._trust_scale:
            result = replace(result, confidence=np.minimum(result.confidence, SCALE_CONFLICT_CONFIDENCE))
            notices += (SCALE_CONFLICT_NOTICE,)
        notices = result.notices + notices
        return replace(
            result, pose=self._pose.copy(), world=self._world, lost=lost, camera=observation.camera, notices=notices
        )

    def _check_pose(
        self, observation: Observation, result: Result, motion: np.ndarray | None
    ) -> tuple[np.ndarray | None, tuple[str, ...]]:
        """The given pose if it can be used, and the notices about it."""
        pose = observation.pose
        status = self._jump_detector.check_pose(pose, observation.time, motion)
        continuous_pose = pose if status is PoseStatus.CONTINUOUS else None
        self._scale_monitor.add_frame(continuous_pose, motion, pose is not None and bool(result.measured.any()))
        if status is PoseStatus.JUMP:
            self._given_world = self._start_world()
        if pose is not None and self._scale_monitor.has_conflict:
            return None, (SCALE_NOTICE,)
        return None if status is PoseStatus.OUTLIER else pose, STATUS_NOTICES[status]

    def _start_world(self) -> int:
        self._world_count += 1
        return self._world_count

    def _track_result(self, observation: Observation, result: Result) -> np.ndarray | None:
        """The motion, for a model that does not track the camera itself."""
        camera = observation.camera
        image = observation.image
        is_dynamic = cv2.LUT(result.labels, IS_DYNAMIC.view(np.uint8)).view(bool)
        depth = np.where(is_dynamic | (result.confidence == 0), np.float32(0), result.depth)
        if not camera.is_pinhole:
            warp = self._get_warp(camera, depth.shape)
            camera = warp.pinhole
            image = warp.warp_image(image)
            depth = warp.warp_depth(depth, "depth")
        return self._odometry.track_frame(camera, image, depth)

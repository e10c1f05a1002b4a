"""The pipeline: validates each frame, runs a model on it, enforces the safety guarantees and adds the pose."""

import logging
import math
import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import ArrayLike

from aperit.calibration.correction import Correction
from aperit.calibration.monitor import ExtrinsicsMonitor
from aperit.common.errors import InputError
from aperit.geometry.camera import Camera, validate_transform
from aperit.geometry.depth import Sensor, infer_sensor
from aperit.geometry.extrinsics import check_extrinsics
from aperit.models.model import Model
from aperit.models.predictor import make_stateless
from aperit.observation import Observation
from aperit.odometry.integrator import PoseIntegrator
from aperit.preprocessing.ego_mask import EGO_MASK_NOTICE, EgoMaskEstimator
from aperit.preprocessing.inputs import create_depth_image, validate_image
from aperit.preprocessing.masks import remove_masked_readings, resize_mask, validate_mask
from aperit.preprocessing.staleness import StalenessDetector
from aperit.preprocessing.undistortion import PinholeView
from aperit.result import Result
from aperit.safety import enforce_guarantees

if TYPE_CHECKING:
    from aperit.io.source import Frame

MAX_DEFAULT_THREADS = 4  # more give little speed-up
MIN_POINT_COUNT = 1000  # a smaller sweep is too little evidence to reject the extrinsics

logger = logging.getLogger("aperit")


class Pipeline:
    """Dense depth, labels and confidence for the frames of one camera. Call it from one thread at a time.

    `model` is a shipped model's name or a model directory. `threads` defaults to the number of cores, up to four.
    `mask` is (H, W), and true on the ego vehicle's bodywork; without it, the bodywork is estimated while driving.
    `device` is "cpu", "cuda" or "cuda:N". `providers` are ONNX Runtime's, for a model that `aperit export` wrote.
    Unless `trust_calibration` is set, the LiDAR's extrinsics are monitored, a clear rotation error is corrected, and
    with no depth sensor the scale of given poses is checked against the monocular scale.
    """

    def __init__(
        self,
        camera: Camera,
        model: str | os.PathLike[str] = "default",
        threads: int | None = None,
        *,
        mask: ArrayLike | None = None,
        device: str = "cpu",
        providers: Sequence[str] = (),
        trust_calibration: bool = False,
    ) -> None:
        if threads is not None and threads < 1:
            raise InputError(f"threads must be at least 1, not {threads}")
        self._camera = camera
        self.threads = threads or min(cv2.getNumberOfCPUs(), MAX_DEFAULT_THREADS)
        self.model = Model(model, self.threads, device, providers)
        self._predictor = self.model.create_predictor()
        self._resize_mask = None if mask is None else lru_cache(1)(partial(resize_mask, validate_mask(mask)))
        self._view: PinholeView | None = None
        self._extrinsics_checked = False
        self._trust_calibration = trust_calibration
        self.extrinsics_monitor = ExtrinsicsMonitor()
        self._pose_integrator = PoseIntegrator(trust_scale=trust_calibration)
        self._staleness_detector = StalenessDetector()
        self._was_image_stale = False
        self._ego_mask_estimator = EgoMaskEstimator()
        self._logged_notices: set[str] = set()

    @property
    def camera(self) -> Camera:
        """May be replaced between calls. An equal camera keeps the temporal state and the correction."""
        return self._camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        if camera.quantised != self._camera.quantised:
            self._camera = camera
            self.extrinsics_monitor = ExtrinsicsMonitor()
            self._ego_mask_estimator = EgoMaskEstimator()

    @property
    def correction(self) -> Correction | None:
        """None while the sweeps fit the images with the extrinsics of `camera`, which is never modified."""
        return self.extrinsics_monitor.correction

    def reset(self) -> None:
        """Clear all state, including the `correction`, so that the next frame is processed as a first frame."""
        self._reset_sequence()
        self.extrinsics_monitor = ExtrinsicsMonitor()

    def _reset_sequence(self) -> None:
        self._predictor.reset()
        self._pose_integrator.reset()
        self._staleness_detector = StalenessDetector()
        self._was_image_stale = False
        self._ego_mask_estimator = EgoMaskEstimator()

    def process(self, frame: "Frame", follows: bool = True) -> Result:
        """Process a recording's next frame, with its camera, sensor and time.

        If `follows` is false, the temporal state is cleared first. The rig is the same, so its `correction` is kept.
        """
        if not follows:
            self._reset_sequence()
        self.camera = frame.camera
        return self(frame.image, frame.depth, sensor=frame.sensor, pose=frame.pose, time=frame.time)

    def __call__(
        self,
        image: ArrayLike,
        depth: ArrayLike | None = None,
        *,
        points: ArrayLike | None = None,
        right: ArrayLike | None = None,
        sensor: Sensor | None = None,
        pose: ArrayLike | None = None,
        time: float | None = None,
    ) -> Result:
        """Process the next frame: an (H, W, 3) uint8 RGB image, with whatever was measured.

        `depth` is (H, W) float metres, with 0, NaN or inf where there is none. In its place, give (N, 3) LiDAR
        `points` in metres, or the rectified `right` image. `sensor` is the source of `depth`: "lidar", "stereo" or
        "depth"; by default its density decides. `pose` is 4x4 camera-to-world, and `time` is in seconds.
        """
        observation = self._validate_inputs(image, depth, points, right, sensor, pose, time)
        observation, notices = self._staleness_detector.check_observation(observation)
        if depth is not None:  # `points` were projected with the corrected extrinsics already
            observation = self._correct_sweep(observation)
        observation = self._apply_ego_mask(observation)
        is_tracking_lost = self._isolate_stale_image(observation)
        prediction = self._predict(observation)
        auxiliary_outputs = self._predictor.auxiliary_outputs  # a second prediction starts afresh, and so has no motion
        is_monitored = self._is_monitored(observation)
        if is_monitored and (corrected := self._monitor_extrinsics(observation)):
            observation = self._apply_ego_mask(corrected)
            prediction = self._predict(observation)
        limit_confidence = partial(self.extrinsics_monitor.limit_confidence, self.camera) if is_monitored else None
        result = enforce_guarantees(prediction, observation, limit_confidence)
        result = self._pose_integrator.assign_pose(observation, result, auxiliary_outputs)
        notices += self._update_ego_mask(observation, result)
        result = replace(result, lost=result.lost or is_tracking_lost, notices=notices + result.notices)
        self._log_notices(result)
        return result

    def _validate_inputs(
        self,
        image: ArrayLike,
        depth: ArrayLike | None,
        points: ArrayLike | None,
        right: ArrayLike | None,
        sensor: Sensor | None,
        pose: ArrayLike | None,
        time: float | None,
    ) -> Observation:
        image = validate_image(image)
        shape = image.shape[0], image.shape[1]
        camera = self.extrinsics_monitor.correct_camera(self.camera)
        readings, sensor = create_depth_image(camera, image, depth, points, right, sensor)
        if time is not None and not math.isfinite(time):
            raise InputError(f"time must be a finite number of seconds, not {time}")
        pose = None if pose is None else validate_transform(pose, "pose")
        if (
            depth is None
            and points is not None
            and not self._extrinsics_checked
            and np.shape(points)[0] >= MIN_POINT_COUNT
        ):
            has_points_in_view = bool(np.any(readings))
            check_extrinsics(self.camera, shape, [np.asarray(points)], trusted=has_points_in_view)
            self._extrinsics_checked = has_points_in_view
        ego_mask = self._resize_mask(shape) if self._resize_mask else None
        if readings is not None and sensor is None:
            sensor = infer_sensor(readings if ego_mask is None else np.where(ego_mask, np.float32(0), readings))
        return Observation(self.camera.quantised, image, readings, sensor, pose, time, ego_mask)

    def _correct_sweep(self, observation: Observation) -> Observation:
        """The observation with its LiDAR depth image reprojected by the extrinsics correction, if there is one."""
        if observation.depth is None or observation.sensor != "lidar" or not self.correction:
            return observation
        return replace(observation, depth=self.extrinsics_monitor.correct_sweep(self.camera, observation.depth))

    def _apply_ego_mask(self, observation: Observation) -> Observation:
        """The user's mask removes readings. An estimated one only hides them from the model."""
        if self._resize_mask:
            return remove_masked_readings(observation)
        return self._ego_mask_estimator.add_mask(observation)

    def _update_ego_mask(self, observation: Observation, result: Result) -> tuple[str, ...]:
        """Give the frame to the estimator, unless the user gave a mask. Returns the notice of an estimated mask."""
        if self._resize_mask:
            return ()
        if not observation.is_image_stale:
            self._ego_mask_estimator.update_mask(observation, result)
        return () if observation.ego_mask is None else (EGO_MASK_NOTICE,)

    def _isolate_stale_image(self, observation: Observation) -> bool:
        """Reset the temporal state at a stale image and at the next one, since neither shows the last frame's motion.

        Returns whether that loses the pose.
        """
        needs_reset = observation.is_image_stale or self._was_image_stale
        self._was_image_stale = observation.is_image_stale
        is_tracking_lost = needs_reset and observation.pose is None
        if needs_reset:
            self._predictor.reset()
        if is_tracking_lost:
            self._pose_integrator.reset()
        return is_tracking_lost

    def _predict(self, observation: Observation) -> Result:
        observation = self._pose_integrator.withhold_suspect_pose(observation)
        observation = remove_masked_readings(observation)
        if self.camera.is_pinhole and not self._resize_mask:
            return self._predictor(observation)
        shape = observation.image.shape[0], observation.image.shape[1]
        if not self._view or (self._view.camera, self._view.shape) != (observation.camera, shape):
            user_mask = self._resize_mask(shape) if self._resize_mask else None
            self._view = PinholeView(
                observation.camera, shape, user_mask, lambda: make_stateless(self.model.create_predictor())
            )
        return self._view(self._predictor, observation)

    def _is_monitored(self, observation: Observation) -> bool:
        """Whether the extrinsics monitor receives this frame. It needs those between sweeps too."""
        is_usable = observation.sensor in ("lidar", None) and not observation.is_image_stale
        return is_usable and self._predictor.auxiliary_outputs is not None and not self._trust_calibration

    def _monitor_extrinsics(self, observation: Observation) -> Observation | None:
        """The observation with its sweep reprojected, if the monitor has just changed the correction."""
        assert self._predictor.auxiliary_outputs
        corrected = self.extrinsics_monitor.update(observation, self._predictor.auxiliary_outputs)
        if corrected:
            self._predictor.reset()  # its past sweeps were projected with the previous extrinsics
        return corrected

    def _log_notices(self, result: Result) -> None:
        for notice in result.notices:
            if notice not in self._logged_notices:
                self._logged_notices.add(notice)
                logger.warning(notice)

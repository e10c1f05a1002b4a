"""Runs a model, which expects a pinhole camera, on a distorted or partly masked image."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, compute_rays, get_cached_rays
from aperit.geometry.warp import Warp
from aperit.observation import Observation
from aperit.result import Result

MAX_EXTRAPOLATED_FRACTION = 0.02  # of the image: a smaller rim copies its neighbours, and needs no second prediction
FADE_ANGLE = 0.05  # radians into such a rim, over which confidence falls to 0
BLEND_ANGLE = 0.25  # radians inside a larger rim, over which the two predictions are blended
MIN_DEPTH_SCALE = 0.2  # depth along the optical axis tends to 0 at 90 degrees from it

type Predict = Callable[[Observation], Result]


class PinholeView:
    """Predicts on the undistorted image, without the pixels of the (H, W) `mask`, and maps the result back.

    The rim of a wide fisheye lies outside any pinhole image. A second predictor, with no temporal state, takes the
    distorted image for a pinhole's. That keeps each point's x and y, and changes its z by `_depth_scale`.
    """

    def __init__(
        self, camera: Camera, shape: Shape, mask: np.ndarray | None, create_stateless_predictor: Callable[[], Predict]
    ) -> None:
        self.camera = camera
        self.shape = shape
        self._has_mask = mask is not None
        self._warp = Warp.fit_pinhole(camera, shape, mask)
        rim = ~self._warp.source_overlap if mask is None else ~self._warp.source_overlap & ~mask
        self._rim_predictor = create_stateless_predictor() if rim.mean() > MAX_EXTRAPOLATED_FRACTION else None
        if self._rim_predictor:
            self._rim_camera = Camera(camera.fx, camera.fy, camera.cx, camera.cy)
            self._depth_scale = _compute_depth_scale(camera, self._rim_camera, shape)
            ramp = _compute_ramp(~rim, BLEND_ANGLE * camera.fx)
            self._pinhole_weight = ramp * ramp * (3 - 2 * ramp)  # smoothstep
        else:
            self._pinhole_weight = 1 - _compute_ramp(rim, FADE_ANGLE * camera.fx)

    def __call__(self, predictor: Predict, observation: Observation) -> Result:
        prediction = predictor(self._undistort_observation(observation))
        depth, labels, confidence = map(
            self._warp.unwarp_layer, (prediction.depth, prediction.labels, prediction.confidence)
        )
        prediction = Result(depth, labels, confidence, np.zeros(self.shape, bool))
        if self._rim_predictor is None:
            return replace(prediction, confidence=confidence * self._pinhole_weight)
        return _blend_predictions(prediction, self._predict_rim(self._rim_predictor, observation), self._pinhole_weight)

    def _undistort_observation(self, observation: Observation) -> Observation:
        warp, depth, ego_mask = self._warp, observation.depth, observation.ego_mask
        return replace(
            observation,
            camera=warp.pinhole,
            image=warp.warp_image(observation.image),
            depth=None if depth is None else warp.warp_depth(depth, observation.sensor),
            ego_mask=None
            if ego_mask is None or self._has_mask
            else warp.warp_image(ego_mask.view(np.uint8)).view(bool),
        )

    def _predict_rim(self, predictor: Predict, observation: Observation) -> Result:
        depth = None if observation.depth is None else observation.depth / self._depth_scale
        prediction = predictor(replace(observation, camera=self._rim_camera, depth=depth))
        return replace(prediction, depth=prediction.depth * self._depth_scale)


def _compute_depth_scale(camera: Camera, pinhole: Camera, shape: Shape) -> np.ndarray:
    """(H, W): a point's z in `camera` over its z in `pinhole`, if it has the same pixel, x and y in both."""
    true_slope, pinhole_slope = (
        np.hypot(rays[..., 0], rays[..., 1]) + 1e-6
        for rays in (get_cached_rays(camera, shape), compute_rays(pinhole, shape))
    )
    return np.fmax(pinhole_slope / true_slope, MIN_DEPTH_SCALE)


def _compute_ramp(region: np.ndarray, width: float) -> np.ndarray:
    """(H, W) float32: 0 outside the `region`, and rising to 1 at `width` pixels inside it."""
    return np.minimum(cv2.distanceTransform(region.view(np.uint8), cv2.DIST_L2, 5), width) / np.float32(width)


def _blend_predictions(first: Result, second: Result, first_weight: np.ndarray) -> Result:
    """The weighted mean of inverse depth and of confidence. The greater weight decides the label, and so the sky."""
    prefers_first = first_weight > 0.5
    has_sky = np.isinf(first.depth) | np.isinf(second.depth)
    weight = np.where(has_sky, prefers_first, first_weight)
    with np.errstate(divide="ignore"):
        depth = 1 / (weight / first.depth + (1 - weight) / second.depth)
    confidence = weight * first.confidence + (1 - weight) * second.confidence
    return Result(depth, np.where(prefers_first, first.labels, second.labels), confidence, first.measured)

"""The guarantees on every result, whichever model predicted it. No later step changes a layer.

Enforced here, in this order. Steps 1 and 2 set depth. Later steps only lower confidence, so none can undo them.

1. A measurement within `TOLERANCE` of the predicted depth is kept exactly. A nearer one replaces the predicted depth:
   any LiDAR return, at any range and on any label, and a dense reading that its neighbours support.
2. Predicted sky that LiDAR returns enclose is a surface.
3. In a wide hole of a dense sensor, confidence is at most `UNTRUSTED_CONFIDENCE`.
4. While the image is stale, so is the confidence of every unmeasured pixel.
5. While the extrinsics are suspect, the extrinsics monitor lowers confidence.
6. Unmeasured pixels of the ego-vehicle mask have confidence 0. Only a mask that the user gave removes measurements.

Enforced inside a model that has temporal state, since they limit that state. The tests check them on results.

7. Monocular confidence includes the variance of the unobservable scale, so it stays under 0.2 without poses.
8. Without a depth sensor, people and vehicles have a confidence of at most 0.25.
9. Between sweeps, an object whose motion is not tracked has a confidence under 0.3.
10. A past measurement expires after 4 frames (0.3 s, if longer, for the last sweep), or 12 if new ones confirm it.
11. The state is reset on a time gap over 1 s, a change of image size, a scene cut, and lost tracking.
12. The previous frame's blend weight is at most 0.85, 0.3 on people and vehicles, and 0 after a large change.
"""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from aperit.classes import Label
from aperit.common.compiled import kernel
from aperit.common.sparse import find_nonzero_indices
from aperit.geometry.depth import MAX_DEPTH, MIN_DEPTH
from aperit.observation import Observation
from aperit.result import DEPTH_TOLERANCE, Result

OBSTACLE_CONFIDENCE = 0.5  # of a measurement that is nearer than the prediction: a thin object, or dust
UNTRUSTED_CONFIDENCE = 0.15
MIN_SUPPORT_COUNT = 4  # of a dense reading's 8 neighbours, within TOLERANCE of it. A line 2 pixels thick has 5
MAX_ACTIVE_RANGE = 10.0  # metres: a farther dense reading may be passive stereo, which needs image contrast
CONTRAST_RADIUS = 2  # pixels
MIN_CONTRAST = 24  # intensity levels, summed over three channels
CELL_ANGLE = 0.0056  # radians: the resolution at which regions are found
RETURN_GAP = 13, 5  # cells down and across, between returns on one surface: about 4 and 1.5 degrees
MIN_HOLE_SIZE = 11  # cells: a post 6 cm wide at 1 m. Narrower holes are stereo shadows and dropouts
MAX_OUTLIER_FRACTION = 0.25  # of a hole's cells, which may hold false matches
MIN_PATCH_SIZE = 5  # cells: a square of readings this large is no false match

f32 = np.float32


def enforce_guarantees(
    prediction: Result, observation: Observation, limit_confidence: Callable[[Result], Result] | None = None
) -> Result:
    """The `prediction` for an `observation` of the same (H, W) pixels, with the guarantees enforced.

    The prediction's layers are modified in place. `limit_confidence` is step 5; it cannot change depth or `measured`.
    """
    result = _keep_measurements(prediction, observation)
    if result.sensor_depth is not None and observation.sensor != "lidar":
        _cap_confidence(result, _find_wide_holes(result.sensor_depth, observation) & (result.depth < np.inf))
    if observation.is_image_stale:
        _cap_confidence(result, ~result.measured)
    if limit_confidence:
        result = replace(limit_confidence(result), depth=result.depth, measured=result.measured)
    if observation.ego_mask is None:
        return replace(result, ego_mask=np.zeros_like(result.measured))
    np.copyto(result.confidence, 0, where=observation.ego_mask & ~result.measured)
    return replace(result, ego_mask=observation.ego_mask.copy())


def _keep_measurements(prediction: Result, observation: Observation) -> Result:
    """Steps 1 and 2. Also sets `measured` and `sensor_depth`."""
    if observation.depth is None:
        return replace(prediction, measured=np.zeros(prediction.depth.shape, bool))
    depth, labels, confidence = prediction.depth, prediction.labels, prediction.confidence
    is_lidar = observation.sensor == "lidar"
    readings, measured, nearer = _keep_agreeing_readings(observation.depth, depth, confidence)
    indices = find_nonzero_indices(nearer).astype(np.intp)
    if not is_lidar:
        indices = indices[_find_supported_readings(indices, readings, depth, observation.image)]
    sky_indices = indices[np.isinf(depth.take(indices))]
    depth.put(indices, readings.take(indices))
    confidence.put(indices, OBSTACLE_CONFIDENCE)
    measured.put(indices, True)
    labels.put(sky_indices, Label.OBJECT)
    if is_lidar and len(sky_indices):
        _fill_enclosed_sky(prediction, sky_indices, observation)
    return replace(prediction, measured=measured, sensor_depth=readings)


@kernel
def _keep_agreeing_readings(
    sensor_depth: np.ndarray, depth: np.ndarray, confidence: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Copy agreeing readings into `depth`. Returns the valid readings, and masks of the agreeing and nearer ones."""
    readings = np.empty_like(depth)
    agreeing = np.empty(depth.shape, np.bool_)
    nearer = np.empty(depth.shape, np.bool_)
    for v in range(depth.shape[0]):
        for u in range(depth.shape[1]):
            is_valid = (sensor_depth[v, u] > f32(MIN_DEPTH)) & (sensor_depth[v, u] < f32(MAX_DEPTH))
            reading = sensor_depth[v, u] if is_valid else f32(0)
            predicted = depth[v, u]
            agrees = abs(predicted - reading) < f32(DEPTH_TOLERANCE) * reading
            error_chance = f32(1) - confidence[v, u]
            readings[v, u] = reading
            agreeing[v, u] = agrees
            nearer[v, u] = is_valid & (reading < predicted) & (not agrees)
            depth[v, u] = reading if agrees else predicted
            confidence[v, u] = f32(1) - error_chance * error_chance if agrees else confidence[v, u]
    return readings, agreeing, nearer


@kernel
def _find_supported_readings(
    indices: np.ndarray, readings: np.ndarray, depth: np.ndarray, image: np.ndarray
) -> np.ndarray:
    """Which of the dense readings at the flat `indices` have agreeing neighbours, and are no false match on sky."""
    height, width = readings.shape
    is_supported = np.zeros(len(indices), np.bool_)
    for i, index in enumerate(indices):
        v, u = divmod(index, width)
        reading = readings[v, u]
        support_count = -1  # the window includes the reading itself, and repeats the border
        for y in (max(v - 1, 0), v, min(v + 1, height - 1)):
            for x in (max(u - 1, 0), u, min(u + 1, width - 1)):
                support_count += abs(readings[y, x] - reading) < f32(DEPTH_TOLERANCE) * reading
        is_supported[i] = support_count >= MIN_SUPPORT_COUNT
        if is_supported[i] and reading > MAX_ACTIVE_RANGE and depth[v, u] == np.inf:
            is_supported[i] = _compute_contrast(image, v, u) >= MIN_CONTRAST
    return is_supported


@kernel
def _compute_contrast(image: np.ndarray, v: int, u: int) -> int:
    """The largest colour difference from pixel (u, v) to the four pixels at `CONTRAST_RADIUS` from it."""
    contrast = 0
    for row_step, column_step in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        y = min(max(v + CONTRAST_RADIUS * row_step, 0), image.shape[0] - 1)
        x = min(max(u + CONTRAST_RADIUS * column_step, 0), image.shape[1] - 1)
        difference = 0.0
        for channel in range(3):
            difference += abs(float(image[y, x, channel]) - float(image[v, u, channel]))
        contrast = max(contrast, int(difference))
    return contrast


def _fill_enclosed_sky(result: Result, sky_indices: np.ndarray, observation: Observation) -> None:
    """Fill the sky between the returns at the flat `sky_indices`, by a closing of their inverse depth."""
    cell_size = _get_cell_size(observation)
    height, width = result.depth.shape
    rows, columns = np.divmod(sky_indices, width)
    inverse_depth = np.zeros((height // cell_size + 1, width // cell_size + 1), f32)
    np.maximum.at(inverse_depth, (rows // cell_size, columns // cell_size), 1 / result.depth.take(sky_indices))
    margin = max(RETURN_GAP)  # the image's border encloses nothing
    inverse_depth = cv2.morphologyEx(np.pad(inverse_depth, margin), cv2.MORPH_CLOSE, np.ones(RETURN_GAP, np.uint8))
    inverse_depth = cv2.morphologyEx(inverse_depth, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))  # nor does a line
    inverse_depth = inverse_depth[margin:, margin:]
    left, top, column_count, row_count = cv2.boundingRect((inverse_depth > 0).view(np.uint8))
    window = np.s_[
        top * cell_size : (top + row_count) * cell_size, left * cell_size : (left + column_count) * cell_size
    ]
    rows, columns = np.nonzero(np.isinf(result.depth[window]))
    surface = inverse_depth[top + rows // cell_size, left + columns // cell_size]
    enclosed = rows[surface > 0], columns[surface > 0]
    result.depth[window][enclosed] = 1 / surface[surface > 0]
    result.labels[window][enclosed] = Label.OBJECT
    result.confidence[window][enclosed] = OBSTACLE_CONFIDENCE


def _find_wide_holes(readings: np.ndarray, observation: Observation) -> np.ndarray:
    """(H, W) bool: the holes in dense `readings` that may hide an object inside the sensor's minimum range."""
    cell_size = _get_cell_size(observation)
    height, width = readings.shape
    has_reading = cv2.dilate((readings > 0).view(np.uint8), np.ones((cell_size, cell_size), np.uint8))
    cells = cv2.resize(
        has_reading, (-(-width // cell_size), -(-height // cell_size)), interpolation=cv2.INTER_NEAREST_EXACT
    )
    hole = np.ones((MIN_HOLE_SIZE, MIN_HOLE_SIZE), np.uint8)
    centres = cv2.boxFilter(cells, -1, hole.shape, normalize=False) < MAX_OUTLIER_FRACTION * hole.size
    patches = cv2.morphologyEx(cells, cv2.MORPH_OPEN, np.ones((MIN_PATCH_SIZE, MIN_PATCH_SIZE), np.uint8))
    holes = cv2.subtract(cv2.dilate(centres.view(np.uint8), hole), patches)
    return cv2.resize(holes, (width, height), interpolation=cv2.INTER_NEAREST).view(bool)


def _get_cell_size(observation: Observation) -> int:
    """Pixels along a side of a cell."""
    return max(1, round(CELL_ANGLE * observation.camera.fx))


def _cap_confidence(result: Result, region: np.ndarray) -> None:
    cv2.copyTo(np.minimum(result.confidence, f32(UNTRUSTED_CONFIDENCE)), region.view(np.uint8), result.confidence)

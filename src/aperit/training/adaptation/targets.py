"""Depth targets from a clip: its sweeps accumulated by ego-motion, without occluded and moving points."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from aperit.classes import IS_DYNAMIC
from aperit.evaluation.holdout import estimate_line_gap
from aperit.geometry.depth import filter_min_depth, infer_sensor, remove_occluded, zero_invalid
from aperit.geometry.projection import render_depth, transform_points, unproject_pixels
from aperit.io.source import Frame
from aperit.odometry.tracker import DepthOdometry
from aperit.pipeline import Pipeline
from aperit.result import Result
from aperit.training.examples import Example, store_frame

MIN_NEIGHBOURS, MAX_NEIGHBOURS = 6, 20  # frames accumulated on each side; more for sparser sweeps
MAX_POINTS, POINTS_PER_SIDE = 40_000, 90_000  # of one sweep; and the target for each side
MAX_COLOUR_CHANGE = 60  # summed over the channels; beyond this, a point is on another surface
MAX_DEPTH_RATIO = 1.08  # the largest ratio of two depths of one surface
OCCLUSION_RATIO = 1.2  # a point this many times farther than a neighbour is occluded, if the model agrees
MIN_CONFIDENCE = 0.5  # from which the model's own depth is a target where nothing was measured


@dataclass(frozen=True)
class TrackedFrame:
    """A frame, the model's result, and its (N, 3) static points in the world frame of its trajectory segment."""

    frame: Frame
    sensor: np.ndarray
    result: Result
    segment: int  # a new segment starts whenever tracking is lost
    pose: np.ndarray
    points: np.ndarray
    colours: np.ndarray


def make_examples(
    frames: list[Frame], in_order: bool, pipeline: Pipeline, directory: Path, teacher: Pipeline | None = None
) -> list[Example]:
    """Cache `frames` as examples. `teacher` gives the labels, and the depth of frames without measurements."""
    tracked_frames, examples = _track_frames(frames, in_order, pipeline), []
    for index, tracked in enumerate(tracked_frames):
        frame, camera, result = tracked.frame, tracked.frame.camera, tracked.result
        radius = min(max(POINTS_PER_SIDE // (len(tracked.points) + 1), MIN_NEIGHBOURS), MAX_NEIGHBOURS)
        neighbours = tracked_frames[max(index - radius, 0) : index + radius + 1]
        teacher_result = teacher.process(frame, follows=False) if teacher else result
        has_sensor = bool(tracked.sensor.any())
        depth = np.where(result.confidence > MIN_CONFIDENCE, result.depth, 0) if has_sensor else teacher_result.depth
        layers = {
            "image": frame.image,
            "taught_labels": teacher_result.labels,
            "taught_depth": zero_invalid(depth, depth.shape),
        }
        if has_sensor:
            layers["sensor"] = tracked.sensor
            layers["truth"] = accumulate_sweeps(
                tracked, [other for other in neighbours if other.segment == tracked.segment and other is not tracked]
            )
        if has_sensor and (frame.sensor or infer_sensor(tracked.sensor)) == "lidar":
            layers["beam"] = _estimate_beams(tracked)
            if camera.baseline and frame.right is not None:
                layers["right"] = frame.right
        example = Example(directory.with_name(f"{directory.name}-{tracked.segment}") / f"{index:04}")
        store_frame(example, camera, layers, tracked.pose)
        if camera.baseline and "stereo" in example:
            example["truth"] = filter_by_stereo(layers["truth"], example["stereo"], camera.fx * camera.baseline)
        examples.append(example)
    return examples


def accumulate_sweeps(target: TrackedFrame, others: list[TrackedFrame]) -> np.ndarray:
    """Merge the static points of `others` into the (H, W) depth of `target`, in metres. Conflicts become 0."""
    depth, result = target.sensor, target.result
    if sum(len(other.points) for other in others):
        points = transform_points(np.linalg.inv(target.pose), np.concatenate([other.points for other in others]))
        accumulated, point_indices = render_depth(target.frame.camera, points, depth.shape)
        colours = np.concatenate([other.colours for other in others])[point_indices]
        same_colour = cv2.absdiff(colours, target.frame.image).sum(-1) < MAX_COLOUR_CHANGE
        accumulated, nearby_depth = (
            accumulated * (same_colour & _get_static_mask(result) & np.isfinite(result.depth)),
            filter_min_depth(depth, 1, 3),
        )
        conflicting = (
            (accumulated > 0)
            & (nearby_depth > 0)
            & (np.maximum(accumulated, nearby_depth) > MAX_DEPTH_RATIO * np.minimum(accumulated, nearby_depth))
        )
        depth = np.where(depth > 0, depth, accumulated) * ~conflicting
    occluded = (remove_occluded(depth, (9, 9), OCCLUSION_RATIO, keep_edges=False) == 0) & (
        depth > MAX_DEPTH_RATIO * result.depth
    )
    return remove_occluded(depth * (~occluded & np.isfinite(result.depth)))


def filter_by_stereo(depth: np.ndarray, stereo: np.ndarray, focal_baseline: float) -> np.ndarray:
    """Return `depth` with 0 where `stereo` differs by over 1 px and 4% of disparity. Both are in metres."""
    disparity, stereo_disparity = (
        focal_baseline / np.maximum(values.astype(np.float32), 1e-3) for values in (depth, stereo)
    )
    return depth * ((stereo == 0) | (abs(disparity - stereo_disparity) < np.maximum(1, 0.04 * disparity)))


def _get_static_mask(result: Result) -> np.ndarray:
    return cv2.dilate(IS_DYNAMIC[result.labels].view(np.uint8), np.ones((5, 5))) == 0


def _track_frames(frames: list[Frame], in_order: bool, pipeline: Pipeline) -> list[TrackedFrame]:
    tracked_frames, odometer, pose, segment = [], DepthOdometry(), np.eye(4), 0
    for index, frame in enumerate(frames):
        sensor = zero_invalid(frame.depth, frame.image.shape)
        result = pipeline.process(frame, follows=in_order and index > 0)
        static = _get_static_mask(result)
        static_depth = zero_invalid(
            np.where(static & (result.confidence > MIN_CONFIDENCE), result.depth, 0), sensor.shape
        )
        motion = odometer.track_frame(frame.camera, frame.image, static_depth) if in_order else None
        segment, pose = (segment + 1, np.eye(4)) if motion is None else (segment, pose @ np.linalg.inv(motion))
        pixels = np.argwhere(result.measured & static)  # excludes occluded points, which the model overrides
        rows, columns = pixels[:: 1 + len(pixels) // MAX_POINTS].T
        points = transform_points(
            pose, unproject_pixels(frame.camera, np.stack([columns, rows], -1), sensor[rows, columns])
        )
        tracked_frames.append(TrackedFrame(frame, sensor, result, segment, pose, points, frame.image[rows, columns]))
    return tracked_frames


def _estimate_beams(tracked: TrackedFrame) -> np.ndarray:
    """Estimate (H, W) beam numbers from elevation, in steps of the scan line spacing."""
    camera, (rows, columns) = tracked.frame.camera, np.nonzero(tracked.sensor)
    slope = (rows - camera.cy) / np.hypot(1, (columns - camera.cx) / camera.fx)
    beams = np.zeros(tracked.sensor.shape, np.uint8)
    if len(rows):
        beams[rows, columns] = np.minimum(
            1 + (slope - slope.min()) / max(2, estimate_line_gap(camera, tracked.sensor)), 255
        )
    return beams

"""The offline calibration of a recording, as a rig file, a text summary and an image."""

from dataclasses import dataclass

import cv2
import numpy as np

from aperit.calibration.adjustment import ROTATION, TIME, TRANSLATION
from aperit.calibration.frames import DamageHandler, read_frames
from aperit.calibration.solver import Solution, UndeterminedError, solve_extrinsics
from aperit.common.errors import InputError
from aperit.geometry.projection import transform_points
from aperit.geometry.se3 import ROTATION_AXES, to_rotation_degrees
from aperit.io.calibration_files.reader import CameraFile
from aperit.io.source import Frame, Source
from aperit.io.writers.panels import draw_depth_overlay
from aperit.models.model import Model

ROUGH_UNCERTAINTY = 0.5  # degrees


@dataclass(frozen=True)
class CalibrationReport:
    source: Source
    declared: np.ndarray | None  # (4, 4) extrinsics; the identity for depth images that declare none
    solution: Solution
    frame_count: int

    @property
    def is_raw(self) -> bool:
        return self.solution.example.frame.sweep.is_raw

    @property
    def adjustment(self) -> np.ndarray:
        """(7,) from the declared extrinsics to the solution. If none are declared, its rotation is 0."""
        solved = self.solution.extrinsics
        declared = solved * (1, 1, 1, 0) if self.declared is None else self.declared
        rotation = to_rotation_degrees(solved[:3, :3] @ declared[:3, :3].T)
        return np.concatenate([rotation, solved[:3, 3] - declared[:3, 3], [self.solution.time_offset]])

    @property
    def time_offset(self) -> float:
        return round((self.source.rig.config.time_offset or 0) + self.solution.time_offset, 4)

    def build_rig_file(self) -> CameraFile:
        has_offset = self.is_raw and self.solution.is_fitted[TIME]
        return self.source.rig.remounted(self.solution.extrinsics.round(7), self.time_offset if has_offset else None)

    def build_summary(self) -> dict[str, str]:
        """Lines of text, by title."""
        summary = {
            "Frames": str(self.frame_count),
            "Rotation": self._describe_rotation(),
            "Position": self._describe_position(),
            "Time": self._describe_time_offset(),
        }
        if self.solution.uncertainty[ROTATION].max() > ROUGH_UNCERTAINTY:
            summary["Frames"] += ". The evidence is weak, so the result is rough. Record more, in motion and good light"
        if not self.is_raw:
            summary["Note"] = "this recording's depth images are unchanged. Project them again with the new extrinsics"
            if not self.source.rig.has_extrinsics:
                summary["Note"] += ": none were declared, so lidar_to_camera is the correction, to apply after your own"
        return summary

    def render_comparison(self) -> np.ndarray:
        """RGB: one sweep over its image with the declared extrinsics, above the same with the solution."""
        example = self.solution.example
        after = self._render_panel(example.points, "After")
        if self.declared is None:
            return np.vstack([self._render_panel(example.points[:0], "Before: no extrinsics"), after])
        return np.vstack(
            [self._render_panel(transform_points(self.declared, example.frame.sweep.points), "Before"), after]
        )

    def _render_panel(self, points: np.ndarray, title: str) -> np.ndarray:
        frame = self.solution.example.frame
        depth = self.solution.example.render_depth(points)
        hidden_mask = cv2.resize(frame.hidden_mask.view(np.uint8), frame.shape[::-1]) > 0
        panel = draw_depth_overlay(
            Frame(title, frame.image, frame.camera, depth=depth, sensor="lidar"), depth, hidden_mask
        )
        for colour, thickness in ((0, 5), (255, 2)):
            cv2.putText(panel, title, (16, 36), cv2.FONT_HERSHEY_SIMPLEX, 0.9, (colour,) * 3, thickness, cv2.LINE_AA)
        return panel

    def _describe_rotation(self) -> str:
        angles = zip(ROTATION_AXES, self.adjustment[ROTATION], self.solution.uncertainty[ROTATION], strict=True)
        if self.solution.is_near_declared:
            return f"changed by {', '.join(f'{axis} {x:+.2f} +/- {error:.2f}' for axis, x, error in angles)} degrees"
        text = f"found by search, to within {', '.join(f'{axis} {error:.2f}' for axis, _, error in angles)} degrees"
        return text if self.declared is None else f"{text}; the declared one does not fit at all"

    def _describe_position(self) -> str:
        solution = self.solution
        fallback = "as declared" if solution.is_near_declared else "at 0"
        if not solution.is_fitted[TRANSLATION].any():
            return f"too little evidence to move it, so left {fallback}"
        columns = solution.extrinsics[:3, 3], solution.uncertainty[TRANSLATION], solution.is_fitted[TRANSLATION]
        text = ", ".join(
            f"{axis} {x:+.2f} +/- {error:.2f} m" if is_fitted else f"{axis} left {fallback} (too little evidence)"
            for axis, x, error, is_fitted in zip("xyz", *columns, strict=True)
        )
        distance = np.linalg.norm(self.adjustment[TRANSLATION])
        return f"{text}; moved by {distance:.2f} m" if solution.is_near_declared else text

    def _describe_time_offset(self) -> str:
        if not self.solution.is_fitted[TIME]:
            return "too little evidence, so left as declared. It takes frames in order, with turns or changes of speed"
        text = f"time_offset {1e3 * self.time_offset:+.0f} +/- {1e3 * self.solution.uncertainty[TIME]:.0f} ms"
        return text if self.solution.is_fitted[TRANSLATION].all() else f"{text}, if the position is right"


def calibrate_recording(
    source: Source, model: Model, max_frames: int, on_damage: DamageHandler, search_globally: bool = True
) -> CalibrationReport:
    """Calibrate on at most `max_frames`. With `search_globally`, the declared extrinsics may be entirely wrong."""
    frames = list(read_frames(source, model.create_predictor(), max_frames, on_damage))
    if not frames:
        raise InputError(
            "there are no LiDAR sweeps to calibrate. Give a recording that has them, or name them with --points "
            "or --depth-topic."
        )
    is_raw = frames[0].sweep.is_raw
    declared = np.asarray(source.camera.lidar_to_camera) if source.rig.has_extrinsics else None if is_raw else np.eye(4)
    try:
        solution = solve_extrinsics(frames, declared, is_raw and (search_globally or declared is None))
    except UndeterminedError as error:
        raise UndeterminedError(
            f"this recording has too little evidence, so it cannot tell the extrinsics: {error}. Record in good light "
            "and in motion, among objects with clear outlines at several distances. Check the intrinsics too, and "
            "that each sweep is paired with its own image."
        ) from error
    return CalibrationReport(source, declared, solution, len(frames))

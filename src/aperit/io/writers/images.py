"""Per-frame files: PNG images, NPY depth and camera calibrations."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from aperit.common.atomic import write_atomically
from aperit.geometry.camera import Camera
from aperit.io.calibration_files.reader import CameraFile
from aperit.io.codecs.png import encode_depth, encode_png
from aperit.io.source import SECOND, Frame
from aperit.io.writers.arrays import pack_arrays
from aperit.io.writers.journal import JournalEntry
from aperit.io.writers.output import Output
from aperit.result import Result

TIMESTAMPS_FILE = "timestamps.txt"
DEPTH_PATTERN = "depth/{}.png"


def encode_confidence(confidence: np.ndarray) -> np.ndarray:
    """Convert (H, W) probabilities to uint8, where 255 is 1."""
    return cv2.convertScaleAbs(confidence, alpha=255)


def format_seconds(stamp: int) -> str:
    """Format `stamp`, in nanoseconds, as seconds with no rounding."""
    return f"{'-' * (stamp < 0)}{abs(stamp) // SECOND}.{abs(stamp) % SECOND:09}"


class PngOutput(Output):
    """Each frame's depth, labels and confidence, with the calibration and the timestamps."""

    frame_patterns = DEPTH_PATTERN, "labels/{}.png", "confidence/{}.png"
    run_files = ("camera.json",)

    def encode_frame(self, frame: Frame, result: Result) -> list[memoryview]:
        depth = encode_depth(result.depth, self.record.output_scale)
        return [encode_png(depth), encode_png(result.labels), encode_png(encode_confidence(result.confidence))]

    def get_final_paths(self, names: Sequence[str]) -> list[Path]:
        has_timestamps = self.source.fps is not None
        return super().get_final_paths(names) + [self.directory / TIMESTAMPS_FILE] * has_timestamps

    def begin_run(self) -> None:
        source = self.source
        camera_file = _build_camera_file(source.camera, source.shape, self.record.output_scale, source.fps)
        camera_file.write(self.directory / "camera.json")

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:
        stamps = [entry.stamp for entry in frames if entry.stamp is not None]
        if stamps:
            write_atomically(
                self.directory / TIMESTAMPS_FILE, (f"{format_seconds(stamp)}\n".encode() for stamp in stamps)
            )


class CameraOutput(Output):
    """Each frame's calibration, for a source in which it varies."""

    frame_patterns = ("cameras/{}.json",)

    def encode_frame(self, frame: Frame, result: Result) -> list[bytes]:
        return [_build_camera_file(frame.camera, frame.image.shape, self.record.output_scale).to_json()]


class NpyOutput(Output):
    frame_patterns = ("depth_npy/{}.npy",)

    def encode_frame(self, frame: Frame, result: Result) -> list[memoryview]:
        return [pack_arrays([result.depth])]


def _build_camera_file(camera: Camera, shape: tuple[int, ...], scale: float, fps: float | None = None) -> CameraFile:
    return CameraFile(**camera.to_dict(), width=shape[1], height=shape[0], depth_scale=scale, fps=fps)

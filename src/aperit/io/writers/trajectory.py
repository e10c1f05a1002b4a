"""The camera's trajectory, in the KITTI and TUM formats."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from aperit.common.atomic import write_atomically
from aperit.geometry.se3 import to_quaternion
from aperit.io.source import SECOND, Frame
from aperit.io.writers.images import format_seconds
from aperit.io.writers.journal import JournalEntry
from aperit.io.writers.output import Output
from aperit.io.writers.segments import split_into_segments
from aperit.result import Result

KITTI_FILE = "poses.txt"
TUM_FILE = "trajectory.tum"


class TrajectoryOutput(Output):
    """It needs no part files, because the journal holds the poses."""

    def get_final_paths(self, names: Sequence[str]) -> list[Path]:
        segments = self.record.pieces or ()
        return [self.directory / segment.folder / name for segment in segments for name in (KITTI_FILE, TUM_FILE)]

    def encode_frame(self, frame: Frame, result: Result) -> list[bytes]:
        return []

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:
        period = round(SECOND / (self.source.fps or 1))
        stamps = {entry.name: i * period if entry.stamp is None else entry.stamp for i, entry in enumerate(frames)}
        for segment, entries in split_into_segments(frames):
            poses = np.array([entry.frame_pose.pose for entry in entries if entry.frame_pose])
            directory = self.directory / segment.folder
            directory.mkdir(parents=True, exist_ok=True)
            write_atomically(directory / KITTI_FILE, (f"{_format_numbers(pose[:3])}\n".encode() for pose in poses))
            write_atomically(directory / TUM_FILE, encode_tum([stamps[entry.name] for entry in entries], poses))


def encode_tum(stamps: Sequence[int], poses: np.ndarray) -> Iterator[bytes]:
    """Yield the lines of a TUM file, for N `stamps` in nanoseconds and (N, 4, 4) camera-to-world `poses` in metres."""
    yield b"# aperit format 1\n# timestamp tx ty tz qx qy qz qw\n"
    for stamp, pose in zip(stamps, poses, strict=True):
        yield f"{format_seconds(stamp)} {_format_numbers(np.r_[pose[:3, 3], to_quaternion(pose)])}\n".encode()


def _format_numbers(values: np.ndarray) -> str:
    return " ".join(f"{value:.9f}" for value in values.flat)

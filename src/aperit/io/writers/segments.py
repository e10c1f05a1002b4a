"""Trajectory segments: frames whose poses are in one world frame. The longest is written to the output directory."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aperit.io.writers.journal import JournalEntry
from aperit.io.writers.record import TrajectorySegment

SEGMENTS_DIRECTORY = "pieces"  # for all but the longest
SEGMENT_FILES = "poses.txt", "trajectory.tum", "map.ply", "map.pgm", "map.yaml"


def split_into_segments(frames: Sequence[JournalEntry]) -> list[tuple[TrajectorySegment, list[JournalEntry]]]:
    """Return each segment with its frames, in order of first frame. A single frame counts only if none is longer."""
    frames_by_world = defaultdict[int, list[JournalEntry]](list)
    for entry in frames:
        if entry.frame_pose:
            frames_by_world[entry.frame_pose.world].append(entry)
    longest = max(frames_by_world.values(), key=len, default=[])
    segments = []
    for world, entries in frames_by_world.items():
        if entries is longest or len(entries) > 1:
            first, last = entries[0].name, entries[-1].name
            directory = "." if entries is longest else f"{SEGMENTS_DIRECTORY}/{first}"
            segment = TrajectorySegment(folder=directory, world=world, first=first, last=last, frames=len(entries))
            segments.append((segment, entries))
    return segments


def remove_segment_directories(output_directory: Path, segments: Sequence[TrajectorySegment]) -> None:
    """Remove the files of all segments but the longest. Unrelated files stay, with their directory."""
    for segment in segments:
        directory = output_directory / SEGMENTS_DIRECTORY / Path(segment.first).name
        if segment.folder != "." and not directory.is_symlink():
            for name in SEGMENT_FILES:
                (directory / name).unlink(missing_ok=True)
            with suppress(OSError):
                directory.rmdir()
                directory.parent.rmdir()

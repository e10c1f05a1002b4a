"""Writes a map for each trajectory segment of a run."""

import io
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import zstandard

from aperit.geometry.camera import Camera
from aperit.io.source import Frame
from aperit.io.writers.arrays import pack_arrays, unpack_arrays
from aperit.io.writers.journal import JournalEntry
from aperit.io.writers.map_files import MAP_FILE_NAMES, write_map
from aperit.io.writers.output import Output, get_part_pattern
from aperit.io.writers.segments import split_into_segments
from aperit.mapping.keyframe import Keyframe
from aperit.mapping.mapper import DEFAULT_VOXEL_SIZE, Mapper, PosedKeyframe
from aperit.mapping.occupancy import Occupancy
from aperit.mapping.world_frame import estimate_upright_transform
from aperit.result import Result


class Maps(Output):
    """Frames are fused at the end, since finding dynamic objects needs the later frames."""

    frame_patterns = (get_part_pattern("map"),)

    def get_final_paths(self, names: Sequence[str]) -> list[Path]:
        return [self.directory / piece.folder / name for piece in self.record.pieces or () for name in MAP_FILE_NAMES]

    def encode_frame(self, frame: Frame, result: Result) -> list[bytes]:
        return [_encode_keyframe(Keyframe.from_result(frame.camera, frame.image, result, self.record.limits))]

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:
        for piece, members in split_into_segments(frames):
            poses = {done.name: done.frame_pose for done in members if done.frame_pose}
            world_to_map = estimate_upright_transform(list(poses.values()))
            origin = poses[piece.first].pose[:3, 3]
            fused = Mapper(world_to_map, origin, self.record.voxel_size or DEFAULT_VOXEL_SIZE, self.record.limits)
            keyframes = (
                PosedKeyframe(_read_keyframe(self.get_frame_paths(name)[0]), place.pose)
                for name, place in poses.items()
            )
            fused.add_keyframes(keyframes, self.source.fps or 1)
            if piece.folder == ".":
                self.record.map_points = len(fused.cloud)
            write_map(self.directory / piece.folder, fused)


def _encode_keyframe(frame: Keyframe) -> bytes:
    grid = frame.grid
    metadata = json.dumps([frame.camera.to_dict(), grid.resolution, grid.origin, grid.to_camera.tolist()])
    depth = np.where(frame.depth > np.finfo(np.float16).max, np.inf, frame.depth).astype(np.float16)
    confidence = frame.confidence.astype(np.float16)
    return zstandard.compress(
        pack_arrays([metadata, frame.image, depth, frame.labels, confidence, frame.is_reliable, grid.cells]), 1
    )


def _read_keyframe(path: Path) -> Keyframe:
    file = io.BytesIO(zstandard.decompress(path.read_bytes()))
    metadata, image, depth, labels, confidence, is_reliable, cells = unpack_arrays(file)
    camera, resolution, origin, to_camera = json.loads(str(metadata))
    grid = Occupancy(cells, resolution, tuple(origin), np.array(to_camera))
    return Keyframe(
        Camera(**camera), image, depth.astype(np.float32), labels, confidence.astype(np.float32), is_reliable, grid
    )

"""The plain folder layout, with its annotations and poses."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.depth import zero_invalid
from aperit.io.codecs.images import DEPTH_SUFFIXES, decode_file, list_files_by_stem, read_depth, translate_read_errors
from aperit.io.datasets.directory import DirectorySource, is_calibrated_directory
from aperit.io.datasets.file_sequence import FileSequenceSource
from aperit.io.datasets.pairing import FilesByStem, pair_files
from aperit.io.options import CalibrationOptions
from aperit.training.datasets.entry import DatasetEntry, FrameData, Split, read_frame_data

ANNOTATIONS = "truth", "labels", "groups"  # subdirectories, and the layers of the same names


def list_plain_folder(root: Path, split: Split) -> Iterator[DatasetEntry]:
    if not is_calibrated_directory(root):
        return
    source = DirectorySource(root, CalibrationOptions())
    annotations = {
        name: pair_files(source.images, list_files_by_stem(root / name, DEPTH_SUFFIXES)) for name in ANNOTATIONS
    }
    poses = _read_poses(root / "poses.txt", list(source.images))
    for stem in source.images:
        yield DatasetEntry(root.name, stem, partial(_read_frame, source, annotations, stem, poses.get(stem)))


def _read_frame(
    source: FileSequenceSource, annotations: Mapping[str, FilesByStem], stem: str, pose: np.ndarray | None
) -> FrameData:
    camera, layers, _ = read_frame_data(source, stem)
    shape = layers["image"].shape
    for name, files in annotations.items():
        if stem in files and name == "truth":
            layers[name] = zero_invalid(read_depth(files[stem], source.depth_scale, shape), shape)
        elif stem in files:
            layers[name] = decode_file(files[stem])
    return FrameData(camera, layers, pose)


def _read_poses(path: Path, stems: list[str]) -> dict[str, np.ndarray]:
    if not path.exists():
        return {}
    with translate_read_errors(path):
        rows = np.loadtxt(path, encoding="utf-8-sig").reshape(-1, 3, 4)
    if len(rows) < len(stems):
        raise InputError(f"{path} has {len(rows)} poses for {len(stems)} images. Give a row for each.")
    return {stem: np.vstack([row, (0, 0, 0, 1)]) for stem, row in zip(stems, rows, strict=False)}

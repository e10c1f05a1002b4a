"""Splitting each frame into the predictors' input and the reference that they are scored against."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from aperit.classes import GROUP_COUNT, UNLABELLED, Label
from aperit.common.errors import InputError
from aperit.evaluation.holdout import build_holdout_mask
from aperit.evaluation.thinning import BeamThinner
from aperit.geometry.depth import remove_occluded, zero_invalid
from aperit.io.codecs.images import DEPTH_SUFFIXES, decode_file, list_files_by_stem, read_depth, translate_read_errors
from aperit.io.datasets.file_sequence import FileSequenceSource
from aperit.io.source import Frame, Source
from aperit.odometry.tracker import DepthOdometry
from aperit.preprocessing.masks import resize_mask

TRUTH_DIRECTORIES = "truth", "groundtruth_depth", "proj_depth/groundtruth/image_02"


@dataclass(frozen=True)
class Reference:
    depth: np.ndarray  # (H, W) metres; 0 where unknown
    labels: np.ndarray | None  # Cityscapes' train ids
    groups: np.ndarray | None  # CamVid's classes
    motion: np.ndarray | None  # 4x4, from the previous frame's camera to this one's


def index_files_by_frame(directory: Path) -> dict[str, Path]:
    """Return a directory's files, keyed by their image's stem. KITTI's file names contain their directory's name."""
    files = list_files_by_stem(directory, DEPTH_SUFFIXES)
    return {re.sub("_(groundtruth_depth|velodyne_raw)_", "_image_", stem): file for stem, file in files.items()}


def read_layer(path: Path, shape: tuple[int, ...], class_count: int = 256) -> np.ndarray:
    """Read an 8-bit grey image of `shape`, whose values must be under `class_count` or UNLABELLED."""
    layer = decode_file(path)
    if layer.dtype != np.uint8 or layer.shape != shape[:2]:
        raise InputError(f"{path} must be 8-bit grey and {shape[1]}x{shape[0]}, like its image. Convert it.")
    if ((layer >= class_count) & (layer != UNLABELLED)).any():
        raise InputError(f"{path} has ids from {class_count} up. Use train ids, with {UNLABELLED} for what is ignored.")
    return layer


class ReferenceSplitter:
    """Splits each frame into the predictors' input and their reference.

    `beams` thins the LiDAR to that many beams, and 0 withholds the sensor entirely. Without truth or `beams`, patches
    of the sensor are withheld, if `may_withhold` allows it.
    """

    def __init__(
        self, recording: Path, source: Source, truth: Path | None, beams: int | None, may_withhold: bool = True
    ) -> None:
        self._may_withhold = may_withhold
        self._source = source
        self._beams = beams
        self._thinner = BeamThinner(source, beams) if beams else None
        self._names = list(source.images if isinstance(source, FileSequenceSource) else ())
        if truth and not truth.is_dir():
            raise InputError(f"{truth} is not a directory. --truth takes one with a depth file for each frame.")
        truth = truth or next((recording / name for name in TRUTH_DIRECTORIES if (recording / name).is_dir()), None)
        self._truths = index_files_by_frame(truth) if truth else {}
        self._labels = index_files_by_frame(recording / "labels")
        self._groups = index_files_by_frame(recording / "groups")
        self._poses = self._read_poses(recording / "poses.txt")
        self._odometer = DepthOdometry()
        self._previous_pose = np.full((4, 4), np.nan)
        self._holdout_mask = np.empty(0, bool)

    @property
    def has_truth(self) -> bool:
        return bool(self._truths)

    def describe_protocol(self) -> dict[str, str]:
        """Return the report's descriptions of the input and of the reference."""
        inputs = {None: "the image and the sensor", 0: "the image alone, so there is nothing to interpolate"}
        sensor = {None: "patches withheld from the sensor", 0: "the sensor"}.get(self._beams, "the beams withheld")
        total = f" of {self._thinner.beam_count}" if self._thinner and self._thinner.beam_count else ""
        return {
            "Given": inputs.get(self._beams, f"the image and {self._beams}{total} beams"),
            "Reference": "truth" if self._truths else sensor,
        }

    def __call__(self, frame: Frame) -> tuple[Frame, Reference]:
        name = frame.name
        shape = frame.image.shape
        sensor = input_depth = zero_invalid(frame.depth, shape)
        if self._beams == 0:
            input_depth = np.zeros_like(sensor)
        elif self._thinner and sensor.any():
            input_depth = sensor * self._thinner(frame)

        if self._truths:
            scale = self._source.rig.config.depth_scale
            depth = zero_invalid(read_depth(self._truths[name], scale, shape) if name in self._truths else None, shape)
        elif self._beams == 0:
            depth = sensor
        else:
            if self._beams is None and sensor.any():
                if not self._may_withhold:
                    raise InputError(
                        "there is no truth, and the predictions may have seen the measurements that would be withheld. "
                        "Give --truth, or with --beams what they were made from: 0 for the camera alone."
                    )
                if (
                    self._holdout_mask.shape != sensor.shape
                ):  # constant over frames, so that temporal fusion cannot recover them
                    self._holdout_mask = build_holdout_mask(frame.camera, sensor, frame.sensor)
                input_depth = sensor * ~self._holdout_mask
            depth = remove_occluded(sensor) * (input_depth == 0)

        labels, groups = (
            read_layer(files[name], shape, classes) if name in files else None
            for files, classes in ((self._labels, len(Label)), (self._groups, GROUP_COUNT))
        )
        if self._source.mask is not None:
            ego_mask = resize_mask(self._source.mask, depth.shape)
            depth = depth * ~ego_mask
            for layer in (labels, groups):
                if layer is not None:
                    layer[ego_mask] = UNLABELLED
        motion = self._estimate_motion(frame, depth, sensor) if self._source.is_sequence else None
        return replace(frame, depth=input_depth if input_depth.any() else None), Reference(
            depth, labels, groups, motion
        )

    def _estimate_motion(self, frame: Frame, truth: np.ndarray, sensor: np.ndarray) -> np.ndarray | None:
        if not self._poses:
            return self._odometer.track_frame(frame.camera, frame.image, np.where(truth > 0, truth, sensor))
        previous_pose = self._previous_pose
        self._previous_pose = self._poses[frame.name]
        return np.linalg.inv(self._previous_pose) @ previous_pose if np.isfinite(previous_pose).all() else None

    def _read_poses(self, path: Path) -> dict[str, np.ndarray]:
        if not self._names or not path.is_file():
            return {}
        with translate_read_errors(path):
            rows = np.loadtxt(path, encoding="utf-8-sig", ndmin=2)
        if rows.shape != (len(self._names), 12):
            raise InputError(f"{path} must have a row of 12 numbers for each of the {len(self._names)} frames.")
        return {name: np.vstack([row.reshape(3, 4), (0, 0, 0, 1)]) for name, row in zip(self._names, rows, strict=True)}

"""KITTI: raw drives with the depth-completion benchmark's truth, that benchmark's selection, and stereo 2015."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.io.codecs.images import decode_file, read_depth, read_image
from aperit.io.datasets.file_sequence import FileSequenceSource
from aperit.io.datasets.kitti import UNITS, open_depth_completion, open_raw_drive
from aperit.io.options import CalibrationOptions
from aperit.training.datasets.cityscapes import TRAIN_IDS
from aperit.training.datasets.entry import (
    DatasetEntry,
    FrameData,
    Split,
    disparity_to_depth,
    find_paths,
    list_frame_files,
    map_class_ids,
    read_camera,
    read_frame_data,
    read_uint16,
)

TRUSTED_CALIBRATION = CalibrationOptions(trust_calibration=True)


def list_kitti_raw(root: Path, split: Split) -> Iterator[DatasetEntry]:
    """Yield the frames of raw drives. The benchmark's depth maps may be in a separate tree, by drive name."""
    annotated = [*find_paths(root, "*/proj_depth"), *root.glob("proj_depth")]
    drives = [directory.parents[1] for directory in find_paths(root, "image_02/data")]
    if annotated and not drives:
        raise InputError(f"{root} holds KITTI's depth maps, which come without images. Unpack the raw drives there.")
    for drive in drives:
        source = open_raw_drive(drive, TRUSTED_CALIBRATION)
        projected = [directory for directory in annotated if directory.parent.name == drive.name]
        for stem in source.images:
            depth_files = [
                (layer, directory / name / "image_02" / f"{stem}.png")
                for directory in projected
                for layer, name in (("sensor", "velodyne_raw"), ("truth", "groundtruth"))
            ]
            yield DatasetEntry(drive.name, stem, partial(_read_frame, source, stem, depth_files))


def list_kitti_selection(root: Path, split: Split) -> Iterator[DatasetEntry]:
    """Yield frames only if `root` is the selection itself: inside the benchmark's download it is validation data."""
    if (root / "intrinsics").is_dir() and (root / "velodyne_raw").is_dir():
        source = open_depth_completion(root, TRUSTED_CALIBRATION)
        for stem in source.images:
            truth = root / "groundtruth_depth" / f"{stem.replace('_image_', '_groundtruth_depth_', 1)}.png"
            yield DatasetEntry(root.name, stem, partial(_read_frame, source, stem, [("truth", truth)]))


def _read_frame(source: FileSequenceSource, stem: str, depth_files: list[tuple[str, Path]]) -> FrameData:
    """`depth_files` are (layer, path) pairs for the layers that `source` may lack."""
    content = read_frame_data(source, stem)
    for layer, path in depth_files:
        if layer not in content.layers and path.exists():
            content.layers[layer] = read_depth(path, UNITS["depth_scale"], content.layers["image"].shape)
    return content


def list_kitti_2015(root: Path, split: Split) -> Iterator[DatasetEntry]:
    for directory in (truth.parent for truth in find_paths(root, "disp_occ_0")):
        for image in list_frame_files(directory / "image_2", "*_10.png"):
            yield DatasetEntry(root.name, image.stem, partial(_read_stereo_frame, directory, image))


def _read_stereo_frame(directory: Path, image: Path) -> FrameData:
    camera = _read_stereo_camera(directory / "calib_cam_to_cam" / f"{image.stem.removesuffix('_10')}.txt")
    truth = directory / ("mc-cnn" if (directory / "mc-cnn").is_dir() else "disp_occ_0") / image.name
    layers = {"image": read_image(image), "right": read_image(directory / "image_3" / image.name)}
    layers["truth"] = disparity_to_depth(read_uint16(truth) / np.float32(256), camera)
    if (labels := directory / "semantic" / image.name).exists():
        layers["labels"] = map_class_ids(decode_file(labels), TRAIN_IDS)
    return FrameData(camera, layers)


def _read_stereo_camera(path: Path) -> Camera:
    if not path.exists():
        raise InputError(f"{path} is missing. Unpack KITTI's calibration archive over the data set.")
    return read_camera(path).to_camera()

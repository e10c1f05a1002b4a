"""Cityscapes: leftImg8bit and camera, with gtFine and disparity if present."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.io.codecs.images import decode_file, read_image
from aperit.training.datasets.entry import (
    DatasetEntry,
    FrameData,
    Split,
    disparity_to_depth,
    find_paths,
    list_frame_files,
    map_class_ids,
    read_uint16,
)

LABEL_IDS = (7, 8, 11, 12, 13, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 31, 32, 33)  # by train id
TRAIN_IDS = {label_id: train_id for train_id, label_id in enumerate(LABEL_IDS)}


def list_cityscapes(root: Path, split: Split) -> Iterator[DatasetEntry]:
    """Yield the frames of one split, if `root` holds Cityscapes."""
    packages = {name: find_paths(root, f"{name}/{split}") for name in ("leftImg8bit", "camera", "gtFine", "disparity")}
    for directory in packages["leftImg8bit"]:
        if not packages["camera"]:
            raise InputError(f"{root} lacks Cityscapes' calibration. Unpack camera_trainvaltest.zip there.")
        for image in list_frame_files(directory, "*/*_leftImg8bit.png"):
            stem = image.name.removesuffix("_leftImg8bit.png")
            prefixes = {name: matches[0] / image.parent.name / stem for name, matches in packages.items() if matches}
            yield DatasetEntry(f"{root.name}-{image.parent.name}", stem, partial(_read_frame, image, prefixes))


def _read_frame(image: Path, prefixes: dict[str, Path]) -> FrameData:
    calibration = Path(f"{prefixes['camera']}_camera.json")
    try:
        fields = json.loads(calibration.read_text())
        intrinsics = (fields["intrinsic"][key] for key in ("fx", "fy", "u0", "v0"))
        camera = Camera(*intrinsics, baseline=fields["extrinsic"]["baseline"])  # type: ignore[misc]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{calibration} is not a Cityscapes camera file. Restore it.") from error
    layers = {"image": read_image(image)}
    if "gtFine" in prefixes:
        layers["labels"] = map_class_ids(decode_file(Path(f"{prefixes['gtFine']}_gtFine_labelIds.png")), TRAIN_IDS)
    if "disparity" in prefixes:
        stored = read_uint16(Path(f"{prefixes['disparity']}_disparity.png")).astype(np.float32)
        layers["stereo"] = layers["loose_stereo"] = disparity_to_depth((stored - 1) / 256, camera)
    return FrameData(camera, layers)

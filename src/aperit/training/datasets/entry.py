"""The frame types and decoding functions that the data set readers share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from pydantic import ValidationError

from aperit.classes import UNLABELLED
from aperit.common.errors import InputError, format_validation_error
from aperit.geometry.camera import Camera
from aperit.geometry.depth import zero_invalid
from aperit.io.calibration_files.reader import CameraFile, read_calibration
from aperit.io.codecs.images import decode_file, get_natural_sort_key, read_image
from aperit.io.datasets.file_sequence import FileSequenceSource

SIMULATED = "sim-"  # the prefix of the names of synthetic recordings
MAX_NESTING = 2  # directory levels that an archive may add above its contents
Split = Literal["train", "val", "test"]  # for the data sets that have them


class FrameData(NamedTuple):
    """A decoded frame.

    Its layers are `image` and `right` (H, W, 3) uint8; `beam`, `labels` and `groups` (H, W) uint8; and `sensor`,
    `stereo` and `truth` (H, W) in metres, 0 where missing. `pose` is the 4x4 camera-to-world transform.
    """

    camera: Camera
    layers: dict[str, np.ndarray]
    pose: np.ndarray | None = None


class DatasetEntry(NamedTuple):
    recording: str
    stem: str
    read: Callable[[], FrameData]


def read_frame_data(source: FileSequenceSource, stem: str) -> FrameData:
    """Read a frame as `aperit.read` does, but leave a stereo pair unmatched."""
    frame = source.load_frame(stem, match_stereo=False)
    layers = {"image": frame.image, "right": frame.right, "beam": frame.beams}
    if frame.depth is not None:
        names = ("stereo", "loose_stereo") if frame.sensor == "stereo" else ("sensor",)
        layers |= dict.fromkeys(names, zero_invalid(frame.depth, frame.image.shape))
    return FrameData(frame.camera, {name: layer for name, layer in layers.items() if layer is not None})


def find_paths(root: Path, pattern: str) -> list[Path]:
    """Return the paths that match `pattern` in `root`, or up to MAX_NESTING directories below it."""
    return sorted(path for depth in range(MAX_NESTING + 1) for path in root.glob("*/" * depth + pattern))


def list_frame_files(directory: Path, pattern: str) -> list[Path]:
    return sorted((path for path in directory.glob(pattern) if not path.name.startswith(".")), key=get_natural_sort_key)


def read_camera(path: Path) -> CameraFile:
    try:
        return CameraFile.model_validate(read_calibration(path))
    except ValidationError as error:
        raise InputError(
            f"{path} is not a camera file ({format_validation_error(error)}). Correct those entries."
        ) from error


def read_uint16(path: Path) -> np.ndarray:
    """Read a 16-bit PNG as (H, W) uint16. Of three channels, return the red."""
    stored = decode_file(path)
    if stored.dtype != np.uint16:
        raise InputError(f"{path} must have 16 bits a channel, not {8 * stored.itemsize}. Use the file as published.")
    return stored[..., 2] if stored.ndim == 3 else stored


def disparity_to_depth(disparity: np.ndarray, camera: Camera) -> np.ndarray:
    """Convert disparity in pixels to depth in metres, or the reverse. 0 stays 0."""
    focal_baseline = np.float32(camera.fx * (camera.baseline or 0))
    return np.divide(focal_baseline, disparity, out=np.zeros(disparity.shape, np.float32), where=disparity > 0)


def map_class_ids(ids: np.ndarray, classes: Mapping[int, int]) -> np.ndarray:
    """Map a data set's class ids to uint8 labels. Ids that `classes` lacks become UNLABELLED."""
    table = np.full(2**16, UNLABELLED, np.uint8)
    table[list(classes)] = list(classes.values())
    return table[ids]


def read_colour_labels(path: Path, classes: Mapping[tuple[int, int, int], int]) -> np.ndarray:
    """Read a colour-coded label image as (H, W) uint8 labels. Colours that `classes` lacks become UNLABELLED."""
    packing = np.array([2**16, 2**8, 1], np.int32)
    colours = read_image(path) @ packing
    labels = np.full(colours.shape, UNLABELLED, np.uint8)
    for colour, label in classes.items():
        labels[colours == colour @ packing] = label
    return labels

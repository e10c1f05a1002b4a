"""The cache of decoded training frames: one directory of .npy layers for each frame."""

import json
import os
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from rich.progress import track

from aperit.classes import GROUP_INDICES, UNLABELLED, Label
from aperit.common.atomic import replace_atomically
from aperit.common.errors import InputError, add_error_context
from aperit.geometry.camera import Camera
from aperit.geometry.depth import filter_min_depth, infer_sensor, remove_occluded
from aperit.geometry.grid import Grid
from aperit.geometry.projection import Shape
from aperit.geometry.stereo import match_stereo
from aperit.io.codecs.images import get_natural_sort_key
from aperit.training.datasets.detection import list_entries
from aperit.training.datasets.entry import SIMULATED

FORMAT_VERSION = 2  # an example of another version is decoded again
FIRST_GROUP = 100  # in the `labels` layer, codes from here on are CamVid's coarser classes
IS_SKY = np.isin(np.arange(256), (Label.SKY, FIRST_GROUP + GROUP_INDICES[Label.SKY]))  # indexed by label code


@dataclass(frozen=True)
class Example:
    """One cached frame, indexed by layer name.

    `image` is (H, W, 3) uint8; `beam` and `labels` are (H, W) uint8; `sensor`, `stereo`, `loose_stereo`, `truth` and
    `known` are (H, W) float16 metres, 0 where missing. Training stages add further layers, of any size.
    """

    path: Path

    @property
    def recording(self) -> str:
        return self.path.parent.name

    def get_previous(self, frame_count: int) -> "Example | None":
        """Return the example `frame_count` frames before this one, or None. Only frames with poses are a sequence."""
        siblings = _list_sequence(self.path.parent)
        index = siblings.index(self) - frame_count if self.pose is not None else -1
        return siblings[index] if index >= 0 else None

    @property
    def is_simulated(self) -> bool:
        return self.recording.startswith(SIMULATED)

    @property
    def is_complete(self) -> bool:
        return (self.path / "camera.json").exists() and self._read_metadata().get("format_version") == FORMAT_VERSION

    @cached_property
    def camera(self) -> Camera:
        return Camera(**self._read_metadata()["camera"])

    def _read_metadata(self) -> dict[str, Any]:
        return json.loads((self.path / "camera.json").read_text())

    @cached_property
    def has_lidar(self) -> bool:
        """Whether the `sensor` layer is a LiDAR sweep."""
        return "beam" in self or ("sensor" in self and infer_sensor(self["sensor"].astype(np.float32)) == "lidar")

    @cached_property
    def grid(self) -> Grid:
        return Grid.fit(self.camera, self["image"].shape[:2])

    @cached_property
    def pose(self) -> np.ndarray | None:
        """The 4x4 camera-to-world transform, if the recording has poses."""
        return np.loadtxt(self.path / "pose.txt") if (self.path / "pose.txt").exists() else None

    def __contains__(self, layer: str) -> bool:
        return (self.path / f"{layer}.npy").exists()

    def __getitem__(self, layer: str) -> np.ndarray:
        return np.asarray(np.load(self.path / f"{layer}.npy", mmap_mode="r"))

    def __setitem__(self, layer: str, values: np.ndarray) -> None:
        temporary_path = self.path / f".{os.environ.get('RANK', 0)}-{layer}.npy"  # ranks may write concurrently
        np.save(temporary_path, values.astype(np.float16) if values.dtype.kind == "f" else values)
        temporary_path.replace(self.path / f"{layer}.npy")


@dataclass(frozen=True)
class Crop:
    """A window of an example, optionally mirrored, and the grid that it is resampled to."""

    example: Example
    window: tuple[slice, slice]
    mirrored: bool
    grid: Grid

    @classmethod
    def sample_window(
        cls, example: Example, shape: Shape, zoom: float, rng: np.random.Generator, downward_bias: float = 0
    ) -> "Crop":
        """Sample a window of `shape` cells at `zoom` times the inference scale. `downward_bias` favours lower rows."""
        height, width = example.grid.image_shape
        scale = max(zoom * example.grid.scale[0], shape[0] / height, shape[1] / width)
        rows, columns = min(round(shape[0] / scale), height), min(round(shape[1] / scale), width)
        top = int(np.clip(rng.uniform(downward_bias - 0.1, 1.1), 0, 1) * (height - rows))
        left = int(np.clip(rng.uniform(-0.08, 1.08), 0, 1) * (width - columns))
        mirrored = rng.random() < 0.5
        cx = example.camera.cx - left
        camera = replace(example.camera, cx=columns - 1 - cx if mirrored else cx, cy=example.camera.cy - top)
        window = np.s_[top : top + rows, left : left + columns]
        return cls(example, window, mirrored, Grid(camera, (rows, columns), shape))

    def crop_array(self, values: np.ndarray) -> np.ndarray:
        """Return the window of an (H, W, ...) array of the image's size. float16 becomes float32."""
        cropped = values[self.window]
        cropped = cropped.astype(np.float32) if cropped.dtype == np.float16 else cropped
        return cv2.flip(cropped, 1) if self.mirrored else cropped.copy()

    def __getitem__(self, layer: str) -> np.ndarray:
        return self.crop_array(self.example[layer])

    def resample_layer(self, name: str, interpolation: int = cv2.INTER_CUBIC) -> np.ndarray:
        """Resample a layer of any resolution to the crop's grid. uint8 layers use the nearest neighbour."""
        layer = self.example[name]
        rows, columns = self.window
        row_scale, column_scale = np.divide(layer.shape, self.example.grid.image_shape)
        step_y = row_scale / self.grid.scale[0]
        step_x = column_scale / self.grid.scale[1] * (-1 if self.mirrored else 1)
        first_y = row_scale * rows.start + step_y / 2 - 0.5
        first_x = column_scale * (columns.stop if self.mirrored else columns.start) + step_x / 2 - 0.5
        interpolation = cv2.INTER_NEAREST if layer.dtype == np.uint8 else interpolation
        return cv2.warpAffine(
            layer if layer.dtype == np.uint8 else layer.astype(np.float32),
            np.array([[step_x, 0, first_x], [0, step_y, first_y]]),
            self.grid.shape[::-1],
            flags=interpolation | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )


@cache
def _list_sequence(directory: Path) -> list[Example]:
    return [Example(path) for path in sorted(directory.iterdir(), key=get_natural_sort_key)]


def load_examples(cache_directory: Path) -> list[Example]:
    """Return the complete examples in the cache, by recording and then in natural order."""
    examples = (
        Example(path)
        for recording in sorted(cache_directory.glob("*/"))
        for path in sorted(recording.iterdir(), key=get_natural_sort_key)
    )
    return [example for example in examples if example.is_complete]


def load_prepared_examples(work_directory: Path) -> list[Example]:
    if not (examples := load_examples(work_directory / "examples")):
        raise InputError(f"{work_directory} holds no examples yet. Run the stage 'prepare' first.")
    return examples


def cache_recording(recording: Path, cache_directory: Path) -> None:
    """Decode the frames of a recording or a data set into the cache, skipping those already there."""
    for entry in list_entries(recording):
        if not (example := Example(cache_directory / entry.recording / entry.stem)).is_complete:
            with add_error_context(f"{recording}, frame {entry.stem}"):
                store_frame(example, *entry.read())


def cache_recordings(recordings: list[Path], cache_directory: Path) -> None:
    for recording in track(recordings, "Decoding"):
        cache_recording(recording, cache_directory)


def store_frame(
    example: Example, camera: Camera, layers: dict[str, np.ndarray], pose: np.ndarray | None = None
) -> None:
    """Cache a frame's layers, which must share one size, and its 4x4 camera-to-world `pose`.

    A `right` image is replaced by its stereo matches. camera.json is written last, and marks the example complete.
    """
    layers = dict(layers)
    if mismatched := [name for name, values in layers.items() if values.shape[:2] != layers["image"].shape[:2]]:
        raise InputError(f"its {mismatched[0]} is not the size of its image. Resize it to match.")
    if (groups := layers.pop("groups", None)) is not None:
        layers.setdefault("labels", np.where(groups == UNLABELLED, groups, groups + FIRST_GROUP))
    if (right := layers.pop("right", None)) is not None:
        layers["stereo"] = match_stereo(camera, layers["image"], right)
        layers["loose_stereo"] = match_stereo(camera, layers["image"], right, block=3, uniqueness=3)
    if (known := _merge_depth_layers(layers)).any():
        layers["known"] = known
    example.path.mkdir(parents=True, exist_ok=True)
    for layer, values in layers.items():
        example[layer] = values
    if pose is not None:
        np.savetxt(example.path / "pose.txt", pose)
    with replace_atomically(example.path / "camera.json") as path:
        path.write_text(json.dumps({"format_version": FORMAT_VERSION, "camera": camera.to_dict()}))


def _merge_depth_layers(layers: dict[str, np.ndarray]) -> np.ndarray:
    """Merge the truth, the LiDAR sweep and the stereo matches, in that order of priority."""
    depths = [layers["truth"]] if "truth" in layers else []
    if "sensor" in layers and infer_sensor(layers["sensor"]) == "lidar":
        depths.append(filter_min_depth(remove_occluded(layers["sensor"], (7, 9), keep_edges=False), 3, 3))
    if "stereo" in layers:
        strict, loose = layers["stereo"], layers["loose_stereo"]
        depths.append(strict * ((abs(loose - strict) < 0.04 * strict) & (strict < 90)))
    known = np.zeros(layers["image"].shape[:2], np.float32)
    for depth in depths:
        known = np.where(known > 0, known, depth)
    return known

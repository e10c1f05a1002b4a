"""SYNTHIA's sequences, Virtual KITTI 2 and Scene Flow."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from aperit.classes import Label
from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.io.codecs.images import read_disparity, read_image
from aperit.training.datasets.entry import (
    SIMULATED,
    DatasetEntry,
    FrameData,
    Split,
    find_paths,
    list_frame_files,
    map_class_ids,
    read_colour_labels,
    read_uint16,
)

SYNTHIA_CAMERA = Camera(532.740352, 532.740352, 640, 380)
SYNTHIA_CLASSES = {
    1: Label.SKY,
    2: Label.BUILDING,
    3: Label.ROAD,
    4: Label.SIDEWALK,
    5: Label.FENCE,
    6: Label.VEGETATION,
    7: Label.POLE,
    8: Label.CAR,
    9: Label.TRAFFIC_SIGN,
    10: Label.PERSON,
    11: Label.BICYCLE,
    12: Label.ROAD,  # lane markings
    15: Label.TRAFFIC_LIGHT,
}
VIRTUAL_KITTI_CAMERA = Camera(725.0087, 725.0087, 620.5, 187, baseline=0.532725)
VIRTUAL_KITTI_CLASSES = {
    (210, 0, 200): Label.TERRAIN,
    (90, 200, 255): Label.SKY,
    (0, 199, 0): Label.VEGETATION,
    (90, 240, 0): Label.VEGETATION,
    (140, 140, 140): Label.BUILDING,
    (100, 60, 100): Label.ROAD,
    (255, 255, 0): Label.TRAFFIC_SIGN,
    (200, 200, 0): Label.TRAFFIC_LIGHT,
    (255, 130, 0): Label.POLE,
    (160, 60, 60): Label.TRUCK,
    (255, 127, 80): Label.CAR,
    (0, 139, 139): Label.CAR,  # vans
}


def list_synthia(root: Path, split: Split) -> Iterator[DatasetEntry]:
    """Yield one recording for each of a sequence's eight cameras."""
    for directory in find_paths(root, "RGB/Stereo_*/Omni_*"):
        sequence, view = directory.parents[2], Path(*directory.parts[-2:])
        name = "-".join([SIMULATED + sequence.name, *view.parts])
        for image in list_frame_files(directory, "*.png"):
            files = (sequence / layer / view / image.name for layer in ("Depth", "GT/LABELS"))
            yield DatasetEntry(name, image.stem, partial(_read_synthia_frame, image, *files))


def _read_synthia_frame(image: Path, depth: Path, classes: Path) -> FrameData:
    labels = map_class_ids(read_uint16(classes), SYNTHIA_CLASSES)
    layers = {"image": read_image(image, (760, 1280)), "truth": _read_centimetre_depth(depth, labels), "labels": labels}
    return FrameData(SYNTHIA_CAMERA, layers)


def list_virtual_kitti(root: Path, split: Split) -> Iterator[DatasetEntry]:
    """Yield the left camera of each scene and variation. The archives may be unpacked together or separately."""
    for directory in find_paths(root, "Scene*/*/frames/rgb/Camera_0"):
        scene, variation = directory.parts[-5:-3]
        depths, classes = (
            _find_first(root, f"{scene}/{variation}/frames/{layer}/Camera_0")
            for layer in ("depth", "classSegmentation")
        )
        for image in list_frame_files(directory, "rgb_*.jpg"):
            stem = image.stem.removeprefix("rgb_")
            read = partial(
                _read_virtual_kitti_frame, image, depths / f"depth_{stem}.png", classes / f"classgt_{stem}.png"
            )
            yield DatasetEntry(f"{SIMULATED}{root.name}-{scene}-{variation}", stem, read)


def _read_virtual_kitti_frame(image: Path, depth: Path, classes: Path) -> FrameData:
    labels = read_colour_labels(classes, VIRTUAL_KITTI_CLASSES)
    layers = {"image": read_image(image, (375, 1242)), "truth": _read_centimetre_depth(depth, labels), "labels": labels}
    if (right := image.parents[1] / "Camera_1" / image.name).exists():
        layers["right"] = read_image(right)
    return FrameData(VIRTUAL_KITTI_CAMERA, layers)


def _read_centimetre_depth(path: Path, labels: np.ndarray) -> np.ndarray:
    """Read a depth image stored in centimetres. Return metres, 0 for sky and saturated pixels."""
    stored = read_uint16(path)
    return stored * ((stored < 65535) & (labels != Label.SKY)) / np.float32(100)


def _find_first(root: Path, pattern: str) -> Path:
    if not (matches := find_paths(root, pattern)):
        raise InputError(f"{root} lacks {pattern}. Unpack that archive there too.")
    return matches[0]


def list_scene_flow(root: Path, split: Split) -> Iterator[DatasetEntry]:
    """Yield FlyingThings3D's training split, Driving and Monkaa. The final pass is preferred to the clean pass."""
    for disparities in find_paths(root, "disparity"):
        passes = sorted(disparities.parent.glob("frames_*pass*"), key=lambda path: "final" not in path.name)
        for directory in sorted(disparities.glob("**/left")) if passes else []:
            scene = directory.parent.relative_to(disparities)
            if "TEST" not in scene.parts:
                name = "-".join([SIMULATED + disparities.parent.name, *scene.parts])
                for image in list_frame_files(passes[0] / scene / "left", "*.*"):
                    yield DatasetEntry(
                        name, image.stem, partial(_read_scene_flow_frame, image, directory / f"{image.stem}.pfm")
                    )


def _read_scene_flow_frame(image: Path, disparity: Path) -> FrameData:
    focal_length = 450 if "15mm_focallength" in image.parts else 1050
    camera = Camera(focal_length, focal_length, 479.5, 269.5, baseline=1.0)  # in Blender's units
    layers = {"image": read_image(image, (540, 960)), "right": read_image(image.parents[1] / "right" / image.name)}
    layers["truth"] = read_disparity(disparity, None, 0, focal_length, layers["image"].shape)
    return FrameData(camera, layers)

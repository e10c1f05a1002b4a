"""CamVid: the original stills with 32 colours, or SegNet's split with 11 classes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from aperit.geometry.camera import Camera
from aperit.io.codecs.images import decode_file, read_image
from aperit.training.datasets.entry import (
    DatasetEntry,
    FrameData,
    Split,
    find_paths,
    list_frame_files,
    map_class_ids,
    read_colour_labels,
)

FOCAL_LENGTH = 550 / 480  # an estimate, in image widths; so recipes list recordings named camvid-* as uncalibrated
GROUP_COLOURS = (
    [(128, 128, 128)],  # sky
    [(128, 0, 0), (0, 128, 64), (64, 192, 0), (64, 0, 64), (192, 0, 128)],  # building, bridge, wall, tunnel, archway
    [(192, 192, 128), (0, 0, 64)],  # pole, cone
    [(128, 64, 128), (128, 0, 192), (192, 0, 64)],  # road, markings
    [(0, 0, 192), (64, 192, 128), (128, 128, 192)],  # pavement, parking block, shoulder
    [(128, 128, 0), (192, 192, 0)],  # tree, other plants
    [(192, 128, 128), (128, 128, 64), (0, 64, 64)],  # sign, text, traffic light
    [(64, 64, 128)],  # fence
    [(64, 0, 128), (64, 128, 192), (192, 128, 192), (192, 64, 128), (128, 64, 64)],  # car, other vehicles
    [(64, 64, 0), (192, 128, 64), (64, 0, 192), (64, 128, 64)],  # pedestrian, child, pram, animal
    [(0, 128, 192), (192, 0, 192)],  # cyclist, motorcyclist
)
GROUP_BY_COLOUR = {colour: group for group, colours in enumerate(GROUP_COLOURS) for colour in colours}


def list_camvid(root: Path, split: Split) -> Iterator[DatasetEntry]:
    """Yield the labelled frames of one split, if `root` holds CamVid."""
    pairs = [
        (directory.with_name(split) / labels.name, labels)
        for directory in find_paths(root, f"{split}annot")
        for labels in list_frame_files(directory, "*.png")
    ]
    for stills in [] if pairs else find_paths(root, "701_StillsRaw_full"):
        for labels in find_paths(root, "*_L.png"):
            if _get_split(stem := labels.stem.removesuffix("_L")) == split:
                pairs.append((stills / f"{stem}.png", labels))
    for image, labels in pairs:
        yield DatasetEntry(f"camvid-{root.name}", image.stem, partial(_read_frame, image, labels))


def _get_split(stem: str) -> Split:
    if stem.startswith("Seq05VD") or "0001TP_008550" <= stem <= "0001TP_999999":
        return "test"
    return "val" if "0016E5_07959" <= stem <= "0016E5_08159" else "train"


def _read_frame(path: Path, labels: Path) -> FrameData:
    image = read_image(path)
    height, width = image.shape[:2]
    is_coloured = labels.stem.endswith("_L")
    groups = (
        read_colour_labels(labels, GROUP_BY_COLOUR)
        if is_coloured
        else map_class_ids(decode_file(labels), {i: i for i in range(len(GROUP_COLOURS))})
    )
    return FrameData(
        Camera(FOCAL_LENGTH * width, FOCAL_LENGTH * width, width / 2, height / 2), {"image": image, "groups": groups}
    )

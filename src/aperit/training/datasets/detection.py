"""Detecting a directory's data set layout."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from aperit.training.datasets.camvid import list_camvid
from aperit.training.datasets.cityscapes import list_cityscapes
from aperit.training.datasets.directory import list_plain_folder
from aperit.training.datasets.entry import DatasetEntry, Split
from aperit.training.datasets.kitti import list_kitti_2015, list_kitti_raw, list_kitti_selection
from aperit.training.datasets.synthetic import list_scene_flow, list_synthia, list_virtual_kitti

READERS = (
    list_plain_folder,
    list_kitti_selection,
    list_kitti_2015,
    list_kitti_raw,
    list_cityscapes,
    list_camvid,
    list_synthia,
    list_virtual_kitti,
    list_scene_flow,
)


def list_entries(root: Path, split: Split = "train") -> Iterator[DatasetEntry]:
    """Return the frames of a recording or a data set; none if `root` is neither."""
    for reader in READERS:
        if first := next(frames := reader(root, split), None):
            return chain([first], frames)
    return iter(())


def find_recordings(data_directory: Path) -> list[Path]:
    """Return the subdirectories of `data_directory` that hold training frames."""
    return [directory for directory in sorted(data_directory.glob("[!.]*/")) if next(list_entries(directory), None)]

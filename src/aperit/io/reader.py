"""Detection of a recording's format."""

import os
from dataclasses import fields
from pathlib import Path
from typing import Any

from aperit.common.errors import InputError
from aperit.io.codecs.images import IMAGE_SUFFIXES, check_image_format, list_directory
from aperit.io.codecs.point_clouds import SWEEP_SUFFIXES
from aperit.io.datasets.directory import DirectorySource, is_directory_recording, open_image
from aperit.io.datasets.euroc import find_euroc_root, open_euroc
from aperit.io.datasets.kitti import find_kitti_opener
from aperit.io.datasets.live import LiveSource, is_live
from aperit.io.datasets.nuscenes import NuScenesSource, find_table_directories
from aperit.io.datasets.video import VIDEO_SUFFIXES, VideoSource
from aperit.io.options import CalibrationOptions, PoseOptions, StreamOptions
from aperit.io.poses.selection import add_poses
from aperit.io.ros.storage.files import find_bag_files
from aperit.io.source import Source

MAX_SEARCHED_ENTRIES = 50  # per directory, when searching for a recording to suggest


def read(recording: str | int | os.PathLike[str], **options: Any) -> Source:
    """Open any input of `aperit run`. The options are the command's, with underscores: `fov=60`, `image_topic=...`."""
    calibration = CalibrationOptions(**_pop_fields(options, CalibrationOptions))
    odometry = PoseOptions(**_pop_fields(options, PoseOptions))
    source = _open_source(str(recording), calibration, StreamOptions(**options))
    add_poses(source, odometry)
    return source


def _pop_fields(options: dict[str, Any], options_class: type) -> dict[str, Any]:
    return {field.name: options.pop(field.name) for field in fields(options_class) if field.name in options}


def _open_source(name: str, calibration: CalibrationOptions, selection: StreamOptions) -> Source:
    if is_live(name):
        selection.check_supported("a live camera")
        return LiveSource(name, calibration)
    path = Path(name)
    if not path.exists():
        raise InputError(f"{path} does not exist. Check the path.")
    check_image_format(path)
    if path.is_file() and path.suffix.lower() in IMAGE_SUFFIXES:
        return open_image(path, calibration, selection)
    if path.is_file() and path.suffix.lower() in VIDEO_SUFFIXES:
        return VideoSource(path, calibration, selection)
    if open_kitti := find_kitti_opener(path):
        selection.check_supported("KITTI's layouts")
        return open_kitti(path, calibration)
    if root := find_euroc_root(path):
        selection.check_supported("a EuRoC directory")
        return open_euroc(root, calibration)
    if find_table_directories(path):
        return NuScenesSource(path, calibration, selection)
    if not (path / "image").is_dir() and (files := find_bag_files(path)):
        from aperit.io.ros.bag import BagSource  # its message types are slow to import

        return BagSource(path, files, calibration, selection)
    if is_directory_recording(path):
        return DirectorySource(path, calibration, selection)
    if path.suffix.lower() in SWEEP_SUFFIXES:
        raise InputError(f"{path} is not an image. Give the image, and this file with --points or --depth.")
    if nested := _find_nested_recording(path, max_depth=3):
        raise InputError(f"{path} is not a recording, but holds some. Name one of them, such as {nested}.")
    raise InputError(
        f"{path} is not a recording. Give an image, a video, a ROS bag, a KITTI, EuRoC or nuScenes directory, "
        "or a directory with its frames in image/."
    )


def _find_nested_recording(directory: Path, max_depth: int) -> Path | None:
    for path in list_directory(directory)[:MAX_SEARCHED_ENTRIES] if max_depth else ():
        has_suffix = path.suffix.lower() in {*VIDEO_SUFFIXES, ".bag", ".mcap", ".db3"}
        has_layout = find_kitti_opener(path) or find_euroc_root(path) or (path / "image").is_dir()
        if has_suffix or has_layout or (path / "metadata.yaml").exists():
            return path
        if nested := _find_nested_recording(path, max_depth - 1):
            return nested
    return None

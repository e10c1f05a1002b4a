"""The plain directory layout, and a single image."""

from dataclasses import replace
from pathlib import Path

from aperit.common.errors import InputError
from aperit.io.calibration_files.kitti import KITTI_CAMERA_FILE
from aperit.io.calibration_files.reader import read_calibration
from aperit.io.calibration_files.rig import CalibrationLayer, Rig
from aperit.io.codecs.images import (
    DEPTH_SUFFIXES,
    IMAGE_SUFFIXES,
    check_image_format,
    list_directory,
    list_files_by_stem,
)
from aperit.io.codecs.point_clouds import SWEEP_SUFFIXES
from aperit.io.datasets.file_sequence import FileSequenceSource, read_image_shape
from aperit.io.datasets.timestamps import parse_stem_stamps, read_stamps
from aperit.io.datasets.unused_directories import contains_depth, has_sensor_name, sample_files
from aperit.io.options import CalibrationOptions, PoseOptions, StreamOptions
from aperit.io.poses.files import load_file_poses
from aperit.io.source import PoseProvider

IMAGE_DIRECTORIES = "image", "images", "left", "rgb", "color"
SWEEP_DIRECTORIES = "lidar", "points", "sweeps", "velodyne"
RIG_FILES = "camera.json", "camera.yaml", "camera.yml"
THIRD_PARTY_FILES = (
    *("camera_info.yaml", "camera_info.yml", "left.yaml", "calib.txt", "calibration.json", KITTI_CAMERA_FILE),
    *("camchain.yaml", "ost.yaml", "ost.txt", "calib.json", "calibration.yaml", "intrinsic.json", "intrinsics.json"),
)
STREAM_OPTIONS = "depth", "points", "disparity", "right"


class DirectorySource(FileSequenceSource):
    def __init__(self, path: Path, calibration: CalibrationOptions, selection: StreamOptions | None = None) -> None:
        selection = selection or StreamOptions()
        selection.check_supported("a directory", *STREAM_OPTIONS)
        index = _DirectoryIndex(path)
        image_directory = index.find_first(*IMAGE_DIRECTORIES)
        images = (
            list_files_by_stem(image_directory, IMAGE_SUFFIXES) if image_directory else _list_top_level_images(path)
        )
        shape = read_image_shape(images, image_directory or path)
        explicit = any((selection.depth, selection.points, selection.disparity))  # disables the detection of all three
        streams = (
            (selection.depth if explicit else index.find_first("depth", "depths"), DEPTH_SUFFIXES),
            (selection.points if explicit else index.find_sweep_directory(), SWEEP_SUFFIXES),
            (selection.disparity if explicit else index.find_first("disparity", "disp"), DEPTH_SUFFIXES),
            (selection.right or index.find_first("right"), IMAGE_SUFFIXES),
        )
        for directory, _ in streams:
            if directory and not Path(directory).is_dir():
                raise InputError(f"{directory} is not a directory. Give a directory with a file for each image.")
        depths, sweeps, disparities, right_images = (
            list_files_by_stem(Path(directory), suffixes) if directory else {} for directory, suffixes in streams
        )

        calibration = replace(
            calibration,
            mask=calibration.mask or index.find_first("mask.png"),
            right_camera=calibration.right_camera or index.find_first("right.yaml"),
        )
        rig = Rig.resolve(path, shape, calibration, index.read_calibration_layers(calibration, bool(sweeps)))
        stamp_file = None if rig.overrides_fps else index.find_first("timestamps.txt", "times.txt")
        super().__init__(
            "a directory",
            rig,
            images,
            stamps=read_stamps(stamp_file, list(images), rig.trusted) if stamp_file else parse_stem_stamps(images),
            depths=depths,
            sweeps=sweeps,
            disparities=disparities,
            right_images=right_images,
            beam_directory=None if explicit else index.find_first("beam"),
            deskew=selection.motion_correction,
        )
        self._poses_file = index.find_first("poses.txt")
        if not explicit:
            used = {image_directory, *(directory for directory, _ in streams)}
            self._report_unused([entry for entry in list_directory(path) if entry not in used and entry.is_dir()])

    def find_poses(self, options: PoseOptions) -> PoseProvider | None:
        poses = load_file_poses(self._poses_file, self) if self._poses_file else None
        return (
            poses.convert_to_camera(self.get_transform_to_camera(options.poses_frame))
            if poses and options.poses_frame
            else poses
        )

    def _report_unused(self, directories: list[Path]) -> None:
        """Ignoring them silently could give monocular depth where the user expects measured depth."""
        sensor_directories = list(filter(has_sensor_name, directories))
        names = ", ".join(repr(str(path)) for path in directories if path in sensor_directories or contains_depth(path))
        hint = "Name one with --depth, --disparity, --points or --right"
        if sensor_directories and not self.has_sensor and not self.rig.trusted:
            raise InputError(
                f"there seem to be measurements in {names}, which would not be used. {hint}. "
                "For the camera alone, move them away or pass --trust-calibration."
            )
        if names:
            self.add_notice("Not used", f"{names}. {hint} to use it")


def _list_top_level_images(directory: Path) -> dict[str, Path]:
    """Return the frames of a directory that has no image subdirectory."""
    paths = list_directory(directory)
    for path in paths:
        check_image_format(path)
    files = [path for path in paths if path.suffix.lower() in IMAGE_SUFFIXES and path.name.lower() != "mask.png"]
    if files and (measurement := next(filter(_is_measurement_file, paths), None)):
        raise InputError(f"{measurement} lies among images. Sort the files into image/ and depth/ or lidar/.")
    images = {file.stem: file for file in files}
    if len(images) < len(files):
        raise InputError(f"{directory} has images that differ only in their extension. Keep one of each.")
    return images


def _is_measurement_file(path: Path) -> bool:
    suffix = path.suffix.lower()
    has_depth_name = "depth" in path.stem.lower() or "disp" in path.stem.lower()
    return suffix in {*SWEEP_SUFFIXES, ".pfm", ".exr"} or (has_depth_name and suffix in DEPTH_SUFFIXES)


def is_directory_recording(path: Path) -> bool:
    return bool(_DirectoryIndex(path).find_first(*IMAGE_DIRECTORIES) or _list_top_level_images(path))


def is_calibrated_directory(path: Path) -> bool:
    """Whether `path` has the plain layout and can be opened without options."""
    find_first = _DirectoryIndex(path).find_first
    return bool(find_first(*RIG_FILES) or (find_first(*IMAGE_DIRECTORIES) and find_first(*THIRD_PARTY_FILES)))


def open_image(path: Path, calibration: CalibrationOptions, selection: StreamOptions) -> FileSequenceSource:
    selection.check_supported("an image", *STREAM_OPTIONS)
    images = {path.stem: path}
    files = [getattr(selection, option) for option in STREAM_OPTIONS]
    for file in filter(None, files):
        if not Path(file).is_file():
            raise InputError(f"{file} is not a file. Check the path.")
    if sum(map(bool, files[:3])) > 1:
        raise InputError("--depth, --points and --disparity each give the depth. Use one of them.")
    depths, sweeps, disparities, right = ({path.stem: Path(file)} if file else {} for file in files)
    rig = Rig.resolve(path, read_image_shape(images, path), calibration)
    return FileSequenceSource(
        "an image", rig, images, depths=depths, sweeps=sweeps, disparities=disparities, right_images=right
    )


class _DirectoryIndex:
    """Case-insensitive lookup of a directory's entries."""

    def __init__(self, path: Path) -> None:
        self._entries = {entry.name.lower(): entry for entry in list_directory(path)}

    def find_first(self, *names: str) -> Path | None:
        return next((self._entries[name] for name in names if name in self._entries), None)

    def find_sweep_directory(self) -> Path | None:
        """A directory of any name counts if it holds sweeps, so that they are never ignored silently."""
        if directory := self.find_first(*SWEEP_DIRECTORIES):
            return directory
        candidates = [entry for entry in self._entries.values() if sample_files(entry, SWEEP_SUFFIXES - {".npy"})]
        if len(candidates) > 1:
            raise InputError(f"{' and '.join(map(str, candidates))} hold sweeps. Choose one with --points.")
        return candidates[0] if candidates else None

    def read_calibration_layers(self, options: CalibrationOptions, has_lidar: bool) -> list[CalibrationLayer]:
        """Read the rig file, and below it third-party files until the intrinsics and extrinsics are known."""
        rectified = bool(options.rectified)
        rig_file = self.find_first(*RIG_FILES)
        layers: list[CalibrationLayer] = [(rig_file, read_calibration(rig_file, rectified))] if rig_file else []
        known = {key for file in options.files for key in read_calibration(file, rectified)}
        known |= {"fx"} if options.fov else set()
        for file in filter(None, map(self.find_first, THIRD_PARTY_FILES)):
            known |= {key for _, values in layers for key in values}
            if "fx" not in known or (has_lidar and "lidar_to_camera" not in known):
                layers.insert(0, (file, read_calibration(file, rectified)))
        return layers

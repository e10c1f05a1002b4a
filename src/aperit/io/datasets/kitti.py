"""KITTI's layouts, as published: raw, odometry, object and depth completion."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from aperit.common.errors import InputError, add_error_context
from aperit.io.calibration_files.conversion import CalibrationValues
from aperit.io.calibration_files.kitti import KITTI_CAMERA_FILE, KITTI_LIDAR_FILE, get_reference_to_camera
from aperit.io.calibration_files.reader import read_calibration
from aperit.io.calibration_files.rig import Rig
from aperit.io.calibration_files.syntax import read_document
from aperit.io.codecs.images import IMAGE_SUFFIXES, list_directory, list_files_by_stem
from aperit.io.datasets.file_sequence import FileSequenceSource, read_image_shape
from aperit.io.datasets.pairing import FilesByStem
from aperit.io.datasets.timestamps import read_stamps
from aperit.io.options import CalibrationOptions
from aperit.io.poses.files import load_file_poses
from aperit.io.poses.oxts import load_oxts_poses
from aperit.io.source import SECOND, PoseProvider, Source

FPS = 10  # in every drive
UNITS: CalibrationValues = {"depth_scale": 256, "point_columns": 4}
BIN_SUFFIXES = frozenset({".bin"})


def find_kitti_opener(path: Path) -> Callable[[Path, CalibrationOptions], FileSequenceSource] | None:
    if (path / "image_02").is_dir() or (path / "image_00").is_dir():
        return open_raw_drive
    if (path / "image_2").is_dir() and (path / "calib").is_dir():
        return _open_object_scenes
    if (path / "image_2").is_dir() or (path / "image_0").is_dir():
        return _open_odometry_sequence
    if (path / "image").is_dir() and ((path / "intrinsics").is_dir() or (path / "velodyne_raw").is_dir()):
        return open_depth_completion
    return None


def open_raw_drive(drive: Path, options: CalibrationOptions) -> FileSequenceSource:
    """Open the left colour camera of a raw drive, or else the left grey one."""
    camera = 2 if (drive / "image_02").is_dir() else 0
    left, right = (drive / f"image_0{index}" for index in (camera, camera + 1))
    images, right_images = (list_files_by_stem(side / "data", IMAGE_SUFFIXES) for side in (left, right))
    shape = read_image_shape(images, left / "data")
    sweeps = list_files_by_stem(drive / "velodyne_points" / "data", BIN_SUFFIXES)
    if not sweeps and any((drive / "velodyne_points" / "data").glob("*.txt")):
        raise InputError(f"{drive} is an unsynced drive. Download the synced and rectified one, which ends in _sync.")
    depths = {} if sweeps else list_files_by_stem(drive / "proj_depth" / "velodyne_raw" / left.name, IMAGE_SUFFIXES)
    directories = drive, drive.absolute().parent, drive.resolve().parent
    file = next(filter(Path.is_file, (directory / KITTI_CAMERA_FILE for directory in directories)), None)
    for name in (KITTI_CAMERA_FILE, KITTI_LIDAR_FILE)[: 2 if sweeps and options.check_mounting else 1]:
        if not options.files and not (file and file.with_name(name).is_file()):
            raise InputError(f"{name} is in neither {drive} nor its parent. Unpack the day's calibration there.")
    rig = _resolve_rig(drive, shape, options, file, camera)
    stamps = _read_stamps(left / "timestamps.txt", images, options)
    day_directory = file.parent if file else drive
    return FileSequenceSource(
        "a KITTI raw drive",
        rig,
        images,
        stamps=stamps,
        sweeps=sweeps,
        depths=depths,
        right_images=right_images,
        load_poses=lambda source: load_oxts_poses(drive / "oxts", images, source.camera, day_directory),
    )


def _open_odometry_sequence(sequence: Path, options: CalibrationOptions) -> FileSequenceSource:
    camera = 2 if (sequence / "image_2").is_dir() else 0
    images, right_images = (
        list_files_by_stem(sequence / f"image_{index}", IMAGE_SUFFIXES) for index in (camera, camera + 1)
    )
    shape = read_image_shape(images, sequence / f"image_{camera}")
    file = sequence / "calib.txt"
    return FileSequenceSource(
        "a KITTI odometry sequence",
        _resolve_rig(sequence, shape, options, file if file.exists() else None, camera),
        images,
        stamps=_read_stamps(sequence / "times.txt", images, options),
        sweeps=list_files_by_stem(sequence / "velodyne", BIN_SUFFIXES),
        right_images=right_images,
        extrinsics_hint="It lacks Tr: replace it with the calib.txt from KITTI's separate calibration download.",
        load_poses=partial(_load_sequence_poses, sequence, camera),
    )


def _load_sequence_poses(sequence: Path, camera: int, source: Source) -> PoseProvider | None:
    """The poses describe camera 0. They are in the data set's poses/ or, in SemanticKITTI, in the sequence."""
    resolved = sequence.resolve()
    candidates = sequence / "poses.txt", resolved.parent.parent / "poses" / f"{resolved.name}.txt"
    if not (file := next(filter(Path.is_file, candidates), None)):
        return None
    calibration = sequence / "calib.txt"
    document = read_document(calibration)
    with add_error_context(calibration):
        to_camera = get_reference_to_camera(document, camera)
    return load_file_poses(file, source, by_number=True).convert_to_camera(to_camera)


def _open_object_scenes(path: Path, options: CalibrationOptions) -> FileSequenceSource:
    images, right_images = (list_files_by_stem(path / name, IMAGE_SUFFIXES) for name in ("image_2", "image_3"))
    files = {stem: path / "calib" / f"{stem}.txt" for stem in images}
    shape, sweeps = read_image_shape(images, path / "image_2"), list_files_by_stem(path / "velodyne", BIN_SUFFIXES)
    return _PerFrameCalibrationSource(
        "KITTI object scenes", shape, options, files, images, sweeps=sweeps, right_images=right_images
    )


def open_depth_completion(path: Path, options: CalibrationOptions) -> FileSequenceSource:
    """In the validation set, each file name contains its directory's name, except that intrinsics/ may use `image`."""
    images = list_files_by_stem(path / "image", IMAGE_SUFFIXES)
    sparse = list_files_by_stem(path / "velodyne_raw", IMAGE_SUFFIXES)
    depths = {stem.replace("_velodyne_raw_", "_image_", 1): file for stem, file in sparse.items()}
    intrinsics = {file.stem.replace("_intrinsics_", "_image_", 1): file for file in list_directory(path / "intrinsics")}
    files = {stem: intrinsics.get(stem, path / "intrinsics" / f"{stem}.txt") for stem in images}
    return _PerFrameCalibrationSource(
        "KITTI depth completion", read_image_shape(images, path / "image"), options, files, images, depths=depths
    )


class _PerFrameCalibrationSource(FileSequenceSource):
    """Unrelated frames, with a calibration file each."""

    has_fixed_camera = False

    def __init__(
        self,
        format_name: str,
        shape: tuple[int, ...],
        options: CalibrationOptions,
        files: FilesByStem,
        images: FilesByStem,
        **streams: FilesByStem,
    ) -> None:
        self._calibration_files = files
        self._resolve_frame_rig = partial(_resolve_frame_rig, shape, options)
        first_rig = self._resolve_frame_rig(next(iter(files.values())), with_mask=True)
        super().__init__(format_name, first_rig, images, **streams)  # type: ignore[arg-type]
        self.facts["Cameras"] = "a calibration for each frame; the first is shown"

    def _get_rig(self, stem: str) -> Rig:
        return self._resolve_frame_rig(self._calibration_files[stem])

    def _list_files(self, stem: str) -> list[Path]:
        return [*super()._list_files(stem), self._calibration_files[stem]]


def _resolve_frame_rig(shape: tuple[int, ...], options: CalibrationOptions, file: Path, with_mask: bool = False) -> Rig:
    source_file = file if file.exists() or not (options.files or options.fov) else None
    return _resolve_rig(file, shape, options if with_mask else replace(options, mask=None), source_file, 2)


def _resolve_rig(
    recording: Path, shape: tuple[int, ...], options: CalibrationOptions, file: Path | None, camera: int
) -> Rig:
    layer = (file, UNITS | read_calibration(file, kitti_camera=camera)) if file else ("KITTI's units", UNITS)
    return Rig.resolve(recording, shape, options, [layer])


def _read_stamps(file: Path, images: FilesByStem, options: CalibrationOptions) -> dict[str, int]:
    if file.is_file() and options.fps is None:
        return read_stamps(file, list(images), options.trust_calibration)
    return {stem: (int(stem) if stem.isdecimal() else i) * SECOND // FPS for i, stem in enumerate(images)}

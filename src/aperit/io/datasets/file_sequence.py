"""The base of all recordings that store one file for each image and measurement."""

import statistics
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path

import numpy as np

from aperit.common.errors import DamageError, InputError, add_error_context
from aperit.geometry.depth import Sensor
from aperit.geometry.projection import render_depth, transform_points
from aperit.io.beams import render_beams
from aperit.io.calibration_files.rig import Rig
from aperit.io.codecs.images import (
    BIT_DEPTH_PROBE_COUNT,
    DEPTH_SUFFIXES,
    decode_colour,
    detect_bit_depth,
    list_files_by_stem,
    read_channel,
    read_disparity,
    read_image,
    read_orientation,
    read_stored_depth,
    to_metres,
    translate_read_errors,
)
from aperit.io.codecs.point_clouds import extract_return_rings, extract_returns, extract_rings, extract_xyz, read_table
from aperit.io.datasets.pairing import FilesByStem, check_numbering, get_directory, list_unpaired, pair_files
from aperit.io.datasets.timestamps import estimate_rate, generate_stamps, parse_stem_stamps, parse_unix_stamp
from aperit.io.options import PoseOptions
from aperit.io.poses.sweep_motion import Motion, SweepMotionTracker, compensate_motion, get_trajectory_motion
from aperit.io.poses.trajectory import Trajectory
from aperit.io.resampling import resample_depth
from aperit.io.source import (
    PROBE_COUNT,
    SECOND,
    Frame,
    FrameEntry,
    PoseProvider,
    Source,
    Sweep,
    get_file_version,
    read_first_intact,
    read_intact,
    sample_evenly,
)

MAX_SWEEP_DELAY = SECOND // 4  # for files that pair by name, a larger time_offset is a clock offset, not a delay


class FileSequenceSource(Source):
    """A frame's depth comes from the first available of: a depth file, a sweep, a disparity file, a right image.

    `stamps` and `sweep_stamps` are in nanoseconds, by image stem. Without `sweep_stamps`, the sweeps' stems are used if
    they are Unix times. `beam_directory` holds an image of beam indices for each depth file. `extrinsics_hint` ends the
    error for missing extrinsics. With `deskew`, sweeps are moved to the time of their image.
    """

    def __init__(
        self,
        format_name: str,
        rig: Rig,
        images: FilesByStem,
        *,
        stamps: Mapping[str, int] | None = None,
        depths: FilesByStem | None = None,
        sweeps: FilesByStem | None = None,
        sweep_stamps: Mapping[str, int] | None = None,
        disparities: FilesByStem | None = None,
        right_images: FilesByStem | None = None,
        beam_directory: Path | None = None,
        extrinsics_hint: str = "",
        deskew: bool = True,
        load_poses: Callable[[Source], PoseProvider | None] = lambda source: None,
    ) -> None:
        fps = rig.config.fps
        self.stamps = generate_stamps(list(images), fps) if fps and (rig.overrides_fps or not stamps) else stamps or {}
        super().__init__(format_name, rig, fps or estimate_rate(list(self.stamps.values())), len(images))
        self.images = images
        self.depth_scale = rig.config.depth_scale
        self.depths = self._pair_files("Depth", depths)
        self.sweeps = self._pair_files("LiDAR", sweeps, rig.config.clock_offset)
        self._sweep_stamps = sweep_stamps or _parse_sweep_stamps(images, self.sweeps)
        self.disparities = self._pair_files("Disparity", disparities)
        self.right_images = self._pair_files("Right", right_images)
        self._beam_directory = beam_directory
        self._deskew = deskew
        self._load_poses = load_poses
        self._trajectory: Trajectory | None = None  # the camera's, for deskewing
        self._point_columns = rig.config.point_columns or self._detect_point_columns()
        self._depth_sensor = self._check_depth()
        self._check_sweeps(extrinsics_hint)
        self._check_disparity()

    def list_stamps(self) -> dict[str, int | None]:
        return {stem: self.stamps.get(stem) for stem in self.images}

    def find_poses(self, options: PoseOptions) -> PoseProvider | None:
        if options.poses_frame:
            raise InputError("--poses-frame does not go with a data set's own poses. Leave it out, or add --poses.")
        return self._load_poses(self)

    def set_poses(self, poses: PoseProvider) -> None:
        super().set_poses(poses)
        if self._trajectory is None and self.sweeps:
            known = {x.stamp: x.pose for x in self.iter_entries() if x.stamp is not None and x.pose is not None}
            self._trajectory = Trajectory(known) if known else None

    def load_frame(self, stem: str, match_stereo: bool = True) -> Frame:
        """Decode the frame named `stem`. The last argument says whether a stereo pair is matched to give depth."""
        rig = self._get_rig(stem)
        image = self._read_image(self.images[stem])
        self._check_orientation(stem, image)
        read_right = partial(self._read_image, self.right_images[stem]) if stem in self.right_images else None
        depth, sensor = self._read_depth(stem, rig, image)
        if read_right and match_stereo and sensor is None:
            right = read_right()
            with add_error_context(self.right_images[stem]):
                depth = rig.compute_stereo_depth(image, right)
            sensor = "stereo"
        read_beams = partial(self._read_beams, stem, image)
        read_sweep = partial(self._read_sweep, stem) if stem in self.sweeps else None
        stamp = self.stamps.get(stem)
        return Frame(stem, image, rig.camera, stamp, depth, sensor, read_right, read_beams, read_sweep=read_sweep)

    def read_points(self, stem: str) -> np.ndarray:
        """Return all (N, 3) points of a frame's sweep file in metres, including invalid ones."""
        table = self._read_table(stem)
        with translate_read_errors(self.sweeps[stem]):
            return extract_xyz(table)

    def read_rings(self, stem: str) -> np.ndarray | None:
        """Return the driver's (N,) ring indices of all points of a frame's sweep file, if it has them."""
        return extract_rings(self._read_table(stem))

    def _iter_entries(self) -> Iterator[FrameEntry]:
        for stem in self.images:
            yield FrameEntry(
                stem, get_file_version(self._list_files(stem)), partial(self.load_frame, stem), self.stamps.get(stem)
            )

    def _list_files(self, stem: str) -> list[Path]:
        return [self.images[stem], *self._list_measurement_files(stem)]

    def _list_measurement_files(self, stem: str) -> list[Path]:
        streams = self.depths, self.sweeps, self.disparities, self.right_images
        return [files[stem] for files in streams if stem in files]

    def _get_rig(self, stem: str) -> Rig:
        return self.rig

    def _read_table(self, stem: str) -> np.ndarray:
        return read_table(self.sweeps[stem], self._point_columns)

    def _read_sweep(self, stem: str) -> Sweep:
        stamp = self._sweep_stamps.get(stem, self.stamps.get(stem))
        table = self._read_table(stem)
        with translate_read_errors(self.sweeps[stem]):
            points, seconds = extract_returns(table, (stamp or 0) / SECOND)
        return Sweep(points, stamp, seconds, self._get_sweep_delay(stem) / SECOND)

    def _get_sweep_delay(self, stem: str) -> int:
        """Nanoseconds from the image to its sweep. Files that pair by name have equal stamps, each on its own clock."""
        offset = self.rig.config.clock_offset
        if (sweep_stamp := self._sweep_stamps.get(stem)) is not None:
            return sweep_stamp - (parse_unix_stamp(stem) or self.stamps[stem]) - offset
        return -offset if abs(offset) <= MAX_SWEEP_DELAY else 0

    def _project_sweep(self, stem: str, sweep: Sweep, image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the (H, W) depth of the deskewed sweep, and the (H, W) index of the point at each pixel."""
        camera = self._get_rig(stem).camera
        extrinsics = np.asarray(camera.quantised.lidar_to_camera)
        has_point_times = sweep.seconds is not None and stem in self._sweep_stamps  # otherwise their origin is unknown
        seconds = sweep.times if has_point_times else sweep.delay
        needs_deskew = self._deskew and stem in self.stamps and np.any(seconds)
        points = sweep.points
        if needs_deskew and (motion := self._estimate_motion(stem, image, points, seconds)):
            points = compensate_motion(
                points, seconds, extrinsics, lambda time: np.linalg.inv(extrinsics) @ motion(time)
            )
        return render_depth(camera, transform_points(extrinsics, points), image.shape[:2])

    def _estimate_motion(
        self, stem: str, image: np.ndarray, points: np.ndarray, seconds: np.ndarray | float
    ) -> Motion | None:
        """Use the poses. Without them, track an adjacent image, but only if a time_offset is configured."""
        stamp = self.stamps[stem]
        if self._trajectory and (motion := get_trajectory_motion(self._trajectory, stamp, seconds)):
            return motion
        if not self.rig.config.time_offset or stem not in self._neighbours:
            return None
        neighbour = self._neighbours[stem]
        tracker = SweepMotionTracker(self.rig)
        try:
            other = tracker.add_thumbnail(self.stamps[neighbour], self._read_image(self.images[neighbour]))
        except DamageError:
            return None
        interval = (self.stamps[neighbour] - stamp) / SECOND
        extrinsics = np.asarray(self.camera.lidar_to_camera)
        return tracker.track_motion(tracker.add_thumbnail(stamp, image), other, interval, points, seconds, extrinsics)

    @cached_property
    def _neighbours(self) -> dict[str, str]:
        """The stem of each frame's predecessor; for the first frame, of its successor."""
        stems = list(self.images)
        return dict(zip(stems, stems[1:2] + stems[:-1], strict=False))

    def _read_image(self, path: Path) -> np.ndarray:
        return read_image(path, self.shape, self._bit_depth)

    def _read_depth(self, stem: str, rig: Rig, image: np.ndarray) -> tuple[np.ndarray | None, Sensor | None]:
        if stem in self.depths:
            metres = to_metres(self._read_stored_depth(stem), self.depth_scale or 1)
            with add_error_context(self.depths[stem]):
                return resample_depth(metres, image.shape[:2], dense=self._depth_sensor != "lidar"), self._depth_sensor
        if stem in self.sweeps and rig.has_extrinsics:
            return self._project_sweep(stem, self._read_sweep(stem), image)[0], "lidar"
        if stem in self.disparities:
            return self._read_disparity(stem, image.shape), "stereo"
        return None, None

    def _read_stored_depth(self, stem: str) -> np.ndarray:
        return read_stored_depth(self.depths[stem], self.depth_scale)

    def _read_disparity(self, stem: str, shape: tuple[int, ...]) -> np.ndarray:
        rig = self._get_rig(stem)
        scale, offset = rig.config.disparity_scale, rig.config.disparity_offset or 0
        return read_disparity(self.disparities[stem], scale, offset, rig.camera.fx * rig.baseline, shape)

    def _read_beams(self, stem: str, image: np.ndarray) -> np.ndarray | None:
        if stem in self.sweeps and stem not in self.depths and self._get_rig(stem).has_extrinsics:
            sweep = self._read_sweep(stem)
            rings = extract_return_rings(self._read_table(stem))
            return render_beams(*self._project_sweep(stem, sweep, image), sweep.points, rings)
        if stem not in self.depths or stem not in self._beam_files:
            return None
        beams = read_channel(self._beam_files[stem])
        if beams.dtype != np.uint8 or beams.shape != image.shape[:2]:
            raise InputError(f"{self._beam_files[stem]} must be 8-bit grey and of its image's size. Convert it.")
        return beams

    @cached_property
    def _beam_files(self) -> FilesByStem:
        return (
            pair_files(self.images, list_files_by_stem(self._beam_directory, DEPTH_SUFFIXES))
            if self._beam_directory
            else {}
        )

    @cached_property
    def _bit_depth(self) -> int | None:
        """The bits that 16-bit images use. It is detected once, so that the brightness stays constant."""
        paths = sample_evenly([*self.images.values(), *self.right_images.values()], BIT_DEPTH_PROBE_COUNT)
        probes = read_intact(decode_colour, paths)
        first = next(probes, None)
        if first is None or first.dtype != np.uint16:
            return None
        return max(map(detect_bit_depth, chain([first], probes)))

    def _detect_point_columns(self) -> int | None:
        """Return the most common number of values a point in the .bin sweeps, which do not declare it."""
        paths = sample_evenly(path for path in self.sweeps.values() if path.suffix.lower() == ".bin")
        counts = [table.shape[1] for table in read_intact(read_table, paths) if len(table)]
        return statistics.mode(counts) if 2 * len(counts) > len(paths) else None

    def _pair_files(self, title: str, files: FilesByStem | None, clock_offset: int = 0) -> FilesByStem:
        if not files:
            return {}
        pairs = pair_files(self.images, files, clock_offset)
        if not self.rig.trusted:
            check_numbering(self.images, files, pairs)
        self.facts[title] = f"{get_directory(pairs)}, for {len(pairs)} of {len(self.images)} frames"
        if unpaired := list_unpaired(files, pairs):
            others = f" and {len(unpaired) - 1} more" * (len(unpaired) > 1)
            self.add_notice(f"{title} left out", f"no image is named like {str(unpaired[0])!r}{others}")
        return pairs

    def _check_depth(self) -> Sensor:
        maps = read_intact(self._read_stored_depth, sample_evenly(self.depths))
        return self.rig.check_depth(_get_display_path(self.depths), maps, self.depth_scale or 1)

    def _check_sweeps(self, extrinsics_hint: str) -> None:
        if stems := list(islice(self.sweeps, PROBE_COUNT)):
            self._get_rig(stems[0]).check_lidar(read_intact(self.read_points, stems), extrinsics_hint)

    def _check_disparity(self) -> None:
        stems = sample_evenly(stem for stem in self.disparities if stem not in self.depths and stem not in self.sweeps)
        maps = read_intact(partial(self._read_disparity, shape=self.shape), stems)
        self.rig.check_disparity(_get_display_path(self.disparities), maps)

    def _check_orientation(self, stem: str, image: np.ndarray) -> None:
        """A measurement may match the image as stored or as displayed. Only a transposed shape disambiguates that."""
        measurements = self._list_measurement_files(stem)
        if not measurements or self.rig.trusted:
            return
        path = self.images[stem]
        orientation = read_orientation(path)
        is_square = image.shape[0] == image.shape[1]
        unambiguous = orientation >= 5 and not is_square and (stem in self.depths or stem in self.disparities)
        if 2 <= orientation <= 8 and not unambiguous:
            raise InputError(
                f"{path} is rotated or mirrored by its EXIF orientation, and {measurements[0]} may not be. Remove that "
                "tag, so that both are used as stored. If the measurement matches the image as displayed, pass "
                "--trust-calibration."
            )


def read_image_shape(images: FilesByStem, directory: Path) -> tuple[int, ...]:
    """Return the shape of the first undamaged image. `directory` is named in the error if there are no images."""
    if not images:
        raise InputError(f"{directory} holds no images. Put the frames there, as PNG or JPEG files.")
    return read_first_intact(read_image, islice(images.values(), PROBE_COUNT)).shape


def _parse_sweep_stamps(images: FilesByStem, sweeps: FilesByStem) -> dict[str, int]:
    """Return the sweeps' stamps by image stem. Empty unless all images and sweeps are named by their times."""
    stamps = parse_stem_stamps(path.stem for path in sweeps.values()) if parse_stem_stamps(images) else {}
    return {stem: stamps[path.stem] for stem, path in sweeps.items() if stamps}


def _get_display_path(files: FilesByStem) -> Path | None:
    """Return the path that names `files` in an error message."""
    return get_directory(files) if len(files) > 1 else next(iter(files.values()), None)

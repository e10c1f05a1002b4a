"""The interface that every input format implements, and the frames that it yields."""

import logging
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from aperit.common.errors import DamageError
from aperit.geometry.camera import Camera
from aperit.geometry.depth import Sensor
from aperit.geometry.projection import Shape
from aperit.io.calibration_files.rig import Rig
from aperit.io.options import PoseOptions
from aperit.io.poses.axes import get_frame_to_camera

SECOND = 10**9  # stamps are in nanoseconds
PROBE_COUNT = 10  # images or sweeps that may be decoded to validate a recording when it is opened

DamageHandler = Callable[[DamageError], object]


@dataclass(frozen=True, eq=False)
class Sweep:
    """A raw LiDAR sweep: neither cropped to the camera's view nor deskewed."""

    points: np.ndarray  # (N, 3) float32 metres in the LiDAR frame; valid returns only
    stamp: int | None = None  # nanoseconds on the LiDAR's clock; the image's stamp if the sweep has none
    seconds: np.ndarray | None = None  # (N,) time of each point, relative to `stamp`
    delay: float = 0  # seconds from the image's stamp to `stamp`, minus the rig's time_offset

    @property
    def times(self) -> np.ndarray | float:
        """Seconds from the image's stamp to each point, (N,), or to the whole sweep if it has no point times."""
        return self.delay if self.seconds is None else self.seconds + self.delay


@dataclass(frozen=True, eq=False)
class Frame:
    """One image with its measurements."""

    name: str  # the stem of its output files
    image: np.ndarray  # (H, W, 3) uint8 RGB
    camera: Camera  # the source's camera, unless each frame has its own calibration
    stamp: int | None = None  # nanoseconds
    depth: np.ndarray | None = None  # (H, W) float32 metres, registered to `image`; 0, NaN or inf where unmeasured
    sensor: Sensor | None = None  # the type of sensor that measured `depth`
    read_right: Callable[[], np.ndarray] | None = field(default=None, repr=False)
    read_beams: Callable[[], np.ndarray | None] | None = field(default=None, repr=False)
    pose: np.ndarray | None = None  # (4, 4) camera-to-world, from the rig's odometry
    read_sweep: Callable[[], Sweep] | None = field(default=None, repr=False)

    @property
    def time(self) -> float | None:
        """`stamp` in seconds."""
        return None if self.stamp is None else self.stamp / SECOND

    @cached_property
    def right(self) -> np.ndarray | None:
        """The right camera's (H, W, 3) uint8 RGB image as recorded, decoded on first access."""
        return self.read_right() if self.read_right else None

    @cached_property
    def beams(self) -> np.ndarray | None:
        """(H, W) uint8 LiDAR beam index of each measured pixel, from 1 at the top. None if unknown."""
        return self.read_beams() if self.read_beams else None

    @cached_property
    def sweep(self) -> Sweep | None:
        """The raw sweep that is paired with the image, decoded on first access."""
        return self.read_sweep() if self.read_sweep else None


@dataclass(frozen=True)
class FrameEntry:
    """A frame that has not been decoded yet."""

    name: str
    version: str  # changes when the frame's files change
    load: Callable[[], Frame]  # may raise DamageError
    stamp: int | None = None
    pose: np.ndarray | None = None

    def with_pose(self, pose: np.ndarray) -> "FrameEntry":
        """Return a copy with this (4, 4) camera-to-world pose."""
        checksum = zlib.crc32((pose.round(6) + 0.0).tobytes())  # rounded, since processors differ in the last digits
        return FrameEntry(
            self.name, f"{self.version} pose {checksum}", lambda: replace(self.load(), pose=pose), self.stamp, pose
        )


PoseLookup = Callable[[FrameEntry], np.ndarray | None]  # must be called in frame order


@dataclass(frozen=True)
class PoseProvider:
    """Provides the (4, 4) float64 camera-to-world pose of each frame of a recording."""

    origin: str  # the file or topic that the poses come from
    create_lookup: Callable[[], PoseLookup]  # starts a pass over the recording
    world: str = "world"  # the name of the world frame

    @classmethod
    def from_mapping(cls, origin: object, poses: Mapping[str, np.ndarray]) -> "PoseProvider":
        """Look poses up by frame name. A pose that contains NaN is unknown."""
        finite = {name: pose for name, pose in poses.items() if np.isfinite(pose).all()}
        return cls(str(origin), lambda: lambda entry: finite.get(entry.name))

    def convert_to_camera(self, to_camera: np.ndarray) -> "PoseProvider":
        """Convert the poses of a rigidly attached frame to the camera's. `to_camera` is (4, 4), from that frame."""

        def create_lookup() -> PoseLookup:
            lookup = self.create_lookup()
            return lambda entry: None if (pose := lookup(entry)) is None else pose @ np.linalg.inv(to_camera)

        return replace(self, create_lookup=create_lookup)

    def attach_to(self, entries: Iterable[FrameEntry]) -> Iterator[FrameEntry]:
        """Yield the entries, each with its pose where that is known."""
        lookup = self.create_lookup()
        for entry in entries:
            pose = lookup(entry)
            yield entry if pose is None else entry.with_pose(pose)


class Source(ABC):
    """A recording or a live stream. Each iteration over a recording starts from its first frame."""

    live = False
    has_fixed_camera = True  # false if each frame has its own calibration
    frame_id = "camera"  # the ROS name of the camera's coordinate frame
    stream = ""  # the selected camera or scene, for formats that may hold several
    dropped = 0  # frames that a live source skipped
    has_topics = False
    poses: PoseProvider | None = None

    def __init__(self, format_name: str, rig: Rig, fps: float | None, count: int | None) -> None:
        self.rig, self.camera, self.mask = rig, rig.camera, rig.mask
        self.shape: Shape = rig.shape
        self.fps = fps  # None if unknown
        self.count = count  # the number of frames; None if unknown until the end
        self.facts = {"Input": format_name}  # human-readable metadata and notices, by title
        self.problems: list[str] = []  # read errors that concern more than one frame

    def add_notice(self, title: str, text: str) -> None:
        """Record a non-fatal finding in `facts`, and log it once as a warning."""
        if self.facts.get(title) == text:
            return
        self.facts[title] = text
        logging.getLogger("aperit").warning("notice: %s: %s.", title, text)

    @property
    def is_sequence(self) -> bool:
        """Whether each frame follows the previous one: true if the frames have a rate or poses."""
        return self.fps is not None or self.poses is not None

    @property
    def has_sensor(self) -> bool:
        return not self.facts.keys().isdisjoint(("Depth", "LiDAR", "Disparity", "Right"))

    @cached_property
    def optical_offset(self) -> np.ndarray:
        """The (4, 4) transform from `frame_id` to the camera's optical frame; usually the identity."""
        return np.eye(4)

    def iter_entries(self) -> Iterator[FrameEntry]:
        return self.poses.attach_to(self._iter_entries()) if self.poses else self._iter_entries()

    @abstractmethod
    def _iter_entries(self) -> Iterator[FrameEntry]:
        """Yield the entries without poses."""

    def list_stamps(self) -> dict[str, int | None]:
        """Return each frame's stamp by its name. Where possible, they are extrapolated from `fps` to avoid reading."""
        first = next(self._iter_entries(), None)
        if not (first and first.stamp is not None and self.count and self.fps):
            return {entry.name: entry.stamp for entry in self._iter_entries()}
        return {f"{index:06}": first.stamp + round(index * SECOND / self.fps) for index in range(self.count)}

    def find_poses(self, options: PoseOptions) -> PoseProvider | None:
        """Return the poses that are stored in the recording, if any."""
        return None

    def set_poses(self, poses: PoseProvider) -> None:
        self.poses = poses
        self.facts["Poses"] = poses.origin

    def get_transform_to_camera(self, frame: str) -> np.ndarray:
        """Return the (4, 4) transform from `frame`, a value of `--poses-frame`, to the camera's optical frame."""
        return get_frame_to_camera(frame, self.camera)

    def frames(self, on_damage: DamageHandler | None = None) -> Iterator[Frame]:
        """Yield the decoded frames. A corrupt one is passed to `on_damage` and skipped, or raises if that is None."""
        return load_intact((entry.load for entry in self.iter_entries()), on_damage)

    def __iter__(self) -> Iterator[Frame]:
        return self.frames()


def load_intact[T](loaders: Iterable[Callable[[], T]], on_damage: DamageHandler | None) -> Iterator[T]:
    """Yield each loader's result. A DamageError is passed to `on_damage`, or raised if that is None."""
    for load in loaders:
        try:
            value = load()
        except DamageError as error:
            if on_damage is None:
                raise
            on_damage(error)
        else:
            yield value


def read_intact[T, R](read: Callable[[T], R], items: Iterable[T], on_damage: DamageHandler = id) -> Iterator[R]:
    """Yield `read(item)` for each item that is not damaged."""
    return load_intact((partial(read, item) for item in items), on_damage)


def read_first_intact[T, R](read: Callable[[T], R], items: Iterable[T]) -> R:
    """Return `read(item)` for the first undamaged item, or raise the first error. `items` must not be empty."""
    errors: list[DamageError] = []
    for value in read_intact(read, items, errors.append):
        return value
    raise errors[0]


def sample_evenly[T](items: Iterable[T], count: int = PROBE_COUNT) -> list[T]:
    """Return at most `count` items, evenly spaced from the first to the last."""
    items = list(items)
    return [items[round(index)] for index in np.linspace(0, len(items) - 1, min(count, len(items)))]


def get_file_version(paths: Iterable[Path]) -> str:
    """Return a string that changes when the size or modification time of any of the files does."""
    statuses = [path.stat() for path in paths if path.exists()]
    return " ".join(f"{status.st_size}@{status.st_mtime_ns}" for status in statuses)

"""run.json: a run's inputs, settings and summary. It also marks its directory as aperit's. Fields are stored keys."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from aperit.common.atomic import write_atomically
from aperit.io.codecs.png import DEPTH_SCALE
from aperit.io.writers.colours import ColourScale
from aperit.io.writers.fingerprint import Fingerprint, compute_checksum
from aperit.mapping.limits import Limits

RECORD_FILE = "run.json"
LIMIT_SETTINGS = "heights", "reach", "resolution"
# The settings that do not affect how frames are read.
PROCESSING_SETTINGS = "model", "device", "providers", "threads", "output_scale", "voxel", *LIMIT_SETTINGS


class TrajectorySegment(BaseModel):
    """Frames whose poses are in one world frame."""

    folder: str  # the directory of its trajectory and map, relative to the output directory
    world: int
    first: str  # frame names
    last: str
    frames: int


class CorrectionRecord(BaseModel):
    """`Pipeline.correction` at the end of the run."""

    rotation: list[list[float]]
    degrees: float
    applied: bool
    message: str


class NoticeSummary(BaseModel):
    """One distinct message of `Result.notices`."""

    message: str
    first: str  # the name of the first frame that had it
    frames: int  # how many frames had it


class RunRecord(BaseModel):
    format_version: Literal[1]
    aperit_version: str
    input: str
    stream: str = ""  # a bag's image topic, or a nuScenes scene and camera
    settings: dict[str, Any]
    model: str
    extras: list[str] = []  # the optional output formats
    basis: str = ""  # in a batch: a hash of this recording's files and settings
    complete: bool = False
    frames: int = 0
    frames_with_depth: int = 0
    frames_resumed: int = 0  # written by an earlier, interrupted run
    frames_dropped: int = 0  # by a live source
    skipped: dict[str, str] = {}  # the error message of each corrupt frame, by name
    problems: list[str] = []  # read errors that concern no single frame
    notices: list[NoticeSummary] = []
    timings: dict[str, float] = {}
    stems: list[str] = []  # the names of the frames written
    preview_range: ColourScale = ColourScale()
    preview_above: bool = False  # whether the preview has the top view
    pieces: list[TrajectorySegment] | None = None  # None if the run writes no trajectory
    lost: list[str] = []  # the frames whose world frame differs from the previous frame's
    map_points: int | None = None
    correction: CorrectionRecord | None = None
    fingerprints: dict[str, Fingerprint] = {}  # of a few frames, to identify the recording

    @classmethod
    def create(cls, recording: str, settings: dict[str, Any], model: str) -> Self:
        settings = json.loads(json.dumps(settings, default=str))
        return cls(format_version=1, aperit_version=version("aperit"), input=recording, settings=settings, model=model)

    @classmethod
    def read(cls, directory: Path) -> Self | None:
        """Return None if `directory` has no valid record."""
        try:
            return cls.model_validate(json.loads((directory / RECORD_FILE).read_bytes()))
        except (OSError, ValueError):
            return None

    @property
    def output_scale(self) -> float:
        """Stored units per metre in the depth PNG files."""
        return self.settings.get("output_scale", DEPTH_SCALE)

    @property
    def limits(self) -> Limits:
        return Limits(**{name: self.settings[name] for name in LIMIT_SETTINGS if name in self.settings})

    @property
    def voxel_size(self) -> float | None:
        """The voxel size in metres for downsampling clouds, if the user set one."""
        return self.settings.get("voxel")

    def compute_settings_checksum(self) -> int:
        """Return a checksum of the version and the settings that affect how a frame is read."""
        settings = {name: value for name, value in self.settings.items() if name not in PROCESSING_SETTINGS}
        return compute_checksum((self.aperit_version, settings))

    def write(self, directory: Path) -> None:
        directory.mkdir(parents=True, exist_ok=True)
        write_atomically(directory / RECORD_FILE, json.dumps(self.model_dump(), indent=2).encode(), b"\n")

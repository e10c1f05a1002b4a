"""Identification of a recording by the content of a few early frames."""

import math
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Self

import numpy as np
from pydantic import BaseModel

from aperit.common.errors import DamageError
from aperit.geometry.depth import is_valid
from aperit.io.source import Frame, Source

# Only early frames are sampled, because a bag or a video can only be read from its start.
SAMPLED_INDICES = 0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256
DEPTH_TOLERANCE = 1e-3  # relative: stereo matching and projection differ slightly between processors


class Fingerprint(BaseModel, frozen=True):
    """The fingerprint of one frame. All fields except `depth` are CRC-32 checksums."""

    image: int
    depth: float  # the mean measured depth in metres, or 0
    rig: int  # of the calibration
    settings: int  # of the other settings that affect reading

    @classmethod
    def from_frame(cls, frame: Frame, source: Source, settings_checksum: int) -> Self:
        metres = np.empty(0) if frame.depth is None else frame.depth[is_valid(frame.depth)]
        return cls(
            image=zlib.crc32(frame.image.tobytes()),
            depth=float(metres.mean(dtype=np.float64)) if len(metres) else 0,
            rig=compute_checksum(source.rig.config.model_dump(exclude_defaults=True)),
            settings=settings_checksum,
        )

    def is_identical_to(self, other: Self) -> bool:
        return self.image == other.image and self.rig == other.rig and self._has_same_depth(other)

    def conflicts_with(self, other: Self) -> bool:
        """Whether the frames differ by more than a changed calibration, option or missing measurement explains."""
        same_settings = self.rig == other.rig and self.settings == other.settings
        both_measured = self.depth > 0 and other.depth > 0
        return self.image != other.image or (same_settings and both_measured and not self._has_same_depth(other))

    def _has_same_depth(self, other: Self) -> bool:
        return math.isclose(self.depth, other.depth, rel_tol=DEPTH_TOLERANCE)


Fingerprints = Mapping[str, Fingerprint]  # by frame name


def compute_checksum(value: object) -> int:
    return zlib.crc32(ascii(value).encode())


def load_early_frames(source: Source, names: Collection[str]) -> Iterator[Frame]:
    """Yield the frames in `names`, up to the last sampled index. Corrupt frames are skipped."""
    entries = (entry for entry in islice(source.iter_entries(), SAMPLED_INDICES[-1] + 1) if entry.name in names)
    for entry in islice(entries, len(names)):
        with suppress(DamageError):
            yield entry.load()


def matches_all_frames(stored: Fingerprints, source: Source) -> bool:
    """Whether every `stored` fingerprint is identical to that of the same frame in `source`."""
    current = _compute_fingerprints(source, stored, 0)
    return all(name in current and fingerprint.is_identical_to(current[name]) for name, fingerprint in stored.items())


def matches_most_frames(stored: Fingerprints, source: Source, settings_checksum: int) -> bool:
    """Whether most frames of `source` agree with `stored`. Repeats of one image, such as black, are no majority."""
    current = _compute_fingerprints(source, stored, settings_checksum)
    changed = [fingerprint for name, fingerprint in current.items() if fingerprint.conflicts_with(stored[name])]
    unchanged = [fingerprint for name, fingerprint in current.items() if not fingerprint.conflicts_with(stored[name])]
    return len(unchanged) > len(changed) and len(set(unchanged)) >= len(set(changed))


def _compute_fingerprints(source: Source, names: Collection[str], settings_checksum: int) -> Fingerprints:
    frames = load_early_frames(source, names)
    return {frame.name: Fingerprint.from_frame(frame, source, settings_checksum) for frame in frames}

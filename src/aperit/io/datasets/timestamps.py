"""Parsing of frame times, and matching of measurements to frames by time. Stamps are integer nanoseconds."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError
from aperit.io.source import SECOND
from aperit.io.validation import TRUST_HINT

MAX_TOLERANCE = 0.11  # seconds between an image and its measurement
MAX_FRAME_PERIOD = 5.0  # seconds: a timestamp file with longer steps is in a smaller unit
MAX_UNIX_FRAME_PERIOD = 10_000.0  # the same for values that parse as Unix times, as µs or ns of uptime may


def estimate_rate(stamps: Sequence[int]) -> float | None:
    """Return the rate in Hz from the median interval, or None if the stamps never increase."""
    intervals = [interval for interval in np.diff(np.array(stamps, np.int64)) if interval > 0]
    return SECOND / float(np.median(intervals)) if intervals else None


def get_tolerance(fps: float | None, period_fraction: float = 0.55) -> int:
    """Return the matching tolerance in nanoseconds. At just over half a period, each measurement finds an image."""
    return round(SECOND * min(MAX_TOLERANCE, period_fraction / fps if fps else MAX_TOLERANCE))


class NearestMatcher[T]:
    """Matches increasing stamps to a time-ordered stream of `items`, holding two of them in memory."""

    def __init__(self, items: Iterable[T], get_stamp: Callable[[T], int], tolerance: int) -> None:
        self._items: Iterator[T] = iter(items)
        self._get_stamp = get_stamp
        self._tolerance = tolerance
        self._before: T | None = None
        self._after = next(self._items, None)

    def find_nearest(self, stamp: int) -> T | None:
        """Return the item nearest to `stamp`, if it is within the tolerance. `stamp` must not decrease."""
        while self._after is not None and self._get_stamp(self._after) < stamp:
            self._before, self._after = self._after, next(self._items, None)
        candidates = (item for item in (self._before, self._after) if item is not None)
        gaps = [(abs(self._get_stamp(item) - stamp), item) for item in candidates]
        gap, nearest = min(gaps, key=lambda pair: pair[0], default=(0, None))
        return nearest if gap <= self._tolerance else None


def parse_unix_stamp(text: str) -> int | None:
    """Parse a Unix time from 2001 to 2286. Its number of digits says whether it is in s, ms, µs or ns."""
    match = re.fullmatch(r"([1-9]\d{9}(?:\d{3}){0,3})(\.\d+)?", text)
    return int(Decimal(text).scaleb(19 - len(match[1]))) if match else None


def parse_stamp(text: str) -> int:
    """Parse seconds, or a Unix time in any unit. Other text raises ValueError or ArithmeticError."""
    return int(np.int64(parse_unix_stamp(text) or int(Decimal(text) * SECOND)))


def parse_stem_stamps(stems: Iterable[str]) -> dict[str, int]:
    """Return the stamp of each stem. Empty unless every stem is a Unix time."""
    stamps = {stem: parse_unix_stamp(stem) or 0 for stem in stems}
    return stamps if all(stamps.values()) else {}


def parse_frame_numbers(stems: Iterable[str]) -> list[int]:
    """Return the number in each stem. Empty unless the stems are times, or differ only in one increasing number."""
    if stamps := parse_stem_stamps(stems := list(stems)):
        return list(stamps.values())
    if any(" " in stem for stem in stems):  # named manually, not by a recorder's counter
        return []
    parts = [re.split(r"(\d+)", stem) for stem in stems]
    if len(set(map(len, parts))) != 1 or len(parts[0]) == 1:
        return []
    columns = list(zip(*parts, strict=True))
    varying = [column for column in columns if len(set(column)) > 1] or [columns[-2]]
    if len(varying) > 1 or not varying[0][0].isdecimal():
        return []
    numbers = list(map(int, varying[0]))
    return numbers if all(before < after for before, after in pairwise(numbers)) else []


def generate_stamps(stems: Sequence[str], fps: float) -> dict[str, int]:
    """Return stamps at `fps`. The usual step in the frame numbers is one period; a larger step is a gap in time."""
    steps = np.diff(np.array(parse_frame_numbers(stems) or range(len(stems)), float))
    usual_step = np.percentile(steps, 25, method="lower") if len(steps) else 1
    ticks = np.cumsum([0, *np.maximum(np.rint(steps / usual_step), 1)])
    return {stem: round(tick * SECOND / fps) for stem, tick in zip(stems, ticks.tolist(), strict=True)}


def read_stamps(path: Path, stems: Sequence[str], trusted: bool = False) -> dict[str, int]:
    """Read one line a frame, of seconds or of a date and time. If frames are missing, their numbers index the lines."""
    stamps = []
    date_stamp = 0
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        if (line := line.strip()) and not line.startswith("#"):
            try:
                date_stamp = ":" in line and int(np.datetime64(line.removesuffix("Z"), "ns").astype(np.int64))
                stamps.append(date_stamp or parse_stamp(line))
            except (ValueError, ArithmeticError) as error:
                raise InputError(
                    f"{path}, line {number}: {line[:40]!r} is not a time. Write seconds, like 0.1."
                ) from error
    if stamps and not date_stamp and not trusted:
        _check_unit(path, stamps)
    if len(stamps) == len(stems):
        return dict(zip(stems, stamps, strict=True))
    if len(stamps) > len(stems) and all(stem.isdecimal() and int(stem) < len(stamps) for stem in stems):
        return {stem: stamps[int(stem)] for stem in stems}
    raise InputError(f"{path} has {len(stamps)} times for {len(stems)} images. Give one line for each.")


def _check_unit(path: Path, stamps: Sequence[int]) -> None:
    max_period = MAX_UNIX_FRAME_PERIOD if stamps[0] >= 10**9 * SECOND else MAX_FRAME_PERIOD
    if (fps := estimate_rate(stamps)) and 1 / fps > max_period:
        raise InputError(
            f"{path} has the frames {1 / fps:.0f} s apart, so its times are probably in milliseconds or a smaller "
            f"unit. Write seconds, or give the rate with --fps. {TRUST_HINT}"
        )

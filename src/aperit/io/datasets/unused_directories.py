"""Detection of directories that seem to hold measurements, under a name that the plain layout does not use."""

import re
from itertools import islice
from pathlib import Path

from aperit.common.errors import InputError
from aperit.io.codecs.images import DEPTH_SUFFIXES, IMAGE_SUFFIXES, read_channel
from aperit.io.codecs.point_clouds import SWEEP_SUFFIXES

_WORD_START = r"(^|[^a-z])"
SENSOR_PATTERN = rf"depth|lidar|{_WORD_START}(disp(?!lay)|velo(dyne|_|$)|point|cloud|sweep|scan|range|right|tof)"
NON_SENSOR_PATTERN = (
    rf"truth|label|mask|conf|result|preview|colou?r(ed|i[sz]ed|map)|{_WORD_START}(gt|vi[sz]|out|pred|seg|inst)"
)


def sample_files(directory: Path, suffixes: frozenset[str]) -> list[Path]:
    """Return the files with these `suffixes` among the first five entries."""
    return [file for file in islice(directory.glob("[!.]*"), 5) if file.suffix.lower() in suffixes]


def has_sensor_name(directory: Path) -> bool:
    name = directory.name.lower()
    matches = re.search(SENSOR_PATTERN, name) and not re.search(NON_SENSOR_PATTERN, name)
    return bool(matches and sample_files(directory, DEPTH_SUFFIXES | SWEEP_SUFFIXES | IMAGE_SUFFIXES))


def contains_depth(directory: Path) -> bool:
    """Whether its files have one channel of more than 8 bits."""
    files = [] if re.search(NON_SENSOR_PATTERN, directory.name.lower()) else sample_files(directory, DEPTH_SUFFIXES)
    try:
        return bool(files) and read_channel(files[0]).dtype.itemsize > 1
    except InputError:
        return False

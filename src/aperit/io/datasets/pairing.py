"""Pairing of measurement files with images."""

from collections.abc import Mapping
from pathlib import Path

from aperit.common.errors import InputError
from aperit.io.codecs.images import get_natural_sort_key
from aperit.io.datasets.timestamps import (
    NearestMatcher,
    estimate_rate,
    get_tolerance,
    parse_frame_numbers,
    parse_stem_stamps,
)

FilesByStem = Mapping[str, Path]  # by stem


def pair_files(images: FilesByStem, files: FilesByStem, clock_offset: int = 0) -> dict[str, Path]:
    """Return `files` by the stem of their image.

    Stems that are Unix times pair by the nearest time, after adding `clock_offset` nanoseconds to the images'. Other
    stems pair by name, ignoring case and zero padding.
    """
    if (image_stamps := parse_stem_stamps(images)) and (stamps := parse_stem_stamps(files)):
        tolerance = get_tolerance(estimate_rate(list(image_stamps.values())))
        matcher = NearestMatcher(sorted(stamps, key=stamps.__getitem__), stamps.__getitem__, tolerance)
        names = {stem: matcher.find_nearest(stamp + clock_offset) for stem, stamp in image_stamps.items()}
    else:
        normalised = {_normalise_stem(name): name for name in files if name not in images}
        names = {stem: stem if stem in files else normalised.get(_normalise_stem(stem)) for stem in images}
    pairs = {stem: files[name] for stem, name in names.items() if name is not None}
    if files and not pairs:
        raise InputError(
            f"{get_directory(files)}: no file is named like an image. Give each the stem of its image, "
            "or name both by their Unix times on one clock."
        )
    return pairs


def list_unpaired(files: FilesByStem, pairs: FilesByStem) -> list[Path]:
    """Return the files without an image. Empty for timestamped files, where a faster sensor leaves some unpaired."""
    used = set(pairs.values())
    return [] if parse_stem_stamps(files) else [path for path in files.values() if path not in used]


def check_numbering(images: FilesByStem, files: FilesByStem, pairs: FilesByStem) -> None:
    """Raise if `files` seem to be numbered differently from `images`, so that equal names are different instants."""
    if len(pairs) == len(images) or not list_unpaired(files, pairs):
        return
    image_numbers, file_numbers = map(parse_frame_numbers, (images, files))
    if not image_numbers or not file_numbers:
        return
    shifted = (file_numbers[0] - image_numbers[0]) * (file_numbers[-1] - image_numbers[-1]) > 0
    if shifted or len(image_numbers) == len(file_numbers):
        raise InputError(
            f"{get_directory(files)}: its files are numbered from {file_numbers[0]} to {file_numbers[-1]} but the "
            f"images from {image_numbers[0]} to {image_numbers[-1]}, so they may pair with the wrong frames. Give each "
            "the stem of its image. If equal numbers do belong together, pass --trust-calibration."
        )


def get_directory(files: FilesByStem) -> Path:
    return next(iter(files.values())).parent


def _normalise_stem(stem: str) -> tuple[str | float, ...]:
    return tuple(get_natural_sort_key(Path(f"{stem.casefold()}.x")))

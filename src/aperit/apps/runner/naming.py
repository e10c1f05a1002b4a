"""The names of the output directories in a batch."""

import os
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from aperit.common.errors import InputError
from aperit.io.writers.record import RunRecord

BATCH_MARKER = "runs.json"  # marks a directory as the output of a batch


def assign_output_directories(recordings: Sequence[str], output: Path) -> list[Path]:
    """Name each directory after its recording, with the fewest parent names that make it unique, or else a number."""
    paths = [Path(os.path.abspath(recording)) for recording in recordings]  # noqa: PTH100 (a link keeps its name)
    inputs = {str(path.resolve()) for path in paths}
    if len(inputs) < len(paths):
        raise InputError("a recording is named twice. Name each once.")

    def belongs_to_other(name: str, path: Path) -> bool:
        previous = RunRecord.read(output / name)
        return previous is not None and previous.input in inputs and previous.input != str(path.resolve())

    used_names = {BATCH_MARKER}
    directories = {}
    for path in sorted(paths):
        stem = _find_unique_name(path, paths)
        candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
        name = next(x for x in candidates if x.casefold() not in used_names and not belongs_to_other(x, path))
        used_names.add(name.casefold())
        directories[path] = output / name
    return [directories[path] for path in paths]


def _find_unique_name(path: Path, paths: list[Path]) -> str:
    others = [[part.casefold() for part in other.parts] for other in paths if other != path]
    for length in range(1, len(path.parts)):
        suffix = [part.casefold() for part in path.parts[-length:]]
        if all(other[-length:] != suffix for other in others):
            return "-".join(path.parts[-length:])
    return "-".join(path.parts[1:])

"""Checks and locks for output directories: none overlaps an input, holds unrelated files, or has two writers."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from aperit.common.atomic import TEMPORARY_PREFIX
from aperit.common.errors import InputError

LOCK_FILE = ".aperit-lock"
IGNORED_PREFIXES = (
    ".DS_Store",
    "._",
    TEMPORARY_PREFIX + "run",
    LOCK_FILE,
)  # a directory with only such files counts as empty


@contextmanager
def lock_output_directory(
    directory: Path,
    inputs: Collection[Path] = (),
    is_reusable: Callable[[Path], bool] | None = None,
    output_names: Collection[str] = (),
) -> Iterator[None]:
    """Validate, create and lock an output directory. A new one that stays empty is removed on exit."""
    check_output_directory(directory, inputs, is_reusable, output_names)
    with _create_directory(directory), _lock_directory(directory):
        _check_reusable(directory, is_reusable)  # another process may have written to it before the lock was taken
        yield


def check_output_directory(
    directory: Path,
    inputs: Collection[Path] = (),
    is_reusable: Callable[[Path], bool] | None = None,
    output_names: Collection[str] = (),
) -> None:
    """Raise InputError if `directory` is inside one of `inputs`, or is not empty and `is_reusable` is not true of it.

    `output_names` lists the entries that may be replaced. None may contain an input or be a link to a directory.
    """
    for path in inputs:
        if _resolve_path(directory).is_relative_to(_resolve_path(path)):
            raise InputError(
                f"{directory} is inside the input {path}, which is never written to. Choose another directory with -o."
            )
    _check_reusable(directory, is_reusable)
    existing_outputs = [directory / name for name in output_names if os.path.lexists(directory / name)]
    for path in existing_outputs:
        if path.is_symlink() and not path.is_file():  # a link to a file is replaced, not written through
            raise InputError(
                f"{path} is a link, and its target would be overwritten. Remove it, or choose another directory."
            )
    if existing_outputs:
        _check_no_overlap(directory, existing_outputs, inputs)


def list_recursively(root: Path) -> list[Path]:
    """Return `root` and every path below it that is not hidden, sorted. Links are followed."""
    paths = [root]
    visited = set()
    for parent, directories, files in os.walk(root, followlinks=True):
        visited.add(_resolve_path(Path(parent)))
        visible = [name for name in directories if not name.startswith(".")]
        paths += [Path(parent, name) for name in visible + files if not name.startswith(".")]
        directories[:] = [name for name in visible if _resolve_path(Path(parent, name)) not in visited]
    return sorted(paths)


def _is_empty(directory: Path) -> bool:
    return directory.is_dir() and all(path.name.startswith(IGNORED_PREFIXES) for path in directory.iterdir())


def _check_reusable(directory: Path, is_reusable: Callable[[Path], bool] | None) -> None:
    if directory.exists() and not _is_empty(directory) and not (is_reusable and is_reusable(directory)):
        raise InputError(f"{directory} already holds something else. Choose a new or empty directory with -o.")


def _check_no_overlap(directory: Path, outputs: list[Path], inputs: Collection[Path]) -> None:
    replaced = [_resolve_path(directory) / path.name for path in outputs]
    links = [path for root in inputs for path in list_recursively(root) if path.is_symlink()]
    for path in (*inputs, *links):
        if any(map(_resolve_path(path).is_relative_to, replaced)):
            raise InputError(
                f"{directory} overlaps the input {path}, which is never written to. Choose another directory with -o."
            )


def _resolve_path(path: Path) -> Path:
    """Unlike `Path.resolve` in Python 3.12, this does not raise on a symlink loop."""
    return Path(os.path.realpath(path))


@contextmanager
def _create_directory(directory: Path) -> Iterator[None]:
    created = [path for path in (directory, *directory.parents) if not path.exists()]
    directory.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        with suppress(OSError):
            for path in created:
                path.rmdir()


@contextmanager
def _lock_directory(directory: Path) -> Iterator[None]:
    """The operating system releases the lock when the process ends, even if it is killed."""
    try:
        lock = FileLock(directory / LOCK_FILE).acquire(blocking=False)
    except Timeout as error:
        raise InputError(
            f"{directory} is being written by another aperit process. Wait for it, or choose another directory with -o."
        ) from error
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):
                (directory / LOCK_FILE).unlink()

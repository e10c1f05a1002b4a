"""Atomic file writes: a file appears complete or not at all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

TEMPORARY_PREFIX = ".partial-"
Content = bytes | memoryview | Iterable[bytes | memoryview]


@contextmanager
def replace_atomically(path: Path, temporary_directory: Path | None = None) -> Iterator[Path]:
    """Yield a hidden temporary path, which is renamed to `path` if the block succeeds.

    It keeps the extension of `path`, except in a `temporary_directory`, so that a killed process leaves no file there
    that could be mistaken for a result.
    """
    name = TEMPORARY_PREFIX + path.name
    temporary_path = temporary_directory / f"{name}~" if temporary_directory else path.with_name(name)
    try:
        yield temporary_path
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


def write_atomically(path: Path, *contents: Content) -> None:
    """Write the concatenated `contents` to `path` atomically."""
    try:
        with replace_atomically(path, path.parent) as temporary_path, temporary_path.open("wb") as file:
            for content in contents:
                file.writelines([content] if isinstance(content, bytes | memoryview) else content)
    except OSError as error:
        error.filename = str(path)
        raise

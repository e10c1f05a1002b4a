"""The errors that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class InputError(ValueError):
    """An input cannot be used. The message gives the cause and how to correct it."""


class DamageError(InputError):
    """One frame's data is corrupt. The rest of its recording may be intact."""


@contextmanager
def add_error_context(context: object) -> Iterator[None]:
    """Prefix the message of any InputError raised in the block with `context`, such as a file's path."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{context}: {error}") from error


def format_validation_error(error: "ValidationError") -> str:
    """Return the locations and messages of a pydantic validation error on one line."""
    return "; ".join(": ".join([*map(str, item["loc"]), item["msg"]]) for item in error.errors())

"""Errors for missing optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager

from aperit.common.errors import InputError


@contextmanager
def require_extra(extra: str) -> Iterator[None]:
    """Turn a failed import in the block into an InputError that names the package and the `extra` to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package == "embreex":  # in any command that uses the simulator
            raise InputError(
                "the simulator needs the package embreex, which has no build for Linux on ARM. Use an x86 machine or "
                "a Mac for this; aperit demo runs anywhere. To build it from source: pip install '.[simulate]'"
            ) from error
        raise InputError(
            f"this needs the package {error.name}. Install the extra, in aperit's source directory: "
            f"pip install '.[{extra}]'"
        ) from error

"""Input for the subcommands that cannot use a live camera."""

from typing import TYPE_CHECKING

from aperit.apps.cli.inputs import InputSpec
from aperit.common.errors import InputError

if TYPE_CHECKING:
    from aperit.io.source import Source


def open_recording(input_spec: InputSpec) -> "Source":
    from aperit.io.datasets.live import is_live

    if is_live(input_spec.recording):
        raise InputError("this needs a recording, not a live camera. Record it first.")
    return input_spec.open_source()

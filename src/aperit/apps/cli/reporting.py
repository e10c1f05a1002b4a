"""The messages and the exit status with which a command ends."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from typer import Exit

from aperit.common.terminal import print_warning

if TYPE_CHECKING:
    from aperit.io.writers.record import RunRecord

EXIT_INCOMPLETE = 3  # the exit status when part of the input could not be read


def exit_if_incomplete(problems: Sequence[object], prefix: str = "skipped") -> None:
    """Print each of the read errors `problems`. If there are any, exit with EXIT_INCOMPLETE."""
    for problem in problems:
        print_warning(f"{prefix}: {problem}")
    if problems:
        raise Exit(EXIT_INCOMPLETE)


def format_frame_count(count: int) -> str:
    return f"{count} frame{'s' * (count != 1)}"


def format_notices(record: "RunRecord") -> Iterator[str]:
    """Yield a message for each fault or unexpected result of a run that was written in full."""
    for notice in record.notices:
        yield f"{notice.message} ({format_frame_count(notice.frames)}, first in {notice.first})"
    if record.correction:
        yield record.correction.message
    if record.lost and record.pieces:
        longest = max(record.pieces, key=lambda segment: segment.frames)
        names = ", ".join(record.lost[:3]) + f" and {len(record.lost) - 3} more" * (len(record.lost) > 3)
        others = " The other segments are in pieces/." * (len(record.pieces) > 1)
        yield (
            f"the trajectory breaks before frame {names}: tracking was lost, or the given poses begin. poses.txt holds "
            f"the longest segment, from {longest.first} to {longest.last}.{others}"
        )
    if record.map_points == 0:
        yield "the map is empty, because no depth within --reach was confident. It needs a depth sensor or poses."

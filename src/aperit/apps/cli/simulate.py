"""aperit simulate."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from aperit.apps.cli.progress import show_progress_bar
from aperit.common.errors import InputError
from aperit.common.extras import require_extra
from aperit.common.terminal import print_message

SEED_DEFAULT = "chosen by the seed"


class Scene(StrEnum):
    STREET = "street"
    ROOM = "room"


def simulate_recording(
    output: Annotated[Path, Option("--output", "-o", help="A new or empty directory for the recording.")],
    scene: Annotated[Scene, Option(help="A street has a LiDAR; a room has an RGB-D camera.")] = Scene.STREET,
    seed: Annotated[int, Option(help="Determines the scene, the lighting and the rig.")] = 0,
    frames: int = 30,
    fps: float = 10.0,
    size: Annotated[str | None, Option(metavar="WxH", show_default="1242x375 or 640x480")] = None,
    fov: Annotated[float | None, Option(help="Horizontal field of view in degrees.", show_default=SEED_DEFAULT)] = None,
    lidar: Annotated[str | None, Option(help="4 to 128 beams, or 'rosette'.", show_default=SEED_DEFAULT)] = None,
    stereo: Annotated[bool, Option(help="Render the right image too.")] = True,
    time_offset: Annotated[
        float | None, Option(help="Write raw sweeps instead of depth, captured this many seconds before their images.")
    ] = None,
) -> None:
    """Write a simulated recording, with exact depth, labels and poses."""
    from aperit.common.directories import lock_output_directory

    with require_extra("simulate"):
        from aperit.simulation.recording import Recording, Setup

    size_match = re.fullmatch(r"(\d+)[xX](\d+)", size or "")
    if size and not size_match:
        raise InputError(f"--size must be a width and a height, such as 1242x375, not {size}")
    if lidar and lidar != "rosette" and not lidar.isdecimal():
        raise InputError(f"--lidar must be a number of beams or 'rosette', not {lidar}")
    setup = Setup(
        "room" if scene == Scene.ROOM else "street",
        seed,
        frames,
        fps,
        (int(size_match[1]), int(size_match[2])) if size_match else None,
        fov,
        "rosette" if lidar == "rosette" else int(lidar) if lidar else None,
        stereo,
        time_offset,
    )
    with (
        require_extra("simulate"),
        lock_output_directory(output),
        show_progress_bar("Simulating", setup.frames) as advance,
    ):
        for _ in Recording(setup).write(output):
            advance()
    print_message(f"Recording: {output}")

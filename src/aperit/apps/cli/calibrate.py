"""aperit calibrate."""

import os
from pathlib import Path
from typing import Annotated

from typer import Option

from aperit.apps.cli.inputs import InputArgument, InputSpec
from aperit.apps.cli.recorded import open_recording
from aperit.apps.cli.reporting import exit_if_incomplete
from aperit.common.errors import InputError
from aperit.common.terminal import print_message


def calibrate(
    input_spec: InputArgument,
    output: Annotated[
        Path, Option("--output", "-o", help="The rig file. Its before-and-after image goes beside it.")
    ] = Path("camera.json"),
    overwrite: Annotated[bool, Option("--overwrite", help="Replace those two files if they exist.")] = False,
    frames: Annotated[int, Option(min=1, max=200, help="Use so many frames, spread over the recording.")] = 40,
    model: Annotated[str, Option(help="A name or a directory.")] = "default",
    threads: Annotated[int, Option(min=1)] = 2,
) -> None:
    """Find the LiDAR's extrinsics and time offset from a recording, with no target."""
    image_path = _check_output_paths(output, overwrite)
    from rich.console import Console

    from aperit.calibration.report import calibrate_recording
    from aperit.common.atomic import write_atomically
    from aperit.io.codecs.png import encode_png
    from aperit.models.model import Model

    source = open_recording(
        InputSpec(input_spec.recording, input_spec.options | {"check_mounting": False}).without_poses()
    )
    damage: list[object] = []
    with Console(stderr=True).status("Calibrating"):
        report = calibrate_recording(source, Model(model, threads), frames, damage.append)
    _check_output_paths(output, overwrite)  # again: a file may have appeared meanwhile
    output.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(image_path, encode_png(report.render_comparison()))
    report.build_rig_file().write(output)

    for title, text in (report.build_summary() | {"Rig": output, "Image": image_path}).items():
        print_message(f"{title + ':':10}{text}")
    exit_if_incomplete(damage + source.problems)


def _check_output_paths(output: Path, overwrite: bool) -> Path:
    """Check that the rig file and its image may be written, and return the image's path."""
    if output.suffix.lower() != ".json":
        raise InputError(f"-o must name a .json file, such as camera.json, not {output}")
    image_path = output.with_name(f"{output.stem}-before-after.png")
    for path in (output, image_path):
        if path.is_dir():
            raise InputError(f"{path} is a directory. Choose another name with -o.")
        if os.path.lexists(path) and not overwrite:
            raise InputError(f"{path} exists. Choose another name with -o, or replace it with --overwrite.")
    return image_path

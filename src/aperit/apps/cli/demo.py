"""aperit demo."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Option

from aperit.apps.cli.inputs import InputSpec
from aperit.apps.cli.run import run_recordings

DEMO_ARCHIVE = Path(__file__).with_name("demo-drive.zip")  # written by scripts/make_demo_drive.py


def run_demo(
    output: Annotated[Path, Option("--output", "-o", help="The directory for the recording and its results.")] = Path(
        "aperit-demo"
    ),
) -> None:
    """Run the model on a short simulated drive with a 32-beam LiDAR."""
    from aperit.common.directories import check_output_directory

    recording = output / "drive"
    if not (recording / "camera.json").exists():
        check_output_directory(recording)
        output.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=output, prefix=".") as temporary:  # an interrupted demo leaves no partial copy
            shutil.unpack_archive(DEMO_ARCHIVE, Path(temporary, "drive"))
            Path(temporary, "drive").rename(recording)
    run_recordings(InputSpec(str(recording)), output / "results")

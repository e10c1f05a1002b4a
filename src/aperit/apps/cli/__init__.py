"""The `aperit` command. Each subcommand imports what it needs when it runs, so that --help starts quickly."""

import sys
from typing import Annotated

import typer

import aperit
from aperit.apps.cli.adapt import adapt_model
from aperit.apps.cli.calibrate import calibrate
from aperit.apps.cli.demo import run_demo
from aperit.apps.cli.evaluate import evaluate
from aperit.apps.cli.experiments import run_experiments
from aperit.apps.cli.export import export_model
from aperit.apps.cli.inputs import InputCommand
from aperit.apps.cli.node import run_node
from aperit.apps.cli.run import run_recordings
from aperit.apps.cli.simulate import simulate_recording
from aperit.apps.cli.train import train_model
from aperit.common.errors import InputError
from aperit.common.terminal import escape_control_characters

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command("run", cls=InputCommand)(run_recordings)
app.command("demo")(run_demo)
app.command("simulate")(simulate_recording)
app.command("adapt", cls=InputCommand)(adapt_model)
app.command("calibrate", cls=InputCommand)(calibrate)
app.command("node")(run_node)
app.command("train")(train_model)
app.command("export")(export_model)
app.command("experiments")(run_experiments)
app.command("eval", cls=InputCommand)(evaluate)


def _show_version(is_requested: bool) -> None:
    if is_requested:
        print(f"aperit {aperit.__version__}")
        raise typer.Exit


@app.callback()
def _parse_global_options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Dense metric depth, labels and confidence from a camera and whatever depth its rig measures."""


def main() -> None:
    try:
        app()
    except InputError as error:
        sys.exit(escape_control_characters(f"error: {error}"))
    except OSError as error:
        prefix = f"{error.filename}: " if error.filename else ""
        hint = "Check the path, its permissions and the free space."
        sys.exit(escape_control_characters(f"error: {prefix}{error.strerror or error}. {hint}"))

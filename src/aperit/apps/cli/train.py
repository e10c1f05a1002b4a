"""aperit train."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from aperit.common.extras import require_extra


def train_model(
    data: Annotated[Path, Option(help="A directory of training recordings.")],
    output: Annotated[Path, Option("--output", "-o", help="The directory for caches, checkpoints and the model.")],
    recipe: Annotated[str, Argument(help="A shipped recipe's name, or a TOML file.")] = "default",
    stage: Annotated[list[str] | None, Option(help="Run only this stage; may be repeated.")] = None,
    threads: Annotated[int | None, Option(min=1, show_default="all cores")] = None,
    device: Annotated[str, Option(help="cpu, cuda or cuda:N.")] = "cpu",
) -> None:
    """Train a model from a recipe. The same command resumes a stopped run."""
    with require_extra("train"):
        from aperit.training.stages import TrainingRun

    TrainingRun(recipe, data, output, threads).run_stages(stage, device)

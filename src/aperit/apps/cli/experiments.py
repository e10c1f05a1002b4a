"""aperit experiments."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from aperit.common.extras import require_extra
from aperit.common.terminal import print_message


def run_experiments(
    output: Annotated[Path, Option("--output", "-o", help="The directory for the runs and the tables.")],
    tables: Annotated[
        list[str] | None,
        Argument(
            help="tasks, components, drives, completion, camvid, cityscapes, eigen, filters, inputs, sparse or "
            "semantics.",
            show_default="all whose data is given",
        ),
    ] = None,
    data: Annotated[Path | None, Option(help="A directory of training recordings.")] = None,
    stereo: Annotated[Path | None, Option(help="Test stereo pairs with ground truth, such as KITTI 2015.")] = None,
    sweeps: Annotated[Path | None, Option(help="Test frames with 64-beam sweeps and their beams.")] = None,
    camvid: Annotated[Path | None, Option(help="The CamVid directory.")] = None,
    cityscapes: Annotated[Path | None, Option(help="The Cityscapes directory.")] = None,
    kitti: Annotated[Path | None, Option(help="KITTI's raw drives.")] = None,
    split: Annotated[Path | None, Option(help="The list of the Eigen split's test frames.")] = None,
    model: Annotated[list[Path] | None, Option(help="A model directory, instead of the shipped one.")] = None,
    recurrent: Annotated[str, Option(help="The recipe of the recurrent variants.")] = "recurrent-ablation",
    guided: Annotated[str, Option(help="The recipe of the sparse variants.")] = "guided-ablation",
    drives: Annotated[int, Option(min=1, max=1000, help="The number of simulated test drives.")] = 30,
    threads: Annotated[int | None, Option(min=1, show_default="all cores")] = None,
    device: Annotated[str, Option(help="Where the recurrent variants train: cpu, cuda or cuda:N.")] = "cpu",
) -> None:
    """Rerun the two papers' experiments, and write their tables."""
    with require_extra("train"):
        from aperit.models.model import Model
        from aperit.training.experiments.suite import TABLES, ExperimentSuite
        from aperit.training.experiments.workspace import Workspace

        recipes = {"recurrent": recurrent, "guided": guided}
        models = {Model(path).method: path for path in model or ()}
        suite = ExperimentSuite(Workspace(output, recipes, models, drives, threads, device))

    paths = {"data": data, "stereo": stereo, "sweeps": sweeps, "camvid": camvid, "cityscapes": cityscapes}
    paths |= {"kitti": kitti, "split": split}
    suite.write_tables(tables or [], {option: path for option, path in paths.items() if path})
    print_message(f"Tables: {output / TABLES}")

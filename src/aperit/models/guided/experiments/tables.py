"""The training runs and data of each table of Miclea and Nedevschi."""

from functools import partial
from pathlib import Path

from aperit.models.guided.experiments import scores
from aperit.models.guided.method.core import create_upsampler
from aperit.models.guided.training.recipe import GuidedRecipe
from aperit.models.guided.training.stages import GuidedStages
from aperit.models.model import Model
from aperit.simulation.recording import Setup
from aperit.training.experiments.table import Experiment, Rows
from aperit.training.experiments.workspace import Workspace
from aperit.training.stages import TrainingRun

Variants = dict[str, dict[str, object]]  # overrides of the schedule, by row
KITTI_FOV = 81  # degrees
LABEL_VARIANTS: Variants = {  # on the simulator alone, where the labels can be exact
    "No labels": {"synthetic": 1.0, "semantics": False},
    "ERFNet labels": {"synthetic": 1.0},
    scores.TRUE_LABELS: {"synthetic": 1.0, "true_labels": True},
}


def define_tables(workspace: Workspace) -> dict[str, Experiment]:
    dense = partial(workspace.create_runner, "guided-dense")
    return {
        "filters": Experiment(lambda stereo: scores.score_filters(stereo, dense()), ("stereo",)),
        "inputs": Experiment(lambda stereo: scores.score_inputs(stereo, dense()), ("stereo",)),
        "sparse": Experiment(partial(_score_sparse, workspace), ("data", "sweeps")),
        "semantics": Experiment(partial(_score_semantics, workspace), ("data",)),
    }


def _score_sparse(workspace: Workspace, data_directory: Path, sweeps: Path) -> Rows:
    variants: Variants = {
        "No dilation": {"dilations": [1] * len(_read_recipe(workspace).sparse.dilations)},
        "No semantics": {"semantics": False},
        "Dilation and semantics": {},
    }
    directories = _train_variants(workspace, data_directory, variants)
    models = {row: workspace.create_runner(directory) for row, directory in directories.items()}
    return scores.score_sparse(sweeps, models | {"guided-sparse": workspace.create_runner("guided-sparse")})


def _score_semantics(workspace: Workspace, data_directory: Path) -> Rows:
    directories = _train_variants(workspace, data_directory, LABEL_VARIANTS)
    upsamplers = {
        row: create_upsampler(Model(directory, workspace.threads or 1)) for row, directory in directories.items()
    }
    streets = [Setup(seed=seed, fov=KITTI_FOV, lidar=64, stereo=False) for seed in range(workspace.drive_count)]
    return scores.score_semantics(streets, upsamplers, workspace.create_runner(directories[scores.TRUE_LABELS]))


def _train_variants(workspace: Workspace, data_directory: Path, variants: Variants) -> dict[str, Path]:
    """Train the sparse network with each row's overrides of its schedule. Return the model directories, by row."""
    directory = workspace.directory / "guided"
    TrainingRun(workspace.recipes["guided"], data_directory, directory).run_stages(["prepare", "teacher", "erfnet"])
    recipe = _read_recipe(workspace)
    stages = GuidedStages(recipe, "", [], directory)
    return {
        row: stages.train_model(row.lower().replace(" ", "-"), recipe.sparse.model_copy(update=overrides), sparse=True)
        for row, overrides in variants.items()
    }


def _read_recipe(workspace: Workspace) -> GuidedRecipe:
    return GuidedRecipe.from_toml(workspace.recipes["guided"]).resolve_for_resume(
        workspace.directory / "guided" / "recipe.json"
    )

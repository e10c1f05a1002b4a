"""The training runs and data of each table of Atapour-Abarghouei and Breckon."""

import math
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from aperit.evaluation.metrics import Metrics
from aperit.models.recurrent.experiments import real, simulated
from aperit.models.recurrent.training.recipe import RecurrentRecipe
from aperit.models.recurrent.training.stages import RecurrentStages
from aperit.models.runtimes.pytorch import use_device
from aperit.simulation.recording import Setup
from aperit.training.examples import Example
from aperit.training.experiments.table import Experiment, Rows
from aperit.training.experiments.workspace import Workspace
from aperit.training.simulated import store_drive
from aperit.training.stages import TrainingRun

FRAMES = 6  # of each test drive
STEREO_FRAMES = 3  # of each completion drive; there is one for every three test drives
STEREO_SEED = 1000
SEED_BY_SUFFIX = {"": 0, ", second seed": 1}  # training seeds, by the suffix of the row's name


def define_tables(workspace: Workspace) -> dict[str, Experiment]:
    runs = _SharedRuns(workspace)

    def score_mono(score: Callable[..., Metrics]) -> Callable[..., Rows]:
        return lambda *paths: {"recurrent-mono": score(workspace.create_runner("recurrent-mono"), *paths)}

    return {
        "tasks": Experiment(runs.score_tasks, ("data",)),
        "components": Experiment(runs.score_components, ("data",)),
        "drives": Experiment(score_mono(lambda model: simulated.score_drives(model, runs.test_drives))),
        "completion": Experiment(runs.score_completion, ("data",)),
        "camvid": Experiment(score_mono(real.score_camvid), ("camvid",)),
        "cityscapes": Experiment(score_mono(real.score_cityscapes), ("cityscapes",)),
        "eigen": Experiment(score_mono(real.score_eigen), ("kitti", "split")),
    }


class _SharedRuns:
    """The training runs and simulated drives that tables share. Each is computed once."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._scores: dict[tuple[str, int], Metrics] = {}

    @cached_property
    def test_drives(self) -> list[list[Example]]:
        return [
            self._simulate_drive(Setup(seed=seed, frames=FRAMES, stereo=False))
            for seed in range(self._workspace.drive_count)
        ]

    def score_tasks(self, data_directory: Path) -> Rows:
        rows = {
            "Two models" + suffix: self._score_separate_models(data_directory, seed)
            for suffix, seed in SEED_BY_SUFFIX.items()
        }
        return rows | {
            "One model" + suffix: self._score_variant(data_directory, simulated.FULL_MODEL, seed)
            for suffix, seed in SEED_BY_SUFFIX.items()
        }

    def score_components(self, data_directory: Path) -> Rows:
        variants = [variant for variant in simulated.VARIANTS if "/" in variant]
        return {
            name + suffix: self._score_variant(data_directory, name, seed)
            for name in variants
            for suffix, seed in SEED_BY_SUFFIX.items()
        }

    def score_completion(self, data_directory: Path) -> Rows:
        seeds = range(STEREO_SEED, STEREO_SEED + math.ceil(self._workspace.drive_count / 3))
        drives = [self._simulate_drive(Setup(seed=seed, frames=STEREO_FRAMES)) for seed in seeds]
        stages, _ = self._train_stage(data_directory, "holes")
        stages.predict_holes([example for drive in drives for example in drive])
        return simulated.score_completion(self._workspace.create_runner("recurrent-complete"), drives)

    def _simulate_drive(self, setup: Setup) -> list[Example]:
        return store_drive(setup, self._workspace.directory / "test" / f"street-{setup.seed}")

    def _train_stage(self, data_directory: Path, stage: str) -> tuple[RecurrentStages, RecurrentRecipe]:
        name = self._workspace.recipes["recurrent"]
        recipe = RecurrentRecipe.from_toml(name)
        directory = self._workspace.directory / "recurrent"
        TrainingRun(name, data_directory, directory).run_stages(["prepare", stage])
        return RecurrentStages(recipe, "", [], directory), recipe

    def _score_separate_models(self, data_directory: Path, seed: int) -> Metrics:
        labels = self._score_variant(data_directory, "labels", seed)
        return self._score_variant(data_directory, "depth", seed) | {name: labels[name] for name in ("accuracy", "iou")}

    def _score_variant(self, data_directory: Path, variant: str, seed: int) -> Metrics:
        if (variant, seed) not in self._scores:
            stages, recipe = self._train_stage(data_directory, "flow")
            with use_device(self._workspace.device):
                model = simulated.train_variant(stages, recipe, variant, seed)
            self._scores[variant, seed] = simulated.score_drives(self._workspace.create_runner(model), self.test_drives)
        return self._scores[variant, seed]

"""The settings that all experiments share."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from aperit.training.experiments.frames import ModelRunner


@dataclass(frozen=True)
class Workspace:
    directory: Path
    recipes: Mapping[str, str]  # the variants' recipe, by model family
    models: Mapping[str, Path]  # replacements for shipped models, by name
    drive_count: int  # the number of simulated test drives
    threads: int | None
    device: str = "cpu"  # for training the recurrent variants

    def create_runner(self, model: str | Path) -> ModelRunner:
        """`model` is a shipped model's name, or the directory of a trained variant."""
        return ModelRunner(self.models.get(model, model) if isinstance(model, str) else model, self.threads)

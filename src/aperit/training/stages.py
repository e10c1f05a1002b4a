"""Running a recipe's stages. Each has its own directory, and resumes from what it finds there."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import cv2
import torch

from aperit.common.directories import check_output_directory
from aperit.common.errors import InputError
from aperit.models.runtimes.pytorch import parse_device, use_device
from aperit.training import distributed
from aperit.training.datasets.detection import find_recordings
from aperit.training.recipe import Recipe, get_recipe_family


class Stages(Protocol):
    def list_stages(self) -> dict[str, Callable[[], None]]: ...


def set_thread_count(threads: int | None) -> None:
    if threads:
        torch.set_num_threads(threads)
        cv2.setNumThreads(threads)


class TrainingRun:
    def __init__(self, recipe: str, data_directory: Path, work_directory: Path, threads: int | None = None) -> None:
        family = get_recipe_family(recipe)
        self._stages_class: Callable[..., Stages] = family.import_member(f"training.stages:{family.stages_class}")
        recipe_class: type[Recipe] = family.import_member(f"training.recipe:{family.recipe_class}")
        self._recipe = recipe_class.from_toml(recipe)
        self._name = Path(recipe).stem
        self._work_directory = work_directory
        self._recordings = find_recordings(data_directory)
        if not self._recordings:
            raise InputError(
                f"{data_directory} holds no recordings. "
                "Each is a directory with image/ and camera.json, or a published data set."
            )
        check_output_directory(work_directory, [data_directory], lambda directory: (directory / "recipe.json").exists())
        self._recipe = self._recipe.resolve_for_resume(work_directory / "recipe.json")
        set_thread_count(threads)

    def run_stages(self, only: list[str] | None = None, device: str = "cpu") -> None:
        """Run the stages named in `only`, or all of them, except those that the recipe skips."""
        stages = self._stages_class(self._recipe, self._name, self._recordings, self._work_directory).list_stages()
        if unknown := set(only or ()) - set(stages):
            raise InputError(f"there is no stage '{unknown.pop()}'. The stages are: {', '.join(stages)}.")
        parse_device(device)
        with distributed.join_process_group(device) as rank_device, use_device(rank_device):
            self._write_recipe()
            for name, stage in stages.items():
                if name in (only or stages) and name not in self._recipe.skip:
                    torch.manual_seed(0)
                    (distributed.run_on_rank_zero(stage) if name == "prepare" else stage)()

    @distributed.run_on_rank_zero
    def _write_recipe(self) -> None:
        self._work_directory.mkdir(parents=True, exist_ok=True)
        (self._work_directory / "recipe.json").write_text(self._recipe.model_dump_json(indent=2) + "\n")

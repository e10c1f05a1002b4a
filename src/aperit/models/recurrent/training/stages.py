"""The recurrent models' stages, in order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch

from aperit.geometry.projection import Shape
from aperit.models.manifest import Manifest
from aperit.models.model import Model
from aperit.models.networks.catalogue import load_network
from aperit.models.recurrent.networks.flow import FlowNetwork
from aperit.models.recurrent.networks.holes import HoleNetwork
from aperit.models.recurrent.training.clips import ClipSampler
from aperit.models.recurrent.training.flow import train_flow
from aperit.models.recurrent.training.holes import add_hole_probabilities, train_holes
from aperit.models.recurrent.training.recipe import GeneratorConfig, RecurrentRecipe, VideoSchedule
from aperit.models.recurrent.training.video import GAN, train_generator
from aperit.training.examples import Example, cache_recordings, load_prepared_examples
from aperit.training.export import export_model
from aperit.training.initialisation import copy_matching_weights
from aperit.training.pseudo_labels import DEPTH, add_pseudo_labels
from aperit.training.simulated import simulate_video
from aperit.training.trainer import load_weights

DRAFTS = {  # the stages that each generator stage may start from, in order of preference
    "sketch": [],
    "mono_draft": ["sketch"],
    "mono": ["mono_draft", "sketch"],
    "complete_draft": ["mono_draft", "sketch"],
    "complete": ["complete_draft", "mono_draft", "sketch"],
}


class RecurrentStages:
    def __init__(self, recipe: RecurrentRecipe, name: str, recordings: list[Path], work_directory: Path) -> None:
        self._recipe = recipe
        self._recordings = recordings
        self._work_directory = work_directory

    def list_stages(self) -> dict[str, Callable[[], None]]:
        generators = {stage: partial(self._run_generator, stage) for stage in DRAFTS if getattr(self._recipe, stage)}
        return {
            "prepare": self._run_prepare,
            "teacher": self._run_teacher,
            "holes": self._run_holes,
            "flow": self._run_flow,
            **generators,
        }

    def train_gan(self, stage: str, design: GeneratorConfig, schedule: VideoSchedule, draft: str | None = None) -> GAN:
        """Train in the directory `stage`, from the checkpoint of `draft`. Stages named complete* train completion."""
        torch.manual_seed(schedule.seed)
        gan = GAN(design, _is_completion(stage))
        flow = None
        if schedule.start:
            model = Model(schedule.start)
            copy_matching_weights(
                gan.generator, load_network(model.manifest, model.directory, "generator").state_dict()
            )
        elif draft:
            draft_gan = GAN(design, _is_completion(draft))
            load_weights(draft_gan, self._work_directory / draft)
            copy_matching_weights(gan.generator, draft_gan.generator.state_dict())
        if schedule.flow and schedule.frames > 1:
            load_weights(flow := self._build_flow_network(), self._work_directory / "flow")
        examples = [
            example
            for example in load_prepared_examples(self._work_directory)
            if example.is_simulated or self._recipe.teacher
        ]
        clips = ClipSampler(examples, schedule, schedule.frames)
        if _is_completion(stage):
            self.predict_holes(clips.examples)
        thresholds = self._recipe.holes.thresholds if _is_completion(stage) else None
        train_generator(gan, flow, clips, schedule, thresholds, self._work_directory / stage)
        return gan

    def export_generator(self, stage: str, gan: GAN, shape: Shape) -> Path:
        directory = self._work_directory / stage / "model"
        holes = {"holes": {"rays": True}} if _is_completion(stage) and self._recipe.design.rays else {}
        manifest = Manifest.from_design(_get_method(stage), shape, generator=gan.generator.design, **holes)
        export_model(manifest, directory, generator=gan.generator)
        return directory

    def predict_holes(self, examples: list[Example]) -> None:
        network = HoleNetwork(self._recipe.holes.widths)
        load_weights(network, self._work_directory / "holes")
        add_hole_probabilities(network, examples, self._recipe.holes.crop)

    def _build_flow_network(self) -> FlowNetwork:
        flow = self._recipe.flow
        return FlowNetwork(flow.widths, flow.kernel, flow.levels, flow.stride)

    def _run_prepare(self) -> None:
        cache_recordings(self._recordings, self._work_directory / "examples")
        simulate_video(self._recipe.simulation, self._work_directory / "examples")

    def _run_teacher(self) -> None:
        for schedule in (self._recipe.mono, self._recipe.complete):
            add_pseudo_labels(load_prepared_examples(self._work_directory), self._recipe.teacher, schedule, DEPTH)

    def _run_holes(self) -> None:
        schedule = self._recipe.holes
        train_holes(
            HoleNetwork(schedule.widths),
            load_prepared_examples(self._work_directory),
            schedule,
            self._work_directory / "holes",
        )

    def _run_flow(self) -> None:
        train_flow(
            self._build_flow_network(),
            load_prepared_examples(self._work_directory),
            self._recipe.flow,
            self._work_directory / "flow",
        )

    def _run_generator(self, stage: str) -> None:
        recipe = self._recipe
        schedule = getattr(self._recipe, stage)
        drafts = (name for name in DRAFTS[stage] if getattr(recipe, name) and name not in recipe.skip)
        gan = self.train_gan(stage, recipe.design, schedule, next(drafts, None))
        if stage in ("mono", "complete"):
            print(f"Model: {self.export_generator(stage, gan, schedule.crop)}")


def _get_method(stage: str) -> str:
    return "recurrent-complete" if _is_completion(stage) else "recurrent-mono"


def _is_completion(stage: str) -> bool:
    return stage.startswith("complete")

"""The guided models' stages, in order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from aperit.models.guided.networks.erfnet import ERFNet, Labeller
from aperit.models.guided.training.labels import add_erfnet_labels, initialise_erfnet, train_erfnet
from aperit.models.guided.training.patch_dataset import PatchDataset
from aperit.models.guided.training.recipe import GuidedRecipe, PatchSchedule
from aperit.models.guided.training.upsampling import get_upsampler_design, train_upsampler
from aperit.models.manifest import Manifest
from aperit.training.distributed import run_on_rank_zero
from aperit.training.examples import cache_recordings, load_prepared_examples
from aperit.training.export import export_model
from aperit.training.pseudo_labels import add_pseudo_labels
from aperit.training.simulated import simulate_recordings
from aperit.training.trainer import load_weights


class GuidedStages:
    def __init__(self, recipe: GuidedRecipe, name: str, recordings: list[Path], work_directory: Path) -> None:
        self._recipe = recipe
        self._recordings = recordings
        self._work_directory = work_directory

    def list_stages(self) -> dict[str, Callable[[], None]]:
        return {
            "prepare": self._run_prepare,
            "teacher": run_on_rank_zero(self._run_teacher),
            "erfnet": self._run_erfnet,
            "dense": partial(self._run_upsampler, "dense"),
            "sparse": partial(self._run_upsampler, "sparse"),
        }

    def train_model(self, stage: str, schedule: PatchSchedule, sparse: bool) -> Path:
        """Train an upsampling network in the directory `stage`, and return its model directory."""
        erfnet = self._load_erfnet()
        patches = PatchDataset(load_prepared_examples(self._work_directory), schedule)
        add_erfnet_labels(erfnet, patches.examples)
        network = train_upsampler(patches, schedule, sparse, self._work_directory / stage)
        design = {"erfnet": {"widths": self._recipe.erfnet.widths}, "upsample": get_upsampler_design(schedule, sparse)}
        manifest = Manifest.from_design("guided-sparse" if sparse else "guided-dense", schedule.crop, **design)
        if schedule.stride:
            manifest.format_version = 2  # so that a release without whole-frame networks refuses it
        export_model(manifest, self._work_directory / stage / "model", erfnet=Labeller(erfnet), upsample=network)
        return self._work_directory / stage / "model"

    def _run_upsampler(self, stage: str) -> None:
        print(f"Model: {self.train_model(stage, getattr(self._recipe, stage), stage == 'sparse')}")

    def _run_prepare(self) -> None:
        cache_recordings(self._recordings, self._work_directory / "examples")
        simulate_recordings(
            self._recipe.simulation, self._work_directory / "simulated", self._work_directory / "examples"
        )

    def _run_teacher(self) -> None:
        add_pseudo_labels(
            load_prepared_examples(self._work_directory), self._recipe.erfnet.teacher, self._recipe.erfnet
        )

    def _run_erfnet(self) -> None:
        schedule = self._recipe.erfnet
        train_erfnet(
            initialise_erfnet(schedule),
            load_prepared_examples(self._work_directory),
            schedule,
            self._work_directory / "erfnet",
        )

    def _load_erfnet(self) -> ERFNet:
        """Return the trained ERFNet, or its initial weights if the stage is skipped."""
        if "erfnet" in self._recipe.skip and self._recipe.erfnet.start:
            return initialise_erfnet(self._recipe.erfnet)
        network = ERFNet(self._recipe.erfnet.widths)
        load_weights(network, self._work_directory / "erfnet")
        return network

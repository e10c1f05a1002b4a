"""The joint model's stages, in order."""

from collections.abc import Callable
from pathlib import Path

from safetensors.torch import load_file

from aperit.models.default.method.design import Design
from aperit.models.default.networks.image import ImageNetwork
from aperit.models.joint.networks.dino import DinoEncoder, load_backbone_weights
from aperit.models.joint.networks.mobile import MobileEncoder
from aperit.models.joint.networks.network import JointNetwork
from aperit.models.joint.training.completion import train_completion
from aperit.models.joint.training.encoder import train_encoder
from aperit.models.joint.training.pseudo_labels import write_pseudo_labels
from aperit.models.joint.training.recipe import JointRecipe
from aperit.models.model import Model
from aperit.models.networks.catalogue import load_network
from aperit.training.examples import cache_recordings, load_prepared_examples
from aperit.training.export import export_model
from aperit.training.initialisation import copy_matching_weights
from aperit.training.simulated import simulate_recordings
from aperit.training.trainer import load_weights


class JointStages:
    def __init__(self, recipe: JointRecipe, name: str, recordings: list[Path], work: Path) -> None:
        self._recipe = recipe
        self._name = name
        self._recordings = recordings
        self._work = work
        self._start = Model(recipe.start)
        self._design = Design.from_manifest(self._start.manifest)

    def list_stages(self) -> dict[str, Callable[[], None]]:
        return {
            "prepare": self._prepare_examples,
            "teacher": self._train_teacher,
            "distil": self._distil_encoder,
            "train": self._train_completion,
            "export": self._export_model,
        }

    def _prepare_examples(self) -> None:
        cache_recordings(self._recordings, self._work / "examples")
        simulate_recordings(self._recipe.simulation, self._work / "simulated", self._work / "examples")

    def _train_teacher(self) -> None:
        schedule = self._recipe.teacher
        examples = load_prepared_examples(self._work)
        teacher = DinoEncoder(self._design, load_backbone_weights(schedule.backbone), schedule.rank)
        train_encoder(teacher, examples, self._recipe, schedule, self._work / "teacher")
        write_pseudo_labels(teacher, examples, self._recipe, self._design.features)

    def _distil_encoder(self) -> None:
        encoder = self._load_start_encoder()
        encoder.unfreeze()
        train_encoder(
            encoder, load_prepared_examples(self._work), self._recipe, self._recipe.distil, self._work / "distil"
        )

    def _train_completion(self) -> None:
        network = JointNetwork(self._load_distilled_encoder(), self._recipe.train.widths)
        train_completion(network, load_prepared_examples(self._work), self._recipe.train, self._work / "train")

    def _export_model(self) -> None:
        """The starting model, with the distilled encoder as its image network."""
        start = self._start
        others = {name: load_network(start.manifest, start.directory, name) for name in ("fusion", "gate", "refiner")}
        image = ImageNetwork(self._design)
        copy_matching_weights(image, self._load_distilled_encoder().state_dict())
        export_model(self._design.manifest(self._name), self._work / "model", image=image, **others)
        print(f"Model: {self._work / 'model'}")

    def _load_start_encoder(self) -> MobileEncoder:
        encoder = MobileEncoder(self._design)
        copy_matching_weights(encoder, load_file(self._start.directory / "image.safetensors"))
        return encoder

    def _load_distilled_encoder(self) -> MobileEncoder:
        encoder = self._load_start_encoder()
        if "distil" not in self._recipe.skip:
            load_weights(encoder, self._work / "distil")
        return encoder

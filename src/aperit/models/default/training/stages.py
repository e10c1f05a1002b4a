"""The default model's stages, in order."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import torch
from rich.progress import track
from safetensors.torch import load_file

from aperit.common.errors import InputError
from aperit.models.default.method.design import Design
from aperit.models.default.networks.fusion import FusionNetwork
from aperit.models.default.networks.gate import GateNetwork
from aperit.models.default.networks.image import ImageNetwork
from aperit.models.default.networks.refiner import Refiner
from aperit.models.default.networks.teacher import Backbone, PatchDepth, ScaledHeads, TeacherHeads
from aperit.models.default.training.fusion import train_fusion
from aperit.models.default.training.gate import train_gate
from aperit.models.default.training.guides import add_guides
from aperit.models.default.training.image import train_image
from aperit.models.default.training.lessons import Lessons
from aperit.models.default.training.recipe import DefaultRecipe, FusionSchedule
from aperit.models.default.training.refiner import train_refiner
from aperit.models.default.training.slim import train_slim
from aperit.models.default.training.teacher import add_tokens, make_views, teach, train_heads, train_patches
from aperit.models.model import Model
from aperit.training.examples import Example, cache_recording, load_examples, load_prepared_examples
from aperit.training.export import export_model
from aperit.training.initialisation import copy_matching_weights
from aperit.training.losses import CLASS_WEIGHTS
from aperit.training.simulated import simulate_recordings
from aperit.training.trainer import load_weights, read_checkpoint_weights


class DefaultStages:
    def __init__(self, recipe: DefaultRecipe, name: str, recordings: list[Path], work: Path) -> None:
        self._recipe = recipe
        self._name = name
        self._recordings = recordings
        self._work = work

    def list_stages(self) -> dict[str, Callable[[], None]]:
        return {
            "prepare": self._prepare,
            "draft": self._draft,
            "teacher": self._teacher,
            "image": self._image,
            "large": self._large,
            "scale": self._scale,
            "polish": self._polish,
            "fusion": self._fusion,
            "settle": self._settle,
            "gate": self._gate,
            "slim": self._slim,
            "tune": self._tune,
            "refiner": self._refiner,
            "export": self._export,
        }

    def _prepare(self) -> None:
        for recording in track(self._recordings, "Decoding"):
            cache_recording(recording, self._work / "examples")
        simulate_recordings(self._recipe.simulation, self._work / "simulated", self._work / "examples")

    def _teacher(self) -> None:
        real = [example for example in self._examples() if not example.is_simulated]
        if all("taught_depth" in example for example in real):
            return
        backbone = Backbone(self._recipe.teacher.backbone)
        add_tokens(real, backbone)
        views = make_views(self._examples(), self._recipe, self._recipe.teacher, backbone, self._work / "views")
        torch.manual_seed(self._recipe.teacher.seed)
        heads = TeacherHeads(self._design, backbone.channels)
        train_heads(heads, real, views, self._recipe, self._recipe.teacher, self._work / "teacher")
        teach(heads, real, self._recipe)

    def _draft(self) -> None:
        network = self._started(
            ImageNetwork(self._design, None if self._recipe.start else self._recipe.encoder), "image"
        )
        train_image(network, self._examples(), self._recipe, self._recipe.draft, self._work / "draft")

    def _image(self) -> None:
        network = self._trained(ImageNetwork(self._design), "draft")
        train_image(network, self._examples(), self._recipe, self._recipe.image, self._work / "image")

    def _polish(self) -> None:
        network = self._trained(ImageNetwork(self._design), "image", "draft")
        train_image(network, self._examples(), self._recipe, self._recipe.polish, self._work / "polish")

    def _fusion(self) -> None:
        network = self._started(FusionNetwork(self._design), "fusion")
        schedule = self._recipe.fusion
        train_fusion(network, self._lessons(schedule), self._design, schedule, self._work / "fusion")

    def _settle(self) -> None:
        network = self._trained(FusionNetwork(self._design), "fusion")
        schedule = self._recipe.settle
        train_fusion(network, self._lessons(schedule), self._design, schedule, self._work / "settle")

    def _gate(self) -> None:
        network = self._started(GateNetwork(), "gate")
        streamed = self._work / "gate" / "streamed"
        image = self._trained(ImageNetwork(self._design), "draft")  # it knows these frames least well
        idle = {"refiner": Refiner()} if self._design.coarse else {}  # the gate sees nothing of it
        export_model(
            self._design.manifest("draft"), streamed, image=image, fusion=self._settled(), gate=network, **idle
        )
        model = Model(streamed, torch.get_num_threads())
        train_gate(network, model, self._examples(), self._recipe.gate, self._work / "gate")

    def _large(self) -> None:
        if (schedule := self._recipe.large) and "teacher" not in self._recipe.skip:
            backbone = Backbone(self._recipe.teacher.backbone)
            real = [example for example in self._examples() if not example.is_simulated]
            views = make_views(self._examples(), self._recipe, schedule, backbone, self._work / "large" / "views")
            views += load_examples(self._work / "views")
            heads = self._trained(TeacherHeads(self._design, backbone.channels), "teacher")
            train_heads(heads, real, views, self._recipe, schedule, self._work / "large")

    def _scale(self) -> None:
        if (schedule := self._recipe.scale) and "teacher" not in self._recipe.skip:
            real = [example for example in self._examples() if not example.is_simulated]
            train_patches(PatchDepth(self._channels()), real, self._recipe, schedule, self._work / "scale")
            teach(self._scaled_heads().eval(), real, self._recipe, "scaled_depth")

    def _slim(self) -> None:
        if schedule := self._recipe.slim:
            train_slim(self._wide(), self._examples(), self._recipe, schedule, self._work / "slim")

    def _tune(self) -> None:
        if schedule := self._recipe.tune:
            train_fusion(self._settled(), self._lessons(schedule), self._design, schedule, self._work / "tune")

    def _refiner(self) -> None:
        if schedule := self._recipe.refiner:
            train_refiner(Refiner(), self._tuned(), self._lessons(schedule), schedule, self._work / "refiner")

    def _export(self) -> None:
        recipe = self._recipe
        gate = self._started(GateNetwork(), "gate") if "gate" in recipe.skip else self._trained(GateNetwork(), "gate")
        networks = self._depth_networks() | {"gate": gate}
        image = self._slimmed()
        self._unbalance(image.fine_head)
        export_model(image.design.manifest(self._name), self._work / "model", image=image, **networks)
        print(f"Model: {self._work / 'model'}")
        if recipe.scale and not {"teacher", "scale"} & set(recipe.skip):
            heads = self._scaled_heads()
            self._unbalance(heads.heads.coarse)
            large = self._design.model_copy(update={"backbone": recipe.teacher.backbone})
            export_model(large.manifest("large"), self._work / "model-large", teacher=heads, **networks)
            print(f"With the teacher: {self._work / 'model-large'}")

    @cached_property
    def _design(self) -> Design:
        """The recipe's. A run that starts from a slim model is slim throughout."""
        start = self._recipe.start
        begun = Design.from_manifest(Model(start).manifest) if start else Design()
        slim = begun.model_dump(include={"expansions", "separable"}, exclude_defaults=True)
        return self._recipe.design.model_copy(update=slim)

    def _wide(self) -> ImageNetwork:
        return self._trained(ImageNetwork(self._design), "polish", "image", "draft")

    def _slimmed(self) -> ImageNetwork:
        """The wide one, if the recipe does without `slim`."""
        if self._recipe.slim and "slim" not in self._recipe.skip:
            return self._trained(ImageNetwork(self._recipe.slim.slimmed(self._design)), "slim")
        return self._wide()

    def _settled(self) -> FusionNetwork:
        return self._trained(FusionNetwork(self._design), "settle", "fusion")

    def _tuned(self) -> FusionNetwork:
        if self._recipe.tune and "tune" not in self._recipe.skip:
            return self._trained(FusionNetwork(self._design), "tune")
        return self._settled()

    def _channels(self) -> int:
        return read_checkpoint_weights(self._work / "teacher")["reduce.1.0.weight"].shape[1]

    def _scaled_heads(self) -> ScaledHeads:
        heads = TeacherHeads(self._design, self._channels())
        heads = self._trained(heads, "large" if self._recipe.large else "teacher", "teacher")
        return ScaledHeads(heads, self._trained(PatchDepth(self._channels()), "scale"))

    def _examples(self) -> list[Example]:
        return load_prepared_examples(self._work)

    def _lessons(self, schedule: FusionSchedule) -> Lessons:
        lessons = Lessons(self._examples(), self._design, schedule)
        recordings = {example.recording for example in lessons.examples}  # with the earlier frames of each
        guided = [example for example in self._examples() if example.recording in recordings]
        for guide in schedule.guides:
            network = self._slimmed() if guide == "slim" else self._trained(ImageNetwork(self._design), guide)
            add_guides(network, guided, guide)
        return lessons

    def _depth_networks(self) -> dict[str, torch.nn.Module]:
        networks: dict[str, torch.nn.Module] = {"fusion": self._tuned()}
        if self._design.coarse:
            networks["refiner"] = Refiner() if "refiner" in self._recipe.skip else self._trained(Refiner(), "refiner")
        return networks

    def _trained[Network: torch.nn.Module](self, network: Network, *stages: str) -> Network:
        """With the weights of the first of these stages that the recipe does not skip."""
        load_weights(network, self._work / next((one for one in stages if one not in self._recipe.skip), stages[-1]))
        return network

    def _started[Network: torch.nn.Module](self, network: Network, name: str) -> Network:
        """With as much as fits of the weights of the model that the recipe starts from."""
        if not self._recipe.start:
            return network
        path = Model(self._recipe.start).directory / f"{name}.safetensors"
        if not path.exists():
            raise InputError(f"{path} is missing. Start from a default model's folder.")
        copy_matching_weights(network, load_file(path))
        return network

    def _unbalance(self, head: torch.nn.Module) -> None:
        classes = self._design.classes
        bias = head.get_parameter("bias").data
        bias[:classes] -= self._recipe.unbalance * CLASS_WEIGHTS[:classes].log().to(bias.device)

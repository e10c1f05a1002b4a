"""The settings of the default model's stages."""

from fnmatch import fnmatch
from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from aperit.models.default.method.design import Design
from aperit.training.recipe import Recipe, Schedule, SimulationConfig

ImageStage = Literal["draft", "image", "polish", "slim"]


class ViewSchedule(Schedule):
    overlap: NonNegativeFloat = 0.0  # the weight of a soft intersection over union
    raised: NonNegativeFloat = 0.0  # the share of street views that are seen from another height
    places: bool = False  # whether unlabelled pixels are held to the labels of a street, or of a room


class ImageSchedule(ViewSchedule):
    paste: NonNegativeFloat = 0.0  # the share of crops that get another's poles, signs and people
    bars: NonNegativeFloat = 0.0  # and that get a bar across their sky, like a gantry or a barrier
    mimicry: NonNegativeFloat = 1.0  # the weight of giving the teacher's features
    conditions: NonNegativeFloat = 1.0  # how often night, glare, puddles and bonnets come, where 1 is usual


class SlimSchedule(ImageSchedule):
    expansions: tuple[PositiveInt, ...] = Field(min_length=14, max_length=14)  # the inner widths to prune the blocks to

    def slimmed(self, wide: Design) -> Design:
        return wide.model_copy(update={"expansions": wide.expansions or self.expansions, "separable": True})


class HeadsSchedule(ViewSchedule):
    views: NonNegativeInt = 0  # further frames, made by varying the examples
    view_mix: dict[str, NonNegativeFloat] = Field({"*": 1.0})  # which examples those are made from
    view_repeats: PositiveInt = 1  # how often one is drawn, over a frame of its recording


class TeacherSchedule(HeadsSchedule):
    backbone: str  # a DINOv2 model on the Hugging Face hub


class FusionSchedule(Schedule):
    semantics: bool = True  # whether the network is shown the labels
    caution: NonNegativeFloat = 0.0  # the weight of the loss on near things put too far
    confidence: NonNegativeFloat = 0.2  # and of that on confidence
    anchoring: NonNegativeFloat = 0.0  # and of keeping to another network's depth
    speckles: NonNegativeFloat = 0.0  # the share of a dense sensor's crops that get false readings
    guides: list[ImageStage]  # whose labels and depth guide a crop, with equal odds
    lone_guide: ImageStage | None = None  # the one of them that guides every crop with no sensor
    sensors: dict[str, dict[str, PositiveFloat]]  # each sensor's share of the crops, by pattern of recordings


class GateSchedule(Schedule):
    crop: tuple[int, int] = (1, 1)  # the gate sees each cell alone
    steady_labels: NonNegativeFloat = 1.0  # the weight of a change from the last frame, where an error counts 1
    steady_depth: NonNegativeFloat = 0.3


class RefinerSchedule(FusionSchedule):
    crops: PositiveInt  # from which blocks are gathered, once; `batch` counts blocks
    sharpness: NonNegativeFloat = 0.0  # the weight of the loss on depths between two surfaces


class DefaultRecipe(Recipe):
    design: Design = Design()
    start: str | None = None  # a model whose weights to start from, where they fit
    encoder: str | None = None  # timm's name for the MobileNetV3 weights to start from otherwise; random without
    uncalibrated: tuple[str, ...] = ()  # recordings whose focal length is a guess: they teach shape but no scale
    unscaled: tuple[str, ...] = ()  # and those whose depth has a made-up scale: they take the teacher's
    rooms: tuple[str, ...] = ("sim-room-*", "sim-still-*")  # and those that are indoors
    unbalance: float = 0.0  # how much of the favour that training shows rare classes is undone at export
    simulation: SimulationConfig
    draft: ImageSchedule
    teacher: TeacherSchedule
    image: ImageSchedule
    polish: ImageSchedule
    fusion: FusionSchedule
    gate: GateSchedule
    settle: FusionSchedule
    slim: SlimSchedule | None = None
    tune: FusionSchedule | None = None
    refiner: RefinerSchedule | None = None  # for a coarse design
    large: HeadsSchedule | None = None  # the teacher, trained on for use as a model
    scale: Schedule | None = None  # and its scale from single patches. With this, it is exported as a model too

    def get_checkpoint_layout(self) -> object:
        return self.design, self.start  # a pruned start fixes the encoder's widths

    def calibrated(self, recording: str) -> bool:
        return not _among(recording, self.uncalibrated)

    def unscaled_depth(self, recording: str) -> bool:
        return _among(recording, self.unscaled)

    def metric(self, recording: str) -> bool:
        """Whether its true depth teaches scale."""
        return self.calibrated(recording) and not self.unscaled_depth(recording)

    def indoors(self, recording: str) -> bool:
        return _among(recording, self.rooms)


def _among(recording: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(recording, pattern) for pattern in patterns)

"""The settings of the joint model's stages."""

from fnmatch import fnmatch

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from aperit.models.default.training.recipe import ImageSchedule
from aperit.training.recipe import Recipe, Schedule, SimulationConfig


class EncoderSchedule(ImageSchedule):
    rare_class_boost: NonNegativeFloat = 0.0  # added to a frame's sampling weight of 1 for each rare class in it


class DinoSchedule(EncoderSchedule):
    backbone: str  # a DINOv2 model on the Hugging Face hub, or a directory that holds its model.safetensors
    rank: PositiveInt = 24  # of the adapters


class ClipSchedule(Schedule):
    """`crop` is in pixels at twice the encoder's resolution."""

    widths: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]  # of the completion, from fine to coarse
    clips: PositiveInt  # the samples of a batch that have earlier frames
    frames: int = Field(ge=2)  # of a clip
    sensors: dict[str, dict[str, PositiveFloat]]  # each simulated sensor's sampling weight, by pattern of recordings


class JointRecipe(Recipe):
    start: str = "default"  # the default model whose image network initialises the small encoder
    unscaled: tuple[str, ...] = ()  # patterns of recordings whose depth has an arbitrary scale
    rooms: tuple[str, ...] = ()  # patterns of indoor recordings
    simulation: SimulationConfig
    teacher: DinoSchedule
    distil: EncoderSchedule
    train: ClipSchedule

    def is_metric(self, recording: str) -> bool:
        return not any(fnmatch(recording, pattern) for pattern in self.unscaled)

    def is_indoors(self, recording: str) -> bool:
        return any(fnmatch(recording, pattern) for pattern in self.rooms)

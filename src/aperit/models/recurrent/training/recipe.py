"""The settings of the recurrent models' stages."""

from typing import Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from aperit.models.recurrent.networks.generator import Widths
from aperit.training.recipe import Recipe, RecipeSection, Schedule, VideoSimulationConfig


class HoleSchedule(Schedule):
    widths: list[PositiveInt] = Field(min_length=1)
    thresholds: tuple[float, float] = (0.5, 0.5)  # the range of each clip's random threshold on hole probability


class FlowSchedule(Schedule):
    widths: list[PositiveInt]
    kernel: PositiveInt
    levels: PositiveInt
    stride: PositiveInt = 1  # of the finest level


class GeneratorConfig(RecipeSection):
    widths: Widths
    discriminator: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]
    skips: bool = True
    recurrence: bool = True
    rays: bool = False  # whether completion fills along rays before it blends


class VideoSchedule(Schedule):
    """A batch is `batch` clip sequences of `frames` frames, resized to `crop`. A loss of weight 0 is skipped."""

    frames: PositiveInt
    start: str = ""  # a model to initialise from, instead of a draft
    reconstruction: NonNegativeFloat = 1000
    adversarial: NonNegativeFloat = 100
    smoothness: NonNegativeFloat = 10
    flow: NonNegativeFloat = 1
    segmentation: NonNegativeFloat = 10
    discriminator_rate: PositiveFloat | None = None  # defaults to `rate`
    balanced: bool = False  # weight rare classes higher, and also use CamVid's coarse labels
    measured: float = Field(0.0, ge=0, le=1)  # for completion: a measured pixel's loss weight; a hole's is 1
    matched: float = Field(0.0, ge=0, le=1)  # the fraction of stereo clips that use the matcher's own holes
    frozen_norms: bool = False  # keep the draft's batch statistics, as a small batch estimates them badly
    label_stride: PositiveInt = 1  # the label loss uses every nth row and column
    zoom: bool = False  # random zoom and mirroring
    recolour: float = Field(0.0, ge=0, le=1)  # the fraction of clips with appearance jitter

    @model_validator(mode="after")
    def _check_settings(self) -> Self:
        if any(side % 64 for side in self.crop):
            raise ValueError("the generator halves its input six times, so crop must be multiples of 64")
        if not self.reconstruction and not self.segmentation:
            raise ValueError("reconstruction or segmentation must have a weight")
        return self


class RecurrentRecipe(Recipe):
    """Each generator stage starts from the weights of the latest draft stage before it, if there is one."""

    teacher: str = ""  # the model that pseudo-labels real frames; without one, only synthetic frames are used
    simulation: VideoSimulationConfig
    design: GeneratorConfig
    holes: HoleSchedule
    flow: FlowSchedule
    sketch: VideoSchedule | None = None  # initialises both drafts
    mono_draft: VideoSchedule | None = None
    mono: VideoSchedule
    complete_draft: VideoSchedule | None = None
    complete: VideoSchedule

    def get_checkpoint_layout(self) -> object:
        return self.design

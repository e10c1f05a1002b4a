"""The settings of the guided models' stages."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from aperit.training.recipe import Recipe, Schedule, SimulationConfig

InputType = Literal["stereo", "loose_stereo", "thinned_truth", "fewer_beams"]


class ERFNetSchedule(Schedule):
    widths: tuple[PositiveInt, PositiveInt, PositiveInt]  # at 1/2, 1/4 and 1/8 scale, each greater than the last
    dropout: float = Field(0.0, ge=0, lt=1)
    start: str | None = None  # a guided model whose ERFNet to start from
    teacher: str | None = None  # a model that pseudo-labels the real frames
    overlap: NonNegativeFloat = 0.0  # the weight of a soft intersection over union


class PatchSchedule(Schedule):
    """`crop` is the size of a patch."""

    widths: tuple[PositiveInt, PositiveInt]  # of each branch's first two blocks
    dilations: list[PositiveInt] = Field(min_length=1)  # a depth branch for each
    maps: PositiveInt = 1  # each branch's output channels
    # With a stride, the network corrects an interpolation on cells of so many pixels, and runs on whole frames.
    # With 0 it is the paper's, and runs on patches.
    stride: NonNegativeInt = 0
    semantics: bool = True  # whether the labels are an input
    true_labels: bool = False  # instead of ERFNet's; only frames that have them are sampled
    semantic_share: PositiveFloat = 0.2  # the semantic branch's fraction of the learning rate
    patches: PositiveInt = 200_000  # the size of the data set
    synthetic: float = Field(0.0, ge=0, le=1)  # the fraction of synthetic patches
    inputs: dict[InputType, PositiveFloat] = Field(min_length=1)  # sampling weights
    joined_truth: bool = False  # whether a frame's `truth` fills the gaps of its sweep, as the truth of fewer_beams
    fewest_beams: NonNegativeInt = 0  # frames with fewer beams in view are excluded
    hard: float = Field(0.0, ge=0, le=1)  # the fraction of patches sampled where the input is missing or wrong
    # Excludes patches whose nearest-measurement fill has a greater RMS error than this, as a fraction of the
    # peak disparity. A few gross mismatches would otherwise make up most of the squared error.
    hopeless: PositiveFloat | None = None


class GuidedRecipe(Recipe):
    simulation: SimulationConfig
    erfnet: ERFNetSchedule
    dense: PatchSchedule
    sparse: PatchSchedule

    def get_checkpoint_layout(self) -> object:
        return self.dense.stride, self.sparse.stride

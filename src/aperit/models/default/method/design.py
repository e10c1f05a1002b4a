"""The architecture settings of a default model."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, PositiveFloat, PositiveInt, ValidationError

from aperit.common.errors import InputError, format_validation_error
from aperit.models.default.method.thresholds import SAME_SURFACE
from aperit.models.manifest import Manifest


class Design(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    classes: Literal[19, 23] = 23
    expansions: tuple[PositiveInt, ...] = ()  # the inner widths of the encoder's blocks, if it is pruned
    decoder: tuple[PositiveInt, ...] = (16, 32, 64, 128, 128)  # the image network's widths, from fine to coarse
    fine_kernel: Literal[1, 3] = 1  # of its finest level
    separable: bool = False  # whether its three coarsest levels use depthwise convolutions
    features: int = 64  # how many of the teacher's it learns to give
    # Whether fusion works on every second cell, with the camera's spread among its cues and a say on the sky.
    # A refiner then restores the edges.
    coarse: bool = True
    fusion: tuple[PositiveInt, ...] = (24, 24, 32, 48, 64)  # the fusion network's widths, from fine to coarse
    triangulates: bool = True  # whether it has learnt to use tracked points
    scale_spread: PositiveFloat = 0.22  # of camera-only log depth, from one rig to the next
    backbone: str | None = None  # a DINOv2 on the Hugging Face hub, if the teacher stands in for the image network

    @classmethod
    def from_manifest(cls, manifest: Manifest) -> "Design":
        try:
            return cls.model_validate(manifest.design.get("default", {}))
        except ValidationError as error:
            raise InputError(
                f"{manifest.name} is damaged or from a newer aperit ({format_validation_error(error)})."
            ) from error

    def manifest(self, name: str) -> Manifest:
        return Manifest(format_version=2, name=name, design={"default": self.model_dump()})

    @property
    def stride(self) -> int:
        """Cells of the image network's grid along a side of the fusion network's."""
        return 2 if self.coarse else 1

    @property
    def cues(self) -> int:
        return 52 if self.coarse else 48

    @property
    def edge(self) -> float:
        """The ratio of depths from which adjacent cells lie on two surfaces."""
        return 1.25 if self.coarse else SAME_SURFACE

"""The options that `aperit run` and `aperit node` share."""

from functools import partial
from typing import Annotated, Any

from typer import Option

mapping_option = partial(Option, rich_help_panel="Obstacles and maps, in metres")

ModelOption = Annotated[str, Option(help="A shipped model's name, or a model directory.")]
ThreadsOption = Annotated[int | None, Option(help="Inference threads.", show_default="the core count, up to 4")]
DeviceOption = Annotated[str, Option(help="cpu, cuda or cuda:N.")]
ProviderOption = Annotated[list[str] | None, Option(help="For an exported model: ONNX Runtime's. May be repeated.")]
HeightsOption = Annotated[
    tuple[float, float] | None, mapping_option(help="An obstacle's minimum and maximum height.", show_default="0.15 2")
]
ReachOption = Annotated[float | None, mapping_option(help="The range of scans, grids and maps.", show_default="20")]
ResolutionOption = Annotated[float | None, mapping_option(help="The cell size of grids and maps.", show_default="0.1")]


def validate_mapping_options(voxel: float | None, **limits: Any) -> dict[str, Any]:
    """Return the options that are set. Raise InputError if one is invalid."""
    from aperit.mapping.limits import Limits
    from aperit.mapping.voxels import check_voxel

    options = {name: value for name, value in limits.items() if value is not None}
    Limits(**options)
    if voxel is None:
        return options
    check_voxel(voxel)
    return options | {"voxel": voxel}

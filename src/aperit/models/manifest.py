"""The content of a model directory's model.json."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, PositiveInt, model_validator

from aperit.common.atomic import write_atomically
from aperit.models.migrations import migrate_design
from aperit.models.registry import FAMILY_BY_METHOD


def _check_method(method: str) -> str:
    if method not in FAMILY_BY_METHOD:
        raise ValueError(f"it must be one of: {', '.join(FAMILY_BY_METHOD)}")
    return method


class Manifest(BaseModel):
    format_version: Literal[1, 2]
    name: str
    method: Annotated[str, AfterValidator(_check_method)] = "default"
    size: tuple[PositiveInt, PositiveInt] = (128, 512)  # of a recurrent model's frames or a guided model's patches
    design: dict[str, dict[str, Any]] = {}  # constructor arguments, by network

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        self.design = migrate_design(self.method, self.design)
        return self

    @classmethod
    def from_design(cls, method: str, size: tuple[int, int], **design: dict[str, Any]) -> "Manifest":
        return cls(format_version=1, name=method, method=method, size=size, design=design)

    def write(self, directory: Path) -> None:
        write_atomically(directory / "model.json", self.model_dump_json(indent=2, exclude_unset=True).encode(), b"\n")

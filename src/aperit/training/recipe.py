"""Recipes: TOML files that configure a training run."""

import json
import tomllib
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from aperit.common.errors import InputError, format_validation_error
from aperit.common.terminal import print_warning
from aperit.models.migrations import migrate_recipe
from aperit.models.registry import FAMILIES, ModelFamily


class RecipeSection(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, ser_json_inf_nan="constants")


class SimulationConfig(RecipeSection):
    streets: NonNegativeInt
    rooms: NonNegativeInt
    frames: PositiveInt  # per scene
    stills: NonNegativeInt = 0  # additional single-frame rooms


class VideoSimulationConfig(RecipeSection):
    """Simulated video with exact truth and flow, and no sensor."""

    drives: NonNegativeInt
    frames: PositiveInt  # per scene
    stills: NonNegativeInt = 0  # additional single-frame streets
    stereo: NonNegativeInt = 0  # every nth street also gets stereo matches; 0 for none


class Schedule(RecipeSection):
    steps: PositiveInt
    batch: PositiveInt
    crop: tuple[PositiveInt, PositiveInt]  # height and width, in cells or the teacher's patches
    rate: PositiveFloat  # the peak learning rate
    pretrained_rate: float = 0.0
    weight_decay: float = 0.01
    warmup: PositiveInt = 100
    cooldown: PositiveInt  # the number of final steps over which the learning rate decays to zero
    drop_every: PositiveInt | None = None  # the interval, in steps, at which the learning rate is multiplied by `drop`
    drop: PositiveFloat = 0.1
    betas: tuple[float, float] = (0.9, 0.99)
    muon: bool = False  # use Muon instead of Adam for the hidden convolutions
    clip: PositiveFloat = 1.0  # the maximum gradient norm
    bfloat16: bool = True  # if the device supports it
    checkpoint_every: PositiveInt = 250
    seed: NonNegativeInt = 0
    mix: dict[str, NonNegativeFloat] = {"*": 1.0}  # sampling weights, by the first pattern that matches a recording

    def get_rate_factor(self, step: int) -> float:
        """Return the fraction of the peak learning rate at `step`, counted from 1."""
        drop_count = (step - 1) // self.drop_every if self.drop_every else 0
        return self.drop**drop_count * min(1.0, step / self.warmup, (self.steps - step + 1) / self.cooldown)

    def get_sampling_weight(self, recording: str) -> float:
        """Return the sampling weight of a recording's frames."""
        return next((weight for pattern, weight in self.mix.items() if fnmatch(recording, pattern)), 0.0)


class Recipe(RecipeSection):
    format_version: Literal[1]
    method: str = "default"  # the model family
    skip: list[str] = []  # stages

    @classmethod
    def from_toml(cls, name_or_path: str) -> Self:
        try:
            return cls.model_validate(migrate_recipe(_read_settings(name_or_path)))
        except ValidationError as error:
            raise InputError(f"{name_or_path} is not a valid recipe ({format_validation_error(error)}).") from error

    def get_checkpoint_layout(self) -> object:
        """Return the settings that must not change for a run's checkpoints to load."""
        return None

    def resolve_for_resume(self, stored_path: Path) -> Self:
        """Return the recipe at `stored_path` if this one would not fit its checkpoints, or else this one."""
        with suppress(FileNotFoundError, ValueError):
            stored_recipe = self.model_validate(migrate_recipe(json.loads(stored_path.read_bytes())))
            if stored_recipe.get_checkpoint_layout() != self.get_checkpoint_layout():
                print_warning(
                    f"{stored_path.parent} began with another design, and resumes by its own {stored_path.name}."
                )
                return stored_recipe
        return self


def get_recipe_family(name_or_path: str) -> ModelFamily:
    """Return the model family that a recipe trains."""
    if (method := str(_read_settings(name_or_path).get("method", "default"))) not in FAMILIES:
        raise InputError(f"{name_or_path} is not a valid recipe (method: it must be one of: {', '.join(FAMILIES)}).")
    return FAMILIES[method]


def _read_settings(name_or_path: str) -> dict[str, Any]:
    """Parse a recipe, and merge it over the shipped recipe that it names as its `base`."""
    shipped = {path.stem: path for family in FAMILIES.values() for path in family.recipe_paths}
    path = shipped.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise InputError(f"{path} is not a recipe. Name a TOML file, or one of: {', '.join(shipped)}.")
    try:
        settings = tomllib.loads(path.read_text("utf-8-sig", "replace"))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not TOML ({error}). Start from {shipped['default']}.") from error
    if "base" in settings and str(settings["base"]) not in shipped:
        raise InputError(f"{path}: base must be one of: {', '.join(shipped)}.")
    base = _read_settings(settings.pop("base")) if "base" in settings else {}
    tables = [key for key in settings if isinstance(settings[key], dict) and isinstance(base.get(key), dict)]
    return base | settings | {key: base[key] | settings[key] for key in tables}

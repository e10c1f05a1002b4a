"""The model families. Their modules are imported on first use, so inference never imports training code."""

from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any


@dataclass(frozen=True)
class ModelFamily:
    """A package of `aperit.models`, with the names of its three entry classes."""

    name: str  # of the package, and the `method` of its recipes
    methods: tuple[str, ...]  # the `method` of its models' model.json
    method_class: str  # in method/core.py
    recipe_class: str  # in training/recipe.py
    stages_class: str  # in training/stages.py

    def import_member(self, name: str) -> Any:
        """Import a module, or a "module:name", relative to the family's package."""
        return resolve_name(f"aperit.models.{self.name}.{name}")

    @property
    def recipe_paths(self) -> list[Path]:
        return sorted((Path(__file__).parent / self.name / "recipes").glob("*.toml"))


FAMILIES = {
    family.name: family
    for family in (
        ModelFamily("default", ("default",), "DefaultMethod", "DefaultRecipe", "DefaultStages"),
        ModelFamily(
            "recurrent",
            ("recurrent-mono", "recurrent-complete"),
            "RecurrentMethod",
            "RecurrentRecipe",
            "RecurrentStages",
        ),
        ModelFamily("guided", ("guided-dense", "guided-sparse"), "GuidedMethod", "GuidedRecipe", "GuidedStages"),
        ModelFamily("joint", (), "", "JointRecipe", "JointStages"),  # training only
    )
}
FAMILY_BY_METHOD = {method: family for family in FAMILIES.values() for method in family.methods}

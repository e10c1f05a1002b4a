"""Converts manifests, recipes and graphs that earlier releases stored into today's form, on load."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from aperit.common.terminal import print_warning

if TYPE_CHECKING:
    import openvino as ov

# The default model's design in 0.1.0. A stored manifest or recipe has these values for the keys that it omits.
FIRST_DESIGN = {
    "classes": 19,
    "decoder": (24, 48, 80, 128, 128),
    "fine_kernel": 3,
    "features": 0,
    "coarse": False,
    "fusion": (32, 32, 48, 64, 96),
    "triangulates": False,
}
# Earlier recipes started from a directory of the repository, or outside a checkout from these shipped models.
SHIPPED_STARTS = {
    "tests/stored/release": "default",
    "tests/stored/recurrent-mono": "recurrent-mono",
    "tests/stored/recurrent-complete": "recurrent-complete",
    "tests/stored/guided-sparse": "guided-sparse",
}


def migrate_design(method: str, design: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Return a manifest's `design` with the values that its writer left implicit."""
    if method != "default":
        return design
    return design | {"default": FIRST_DESIGN | design.get("default", {})}


def migrate_recipe(recipe: dict[str, Any]) -> dict[str, Any]:
    """Return the parsed content of a TOML recipe or a work directory's recipe.json in today's form."""
    recipe = _migrate_start(recipe)
    method = recipe.get("method", "default")
    design = recipe.get("design", {})
    if method == "default" and isinstance(design, dict):
        recipe["design"] = FIRST_DESIGN | design
    if method == "recurrent" and isinstance(design, dict) and design.pop("carry", 0):
        print_warning("The recipe's design.carry is ignored: the generator is trained and exported without that path.")
    return recipe


def _migrate_start(table: dict[str, Any]) -> dict[str, Any]:
    """Return a copy in which every `start` that names a missing repository directory names a shipped model."""
    table = {key: _migrate_start(value) if isinstance(value, dict) else value for key, value in table.items()}
    start = str(table.get("start"))
    if start in SHIPPED_STARTS and not Path(start).is_dir():
        table["start"] = SHIPPED_STARTS[start]
    return table


def migrate_graph(graph: "ov.Model") -> None:
    """Replace int8 matrix products by float ones, in place: their sums overflow on processors without VNNI."""
    from openvino import opset13

    for node in graph.get_ordered_ops():
        if node.get_type_name() == "MatMul" and node.input_value(0).node.get_type_name() == "FakeQuantize":
            quantised, weights = node.input_values()
            integers, scales = (value.node for value in weights.node.input_values())
            dequantised = integers.input_value(0).node.data * scales.data
            quantised.replace(quantised.node.input_value(0))
            weights.replace(opset13.constant(dequantised).output(0))

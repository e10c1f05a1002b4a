"""What the teacher and the image network are both shown: views under any conditions, and codes for their labels."""

import numpy as np
from numpy.random import Generator

from aperit.classes import GROUND_LABELS, GROUP_INDICES, UNLABELLED, Label
from aperit.geometry.depth import fill_from_nearest
from aperit.models.default.training.recipe import DefaultRecipe
from aperit.training.augment import add_bonnet, add_glare, add_puddles, jitter_appearance, simulate_night
from aperit.training.examples import FIRST_GROUP, IS_SKY, Example
from aperit.training.losses import ANY_ROOM_LABEL, ANY_STREET_LABEL, OBJECT_OR_PERSON
from aperit.training.views import STRIDE, AugmentedView

NIGHT, GLARE, PUDDLES, BONNET = 0.1, 0.06, 0.1, 0.06  # the shares of a street's views that get each
HEIGHTS = -0.8, 0.9  # metres by which a street's camera may be moved up
CODES = np.arange(256)
IS_GROUND = np.isin(
    CODES, (*GROUND_LABELS, FIRST_GROUP + GROUP_INDICES[Label.ROAD], FIRST_GROUP + GROUP_INDICES[Label.SIDEWALK])
)


def raised(view: AugmentedView, rng: Generator) -> AugmentedView:
    """A street's view from another height, which no longer gives its scale away."""
    dense = "known" if view.example.is_simulated else "taught_depth"
    if dense not in view.example:
        return view
    depth = view.sample_depth(dense)
    return view.with_height_offset(
        rng.uniform(*HEIGHTS), np.divide(1, depth, out=np.zeros_like(depth), where=depth > 1)
    )


def as_codes(labels: np.ndarray, example: Example, recipe: DefaultRecipe) -> np.ndarray:
    """True labels, with what they leave open."""
    if recipe.indoors(example.recording) and not example.is_simulated:  # NYU counts people as objects
        return np.where(labels == Label.OBJECT, np.uint8(OBJECT_OR_PERSON), labels)
    return labels


def with_place(labels: np.ndarray, indoors: bool) -> np.ndarray:
    """What has no label still has a place, so that clutter in a street is not taken for a room's."""
    return np.where(labels == UNLABELLED, np.uint8(ANY_ROOM_LABEL if indoors else ANY_STREET_LABEL), labels)


def varied(
    view: AugmentedView, labels: np.ndarray, depth: np.ndarray, indoors: bool, often: float, rng: Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A view's image, and which of its labels are hidden. Each condition comes `often` times as often as usual."""
    image = view.sample_bilinear("image")
    hidden = np.zeros(labels.shape, bool)
    night, glare, puddles, bonnet = rng.random(4) < often * np.array([NIGHT, GLARE, PUDDLES, BONNET]) * (not indoors)
    if puddles:
        image = add_puddles(image, IS_GROUND[labels], view.horizon_row, rng)
    if bonnet:
        image, covered = add_bonnet(image, rng)
        hidden = covered[::STRIDE, ::STRIDE]
    if night:
        inverse = fill_from_nearest(np.divide(1, depth, out=np.zeros_like(depth), where=depth > 0), depth > 0)
        image = simulate_night(image, inverse, IS_SKY[labels], rng)
    if glare:
        image = add_glare(image, rng.uniform(10, 50), rng)
    return jitter_appearance(image, rng), hidden

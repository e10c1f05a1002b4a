import numpy as np
import pytest

from aperit.models.recurrent.method.rays import fill_along_rays

SHAPE = 80, 80
COLUMNS = np.indices(SHAPE)[1]
KNOWN = abs(COLUMNS - 39.5) > 8
NO_SKY = np.zeros(SHAPE, bool)
GREY = np.full((*SHAPE, 3), 100, np.uint8)


def make_step(column, left, right):
    return np.where(column > COLUMNS, left, right).astype(np.float32)


def make_image(column):
    return np.dstack([make_step(column, 40, 200)] * 3).astype(np.uint8)


@pytest.mark.parametrize("edge", [35, 45])
def test_an_edge_in_a_hole_follows_the_colours(edge):
    truth = make_step(edge, 1, 3)
    filled, known, sky = fill_along_rays(make_step(0, 2, 2), truth * KNOWN, KNOWN, NO_SKY, make_image(edge))
    assert known.all() and not sky.any()
    assert filled == pytest.approx(truth, abs=0.05)


def test_without_a_colour_edge_the_fill_follows_the_prediction():
    truth = make_step(42, 1, 3)
    filled, _, _ = fill_along_rays(truth, truth * KNOWN, KNOWN, NO_SKY, GREY)
    assert filled == pytest.approx(truth, abs=0.05)


def test_the_sky_grows_only_as_far_as_its_colour():
    land, inner_sky = COLUMNS < 32, COLUMNS > 47
    _, known, sky = fill_along_rays(make_step(0, 2, 2), make_step(32, 2, 0), land, inner_sky, make_image(44))
    assert np.array_equal(sky, COLUMNS >= 44) and np.array_equal(known, ~sky)


def test_what_no_ray_reaches_stays_a_hole():
    _, known, _ = fill_along_rays(make_step(0, 2, 2), make_step(1, 2, 0), COLUMNS < 1, NO_SKY, GREY)
    assert known[:, :20].all() and not known[:, 25:].any()

import numpy as np
import pytest

from aperit.common.sparse import find_nonzero_indices


@pytest.mark.parametrize(
    ("shape", "fraction"), [((0, 3), 1), ((1, 1), 1), ((8, 16), 1), ((37, 53), 0), ((37, 53), 0.1)]
)
def test_indices_equal_those_of_flatnonzero(shape, fraction):
    mask = (np.random.default_rng(0).random(shape) < fraction).T
    assert np.array_equal(find_nonzero_indices(mask), np.flatnonzero(mask))

import numpy as np

from aperit import Result
from aperit.io.writers.masking import blank_ego_vehicle


def test_ego_vehicle_pixels_are_blanked_unless_measured():
    layers = np.full((1, 3), 2, np.float32), np.zeros((1, 3), np.uint8), np.ones((1, 3), np.float32)
    result = Result(*layers, measured=np.array([[False, False, True]]), ego_mask=np.array([[False, True, True]]))
    blanked = blank_ego_vehicle(result)
    assert np.array_equal(blanked.depth, [[2, np.nan, 2]], equal_nan=True)
    assert blanked.labels.tolist() == [[0, 255, 0]]
    assert (blanked.depth.dtype, blanked.labels.dtype) == (np.float32, np.uint8)
    assert (result.depth == 2).all()

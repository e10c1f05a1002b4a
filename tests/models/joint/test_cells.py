import numpy as np
import pytest
import torch
from torch.nn import functional as F

from aperit.models.joint.networks import cells
from aperit.models.joint.networks.cells import CELL_SIZE, SEARCH_RADIUS


def test_a_cell_keeps_its_nearest_surface_at_its_exact_position():
    depth = torch.zeros(1, 1, 4, 8)
    depth[0, 0, 0, 4], depth[0, 0, 0, 6], depth[0, 0, 3, 7] = 10, 10.4, 30
    count, points = cells.pool_measurements(F.pixel_unshuffle(depth, CELL_SIZE))
    assert count.flatten().tolist() == [0, 2]
    assert points[0, :, 0, 1].tolist() == pytest.approx([10.2, 1 - 0.125, -0.375])


@pytest.mark.parametrize("seed", range(3))
def test_neighbours_are_the_nearest_of_each_quadrant(seed):
    valid = np.random.default_rng(seed).random((40, 70)) < 0.004
    indices, found = (layer[0].numpy() for layer in cells.find_neighbours(torch.tensor(valid).float()[None, None]))
    points = np.argwhere(valid)
    for y, x in np.ndindex(14, 24):
        y, x = 3 * y, 3 * x
        dy, dx = (points - (y, x)).T
        quadrants = (dy < 0) & (dx <= 0), (dy <= 0) & (dx > 0), (dy > 0) & (dx >= 0), (dy >= 0) & (dx < 0)
        along_axes = (dy, dx), (dx, dy), (dy, dx), (dx, dy)
        for index, (quadrant, (strict, inclusive)) in enumerate(zip(quadrants, along_axes, strict=True), 1):
            inside = quadrant & (abs(strict) <= SEARCH_RADIUS) & (abs(inclusive) < SEARCH_RADIUS)
            assert found[index, y, x] == inside.any()
            if inside.any():
                row, column = divmod(indices[index, y, x], 70)
                assert valid[row, column]
                assert abs(row - y) + abs(column - x) == (abs(dy) + abs(dx))[inside].min()


@pytest.mark.parametrize("seed", range(3))
def test_cells_are_upsampled_bilinearly(seed):
    layer = torch.randn(2, 1, 5, 7, generator=torch.Generator().manual_seed(seed))
    expected = F.interpolate(layer, scale_factor=CELL_SIZE, mode="bilinear")
    torch.testing.assert_close(F.pixel_shuffle(cells.upsample_cells(layer), CELL_SIZE), expected)


def test_a_plane_is_recovered_from_surrounding_points():
    dx, dy = torch.tensor([[-3.0, 2, 4, -1], [-2, -3, 1, 5]]).view(2, 1, 4, 1, 1)
    inverse = 0.1 + 0.002 * dx + 0.005 * dy
    assert cells.fit_plane(inverse, dx, dy, torch.full_like(dx, 0.25)).item() == pytest.approx(0.1, rel=1e-3)


def test_a_label_boundary_falls_inside_a_cell():
    logits = torch.full((1, 3, 1, 2), -9.0)
    logits[0, 1, 0], logits[0, 2, 0] = torch.tensor([1.0, 0]), torch.tensor([0.0, 3])
    labels = F.pixel_shuffle(cells.upsample_labels(logits), CELL_SIZE)
    assert labels[0, 0, 0].tolist() == [1, 1, 1, 2, 2, 2, 2, 2]

import numpy as np
import pytest

from aperit import Camera
from aperit.geometry.grid import Grid
from aperit.models.default.method.measurements import Measurements

GRID = Grid(Camera(100, 100, 64, 48), (96, 128), (48, 64))


def test_the_grid_for_kitti():
    grid = Grid.fit(Camera(721.5, 721.5, 609.6, 172.9), (375, 1242))
    assert grid.shape == (192, 624)
    assert grid.cells.cy == pytest.approx(173.4 * 192 / 375 - 0.5)


@pytest.mark.parametrize(("focal", "shape"), [(20, (30, 40)), (300, (2160, 3840)), (9000, (1080, 1920))])
def test_the_grid_is_bounded_for_any_camera(focal, shape):
    assert 100_000 < np.prod(Grid.fit(Camera(focal, focal, 0, 0), shape).shape) < 220_000


def test_a_cell_takes_the_mean_of_its_nearest_surface():
    depth = np.zeros((96, 128), np.float32)
    depth[10:12, 20:22] = [[30, 10], [np.nan, 10.5]]
    depth[50, 50:53] = np.inf, -1, np.nan
    points = Measurements.pool(GRID, depth)
    assert len(points) == 1
    assert (points.x[1], points.y[1], points.inverse[1]) == pytest.approx((10.25, 5, (1 / 10 + 1 / 10.5) / 2))


@pytest.mark.parametrize("seed", range(5))
def test_neighbours_are_the_closest_in_each_quadrant(seed):
    rng = np.random.default_rng(seed)
    points = Measurements.pool(GRID, (rng.random((96, 128)) < 0.004).astype(np.float32))
    rows, columns = np.divmod(points.cell.astype(int), 64)
    real = np.arange(len(rows)) > 0
    for y, x in rng.integers(GRID.shape, size=(100, 2)):
        distance = abs(rows - y) + abs(columns - x)
        sides = [real] + [real & v & h for v in (rows < y, rows > y) for h in (columns <= x, columns >= x)]
        for found, side in zip(points.around[:, y, x], sides, strict=True):
            assert (side[found] and distance[found] == distance[side].min()) if side.any() else found == 0

"""What depth completion must get right between and beyond the measurements, whichever way the model does it."""

import cv2
import numpy as np
import pytest

from aperit.classes import Label

SEEDS = range(3)
ROWS, COLUMNS = np.indices((320, 960))


def compute_error(result, truth):
    return abs(np.minimum(result.depth, 100) / np.minimum(truth, 100) - 1)


def draw_wall(rng):
    """The image and the depth of a textured, slanted plane that fills the view."""
    texture = cv2.resize(rng.integers(90, 150, (40, 120, 1), dtype=np.uint8), ROWS.shape[::-1])
    row_slope, column_slope = rng.uniform(-0.03, 0.03, 2)
    inverse_depth = 0.1 + row_slope * ROWS / 320 + column_slope * COLUMNS / 960
    return np.dstack([texture] * 3), (1 / inverse_depth).astype(np.float32)


def sample_beams(truth, row_step=6):
    return np.where((ROWS % row_step == 3) & (COLUMNS % 2 == 0) & (truth < 80), truth, 0).astype(np.float32)


@pytest.mark.parametrize("pattern", ["lines", "scattered", "hole"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_plane_is_reproduced_from_any_pattern(street, seed, pattern):
    rng = np.random.default_rng(seed)
    image, truth = draw_wall(rng)
    is_sampled = {
        "lines": (ROWS % 16 == 3) & (COLUMNS % 2 == 0),
        "scattered": rng.random(ROWS.shape) < 0.01,
        "hole": np.hypot(ROWS - 160, COLUMNS - 480) > 50,
    }[pattern]
    error = compute_error(street.process_single(image, truth * is_sampled), truth)
    assert error[~is_sampled].mean() < (0.03 if pattern == "hole" else 0.01)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_depth_edge_follows_the_image_and_has_few_flying_pixels(street, seed):
    rng = np.random.default_rng(seed)
    image, truth = draw_wall(rng)
    edge = rng.integers(300, 600)
    image[:, :edge], truth[:, :edge] = image[:, :edge] // 4, 3
    result = street.process_single(image, sample_beams(truth))
    band = np.s_[:, edge - 8 : edge + 8]
    is_flying = (result.depth[band] > 3.5) & (result.depth[band] < 0.8 * truth[:, edge + 8, None])
    assert is_flying.mean() < 0.05
    assert np.mean(compute_error(result, truth)[band] < 0.05) > 0.85


@pytest.mark.parametrize("seed", SEEDS)
def test_the_skyline_follows_the_image_and_is_less_sure_than_open_sky(street, seed):
    frame = street.frame(4 * seed)
    is_sky = np.isinf(frame["truth"]).view(np.uint8)
    near_outline = cv2.morphologyEx(is_sky, cv2.MORPH_GRADIENT, np.ones((9, 9))) > 0
    result = street.process_single(frame["image"], frame["depth"])
    predicted_sky = np.isinf(result.depth)
    assert np.mean((predicted_sky == is_sky)[near_outline]) > 0.75
    assert np.mean(predicted_sky[near_outline & (is_sky == 0)]) < 0.2
    assert (
        result.confidence[predicted_sky & near_outline].mean() < result.confidence[predicted_sky & ~near_outline].mean()
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_label_boundaries_are_finer_than_the_grid(street, seed):
    _, columns = np.nonzero(np.diff(street.process_single(street.frame(4 * seed)["image"]).labels, axis=1))
    assert len(np.unique(columns)) > 0.5 * np.ptp(columns)  # a third, if they followed cells of 3 pixels


@pytest.mark.parametrize("seed", SEEDS)
def test_a_large_hole_at_close_range_is_filled_from_its_own_surface(room, seed):
    top, left = np.random.default_rng(seed).integers((200, 50), (330, 380))
    frame = room.frame(0)
    hole = np.s_[top : top + 130, left : left + 200]
    depth = frame["depth"].copy()
    depth[hole] = 0
    assert np.median(compute_error(room.process_single(frame["image"], depth), frame["truth"])[hole]) < 0.05


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ground_continues_below_the_lowest_beam(street, seed):
    frame, lowest_row = street.frame(4 * seed), np.random.default_rng(seed).integers(215, 260)
    result = street.process_single(frame["image"], frame["depth"] * (lowest_row > ROWS))
    is_ground = np.isin(frame["labels"], (Label.ROAD, Label.SIDEWALK)) & (lowest_row + 10 < ROWS)
    assert np.mean(compute_error(result, frame["truth"])[is_ground] < 0.05) > 0.75


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_below_the_lowest_beam_is_confidently_under_the_ground(street, seed):
    frame, rng = street.frame(4 * seed), np.random.default_rng(seed)
    image = frame["image"].copy()
    left = rng.integers(350, 550)
    patch = np.s_[270:310, left : left + 60]
    image[patch] = rng.integers(256, size=3)
    result = street.process_single(image, frame["depth"] * (ROWS < 240))
    assert np.mean((result.depth[patch] > 1.05 * frame["truth"][patch]) & (result.confidence[patch] > 0.5)) < 0.01


@pytest.mark.parametrize("seed", SEEDS)
def test_a_measured_drop_is_not_filled_in(street, seed):
    frame, rng = street.frame(4 * seed), np.random.default_rng(seed)
    depth_ratio, left = rng.uniform(1.3, 1.6), rng.integers(350, 450)
    is_drop = (ROWS > 215) & (left < COLUMNS) & (left + 200 > COLUMNS)
    truth = np.where(is_drop, depth_ratio * frame["truth"], frame["truth"])
    image = np.where(is_drop[..., None], frame["image"] // 2, frame["image"])
    result = street.process_single(image, sample_beams(truth) * (ROWS < 260))
    assert np.median(compute_error(result, truth)[225:255, left + 30 : left + 170]) < 0.05
    below_beams = np.s_[262:275, left + 50 : left + 150]
    assert np.median(result.depth[below_beams] / frame["truth"][below_beams]) > 1.15


@pytest.mark.parametrize("seed", SEEDS)
def test_a_rail_is_continuous_between_its_returns(street, seed):
    rng = np.random.default_rng(seed)
    image, truth = draw_wall(rng)
    row, distance = 3 + 12 * rng.integers(8, 20), rng.uniform(3, 6)
    depth = sample_beams(truth, 12)
    image[row - 1 : row + 2, 300:600], depth[row, 300:600] = 30, 0
    depth[row, 300:600:6] = distance
    assert np.mean(abs(street.process_single(image, depth).depth[row, 300:594] / distance - 1) < 0.05) > 0.9


@pytest.mark.parametrize("seed", SEEDS)
def test_a_pole_is_continuous_between_its_returns(street, seed):
    rng = np.random.default_rng(seed)
    image, truth = draw_wall(rng)
    column, distance = 2 * rng.integers(100, 400), rng.uniform(3, 6)
    image[50:270, column - 1 : column + 2], truth[50:270, column - 1 : column + 2] = 30, distance
    error = compute_error(street.process_single(image, sample_beams(truth)), truth)
    assert np.mean(error[51:267, column] < 0.1) > 0.8


@pytest.mark.parametrize("seed", SEEDS)
def test_distant_stray_returns_are_not_joined(street, seed):
    rng = np.random.default_rng(seed)
    image, truth = draw_wall(rng)
    row, column = 3 + 6 * rng.integers(10, 40), 2 * rng.integers(100, 350)
    depth = sample_beams(truth)
    depth[row, [column, column + 80]] = 4
    result = street.process_single(image, depth)
    assert (result.depth[row, [column, column + 80]] == 4).all()
    assert compute_error(result, truth)[row, column + 15 : column + 65].max() < 0.05

"""The paper's equations, against known values."""

import numpy as np
import pytest
import torch

from aperit.models.guided.method.patches import Patches, compute_peak_disparity, normalise_disparity
from aperit.models.guided.networks.factorised import NonBottleneck1D
from aperit.models.guided.training.recipe import GuidedRecipe
from aperit.models.guided.training.upsampling import mean_squared_error, robust_log_loss


def make_maps(*channels):
    return torch.tensor([channels], dtype=torch.float32)


PREDICTION, TRUTH = make_maps([[1, 2], [3, 5]]), make_maps([[2, 2], [1, 1]])


def test_patches_are_normalised_and_mean_subtracted():
    depth = np.array([[2.0, 2], [8, 0]])
    images = np.array([[[0, 255], [51, 102]]], np.uint8)[..., None].repeat(3, -1)
    patches = Patches.from_arrays(images, normalise_disparity(depth, compute_peak_disparity(depth))[None])
    assert patches.image[0, ..., 0].ravel() == pytest.approx([-0.4, 0.6, -0.2, 0], abs=1e-6)
    assert patches.mean.item() == 0.75
    assert patches.depth[0].tolist() == [[[0.25, 1], [0.25, 1]], [[-0.5, 1], [0, 0]]]


def test_the_mean_squared_error_counts_only_known_pixels():
    assert mean_squared_error(PREDICTION, TRUTH, make_maps([[1, 0], [1, 0]])) == (1 + 4) / 2


def test_the_rate_falls_to_a_tenth_every_100_epochs():
    schedule = GuidedRecipe.from_toml("guided-paper").dense
    hundred = 100 * schedule.patches // schedule.batch
    assert schedule.steps == 4 * hundred
    assert [schedule.get_rate_factor(step) for step in (1, hundred, hundred + 1, 4 * hundred)] == pytest.approx(
        [1, 1, 0.1, 1e-3]
    )


@pytest.mark.parametrize(("dilation", "expected"), [(1, [1, 2, 3, 2, 1]), (3, [1, 1, 1] * 3)])
def test_a_non_bottleneck_block_adds_two_factorised_convolutions_to_its_input(dilation, expected):
    block, impulse = NonBottleneck1D(1, 1, dilation).eval(), torch.zeros(1, 1, len(expected), len(expected))
    for name, parameter in block.named_parameters():
        torch.nn.init.constant_(parameter, name.endswith("weight"))
    impulse[..., len(expected) // 2, len(expected) // 2] = 1
    assert (block(impulse) - impulse).detach()[0, 0].numpy() == pytest.approx(np.outer(expected, expected), abs=1e-3)


def test_the_log_error_counts_only_known_pixels_and_damps_outliers():
    truth = make_maps([[10, 0]])
    small, outlier = (robust_log_loss(truth.clamp(min=1).log() + error, truth) for error in (0.002, 2))
    assert small == pytest.approx(0.002, rel=0.01)
    assert outlier == pytest.approx(0.2 * np.log(11))

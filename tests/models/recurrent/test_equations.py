"""The paper's equations, against known values."""

import math

import numpy as np
import pytest
import torch
from scipy import sparse
from scipy.sparse.linalg import spsolve

from aperit import Camera
from aperit.geometry.grid import Grid
from aperit.models.recurrent.method import depth_encoding
from aperit.models.recurrent.method.poisson import blend_poisson
from aperit.models.recurrent.training import losses
from aperit.models.recurrent.training.recipe import RecurrentRecipe


def make_maps(*channels):
    return torch.tensor([channels], dtype=torch.float32)


PREDICTION, TRUTH = make_maps([[1, 2], [3, 5]]), make_maps([[2, 2], [1, 1]])
WEIGHTS = RecurrentRecipe.from_toml("recurrent-paper").mono.model_dump()


def test_1_reconstruction():
    assert losses.reconstruction_loss(PREDICTION, TRUTH) == (1 + 0 + 2 + 4) / 4


def test_2_reconstruction_covers_only_the_holes():
    assert losses.reconstruction_loss(PREDICTION, TRUTH, measured=make_maps([[0, 1], [0, 1]])) == (1 + 2) / 4


def test_3_adversarial():
    real_logits, fake_logits = torch.logit(torch.tensor([0.8])), torch.logit(torch.tensor([0.25]))
    assert losses.minimax_value(real_logits, fake_logits) == pytest.approx(math.log(0.8 * 0.75))
    assert losses.adversarial_loss(fake_logits) == pytest.approx(math.log(4))


def test_4_smoothness_is_relaxed_at_the_images_edges():
    image = make_maps([[0, 1], [0, 1]], [[0, 2], [0, 2]], [[0, 0], [0, 0]])  # a mean step of 1 across, none down
    assert losses.smoothness_loss(PREDICTION, image) == pytest.approx((2 + 3) / 2 + (1 + 2) / 2 / math.e)


def test_5_end_point_error():
    assert losses.end_point_error(make_maps([[4, 5]], [[5, 13]]), make_maps([[1, 0]], [[1, 1]])) == pytest.approx(
        (5 + 13) / 2
    )


def make_losses_by_scale():
    losses_at_unit_scale = {
        "reconstruction": 0.01,
        "adversarial": 0.2,
        "smoothness": 0.3,
        "flow": 4.0,
    }  # weighted: 10 + 20 + 3 + 4
    return [
        {name: torch.tensor(scale * value) for name, value in losses_at_unit_scale.items()} for scale in (1, 2, 3, 4)
    ]


def test_6_the_depth_loss_sums_four_scales():
    assert sum(losses.sum_weighted_losses(make_losses_by_scale(), WEIGHTS).values()) == pytest.approx(
        37 * (1 + 2 + 3 + 4)
    )


@pytest.mark.parametrize(("label", "probability"), [(0, 1 / 8), (1, 2 / 8), (2, 5 / 8)])
def test_7_softmax(label, probability):
    loss = losses.segmentation_loss(make_maps([[1]], [[2]], [[5]]).log(), torch.tensor([[[label]]]))
    assert torch.exp(-loss) == pytest.approx(probability)


def test_8_cross_entropy():
    scores = make_maps([[1, 1, 9]], [[3, 1, 1]]).log()
    assert losses.segmentation_loss(scores, torch.tensor([[[0, 1, 255]]])) == pytest.approx(math.log(4 * 2) / 3)


def test_9_the_joint_loss():
    terms = losses.sum_weighted_losses([*make_losses_by_scale(), {"segmentation": torch.tensor(0.5)}], WEIGHTS)
    assert sum(terms.values()) == pytest.approx(370 + 10 * 0.5)


def test_focal_correction():
    reference, longer = (Grid(Camera(focal, focal, 0, 0), (400, 900), (128, 512)) for focal in (800, 1200))
    levels = depth_encoding.encode_depth(np.array([16.0, 0.0]), reference)
    assert levels == pytest.approx([0.5, 0])  # halfway from 1 m to 256 m on a log scale, and a hole
    assert np.exp(depth_encoding.decode_log_depth(levels[:1], longer)) == pytest.approx(24)


def test_poisson_blending_keeps_the_gradients_and_the_known_values():
    prediction, known = np.array([[0.0, 0, 5, 0, 0]]), np.array([[10.0, 0, 0, 0, 14]])
    assert blend_poisson(prediction, known, known > 0)[0] == pytest.approx([10, 11, 17, 13, 14], abs=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_poisson_blending_solves_large_holes(seed):
    rng, shape = np.random.default_rng(seed), (75, 131)
    mask = rng.random(shape) < (0.6, 0.05, 1)[seed]
    mask[:30], mask[40:70, 20:90] = False, False
    known = np.linspace(0, 1, shape[1]) + 0.2 * rng.random(shape)
    steps = [sparse.eye(side - 1, side, k=1) - sparse.eye(side - 1, side) for side in shape]
    laplacian, free = sparse.kronsum(steps[1].T @ steps[1], steps[0].T @ steps[0], "csr"), ~mask.ravel()
    exact = spsolve(laplacian[free][:, free], -laplacian[free][:, ~free] @ known[mask])
    assert blend_poisson(np.zeros(shape), known, mask)[~mask] == pytest.approx(exact, abs=0.01)

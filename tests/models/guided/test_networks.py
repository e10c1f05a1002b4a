import pytest
import torch

from aperit.models.guided.method.interpolation import FEATURE_COUNT
from aperit.models.guided.networks.erfnet import ERFNet
from aperit.models.guided.networks.upsampler import FrameNetwork, GuidedNetwork
from aperit.models.guided.training.recipe import GuidedRecipe


def count_million_parameters(network):
    return sum(parameter.numel() for parameter in network.parameters()) / 1e6


def test_the_paper_recipe_has_the_published_size():
    with torch.device("meta"):
        assert count_million_parameters(ERFNet(GuidedRecipe.from_toml("guided-paper").erfnet.widths)) == pytest.approx(
            2.06, abs=0.01
        )


@pytest.mark.parametrize(("dilations", "reaches"), [([3, 6, 12], True), ([1, 1, 1], False)])
def test_dilation_bridges_the_gap_between_beams(dilations, reaches):
    torch.manual_seed(0)
    depth, network = torch.rand(1, 61, 61, 2, requires_grad=True), GuidedNetwork((8, 8), dilations).eval()
    network(torch.rand(1, 61, 61, 3), depth, torch.zeros(1, 61, 61))[0, 30].sum().backward()
    assert depth.grad[0, 30 - 25].any() == reaches


def make_frame_network():
    torch.manual_seed(0)
    network = FrameNetwork(4, (8, 8), dilations=[1], maps=4).eval()
    torch.nn.init.normal_(network.choices.weight)
    return network


def make_inputs(height, width):
    image = torch.randint(256, (1, height, width, 3), dtype=torch.uint8)
    return (
        image,
        torch.randn(1, FEATURE_COUNT, height, width) / 4,
        torch.randint(19, (1, height, width), dtype=torch.uint8),
    )


def test_a_patch_matches_the_whole_frame_away_from_its_edges():
    network = make_frame_network()
    image, features, labels = make_inputs(32, 256)
    whole = network(image, features, labels)
    part = network(image[:, :, 64:192], features[..., 64:192], labels[..., 64:192])
    torch.testing.assert_close(part[..., 48:80], whole[..., 112:144])


@pytest.mark.parametrize("side", [41, 42, 43])
def test_a_patch_need_not_be_a_multiple_of_the_stride(side):
    assert make_frame_network()(*make_inputs(side, side)).shape == (1, side, side)

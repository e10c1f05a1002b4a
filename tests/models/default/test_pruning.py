import copy
from pathlib import Path

import pytest
import torch

from aperit.models.default.method.design import Design
from aperit.models.default.networks.image import Encoder
from aperit.models.default.training.pruning import prune
from aperit.models.default.training.recipe import DefaultRecipe
from aperit.models.default.training.slim import slimmed
from aperit.models.default.training.stages import DefaultStages
from aperit.models.model import Model
from aperit.models.networks.catalogue import load_network
from aperit.simulation.recording import Recording, Setup
from aperit.training.initialisation import copy_matching_weights


def render_images(seeds):
    setups = [Setup("street", seed, size=(320, 192), stereo=False) for seed in seeds]
    return torch.stack([torch.from_numpy(Recording(setup).frame(0)["image"]) for setup in setups])


@pytest.fixture(scope="module")
def network():
    model = Model(Path(__file__).parents[2] / "stored" / "release")
    return load_network(model.manifest, model.directory, "image").eval().requires_grad_(False)


def test_pruning_keeps_far_more_than_cutting_channels_off(network):
    widths = [block.conv_dw.groups * 2 // 3 for block in network.encoder.expanding()]
    pruned = copy.deepcopy(network.encoder)
    prune(pruned, widths, network.normalise(render_images(range(8))))
    stored = Encoder(None, widths)
    stored.load_state_dict(pruned.state_dict())
    cut = Encoder(None, widths)
    copy_matching_weights(cut, network.encoder.state_dict())

    unseen = network.normalise(render_images([8, 9]))
    whole = network.encoder(unseen)[3]
    errors = [(encoder(unseen)[3] - whole).norm() / whole.norm() for encoder in (stored, cut)]
    assert errors[0] < 0.5 * errors[1]


def test_pruning_nothing_changes_nothing(network):
    images = network.normalise(render_images([0]))
    pruned = copy.deepcopy(network.encoder)
    prune(pruned, [block.conv_dw.groups for block in pruned.expanding()], images)
    torch.testing.assert_close(pruned(images), network.encoder(images), atol=1e-2, rtol=1e-3)


def test_a_separable_decoder_starts_as_the_wide_one_on_even_features(network):
    design = DefaultRecipe.from_toml("default").slim.slimmed(network.design)
    slim = slimmed(network, design, render_images([0])).eval()
    even = torch.randn(1, design.decoder[2], 1, 1, generator=torch.Generator().manual_seed(0)).expand(-1, -1, 9, 9)
    actual, expected = (each.merge[2](even)[..., 4, 4] for each in (slim, network))
    assert expected.any()
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=1e-4)


def test_a_run_from_the_shipped_weights_keeps_their_widths(tmp_path):
    recipe = DefaultRecipe.from_toml("default").model_copy(update={"start": "default"})
    design = DefaultStages(recipe, "mine", [], tmp_path)._design
    assert design == recipe.slim.slimmed(design) == Design.from_manifest(Model("default").manifest)

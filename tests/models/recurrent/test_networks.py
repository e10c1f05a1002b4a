import pytest
import torch

from aperit.models.recurrent.networks.flow import FlowNetwork, warp_by_flow
from aperit.models.recurrent.networks.generator import Generator, Widths
from aperit.models.recurrent.networks.prelu import PReLU
from aperit.models.recurrent.training.recipe import GeneratorConfig, RecurrentRecipe, VideoSchedule
from aperit.models.recurrent.training.video import GAN, VideoLoss, unroll_generator

WIDTHS = Widths((4,) * 6, (4,) * 3, (4, 4), (4,) * 3)


def count_million_parameters(network):
    return sum(parameter.numel() for parameter in network.parameters()) / 1e6


def test_the_paper_recipe_has_the_published_size():
    with torch.device("meta"):
        assert (
            78 < count_million_parameters(Generator(3, RecurrentRecipe.from_toml("recurrent-paper").design.widths)) < 88
        )


@pytest.mark.parametrize("recurrence", [True, False])
def test_a_prediction_reaches_later_frames_only_by_recurrence(recurrence):
    torch.manual_seed(0)
    frames = torch.rand(3, 3, 64, 128, requires_grad=True)
    depths, _ = unroll_generator(Generator(3, WIDTHS, recurrence=recurrence).eval(), frames, batch_size=1)
    assert [depth.shape for depth in depths] == [(3, 1, 8 * k, 16 * k) for k in (1, 2, 4, 8)]
    depths[-1][-1].sum().backward()
    assert frames.grad.flatten(1).any(1).tolist() == [recurrence, True, True]


@torch.no_grad()
def test_inference_matches_the_unrolled_training_pass():
    generator, frames = Generator(4, WIDTHS).eval(), torch.rand(2, 64, 64, 4)
    first, _ = generator(frames[:1], frames[:1], torch.full((1, 64, 64), 0.5))
    second, _ = generator(frames[1:], frames[:1], first)
    depths, _ = unroll_generator(generator, frames.permute(0, 3, 1, 2), batch_size=1)
    assert torch.allclose(depths[-1][:, 0], torch.cat([first, second]), atol=1e-5)


@pytest.mark.parametrize(
    "term", ["reconstruction", "adversarial", "smoothness", "flow", "segmentation", "discriminator"]
)
def test_each_loss_trains_its_own_network(term):
    gan, flow = (
        GAN(GeneratorConfig(widths=WIDTHS, discriminator=(2, 2, 2, 2)), is_completion=False),
        FlowNetwork([8], 3, 2),
    )
    schedule = VideoSchedule(frames=2, steps=1, batch=2, crop=(64, 64), rate=1, cooldown=1)
    clip = torch.rand(4, 3, 64, 64), torch.rand(4, 1, 64, 64), torch.zeros(4, 1, 64, 64, dtype=torch.uint8)
    VideoLoss(gan, flow, schedule)(*clip)[term].backward()
    has_gradient = [
        any(p.grad is not None and p.grad.any() for p in net.parameters()) for net in (*gan.children(), flow)
    ]
    assert has_gradient == [term != "discriminator", term == "discriminator", False]


def test_the_fast_prelu_matches_pytorchs_gradients():
    values, gradient = torch.randn(50, requires_grad=True), torch.randn(50)
    gradients, expected = (
        torch.autograd.grad(layer(values), [values, layer.weight], gradient) for layer in (PReLU(), torch.nn.PReLU())
    )
    torch.testing.assert_close(gradients, expected)


def test_warping_follows_the_flow():
    image, flow = torch.arange(12.0).reshape(1, 1, 3, 4), torch.tensor([1.5, 1.0]).reshape(1, 2, 1, 1)
    assert warp_by_flow(image, flow.expand(1, 2, 3, 4))[0, 0, 0, :2].tolist() == pytest.approx([5.5, 6.5])

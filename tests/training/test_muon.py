import numpy as np
import pytest
import torch

from aperit.training.muon import orthogonalise_matrix
from aperit.training.recipe import Schedule
from aperit.training.trainer import train_network


@pytest.mark.parametrize("shape", [(8, 40), (40, 8)])
def test_orthogonalisation_brings_singular_values_near_one(shape):
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalise_matrix(torch.randn(shape) * torch.linspace(1, 9, shape[1])))
    assert values.min() > 0.65 and values.max() < 1.25


def test_an_interrupted_run_resumes_with_its_momentum(tmp_path):
    schedule = Schedule(
        steps=6, batch=1, crop=(1, 1), rate=0.1, warmup=1, cooldown=1, checkpoint_every=3, bfloat16=False, muon=True
    )

    def train_weights(directory, max_steps=99):
        torch.manual_seed(0)
        network, remaining_steps = (
            torch.nn.Conv2d(6, 6, 3).to(memory_format=torch.channels_last),
            iter(range(max_steps)),
        )

        def compute_losses(rng):
            next(remaining_steps)
            return {"loss": (network(torch.from_numpy(rng.random((1, 6, 5, 5), np.float32))) - 1).square().mean()}

        train_network(network, compute_losses, schedule, directory)
        return network.weight

    with pytest.raises(StopIteration):
        train_weights(tmp_path / "killed", max_steps=4)
    assert torch.equal(train_weights(tmp_path / "killed"), train_weights(tmp_path / "whole"))

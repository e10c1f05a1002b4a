import numpy as np
import pytest
import torch

from aperit.models.runtimes.pytorch import use_device
from aperit.training.batches import BatchedLoss, collate
from aperit.training.recipe import Schedule
from aperit.training.trainer import train_network

NEEDS_GPU = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
SCHEDULE = Schedule(steps=8, batch=2, crop=(1, 1), rate=0.05, warmup=2, cooldown=5, bfloat16=False, muon=True)


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=NEEDS_GPU)])
def test_batched_and_plain_losses_train_the_same_weights(tmp_path, device):
    def sample_batch(rng):
        return [{"maps": rng.random((6, 5, 5), np.float32)} for _ in range(SCHEDULE.batch)]

    def train_weights(is_batched):
        torch.manual_seed(0)
        network = torch.nn.Conv2d(6, 6, 3)

        def compute_losses(batch):
            return {"loss": (network(batch["maps"]) - 1).square().mean()}

        losses = (
            BatchedLoss(sample_batch, compute_losses)
            if is_batched
            else lambda rng: compute_losses(collate(sample_batch(rng)))
        )
        train_network(network, losses, SCHEDULE, tmp_path / str(is_batched))
        return network.state_dict()

    with use_device(device):
        torch.testing.assert_close(train_weights(True), train_weights(False), atol=1e-4, rtol=0)

"""The refiner: a perceptron that blends a block's candidates for each of its samples."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from aperit.models.default.method.choice import RESIDUAL_STEP
from aperit.models.default.method.refine import BLOCK_CUES, CHOICES, INTERPOLATING, LOG_ODDS, OWN, RESIDUAL, SAMPLE_CUES

SAMPLE_WIDTH, BLOCK_WIDTH = 32, 128  # work on a whole block costs a sixteenth as much


class Refiner(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.enter_block = nn.Linear(BLOCK_CUES, BLOCK_WIDTH)
        self.block = nn.Linear(BLOCK_WIDTH, BLOCK_WIDTH)
        self.context = nn.Linear(BLOCK_WIDTH, SAMPLE_WIDTH)
        self.prior = nn.Linear(BLOCK_WIDTH, CHOICES)
        self.enter_sample = nn.Linear(SAMPLE_CUES, SAMPLE_WIDTH, bias=False)
        self.sample = nn.Linear(SAMPLE_WIDTH, SAMPLE_WIDTH)
        self.head = nn.Linear(SAMPLE_WIDTH, CHOICES, bias=False)

    def forward(self, block_cues: Tensor, sample_cues: Tensor) -> tuple[Tensor, Tensor]:
        """From (..., 1, BLOCK_CUES) and (..., SAMPLES, SAMPLE_CUES) bytes: each sample's choices, and each block's."""
        block = F.relu(F.linear(block_cues.float(), self.enter_block.weight / 32, self.enter_block.bias))
        block = F.relu(self.block(block))
        samples = F.relu(F.linear(sample_cues.float(), self.enter_sample.weight / 32) + self.context(block))
        return self.head(F.relu(self.sample(samples))), self.prior(block)


def blend(choices: Tensor, samples: Tensor, log_depths: Tensor, own: Tensor) -> tuple[Tensor, Tensor]:
    """Some samples' log depth and their confidence's log odds. `Blocks.blend` is its compiled twin.

    Each has its choices with its block's added, its number in the block, and the block's candidates.
    """
    choices = choices.float() + torch.as_tensor(INTERPOLATING)[samples]
    weights = choices[..., : OWN + 1].softmax(-1)
    log_depth = (weights[..., :OWN] * log_depths).sum(-1) + weights[..., OWN] * own
    return log_depth + RESIDUAL_STEP * choices[..., RESIDUAL], choices[..., LOG_ODDS]

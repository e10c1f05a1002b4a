import numpy as np
import pytest
import torch

from aperit import Camera, Result
from aperit.classes import Label
from aperit.common.compiled import RowParallelExecutor
from aperit.geometry.grid import Grid
from aperit.models.default.method import refine
from aperit.models.default.method.fusion import Fused
from aperit.models.default.method.guide import Guide
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.thresholds import REFINED_SHARE
from aperit.models.default.networks.refiner import blend


def gather_edge_blocks(shape):
    """The blocks of a wall at 20 m, before whose left half stands one at 5 m, with sky above."""
    grid = Grid(Camera(100, 100, shape[1] / 2, shape[0] / 2), shape, (24, 32))
    truth = np.where(np.indices(shape)[1] < shape[1] // 2, np.float32(5), np.float32(20))
    readings = truth * (np.random.default_rng(0).random(shape) < 0.1)
    image = np.zeros((*shape, 3), np.uint8)
    labels = np.zeros(grid.shape, np.uint8)
    labels[:4] = Label.SKY
    guide = Guide(grid, grid.resize_image(image), labels, np.zeros(grid.shape, np.float32))
    points = Measurements.pool(grid, readings)
    fused = Fused(
        np.log(grid.resize_nearest(truth)), np.full(grid.shape, 0.5, np.float32), np.zeros(grid.shape, bool), points
    )
    return refine.Blocks.gather(fused, guide, points, image, readings, RowParallelExecutor(2)), truth


@pytest.mark.parametrize("shape", [(96, 128), (75, 101), (240, 320)])
def test_the_blocks_cover_the_edge_and_leave_the_sky(shape):
    blocks, _ = gather_edge_blocks(shape)
    assert {(row, 15) for row in range(4, 23)} <= set(map(tuple, blocks.corners.tolist()))
    assert blocks.corners[:, 0].min() == 4
    assert len(blocks.block_cues) == round(REFINED_SHARE * 24 * 32)
    assert set(np.exp(blocks.log_depths[: len(blocks.corners)]).round(3).ravel()) == {5, 20}


@pytest.mark.parametrize("shape", [(96, 128), (240, 320)])
@pytest.mark.parametrize("spread", [1, 30])
def test_training_and_inference_refine_alike(shape, spread):
    blocks, truth = gather_edge_blocks(shape)
    used = len(blocks.corners)
    choices = spread * torch.randn(used, refine.SAMPLES, refine.CHOICES, generator=torch.Generator().manual_seed(0))
    result = Result(truth.copy(), None, np.zeros_like(truth), None)
    blocks.blend(choices.numpy(), choices[:, :1].numpy() / 2).write(result)
    candidates = torch.from_numpy(blocks.log_depths[:used, None]), torch.from_numpy(blocks.own[:used])
    log_depth, log_odds = blend(choices + choices[:, :1] / 2, torch.arange(refine.SAMPLES), *candidates)
    assert np.log(blocks.picked(result.depth)) == pytest.approx(log_depth.numpy(), abs=1e-3)
    assert blocks.picked(result.confidence) == pytest.approx(log_odds.sigmoid().numpy(), abs=1e-3)

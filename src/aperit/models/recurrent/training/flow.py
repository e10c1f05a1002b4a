"""Training the flow network on the simulator's exact optical flow."""

from pathlib import Path

import numpy as np
from torch import Tensor

from aperit.models.recurrent.networks.flow import FlowNetwork, downsample_maps
from aperit.models.recurrent.training.clips import ClipSampler, build_targets, crop_random_zoom, sample_layer
from aperit.models.recurrent.training.losses import end_point_error
from aperit.models.recurrent.training.recipe import FlowSchedule
from aperit.training.batches import collate
from aperit.training.examples import Example
from aperit.training.trainer import train_network

MAX_FLOW = 60  # cells; longer flow belongs to points that were out of view


def train_flow(network: FlowNetwork, examples: list[Example], schedule: FlowSchedule, directory: Path) -> None:
    clips = ClipSampler(examples, schedule, 2, ("flow",))

    def sample_pair(rng: np.random.Generator) -> dict[str, np.ndarray]:
        previous, current = clips.sample_clip(rng)
        crop = crop_random_zoom(current, schedule.crop, rng)
        row_scale, column_scale = crop.grid.scale
        flow = sample_layer(crop, current, "flow") * np.array(
            [-column_scale if crop.mirrored else column_scale, row_scale], np.float32
        )
        flow = flow.clip(-MAX_FLOW, MAX_FLOW).transpose(2, 0, 1)
        return {
            "current": build_targets(crop, current)[0][None],
            "previous": build_targets(crop, previous)[0][None],
            "flow": flow,
        }

    def compute_losses(rng: np.random.Generator) -> dict[str, Tensor]:
        batch = collate([sample_pair(rng) for _ in range(schedule.batch)])
        downsampling = 2 ** int(rng.integers(4))  # the generator's loss applies the network at four scales
        current, previous = (downsample_maps(batch[name], downsampling) for name in ("current", "previous"))
        terms = {}
        for level, flow in enumerate(reversed(network.predict_pyramid(current, previous))):
            factor = downsampling * network.stride * 2**level
            terms[f"level_{level}"] = end_point_error(factor * flow, downsample_maps(batch["flow"], factor))
        return terms

    train_network(network, compute_losses, schedule, directory)

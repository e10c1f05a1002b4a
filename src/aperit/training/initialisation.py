"""Initialising a network from another one's weights."""

from torch import Tensor, nn


def copy_matching_weights(network: nn.Module, weights: dict[str, Tensor]) -> None:
    """Copy into `network` the overlapping part of each tensor in `weights` whose name it shares."""
    state = network.state_dict()
    for name in state.keys() & weights.keys():
        overlap = tuple(slice(min(sizes)) for sizes in zip(state[name].shape, weights[name].shape, strict=True))
        state[name][overlap] = weights[name][overlap]

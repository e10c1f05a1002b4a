"""The interface of a network on any runtime."""

from typing import Protocol

import numpy as np


class Graph(Protocol):
    """One network, compiled for the shapes of its latest inputs."""

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        """Run one frame. Inputs and outputs have no batch axis, and the next call may overwrite the outputs."""

"""Weighted sampling of examples."""

from collections.abc import Sequence

import numpy as np

from aperit.common.errors import InputError
from aperit.training.examples import Example
from aperit.training.recipe import Schedule


class WeightedSampler:
    """Samples the examples that have all of `layers`, weighted by `schedule.mix`.

    `description` names the required examples in the error that is raised if there are none.
    """

    def __init__(
        self, examples: Sequence[Example], schedule: Schedule, layers: Sequence[str], description: str
    ) -> None:
        self.examples = [
            example
            for example in examples
            if schedule.get_sampling_weight(example.recording) and all(layer in example for layer in layers)
        ]
        if not self.examples:
            raise InputError(
                f"this stage needs {description}, and its mix holds none. Add some to the data or to the mix."
            )
        self._cumulative_weights = np.cumsum(
            [schedule.get_sampling_weight(example.recording) for example in self.examples]
        )

    def sample_example(self, rng: np.random.Generator) -> Example:
        return self.examples[np.searchsorted(self._cumulative_weights, rng.uniform(0, self._cumulative_weights[-1]))]

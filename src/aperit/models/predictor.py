"""The interface between the pipeline and a model."""

from collections.abc import Callable
from typing import Protocol

from aperit.observation import AuxiliaryOutputs, Observation
from aperit.result import Result


class Predictor(Protocol):
    """Predicts depth, labels and confidence in new arrays, which `aperit.safety` then modifies in place."""

    auxiliary_outputs: AuxiliaryOutputs | None = None  # of the last frame, from a predictor that tracks the camera

    def __call__(self, observation: Observation, /) -> Result: ...

    def reset(self) -> None:
        """Clear the temporal state."""


def make_stateless(predictor: Predictor) -> Callable[[Observation], Result]:
    """A function that resets the `predictor` before each frame."""

    def predict_frame(observation: Observation) -> Result:
        predictor.reset()
        return predictor(observation)

    return predict_frame

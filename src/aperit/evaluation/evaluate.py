"""Running and scoring every predictor on every frame of a recording."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from aperit.common.compiled import RowParallelExecutor
from aperit.common.errors import InputError
from aperit.evaluation.accumulator import MetricAccumulator
from aperit.evaluation.predictors import BASELINE, FramePrediction, FramePredictor
from aperit.evaluation.reference import Reference
from aperit.evaluation.temporal import PixelCorrespondences
from aperit.io.source import Frame


@dataclass
class Evaluation:
    accumulators: dict[str, MetricAccumulator]
    frame_count: int = 0
    label_sources: set[str] = field(default_factory=set)  # the sources of the labels by which errors are grouped


def evaluate_predictors(
    samples: Iterable[tuple[Frame, Reference]],
    predictors: Mapping[str, FramePredictor],
    stream: bool,
    on_frame: Callable[[], None] = lambda: None,
    threads: int = 2,
) -> Evaluation:
    """Score `predictors` on `samples`. With `stream`, each frame follows the previous one in time.

    With two `threads` or more, the baseline is computed and scored concurrently with the other predictors.
    """
    predicting = RowParallelExecutor(min(threads, 2))
    scoring = RowParallelExecutor(min(threads, 2))
    evaluation = Evaluation({name: MetricAccumulator() for name in predictors})
    previous_truth = np.empty(0)  # the previous frame's reference depth
    wait_for_baseline: Callable[[], object] = tuple  # waits until the baseline's previous frame is scored
    for index, (frame, reference) in enumerate(samples):
        follows = stream and index > 0
        baseline = predicting.submit_task(predictors[BASELINE], frame, follows) if BASELINE in predictors else None
        predictions = {name: predictor(frame, follows) for name, predictor in predictors.items() if name != BASELINE}
        if reference.depth.any() or reference.labels is not None or reference.groups is not None:
            _check_all_predicted(frame, predictions)
        label_source, classes = _select_labels(reference, predictions)
        if label_source and reference.depth.any():
            evaluation.label_sources.add(label_source)
        tracks = None
        if reference.motion is not None and previous_truth.shape == reference.depth.shape:
            tracks = PixelCorrespondences(frame.camera, previous_truth, reference.motion)
        accumulators = evaluation.accumulators
        wait_for_baseline()
        if baseline:
            wait_for_baseline = scoring.submit_task(
                _add_baseline, accumulators[BASELINE], baseline, index, frame, reference, classes, tracks
            )
        for name, prediction in predictions.items():
            accumulators[name].add_frame(index, frame, prediction, reference, classes, tracks)
        evaluation.frame_count = index + 1
        previous_truth = reference.depth
        on_frame()
    wait_for_baseline()
    return evaluation


def _add_baseline(
    accumulator: MetricAccumulator,
    get_prediction: Callable[[], FramePrediction | None],
    index: int,
    frame: Frame,
    *arguments: Any,
) -> None:
    accumulator.add_frame(index, frame, get_prediction(), *arguments)


def _check_all_predicted(frame: Frame, predictions: Mapping[str, FramePrediction | None]) -> None:
    for name, prediction in predictions.items():
        if prediction is None:
            raise InputError(f"{name} has no prediction for the frame {frame.name}. Name each file like its image.")


def _select_labels(
    reference: Reference, predictions: Mapping[str, FramePrediction | None]
) -> tuple[str | None, np.ndarray | None]:
    """Return the name of the labels by which depth errors are grouped, and those labels."""
    if reference.labels is not None:
        return "the truth", reference.labels
    for name, prediction in predictions.items():
        if prediction and prediction.labels is not None:
            return name, prediction.labels
    return None, None

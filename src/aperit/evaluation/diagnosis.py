"""The verdict of an evaluation: better or worse than interpolation, the likely cause, and a hint."""

import math
import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from aperit.evaluation.accumulator import MetricAccumulator
from aperit.evaluation.predictors import BASELINE, FilePredictor, FramePredictor, ModelPredictor

MIN_IMPROVEMENT = 0.05  # fraction of the mean error
MAX_SCALE_RATIO = 1.25  # to the reference; a larger one is not noise
MAX_OVERCONFIDENCE = 0.1  # the mean confidence minus the fraction of correct pixels


@dataclass(frozen=True)
class PredictorSummary:
    """The metrics of one predictor that the verdict needs."""

    name: str
    predictor: FramePredictor
    mae: float  # metres
    scale: float  # of its depth to the reference
    overconfidence: float

    @classmethod
    def from_metrics(
        cls, name: str, predictor: FramePredictor, tally: MetricAccumulator, metrics: Mapping[str, Any]
    ) -> "PredictorSummary":
        bins = metrics["reliability"]
        pixel_count = sum(row["pixels"] for row in bins)
        overconfidence = sum(row["pixels"] * (row["stated"] - row["right"]) for row in bins) / max(pixel_count, 1)
        mae = metrics["figures"]["completion"]["mae_mm"] / 1e3
        return cls(name, predictor, mae, statistics.median(tally.scales), overconfidence)

    @property
    def has_wrong_scale(self) -> bool:
        return not 1 / MAX_SCALE_RATIO < self.scale < MAX_SCALE_RATIO

    @property
    def scale_text(self) -> str:
        return f"about {self.scale:.3g} times" if math.isfinite(self.scale) else "far beyond"

    def is_better_than(self, other: "PredictorSummary") -> bool:
        return self.mae < (1 - MIN_IMPROVEMENT) * other.mae


def build_verdict(summaries: list[PredictorSummary], check_rig: Callable[[bool], list[str]]) -> list[str]:
    """Paragraphs. `check_rig` takes whether the metrics are poor, and returns the rig's faults."""
    baseline = next((summary for summary in summaries if summary.name == BASELINE), None)
    others = [summary for summary in summaries if summary is not baseline]
    if not others:
        return ["There is no depth to score against, so nothing is compared with interpolation."]
    results = [_compare_with_baseline(summary, baseline) for summary in others]
    if baseline and baseline.has_wrong_scale:
        return [*results, _describe_sensor_unit(baseline)]
    causes = [cause for summary in others if (cause := _describe_wrong_scale(summary, baseline))]
    to_scale = [summary for summary in others if not summary.has_wrong_scale]
    if baseline and to_scale:
        is_no_better = not all(summary.is_better_than(baseline) for summary in to_scale)
        is_overconfident = max(summary.overconfidence for summary in to_scale) > MAX_OVERCONFIDENCE
        causes += check_rig(is_no_better or is_overconfident) or _describe_unknown_cause(
            is_no_better, is_overconfident, to_scale
        )
    return results + causes


def _compare_with_baseline(summary: PredictorSummary, baseline: PredictorSummary | None) -> str:
    if baseline is None:
        return (
            f"{summary.name} has a mean error of {summary.mae:.3g} m. With no sensor there is nothing to interpolate."
        )
    rank = (
        "better than"
        if summary.is_better_than(baseline)
        else "worse than"
        if baseline.is_better_than(summary)
        else "no better than"
    )
    return (
        f"{summary.name} is {rank} interpolation: its mean error is {summary.mae:.3g} m against {baseline.mae:.3g} m."
    )


def _describe_sensor_unit(baseline: PredictorSummary) -> str:
    return (
        f"The sensor itself reads {baseline.scale_text} the reference, so one of them is probably in another unit. "
        "Check depth_scale, which the truth shares, and a stereo pair's baseline. aperit run --check prints distances."
    )


def _describe_wrong_scale(summary: PredictorSummary, baseline: PredictorSummary | None) -> str | None:
    if not summary.has_wrong_scale:
        return None
    finding = f"{summary.name} reads {summary.scale_text} the reference"
    if isinstance(summary.predictor, FilePredictor):
        return f"{finding}, so its unit is probably another. Check --prediction-scale, and that the files hold depth."
    if baseline is None and isinstance(summary.predictor, ModelPredictor):
        return (
            f"{finding}: from a camera alone, the scale is a guess. Check the focal length and the reference's unit. "
            "Then give it odometry with --use-poses or --poses, or tune it to this camera with aperit adapt."
        )
    return None


def _describe_unknown_cause(is_no_better: bool, is_overconfident: bool, summaries: list[PredictorSummary]) -> list[str]:
    if not (is_no_better or is_overconfident) or not any(
        isinstance(summary.predictor, ModelPredictor) for summary in summaries
    ):
        return []
    return [
        "The confidence is too high here. " * is_overconfident
        + "No fault of the rig was found. The likely cause is a scene or sensor unlike those that the model learnt "
        + "from, or measurements so dense that little is left to gain. Look at the image of aperit run --check, "
        + "and tune the model with aperit adapt."
    ]

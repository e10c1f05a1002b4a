"""aperit eval."""

import math
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from aperit.apps.cli.inputs import InputArgument
from aperit.apps.cli.progress import show_progress_bar
from aperit.apps.cli.recorded import open_recording
from aperit.apps.cli.reporting import exit_if_incomplete
from aperit.common.errors import InputError
from aperit.common.terminal import print_message

if TYPE_CHECKING:
    from aperit.evaluation.predictors import FramePredictor
    from aperit.evaluation.reference import ReferenceSplitter
    from aperit.evaluation.report import EvaluationReport
    from aperit.io.source import Source


def evaluate(
    input_spec: InputArgument,
    output: Annotated[Path, Option("--output", "-o", help="The directory for the report.")] = Path("aperit-eval"),
    model: Annotated[
        list[str] | None, Option(help="A name or a directory. May be repeated.", show_default="default")
    ] = None,
    predictions: Annotated[list[Path] | None, Option(help="Another tool's depth files. May be repeated.")] = None,
    prediction_scale: Annotated[float | None, Option(help="Their stored units a metre.")] = None,
    truth: Annotated[Path | None, Option(help="Reference depth files.", show_default="the recording's truth/")] = None,
    beams: Annotated[int | None, Option(min=0, help="Thin the LiDAR to this many beams. 0 is camera only.")] = None,
    alone: Annotated[bool, Option("--alone", help="Take each frame alone, with no memory.")] = False,
    max_frames: Annotated[int | None, Option(min=1, help="Stop after this many frames.")] = None,
    threads: Annotated[int | None, Option(min=1, show_default="the cores, up to 4")] = None,
) -> None:
    """Score models on a recording: against its truth, or else against measurements withheld from them."""
    if prediction_scale is not None and not 0 < prediction_scale < math.inf:
        raise InputError(f"--prediction-scale must be a positive number, not {prediction_scale}")
    from rich.console import Console

    from aperit.common.directories import lock_output_directory
    from aperit.evaluation.predictors import (
        BASELINE,
        FilePredictor,
        FramePredictor,
        InterpolationPredictor,
        ModelPredictor,
    )
    from aperit.evaluation.reference import ReferenceSplitter
    from aperit.evaluation.report import REPORT_FILE, SCORES_FILE, contains_report
    from aperit.pipeline import Pipeline

    recording = Path(input_spec.recording)
    source = open_recording(input_spec.without_poses())
    directories = predictions or []
    with lock_output_directory(
        output, [recording, *directories, *filter(None, [truth])], contains_report, [SCORES_FILE, REPORT_FILE]
    ):
        sampler = ReferenceSplitter(recording, source, truth, beams, may_withhold=not directories)
        trusted = (
            source.rig.trusted or not sampler.has_truth
        )  # withheld points lie where the declared extrinsics put them
        predictors: dict[str, FramePredictor] = {
            name: ModelPredictor(Pipeline(source.camera, name, threads, mask=source.mask, trust_calibration=trusted))
            for name in model or ([] if directories else ["default"])
        }
        predictors |= {f"{path}/": FilePredictor(path, prediction_scale) for path in directories}
        predictors[BASELINE] = InterpolationPredictor()
        damage: list[object] = []
        report = _score_recording(recording, source, sampler, predictors, alone, max_frames, threads or 2, damage)
        report.verdict = _explain_report(report, source, sampler, predictors, threads or 2)
        report.write_files(output)

    for paragraph in report.verdict:
        print_message(paragraph)
    Console().print(report.build_table())
    for title, text in (report.about | {"Scores": output / SCORES_FILE, "Report": output / REPORT_FILE}).items():
        print_message(f"{title + ':':11}{text}")
    exit_if_incomplete(damage + source.problems)


def _score_recording(
    recording: Path,
    source: "Source",
    sampler: "ReferenceSplitter",
    predictors: dict[str, "FramePredictor"],
    alone: bool,
    max_frames: int | None,
    threads: int,
    damage: list[object],
) -> "EvaluationReport":
    """Frames that cannot be read are added to `damage`."""
    from aperit.evaluation import evaluate as evaluation
    from aperit.evaluation.report import EvaluationReport

    stream = source.is_sequence and not alone
    with show_progress_bar("Scoring", min(filter(None, (source.count, max_frames)), default=None)) as advance:
        samples = map(sampler, islice(source.frames(damage.append), max_frames))
        scores = evaluation.evaluate_predictors(samples, predictors, stream, advance, threads)
    if damage and not scores.frame_count:
        raise InputError(str(damage[0]))
    about = {"Input": str(recording), "Frames": f"{scores.frame_count}, {'in order' if stream else 'each alone'}"}
    about["Poses"] = "given" if source.poses else "not given"
    report = EvaluationReport(scores, about | sampler.describe_protocol())
    if not any(summary["figures"] for summary in report.summaries.values()):
        raise InputError(
            f"{recording} has nothing to score against. Add depth, truth or labels, named like its images."
        )
    return report


def _explain_report(
    report: "EvaluationReport",
    source: "Source",
    sampler: "ReferenceSplitter",
    predictors: dict[str, "FramePredictor"],
    threads: int,
) -> list[str]:
    from aperit.evaluation.diagnosis import PredictorSummary, build_verdict
    from aperit.evaluation.predictors import ModelPredictor

    def check_rig(has_poor_metrics: bool) -> list[str]:
        """Against truth a fault shows in the metrics, but against withheld measurements it may not."""
        from aperit.evaluation.rig_check import find_rig_faults

        corrections = (p.pipeline.correction for p in predictors.values() if isinstance(p, ModelPredictor))
        if correction := next(filter(None, corrections), None):
            if correction.applied:
                return [correction.message + " Interpolation was given the sweeps as they are."]
            return find_rig_faults(source, threads, False) or [correction.message]
        return find_rig_faults(source, threads, has_poor_metrics) if has_poor_metrics or not sampler.has_truth else []

    summaries = [
        PredictorSummary.from_metrics(name, predictors[name], tally, report.summaries[name])
        for name, tally in report.accumulators.items()
        if tally.scales
    ]
    return build_verdict(summaries, check_rig)

"""aperit adapt."""

import math
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Annotated

from typer import Argument, Option

from aperit.apps.cli.inputs import InputArgument
from aperit.apps.cli.recorded import open_recording
from aperit.apps.cli.reporting import exit_if_incomplete
from aperit.common.errors import InputError
from aperit.common.extras import require_extra
from aperit.common.terminal import print_message


def adapt_model(
    input_spec: InputArgument,
    output: Annotated[Path, Option("--output", "-o", help="A new or empty directory for the model.")],
    other_inputs: Annotated[
        list[str] | None, Argument(metavar="[INPUT]...", help="More recordings of the same rig.")
    ] = None,
    minutes: Annotated[float, Option(help="The time limit.")] = 10,
    model: Annotated[str, Option(help="The model to start from.")] = "default",
    device: Annotated[str, Option(help="The training device: cpu, cuda or cuda:N.")] = "cpu",
    threads: Annotated[int | None, Option(min=1, show_default="all cores")] = None,
    teacher: Annotated[bool, Option(help="Also distil the model large, which downloads its backbone.")] = True,
) -> None:
    """Fine-tune the model to a rig, from its own recordings with no ground truth."""
    start_time = monotonic()
    names = [input_spec.recording, *(other_inputs or ())]
    problems = list[object]()
    if not 0 < minutes < math.inf:
        raise InputError(f"--minutes must be a positive number, not {minutes}")
    from aperit.common.directories import lock_output_directory

    with lock_output_directory(output, [Path(name) for name in names]):
        sources = {str(Path(name).resolve()): open_recording(replace(input_spec, recording=name)) for name in names}
        with require_extra("train"):
            from aperit.training.adaptation import adapt as adaptation

        report = adaptation.adapt_model(
            sources, output, minutes, model, device, threads, start_time, problems.append, teacher
        )
    before, after = report.before, report.after
    print(f"\n{f'On {report.frames_aside} frames kept aside':30}{'before':>8}{'after':>8}")
    if before.mae_mm is None:
        print(f"{'Depth: AbsRel from the teacher':30}{before.abs_rel:8.3f}{after.abs_rel:8.3f}")
    else:
        print(f"{'With the sensor: MAE, mm':30}{before.mae_mm:8.0f}{after.mae_mm:8.0f}")
        print(f"{'Camera alone: AbsRel':30}{before.abs_rel:8.3f}{after.abs_rel:8.3f}")
    if before.relabelled is not None:
        print(f"{'Labels unlike the teacher':30}{before.relabelled:8.1%}{after.relabelled:8.1%}")
    print()
    if not report.tuned:
        print_message(f"The adapted model is no better, so {output} holds the original weights.")
    print_message(f"Model: {output}\nUse it: aperit run INPUT -o OUT --model {output}")
    exit_if_incomplete(problems + [problem for source in sources.values() for problem in source.problems])

"""aperit export."""

from pathlib import Path
from typing import Annotated

from typer import Option

from aperit.common.extras import require_extra
from aperit.common.terminal import print_message


def export_model(
    output: Annotated[Path, Option("--output", "-o", help="A new or empty directory for the files.")],
    model: Annotated[str, Option(help="A shipped model's name, or a model directory.")] = "default",
) -> None:
    """Write a model as ONNX, for ONNX Runtime, TensorRT and embedded targets."""
    from aperit.common.directories import lock_output_directory
    from aperit.models.model import Model

    loaded_model = Model(model)
    with lock_output_directory(output):
        with require_extra("train"):
            from aperit.training.onnx import export_onnx

        for path in export_onnx(loaded_model, output):
            print_message(path)
    print_message(f"Use it: aperit run INPUT -o OUT --model {output}")

"""The training loop. Each step is seeded by its number, so a resumed run is reproducible."""

import csv
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from matplotlib.figure import Figure
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from aperit.common.atomic import replace_atomically
from aperit.common.errors import InputError
from aperit.training import distributed
from aperit.training.batches import BatchedLoss, load_batches
from aperit.training.learner import StepOptimiser
from aperit.training.recipe import Schedule

FORMAT_VERSION = "1"
Losses = Callable[[np.random.Generator], dict[str, Tensor]]  # samples a batch and returns its loss terms


def train_network(
    network: nn.Module,
    losses: Losses | BatchedLoss,
    schedule: Schedule,
    directory: Path,
    slow: Iterable[nn.Parameter] = (),
) -> None:
    """Train `network` to the end of `schedule`, resuming from the checkpoint in `directory` if there is one.

    The `slow` parameters use `schedule.pretrained_rate`. Each rank samples its own batch.
    """
    directory.mkdir(parents=True, exist_ok=True)
    learner = StepOptimiser(network, losses, schedule, slow)
    completed_steps = _load_checkpoint(network, learner.adam, directory)
    distributed.broadcast_tensors(network.state_dict().values())
    network.train()
    steps = range(completed_steps + 1, schedule.steps + 1)
    seeds = [(schedule.seed, step, distributed.get_rank()) for step in steps]
    step_inputs: Iterator[object] = map(np.random.default_rng, seeds)
    if isinstance(losses, BatchedLoss):
        step_inputs = load_batches(losses.draw, seeds)
    sums: dict[str, float] = defaultdict(float)
    logged_step, start_time = completed_steps, time.perf_counter()
    for step in steps:
        torch.manual_seed(schedule.seed + step + (distributed.get_rank() << 24))
        terms = learner.compute_gradients(next(step_inputs))
        learner.apply_gradients(step)
        for name, term in terms.items():
            sums[name] += term.item()
        if step % schedule.checkpoint_every == 0 or step == schedule.steps:
            means = {name: round(total / (step - logged_step), 5) for name, total in sums.items()}
            distributed.average_tensors(network.buffers())
            _log_losses(directory, {"step": step, "seconds": round(time.perf_counter() - start_time, 1), **means})
            _save_checkpoint(network, learner.adam, step, directory)
            sums.clear()
            logged_step, start_time = step, time.perf_counter()
    network.eval()


def load_weights(network: nn.Module, directory: Path) -> None:
    """Load the checkpoint in a stage's `directory` into `network`."""
    network.load_state_dict(read_checkpoint_weights(directory))


def read_checkpoint_weights(directory: Path) -> dict[str, Tensor]:
    return _filter_by_prefix(_read_checkpoint(directory)[0], "network")


def _read_checkpoint(directory: Path) -> tuple[dict[str, Tensor], int]:
    path = directory / "checkpoint.safetensors"
    if not path.exists():
        raise InputError(f"{path} does not exist yet. Run the stage '{directory.name}' first.")
    with safe_open(path, "pt") as file:
        metadata = file.metadata()
    if metadata["format_version"] != FORMAT_VERSION:
        raise InputError(f"{path} was written by a newer aperit. Upgrade to open it.")
    return load_file(path), int(metadata["step"])


def _filter_by_prefix(tensors: dict[str, Tensor], prefix: str) -> dict[str, Tensor]:
    return {key.split("/", 1)[1]: value for key, value in tensors.items() if key.startswith(f"{prefix}/")}


def _load_checkpoint(network: nn.Module, optimizer: torch.optim.Optimizer, directory: Path) -> int:
    """Load the checkpoint, if there is one. Return the number of completed steps."""
    if not (directory / "checkpoint.safetensors").exists():
        return 0
    tensors, step = _read_checkpoint(directory)
    network.load_state_dict(_filter_by_prefix(tensors, "network"))
    for name, parameter in network.named_parameters():
        for key, value in _filter_by_prefix(_filter_by_prefix(tensors, "optimizer"), name).items():
            # The fused optimizer needs each moment laid out in memory like its parameter.
            moment = value.to(parameter.device) if key == "step" else torch.empty_like(parameter).copy_(value)
            optimizer.state[parameter][key] = moment
    return step


@distributed.run_on_rank_zero
def _save_checkpoint(network: nn.Module, optimizer: torch.optim.Optimizer, step: int, directory: Path) -> None:
    tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
    for name, parameter in network.named_parameters():
        tensors |= {f"optimizer/{name}/{key}": value for key, value in optimizer.state.get(parameter, {}).items()}
    with replace_atomically(directory / "checkpoint.safetensors") as path:
        metadata = {"format_version": FORMAT_VERSION, "step": str(step)}
        save_file({name: value.contiguous() for name, value in tensors.items()}, path, metadata)


@distributed.run_on_rank_zero
def _log_losses(directory: Path, row: dict[str, float]) -> None:
    """Append `row` to curves.csv, dropping any rows from its step on, and plot curves.png."""
    table = directory / "curves.csv"
    previous_rows = csv.DictReader(table.read_text().splitlines()) if table.exists() else []
    rows: list[dict[str, Any]] = [*(old for old in previous_rows if int(old["step"]) < row["step"]), row]
    with replace_atomically(table) as path, path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(row))
        writer.writeheader()
        writer.writerows(rows)
    figure = Figure(layout="tight")
    axes = figure.subplots()
    for name in list(row)[2:]:
        axes.semilogy([int(entry["step"]) for entry in rows], [float(entry[name]) for entry in rows], label=name)
    axes.set(title=directory.name, xlabel="step", ylabel="loss")
    axes.legend()
    figure.savefig(directory / "curves.png")
    print(directory.name, *(f"{name}={value}" for name, value in row.items()), flush=True)

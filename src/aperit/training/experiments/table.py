"""A table of results, beside the values that the paper published."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from aperit.common.atomic import write_atomically
from aperit.evaluation.metrics import Metrics

Rows = dict[str, Metrics]


@dataclass(frozen=True)
class Experiment:
    compute_rows: Callable[..., Rows]  # takes one path for each required option
    required_options: tuple[str, ...] = ()  # option names


def format_markdown(rows: Rows, published: dict[str, Any]) -> str:
    """Format `rows` with the published values in brackets. Rows that only the paper has come last."""
    published_rows = {
        row: dict(zip(published["columns"], values, strict=False)) for row, values in published["rows"].items()
    }
    columns = list(dict.fromkeys(column for metrics in rows.values() for column in metrics))

    def format_cell(row: str, column: str) -> str:
        value = rows.get(row, {}).get(column)
        published_value = published_rows.get(row, {}).get(column)
        formatted = (
            "" if value is None else f"{value:.{4 if column.startswith('ssim') else 3 if abs(value) < 2 else 2}f}"
        )
        return (formatted if published_value is None else f"{formatted} ({published_value:g})").strip()

    lines = [["", *columns], ["---"] * (1 + len(columns))]
    lines += [[row, *(format_cell(row, column) for column in columns)] for row in rows | published_rows]
    return f"### {published['title']}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def write_table(directory: Path, name: str, rows: Rows, text: str) -> None:
    write_atomically(
        directory / f"{name}.json", json.dumps({"format_version": 1, "rows": rows}, indent=2).encode(), b"\n"
    )
    write_atomically(directory / f"{name}.md", text.encode())


def average_metrics(rows: list[Metrics]) -> Metrics:
    """Average each metric over `rows`."""
    return {name: sum(row[name] for row in rows) / len(rows) for name in rows[0]}

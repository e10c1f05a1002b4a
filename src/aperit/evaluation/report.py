"""Writing an evaluation as JSON, as an HTML page, and as a terminal table."""

import json
from base64 import b64encode
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich import box
from rich.table import Table
from rich.text import Text

from aperit.common.atomic import write_atomically
from aperit.common.terminal import escape_control_characters
from aperit.evaluation import charts
from aperit.evaluation.error_maps import SATURATION_ERROR
from aperit.evaluation.evaluate import Evaluation
from aperit.evaluation.tables import TableRows, build_metric_tables, format_cells

SCORES_FILE = "scores.json"
REPORT_FILE = "report.html"
FILE_KIND = "aperit evaluation"
MIOU = "over the classes in the truth (Cityscapes' devkit also counts, as 0, those that are only predicted)"


def contains_report(directory: Path) -> bool:
    try:
        return json.loads((directory / SCORES_FILE).read_bytes())["kind"] == FILE_KIND
    except (OSError, ValueError, KeyError, TypeError):
        return False


class EvaluationReport:
    """`about` describes what was scored and how, by title. `verdict` holds the paragraphs of the diagnosis."""

    def __init__(self, evaluation: Evaluation, about: dict[str, str]) -> None:
        self.verdict: list[str] = []
        self.accumulators = evaluation.accumulators
        self.about = about
        self._label_sources = sorted(evaluation.label_sources)
        self.summaries = {name: accumulator.get_summary() for name, accumulator in evaluation.accumulators.items()}
        if any(summary["iou_percent_by_class"] for summary in self.summaries.values()):
            self.about = about | {"mIoU": MIOU}

    def write_files(self, directory: Path) -> None:
        header = {"format_version": 1, "kind": FILE_KIND, "aperit_version": version("aperit"), "about": self.about}
        scores = json.dumps(header | {"verdict": self.verdict, "contenders": self.summaries}, indent=1)
        page = self._render_page()
        write_atomically(directory / SCORES_FILE, scores.encode(), b"\n")
        write_atomically(directory / REPORT_FILE, page.encode(errors="replace"))

    def build_table(self) -> Table:
        table = Table("", box=box.SIMPLE_HEAD)
        for name in self.summaries:
            table.add_column(Text(escape_control_characters(name)), justify="right", overflow="fold")
        for title, rows in build_metric_tables(self.summaries):
            table.add_row(Text(title, "bold"))
            for row_title, row in rows.items():
                table.add_row(Text(f"  {row_title}"), *(Text(cell.text, "green" * cell.best) for cell in row))
        return table

    def _render_page(self) -> str:
        summaries = list(self.summaries.values())
        over_time = [summary["mae_mm_over_time"] for summary in summaries]
        reliability = [[(row["stated"], row["right"]) for row in summary["reliability"]] for summary in summaries]
        worst = {
            name: [(frame, mae, b64encode(jpeg).decode()) for mae, frame, jpeg in reversed(accumulator.worst_frames)]
            for name, accumulator in self.accumulators.items()
            if accumulator.worst_frames
        }
        environment = Environment(
            loader=PackageLoader("aperit.evaluation", "."), autoescape=True, undefined=StrictUndefined
        )
        return environment.get_template("report.html").render(
            verdict=self.verdict,
            about=self.about,
            names=list(self.summaries),
            tables=list(build_metric_tables(self.summaries)),
            by_distance=_build_breakdown(summaries, "mae_mm_by_distance"),
            by_class=_build_breakdown(summaries, "mae_mm_by_class"),
            classes_from=self._label_sources,
            ious=_build_breakdown(summaries, "iou_percent_by_class", higher_is_better=True),
            over_time=charts.LineChart.from_series(over_time) if any(over_time) else None,
            reliability=charts.LineChart.from_series(reliability, 1) if any(reliability) else None,
            plot=(charts.WIDTH, charts.HEIGHT),
            worst=worst,
            full_error=round(100 * SATURATION_ERROR),
        )


def _build_breakdown(summaries: list[dict[str, Any]], key: str, higher_is_better: bool = False) -> TableRows:
    parts = dict.fromkeys(part for summary in summaries for part in summary[key])
    return {part: format_cells([summary[key].get(part) for summary in summaries], higher_is_better) for part in parts}

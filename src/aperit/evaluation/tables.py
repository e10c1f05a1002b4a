"""The metrics' titles and order, and the tables that show them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from aperit.classes import Label

_EIGEN = {
    "abs_rel": "AbsRel",
    "sq_rel": "SqRel",
    "rmse": "RMSE, m",
    "rmse_log": "RMSE of log",
    "delta1": "Within 1.25",
    "delta2": "Within 1.25^2",
    "delta3": "Within 1.25^3",
}
_LABELS = {"miou_percent": "mIoU, %", "accuracy_percent": "Accuracy, %"}
GROUPS = {
    "completion": (
        "KITTI depth completion",
        {
            "rmse_mm": "RMSE, mm",
            "mae_mm": "MAE, mm",
            "irmse_per_km": "iRMSE, 1/km",
            "imae_per_km": "iMAE, 1/km",
            "missed_percent": "Near, but put too far, %",
            "density_percent": "Density, %",
        },
    ),
    "eigen": ("Eigen, true scale", _EIGEN),
    "eigen_scaled": ("Eigen, median scaling", _EIGEN),
    "disparity": ("Disparity", {"d1_percent": "D1, %", "bad3_percent": "Over 3 px, %"}),
    "picture": ("Depth as an image", {"psnr_db": "PSNR, dB", "ssim": "SSIM"}),
    "labels": (f"All {len(Label)} classes", _LABELS),
    "groups": ("CamVid's 11 classes", _LABELS),
    "temporal": ("Change between frames", {"depth_percent": "Depth, %", "label_percent": "Labels, %"}),
    "confidence": ("Confidence", {"calibration": "Calibration gap", "ranking": "Most confident 80%: error ratio"}),
}
HIGHER_IS_BETTER = {"delta1", "delta2", "delta3", "density_percent", "psnr_db", "ssim", *_LABELS}


class TableCell(NamedTuple):
    text: str
    best: bool
    value: float | None


TableRows = dict[str, list[TableCell]]  # by title, a cell for each predictor


def format_cells(values: list[float | None], higher_is_better: bool = False) -> list[TableCell]:
    """Format one row of values, and mark the best if they differ."""
    distinct = {value for value in values if value is not None}
    best = (max if higher_is_better else min)(distinct) if len(distinct) > 1 else None
    return [
        TableCell(
            "-" if value is None else f"{value:.0f}" if value >= 100 else f"{value:#.3g}",
            value is not None and value == best,
            value,
        )
        for value in values
    ]


def build_metric_tables(summaries: Mapping[str, Any]) -> Iterator[tuple[str, TableRows]]:
    """Yield the title and the rows of each group of metrics that some predictor has."""
    for group, (title, names) in GROUPS.items():
        groups = [summary["figures"].get(group, {}) for summary in summaries.values()]
        rows = {
            row_title: format_cells([metrics.get(name) for metrics in groups], name in HIGHER_IS_BETTER)
            for name, row_title in names.items()
            if any(name in metrics for metrics in groups)
        }
        if rows:
            yield title, rows

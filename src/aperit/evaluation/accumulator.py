"""Accumulating one predictor's metrics, frame by frame."""

from collections import defaultdict
from itertools import pairwise
from typing import Any

import cv2
import numpy as np

from aperit.classes import GROUP_COUNT, GROUP_NAMES, Label, get_class_groups
from aperit.evaluation import protocols
from aperit.evaluation.error_maps import render_error_map
from aperit.evaluation.metrics import (
    MIN_DEPTH,
    Metrics,
    compute_class_ious,
    compute_confusion_matrix,
    compute_label_metrics,
    compute_psnr,
    compute_ssim,
    find_bad_disparities,
    select_scored,
)
from aperit.evaluation.predictors import FramePrediction
from aperit.evaluation.protocols import MAX_DEPTH
from aperit.evaluation.reference import Reference
from aperit.evaluation.temporal import PixelCorrespondences
from aperit.io.source import Frame

BAND_EDGES = (0, 1, 2, 5, 10, 20, 40, 60, 100)  # metres
BAND_BY_METRE = (np.digitize(np.arange(256), BAND_EDGES) - 1).astype(np.uint8)
GROUP_BY_LABEL = get_class_groups(np.arange(256))
MIN_BIN_FRACTION = 2e-4  # a distance band or class with fewer of the pixels is not reported
SCALE_SAMPLES = 5000
WORST_FRAME_COUNT = 3
MIN_TRUTH_DENSITY = 0.5  # for PSNR and SSIM


class MetricAccumulator:
    def __init__(self) -> None:
        self._by_image: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self._pooled: dict[str, Any] = defaultdict(int)
        self.mae_by_frame: dict[int, float] = {}  # mm, by frame index
        self.worst_frames: list[tuple[float, str, bytes]] = []  # MAE, frame name and error map, by rising MAE
        self.scales: list[float] = []  # each frame's median ratio of depth to truth
        self._previous: FramePrediction | None = None

    def add_frame(
        self,
        index: int,
        frame: Frame,
        prediction: FramePrediction | None,
        reference: Reference,
        classes: np.ndarray | None,
        tracks: PixelCorrespondences | None,
    ) -> None:
        """Score the frame at `index`. `classes` are the (H, W) labels by which depth errors are grouped."""
        previous = self._previous
        self._previous = None
        if prediction is None:
            return
        filled = _fill_gaps(prediction.depth)
        depth = np.minimum(filled, MAX_DEPTH)
        self._previous = FramePrediction(depth, prediction.labels)
        truth = reference.depth
        if (scored := (truth > MIN_DEPTH) & (truth < MAX_DEPTH)).any():
            density = np.count_nonzero((prediction.depth > 0) & scored) / np.count_nonzero(scored)
            self._record("completion", {"density_percent": 100 * float(density)})
            self._add_depth(index, filled[scored], truth[scored], None if classes is None else classes[scored])
            self._add_images(frame, self.mae_by_frame[index], depth, truth, scored)
            for group, metrics in zip(
                ("eigen", "eigen_scaled"), protocols.compute_eigen_errors(filled, truth), strict=True
            ):
                self._record(group, metrics)
            if frame.camera.baseline:
                self._add_disparity(prediction.depth, truth, frame.camera.fx * frame.camera.baseline)
            if prediction.confidence is not None:
                self._add_confidence(prediction.confidence, depth, truth)
        if prediction.labels is not None:
            self._add_labels(prediction.labels, reference)
        if tracks and previous:
            self._record("temporal", {"depth_percent": 100 * tracks.compute_depth_change(previous.depth, depth)})
            if previous.labels is not None and prediction.labels is not None:
                change = tracks.compute_label_change(previous.labels, prediction.labels)
                self._record("temporal", {"label_percent": 100 * change})

    def _record(self, group: str, metrics: Metrics) -> None:
        for name, value in metrics.items():
            self._by_image[group][name].append(value)

    def _add_depth(self, index: int, predicted: np.ndarray, true: np.ndarray, classes: np.ndarray | None) -> None:
        """The arrays hold the (N,) scored pixels."""
        step = 1 + len(true) // SCALE_SAMPLES
        self.scales.append(float(np.median(predicted[::step] / true[::step])))
        predicted = np.minimum(predicted, MAX_DEPTH)
        metrics = protocols.compute_completion_errors(predicted, true)
        self._record("completion", metrics)
        self.mae_by_frame[index] = metrics["mae_mm"]
        errors = abs(predicted - true)
        self._pooled["distance"] += protocols.sum_by_bin(cv2.LUT(true.astype(np.uint8), BAND_BY_METRE).ravel(), errors)
        if classes is not None:
            self._pooled["class"] += protocols.sum_by_bin(classes, errors)

    def _add_images(self, frame: Frame, mae: float, depth: np.ndarray, truth: np.ndarray, scored: np.ndarray) -> None:
        if np.count_nonzero(scored) > MIN_TRUTH_DENSITY * scored.size and min(scored.shape) > 10:
            images = np.where(scored, depth, MAX_DEPTH), np.where(scored, truth, MAX_DEPTH)
            self._record(
                "picture",
                {"psnr_db": min(compute_psnr(*images, MAX_DEPTH), 100), "ssim": compute_ssim(*images, MAX_DEPTH)},
            )
        if len(self.worst_frames) < WORST_FRAME_COUNT or mae > self.worst_frames[0][0]:
            self.worst_frames.append((mae, frame.name, render_error_map(frame.image, depth, truth * scored)))
            self.worst_frames = sorted(self.worst_frames)[-WORST_FRAME_COUNT:]

    def _add_disparity(self, depth: np.ndarray, truth: np.ndarray, focal_baseline: float) -> None:
        """Gaps take the farther end, as in KITTI's stereo devkit."""
        depth = protocols.fill_rows(depth, np.maximum) if not depth.all() else depth
        predicted, true = select_scored(np.minimum(depth, MAX_DEPTH), truth, np.inf)
        d1, bad3 = (find_bad_disparities(predicted, true, focal_baseline, tolerance) for tolerance in (0.05, 0))
        self._pooled["disparity"] += np.array([len(d1), np.count_nonzero(d1), np.count_nonzero(bad3)])

    def _add_confidence(self, confidence: np.ndarray, depth: np.ndarray, truth: np.ndarray) -> None:
        known = truth > 0
        confidence = confidence[known]
        relative_error = abs(depth[known] / truth[known] - 1)
        reliability = protocols.compute_reliability(confidence, relative_error)
        self._record("confidence", protocols.compute_confidence_errors(confidence, relative_error, reliability))
        self._pooled["reliability"] += reliability

    def _add_labels(self, labels: np.ndarray, reference: Reference) -> None:
        groups = reference.groups
        if reference.labels is not None:
            self._pooled["labels"] += compute_confusion_matrix(labels, reference.labels, len(Label))
            groups = cv2.LUT(reference.labels, GROUP_BY_LABEL) if groups is None else groups
        if groups is not None:
            self._pooled["groups"] += compute_confusion_matrix(cv2.LUT(labels, GROUP_BY_LABEL), groups, GROUP_COUNT)

    def get_summary(self) -> dict[str, Any]:
        """Return the content of this predictor's entry in scores.json."""
        pooled = dict(self._pooled)
        metrics = {
            group: {name: float(np.mean(values)) for name, values in rows.items()}
            for group, rows in self._by_image.items()
        }
        if "disparity" in pooled:
            count, d1, bad3 = pooled["disparity"].tolist()
            metrics["disparity"] = {"d1_percent": 100 * d1 / count, "bad3_percent": 100 * bad3 / count}
        class_names = [label.name.lower().replace("_", " ") for label in Label]
        ious = {}
        for group, names in (("groups", GROUP_NAMES), ("labels", class_names)):
            if np.any(counts := pooled.get(group, 0)):
                scores = compute_label_metrics(counts)
                metrics[group] = {"miou_percent": 100 * scores["iou"], "accuracy_percent": 100 * scores["accuracy"]}
                ious = {names[label]: 100 * iou for label, iou in compute_class_ious(counts).items()}
        bands = [f"{near} to {far} m" for near, far in pairwise(BAND_EDGES)]
        bins = pooled["reliability"].T.tolist() if "reliability" in pooled else []
        return {
            "frames": len(self.mae_by_frame),
            "figures": metrics,
            "mae_mm_by_distance": _compute_mae_by_bin(bands, pooled.get("distance")),
            "mae_mm_by_class": _compute_mae_by_bin(class_names, pooled.get("class")),
            "iou_percent_by_class": ious,
            "mae_mm_over_time": [[index, mae] for index, mae in self.mae_by_frame.items()],
            "reliability": [
                {"pixels": int(count), "stated": confidence / count, "right": correct / count}
                for count, confidence, correct in bins
                if count
            ],
            "worst_frames": [{"name": name, "mae_mm": mae} for mae, name, _ in reversed(self.worst_frames)],
        }


def _fill_gaps(depth: np.ndarray) -> np.ndarray:
    """Gaps take the nearer end, as in KITTI's depth devkit. An empty prediction becomes inf."""
    if depth.all():
        return depth
    filled = protocols.fill_rows(depth, np.minimum)
    return np.where(filled > 0, filled, np.inf)


def _compute_mae_by_bin(names: list[str], sums: np.ndarray | None) -> dict[str, float]:
    """Convert the (2, bins) pixel counts and error sums in metres to the MAE in mm, by bin name."""
    if sums is None:
        return {}
    rows = zip(names, *sums.tolist(), strict=False)
    min_count = MIN_BIN_FRACTION * sums[0].sum()
    return {name: 1e3 * total / count for name, count, total in rows if count > min_count}

"""The tables of Miclea and Nedevschi. An error is the percentage of truth pixels that are empty or 3 px off."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError
from aperit.evaluation.metrics import find_bad_disparities
from aperit.geometry.camera import Camera
from aperit.geometry.depth import fill_from_nearest, filter_min_depth, zero_invalid
from aperit.models.guided.experiments import filters, matchers
from aperit.models.guided.method.core import Upsampler
from aperit.models.guided.method.interpolation import Interpolation
from aperit.simulation.recording import Recording, Setup
from aperit.training.datasets.entry import disparity_to_depth
from aperit.training.experiments.frames import ModelRunner, read_test_frames
from aperit.training.experiments.table import Rows

FILTERS = {
    "Median": filters.apply_median,
    "Bilateral": filters.apply_bilateral,
    "Guided": filters.apply_guided,
    "Fast bilateral": filters.apply_fast_bilateral,
}
MATCHERS = {
    "Census": matchers.match_census,
    "Block matching": matchers.match_blocks,
    "Semi-global matching": matchers.match_semi_global,
}
WITHHELD_FRACTION = 0.2175  # the fraction of merged LiDAR points that the paper's input lacked
KITTI_BASELINE = 0.5327  # metres
TRUE_LABELS = "True labels"  # the row whose network is given them


class BadPixelTable:
    """Pools the bad-pixel masks of each table cell over frames."""

    def __init__(self) -> None:
        self._bad: dict[str, dict[str, list[np.ndarray]]] = defaultdict(lambda: defaultdict(list))

    def add(self, row: str, depth: np.ndarray, truth: np.ndarray, camera: Camera, column: str = "error") -> None:
        self._bad[row][column].append(
            find_bad_disparities(depth, truth, camera.fx * (camera.baseline or KITTI_BASELINE))
        )

    def get_rows(self) -> Rows:
        return {
            row: {column: 100 * float(np.concatenate(bad).mean()) for column, bad in columns.items()}
            for row, columns in self._bad.items()
        }


def score_filters(stereo: Path, dense: ModelRunner) -> Rows:
    table = BadPixelTable()
    for camera, layers, _ in read_test_frames(stereo, ["right", "truth"]):
        image = layers["image"]
        input_depth = (
            layers["sensor"] if "sensor" in layers else _match_depth(matchers.match_semi_global, camera, layers)
        )
        disparity = disparity_to_depth(input_depth, _require_baseline(camera))  # the conversion is its own inverse
        depths = {"Without": input_depth} | {
            name: disparity_to_depth(apply_filter(image, disparity), camera) for name, apply_filter in FILTERS.items()
        }
        depths["Nearest fill"] = fill_from_nearest(input_depth, input_depth > 0)
        depths["guided-dense"] = dense(camera, image, input_depth).depth
        for row, depth in depths.items():
            table.add(row, depth, layers["truth"], camera)
    return table.get_rows()


def score_inputs(stereo: Path, dense: ModelRunner) -> Rows:
    table = BadPixelTable()
    rng = np.random.default_rng(0)
    for camera, layers, _ in read_test_frames(stereo, ["right", "truth"]):
        truth = layers["truth"]
        cases = {name: (_match_depth(matcher, camera, layers), truth) for name, matcher in MATCHERS.items()}
        withheld = rng.random(truth.shape) < WITHHELD_FRACTION
        cases["Merged LiDAR"] = truth * ~withheld, truth * withheld
        for row, (input_depth, scored) in cases.items():
            table.add(row, input_depth, scored, camera)
            table.add(row, dense(camera, layers["image"], input_depth).depth, scored, camera, "upsampled")
    return table.get_rows()


def score_sparse(sweeps: Path, models: Mapping[str, ModelRunner]) -> Rows:
    table = BadPixelTable()
    for camera, layers, _ in read_test_frames(sweeps, ["sensor", "beam"]):
        input_depth = _keep_16_beams(layers["sensor"], layers["beam"])
        depths = {"Without": input_depth, "Nearest fill": fill_from_nearest(input_depth, input_depth > 0)}
        depths["Interpolation"] = _interpolate_sweep(input_depth)
        depths |= {row: model(camera, layers["image"], input_depth).depth for row, model in models.items()}
        for row, depth in depths.items():
            table.add(row, depth, layers["sensor"], camera)
    return table.get_rows()


def score_semantics(streets: Sequence[Setup], upsamplers: Mapping[str, Upsampler], labeller: ModelRunner) -> Rows:
    """Column `error` is against all 64 beams, and `exact` against the true depth between the 16 input beams."""
    table = BadPixelTable()
    for setup in streets:
        recording = Recording(setup)
        camera = recording.camera
        frame = recording.frame(0)
        input_depth = _keep_16_beams(frame["depth"], frame["beam"])
        exact = zero_invalid(frame["truth"], input_depth.shape) * _mask_between_beams(input_depth)
        predicted_labels = labeller(camera, frame["image"], input_depth).labels
        depths = {"Interpolation": _interpolate_sweep(input_depth)}
        for row, upsample in upsamplers.items():
            depths[row] = upsample(
                frame["image"], input_depth, frame["labels"] if row == TRUE_LABELS else predicted_labels
            )
        for row, depth in depths.items():
            table.add(row, depth, frame["depth"], camera)
            table.add(row, depth, exact, camera, "exact")
    return table.get_rows()


def _keep_16_beams(sweep: np.ndarray, beams: np.ndarray) -> np.ndarray:
    return sweep * (beams % 4 == 1)


def _mask_between_beams(sweep: np.ndarray) -> np.ndarray:
    """Return the mask of pixels that have a return above them and another below."""
    lines = filter_min_depth(sweep, 1, 9) > 0
    return np.logical_or.accumulate(lines) & np.logical_or.accumulate(lines[::-1])[::-1]


def _interpolate_sweep(sweep: np.ndarray) -> np.ndarray:
    """Return the interpolation that a whole-frame network corrects, in metres."""
    return np.exp(Interpolation.from_depth(sweep, sparse=True).log_depth)


def _match_depth(matcher: matchers.Matcher, camera: Camera, layers: dict[str, np.ndarray]) -> np.ndarray:
    return disparity_to_depth(
        matchers.match_with_left_right_check(matcher, layers["image"], layers["right"]), _require_baseline(camera)
    )


def _require_baseline(camera: Camera) -> Camera:
    if not camera.baseline:
        raise InputError("the stereo tables need the camera's baseline. State it in camera.json, in metres.")
    return camera

"""A model's metrics on the validation frames. The field names are keys of origin.json."""

from dataclasses import dataclass

import numpy as np

from aperit.evaluation.holdout import build_holdout_mask
from aperit.evaluation.protocols import MAX_DEPTH
from aperit.geometry.depth import Sensor
from aperit.io.source import Frame
from aperit.pipeline import Pipeline
from aperit.training.examples import Example

TOLERANCE = 0.01  # a relative change below this is noise


@dataclass(frozen=True)
class ValidationResult:
    mae_mm: float | None  # on patches withheld from the sensor; None without a sensor
    abs_rel: float  # of monocular depth, against the sensor or else the teacher
    relabelled: float | None = None  # the fraction of labels that differ from the teacher's
    scale_spread: float | None = None  # the RMS log scale error of monocular depth against the sensor

    @classmethod
    def from_examples(
        cls, pipeline: Pipeline, examples: list[Example], has_teacher: bool = False
    ) -> "ValidationResult":
        errors, relative_errors, relabelled, log_scales = [], [], [], []
        for example in examples:
            monocular = pipeline.process(Frame("", example["image"], example.camera), follows=False)
            relabelled.append(np.mean(monocular.labels != example["taught_labels"]))
            truth = example["truth" if "truth" in example else "taught_depth"].astype(np.float32)
            scored = (truth > 0) & (truth < MAX_DEPTH)
            if "sensor" in example:
                sensor = example["sensor"].astype(np.float32)
                sensor_type: Sensor = "lidar" if example.has_lidar else "depth"
                input_depth = sensor * ~build_holdout_mask(example.camera, sensor, sensor_type)
                scored &= input_depth == 0
            if not scored.any():
                continue
            ratios = np.minimum(monocular.depth[scored], MAX_DEPTH) / truth[scored]
            relative_errors.append(np.mean(abs(ratios - 1)))
            if "sensor" in example:
                result = pipeline.process(
                    Frame("", example["image"], example.camera, depth=input_depth, sensor=sensor_type), follows=False
                )
                errors.append(1e3 * np.mean(abs(np.minimum(result.depth, MAX_DEPTH) - truth)[scored]))
                log_scales.append(np.log(np.median(ratios)))
        return cls(
            float(np.mean(errors)) if errors else None,
            float(np.mean(relative_errors)) if relative_errors else np.nan,
            float(np.mean(relabelled)) if has_teacher else None,
            float(np.sqrt(np.mean(np.square(log_scales)))) if log_scales else None,
        )

    def compute_gain(self, before: "ValidationResult") -> float:
        """Return the total relative gain, with `mae_mm` counted twice; 0 if a metric is worse or none better."""
        pairs = (self.mae_mm, before.mae_mm), (self.abs_rel, before.abs_rel), (self.relabelled, before.relabelled)
        gains = [
            0 if current is None or previous is None else 1 - current / max(previous, 1e-9)
            for current, previous in pairs
        ]
        return sum(gains) + gains[0] if min(gains) > -TOLERANCE and max(gains) > 2 * TOLERANCE else 0

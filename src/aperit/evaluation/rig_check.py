"""A quick check of a recording's rig, to explain poor metrics."""

from itertools import islice

import numpy as np

from aperit.calibration.adjustment import ROTATION, TIME, TRANSLATION
from aperit.calibration.report import calibrate_recording
from aperit.common.errors import InputError
from aperit.geometry.depth import is_valid
from aperit.geometry.se3 import format_rotation
from aperit.io.source import PROBE_COUNT, Source
from aperit.models.model import Model
from aperit.pipeline import Pipeline

FRAME_COUNT = 10
HARMFUL_ADJUSTMENT = np.array([0.4, 0.5, 0.8, 0.15, 0.15, 0.15, 0.02])
UNIT_RATIO = 3.0  # of the sensor's depth to the monocular depth, whose scale is only approximate
WEAK_EVIDENCE = (
    "There is too little evidence to check the LiDAR's extrinsics: its sweeps could not be matched to the images. "
    "That is expected in the dark, in bare scenes and with few beams. Otherwise the extrinsics are far off or the "
    "frames are paired wrongly: see aperit run --check, and run aperit calibrate."
)


def find_rig_faults(source: Source, threads: int, has_poor_metrics: bool) -> list[str]:
    """A paragraph for each fault, with a hint. The sensor's unit is questioned only if it `has_poor_metrics`."""
    frames = islice(source.frames(lambda _: None), PROBE_COUNT)
    frame = next((frame for frame in frames if frame.depth is not None and is_valid(frame.depth).any()), None)
    if frame is None or frame.depth is None:
        return []
    pipeline = Pipeline(frame.camera, threads=threads, mask=source.mask)
    is_measured = is_valid(frame.depth)
    ratio = float(np.median(frame.depth[is_measured] / pipeline(frame.image).depth[is_measured]))
    faults = []
    if has_poor_metrics and ratio and not 1 / UNIT_RATIO < ratio < UNIT_RATIO:
        faults.append(
            f"The sensor reads about {ratio:.2g} times what the camera alone suggests, so its unit may be another. "
            "Check depth_scale, a stereo pair's baseline, and the focal length."
        )
    if frame.sensor == "lidar":
        faults += _check_extrinsics(source, pipeline.model)
    return faults


def _check_extrinsics(source: Source, model: Model) -> list[str]:
    try:
        report = calibrate_recording(source, model, FRAME_COUNT, lambda _: None, search_globally=False)
    except InputError:
        return [WEAK_EVIDENCE]
    if not report.solution.is_verified:
        return [WEAK_EVIDENCE]
    return describe_harmful_errors(report.adjustment, report.solution.uncertainty)


def describe_harmful_errors(adjustment: np.ndarray, uncertainty: np.ndarray) -> list[str]:
    """One paragraph on the parameters of a (7,) `adjustment` that are both harmful and significant, or none."""
    is_off = abs(adjustment) > np.maximum(HARMFUL_ADJUSTMENT, uncertainty)
    findings = []
    if is_off[ROTATION].any():
        findings.append(f"The LiDAR's extrinsics are off by about {format_rotation(adjustment[ROTATION])}.")
    if is_off[TRANSLATION].any():
        findings.append(f"The LiDAR's position is off by about {np.linalg.norm(adjustment[TRANSLATION]):.2f} m.")
    if is_off[TIME]:
        age = f"{abs(1e3 * adjustment[TIME]):.0f} ms {'older' if adjustment[TIME] > 0 else 'newer'}"
        findings.append(f"The sweeps are about {age} than their times say: there is a time offset.")
    hint = "Run aperit calibrate, and give the file that it writes with --camera."
    return [" ".join([*findings, hint])] if findings else []

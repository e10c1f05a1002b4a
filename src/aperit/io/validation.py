"""Plausibility checks of units and intrinsics, shared by all sources."""

import math
from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, select_returns

TRUST_HINT = "If the rig really is so, pass --trust-calibration."

MAX_LOWER_QUARTILE = 100.0  # metres, in any ordinary scene
MIN_UPPER_QUARTILE = 0.05  # metres, even for a close-range camera
MIN_SCALED_FLOAT_MEDIAN = 0.25  # metres: below it, the floats were in metres before depth_scale divided them
MIN_BASELINE, MAX_BASELINE = 0.003, 3.0  # metres: from an endoscope to the width of a lorry
MIN_FOCAL_LENGTH = 0.02  # as a fraction of the width; a shorter one is not in pixels
MIN_RESIZE = 1.18  # principal points lie within a few percent of the centre
MIN_RESIZE_WITH_SIZE = 1.45  # if the calibration declares the image's size, a crop is more likely
MIN_PRINCIPAL_POINT = 0.1  # as a fraction of the centre; a smaller one is normalised, or relative to the centre
MAX_RESIZE_ANISOTROPY = 0.43  # the difference of the two axes' log scale factors, as a fraction of the horizontal one


def check_depth(maps: Iterable[np.ndarray], scale: float = 1) -> None:
    """Raise if the depth `maps`, in `scale` units a metre, are jointly implausible."""
    values = _sample_positive(maps)
    if not values.size:
        return
    lower, median, upper = np.percentile(values, (25, 50, 75)) / scale
    scaled_floats = values.dtype.kind == "f" and scale > 1 and lower * scale < MAX_LOWER_QUARTILE
    if lower > MAX_LOWER_QUARTILE:
        cause = f"it is probably in {_suggest_unit(median * scale)}"
    elif scaled_floats and median < MIN_SCALED_FLOAT_MEDIAN:
        cause = "its float values are probably in metres already"
    elif upper < MIN_UPPER_QUARTILE:
        cause = "it is probably in metres, or another unit larger than the declared one"
    else:
        return
    raise InputError(
        f"the median depth is {median:.3g} m, so {cause}. Give the stored units a metre with --depth-scale: "
        f"1000 for millimetres, 256 for KITTI, 1 for metres. {TRUST_HINT}"
    )


def check_disparity(maps: Iterable[np.ndarray]) -> None:
    """Raise if the depth `maps`, in metres and converted from disparity, are jointly implausible."""
    if median := _find_implausible_median(maps):
        raise InputError(
            f"the disparity gives a median depth of {median:.3g} m, so its unit is probably wrong. Give the stored "
            f"units a pixel with --disparity-scale: 256 for KITTI, 16 for OpenCV, 1 for pixels. {TRUST_HINT}"
        )


def check_ranges(sweeps: Iterable[np.ndarray]) -> None:
    """Raise if the (N, 3) `sweeps` are unlikely to be in metres."""
    if median := _find_implausible_median(np.linalg.norm(select_returns(sweep), axis=1) for sweep in sweeps):
        unit = _suggest_unit(median) if median > 1 else "kilometres"
        raise InputError(
            f"the points' median range is {median:.3g} m, so they are probably in {unit}. Save metres. {TRUST_HINT}"
        )


def check_baseline(metres: float) -> None:
    if not MIN_BASELINE <= metres <= MAX_BASELINE:
        cause = "in millimetres or centimetres" if metres > MAX_BASELINE else "scaled down twice"
        raise InputError(f"the baseline is {metres:.4g} m, so it is probably {cause}. Give it in metres. {TRUST_HINT}")


def check_intrinsics(camera: Camera, shape: Shape, has_size: bool) -> None:
    """Raise if `camera` does not suit images of `shape`. `has_size` says that the calibration declares this size.

    A resize moves the principal point off the centre by the same factor along both axes, which a crop seldom does.
    """
    height, width = shape
    prefix = f"this calibration is not for {width}x{height} images"
    if camera.fx < MIN_FOCAL_LENGTH * width:
        raise InputError(
            f"{prefix}: fx is {camera.fx:.3g}. Give it in pixels, not millimetres or fractions. {TRUST_HINT}"
        )
    scale_x = (2 * camera.cx + 1) / width
    scale_y = (2 * camera.cy + 1) / height
    prefix += f": its principal point is ({camera.cx:.0f}, {camera.cy:.0f})"
    if max(scale_x, scale_y) < MIN_PRINCIPAL_POINT:
        raise InputError(f"{prefix}, in their corner. Give it in pixels from the top left. {TRUST_HINT}")
    if _is_resize(scale_x, scale_y, MIN_RESIZE_WITH_SIZE if has_size else MIN_RESIZE):
        scale_y = scale_x if math.isclose(scale_y, scale_x, rel_tol=0.15) else scale_y
        size = f"{round(width * _snap_to_ratio(scale_x))}x{round(height * _snap_to_ratio(scale_y))}"
        raise InputError(
            f"{prefix}, so it is probably for {size}. The images were resized, or binning was applied twice "
            f"or not at all. Give it in pixels of their size. {TRUST_HINT}"
        )
    if not 0 <= scale_x <= 2:
        raise InputError(f"{prefix}, outside them. Give it in pixels of that size. {TRUST_HINT}")


def _is_resize(scale_x: float, scale_y: float, min_factor: float) -> bool:
    if min(scale_x, scale_y) <= 0:
        return False
    log_scale = abs(math.log(scale_x))
    return log_scale > math.log(min_factor) and abs(math.log(scale_y / scale_x)) < MAX_RESIZE_ANISOTROPY * log_scale


def _snap_to_ratio(factor: float) -> float:
    """Return the ratio of small integers within 5% of `factor`, or `factor` if there is none."""
    ratio = Fraction(max(factor, 1 / factor)).limit_denominator(3)
    snapped = float(ratio if factor > 1 else 1 / ratio)
    return snapped if math.isclose(factor, snapped, rel_tol=0.05) else factor


def _sample_positive(arrays: Iterable[np.ndarray]) -> np.ndarray:
    """`is_valid` is not used here, since values in the wrong unit fall outside its range."""
    positive = [values[(values > 0) & np.isfinite(values)] for values in arrays]
    return np.concatenate([values[:: 1 + len(values) // 10_000] for values in positive]) if positive else np.empty(0)


def _find_implausible_median(distances: Iterable[np.ndarray]) -> float | None:
    """Return the median of `distances`, in metres, if their quartiles are implausible."""
    values = _sample_positive(distances)
    if not values.size:
        return None
    lower, median, upper = np.percentile(values, (25, 50, 75))
    return median if lower > MAX_LOWER_QUARTILE or upper < MIN_UPPER_QUARTILE else None


def _suggest_unit(median: float) -> str:
    return "millimetres" if median > 500 else "millimetres or centimetres"

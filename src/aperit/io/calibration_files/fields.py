"""Matching of a calibration file's keys to fields, by the table of layouts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import numpy as np

from aperit.common.errors import InputError
from aperit.io.calibration_files.layouts import (
    COMMON_PATTERNS,
    INTRINSICS_MARKER,
    LAYOUTS,
    SCALAR_KEYS,
    CalibrationLayout,
    FieldPatterns,
)
from aperit.io.calibration_files.syntax import Document, parse_numbers, try_parse_numbers

_KNOWN_KEYS = (
    *SCALAR_KEYS,
    *("fx", "fy", "cx", "cy", "distortion", "distortion_model", "fisheye", "width", "height", "rectification"),
    *("right", "lidar_to_camera", "camera_to_lidar", "left_to_right", "time_offset"),
)
# Unknown keys that would affect the depth and so must not be ignored, with the key to use instead.
_KEY_SUGGESTIONS = {
    r"[kp]\d|coeff?s|coefficients|dist(ort.*|_?(co|par).*)?|(radial|tangential).*": "distortion",
    r"(is_?)?fish_?eye.*": "fisheye",
    r"depth_?(units?|factor|map_?factor|scal.*|shift)|(png_)?depth_scale": "depth_scale",
    r"doffs|disp(arity)?_?off.*": "disparity_offset",
    r"(stereo_?)?base_?line.*": "baseline",
    r"frame_?rate|rate_hz": "fps",
    r"(img|image|cam(era)?|lidar)_time_?(offset|shift)": "time_offset",
}
_MODEL_KEY = r"(.*_)?(model|type)"
_NON_PINHOLE_MODEL = r".*(fish_?eye|equi(dist|rect)|kannala|omni|double.?sphere).*|equi|ds|e?ucm|mei|atan|ocam"
_UNSUPPORTED_KEY = r"skew|xi"
_EXTRINSICS_KEY = r"extrinsics?(_?matrix)?|.*(lidar|velo).*cam.*|.*cam.*(lidar|velo).*"


@dataclass(frozen=True)
class CalibrationField:
    key: str  # as the file spells it
    value: Any

    def parse_numbers(self, *sizes: int) -> np.ndarray:
        return parse_numbers(self.key, self.value, *sizes)


class FieldMatcher:
    """Splits a document into recognised `fields` and `unmatched` keys."""

    def __init__(self, document: Document) -> None:
        self.fields: dict[str, CalibrationField] = {}
        self.unmatched = dict(document)
        self.layouts: list[CalibrationLayout] = []
        prefixes = {""}
        for layout in LAYOUTS:
            if layout.has_intrinsics and any(other.has_intrinsics for other in self.layouts):
                continue
            if (prefix := self._find_outermost_prefix(layout.marker)) is not None:
                self.layouts.append(layout)
                self._match_fields(layout.patterns, prefix)
                prefixes.update(_list_prefixes(prefix) if layout.has_intrinsics else ())
        for prefix in sorted(prefixes):
            self._match_fields(COMMON_PATTERNS, prefix)
        if "fx" in self.fields:
            self.fields = {name: field for name, field in self.fields.items() if not _is_annotation(name, field.value)}

    def check_unmatched(self) -> None:
        """Raise for an unmatched key that would affect the depth. Files in a known tool's layout are exempt."""
        if any(layout.tool for layout in self.layouts):
            return
        other_cameras = tuple(filter(None, self._find_prefixes(INTRINSICS_MARKER)))
        has_extrinsics = any("lidar" in name for name in self.fields)
        for key, value in self.unmatched.items():
            if key.startswith(other_cameras):
                continue
            if re.fullmatch(_UNSUPPORTED_KEY, key.lower().rpartition(".")[2]) and _is_nonzero(value):
                raise InputError(f"{key!r} belongs to an unsupported lens model. Calibrate without it.")
            if key == "right":
                raise InputError("'right' must hold the right camera's keys, such as fx. Correct it.")
            if suggestion := _suggest_key(key, value):
                raise InputError(f"{key!r} is not a key of a camera file. Write it as {suggestion!r}.")
            if not has_extrinsics and _is_extrinsics(key, value):
                raise InputError(
                    f"{key!r} does not give its direction. Write it as 'lidar_to_camera' or 'camera_to_lidar': "
                    "a 4x4 matrix, or a rotation (x, y, z, w) and a translation."
                )

    def _find_prefixes(self, marker: str) -> set[str]:
        return {
            prefix
            for key in self.unmatched
            for prefix in _list_prefixes(key)
            if re.fullmatch(marker, key[len(prefix) :])
        }

    def _find_outermost_prefix(self, marker: str) -> str | None:
        """Return the outermost key prefix under which `marker` occurs. A right camera is matched with its left one."""
        prefixes = [prefix for prefix in self._find_prefixes(marker) if not prefix.endswith("right.")]
        level = min((prefix.count(".") for prefix in prefixes), default=0)
        outermost = sorted(prefix for prefix in prefixes if prefix.count(".") == level)
        if len(outermost) > 1:
            names = ", ".join(prefix.rstrip(".") for prefix in outermost)
            raise InputError(f"it holds several cameras: {names}. Keep only the one that took the images.")
        return outermost[0] if outermost else None

    def _match_fields(self, field_patterns: FieldPatterns, prefix: str) -> None:
        keys = [key.removeprefix(prefix) for key in self.unmatched if key.startswith(prefix)]
        matched = set[str]()
        for name, patterns in field_patterns.items():
            groups = [[prefix + key for key in keys if re.fullmatch(pattern, key)] for pattern in patterns.split()]
            matched.update(*groups)
            if name.endswith("intrinsics") and any(groups) and not all(groups):
                raise InputError(f"it has {next(filter(None, groups))[0]}, but not all of fx, fy, cx and cy. Add them.")
            for field in self._collect_fields(groups):
                self._add_field(name, field)
        self.unmatched = {key: value for key, value in self.unmatched.items() if key not in matched}

    def _collect_fields(self, groups: list[list[str]]) -> list[CalibrationField]:
        """A field that consists of several keys takes one number from each. Missing coefficients are zero."""
        if len(groups) == 1 or not any(groups):
            return [CalibrationField(key, self.unmatched[key]) for key in groups[0]]
        count = len(groups) if groups[-1] else min(len(groups), 4)
        values = [parse_numbers(keys[0], self.unmatched[keys[0]], 1)[0] if keys else 0 for keys in groups[:count]]
        return [CalibrationField(", ".join(keys[0] for keys in groups if keys), values)]

    def _add_field(self, name: str, field: CalibrationField) -> None:
        first = self.fields.setdefault(name, field)
        if first is not field and not _are_equal(first.value, field.value):
            raise InputError(f"{first.key} and {field.key} disagree. Keep one of them.")


def _list_prefixes(key: str) -> Iterator[str]:
    """Yield the empty prefix, and each prefix of `key` that ends with a dot."""
    yield ""
    yield from (key[: dot.end()] for dot in re.finditer(r"\.", key))


def _are_equal(first: Any, second: Any) -> bool:
    a, b = map(try_parse_numbers, (first, second))
    return first == second if a is None or b is None else np.array_equal(a, b)


def _suggest_key(key: str, value: Any) -> str | None:
    """Return the key of camera.json that `key` probably means, if any."""
    names = key.strip().lower().split(".")
    outermost = names[1] if names[0] == "right" and len(names) > 1 else names[0]
    if re.fullmatch(_MODEL_KEY, names[-1]) and re.fullmatch(_NON_PINHOLE_MODEL, str(value).lower()):
        return "distortion_model"
    if _is_nonzero(value):
        for pattern, suggestion in _KEY_SUGGESTIONS.items():
            if any(re.fullmatch(pattern, name) for name in names):
                return suggestion
    return next(iter(get_close_matches(outermost, _KNOWN_KEYS, 1, 0.85)), None) if _is_top_level(names) else None


def _is_nonzero(value: Any) -> bool:
    values = try_parse_numbers(value)
    return values is not None and bool(values.any())


def _is_annotation(name: str, value: Any) -> bool:
    """In a file with fx, other tools' keys may hold free text: a camera_model of D435, or a resolution of 1080p."""
    if name == "projection":
        return not re.fullmatch(_NON_PINHOLE_MODEL, str(value).lower())
    return name in ("size", "intrinsics", "R", "P") and isinstance(value, str) and try_parse_numbers(value) is None


def _is_top_level(names: list[str]) -> bool:
    return len(names) == 1 or (len(names) == 2 and names[0] == "right")


def _is_extrinsics(key: str, value: Any) -> bool:
    name_matches = any(re.fullmatch(_EXTRINSICS_KEY, name) for name in key.lower().split("."))
    return name_matches and try_parse_numbers(value) is not None

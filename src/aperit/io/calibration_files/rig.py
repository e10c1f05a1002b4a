"""A recording's calibration, merged from its own files and the user's options."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from pydantic import ValidationError

from aperit.common.errors import InputError, add_error_context, format_validation_error
from aperit.geometry.camera import Camera, validate_transform
from aperit.geometry.depth import Sensor, infer_sensor, is_valid
from aperit.geometry.extrinsics import check_extrinsics
from aperit.geometry.projection import Shape
from aperit.geometry.stereo import UnrectifiedMatcher, compute_rectification, match_stereo_fast
from aperit.io import validation
from aperit.io.calibration_files.conversion import PINHOLE_KEYS, CalibrationValues
from aperit.io.calibration_files.reader import CameraFile, CameraIntrinsics, read_calibration
from aperit.io.codecs.images import read_mask, to_metres
from aperit.io.options import NUMERIC_OPTIONS, CalibrationOptions
from aperit.preprocessing.masks import resize_mask, validate_mask

CalibrationLayer = tuple[object, CalibrationValues]  # the file, topic or option that supplies values, and those values


@dataclass(frozen=True, eq=False)
class Rig:
    config: CameraFile  # the merged calibration
    camera: Camera
    shape: Shape  # of the images
    mask: np.ndarray | None  # (H, W) bool, from --mask
    origin: str  # the files, topics and options that the calibration came from
    trusted: bool  # disables the plausibility checks
    overrides_fps: bool = False  # the user gave a rate, which replaces the recording's timestamps
    checks_extrinsics: bool = True

    @classmethod
    def resolve(
        cls,
        recording: object,
        shape: tuple[int, ...],
        options: CalibrationOptions,
        layers: Sequence[CalibrationLayer] = (),
        pixel_aspect: float = 1,
    ) -> "Rig":
        """Merge and validate the calibration for images of `shape`. `options` override the recording's `layers`.

        `pixel_aspect` is a pixel's width over its height, which a field of view does not determine.
        """
        height, width = shape[:2]
        layers = [layer for layer in (*layers, *_read_option_layers(options, width, height, pixel_aspect)) if layer[1]]
        values = _merge_layers(layers)
        if values.keys().isdisjoint(PINHOLE_KEYS):
            raise _make_uncalibrated_error(recording, options)
        origin = ", ".join(dict.fromkeys(str(name) for name, _ in layers))
        with add_error_context(origin):
            try:
                config = CameraFile.model_validate(_derive_stereo_geometry(values))
            except ValidationError as error:
                raise InputError(
                    f"this is not a camera file ({format_validation_error(error)}). Correct those entries."
                ) from error
            trusted = options.trust_calibration or bool(config.trust_calibration)
            camera = _build_camera(config, (height, width), trusted)
            if not trusted and config.baseline:
                validation.check_baseline(config.baseline)
        mask = None
        if options.mask:
            mask = read_mask(Path(options.mask))
            with add_error_context(options.mask):
                mask = resize_mask(validate_mask(mask), (height, width))
        overrides_fps = options.fps is not None
        return cls(config, camera, (height, width), mask, origin, trusted, overrides_fps, options.check_mounting)

    def remounted(self, lidar_to_camera: ArrayLike, time_offset: float | None = None) -> CameraFile:
        """Return the calibration with new (4, 4) extrinsics in metres and, if given, a new `time_offset` in seconds."""
        height, width = self.shape
        changes = {
            "width": width,
            "height": height,
            "lidar_to_camera": validate_transform(lidar_to_camera, "lidar_to_camera").tolist(),
            "time_offset": self.config.time_offset if time_offset is None else time_offset,
        }
        return CameraFile.model_validate(self.config.model_dump() | changes)

    @property
    def has_extrinsics(self) -> bool:
        """Whether the LiDAR's extrinsics are known."""
        return self.camera.lidar_to_camera is not None

    def check_lidar(self, sweeps: Iterable[np.ndarray], hint: str = "") -> None:
        """Validate the unit of sample (N, 3) `sweeps` and the extrinsics. `hint` ends the error if those are absent."""
        if self.checks_extrinsics and not self.has_extrinsics:
            hint = hint or "Add lidar_to_camera (4x4, metres) to the camera file, or a second --camera with it."
            raise InputError(f"{self.origin}: there are LiDAR sweeps, but nothing says where the LiDAR is. {hint}")
        sweeps = list(sweeps)  # read here, so that their errors are not attributed to the calibration
        with add_error_context(self.origin):
            if not self.trusted:
                validation.check_ranges(sweeps)
            if self.checks_extrinsics:
                planar = not any(sweep[:, 2].any() for sweep in sweeps)  # a planar scan shows no ground to check
                check_extrinsics(self.camera, self.shape, sweeps, self.trusted or planar)

    def check_depth(self, name: object, maps: Iterable[np.ndarray], scale: float = 1) -> Sensor:
        """Validate sample depth `maps`, at their stored size and in `scale` units a metre. Return their sensor type."""
        maps = list(maps)
        if not self.trusted:
            with add_error_context(name):
                validation.check_depth(maps, scale)
        metres = (to_metres(stored, scale) for stored in maps)
        return statistics.mode([infer_sensor(depth) for depth in metres if is_valid(depth).any()] or ["depth"])

    def check_disparity(self, name: object, maps: Iterable[np.ndarray]) -> None:
        """Validate sample depth `maps`, in metres, that were converted from disparity."""
        maps = list(maps)
        if not self.trusted:
            with add_error_context(name):
                validation.check_disparity(maps)

    @property
    def baseline(self) -> float:
        """The stereo baseline in metres. Raises InputError if the calibration describes no usable pair."""
        if self.config.left_to_right and compute_rectification(np.array(self.config.left_to_right)) is None:
            raise InputError(
                f"{self.origin}: its second camera is not to the right of the first, looking the same way. "
                "Give the left camera first, and a pair that is side by side."
            )
        if self.camera.baseline is None:
            raise InputError(
                f"{self.origin}: stereo needs the baseline. Give it in metres, with --baseline or in the camera file."
            )
        return self.camera.baseline

    def compute_stereo_depth(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Return (H, W) metres, registered to `left`, from two (H, W, 3) uint8 images as recorded."""
        if self._unrectified_matcher:
            return self._unrectified_matcher(left, right)
        return match_stereo_fast(self.camera, left, right, self.config.disparity_offset or 0)

    @cached_property
    def _unrectified_matcher(self) -> UnrectifiedMatcher | None:
        """None if the images are already rectified."""
        baseline = self.baseline
        if (right := self.config.right) is None:
            return None
        with add_error_context(f"{self.origin}: the right camera"):
            right_camera = _build_camera(right, self.shape, self.trusted)
        rotations = self._get_rectifying_rotations(right)
        shifted = replace(self.camera, cx=self.camera.cx + (self.config.disparity_offset or 0))
        same_matrix = np.allclose(shifted.matrix, right_camera.matrix, atol=0.01)
        parallel = np.allclose(rotations, np.eye(3), atol=1e-5)
        if same_matrix and parallel and self.camera.is_pinhole and right_camera.is_pinhole:
            return None
        return UnrectifiedMatcher((self.camera, right_camera), rotations, baseline, self.shape)

    def _get_rectifying_rotations(self, right: CameraIntrinsics) -> Sequence[np.ndarray]:
        if self.config.left_to_right and (rotations := compute_rectification(np.array(self.config.left_to_right))):
            return rotations
        pair = self.config, right
        if not all(intrinsics.rectification or intrinsics.to_camera().is_pinhole for intrinsics in pair):
            raise InputError(
                f"{self.origin}: a distorted pair needs each camera's rectification. Calibrate it as a pair."
            )
        return [np.array(intrinsics.rectification or np.eye(3)) for intrinsics in pair]


def _merge_layers(layers: Iterable[CalibrationLayer]) -> CalibrationValues:
    """Later layers override earlier ones. A layer with a focal length also discards the earlier distortion and size."""
    dependent_keys = CameraIntrinsics.model_fields.keys() - PINHOLE_KEYS
    merged: CalibrationValues = {}
    for _, values in layers:
        if "fx" in values:
            merged = {key: value for key, value in merged.items() if key not in dependent_keys}
        merged |= values
    return merged


def _derive_stereo_geometry(values: CalibrationValues) -> CalibrationValues:
    """Add `left_to_right` and `baseline` from the two cameras' poses, unless they are given explicitly."""
    right = values.get("right", {})
    derived: CalibrationValues = {}
    if "camera_to_body" in values and "camera_to_body" in right:
        derived["left_to_right"] = (np.linalg.inv(right["camera_to_body"]) @ values["camera_to_body"]).tolist()
    left_to_right = values.get("left_to_right") or derived.get("left_to_right")
    if left_to_right and compute_rectification(np.array(left_to_right)):
        derived["baseline"] = np.linalg.norm(np.array(left_to_right)[:3, 3])
    elif right.get("stereo_offset") and not left_to_right:
        derived["baseline"] = right["stereo_offset"] - values.get("stereo_offset", 0)
    return derived | values


def _make_uncalibrated_error(recording: object, options: CalibrationOptions) -> InputError:
    if options.files:
        names = " and ".join(map(str, options.files))
        return InputError(
            f"{recording} has no calibration of its intrinsics: there is no focal length in {names}. "
            "Add fx, fy, cx and cy, a second --camera that has them, or --fov DEGREES."
        )
    hint = "Add a camera.json to it, or pass" if isinstance(recording, Path) and recording.is_dir() else "Pass"
    return InputError(
        f"{recording} has no calibration, and depth needs the focal length. {hint} --fov DEGREES "
        "(horizontal field of view) or --camera FILE (JSON with fx, fy, cx, cy; or the file of ROS or another tool)."
    )


def _build_camera(intrinsics: CameraIntrinsics, shape: Shape, trusted: bool) -> Camera:
    """Return the camera, after checking that it suits images of `shape`."""
    camera = intrinsics.to_camera()
    height, width = shape
    if not np.allclose((intrinsics.height or height, intrinsics.width or width), shape, rtol=0.002, atol=0):
        raise InputError(
            f"this calibration is not for {width}x{height} images but for "
            f"{intrinsics.width or '?'}x{intrinsics.height or '?'}. Give it in pixels of that size."
        )
    if not trusted:
        validation.check_intrinsics(camera, shape, has_size=intrinsics.width is not None)
    return camera


def _read_option_layers(
    options: CalibrationOptions, width: int, height: int, pixel_aspect: float
) -> list[CalibrationLayer]:
    rectified = bool(options.rectified)
    layers: list[CalibrationLayer] = [(path, read_calibration(path, rectified)) for path in options.files]
    if options.fov is not None:
        if any("fx" in values for _, values in layers):
            raise InputError("--camera and --fov both give the focal length. Use one of them.")
        camera = Camera.from_fov(options.fov, width, height)
        layers.append(("--fov", camera.to_dict() | {"fy": camera.fx * pixel_aspect}))
    if options.right_camera:
        right = read_calibration(Path(options.right_camera), rectified)
        layers.append((options.right_camera, {"right": right.get("right", right)}))
    numbers = {name: value for name in NUMERIC_OPTIONS if (value := getattr(options, name)) is not None}
    return [*layers, ("options", numbers)]

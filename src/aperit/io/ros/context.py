"""The state that all sensors of a bag share once its topics are selected: options, TF and the camera's calibration."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.projection import Shape
from aperit.geometry.se3 import BODY_TO_OPTICAL
from aperit.io.calibration_files.conversion import PINHOLE_KEYS, CalibrationValues
from aperit.io.calibration_files.reader import CameraIntrinsics
from aperit.io.calibration_files.rig import CalibrationLayer, Rig
from aperit.io.options import CalibrationOptions
from aperit.io.ros.axes import AxesClassifier
from aperit.io.ros.intrinsics import check_binning, infer_rectified, read_calibration_files, read_camera_info
from aperit.io.ros.optical_frames import OpticalFrame, get_stereo_shift
from aperit.io.ros.stereo_pairs import StereoPair
from aperit.io.ros.streams import NoticeCallback
from aperit.io.ros.topic_selection import SelectedTopics
from aperit.io.ros.transforms import TransformBuffer


@dataclass(frozen=True)
class BagContext:
    topics: SelectedTopics
    options: CalibrationOptions
    shape: Shape  # of the images
    transforms: TransformBuffer
    stamp: int  # of the first image that has its measurements; `transforms` are buffered around it
    add_notice: NoticeCallback

    @property
    def frame(self) -> str:
        """The frame_id of the images."""
        return self.topics.image.frame_id or (self.topics.info.frame_id if self.topics.info else "camera")

    @property
    def trusted(self) -> bool:
        return self.options.trust_calibration or bool(self.file_values.get("trust_calibration"))

    @cached_property
    def image_options(self) -> CalibrationOptions:
        """`options`, with `rectified` resolved for the image topic."""
        return infer_rectified(self.options, self.topics.image)

    @cached_property
    def file_values(self) -> CalibrationValues:
        """The user's calibration files. A topic's name alone must neither drop their distortion nor apply it twice."""
        if self.image_options.rectified == bool(self.options.rectified):
            return read_calibration_files(self.image_options)
        conflict = f"{self.topics.image.name} is rectified by its name. Pass --raw if it is not"
        try:
            values = read_calibration_files(self.image_options)
        except InputError as error:
            raise InputError(f"{conflict}. {error}") from error
        if np.any(values.get("distortion", 0)) or values.get("fisheye"):
            raise InputError(f"{conflict}; or else give --camera the rectified intrinsics, which have no distortion.")
        return values

    @cached_property
    def stereo_offset(self) -> float:
        """Metres to the right of the reference camera of its stereo pair."""
        info = self.topics.info
        return self.file_values.get("stereo_offset") or (info.calibration.stereo_offset if info else 0)

    @cached_property
    def stereo_shift(self) -> np.ndarray:
        """The (4, 4) transform from the images' frame, in optical axes, to the camera."""
        intrinsics = self.resolve_intrinsics(self.image_options)
        return get_stereo_shift(
            self.topics.image, self.frame, self.stereo_offset, intrinsics, self.transforms, self.stamp, self.add_notice
        )

    def infer_optical_frame(self) -> OpticalFrame | None:
        """Infer the camera's axes without a LiDAR. None if they are ambiguous."""
        axes = AxesClassifier(self.frame, self.transforms, self.stamp).classify_with_camera().axes
        return {"optical": OpticalFrame(self.frame), "body": OpticalFrame(self.frame, BODY_TO_OPTICAL)}.get(axes)

    def resolve_intrinsics(self, options: CalibrationOptions) -> CameraIntrinsics:
        """Return the camera's raw or rectified intrinsics, as `options` request."""
        config = Rig.resolve(self.topics.image.bag.path, self.shape, options, self._read_info_layers(options)).config
        return CameraIntrinsics.model_validate(config.model_dump(include=set(CameraIntrinsics.model_fields)))

    def resolve_rig(self, *extra_layers: CalibrationLayer) -> Rig:
        layers = *self._read_info_layers(self.image_options), *self._stereo_layers, *extra_layers
        return Rig.resolve(self.topics.image.bag.path, self.shape, self.image_options, layers)

    def _read_info_layers(self, options: CalibrationOptions) -> list[CalibrationLayer]:
        overridden = options.fov is not None or set(PINHOLE_KEYS) <= self.file_values.keys()
        if overridden or not (info := self.topics.info):
            return []
        check_binning(info, self.shape)
        return [(info.name, read_camera_info(info, options))]

    @cached_property
    def _stereo_layers(self) -> list[CalibrationLayer]:
        if not (right := self.topics.right):
            return []
        layers: list[CalibrationLayer] = []
        if right.info and (values := read_camera_info(right.info, infer_rectified(self.options, right))):
            del values["stereo_offset"]  # the baseline is resolved below
            layers.append((right.info.topic, {"right": values}))
        pair = StereoPair.from_streams(self.topics.image, right, self.transforms, self.stamp)
        if not self.trusted:
            pair.check_order()
        files = self.file_values
        in_files = files.keys() & {"baseline", "left_to_right"} or "stereo_offset" in files.get("right", {})
        overridden = self.options.baseline or self.options.right_camera or in_files
        if not overridden and (baseline := pair.resolve_baseline(self.trusted, self.add_notice)):
            layers.append(("P" if baseline == pair.p_baseline else "TF", {"baseline": baseline}))
        return layers

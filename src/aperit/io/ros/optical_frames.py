"""A camera's optical frame, relative to the frame_id of its images."""

import json
from dataclasses import dataclass, field

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.se3 import BODY_TO_OPTICAL, make_transform
from aperit.io.calibration_files.reader import CameraIntrinsics
from aperit.io.poses.sweep_motion import Motion
from aperit.io.ros.axes import AxesDiagnosis
from aperit.io.ros.stereo_pairs import infer_side
from aperit.io.ros.streams import NoticeCallback, TopicStream, list_camera_infos
from aperit.io.ros.transforms import TransformBuffer
from aperit.io.source import SECOND
from aperit.io.validation import TRUST_HINT

SWEEP_SPAN = 3 * SECOND // 20  # from an image to the farthest point of its sweep


@dataclass(frozen=True)
class OpticalFrame:
    frame: str  # a TF frame that is rigidly attached to the camera
    offset: np.ndarray = field(default_factory=make_transform)  # (4, 4), from `frame` to the camera's optical frame

    def lookup_extrinsics(self, source: str, transforms: TransformBuffer, stamp: int) -> np.ndarray | None:
        """Return the (4, 4) transform from `source` to the optical frame. None if TF does not connect them."""
        link = transforms.lookup_transform(source, self.frame, stamp)
        return None if link is None else self.offset @ link

    def _lookup_pose(self, transforms: TransformBuffer, stamp: int) -> np.ndarray:
        return transforms.lookup_pose(self.frame, stamp) @ np.linalg.inv(self.offset)

    def lookup_motion(self, transforms: TransformBuffer, stamp: int) -> Motion | None:
        """Return the camera's motion relative to `stamp`. None if it jumps in TF or is static, as without odometry."""
        if transforms.has_jump(
            self.frame, transforms.get_world_frame(self.frame), stamp - SWEEP_SPAN, stamp + SWEEP_SPAN
        ):
            return None
        current = self._lookup_pose(transforms, stamp)
        if np.array_equal(current, self._lookup_pose(transforms, stamp - SECOND // 20)):
            return None
        inverse = np.linalg.inv(current)
        return lambda seconds: inverse @ self._lookup_pose(transforms, stamp + round(seconds * SECOND))


def get_axes_rotation(
    stream: TopicStream, frame: str, diagnosis: AxesDiagnosis, trusted: bool, add_notice: NoticeCallback, hint: str
) -> np.ndarray:
    """Return the (4, 4) rotation from `frame` to optical axes. An ambiguous frame raises, unless `trusted`."""
    finding = (
        f"a body frame (x forward, z up), not an optical frame: {'; '.join(diagnosis.evidence) or 'TF suggests so'}"
    )
    if diagnosis.axes == "ambiguous" and not trusted:
        raise InputError(f"{stream.name}: its frame {frame!r} may be {finding}. If so, {hint}. {TRUST_HINT}")
    if diagnosis.axes != "body":
        return np.eye(4)
    add_notice("Axes", f"{stream.topic}'s frame {frame!r} is taken for {finding}")
    return BODY_TO_OPTICAL


def format_extrinsics_hint(lidar_to_frame: np.ndarray, stereo_shift: np.ndarray) -> str:
    """Return the hint that gives `lidar_to_camera` for the case that the images' frame is a body frame."""
    matrix = (stereo_shift @ BODY_TO_OPTICAL @ lidar_to_frame).round(5) + 0.0
    return f"pass --camera with a file that holds {json.dumps({'lidar_to_camera': matrix.tolist()})}"


def get_stereo_shift(
    image: TopicStream,
    frame: str,
    offset: float,
    intrinsics: CameraIntrinsics,
    transforms: TransformBuffer,
    stamp: int,
    add_notice: NoticeCallback,
) -> np.ndarray:
    """Return the (4, 4) transform to a camera `offset` metres right of `frame`. ROS pairs share the left frame."""
    if not offset or _has_own_frame(image, frame, offset, transforms, stamp):
        return np.eye(4)
    if offset * infer_side(image.topic) < 0:
        raise InputError(
            f"{image.name}: Tx in its P puts it {abs(offset):.3g} m to the {'right' if offset > 0 else 'left'} of "
            f"the frame {frame!r}, against its name. Correct Tx (0 on the left, -fx times the baseline on the right), "
            "or pass --camera with a file that holds lidar_to_camera."
        )
    add_notice(
        "Tx", f"{image.topic} is taken to be {offset:.3g} m to the right of its frame {frame!r}, as Tx in its P says"
    )
    return np.linalg.inv(make_transform(intrinsics.rectification)) @ make_transform(translation=(-offset, 0, 0))


def _has_own_frame(image: TopicStream, frame: str, offset: float, transforms: TransformBuffer, stamp: int) -> bool:
    """Whether `frame` is this camera's own, so that TF already includes the offset, as in kitti2bag's bags."""
    if any(
        x.frame_id == frame and not np.isclose(x.calibration.stereo_offset, offset)
        for x in list_camera_infos(image.bag)
    ):
        return False
    side = infer_side(image.topic) or np.sign(offset)
    if image.topic.startswith("/kitti/") or infer_side(frame) == side:
        return True
    others = (transforms.lookup_transform(other, frame, stamp) for other in transforms.frames)
    reference_to_camera = make_transform(translation=(-offset, 0, 0))
    return any(other is not None and _is_close(other, reference_to_camera, abs(offset)) for other in others)


def _is_close(actual: np.ndarray, expected: np.ndarray, baseline: float) -> bool:
    parallel = np.allclose(actual[:3, :3], expected[:3, :3], atol=0.1)
    return parallel and bool(np.linalg.norm(actual[:3, 3] - expected[:3, 3]) < 0.15 * baseline)

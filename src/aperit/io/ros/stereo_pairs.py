"""Detection of stereo pairs and their baseline, from each camera's P, from TF and from the topic names."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from aperit.common.errors import InputError
from aperit.io.ros.axes import has_optical_name
from aperit.io.ros.streams import NoticeCallback, TopicStream
from aperit.io.ros.transforms import TransformBuffer
from aperit.io.validation import TRUST_HINT

BASELINE_TOLERANCE = 0.05  # relative, between P's baseline and TF's
MIN_PARALLEL_TRACE = 3.99999  # of the transform between row-aligned cameras: 0.2 degrees
MAX_OFF_AXIS_FRACTION = 0.02  # of the baseline: the vertical or forward offset of such cameras
BASELINE_HINT = "Correct the bag, or name the topics and give --baseline in metres."
LEFT_NAME = re.compile(r"left|infra(red_)?1")
RIGHT_NAME = re.compile(r"(?<!b)right|infra(red_)?2")


@dataclass(frozen=True)
class StereoPair:
    """How far `right` is to the right of `left` according to P, TF and the names. Each is zero if unknown."""

    left: TopicStream
    right: TopicStream
    p_baseline: float  # metres
    tf_baseline: float  # metres
    name_order: int  # only a sign
    aligned: bool  # whether TF has the two side by side and parallel

    @classmethod
    def from_streams(
        cls, left: TopicStream, right: TopicStream, transforms: TransformBuffer, stamp: int
    ) -> "StereoPair":
        link = transforms.lookup_transform(right.frame_id, left.frame_id, stamp)
        link = np.eye(4) if link is None else link
        x, y, _ = link[:3, 3]
        body_frame = abs(y) > abs(x) and not has_optical_name(left.frame_id)
        lateral = -y if body_frame else x
        distance = float(np.linalg.norm(link[:3, 3]))
        aligned = np.trace(link) > MIN_PARALLEL_TRACE and abs(lateral) * math.hypot(1, MAX_OFF_AXIS_FRACTION) > distance
        name_order = int(np.sign(infer_side(right.topic) - infer_side(left.topic)))
        return cls(
            left,
            right,
            right.stereo_offset - left.stereo_offset,
            math.copysign(distance, lateral),
            name_order,
            bool(aligned),
        )

    @property
    def support_count(self) -> int:
        """The number of sources that support this order of the cameras, minus those that contradict it."""
        return int(np.sign([self.p_baseline, self.tf_baseline, self.name_order]).sum())

    def check_order(self) -> None:
        """P alone does not count, since a wrong sign there is common."""
        if self.support_count < 0 and min(self.tf_baseline, self.name_order) < 0:
            raise self._make_error(f"they seem to be swapped, as {self._evidence}. Swap the two topics. {TRUST_HINT}")

    def resolve_baseline(self, trusted: bool, add_notice: NoticeCallback) -> float | None:
        """Return the baseline in metres, or None if neither P nor TF gives it."""
        has_both = self.p_baseline and self.tf_baseline
        if (
            has_both
            and not trusted
            and not math.isclose(abs(self.p_baseline), abs(self.tf_baseline), rel_tol=BASELINE_TOLERANCE)
        ):
            raise self._make_error(f"P and TF disagree, as {self._evidence}. {BASELINE_HINT}")
        has_tx = self.left.stereo_offset or self.right.stereo_offset
        if self.p_baseline > 0 and (trusted or self.is_p_supported):
            if self.tf_baseline < 0:
                add_notice("Stereo", f"TF has the two cameras the wrong way round, so P is used: {self._evidence}")
            return self.p_baseline
        if self.tf_baseline > 0 and self.support_count > 0 and (self.p_baseline or self.aligned):
            if has_tx:
                add_notice("Stereo", f"P does not give the baseline as ROS defines it, so TF is used: {self._evidence}")
            return self.tf_baseline
        if has_tx:
            raise self.make_tx_error()
        return None

    def make_tx_error(self) -> InputError:
        rule = "The left P's Tx should be 0, and the right one's negative: -fx times the baseline."
        return self._make_error(f"{self._evidence}. {rule} {BASELINE_HINT}")

    @property
    def is_p_supported(self) -> bool:
        """A positive Tx beside a zero needs a second source: it may be the right camera's, with the wrong sign."""
        return self.support_count > (0 if self.right.stereo_offset else 1)

    @property
    def _evidence(self) -> str:
        text = (
            f"Tx in P is {_get_tx(self.left):+.4g} for {self.left.topic} and {_get_tx(self.right):+.4g} for the other"
        )
        text += f" (a baseline of {self.p_baseline:.4g} m)"
        return f"{text}, and TF's baseline is {self.tf_baseline:.4g} m" if self.tf_baseline else text

    def _make_error(self, cause: str) -> InputError:
        return InputError(f"{self.left.name} and {self.right.topic} as left and right: {cause}")


def find_stereo_pair(
    cameras: Sequence[TopicStream], image: TopicStream | None, transforms: TransformBuffer
) -> tuple[TopicStream, TopicStream] | None:
    """Return two `cameras` as left and right if they form a pair. If `image` is given, it must be the left."""
    stamp = 0
    for message in cameras[0].sample_messages(1):
        transforms.advance_to(message.stamp, message.log_time)
        stamp = message.stamp
    first, second = cameras
    orders = (
        StereoPair.from_streams(first, second, transforms, stamp),
        StereoPair.from_streams(second, first, transforms, stamp),
    )
    pair = max(orders, key=lambda pair: (pair.support_count, pair.name_order, pair.tf_baseline))
    if image is None and pair.p_baseline > 0 and not pair.is_p_supported:
        raise pair.make_tx_error()
    named_pair = pair.name_order and (pair.aligned or pair.right.stereo_offset) and image is None
    if (pair.p_baseline or named_pair) and image in (None, pair.left):
        return pair.left, pair.right
    return None


def infer_side(name: str) -> int:
    """-1 for left, 1 for right, 0 for neither or both."""
    return bool(RIGHT_NAME.search(name.lower())) - bool(LEFT_NAME.search(name.lower()))


def _get_tx(camera: TopicStream) -> float:
    return float(camera.info.calibration.p[0, 3]) if camera.info else 0.0

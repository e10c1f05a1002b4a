"""A bag's poses: from TF, or from a topic of Odometry."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np

from aperit.common.errors import InputError
from aperit.io.poses.validation import MAX_SEARCHED_FRAMES
from aperit.io.ros.axes import BASE_FRAME
from aperit.io.ros.optical_frames import OpticalFrame
from aperit.io.ros.streams import NoticeCallback, TopicStream, find_requested, format_streams, list_streams
from aperit.io.ros.topics import ODOMETRY_TYPES, Bag, Message
from aperit.io.ros.transforms import ODOMETRY_BODY, TransformBuffer, describe_missing_link, is_continuous_frame
from aperit.io.source import FrameEntry, PoseLookup, PoseProvider, load_intact

PREFERRED_TOPICS = "filtered", "(^|/)odom(etry)?$"  # patterns, in order of preference


@dataclass(frozen=True)
class PoseChain:
    """The path from the camera to `world`: through TF only, or through TF to the `body` whose poses `topic` holds."""

    optical: OpticalFrame
    world: str
    topic: str | None = None
    body: str = ""

    def lookup_pose(
        self, transforms: TransformBuffer, odometry: TransformBuffer | None, stamp: int
    ) -> np.ndarray | None:
        """Return the (4, 4) camera-to-world pose at `stamp`, or None in a gap of the odometry. A jump raises."""
        frame = self.optical.frame if odometry is None else ODOMETRY_BODY
        if (odometry or transforms).has_jump(frame, self.world, stamp - 1, stamp + 1):
            raise InputError("the odometry jumps")
        if odometry is None:
            has_data = transforms.has_data_at(self.optical.frame, self.world, stamp)
            to_world = transforms.lookup_transform(self.optical.frame, self.world, stamp) if has_data else None
            return None if to_world is None else _keep_if_finite(to_world @ np.linalg.inv(self.optical.offset))
        to_camera = self.optical.lookup_extrinsics(self.body, transforms, stamp)
        if to_camera is None or not odometry.has_data_at(ODOMETRY_BODY, self.world, stamp):
            return None
        return _keep_if_finite(odometry.lookup_pose(ODOMETRY_BODY, stamp) @ np.linalg.inv(to_camera))


def find_tf_chain(optical: OpticalFrame, transforms: TransformBuffer) -> PoseChain | None:
    """None unless a dynamic link connects the camera to a world frame that is not part of the robot."""
    world = transforms.get_world_frame(optical.frame)
    if not transforms.has_dynamic_link(optical.frame, world) or (
        BASE_FRAME.search(world) and not is_continuous_frame(world)
    ):
        return None
    return PoseChain(optical, world)


class BagPoseFinder:
    """`optical_frames` are the TF frames that lead to the camera. `transforms` are buffered around `first_image`."""

    def __init__(
        self,
        bag: Bag,
        optical_frames: list[OpticalFrame],
        transforms: TransformBuffer,
        first_image: Message,
        add_notice: NoticeCallback,
    ) -> None:
        self._bag = bag
        self._optical_frames = optical_frames
        self._transforms = transforms
        self._first_image = first_image
        self._add_notice = add_notice

    def find_poses(self, topic: str | None, body: str | None, entries: Iterator[FrameEntry]) -> PoseProvider | None:
        """Prefer a continuous world frame, and then TF to a topic. `body` overrides the topic's child_frame_id."""
        streams = list_streams(self._bag, *ODOMETRY_TYPES)
        if stream := find_requested(self._bag, topic, "--odom-topic", streams):
            return self._make_poses(self._find_topic_chain(stream, body))
        streams = list(filter(self._is_readable, streams))
        tf_chains = (find_tf_chain(optical, self._transforms) for optical in self._optical_frames)
        tf_chain = None if body else next(filter(None, tf_chains), None)
        if tf_chain and is_continuous_frame(tf_chain.world):
            return self._make_poses(tf_chain)
        continuous = [stream for stream in streams if is_continuous_frame(stream.frame_id)]
        connected = [x for x in continuous if self._find_optical_frame(x.first_message.child_frame_id.lstrip("/"))]
        # TF without motion only anchors the robot in a map.
        if tf_chain and not connected and _has_motion(self._make_poses(tf_chain), entries):
            return self._make_poses(tf_chain)
        if not streams:
            return None
        return self._make_poses(self._find_topic_chain(_select_preferred(connected or continuous or streams), body))

    def _is_readable(self, stream: TopicStream) -> bool:
        return any(load_intact([partial(stream.decode_first, bool)], self._report_damage))

    def _find_optical_frame(self, body: str) -> OpticalFrame | None:
        for optical in self._optical_frames:
            if optical.lookup_extrinsics(body, self._transforms, self._first_image.stamp) is not None:
                return optical
        return None

    def _find_topic_chain(self, stream: TopicStream, body: str | None) -> PoseChain:
        body = (body or stream.first_message.child_frame_id).lstrip("/")
        if not (optical := self._find_optical_frame(body)):
            cause = describe_missing_link(body, self._optical_frames[-1].frame)
            raise InputError(f"{stream.name}: {cause}, or name the frame that its poses are of, with --poses-frame.")
        return PoseChain(optical, stream.frame_id, stream.topic, body)

    def _make_poses(self, chain: PoseChain) -> PoseProvider:
        origin = f"{chain.topic or 'TF'}, in {chain.world!r}"
        return PoseProvider(origin, lambda: self._create_lookup(chain), chain.world)

    def _create_lookup(self, chain: PoseChain) -> PoseLookup:
        transforms = TransformBuffer(self._bag, on_damage=self._report_damage)
        odometry = TransformBuffer(self._bag, chain.topic, self._report_damage) if chain.topic else None

        def lookup_pose(entry: FrameEntry) -> np.ndarray | None:
            assert entry.stamp is not None
            for tree in filter(None, (transforms, odometry)):
                tree.advance_to(entry.stamp, entry.stamp + self._first_image.log_time - self._first_image.stamp)
            try:
                pose = chain.lookup_pose(transforms, odometry, entry.stamp)
            except InputError as error:
                self._report_damage(error)
                return None
            if pose is None:
                self._add_notice("Pose gaps", f"some frames have no pose near their time in {chain.topic or 'TF'}")
            return pose

        return lookup_pose

    def _report_damage(self, error: InputError) -> None:
        self._add_notice("Bad poses", "some of the odometry jumps, is damaged or holds no rotation, and is left out")


def _select_preferred(streams: list[TopicStream]) -> TopicStream:
    for pattern in ("", *PREFERRED_TOPICS):
        if len(matches := [stream for stream in streams if re.search(pattern, stream.topic)]) == 1:
            return matches[0]
    raise InputError(f"several topics hold odometry. Choose with --odom-topic: {format_streams(streams)}.")


def _has_motion(poses: PoseProvider, entries: Iterator[FrameEntry]) -> bool:
    matrices = (entry.pose for entry in poses.attach_to(islice(entries, MAX_SEARCHED_FRAMES)) if entry.pose is not None)
    start = next(matrices, None)
    return start is not None and any(not np.array_equal(start, pose) for pose in matrices)


def _keep_if_finite(pose: np.ndarray) -> np.ndarray | None:
    return pose if np.isfinite(pose).all() else None

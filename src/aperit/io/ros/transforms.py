"""The TF tree: time-varying transforms between a robot's coordinate frames."""

import re
from bisect import bisect_left, insort
from collections.abc import Callable
from heapq import merge
from types import SimpleNamespace
from typing import Any

import numpy as np

from aperit.common.errors import DamageError, add_error_context
from aperit.geometry.se3 import from_pose_message, interpolate_pose
from aperit.io.poses.trajectory import covers_stamp, find_jump_intervals, overlaps_interval
from aperit.io.ros import realsense
from aperit.io.ros.messages import get_header_stamp
from aperit.io.ros.topics import TF_TYPES, Bag, Message
from aperit.io.source import SECOND, load_intact

BUFFER_WINDOW = SECOND  # transforms are buffered for this long before and after the current image
MAX_EXTRAPOLATION = SECOND // 5  # past a link's first or last transform
MAX_LINK_LATENCY = 10 * SECOND  # the timeout for a link that is logged late, as in tf2
DISCOVERY_PERIOD = 5 * SECOND  # of log time, read at the start to discover the links
MAX_STAMP_LEAD = 6 * 3600 * SECOND  # a transform stamped further ahead is on another clock, and is not buffered
JUMP_CONTEXT = 4  # samples on each side, whose velocity tells a jump from motion
ODOMETRY_BODY = "the body"  # replaces the child_frame_id of an Odometry
CONTINUOUS_FRAME = re.compile(r"(^|[/_])odom(etry|_combined|_frame)?$")  # REP 105: its ancestors may jump


class TransformBuffer:
    """The static transforms, and a sliding window of each dynamic link. Stamps are in nanoseconds.

    With an `odometry_topic`, that topic is the only link.
    """

    def __init__(
        self, bag: Bag, odometry_topic: str | None = None, on_damage: Callable[[DamageError], object] | None = None
    ) -> None:
        self._bag = bag
        self._on_damage = on_damage or bag.report_problem
        self._parents: dict[str, str] = {}
        self._static: dict[str, Any] = {}
        self._history: dict[str, list[tuple[int, Any]]] = {}
        self._stamp_leads: dict[str, int] = {}  # each dynamic link's stamp minus its log time
        self._first_log_time: int | None = None
        self._last_log_time = 0
        topics = [odometry_topic] if odometry_topic else bag.find_topics(*TF_TYPES)
        static = [topic for topic in topics if topic.endswith("static")]
        for topic in static:
            for message in bag.read_messages(topic):
                self._add_static(message)
        for parent, child, matrix in [] if odometry_topic else realsense.read_static_links(bag):
            self._parents[child] = parent
            self._static[child] = matrix
        dynamic = (bag.read_messages(topic) for topic in topics if topic not in static)
        self._pending = merge(*dynamic, key=lambda message: message.log_time)

    def advance_to(self, stamp: int, log_time: int) -> None:
        """Read messages until every link is buffered around an image with this `stamp` and `log_time`."""
        while not self._is_buffered(stamp, log_time) and (message := next(self._pending, None)):
            self._add_dynamic(message, stamp)

    def lookup_transform(self, source: str, target: str, stamp: int) -> np.ndarray | None:
        """Return the (4, 4) transform from `source` to `target`, in metres. None if they are not connected."""
        source_chain = self.list_ancestry(source)
        target_chain = self.list_ancestry(target)
        if (common := next((frame for frame in source_chain if frame in target_chain), None)) is None:
            return None
        from_target = self._compose_chain(target_chain[: target_chain.index(common)], stamp)
        return np.linalg.inv(from_target) @ self._compose_chain(source_chain[: source_chain.index(common)], stamp)

    def lookup_pose(self, frame: str, stamp: int) -> np.ndarray:
        """Return the (4, 4) transform from `frame` to its world frame."""
        return self._compose_chain(self._get_chain(frame, self.get_world_frame(frame)), stamp)

    def get_world_frame(self, frame: str) -> str:
        """Return the odometry frame among the ancestors of `frame`, or else the root of its tree."""
        ancestry = self.list_ancestry(frame)
        return next(filter(is_continuous_frame, ancestry), ancestry[-1])

    def has_dynamic_link(self, frame: str, world: str) -> bool:
        return any(child not in self._static for child in self._get_chain(frame, world))

    def has_data_at(self, frame: str, world: str, stamp: int) -> bool:
        """Whether the dynamic links up to `world` have samples around `stamp`. A joint at rest needs none."""
        dynamic = [child for child in self._get_chain(frame, world) if child not in self._static]
        for child in dynamic:
            (start, before), (end, after) = self._find_bracket(child, stamp)
            is_at_rest = child != dynamic[-1] and np.array_equal(_to_matrix(before), _to_matrix(after))
            if not is_at_rest and not covers_stamp(start, end, stamp):
                return False
        return bool(dynamic)

    def has_jump(self, frame: str, world: str, start: int, end: int) -> bool:
        """Whether a dynamic link up to `world` jumps between the stamps `start` and `end`, as at an outlier."""
        for child in set(self._get_chain(frame, world)) - self._static.keys():
            history = self._history[child]
            first, last = (bisect_left(history, stamp, key=_get_sample_stamp) for stamp in (start, end))
            stamps, links = zip(*history[max(first - JUMP_CONTEXT, 0) : last + JUMP_CONTEXT], strict=True)
            positions = np.array([(link.translation.x, link.translation.y, link.translation.z) for link in links])
            if overlaps_interval(find_jump_intervals(np.array(stamps), positions), start, end):
                return True
        return False

    @property
    def frames(self) -> list[str]:
        return sorted({*self._parents, *self._parents.values()})

    def list_children(self, frame: str) -> list[str]:
        return [child for child, parent in self._parents.items() if parent == frame]

    def list_ancestry(self, frame: str) -> list[str]:
        """Return `frame`, its parent, and so on up to the root."""
        ancestry = [frame]
        while (parent := self._parents.get(ancestry[-1])) is not None and parent not in ancestry:
            ancestry.append(parent)
        return ancestry

    def _get_chain(self, frame: str, world: str) -> list[str]:
        """Return the ancestry of `frame` up to but excluding `world`. Empty if `world` is not an ancestor."""
        ancestry = self.list_ancestry(frame)
        return ancestry[: ancestry.index(world)] if world in ancestry else []

    def _is_buffered(self, stamp: int, log_time: int) -> bool:
        """The link with the highest latency decides. Undiscovered links are assumed to have the image's latency."""
        if self._first_log_time is None or self._last_log_time < self._first_log_time + DISCOVERY_PERIOD:
            return False
        image_lead = stamp - log_time
        leads = self._stamp_leads.values()
        slowest = min(
            (lead for lead in leads if lead > image_lead - MAX_LINK_LATENCY), default=max(leads, default=image_lead)
        )
        return self._last_log_time + min(image_lead, slowest) >= stamp + BUFFER_WINDOW

    def _add_static(self, message: Message) -> None:
        self._static |= {self._register_link(link): link.transform for link in self._decode_links(message)}

    def _add_dynamic(self, message: Message, current_stamp: int) -> None:
        self._last_log_time = message.log_time
        self._first_log_time = message.log_time if self._first_log_time is None else self._first_log_time
        for link in self._decode_links(message):
            self._insert_sample(link, get_header_stamp(link.header) or message.log_time, current_stamp)

    def _insert_sample(self, link: Any, stamp: int, current_stamp: int) -> None:
        child = self._register_link(link)
        self._stamp_leads[child] = stamp - self._last_log_time
        history = self._history.setdefault(child, [])
        if not history or stamp < current_stamp + MAX_STAMP_LEAD:
            insort(history, (stamp, link.transform), key=_get_sample_stamp)
        while len(history) > 2 and history[1][0] < current_stamp - BUFFER_WINDOW:
            del history[0]

    def _decode_links(self, message: Message) -> list[Any]:
        return [link for decoded in load_intact([message.decode], self._on_damage) for link in _extract_links(decoded)]

    def _register_link(self, link: Any) -> str:
        self._parents[child := link.child_frame_id.lstrip("/")] = link.header.frame_id.lstrip("/")
        return child

    def _compose_chain(self, children: list[str], stamp: int) -> np.ndarray:
        matrix = np.eye(4)
        for child in children:
            with add_error_context(f"{self._bag.path}: TF of {child}"):
                matrix = self._interpolate_link(child, stamp) @ matrix
        return matrix

    def _interpolate_link(self, child: str, stamp: int) -> np.ndarray:
        if child in self._static:
            return _to_matrix(self._static[child])
        (start, before), (end, after) = self._find_bracket(child, stamp)
        first = _to_matrix(before)
        last = _to_matrix(after)
        if start == end or np.array_equal(first, last):
            return last
        fraction = (min(max(stamp, start - MAX_EXTRAPOLATION), end + MAX_EXTRAPOLATION) - start) / (end - start)
        return interpolate_pose(first, last, fraction)

    def _find_bracket(self, child: str, stamp: int) -> tuple[tuple[int, Any], tuple[int, Any]]:
        history = self._history[child]
        index = min(max(bisect_left(history, stamp, key=_get_sample_stamp), 1), len(history) - 1)
        return history[max(index - 1, 0)], history[index]


def is_continuous_frame(frame: str) -> bool:
    return bool(CONTINUOUS_FRAME.search(frame))


def describe_missing_link(source: str, target: str) -> str:
    return f"TF does not join {source!r} to {target!r}: record /tf_static"


def _extract_links(message: Any) -> list[Any]:
    """Return the transforms of a TFMessage, or the pose of an Odometry as a transform."""
    if hasattr(message, "transforms"):
        return list(message.transforms)
    pose = message.pose.pose
    link = SimpleNamespace(rotation=pose.orientation, translation=pose.position)
    return [SimpleNamespace(header=message.header, child_frame_id=ODOMETRY_BODY, transform=link)]


def _get_sample_stamp(sample: tuple[int, Any]) -> int:
    return sample[0]


def _to_matrix(link: Any) -> np.ndarray:
    """Conversion is lazy, so that an invalid transform elsewhere in the tree raises no error."""
    return link if isinstance(link, np.ndarray) else from_pose_message(link.rotation, link.translation)

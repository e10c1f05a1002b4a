"""The recordings of RealSense's SDK and Viewer, which store the calibration on SDK-specific topics.

A .bag holds typed messages on them. A .db3 holds Strings of `key=value;key=value`.
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import validate_transform
from aperit.geometry.se3 import from_pose_message, make_transform
from aperit.io.calibration_files.camera_info import CameraInfo
from aperit.io.ros.topics import Bag, Message
from aperit.io.source import load_intact

STRING_TYPE = "std_msgs/String"
_TOPIC = re.compile(r"(?P<sensor>/device_\d+/sensor_\d+)/(?P<type>[^/]+)_(?P<index>\d+)/(?P<rest>.+)")


def get_frame_id(topic: str) -> str | None:
    """Return the stream's frame_id as newer SDK recordings spell it. Older ones call every frame "0" or "1"."""
    if not (match := _TOPIC.fullmatch(topic)):
        return None
    numbered = match["type"] == "Infrared" or match["index"] != "0"
    return match["type"] + match["index"] if numbered else match["type"]


def find_info_topics(bag: Bag) -> list[str]:
    return [topic for topic in bag.find_topics(STRING_TYPE) if get_frame_id(topic) and topic.endswith("/camera_info")]


def parse_camera_info(message: Any) -> CameraInfo:
    entries = _parse_entries(message)
    fx, fy, cx, cy = (float(entries[key]) for key in ("fx", "fy", "ppx", "ppy"))
    matrix = np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])
    size = int(entries["width"]), int(entries["height"])
    return CameraInfo(
        matrix, _parse_numbers(entries["coeffs"]), np.zeros((3, 3)), np.zeros((3, 4)), entries["model"], size
    )


def read_static_links(bag: Bag) -> Iterator[tuple[str, str, np.ndarray]]:
    """Yield each parent, child and (4, 4) child-to-parent transform. The SDK stores the inverse."""
    for topic in bag.find_topics(STRING_TYPE, "geometry_msgs/Transform"):
        if (frame := get_frame_id(topic)) and (group := re.search(r"/tf/(?:ref_)?(\d+)$", topic)):
            convert = _parse_text_extrinsics if bag.types[topic] == STRING_TYPE else _convert_extrinsics
            for matrix in load_intact(
                (partial(x.decode_with, convert) for x in islice(bag.read_messages(topic), 1)), bag.report_problem
            ):
                yield f"ref_{group[1]}", frame, np.linalg.inv(matrix)


class DepthUnits:
    """The size of a depth topic's stored unit in metres, as the recording declares it."""

    def __init__(self, bag: Bag, topic: str) -> None:
        self._topic_match = _TOPIC.fullmatch(topic)
        self._settings = list(self._read_settings(bag)) if self._topic_match else []

    def get_unit(self, message: Message, decoded: Any) -> float | None:
        """Return the unit of `message` in metres. None for a topic that is not the SDK's and declares no unit."""
        earlier = [unit for since, unit in self._settings if since <= message.log_time]
        candidates = getattr(decoded, "depth_units", 0), *earlier[::-1], *(unit for _, unit in self._settings)
        unit = next((unit for unit in candidates if 0 < unit <= 1), None)
        if unit is None and self._topic_match:
            raise InputError(
                f"{message.origin} does not declare its Depth Units. Give units a metre with --depth-scale."
            )
        return None if unit is None else float(f"{unit:.6g}")  # removes float32 rounding error

    def _read_settings(self, bag: Bag) -> Iterator[tuple[int, float]]:
        """Yield each log time and unit: from the sensor's option, or else from the first frame's metadata."""
        assert self._topic_match
        option = f"{self._topic_match['sensor']}/option/Depth_Units/value"
        for topic in bag.types:
            if topic.replace(" ", "_") == option:
                yield from (
                    (x.log_time, x.decode_with(lambda value: float(value.data))) for x in bag.read_messages(topic)
                )
                return
        metadata = self._topic_match.string.removesuffix(self._topic_match["rest"]) + "image/metadata"
        if bag.types.get(metadata) == STRING_TYPE:
            for message in islice(bag.read_messages(metadata), 1):
                yield (
                    message.log_time,
                    message.decode_with(lambda text: float(_parse_entries(text).get("depth_units", 0))),
                )


def _convert_extrinsics(message: Any) -> np.ndarray:
    return from_pose_message(message.rotation, message.translation)


def _parse_text_extrinsics(message: Any) -> np.ndarray:
    entries = _parse_entries(message)
    column_major = _parse_numbers(entries["rotation"]).reshape(3, 3)
    return validate_transform(make_transform(column_major.T, _parse_numbers(entries["translation"])), "the extrinsics")


def _parse_entries(message: Any) -> dict[str, str]:
    return dict(entry.split("=", 1) for entry in message.data.split(";") if "=" in entry)


def _parse_numbers(text: str) -> np.ndarray:
    return np.array(text.split(","), float)

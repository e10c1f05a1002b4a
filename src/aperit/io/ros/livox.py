"""Decoding of Livox's CustomMsg with NumPy, since a generic decoder would create an object for every point."""

import struct
from types import SimpleNamespace

import numpy as np

from aperit.common.limits import check_point_count
from aperit.geometry.projection import is_return
from aperit.io.codecs.point_clouds import extract_xyz
from aperit.io.ros.messages import DecodedCloud

MESSAGE_TYPES = tuple(
    f"{package}/CustomMsg"
    for package in ("livox_ros_driver", "livox_ros_driver2", "livox_interfaces", "livox_interfaces2")
)
POINT_SIZE = 19  # bytes: offset_time, x, y, z, reflectivity, tag and line
PREAMBLE_SIZE = 4  # bytes: ROS 1's sequence number, or CDR's encapsulation
METADATA_SIZE = 16  # bytes: timebase, point_num, lidar_id and three reserved


def decode_message(data: bytes, byte_order: str, aligned: bool) -> DecodedCloud:
    """`byte_order` is < or >. CDR is `aligned`: each number starts at a multiple of its size."""
    seconds, nanoseconds, length = struct.unpack_from(f"{byte_order}III", data, PREAMBLE_SIZE)
    name_start = PREAMBLE_SIZE + 12
    name_end = name_start + length
    frame_id = data[name_start:name_end].rstrip(b"\0").decode()
    padding = (PREAMBLE_SIZE - name_end) % 8 if aligned else 0
    list_start = name_end + padding + METADATA_SIZE
    (count,) = struct.unpack_from(f"{byte_order}I", data, list_start)
    body = memoryview(data)[list_start + 4 :]
    stride = POINT_SIZE + 1 if aligned else POINT_SIZE
    if abs(len(body) - count * stride) > (3 if aligned else 0):
        raise ValueError("the points do not fill the message")
    check_point_count(count)
    dtype = [("nanoseconds", f"{byte_order}u4"), *((axis, f"{byte_order}f4") for axis in "xyz")]
    table: np.ndarray = np.ndarray(count, dtype, body, strides=stride) if count else np.empty(0, dtype)
    points = extract_xyz(table)
    valid = is_return(points)
    offsets = table["nanoseconds"][valid] / 1e9
    header = SimpleNamespace(stamp=SimpleNamespace(sec=seconds, nanosec=nanoseconds), frame_id=frame_id)
    return DecodedCloud(header, points.compress(valid, 0), offsets if offsets.any() else None)

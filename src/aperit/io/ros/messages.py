"""Conversion of ROS sensor messages, from a bag or from rclpy, to arrays."""

import re
import struct
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.common.limits import check_image_size, check_point_count
from aperit.io.codecs.images import decode_bytes, to_metres
from aperit.io.codecs.point_clouds import extract_return_rings, extract_returns
from aperit.io.codecs.rvl import decode_rvl
from aperit.io.ros.scans import convert_scan

MILLIMETRE_SCALE = 1000  # REP 118's unit for integers

_TO_RGB = {  # the channel count and OpenCV's conversion code
    "rgb": (3, None),
    "bgr": (3, cv2.COLOR_BGR2RGB),
    "rgba": (4, cv2.COLOR_RGBA2RGB),
    "bgra": (4, cv2.COLOR_BGRA2RGB),
    "mono": (1, cv2.COLOR_GRAY2RGB),
    "bayer_rggb": (1, cv2.COLOR_BayerRGGB2RGB),
    "bayer_bggr": (1, cv2.COLOR_BayerBGGR2RGB),
    "bayer_gbrg": (1, cv2.COLOR_BayerGBRG2RGB),
    "bayer_grbg": (1, cv2.COLOR_BayerGRBG2RGB),
    "uyvy": (2, cv2.COLOR_YUV2RGB_UYVY),
    "yuyv": (2, cv2.COLOR_YUV2RGB_YUY2),
    "nv12": (1, cv2.COLOR_YUV2RGB_NV12),
    "nv21": (1, cv2.COLOR_YUV2RGB_NV21),
}
_ENCODING_ALIASES = {
    "yuv422": "uyvy",
    "yuv422_yuy2": "yuyv",
    "8uc1": "mono8",
    "8uc3": "bgr8",
    "8uc4": "bgra8",
    "16uc1": "mono16",
}
_DEPTH_TYPES = {"16uc1": "u2", "mono16": "u2", "32fc1": "f4", "64fc1": "f8"}
_POINT_TYPES = dict(enumerate(["i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8", "i8", "u8"], 1))

_AUXILIARY_TOPIC = re.compile(
    r"(^|[/_])(ir|infra\w*|thermal|conf\w*|disparity|(range|signal|reflec|nearir)_image)(/|$)"
)
_DEPTH_HEADER = struct.Struct("<iff")  # compressedDepth's


@dataclass(frozen=True)
class DecodedCloud:
    """The points of a message that is not a PointCloud2."""

    header: Any
    points: np.ndarray  # (N, 3) metres in the header's frame; valid returns only
    seconds: np.ndarray | None  # (N,), after the header's stamp
    rings: np.ndarray | None = None  # (N,) ring indices from the driver


def get_header_stamp(header: Any) -> int:
    return int(header.stamp.sec) * 10**9 + int(header.stamp.nanosec)


def _get_encoding(message: Any) -> str:
    """Return the encoding of an Image, or the original encoding of a CompressedImage."""
    return (message.format.partition(";")[0] if _is_compressed(message) else message.encoding).strip().lower()


def is_auxiliary(topic: str) -> bool:
    """Whether `topic` names a depth sensor's auxiliary images, such as infrared or confidence."""
    return bool(_AUXILIARY_TOPIC.search(topic.lower()))


def is_depth(message: Any, topic: str) -> bool:
    encoding = _get_encoding(message)
    if is_auxiliary(topic):
        return False
    if _is_compressed_depth(message):
        return True
    return encoding in ("16uc1", "32fc1", "64fc1") or (encoding in ("mono16", "png") and "depth" in topic.lower())


def is_camera_image(message: Any) -> bool:
    """Whether the message's encoding is one that a camera may have."""
    return not _is_compressed_depth(message) if _is_compressed(message) else _parse_encoding(message)[0] in _TO_RGB


def decode_pixels(message: Any) -> np.ndarray:
    """Return (H, W, 3) RGB pixels of the stored type, from an Image or a CompressedImage."""
    name, bits = _parse_encoding(message)
    if _is_compressed(message):
        if re.search("h26|hevc|av1|vp9", message.format.lower()):
            raise InputError(f"{message.format} is video, not JPEG or PNG. Republish it as images, or export a video.")
        flags = cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
        pixels = decode_bytes(bytes(message.data), flags)
        if pixels.ndim == 3:  # the encoder treats its input as BGR, whatever its encoding
            name = "rgb" if re.search(r"compressed rgb", message.format) else "bgr"
        elif not name.startswith("bayer"):
            name = "mono"
    elif name in _TO_RGB:
        rows = message.height * 3 // 2 if name.startswith("nv") else message.height
        pixels = _unpack_pixels(message, "u2" if bits == "16" else "u1", _TO_RGB[name][0], rows)
    else:
        raise InputError(
            f"the encoding {message.encoding} is not a colour, grey, Bayer or YUV image. Choose another topic."
        )
    conversion = _TO_RGB[name][1]
    return np.array(pixels) if conversion is None else cv2.cvtColor(pixels, conversion)


def decode_depth(message: Any, scale: float | None = None) -> np.ndarray:
    """Return (H, W) float32 metres. `scale`, in units a metre, defaults to 1000 for integers and 1 for floats."""
    stored = decode_stored_depth(message)
    return to_metres(stored, scale or get_default_scale(stored))


def get_default_scale(stored: np.ndarray) -> float:
    return 1 if stored.dtype.kind == "f" else MILLIMETRE_SCALE


def decode_stored_depth(message: Any) -> np.ndarray:
    """Return (H, W) depth in the publisher's unit."""
    encoding = _get_encoding(message)
    if not _is_compressed(message):
        if encoding not in _DEPTH_TYPES:
            raise InputError(f"the encoding {message.encoding} is not depth. Choose a topic of 16UC1 or 32FC1.")
        return _unpack_pixels(message, _DEPTH_TYPES[encoding], 1, message.height)[..., 0]
    data = bytes(message.data)
    header = _DEPTH_HEADER.size if _is_compressed_depth(message) and not data.startswith(b"\x89PNG") else 0
    stored = decode_rvl(data[header:]) if "rvl" in message.format.lower() else decode_bytes(data[header:])
    if stored.dtype != np.uint16 or stored.ndim != 2:
        raise InputError("this is an ordinary image, not depth. Record the raw or the compressedDepth topic.")
    if not header or encoding != "32fc1":
        return stored
    _, gain, offset = _DEPTH_HEADER.unpack_from(data)  # of quantised inverse depth
    return np.divide(gain, stored - np.float32(offset), out=np.zeros(stored.shape, np.float32), where=stored > 0)


def decode_points(message: Any) -> tuple[np.ndarray, np.ndarray | None]:
    """Return a cloud's or a scan's (N, 3) valid points in metres, and their (N,) seconds after its stamp if known."""
    if isinstance(message, DecodedCloud):
        return message.points, message.seconds
    if _is_scan(message):
        return convert_scan(message)
    return extract_returns(_unpack_cloud(message), get_header_stamp(message.header) / 1e9)


def decode_rings(message: Any) -> np.ndarray | None:
    """Return the driver's (N,) ring indices of a cloud's valid points, if it has them."""
    if isinstance(message, DecodedCloud):
        return message.rings
    return None if _is_scan(message) else extract_return_rings(_unpack_cloud(message))


def _unpack_cloud(cloud: Any) -> np.ndarray:
    """Return a PointCloud2's points as a (height, width) structured array."""
    check_point_count(cloud.height * cloud.width)
    if not cloud.height * cloud.width:
        return np.empty((0, 3), np.float32)
    byte_order = ">" if cloud.is_bigendian else "<"
    fields = {field.name.lower(): field for field in cloud.fields if field.datatype in _POINT_TYPES}
    dtype = np.dtype(
        {
            "names": list(fields),
            "formats": [byte_order + _POINT_TYPES[field.datatype] for field in fields.values()],
            "offsets": [field.offset for field in fields.values()],
            "itemsize": cloud.point_step,
        }
    )
    data = np.frombuffer(cloud.data, np.uint8)
    row_size = cloud.width * cloud.point_step
    padded = row_size < cloud.row_step <= len(data) // cloud.height
    strides = cloud.row_step if padded else row_size, cloud.point_step
    return np.ndarray((cloud.height, cloud.width), dtype, data, strides=strides)


def _is_scan(message: Any) -> bool:
    return hasattr(message, "ranges")


def _is_compressed(message: Any) -> bool:
    return hasattr(message, "format")


def _is_compressed_depth(message: Any) -> bool:
    return _is_compressed(message) and "compresseddepth" in message.format.lower()


def _parse_encoding(message: Any) -> tuple[str, str]:
    """Return the channel order, and the bits a channel if the encoding names them."""
    encoding = _get_encoding(message)
    parts = re.fullmatch(r"(nv\d\d|.*?)(8|16|)", _ENCODING_ALIASES.get(encoding, encoding), re.DOTALL)
    assert parts
    return parts[1], parts[2]


def _unpack_pixels(message: Any, type_name: str, channels: int, rows: int) -> np.ndarray:
    if message.height and message.width:
        check_image_size(message.height, message.width)
    dtype = np.dtype((">" if message.is_bigendian else "<") + type_name)
    row_size = message.width * channels * dtype.itemsize
    if not row_size * rows or len(message.data) < rows * max(row_size, message.step):
        raise EOFError
    strides = max(row_size, message.step), channels * dtype.itemsize, dtype.itemsize
    stored = np.ndarray((rows, message.width, channels), dtype, np.frombuffer(message.data, np.uint8), strides=strides)
    return np.ascontiguousarray(stored, type_name)

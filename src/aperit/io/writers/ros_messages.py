"""Results as ROS 2 image messages, built with the message classes of `rosbags`."""

from typing import Any

import numpy as np

from aperit.geometry.camera import Camera
from aperit.io.ros.topics import load_typestore
from aperit.io.source import SECOND
from aperit.io.writers.images import encode_confidence
from aperit.result import Result

IMAGE_TYPE = "sensor_msgs/msg/Image"
INFO_TYPE = "sensor_msgs/msg/CameraInfo"
IMAGE_TOPICS = dict.fromkeys(("image", "depth", "labels", "confidence"), IMAGE_TYPE) | {"camera_info": INFO_TYPE}


def build_message(message_type: str, /, **fields: Any) -> Any:
    """`message_type` is a full name, such as sensor_msgs/msg/Image."""
    return load_typestore(False).types[message_type](**fields)


def serialise_message(message: Any) -> memoryview:
    """Return `message` as little-endian CDR."""
    return load_typestore(False).serialize_cdr(message, message.__msgtype__, little_endian=True)


def build_header(stamp: int, frame_id: str) -> Any:
    """`stamp` is in nanoseconds."""
    seconds, nanoseconds = divmod(stamp, SECOND)
    time = build_message("builtin_interfaces/msg/Time", sec=seconds, nanosec=nanoseconds)
    return build_message("std_msgs/msg/Header", stamp=time, frame_id=frame_id)


def build_image_messages(header: Any, camera: Camera, image: np.ndarray, result: Result) -> dict[str, Any]:
    """Return a message for each of IMAGE_TOPICS. `image` is (H, W, 3) uint8 RGB."""
    return {
        "image": _build_image(header, image, "rgb8"),
        "depth": _build_image(header, result.depth, "32FC1"),  # metres (REP 118), and +Inf for no return (REP 117)
        "labels": _build_image(header, result.labels, "mono8"),
        "confidence": _build_image(header, encode_confidence(result.confidence), "mono8"),
        "camera_info": _build_camera_info(header, camera, *result.depth.shape),
    }


def _build_image(header: Any, pixels: np.ndarray, encoding: str) -> Any:
    height, width = pixels.shape[:2]
    data = np.ascontiguousarray(pixels).view(np.uint8).ravel()
    layout = {"height": height, "width": width, "is_bigendian": 0, "step": len(data) // height}
    return build_message(IMAGE_TYPE, header=header, encoding=encoding, data=data, **layout)


def _build_camera_info(header: Any, camera: Camera, height: int, width: int) -> Any:
    distortion = np.zeros(0) if camera.distortion is None else np.asarray(camera.distortion)
    if camera.fisheye:
        model, coefficient_count = "equidistant", 4
    else:
        model, coefficient_count = ("plumb_bob", 5) if len(distortion) <= 5 else ("rational_polynomial", 8)
    roi = build_message("sensor_msgs/msg/RegionOfInterest", x_offset=0, y_offset=0, height=0, width=0, do_rectify=False)
    return build_message(
        INFO_TYPE,
        header=header,
        height=height,
        width=width,
        distortion_model=model,
        d=np.pad(distortion, (0, max(0, coefficient_count - len(distortion)))),
        k=camera.matrix.ravel(),
        r=np.eye(3).ravel(),
        p=np.pad(camera.matrix, ((0, 0), (0, 1))).ravel(),
        binning_x=0,
        binning_y=0,
        roi=roi,
    )

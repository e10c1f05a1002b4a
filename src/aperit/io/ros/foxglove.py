"""Conversion of Foxglove's protobuf messages to their ROS equivalents."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np
from foxglove_schemas_protobuf.CameraCalibration_pb2 import CameraCalibration
from foxglove_schemas_protobuf.CompressedImage_pb2 import CompressedImage
from foxglove_schemas_protobuf.FrameTransform_pb2 import FrameTransform
from foxglove_schemas_protobuf.FrameTransforms_pb2 import FrameTransforms
from foxglove_schemas_protobuf.LaserScan_pb2 import LaserScan
from foxglove_schemas_protobuf.Odometry_pb2 import Odometry
from foxglove_schemas_protobuf.PointCloud_pb2 import PointCloud
from foxglove_schemas_protobuf.RawImage_pb2 import RawImage
from google.protobuf.message import DecodeError

from aperit.geometry.projection import transform_points
from aperit.geometry.se3 import from_pose_message
from aperit.io.ros.messages import DecodedCloud, decode_points, decode_rings

IMAGE_TYPES = "foxglove.RawImage", "foxglove.CompressedImage"
CALIBRATION_TYPE = "foxglove.CameraCalibration"
CLOUD_TYPE = "foxglove.PointCloud"
SCAN_TYPE = "foxglove.LaserScan"
ODOMETRY_TYPE = "foxglove.Odometry"
TF_TYPES = "foxglove.FrameTransform", "foxglove.FrameTransforms"
_ROS_NUMBER_TYPES = {1: 2, 2: 1, 3: 4, 4: 3, 5: 6, 6: 5, 7: 7, 8: 8}  # Foxglove lists unsigned types first


def decode_message(data: bytes, type_name: str) -> Any:
    return _SCHEMAS[type_name][1](_parse_protobuf(data, type_name))


def parse_stamp(data: bytes, type_name: str) -> int:
    """Return the stamp in nanoseconds, or 0 if the message has no readable one."""
    try:
        return 0 if type_name in TF_TYPES else _parse_protobuf(data, type_name).timestamp.ToNanoseconds()
    except ValueError:
        return 0


def _parse_protobuf(data: bytes, type_name: str) -> Any:
    try:
        return _SCHEMAS[type_name][0].FromString(data)
    except DecodeError as error:
        raise ValueError(error) from error


def _make_header(message: Any, frame_id: str) -> SimpleNamespace:
    stamp = SimpleNamespace(sec=message.timestamp.seconds, nanosec=message.timestamp.nanos)
    return SimpleNamespace(stamp=stamp, frame_id=frame_id)


def _copy_fields(message: Any, *names: str, **extra: Any) -> SimpleNamespace:
    copied = {name: getattr(message, name) for name in names}
    return SimpleNamespace(header=_make_header(message, message.frame_id), **copied, **extra)


def _convert_raw_image(message: RawImage) -> SimpleNamespace:
    return _copy_fields(message, "width", "height", "encoding", "step", "data", is_bigendian=False)


def _convert_compressed_image(message: CompressedImage) -> SimpleNamespace:
    return _copy_fields(message, "format", "data")


def _convert_calibration(message: CameraCalibration) -> SimpleNamespace:
    sizes = {"K": 9, "R": 9, "P": 12}
    matrices = {name: np.reshape(getattr(message, name) or np.zeros(size), size) for name, size in sizes.items()}
    empty_roi = SimpleNamespace(x_offset=0, y_offset=0, width=0, height=0)
    return _copy_fields(
        message, "width", "height", "distortion_model", "D", binning_x=0, binning_y=0, roi=empty_roi, **matrices
    )


def _convert_cloud(message: PointCloud) -> DecodedCloud:
    fields = [
        SimpleNamespace(name=field.name, offset=field.offset, datatype=_ROS_NUMBER_TYPES.get(field.type))
        for field in message.fields
    ]
    cloud = _copy_fields(
        message, "data", fields=fields, point_step=message.point_stride, row_step=0, is_bigendian=False
    )
    cloud.height = 1
    cloud.width = len(cloud.data) // max(cloud.point_step, 1)
    return _apply_sensor_pose(cloud, message.pose)


def _convert_scan(message: LaserScan) -> DecodedCloud:
    defaults = dict.fromkeys(("angle_increment", "time_increment", "range_min", "range_max"), 0)
    scan = _copy_fields(message, "ranges", angle_min=message.start_angle, angle_max=message.end_angle, **defaults)
    return _apply_sensor_pose(scan, message.pose)


def _apply_sensor_pose(cloud: SimpleNamespace, sensor_pose: Any) -> DecodedCloud:
    """Foxglove's clouds and scans carry the sensor's pose in their frame."""
    points, seconds = decode_points(cloud)
    pose = from_pose_message(_default_to_identity(sensor_pose.orientation), sensor_pose.position)
    return DecodedCloud(cloud.header, transform_points(pose, points), seconds, decode_rings(cloud))


def _convert_transform(message: FrameTransform) -> SimpleNamespace:
    link = SimpleNamespace(rotation=_default_to_identity(message.rotation), translation=message.translation)
    header = _make_header(message, message.parent_frame_id)
    return SimpleNamespace(header=header, child_frame_id=message.child_frame_id, transform=link)


def _convert_odometry(message: Odometry) -> SimpleNamespace:
    pose = SimpleNamespace(orientation=_default_to_identity(message.pose.orientation), position=message.pose.position)
    return _copy_fields(message, child_frame_id=message.body_frame_id, pose=SimpleNamespace(pose=pose))


def _default_to_identity(quaternion: Any) -> Any:
    """Protobuf decodes an unset quaternion as zeros."""
    is_set = quaternion.x or quaternion.y or quaternion.z or quaternion.w
    return quaternion if is_set else SimpleNamespace(x=0, y=0, z=0, w=1)


_SCHEMAS: dict[str, tuple[Any, Callable[[Any], Any]]] = {
    "foxglove.RawImage": (RawImage, _convert_raw_image),
    "foxglove.CompressedImage": (CompressedImage, _convert_compressed_image),
    CALIBRATION_TYPE: (CameraCalibration, _convert_calibration),
    SCAN_TYPE: (LaserScan, _convert_scan),
    ODOMETRY_TYPE: (Odometry, _convert_odometry),
    CLOUD_TYPE: (PointCloud, _convert_cloud),
    "foxglove.FrameTransform": (FrameTransform, lambda link: SimpleNamespace(transforms=[_convert_transform(link)])),
    "foxglove.FrameTransforms": (
        FrameTransforms,
        lambda x: SimpleNamespace(transforms=[*map(_convert_transform, x.transforms)]),
    ),
}

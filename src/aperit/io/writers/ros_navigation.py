"""ROS 2 messages for navigation: point cloud, laser scan, occupancy grid, odometry and TF.

The frames defined here are children of the camera's frame, so that no frame in a robot's TF tree gets a second parent.
"""

from collections import deque
from collections.abc import Collection
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.ground import LEVEL, get_ground_transform
from aperit.geometry.se3 import to_quaternion
from aperit.io.ros.messages import get_header_stamp
from aperit.io.source import SECOND
from aperit.io.writers.ros_messages import build_message
from aperit.mapping.cloud import point_cloud
from aperit.mapping.limits import Limits
from aperit.mapping.occupancy import ObstacleModel, Occupancy, Scan
from aperit.mapping.polar_grid import SECTOR_ANGLE, SECTOR_COUNT, PolarGrid
from aperit.mapping.world_frame import FramePose, UprightPoseConverter
from aperit.result import EXTERNAL_WORLD_ID, Result

OBSTACLE_TOPICS = {
    "cloud": "sensor_msgs/msg/PointCloud2",
    "scan": "sensor_msgs/msg/LaserScan",
    "grid": "nav_msgs/msg/OccupancyGrid",
}
MOTION_TOPICS = {"odometry": "nav_msgs/msg/Odometry", "tf": "tf2_msgs/msg/TFMessage"}  # `tf` is published on /tf
GROUND_FRAME = "aperit_ground"
ODOMETRY_FRAME = "aperit_odom"
OPTICAL_FRAME = "aperit_optical"  # a child of the images' frame, if that is not an optical frame
CLOUD_VOXEL_SIZE = 0.05  # metres
UNKNOWN_VARIANCE = 1e6

# PCL's PointXYZRGBL, whose colour is packed into a float, and the confidence.
CLOUD_DTYPE = np.dtype([*((name, "<f4") for name in ("x", "y", "z", "rgb")), ("label", "<u4"), ("confidence", "<f4")])
FIELD_DATATYPES = {"u": 6, "f": 7}  # PointField's UINT32 and FLOAT32


def build_optical_frame(header: Any, offset: np.ndarray) -> tuple[Any, list[Any]]:
    """Return a header in the camera's optical frame, and the TF links to that frame from the images' `header`.

    `offset` is the 4x4 transform from the images' frame to the optical frame.
    """
    if np.allclose(offset, np.eye(4)):
        return header, []
    return replace(header, frame_id=OPTICAL_FRAME), [_build_link(header, OPTICAL_FRAME, np.linalg.inv(offset))]


def build_obstacle_messages(
    header: Any,
    camera: Camera,
    image: np.ndarray,
    result: Result,
    limits: Limits = Limits(),  # noqa: B008
    voxel_size: float | None = CLOUD_VOXEL_SIZE,
    topics: Collection[str] = OBSTACLE_TOPICS,
) -> dict[str, Any]:
    """Return the messages of OBSTACLE_TOPICS that are in `topics`. The scan and the grid are in GROUND_FRAME.

    `image` is (H, W, 3) uint8 RGB, and `voxel_size` is the cloud's resolution in metres.
    """
    ground_header = replace(header, frame_id=GROUND_FRAME)
    messages = {}
    if "cloud" in topics:
        messages["cloud"] = _build_cloud(header, point_cloud(camera, image, result, voxel_size))
    if "scan" in topics:
        messages["scan"] = _build_scan(
            ground_header, ObstacleModel.from_result(camera, result, limits).build_scan(), limits.reach
        )
    if "grid" in topics:
        messages["grid"] = _build_grid(
            ground_header, ObstacleModel.from_result(camera, result, limits).build_grid(limits)
        )
    return messages


def _build_cloud(header: Any, cloud: np.ndarray) -> Any:
    points = np.empty(len(cloud), CLOUD_DTYPE)
    for name in ("x", "y", "z", "label", "confidence"):
        points[name] = cloud[name]
    red, green, blue = (cloud[name].astype("<u4") for name in ("red", "green", "blue"))
    points["rgb"] = (red << 16 | green << 8 | blue).view("<f4")
    fields = [
        build_message("sensor_msgs/msg/PointField", name=name, offset=offset, datatype=FIELD_DATATYPES[x.kind], count=1)
        for name, (x, offset, *_) in (CLOUD_DTYPE.fields or {}).items()
    ]
    layout = {"height": 1, "width": len(points), "point_step": points.itemsize, "row_step": points.nbytes}
    data = points.view(np.uint8)
    return build_message(
        OBSTACLE_TOPICS["cloud"], header=header, fields=fields, is_bigendian=False, data=data, is_dense=True, **layout
    )


def _build_scan(header: Any, scan: Scan, max_range: float) -> Any:
    """Pad the scan to 360 degrees, because consumers such as slam_toolbox need the same bearings in every scan."""
    angles = PolarGrid(SECTOR_COUNT, 0).angles
    return build_message(
        OBSTACLE_TOPICS["scan"],
        header=header,
        angle_min=float(angles[0]),
        angle_max=float(angles[-1]),
        angle_increment=SECTOR_ANGLE,
        time_increment=0.0,
        scan_time=0.0,
        range_min=0.0,
        range_max=float(max_range),
        ranges=np.pad(scan.ranges, (SECTOR_COUNT - len(scan.ranges)) // 2, constant_values=np.nan),
        intensities=np.zeros(0, np.float32),
    )


def _build_grid(header: Any, grid: Occupancy) -> Any:
    origin = np.eye(4)
    origin[:2, 3] = grid.origin
    info = build_message(
        "nav_msgs/msg/MapMetaData",
        map_load_time=build_message("builtin_interfaces/msg/Time", sec=0, nanosec=0),
        resolution=float(grid.resolution),
        width=grid.cells.shape[1],
        height=grid.cells.shape[0],
        origin=_build_pose(origin),
    )
    return build_message(OBSTACLE_TOPICS["grid"], header=header, info=info, data=grid.cells.ravel())


def build_tf_message(header: Any, frame_pose: FramePose, *links: Any) -> Any:
    """Return a TF message with the link to GROUND_FRAME, followed by `links`."""
    ground_link = _build_link(header, GROUND_FRAME, np.linalg.inv(get_ground_transform(frame_pose.ground or LEVEL)))
    return build_message(MOTION_TOPICS["tf"], transforms=[ground_link, *links])


class OdometryMessageBuilder:
    """The camera's odometry in a z-up frame. Each world frame gets its own: aperit_odom, aperit_odom_2 and so on."""

    def __init__(self) -> None:
        self._upright_frames = UprightPoseConverter()
        self._previous: tuple[int, FramePose] | None = None  # stamp and pose
        self._recent_worlds = deque[int](maxlen=3)

    def build_messages(self, header: Any, frame_pose: FramePose, *links: Any) -> dict[str, Any]:
        """Return the next frame's messages for MOTION_TOPICS. The TF message includes `links`.

        While tracking stays lost only `tf` is returned, or every TF listener would store a new frame for each image.
        """
        twist = self._estimate_twist(get_header_stamp(header), frame_pose)
        self._recent_worlds.append(frame_pose.world)
        if len(set(self._recent_worlds)) == 3 and frame_pose.world != EXTERNAL_WORLD_ID:
            return {"tf": build_tf_message(header, frame_pose, *links)}
        number, pose = self._upright_frames.convert_pose(frame_pose)
        frame_id = ODOMETRY_FRAME + f"_{number}" * (number > 1)
        odometry = build_message(
            MOTION_TOPICS["odometry"],
            header=replace(header, frame_id=frame_id),
            child_frame_id=header.frame_id,
            pose=build_message("geometry_msgs/msg/PoseWithCovariance", pose=_build_pose(pose), covariance=np.zeros(36)),
            twist=twist,
        )
        odometry_link = _build_link(header, frame_id, np.linalg.inv(pose))
        return {"odometry": odometry, "tf": build_tf_message(header, frame_pose, odometry_link, *links)}

    def _estimate_twist(self, stamp: int, frame_pose: FramePose) -> Any:
        """Return the velocity since the previous frame, in camera axes. It is unknown after a change of world frame."""
        previous_stamp, previous = self._previous or (stamp, frame_pose)
        self._previous = stamp, frame_pose
        is_known = previous.world == frame_pose.world and stamp > previous_stamp
        previous_to_current = np.linalg.inv(frame_pose.pose) @ previous.pose
        rate = -SECOND / (stamp - previous_stamp) if is_known else 0
        twist = build_message(
            "geometry_msgs/msg/Twist",
            linear=_build_vector("Vector3", rate * previous_to_current[:3, 3]),
            angular=_build_vector("Vector3", rate * cv2.Rodrigues(previous_to_current[:3, :3])[0].ravel()),
        )
        covariance = np.eye(6).ravel() * (0 if is_known else UNKNOWN_VARIANCE)
        return build_message("geometry_msgs/msg/TwistWithCovariance", twist=twist, covariance=covariance)


def _build_vector(type_name: str, values: np.ndarray) -> Any:
    return build_message(f"geometry_msgs/msg/{type_name}", **dict(zip("xyzw", values.tolist(), strict=False)))


def _build_quaternion(matrix: np.ndarray) -> Any:
    return _build_vector("Quaternion", to_quaternion(matrix))


def _build_pose(matrix: np.ndarray) -> Any:
    position = _build_vector("Point", matrix[:3, 3])
    return build_message("geometry_msgs/msg/Pose", position=position, orientation=_build_quaternion(matrix))


def _build_link(header: Any, child: str, matrix: np.ndarray) -> Any:
    translation = _build_vector("Vector3", matrix[:3, 3])
    rotation = _build_quaternion(matrix)
    transform = build_message("geometry_msgs/msg/Transform", translation=translation, rotation=rotation)
    return build_message("geometry_msgs/msg/TransformStamped", header=header, child_frame_id=child, transform=transform)

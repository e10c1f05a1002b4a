"""Writes a bag with ROS's own library. Run by the system's Python: ros_writer.py FILE COMPRESSION closed|killed"""

import os
import struct
import sys

import genpy
import rosbag
from geometry_msgs.msg import Quaternion, Transform, TransformStamped, Vector3
from sensor_msgs.msg import CameraInfo, Image, PointCloud2, PointField
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

path, compression, ending = sys.argv[1:]
bag = rosbag.Bag(path, "w", compression, chunk_threshold=20_000)
start = genpy.Time(1_700_000_000)
link = Transform(Vector3(0, -0.1, 0), Quaternion(0.5, -0.5, 0.5, 0.5))
bag.write("/tf_static", TFMessage([TransformStamped(Header(0, start, "optical"), "lidar", link)]), start)
info = CameraInfo(header=Header(0, start, "optical"), width=64, height=48, K=[60, 0, 31.5, 0, 60, 23.5, 0, 0, 1])
bag.write("/camera/camera_info", info, start)
fields = [PointField(axis, 4 * i, PointField.FLOAT32, 1) for i, axis in enumerate("xyz")]
for i in range(11):  # each image's value and each sweep's range encode the index
    stamp = start + genpy.Duration(0, i * 10**8)
    image = Image(Header(i, stamp, "optical"), 48, 64, "rgb8", 0, 192, bytes([i]) * (48 * 192))
    cloud = PointCloud2(Header(i, stamp, "lidar"), 1, 1, fields, False, 12, 12, struct.pack("<3f", 10 + i, 0, 0), True)
    bag.write("/points", cloud, stamp)
    bag.write("/camera/image_raw", image, stamp)
if ending == "killed":
    bag._file.flush()
    os._exit(0)
bag.close()

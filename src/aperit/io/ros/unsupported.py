"""Detection of topics that appear to be a depth sensor's or a camera's, but have an unsupported type."""

import re

from aperit.io.ros.topics import CLOUD_TYPES, IMAGE_TYPES, Bag

_VENDORS = "lidar|velodyne|ouster|hesai|pandar|livox|robosense"
_SENSOR_TYPE = re.compile(rf"{_VENDORS}|point_?cloud|laser|(?<!wifi)scan\b|udpframe|packetmsg|custommsg|disparityimage")
_SENSOR_TOPIC = re.compile(rf"{_VENDORS}|(^|[/_])(points|(point_?)?cloud\d?|laser|scan)([/_]|$)")
# Types that a sensor's driver publishes in addition to its measurements.
_NON_SENSOR_TYPE = re.compile(
    r"^(bond|diagnostic|dynamic_reconfigure|geometry|lifecycle|nav|rcl|rosgraph|tf|visualization)\w*/"
    r"|^std_msgs/(?!\w*multiarray)|imu|temperature|status|state|info|calib|config|metadata|telemetry|transform|loss|ptp"
)
_VIDEO_TYPE = re.compile(r"image|video|ffmpeg")


def find_unsupported_sensors(bag: Bag) -> list[str]:
    """Return the topics of raw LiDAR packets, compressed clouds and similar types."""
    return [topic for topic in _list_unsupported(bag) if _is_sensor(topic.lower(), bag.types[topic].lower())]


def find_unsupported_cameras(bag: Bag) -> list[str]:
    sensors = find_unsupported_sensors(bag)
    return [
        topic
        for topic in _list_unsupported(bag)
        if _VIDEO_TYPE.search(bag.types[topic].lower()) and topic not in sensors
    ]


def _list_unsupported(bag: Bag) -> list[str]:
    return [topic for topic, type_name in bag.types.items() if type_name not in (*IMAGE_TYPES, *CLOUD_TYPES)]


def _is_sensor(topic: str, type_name: str) -> bool:
    excluded = _NON_SENSOR_TYPE.search(type_name) or re.search(r"[/_]imu", topic)
    return not excluded and bool(_SENSOR_TYPE.search(type_name) or _SENSOR_TOPIC.search(topic))

"""Selection of a bag's image, depth and calibration topics."""

from collections.abc import Sequence
from dataclasses import dataclass

from aperit.common.errors import InputError
from aperit.io.options import StreamOptions
from aperit.io.ros.messages import is_auxiliary, is_camera_image, is_depth
from aperit.io.ros.stereo_pairs import find_stereo_pair
from aperit.io.ros.streams import TopicStream, find_requested, format_streams, list_camera_infos, list_streams
from aperit.io.ros.topics import CLOUD_TYPES, IMAGE_TYPES, SCAN_TYPES, Bag
from aperit.io.ros.transforms import TransformBuffer
from aperit.io.ros.unsupported import find_unsupported_cameras, find_unsupported_sensors

OUTPUT_CLOUD_TOPIC = "/aperit/cloud"  # in a bag of results, it duplicates the depth


@dataclass(frozen=True)
class SelectedTopics:
    image: TopicStream
    info: TopicStream | None
    depth: TopicStream | None  # point clouds or depth images
    right: TopicStream | None
    scans: Sequence[TopicStream] = ()  # planar scans, if no other topic gives depth

    @property
    def unused(self) -> list[str]:
        """A description of each other camera or depth topic."""
        bag = self.image.bag
        used = [stream.topic for stream in (self.image, self.depth, self.right) if stream]
        notes = {
            x: f"{bag.counts[x]} messages" for x, name in bag.declared.items() if name in (*IMAGE_TYPES, *CLOUD_TYPES)
        }
        unsupported = find_unsupported_sensors(bag) + find_unsupported_cameras(bag)
        notes |= {topic: f"{bag.types[topic]}, which cannot be read" for topic in unsupported}
        return [
            f"{topic} ({note})"
            for topic, note in notes.items()
            if topic not in used and topic.rpartition("/")[0] not in used  # another transport of the same data
        ]


def select_topics(bag: Bag, selection: StreamOptions, calibrated: bool, transforms: TransformBuffer) -> SelectedTopics:
    """`calibrated` says whether the user gave the intrinsics, so that no CameraInfo is needed."""
    images = list_streams(bag, *IMAGE_TYPES)
    clouds = list_streams(bag, *CLOUD_TYPES)
    scans = list_streams(bag, *SCAN_TYPES)
    depths = [stream for stream in images if is_depth(stream.first_message, stream.topic)]
    others = [stream for stream in images if stream not in depths]
    image = find_requested(bag, selection.image_topic, "--image-topic", images)
    right = find_requested(bag, selection.right_topic, "--right-topic", images)
    depth = find_requested(bag, selection.depth_topic, "--depth-topic", clouds + depths + others)

    detect_depth = selection.depth_topic is None and right is None
    sensors = [x for x in clouds + depths if x != image and x not in scans and x.topic != OUTPUT_CLOUD_TOPIC]
    sensors = _drop_compressed_copies(sensors) if detect_depth else []
    cameras = _drop_compressed_copies(
        [x for x in others if is_camera_image(x.first_message) and x not in (right, depth)]
    )
    if depth or sensors:
        cameras = [camera for camera in cameras if not is_auxiliary(camera.topic)] or cameras
    elif detect_depth and len(cameras) == 2 and selection.right_topic is None:
        image, right = find_stereo_pair(cameras, image, transforms) or (image, None)
    if not image and not cameras:
        raise _make_no_camera_error(bag)
    _check_unambiguous(bag, {"--image-topic": [] if image else cameras, "--depth-topic": sensors})
    image = image or cameras[0]
    depth = depth or next(iter(sensors), None)
    monocular = detect_depth and not depth and not right
    if monocular and not scans:
        _check_no_unsupported_sensor(bag)
    info = _select_info(image, selection.info_topic, calibrated, len(images))
    return SelectedTopics(image, info, depth, right, scans if monocular else ())


def _select_info(image: TopicStream, topic: str | None, calibrated: bool, image_topic_count: int) -> TopicStream | None:
    infos = list_camera_infos(image.bag)
    info = find_requested(image.bag, topic, "--info-topic", infos) or image.info
    if info or calibrated or not infos:
        return info
    if len(infos) > 1 or image_topic_count > 1:
        raise InputError(
            f"{image.bag.path}: no CameraInfo clearly belongs to {image.topic}. Pass --camera FILE, or choose with "
            f"--info-topic: {format_streams(infos)}."
        )
    return infos[0]


def _make_no_camera_error(bag: Bag) -> InputError:
    topics = ", ".join(f"{topic} ({type_name})" for topic, type_name in bag.types.items()) or "none"
    return InputError(
        f"{bag.path} has no camera images that can be read. Its topics are: {topics}. Record ROS's Image or "
        "CompressedImage, or Foxglove's RawImage or CompressedImage in protobuf."
    )


def _check_no_unsupported_sensor(bag: Bag) -> None:
    if topics := find_unsupported_sensors(bag):
        types = "; ".join(f"{topic} is {bag.types[topic]}" for topic in topics)
        raise InputError(
            f"{bag.path}: {types}, which cannot be read. Record the sensor's PointCloud2 or depth image, or pass "
            "--depth-topic none to use the camera alone."
        )


def _drop_compressed_copies(streams: list[TopicStream]) -> list[TopicStream]:
    """Remove each compressed topic whose raw topic is also in `streams`."""
    topics = {stream.topic for stream in streams}
    return [
        x for x in streams if not (x.topic.rpartition("/")[0] in topics and "compressed" in x.topic.rpartition("/")[2])
    ]


def _check_unambiguous(bag: Bag, candidates: dict[str, list[TopicStream]]) -> None:
    if choices := [f"{option}: {format_streams(streams)}" for option, streams in candidates.items() if streams[1:]]:
        raise InputError(f"{bag.path} has several topics that could serve. Choose with {'; and with '.join(choices)}.")

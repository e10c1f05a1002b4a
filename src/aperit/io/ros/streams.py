"""One topic of a bag, with the metadata of its first messages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import Any

from aperit.common.errors import InputError
from aperit.io.calibration_files.camera_info import CameraInfo
from aperit.io.ros import realsense
from aperit.io.ros.topics import CAMERA_INFO_TYPES, Bag, Message
from aperit.io.source import PROBE_COUNT, read_first_intact, read_intact

NoticeCallback = Callable[[str, str], None]  # takes the title and the text of a non-fatal finding
NO_TOPIC = "none"  # the value of a topic option that disables the stream


@dataclass(frozen=True)
class TopicStream:
    bag: Bag
    topic: str

    def __str__(self) -> str:
        return f"{self.topic} ({self.bag.counts[self.topic]} messages)"

    @property
    def name(self) -> str:
        """The prefix of error messages."""
        return f"{self.bag.path}: {self.topic}"

    @property
    def type(self) -> str:
        return self.bag.types[self.topic]

    @property
    def namespace(self) -> str:
        return self.topic.strip("/").rpartition("/")[0]

    def sample_messages(self, span: int = PROBE_COUNT, count: int = PROBE_COUNT) -> Iterator[Message]:
        """Yield about `count` of the first `span` messages, evenly spaced."""
        step = max(1, min(span, self.bag.counts[self.topic]) // count)
        return islice(self.bag.read_messages(self.topic), 0, span, step)

    def decode_sample[T](
        self, convert: Callable[[Any], T], span: int = PROBE_COUNT, count: int = PROBE_COUNT
    ) -> Iterator[T]:
        """Yield `convert` of each undamaged message of `sample_messages`."""
        return read_intact(lambda message: message.decode_with(convert), self.sample_messages(span, count))

    def decode_first[T](self, convert: Callable[[Any], T]) -> T:
        """Return `convert` of the first undamaged message."""
        messages = self.sample_messages()
        if (first := next(messages, None)) is None:
            raise InputError(f"{self.bag.path}: no message of {self.topic} can be read. Copy the bag again.")
        return read_first_intact(lambda message: message.decode_with(convert), chain([first], messages))

    @cached_property
    def first_message(self) -> Any:
        return self.decode_first(lambda message: message)

    @cached_property
    def frame_id(self) -> str:
        return realsense.get_frame_id(self.topic) or self.first_message.header.frame_id.lstrip("/")

    @cached_property
    def calibration(self) -> CameraInfo:
        """The contents of a CameraInfo topic."""
        is_text = self.type == realsense.STRING_TYPE
        return self.decode_first(realsense.parse_camera_info if is_text else CameraInfo.from_message)

    @cached_property
    def info(self) -> "TopicStream | None":
        """An image topic's CameraInfo: the one in the closest namespace, or else the only one with its frame_id."""
        infos = list_camera_infos(self.bag)
        parents = [x for x in infos if x.namespace and f"/{self.namespace}/".startswith(f"/{x.namespace}/")]
        closest = [x for x in parents if len(x.namespace) == max(len(other.namespace) for other in parents)]
        if len(closest) == 1:
            return closest[0]
        same_frame = [info for info in closest or infos if info.frame_id == self.frame_id]
        return same_frame[0] if len(same_frame) == 1 else None

    @property
    def stereo_offset(self) -> float:
        """Metres to the right of the reference camera of its stereo pair, from its P."""
        return self.info.calibration.stereo_offset if self.info else 0.0


def list_streams(bag: Bag, *types: str) -> list[TopicStream]:
    return [TopicStream(bag, topic) for topic in bag.find_topics(*types)]


def list_camera_infos(bag: Bag) -> list[TopicStream]:
    return list_streams(bag, *CAMERA_INFO_TYPES) + [
        TopicStream(bag, topic) for topic in realsense.find_info_topics(bag)
    ]


def format_streams(streams: Sequence[TopicStream]) -> str:
    return ", ".join(map(str, streams))


def find_requested(bag: Bag, topic: str | None, option: str, candidates: Sequence[TopicStream]) -> TopicStream | None:
    """Return the stream of the `topic` that the user passed to `option`. Raise if it is not among `candidates`."""
    if topic is None or (topic == NO_TOPIC and option != "--image-topic"):
        return None
    for stream in candidates:
        if stream.topic.lstrip("/") == topic.lstrip("/"):
            return stream
    type_name = next((value for name, value in bag.types.items() if name.lstrip("/") == topic.lstrip("/")), None)
    cause = f": {topic} is {type_name}, which does not suit" if type_name else f" has no topic {topic} that suits"
    raise InputError(f"{bag.path}{cause} {option}. Candidates: {format_streams(candidates) or 'none'}.")

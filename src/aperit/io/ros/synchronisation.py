"""Matching of measurements to images: by header stamp, or by log time if the sensor has its own clock."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from operator import attrgetter

from aperit.common.errors import InputError
from aperit.io.datasets.timestamps import NearestMatcher, estimate_rate, get_tolerance
from aperit.io.ros.streams import NoticeCallback, TopicStream
from aperit.io.ros.topic_selection import SelectedTopics
from aperit.io.ros.topics import CLOUD_TYPES, Message
from aperit.io.source import SECOND

SAMPLE_SIZE = 20  # messages, for estimating rates and clock offsets
STEREO_TOLERANCE = 0.3  # between the stamps of a stereo pair, as a fraction of the frame period
NORMAL_LATENCY = SECOND // 2  # from a stamp to its log time; up to this, no notice is given
PLAUSIBLE_LATENCY = SECOND  # a longer one counts as a clock offset, unless the bag shows otherwise
MAX_LATENCY = 5 * SECOND  # a longer one always counts as a clock offset

Clock = Callable[[Message], int]
HEADER_CLOCK: Clock = attrgetter("stamp")


def _get_log_time(message: Message) -> int:
    return message.log_time


@dataclass(frozen=True)
class SynchronisedMessages:
    """The messages of one frame."""

    image: Message
    neighbour: Message | None  # the previous image; for the first frame, the next
    depth: Message | None
    right: Message | None


class Synchroniser:
    """`clock_offset` is the configured lead of the depth sensor's clock over the camera's, in nanoseconds."""

    def __init__(self, topics: SelectedTopics, clock_offset: int, add_notice: NoticeCallback) -> None:
        self._clock_offset = clock_offset
        self._topics = topics
        self._bag = topics.image.bag
        self._add_notice = add_notice
        times = [(x.stamp, x.log_time) for x in islice(self._bag.read_messages(topics.image.topic), SAMPLE_SIZE)]
        self.fps = estimate_rate([stamp for stamp, _ in times])
        log_rate = estimate_rate([log_time for _, log_time in times]) or 0
        self._logged_live = self.fps is None or self.fps / 2 < log_rate < 2 * self.fps  # not converted offline
        self._uses_log_time = bool(topics.depth and not clock_offset and self._has_own_clock(topics.depth))
        self._depth_clock = _get_log_time if self._uses_log_time else HEADER_CLOCK
        self.first_image = self._find_first_matched_image()

    def match_all(self) -> Iterator[SynchronisedMessages]:
        """Yield the messages of every frame of the bag."""
        match_depth = self._create_matcher(self._topics.depth, self._depth_clock)
        match_right = self._create_matcher(self._topics.right, HEADER_CLOCK)
        previous = None
        matched_count = 0
        for image, following in pairwise(chain(self._bag.read_ordered_messages(self._topics.image.topic), [None])):
            assert image
            messages = SynchronisedMessages(image, previous or following, match_depth(image), match_right(image))
            yield messages
            matched_count += bool(messages.depth or messages.right)
            previous = image
        self._report_unmatched(matched_count)

    def match_image(self, image: Message, neighbour: Message | None) -> SynchronisedMessages:
        """Match one image with the measurements that have arrived so far."""
        depth = self._create_matcher(self._topics.depth, self._depth_clock)(image)
        return SynchronisedMessages(
            image, neighbour, depth, self._create_matcher(self._topics.right, HEADER_CLOCK)(image)
        )

    @property
    def tolerance(self) -> int:
        """The maximum time between an image and its measurement, in nanoseconds."""
        return get_tolerance(self.fps)

    def get_sweep_delay(self, cloud: Message, image: Message, duration: int) -> int:
        """Return the nanoseconds from `image` to the stamp of `cloud`, which is logged `duration` after its stamp."""
        if self._uses_log_time:
            return cloud.log_time - duration - image.log_time
        return cloud.stamp - self._clock_offset - image.stamp

    def _create_matcher(self, stream: TopicStream | None, clock: Clock) -> Callable[[Message], Message | None]:
        """Return a function from each successive image to its message of `stream`."""
        read_messages = self._bag.read_ordered_messages if clock is HEADER_CLOCK else self._bag.read_messages
        tolerance = get_tolerance(self.fps, STEREO_TOLERANCE) if stream == self._topics.right else self.tolerance
        matcher = NearestMatcher(read_messages(stream.topic) if stream else (), clock, tolerance)
        offset = self._clock_offset if stream == self._topics.depth else 0
        return lambda image: matcher.find_nearest(clock(image) + offset)

    def _iter_matches(self, stream: TopicStream, clock: Clock) -> Iterator[tuple[Message, Message]]:
        find_match = self._create_matcher(stream, clock)
        images = self._bag.read_ordered_messages(self._topics.image.topic)
        return ((image, match) for image in images if (match := find_match(image)))

    def _estimate_offset(self, stream: TopicStream) -> int:
        """Return the lead of the stream's stamps over those of the images logged with them; 0 if there are none."""
        matches = islice(self._iter_matches(stream, _get_log_time), SAMPLE_SIZE) if self._logged_live else ()
        return statistics.median_low([message.stamp - image.stamp for image, message in matches] or [0])

    def _has_own_clock(self, stream: TopicStream) -> bool:
        offset = self._estimate_offset(stream)
        if abs(offset) <= NORMAL_LATENCY:
            return False
        direction = "ahead of" if offset > 0 else "behind"
        finding = f"{stream.topic} is stamped {abs(offset) / SECOND:.3f} s {direction} the images recorded with it"
        if abs(offset) <= MAX_LATENCY and self._is_latency(stream, offset):
            self._add_notice("Clock", f"{finding}. That is taken for a delay, and the stamps are used")
            return False
        self._add_notice("Clock", f"{finding}, so it has its own clock. It is matched by log time, which is less exact")
        return True

    def _is_latency(self, stream: TopicStream, offset: int) -> bool:
        if not (match := next(self._iter_matches(stream, HEADER_CLOCK), None)):
            return False
        image, message = match
        derived_from_image = image.stamp == message.stamp and stream.type not in CLOUD_TYPES
        first_image = next(self._topics.image.sample_messages())
        first = next(stream.sample_messages())
        start_together = abs(first.stamp - first_image.stamp) < abs(first.log_time - first_image.log_time)
        return abs(offset) <= PLAUSIBLE_LATENCY or derived_from_image or start_together

    def _find_first_matched_image(self) -> Message:
        topics = self._topics
        images = []
        if topics.depth:
            images.append(self._find_first_match(topics.depth, self._depth_clock, "--depth-topic"))
        if topics.right:
            if abs(offset := self._estimate_offset(topics.right)) > MAX_LATENCY:
                raise self._make_clock_error(topics.right, "--right-topic", offset)
            images.append(self._find_first_match(topics.right, HEADER_CLOCK, "--right-topic"))
        return max(images or topics.image.sample_messages(1), key=HEADER_CLOCK)

    def _find_first_match(self, stream: TopicStream, clock: Clock, option: str) -> Message:
        for image, _ in self._iter_matches(stream, clock):
            return image
        start = next(self._topics.image.sample_messages()).stamp
        gap = min((message.stamp - start for message in stream.sample_messages()), key=abs, default=0)
        raise self._make_clock_error(stream, option, gap)

    def _make_clock_error(self, stream: TopicStream, option: str, gap: int) -> InputError:
        return InputError(
            f"{self._bag.path}: no header stamp of {stream.topic} is near that of its image in "
            f"{self._topics.image.topic}; they are {abs(gap) / SECOND:.3f} s apart. Stamp both by one clock, or pass "
            f"{option} none."
        )

    def _report_unmatched(self, matched_count: int) -> None:
        image = self._topics.image
        stream = self._topics.depth or self._topics.right
        if stream and 2 * matched_count < min(self._bag.counts[image.topic], self._bag.counts[stream.topic]):
            self._add_notice(
                "Unpaired", f"only {matched_count} of {image} have a partner in {stream}. Check that their clocks agree"
            )

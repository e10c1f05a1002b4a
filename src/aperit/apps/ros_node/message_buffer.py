"""The latest messages of each topic, with the interface of a bag, so that the bag reader's code applies to them."""

from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from threading import Event, Lock

from aperit.io.ros.streams import NoticeCallback
from aperit.io.ros.topics import CAMERA_INFO_TYPES, MAX_STAMP_DISORDER, TF_TYPES, Bag, Message
from aperit.io.ros.transforms import TransformBuffer
from aperit.io.source import SECOND

SOURCE_NAME = "ROS"  # replaces a bag's path in messages
MAX_MESSAGE_AGE = SECOND  # relative to the topic's latest message
MIN_QUEUE_SIZE = 3  # messages that are kept at any age
MAX_QUEUE_SIZE = 60
MAX_PENDING_TRANSFORMS = 5000


class MessageBuffer(Bag):
    """One thread may call `add_message` while another reads the `snapshot`."""

    def __init__(self, notice: NoticeCallback) -> None:
        self.path = Path(SOURCE_NAME)
        self.problems = []
        self.message_arrived = Event()  # TF messages do not set it
        self.static_transforms = deque[Message](maxlen=MAX_PENDING_TRANSFORMS)
        self.dynamic_transforms = deque[Message](maxlen=MAX_PENDING_TRANSFORMS)
        self._log_notice = notice
        self._lock = Lock()
        self._queues: dict[str, deque[Message]] = {}
        self.take_snapshot()

    def add_message(self, topic: str, message_type: str, data: bytes, receive_time: int) -> None:
        """`message_type` is a name such as sensor_msgs/msg/Image, `data` is CDR, and `receive_time` is nanoseconds."""
        message = Message(f"{SOURCE_NAME}: {topic}", message_type.replace("/msg/", "/"), "cdr", receive_time, data)
        if message.type in TF_TYPES:
            (self.static_transforms if topic.endswith("static") else self.dynamic_transforms).append(message)
            return
        with self._lock:
            queue = self._queues.setdefault(
                topic, deque(maxlen=1 if message.type in CAMERA_INFO_TYPES else MAX_QUEUE_SIZE)
            )
            if queue and message.stamp < queue[-1].stamp - MAX_STAMP_DISORDER:  # a bag or a simulation has restarted
                queue.clear()
            queue.append(message)
            while len(queue) > MIN_QUEUE_SIZE and queue[0].log_time < receive_time - MAX_MESSAGE_AGE:
                queue.popleft()
        self.message_arrived.set()

    def take_snapshot(self) -> None:
        with self._lock:
            self.snapshot = {topic: list(queue) for topic, queue in self._queues.items()}
        self.types = {topic: messages[-1].type for topic, messages in self.snapshot.items()}
        self.declared = self.types
        self.counts = Counter({topic: len(messages) for topic, messages in self.snapshot.items()})

    def read_messages(self, topic: str) -> Iterator[Message]:
        return iter(self.snapshot.get(topic, ()))

    def report_problem(self, problem: object) -> None:
        self._log_notice("Messages", str(problem))


class LiveTransforms(TransformBuffer):
    """The TF tree from the messages received so far."""

    def __init__(self, buffer: MessageBuffer) -> None:
        super().__init__(buffer)
        self._buffer = buffer

    def advance_to(self, stamp: int, recorded: int) -> None:
        while self._buffer.static_transforms:
            self._add_static(self._buffer.static_transforms.popleft())
        while self._buffer.dynamic_transforms:
            self._add_dynamic(self._buffer.dynamic_transforms.popleft(), stamp)

    def clear_dynamic_transforms(self) -> None:
        for child in self._history.keys() - self._static.keys():
            del self._parents[child]
        self._history.clear()

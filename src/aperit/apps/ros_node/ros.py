"""The interface to rclpy. Messages pass through it serialised, so that ROS never converts an image."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from threading import Thread
from typing import Any

from aperit.apps.ros_node.core import FrameProcessor
from aperit.apps.ros_node.frame_assembler import InputTopics
from aperit.apps.ros_node.message_buffer import MessageBuffer
from aperit.apps.ros_node.message_encoder import PUBLISHED_TOPICS, TF_TOPIC
from aperit.common.errors import InputError
from aperit.common.terminal import escape_control_characters
from aperit.io.ros.topics import CAMERA_INFO_TYPES

try:
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
    from rclpy.signals import SignalHandlerOptions
except ImportError as error:
    raise InputError(
        f"this needs ROS 2's rclpy for this Python ({str(error).splitlines()[0]}). Source the setup.bash of Jazzy or "
        "later, and install aperit in an environment made with --system-site-packages."
    ) from error

NODE_NAME = "aperit"
OUTPUT_QUEUE_SIZE = 2
TF_QUEUE_SIZE = 100
POLL_INTERVAL = 0.5  # seconds between checks for new publishers
LOG_INTERVAL = 30.0  # seconds between repeats of one notice
IMAGE_TIMEOUT = 5.0  # seconds without any image before that is logged


@contextmanager
def open_ros_node(arguments: Sequence[str]) -> Iterator["RosNode"]:
    """`arguments` are those that follow --ros-args."""
    try:
        rclpy.init(args=["--ros-args", *arguments], signal_handler_options=SignalHandlerOptions.NO)
    except (RuntimeError, ValueError) as error:
        raise InputError(f"ROS cannot start with these arguments ({error}). Correct them.") from error
    try:
        yield RosNode()
    finally:
        rclpy.try_shutdown()


class RosNode:
    def __init__(self) -> None:
        self._node = rclpy.create_node(NODE_NAME, automatically_declare_parameters_from_overrides=True)
        self._log_times: dict[str, float] = {}  # when each notice was last logged
        self._subscribed_inputs: set[str] = set()

    def get_parameter(self, name: str) -> Any:
        return self._node.get_parameter(name).value if self._node.has_parameter(name) else None

    def resolve_topic(self, topic: str) -> str:
        """Return the full name, with the node's namespace and remappings applied."""
        try:
            return self._node.resolve_topic_name(topic)
        except (RuntimeError, ValueError) as error:
            raise InputError(f"{topic!r} is not a valid topic name. Correct it.") from error

    def log_notice(self, title: str, text: str) -> None:
        """Log a warning, at most once in LOG_INTERVAL for each `title`, or for each `text` if the title is empty."""
        now = time.monotonic()
        if now >= self._log_times.get(title or text, -LOG_INTERVAL) + LOG_INTERVAL:
            self._log_times[title or text] = now
            self._node.get_logger().warning(
                escape_control_characters(f"{title}: {text.removesuffix('.')}." if title else text)
            )

    def publish_results(self, processor: FrameProcessor, topics: InputTopics) -> None:
        """Process frames until Ctrl-C. Messages are received on another thread, so that processing blocks none."""
        buffer = processor.assembler.buffer
        publishers = self._create_publishers()
        self._subscribe_topic("/tf", PUBLISHED_TOPICS[TF_TOPIC], QoSProfile(depth=TF_QUEUE_SIZE), buffer)
        self._subscribe_topic("/tf_static", PUBLISHED_TOPICS[TF_TOPIC], _create_latched_qos(TF_QUEUE_SIZE), buffer)
        subscribe_inputs = partial(self._subscribe_inputs, topics, buffer)
        self._node.create_timer(POLL_INTERVAL, subscribe_inputs, clock=rclpy.clock.Clock())
        deadline = time.monotonic() + IMAGE_TIMEOUT
        with self._spin_in_thread() as thread, suppress(KeyboardInterrupt):
            while thread.is_alive():
                buffer.message_arrived.clear()
                subscribed = [x for x in publishers if x != TF_TOPIC and publishers[x].get_subscription_count()]
                messages = processor.process_next_frame(subscribed)
                for name in filter(publishers.__contains__, messages):
                    publishers[name].publish(messages[name])
                if subscribed and topics.image not in buffer.snapshot and time.monotonic() > deadline:
                    self.log_notice("No images", f"none has arrived on {topics.image}. Set --image-topic")
                if not messages:
                    buffer.message_arrived.wait(POLL_INTERVAL)

    @contextmanager
    def _spin_in_thread(self) -> Iterator[Thread]:
        executor = SingleThreadedExecutor()
        executor.add_node(self._node)
        thread = Thread(target=executor.spin, name="aperit-ros", daemon=True)
        thread.start()
        try:
            yield thread
        finally:
            executor.shutdown()
            thread.join()

    def _create_publishers(self) -> dict[str, Any]:
        publishers = {}
        for name, message_type in PUBLISHED_TOPICS.items():
            if message_class := self._import_message_class(message_type):
                topic, size = ("/tf", TF_QUEUE_SIZE) if name == TF_TOPIC else (f"{NODE_NAME}/{name}", OUTPUT_QUEUE_SIZE)
                publishers[name] = self._node.create_publisher(message_class, topic, size)
        return publishers

    def _subscribe_inputs(self, topics: InputTopics, buffer: MessageBuffer) -> None:
        """Subscribe to each input once it has a publisher, from which its type is known."""
        for topic, accepted_types in topics.get_accepted_types().items():
            if topic in self._subscribed_inputs or not (publishers := self._node.get_publishers_info_by_topic(topic)):
                continue
            self._subscribed_inputs.add(topic)
            message_type = publishers[0].topic_type
            if message_type.replace("/msg/", "/") not in accepted_types:
                self.log_notice(topic, f"its type {message_type} is not supported for this input. Name another topic")
                continue
            is_latched = all(x.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL for x in publishers)
            qos = (
                _create_latched_qos(1)
                if is_latched and accepted_types == CAMERA_INFO_TYPES
                else qos_profile_sensor_data
            )
            self._subscribe_topic(topic, message_type, qos, buffer)
            self._node.get_logger().info(escape_control_characters(f"Reading {topic} ({message_type})."))

    def _subscribe_topic(self, topic: str, message_type: str, qos: Any, buffer: MessageBuffer) -> None:
        def receive_message(data: bytes) -> None:
            buffer.add_message(topic, message_type, data, time.time_ns())

        if message_class := self._import_message_class(message_type):
            self._node.create_subscription(message_class, topic, receive_message, qos, raw=True)

    def _import_message_class(self, message_type: str) -> Any:
        """Log a notice and return None if the type's package is not installed."""
        package, _, name = message_type.split("/")
        try:
            return getattr(import_module(f"{package}.msg"), name)
        except ImportError:
            self.log_notice(package, f"it is not installed, so no {name} is read or published")
            return None


def _create_latched_qos(queue_size: int) -> Any:
    return QoSProfile(depth=queue_size, durability=DurabilityPolicy.TRANSIENT_LOCAL)

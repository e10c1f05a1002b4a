"""One iteration of the node: assemble a frame, run the pipeline, and encode the result."""

from collections.abc import Collection

from aperit.apps.pipeline_log import suppress_pipeline_log
from aperit.apps.ros_node.frame_assembler import FrameAssembler
from aperit.apps.ros_node.message_encoder import MessageEncoder
from aperit.common.errors import InputError
from aperit.io.ros.optical_frames import OpticalFrame
from aperit.io.ros.streams import NoticeCallback
from aperit.io.writers.masking import blank_ego_vehicle
from aperit.io.writers.ros_messages import IMAGE_TOPICS
from aperit.pipeline import Pipeline


class FrameProcessor:
    def __init__(
        self, assembler: FrameAssembler, pipeline: Pipeline, encoder: MessageEncoder, notice: NoticeCallback
    ) -> None:
        self.assembler = assembler
        self._pipeline = pipeline
        self._encoder = encoder
        self._log_notice = notice
        self._last_stamp = 0
        self._last_notices: Collection[str] = ()

    @suppress_pipeline_log()
    def process_next_frame(self, subscribed_topics: Collection[str]) -> dict[str, bytes]:
        """Return the next frame's CDR messages by topic. Empty if no frame is ready, or no topic is subscribed."""
        frame = self.assembler.get_next_frame() if subscribed_topics else None
        sensors = self.assembler.sensors
        if not (frame and frame.stamp and sensors):
            return {}
        result = self._pipeline.process(frame, follows=frame.stamp > self._last_stamp)
        self._last_stamp = frame.stamp
        for message in result.notices:
            if message not in self._last_notices:  # a lasting fault is logged when it begins
                self._log_notice("", message)
        self._last_notices = result.notices
        if correction := self._pipeline.correction:
            self._log_notice("Extrinsics", correction.message)
        try:
            view = sensors.optical_frame
        except InputError as error:
            self._log_notice("Images only", str(error))
            view = OpticalFrame(sensors.context.frame)
            subscribed_topics = [topic for topic in subscribed_topics if topic in IMAGE_TOPICS]
        return self._encoder.encode_result(frame, blank_ego_vehicle(result), view, subscribed_topics)

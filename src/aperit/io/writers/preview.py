"""The preview video: H.264 in MP4, which browsers play."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count, pairwise
from pathlib import Path

import av
import cv2

from aperit.common.atomic import replace_atomically
from aperit.io.source import SECOND, Frame, Source
from aperit.io.writers.journal import TEMPORARY_DIRECTORY, JournalEntry
from aperit.io.writers.output import Output, get_part_pattern
from aperit.io.writers.panels import draw_panels, get_canvas_size, get_panel_size
from aperit.io.writers.record import RunRecord
from aperit.io.writers.top_view import render_top_view
from aperit.result import Result

PREVIEW_FILE = "preview.mp4"
PART_PATTERN = get_part_pattern("preview")
SLIDESHOW_FPS = 2.0  # for unrelated frames
MAX_FRAME_DURATION = 2  # seconds
TIME_BASE = Fraction(1, 90_000)  # seconds; common frame periods are multiples of it
ENCODER_OPTIONS = {"preset": "ultrafast", "tune": "zerolatency", "crf": "23", "threads": "1"}  # one packet a frame


class PreviewOutput(Output):
    """A part file holds a key-frame flag byte and the frame's packet. A resumed run starts with a key frame."""

    frame_patterns = (PART_PATTERN,)
    run_files = (PREVIEW_FILE,)

    def __init__(self, directory: Path, source: Source, record: RunRecord) -> None:
        super().__init__(directory, source, record)
        self._panel_size = get_panel_size(source.shape)
        self._frame_indices = count()
        self._frame_rate = Fraction(max(source.fps or SLIDESHOW_FPS, 0.01)).limit_denominator(1001)

    def begin_run(self) -> None:
        self._encoder = av.CodecContext.create("libx264", "w")
        self._configure_encoder(self._encoder)

    def encode_frame(self, frame: Frame, result: Result) -> list[bytes]:
        record = self.record
        canvas = draw_panels(frame, result, self._panel_size, record.preview_range)
        if record.preview_above:
            top_view = render_top_view(frame.camera, result, record.limits, record.preview_range, len(canvas))
            canvas = cv2.hconcat([canvas, top_view])
        planes = cv2.cvtColor(canvas, cv2.COLOR_RGB2YUV_I420)
        video_frame = av.VideoFrame.from_ndarray(planes, "yuv420p")  # type: ignore[arg-type]
        video_frame.pts = next(self._frame_indices)
        (packet,) = self._encoder.encode(video_frame)
        return [bytes([packet.is_keyframe]) + bytes(packet)]

    def finish_run(self, frames: Sequence[JournalEntry]) -> None:
        directory = self.directory.absolute()
        with (
            replace_atomically(directory / PREVIEW_FILE, directory / TEMPORARY_DIRECTORY) as path,
            av.open(path, "w", "mp4", {"movflags": "+faststart"}) as video,
        ):
            stream = video.add_stream("libx264", self._frame_rate, time_base=TIME_BASE)
            self._configure_encoder(stream.codec_context)
            start = 0
            for entry, next_entry in pairwise([*frames, frames[-1]]):
                part = self.get_frame_paths(entry.name)[0].read_bytes()
                interval = ((next_entry.stamp or 0) - (entry.stamp or 0)) / SECOND
                duration = interval if 0 < interval <= MAX_FRAME_DURATION else 1 / self._frame_rate
                packet = av.Packet(part[1:])
                packet.stream = stream
                packet.time_base = TIME_BASE
                packet.is_keyframe = bool(part[0])
                packet.duration = max(1, round(duration / TIME_BASE))
                packet.pts = packet.dts = start
                start += packet.duration
                video.mux(packet)

    def _configure_encoder(self, encoder: av.VideoCodecContext) -> None:
        encoder.width, encoder.height = get_canvas_size(self._panel_size, self.record.preview_above)
        encoder.pix_fmt = "yuv420p"
        encoder.options = dict(ENCODER_OPTIONS)
        encoder.framerate = self._frame_rate
        encoder.time_base = 1 / self._frame_rate
        encoder.colorspace = 6  # BT.601, which OpenCV converts to

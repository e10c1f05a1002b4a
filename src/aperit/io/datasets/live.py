"""A live camera or network stream."""

import re
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import av
import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.common.limits import check_image_size
from aperit.io.calibration_files.rig import Rig
from aperit.io.codecs.images import check_shape
from aperit.io.codecs.video_frames import get_pixel_aspect, render_frame
from aperit.io.datasets.video import check_video, decode_packet, get_transfer
from aperit.io.options import CalibrationOptions
from aperit.io.source import Frame, FrameEntry, Source

ImageLoader = Callable[[], np.ndarray]  # defers colour conversion, so that dropped frames cost little
READ_TIMEOUT = 10.0  # seconds without data
DEFAULT_FPS = 30.0
_URL = re.compile(r"(rtsps?|rtmps?|rtp|https?|udp|tcp|srt)://", re.IGNORECASE)


def is_live(name: str) -> bool:
    """Whether `name` is a URL, a camera's index or device, or a named pipe."""
    if _URL.match(name):
        return True
    path = Path(name)
    return path.is_char_device() or path.is_fifo() or (name.isdecimal() and len(name) <= 2 and not path.exists())


def redact_url(name: str) -> str:
    """Remove the user, password and query from a URL."""
    return re.sub(r"\?.*", "", re.sub(r"(?<=://).*@", "", name)) if _URL.match(name) else name


class LiveSource(Source):
    """Yields the newest frame each time, and counts the skipped ones in `dropped`. Stamps are arrival times."""

    live = True

    def __init__(self, name: str, calibration: CalibrationOptions) -> None:
        self._name, self._display_name, self._fps = name, redact_url(name), DEFAULT_FPS
        self._is_lossless = False  # true for a file served over a URL, whose reading can be paused
        self._pixel_aspect = 1.0
        self._loaders: Generator[ImageLoader] | None = self._open_stream()
        if (first := next(self._loaders, None)) is None:
            raise InputError(f"{self._display_name} gives no frames. Check the camera or the address.")
        self._first: ImageLoader | None = first
        shape = first().shape
        check_image_size(*shape[:2])
        rig = Rig.resolve(self._display_name, shape, calibration, pixel_aspect=self._pixel_aspect)
        super().__init__("a live camera or stream", rig, calibration.fps or self._fps, None)

    def _iter_entries(self) -> Iterator[FrameEntry]:
        loaders = self._loaders or self._open_stream()
        slot = _LatestFrameSlot(self._first, self._is_lossless)
        self._loaders = self._first = None
        threading.Thread(target=slot.fill_from, args=[loaders], name="aperit-camera", daemon=True).start()
        try:
            expected_index = 0
            while item := slot.take_latest():
                index, stamp, load_image = item
                self.dropped += index - expected_index
                expected_index = index + 1
                yield FrameEntry(f"{index:06}", str(stamp), partial(self._load_frame, index, stamp, load_image))
        finally:
            slot.close()
        if slot.failure:
            self.problems.append(slot.failure)

    def _load_frame(self, index: int, stamp: int, load_image: ImageLoader) -> Frame:
        check_shape(self._display_name, image := load_image(), self.shape)
        return Frame(f"{index:06}", image, self.camera, stamp)

    def _open_stream(self) -> Generator[ImageLoader]:
        is_stream = _URL.match(self._name) or Path(self._name).is_fifo()
        return self._read_with_ffmpeg() if is_stream else self._read_with_opencv()

    def _read_with_ffmpeg(self) -> Generator[ImageLoader]:
        url = self._name if _URL.match(self._name) else str(Path(self._name).absolute())
        try:
            with av.open(url, "r", options={"analyzeduration": "500000"}, timeout=READ_TIMEOUT) as container:
                check_video(self._display_name, container)
                stream = container.streams.video[0]
                self._fps, self._is_lossless = float(stream.average_rate or DEFAULT_FPS), bool(container.duration)
                transfer = get_transfer(container)
                for packet in container.demux(stream):
                    for frame in filter(None, decode_packet(packet)):
                        self._pixel_aspect = get_pixel_aspect(frame, float(stream.sample_aspect_ratio or 1))
                        yield partial(render_frame, frame, transfer)
        except av.FFmpegError as error:
            raise InputError(
                f"{self._display_name} cannot be read ({error.strerror}). Check the address and the camera."
            ) from None

    def _read_with_opencv(self) -> Generator[ImageLoader]:
        capture = cv2.VideoCapture(int(self._name) if self._name.isdecimal() else self._name)
        try:
            if not capture.isOpened():
                raise InputError(f"there is no file or usable camera {self._name}. Check that no other program has it.")
            self._fps = max(capture.get(cv2.CAP_PROP_FPS), 0) or DEFAULT_FPS
            while (bgr := capture.read()[1]) is not None:
                yield partial(cv2.cvtColor, bgr, cv2.COLOR_BGR2RGB)
            raise InputError(f"camera {self._name} has stopped. Check its cable.")
        finally:
            capture.release()


class _LatestFrameSlot:
    """A one-item buffer between two threads. The producer overwrites the item, or waits if `lossless` is set."""

    def __init__(self, first: ImageLoader | None, lossless: bool) -> None:
        self._item = (0, time.time_ns(), first) if first else None
        self._condition, self._is_lossless, self._closed = threading.Condition(), lossless, False
        self._first_index = int(first is not None)
        self.failure: str | None = None

    def fill_from(self, loaders: Generator[ImageLoader]) -> None:
        try:
            with closing(loaders):
                for index, load_image in enumerate(loaders, self._first_index):
                    with self._condition:
                        self._condition.wait_for(lambda: self._closed or not (self._is_lossless and self._item))
                        if self._closed:
                            return
                        self._item = index, time.time_ns(), load_image
                        self._condition.notify_all()
        except InputError as error:
            self.failure = str(error)
        finally:
            self.close()

    def take_latest(self) -> tuple[int, int, ImageLoader] | None:
        with self._condition:
            self._condition.wait_for(lambda: self._item or self._closed)
            item, self._item = self._item, None
            self._condition.notify_all()
        return item

    def close(self) -> None:
        with self._condition:
            self._closed = True
            self._condition.notify_all()

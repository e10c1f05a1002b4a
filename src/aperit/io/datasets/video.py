"""A video file, or a stereo pair of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice, repeat
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from aperit.common.errors import DamageError, InputError, add_error_context
from aperit.common.limits import check_image_size
from aperit.io.calibration_files.rig import Rig
from aperit.io.codecs.truncation import TruncationDetector
from aperit.io.codecs.video_frames import get_pixel_aspect, render_frame
from aperit.io.options import CalibrationOptions, StreamOptions
from aperit.io.source import SECOND, Frame, FrameEntry, Source, get_file_version

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".ts", ".mts", ".m2ts"}
    | {".h264", ".h265", ".hevc", ".3gp", ".flv", ".wmv", ".mjpeg", ".mjpg", ".ogv"}
)
MAX_LEADING_DAMAGED_FRAMES = 300
NO_TIMESTAMPS = 0x80  # FFmpeg's flag for formats without timestamps, such as raw H.264; it assumes a rate for them


class VideoSource(Source):
    def __init__(self, path: Path, calibration: CalibrationOptions, selection: StreamOptions) -> None:
        selection.check_supported("a video", "right")
        self._path, self._right_path = path, Path(selection.right) if selection.right else None
        self.problems = []
        with _open_container(path) as container:
            stream = container.streams.video[0]
            fps = float(stream.average_rate or stream.guessed_rate or 0) or None
            count = _count_frames(container, fps)
            sample_aspect = float(stream.sample_aspect_ratio or 1)
            lacks_timestamps = bool(container.format.flags & NO_TIMESTAMPS)
        self._transfers = {video: _read_transfer(video) for video in filter(None, (path, self._right_path))}
        first = next(filter(None, islice(self._decode_frames(path), MAX_LEADING_DAMAGED_FRAMES)), None)
        if first is None:
            raise InputError(f"{path} holds no frames. Copy or export the video again.")
        self._size = first.width, first.height
        shape = render_frame(first, self._transfers[path]).shape
        rig = Rig.resolve(path, shape, calibration, pixel_aspect=get_pixel_aspect(first, sample_aspect))
        configured_fps = rig.config.fps if rig.overrides_fps or lacks_timestamps else None
        super().__init__("a video", rig, configured_fps or fps, count)
        self._uses_stream_times = configured_fps is None
        if self._right_path:
            self.facts["Right"] = str(self._right_path)

    def _iter_entries(self) -> Iterator[FrameEntry]:
        version = get_file_version(filter(None, (self._path, self._right_path)))
        right_frames = self._decode_frames(self._right_path) if self._right_path else repeat(None)
        for index, frame in enumerate(self._decode_frames(self._path)):
            time = frame.time if frame and self._uses_stream_times else None
            stamp = round(SECOND * (index / (self.fps or 1) if time is None else time))
            load = partial(self._load_frame, index, stamp, frame, next(right_frames, None))
            yield FrameEntry(f"{index:06}", version, load, stamp)

    def _load_frame(
        self, index: int, stamp: int, frame: av.VideoFrame | None, right_frame: av.VideoFrame | None
    ) -> Frame:
        image = self._render_image(self._path, index, frame)
        if self._right_path is None:
            return Frame(f"{index:06}", image, self.camera, stamp)
        right = self._render_image(self._right_path, index, right_frame)
        depth = self.rig.compute_stereo_depth(image, right)
        return Frame(f"{index:06}", image, self.camera, stamp, depth, "stereo", right.copy)

    def _render_image(self, path: Path, index: int, frame: av.VideoFrame | None) -> np.ndarray:
        if frame is None:
            raise DamageError(f"{path}: frame {index} is damaged or missing. Copy or export the video again.")
        if (frame.width, frame.height) != self._size:
            raise InputError(f"{path} has another size at frame {index}. Give videos of one size throughout.")
        return render_frame(frame, self._transfers[path])

    def _decode_frames(self, path: Path) -> Iterator[av.VideoFrame | None]:
        """Yield the decoded frames, with None for each damaged one."""
        with _open_container(path) as container:
            stream = container.streams.video[0]
            detector = TruncationDetector(container, path.stat().st_size)
            try:
                for packet in container.demux():
                    detector.add_packet(packet)
                    if packet.stream_index == stream.index:
                        yield from decode_packet(packet)
            except av.FFmpegError as error:
                problem = f"{path} cannot be read past frame {detector.frame_count} ({error.strerror}). Copy it again."
            else:
                missing = detector.describe_truncation()
                problem = f"{path} is cut short: {missing}. Copy it again." if missing else ""
        if problem and problem not in self.problems:
            self.problems.append(problem)


def decode_packet(packet: av.Packet) -> list[av.VideoFrame | None]:
    try:
        return [None if frame.is_corrupt else frame for frame in packet.decode()]  # type: ignore[attr-defined,misc]
    except av.FFmpegError:
        return [None]


def _count_frames(container: InputContainer, fps: float | None) -> int | None:
    """Count the frames that are played: an edit list may omit some of the stored ones."""
    stream = container.streams.video[0]
    if "mov" in container.format.name and stream.duration and stream.time_base and fps:
        return min(stream.frames, round(stream.duration * stream.time_base * fps)) or None
    return stream.frames or None


def _read_transfer(path: Path) -> int:
    with _open_container(path) as container:
        return get_transfer(container)


def get_transfer(container: InputContainer) -> int:
    codec = container.streams.video[0].codec_context
    return int(codec.color_trc) if codec else 0


def check_video(name: object, container: InputContainer) -> None:
    if not container.streams.video:
        raise InputError(f"{name} has no video track. Give one that has.")
    if (codec := container.streams.video[0].codec_context) and codec.width:
        with add_error_context(name):
            check_image_size(codec.height, codec.width)


@contextmanager
def _open_container(path: Path) -> Iterator[InputContainer]:
    if path.is_file() and not path.stat().st_size:
        raise InputError(f"{path} is empty. Copy or export the video again.")
    try:
        # A file object is passed, so that FFmpeg interprets neither the name nor the contents as a URL.
        with path.open("rb") as file, av.open(file, "r", options={"protocol_whitelist": "file"}) as container:
            check_video(path, container)
            yield container
    except (av.FFmpegError, OSError) as error:
        raise InputError(f"{path} cannot be decoded ({error.strerror}). Copy or export it again.") from error

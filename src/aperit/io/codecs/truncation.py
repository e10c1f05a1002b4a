"""Detection of video files that end before their header says."""

import av
from av.container import InputContainer

TS_PACKET_SIZES = 188, 192, 204  # bytes
DURATION_TOLERANCE = 0.1  # seconds, plus 1.5 frames, by which a container's duration may exceed its packets'
_PARTIAL_PACKET = "it ends inside a packet"


class TruncationDetector:
    """Call `add_packet` with every packet of the container, then `describe_truncation`. `file_size` is in bytes."""

    def __init__(self, container: InputContainer, file_size: int) -> None:
        self._container = container
        self._file_size = file_size
        self._stream = container.streams.video[0]
        self._frame_period = 1 / float(self._stream.guessed_rate or self._stream.average_rate or 1)
        self._end_times: dict[int, float] = {}  # seconds, by stream index
        self._last_packet_corrupt = False
        self.frame_count = 0

    def add_packet(self, packet: av.Packet) -> None:
        if not packet.size:
            return
        index = packet.stream_index
        self.frame_count += index == self._stream.index
        self._last_packet_corrupt = packet.is_corrupt
        if ticks := [tick for tick in (packet.pts, packet.dts) if tick is not None]:
            duration = float((packet.duration or 0) * packet.time_base) or self._frame_period
            self._end_times[index] = max(self._end_times.get(index, 0), float(max(ticks) * packet.time_base) + duration)

    def describe_truncation(self) -> str | None:
        """Return what is missing, or None if the file is complete."""
        return self._compare_with_header() or (_PARTIAL_PACKET if self._last_packet_corrupt else None)

    def _compare_with_header(self) -> str | None:
        formats = self._container.format.name.split(",")
        if "mpegts" in formats:  # no header, but fixed-size packets
            return _PARTIAL_PACKET if all(self._file_size % size for size in TS_PACKET_SIZES) else None
        if self._stream.frames and ("mov" in formats or "avi" in formats):
            return self._compare_frame_count(is_avi="avi" in formats)
        if {"mov", "matroska", "flv"}.isdisjoint(formats) or not self._container.duration:
            return None
        declared = self._container.duration / av.time_base
        actual = max(self._end_times.values(), default=0)
        truncated = actual < declared - DURATION_TOLERANCE - 1.5 * self._frame_period
        return f"it has {actual:.1f} of {declared:.1f} s" if truncated else None

    def _compare_frame_count(self, is_avi: bool) -> str | None:
        """The header also counts frames that an edit list omits or that AVI repeats, so the end time must agree."""
        stream = self._stream
        end_tick = stream.frames if is_avi else (stream.start_time or 0) + (stream.duration or 0)
        tolerance = self._frame_period * (1.5 if is_avi else 0.5)
        ends_early = self._end_times.get(stream.index, 0) < end_tick * (stream.time_base or 0) - tolerance
        truncated = ends_early and self.frame_count < stream.frames
        return f"it has {self.frame_count} of {stream.frames} frames" if truncated else None

"""Video files and live streams."""

import json
import os
import threading
import time
from fractions import Fraction
from http.server import BaseHTTPRequestHandler, HTTPServer

import av
import cv2
import numpy as np
import pytest

from aperit import InputError, Pipeline, read
from aperit.io.datasets import live

RED = np.full((48, 64, 3), (200, 0, 0), np.uint8)


def write_video(path, images, rate=10, ticks=None, codec="libx264", rotation=0, **options):
    with av.open(path, "w", options=options) as video:
        stream = video.add_stream(codec, rate, width=images[0].shape[1], height=images[0].shape[0])
        stream.cctx.pix_fmt, stream.cctx.options = ("yuvj420p", {}) if codec == "mjpeg" else ("yuv420p", {"crf": "10"})
        if rotation:
            stream.set_display_rotation(rotation)
        for tick, image in zip(ticks or range(len(images)), images, strict=True):
            frame = av.VideoFrame.from_ndarray(image, "rgb24")
            frame.pts = tick
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
    return path


def test_video_keeps_its_rate_and_needs_a_focal_length(command, tmp_path, output_directory):
    source = read(path := write_video(tmp_path / "clip.MP4", [RED] * 4, Fraction(30000, 1001)), fov=90)
    assert (source.fps, source.camera.fx) == pytest.approx((29.97, 32), abs=1e-3)
    assert [frame.image[0, 0, 0] > 180 for frame in source] == [True] * 4
    assert command("run", path, "--fov", 90, "-o", output_directory) == 0
    with av.open(output_directory / "preview.mp4") as preview:
        assert preview.streams.video[0].average_rate == Fraction(30000, 1001)
    with pytest.raises(InputError, match=r"clip\.MP4.*--fov"):
        read(path)
    path.write_bytes(b"not a video")
    with pytest.raises(InputError, match=r"clip\.MP4 cannot be decoded"):
        read(path, fov=90)


def test_phone_video_is_rotated_and_keeps_its_timestamps(command, tmp_path, output_directory):
    sideways = RED.copy()
    sideways[:, :32] = 0, 0, 200  # the sky is on the left, so players rotate it clockwise
    frames = list(
        read(path := write_video(tmp_path / "phone.mov", [sideways] * 4, 30, [0, 1, 4, 6], rotation=-90), fov=60)
    )
    assert frames[0].image.shape == (64, 48, 3)
    assert frames[0].image[5, 5, 2] > 180
    assert [frame.time for frame in frames] == pytest.approx([0, 1 / 30, 4 / 30, 6 / 30])
    assert command("run", path, "--fov", 60, "-o", output_directory) == 0
    with av.open(output_directory / "preview.mp4") as preview:
        assert [frame.time for frame in preview.decode(video=0)] == pytest.approx([0, 1 / 30, 4 / 30, 6 / 30])


def test_corrupt_frame_is_skipped_and_truncation_is_reported(sequence, tmp_path):
    path = write_video(tmp_path / "clip.mov", sequence.images * 2, codec="mjpeg", movflags="+faststart")
    with av.open(path) as video:
        extents = [(packet.pos, packet.size) for packet in video.demux() if packet.size]
    data = bytearray(path.read_bytes())
    data[extents[1][0] : sum(extents[1])] = bytes(extents[1][1])
    path.write_bytes(data[: extents[4][0]])
    source, errors = read(path, fov=80), []
    assert [frame.name for frame in source.frames(errors.append)] == ["000000", "000002", "000003"]
    assert "clip.mov: frame 1 is damaged" in str(errors[0])
    assert "4 of 6 frames" in source.problems[0]


def test_two_videos_form_a_stereo_pair(sequence, tmp_path):
    left, right = (
        write_video(tmp_path / name, series)
        for name, series in (("l.mp4", sequence.images), ("r.mp4", sequence.rights))
    )
    depth = next(iter(read(left, right=right, fov=80, baseline=sequence.camera.baseline))).depth
    assert np.median(abs(depth / sequence.truths[0] - 1)[depth > 0]) < 0.1


@pytest.fixture
def pipe(tmp_path):
    """A named pipe with 40 frames in 0.8 s, each as bright as five times its number."""

    def write_frames():
        with path.open("wb", buffering=0) as file:
            for index in range(40):
                file.write(
                    cv2.imencode(
                        ".jpg", np.random.default_rng(0).integers(3, size=(480, 640, 3), dtype=np.uint8) + 5 * index
                    )[1]
                )
                time.sleep(0.02)

    if not hasattr(os, "mkfifo"):
        pytest.skip("needs named pipes")
    os.mkfifo(path := tmp_path / "camera.mjpeg")
    threading.Thread(target=write_frames, daemon=True).start()
    return path


def test_slow_consumer_of_a_live_stream_gets_the_newest_frames(pipe):
    source, numbers = read(pipe, fov=60), []
    for frame in source:
        numbers.append(int(frame.name))
        assert frame.image.mean() == pytest.approx(5 * numbers[-1] + 1, abs=2)
        time.sleep(0.2)
    assert numbers == sorted(set(numbers))
    assert numbers[-1] == 39
    assert source.dropped == 40 - len(numbers) > 0


def test_keyboard_interrupt_ends_a_capture_with_complete_results(command, monkeypatch, sequence, output_directory):
    class FakeCapture:
        def __init__(self, number):
            self.isOpened, self.get, self.release = lambda: number == 0, lambda key: 30, lambda: None

        def read(self):
            time.sleep(0.01)
            return True, sequence.images[0]

    def process(*arguments, calls=iter(range(3)), process=Pipeline.process, **options):  # noqa: B008
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return process(*arguments, **options)

    monkeypatch.setattr(live.cv2, "VideoCapture", FakeCapture)
    monkeypatch.setattr(Pipeline, "process", process)
    assert "no file or usable camera 1" in command("run", 1, "--fov", 80, "-o", output_directory)
    assert command("run", 0, "--fov", 80, "-o", output_directory) == 0
    record = json.loads((output_directory / "run.json").read_text())
    assert (record["complete"], record["frames"], (output_directory / "preview.mp4").exists()) == (True, 3, True)
    assert "earlier capture" in command("run", 0, "--fov", 80, "-o", output_directory)


def test_file_url_drops_no_frame_and_leaks_no_password(command, tmp_path, output_directory, capsys, monkeypatch):
    data = write_video(tmp_path / "clip.mp4", [RED] * 5, movflags="+faststart").read_bytes()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if "clip" in self.path else 404)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *arguments):
            pass

    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        url = f"http://me:secret@127.0.0.1:{server.server_port}"
        missing = command("run", f"{url}/gone?key=secret", "--fov", 60, "-o", output_directory)
        status = command("run", f"{url}/clip?key=secret", "--fov", 60, "-o", output_directory)
        server.shutdown()
    assert (status, len(list(output_directory.glob("depth/*")))) == (0, 5)
    assert "/gone cannot be read" in missing
    assert "secret" not in missing + (output_directory / "run.json").read_text() + "".join(capsys.readouterr())

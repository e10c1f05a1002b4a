"""Videos are decoded as players display them, and truncation is detected."""

from fractions import Fraction

import av
import numpy as np
import pytest

from aperit import InputError, read

CORNER = np.zeros((48, 64, 3), np.uint8)
CORNER[:16, :16] = 255
NOISE = list(np.random.default_rng(0).integers(256, size=(30, 48, 64, 3), dtype=np.uint8))


def write_video(path, images, prepare=lambda stream: None, codec="libx264", audio_seconds=0, options=None, **settings):
    with av.open(path, "w", options=options or {}) as video:
        stream = video.add_stream(codec, 10, {"g": "10"}, width=64, height=48)
        for name, value in settings.items():
            setattr(stream.codec_context, name, value)
        prepare(stream)
        track = video.add_stream("aac", 8000, layout="mono") if audio_seconds else None
        for tick, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, "rgb24")
            frame.pts = tick
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
        if track:
            silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * audio_seconds), np.float32), "fltp", "mono")
            silence.sample_rate = 8000
            silence.pts = 0
            video.mux(track.encode(silence) + track.encode())
    return path


@pytest.mark.parametrize(("rotation", "fy_over_fx"), [(0, 4 / 3), (90, 3 / 4)])
def test_pixel_aspect_sets_the_focal_lengths(tmp_path, rotation, fy_over_fx):
    def set_rotation(stream):
        stream.set_display_rotation(rotation)

    camera = read(
        write_video(tmp_path / "a.mp4", [CORNER], set_rotation, sample_aspect_ratio=Fraction(4, 3)), fov=60
    ).camera
    assert camera.fy / camera.fx == pytest.approx(fy_over_fx)


@pytest.mark.parametrize("rotation", [0, 90, 180, -90])
@pytest.mark.parametrize("mirror", [{}, {"hflip": True}, {"vflip": True}])
def test_display_matrix_is_applied(tmp_path, rotation, mirror):
    path = write_video(tmp_path / "a.mp4", [CORNER], lambda stream: stream.set_display_rotation(rotation, **mirror))
    expected = np.flip(np.rot90(CORNER, rotation // 90), [{"hflip": 1, "vflip": 0}[name] for name in mirror])
    (frame,) = read(path, fov=60)
    assert ((frame.image > 128) == (expected > 128)).all()


@pytest.mark.parametrize(("transfer", "white", "grey"), [(18, 0.75, 0.38), (16, 0.58, 0.38)])
def test_hdr_reference_white_maps_near_white(tmp_path, transfer, white, grey):
    image = np.repeat(np.rint(255 * np.array([0, grey, white, 1])).astype(np.uint8), 12 * 64 * 3).reshape(48, 64, 3)
    path = write_video(tmp_path / "a.mov", [image], pix_fmt="yuv420p10le", color_trc=transfer, color_primaries=9)
    black, middle, reference, peak = next(iter(read(path, fov=60))).image[6::12, 32, 1]
    assert black < 5 and 100 < middle < 130 and 235 < reference < peak


@pytest.mark.parametrize("name", ["a.mkv", "a.avi", "a.ts", "a.flv", "a.mp4", "fragments.mp4"])
def test_only_truncated_files_are_reported(tmp_path, name):
    flags = {"a.mp4": {"movflags": "+faststart"}, "fragments.mp4": {"movflags": "+frag_keyframe+empty_moov"}}
    path = write_video(tmp_path / name, NOISE, options=flags.get(name))
    complete = read(path, fov=60)
    assert (len(list(complete)), complete.problems) == (30, [])
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 45 // 100 | 1])  # a TS cut between packets is whole
    truncated = read(path, fov=60)
    assert 0 < len(list(truncated.frames(id))) < 30
    assert name in truncated.problems[0]


@pytest.mark.parametrize("name", ["a.mkv", "a.mp4"])
def test_longer_audio_is_not_truncation(tmp_path, name):
    source = read(write_video(tmp_path / name, NOISE[:5], audio_seconds=2), fov=60)
    assert (len(list(source)), source.problems) == (5, [])


@pytest.mark.parametrize("name", ["trimmed.mov", "trimmed.mp4"])
def test_edit_list_is_not_truncation(tmp_path, name):
    with av.open(write_video(tmp_path / "whole.mp4", NOISE)) as complete, av.open(tmp_path / name, "w") as trimmed:
        stream = trimmed.add_stream_from_template(complete.streams.video[0])
        for packet in complete.demux():
            if packet.size:
                start = round(1.5 / packet.time_base)
                packet.pts -= start
                packet.dts -= start
                packet.stream = stream
                trimmed.mux(packet)
    source = read(tmp_path / name, fov=60)
    assert (len(list(source)), source.count, source.problems) == (15, 15, [])


def test_stream_without_timestamps_uses_the_configured_fps(tmp_path):
    (tmp_path / "rate.json").write_text('{"fps": 5}')
    source = read(write_video(tmp_path / "a.h264", NOISE[:3]), fov=60, camera=tmp_path / "rate.json")
    assert [frame.time for frame in source] == [0, 0.2, 0.4]


@pytest.mark.parametrize(("data", "cause"), [(b"", "is empty"), (b"\0", "cannot be decoded")])
def test_empty_or_invalid_file_is_rejected(tmp_path, data, cause):
    (tmp_path / "a.mp4").write_bytes(data)
    with pytest.raises(InputError, match=rf"a\.mp4 {cause}"):
        read(tmp_path / "a.mp4", fov=60)

"""Files and directories that could be misread without an error."""

import json
import struct
import subprocess
import sys
import zlib

import numpy as np
import OpenEXR
import pytest
from PIL import Image
from recordings import LIDAR_TO_CAMERA, START, save_file

from aperit import InputError, read, read_sweep
from aperit.io.beams import assign_beams
from aperit.training.datasets.detection import list_entries

CALIBRATION = {"fx": 60, "fy": 60, "cx": 31.5, "cy": 23.5, "lidar_to_camera": LIDAR_TO_CAMERA.tolist()}
IMAGE = np.random.default_rng(0).integers(256, size=(48, 64, 3), dtype=np.uint8)
METRES = np.full((48, 64), 4, np.float32)
METRES[16:32, 24:40] = 2


def simulate_sweep(elevations=(-9, 3, -6, 6, -3, 0), columns=60, degrees=25):
    """Return (N, 3) points of a wall at 8 m in firing order, and the laser index of each."""
    azimuth, elevation = np.radians(np.meshgrid(np.linspace(-degrees, degrees, columns), elevations, indexing="ij"))
    points = 8 * np.stack([np.ones_like(azimuth), np.tan(azimuth), np.tan(elevation) / np.cos(azimuth)], -1)
    return points.reshape(-1, 3).astype(np.float32), np.tile(np.arange(len(elevations)), columns)


POINTS, LASERS = simulate_sweep()
SWEEP = np.pad(POINTS, ((0, 0), (0, 1)))


def write_recording(path, images=range(3), **values):
    save_file(path / "camera.json", json.dumps(CALIBRATION | values))
    for name in images:
        save_file(path / f"image/{name}.png", IMAGE)
    return path


def write_files(path, pattern, names, values):
    for name in names:
        save_file(path / pattern.format(name), values)
    return path


@pytest.mark.parametrize("peaks", [(1000, 1030, 1020, 1100), (250, 4000, 900)])
def test_bit_depth_is_detected_once(tmp_path, peaks):
    for index, peak in enumerate(peaks):
        pixels = np.full((48, 64), 240, np.uint16)
        pixels[0, 0] = peak
        save_file(tmp_path / f"{index}.png", pixels)
    assert [frame.image[9, 9, 0] for frame in read(tmp_path, fov=60)] == [15] * len(peaks)


@pytest.mark.parametrize(
    "extra_columns",
    [
        np.column_stack([POINTS[:, 0] * 0, LASERS * 9 + 1, LASERS, np.linspace(0, 0.1, len(POINTS)), LASERS * 0]),
        np.random.default_rng(0).random((len(POINTS), 5)),
        np.tile([0.5, -1, 0, 0, 0], (len(POINTS), 1)),
        np.random.default_rng(0).random((len(POINTS), 9)),
    ],
)
def test_extra_columns_are_not_read_as_points(tmp_path, extra_columns):
    table = np.column_stack([POINTS, extra_columns])
    path = write_files(write_recording(tmp_path), "lidar/{}.bin", range(3), table)
    with pytest.raises(InputError, match="point_columns"):
        list(read(path))
    frame = next(iter(read(write_recording(path, point_columns=table.shape[1]))))
    assert np.count_nonzero(frame.depth) == np.count_nonzero(np.isclose(frame.depth, 7.73)) > 300


@pytest.mark.parametrize("degrees", [25, 85])
def test_interleaved_lasers_are_one_sweep(tmp_path, degrees):
    points = simulate_sweep((-15, 1, -13, 3, -11, 5), 500, degrees)[0]
    assert (read_sweep(str(save_file(tmp_path / "a.bin", np.pad(points, ((0, 0), (0, 1)))))) == points).all()


@pytest.mark.parametrize("encoding", ["ascii", "binary", "binary_compressed"])
@pytest.mark.parametrize("count", [100_000, 1000])
def test_oversized_pcd_header_is_rejected(tmp_path, encoding, count):
    header = f"FIELDS x y z w\nSIZE 4 4 4 4\nTYPE F F F F\nCOUNT 1 1 1 {count}\nPOINTS 9000000\nDATA {encoding}\n1 2 3"
    with pytest.raises(InputError, match=r"a\.pcd: 9,000,000 points.*over the limit"):
        read_sweep(save_file(tmp_path / "a.pcd", header))


@pytest.mark.parametrize(("images", "sweeps"), [((0, 1, 2), (1, 2, 3)), ((1, 2, 3), (0, 1)), ((0, 2, 4), (0, 1, 2))])
def test_ambiguous_numbering_is_rejected(tmp_path, images, sweeps):
    path = write_files(write_recording(tmp_path, images), "lidar/{:03}.bin", sweeps, SWEEP)
    with pytest.raises(InputError, match=f"lidar: its files are numbered from {sweeps[0]} to {sweeps[-1]}"):
        read(path)
    assert [frame.depth is not None for frame in read(path, trust_calibration=True)] == [x in sweeps for x in images]


def test_unpaired_files_are_reported(tmp_path, caplog):
    source = read(write_files(write_recording(tmp_path, (1, 2)), "lidar/{}.bin", range(4), SWEEP))
    assert "0.bin' and 1 more" in source.facts["LiDAR left out"]
    assert "0.bin" in caplog.text


def test_time_offset_shifts_the_pairing(tmp_path):
    stamps = [START + step * 10**8 for step in range(3)]
    path = write_files(write_recording(tmp_path, stamps, time_offset=0.1), "lidar/{}.bin", stamps[1:2], SWEEP)
    assert [frame.depth is not None for frame in read(path)] == [True, False, False]


@pytest.mark.parametrize("name", ["depth_maps", "aligned_depth_to_color", "Disparities"])
def test_unused_depth_directories_are_reported(tmp_path, name):
    path = write_files(write_recording(tmp_path), name + "/{}.tiff", range(3), METRES)
    with pytest.raises(InputError, match=f"{name}.*--depth"):
        read(path)
    assert (next(iter(read(path, depth=path / name))).depth == METRES).all()
    assert name in read(write_files(path, "lidar/{}.bin", range(3), SWEEP)).facts["Not used"]


def test_unrelated_directories_are_not_an_error(tmp_path):
    for name in ("truth", "gt_depth", "kinect"):
        write_files(write_recording(tmp_path), name + "/{}.tiff", [0], METRES)
    assert read(write_files(tmp_path, "checkpoints/{}.png", [0], IMAGE)).facts["Not used"].count("'") == 2


@pytest.mark.parametrize("times", ["0 100 200", "0.0 33.3 66.7", "5000000000000 5000100000000 5000200000000"])
def test_timestamps_in_a_smaller_unit_are_rejected_unless_fps_is_given(tmp_path, times):
    save_file(write_recording(tmp_path) / "timestamps.txt", times.replace(" ", "\n"))
    with pytest.raises(InputError, match=r"timestamps\.txt.*milliseconds.*--fps"):
        read(tmp_path)
    assert [frame.time for frame in read(tmp_path, fps=10)] == [0, 0.1, 0.2]


@pytest.mark.parametrize(
    ("names", "times"),
    [
        ((0, 1, 30), [0, 0.1, 3]),
        (("cam0_10", "cam0_15", "cam0_20", "cam0_40"), [0, 0.1, 0.2, 0.6]),
        (("a", "b", "d"), [0, 0.1, 0.2]),
    ],
)
def test_gap_in_frame_numbers_is_a_gap_in_time(tmp_path, names, times):
    assert [frame.time for frame in read(write_recording(tmp_path, names, fps=10))] == times


def save_with_orientation(path, orientation, pixels=IMAGE):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(pixels).save(path, exif=exif)
    return path


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
@pytest.mark.parametrize("orientation", [2, 3, 4, 6, 8])
def test_exif_orientation_with_stored_depth_is_rejected(tmp_path, orientation, suffix):
    image = save_with_orientation(tmp_path / f"a{suffix}", orientation)
    assert len(list(read(image, fov=60))) == 1
    with pytest.raises(InputError, match=r"EXIF|its image is 48x64"):
        list(read(image, fov=60, depth=save_file(tmp_path / "d.tiff", METRES)))


def test_transposed_depth_matches_an_exif_rotated_image(tmp_path):
    (frame,) = read(
        save_with_orientation(tmp_path / "a.jpg", 6), fov=60, depth=save_file(tmp_path / "d.tiff", METRES.T.copy())
    )
    assert (frame.depth == METRES.T).all()


def test_heic_is_rejected_with_a_hint(tmp_path):
    photograph = save_file(tmp_path / "a.HEIC", "")
    for recording in (photograph, tmp_path):
        with pytest.raises(InputError, match=r"a\.HEIC is HEIC.*Convert it"):
            read(recording, fov=60)


def write_exr(path, **channels):
    path.parent.mkdir(exist_ok=True)
    OpenEXR.File({"type": OpenEXR.scanlineimage}, channels).write(str(path))
    return path


@pytest.mark.parametrize(
    "channels",
    [
        {"R": METRES},
        {"Y": METRES.astype("f2")},
        {"R": METRES, "G": METRES, "B": METRES, "A": METRES * 0},
        {"R": METRES * 0, "G": METRES * 0, "B": METRES * 0, "Z": METRES},
        {"View.Depth.Z": METRES, "View.Normal.Z": METRES * 0},
    ],
)
def test_exr_depth_channel_is_selected(tmp_path, channels):
    write_exr(write_recording(tmp_path, [0]) / "depth/0.exr", **channels)
    assert (next(iter(read(tmp_path))).depth == METRES).all()


def test_exr_without_depth_is_rejected(tmp_path):
    file = write_exr(write_recording(tmp_path, [0]) / "depth/0.exr", R=METRES, G=METRES * 2, B=METRES * 3)
    with pytest.raises(InputError, match="is an ordinary image"):
        read(tmp_path)
    write_exr(file, U=METRES, V=METRES)
    with pytest.raises(InputError, match="U, V"):
        read(tmp_path)
    file.write_bytes(write_exr(file, Z=METRES).read_bytes()[:-40])
    with pytest.raises(InputError, match=r"0\.exr cannot be read"):
        list(read(tmp_path))


def test_size_limit_leaves_pillows_global_unchanged(tmp_path):
    program = "from PIL import Image; a = Image.MAX_IMAGE_PIXELS; import aperit.io.codecs.images as f;"
    subprocess.run([sys.executable, "-c", program + "assert Image.MAX_IMAGE_PIXELS == a"], check=True)
    data = bytearray(save_file(tmp_path / "a.png", IMAGE).read_bytes())
    data[16:24] = struct.pack(">II", 20_000, 20_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(InputError, match="20000x20000 is over the limit"):
        read(tmp_path / "a.png", fov=60)


EXPECTED_BEAMS = np.array([6, 2, 5, 1, 4, 3])[LASERS]


def test_beams_come_from_rings_or_elevation():
    assert (assign_beams(POINTS) == EXPECTED_BEAMS).all()
    noisy = POINTS + np.random.default_rng(0).normal(0, 0.1, POINTS.shape)
    assert (assign_beams(noisy, LASERS) == EXPECTED_BEAMS).all()
    scattered = np.random.default_rng(0).uniform((5, -2, -2), (9, 2, 2), (20_000, 3))
    assert assign_beams(scattered).max() == 64


def test_each_measured_pixel_has_a_beam(tmp_path):
    (write_recording(tmp_path, [0]) / "lidar").mkdir()
    np.save(tmp_path / "lidar/0.npy", np.rec.fromarrays([*POINTS.T, LASERS], names="x,y,z,ring"))
    (frame,) = read(tmp_path)
    assert ((frame.beams > 0) == (frame.depth > 0)).all()
    assert frame.beams[:, 32][frame.depth[:, 32] > 0].tolist() == [1, 2, 3, 4, 5, 6]


def test_training_and_inference_read_the_same_frames(tmp_path):
    path = write_files(write_recording(tmp_path, range(12)), "lidar/{}.bin", range(12), SWEEP)
    for entry, frame in zip(list_entries(path), read(path), strict=True):
        layers = entry.read().layers
        assert entry.stem == frame.name
        assert (layers["sensor"] == frame.depth).all() and (layers["beam"] == frame.beams).all()
    assert [entry.stem for entry in list_entries(path)] == list(map(str, range(12)))


def test_camera_file_can_set_trust_calibration(tmp_path):
    path = write_files(write_recording(tmp_path, [0], trust_calibration=True), "depth/{}.tiff", [0], METRES * 100)
    assert next(list_entries(path)).read().layers["sensor"].max() == 400

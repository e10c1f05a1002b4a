"""The format in which a recording is stored does not change its depth."""

from functools import partial

import numpy as np
import pytest
import recordings

import aperit

FORMATS = {
    "KITTI raw": recordings.write_kitti_raw,
    "KITTI odometry": recordings.write_kitti_odometry,
    "nuScenes": recordings.write_nuscenes,
    **{kind: partial(recordings.write_bag, kind=kind) for kind in recordings.BAG_STORAGES},
}


def load_depths(directory):
    return np.array([recordings.read_png(path) / 256 for path in sorted(directory.glob("depth/*.png"))])


@pytest.mark.parametrize("name", FORMATS)
def test_depth_equals_that_of_the_plain_directory(command, sequence, tmp_path, name):
    for variant, save in (("plain", recordings.write_directory), ("other", FORMATS[name])):
        relative_path = save(tmp_path / "new" / "drive", sequence).relative_to(tmp_path / "new")
        recording = (tmp_path / "new").rename(tmp_path / f"{variant} drivé #1%") / relative_path
        before = recordings.read_all_files(tmp_path)
        assert command("run", recording, "-o", tmp_path / variant) == 0
        assert {
            path: data for path, data in recordings.read_all_files(tmp_path).items() if path.parts[0] != variant
        } == before
    plain, other = load_depths(tmp_path / "plain"), load_depths(tmp_path / "other")
    assert len(plain) == len(other) == 3
    assert np.mean(abs(plain - other) <= 0.01, axis=(1, 2)).min() >= 0.99


def test_bag_frames_give_the_same_depth_as_arrays(sequence, tmp_path):
    source = aperit.read(recordings.write_bag(tmp_path / "bag", sequence))
    from_frames, from_points = aperit.Pipeline(source.camera), aperit.Pipeline(sequence.camera)
    for frame, image, sweep in zip(source, sequence.images, sequence.sweeps, strict=True):
        a, b = from_frames(frame.image, frame.depth, time=frame.time), from_points(image, points=sweep)
        assert np.mean(np.isclose(a.depth, b.depth, rtol=0, atol=0.01)) >= 0.99
    assert [frame.stamp for frame in source] == [recordings.START + i * recordings.STEP for i in range(3)]

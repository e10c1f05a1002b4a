"""Decoding of image, depth and disparity files."""

import cv2
import numpy as np
import pytest
from recordings import save_file

from aperit import InputError, read


@pytest.fixture
def image(sequence, tmp_path):
    return save_file(tmp_path / "image.png", sequence.images[0])


def write_pfm(path, values, scale):
    path.write_bytes(
        b"Pf\n%d %d\n%f\n" % (*values.shape[::-1], scale) + values[::-1].astype("<f4" if scale < 0 else ">f4").tobytes()
    )


RAMP = np.repeat(np.arange(2, 162, dtype=np.float32)[:, None] / 4, 480, 1)


@pytest.mark.parametrize(
    ("name", "write", "scale"),
    [
        ("a.pgm", lambda path: save_file(path, (RAMP * 1000).astype("u2")), 1000),
        ("a.png", lambda path: save_file(path, np.dstack([RAMP * 100] * 3).astype("u2")), 100),
        ("a.tiff", lambda path: save_file(path, RAMP), None),
        ("a.npy", lambda path: np.save(path, RAMP[None].astype(">f8")), None),
        ("a.pfm", lambda path: write_pfm(path, RAMP, -1), None),
        ("a.PFM", lambda path: write_pfm(path, RAMP, 1 / 255), None),
    ],
)
def test_depth_formats_decode(image, tmp_path, name, write, scale):
    write(tmp_path / name)
    (frame,) = read(image, fov=80, depth=tmp_path / name, depth_scale=scale)
    assert (frame.depth == RAMP).all()


def test_low_resolution_depth_is_not_interpolated(image, tmp_path):
    small = np.zeros((40, 120), np.float32)
    small[10:20, 30:] = 8
    (frame,) = read(image, fov=80, depth=save_file(tmp_path / "small.tiff", small))
    assert np.unique(frame.depth).tolist() == [0, 8]
    assert np.argwhere(frame.depth)[[0, -1]].tolist() == [[40, 120], [79, 479]]


def test_disparity_needs_a_scale_and_a_baseline(image, tmp_path):
    stored = save_file(tmp_path / "d.png", np.full((80, 240), 6 * 256, np.uint16))  # 12 of the image's pixels
    assert next(
        iter(read(image, fov=90, baseline=0.5, disparity=stored, disparity_scale=256))
    ).depth.max() == pytest.approx(10)
    with pytest.raises(InputError, match="--disparity-scale"):
        list(read(image, fov=90, baseline=0.5, disparity=stored))
    with pytest.raises(InputError, match="--baseline"):
        list(read(image, fov=90, disparity=stored, disparity_scale=256))


@pytest.mark.parametrize("gain", [1, 16, 257])
def test_grey_images_of_any_bit_depth_are_scaled(sequence, tmp_path, gain):
    grey = cv2.cvtColor(sequence.images[0], cv2.COLOR_RGB2GRAY)
    (frame,) = read(save_file(tmp_path / "a.png", grey * np.uint16(gain)).parent, fov=80)
    assert (frame.image == grey[..., None]).all()

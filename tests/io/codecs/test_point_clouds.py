"""Decoding of sweep files."""

import struct

import lzf
import numpy as np
import pytest
from recordings import save_file

from aperit import DamageError, InputError, read_sweep

POINTS = np.random.default_rng(0).uniform(-30, 30, (20, 3)).astype(np.float32)
RECORDS = np.rec.fromarrays(
    [np.arange(20), *POINTS.T[::-1]], [("ring", "<u2"), ("z", "<f4"), ("y", "<f4"), ("x", "<f8")]
)
TEXT = "".join(" ".join(map(str, record)) + " \r\n" for record in RECORDS.tolist()).encode()
COLUMNS = b"".join(RECORDS[name].tobytes() for name in RECORDS.dtype.names)
COMPRESSED = lzf.compress(COLUMNS, 1000)


def build_pcd(encoding, data, count=20):
    fields = "FIELDS ring z y x\nSIZE 2 4 4 8\nTYPE U F F F\nCOUNT 1 1 1 1"
    return f"# .PCD v0.7\nVERSION 0.7\n{fields}\nWIDTH 10\nHEIGHT 2\nPOINTS {count}\nDATA {encoding}\n".encode() + data


def build_ply(encoding, data, count=20):
    fields = "property ushort ring\nproperty float32 z\nproperty float y\nproperty double x"
    faces = "element face 0\nproperty list uchar int vertex_indices"
    return (
        f"ply\nformat {encoding} 1.0\ncomment é\nelement vertex {count}\n{fields}\n{faces}\nend_header\n".encode()
        + data
    )


SWEEPS = {
    "kitti.bin": np.column_stack([POINTS, np.linspace(0, 1, 20)]).astype("<f4").tobytes(),
    "nuscenes.bin": np.column_stack([POINTS, np.arange(20) * 9, np.arange(20)]).astype("<f4").tobytes(),
    "text.PCD": build_pcd("ascii", TEXT),
    "binary.pcd": build_pcd("binary", RECORDS.tobytes()),
    "compressed.pcd": build_pcd("binary_compressed", struct.pack("<II", len(COMPRESSED), len(COLUMNS)) + COMPRESSED),
    "text.ply": build_ply("ascii", TEXT),
    "little.ply": build_ply("binary_little_endian", RECORDS.tobytes()),
    "big.ply": build_ply("binary_big_endian", RECORDS.astype(RECORDS.dtype.newbyteorder(">")).tobytes()),
}


@pytest.mark.parametrize("name", SWEEPS)
def test_sweep_formats_decode_and_truncation_is_detected(tmp_path, name):
    (path := tmp_path / name).write_bytes(SWEEPS[name])
    assert (read_sweep(path) == POINTS).all()
    path.write_bytes(SWEEPS[name][:-70])
    with pytest.raises(DamageError, match=name):
        read_sweep(path)


@pytest.mark.parametrize("array", [POINTS, POINTS.astype(float).reshape(4, 5, 3), RECORDS])
def test_npy_sweeps_decode(tmp_path, array):
    np.save(tmp_path / "a.npy", array)
    assert (read_sweep(tmp_path / "a.npy") == POINTS).all()


def test_unknown_bin_layout_is_rejected(tmp_path):
    with pytest.raises(InputError, match="point_columns"):
        read_sweep(save_file(tmp_path / "a.bin", POINTS))
    assert (read_sweep(tmp_path / "a.bin", 3) == POINTS).all()


def test_oversized_and_pickled_sweeps_are_rejected(tmp_path):
    for name, data in (("a.pcd", build_pcd("binary", b"", 10**9)), ("a.ply", build_ply("ascii", b"", 10**9))):
        (tmp_path / name).write_bytes(data)
        with pytest.raises(InputError, match="over the limit"):
            read_sweep(tmp_path / name)
    np.save(tmp_path / "a.npy", POINTS.astype(object))
    with pytest.raises(InputError, match="cannot be read"):
        read_sweep(tmp_path / "a.npy")

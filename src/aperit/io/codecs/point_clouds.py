"""Decoding of LiDAR sweeps from .bin, PCD, PLY and NPY files."""

import os
import struct
import warnings
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import lzf
import numpy as np

from aperit.common.errors import DamageError, InputError
from aperit.common.limits import MAX_BLOCK_BYTES, check_point_count
from aperit.geometry.projection import is_return, select_returns
from aperit.io.codecs.images import map_npy, translate_read_errors

SWEEP_SUFFIXES = frozenset({".bin", ".pcd", ".ply", ".npy"})
RING_FIELDS = "ring", "channel", "laser_id", "laser_number", "beam"
TIME_FIELDS = "t", "time", "timestamp", "time_stamp", "offset_time", "time_offset", "timestamps", "stamp"
MAX_SWEEP_DURATION = 0.5  # seconds
MAX_HEADER_LINES = 1000
MAX_POINT_BYTES = 1 << 16
MIN_SAMPLE_SIZE, MAX_SAMPLE_SIZE = 16, 1000  # points, for comparing distributions

_PLY_TYPES = {"char": "i1", "short": "i2", "int": "i4", "float": "f4", "double": "f8"}
_PLY_TYPES |= {"uchar": "u1", "ushort": "u2", "uint": "u4"}


def read_sweep(path: str | os.PathLike[str], columns: int | None = None) -> np.ndarray:
    """Return a file's (N, 3) float32 points in metres. `columns` is the number of values a point in a .bin file."""
    table = read_table(Path(path), columns)
    with translate_read_errors(path):
        return extract_xyz(table)


def read_table(path: Path, columns: int | None = None) -> np.ndarray:
    """Return all fields of a sweep, as a structured array or as rows of numbers."""
    suffix = path.suffix.lower()
    if suffix not in SWEEP_SUFFIXES:
        raise InputError(f"{path} is not a sweep. Give one of: {', '.join(sorted(SWEEP_SUFFIXES))}.")
    with translate_read_errors(path):
        if suffix == ".npy":
            table = map_npy(path)
            check_point_count(table.size // (1 if table.dtype.names else max(table.shape[-1], 1)))
            return table
        if suffix == ".bin":
            return _read_bin(path, columns)
        with path.open("rb") as file:
            return _read_pcd(file) if suffix == ".pcd" else _read_ply(file)


def extract_rings(table: np.ndarray) -> np.ndarray | None:
    """Return the driver's (N,) ring indices, if the table has them. nuScenes stores them in the fifth column."""
    if table.dtype.names:
        return next((table[name].ravel() for name in RING_FIELDS if name in table.dtype.names), None)
    fifth = table[..., 4].ravel() if table.shape[-1] == 5 else None
    return fifth if fifth is not None and (fifth == np.rint(fifth)).all() else None


def extract_return_rings(table: np.ndarray) -> np.ndarray | None:
    """Return the ring indices of the points that `extract_returns` keeps, if the table has them."""
    rings = extract_rings(table)
    return None if rings is None else rings[is_return(extract_xyz(table))]


def extract_xyz(table: np.ndarray) -> np.ndarray:
    """Return (N, 3) float32 points, from the fields x, y and z or from the first three columns."""
    if table.dtype.names:
        if not {"x", "y", "z"} <= set(table.dtype.names):
            raise InputError(f"the points' fields are {', '.join(table.dtype.names)}. They must include x, y and z.")
        axes = [table[axis].ravel() for axis in "xyz"]
    elif table.ndim in (2, 3) and 3 <= table.shape[-1] <= 16:
        axes = list(table.reshape(-1, table.shape[-1]).T[:3])
    else:
        raise InputError(f"the array's shape is {table.shape}. Save a row for each point, starting with x, y and z.")
    if axes[0].dtype.kind != "f":
        raise InputError(f"the coordinates are {axes[0].dtype}, in an unknown unit. Save them as float metres.")
    with np.errstate(all="ignore"):
        return np.stack(axes, -1, dtype=np.float32)


def extract_returns(table: np.ndarray, sweep_time: float) -> tuple[np.ndarray, np.ndarray | None]:
    """Return the (N, 3) valid points, and their (N,) times in seconds after `sweep_time` if the table has times."""
    points = extract_xyz(table)
    valid = is_return(points)
    time_field = next((name for name in TIME_FIELDS if name in (table.dtype.names or ())), None)
    seconds = _normalise_times(table[time_field].ravel()[valid], sweep_time) if time_field else None
    return points.compress(valid, 0), seconds


def _normalise_times(times: np.ndarray, sweep_time: float) -> np.ndarray | None:
    """Drivers count in s, ms, µs or ns, from the stamp or the Unix epoch. Only one unit gives a plausible duration."""
    times = times.astype(np.float64)
    if not len(times) or not 0 < (span := np.ptp(times)) < np.inf:
        return None
    if (unit := next((unit for unit in (1, 1e-3, 1e-6, 1e-9) if span * unit <= MAX_SWEEP_DURATION), None)) is None:
        return None
    first = times.min() * unit
    origin = next((origin for origin in (0, sweep_time) if abs(first - origin) <= MAX_SWEEP_DURATION), first)
    return times * unit - origin


def _read_bin(path: Path, columns: int | None) -> np.ndarray:
    """A .bin file has no header. Its layout is detected from the values: rings are integers, intensities positive."""
    size = path.stat().st_size
    check_point_count(size // (4 * (columns or (5 if path.name.lower().endswith(".pcd.bin") else 4))))
    values = np.fromfile(path, "<f4")
    if not size and not columns:
        return values.reshape(0, 4)
    counts = [columns] if columns else [4, 5]
    tables = {count: values.reshape(-1, count) for count in counts if not size % (4 * count)}
    if columns in tables:
        return tables[columns]
    if not tables:
        raise DamageError("this is not a whole number of points. Copy the sweep again, or remove it.")
    tables = {count: table for count, table in tables.items() if not (table[:, 3:] < 0).any()}
    has_rings = 5 in tables and extract_rings(tables[5]) is not None
    for count in (5, 4) if has_rings else (4, 5):
        if count in tables and not _is_misaligned(tables[count]):
            return tables[count]
    raise DamageError(
        "its points are neither KITTI's four float32 values nor nuScenes' five. "
        "Copy the sweep again, or give their number as point_columns in camera.json."
    )


def _is_misaligned(table: np.ndarray) -> bool:
    """Whether every second or third row has another distribution, as when extra fields are read as points."""
    for period in (2, 3):
        first, *others = (select_returns(_sample_rows(table[start::period])) for start in range(period))
        if any(_differ_in_distribution(first, other) for other in others):
            return True
    return False


def _sample_rows(rows: np.ndarray) -> np.ndarray:
    """The sample is random, since a fixed stride could select a single beam."""
    if len(rows) <= MAX_SAMPLE_SIZE:
        return rows
    return rows[np.random.default_rng(0).integers(len(rows), size=MAX_SAMPLE_SIZE)]


def _differ_in_distribution(first: np.ndarray, second: np.ndarray) -> bool:
    """A LiDAR's beams differ in elevation, but cover the same azimuths and overlapping ranges."""
    count = min(len(first), len(second))
    if count < MIN_SAMPLE_SIZE:
        return False
    azimuths = (np.arctan2(points[:, 1], points[:, 0]) for points in (first, second))
    ranges = (np.linalg.norm(points, axis=1) for points in (first, second))
    sampling_error = 2 / count**0.5
    return _compute_ks_statistic(*azimuths) > 0.25 + sampling_error or _compute_ks_statistic(*ranges) > 0.98


def _compute_ks_statistic(first: np.ndarray, second: np.ndarray) -> float:
    """Return the two-sample Kolmogorov-Smirnov statistic: 0 for equal samples, 1 for disjoint ones."""
    pooled = np.concatenate([first, second])
    cdfs = (np.searchsorted(np.sort(values), pooled, "right") / len(values) for values in (first, second))
    return float(abs(np.subtract(*cdfs)).max())


def _read_header(file: BinaryIO, last_keyword: str) -> list[list[str]]:
    lines = []
    for _ in range(MAX_HEADER_LINES):
        if words := file.readline(4096).decode("utf-8-sig", "replace").split():
            lines.append(words)
            if words[0].lower() == last_keyword:
                return lines
    raise ValueError("the header does not end")


def _check_record_limits(dtype: np.dtype, count: int) -> None:
    check_point_count(count)
    if count < 0:
        raise ValueError("a negative count")
    if dtype.itemsize > MAX_POINT_BYTES or count * dtype.itemsize > MAX_BLOCK_BYTES:
        raise InputError(
            f"{count:,} points of {dtype.itemsize:,} bytes are over the limit of {MAX_POINT_BYTES:,} bytes a point and "
            f"{MAX_BLOCK_BYTES >> 30} GiB a sweep. Save only x, y and z."
        )


def _read_records(file: BinaryIO, dtype: np.dtype, count: int, is_ascii: bool) -> np.ndarray:
    _check_record_limits(dtype, count)
    if not count:
        return np.empty(0, dtype)
    if not is_ascii:
        return np.frombuffer(file.read(count * dtype.itemsize), dtype, count)
    doubles = np.dtype([(name, "f8", dtype[name].shape) for name in dtype.names or ()])  # packed RGB may overflow
    with warnings.catch_warnings(action="ignore"):
        table = np.loadtxt(islice(filter(bytes.strip, file), count), doubles, ndmin=1)
    if len(table) != count:
        raise EOFError
    return table


def _read_pcd(file: BinaryIO) -> np.ndarray:
    header = {key.upper(): values for key, *values in _read_header(file, "data")}
    count = int(header["POINTS"][0]) if "POINTS" in header else int(header["WIDTH"][0]) * int(header["HEIGHT"][0])
    names, encoding = header["FIELDS"], header["DATA"][0].lower()
    fields = zip(names, header["TYPE"], header["SIZE"], header.get("COUNT", "1" * len(names)), strict=True)
    dtype = np.dtype(
        [
            (f"_{i}" if name == "_" else name.lower(), f"<{code.lower()}{size}", () if length == "1" else int(length))
            for i, (name, code, size, length) in enumerate(fields)
            if name != "_" or encoding != "binary_compressed"  # PCL omits padding when it compresses
        ]
    )
    if encoding != "binary_compressed" or not count:
        return _read_records(file, dtype, count, encoding == "ascii")
    _check_record_limits(dtype, count)
    compressed_size, size = struct.unpack("<II", file.read(8).ljust(8))
    if size != count * dtype.itemsize:
        raise ValueError("the sizes disagree")
    data = lzf.decompress(file.read(compressed_size), size)
    table = np.empty(count, dtype)
    for name, (field_type, offset, *_) in dict(dtype.fields or {}).items():  # stored field by field
        table[name] = np.frombuffer(data, field_type, count, offset * count)
    return table


def _read_ply(file: BinaryIO) -> np.ndarray:
    lines = _read_header(file, "end_header")
    encoding = next((words[1] for words in lines if words[0] == "format"), "")
    byte_order: Any = {"ascii": "<", "binary_little_endian": "<", "binary_big_endian": ">"}[encoding]
    elements: list[tuple[str, int, list[list[str]]]] = []
    for keyword, *words in lines:
        if keyword == "element":
            elements.append((words[0], int(words[1]), []))
        elif keyword == "property":
            elements[-1][2].append(words)
    for name, count, properties in elements:
        dtype = np.dtype([(field, _PLY_TYPES.get(type_name, type_name)) for type_name, field in properties])
        table = _read_records(file, dtype.newbyteorder(byte_order), count, encoding == "ascii")
        if name == "vertex":
            return table
    raise ValueError("no vertices")

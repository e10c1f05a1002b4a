"""Files of poses: KITTI's, with a matrix a frame, and TUM's, with a time, a position and a quaternion a row."""

import re
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np

from aperit.common.errors import InputError, add_error_context
from aperit.io.codecs.images import translate_read_errors
from aperit.io.datasets.timestamps import parse_stamp
from aperit.io.poses.trajectory import Trajectory
from aperit.io.source import SECOND, PoseProvider, Source
from aperit.odometry.pose_checks import FRAME_INTERVAL, find_outliers

MAX_FILE_SIZE = 1 << 28  # bytes
TUM_COLUMNS = 8
TUM_NAMES = (
    r"t|time|time_?stamp|stamp|seconds",
    *(rf"(t|p|pos|position|p_\w+)?[._]?{axis}" for axis in "xyz"),
    *(rf"(q|quat|orientation|q_\w+)[._]?{axis}" for axis in "xyzw"),
)
MATRIX_COLUMNS = 12, 16
FORMATS = "KITTI's 12 numbers (a 3x4 matrix, by rows) or TUM's 8 (seconds x y z qx qy qz qw), with decimal points"
MIN_COVERAGE = 0.9  # of the frames
MAX_LISTED_LINES = 5  # in a notice
NUMBER = re.compile(r"[-+.\d]|nan$", re.IGNORECASE)  # the start of one


@dataclass(frozen=True)
class PoseTable:
    poses: np.ndarray  # (N, 4, 4), with NaN in those that are unknown
    stamps: list[int] | None  # nanoseconds, in TUM's format
    lines: list[int]  # the line number of each pose
    untimed_lines: list[int]  # those of the rows that were dropped because their time is not a number


def load_file_poses(path: Path, source: Source, by_number: bool = False) -> PoseProvider:
    """The poses of a source's frames. `by_number` says that row N is that of the frame named N, whichever are there."""
    table = read_poses(path)
    is_outlier = _find_outlier_rows(table)
    if table.untimed_lines:
        source.add_notice(
            "Pose rows", f"{path} has no time on {_list_lines(table.untimed_lines)}; such rows are dropped"
        )
    if is_outlier.any():
        lines = _list_lines(np.compress(is_outlier, table.lines).tolist())
        source.add_notice("Pose outliers", f"{path} jumps far from its trajectory on {lines}; such rows are dropped")
    poses = np.where(is_outlier[:, None, None], np.nan, table.poses)
    frames = source.list_stamps()
    with add_error_context(path):
        if table.stamps is None:
            return PoseProvider.from_mapping(path, _match_by_order(poses, list(frames), by_number))
        trajectory = Trajectory(dict(compress(zip(table.stamps, poses, strict=True), ~is_outlier)))
        covered_count = sum(trajectory.get_pose(stamp) is not None for stamp in frames.values())
        if covered_count < MIN_COVERAGE * len(frames) and len(poses) == len(frames):
            source.add_notice("Pose times", f"those in {path} are not the frames', so its rows are taken in order")
            return PoseProvider.from_mapping(path, _match_by_order(poses, list(frames)))
        if not covered_count:
            raise _describe_time_mismatch(trajectory, list(frames.values()))
    if covered_count < MIN_COVERAGE * len(frames):
        source.add_notice("Pose times", f"{path} covers only {covered_count} of the {len(frames)} frames")
    return PoseProvider(str(path), lambda: lambda entry: trajectory.get_pose(entry.stamp))


def read_poses(path: Path) -> PoseTable:
    if not path.is_file():
        raise InputError(f"{path} is not a file. Check the path of the poses.")
    with translate_read_errors(path):
        if path.stat().st_size > MAX_FILE_SIZE:
            raise InputError(f"it is over the limit of {MAX_FILE_SIZE >> 20} MiB for poses. Thin it.")
        rows = _split_rows(path.read_text("utf-8-sig", "replace"))
        untimed = {line: words for line, words in rows.items() if _is_untimed(words)}
        if len(untimed) == len(rows):
            raise InputError(f"no row has a time that is a number, from line {min(rows)} on. Write seconds, like 0.1.")
        rows = {line: words for line, words in rows.items() if line not in untimed}
        lines = list(rows)
        values = _parse_values(rows)
        if values.shape[1] != TUM_COLUMNS:
            return PoseTable(_parse_matrices(values, lines), None, lines, list(untimed))
        stamps = [_parse_stamp(words[0], line) for line, words in rows.items()]
        return PoseTable(_parse_tum(values, lines), stamps, lines, list(untimed))


def _is_untimed(words: list[str]) -> bool:
    """Whether a row in TUM's format starts with something like n/a, - or nan."""
    return len(words) == TUM_COLUMNS and not re.search(r"\d", words[0])


def _find_outlier_rows(table: PoseTable) -> np.ndarray:
    count = len(table.poses)
    seconds = np.arange(count) * FRAME_INTERVAL if table.stamps is None else np.divide(table.stamps, SECOND)
    order = np.argsort(seconds)
    order = order[np.isfinite(table.poses[order]).all((1, 2))]
    is_outlier = np.zeros(count, bool)
    is_outlier[order] = find_outliers(seconds[order], table.poses[order, :3, 3])
    return is_outlier


def _list_lines(lines: list[int]) -> str:
    listed = ", ".join(map(str, lines[:MAX_LISTED_LINES]))
    remainder = f" and {len(lines) - MAX_LISTED_LINES} more" if len(lines) > MAX_LISTED_LINES else ""
    return f"line{'s' * (len(lines) > 1)} {listed}{remainder}"


def _split_rows(text: str) -> dict[int, list[str]]:
    """The words of each row, by line number. If a heading names TUM's columns, only those, in TUM's order."""
    rows: dict[int, list[str]] = {}
    heading: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        words = _split_words(line.partition("#")[0])
        if words and (rows or NUMBER.match(words[0]) or sum(map(bool, map(NUMBER.match, words))) >= TUM_COLUMNS - 1):
            rows[number] = words
        elif not rows and _find_tum_columns(names := _split_words(re.sub(r"\[.*?\]|#", "", line.lower()))):
            heading = names
    if not rows:
        raise InputError(f"it holds no poses. Each row must have {FORMATS}.")
    return _select_columns(rows, heading) if heading else rows


def _select_columns(rows: dict[int, list[str]], heading: list[str]) -> dict[int, list[str]]:
    columns = _find_tum_columns(heading)
    is_tum_order = columns == list(range(TUM_COLUMNS))  # then a note may follow the names
    for line, words in rows.items():
        if len(words) != len(heading) and not (is_tum_order and len(words) == TUM_COLUMNS):
            raise InputError(f"line {line} has {len(words)} values for {len(heading)} headings. Correct it.")
    return {line: [words[column] for column in columns] for line, words in rows.items()}


def _split_words(line: str) -> list[str]:
    """With any other delimiter, a comma stays in its word."""
    has_other_delimiter = re.search(r";|\d\s+[-+\d]", line)
    return re.findall(r'[^\s;"]+' if has_other_delimiter else r'[^\s,"]+', line)


def _find_tum_columns(names: list[str]) -> list[int]:
    """The index of each of TUM's columns. Empty unless all are named."""
    found = [[index for index, name in enumerate(names) if re.fullmatch(pattern, name)] for pattern in TUM_NAMES]
    return [indices[0] for indices in found] if all(found) else []


def _parse_values(rows: dict[int, list[str]]) -> np.ndarray:
    values = np.empty((len(rows), len(next(iter(rows.values())))))
    for index, (line, words) in enumerate(rows.items()):
        if len(words) != values.shape[1] or len(words) not in (TUM_COLUMNS, *MATRIX_COLUMNS):
            raise InputError(f"line {line} has {len(words)} values. Each row must have {FORMATS}.")
        try:
            values[index] = words
        except ValueError as error:
            raise InputError(f"line {line} has more than numbers. Each row must have {FORMATS}.") from error
    values[~np.isfinite(values).all(1)] = np.nan
    return values


def _parse_stamp(word: str, line: int) -> int:
    try:
        return parse_stamp(word)
    except (ValueError, ArithmeticError) as error:
        raise InputError(f"line {line}: {word[:40]!r} is not a time. Write seconds, like 0.1.") from error


def _parse_matrices(values: np.ndarray, lines: list[int]) -> np.ndarray:
    poses = np.tile(np.eye(4), (len(values), 1, 1))
    poses[:, : values.shape[1] // 4] = values.reshape(len(values), -1, 4)
    rotations = poses[:, :3, :3]
    with np.errstate(all="ignore"):
        is_skewed = abs(rotations @ rotations.swapaxes(1, 2) - np.eye(3)).max((1, 2)) > 0.015
        is_invalid = is_skewed | (np.linalg.det(rotations) < 0) | (abs(poses[:, 3] - (0, 0, 0, 1)).max(1) > 1e-6)
    if is_invalid.any():
        raise InputError(
            f"line {lines[is_invalid.argmax()]} is not a pose. Write each row of its rotation, followed by that of its "
            "position in metres."
        )
    return poses


def _parse_tum(values: np.ndarray, lines: list[int]) -> np.ndarray:
    from scipy.spatial.transform import Rotation  # slow to import

    is_invalid = abs(np.hypot.reduce(values[:, 4:], 1) - 1) > 0.02
    if is_invalid.any():
        raise InputError(f"line {lines[is_invalid.argmax()]} does not end with a unit quaternion. Write {FORMATS}.")
    known = np.isfinite(values).all(1)
    poses = np.tile(np.eye(4), (len(values), 1, 1))
    poses[:, :3, 3] = values[:, 1:4]
    if known.any():
        poses[known, :3, :3] = Rotation.from_quat(values[known, 4:]).as_matrix()
    return poses


def _match_by_order(poses: np.ndarray, names: list[str], by_number: bool = False) -> dict[str, np.ndarray]:
    """Where frames are missing, the others' numbers pick the rows."""
    if len(poses) == len(names):
        return dict(zip(names, poses, strict=True))
    numbers = [int(name) for name in names if name.isdecimal()]
    if len(numbers) == len(names) and max(numbers, default=0) < len(poses):
        has_gaps = max(numbers, default=0) >= len(names)
        if by_number or has_gaps:
            return dict(zip(names, poses[numbers], strict=True))
    raise InputError(
        f"it has {len(poses)} poses for {len(names)} frames. Give a row for each, or use TUM's format, which has times."
    )


def _describe_time_mismatch(trajectory: Trajectory, frames: list[int | None]) -> InputError:
    stamps = [stamp for stamp in frames if stamp is not None]
    if not stamps:
        return InputError(
            f"it has {len(trajectory.stamps)} poses for {len(frames)} frames, which have no times. Give a row for "
            "each frame, or the frames' times in timestamps.txt."
        )
    return InputError(
        f"no frame lies between two poses that are near in time. The poses are from "
        f"{trajectory.stamps[0] / SECOND:.3f} to {trajectory.stamps[-1] / SECOND:.3f} s, and the frames from "
        f"{min(stamps) / SECOND:.3f} to {max(stamps) / SECOND:.3f} s. Give seconds on the images' clock."
    )

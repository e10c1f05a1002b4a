"""Several cameras of one recording: a job for each, a common world frame, and one merged map."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from aperit.apps.runner.jobs import Job
from aperit.common.atomic import write_atomically
from aperit.common.errors import InputError
from aperit.io.options import format_flag
from aperit.io.poses.axes import POSE_FRAMES
from aperit.io.poses.files import read_poses
from aperit.io.source import Source
from aperit.io.writers.map_files import CLOUD, MAP_FILE_NAMES, read_grid, write_map
from aperit.io.writers.ownership import check_files_absent
from aperit.io.writers.ply import read_ply_batches
from aperit.io.writers.record import RunRecord
from aperit.io.writers.trajectory import TUM_FILE, encode_tum
from aperit.mapping.mapper import DEFAULT_VOXEL_SIZE, Mapper
from aperit.result import EXTERNAL_WORLD_ID

CAMERA_LIST_OPTIONS = "image_topic", "channel"
PER_CAMERA_OPTIONS = "info_topic", "depth_topic", "right_topic"  # one value for all cameras, or one for each
SINGLE_CAMERA_OPTIONS = "camera", "fov", "mask", "right_camera", "baseline"
POSE_OPTIONS = "poses", "odom_topic", "poses_frame", "use_poses"
NUSCENES_CHANNELS = "CAM_FRONT,CAM_FRONT_RIGHT,CAM_BACK_RIGHT,CAM_BACK,CAM_BACK_LEFT,CAM_FRONT_LEFT"
DERIVED_POSES_DIRECTORY = ".poses"  # for poses derived from the first camera's odometry


def split_by_camera(job: Job) -> list[Job]:
    """Return a job, with its own output directory, for each camera that the options list. For one camera, `[job]`."""
    is_all = job.options.get("channel", "").lower() == "all"
    options = job.options | ({"channel": NUSCENES_CHANNELS} if is_all else {})
    list_options = [name for name in (*CAMERA_LIST_OPTIONS, *PER_CAMERA_OPTIONS) if name in options]
    lists = {name: [value.strip() for value in options[name].split(",")] for name in list_options}
    cameras = next((lists[name] for name in CAMERA_LIST_OPTIONS if name in lists), [])
    if len(cameras) < 2:
        return [job]
    if option := next((name for name in SINGLE_CAMERA_OPTIONS if name in options), None):
        raise InputError(f"{format_flag(option)} describes one camera. With several, the recording must describe each.")
    if "poses" in options and options.get("poses_frame", "camera") in ("camera", "body", "opengl"):
        raise InputError("with several cameras, name the frame of the poses with --poses-frame: lidar or a TF frame.")
    if option := next((name for name, values in lists.items() if len(values) not in (1, len(cameras))), None):
        raise InputError(
            f"{format_flag(option)} must name one topic for all cameras, or one for each of the {len(cameras)}."
        )
    directories = [re.sub(r"\W+", "-", name).strip("-") for name in cameras]
    if len({directory.casefold() for directory in directories if directory}) < len(cameras):
        raise InputError("a camera is named twice, or a name is empty. Name each once, separated by commas.")
    jobs = []
    for index, directory in enumerate(directories):
        camera_options = {name: values[index % len(values)] for name, values in lists.items()}
        jobs.append(replace(job, options=options | camera_options, output=job.output / directory))
    return jobs


def needs_merged_map(first: Job) -> bool:
    """Whether the `first` camera's job requests a map, or a previous run's map must be updated."""
    previous = RunRecord.read(first.output)
    if previous and "map" in previous.extras:
        return True
    if "map" in first.extras:
        check_files_absent(first.output.parent, MAP_FILE_NAMES)
    return "map" in first.extras


def find_camera_extrinsics(jobs: Sequence[Job]) -> list[np.ndarray] | None:
    """Return the 4x4 transform from each further camera to the first. None if all have poses, and so need none."""
    first, *others = sources = [job.open_source() for job in jobs]
    if all(source.poses for source in sources):
        return None
    return [_find_transform(first, other) for other in others]


def derive_poses(first: Job, job: Job, camera_to_first: np.ndarray) -> Job:
    """Return `job` with poses from the trajectory of the finished job `first`, and the 4x4 `camera_to_first`."""
    trajectory = read_poses(first.output / TUM_FILE)
    content = b"".join(encode_tum(trajectory.stamps or [], trajectory.poses @ camera_to_first))
    path = job.output.parent / DERIVED_POSES_DIRECTORY / f"{job.output.name}.tum"
    if not path.is_file() or path.read_bytes() != content:  # a new modification time would rerun a finished job
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, content)
    options = {name: value for name, value in job.options.items() if name not in POSE_OPTIONS}
    return replace(job, options=options | {"poses": path})


def merge_maps(runs: Sequence[tuple[Path, RunRecord]], output: Path, has_derived_poses: bool) -> tuple[int, list[Path]]:
    """Merge the maps that are in the common world frame. Return the point count, and the runs that have no such map.

    With `has_derived_poses`, the common world frame is that of the first run's longest segment.
    """
    segments = {path: _find_segment(record, has_derived_poses and i == 0) for i, (path, record) in enumerate(runs)}
    directories = [path / segment for path, segment in segments.items() if segment]
    if not directories:
        raise InputError("no camera has two frames with poses, so their maps cannot be merged. Check the poses.")
    record = runs[0][1]
    start = read_poses(directories[0] / TUM_FILE).poses[0, :3, 3]
    merged = Mapper(read_grid(directories[0])[1], start, record.voxel_size or DEFAULT_VOXEL_SIZE, record.limits)
    for directory in directories:
        for batch in read_ply_batches(directory / CLOUD):
            merged.cloud.add_cloud(batch, np.eye(4))
        grid, world_to_map = read_grid(directory)
        merged.global_grid.add_grid(grid, merged.world_to_map @ np.linalg.inv(world_to_map))
    write_map(output, merged, merged.global_grid.build_grid())
    return len(merged.cloud), [path for path, segment in segments.items() if not segment]


def _find_segment(record: RunRecord, use_longest: bool) -> str | None:
    """Return the directory of the longest segment, or else of the one in the given poses' world frame."""
    segments = (x for x in record.pieces or () if (x.folder == "." if use_longest else x.world == EXTERNAL_WORLD_ID))
    return next((segment.folder for segment in segments), None)


def _find_transform(first: Source, other: Source) -> np.ndarray:
    """Return the transform from `other` to `first`, through a TF frame or a LiDAR that both have."""
    has_same_lidar = "LiDAR" in first.facts and first.facts["LiDAR"] == other.facts.get("LiDAR")
    frames = [source.frame_id for source in (first, other) if source.frame_id not in POSE_FRAMES]
    for frame in [*frames, *["lidar"] * has_same_lidar]:
        with suppress(InputError):
            return first.get_transform_to_camera(frame) @ np.linalg.inv(other.get_transform_to_camera(frame))
    raise InputError(
        f"no transform links {other.stream} to {first.stream}, so they cannot share a map. Record /tf_static."
    )

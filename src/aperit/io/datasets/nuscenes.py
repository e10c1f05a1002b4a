"""One camera of a nuScenes scene, with the roof LiDAR."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import ijson
import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.se3 import from_quaternion
from aperit.io.calibration_files.rig import Rig
from aperit.io.codecs.images import translate_read_errors
from aperit.io.codecs.point_clouds import extract_xyz
from aperit.io.datasets.file_sequence import FileSequenceSource, read_image_shape
from aperit.io.datasets.timestamps import NearestMatcher, get_tolerance
from aperit.io.options import CalibrationOptions, StreamOptions
from aperit.io.poses.trajectory import Trajectory
from aperit.io.source import PoseProvider

Record = dict[str, Any]
LIDAR_CHANNEL, DEFAULT_CHANNEL = "LIDAR_TOP", "CAM_FRONT"
EGO_HALF_WIDTH = 1.0  # metres from the LiDAR in x and y: nearer returns are from the vehicle's roof
BUFFER_SIZE = 1 << 16  # bytes, for streaming a table


def find_table_directories(path: Path) -> list[Path]:
    """Return the directories of tables, such as v1.0-mini, among `path` and its children."""
    return [file.parent for pattern in ("", "[!.]*/") for file in sorted(path.glob(f"{pattern}sample_data.json"))]


class NuScenesSource(FileSequenceSource):
    """Every image whose file exists, key frame or not, with the nearest sweep deskewed by the ego poses."""

    def __init__(self, path: Path, options: CalibrationOptions, selection: StreamOptions) -> None:
        selection.check_supported("nuScenes", "scene", "channel")
        tables, *others = find_table_directories(path)
        if others:
            raise InputError(f"{path} holds several sets of tables. Name one of them, such as {tables}.")
        channel = (selection.channel or DEFAULT_CHANNEL).upper()
        with translate_read_errors(tables):
            scene = _select_scene(tables, selection.scene)
            image_records, sweep_records = _read_sample_data(tables, scene, channel)
            records = sweep_records + image_records
            tokens = [record["ego_pose_token"] for record in records]
            ego_poses = {pose["token"]: _to_matrix(pose) for pose in _filter_table(tables, "ego_pose", "token", tokens)}
            (fx, _, cx), (_, fy, cy), _ = image_records[0]["sensor"]["camera_intrinsic"]
            values = {"fx": fx, "fy": fy, "cx": cx, "cy": cy, "point_columns": 5}
            camera_to_ego = _to_matrix(image_records[0]["sensor"])
            if sweep_records:
                lidar_to_ego = _to_matrix(sweep_records[0]["sensor"])
                values["lidar_to_camera"] = (np.linalg.inv(camera_to_ego) @ lidar_to_ego).tolist()
            poses = {_get_stamp(record): ego_poses[record["ego_pose_token"]] @ camera_to_ego for record in records}
        images = {record["file"].stem: record["file"] for record in image_records}
        stamps = {record["file"].stem: _get_stamp(record) for record in image_records}
        shape = read_image_shape(images, tables.absolute().parent)
        rig = Rig.resolve(path, shape, options, [(tables / "calibrated_sensor.json", values)])
        find_sweep = NearestMatcher(sweep_records, _get_stamp, get_tolerance(None) // 2).find_nearest
        offset = rig.config.clock_offset
        pairs = {stem: record for stem, stamp in stamps.items() if (record := find_sweep(stamp + offset))}
        image_poses = {stem: poses[stamp] for stem, stamp in stamps.items()}
        super().__init__(
            f"nuScenes {scene['name']}, {channel}",
            rig,
            images,
            stamps=stamps,
            sweeps={stem: record["file"] for stem, record in pairs.items()},
            sweep_stamps={stem: _get_stamp(record) for stem, record in pairs.items()},
            deskew=selection.motion_correction,
            load_poses=lambda source: PoseProvider.from_mapping(tables / "ego_pose.json", image_poses),
        )
        self._trajectory = Trajectory(poses)
        self.frame_id = channel
        self.stream = f"{scene['name']} {channel}"

    def _read_table(self, stem: str) -> np.ndarray:
        table = super()._read_table(stem)
        x, y, _ = extract_xyz(table).T
        return table[np.maximum(abs(x), abs(y)) > EGO_HALF_WIDTH]


def _select_scene(tables: Path, name: str | None) -> Record:
    scenes = {scene["name"]: scene for scene in _load_table(tables, "scene")}
    if name in scenes or (name is None and len(scenes) == 1):
        return scenes[name or next(iter(scenes))]
    examples = ", ".join(sorted(scenes)[:12]) + ", ..." * (len(scenes) > 12)
    raise InputError(f"there {'is no ' + name if name else 'are several scenes'}. Choose with --scene: {examples}.")


def _read_sample_data(tables: Path, scene: Record, channel: str) -> tuple[list[Record], list[Record]]:
    """Return the camera's and the LiDAR's records whose files exist, in time order, with "sensor" and "file" added."""
    root = tables.absolute().parent
    channels = {sensor["token"]: sensor["channel"] for sensor in _load_table(tables, "sensor")}
    sensors = {sensor["token"]: sensor for sensor in _load_table(tables, "calibrated_sensor")}
    samples = {sample["token"] for sample in _filter_table(tables, "sample", "scene_token", [scene["token"]])}
    streams: dict[str, list[Record]] = {}
    for record in sorted(_filter_table(tables, "sample_data", "sample_token", samples), key=_get_stamp):
        record |= {"sensor": sensors[record["calibrated_sensor_token"]], "file": root / record["filename"]}
        streams.setdefault(channels[record["sensor"]["sensor_token"]], []).append(record)
    cameras = [name for name, records in streams.items() if records[0]["sensor"]["camera_intrinsic"]]
    if channel not in cameras:
        raise InputError(f"{scene['name']} has no camera {channel}. Choose with --channel: {', '.join(cameras)}.")
    images, sweeps = ([x for x in streams.get(name, []) if x["file"].is_file()] for name in (channel, LIDAR_CHANNEL))
    if not images or (LIDAR_CHANNEL in streams and not sweeps):
        raise InputError(f"the files of {scene['name']} are not in {root}. Unpack its samples/ and sweeps/ there.")
    return images, sweeps


def _load_table(tables: Path, name: str) -> list[Record]:
    with translate_read_errors(path := tables / f"{name}.json"):
        return json.loads(path.read_bytes())


def _filter_table(tables: Path, name: str, key: str, values: Collection[str]) -> Iterator[Record]:
    """Stream the records whose `key` is in `values`. The table may hold gigabytes."""
    accepted = set(values)
    with translate_read_errors(path := tables / f"{name}.json"), path.open("rb") as file:
        try:
            records = ijson.items(file, "item", buf_size=BUFFER_SIZE, use_float=True)
            yield from (record for record in records if record[key] in accepted)
        except ijson.JSONError as error:
            raise ValueError(error) from error


def _get_stamp(record: Record) -> int:
    return int(record["timestamp"]) * 1000


def _to_matrix(record: Record) -> np.ndarray:
    return from_quaternion(record["rotation"], record["translation"])

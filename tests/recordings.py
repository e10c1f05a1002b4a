"""Writers of one simulated recording in each format that aperit reads."""

import json
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from scipy.spatial.transform import Rotation

from aperit import Camera
from aperit.geometry.projection import compute_rays, transform_points
from aperit.io.ros.topics import load_typestore
from aperit.simulation.recording import Recording, Setup

START, STEP = 1_700_000_000 * 10**9, 10**8
LIDAR_TO_CAMERA = np.array([[0, -1, 0, 0.06], [0, 0, -1, -0.3], [1, 0, 0, -0.27], [0, 0, 0, 1]])  # LiDAR to camera
BAG_STORAGES = "ros1", "sqlite", "mcap"


@dataclass(frozen=True)
class SimulatedSequence:
    camera: Camera
    images: list
    rights: list
    sweeps: list  # (N, 4) float32 in the LiDAR's frame
    truths: list
    poses: list

    def frames(self, order):
        return replace(
            self, **{name: [values[i] for i in order] for name, values in vars(self).items() if name != "camera"}
        )


@cache
def simulate_sequence(count=3, size=(480, 160)):
    drive = Recording(Setup(seed=7, size=size, fov=80, lidar=64))
    frames, rays = [drive.frame(i) for i in range(count)], compute_rays(drive.camera, size[::-1])
    sweeps = [
        transform_points(np.linalg.inv(LIDAR_TO_CAMERA), (rays * x["depth"][..., None])[x["depth"] > 0]) for x in frames
    ]
    return SimulatedSequence(
        replace(drive.camera, baseline=drive.baseline, lidar_to_camera=LIDAR_TO_CAMERA),
        *([frame[layer] for frame in frames] for layer in ("image", "right")),
        [np.pad(points, ((0, 0), (0, 1)), constant_values=0.25) for points in sweeps],
        [frame["truth"] for frame in frames],
        [drive.world.pose(i / 10) for i in range(count)],
    )


def save_file(path, values):
    """Write text, a .bin file or an image, depending on the type of `values` and the extension."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(values, str):
        path.write_text(values)
    elif path.suffix == ".bin":
        values.astype("<f4").tofile(path)
    else:
        path.write_bytes(cv2.imencode(path.suffix, values[..., ::-1] if values.ndim == 3 else values)[1])
    return path


def save_files(directory, pattern, series):
    for index, values in enumerate(series):
        save_file(directory / pattern.format(index), values)


def format_numbers(values):
    return " ".join(f"{value:.12e}" for value in np.ravel(values))


def format_kitti_lines(**matrices):
    return "".join(f"{key}: {format_numbers(values)}\n" for key, values in matrices.items())


def make_projection_matrix(camera, position):
    """Return P for a camera `position` metres to the right of the reference camera."""
    return np.column_stack([camera.matrix, (-camera.fx * position, 0, 0)])


def make_kitti_matrices(camera):
    """Return P2, P3, R_rect and Tr. As in KITTI, camera 2 is offset from camera 0, and R_rect is not the identity."""
    rotation, to_first = Rotation.from_rotvec((0.01, -0.02, 0.01)).as_matrix(), np.array(camera.lidar_to_camera)[:3]
    to_first[0, 3] -= 0.06
    return (
        make_projection_matrix(camera, -0.06),
        make_projection_matrix(camera, camera.baseline - 0.06),
        rotation,
        rotation.T @ to_first,
    )


def write_directory(path, sequence, sweeps=True):
    save_files(path, "image/{:06}.png", sequence.images)
    save_files(path, "lidar/{:06}.bin", sequence.sweeps) if sweeps else save_files(
        path, "right/{:06}.png", sequence.rights
    )
    save_file(path / "camera.json", json.dumps(sequence.camera.to_dict() | {"fps": 10}))
    return path


def write_kitti_raw(path, sequence):
    drive, (left, right, rotation, lidar) = path / "drive_0001_sync", make_kitti_matrices(sequence.camera)
    save_files(drive, "image_02/data/{:010}.png", sequence.images)
    save_files(drive, "velodyne_points/data/{:010}.bin", sequence.sweeps)
    dates = (str(np.datetime64(START + i * STEP, "ns")).replace("T", " ") for i in range(len(sequence.images)))
    save_file(drive / "image_02/timestamps.txt", "\n".join(dates))
    size = sequence.images[0].shape[1::-1]
    lines = format_kitti_lines(S_rect_02=size, R_rect_00=rotation, P_rect_02=left, P_rect_03=right)
    save_file(path / "calib_cam_to_cam.txt", f"calib_time: 09-Jan-2012 13:57:47\n{lines}")
    save_file(path / "calib_velo_to_cam.txt", format_kitti_lines(R=lidar[:, :3], T=lidar[:, 3]))
    return drive


def write_kitti_odometry(path, sequence):
    left, right, rotation, lidar = make_kitti_matrices(sequence.camera)
    save_files(path, "image_2/{:06}.png", sequence.images)
    save_files(path, "velodyne/{:06}.bin", sequence.sweeps)
    save_file(path / "calib.txt", format_kitti_lines(P2=left, P3=right, Tr=rotation @ lidar))
    save_file(path / "times.txt", "\n".join(f"{i / 10:e}" for i in range(len(sequence.images))))
    return path


def write_kitti_object(path, sequence):
    left, right, rotation, lidar = make_kitti_matrices(sequence.camera)
    save_files(path, "image_2/{:06}.png", sequence.images)
    save_files(path, "velodyne/{:06}.bin", sequence.sweeps)
    text = format_kitti_lines(P2=left, P3=right, R0_rect=rotation, Tr_velo_to_cam=lidar) + "\n"
    save_files(path, "calib/{:06}.txt", [text] * len(sequence.images))
    return path


def write_nuscenes(path, sequence, suffix=".png", scenes=1):
    """Each sweep is taken 30 ms before its image, from the vehicle's pose at that time."""

    def make_pose_record(matrix, **extra):
        rotation = Rotation.from_matrix(matrix[:3, :3]).as_quat(scalar_first=True)
        return {"rotation": rotation.tolist(), "translation": matrix[:3, 3].tolist(), **extra}

    lidar, earlier = np.eye(4), np.eye(4)
    lidar[:3, 3], earlier[0, 3] = (0.9, 0, 1.8), -0.3
    tables = {
        "scene": [
            {"token": f"scene{i}", "name": f"scene-{i:04}", "description": "rain {heavy}"} for i in range(scenes)
        ],
        "sensor": [{"token": name, "channel": name} for name in ("CAM_FRONT", "LIDAR_TOP")],
        "calibrated_sensor": [
            make_pose_record(
                lidar @ np.linalg.inv(sequence.camera.lidar_to_camera), token="CAM_FRONT", sensor_token="CAM_FRONT"
            ),
            make_pose_record(lidar, token="LIDAR_TOP", sensor_token="LIDAR_TOP", camera_intrinsic=[]),
        ],
        "sample": [{"token": "sample", "scene_token": "scene0"}],
        "sample_data": [],
        "ego_pose": [],
    }
    tables["calibrated_sensor"][0]["camera_intrinsic"] = sequence.camera.matrix.tolist()
    for index, (image, sweep) in enumerate(zip(sequence.images, sequence.sweeps, strict=True)):
        pose, points = np.eye(4), np.column_stack([sweep + np.array([0.3, 0, 0, 0]), np.arange(len(sweep)) % 32])
        pose[:3, :3], pose[:3, 3] = Rotation.from_rotvec((0, 0, 0.7)).as_matrix(), (400 + index, 1100, 0)
        measurements = ("CAM_FRONT", image, suffix, 0, pose), ("LIDAR_TOP", points, ".pcd.bin", -30_000, pose @ earlier)
        for channel, values, extension, delay, ego in measurements:
            time = (START + index * STEP) // 1000 + delay
            name = f"{'sweeps' if index % 5 else 'samples'}/{channel}/n015__{channel}__{time}{extension}"
            save_file(path / name, values)
            tables["ego_pose"].append(make_pose_record(ego, token=name))
            links = {"sample_token": "sample", "ego_pose_token": name, "calibrated_sensor_token": channel}
            tables["sample_data"].insert(0, {"token": name, "filename": name, "timestamp": time, **links})
    for name, records in tables.items():
        save_file(path / "v1.0-mini" / f"{name}.json", json.dumps(records, indent=0))
    return path


@dataclass(frozen=True)
class SerialisedMessage:
    type: str
    data: bytes
    store: object  # which holds the type's definition


class MessageFactory:
    """Builds ROS 1 or ROS 2 messages, and writes them to bags."""

    def __init__(self, kind="mcap"):
        self.kind, self.ros1 = kind, kind == "ros1"
        self.store = load_typestore(self.ros1)

    def make_message(self, name, *values, **fields):
        return self.store.types[name.replace("/", "/msg/")](*values, **fields)

    def make_custom_message(self, definitions, make):
        """Serialise a message of the last of the custom `definitions`. `make` is called with their classes."""
        store = get_typestore(Stores.EMPTY)
        known = "std_msgs/msg/Header", "builtin_interfaces/msg/Time"
        store.register({name: self.store.fielddefs[name] for name in known})
        names = [name.replace("/", "/msg/") for name in definitions]
        for name, text in zip(names, definitions.values(), strict=True):
            store.register(get_types_from_msg(text, name))
        message = make(*(store.types[name] for name in names))
        serialise = store.serialize_ros1 if self.ros1 else store.serialize_cdr
        return SerialisedMessage(names[-1], bytes(serialise(message, names[-1])), store)

    def make_header(self, stamp, frame):
        time = self.make_message("builtin_interfaces/Time", *divmod(stamp, 10**9))
        return self.make_message("std_msgs/Header", *[0] * self.ros1, time, frame)

    def make_image(self, stamp, pixels, encoding="rgb8", frame="optical", padding=0, size=None):
        rows = np.pad(np.ascontiguousarray(pixels).view(np.uint8).reshape(len(pixels), -1), ((0, 0), (0, padding)))
        layout = *(size or pixels.shape[:2]), encoding, pixels.dtype.byteorder == ">", rows.shape[1]
        return self.make_message("sensor_msgs/Image", self.make_header(stamp, frame), *layout, rows.ravel())

    def make_compressed_image(self, stamp, data, name, frame="optical"):
        return self.make_message(
            "sensor_msgs/CompressedImage", self.make_header(stamp, frame), name, np.frombuffer(data, np.uint8)
        )

    def make_cloud(self, stamp, table, frame="lidar", padding=0):
        """Build a PointCloud2 from a 1-D or 2-D structured array, or from (N, 4) floats."""
        table = np.atleast_2d(table if table.dtype.names else np.rec.fromarrays(table.T, names="x,y,z,intensity"))
        type_codes = ["i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"]
        fields = [
            self.make_message("sensor_msgs/PointField", name, offset, type_codes.index(kind.str[1:]) + 1, 1)
            for name, (kind, offset) in table.dtype.fields.items()
        ]
        data = np.frombuffer(table.tobytes(), np.uint8).reshape(len(table), table.shape[1] * table.itemsize)
        rows = np.pad(data, ((0, 0), (0, padding)))
        layout = *table.shape, fields, table.dtype[0].byteorder == ">", table.itemsize, rows.shape[1]
        return self.make_message(
            "sensor_msgs/PointCloud2", self.make_header(stamp, frame), *layout, rows.ravel(), False
        )

    def make_camera_info(self, stamp, camera, shape, frame="optical", position=0, turn=None, rectified=None):
        d = np.array([] if camera.distortion is None else camera.distortion, float)
        matrices = (
            camera.matrix,
            np.eye(3) if turn is None else turn,
            make_projection_matrix(rectified or camera, position),
        )
        intrinsics = "equidistant" if camera.fisheye else "plumb_bob", d, *(matrix.ravel() for matrix in matrices)
        roi = self.make_message("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, False)
        return self.make_message(
            "sensor_msgs/CameraInfo", self.make_header(stamp, frame), *shape[:2], *intrinsics, 0, 0, roi
        )

    def make_tf(self, stamp, *links):
        """Each link is a parent, a child, and the 4x4 transform from the child's frame to the parent's."""

        def make_link(parent, child, matrix):
            rotation = self.make_message("geometry_msgs/Quaternion", *Rotation.from_matrix(matrix[:3, :3]).as_quat())
            link = self.make_message(
                "geometry_msgs/Transform", self.make_message("geometry_msgs/Vector3", *matrix[:3, 3]), rotation
            )
            return self.make_message("geometry_msgs/TransformStamped", self.make_header(stamp, parent), child, link)

        return self.make_message("tf2_msgs/TFMessage", [make_link(*link) for link in links])

    def iter_rig_messages(self, sequence):
        """The camera and the LiDAR are attached to the base through different TF chains."""
        mast = np.eye(4)
        mast[:3, :3], mast[:3, 3] = Rotation.from_rotvec((0, 0.1, 0.5)).as_matrix(), (1, 0, 1.5)
        optical = np.linalg.inv(sequence.camera.lidar_to_camera)
        links = (
            ("base", "lidar", mast),
            ("/base", "/mount", mast @ mast),
            ("mount", "optical", np.linalg.inv(mast) @ optical),
        )
        yield "/tf_static", START, self.make_tf(START, *links)
        yield "/camera/camera_info", START, self.make_camera_info(START, sequence.camera, sequence.images[0].shape)

    def iter_sequence_messages(self, sequence):
        """Sweeps are stamped 8 ms after their images, and logged after the next image."""
        yield from self.iter_rig_messages(sequence)
        for index, (image, sweep) in enumerate(zip(sequence.images, sequence.sweeps, strict=True)):
            stamp = START + index * STEP
            yield "/camera/image_raw", stamp + STEP // 10, self.make_image(stamp, image)
            yield "/lidar/points", stamp + 2 * STEP, self.make_cloud(stamp + 8_000_000, sweep)

    def write_bag(self, path, messages, compression=None):
        """Each of `messages` is a topic, a log time and a message, which may already be serialised."""
        path.parent.mkdir(parents=True, exist_ok=True)
        if self.ros1:
            writer = rosbag1.Writer(path := path.with_name(f"{path.name}.bag"))
            writer.chunk_threshold = 100_000
            if compression:
                writer.set_compression(writer.CompressionFormat[compression])
        else:
            plugin = rosbag2.StoragePlugin.MCAP if self.kind == "mcap" else rosbag2.StoragePlugin.SQLITE3
            writer = rosbag2.Writer(path, version=8, storage_plugin=plugin)
            if compression:
                writer.set_compression(rosbag2.CompressionMode[compression], rosbag2.CompressionFormat.ZSTD)
        serialise, topics = self.store.serialize_ros1 if self.ros1 else self.store.serialize_cdr, {}
        with writer:
            for topic, recorded, message in messages:
                if not isinstance(message, SerialisedMessage):
                    message = SerialisedMessage(
                        message.__msgtype__, serialise(message, message.__msgtype__), self.store
                    )
                if topic not in topics:
                    topics[topic] = writer.add_connection(topic, message.type, typestore=message.store)
                writer.write(topics[topic], recorded, message.data)
        return path


def write_bag(path, sequence, kind="mcap", compression=None):
    messages = MessageFactory(kind)
    return messages.write_bag(path, messages.iter_sequence_messages(sequence), compression)


def read_all_files(directory):
    return {path.relative_to(directory): path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def read_png(path):
    return cv2.imread(str(path), cv2.IMREAD_UNCHANGED)

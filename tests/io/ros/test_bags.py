"""Reading a simulated recording from bags."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
from mcap.writer import CompressionType, Writer
from recordings import BAG_STORAGES, LIDAR_TO_CAMERA, START, STEP, MessageFactory, save_file, write_bag
from scipy.spatial.transform import Rotation

from aperit import Camera, InputError, read
from aperit.geometry.projection import compute_rays, project_points, render_sweep_depth, transform_points
from aperit.geometry.se3 import scale_motion

ROS, SHAPE = MessageFactory(), (160, 480)


def get_inlier_fraction(depth, truth, tolerance=0.03):
    """Return the fraction of measured pixels whose relative error is within `tolerance`."""
    measured = (depth > 0) & (truth < 60)
    assert measured.sum() > 500
    return np.mean(abs(depth[measured] / truth[measured] - 1) < tolerance)


def assert_matches_recording(source, sequence, count=3):
    frames = list(source)
    assert len(frames) == count
    for frame, image, sweep in zip(frames, sequence.images, sequence.sweeps, strict=False):
        assert (frame.image == image).all()
        assert np.allclose(frame.depth, render_sweep_depth(sequence.camera, sweep, SHAPE), atol=1e-3)


def make_image_messages(sequence, topic="/camera/image_raw", series=None, **options):
    for index, pixels in enumerate(series or sequence.images):
        yield topic, START + index * STEP, ROS.make_image(START + index * STEP, pixels, **options)


def drop_topic(messages, topic):
    return [message for message in messages if message[0] != topic]


@pytest.mark.parametrize(
    ("storage", "compression"),
    [
        ("ros1", "BZ2"),
        ("ros1", "LZ4"),
        ("mcap", "STORAGE"),
        ("mcap", "FILE"),
        ("sqlite", "MESSAGE"),
        ("sqlite", "FILE"),
    ],
)
def test_compressed_bags_are_read(sequence, tmp_path, storage, compression):
    assert_matches_recording(read(write_bag(tmp_path / "drive", sequence, storage, compression)), sequence)


@pytest.mark.parametrize("options", [{"use_chunking": False}, {"compression": CompressionType.LZ4, "chunk_size": 1}])
def test_mcap_with_ros1_messages_is_read(sequence, tmp_path, options):
    ros, path, channels = MessageFactory("ros1"), tmp_path / "drive.MCAP", {}
    with path.open("wb") as file:
        writer = Writer(file, **options)
        writer.start("ros1")
        for topic, recorded, message in ros.iter_sequence_messages(sequence):
            if topic not in channels:
                schema = writer.register_schema(message.__msgtype__.replace("/msg", ""), "ros1msg", b"")
                channels[topic] = writer.register_channel(topic, "ros1", schema)
            writer.add_message(
                channels[topic], recorded, bytes(ros.store.serialize_ros1(message, message.__msgtype__)), 0
            )
        writer.finish()
    source = read(path)
    assert_matches_recording(source, sequence)
    assert not source.problems


def test_split_bag_is_one_recording_but_two_bags_are_rejected(sequence, tmp_path):
    ros = MessageFactory("ros1")
    messages = list(ros.iter_sequence_messages(sequence))
    for name, part in (("run_2", messages[:5]), ("run_10", messages[5:])):
        ros.write_bag(tmp_path / name, part)
    (tmp_path / "._run_2.bag").write_bytes(b"\0")
    assert_matches_recording(read(tmp_path), sequence)
    ros.write_bag(tmp_path / "other", messages)
    with pytest.raises(InputError, match="several bags"):
        read(tmp_path)


@pytest.mark.parametrize("storage", BAG_STORAGES)
def test_truncated_bag_yields_its_intact_frames(command, sequence, tmp_path, output_directory, capsys, storage):
    long = sequence.frames([0, 1, 2] * 5)
    path = write_bag(tmp_path / "drive", long, storage)
    (path / "metadata.yaml").unlink() if path.is_dir() else None
    file = next(path.iterdir()) if path.is_dir() else path
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 6 // 10])
    frames = list(read(path).frames(on_damage=print))
    assert 6 <= len(frames) < 15
    assert all((frame.image == image).all() for frame, image in zip(frames, long.images, strict=False))
    assert command("run", path, "-o", output_directory, "--max-frames", 2) == 3
    assert "cut short" in capsys.readouterr().err

    file.write_bytes(file.read_bytes()[:300])
    assert "epair" in command("run", path, "-o", output_directory)


@pytest.mark.parametrize(("storage", "compression"), [("ros1", "LZ4"), ("mcap", "STORAGE")])
def test_reading_continues_past_a_damaged_chunk(sequence, tmp_path, storage, compression):
    path = write_bag(tmp_path / "drive", sequence.frames([0, 1, 2] * 5), storage, compression)
    file = next(path.glob("*.mcap")) if path.is_dir() else path
    data = bytearray(file.read_bytes())
    start = data.index(b"\x04\x22\x4d\x18" if storage == "ros1" else b"\x28\xb5\x2f\xfd", len(data) // 3)
    data[start : start + 100] = bytes(100)
    file.write_bytes(data)
    source = read(path)
    assert [frame.stamp for frame in source][-1] == START + 14 * STEP
    assert "is damaged where it was recorded at 1700000000." in source.problems[0]


def test_corrupt_message_is_reported_and_skipped(command, sequence, tmp_path, output_directory, capsys):
    messages = list(ROS.iter_sequence_messages(sequence))
    messages[4][2].data = messages[4][2].data[:1000]
    assert command("run", ROS.write_bag(tmp_path / "drive", messages), "-o", output_directory) == 3
    assert "/camera/image_raw at 1700000000.100 s cannot be read" in capsys.readouterr().err
    assert sorted(path.stem for path in output_directory.glob("depth/*")) == ["000000", "000002"]


@pytest.mark.parametrize(
    ("camera_step", "lidar_step", "lidar_start", "expected"),
    [(33, 100, 10, [0, None, None, 1, None, None]), (100, 50, -20, [0, 2, 4]), (100, 100, 145, [None, 0, 1])],
)
def test_sensors_are_matched_by_header_stamps(sequence, tmp_path, camera_step, lidar_step, lidar_start, expected):
    messages = list(ROS.iter_rig_messages(sequence))
    for i in range(len(expected)):
        messages.append(
            ("/camera/image", START + i, ROS.make_image(START + i * camera_step * 10**6, sequence.images[0]))
        )
    for i in range(6):  # recorded an hour late; each range encodes the sweep's index
        cloud = ROS.make_cloud(
            START + (lidar_start + i * lidar_step) * 10**6, np.array([[10.27 + i, 0, 0, 0]], np.float32)
        )
        messages.append(("/points", START + 3600 * 10**9 + i, cloud))
    frames = read(ROS.write_bag(tmp_path / "drive", messages))
    assert [None if frame.depth is None else round(frame.depth.max()) - 10 for frame in frames] == expected


def test_ambiguous_topics_are_listed(sequence, tmp_path):
    extra = [
        *make_image_messages(sequence, "/rear/image_raw", sequence.rights),
        ("/radar", START, ROS.make_cloud(START, sequence.sweeps[1])),
    ]
    path = ROS.write_bag(tmp_path / "drive", [*ROS.iter_sequence_messages(sequence), *extra])
    with pytest.raises(
        InputError, match=r"--image-topic: /camera/image_raw.*/rear/image_raw.*--depth-topic: /lidar.*/radar"
    ):
        read(path)
    with pytest.raises(InputError, match=r"no topic /front.*/camera/image_raw"):
        read(path, image_topic="/front")
    with pytest.raises(InputError, match=r"/rear/image_raw.*--info-topic"):
        read(
            ROS.write_bag(
                tmp_path / "frames",
                [
                    *ROS.iter_sequence_messages(sequence),
                    *make_image_messages(sequence, "/rear/image_raw", frame="rear"),
                ],
            ),
            image_topic="/rear/image_raw",
        )
    assert_matches_recording(read(path, image_topic="camera/image_raw", depth_topic="/lidar/points"), sequence)
    assert next(iter(read(path, image_topic="/camera/image_raw", depth_topic="none"))).depth is None


def test_compressed_copy_is_not_a_second_camera(sequence, tmp_path):
    copy = ROS.make_compressed_image(START, cv2.imencode(".jpg", sequence.images[0])[1], "jpeg")
    assert_matches_recording(
        read(
            ROS.write_bag(
                tmp_path / "drive",
                [*ROS.iter_sequence_messages(sequence), ("/camera/image_raw/compressed", START, copy)],
            )
        ),
        sequence,
    )


def test_missing_calibration_is_reported_and_can_be_supplied(sequence, tmp_path):
    messages = drop_topic(ROS.iter_sequence_messages(sequence), "/tf_static")
    with pytest.raises(InputError, match="TF does not join 'lidar' to 'optical'"):
        read(path := ROS.write_bag(tmp_path / "no tf", messages))
    extrinsics_file = save_file(tmp_path / "mounting.json", json.dumps({"lidar_to_camera": LIDAR_TO_CAMERA.tolist()}))
    assert_matches_recording(read(path, camera=extrinsics_file), sequence)

    messages[0][2].k[:], messages[0][2].p[:] = 0, 0
    with pytest.raises(InputError, match=r"no calibration.*--fov"):
        read(path := ROS.write_bag(tmp_path / "uncalibrated", messages), camera=extrinsics_file)
    assert_matches_recording(read(path, camera=extrinsics_file, fov=80), sequence)


def test_unusable_lidar_is_an_error(sequence, tmp_path):
    camera = [*ROS.iter_rig_messages(sequence), *make_image_messages(sequence)]
    with pytest.raises(InputError, match=r"no header stamp of /points is near.*one clock"):
        read(
            ROS.write_bag(
                tmp_path / "clocks", [*camera, ("/points", 5 * 10**9, ROS.make_cloud(5 * 10**9, sequence.sweeps[0]))]
            )
        )
    old = ROS.make_message("sensor_msgs/PointCloud", ROS.make_header(START, "lidar"), [], [])
    with pytest.raises(InputError, match=r"/packets is sensor_msgs/PointCloud.*--depth-topic none"):
        read(ROS.write_bag(tmp_path / "packets", [*camera, ("/packets", START, old)]))
    inverted = replace(sequence, camera=replace(sequence.camera, lidar_to_camera=np.linalg.inv(LIDAR_TO_CAMERA)))
    with pytest.raises(InputError, match=r"TF: .*inverted"):
        read(write_bag(tmp_path / "inverted", inverted))


def test_extrinsics_can_come_from_dynamic_tf(sequence, tmp_path):
    messages = [
        ("/tf" if topic == "/tf_static" else topic, *rest) for topic, *rest in ROS.iter_sequence_messages(sequence)
    ]
    assert_matches_recording(read(ROS.write_bag(tmp_path / "drive", messages)), sequence)


@pytest.mark.parametrize(
    ("topic", "options", "focal"),
    [("image_raw", {}, 300), ("image_rect", {}, 250), ("image", {"rectified": True}, 250)],
)
def test_raw_images_use_k_and_rectified_images_use_p(sequence, tmp_path, topic, options, focal):
    info = ROS.make_camera_info(
        START, Camera(300, 300, 240, 80, [-0.2, 0, 0, 0, 0]), SHAPE, rectified=Camera(250, 250, 240, 80)
    )
    camera = read(
        ROS.write_bag(
            tmp_path / "bag", [("/c/camera_info", START, info), *make_image_messages(sequence, f"/c/{topic}")]
        ),
        **options,
    ).camera
    assert (camera.fx, camera.is_pinhole) == (focal, focal == 250)


@pytest.mark.parametrize("odometry", [True, False])
def test_sweeps_with_point_times_are_deskewed(sequence, tmp_path, odometry):
    def get_pose(seconds):
        return sequence.poses[0] @ scale_motion(np.linalg.inv(sequence.poses[0]) @ sequence.poses[2], seconds / 0.2)

    messages = [
        *make_image_messages(sequence),
        ("/camera/camera_info", START, ROS.make_camera_info(START, sequence.camera, SHAPE)),
    ]
    messages.append(("/tf_static", START, ROS.make_tf(START, ("optical", "lidar", LIDAR_TO_CAMERA))))
    for index, sweep in enumerate(sequence.sweeps):  # the beam sweeps across the view from 40 ms before to 90 ms after
        world, table = (
            transform_points(get_pose(index / 10) @ LIDAR_TO_CAMERA, sweep[:, :3].astype(float)),
            np.zeros(len(sweep), "f4,f4,f4,u4"),
        )
        table.dtype.names = "x", "y", "z", "t"
        ticks = np.rint((np.arctan2(sweep[:, 1], sweep[:, 0]) / 1.5 + 0.5) * 130)
        for tick in np.unique(ticks):
            observed = transform_points(
                np.linalg.inv(get_pose(index / 10 - 0.04 + tick / 1000) @ LIDAR_TO_CAMERA), world[ticks == tick]
            )
            table[ticks == tick] = np.rec.fromarrays([*observed.T, np.full(len(observed), tick * 1e6)], table.dtype)
        messages.append(("/points", START + index * STEP, ROS.make_cloud(START + index * STEP - 40_000_000, table)))
    for tick in range(-5, 35, 2) if odometry else ():
        messages.append(
            ("/tf", START + tick * 10**7, ROS.make_tf(START + tick * 10**7, ("odom", "optical", get_pose(tick / 100))))
        )
    path = ROS.write_bag(tmp_path / "drive", messages)
    for corrected, raw, truth in zip(read(path), read(path, motion_correction=False), sequence.truths, strict=True):
        upright = np.where(np.gradient(np.minimum(truth, 99), axis=0) > -0.01, truth, 99)  # the road hides motion
        assert (
            get_inlier_fraction(corrected.depth, upright, 0.01)
            > 0.94
            > 0.86
            > get_inlier_fraction(raw.depth, upright, 0.01)
        )


def test_aligned_depth_is_upsampled(sequence, tmp_path):
    small = [np.where(truth < 60, truth * 1000, 0)[1::3, 1::3][:, :160].astype("u2") for truth in sequence.truths]
    path = ROS.write_bag(
        tmp_path / "bag",
        [
            *ROS.iter_rig_messages(sequence),
            *make_image_messages(sequence),
            *make_image_messages(sequence, "/depth", small, encoding="16UC1"),
        ],
    )
    frame = next(iter(read(path)))
    assert frame.sensor == "depth"
    assert get_inlier_fraction(frame.depth[1::3, 1::3], sequence.truths[0][1::3, 1::3]) > 0.9  # where it was sampled
    assert np.mean(frame.depth > 0) == pytest.approx(np.mean(small[0] > 0), abs=0.01)


def test_offset_depth_camera_is_registered(sequence, tmp_path):
    sensor, depth_to_camera = Camera(100, 100, 39.5, 29.5), np.eye(4)
    depth_to_camera[:3, 3] = 0.5, 0, 0.1
    depth = np.zeros((60, 80), np.float32)
    depth[30, 40] = 2
    messages = [
        *ROS.iter_rig_messages(sequence),
        *make_image_messages(sequence),
        *make_image_messages(sequence, "/depth/image", [depth], encoding="32FC1", frame="depth"),
    ]
    messages.append(("/depth/camera_info", START, ROS.make_camera_info(START, sensor, depth.shape, "depth")))
    with pytest.raises(InputError, match="TF does not join 'depth' to 'optical'"):
        read(ROS.write_bag(tmp_path / "apart", messages))
    messages.append(("/tf_static", START, ROS.make_tf(START, ("optical", "depth", depth_to_camera))))
    registered = next(iter(read(ROS.write_bag(tmp_path / "joined", messages)))).depth
    assert (
        np.argwhere(registered)[:, ::-1].tolist()
        == np.rint(project_points(sequence.camera, np.array([[0.51, 0.01, 2.1]]))).tolist()
    )
    assert registered.max() == pytest.approx(2.1)


@pytest.mark.parametrize("raw", [False, True])
def test_stereo_pair_is_detected_and_rectified(sequence, tmp_path, raw):
    camera = replace(sequence.camera, fx=310, fy=310, distortion=[-0.1, 0, 0, 0, 0]) if raw else sequence.camera
    messages, truth = [], None
    for side, series, position, tilt in (
        ("a", sequence.images, 0, 0.02),
        ("b", sequence.rights, sequence.camera.baseline, -0.015),
    ):
        rotation = Rotation.from_rotvec((tilt * raw, tilt * raw, 0)).as_matrix()
        rays = compute_rays(camera, SHAPE) @ rotation.T
        pixel_map = project_points(sequence.camera, rays.reshape(-1, 3)).reshape(*SHAPE, 2).astype(np.float32)
        truth = (
            cv2.remap(sequence.truths[0], pixel_map, None, cv2.INTER_NEAREST) / rays[..., 2] if truth is None else truth
        )
        messages += make_image_messages(
            sequence, f"/{side}/image", [cv2.remap(series[0], pixel_map, None, cv2.INTER_LINEAR)], frame=side
        )
        messages.append(
            (
                f"/{side}/camera_info",
                START,
                ROS.make_camera_info(START, camera, SHAPE, side, position, rotation, sequence.camera),
            )
        )
    (frame,) = read(ROS.write_bag(tmp_path / "pair", messages))
    assert (frame.sensor, frame.right.shape) == ("stereo", frame.image.shape)
    assert get_inlier_fraction(frame.depth, np.where((truth > 0) & (truth < 20), truth, 99), 0.1) > 0.75


def test_outlier_stamp_does_not_drop_later_sweeps(sequence, tmp_path):
    messages = list(ROS.iter_sequence_messages(sequence))
    messages[5][2].header.stamp.sec += 1000
    source = read(ROS.write_bag(tmp_path / "drive", messages))
    assert [frame.sensor for frame in source] == ["lidar", None, "lidar"]
    assert "/lidar/points at 1700001000.108 s has a stamp that is out of order" in source.problems[0]


def test_results_of_another_camera_are_not_overwritten(command, sequence, tmp_path, output_directory):
    path = ROS.write_bag(
        tmp_path / "drive", [*make_image_messages(sequence, "/front"), *make_image_messages(sequence, "/rear")]
    )
    options = "run", path, "-o", output_directory, "--fov", 80, "--max-frames", 1, "--image-topic"
    assert command(*options, "/front") == 0
    assert "holds the results for /front" in command(*options, "/rear")

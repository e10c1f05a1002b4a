"""Topic selection, units and synchronisation in bags."""

import json
import struct
from itertools import groupby

import boxes
import numpy as np
import pytest
from boxes import (
    CAMERA_POINTS,
    DEPTH,
    EXTRINSICS,
    IMAGE,
    MILLIMETRES,
    OPTICAL,
    POINTS,
    ROS,
    SWEEP,
    assert_depth,
    join_metadata,
    make_camera_messages,
    make_cloud_message,
    make_depth_messages,
    make_series,
    make_sweep_messages,
    make_tf_messages,
    make_translation,
    write_bag,
)
from recordings import START, STEP, MessageFactory, save_file

from aperit import InputError, read
from aperit.geometry.projection import compute_rays
from aperit.io.ros.messages import decode_depth, decode_points
from aperit.io.ros.storage.files import find_bag_files
from aperit.io.ros.topics import Bag

SECOND = 10**9


def make_livox_message(ros, stamp, package, frame="lidar", points=POINTS):
    head = "std_msgs/Header header\nuint64 timebase\nuint32 point_num\nuint8 lidar_id\nuint8[3] rsvd"
    fields = "uint32 offset_time\nfloat32 x\nfloat32 y\nfloat32 z\nuint8 reflectivity\nuint8 tag\nuint8 line"
    definitions = {
        f"{package}/CustomPoint": fields,
        f"{package}/CustomMsg": f"{head}\n{package}/CustomPoint[] points",
    }

    def make(point, message):
        custom_points = [point(1000 * i, *xyz, 50, 16, 0) for i, xyz in enumerate(points)]
        return message(
            ros.make_header(stamp, frame), stamp, len(custom_points), 0, np.zeros(3, np.uint8), custom_points
        )

    return ros.make_custom_message(definitions, make)


@pytest.mark.parametrize(
    ("storage", "package", "frame"),
    [
        ("ros1", "livox_ros_driver", "livox_frame"),
        ("ros1", "livox_ros_driver2", "lidar"),
        ("mcap", "livox_ros_driver2", "livox_frame"),
        ("sqlite", "livox_interfaces", "mid"),
    ],
)
def test_livox_messages_are_read(tmp_path, storage, package, frame):
    ros = MessageFactory(storage)
    points = np.vstack([POINTS, np.zeros(3)])  # the last has no return
    clouds = make_series("/livox/lidar", lambda stamp: make_livox_message(ros, stamp, package, frame, points))
    empty = "/livox/lidar", START + 9 * STEP, make_livox_message(ros, START + 9 * STEP, package, frame, [])
    path = write_bag(
        tmp_path,
        make_camera_messages(ros=ros),
        make_tf_messages(("optical", frame, EXTRINSICS), ros=ros),
        [*clouds, empty],
        ros=ros,
    )
    assert_depth(read(path))
    first, *_, last = (
        message.decode_with(decode_points) for message in Bag(path, find_bag_files(path)).read_messages("/livox/lidar")
    )
    assert first[1] == pytest.approx(np.arange(192) * 1e-6)
    assert last[0].shape == (0, 3)


def encode_rvl(pixels):
    """Encoded as Wilson's paper describes it."""
    runs = [list(run) for _, run in groupby([0, *pixels.ravel().tolist(), None], lambda value: value and True)][:-1]
    runs[0].pop()
    numbers = []
    last = 0
    for holes, values in zip(runs[::2], [*runs[1::2], []], strict=False):
        numbers += len(holes), len(values)
        for value in values:
            numbers.append(2 * (value - last) if value >= last else 2 * (last - value) - 1)
            last = value
    code = ""
    for number in numbers:
        *leading, final = (int(digit) for digit in reversed(f"{number:o}"))
        code += "".join(f"{digit + 8:x}" for digit in leading) + str(final)
    words = [int(code[i : i + 8].ljust(8, "0"), 16) for i in range(0, len(code), 8)]
    return struct.pack(f"<{2 + len(words)}I", *pixels.shape[::-1], *words)


def test_rvl_depth_is_decoded(tmp_path):
    data = bytes(12) + encode_rvl(MILLIMETRES)
    topic = make_series(
        "/depth/compressedDepth", lambda stamp: ROS.make_compressed_image(stamp, data, "16UC1; compressedDepth rvl")
    )
    assert_depth(read(write_bag(tmp_path, make_camera_messages(), topic)), DEPTH, "depth")

    noise = np.random.default_rng(0).integers(-20_000, 65_535, (9, 13)).clip(0).astype("u2")
    noise[-1, -1] = 0
    assert np.array_equal(
        decode_depth(ROS.make_compressed_image(0, bytes(12) + encode_rvl(noise), "16UC1; compressedDepth rvl"), 1),
        noise,
    )
    inverse = struct.pack("<iff", 0, 10100, -1009) + encode_rvl(np.array([[3031, 0]]))
    assert decode_depth(ROS.make_compressed_image(0, inverse, "32FC1; compressedDepth rvl")).tolist() == [[2.5, 0]]


@pytest.mark.parametrize(
    "code", [encode_rvl(MILLIMETRES)[:500], encode_rvl(MILLIMETRES)[:8] + b"\xff" * 99, encode_rvl(MILLIMETRES)[:6]]
)
def test_corrupt_rvl_is_skipped_as_damage(tmp_path, code):
    codes = iter([encode_rvl(MILLIMETRES), code, encode_rvl(MILLIMETRES)])
    topic = make_series(
        "/depth", lambda x: ROS.make_compressed_image(x, bytes(12) + next(codes), "16UC1; compressedDepth rvl")
    )
    errors = []
    assert len(list(read(write_bag(tmp_path, make_camera_messages(), topic)).frames(errors.append))) == 2
    assert "/depth at 1700000000.100 s cannot be read" in str(errors[0])


@pytest.mark.parametrize(("pixels", "encoding"), [(DEPTH * 20, "32FC1"), (IMAGE[..., 0], "mono8")])
def test_confidence_map_is_neither_camera_nor_depth(tmp_path, pixels, encoding):
    confidence = make_series("/zed/confidence/confidence_map", lambda stamp: ROS.make_image(stamp, pixels, encoding))
    source = read(
        write_bag(
            tmp_path,
            make_camera_messages("/zed/rgb/image_rect_color"),
            make_depth_messages("/zed/depth_registered"),
            confidence,
        )
    )
    assert_depth(source, DEPTH, "depth")
    assert "/zed/confidence/confidence_map" in join_metadata(source)


def test_depth_larger_than_the_image_is_downsampled(tmp_path):
    assert_depth(
        read(
            write_bag(
                tmp_path,
                make_camera_messages(),
                make_depth_messages(pixels=np.kron(MILLIMETRES, np.ones((2, 2), "u2"))),
            )
        ),
        DEPTH,
        "depth",
    )


def test_sparse_depth_topic_is_classified_as_lidar(tmp_path):
    assert_depth(read(write_bag(tmp_path, make_camera_messages(), make_depth_messages(pixels=SWEEP))))
    maps = iter([0 * DEPTH, DEPTH[::2, ::2], DEPTH[::2, ::2], SWEEP[::2, ::2]])
    topic = make_series("/depth", lambda stamp: ROS.make_image(stamp, next(maps), "32FC1"), 4)
    assert [frame.sensor for frame in read(write_bag(tmp_path, make_camera_messages(count=4), topic))] == ["depth"] * 4


def test_depth_camera_cloud_is_not_classified_as_lidar(tmp_path):
    dense = (compute_rays(boxes.CAMERA, DEPTH.shape) * DEPTH[..., None]).reshape(-1, 3)
    assert_depth(
        read(write_bag(tmp_path, make_camera_messages(), make_sweep_messages(dense, "optical"))), DEPTH, "depth"
    )
    assert_depth(read(write_bag(tmp_path, make_camera_messages(), make_sweep_messages(CAMERA_POINTS, "optical"))))


def test_wrong_units_are_rejected(tmp_path):
    path = write_bag(tmp_path, make_camera_messages(), make_depth_messages(pixels=DEPTH * 1000))
    with pytest.raises(InputError, match=r"/depth: .*millimetres.*--depth-scale"):
        read(path)
    assert_depth(read(path, depth_scale=1000), DEPTH, "depth")
    with pytest.raises(InputError, match="millimetres"):
        read(write_bag(tmp_path, make_camera_messages(), make_tf_messages(), make_sweep_messages(POINTS * 1000)))


def test_bit_depth_is_detected_once(tmp_path):
    grey = np.full(DEPTH.shape, 364, "u2")
    pixel_arrays = (np.where(DEPTH < 3, peak, grey).astype("u2") for peak in (1000, 1030, 1020, 1100))
    images = make_series("/camera/image_raw", lambda stamp: ROS.make_image(stamp, next(pixel_arrays), "mono16"), 4)
    assert [frame.image.min() for frame in read(write_bag(tmp_path, make_camera_messages(count=0), images))] == [
        364 >> 4
    ] * 4


def test_each_measured_pixel_has_a_beam(tmp_path):
    table = np.rec.fromarrays([*POINTS.T, np.arange(192, dtype="u2")[::-1] // 16], names="x,y,z,ring")
    frame = next(
        iter(
            read(
                write_bag(
                    tmp_path,
                    make_camera_messages(),
                    make_tf_messages(),
                    make_series("/points", lambda stamp: ROS.make_cloud(stamp, table)),
                )
            )
        )
    )
    assert frame.beams[2::4, 2::4].tolist() == [[beam] * 16 for beam in range(1, 13)]
    assert np.array_equal(frame.beams > 0, SWEEP > 0)


def make_unknown_message(name):
    return ROS.make_custom_message(
        {name: "std_msgs/Header header"}, lambda message: message(ROS.make_header(START, "lidar"))
    )


@pytest.mark.parametrize(
    ("topic", "name"),
    [
        ("/a", "hesai_ros_driver/UdpFrame"),
        ("/a", "point_cloud_interfaces/CompressedPointCloud2"),
        ("/a", "rslidar_msgs/rslidarScan"),
        ("/a", "velodyne_msgs/VelodyneScan"),
        ("/a", "ouster_sensor_msgs/PacketMsg"),
        ("/a", "sensor_msgs/MultiEchoLaserScan"),
        ("/front_lidar/raw", "acme_msgs/Bytes"),
    ],
)
def test_unsupported_lidar_is_rejected_by_name(tmp_path, topic, name):
    unsupported = [(topic, START, make_unknown_message(name))]
    path = write_bag(tmp_path, make_camera_messages(), unsupported)
    with pytest.raises(InputError, match=f"{topic} is {name}.*--depth-topic none"):
        read(path)
    assert [frame.depth for frame in read(path, depth_topic="none")] == [None] * 3
    source = read(write_bag(tmp_path, make_camera_messages(), make_tf_messages(), make_sweep_messages(), unsupported))
    assert_depth(source)
    assert f"{topic} ({name}, which cannot be read)" in join_metadata(source)


def test_other_topics_are_not_classified_as_lidar(tmp_path):
    others = {
        "/livox/imu": "sensor_msgs/Imu",
        "/lidar/odometry": "nav_msgs/Odometry",
        "/ouster/metadata": "std_msgs/String",
        "/waypoints": "acme_msgs/Route",
        "/camera/image_raw/theora": "theora_image_transport/Packet",
    }
    source = read(
        write_bag(
            tmp_path,
            make_camera_messages(),
            [(topic, START, make_unknown_message(name)) for topic, name in others.items()],
        )
    )
    assert not any(topic in join_metadata(source) for topic in others)


def test_unused_camera_is_reported(tmp_path):
    path = write_bag(tmp_path, make_camera_messages(), make_camera_messages("/rear/image_raw", "rear"))
    assert "/rear/image_raw (3 messages)" in join_metadata(read(path, image_topic="/camera/image_raw"))


def make_indexed_sweeps(stamp_lead, latency, count):
    """Each sweep's range encodes its index. `stamp_lead` and `latency` are nanoseconds after its image's stamp."""
    return make_series(
        "/points", lambda x: make_cloud_message(x + stamp_lead, [[10 + (x - START) // STEP, 0, 0]]), count, latency
    )


def get_sweep_indices(source):
    return [None if frame.depth is None else round(frame.depth.max()) - 10 for frame in source]


@pytest.mark.parametrize("stamp_lead", [1234 * SECOND - START, 37 * SECOND, 2 * SECOND, -2 * SECOND, 6 * SECOND])
def test_lidar_with_its_own_clock_is_matched_by_log_time(tmp_path, stamp_lead):
    source = read(
        write_bag(
            tmp_path,
            make_camera_messages(count=70),
            make_tf_messages(),
            make_indexed_sweeps(stamp_lead, STEP // 10, 70),
        )
    )
    assert get_sweep_indices(source) == list(range(70))
    assert "own clock" in join_metadata(source)


def test_clock_notice_is_printed_and_is_not_an_error(command, tmp_path, output_directory, capfd, caplog):
    path = write_bag(
        tmp_path,
        make_camera_messages(),
        make_tf_messages(),
        make_series("/points", lambda stamp: make_cloud_message(stamp - START + SECOND)),
    )
    assert_depth(read(path))
    caplog.clear()
    assert command("run", path, "-o", output_directory, "--max-frames", 1) == 0
    assert "own clock" in capfd.readouterr().err + caplog.text


def test_lidar_with_logging_latency_is_matched_by_stamps(tmp_path):
    assert get_sweep_indices(
        read(
            write_bag(
                tmp_path, make_camera_messages(count=40), make_tf_messages(), make_indexed_sweeps(0, 2 * SECOND, 40)
            )
        )
    ) == list(range(40))


def test_log_times_of_a_converted_bag_are_not_used(tmp_path):
    messages = [*make_camera_messages(), *make_tf_messages(), *make_indexed_sweeps(1000 * SECOND, 0, 3)]
    converted = [(topic, START + i, message) for i, (topic, _, message) in enumerate(messages)]
    with pytest.raises(InputError, match="one clock"):
        read(write_bag(tmp_path, converted))


def test_configured_time_offset_is_applied(tmp_path):
    file = save_file(tmp_path / "offset.json", json.dumps({"time_offset": 0.2}))
    assert get_sweep_indices(
        read(
            write_bag(tmp_path, make_camera_messages(), make_tf_messages(), make_indexed_sweeps(2 * STEP, 0, 3)),
            camera=file,
        )
    ) == [0, 1, 2]


def test_mostly_unmatched_measurements_are_reported(tmp_path):
    drifting = make_series("/points", lambda stamp: make_cloud_message(START + (stamp - START) * 100), 8)
    source = read(
        write_bag(
            tmp_path,
            make_camera_messages(count=8),
            make_tf_messages(),
            drifting[:1] + [(a, b + 99 * SECOND, c) for a, b, c in drifting[1:]],
        )
    )
    assert [frame.sensor for frame in source] == ["lidar"] + [None] * 7
    assert "only 1 of /camera/image_raw (8 messages) have a partner in /points" in join_metadata(source)


@pytest.mark.parametrize(
    ("parent", "child", "stamp_lead", "latency"),
    [("map", "odom", 2, 0), ("map", "odom", 10**5, 0), ("base", "wheel", -1.6e9, 0), ("map", "odom", 0, 3)],
)
def test_each_tf_link_is_buffered_independently(tmp_path, parent, child, stamp_lead, latency):
    """At 10 m/s, a wall that is 20 m away at the image is 19.6 m away at the sweep, 40 ms later."""
    odometry = make_series(
        "/tf", lambda x: ROS.make_tf(x, ("odom", "base", make_translation((x - START) / 1e8))), 71, latency * SECOND
    )
    other = make_series(
        "/tf", lambda stamp: ROS.make_tf(stamp + int(stamp_lead) * SECOND, (parent, child, make_translation())), 71, -1
    )
    mounts = make_tf_messages(("base", "lidar", make_translation()), ("base", "optical", np.linalg.inv(OPTICAL)))
    clouds = make_series("/points", lambda stamp: make_cloud_message(stamp + 40_000_000, [[19.6, 0, 0]]), 70)
    source = read(write_bag(tmp_path, make_camera_messages(count=70), mounts, odometry, other, clouds))
    assert [frame.depth.max() for frame in source] == pytest.approx([20] * 70, abs=0.01)

"""Bag files that ROS itself wrote, and split or damaged ones."""

import subprocess
from functools import cache
from pathlib import Path

import pytest
from boxes import assert_depth, make_camera_messages, make_sweep_messages, make_tf_messages, write_bag
from recordings import BAG_STORAGES, START, STEP, MessageFactory
from recordings import write_bag as write_sequence_bag

from aperit import InputError, read
from aperit.io.ros.storage.recovery.base import RecoveringReader

SYSTEM_PYTHON = Path("/usr/bin/python3")
ROS1 = MessageFactory("ros1")


@cache
def has_rosbag():
    probe = SYSTEM_PYTHON, "-E", "-c", "import rosbag, roslz4, sensor_msgs, tf2_msgs"
    return SYSTEM_PYTHON.exists() and not subprocess.run(probe, capture_output=True).returncode


@pytest.mark.parametrize("ending", ["closed", "killed"])
@pytest.mark.parametrize("compression", ["none", "bz2", "lz4"])
def test_bags_written_by_ros_are_read(tmp_path, compression, ending):
    if not has_rosbag():
        pytest.skip("needs ROS's own writer: apt install python3-rosbag python3-sensor-msgs python3-tf2-msgs")
    path = tmp_path / ("a.bag" if ending == "closed" else "a.bag.active")
    writer = Path(__file__).with_name("ros_writer.py")
    subprocess.run([SYSTEM_PYTHON, "-E", writer, path, compression, ending], check=True)
    source = read(path)
    count = 10 if ending == "killed" and compression != "none" else 11  # the last chunk was still in the compressor
    actual = [(frame.stamp, frame.image.max(), frame.depth.max()) for frame in source]
    assert actual == [(START + i * STEP, i, 10 + i) for i in range(count)]
    assert ["was not closed" in problem for problem in source.problems] == [True] * (ending == "killed")


def make_scene_messages(ros):
    return sorted(
        [*make_camera_messages(ros=ros), *make_tf_messages(ros=ros), *make_sweep_messages(ros=ros)],
        key=lambda message: message[1],
    )


@pytest.mark.parametrize("storage", BAG_STORAGES)
def test_closed_bags_need_no_recovery(tmp_path, monkeypatch, storage):
    monkeypatch.delattr(RecoveringReader, "read_messages")
    ros = MessageFactory(storage)
    assert_depth(read(write_bag(tmp_path, make_scene_messages(ros), ros=ros)))


@pytest.mark.parametrize("storage", BAG_STORAGES)
def test_special_characters_in_the_path_are_accepted(tmp_path, storage):
    ros = MessageFactory(storage)
    assert_depth(
        read(
            ros.write_bag(tmp_path / "a" / "b", make_scene_messages(ros)).parent.rename(tmp_path / "50% #1?")
            / ("b.bag" if ros.ros1 else "b")
        )
    )


@pytest.mark.parametrize("prefix", ["", "drive_"])
def test_dated_parts_are_one_recording(tmp_path, prefix):
    messages = make_scene_messages(ROS1)
    ROS1.write_bag(tmp_path / f"{prefix}2024-05-31-23-59-10_9", messages[:4])
    ROS1.write_bag(tmp_path / f"{prefix}2024-06-01-00-04-10_10", messages[4:])
    assert_depth(read(tmp_path))


@pytest.mark.parametrize(
    "names",
    [
        ("2024-05-31-10-00-00", "2024-05-31-11-00-00"),
        ("2024-05-31-10-00-00_0", "2024-05-31-11-00-00_0"),
        ("2024-05-31-10-00-00_0", "2024-05-31-10-05-00_1", "2024-05-31-11-00-00_0"),
        ("a_2024-05-31-10-00-00_0", "b_2024-05-31-10-05-00_1"),
    ],
)
def test_separate_recordings_are_rejected(tmp_path, names):
    for name in names:
        ROS1.write_bag(tmp_path / name, make_scene_messages(ROS1))
    with pytest.raises(InputError, match="several bags"):
        read(tmp_path)


@pytest.mark.parametrize(("storage", "compression"), [("ros1", None), ("ros1", "LZ4"), ("mcap", None)])
def test_reading_continues_past_several_zeroed_chunks(sequence, tmp_path, storage, compression):
    path = write_sequence_bag(tmp_path / "drive", sequence.frames([0, 1, 2] * 8), storage, compression)
    file = next(path.glob("*.mcap")) if path.is_dir() else path
    data = bytearray(file.read_bytes())
    third = len(data) // 3
    data[third : 2 * third] = bytes(third)
    file.write_bytes(data)
    source = read(path)
    stamps = [frame.stamp for frame in source.frames(id)]
    assert stamps == sorted(set(stamps))
    assert (stamps[0], stamps[-1]) == (START, START + 23 * STEP)
    assert "is damaged where it was recorded" in source.problems[0]


def test_two_runs_on_a_simulated_clock_are_not_interleaved(sequence, tmp_path):
    run = [
        *ROS1.iter_rig_messages(sequence),
        *(
            ("/camera/image", START + i * 10**9, ROS1.make_image(START + i * 10**9, sequence.images[0]))
            for i in range(4)
        ),
    ]
    source = read(ROS1.write_bag(tmp_path / "twice", run + run))
    assert [(frame.stamp - START) // 10**9 for frame in source] == [0, 1, 2, 3] * 2
    assert len(source.problems) == 1
    assert "the clock is set back" in source.problems[0]

import json
import sys
import zipfile

import cv2
import numpy as np
import pytest
from boxes import ROS, make_camera_messages, make_sweep_messages, make_tf_messages, make_translation
from recordings import START, STEP, read_png, write_bag, write_directory
from rosbags.highlevel import AnyReader

import aperit
from aperit.classes import Label
from aperit.geometry.projection import compute_rays, project_points
from aperit.io.codecs.png import encode_depth
from aperit.io.ros.messages import decode_depth, get_header_stamp
from aperit.io.writers.cloud import POINT


def test_every_format_holds_the_same_results(command, sequence, tmp_path, output_directory):
    assert (
        command(
            "run", write_bag(tmp_path / "drive", sequence), "-o", output_directory, "--npy", "--ply", "--bag", "--kitti"
        )
        == 0
    )
    depth, labels = np.load(output_directory / "depth_npy/000001.npy"), read_png(output_directory / "labels/000001.png")
    assert depth.dtype == np.float32
    assert np.isinf(depth).any()
    assert (encode_depth(depth) == read_png(output_directory / "depth/000001.png")).all()
    assert (output_directory / "timestamps.txt").read_text().split()[1] == "1700000000.100000000"

    header, data = (output_directory / "clouds/000001.ply").read_bytes().split(b"end_header\n", 1)
    cloud, points = np.frombuffer(data, POINT), aperit.read_sweep(output_directory / "clouds/000001.ply")
    columns, rows = np.rint(project_points(sequence.camera, points)).astype(int).T
    assert b"property uchar red" in header
    assert len(cloud) > 0.6 * np.isfinite(depth).sum()
    assert (cloud["z"] == depth[rows, columns]).all()
    assert (cloud["label"] == labels[rows, columns]).all()
    assert (cloud["green"] == sequence.images[1][rows, columns, 1]).all()

    with AnyReader([output_directory / "bag"]) as reader:
        messages = [(x.topic, time, reader.deserialize(raw, x.msgtype)) for x, time, raw in reader.messages()]
    headers = {(topic, time, (x.transforms[0] if topic == "/tf" else x).header.frame_id) for topic, time, x in messages}
    frame_ids = {"/aperit/scan": "aperit_ground", "/aperit/grid": "aperit_ground", "/aperit/odometry": "aperit_odom"}
    assert all(frame == frame_ids.get(topic, "optical") for topic, _, frame in headers)
    assert all(get_header_stamp(y.header) == time for _, time, x in messages for y in getattr(x, "transforms", [x]))
    second = {topic: message for topic, time, message in messages if time == START + STEP}
    assert (len(messages), second["/aperit/depth"].encoding) == (30, "32FC1")
    assert (decode_depth(second["/aperit/depth"]) == depth).all()
    assert (second["/aperit/labels"].data == labels.ravel()).all()
    assert np.isfinite(second["/aperit/scan"].ranges).any()
    assert set(second["/aperit/grid"].data) == {-1, 0, 100}
    assert 0 < second["/aperit/cloud"].width < len(cloud)
    assert second["/aperit/odometry"].pose.pose.position.x > 0.3
    assert second["/aperit/camera_info"].k == pytest.approx(sequence.camera.matrix.ravel())

    with zipfile.ZipFile(output_directory / "submission.zip") as archive:
        assert archive.namelist() == ["000000.png", "000001.png", "000002.png"]
        dense = cv2.imdecode(np.frombuffer(archive.read("000001.png"), np.uint8), cv2.IMREAD_UNCHANGED)
    assert dense.min() > 0
    assert (dense == encode_depth(depth))[depth < 250].all()


def test_bag_gives_a_camera_with_body_axes_an_optical_frame(command, tmp_path, output_directory):
    links = make_tf_messages(
        ("camera_link", "lidar", make_translation(z=0.1)), ("base_link", "camera_link", make_translation(z=1))
    )
    recording = ROS.write_bag(
        tmp_path / "drive", [*make_camera_messages(frame="camera_link"), *links, *make_sweep_messages()]
    )
    assert command("run", recording, "-o", output_directory, "--bag", "--max-frames", 1) == 0
    with AnyReader([output_directory / "bag"]) as reader:
        messages = {x.topic: reader.deserialize(raw, x.msgtype) for x, _, raw in reader.messages()}
    assert messages["/aperit/depth"].header.frame_id == "camera_link"
    assert messages["/aperit/cloud"].header.frame_id == messages["/aperit/odometry"].child_frame_id == "aperit_optical"
    parents = {link.child_frame_id: link.header.frame_id for link in messages["/tf"].transforms}
    assert (parents["aperit_ground"], parents["aperit_optical"]) == ("aperit_optical", "camera_link")


def test_second_run_updates_the_previous_formats(command, sequence, tmp_path, output_directory):
    recording = write_directory(tmp_path / "drive", sequence)
    assert command("run", recording, "-o", output_directory, "--npy") == 0
    (recording / "lidar/000000.bin").unlink()
    assert command("run", recording, "-o", output_directory) == 0
    assert (
        encode_depth(np.load(output_directory / "depth_npy/000000.npy"))
        == read_png(output_directory / "depth/000000.png")
    ).all()
    assert json.loads((output_directory / "run.json").read_text())["extras"] == ["npy"]


def test_cloud_omits_sky_and_flying_pixels_but_keeps_distant_road():
    pinhole = aperit.Camera(720, 720, 200, 40)
    depth = 1.6 / np.maximum(compute_rays(pinhole, (200, 400))[..., 1], 0.02)
    labels = np.where(depth < 80, Label.ROAD, Label.SKY).astype(np.uint8)
    depth[labels == Label.SKY], labels[20:120, 100:200] = np.inf, Label.CAR
    depth[20:120, 100:200] = 10
    depth[20:120, 200:204], labels[20:120, 200:204] = np.linspace(12, 30, 4), Label.POLE
    result = aperit.Result(depth, labels, np.full(depth.shape, 0.9, np.float32), np.zeros(depth.shape, bool))
    cloud = aperit.point_cloud(pinhole, np.zeros((200, 400, 3), np.uint8), result)
    assert set(cloud["label"]) == {Label.ROAD, Label.CAR}
    assert np.count_nonzero(cloud["label"] == Label.CAR) > 9000
    assert cloud["z"].max() > 60


def test_rerun_file_and_viewer_get_every_entity(command, sequence, tmp_path, output_directory, monkeypatch):
    rerun = pytest.importorskip("rerun")
    monkeypatch.setattr(rerun.RecordingStream, "spawn", lambda self, **options: self.save(tmp_path / "viewer.rrd"))
    assert (
        command("run", write_directory(tmp_path / "drive", sequence), "-o", output_directory, "--rerun", "--view") == 0
    )
    for path in (output_directory / "results.rrd", tmp_path / "viewer.rrd"):
        rows = {}
        for chunk in rerun.chunk.RrdReader(path).stream():
            rows[chunk.entity_path] = rows.get(chunk.entity_path, 0) + chunk.num_rows
        paths = "cloud", "camera/image", "depth", "camera/labels", "ground", "ground/scan", "ground/grid", "odometry"
        assert [rows[f"/{name}"] for name in paths] == [3] * len(paths)


def test_missing_package_is_named(command, recording_directory, output_directory, monkeypatch):
    monkeypatch.setitem(sys.modules, "rerun", None)
    monkeypatch.delitem(sys.modules, "aperit.io.writers.rerun", raising=False)
    assert "needs the package rerun" in command("run", recording_directory, "-o", output_directory, "--rerun")
    assert not output_directory.exists()

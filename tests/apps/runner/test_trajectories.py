"""Trajectories and maps, through the command."""

import json

import av
import numpy as np
import pytest
from recordings import START, STEP, MessageFactory, save_file, write_directory
from ruamel.yaml import YAML

from aperit import Pipeline
from aperit.apps.runner import runner
from aperit.calibration.correction import Correction
from aperit.geometry.se3 import from_quaternion, make_transform
from aperit.io.writers.map_files import read_grid
from aperit.io.writers.ply import read_ply_batches
from aperit.io.writers.preview import PreviewOutput
from aperit.mapping.occupancy import FREE


def read_kitti_poses(directory):
    return np.array([np.vstack([row, (0, 0, 0, 1)]) for row in np.loadtxt(directory / "poses.txt").reshape(-1, 3, 4)])


def read_cloud(path):
    return np.concatenate(list(read_ply_batches(path)))


def test_run_writes_a_trajectory_and_a_nav2_map(command, sequence, tmp_path, output_directory):
    assert (
        command(
            "run",
            write_directory(tmp_path / "drive", sequence),
            "-o",
            output_directory,
            "--map",
            "--ply",
            "--voxel",
            0.2,
        )
        == 0
    )
    poses = read_kitti_poses(output_directory)
    assert poses == pytest.approx(np.linalg.inv(sequence.poses[0]) @ sequence.poses, abs=0.1)
    rows = np.loadtxt(output_directory / "trajectory.tum")
    assert np.diff(rows[:, 0]) == pytest.approx(0.1, abs=1e-6)
    assert np.array([from_quaternion(row[[7, 4, 5, 6]], row[1:4]) for row in rows]) == pytest.approx(poses, abs=1e-6)

    for cloud in (read_cloud(output_directory / "map.ply"), read_cloud(output_directory / "clouds/000001.ply")):
        voxels = np.floor(np.stack([cloud[axis] for axis in "xyz"], -1) / 0.2)
        assert len(np.unique(voxels, axis=0)) > 0.99 * len(cloud) > 1000

    metadata = YAML(typ="safe").load(output_directory / "map.yaml")
    _, size, _, pixels = (output_directory / metadata["image"]).read_bytes().split(b"\n", 3)
    width, height = map(int, size.split())
    occupancy = 1 - np.frombuffer(pixels, np.uint8).reshape(height, width) / 255

    def get_occupancy(x, y):
        column, row = ((np.array([x, y]) - metadata["origin"][:2]) / metadata["resolution"]).astype(int)
        return occupancy[height - 1 - row, column]

    assert get_occupancy(12, 4) < metadata["free_thresh"] < get_occupancy(1, 0) < metadata["occupied_thresh"]
    assert occupancy.max() > metadata["occupied_thresh"]


def test_trajectory_segments_are_never_merged(command, sequence, tmp_path, output_directory, capsys, read_record):
    drive = sequence.frames([0, 1, 0, 0, 1, 2])
    drive.images[2] = 0 * drive.images[2]
    path = write_directory(tmp_path / "drive", drive)
    assert command("run", path, "-o", output_directory, "--map") == 0
    assert "tracking was lost" in capsys.readouterr().err
    assert read_record()["lost"] == ["000002", "000003"]
    assert [(x["folder"], x["first"], x["frames"]) for x in read_record()["pieces"]] == [
        ("pieces/000000", "000000", 2),
        (".", "000003", 3),
    ]
    for directory, count in ((output_directory, 3), (output_directory / "pieces/000000", 2)):
        assert read_kitti_poses(directory) == pytest.approx(
            np.linalg.inv(sequence.poses[0]) @ sequence.poses[:count], abs=0.1
        )
        assert read_grid(directory)[0].at(12, 4) == FREE

    for name in ("000000", "000001", "000002"):
        save_file(path / f"image/{name}.png", sequence.images[0])
    save_file(
        path / "poses.txt", "\n".join(" ".join(map(str, sequence.poses[i][:3].ravel())) for i in (0, 0, 0, 0, 1, 2))
    )
    (output_directory / "run.json").write_text(json.dumps(read_record() | {"fingerprints": {}}))
    assert command("run", path, "-o", output_directory) == 0
    assert read_kitti_poses(output_directory)[3:] == pytest.approx(np.array(sequence.poses), abs=1e-6)
    assert not (output_directory / "pieces").exists()


def test_resumed_run_continues_the_trajectory(
    command, sequence, tmp_path, output_directory, monkeypatch, read_record, interrupt_after
):
    monkeypatch.setattr(runner, "REPLAY_FRAME_COUNT", 1)
    path = write_directory(tmp_path / "drive", sequence)
    interrupt_after(2)
    assert command("run", path, "-o", output_directory) == 130
    assert command("run", path, "-o", output_directory) == 0
    assert (read_record()["frames_resumed"], read_record()["lost"]) == (2, [])
    assert read_kitti_poses(output_directory) == pytest.approx(
        np.linalg.inv(sequence.poses[0]) @ sequence.poses, abs=0.1
    )


def test_resumed_run_reuses_no_frame_whose_pose_changed(
    command, sequence, tmp_path, output_directory, read_record, interrupt_after
):
    poses = np.array(sequence.poses)
    arguments = (
        write_directory(tmp_path / "drive", sequence),
        "-o",
        output_directory,
        "--poses",
        tmp_path / "odometry.txt",
    )
    np.savetxt(arguments[-1], poses[:, :3].reshape(-1, 12))
    interrupt_after(1)
    assert command("run", *arguments) == 130
    poses[:, 0, 3] += 5
    np.savetxt(arguments[-1], poses[:, :3].reshape(-1, 12))
    assert command("run", *arguments, "--max-frames", 2) == 0
    assert read_record()["frames_resumed"] == 0
    assert read_kitti_poses(output_directory) == pytest.approx(poses[:2], abs=1e-6)


def test_journal_without_poses_resumes(
    command, sequence, tmp_path, output_directory, monkeypatch, read_record, interrupt_after
):
    path = write_directory(tmp_path / "drive", sequence)
    interrupt_after(1)
    with monkeypatch.context() as patch:
        patch.setattr(PreviewOutput, "begin_run", begin_preview_without_top_view)
        assert command("run", path, "-o", output_directory) == 130
    later_keys = "notices", "pieces", "lost", "preview_above", "map_points", "correction"
    (output_directory / "run.json").write_text(
        json.dumps({key: value for key, value in read_record().items() if key not in later_keys})
    )
    digest, entry = (output_directory / ".unfinished/journal").read_text().splitlines()
    (output_directory / ".unfinished/journal").write_text(f"{digest}\n{json.dumps(json.loads(entry)[:5])}\n")

    (output_directory / "poses.txt").write_text("another tool's")
    assert "Move or rename it" in command("run", path, "-o", output_directory)
    (output_directory / "poses.txt").rename(output_directory / "mine.txt")
    assert command("run", path, "-o", output_directory) == 0
    assert (read_record()["frames_resumed"], read_record()["pieces"][0]["first"]) == (1, "000001")
    with av.open(output_directory / "preview.mp4") as video:
        assert [frame.width for frame in video.decode(video=0)] == [1280] * 3


def begin_preview_without_top_view(preview, begin_run=PreviewOutput.begin_run):
    preview.record.preview_above = False
    begin_run(preview)


@pytest.mark.parametrize("odometry", [False, True])
def test_two_cameras_share_a_map(command, sequence, tmp_path, output_directory, odometry):
    """The second camera is rotated to the left, and has dense depth of the same street."""
    ros = MessageFactory()
    left_to_front = make_transform([[0, 0, -1], [0, 1, 0], [1, 0, 0]])
    messages = [("/tf_static", START, ros.make_tf(START, ("front_optical", "left_optical", left_to_front)))]
    for index, (image, truth, pose) in enumerate(zip(sequence.images, sequence.truths, sequence.poses, strict=True)):
        stamp = START + index * STEP
        messages += [("/tf", stamp, ros.make_tf(stamp, ("odom", "front_optical", pose)))] * odometry
        for name in ("front", "left"):
            frame = f"{name}_optical"
            messages += [
                (f"/{name}/camera_info", stamp, ros.make_camera_info(stamp, sequence.camera, image.shape, frame)),
                (f"/{name}/image", stamp, ros.make_image(stamp, image, frame=frame)),
                (f"/{name}/depth", stamp, ros.make_image(stamp, truth, "32FC1", frame)),
            ]
    topics = "--image-topic", "/front/image,/left/image", "--depth-topic", "/front/depth,/left/depth"
    arguments = (
        "run",
        ros.write_bag(tmp_path / "drive", messages),
        "-o",
        output_directory,
        *topics,
        "--trust-calibration",
    )
    assert command(*arguments, "--map") == 0
    assert read_kitti_poses(output_directory / "left-image") == pytest.approx(
        read_kitti_poses(output_directory / "front-image") @ left_to_front, abs=1e-5
    )
    point_counts = [len(read_cloud(output_directory / name / "map.ply")) for name in ("front-image", "left-image")]
    assert 1.5 * max(point_counts) < len(read_cloud(output_directory / "map.ply")) <= sum(point_counts)
    assert read_grid(output_directory)[0].at([12, -4, -12], [4, 12, -4]).tolist() == [FREE, FREE, -1]

    mtime = (output_directory / "left-image/map.ply").stat().st_mtime_ns
    assert command(*arguments) == 0
    assert (output_directory / "left-image/map.ply").stat().st_mtime_ns == mtime


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--heights", 2, 1), "heights must be"),
        (("--voxel", 0), "voxel size"),
        (("--image-topic", "/a,/a"), "named twice"),
        (("--image-topic", "/a,/b", "--fov", 60), "--fov describes one camera"),
        (("--channel", "all", "--depth-topic", "/a,/b"), "one for each of the 6"),
    ],
)
def test_invalid_options_are_refused(command, recording_directory, output_directory, options, message):
    assert message in command("run", recording_directory, "-o", output_directory, "--map", *options)
    assert not output_directory.exists()


def test_unrelated_frames_have_no_trajectory_and_no_map(command, recording_directory, output_directory):
    metadata = json.loads((recording_directory / "camera.json").read_text())
    (recording_directory / "camera.json").write_text(json.dumps(metadata | {"fps": None}))
    (recording_directory / "poses.txt").unlink()
    assert "--map needs poses" in command("run", recording_directory, "-o", output_directory, "--map")
    assert command("run", recording_directory, "-o", output_directory, "--bag", "--model", "recurrent-mono") == 0
    assert not (output_directory / "poses.txt").exists()
    assert "odometry" not in (output_directory / "bag/metadata.yaml").read_text()


def test_extrinsics_correction_is_reported_and_recorded_unless_trusted(
    command, recording_directory, output_directory, monkeypatch, capsys, read_record
):
    correction = Correction(from_quaternion((1, 0.01, 0, 0), (0, 0, 0))[:3, :3], applied=True)
    monkeypatch.setattr(Pipeline, "correction", property(lambda self: None if self._trust_calibration else correction))
    arguments = "run", recording_directory, "-o", output_directory, "--model", "recurrent-mono"
    assert command(*arguments) == 0
    assert correction.message in " ".join(capsys.readouterr().err.split())
    assert read_record()["correction"]["degrees"] == pytest.approx(1.146, abs=1e-3)
    assert command(*arguments, "--trust-calibration") == 0
    assert (read_record()["correction"], read_record()["settings"]["trust_calibration"]) == (None, True)

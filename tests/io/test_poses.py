"""Poses from files, and from the data sets that have their own."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
import recordings
from boxes import CAMERA, IMAGE, OPTICAL, POINTS, make_translation
from boxes import EXTRINSICS as BOX_MOUNTING
from recordings import LIDAR_TO_CAMERA, START, STEP, format_numbers, save_file, save_files
from scipy.spatial.transform import Rotation

from aperit import InputError, read
from aperit.apps.cli.inputs import InputSpec
from aperit.geometry.se3 import make_transform
from aperit.io.poses.sweep_motion import get_trajectory_motion
from aperit.io.poses.trajectory import Trajectory

UTM = make_translation(456_789.123, 5_428_765.432, 115)


def make_yaw_pose(angle, x=0):
    return make_transform(Rotation.from_rotvec((0, 0, angle)).as_matrix(), (x, 0, 0))


def format_kitti(poses):
    return "".join(format_numbers(pose[:3]) + "\n" for pose in poses)


def format_tum(times, poses):
    rows = ([*pose[:3, 3], *Rotation.from_matrix(pose[:3, :3]).as_quat()] for pose in poses)
    return "".join(f"{time} {format_numbers(row)}\n" for time, row in zip(times, rows, strict=True))


def read_frame_poses(source):
    return [frame.pose for frame in source]


def assert_poses(source, expected, tolerance=1e-5):
    assert np.array(read_frame_poses(source)) == pytest.approx(np.array(expected), abs=tolerance, rel=0)


@pytest.fixture
def static_recording(tmp_path):
    """Three frames, 0.1 s apart, with nothing to track."""
    save_files(tmp_path, "image/{}.png", [IMAGE] * 3)
    save_file(tmp_path / "camera.json", json.dumps(CAMERA.to_dict() | {"fps": 10}))
    return tmp_path


STEPS = [UTM @ make_yaw_pose(0.1 * i, i) for i in range(3)]
AS_TUM = format_tum((0, 0.1, 0.2), STEPS)


@pytest.mark.parametrize(
    "text",
    [
        format_kitti(STEPS),
        "\n".join(map(format_numbers, STEPS)),
        AS_TUM,
        "\ufeff# time x y z qx qy qz qw (in UTM)\r\n\r\n" + AS_TUM.replace(" ", "\t").replace("\n", "\r\n"),
        "time,x,y,z,qx,qy,qz,qw\n" + AS_TUM.replace(" ", ","),
        format_tum((0.25, 0.15, 0.05, -0.05), [UTM @ make_yaw_pose(0.1 * i, i) for i in (2.5, 1.5, 0.5, -0.5)]),
        format_tum((0, 1, 2), STEPS),
    ],
)
def test_a_file_gives_each_frame_its_pose(static_recording, text):
    assert_poses(read(static_recording, poses=save_file(static_recording / "odometry.txt", text)), STEPS)
    save_file(static_recording / "poses.txt", text)
    assert_poses(read(static_recording), STEPS)
    assert read_frame_poses(read(static_recording, use_poses=False)) == [None] * 3


def test_a_heading_picks_the_columns(static_recording):
    heading = "#timestamp [ns], p_RS_R_x [m], p_RS_R_y [m], p_RS_R_z [m], q_RS_w [], q_RS_x [], q_RS_y [], q_RS_z [], v"
    rows = [f"{i / 10},{i},0,0,{np.cos(0.1)},0,0,{np.sin(0.1)},9" for i in range(3)]
    assert_poses(
        read(static_recording, poses=save_file(static_recording / "a.csv", "\n".join([heading, *rows]))),
        [make_yaw_pose(0.2, i) for i in range(3)],
    )


@pytest.mark.parametrize("text", [format_kitti(STEPS), AS_TUM])
def test_a_video_takes_poses(tmp_path, text):
    video = cv2.VideoWriter(str(tmp_path / "a.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (64, 48))
    for _ in STEPS:
        video.write(IMAGE)
    video.release()
    assert_poses(read(tmp_path / "a.avi", fov=56, poses=save_file(tmp_path / "a.txt", text)), STEPS)


def test_poses_are_not_extrapolated_far():
    trajectory = Trajectory(
        {
            0: make_translation(0),
            STEP: make_translation(1),
            20 * STEP: make_translation(20),
            21 * STEP: make_translation(np.nan),
        }
    )
    assert trajectory.get_pose(-STEP // 2) == pytest.approx(make_translation(-0.5))
    assert trajectory.get_pose(20 * STEP + 1000) == pytest.approx(make_translation(20))
    for tenths in (-1.5, 10, 20.5, 21, 30):
        assert trajectory.get_pose(round(tenths * STEP)) is None


def test_frames_that_the_poses_miss_have_none(static_recording):
    source = read(
        static_recording,
        poses=save_file(
            static_recording / "a.tum", format_tum((-0.05, 0.05), [make_translation(0), make_translation(1)])
        ),
    )
    assert [pose is None for pose in read_frame_poses(source)] == [False, False, True]
    assert "only 2 of the 3" in source.facts["Pose times"]
    source = read(
        static_recording,
        poses=save_file(
            static_recording / "a.txt",
            format_kitti([make_translation(0), make_translation(np.nan), make_translation(1)]),
        ),
    )
    assert [pose is None for pose in read_frame_poses(source)] == [False, True, False]


@pytest.mark.parametrize("heading", ["", "time x y z qx qy qz qw\n"])
@pytest.mark.parametrize("row", range(3))
@pytest.mark.parametrize("word", ["n/a", "nan"])
def test_a_row_without_a_time_is_named(static_recording, heading, row, word):
    times = [word if index == row else index / 10 for index in range(3)]
    source = read(
        static_recording,
        poses=save_file(
            static_recording / "a.tum", heading + format_tum(times, [make_translation(index) for index in range(3)])
        ),
    )
    assert f"no time on line {row + 1 + bool(heading)}" in source.facts["Pose rows"]
    assert_poses(source, [make_translation(index) for index in range(3)])


@pytest.mark.parametrize("row", [0, 3, 7])
def test_an_outlier_between_frames_is_named_and_not_interpolated(static_recording, row):
    times = np.arange(8) / 25 - 0.03
    poses = [np.eye(4) if index == row else UTM @ make_translation(10 * time) for index, time in enumerate(times)]
    source = read(static_recording, poses=save_file(static_recording / "a.tum", format_tum(times.round(2), poses)))
    assert f"on line {row + 1};" in source.facts["Pose outliers"]
    assert_poses(source, [UTM @ make_translation(index) for index in range(3)])


def test_nothing_is_interpolated_across_a_jump():
    trajectory = Trajectory({index * STEP: make_translation(index, 5 * (index > 3)) for index in range(8)})
    assert trajectory.get_pose(7 * STEP // 2) is None
    assert trajectory.get_pose(4 * STEP) == pytest.approx(make_translation(4, 5))
    for index, seconds in ((3, 0.1), (4, -0.1)):  # a sweep that spans the jump takes the velocity from its other side
        assert get_trajectory_motion(trajectory, index * STEP, seconds)(0.1) == pytest.approx(make_translation(1))


def test_poses_are_checked_without_a_frame_rate(sequence, tmp_path):
    drive = recordings.write_directory(tmp_path, sequence)
    rig = json.loads((drive / "camera.json").read_text())
    save_file(drive / "camera.json", json.dumps({key: value for key, value in rig.items() if key != "fps"}))
    assert read(drive).fps is None
    with pytest.raises(InputError, match="world-to-camera"):
        read(drive, poses=save_file(tmp_path / "a.txt", format_kitti(map(np.linalg.inv, sequence.poses))))


def test_the_numbers_of_the_frames_that_are_left_pick_the_rows(static_recording):
    save_file(static_recording / "poses.txt", format_kitti(STEPS))
    (static_recording / "image/1.png").unlink()
    assert_poses(read(static_recording), STEPS[::2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no poses"),
        (format_kitti(STEPS[:2]), "2 poses for 3 frames"),
        (format_kitti(STEPS * 2), "6 poses for 3 frames"),
        (format_kitti(STEPS)[:-30], "line 3 has 11 values"),
        (format_kitti(STEPS).replace(".", ","), "line 1 has more than numbers.*decimal points"),
        (AS_TUM + "0.3 1 2 3 0 0 0 one", "line 4 has more than numbers"),
        ("\n".join(format_numbers(pose.T) for pose in STEPS), "line 1 is not a pose"),
        ("0 1 2 3 0.1 0.2 0.3 0\n", "unit quaternion"),
        (format_tum(["n/a"] * 3, STEPS), "no row has a time"),
        ("t speed x y z qx qy qz qw\n" + AS_TUM, "8 values for 9 headings"),
        (format_tum((1700000000, 1700000000.1), STEPS[:2]), r"from 1700000000\.000 .* frames from 0\.000"),
        (format_kitti([make_translation(1000 * i) for i in range(3)]), "10000 m/s.*millimetres"),
    ],
)
def test_bad_poses_are_refused_if_named_and_else_left_out(static_recording, text, message):
    file = save_file(static_recording / "poses.txt", text)
    with pytest.raises(InputError, match=f"poses.txt.*{message}"):
        read(static_recording, poses=file)
    source = read(static_recording)
    assert read_frame_poses(source) == [None] * 3
    assert "poses.txt" in source.facts["No poses"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"poses": "missing.txt"}, "not a file"),
        ({"poses": "a.txt", "use_poses": False}, "--no-poses does not go"),
        ({"odom_topic": "/odom"}, "only with a bag"),
        ({"use_poses": True}, "no poses of its own"),
    ],
)
def test_options_that_cannot_be_met(static_recording, options, message):
    with pytest.raises(InputError, match=message):
        read(static_recording, **options)


@pytest.mark.parametrize(
    ("corrupt", "message", "frame"),
    [
        (lambda pose: pose @ LIDAR_TO_CAMERA, "the LiDAR's: pass --poses-frame lidar", "lidar"),
        (lambda pose: pose @ OPTICAL, "--poses-frame body", "body"),
        (lambda pose: pose @ np.diag([1, -1, -1, 1]), "--poses-frame opengl", "opengl"),
        (np.linalg.inv, "world-to-camera", None),
        (lambda pose: make_transform(pose[:3, :3], pose[:3, 3] / 0.3048), r"3\.\d+ times as far", None),
        (lambda pose: np.eye(4), "do not move as the images do", None),
    ],
)
def test_the_images_show_poses_of_other_axes_or_units(sequence, tmp_path, corrupt, message, frame):
    drive = recordings.write_directory(tmp_path, sequence)
    assert_poses(read(drive, poses=save_file(tmp_path / "a.txt", format_kitti(sequence.poses))), sequence.poses)
    file = save_file(tmp_path / "a.txt", format_kitti(map(corrupt, sequence.poses)))
    with pytest.raises(InputError, match=message):
        read(drive, poses=file)
    assert read(drive, poses=file, trust_calibration=True).poses
    if frame:
        assert_poses(read(drive, poses=file, poses_frame=frame), sequence.poses)


def test_a_changed_pose_changes_its_entry_alone(static_recording):
    versions = []
    for last in (STEPS[2], STEPS[2] @ make_translation(0.01)):
        save_file(static_recording / "poses.txt", format_kitti([*STEPS[:2], last]))
        versions.append([entry.version for entry in read(static_recording).iter_entries()])
    assert [before == after for before, after in zip(*versions, strict=True)] == [True, True, False]


def test_poses_can_be_withheld_unless_asked_for(static_recording):
    file = save_file(static_recording / "poses.txt", format_kitti(STEPS))
    assert not InputSpec(str(static_recording)).without_poses().open_source().poses
    for options in ({"use_poses": True}, {"poses": file}):
        assert InputSpec(str(static_recording), options).without_poses().open_source().poses


def test_kitti_odometry_has_the_poses_of_its_first_camera(sequence, tmp_path):
    path = recordings.write_kitti_odometry(tmp_path / "sequences" / "04", sequence)
    save_file(tmp_path / "poses/04.txt", format_kitti([pose @ make_translation(0.06) for pose in sequence.poses * 2]))
    assert_poses(read(path), sequence.poses)


def test_oxts_known_values(sequence, tmp_path):
    drive = recordings.write_kitti_raw(tmp_path, sequence)
    packets = (49, 8, 100, 0, 0, 0), (49, 8.00001, 100, 0, 0, np.pi / 2), (49.00001, 8, 101, np.pi / 2, 0, np.pi / 2)
    save_files(drive, "oxts/data/{:010}.txt", [format_numbers([*packet, *[0] * 24]) for packet in packets])
    assert "calib_imu_to_velo.txt" in read(drive).facts["No poses"]
    save_file(tmp_path / "calib_imu_to_velo.txt", "R: 1 0 0 0 1 0 0 0 1\nT: -0.8 0.3 -0.8\n")
    north_on_its_side = make_transform([[0, 0, 1], [1, 0, 0], [0, 1, 0]], (0, 1.1132, 1))
    imu = np.array([np.eye(4), make_yaw_pose(np.pi / 2, 0.7303), north_on_its_side])
    assert_poses(
        read(drive, trust_calibration=True),
        imu @ make_translation(0.8, -0.3, 0.8) @ np.linalg.inv(LIDAR_TO_CAMERA),
        1e-4,
    )


def test_nuscenes_poses_are_in_the_world_of_its_tables(sequence, tmp_path):
    source = read(recordings.write_nuscenes(tmp_path, sequence), trust_calibration=True)
    vehicle = np.array([make_translation(400 + i, 1100) @ make_yaw_pose(0.7) for i in range(3)])
    assert_poses(source, vehicle @ make_translation(0.9, 0, 1.8) @ np.linalg.inv(LIDAR_TO_CAMERA))


@pytest.mark.parametrize(
    ("late", "offset", "options", "nearest"),
    [
        (0.04, None, {}, 2.4),
        (0.04, 0.04, {}, 2),
        (0, 0.03, {}, 1.7),
        (0.04, None, {"motion_correction": False}, 2),
    ],
)
def test_poses_move_a_sweep_to_its_image(tmp_path, late, offset, options, nearest):
    """At 10 m/s, a box that a later sweep has at 2 m was farther when the image was taken."""
    times = START / 1e9 + np.arange(3) / 10
    for time in times:
        save_file(tmp_path / f"image/{time:.3f}.png", IMAGE)
        save_file(tmp_path / f"lidar/{time + late:.3f}.bin", np.pad(POINTS, ((0, 0), (0, 1))))
    rig = replace(CAMERA, lidar_to_camera=BOX_MOUNTING).to_dict() | {"time_offset": offset}
    save_file(tmp_path / "camera.json", json.dumps(rig))
    save_file(tmp_path / "poses.txt", format_kitti([make_translation(z=i) for i in range(3)]))
    for frame in read(tmp_path, **options):
        assert frame.depth[frame.depth > 0].min() == pytest.approx(nearest, abs=1e-3)
        assert np.array_equal(frame.beams > 0, frame.depth > 0)


@pytest.mark.parametrize("write", [recordings.write_directory, recordings.write_bag])
def test_a_time_offset_is_compensated_by_tracking_where_there_are_no_poses(sequence, tmp_path, write):
    """Each sweep bears its image's stamp, but was taken 40 ms before it."""
    step = np.linalg.norm(sequence.poses[1][:3, 3] - sequence.poses[0][:3, 3])
    early = replace(sequence, sweeps=[sweep + np.float32([0.4 * step, 0, 0, 0]) for sweep in sequence.sweeps])
    drive = write(tmp_path / "drive", early)
    offset = 0.04 + next(iter(read(drive))).sweep.delay
    on_time = list(read(write(tmp_path / "on time", sequence)))[1].depth
    errors = []
    for options in ({}, {"camera": save_file(tmp_path / "offset.json", json.dumps({"time_offset": offset}))}):
        depth = list(read(drive, **options))[1].depth
        errors.append(np.median(abs(depth - on_time)[(depth > 0) & (on_time > 0)]))
    assert errors[1] < errors[0] / 4

"""Faults in given poses, through the pipeline and the command, and the detectors on synthetic trajectories."""

import json

import numpy as np
import pytest
import recordings

import aperit
from aperit.geometry.se3 import from_rotation_vector, make_transform
from aperit.odometry.integrator import JUMP_NOTICE, OUTLIER_NOTICE, SCALE_NOTICE
from aperit.odometry.pose_checks import JumpDetector, PoseScaleMonitor, PoseStatus, find_jumps, find_outliers
from aperit.odometry.visual import SCALE_CONFLICT_NOTICE

UTM = make_transform(translation=(456_789, 5_428_765, 115))
SEEDS = range(3)


def draw_offset(rng, length):
    direction = rng.normal(size=3)
    return make_transform(translation=length * direction / np.linalg.norm(direction))


def scale_pose(pose, scale):
    return make_transform(pose[:3, :3], scale * pose[:3, 3])


def run_sequence(street, poses, has_sensor=True, has_times=True):
    pipeline = street.pipeline()
    return [
        pipeline(
            street.frame(index)["image"],
            street.frame(index)["depth"] if has_sensor else None,
            pose=pose,
            time=index / 10 if has_times else None,
        )
        for index, pose in enumerate(poses)
    ]


def assert_steps_are_true(street, results):
    """Consecutive frames of one world are where they really were, relative to each other."""
    for index in range(1, len(results)):
        before, after = results[index - 1 : index + 1]
        if before.world == after.world:
            expected = np.linalg.inv(street.pose(index - 1)) @ street.pose(index)
            assert np.linalg.inv(before.pose) @ after.pose == pytest.approx(expected, abs=0.1)


def get_confidently_wrong_fraction(result, frame):
    is_near = frame["truth"] < 60
    error = abs(result.depth[is_near] / frame["truth"][is_near] - 1)
    return np.mean((error > 0.2) & (result.confidence[is_near] > 0.5))


@pytest.mark.parametrize(("seed", "has_sensor", "has_times"), [(0, True, True), (1, False, True), (2, True, False)])
def test_an_outlier_is_dropped_and_named(street, seed, has_sensor, has_times):
    outlier = np.random.default_rng(seed).integers(2, 5)
    poses = [UTM @ street.pose(index) for index in range(6)]
    poses[outlier][:3, 3] = 0
    results = run_sequence(street, poses, has_sensor, has_times)
    assert [result.notices for result in results] == [(OUTLIER_NOTICE,) * int(i == outlier) for i in range(6)]
    assert {result.world for result in results} == {0}
    assert_steps_are_true(street, results)
    assert get_confidently_wrong_fraction(results[outlier], street.frame(outlier)) < 0.02


@pytest.mark.parametrize(("seed", "has_sensor", "has_times"), [(0, True, True), (1, False, True), (2, True, False)])
def test_a_jump_is_named_and_starts_a_new_world(street, seed, has_sensor, has_times):
    jump = draw_offset(np.random.default_rng(seed), 5)
    poses = [(jump if index >= 2 else np.eye(4)) @ street.pose(index) for index in range(9)]
    results = run_sequence(street, poses, has_sensor, has_times)
    assert [result.notices for result in results] == [(), (), *[(OUTLIER_NOTICE,)] * 5, (JUMP_NOTICE,), ()]
    assert [result.lost for result in results] == [index == 7 for index in range(9)]
    assert results[6].world == 0 != results[7].world == results[8].world
    assert results[8].pose == pytest.approx(poses[8])
    assert_steps_are_true(street, results)


@pytest.mark.parametrize("scale", [0.5, 1.3, 1.8])
def test_poses_whose_scale_the_sensor_contradicts_are_not_used(street, scale):
    results = run_sequence(street, [scale_pose(street.pose(index), scale) for index in range(6)])
    assert results[-1].notices == (SCALE_NOTICE,)
    assert results[-1].world == results[-2].world != 0
    assert np.linalg.norm(results[-1].pose[:3, 3] - results[-2].pose[:3, 3]) == pytest.approx(
        np.linalg.norm(street.pose(5)[:3, 3] - street.pose(4)[:3, 3]), rel=0.05
    )
    assert get_confidently_wrong_fraction(results[-1], street.frame(5)) < 0.02


@pytest.mark.parametrize("scale", [0.5, 2])
def test_poses_far_from_the_monocular_scale_give_no_confident_depth(street, scale):
    results = run_sequence(street, [scale_pose(street.pose(index), scale) for index in range(5)], has_sensor=False)
    assert results[-1].notices == (SCALE_CONFLICT_NOTICE,)
    assert max(get_confidently_wrong_fraction(result, street.frame(i)) for i, result in enumerate(results)) < 0.01


@pytest.mark.parametrize(("seed", "sigma", "has_sensor"), [(0, 0, False), (1, 0.04, True), (2, 0.3, True)])
def test_noisy_poses_are_used_as_given(street, seed, sigma, has_sensor):
    rng = np.random.default_rng(seed)
    noise = [from_rotation_vector(rng.normal(0, sigma / 15, 3), rng.normal(0, sigma, 3)) for _ in range(7)]
    poses = [UTM @ street.pose(index) @ error for index, error in enumerate(noise)]
    for result, pose in zip(run_sequence(street, poses, has_sensor), poses, strict=True):
        assert (result.notices, result.world, result.pose.tolist()) == ((), 0, pose.tolist())


def test_dropped_frames_are_no_jump(street):
    pipeline = street.pipeline()
    for index in (0, 1, 2, 6, 7):
        result = pipeline(street.frame(index)["image"], street.frame(index)["depth"], pose=street.pose(index))
        assert (result.notices, result.world) == ((), 0)


def draw_trajectory(rng, sigma, count=300):
    """Times, and true and noisy positions, of a vehicle that accelerates at up to about 5 m/s²."""
    seconds = np.cumsum(rng.uniform(0.05, 0.15, count))
    phases = rng.uniform(0, 6, 3)
    true = np.outer(seconds, (0, 0, 15)) + 5 * np.sin(seconds[:, None] + phases) + UTM[:3, 3]
    return seconds, true, true + rng.normal(0, sigma, true.shape)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("sigma", [0, 0.05, 0.3])
def test_noise_and_acceleration_are_no_fault(seed, sigma):
    seconds, true, positions = draw_trajectory(np.random.default_rng(seed), sigma)
    assert not find_jumps(seconds, positions).any()
    detector = JumpDetector()
    monitor = PoseScaleMonitor()
    for index, position in enumerate(positions):
        motion = make_transform(translation=true[index - 1] - true[index]) if index else None
        assert (
            detector.check_pose(make_transform(translation=position), seconds[index], motion) is PoseStatus.CONTINUOUS
        )
        monitor.add_frame(make_transform(translation=position), motion, True)
        assert not monitor.has_conflict


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("motion", [None, np.eye(4)], ids=["lost", "stuck"])
def test_smooth_poses_outvote_wrong_tracking(seed, motion):
    seconds, _, positions = draw_trajectory(np.random.default_rng(seed), 0.02)
    positions[100] = 0
    detector = JumpDetector()
    statuses = [
        detector.check_pose(make_transform(translation=x), t, motion) for t, x in zip(seconds, positions, strict=True)
    ]
    assert {index for index, status in enumerate(statuses) if status is not PoseStatus.CONTINUOUS} == {100}


@pytest.mark.parametrize("seed", SEEDS)
def test_outliers_are_told_from_jumps(seed):
    rng = np.random.default_rng(seed)
    seconds, _, positions = draw_trajectory(rng, 0.02)
    positions[50:52] += draw_offset(rng, 8)[:3, 3]
    positions[200:] += draw_offset(rng, 5)[:3, 3]
    no_fix = [0, *range(100, 120), 150, 299]
    positions[no_fix] = 0
    is_outlier = find_outliers(seconds, positions)
    assert set(np.flatnonzero(is_outlier)) == {50, 51, *no_fix}
    assert seconds[~is_outlier][1:][find_jumps(seconds[~is_outlier], positions[~is_outlier])] == [seconds[200]]


def test_poses_are_used_again_once_their_scale_is_right():
    monitor = PoseScaleMonitor()
    conflicts = []
    for position in np.cumsum([1.8] * 10 + [1] * 25):
        monitor.add_frame(make_transform(translation=(0, 0, position)), make_transform(translation=(0, 0, -1)), True)
        conflicts.append(monitor.has_conflict)
    assert conflicts == [False] * 3 + [True] * 24 + [False] * 8


@pytest.fixture
def drive(tmp_path):
    """A directory of nine frames with LiDAR, and their true poses in UTM."""
    recording = recordings.simulate_sequence(9)
    return recordings.write_directory(tmp_path / "drive", recording), [UTM @ pose for pose in recording.poses]


def save_poses(path, poses):
    return recordings.save_file(path, "".join(recordings.format_numbers(pose[:3]) + "\n" for pose in poses))


def test_the_command_drops_an_outlier_from_its_trajectory_and_map(command, drive, output_directory, caplog):
    directory, poses = drive
    faulty = [scale_pose(pose, index != 4) for index, pose in enumerate(poses)]
    assert not command(
        "run", directory, "--poses", save_poses(directory / "a.txt", faulty), "--map", "-o", output_directory
    )
    assert "on line 5" in caplog.text
    assert np.loadtxt(output_directory / "poses.txt") == pytest.approx(
        np.array(poses)[:, :3].reshape(-1, 12), abs=0.1, rel=0
    )
    assert (output_directory / "map.pgm").stat().st_size < 1e6


def test_the_command_splits_its_trajectory_at_a_jump(command, drive, output_directory, capsys):
    directory, poses = drive
    faulty = [make_transform(translation=(5 * (index >= 2), 0, 0)) @ pose for index, pose in enumerate(poses)]
    assert not command("run", directory, "--poses", save_poses(directory / "a.txt", faulty), "-o", output_directory)
    assert JUMP_NOTICE in capsys.readouterr().err
    assert [piece["frames"] for piece in json.loads((output_directory / "run.json").read_text())["pieces"]] == [7, 2]


@pytest.mark.parametrize("scale", [0.5, 1.3, 1.8])
def test_the_command_refuses_poses_whose_scale_the_sensor_contradicts(command, drive, output_directory, scale):
    directory, poses = drive
    path = save_poses(directory / "a.txt", [scale_pose(pose, scale) for pose in poses])
    assert "times as far as the images and the depth sensor show" in command(
        "run", directory, "--poses", path, "-o", output_directory
    )
    assert not output_directory.exists()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("sigma", [0.04, 0.3])
def test_a_file_of_noisy_poses_is_read_without_a_notice(drive, seed, sigma, caplog):
    directory, poses = drive
    rng = np.random.default_rng(seed)
    noisy = [pose @ from_rotation_vector(rng.normal(0, 0.003, 3), rng.normal(0, sigma, 3)) for pose in poses]
    assert aperit.read(directory, poses=save_poses(directory / "a.txt", noisy)).poses
    assert not caplog.text

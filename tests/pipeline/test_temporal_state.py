import cv2
import numpy as np
import pytest

from aperit.classes import Label


def compute_relative_error(result, frame):
    """Relative error where the LiDAR reaches."""
    reached = (cv2.dilate(frame["depth"], np.ones((7, 7))) > 0) & (frame["truth"] < 60)
    return np.where(reached, abs(np.minimum(result.depth, 100) / np.minimum(frame["truth"], 100) - 1), np.nan)


def compute_mean_error(result, frame):
    return np.nanmean(np.minimum(compute_relative_error(result, frame), 1))


def run_sequence(street, sensors, poses=False, start=0):
    """The last result of a drive in which each frame gets what its function makes of it."""
    pipeline = street.pipeline()
    for i, sensor in enumerate(sensors, start):
        result = pipeline(street.frame(i)["image"], sensor(street.frame(i)), pose=street.pose(i) if poses else None)
    return result


def get_sweep(frame):
    return frame["depth"]


def get_sparse_sweep(frame):
    return frame["depth"] * (frame["beam"] % 8 == 1)


def omit_sweep(frame):
    return None


@pytest.mark.parametrize("poses", [False, True])
def test_few_beams_gain_detail(street, poses):
    frames, pipeline = [street.frame(i) for i in range(14)], street.pipeline()
    streamed = [
        pipeline(f["image"], get_sparse_sweep(f), pose=street.pose(i) if poses else None) for i, f in enumerate(frames)
    ]
    alone = [street.process_single(frame["image"], get_sparse_sweep(frame)) for frame in frames]
    assert sum(map(compute_mean_error, streamed, frames)) < 0.97 * sum(map(compute_mean_error, alone, frames))


@pytest.mark.parametrize("poses", [False, True])
def test_frames_between_sweeps_stay_metric(street, poses):
    result = run_sequence(street, [get_sweep, omit_sweep, omit_sweep], poses)
    assert np.nanmedian(compute_relative_error(result, street.frame(2))) < 0.02
    assert not result.measured.any()


def test_a_fast_camera_keeps_its_last_sweep(street):
    pipeline, frame = street.pipeline(), street.frame(0)
    for i in range(9):
        result = pipeline(frame["image"], None if i else frame["depth"], time=i / 60)
    assert np.nanmedian(compute_relative_error(result, frame)) < 0.02


@pytest.mark.parametrize("after", [get_sweep, omit_sweep])
def test_a_moving_object_leaves_no_trail(street, after):
    pipeline = street.pipeline()
    for i in range(4):  # a dark box crosses the road, 5 m ahead
        image, depth = street.frame(i)["image"].copy(), street.frame(i)["depth"].copy()
        box = np.s_[150:260, 300 + 60 * i : 350 + 60 * i]
        image[box], depth[box] = (90, 10, 10), 5 * (depth[box] > 0)
        result = pipeline(image, depth if i < 3 or after is get_sweep else None)
    trail = np.s_[165:200, 300:470]
    assert (street.frame(3)["truth"][trail] > 8).all()
    assert np.mean(result.depth[trail] < 6) < 0.01


def test_moving_cars_and_people_are_no_worse_for_memory(street):
    frame = street.frame(4)
    near_movers = cv2.dilate((frame["labels"] >= Label.PERSON).astype(np.uint8), np.ones((15, 15))) > 0
    alone, streamed = street.process_single(frame["image"], frame["depth"]), run_sequence(street, [get_sweep] * 5)
    wrong_alone, wrong_streamed = (
        np.mean(compute_relative_error(result, frame)[near_movers] > 0.1) for result in (alone, streamed)
    )
    assert wrong_streamed < wrong_alone + 0.01


@pytest.mark.parametrize("event", ["reset", "cut", "cut with poses", "gap", "time runs back", "black"])
def test_memory_is_cleared(street, room, event):
    image = street.frame(1)["image"]
    if event.startswith("cut"):
        image = cv2.resize(room.frame(0)["image"], image.shape[1::-1])
    elif event == "black":
        image = np.zeros_like(image)
    alone, pipeline, pose = street.process_single(image), street.pipeline(), np.eye(4) if "poses" in event else None
    pipeline(street.frame(0)["image"], street.frame(0)["depth"], pose=pose, time=10)
    if event == "reset":
        pipeline.reset()
    result = pipeline(image, pose=pose, time={"gap": 15, "time runs back": 9}.get(event, 10.1))
    assert (result.depth == alone.depth).all()
    assert (result.labels == alone.labels).all()


def test_a_corrupt_sweep_is_forgotten_within_five_frames(street):
    corrupted = run_sequence(street, [get_sweep, lambda frame: 0.6 * frame["depth"][:, ::-1], *[get_sweep] * 5])
    assert compute_mean_error(corrupted, street.frame(6)) < 1.05 * compute_mean_error(
        run_sequence(street, [get_sweep] * 7), street.frame(6)
    )


@pytest.mark.parametrize("sensor", [get_sparse_sweep, omit_sweep])
def test_standing_still_causes_no_drift(street, sensor):
    pipeline, frame = street.pipeline(), street.frame(0)
    first, *_, last = (pipeline(frame["image"], sensor(frame)) for _ in range(60))
    assert np.mean(abs(np.log(np.minimum(last.depth, 100) / np.minimum(first.depth, 100)))) < 0.005
    assert np.mean(last.labels == first.labels) > 0.995


def test_a_long_drive_causes_no_drift(street):
    pipeline, route = street.pipeline(), [*range(10), *range(10, 0, -1)]  # forth and back
    log_depths = []
    for index in route * 15:
        result = pipeline(street.frame(index)["image"])
        if index == 10:
            log_depths.append(np.log(np.minimum(result.depth, 100)))
    assert np.mean(abs(log_depths[-1] - log_depths[1])) < 0.01


def test_when_the_lidar_stops_the_result_becomes_camera_only(street):
    surfaces = np.isfinite(street.frame(14)["truth"])
    stopped, never = run_sequence(street, [get_sweep] * 2 + [omit_sweep] * 13), run_sequence(street, [omit_sweep] * 15)
    assert np.median(abs(np.minimum(stopped.depth, 100) / np.minimum(never.depth, 100) - 1)[surfaces]) < 0.03
    assert (
        stopped.confidence[surfaces].mean()
        < run_sequence(street, [get_sweep], start=14).confidence[surfaces].mean() - 0.2
    )


def test_labels_and_depth_flicker_less(street):
    image, rng = street.frame(0)["image"], np.random.default_rng(0)
    noisy = [cv2.add(image, rng.integers(20, size=image.shape, dtype=np.uint8)) for _ in range(6)]

    def compute_flicker(results):
        *_, a, b = results
        return np.array([np.mean(a.labels != b.labels), np.median(abs(1 / a.depth - 1 / b.depth))])

    assert (
        compute_flicker(map(street.pipeline(), noisy)) < 0.6 * compute_flicker(map(street.process_single, noisy))
    ).all()

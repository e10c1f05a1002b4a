"""The estimated ego-vehicle mask covers bodywork and nothing else, and discards no measurement."""

import cv2
import numpy as np
import pytest
from traffic import CAMERA, SHAPE, Encounter

import aperit
from aperit.classes import Label
from aperit.observation import Observation
from aperit.preprocessing.ego_mask import EGO_MASK_NOTICE, EgoMaskEstimator

FRAME_COUNT = 14
SEEDS = range(2)
ROWS, COLUMNS = np.indices(SHAPE)
BONNET = np.hypot((COLUMNS - 288) / 260, (ROWS - 195) / 40) < 1
MIRROR = np.hypot(COLUMNS / 60, (ROWS - 130) / 30) < 1
CHASSIS = (ROWS > 140) & (abs(COLUMNS - 288) < 200)


@pytest.fixture(scope="module")
def frames():
    """At 8 m/s, behind a car of the same speed."""
    return [*map(Encounter("car", (0, 8), (0, 8), 8).frame, range(FRAME_COUNT))]


@pytest.fixture(scope="module")
def pipeline():
    return aperit.Pipeline(CAMERA, trust_calibration=True)


def run_sequence(pipeline, inputs):
    pipeline.reset()
    return [pipeline(image, depth) for image, depth in inputs]


def add_glossy_part(frame, region, part_depth=0):
    """The image and the sweep with a part that reflects the scene, and returns `part_depth` to the LiDAR."""
    image = np.where(region[..., None], frame["image"][::-1] // 4 + np.uint8([130, 10, 10]), frame["image"])
    return image, np.where(region & (frame["depth"] > 0), np.float32(part_depth), frame["depth"])


def add_textured_part(frame, region, part_depth=0, seed=0):
    texture = cv2.resize(np.random.default_rng(seed).integers(256, size=(24, 72, 3), dtype=np.uint8), SHAPE[::-1])
    return np.where(region[..., None], texture, frame["image"]), add_glossy_part(frame, region, part_depth)[1]


def get_distant_pixels(region):
    return cv2.dilate(region.view(np.uint8), np.ones((31, 31))) == 0


@pytest.mark.parametrize(
    ("add_part", "region"),
    [
        (add_glossy_part, BONNET),
        (add_glossy_part, CHASSIS),
        (add_textured_part, CHASSIS),
    ],
)
def test_bodywork_is_masked_through_a_stop_and_until_a_reset(pipeline, frames, add_part, region):
    inputs = [add_part(frame, region) for frame in [*frames, *[frames[-1]] * 4]]
    result = run_sequence(pipeline, inputs)[-1]
    assert result.ego_mask[region].mean() > 0.9
    assert result.ego_mask[get_distant_pixels(region)].mean() < 0.01
    assert not result.confidence[result.ego_mask].any()
    assert result.notices == (EGO_MASK_NOTICE,)
    after_reset = run_sequence(pipeline, inputs[-1:])[0]
    assert not after_reset.ego_mask.any() and not after_reset.notices


@pytest.mark.parametrize(("label", "is_masked"), [(Label.OBJECT, True), (Label.CAR, False)])
@pytest.mark.parametrize("region", [MIRROR, MIRROR[:, ::-1]])
def test_a_mirror_is_masked_unless_it_may_be_a_car_alongside(frames, region, label, is_masked):
    estimator = EgoMaskEstimator()
    for frame in frames:
        observation = Observation(CAMERA, add_glossy_part(frame, region)[0], None, None, None, None)
        labels = np.select([region, frame["object"]], [label, Label.CAR]).astype(np.uint8)
        depth = frame["truth"].astype(np.float32)
        estimator.update_mask(observation, aperit.Result(depth, labels, np.ones_like(depth), depth < 0, frame["pose"]))
    mask = estimator.add_mask(observation).ego_mask
    assert (mask is not None) == is_masked
    assert not is_masked or (mask[region].mean() > 0.9 and mask[get_distant_pixels(region)].mean() < 0.01)


@pytest.mark.parametrize("seed", SEEDS)
def test_measurements_under_an_estimated_mask_are_kept(pipeline, frames, seed):
    rng = np.random.default_rng(seed)
    inputs = [add_textured_part(frame, CHASSIS, seed=seed) for frame in frames]
    assert run_sequence(pipeline, inputs)[-1].ego_mask[CHASSIS].mean() > 0.9
    image, depth = inputs[-1]
    is_return = CHASSIS & (rng.random(SHAPE) < 0.01)
    depth[is_return] = rng.uniform(0.5, 3, is_return.sum())
    result = pipeline(image, depth)
    assert (result.depth[is_return] < 1.06 * depth[is_return]).all()
    assert result.measured[is_return & (result.depth == depth)].all()
    assert result.measured[is_return & (depth < 1)].all()
    assert not result.ego_mask[depth > 2].any()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lead_vehicle_at_a_constant_distance_is_not_masked(pipeline, frames, seed):
    distance = np.random.default_rng(seed).uniform(2.2, 3.5)
    inputs = [add_textured_part(frame, CHASSIS, distance, seed) for frame in frames]
    for result, (_, depth) in zip(run_sequence(pipeline, inputs), inputs, strict=True):
        assert not result.ego_mask.any()
        assert result.measured[CHASSIS & (depth > 0)].mean() > 0.95


def draw_bare_road(image, rng):
    road = np.full_like(image, rng.integers(70, 120))
    for side in (-1, 1):
        cv2.line(road, (288, 96), (288 + int(rng.integers(90, 200)) * side, 192), (255, 255, 255), 3)
    is_road = (ROWS > 165) | (ROWS > 105) & (abs(COLUMNS - 288) > 45)
    return np.where(is_road[..., None], road, image)


def draw_black_border(image, rng):
    margin = rng.integers(12, 30)
    return np.pad(image[margin:-margin, margin:-margin], ((margin, margin), (margin, margin), (0, 0)))


def draw_headlights(image, rng):
    """The road is unlit outside a beam with a soft or a hard edge."""
    radius = np.hypot((ROWS - 120) / rng.uniform(25, 45), (COLUMNS - 288) / rng.uniform(200, 600))
    gain = 0.08 + 0.92 / (1 + np.exp(np.minimum(rng.uniform(5, 50) * (radius - 1), 30)))
    return (gain[..., None] * (image + 40.0)).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("draw", [draw_bare_road, draw_black_border, draw_headlights])
def test_the_road_and_a_car_ahead_are_not_masked_without_a_sensor(pipeline, frames, draw, seed):
    pipeline.reset()
    for frame in frames:
        result = pipeline(draw(frame["image"], np.random.default_rng(seed)), pose=frame["pose"])
        assert not result.ego_mask.any()


def test_a_shadow_on_the_measured_road_is_not_masked(pipeline, frames):
    inputs = [
        (np.where(ROWS[..., None] > 150, frame["image"] // 3 * 2, frame["image"]), frame["depth"]) for frame in frames
    ]
    assert not any(result.ego_mask.any() for result in run_sequence(pipeline, inputs))


def test_a_rig_at_rest_has_no_mask_even_if_its_poses_move(pipeline, frames):
    pipeline.reset()
    image, _ = add_glossy_part(frames[0], BONNET)
    assert not any(pipeline(image, pose=frame["pose"]).ego_mask.any() for frame in frames)


@pytest.mark.parametrize("mask", [MIRROR, np.zeros(SHAPE, bool)])
def test_a_given_mask_replaces_the_estimate(frames, mask):
    pipeline = aperit.Pipeline(CAMERA, mask=mask, trust_calibration=True)
    result = run_sequence(pipeline, [add_textured_part(frame, CHASSIS) for frame in frames])[-1]
    assert np.array_equal(result.ego_mask, mask)
    assert np.array_equal(result.confidence == 0, mask)
    assert not result.notices


def test_a_real_bonnet_is_found_within_a_second(samples):
    video = cv2.VideoCapture(str(samples / "dashcam.mp4"))
    pipeline = aperit.Pipeline(aperit.Camera.from_fov(60, 1280, 720))
    for _ in range(25):
        result = pipeline(cv2.cvtColor(video.read()[1], cv2.COLOR_BGR2RGB))
    assert result.ego_mask[685:].mean() > 0.95
    assert result.ego_mask[:620].mean() < 0.01

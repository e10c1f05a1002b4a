import numpy as np
import pytest

from aperit import Camera
from aperit.evaluation import protocols
from aperit.evaluation.holdout import build_holdout_mask, estimate_line_gap
from aperit.evaluation.predictors import interpolate_depth
from aperit.evaluation.temporal import PixelCorrespondences
from aperit.geometry.depth import remove_occluded, zero_invalid
from aperit.odometry.tracker import DepthOdometry

CAMERA = Camera(500, 500, 199.5, 99.5)


def test_completion_errors_match_known_values():
    errors = protocols.compute_completion_errors(np.array([2.0, 13, 50]), np.array([2.0, 10, 40]))
    assert errors == pytest.approx(
        {
            "rmse_mm": 1e3 * (109 / 3) ** 0.5,
            "mae_mm": 13e3 / 3,
            "irmse_per_km": (((300 / 13) ** 2 + 5**2) / 3) ** 0.5,
            "imae_per_km": (300 / 13 + 5) / 3,
            "missed_percent": 50,
        }
    )


def test_median_scaling_removes_scale_and_the_crop_excludes_the_top():
    truth = np.random.default_rng(0).uniform(2, 30, (100, 200))
    depth = 2 * truth
    depth[:40] = 1
    unscaled, scaled = protocols.compute_eigen_errors(depth, truth)
    assert (unscaled["abs_rel"], unscaled["delta3"]) == pytest.approx((1, 0))
    assert (scaled["abs_rel"], scaled["delta1"]) == pytest.approx((0, 1))


def test_confidence_errors_match_known_values():
    pixels = np.array([0.95, 0.95, 0.95, 0.95, 0.25]), np.array([0, 0, 0, 0.1, 0.4])
    errors = protocols.compute_confidence_errors(*pixels, protocols.compute_reliability(*pixels))
    assert errors == pytest.approx({"calibration": (0.8 + 0.25) / 5, "ranking": 0.025 / 0.1})


def test_depth_change_compensates_for_camera_motion():
    wall, forward = np.full((200, 400), 10.0), np.eye(4)
    forward[2, 3] = -2
    tracks = PixelCorrespondences(CAMERA, wall, forward)
    assert len(tracks) == pytest.approx(0.64 * wall.size, rel=0.02)
    assert tracks.compute_depth_change(wall, wall - 2) == pytest.approx(0)
    assert tracks.compute_depth_change(wall, wall) == pytest.approx(0.2)


def test_gaps_are_filled_along_rows_first():
    depth = np.array([[0, 0, 0, 0, 0], [0, 4, 0, 2, 0.0]])
    assert protocols.fill_rows(depth, np.minimum).tolist() == [[4, 4, 2, 2, 2]] * 2
    assert protocols.fill_rows(depth, np.maximum).tolist() == [[4, 4, 4, 2, 2]] * 2


@pytest.mark.parametrize("density", [0.01, 0.9])
def test_interpolation_recovers_a_plane(density):
    rows, columns = np.indices((60, 80))
    plane = (1 / (0.05 + 0.002 * rows + 0.0005 * columns)).astype(np.float32)
    kept = np.random.default_rng(0).random(plane.shape) < density
    kept[::59, ::79] = True
    assert interpolate_depth(plane * kept) == pytest.approx(plane, rel=1e-4)


def test_interpolation_accepts_collinear_points():
    depth = np.zeros((9, 9), np.float32)
    depth[4] = 3
    assert (interpolate_depth(depth) == 3).all()


@pytest.mark.parametrize(("gap", "side"), [(1, 26), (5, 10), (20, 40)])
def test_withheld_patch_size_follows_the_sensor(gap, side):
    depth = np.zeros((200, 400), np.float32)
    depth[::gap, :: min(gap, 2)] = 5
    withheld = build_holdout_mask(CAMERA, depth, "stereo" if gap == 1 else "lidar")
    assert gap == 1 or estimate_line_gap(CAMERA, depth) == gap
    assert withheld[0].argmin() == side
    assert withheld.mean() == pytest.approx(0.2, abs=0.02)


def test_an_occluded_point_is_removed():
    sweep = np.zeros((30, 30), np.float32)
    sweep[::3, ::3], sweep[16, 16] = 5, 20
    assert remove_occluded(sweep)[16, 16] == 0
    assert np.count_nonzero(remove_occluded(sweep)) == 100


def test_a_point_beside_an_edge_is_kept_only_with_keep_edges():
    sweep = np.zeros((30, 30), np.float32)
    sweep[::3, ::3] = np.where(np.arange(10) < 5, 5, 20)
    assert remove_occluded(sweep)[15, 15] == 20
    assert remove_occluded(sweep, keep_edges=False)[15, 15::3].tolist() == [0, 20, 20, 20, 20]


def test_the_odometer_follows_the_camera(street):
    odometer, frames = DepthOdometry(), [street.frame(0), street.frame(1)]
    static_depths = [zero_invalid(frame["truth"], frame["truth"].shape) * (frame["labels"] < 10) for frame in frames]
    first, second = (
        odometer.track_frame(street.camera, f["image"], depth) for f, depth in zip(frames, static_depths, strict=True)
    )
    assert first is None
    assert second == pytest.approx(np.linalg.inv(street.pose(1)) @ street.pose(0), abs=0.03)

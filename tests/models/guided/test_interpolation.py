import numpy as np
import pytest

from aperit.models.guided.method.interpolation import FEATURE_COUNT, Interpolation

GROUND = np.tile(1 / np.linspace(0.02, 0.2, 41, dtype=np.float32)[:, None], 60)  # its disparity is linear in the row


@pytest.mark.parametrize("sparse", [True, False])
def test_a_plane_is_recovered_between_its_measurements(sparse):
    depth = np.zeros_like(GROUND)
    depth[::20, ::3] = GROUND[::20, ::3]
    interpolated = np.exp(Interpolation.from_depth(depth if sparse else depth.T, sparse).log_depth)
    np.testing.assert_allclose(interpolated if sparse else interpolated.T, GROUND, rtol=1e-4)


def test_the_features_encode_the_measurements_on_either_side():
    depth = np.zeros((21, 40), np.float32)
    depth[0] = 20
    depth[20] = 5
    log_depth, features = Interpolation.from_depth(depth, sparse=True)
    assert np.exp(log_depth[5, 9]) == pytest.approx(1 / (0.75 / 20 + 0.25 / 5))
    assert np.exp(log_depth[5, 9] + features[:2, 5, 9]) == pytest.approx([20, 5], rel=1e-5)
    assert np.exp(features[-2:, 5, 9]) == pytest.approx([5, 15], rel=1e-5)


def test_a_horizontally_distant_return_has_little_weight():
    depth = np.zeros((30, 400), np.float32)
    depth[20] = 40
    depth[15, 0] = 10
    assert np.exp(Interpolation.from_depth(depth, sparse=True).log_depth[15, 399]) == pytest.approx(40, rel=0.03)


@pytest.mark.parametrize("sparse", [True, False])
@pytest.mark.parametrize("pixel", [(0, 0), (4, 7), (8, 12)])
def test_one_measurement_fills_the_frame(sparse, pixel):
    depth = np.zeros((9, 13), np.float32)
    depth[pixel] = 7
    log_depth, features = Interpolation.from_depth(depth, sparse)
    np.testing.assert_allclose(np.exp(log_depth), 7, rtol=1e-5)
    assert features.shape == (FEATURE_COUNT, 9, 13) and features.dtype == np.float32 and np.isfinite(features).all()

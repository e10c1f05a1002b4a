"""Depth from a stereo pair."""

from collections.abc import Sequence

import cv2
import numpy as np

from aperit.common.errors import InputError
from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape
from aperit.geometry.warp import Warp

MATCHED_WIDTH, MATCHED_PIXELS = 960, 180_000
COARSE_WIDTH, COARSE_ROWS = 160, 64  # pixels of the coarse match that finds near objects; the rows are a maximum
COARSE_MAX_DISPARITY = 80  # beyond half the width, the two images overlap too little
MIN_NEAR_AREA = 40  # pixels of the coarse match: a smaller patch is a false match
MIN_NEAR_CORRELATION = 0.8  # the correlation of a near patch with the right image
MIN_AXIS_COSINE = 0.85  # the cosine between the axes of a pair that is side by side: about 30 degrees


def match_stereo(
    camera: Camera, left: np.ndarray, right: np.ndarray, *, block: int = 5, uniqueness: int = 10
) -> np.ndarray:
    """Semi-global matching of a rectified pair of (H, W, 3) uint8 images, in colour and at full size.

    Returns (H, W) float32 metres, with 0 where right_values is no match. `block` is the window's side in pixels, and
    `uniqueness` the percentage by which the best match must beat the second.
    """
    _check_pair(camera, left, right)
    penalties = {"P1": 24 * block**2, "P2": 96 * block**2}
    settings = {"blockSize": block, "uniquenessRatio": uniqueness, "speckleWindowSize": 100, **penalties}
    return _to_depth(camera, _match_disparity(left, right, _get_max_disparity(left.shape[1]), **settings), 0)


def match_stereo_fast(camera: Camera, left: np.ndarray, right: np.ndarray, offset: float = 0) -> np.ndarray:
    """As `match_stereo`, in real time: in grey, and downscaled more in height than in width.

    `offset` is how many pixels farther right the right image has its principal point.
    """
    _check_pair(camera, left, right)
    height, width = left.shape[:2]
    columns = min(width, MATCHED_WIDTH)
    rows = min(height, max(MATCHED_PIXELS // columns, height * columns // width // 2))
    interpolation = cv2.INTER_AREA if 2 * rows < 0.9 * height else cv2.INTER_LINEAR
    first, second = (
        cv2.resize(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY), (columns, rows), interpolation=interpolation)
        for view in (left, right)
    )
    settings = {
        "blockSize": 3,
        "uniquenessRatio": 15,
        "speckleWindowSize": 50,
        "P1": 144,
        "P2": 700,
        "preFilterCap": 31,
    }
    camera = camera.resize(columns / width, rows / height)
    offset *= columns / width
    disparity = _match_disparity(first, second, _get_max_disparity(columns), **settings)
    disparity *= disparity < _get_max_disparity(columns) - 1  # a match at the limit may lie anywhere beyond it
    depth = _to_depth(camera, _add_near_objects(disparity, first, second, settings), offset)
    return cv2.resize(depth, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)


def compute_rectification(left_to_right: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """The (3, 3) rotations that rectify two cameras, given the (4, 4) transform between them.

    None unless the second is to the first's right, and looks the same way.
    """
    right_pose = np.linalg.inv(left_to_right)
    position = right_pose[:3, 3]
    if position[0] <= MIN_AXIS_COSINE * np.linalg.norm(position) or right_pose[2, 2] <= MIN_AXIS_COSINE:
        return None
    axis_x = position / np.linalg.norm(position)
    axis_y = np.cross(np.array([0, 0, 1]) + right_pose[:3, 2], axis_x)
    axis_y /= np.linalg.norm(axis_y)
    rotation = np.array([axis_x, axis_y, np.cross(axis_x, axis_y)])
    return rotation, rotation @ right_pose[:3, :3]


class UnrectifiedMatcher:
    """Matches images that are not rectified. `rotations` are (3, 3), and make the two cameras' axes parallel."""

    def __init__(
        self, cameras: Sequence[Camera], rotations: Sequence[np.ndarray], baseline: float, shape: Shape
    ) -> None:
        self._common = Camera(cameras[0].fx, cameras[0].fy, cameras[0].cx, cameras[0].cy, baseline=baseline)
        self._left, self._right = (
            Warp(camera, shape, self._common, shape, rotation)
            for camera, rotation in zip(cameras, rotations, strict=True)
        )

    def __call__(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """(H, W) float32 metres on the unrectified `left` image."""
        return self._left.unwarp_depth(
            match_stereo_fast(self._common, self._left.warp_image(left), self._right.warp_image(right))
        )


def _check_pair(camera: Camera, left: np.ndarray, right: np.ndarray) -> None:
    if camera.baseline is None:
        raise InputError("a right image needs the camera's baseline. State it, in metres.")
    if not camera.is_pinhole:
        raise InputError("a distorted pair cannot be matched. Rectify it, or give the right camera's calibration too.")
    if right.shape != left.shape or right.dtype != left.dtype:
        raise InputError(f"the right image is {right.shape} but the left is {left.shape}. Give a rectified pair.")


def _get_max_disparity(width: int) -> int:
    """How many disparities are searched: a tenth of the width."""
    return 16 * max(2, -(-width // 160))


def _match_disparity(left: np.ndarray, right: np.ndarray, max_disparity: int, **settings: int) -> np.ndarray:
    """Pixels, of the matches that pass a left-right check within one pixel; 0 elsewhere."""
    matcher = cv2.StereoSGBM.create(
        numDisparities=max_disparity, disp12MaxDiff=1, speckleRange=2, mode=cv2.STEREO_SGBM_MODE_SGBM_3WAY, **settings
    )
    # The matcher skips its first `max_disparity` columns, so those are added.
    wide_left, wide_right = (
        cv2.copyMakeBorder(view, 0, 0, max_disparity, 0, cv2.BORDER_REPLICATE) for view in (left, right)
    )
    disparity = matcher.compute(wide_left, wide_right)[:, max_disparity:].astype(np.float32) / 16
    return disparity * ((disparity >= 1) & (disparity <= np.arange(left.shape[1], dtype=np.float32)))


def _to_depth(camera: Camera, disparity: np.ndarray, offset: float) -> np.ndarray:
    matched = disparity > max(-offset, 0)
    focal_baseline = np.float32(camera.fx * (camera.baseline or 0))
    return np.divide(focal_baseline, disparity + np.float32(offset), out=np.zeros_like(disparity), where=matched)


def _add_near_objects(
    disparity: np.ndarray, left: np.ndarray, right: np.ndarray, settings: dict[str, int]
) -> np.ndarray:
    """`disparity`, with what a coarse match finds beyond its search range. Around that, its own matches are false."""
    height, width = left.shape
    size = COARSE_WIDTH, min(height, COARSE_ROWS)
    zoom = width / COARSE_WIDTH
    if _get_max_disparity(width) >= zoom * COARSE_MAX_DISPARITY:
        return disparity
    first, second = (cv2.resize(view, size, interpolation=cv2.INTER_AREA) for view in (left, right))
    coarse = _match_disparity(
        first, second, COARSE_MAX_DISPARITY, **settings | {"speckleWindowSize": MIN_NEAR_AREA, "P1": 72, "P2": 250}
    )
    near = _select_correlated_patches(zoom * coarse >= _get_max_disparity(width) - 1, coarse, first, second)
    if not near.any():
        return disparity
    dilated = cv2.dilate(near.view(np.uint8), np.ones((5, 5), np.uint8))
    dilated, near_disparity = (
        cv2.resize(layer, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
        for layer in (dilated, zoom * coarse * near)
    )
    return np.where(dilated, near_disparity, disparity)


def _select_correlated_patches(
    region: np.ndarray, disparity: np.ndarray, left: np.ndarray, right: np.ndarray
) -> np.ndarray:
    """The connected parts of a region that are large, and look in the right image as they do in the left."""
    kept = np.zeros(region.shape, bool)
    _, parts, sizes, _ = cv2.connectedComponentsWithStats(region.view(np.uint8))
    for part in 1 + np.flatnonzero(sizes[1:, cv2.CC_STAT_AREA] >= MIN_NEAR_AREA):
        rows, columns = np.nonzero(parts == part)
        left_values = left[rows, columns].astype(np.float32)
        right_values = right[rows, np.rint(columns - disparity[rows, columns]).astype(int)].astype(np.float32)
        left_values -= left_values.mean()
        right_values -= right_values.mean()
        kept[rows, columns] = left_values @ right_values > MIN_NEAR_CORRELATION * np.sqrt(
            (left_values @ left_values) * (right_values @ right_values)
        )
    return kept

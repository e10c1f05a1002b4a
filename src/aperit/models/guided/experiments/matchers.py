"""The stereo matchers of Table II. Each returns the left image's (H, W) disparity in pixels, 0 if unmatched."""

from collections.abc import Callable

import cv2
import numpy as np

from aperit.geometry.camera import Camera
from aperit.geometry.stereo import match_stereo

Matcher = Callable[[np.ndarray, np.ndarray], np.ndarray]
MAX_DISPARITY = 128  # pixels


def match_census(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Minimise the Hamming distance between 9x7 census transforms, with no aggregation."""
    left_codes = _census_transform(left)
    right_codes = _census_transform(right)
    disparity = np.zeros(left_codes.shape, np.float32)
    min_cost = np.bitwise_count(left_codes ^ right_codes)
    for shift in range(1, min(MAX_DISPARITY, left_codes.shape[1])):
        cost = np.bitwise_count(left_codes[:, shift:] ^ right_codes[:, :-shift])
        disparity[:, shift:][cost < min_cost[:, shift:]] = shift
        np.minimum(min_cost[:, shift:], cost, out=min_cost[:, shift:])
    return disparity


def _census_transform(image: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    padded = np.pad(grey, ((3, 3), (4, 4)), "edge")
    code = np.zeros(grey.shape, np.uint64)
    for y, x in np.ndindex(7, 9):
        code <<= 1
        code |= padded[y : y + grey.shape[0], x : x + grey.shape[1]] < grey
    return code


def match_blocks(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """OpenCV's matcher, on 11x11 blocks. The images are padded, as it skips the first MAX_DISPARITY columns."""
    padded_images = (
        np.pad(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY), ((0, 0), (MAX_DISPARITY, 0)), "edge") for view in (left, right)
    )
    return cv2.StereoBM.create(MAX_DISPARITY, 11).compute(*padded_images)[:, MAX_DISPARITY:].clip(min=0) / np.float32(
        16
    )


def match_semi_global(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    depth = match_stereo(Camera(1, 1, 0, 0, baseline=1), left, right)
    return np.divide(1, depth, out=depth, where=depth > 0)


def match_with_left_right_check(matcher: Matcher, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Return the matches that pass a left-right check of one pixel."""
    forward = matcher(left, right)
    backward = matcher(cv2.flip(right, 1), cv2.flip(left, 1))[:, ::-1]
    right_columns = np.rint(np.arange(left.shape[1]) - forward).astype(int)
    return forward * (
        (right_columns >= 0) & (abs(np.take_along_axis(backward, right_columns.clip(0), 1) - forward) <= 1)
    )

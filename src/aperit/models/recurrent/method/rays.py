"""Hole filling from the nearest measurement in each of eight directions. This is not in the paper.

The prediction is too coarse to locate an edge, and Poisson blending spreads that error across the hole.
"""

import numpy as np

from aperit.common.compiled import kernel

DIRECTIONS = np.array([(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)])
SEARCH_RANGE = 0.25  # in image heights; at this length, all of the prediction's change along a ray applies
COLOUR_SCALE = 7.0  # the colour difference, summed over the channels, that halves a ray's weight
RESIDUAL_SCALE = 0.2  # the log ratio of measurement to prediction that halves it
FALLOFF = 1.5  # the weight falls with this power of the ray's length


def fill_along_rays(
    prediction: np.ndarray, log_depth: np.ndarray, known: np.ndarray, sky: np.ndarray, image: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return copies of `log_depth`, `known` and `sky`, extended to every pixel within SEARCH_RANGE of them.

    `prediction` and `log_depth` are (H, W) log metres, `known` and `sky` are (H, W) bool, and `image` is (H, W, 3)
    uint8. Each ray is weighted by its length, its colour difference and its agreement with `prediction`.
    """
    filled = log_depth.copy(), known.copy(), sky.copy()
    lengths = (
        np.arange(1, SEARCH_RANGE * len(image) + 2, dtype=np.float32)
        * np.hypot(*DIRECTIONS.T, dtype=np.float32)[:, None]
    )
    _fill_pixels(prediction, log_depth, known | sky, sky, image, lengths**-FALLOFF, *filled)
    return filled


@kernel
def _fill_pixels(
    prediction: np.ndarray,
    log_depth: np.ndarray,
    is_source: np.ndarray,
    sky: np.ndarray,
    image: np.ndarray,
    length_weights: np.ndarray,
    new_log_depth: np.ndarray,
    new_known: np.ndarray,
    new_sky: np.ndarray,
) -> None:
    max_steps = length_weights.shape[1]
    for y, x in np.argwhere(~is_source):
        sky_vote = weight_sum = weighted_sum = 0.0
        for direction in range(len(DIRECTIONS)):
            v, u = y, x
            steps = 0
            while steps < max_steps and not is_source[v, u]:
                steps += 1
                v += DIRECTIONS[direction, 0]
                u += DIRECTIONS[direction, 1]
                if not (0 <= v < is_source.shape[0] and 0 <= u < is_source.shape[1]):
                    v, u = y, x
                    break
            if not is_source[v, u]:
                continue
            colour_difference = 0.0
            for channel in range(3):
                colour_difference += abs(float(image[v, u, channel]) - float(image[y, x, channel]))
            weight = length_weights[direction, steps - 1] / (1 + (colour_difference / COLOUR_SCALE) ** 2)
            sky_vote += weight if sky[v, u] else -weight
            if not sky[v, u]:
                weight /= 1 + ((log_depth[v, u] - prediction[y, x]) / RESIDUAL_SCALE) ** 2
                weight_sum += weight
                weighted_sum += weight * (log_depth[v, u] + steps / max_steps * (prediction[y, x] - prediction[v, u]))
        if sky_vote > 0:
            new_sky[y, x] = True
        elif weight_sum > 0:
            new_known[y, x] = True
            new_log_depth[y, x] = weighted_sum / weight_sum

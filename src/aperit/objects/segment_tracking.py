"""For each segment of an earlier frame: whether it is static, has moved, or is lost."""

import math

import numpy as np

from aperit.common.compiled import kernel
from aperit.objects.alignment import (
    IMAGE_NOISE,
    LEVEL_COUNT,
    Pyramid,
    compute_cost,
    compute_loss,
    refine_translation,
    sample_template,
    search_translation,
)
from aperit.objects.segments import MIN_CELLS, SAMPLE_COUNT, VEHICLE_SPEED, Segments

MAX_SEARCHES = 3  # a frame, which bounds the time
SEARCH_AREA = 160  # pixels that a segment covers at most, at the level where it is searched for
# Costs, as fractions of that of a uniform patch
GOOD_MATCH = 0.35  # below it, no search is needed
FAIR_MATCH = 0.55  # needed for a segment to be moved: reflections on a parked car fit a translation loosely
POOR_MATCH = 0.7  # above it, the segment is not there
MIN_VISIBLE_FRACTION = 0.7  # for a segment to be moved: what is left of a car at the border is mostly reflections
MOVED_COST_RATIO = 0.7  # to the cost of standing still, below which a segment has moved; squared for static classes
SIGMA_FACTOR = 2.0  # on the sigma of the alignment, since the errors of neighbouring points are correlated
OUTLINE_SIGMA = 0.7  # pixels of a segment's width: its edges are mixed with the background
MIN_RELATIVE_TRANSLATION = 0.01  # of a segment's depth: less is within the error of the camera's own motion
f32 = np.float32


@kernel
def track_segments(
    segments: Segments,
    points: np.ndarray,
    before: Pyramid,
    after: Pyramid,
    intrinsics: np.ndarray,
    guesses: np.ndarray,
    elapsed: float,
    search_radius: float,
) -> tuple[np.ndarray, np.ndarray]:
    """(S, 3) translations, zero for what is static or lost, and (S,) sigmas of each segment's log depth.

    `points` are those of `segments` in the camera of `after`, which is `elapsed` seconds later. The images have twice
    the resolution of the segments' cells. The search is within `search_radius` metres of the (S, 3) `guesses`.
    """
    sizes = np.diff(segments.starts)
    translations = np.zeros_like(guesses)
    sigmas = segments.max_speeds * elapsed / np.abs(points[segments.starts[:-1] + sizes // 2, 2])
    static = np.zeros(3, np.float32)
    search_count = 0
    for rank, segment in enumerate(segments.tracked):
        translation = guesses[segment].copy()
        samples = segments.samples[rank, : min(sizes[segment], SAMPLE_COUNT)]
        is_visible = ~np.isnan(sample_template(after[0], intrinsics[0], points[samples] + translation).intensities)
        if is_visible.sum() < MIN_CELLS:
            continue
        origins = segments.points[samples[is_visible]]
        current = points[samples[is_visible]]
        depth = current[:, 2].mean()
        if depth <= 0:
            continue
        area = 4 * sizes[segment]  # pixels
        coarse = min(max(math.ceil(0.5 * math.log2(area / SEARCH_AREA)), 0), LEVEL_COUNT - 1)
        fine = max(coarse - 2, 0)
        levels = np.arange(max(coarse - 1, fine), fine - 1, -1)

        template = sample_template(before[fine], intrinsics[fine], origins)
        uniform_cost = compute_loss(f32(IMAGE_NOISE), template.loss_scale)
        for residual in template.intensities - f32(np.nanmean(template.intensities)):
            uniform_cost += compute_loss(residual, template.loss_scale) / len(origins)
        static_cost = compute_cost(after[fine], intrinsics[fine], current, template, static)
        speed = segments.max_speeds[segment]
        if not speed and static_cost < GOOD_MATCH * uniform_cost:
            continue

        sigma = refine_translation(before, after, intrinsics, levels, origins, current, translation)
        cost = compute_cost(after[fine], intrinsics[fine], current, template, translation)
        if min(cost, static_cost) > GOOD_MATCH * uniform_cost and search_count < MAX_SEARCHES:
            search_count += 1
            guess = translation if cost < MOVED_COST_RATIO * static_cost else static
            patch = sample_template(before[coarse], intrinsics[coarse], origins[::2].copy())
            other = search_translation(
                after[coarse], intrinsics[coarse], current[::2].copy(), patch, guess, search_radius
            )
            other_sigma = refine_translation(before, after, intrinsics, levels, origins, current, other)
            other_cost = compute_cost(after[fine], intrinsics[fine], current, template, other)
            if other_cost < MOVED_COST_RATIO * cost:
                translation, sigma, cost = other, other_sigma, other_cost

        sigma = math.hypot(SIGMA_FACTOR * sigma / abs(depth + translation[2]), OUTLINE_SIGMA / math.sqrt(area))
        depth_change = abs(translation[2]) / depth
        is_match = cost < min(MOVED_COST_RATIO ** (1 if speed else 2) * static_cost, FAIR_MATCH * uniform_cost)
        has_moved = math.hypot(translation[0], translation[2]) > MIN_RELATIVE_TRANSLATION * depth
        if min(cost, static_cost) > POOR_MATCH * uniform_cost:  # lost
            sigmas[segment] = (speed or VEHICLE_SPEED * (static_cost > uniform_cost)) * elapsed / depth
        elif is_match and has_moved and is_visible.mean() > MIN_VISIBLE_FRACTION:
            translations[segment] = translation
            sigmas[segment] = min(sigma, sigmas[segment] + depth_change)
        else:
            sigmas[segment] = min(max(sigmas[segment], is_match * depth_change), math.hypot(sigma, depth_change))
    return translations, sigmas

"""The ground's height profile around the camera, traced outwards along wedges of two sectors.

The ground is continuous: it leaves its course only for a slope that the points beyond confirm. So a lone return above
that course is an obstacle, however far it is from the previous one, and a return below it is a drop.
"""

import math

import numpy as np

from aperit.common.compiled import kernel
from aperit.mapping.polar_grid import RING_WIDTH, SECTOR_ANGLE, PolarGrid
from aperit.mapping.samples import LOOKAHEAD_RANGE, MEASURED, RELIABLE

MAX_SLOPE = math.tan(math.radians(20))
MAX_STEP = 0.15  # metres: a kerb. The ground does not continue over a higher ledge or a deeper drop
MAX_DIP = 0.09  # metres below the ground on both sides: a deeper measurement is in a hole of unknown depth
ROUGHNESS = 0.02  # metres off its course, by which the ground needs no confirmation
STEP_RATE = 0.04  # metres a metre, at which the profile climbs onto a kerb
MAX_GAP = 4.0  # metres of unobserved ground over which a confirmed surface is extrapolated
SLOPE_BASELINE = 0.5  # metres between the points that confirm a slope
SLOPE_SMOOTHING = 1.0  # metres
HEADROOM = 1.0  # metres: a point that is higher above the ground overhangs it


@kernel
def find_lowest_points(
    grid: PolarGrid, sectors: np.ndarray, ranges: np.ndarray, heights: np.ndarray, evidence: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """From (N,) samples in metres: each (wedge, ring) cell's lowest height (inf: none), whether an upright surface
    stands on that, and each wedge's first measured ring. Reliable points count only before that ring.
    """
    shape = grid.sector_count // 2, grid.ring_count + int(LOOKAHEAD_RANGE / RING_WIDTH) + 2
    wedges, rings = sectors >> np.uint16(1), (ranges * np.float32(1 / RING_WIDTH)).astype(np.uint16)
    first_measured = np.full(shape[0], shape[1])
    for i in range(len(heights)):
        if evidence[i] == MEASURED:
            first_measured[wedges[i]] = min(first_measured[wedges[i]], rings[i])
    lowest = np.full(shape, np.inf, np.float32)
    is_upright = np.zeros(shape, np.bool_)
    is_used = np.empty(len(heights), np.bool_)
    for i in range(len(heights)):
        cell = np.uint32(wedges[i]), rings[i]
        is_used[i] = evidence[i] + (rings[i] < first_measured[cell[0]]) > RELIABLE
        lowest[cell] = min(lowest[cell], heights[i] if is_used[i] else np.float32(np.inf))
    for i in range(len(heights)):
        cell = np.uint32(wedges[i]), rings[i]
        rise = heights[i] - lowest[cell]
        is_upright[cell] |= is_used[i] & (rise > MAX_STEP) & (rise < HEADROOM)
    return lowest, is_upright, first_measured


@kernel
def trace_ground(
    grid: PolarGrid, lowest: np.ndarray, is_upright: np.ndarray, first_measured: np.ndarray, camera_height: float
) -> tuple[np.ndarray, np.ndarray]:
    """The ground's (wedges, rings) heights in metres above the plane, and each wedge's drop.

    A drop's row has the range of the last ground before it (inf: no drop), the ranges between which a ray passes below
    the ground, its bearing, and its evidence. The trace restarts at the first measurement, so that completed depth
    cannot raise the ground under one.
    """

    def find_next_ground(wedge: int, ring: int) -> int:
        """The first ring past SLOPE_BASELINE whose lowest point could continue this ring's; 0 if there is none."""
        for other in range(ring + round(SLOPE_BASELINE / RING_WIDTH), lowest.shape[1]):
            rise = abs(lowest[wedge, other] - lowest[wedge, ring])
            if rise < MAX_DIP + MAX_SLOPE * RING_WIDTH * (other - ring) and not is_upright[wedge, other]:
                return other
        return 0

    def look_ahead(wedge: int, ring: int, default: float) -> tuple[float, float, bool]:
        """The height and slope that the ground beyond implies here, and whether three collinear points agree."""
        second = find_next_ground(wedge, ring)
        third = find_next_ground(wedge, second) if second else 0
        if third:
            gradient = (lowest[wedge, third] - lowest[wedge, second]) / (third - second)
            implied = lowest[wedge, second] - gradient * (second - ring)
            if abs(implied - lowest[wedge, ring]) < MAX_DIP:
                return implied, min(max(gradient / RING_WIDTH, -MAX_SLOPE), MAX_SLOPE), True
        return lowest[wedge, second] if second else default, 0.0, False

    profile = np.empty((len(lowest), grid.ring_count), np.float32)
    drops = np.full((len(lowest), 5), np.inf, np.float32)
    for wedge in range(len(lowest)):
        restart = min(int(first_measured[wedge]), grid.ring_count)
        for first, end, evidence in ((0, restart, RELIABLE), (restart, grid.ring_count, MEASURED)):
            level = slope = 0.0
            is_open = True  # no obstacle so far: a point behind one may be a reflection in it
            ground_ring = previous_ring = -1  # of the last ground, and of the last point that does not overhang
            for ring in range(first, end):
                run, gap = (ring - ground_ring) * RING_WIDTH, (ring - previous_ring) * RING_WIDTH
                profile[wedge, ring] = expected = level + slope * run
                height = lowest[wedge, ring]
                if height > expected + HEADROOM:
                    continue
                occluded_length = ring * RING_WIDTH * (expected - height) / (camera_height - height)
                if height < expected - MAX_DIP and occluded_length > 2 * gap:
                    continue  # an outlier: its ray would have passed through the ground before it

                is_ground = height < expected + MAX_STEP + MAX_SLOPE * gap
                estimate = min(height, level + MAX_SLOPE * gap)
                if is_ground and (abs(height - expected) > ROUGHNESS or gap < run):
                    ahead, slope_ahead, is_confirmed = look_ahead(wedge, ring, min(level, expected))
                    climb = max(slope_ahead, 0) * gap + STEP_RATE * min(gap, MAX_GAP if is_confirmed else 1)
                    if previous_ring < 0:  # if the plane is a ramp ahead, the nearer ground descends onto it
                        climb = max(climb, -slope_ahead * MAX_GAP)
                    upper = max(level, expected, min(ahead, level + climb))
                    lower = min(level + min(slope_ahead, 0) * gap, expected)
                    estimate = min(max(height, min(ahead, expected)), upper)
                    is_dip = evidence == MEASURED and height < min(ahead, expected) - MAX_DIP
                    is_drop = is_dip or height < lower - MAX_STEP
                    is_ground = not is_drop and height < estimate + MAX_STEP
                    if is_drop and is_open:
                        far = (ring + 1) * RING_WIDTH
                        near = max(far - run, far - occluded_length)
                        edge = min(max(far - run, near / 2), drops[wedge, 0])
                        drops[wedge] = edge, near, far, (2 * wedge + 1 - len(lowest)) * SECTOR_ANGLE, float(evidence)

                if is_ground and not (is_upright[wedge, ring] and estimate > expected):
                    if previous_ring >= 0:
                        gradient = (estimate - profile[wedge, previous_ring]) / (ring - previous_ring)
                        for between in range(previous_ring + 1, ring):
                            profile[wedge, between] = estimate - gradient * (ring - between)
                        slope += (estimate - expected) / (run + SLOPE_SMOOTHING)
                        slope = min(max(slope, -MAX_SLOPE), MAX_SLOPE)
                    profile[wedge, ring] = level = estimate
                    ground_ring = ring
                is_open &= is_ground and not is_upright[wedge, ring]
                previous_ring = ring
    return profile, drops

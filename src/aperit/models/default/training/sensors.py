"""Random sensors for the fusion network to learn from, each with the truth to hold it to."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from aperit.classes import IS_DYNAMIC
from aperit.geometry.depth import filter_min_depth, infer_sensor, remove_occluded
from aperit.models.default.method.guide import Guide
from aperit.models.default.method.measurements import Measurements
from aperit.models.default.method.sweeps import Sweep
from aperit.models.default.method.thresholds import MOST_SPREAD, OLDEST_AGE, SAME_SURFACE, TRUSTED_AGE
from aperit.training.augment import sample_smooth_noise
from aperit.training.examples import Crop, Example


class Earlier(NamedTuple):
    example: Example
    age: int  # in frames
    beams: tuple[int, int]  # every so many, from this one


class Reading(NamedTuple):
    depth: np.ndarray
    truth: np.ndarray
    earlier: Sequence[Earlier] = ()  # sweeps that are remembered
    tracked: bool = False  # whether corners are triangulated too


Simulated = Callable[[Crop, Generator], Reading]


def _withhold(crop: Crop, kept: np.ndarray, rng: Generator) -> Reading:
    """Part of a sweep. Its other points serve as truth where there is no better, and at times for their edges."""
    sweep = crop["sensor"]
    if "truth" in crop.example and (crop.example.is_simulated or rng.random() < 0.75):
        return Reading(sweep * kept, crop["truth"])
    return Reading(sweep * kept, remove_occluded(sweep) * ~kept)


def whole_sweep(crop: Crop, rng: Generator) -> Reading:
    return Reading(crop["sensor"], crop["truth"])


def fewer_beams(crop: Crop, rng: Generator) -> Reading:
    every = rng.choice([2, 2, 3, 4] if crop.example.is_simulated else [2, 3, 4, 4, 4, 4, 6, 8, 8, 16, 16, 16])
    kept = crop["beam"] % every == rng.integers(every)
    if rng.random() < 0.1:  # aimed lower
        kept &= crop["beam"] > rng.integers(3, 14)
    if rng.random() < 0.25:  # coarser along each beam too
        kept &= rng.random(kept.shape, np.float32) < rng.uniform(0.3, 0.8)
    return _withhold(crop, kept, rng)


def fewer_points(crop: Crop, rng: Generator) -> Reading:
    return _withhold(crop, rng.random(crop.grid.image_shape, np.float32) < np.exp(rng.uniform(-3.5, -0.3)), rng)


def scattered(crop: Crop, rng: Generator) -> Reading:
    truth = crop["truth"]
    return Reading(truth * (rng.random(truth.shape, np.float32) < np.exp(rng.triangular(-8.5, -6.5, -2))), truth)


def line(crop: Crop, rng: Generator) -> Reading:
    """One planar scan."""
    truth = crop["truth"]
    height, width = truth.shape
    columns = np.arange(0, width, rng.integers(1, 7))
    rows = height * rng.uniform(0.15, 0.9) + (columns - width / 2) * rng.normal(0, rng.choice([0, 0.05]))
    scan = np.clip(rows.astype(int), 0, height - 1), columns
    depth = np.zeros_like(truth)
    depth[scan] = truth[scan]
    return Reading(depth, truth)


def triangulated(crop: Crop, rng: Generator) -> Reading:
    """Tracked corners alone."""
    return Reading(np.zeros(crop.grid.image_shape, np.float32), crop["truth"], tracked=True)


def beams_and_corners(crop: Crop, rng: Generator) -> Reading:
    """A LiDAR that leaves much of the view to tracked corners."""
    truth = crop["truth"]
    kept = crop["beam"] % rng.choice([1, 2, 4, 8]) == 0
    kept[: int(len(truth) * rng.uniform(0, 0.7))] = False
    return Reading(crop["sensor"] * kept, truth, tracked=True)


def line_and_corners(crop: Crop, rng: Generator) -> Reading:
    return line(crop, rng)._replace(tracked=True)


def with_corners(
    points: Measurements, crop: Crop, truth: np.ndarray, labels: np.ndarray, rng: Generator
) -> Measurements:
    """Triangulated: the less sure the farther they are and the closer to the way ahead. Some are plainly wrong."""
    grid = crop.grid
    nearest = filter_min_depth(truth, 5, 5)  # a corner at an edge moves with the nearer side
    exact = grid.resize_nearest(np.where((truth == 0) | (truth > SAME_SURFACE * nearest), nearest, truth))
    grey = cv2.cvtColor(grid.resize_image(crop["image"]), cv2.COLOR_RGB2GRAY)
    mask = (exact > 0) & ~(IS_DYNAMIC[labels] & (rng.random() < 0.5))
    count = int(np.exp(rng.uniform(2.7, 5.7)))
    corners = cv2.goodFeaturesToTrack(grey, count, 0.002, rng.uniform(2, 6), mask=mask.view(np.uint8))
    if corners is None:
        return points
    places = corners[:, 0]
    columns, rows = places.astype(int).T
    metres = exact[rows, columns]
    ahead = rng.normal(0.5, 0.7, 2) * grid.shape[::-1]
    spread = metres / (np.linalg.norm(places - ahead, axis=1) + 3) * np.exp(rng.normal(0, 0.6, len(metres)))
    spread = np.hypot(spread / np.median(spread) * np.exp(rng.uniform(-4.6, -2.5)), 0.005)
    error = spread * rng.standard_t(3, len(metres)) * np.exp(rng.normal(0, 0.3))
    wrong = rng.random(len(metres)) < rng.uniform(0, 0.06)
    error[wrong] = rng.normal(0, 0.4, wrong.sum())
    sure = spread < MOST_SPREAD
    return points.joined(places[sure], np.exp(-error.clip(-1.5, 1.5))[sure] / metres[sure], spread[sure])


def stereo(crop: Crop, rng: Generator) -> Reading:
    truth = crop["truth"] if "truth" in crop.example else remove_occluded(crop["sensor"])
    depth = crop["stereo" if rng.random() < 0.6 else "loose_stereo"]
    if rng.random() < 0.3:  # more false matches than the matcher made
        wrong = sample_smooth_noise(depth.shape, rng.uniform(8, 30), rng) > rng.uniform(1.5, 2.2)
        depth = np.where(wrong, depth * np.exp(sample_smooth_noise(depth.shape, 60, rng) * 0.6), depth)
    if rng.random() < 0.3 and crop.example.is_simulated:  # and in the sky
        patches = np.exp(rng.uniform(2.3, 5, rng.integers(4, 24, 2))).astype(np.float32)
        depth = np.where(truth > 0, depth, cv2.resize(patches, depth.shape[::-1], interpolation=cv2.INTER_NEAREST))
    return Reading(depth, truth)


def holed(crop: Crop, rng: Generator) -> Reading:
    """A dense sensor with large holes."""
    truth = crop["truth"]
    return Reading(
        cut_holes(truth if crop.example.has_lidar or "sensor" not in crop.example else crop["sensor"], rng), truth
    )


def nothing(crop: Crop, rng: Generator) -> Reading:
    truth = crop["truth"] if "truth" in crop.example else remove_occluded(crop["sensor"])
    return Reading(np.zeros_like(truth), truth)


def stream(crop: Crop, rng: Generator) -> Reading:
    """A sweep on every frame."""
    every = (
        rng.choice([1, 1, 2] if crop.example.is_simulated else [1, 1, 2, 4, 4, 4, 4, 8, 16])
        if "beam" in crop.example
        else 1
    )
    first = int(rng.integers(min(every, 2)))
    depth = (
        crop["sensor"] * (crop["beam"] % every == first) if "beam" in crop.example else cut_holes(crop["sensor"], rng)
    )
    ages = range(1, rng.choice([1, 3, 6, OLDEST_AGE, OLDEST_AGE] if every > 1 else [1, 2, 3]) + 1)
    return Reading(depth, crop["truth"], _earlier(crop, ages, (int(every), first)))


def between(crop: Crop, rng: Generator) -> Reading:
    """A frame between the sweeps of a slower sensor, or soon after its last."""
    every = rng.choice([1, 1, 1, 2, 4]) if "beam" in crop.example else 1
    first = int(rng.integers(min(every, 2)))
    truth = crop["truth"]
    ages = range(rng.choice([1, 1, 1, 2, 2, 3]), TRUSTED_AGE + 1, rng.integers(1, 5))
    return Reading(np.zeros_like(truth), truth, _earlier(crop, ages, (int(every), first)))


def _earlier(crop: Crop, ages: range, beams: tuple[int, int]) -> list[Earlier]:
    found = ((crop.example.get_previous(age), age) for age in ages)
    return [Earlier(example, age, beams) for example, age in found if example and "sensor" in example]


def remembered(crop: Crop, earlier: Earlier, guide: str, stride: int, rng: Generator) -> Sweep:
    """Moved into the crop's frame, with the small mistakes that tracking makes."""
    assert earlier.example.pose is not None and crop.example.pose is not None
    error = np.diag([-1.0 if crop.mirrored else 1.0, 1, 1, 1])
    error[:3] += rng.normal(0, (3e-4, 3e-4, 3e-4, 0.004), (3, 4)) * np.sqrt(earlier.age)
    sweep = _sweep(earlier.example, guide, stride, *earlier.beams)
    return sweep.moved(error @ np.linalg.inv(crop.example.pose) @ earlier.example.pose, earlier.age)


@lru_cache(8192)
def _sweep(example: Example, guide: str, stride: int, every: int, first: int) -> Sweep:
    """An example's measurements as the pipeline would remember them."""
    grid = example.grid.downscale(stride)
    seen = Guide(
        grid, grid.resize_image(example["image"]), grid.resize_nearest(example[f"{guide}_labels"]), np.empty(0)
    )
    depth = example["sensor"].astype(np.float32)
    if "beam" in example:
        depth *= example["beam"] % every == first
    return Sweep.of(seen, Measurements.pool(grid, depth, infer_sensor(depth)))


def speckled(depth: np.ndarray, rng: Generator) -> np.ndarray:
    """With false readings of a few pixels each, most of them too near."""
    side = rng.integers(1, 4)
    factors = np.ones((len(depth) // side + 1, depth.shape[1] // side + 1), np.float32)
    count = rng.integers(5, 80)
    factors.flat[rng.integers(factors.size, size=count)] = np.exp(rng.uniform(-2, 0.5, count))
    return depth * cv2.resize(factors, depth.shape[::-1], interpolation=cv2.INTER_NEAREST)


def cut_holes(depth: np.ndarray, rng: Generator) -> np.ndarray:
    field = sample_smooth_noise(depth.shape, np.exp(rng.uniform(2.5, 5.3)), rng)
    field += rng.uniform(0, 0.3) * sample_smooth_noise(depth.shape, 8, rng)
    return depth * (field < rng.uniform(-0.3, 1.2))


def suited(example: Example) -> dict[str, Simulated]:
    """The sensors that can be cut from an example's layers, by name."""
    lidar = example.has_lidar
    truth = "truth" in example
    dense_truth = truth and (example.is_simulated or not (lidar or "stereo" in example))
    follows = truth and "sensor" in example and example.get_previous(1) is not None
    fits = {
        whole_sweep: truth and "sensor" in example,
        fewer_beams: "beam" in example and example["beam"].max() > 1,
        fewer_points: lidar,
        scattered: dense_truth,
        line: dense_truth,
        triangulated: truth,
        beams_and_corners: truth and "beam" in example,
        line_and_corners: dense_truth,
        holed: dense_truth or (truth and "sensor" in example and not lidar),
        stereo: "stereo" in example and (truth or lidar),
        stream: follows,
        between: follows,
        nothing: truth or lidar,
    }
    return {sensor.__name__: sensor for sensor, fit in fits.items() if fit}

"""Short clips with simulated sensors, as the joint network meets them in use."""

from dataclasses import replace
from fnmatch import fnmatch

import cv2
import numpy as np
from numpy.random import Generator

from aperit.classes import UNLABELLED
from aperit.common.errors import InputError
from aperit.geometry.depth import infer_sensor
from aperit.geometry.projection import Shape
from aperit.models.default.training import sensors
from aperit.models.joint.networks.cells import CELL_SIZE
from aperit.models.joint.training.recipe import ClipSchedule
from aperit.training.augment import jitter_appearance, sample_smooth_noise
from aperit.training.examples import Crop, Example

POSE_NOISE = 3e-4, 3e-4, 3e-4, 0.004  # by column of a motion's matrix
DROPPED_SWEEP_PROBABILITY = 0.15  # for each frame of a clip but the first
HOLE_PROBABILITY, SPECKLE_PROBABILITY, BLACK_PROBABILITY = 0.06, 0.4, 0.02
Frame = dict[str, np.ndarray]


class SensorClipSampler:
    """Draws an example and a sensor by the schedule's weights. A clip needs poses; a single frame does not."""

    def __init__(self, examples: list[Example], schedule: ClipSchedule, frame_count: int) -> None:
        self._shape = schedule.crop
        self._frame_count = frame_count
        self._choices: list[tuple[Example, sensors.Simulated]] = []
        weights = []
        usable = [example for example in examples if frame_count == 1 or example.get_previous(frame_count - 1)]
        for pattern, sensor_weights in schedule.sensors.items():
            suited = {example: sensors.suited(example) for example in usable if fnmatch(example.recording, pattern)}
            for name, weight in sensor_weights.items():
                choices = [(example, available[name]) for example, available in suited.items() if name in available]
                self._choices += choices
                weights += [weight / len(choices) for _ in choices]
        if not weights:
            raise InputError(
                f"no recording in train.sensors has depth for {frame_count} consecutive frames with poses."
            )
        self._cumulative_weights = np.cumsum(weights)

    def draw_clip(self, rng: Generator) -> list[Frame]:
        """Oldest first. All frames share a window, a sensor pattern and a colour change."""
        index = np.searchsorted(self._cumulative_weights, rng.uniform(0, self._cumulative_weights[-1]))
        example, sensor = self._choices[index]
        zoom = 1 if rng.random() < 0.5 else np.exp(rng.uniform(-0.35, 0.4))
        below = 0.3 if example.has_lidar and not example.is_simulated else 0  # real ground truth ends at the top beam
        crop = Crop.sample_window(example, self._shape, 2 * zoom, rng, below)
        seed = rng.integers(2**32)
        history = [example.get_previous(age) or example for age in reversed(range(self._frame_count))]
        frames = [draw_frame(replace(crop, example=each), sensor, seed, rng) for each in history]
        mirror = np.diag([-1.0 if crop.mirrored else 1.0, 1, 1, 1])
        for previous, current, frame in zip(history, history[1:], frames[1:], strict=False):
            assert previous.pose is not None and current.pose is not None
            motion = mirror @ np.linalg.inv(current.pose) @ previous.pose @ mirror
            frame["motion"][:3] = motion[:3] + rng.normal(0, POSE_NOISE, (3, 4))
            if rng.random() < DROPPED_SWEEP_PROBABILITY:
                frame["depth"][:] = 0
        return frames


def draw_frame(crop: Crop, sensor: sensors.Simulated, seed: np.integer, rng: Generator) -> Frame:
    """The network's inputs and targets. `seed` fixes what a clip's frames share."""
    shared_rng = np.random.default_rng(seed)
    image = jitter_appearance(crop.grid.resize_image(crop["image"]), np.random.default_rng(seed + 1))
    depth, truth, _, triangulated = sensor(crop, shared_rng)
    if rng.random() < HOLE_PROBABILITY:
        depth = sensors.cut_holes(depth, rng)
    if infer_sensor(depth) != "lidar" and rng.random() < SPECKLE_PROBABILITY:
        depth = sensors.speckled(depth, rng)
    depth, truth = (resize_depth(layer, crop.grid.shape) for layer in (depth, truth))
    sigma = np.zeros(crop.grid.downscale(CELL_SIZE).shape, np.float32)
    if triangulated:
        add_triangulated_points(depth, sigma, truth, rng)
    layer = next((name for name in ("pseudo_labels", "labels") if name in crop.example), None)
    labels = crop.resample_layer(layer) if layer else np.full(crop.grid.shape, UNLABELLED, np.uint8)
    camera = crop.grid.cells
    return {
        "image": image >> 6 if depth.any() and rng.random() < BLACK_PROBABILITY else image,
        "depth": depth,
        "sigma": sigma,
        "intrinsics": np.array([camera.fx, camera.fy, camera.cx, camera.cy], np.float32),
        "motion": np.eye(4, dtype=np.float32),
        "truth": truth,
        "labels": labels,
    }


def resize_depth(depth: np.ndarray, shape: Shape) -> np.ndarray:
    """Without blending. Sparse points move to their new pixels, where the nearest wins."""
    if infer_sensor(depth) != "lidar":
        return cv2.resize(depth.astype(np.float32), shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    pixels = np.argwhere(depth > 0)
    metres = depth[tuple(pixels.T)]
    order = np.argsort(-metres)
    resized = np.zeros(shape, np.float32)
    resized[tuple(((pixels[order] + 0.5) * np.divide(shape, depth.shape)).astype(int).T)] = metres[order]
    return resized


def add_triangulated_points(depth: np.ndarray, sigma: np.ndarray, truth: np.ndarray, rng: Generator) -> None:
    """In place: clustered points with heavy-tailed noise and some outliers, in the cells without a measurement."""
    density = np.exp(rng.uniform(-8, -5.5) + 0.7 * sample_smooth_noise(truth.shape, 48, rng))
    rows, columns = np.nonzero((rng.random(truth.shape) < density) & (truth > 0))
    occupied = depth.reshape(len(sigma), CELL_SIZE, -1, CELL_SIZE).any((1, 3))
    free = ~occupied[rows // CELL_SIZE, columns // CELL_SIZE]
    rows, columns = rows[free], columns[free]
    noise = np.exp(rng.uniform(-4.6, -2.5) + rng.normal(0, 0.6, len(rows))).clip(0.005, 0.15)
    is_outlier = rng.random(len(rows)) < rng.uniform(0, 0.06)
    error = np.where(is_outlier, rng.normal(0, 0.4, len(rows)), noise * rng.standard_t(3, len(rows)))
    depth[rows, columns] = truth[rows, columns] * np.exp(error.clip(-1.5, 1.5))
    sigma[rows // CELL_SIZE, columns // CELL_SIZE] = noise

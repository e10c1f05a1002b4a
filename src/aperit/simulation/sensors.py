"""Simulated depth sensors. Each casts rays from its own position, so parallax and shadows arise naturally."""

from typing import Literal

import cv2
import numpy as np
from numpy.random import Generator

from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, render_depth, transform_points
from aperit.simulation.render import RenderedView
from aperit.simulation.scene import RayScene

Pattern = int | Literal["rosette"]  # a number of spinning beams, or a pattern that never repeats


class Lidar:
    def __init__(self, pattern: Pattern, camera: Camera, shape: Shape, rng: Generator) -> None:
        self._pattern, self._camera, self._shape = pattern, camera, shape
        offset = rng.uniform((-0.25, -0.6, -0.9), (0.25, 0.05, 0.1))
        self.position = offset * rng.uniform(0.3, 1)  # in the camera's frame
        self._range, self._noise, self._dropout = rng.uniform((70, 0.008, 0), (200, 0.03, 0.12))
        self._azimuth_step = np.radians(rng.uniform(0.1, 0.35))
        beams = 64 if pattern == "rosette" else pattern
        top, bottom = np.radians(rng.uniform((1, -25), (15, -12)) * min(1, beams / 16) ** 0.6)
        self._elevations = np.linspace(top, bottom, beams)
        self._half_fov = min(np.arctan(shape[1] / 2 / camera.fx) + 0.15, 1.5)

    def render_sweep(
        self, scene: RayScene, pose: np.ndarray, time: float, rng: Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return one sweep's (H, W) depth image in metres, 0 where empty, and each pixel's beam, from 1 at the top."""
        points, beam = self.sample_returns(scene, pose, time, rng)
        depth, point_indices = render_depth(self._camera, self.position + points, self._shape)
        return depth, np.where(depth > 0, np.append(beam, 0)[point_indices], 0).astype(np.uint8)

    def sample_returns(
        self, scene: RayScene, pose: np.ndarray, time: float, rng: Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return (N, 3) points in metres, from the LiDAR's position in the camera's axes, and their (N,) beams."""
        azimuth, elevation, beam = self._get_beam_angles(time, rng)
        rays = np.stack(
            [np.sin(azimuth) * np.cos(elevation), -np.sin(elevation), np.cos(azimuth) * np.cos(elevation)], -1
        )
        hits = scene.cast_rays(transform_points(pose, self.position), (rays @ pose[:3, :3].T).astype(np.float32))
        echo = (0.15 + scene.get_material(hits, "colour").mean(-1)) * np.sqrt(hits.incidence_cosine)
        in_range = hits.distance < self._range * np.minimum(1, 1.9 * np.sqrt(echo)) * rng.uniform(0.8, 1, len(rays))
        dropped = rng.random(len(rays)) < self._dropout + 2 * scene.get_material(hits, "gloss") ** 2
        kept = hits.found & in_range & ~dropped
        ranges = hits.distance + rng.normal(0, self._noise, len(rays))
        return (rays * ranges[:, None])[kept], beam[kept]

    def _get_beam_angles(self, time: float, rng: Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        if self._pattern == "rosette":  # two prisms that turn against each other, at unrelated rates
            instants = time + np.arange(12_000) / 120_000
            deflection = (np.exp(2j * np.pi * 121.57 * instants) + np.exp(-2j * np.pi * 77.73 * instants)) / 2
            return 0.7 * deflection.real, 0.4 * deflection.imag, np.ones(len(deflection), int)
        beam, azimuth = np.meshgrid(
            np.arange(self._pattern), np.arange(-self._half_fov, self._half_fov, self._azimuth_step)
        )
        azimuth = azimuth + rng.uniform(0, self._azimuth_step, self._pattern)
        return azimuth.ravel(), self._elevations[beam.ravel()], beam.ravel() + 1


def simulate_structured_light(
    scene: RayScene, view: RenderedView, camera: Camera, pose: np.ndarray, rng: Generator
) -> np.ndarray:
    """Return an RGB-D camera's (H, W) metres: quantised in disparity, noisy at edges, 0 in projector shadows."""
    baseline, hits = 0.075, view.hits
    projector = transform_points(pose, np.array([baseline, 0, 0]))
    lit = scene.cast_rays(projector, (hits.point - projector).astype(np.float32)).distance > 0.99

    def sample_noise(feature_size: int) -> np.ndarray:
        coarse = rng.standard_normal((lit.shape[0] // feature_size + 2, lit.shape[1] // feature_size + 2), np.float32)
        return cv2.resize(coarse, lit.shape[::-1], interpolation=cv2.INTER_CUBIC)

    echo = (
        hits.incidence_cosine
        * (0.3 + scene.get_material(hits, "colour").mean(-1))
        * (1 - scene.get_material(hits, "gloss"))
        / hits.distance
    )
    valid = hits.found & lit & (echo * np.exp(0.3 * sample_noise(10)) > 0.04) & (view.depth > 0.4) & (view.depth < 9)
    disparity = np.rint(8 * (camera.fx * baseline / hits.distance + 0.04 * sample_noise(3))) / 8
    depth = np.where(valid, camera.fx * baseline / np.maximum(disparity, 0.125), 0).astype(np.float32)
    y, x = np.indices(depth.shape, np.float32)
    return cv2.remap(depth, x + 0.8 * sample_noise(5), y + 0.8 * sample_noise(5), cv2.INTER_NEAREST)

"""Rendering a scene's image, depth and labels."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from aperit.classes import Label
from aperit.geometry.camera import Camera
from aperit.geometry.projection import Shape, compute_rays
from aperit.simulation.scene import Hits, RayScene, dot_product, normalise_vectors
from aperit.simulation.textures import TextureAtlas, sample_tiling_noise


@dataclass(frozen=True)
class RenderedView:
    image: np.ndarray
    depth: np.ndarray  # exact, in metres; inf for sky
    labels: np.ndarray
    hits: Hits


class Renderer:
    """A pinhole camera with random lighting, weather and exposure."""

    def __init__(self, camera: Camera, shape: Shape, indoors: bool, rng: Generator) -> None:
        self._rays, self._focal_length, self._indoors = compute_rays(camera, shape), camera.fx, indoors
        self._atlas, self._clouds = TextureAtlas(rng), sample_tiling_noise(rng, 0.35)
        azimuth, elevation = rng.uniform((0, 0.15), (2 * np.pi, 1.2))
        self._sun = normalise_vectors(np.array([np.sin(azimuth), -np.tan(elevation), np.cos(azimuth)], np.float32))
        self._overcast = rng.choice([rng.uniform(0, 0.5), rng.uniform(0, 1), 1])
        warmth = np.array([1, 0.75, 0.5]) ** (0.12 / elevation)
        self._sunlight = (warmth * (0.8 if indoors else 2.2 * (1 - self._overcast))).astype(np.float32)
        self._ambient = np.float32(0.35 + 0.65 * self._overcast) * np.array([0.94, 1, 1.1], np.float32)
        brightness = rng.uniform(0.7, 2.2)
        self._zenith = (brightness * rng.uniform((0.1, 0.28, 0.7), (0.3, 0.5, 1))).astype(np.float32)
        self._horizon = (brightness * rng.uniform((0.6, 0.68, 0.75), (0.75, 0.78, 0.9))).astype(np.float32)
        self._visibility = np.float32(np.exp(rng.uniform(5.3, 8.5)))
        exposure = rng.choice([rng.uniform(0.6, 1.5)] * 7 + [rng.uniform(0.12, 0.4)])
        self._gain = (exposure * np.exp(rng.normal(0, 0.05, 3))).astype(np.float32)
        self._gamma, self._blur, self._noise_sigma = rng.uniform((0.45, 0.45, 0.5), (0.8, 0.9, 3.5))

    def render_view(self, scene: RayScene, pose: np.ndarray, rng: Generator) -> RenderedView:
        """Render `scene` from a 4x4 camera-to-world `pose`. `rng` gives the sensor noise."""
        rays = self._rays @ pose[:3, :3].T.astype(np.float32)
        hits = scene.cast_rays(pose[:3, 3], rays)
        haze = (1 - np.exp(-hits.distance / self._visibility))[..., None]
        surfaces = self._shade_surfaces(scene, hits) * (1 - haze) + self._horizon * haze
        light = np.where(hits.found[..., None], surfaces, self._shade_sky(normalise_vectors(rays))) * self._gain
        image = cv2.pow(np.clip(cv2.GaussianBlur(light, (3, 3), self._blur), 0, 1), self._gamma) * 255
        image += np.float32(self._noise_sigma) * rng.standard_normal((*hits.found.shape, 1), np.float32)
        return RenderedView(
            np.clip(image, 0, 255).astype(np.uint8),
            np.where(hits.found, hits.distance, np.float32(np.inf)),
            np.where(hits.found, scene.get_material(hits, "label"), np.uint8(Label.SKY)),
            hits,
        )

    def _shade_surfaces(self, scene: RayScene, hits: Hits) -> np.ndarray:
        tile = scene.get_material(hits, "tile")
        (x, y, z), (nx, ny, nz) = np.moveaxis(scene.get_rest_points(hits), -1, 0), np.moveaxis(abs(hits.normal), -1, 0)
        is_horizontal = ny > 0.8
        u, v = np.where(is_horizontal, x, x + z), np.where(is_horizontal, z, y)
        footprint = hits.distance / (self._focal_length * np.sqrt(hits.incidence_cosine + 0.01) * tile)
        albedo = scene.get_material(hits, "colour") * self._atlas.sample_texture(
            scene.get_material(hits, "texture"), u / tile, v / tile, footprint
        )
        if self._indoors:  # a lamp above the table, which casts no shadows
            to_lamp = np.array([0, -2.2, 0], np.float32) - hits.point
            direct = abs(dot_product(hits.normal, normalise_vectors(to_lamp))) / (
                0.6 + 0.06 * dot_product(to_lamp, to_lamp)
            )
        else:
            direct = np.maximum(hits.normal @ self._sun, 0)
            lit = hits.found & (direct > 0) & self._sunlight.any()
            if lit.any():
                direct[lit] *= ~scene.is_occluded(hits.point[lit] + 0.02 * hits.normal[lit], self._sun)
        sky_exposure = 0.7 - 0.3 * hits.normal[..., 1] + 0.08 * (nx - nz)
        reflection = scene.get_material(hits, "gloss") * (0.04 + 0.5 * (1 - hits.incidence_cosine) ** 3) * sky_exposure
        lighting = direct[..., None] * self._sunlight + sky_exposure[..., None] * self._ambient
        return albedo * lighting + reflection[..., None] * self._horizon

    def _shade_sky(self, rays: np.ndarray) -> np.ndarray:
        up = np.maximum(-rays[..., 1], 0)
        x, z = (rays[..., axis] / (up + 0.15) * 22 for axis in (0, 2))
        cloud = cv2.remap(self._clouds, x, z, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
        cover = np.clip(0.9 * cloud + np.float32(4 * self._overcast - 1.2), 0, 1)[..., None]
        clear = self._zenith + (self._horizon - self._zenith) * np.exp(-5 * up)[..., None]
        return clear * (1 - cover) + cover * self._horizon.mean() * (1.15 - 0.13 * cloud[..., None])

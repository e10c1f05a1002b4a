"""A simulated rig that moves through a world, and writing its frames as a plain folder."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from aperit.common.errors import InputError
from aperit.common.limits import check_image_size
from aperit.geometry.camera import Camera
from aperit.geometry.projection import compute_rays, transform_points
from aperit.geometry.se3 import make_transform
from aperit.io.calibration_files.reader import CameraFile
from aperit.io.codecs.png import encode_depth, write_png
from aperit.simulation.render import Renderer
from aperit.simulation.room import Room
from aperit.simulation.scene import RayScene, World
from aperit.simulation.sensors import Lidar, Pattern, simulate_structured_light
from aperit.simulation.street import Street

PATTERNS: tuple[Pattern, ...] = (4, 8, 16, 16, 32, 32, 40, 64, 64, 128, "rosette", "rosette")
MAX_PIXELS = 3840 * 2160
MAX_TIME_OFFSET = 0.25  # seconds
LIDAR_AXES = np.array([(0, -1, 0), (0, 0, -1), (1, 0, 0)])  # from x forward, y left and z up, to the camera's


@dataclass(frozen=True)
class Setup:
    """What to simulate. The seed determines every field that is None, and everything that has no field."""

    scene: Literal["street", "room"] = "street"
    seed: int = 0
    frames: int = 30
    fps: float = 10.0
    size: tuple[int, int] | None = None  # width, height
    fov: float | None = None  # horizontal, in degrees
    lidar: Pattern | None = None  # a room without one has an RGB-D camera
    stereo: bool = True
    time_offset: float | None = None  # if set, raw sweeps are written, each this many seconds before its image

    def __post_init__(self) -> None:
        if self.seed < 0 or self.frames < 1 or not 0 < self.fps < np.inf:
            raise InputError("the seed must be 0 or more, and the number of frames and their rate above 0")
        if isinstance(self.lidar, int) and not 4 <= self.lidar <= 128:
            raise InputError(f"a LiDAR has from 4 to 128 beams, not {self.lidar}")
        if self.time_offset is not None and not abs(self.time_offset) <= MAX_TIME_OFFSET:
            raise InputError(f"the time offset must be within {MAX_TIME_OFFSET} seconds, not {self.time_offset}")
        if self.time_offset is not None and self.scene == "room" and not self.lidar:
            raise InputError("a time offset needs a LiDAR. Give the room one with --lidar.")
        if self.size:
            check_image_size(*self.size[::-1])
            if self.size[0] * self.size[1] > MAX_PIXELS or min(self.size) < 16:
                raise InputError("the simulator draws images from 16x16 to 3840x2160. Choose a size between.")


class Recording:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # Separate random streams, so that choosing a sensor changes neither the world nor its lighting.
        world_rng, light_rng, camera_rng, sensor_rng = np.random.default_rng([setup.seed, setup.scene == "room"]).spawn(
            4
        )
        self.world: World = Room(world_rng) if setup.scene == "room" else Street(world_rng)
        indoors = self.world.indoors
        width, height = setup.size or ((640, 480) if indoors else (1242, 375))
        fov, self.baseline = (
            camera_rng.uniform((55, 0.05), (85, 0.15)) if indoors else camera_rng.uniform((55, 0.2), (100, 0.6))
        )
        self.camera = Camera.from_fov(fov if setup.fov is None else setup.fov, width, height)
        self.depth_scale = 4000 if indoors else 256
        self._renderer = Renderer(self.camera, (height, width), indoors, light_rng)
        random_pattern = PATTERNS[sensor_rng.integers(len(PATTERNS))]
        pattern = setup.lidar or (None if indoors else random_pattern)
        self.lidar = Lidar(pattern, self.camera, (height, width), sensor_rng) if pattern else None

    def frame(self, index: int) -> dict[str, np.ndarray]:
        """Return a frame's layers, keyed by subdirectory name.

        `image` and `right` are (H, W, 3) uint8 RGB, and `labels` and `beam` (H, W) uint8. `truth` is (H, W) metres, inf
        for sky, and `depth` is the sensor's, 0 where missing.
        """
        time, rng = index / self.setup.fps, np.random.default_rng([self.setup.seed, index])
        scene, pose = self.world.scene(time), self.world.pose(time)
        view = self._renderer.render_view(scene, pose, rng)
        layers = {"image": view.image, "truth": view.depth, "labels": view.labels}
        if self.lidar:
            layers["depth"], layers["beam"] = self.lidar.render_sweep(scene, pose, time, rng)
        else:
            layers["depth"] = simulate_structured_light(scene, view, self.camera, pose, rng)
        if self.setup.stereo:
            layers["right"] = self._render_right_image(scene, pose, rng)
        return layers

    @property
    def mounting(self) -> np.ndarray:
        """The 4x4 transform from the LiDAR's frame to the camera's."""
        assert self.lidar
        return make_transform(LIDAR_AXES, self.lidar.position)

    def sweep(self, index: int) -> np.ndarray:
        """Return a frame's (N, 3) raw points in metres, in the LiDAR's frame: x forward, y left, z up."""
        assert self.lidar
        time = index / self.setup.fps - (self.setup.time_offset or 0)
        rng = np.random.default_rng([self.setup.seed, index])
        points, _ = self.lidar.sample_returns(self.world.scene(time), self.world.pose(time), time, rng)
        return (points @ LIDAR_AXES).astype(np.float32)

    def _render_right_image(self, scene: RayScene, pose: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        right_pose = pose.copy()
        right_pose[:3, 3] = transform_points(pose, np.array([self.baseline, 0, 0]))
        return self._renderer.render_view(scene, right_pose, rng).image

    def exact(self, index: int) -> dict[str, np.ndarray]:
        """Return a frame's images, truth and labels, without a depth sensor. After the first frame, also `flow`.

        That is (H, W, 2): the (x, y) offset in pixels to each surface point's position in the previous frame.
        """
        time, previous_time = index / self.setup.fps, (index - 1) / self.setup.fps
        pose, previous_pose = self.world.pose(time), self.world.pose(previous_time)
        scene, rng = self.world.scene(time), np.random.default_rng([self.setup.seed, index])
        view = self._renderer.render_view(scene, pose, rng)
        layers = {"image": view.image, "truth": view.depth, "labels": view.labels}
        if self.setup.stereo:
            layers["right"] = self._render_right_image(scene, pose, rng)
        if index:
            rays = compute_rays(self.camera, view.depth.shape)
            surfaces = view.hits.locate_on(self.world.triangles(time, previous_time)) - previous_pose[:3, 3]
            previous_points = (
                np.where(view.hits.found[..., None], surfaces, rays @ pose[:3, :3].T) @ previous_pose[:3, :3]
            )
            flow = previous_points[..., :2] / np.maximum(previous_points[..., 2:], 0.1) - rays[..., :2]
            layers["flow"] = (flow * (self.camera.fx, self.camera.fy)).astype(np.float32)
        return layers

    def write(self, directory: Path) -> Iterator[int]:
        """Write a plain folder, yielding after each frame. camera.json comes last, and marks it complete."""
        writes_sweeps = self.setup.time_offset is not None
        for index in range(self.setup.frames):
            layers = self.frame(index)
            if writes_sweeps:
                del layers["depth"], layers["beam"]
                (directory / "lidar").mkdir(parents=True, exist_ok=True)
                np.save(directory / "lidar" / f"{index:06}.npy", self.sweep(index))
            for name, layer in layers.items():
                (directory / name).mkdir(parents=True, exist_ok=True)
                pixels = encode_depth(layer, self.depth_scale) if layer.dtype.kind == "f" else layer
                write_png(directory / name / f"{index:06}.png", pixels)
            yield index
        poses = [self.world.pose(index / self.setup.fps)[:3].ravel() for index in range(self.setup.frames)]
        np.savetxt(directory / "poses.txt", poses, "%.9f")
        baseline = self.baseline if self.setup.stereo else None
        camera_file = CameraFile(
            **self.camera.to_dict(), baseline=baseline, depth_scale=self.depth_scale, fps=self.setup.fps
        )
        if writes_sweeps:
            camera_file.lidar_to_camera = self.mounting.tolist()
            camera_file.time_offset = self.setup.time_offset
        camera_file.write(directory / "camera.json")

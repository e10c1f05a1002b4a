"""A simulated street with one object on it whose motion is known, and a rig that stands or drives."""

from functools import cache

import numpy as np

from aperit import Camera
from aperit.classes import Label
from aperit.simulation import props
from aperit.simulation.mesh import Material, Mesh, make_box, make_sheet
from aperit.simulation.render import Renderer
from aperit.simulation.scene import RayScene
from aperit.simulation.sensors import Lidar
from aperit.simulation.textures import Texture

SHAPE = 192, 576
CAMERA = Camera.from_fov(77, *SHAPE[::-1])


def build_crate(rng):
    return make_box(
        (0, 0, 0), (1.6, 1.5, 1), Material(Label.OBJECT, props.sample_colour(rng, 0.3, 0.6, 0.3), Texture.PRINT, 3)
    )


OBJECTS = {"car": props.make_car, "person": props.make_person, "crate": build_crate}


def build_street(rng):
    yield make_sheet((-6, 6), (-5, 150), 0, Material(Label.ROAD, (0.2, 0.2, 0.2), Texture.GRAIN, 7))
    for side in (-1, 1):
        yield make_sheet(
            (6 * side, 90 * side), (-5, 150), 0, Material(Label.SIDEWALK, (0.35, 0.33, 0.3), Texture(4), 3)
        )
        for z in range(10, 100, 14):
            yield props.make_building(rng, 10, 12, 3).place_at(15 * side, z)
            yield props.make_tree(rng).place_at(8.5 * side, z + 7)


class Encounter:
    """The object starts at `position` and has `velocity`, both as (x, z). The rig drives along z at `speed`."""

    def __init__(self, object_type, position, velocity, speed=0, fps=10, seed=0):
        rng = np.random.default_rng(seed)
        self._renderer = Renderer(CAMERA, SHAPE, False, rng)
        self._lidar = Lidar(64, CAMERA, SHAPE, rng)
        self._street = Mesh.from_parts(build_street(rng))
        self._object = OBJECTS[object_type](rng).place_at(*position, np.arctan2(*velocity))
        self._velocity = np.array([velocity[0], 0, velocity[1]], np.float32)
        self._speed = speed
        self._fps = fps
        self.frame = cache(self._render_frame)

    def _render_frame(self, index):
        time = index / self._fps
        rng = np.random.default_rng(index)
        pose = np.eye(4)
        pose[:3, 3] = 0, -1.5, self._speed * time
        moved = np.concatenate([self._street.triangles, self._object.triangles + time * self._velocity])
        scene = RayScene(Mesh.from_parts([self._street, self._object]), moved)
        view = self._renderer.render_view(scene, pose, rng)
        depth, beam = self._lidar.render_sweep(scene, pose, time, rng)
        is_object = view.hits.triangle >= len(self._street.triangles)
        layers = {"image": view.image, "truth": view.depth, "depth": depth, "beam": beam, "object": is_object}
        return layers | {"pose": pose, "time": time}

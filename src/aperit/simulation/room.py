"""A furnished room, seen by a hand-held camera that circles its table."""

import numpy as np
from numpy.random import Generator

from aperit.classes import Label
from aperit.simulation import props
from aperit.simulation.mesh import Material, Mesh, build_rotation, make_box, make_cylinder, make_ellipsoid, make_foliage
from aperit.simulation.props import sample_colour
from aperit.simulation.scene import RayScene
from aperit.simulation.textures import Texture

FINISHES = (Texture.SMOOTH, Texture.SMOOTH, Texture.GRAIN, Texture.PLANKS, Texture.TILES, Texture.MOTTLE)


class Room:
    indoors = True

    def __init__(self, rng: Generator) -> None:
        self._orbit_radius, self._start_angle = rng.uniform(1.1, 2.4), rng.uniform(0, 2 * np.pi)
        self._height, self._pitch = rng.uniform((0.9, -0.25), (1.8, 0.45))
        width, length = 2 * self._orbit_radius + rng.uniform(1.8, 7, 2)
        height = rng.uniform(2.4, 3.8)
        wall = Material(Label.WALL, sample_colour(rng, 0.45, 0.95, 0.08), FINISHES[rng.integers(3)], 3)
        shell = make_box((0, -0.1, 0), (width, height + 0.1, length), wall)
        shell.materials["label"][(shell.triangles[..., 1] < -1).all(1)] = Label.CEILING
        parts = [
            shell,
            make_box((0, -0.05, 0), (width, 0.05, length), _sample_finish(rng)._replace(label=Label.FLOOR, tile=3)),
            _make_table(rng, *rng.uniform((0.9, 0.6), (1.2 * self._orbit_radius, 0.9 * self._orbit_radius))),
        ]
        for quarter_turns, (wall_length, room_depth) in enumerate([(width, length), (length, width)] * 2):
            for x in rng.uniform(-0.42, 0.42, rng.integers(2, 6)) * wall_length:
                parts.append(
                    _make_wall_object(rng).place_at(x, room_depth / 2).place_at(0, 0, quarter_turns * np.pi / 2)
                )
        for _ in range(rng.integers(4, 14)):
            x, z = rng.uniform(-0.45, 0.45, 2) * (width, length)
            if abs(np.hypot(x, z) - self._orbit_radius) > 0.8:  # clear of the camera's path
                parts.append(_make_freestanding_object(rng).place_at(x, z, rng.uniform(0, 2 * np.pi)))
        mesh = Mesh.from_parts(parts)
        self._scene, self._triangles = RayScene(mesh, mesh.triangles), mesh.triangles

    def scene(self, time: float) -> RayScene:
        return self._scene

    def triangles(self, time: float, at_time: float) -> np.ndarray:
        return self._triangles

    def pose(self, time: float) -> np.ndarray:
        angle = self._start_angle + 0.25 * time
        pitch = self._pitch - np.arctan2(self._height - 0.75, self._orbit_radius) + 0.05 * np.sin(1.3 * time)
        pose = np.eye(4)
        pose[:3, :3] = build_rotation(angle + 0.35 * np.sin(2 * angle), pitch, 0.08 * np.sin(3 * angle))
        pose[:3, 3] = -self._orbit_radius * np.sin(angle), -self._height, -self._orbit_radius * np.cos(angle)
        return pose


def _sample_finish(rng: Generator) -> Material:
    return Material(
        Label.FURNITURE, sample_colour(rng, 0.1, 0.85, 0.2), FINISHES[rng.integers(len(FINISHES))], rng.uniform(0.8, 3)
    )


def _make_item(rng: Generator) -> Mesh:
    """A small object: a box, a can, a ball, a screen or a plant."""
    material = Material(
        Label.OBJECT, sample_colour(rng, 0.05, 0.8, 0.5), Texture(int(rng.choice([0, 2, 9, 9]))), rng.uniform(0.3, 1)
    )
    variant, size = rng.random(), rng.uniform(0.04, 0.3, 3)
    if variant < 0.5:
        return make_box((0, 0, 0), size * (1, float(rng.choice([0.15, 1])), 1), material)
    if variant < 0.7:
        return make_cylinder((0, 0, 0), (0, size[1], 0), 0.02 + size[0] / 6, material, rng.uniform(0.5, 1.2))
    if variant < 0.8:
        return make_ellipsoid((0, size[1] / 2, 0), size / 2, material)
    stem = make_cylinder((0, 0, 0), (0, 0.2, 0), 0.04, material)
    if variant < 0.92:
        screen = Material(Label.OBJECT, sample_colour(rng, 0.1, 1) ** 3, gloss=float(rng.choice([0, 0.7])))
        return Mesh.from_parts(
            [
                stem,
                make_box((0, 0.12, 0), (0.52, 0.36, 0.04), material),
                make_box((0, 0.14, 0), (0.47, 0.32, 0.05), screen),
            ]
        )
    green = Material(Label.OBJECT, 2 * props.sample_green(rng), Texture.MOTTLE)
    return Mesh.from_parts([stem, make_foliage((0, 0.35, 0), (0.2, 0.2, 0.2), 0.06, 90, green, rng)])


def _make_clutter(rng: Generator, width: float, depth: float, height: float) -> list[Mesh]:
    positions = rng.uniform(-0.43, 0.43, (rng.poisson(9 * width * depth), 2)) * (width, depth)
    return [_make_item(rng).place_at(x, z, rng.uniform(0, np.pi), height) for x, z in positions]


def _make_legs(width: float, depth: float, height: float, material: Material) -> list[Mesh]:
    corners = [(x * width, z * depth) for x in (-0.45, 0.45) for z in (-0.45, 0.45)]
    return [make_cylinder((x, 0, z), (x, height, z), 0.022, material) for x, z in corners]


def _make_table(rng: Generator, width: float, depth: float) -> Mesh:
    top = make_box((0, 0.71, 0), (width, 0.04, depth), _sample_finish(rng))
    return Mesh.from_parts(
        [top, *_make_legs(width, depth, 0.71, _sample_finish(rng)), *_make_clutter(rng, width, depth, 0.75)]
    )


def _make_freestanding_object(rng: Generator) -> Mesh:
    variant, material = rng.random(), _sample_finish(rng)
    if variant < 0.35:
        seat, back = (
            make_box((0, 0.43, 0), (0.45, 0.06, 0.45), material),
            make_box((0, 0.49, 0.2), (0.45, 0.45, 0.05), material),
        )
        return Mesh.from_parts([seat, back, *_make_legs(0.45, 0.45, 0.43, _sample_finish(rng))])
    if variant < 0.5:
        return props.make_person(rng)
    if variant < 0.65:
        return _make_table(rng, 0.9, 0.6)
    material = material._replace(label=Label.OBJECT)
    if variant < 0.8:
        return Mesh.from_parts(
            [
                make_cylinder((0, 0, 0), (0, 1.5, 0), 0.015, material),
                make_cylinder((0, 1.5, 0), (0, 1.75, 0), 0.2, material, 0.5),
            ]
        )
    return make_box((0, 0, 0), rng.uniform(0.25, 0.8, 3), material)


def _make_wall_object(rng: Generator) -> Mesh:
    variant, material = rng.random(), _sample_finish(rng)
    width, height = rng.uniform((0.6, 0.6), (1.8, 2.1))
    if variant < 0.2:
        window = Material(Label.WALL, sample_colour(rng, 0.7, 0.95, 0.05) * 4, gloss=1)
        return make_box((0, 0.9, 0), (width, 1.3, 0.04), window)
    if variant < 0.45:
        return make_box(
            (0, 1, 0), (width, height / 2, 0.05), material._replace(label=Label.WALL, texture=Texture.PRINT)
        )
    if variant < 0.7:
        return make_box((0, 0, -0.25), (width, height, 0.5), material)
    shelves = [make_box((0, y, 0), (width, 0.03, 0.35), material) for y in np.arange(0.1, height, 0.45)]
    items = [item for y in np.arange(0.13, height, 0.45) for item in _make_clutter(rng, width, 0.35, y)]
    return Mesh.from_parts([*shelves, *items, *_make_legs(width, 0.35, height, material)]).place_at(0, -0.2)

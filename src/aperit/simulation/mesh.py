"""Triangle meshes with materials, and primitive solids. Positions are (x, height above the ground, z) in metres."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from aperit.simulation.textures import Texture

Vector = Sequence[float] | np.ndarray


class Material(NamedTuple):
    label: int
    colour: Vector
    texture: Texture = Texture.SMOOTH
    tile: float = 2.0  # metres over which the texture repeats
    gloss: float = 0.0  # 1 reflects the sky, and often gives a depth sensor no return


MATERIAL_DTYPE = np.dtype([("label", "u1"), ("colour", "f4", 3), ("texture", "i4"), ("tile", "f4"), ("gloss", "f4")])


@dataclass(frozen=True)
class Mesh:
    triangles: np.ndarray  # (N, 3, 3)
    materials: np.ndarray  # (N,) of MATERIAL_DTYPE

    @classmethod
    def from_triangles(cls, triangles: np.ndarray, material: Material) -> "Mesh":
        return cls(triangles.astype(np.float32), np.array([tuple(material)], MATERIAL_DTYPE).repeat(len(triangles)))

    @classmethod
    def from_parts(cls, parts: Iterable["Mesh"]) -> "Mesh":
        meshes = [cls(np.empty((0, 3, 3), np.float32), np.empty(0, MATERIAL_DTYPE)), *parts]
        paint = np.frombuffer(b"".join(mesh.materials.tobytes() for mesh in meshes), MATERIAL_DTYPE)
        return cls(np.concatenate([mesh.triangles for mesh in meshes]), paint)

    def place_at(self, x: float, z: float, yaw: float = 0.0, up: float = 0.0) -> "Mesh":
        """Return the mesh rotated by `yaw` radians about the vertical, then translated by (x, `up`, z) metres."""
        moved = self.triangles @ build_rotation(yaw=yaw).T + (x, -up, z)
        return Mesh(moved.astype(np.float32), self.materials)


def build_rotation(yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> np.ndarray:
    """Return a 3x3 rotation from radians: to the right, upwards and clockwise, as seen from behind."""
    yaw_matrix, pitch_matrix, roll_matrix = (
        cv2.Rodrigues(axis)[0] for axis in np.array([[0, yaw, 0], [pitch, 0, 0], [0, 0, roll]], float)
    )
    return yaw_matrix @ pitch_matrix @ roll_matrix


def _join_rings(rings: np.ndarray) -> np.ndarray:
    """Return the triangles that join each of (R, S, 3) rings of S vertices to the next."""
    rolled = np.roll(rings, 1, axis=1)
    halves = np.stack([rings[:-1], rolled[:-1], rings[1:]], 2), np.stack([rolled[:-1], rolled[1:], rings[1:]], 2)
    return np.concatenate(halves).reshape(-1, 3, 3)


_CORNERS = np.array(list(product((-0.5, 0.5), (0.0, -1.0), (-0.5, 0.5))))
_FACES = np.array([(0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (0, 2, 6, 4), (1, 3, 7, 5)])
_BOX = _CORNERS[_FACES[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)]
_ANGLES = np.linspace(0, 2 * np.pi, 10, endpoint=False)
_CIRCLE = np.stack([np.cos(_ANGLES), 0 * _ANGLES, np.sin(_ANGLES)], 1)
_SPHERE = _join_rings(np.stack([np.sin(a) * _CIRCLE + (0, np.cos(a), 0) for a in np.linspace(0, np.pi, 7)]))


def _to_world(position: Vector) -> np.ndarray:
    """Convert (x, height above the ground, z) to the world's axes, in which y points down."""
    return np.multiply(position, (1, -1, 1))


def make_box(base: Vector, size: Vector, material: Material, top: tuple[float, float] = (1, 1)) -> Mesh:
    """A box with the centre of its base at `base`. `top` scales its upper face in x and z."""
    corners = _BOX * np.where(_BOX[..., 1:2] < 0, (top[0], 1, top[1]), 1)
    return Mesh.from_triangles(corners * size + _to_world(base), material)


def make_sheet(x: tuple[float, float], z: tuple[float, float], height: float, material: Material) -> Mesh:
    """A horizontal rectangle, cut into 3 m strips so that it can follow a curved road."""
    cuts = [z[0], *range(3 * int(z[0] // 3 + 1), int(np.ceil(z[1])), 3), z[1]]
    rings = np.array([[(x[0], -height, cut), (x[1], -height, cut)] for cut in cuts])
    halves = (
        np.stack([rings[:-1, 0], rings[:-1, 1], rings[1:, 0]], 1),
        np.stack([rings[:-1, 1], *rings[1:].swapaxes(0, 1)], 1),
    )
    return Mesh.from_triangles(np.concatenate(halves), material)


def make_cylinder(start: Vector, end: Vector, radius: float, material: Material, taper: float = 1.0) -> Mesh:
    """A closed cylinder. `taper` scales its radius at `end`."""
    a, b = _to_world(start), _to_world(end)
    perpendiculars = np.linalg.svd((b - a)[None])[2][1:]
    ring = radius * _CIRCLE[:, ::2] @ perpendiculars
    return Mesh.from_triangles(
        _join_rings(np.stack([a + 0 * ring, a + ring, b + taper * ring, b + 0 * ring])), material
    )


def make_ellipsoid(centre: Vector, radii: Vector, material: Material) -> Mesh:
    """An ellipsoid."""
    return Mesh.from_triangles(_SPHERE * radii + _to_world(centre), material)


def make_foliage(
    centre: Vector, radii: Vector, size: float, count: int, material: Material, rng: np.random.Generator
) -> Mesh:
    """`count` random triangles of about `size` metres, near the surface of an ellipsoid."""
    directions = rng.normal(size=(count, 1, 3))
    directions *= rng.uniform(0.6, 1.05, (count, 1, 1)) / np.linalg.norm(directions, axis=-1, keepdims=True)
    return Mesh.from_triangles(
        directions * radii + rng.uniform(-size, size, (count, 3, 3)) + _to_world(centre), material
    )

"""Ray casting against one instant of a world."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from aperit.common.extras import require_extra
from aperit.simulation.mesh import Mesh


@dataclass(frozen=True)
class Hits:
    """Ray intersections, with the rays' leading shape. The other fields are undefined where `found` is false."""

    found: np.ndarray
    distance: np.ndarray  # in lengths of the ray's direction
    point: np.ndarray
    normal: np.ndarray  # of unit length, facing the ray
    incidence_cosine: np.ndarray  # the cosine of the angle of incidence
    triangle: np.ndarray
    barycentric: tuple[np.ndarray, np.ndarray]  # barycentric coordinates

    def locate_on(self, triangles: np.ndarray) -> np.ndarray:
        """Return the hit points on another placement of the scene's (N, 3, 3) `triangles`."""
        u, v = self.barycentric
        return np.einsum("...ij,...i->...j", triangles.take(self.triangle, axis=0), np.stack([1 - u - v, u, v], -1))


class RayScene:
    def __init__(self, rest_mesh: Mesh, triangles: np.ndarray) -> None:
        """`rest_mesh` holds the materials and anchors the textures. `triangles` (N, 3, 3) is its current placement."""
        with require_extra("simulate"):
            from embreex.mesh_construction import TriangleMesh
            from embreex.rtcore_scene import EmbreeScene
        self._rest_mesh = rest_mesh
        self._embree = EmbreeScene()
        TriangleMesh(self._embree, np.ascontiguousarray(triangles, np.float32))

    def cast_rays(self, origin: np.ndarray, directions: np.ndarray) -> Hits:
        """Cast rays from a (3,) `origin` along (..., 3) `directions`, in the world's frame."""
        shape = directions.shape[:-1]
        intersections = self._embree.run(*_flatten_vectors(origin, directions), output=1)
        found = (intersections["primID"] >= 0).reshape(shape)
        distance = np.where(found, intersections["tfar"].reshape(shape), np.float32(1))
        normal = normalise_vectors(
            np.where(found[..., None], intersections["Ng"].reshape(directions.shape), directions)
        )
        cosine = dot_product(normal, normalise_vectors(directions))
        point = (origin + directions * distance[..., None]).astype(np.float32)
        triangle = np.maximum(intersections["primID"], 0).reshape(shape)
        u, v = (np.where(found, intersections[key].reshape(shape), 0) for key in "uv")
        return Hits(found, distance, point, normal * -np.sign(cosine)[..., None], abs(cosine), triangle, (u, v))

    def is_occluded(self, origins: np.ndarray, direction: np.ndarray) -> np.ndarray:
        """Return whether a ray along `direction` from each of the (..., 3) `origins` hits anything."""
        return (self._embree.run(*_flatten_vectors(origins, direction), query="OCCLUDED") != -1).reshape(
            origins.shape[:-1]
        )

    def get_material(self, hits: Hits, field: str) -> np.ndarray:
        """Return one field of the `Material` at each hit."""
        return self._rest_mesh.materials[field].take(hits.triangle, axis=0)

    def get_rest_points(self, hits: Hits) -> np.ndarray:
        """The hit points on the unmoved mesh, so that textures travel with their objects."""
        return hits.locate_on(self._rest_mesh.triangles)


class World(Protocol):
    indoors: bool

    def scene(self, time: float) -> RayScene: ...

    def triangles(self, time: float, at_time: float) -> np.ndarray:
        """Return the (N, 3, 3) triangles of the scene at `time`, placed as they are at `at_time`. Both are seconds."""
        ...

    def pose(self, time: float) -> np.ndarray:
        """Return the 4x4 camera-to-world transform at `time`, in seconds."""
        ...


def dot_product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.einsum("...i,...i->...", a, b)


def normalise_vectors(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt(dot_product(vectors, vectors) + 1e-30)[..., None]


def _flatten_vectors(*arrays: np.ndarray) -> list[np.ndarray]:
    return [np.ascontiguousarray(array, np.float32).reshape(-1, 3) for array in np.broadcast_arrays(*arrays)]

"""An endless street, generated in blocks around a moving camera."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import numpy as np
from numpy.random import Generator

from aperit.classes import Label
from aperit.simulation import props
from aperit.simulation.mesh import Material, Mesh, build_rotation, make_sheet
from aperit.simulation.props import sample_colour
from aperit.simulation.scene import RayScene
from aperit.simulation.textures import Texture

BLOCK, BEHIND, AHEAD = 30.0, 20.0, 190.0  # metres
LANE, PARKING = 3.3, 2.2
Builder = Callable[[Generator, int], Iterator[Mesh]]  # the contents of one block, from z = 0 to BLOCK


class Street:
    """Everything is built along a straight, level z axis, then sheared to follow bends and hills."""

    indoors = False

    def __init__(self, rng: Generator) -> None:
        self._seed = int(rng.integers(2**32))
        self._speed = rng.uniform(4, 13)
        self._height = rng.choice([rng.uniform(1.2, 1.8)] * 3 + [rng.uniform(0.5, 2.8)])
        self._mount = rng.normal(0, 0.05) + rng.choice([0] * 8 + [0.9, -0.9]), rng.normal(0, 0.045), rng.normal(0, 0.01)
        self._bend, self._hill = rng.uniform(0, 1) ** 2 * 14, rng.uniform(0, 1) ** 2 * 2.2
        self._phase = rng.uniform(0, 2 * np.pi)
        self._building_density, self._tree_density, self._traffic_density = rng.uniform((-0.1, 0.1, 0.2), (1.2, 1, 0.9))
        self._pavement, self._kerb = rng.uniform((1.5, 0.05), (4.5, 0.15))
        self._asphalt = Material(
            Label.ROAD, sample_colour(rng, 0.08, 0.3, 0.03), Texture.GRAIN, 7, float(rng.choice([0, 0, 0.15]))
        )
        self._paving = Material(
            Label.SIDEWALK, sample_colour(rng, 0.15, 0.42, 0.07), Texture(int(rng.choice([1, 4, 5]))), 3
        )
        self._grass = Material(Label.TERRAIN, 1.3 * props.sample_green(rng), Texture.MOTTLE, 6)
        driving_side = rng.choice([1, 1, -1])  # right or left
        lanes = [driving_side * LANE * i for i in range(-rng.integers(1, 3), rng.integers(1, 3))]
        self._lanes, self._parked = sorted(lanes), rng.random(2) < 0.6
        self._edges = (
            min(lanes) - LANE / 2 - PARKING * self._parked[0],
            max(lanes) + LANE / 2 + PARKING * self._parked[1],
        )
        self._layers: list[tuple[float, Builder]] = [
            (0.0, self._build_ground),
            (0.0, self._build_frontage),
            (0.0, self._build_kerbside),
        ]
        for x in lanes:
            speed = self._speed if x == 0 else rng.uniform(5, 14) * np.sign(driving_side * x)
            self._layers.append((speed, partial(self._build_traffic, x, speed)))
        for side, edge in zip((-1, 1), self._edges, strict=True):
            self._layers.append(
                (float(rng.choice([-1.3, 1.3])), partial(self._build_pedestrians, edge + side * 0.6 * self._pavement))
            )
        self._get_block = lru_cache(maxsize=128)(self._build_block)

    def pose(self, time: float) -> np.ndarray:
        z = self._speed * time + 1.5 * np.sin(0.5 * time)
        here, ahead = self._get_road_offset(np.array([z, z + 1]))
        sway = np.arctan(ahead[0] - here[0]), np.arctan(here[1] - ahead[1]) + 0.003 * np.sin(7 * time)
        pose = np.eye(4)
        pose[:3, :3] = build_rotation(*sway) @ build_rotation(*self._mount)
        pose[:3, 3] = here + np.array([0.4 * np.sin(0.4 * time + self._phase), -self._height, z])
        return pose

    def scene(self, time: float) -> RayScene:
        return RayScene(*self._assemble_blocks(time, time))

    def triangles(self, time: float, at_time: float) -> np.ndarray:
        return self._assemble_blocks(time, at_time)[1]

    def _assemble_blocks(self, time: float, at_time: float) -> tuple[Mesh, np.ndarray]:
        blocks: list[Mesh] = []
        starts = []
        for layer, (speed, _) in enumerate(self._layers):
            z = (self._speed - speed) * time
            for index in range(int((z - BEHIND) // BLOCK), int((z + AHEAD) // BLOCK) + 1):
                blocks.append(self._get_block(layer, index))
                starts.append(index * BLOCK + speed * at_time)
        rest_mesh = Mesh.from_parts(blocks)
        moved = rest_mesh.triangles.copy()
        moved[..., 2] += np.repeat(np.array(starts, np.float32), [len(block.materials) for block in blocks])[:, None]
        return rest_mesh, moved + self._get_road_offset(moved[..., 2])

    def _get_road_offset(self, z: np.ndarray) -> np.ndarray:
        return np.stack(
            [self._bend * np.sin(z / 60 + self._phase), self._hill * np.sin(z / 45 + 3 * self._phase), 0 * z], -1
        )

    def _build_block(self, layer: int, index: int) -> Mesh:
        return Mesh.from_parts(self._layers[layer][1](np.random.default_rng([self._seed, layer, index % 2**32]), index))

    def _build_ground(self, rng: Generator, index: int) -> Iterator[Mesh]:
        span, line = (0, BLOCK), self._asphalt._replace(colour=(0.7, 0.7, 0.68))
        yield make_sheet((self._edges[0] - 0.1, self._edges[1] + 0.1), span, 0, self._asphalt)
        for x in self._lanes[1:]:
            yield from (make_sheet((x - 1.72, x - 1.58), (z, z + 3), 0.006, line) for z in np.arange(0, BLOCK, 6))
        if rng.random() < 0.12:
            yield from (
                make_sheet((x, x + 0.5), (3, 6), 0.009, line) for x in np.arange(self._edges[0], self._edges[1] - 0.5)
            )
        for side, edge in zip((-1, 1), self._edges, strict=True):
            outer, top = edge + side * self._pavement, self._paving if self._building_density > 0.1 else self._grass
            kerb = make_sheet((edge, edge + side * 0.03), span, 0, self._paving._replace(texture=Texture.GRAIN))
            kerb.triangles[..., 1] -= self._kerb * (abs(kerb.triangles[..., 0] - edge) > 0.01)
            yield kerb
            yield make_sheet((edge + side * 0.03, outer), span, self._kerb, top)
            yield make_sheet(
                (outer, side * 150), span, self._kerb, self._paving if self._building_density > 0.85 else self._grass
            )

    def _build_frontage(self, rng: Generator, index: int) -> Iterator[Mesh]:
        for side, edge in zip((-1, 1), self._edges, strict=True):
            outer, plots = edge + side * self._pavement, rng.integers(1, 4)
            for z in np.arange(plots) * BLOCK / plots:
                length, depth = BLOCK / plots, rng.uniform(8, 14)
                garden = rng.uniform(0, 14) * max(1 - self._building_density, 0.08)
                if rng.random() < self._building_density:
                    storeys = int(rng.integers(1, 3 + 4 * self._building_density**2))
                    house = props.make_building(rng, depth, length * rng.uniform(0.65, 1), storeys)
                    yield house.place_at(outer + side * (garden + depth / 2), z + length / 2, rng.normal(0, 0.04))
                else:
                    for _ in range(rng.poisson(4 * self._tree_density / plots)):
                        yield props.make_tree(rng).place_at(
                            outer + side * rng.uniform(2, 18), z + rng.uniform(0, length)
                        )
                if garden > 1 and rng.random() < 0.6:
                    yield props.make_boundary(rng, length).place_at(outer + side * 0.3, z, up=self._kerb)
            distant = (
                props.make_building(rng, 15, 25, int(rng.integers(2, 7)))
                if rng.random() < self._building_density
                else props.make_tree(rng)
            )
            yield distant.place_at(outer + side * rng.uniform(35, 80), rng.uniform(0, BLOCK), rng.uniform(0, 3))

    def _build_kerbside(self, rng: Generator, index: int) -> Iterator[Mesh]:
        for side, edge, parked in zip((-1, 1), self._edges, self._parked, strict=True):
            for z in rng.uniform(0, BLOCK, rng.integers(1, 4)):
                yield props.make_pole(rng, -side).place_at(
                    edge + side * rng.uniform(0.3, 1), z, rng.normal(0, 0.2), self._kerb
                )
            for z in rng.uniform(0, BLOCK, rng.poisson(self._tree_density)):
                yield props.make_tree(rng).place_at(edge + side * rng.uniform(0.9, 1.4), z)
            for z in np.arange(3, BLOCK, 6):
                if parked and rng.random() < self._traffic_density:
                    yaw = rng.choice([0, np.pi]) + rng.normal(0, 0.05)
                    yield props.make_car(rng).place_at(
                        edge - side * rng.uniform(0.7, 1.1), z + rng.uniform(-0.5, 0.5), yaw
                    )

    def _build_traffic(self, x: float, speed: float, rng: Generator, index: int) -> Iterator[Mesh]:
        for z in (0, BLOCK / 2):
            is_ego_position = x == 0 and index == 0 and z == 0
            if rng.random() < 0.6 * self._traffic_density and not is_ego_position:
                builders = [props.make_car] * 7 + [props.make_large_vehicle, props.make_cyclist]
                vehicle = builders[rng.integers(len(builders))](rng)
                yield vehicle.place_at(x + rng.normal(0, 0.2), z + rng.uniform(-2, 2), np.pi * (speed < 0))

    def _build_pedestrians(self, x: float, rng: Generator, index: int) -> Iterator[Mesh]:
        for z in rng.uniform(0, BLOCK, rng.poisson(0.3 + 3 * self._traffic_density * max(self._building_density, 0))):
            yield props.make_person(rng).place_at(x + rng.uniform(-0.5, 0.5), z, rng.normal(0, 0.6), self._kerb)

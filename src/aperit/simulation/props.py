"""Random street objects. Each stands at the origin and faces along z. Sizes are in metres."""

import numpy as np
from numpy.random import Generator

from aperit.classes import Label
from aperit.simulation.mesh import Material, Mesh, make_box, make_cylinder, make_ellipsoid, make_foliage
from aperit.simulation.textures import Texture

DARK = (0.025, 0.025, 0.025)
SIGN_COLOURS = (0.7, 0.03, 0.03), (0.03, 0.15, 0.6), (0.8, 0.6, 0.03), (0.8, 0.8, 0.8), (0.3, 0.3, 0.3)


def sample_colour(
    rng: Generator, min_brightness: float, max_brightness: float, colour_sigma: float = 0.15
) -> np.ndarray:
    """Sample a linear RGB colour with a brightness in the given range and a log-normal `colour_sigma`."""
    return np.minimum(rng.uniform(min_brightness, max_brightness) * np.exp(rng.normal(0, colour_sigma, 3)), 0.95)


def sample_green(rng: Generator) -> np.ndarray:
    return sample_colour(rng, 0.05, 0.2) * (rng.uniform(0.5, 1.1), 1, rng.uniform(0.2, 0.5))


def _make_wheels(label: Label, width: float, length: float, radius: float) -> list[Mesh]:
    tyre, hub = Material(label, DARK), Material(label, (0.4, 0.4, 0.42))
    return [
        make_cylinder(
            (side * (width / 2 - 0.22), radius, z), (side * (width / 2 + offset), radius, z), radius * scale, material
        )
        for side in (-1, 1)
        for z in (-0.31 * length, 0.31 * length)
        for scale, offset, material in ((1, 0.01, tyre), (0.58, 0.02, hub))
    ]


def _make_vehicle_ends(label: Label, width: float, length: float, height: float) -> list[Mesh]:
    """Return a vehicle's lights, number plates and bumpers."""
    parts = []
    for z, lamp in ((-length / 2, (0.5, 0.02, 0.02)), (length / 2, (0.9, 0.9, 0.8))):
        parts += [make_box((x * width, height, z), (0.32, 0.15, 0.1), Material(label, lamp)) for x in (-0.36, 0.36)]
        parts.append(
            make_box((0, height - 0.22, z), (0.5, 0.11, 0.1), Material(label, (0.8, 0.8, 0.8), Texture.PRINT, 0.4))
        )
        parts.append(make_box((0, height - 0.48, z), (0.94 * width, 0.18, 0.12), Material(label, DARK)))
    return parts


def make_car(rng: Generator) -> Mesh:
    width, length, waist, roof = rng.uniform((1.65, 3.7, 0.85, 0.45), (1.9, 4.9, 1.05, 0.7))
    paint = Material(Label.CAR, sample_colour(rng, 0.15, 0.9, float(rng.choice([0.02, 0.05, 0.6]))) ** 2, gloss=0.25)
    glass = Material(Label.CAR, DARK, gloss=0.6)
    cabin = rng.uniform(0.55, 0.76) * length
    back = -(0.74 * cabin - 0.34 * length)
    parts = [
        make_box((0, 0.22, 0), (width, waist - 0.42, length), paint),
        make_box((0, waist - 0.2, 0), (width, 0.2, length), paint, (0.94, 0.95)),
        make_box((0, waist, back), (0.92 * width, roof, cabin), glass, (0.82, 0.66)),
        make_box((0, waist + roof - 0.02, back), (0.78 * width, 0.07, 0.68 * cabin), paint, (0.9, 0.9)),
        *_make_wheels(Label.CAR, width, length, 0.32),
        *_make_vehicle_ends(Label.CAR, width, length, waist - 0.25),
    ]
    for x, z in ((x * width, z * cabin) for x in (-0.46, 0.46) for z in (-0.5, 0, 0.5)):
        parts.append(make_cylinder((x, waist, back + z), (0.82 * x, waist + roof, back + 0.66 * z), 0.05, paint))
    return Mesh.from_parts(parts)


def make_large_vehicle(rng: Generator) -> Mesh:
    """A box truck or a bus."""
    label = Label.BUS if rng.random() < 0.4 else Label.TRUCK
    length, height = rng.uniform((6, 2.7), (11, 3.6))
    paint = Material(
        label, sample_colour(rng, 0.3, 0.9, 0.25), Texture.PRINT if rng.random() < 0.4 else Texture.SMOOTH, 9
    )
    glass = Material(label, DARK, gloss=0.6)
    if label == Label.BUS:
        body = [
            make_box((0, 0.3, 0), (2.45, height - 0.3, length), paint),
            make_box((0, 1.4, 0), (2.5, 1.1, length + 0.05), glass),
        ]
    else:
        body = [
            make_box((0, 1.0, -1), (2.45, height - 1, length - 2), paint),
            make_box((0, 0.45, 0), (2.1, 0.55, length), Material(label, DARK)),
            make_box((0, 0.6, length / 2 - 0.9), (2.2, 1.9, 1.8), paint, (0.92, 0.85)),
            make_box((0, 1.55, length / 2 - 0.6), (2.16, 0.7, 1.15), glass),
        ]
    return Mesh.from_parts(
        [*body, *_make_wheels(label, 2.45, length, 0.48), *_make_vehicle_ends(label, 2.4, length, 0.85)]
    )


def make_person(rng: Generator, label: Label = Label.PERSON) -> Mesh:
    top, trousers = (
        Material(label, sample_colour(rng, 0.02, max_brightness, 0.5), Texture.MOTTLE, 1)
        for max_brightness in (0.5, 0.2)
    )
    skin, stride = Material(label, rng.uniform(0.15, 0.7) * np.array([1, 0.68, 0.52])), rng.uniform(-0.3, 0.3)
    parts = [
        make_ellipsoid((0, 1.2, 0), (0.22, 0.38, 0.15), top),
        make_ellipsoid((0, 1.63, 0.01), (0.085, 0.12, 0.1), skin),
        make_ellipsoid((0, 1.68, -0.02), (0.095, 0.09, 0.1), Material(label, sample_colour(rng, 0.01, 0.15))),
    ]
    for side in (-1, 1):
        parts.append(make_cylinder((0.09 * side, 0.98, 0), (0.11 * side, 0, side * stride), 0.1, trousers, 0.6))
        parts.append(make_cylinder((0.19 * side, 1.44, 0), (0.27 * side, 0.82, -0.7 * side * stride), 0.06, top, 0.7))
    body = Mesh.from_parts(parts)
    return Mesh(body.triangles * np.float32(rng.uniform(0.85, 1.08)), body.materials)


def make_cyclist(rng: Generator) -> Mesh:
    frame, tyre = Material(Label.BICYCLE, sample_colour(rng, 0.05, 0.5, 0.6)), Material(Label.BICYCLE, DARK)
    rim = [(0, 0.34 + 0.33 * np.sin(a), 0.33 * np.cos(a)) for a in np.linspace(0, 2 * np.pi, 11)]
    wheel = Mesh.from_parts(make_cylinder(rim[i], rim[i + 1], 0.025, tyre) for i in range(10))
    joints = [(0, 0.34, -0.55), (0, 0.9, -0.2), (0, 0.3, 0), (0, 1.0, 0.4), (0, 0.34, 0.55)]
    tubes = [make_cylinder(joints[i], joints[i + 1], 0.025, frame) for i in range(4)]
    rider = make_person(rng, Label.RIDER).place_at(0, -0.1, up=0.15)
    return Mesh.from_parts([wheel.place_at(0, -0.55), wheel.place_at(0, 0.55), *tubes, rider])


def make_bush(rng: Generator, centre: np.ndarray, radii: np.ndarray) -> Mesh:
    material = Material(Label.VEGETATION, sample_green(rng), Texture.FOLIAGE, rng.uniform(3, 6))
    core = make_ellipsoid(centre, radii * rng.uniform(0.45, 0.85), material)
    return Mesh.from_parts([core, make_foliage(centre, radii, 0.06 + 0.13 * float(radii.mean()), 260, material, rng)])


def make_tree(rng: Generator) -> Mesh:
    trunk, crown = rng.uniform((2, 1.2), (5, 3.5))
    bark = Material(Label.VEGETATION, sample_colour(rng, 0.04, 0.16) * (1, 0.8, 0.6), Texture.MOTTLE, 1)
    parts = [make_cylinder((0, -0.2, 0), (0, trunk, 0), 0.07 * crown + 0.04, bark, 0.7)]
    bare, slender = rng.random() < 0.12, rng.uniform(0.5, 1)
    for _ in range(12 if bare else 5):
        extent = 0.8 * slender
        tip = rng.uniform((-extent, 0.3, -extent), (extent, 2, extent)) * crown + (0, trunk, 0)
        parts.append(make_cylinder((0, trunk - 0.3, 0), tip, 0.035 * crown, bark, 0.3))
        if not bare:
            parts.append(make_bush(rng, tip, rng.uniform(0.5, 0.8, 3) * crown))
    return Mesh.from_parts(parts)


def make_pole(rng: Generator, towards_road: float) -> Mesh:
    """A lamp post, a sign, a traffic light or a bollard."""
    metal, variant = Material(Label.POLE, sample_colour(rng, 0.05, 0.55, 0.05)), rng.random()
    if variant < 0.15:
        return make_cylinder((0, 0, 0), (0, rng.uniform(0.7, 1.2), 0), rng.uniform(0.04, 0.08), metal)
    height = rng.uniform(5, 9) if variant < 0.5 else rng.uniform(2.3, 3.6)
    parts = [make_cylinder((0, 0, 0), (0, height, 0), rng.uniform(0.009, 0.017) * height, metal, 0.8)]
    if variant < 0.5:
        tip = towards_road * rng.uniform(0.3, 3), height + 0.3, 0
        parts += [make_cylinder((0, height, 0), tip, 0.045, metal), make_ellipsoid(tip, (0.35, 0.1, 0.15), metal)]
    elif variant < 0.87:
        colour = SIGN_COLOURS[rng.integers(len(SIGN_COLOURS))]
        rim, face = Material(Label.TRAFFIC_SIGN, colour), Material(Label.TRAFFIC_SIGN, (0.85,) * 3, Texture.PRINT, 1.5)
        if rng.random() < 0.5:
            parts += [
                make_cylinder((0, height, -0.06), (0, height, z), r, m)
                for z, r, m in ((-0.08, 0.35, rim), (-0.09, 0.23, face))
            ]
        else:
            size = (*rng.uniform((0.4, 0.4), (1.4, 1.0)), 0.03)
            top = int(rng.choice([0, 1, 1])), 1  # a triangle or a rectangle
            parts.append(make_box((0, height - 0.3, -0.07), size, rim._replace(texture=Texture.PRINT), top))
    else:
        lit = rng.integers(3)
        lamp = Material(Label.TRAFFIC_LIGHT, [(0.1, 3, 1), (3, 2, 0.1), (3, 0.1, 0.1)][lit])
        parts.append(make_box((0, height, 0), (0.32, 0.95, 0.25), Material(Label.TRAFFIC_LIGHT, DARK)))
        parts.append(make_ellipsoid((0, height + 0.18 + 0.3 * lit, -0.1), (0.1, 0.1, 0.07), lamp))
    return Mesh.from_parts(parts)


def make_boundary(rng: Generator, length: float) -> Mesh:
    """A fence, rail, wall or hedge, from the origin along z."""
    variant, height = rng.random(), rng.uniform(0.8, 2.0)
    if variant < 0.3:
        radii = np.array([0.7, 0.6 * height, 1.3])
        return Mesh.from_parts(make_bush(rng, np.array([0, height / 2, z]), radii) for z in np.arange(0.8, length, 1.6))
    if variant < 0.5:
        stone = Material(Label.WALL, sample_colour(rng, 0.15, 0.6), Texture(int(rng.choice([1, 2, 4]))), 3)
        return Mesh.from_parts(
            make_box((0, -0.2, z + 1.5), (0.3, height, 3), stone) for z in np.arange(0, length - 2, 3)
        )
    wood = Material(Label.FENCE, sample_colour(rng, 0.05, 0.6, 0.2), Texture.GRAIN)
    pitch, slat, rail = (rng.uniform(0.14, 0.3), rng.uniform(0.03, 0.12), 0.06) if variant < 0.8 else (2.0, 0.1, 0.2)
    post = make_box((0, 0, 0), (0.04, height, slat), wood)
    posts = post.triangles + np.arange(0, length, pitch)[:, None, None, None] * (0, 0, 1)
    rails = [
        make_box((0, y * height, z + 1.5), (0.06, rail, 3), wood)
        for y in (0.3, 0.8)
        for z in np.arange(0, length - 2, 3)
    ]
    return Mesh.from_parts([Mesh.from_triangles(posts.reshape(-1, 3, 3), wood), *rails])


def make_building(rng: Generator, depth: float, length: float, storeys: int) -> Mesh:
    colour, height = sample_colour(rng, 0.2, 0.85, 0.1) * (1, rng.uniform(0.7, 1), rng.uniform(0.55, 1)), 3.0 * storeys
    front = Material(Label.BUILDING, colour, Texture(int(rng.choice([7, 7, 7, 8, 8, 4, 0]))), 12)
    plinth = Material(
        Label.BUILDING, sample_colour(rng, 0.1, 0.6), Texture(int(rng.choice([1, 4, 9]))), rng.uniform(3, 6)
    )
    tiles = Material(
        Label.BUILDING, sample_colour(rng, 0.08, 0.3) * (1, *[rng.uniform(0.35, 1)] * 2), Texture.BRICKS, 5
    )
    pitched = rng.random() < 0.65
    ridge = ((0, 1), (1, 0), (0, 0.5))[rng.integers(3)] if pitched else (1, 1)
    parts = [
        make_box(
            (0, -1, 0),
            (depth, height + 1, length),
            front._replace(tile=3) if front.texture == Texture.BRICKS else front,
        ),
        make_box((0, -1, 0), (depth + 0.15, 1 + float(rng.choice([0.6, 0.6, 2.8])), length + 0.15), plinth),
        make_box((0, height, 0), (depth + 0.8, rng.uniform(2, 4.5) if pitched else 0.3, length + 0.8), tiles, ridge),
    ]
    if rng.random() < 0.4:
        z = rng.uniform(-0.3, 0.3) * length
        parts += [make_box((0, 3 * floor, z), (depth + 2, 1, 3), plinth) for floor in range(1, storeys)]
    return Mesh.from_parts(parts)

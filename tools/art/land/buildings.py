"""What people build, pitch and leave lying about."""

import numpy as np
from numpy.random import Generator

from game.drawing.liveries import Livery
from tools.art.land.barriers import WOOD
from tools.art.land.canvas import INK
from tools.art.land.lands import Land
from tools.art.land.stones import block, rock, rocks
from tools.art.shapes import (
    Array,
    Colour,
    Field,
    Part,
    Shape,
    blend,
    blob,
    box,
    coats,
    limb,
    mix,
    place,
    plate,
    ripple,
    trim,
    turn,
    vec,
)

BEAM, GOLD, CANVAS, DOORWAY = (84, 56, 38), (232, 184, 74), (200, 184, 152), (44, 30, 30)


def _drum(bottom: float, top: float, below: float, above: float) -> Shape:
    """An upright cylinder or cone, between two heights and with a radius at each."""
    slope = (above - below) / (top - bottom)

    def dist(p: Array) -> Array:
        side = (np.hypot(p[0], p[1]) - below - slope * (p[2] - bottom)) / np.hypot(1, slope)
        return vec(np.maximum(side, np.maximum(bottom - p[2], p[2] - top)))

    return Shape(dist, [(vec(0, 0, bottom), below), (vec(0, 0, top), above)])


def _pleats(p: Array) -> Array:
    return vec(0.02 * np.abs(np.sin(np.arctan2(p[1], p[0]) * 7)))


def _ring(land: Land, dice: Generator, radius: float, course: int, count: int = 14) -> list[Part]:
    angles = (np.arange(count) + course % 2 / 2) * 2 * np.pi / count
    half, z = (0.13, radius * 3.2 / count, 0.14), 0.13 + course * 0.265
    return [
        block(land, dice, (radius * np.cos(a), radius * np.sin(a), z), half, np.degrees(a)) for a in angles
    ]


def banner(land: Land, dice: Generator, livery: Livery) -> list[Part]:
    outline = [(0, 0), (1.05, -0.04), (0.82, -0.38), (1.05, -0.74), (0, -0.72)]
    cloth = plate(outline, 0.015, lambda x, z: 0.09 * np.sin(x * 8 + z * 2))
    paint = coats(livery.cloth, (lambda p: np.abs(p[2] + 0.37) < 0.1, livery.emblem))
    flag = place([Part(cloth, paint)], (0, 0, 2.04), turn(roll=-12))
    return [Part(limb((0, 0, 0), (0, 0, 2.1), 0.04), WOOD), Part(blob((0, 0, 2.15), 0.07), GOLD, 1), *flag]


def tower(land: Land, dice: Generator, livery: Livery) -> list[Part]:
    parts = [
        Part(_drum(0, 2.35, 0.86, 0.86), coats((104, 76, 50), (lambda p: np.sin(p[0] * 26) > 0.8, BEAM)))
    ]
    for course in range(11):
        stones = _ring(land, dice, 0.9 - course * 0.012 + 0.17 * (course > 7), course)
        parts += stones if course < 10 else stones[::2]
    door = blend(0.01, box((0, -0.9, 0.35), (0.27, 0.17, 0.35)), blob((0, -0.93, 0.7), (0.27, 0.15, 0.27)))
    planks = coats((92, 58, 36), (lambda p: np.sin(p[0] * 42) > 0.7, DOORWAY))
    slit = box((0, -0.9, 1.5), (0.06, 0.1, 0.22))
    return [*parts, Part(door, planks), Part(slit, INK), *place(banner(land, dice, livery), (0, 0, 2.2))]


def ruin(land: Land, dice: Generator) -> list[Part]:
    parts = place(rocks(land, dice), (0.5, -0.9, 0))
    for course in range(9):
        for i, stone in enumerate(_ring(land, dice, 0.9, course)):
            if course < 4.2 + 3.6 * np.cos((i - 4.5) * 2 * np.pi / 14) + dice.normal(0, 0.5):
                parts.append(stone)
    return parts


def well(land: Land, dice: Generator) -> list[Part]:
    frame = [limb((x, 0, 0.5), (x, 0, 1.55), 0.06) for x in (-0.62, 0.62)] + [
        limb((-0.62, 0, 1.2), (0.62, 0, 1.2), 0.07)
    ]
    roof = [box((0, way * 0.22, 1.66), (0.8, 0.3, 0.04), 0.02, turn(roll=-way * 36)) for way in (-1, 1)]
    return [
        *(stone for course in range(2) for stone in _ring(land, dice, 0.6, course, 10)),
        Part(_drum(0, 0.3, 0.55, 0.55), mix(land.deep, INK, 0.5)),
        *(Part(beam, BEAM) for beam in frame),
        *(Part(slope, land.roof[1]) for slope in roof),
    ]


def tent(land: Land, dice: Generator, livery: Livery) -> list[Part]:
    dyed = mix(livery.cloth, livery.shade, 0.8)
    gores = coats(CANVAS, (lambda p: (p[2] < 1.1) | (np.sin(np.arctan2(p[1], p[0]) * 7) > 0.25), dyed))
    flap = coats(CANVAS, (lambda p: (np.abs(p[0] + 0.15) < (0.9 - p[2]) * 0.36) & (p[1] < 0), DOORWAY))
    return [
        Part(ripple(_drum(0, 1, 1, 0.84), _pleats), flap),
        Part(ripple(blend(0.02, _drum(0.9, 1.1, 0.95, 0.95), _drum(1.1, 2.1, 0.95, 0.03)), _pleats), gores),
        Part(blob((0, 0, 2.14), 0.08), GOLD, 1),
    ]


def yurt(land: Land, dice: Generator) -> list[Part]:
    felt, madder = mix(CANVAS, land.stone, dice.random() * 0.5), (150, 58, 44)
    sides = coats(
        felt,
        (lambda p: np.abs(p[2] - 0.66 - 0.04 * np.sin(np.arctan2(p[1], p[0]) * 22)) < 0.08, madder),
        (lambda p: (np.abs(p[0] + 0.1) < 0.26) & (p[1] < 0) & (p[2] < 0.74), (190, 96, 44)),
    )
    ropes = coats(felt, (lambda p: np.sin(np.arctan2(p[1], p[0]) * 10) > 0.9, mix(felt, BEAM, 0.6)))
    return [
        Part(_drum(0, 0.9, 1.02, 1), sides),
        Part(_drum(0.88, 1.42, 1.07, 0.24), ropes),
        Part(_drum(1.4, 1.5, 0.26, 0.22), coats(madder, (lambda p: np.hypot(p[0], p[1]) < 0.15, DOORWAY))),
    ]


def _house(land: Land, dice: Generator, half: float, walls: Field) -> list[Part]:
    gable = [(-0.85, 0), (-0.85, 1.35), (0, 2.25), (0.85, 1.35), (0.85, 0)]
    parts = place([Part(plate(gable, half), walls)], rot=turn(90))
    for way in (-1, 1):
        for row in range(6):
            for x in np.linspace(-half, half, round(half * 7)):
                at = (
                    x + row % 2 * 0.08 - 0.04,
                    way * (0.88 - row * 0.16),
                    1.43 + row * 0.175 + dice.normal(0, 0.008),
                )
                parts.append(
                    Part(
                        box(at, (0.155, 0.16, 0.03), 0.025, turn(roll=-way * 36)),
                        mix(*land.roof, dice.random()),
                    )
                )
    return [*parts, Part(limb((-half - 0.15, 0, 2.4), (half + 0.15, 0, 2.4), 0.07), BEAM)]


def cottage(land: Land, dice: Generator) -> list[Part]:
    window: Colour = (255, 206, 110) if land.snowy else (40, 50, 70)
    walls = coats(
        mix((244, 230, 196), (226, 190, 140), dice.random()),
        (lambda p: np.abs(np.sin(p[1] * 4.4 + 1.57)) < 0.2, BEAM),
        (lambda p: np.abs(p[2] - 1.15) < 0.05, BEAM),
        (lambda p: p[2] < 0.24, land.stone),
        (lambda p: (np.abs(p[1]) < 0.24) & (p[2] < 0.88), (70, 44, 32)),
        (lambda p: (np.abs(np.abs(p[1]) - 0.7) < 0.14) & (np.abs(p[2] - 0.66) < 0.15), window),
    )
    x = dice.choice((-0.6, 0.6))
    chimney = [block(land, dice, (x, -0.2, z), (0.19, 0.19, 0.11)) for z in (2.15, 2.36, 2.57, 2.78)]
    return place(_house(land, dice, 1.12, walls) + chimney, rot=turn(dice.choice((-9, 9))))


def barn(land: Land, dice: Generator) -> list[Part]:
    """Two squares long."""
    walls = coats(
        (150, 104, 66),
        (lambda p: np.sin(p[1] * 26) > 0.75, BEAM),
        (lambda p: p[2] < 0.2, land.stone),
        (lambda p: (np.abs(p[1]) < 0.58) & (p[2] < 1.04), WOOD),
        (lambda p: (np.abs(p[1]) < 0.5) & (p[2] < 0.96), DOORWAY),
    )
    return place(_house(land, dice, 1.7, walls), scale=1.15)


def haystack(land: Land, dice: Generator) -> list[Part]:
    def wisps(p: Array) -> Array:
        return vec(
            0.03 * np.sin(np.arctan2(p[1], p[0]) * 23 + np.floor(p[2] * 3.2) * 2) + 0.05 * (p[2] * 3.2 % 1)
        )

    stack = trim(
        ripple(blend(0.5, blob((0, 0, 0.35), (0.9, 0.9, 0.8)), blob((0, 0, 1.15), 0.45)), wisps),
        lambda p: -p[2],
    )
    hay = coats(land.crop[0], (lambda p: 0.35 + p[2] * 0.4, land.crop[1]))
    return [Part(stack, hay), Part(limb((0, 0, 1), (0.04, 0, 2), 0.04), BEAM)]


def stores(land: Land, dice: Generator) -> list[Part]:
    hoops = coats(mix(WOOD, BEAM, 0.4), (lambda p: np.abs(np.abs(p[2] - 0.42) - 0.22) < 0.04, (64, 62, 70)))
    barrel = [Part(trim(blob((0, 0, 0.42), (0.36, 0.36, 0.72)), lambda p: np.abs(p[2] - 0.42) - 0.42), hoops)]
    slats = coats(WOOD, (lambda p: np.sin(p[2] * 24) > 0.8, BEAM))
    crates = [((0.42, 0.3, 0.4), 0.42), ((-0.42, 0.5, 0.36), 0.38), ((0.1, 0.4, 1.1), 0.32)]
    return [
        *(Part(box(at, (half,) * 3, 0.03, turn(dice.normal(0, 14))), slats) for at, half in crates),
        *place(barrel, (-0.52, -0.45, 0)),
        *place(barrel, (0.25, -0.7, 0), scale=0.85),
    ]


def campfire(land: Land, dice: Generator) -> list[Part]:
    ring = [vec(np.cos(a), np.sin(a), 0.1) * 0.42 for a in np.linspace(0, 2 * np.pi, 9, endpoint=False)]
    flame = coats((255, 236, 130), (lambda p: p[2] * 2.2 - 0.3, (255, 120, 30)))
    return [
        *(rock(land, dice, at, 0.13) for at in ring),
        *(Part(limb(at * 0.7, (0, 0, 0.18), 0.05), DOORWAY) for at in ring[::2]),
        *(
            Part(limb((x, -0.05, 0.18), (x * 1.6, -0.05, top), 0.11, 0.01), flame)
            for x, top in ((-0.09, 0.5), (0, 0.72), (0.1, 0.46))
        ),
    ]


def _onlooker(dice: Generator) -> list[Part]:
    coat, hair = mix(tuple(dice.uniform(50, 200, 3)), BEAM, 0.35), mix(BEAM, GOLD, dice.random() ** 3)
    head = coats((226, 176, 136), (lambda p: p[2] > 0.7, hair))
    return [Part(blob((0, 0, 0.22), (0.2, 0.16, 0.3)), coat), Part(blob((0, 0, 0.62), 0.15), head)]


def stand(land: Land, dice: Generator, livery: Livery) -> list[Part]:
    """Benches under an awning, with a crowd, to line the lists."""
    stripes = coats(CANVAS, (lambda p: np.sin(p[0] * 11.4) > 0, mix(livery.cloth, livery.shade, 0.8)))
    parts = [
        Part(box((0, 0.95, 2.25), (1.1, 0.55, 0.03), 0.02, turn(roll=16)), stripes),
        Part(box((0, -0.85, 0.3), (1.1, 0.03, 0.3)), stripes),
        *(Part(limb((x, 0.5, 0), (x, 0.5, 2.1), 0.05), BEAM) for x in (-1.05, 1.05)),
    ]
    for y, z in ((-0.45, 0.3), (0.25, 0.7)):
        parts.append(Part(box((0, y, z / 2), (1.1, 0.36, z / 2)), mix(WOOD, BEAM, 0.5)))
        for x in np.linspace(-0.78, 0.78, 4) + dice.normal(0, 0.05, 4):
            parts += place(_onlooker(dice), (x, y, z))
    return parts


def village(land: Land, dice: Generator) -> list[Part]:
    plots = ((-0.45, 0.9, 0), (0.52, 0.1, 0), (-0.35, -0.9, 0))
    return [part for at in plots for part in place(cottage(land, dice), at, scale=0.46)]


def town(land: Land, dice: Generator, livery: Livery) -> list[Part]:
    rampart = [stone for course in range(3) for stone in _ring(land, dice, 2, course, 30)[:: 1 + course // 2]]
    return [
        *place(rampart, scale=0.58),
        *place(tower(land, dice, livery), (0.1, 0.5, 0), scale=0.55),
        *(part for x in (-0.48, 0.48) for part in place(cottage(land, dice), (x, -0.3, 0.1), scale=0.38)),
        Part(box((0, -1.2, 0.18), (0.17, 0.08, 0.2)), DOORWAY),
    ]

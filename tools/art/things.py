"""Solid objects that stand on a square. Each is built at some degree of ruin, from 0 to 1."""

from collections.abc import Callable

import numpy as np

from tools.art.paints import INK, IRON, LINEN, STONE, TAN, WOOD
from tools.art.shapes import (
    Array,
    Part,
    Shape,
    blob,
    box,
    chain,
    coats,
    limb,
    mix,
    place,
    trim,
    turn,
    union,
    unit,
    vec,
)

_GRAIN = coats(WOOD, (lambda p: np.sin(p[2] * 60 + np.sin(p[0] * 7) * 2) * 0.5, TAN))


def wheel(radius: float) -> list[Part]:
    """A wheel in the x-z plane."""

    def hoop(p: Array) -> Array:
        return vec(
            np.maximum(np.abs(np.hypot(p[0], p[2]) - radius * 0.9) - radius * 0.1, np.abs(p[1]) - 0.05)
        )

    ends = [turn(pitch=angle)[:, 0] * radius * 0.85 for angle in range(0, 180, 45)]
    return [
        Part(
            Shape(hoop, [(vec(0, 0, 0), radius)]),
            coats(TAN, (lambda p: np.hypot(p[0], p[2]) > radius * 0.95, IRON)),
        ),
        Part(union(*(limb(-end, end, 0.03) for end in ends)), WOOD),
        Part(limb((0, -0.06, 0), (0, 0.06, 0), 0.08), IRON, 0.6),
    ]


def _cart(ruin: float) -> list[Part]:
    parts = [Part(box((-0.15, 0, 0.56), (0.68, 0.46, 0.04)), TAN)]
    for side in (-1, 1):
        parts += [Part(box((-0.15, side * 0.46, z), (0.7, 0.03, 0.065)), _GRAIN) for z in (0.68, 0.85)]
        parts += [Part(box((side * 0.66 - 0.15, 0, z), (0.03, 0.46, 0.065)), _GRAIN) for z in (0.68, 0.85)]
        parts += [Part(box((x, side * 0.5, 0.76), (0.04, 0.03, 0.25)), TAN) for x in (-0.76, 0.46)]
        parts.append(Part(limb((0.4, side * 0.36, 0.52), (1.15, side * 0.3, 0.1), 0.04), WOOD))
    hoops = coats(TAN, (lambda p: np.abs(np.abs(p[2] - 0.9) - 0.18) < 0.025, IRON))
    parts.append(
        Part(trim(blob((-0.48, 0.12, 0.9), (0.27, 0.27, 0.55)), lambda p: np.abs(p[2] - 0.9) - 0.3), hoops)
    )
    for x, y, z in ((0.18, -0.2, 0.8), (0.2, 0.2, 0.8), (0.08, 0, 1.04), (-0.3, -0.26, 0.78)):
        parts.append(
            Part(box((x, y, z), (0.28, 0.19, 0.13), 0.1, turn(y * 60, 8)), mix(LINEN, TAN, 0.45 + y))
        )
    return [
        *place(parts + place(wheel(0.5), (-0.15, -0.6, 0.5)), (0, 0, -0.26 * ruin), turn(roll=-26 * ruin)),
        *place(wheel(0.5), (-0.15, 0.6 + 0.3 * ruin, 0.5 - 0.42 * ruin), turn(roll=-84 * ruin)),
    ]


def _rock(centre: Array, radius: float, seed: int) -> Part:
    faces = vec([unit(face) for face in np.random.default_rng(seed).normal(size=(30, 3))])
    shape = trim(
        blob(centre, radius),
        lambda p: np.maximum((faces @ (p - centre[:, None])).max(0) - radius * 0.8, -p[2]),
    )
    paint = coats(
        STONE,
        (lambda p: np.sin(p[2] * 17 + np.sin(p[0] * 6) * 2) * 0.4, mix(STONE, INK, 0.35)),
        (lambda p: np.sin(p[0] * 7 + 1) * np.sin(p[1] * 8) * 4 - 2.4, (124, 140, 84)),
    )
    return Part(shape, paint, 0.1)


def _boulder(ruin: float) -> list[Part]:
    rubble = [
        _rock(turn(n * 75)[:, 0] * 0.72 + vec(0, 0, 0.08), 0.16 + 0.04 * (n % 3) + 0.14 * ruin, n)
        for n in range(5)
    ]
    return [_rock(vec(0, 0, 0.55 - 0.45 * ruin), 0.88 - 0.45 * ruin, 9), *rubble]


def _barricade(ruin: float) -> list[Part]:
    """Sharpened stakes, crossed over a log that lies across the way it faces."""
    bark, height = (116, 80, 50), 0.56 - 0.42 * ruin
    parts = [Part(limb((0, -0.95, height), (0, 0.95, height), 0.15), bark)]
    for n, y in enumerate(np.linspace(-0.82, 0.82, 7)):
        stake = chain([(-0.72, 0, 0), (0.62, 0, 0), (0.95, 0, 0)], [0.075, 0.075, 0.008])
        lean = (48 - 42 * ruin) + n % 3 * 3
        rot = turn(180 * (n % 2) + ruin * 34 * np.sin(n * 2.4), lean)
        parts += place([Part(stake, coats(TAN, (lambda p: p[0] > 0.62, LINEN)))], (0, y, height), rot)
        parts.append(Part(blob((0, y, height), (0.18, 0.05, 0.18)), LINEN))
    return parts


THINGS: dict[str, Callable[[float], list[Part]]] = {
    "cart": _cart,
    "boulder": _boulder,
    "barricade": _barricade,
}

"""Rock, whether it lies where it fell or has been dressed into blocks."""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from tools.art.land.canvas import INK
from tools.art.land.lands import Land
from tools.art.shapes import (
    Array,
    Part,
    Shape,
    blend,
    blob,
    box,
    coats,
    limb,
    mix,
    ripple,
    trim,
    turn,
    unit,
    vec,
)


def _above_ground(shape: Shape) -> Shape:
    return trim(shape, lambda p: -p[2])


def block(land: Land, dice: Generator, at: ArrayLike, half: ArrayLike, yaw: float = 0) -> Part:
    tone = mix(mix(land.stone, (190, 168, 128), dice.random() * 0.5), (78, 82, 88), dice.random() * 0.42)
    tone = mix(tone, land.moss, 0.5 * (dice.random() < 0.14))
    return Part(box(at, half, 0.05, turn(yaw + dice.normal(0, 3), dice.normal(0, 2))), tone)


def rock(land: Land, dice: Generator, at: Array, radius: float) -> Part:
    faces = vec([unit(dice.normal(size=3)) for _ in range(30)])

    def cut(p: Array) -> Array:
        return vec((faces @ (p - at[:, None])).max(0) - radius * 0.8)

    shape = _above_ground(trim(blob(at, radius * 1.2), cut))
    moss = (lambda p: (0.14 - p[2]) * 5, land.moss)
    return Part(shape, coats(mix(land.stone, INK, dice.uniform(0.05, 0.2)), moss))


def rocks(land: Land, dice: Generator) -> list[Part]:
    return [
        rock(land, dice, vec(*dice.normal(0, 0.42 - r, 2) * 1.5, r * 0.35), r) for r in (0.36, 0.22, 0.14)
    ]


def boulder(land: Land, dice: Generator) -> list[Part]:
    lumps = (
        ((0, 0.1, 0.55), 0.92),
        ((0.1, 0.2, 1.2), 0.6),
        ((-0.6, -0.45, 0.2), 0.46),
        ((0.62, -0.5, 0.15), 0.4),
    )
    return [rock(land, dice, vec(at) + vec(*dice.normal(0, 0.1, 2), 0), radius) for at, radius in lumps]


def menhir(land: Land, dice: Generator) -> list[Part]:
    lean = dice.normal(0, 0.05)
    column = [rock(land, dice, vec(lean * z, 0, z), 0.56 - z * 0.09) for z in (0.25, 0.65, 1.05, 1.45, 1.85)]
    return [Part(blend(0.2, *(part.shape for part in column)), column[0].paint), *rocks(land, dice)]


def lair(land: Land, dice: Generator) -> list[Part]:
    lumps = (
        ((0, 0.4, 0.5), 1),
        ((-0.72, -0.3, 0.3), 0.52),
        ((0.72, -0.3, 0.3), 0.52),
        ((0, -0.35, 1.1), 0.52),
    )
    bones = [limb((x, -1.05, 0.05), (x + 0.25, -1.05 + x / 2, 0.05), 0.04) for x in (-0.45, 0.25)]
    return [
        *(rock(land, dice, vec(at), radius) for at, radius in lumps),
        Part(_above_ground(blob((0, -0.5, 0.15), (0.44, 0.3, 0.68))), (14, 10, 16)),
        *(Part(bone, (240, 230, 204)) for bone in bones),
    ]


def hills(land: Land, dice: Generator) -> list[Part]:
    def knoll(x: float, y: float, tall: float) -> Part:
        def dist(p: Array) -> Array:
            east, north = p[0] - x, p[1] - y
            height = (tall + 0.1) * np.exp(-((east**2 / 0.62 + north**2 / 0.3) ** 1.2)) - 0.1
            gullies = 0.05 * np.sin(np.arctan2(north, east) * 7 + x * 20) * p[2] * (tall - p[2]) * 4
            return vec(0.45 * (p[2] - height + gullies))

        crown = (lambda p: p[2] / tall * 1.3 - 0.2, mix(land.grass, land.rough, 0.55))
        turf = coats(mix(land.lush, land.grass, 0.2), crown)
        return Part(_above_ground(Shape(dist, [(vec(x, y, 0), 1.3)])), turf)

    side = dice.choice((-1, 1))
    return [
        knoll(side * dice.uniform(-0.35, -0.1), 0.6, dice.uniform(0.85, 1.1)),
        knoll(side * dice.uniform(0.1, 0.35), -0.7, dice.uniform(0.65, 0.85)),
    ]


def mountains(land: Land, dice: Generator) -> list[Part]:
    def crags(p: Array) -> Array:
        return vec(0.035 * np.sin(p[0] * 9 + p[2] * 4) + 0.025 * np.sin(p[1] * 11 - p[2] * 6))

    def peak(x: float, y: float, tall: float) -> Part:
        angles = (np.arange(7) + dice.uniform(0, 0.7, 7)) * 2 * np.pi / 7
        faces = vec([unit((np.cos(a), np.sin(a), dice.uniform(0.36, 0.52))) for a in angles])
        top = vec(x, y, tall)
        cone = Shape(lambda p: (faces @ (p - top[:, None])).max(0), [(top, 0.1), (vec(x, y, 0), tall * 0.6)])
        cap = (lambda p: p[2] + crags(p) * 5 > 1.65, (240, 244, 250))
        foot = (lambda p: 1 - p[2] * 2.5, land.moss)
        return Part(
            _above_ground(ripple(cone, crags)), coats(mix(land.stone, (90, 92, 112), 0.45), cap, foot)
        )

    side = dice.choice((-1, 1))
    return [
        peak(0.1 * side, 0.3, dice.uniform(2.5, 2.9)),
        peak(-0.6 * side, -0.5, 1.6),
        peak(0.7 * side, -0.4, 1.3),
    ]

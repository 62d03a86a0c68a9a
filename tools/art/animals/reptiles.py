"""Scaled animals: the lizard that climbs and the drake that flies."""

from itertools import pairwise

import numpy as np

from tools.art.animals.anatomy import SIDES, Body, Leg, colouring, eyes, glare, jaw, pair, paw, tail_line
from tools.art.animals.gaits import Carriage
from tools.art.animals.tack import harness
from tools.art.descriptions import Animal
from tools.art.paints import INK, IVORY
from tools.art.shapes import (
    Array,
    Field,
    Part,
    blend,
    blob,
    chain,
    coats,
    limb,
    mix,
    place,
    plate,
    turn,
    union,
    vec,
)

_WING_TIPS = ((0.1, 1.75), (-0.55, 1.35), (-0.85, 0.8), (-0.75, 0.1))
_WRIST = (0.42, 0.8)


def _scales(animal: Animal, belly: float) -> Field:
    coat, mane, points = colouring(animal)
    return coats(
        coat,
        (lambda p: np.sin(p[0] * 13 + np.abs(p[1]) * 9) * 2 - 0.8, mix(coat, mane, 0.4)),
        (lambda p: np.sin(p[0] * 48) * np.sin(p[1] * 48 + p[2] * 40) * 0.5, mix(coat, points, 0.5)),
        (lambda p: (belly - p[2]) * 10, points),
    )


def _spines(animal: Animal, line: list[Array], radii: list[float]) -> Part:
    roots = [
        (a + (b - a) * share + vec(0, 0, ra + (rb - ra) * share - 0.04))
        for (a, ra), (b, rb) in pairwise(zip(line, radii, strict=True))
        for share in (0, 0.5)
    ]
    return Part(
        union(*(limb(root, root + vec(-0.08, 0, 0.19), 0.065, 0.008) for root in roots)),
        colouring(animal)[1],
        0.3,
    )


def _head(animal: Animal, carriage: Carriage) -> list[Part]:
    coat, _, points = colouring(animal)
    skull = blend(
        0.07,
        blob((0, 0, 0), (0.22, 0.18, 0.14)),
        blob((0.26, 0, -0.02), (0.26, 0.125, 0.085)),
        pair(lambda s: limb((0.16, s * 0.1, 0.09), (0, s * 0.13, 0.12), 0.035, 0.05)),
    )
    teeth = [
        limb((x, s * (0.16 - x * 0.2), -0.06), (x, s * (0.16 - x * 0.2), -0.125), 0.017, 0.004)
        for x in (0.2, 0.3, 0.4)
        for s in SIDES
    ]
    return [
        Part(skull, coat, 0.35),
        Part(union(*teeth), IVORY),
        *glare(0.11, 0.145, 0.05, mix(coat, INK, 0.3)),
        eyes(0.45, 0.04, 0.025, 0.016),
        *jaw((-0.02, 0, -0.11), 0.42, 0.095, points, carriage),
    ]


def lizard(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, _ = colouring(animal)
    barrel = chain([(0.42, 0, 0.68), (0, 0, 0.68), (-0.5, 0, 0.66)], [0.29, 0.34, 0.27])
    tail, tail_radii = tail_line((-0.62, 0, 0.66), 1.0, 22, carriage, 0.34), [0.23, 0.17, 0.12, 0.07, 0.02]
    neck, neck_radii = [vec(0, 0, 0), vec(0.24, 0, 0.14), vec(0.38, 0, 0.3)], [0.26, 0.2, 0.17]
    frill = union(
        *(
            limb((0.36, 0, 0.3), vec(0.2, 0, 0.3) + turn(roll=angle)[:, 2] * 0.44, 0.11, 0.015)
            for angle in range(-100, 101, 25)
        )
    )
    seat = (0, 0, 1.12)
    return Body(
        trunk=[
            Part(blend(0.1, barrel, chain(tail, tail_radii)), _scales(animal, 0.46), 0.35),
            _spines(animal, tail, tail_radii),
            *harness(animal, barrel, seat, 0.6),
        ],
        head=[
            Part(chain(neck, neck_radii), _scales(animal, -0.12), 0.35),
            Part(frill, mane, 0.3),
            *place(_head(animal, carriage), (0.5, 0, 0.34), turn(pitch=-10), 1.15),
        ],
        neck=(0.52, 0, 0.7),
        face=((0.58, 0, 0.3), 0.58),
        fore=Leg((0.46, 0.24, 0.62), (0.16, 0.3, 0.08), (0.15, 0.09, 0.065, 0.07), splay=0.3),
        hind=Leg((-0.52, 0.22, 0.64), (0.16, 0.2, 0.18, 0.07), (0.19, 0.125, 0.08, 0.065, 0.07), splay=0.33),
        foot=paw(0.1, coat, claws=True),
        middle=0.68,
        girth=0.34,
        seat=seat,
        stockings=0,
        topple=100,
    )


def _wing(animal: Animal) -> list[Part]:
    """A wing held straight up, with its root at the origin."""
    coat, mane, points = colouring(animal)
    wrist, outline = vec(_WRIST), [vec(0.1, 0), vec(_WRIST)]
    for tip, following in pairwise(map(vec, _WING_TIPS)):
        outline += [tip, (tip + following) * 0.4 + wrist * 0.2]
    skin = coats(mane, (lambda p: np.hypot(p[0] - wrist[0], p[2] - wrist[1]) - 0.55, mix(mane, points, 0.7)))
    knuckle = (wrist[0], 0, wrist[1])
    fingers = [limb(knuckle, (x, 0, z), 0.045, 0.02) for x, z in _WING_TIPS[:3]]
    return [
        Part(plate([*outline, vec(_WING_TIPS[-1])], 0.012), skin, 0.15),
        Part(union(limb((0.05, 0, 0), knuckle, 0.1, 0.06), *fingers), coat, 0.3),
    ]


def drake(animal: Animal, carriage: Carriage) -> Body:
    coat, _, _ = colouring(animal)
    barrel = chain([(0.34, 0, 0.9), (0, 0, 0.9), (-0.5, 0, 0.9)], [0.33, 0.31, 0.22])
    tail, tail_radii = tail_line((-0.6, 0, 0.9), 1.1, 34, carriage, 0.3), [0.19, 0.13, 0.09, 0.06, 0.02]
    neck, neck_radii = (
        [vec(0, 0, 0), vec(0.26, 0, 0.2), vec(0.36, 0, 0.48), vec(0.5, 0, 0.64)],
        [0.24, 0.17, 0.135, 0.13],
    )
    horns = pair(
        lambda s: chain(
            [(-0.08, s * 0.1, 0.1), (-0.28, s * 0.16, 0.18), (-0.44, s * 0.17, 0.34)], [0.055, 0.04, 0.008]
        )
    )
    slump = turn(pitch=-48 * carriage.fallen)
    spread = 76 - 30 * np.cos(carriage.phase) if carriage.fallen < 1 else 92
    wings = [
        part
        for s in SIDES
        for part in place(_wing(animal), (0.3, s * 0.26, 1.06), turn(roll=-s * spread), 0.88)
    ]
    seat = (-0.1, 0, 1.31)
    return Body(
        trunk=[
            Part(blend(0.1, barrel, chain(tail, tail_radii)), _scales(animal, 0.7), 0.35),
            _spines(animal, tail, tail_radii),
            *wings,
            *harness(animal, barrel, seat, 0.84),
        ],
        head=place(
            [
                Part(chain(neck, neck_radii), _scales(animal, -0.1), 0.35),
                *place(
                    [*_head(animal, carriage), Part(horns, IVORY, 0.4)],
                    (0.6, 0, 0.68),
                    turn(pitch=-20 + 50 * carriage.fallen),
                    1.1,
                ),
            ],
            rot=slump,
        ),
        neck=(0.5, 0, 0.98),
        face=((0.64, 0, 0.62), 0.56),
        fore=Leg((0.4, 0.2, 0.74), (0.22, 0.2, 0.08), (0.12, 0.065, 0.05, 0.055)),
        hind=Leg((-0.46, 0.18, 0.84), (0.24, 0.24, 0.2, 0.08), (0.19, 0.12, 0.065, 0.055, 0.06)),
        foot=paw(0.08, coat, claws=True),
        middle=0.9,
        girth=0.33,
        seat=seat,
        hover=0.55,
        stockings=0,
        topple=20,
    )

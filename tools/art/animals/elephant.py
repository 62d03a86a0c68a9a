"""The elephant, whose rider sits in a tower on its back."""

import numpy as np

from tools.art.animals.anatomy import Body, Leg, colouring, eyes, pair, tail_line
from tools.art.animals.gaits import Carriage
from tools.art.animals.tack import cloth
from tools.art.descriptions import Animal
from tools.art.paints import CLOTH, GOLD, IVORY, TRIM, WOOD
from tools.art.shapes import (
    Array,
    Part,
    Shape,
    blend,
    blob,
    box,
    chain,
    coats,
    limb,
    mix,
    ripple,
    trim,
    turn,
    vec,
)

_SEAT = (-0.16, 0, 2.42)


def _nose(carriage: Carriage) -> Shape:
    """The trunk hangs at rest, and curls up as the mouth opens."""
    points = [vec(0.58, 0, 0.02)]
    for joint in range(6):
        angle = np.radians(
            20 - joint * 9 + carriage.jaw * (18 + joint * 30) + joint**2 * (1 + 0.6 * np.sin(carriage.phase))
        )
        points.append(points[-1] + vec(np.sin(angle), 0, -np.cos(angle)) * 0.23)
    return ripple(chain(points, np.linspace(0.23, 0.075, 7)), lambda p: 0.005 * np.sin(p[2] * 50))


def _head(animal: Animal, carriage: Carriage) -> list[Part]:
    coat, _, points = colouring(animal)
    flap = 38 + 10 * np.sin(carriage.phase) + 20 * carriage.jaw
    skull = blend(0.14, blob((0.3, 0, 0.12), (0.44, 0.39, 0.48)), limb((0, 0, 0), (0.3, 0, 0), 0.44, 0.34))
    tusk = [(0.52, 0.22, -0.2), (0.72, 0.3, -0.48), (1.02, 0.35, -0.56), (1.3, 0.3, -0.38)]

    def off_browband(p: Array) -> Array:
        return np.where(p[0] > 0.2, np.abs(p[1]) - p[2] * 0.5 - 0.05, 1)

    dressed = coats(coat, (lambda p: off_browband(p) < 0, TRIM), (lambda p: off_browband(p) < -0.05, CLOTH))
    return [
        Part(skull, dressed if animal.tack else coat, 0.1),
        Part(_nose(carriage), coat, 0.1),
        *(
            Part(
                blob((-0.08, s * 0.6, 0.04), (0.38, 0.05, 0.5), turn(-s * flap, roll=s * 10)),
                mix(coat, points, 0.22),
                0.1,
            )
            for s in (-1, 1)
        ),
        Part(
            pair(lambda s: chain([(x, s * y, z) for x, y, z in tusk], [0.085, 0.075, 0.055, 0.012])),
            coats(IVORY, (lambda p: (np.abs(p[0] - 0.82) < 0.04) & bool(animal.tack), GOLD)),
            0.5,
        ),
        eyes(0.54, 0.31, 0.1, 0.04),
    ]


def _tower() -> list[Part]:
    x, _, z = _SEAT
    inside = box((x, 0, z + 0.2), (0.47, 0.51, 0.34))
    walls = trim(box((x, 0, z - 0.17), (0.54, 0.58, 0.31), 0.04), lambda p: -inside.dist(p))
    paint = coats(
        WOOD,
        (lambda p: (np.sin((p[0] + p[1]) * 26) > 0) & (np.abs(p[2] - z + 0.12) < 0.14), CLOTH),
        (lambda p: p[2] > z + 0.07, GOLD),
    )
    posts = [
        Part(limb((x + dx, dy, z - 0.48), (x + dx, dy, z + 0.2), 0.05, 0.06), GOLD, 0.8)
        for dx in (-0.52, 0.52)
        for dy in (-0.56, 0.56)
    ]
    return [Part(walls, paint, 0.2), *posts]


def elephant(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, _ = colouring(animal)
    barrel = limb((0.32, 0, 1.52), (-0.5, 0, 1.46), 0.66, 0.65)
    trunk = [
        Part(barrel, coat, 0.1),
        Part(chain(tail_line((-1.12, 0, 1.66), 0.9, 84, carriage), [0.06, 0.04, 0.035, 0.06, 0.02]), mane),
    ]
    if animal.tack:
        drape = blend(0.2, barrel, box((-0.1, 0, 1.25), (0.7, 0.64, 0.3), 0.2))
        trunk += [cloth(drape, -0.74, 0.46, 1.0, (-0.16, 1.55, 0.3)), *_tower()]
    toenails = coats(
        coat, (lambda p: (p[0] > 0.06) & (p[2] < 0.02) & (np.cos(np.arctan2(p[1], p[0]) * 9) > -0.3), IVORY)
    )
    return Body(
        trunk=trunk,
        head=_head(animal, carriage),
        neck=(0.8, 0, 1.72),
        face=((0.55, 0, -0.08), 0.98),
        fore=Leg((0.44, 0.36, 1.22), (0.58, 0.42, 0.14), (0.3, 0.19, 0.165, 0.19)),
        hind=Leg((-0.64, 0.34, 1.3), (0.4, 0.4, 0.32, 0.12), (0.38, 0.27, 0.18, 0.165, 0.19)),
        foot=[Part(trim(blob((0.02, 0, -0.03), (0.235, 0.225, 0.18)), lambda p: -0.08 - p[2]), toenails)],
        middle=1.5,
        girth=0.68,
        seat=_SEAT,
        stride=0.45,
        stockings=0,
    )

"""The horse, 1.55 m at the withers."""

import numpy as np

from tools.art.animals.anatomy import Body, Leg, colouring, eyes, hoof, pair, tail_line
from tools.art.animals.gaits import Carriage
from tools.art.animals.tack import cloth, saddle
from tools.art.descriptions import Animal
from tools.art.paints import CLOTH, GOLD, INK, LEATHER, PAPER, STEEL
from tools.art.shapes import Part, blend, blob, box, chain, coats, curve, limb, mix, place, ripple, trim, turn

_SEAT = (0, 0, 1.59)
_CREST = ((-0.13, 0.2), (-0.03, 0.33), (0.06, 0.45), (0.16, 0.56), (0.27, 0.645), (0.38, 0.685), (0.48, 0.7))


def _head(animal: Animal) -> list[Part]:
    coat, mane, _ = colouring(animal)
    skull = blend(
        0.06,
        limb((0, 0, 0), (0.44, 0, -0.01), 0.108, 0.064),
        blob((0.12, 0, -0.07), (0.15, 0.1, 0.125)),
        blob((0.46, 0, -0.03), (0.085, 0.073, 0.08)),
    )
    face = coats(
        coat,
        (lambda p: (p[0] - 0.36) * 7, mix(coat, INK, 0.62)),
        (
            lambda p: (
                (np.abs(p[1]) < 0.032) & (p[2] > 0) & (np.abs(p[0] - 0.26) < 0.2) & ("blaze" in animal.has)
            ),
            PAPER,
        ),
        (lambda p: (np.abs(np.abs(p[0] - 0.175) - 0.155) < 0.02) & bool(animal.tack), LEATHER),
    )
    parts = [
        Part(skull, face, 0.2),
        Part(limb((-0.05, 0, 0.1), (0.09, 0, 0.105), 0.05, 0.025), mane),
        Part(pair(lambda s: limb((-0.03, s * 0.06, 0.06), (-0.15, s * 0.085, 0.19), 0.042, 0.012)), coat),
        eyes(0.14, 0.088, 0.03),
        eyes(0.5, 0.042, 0.005, 0.018),
    ]
    if animal.tack == "barding":
        chanfron = limb((0.03, 0, 0.025), (0.36, 0, 0.012), 0.108, 0.07)
        parts.append(Part(trim(chanfron, lambda p: 0.052 - p[0] * 0.06 - p[2]), STEEL, 0.9))
    return place(parts, (0.57, 0, 0.58), turn(pitch=-50), 1.14)


def _neck(animal: Animal, carriage: Carriage) -> list[Part]:
    coat, mane, _ = colouring(animal)
    arch = curve([(0, 0, 0), (0.21, 0, 0.36), (0.38, 0, 0.55), (0.53, 0, 0.6)], [0.23, 0.17, 0.125, 0.1], 2)
    thick, flying = 0.09 if "shaggy" in animal.has else 0.07, 0.06 * carriage.speed
    locks = [
        limb(
            (x + 0.03, 0, z - 0.02),
            (x - 0.12 - flying, 0.05 * (-1) ** n, z + flying * np.sin(carriage.phase + n)),
            thick,
            0.022,
        )
        for n, (x, z) in enumerate(_CREST)
    ]
    parts = [
        Part(blend(0.06, arch, limb((0.12, 0, -0.08), (0.42, 0, 0.44), 0.15, 0.08)), coat, 0.25),
        Part(blend(0.05, *locks), mane, 0.15),
    ]
    if animal.tack:
        parts += [
            Part(
                chain([(0.82, s * 0.09, 0.23), (0.3, s * 0.21, 0.2), (-0.2, s * 0.12, 0.36)], 0.014), LEATHER
            )
            for s in (-1, 1)
        ]
    return parts


def _tack(barded: bool) -> list[Part]:
    back = chain([(-0.5, 0, 1.245), (-0.05, 0, 1.19), (0.33, 0, 1.25)], [0.315, 0.315, 0.28])
    drape = blend(0.14, back, box((-0.2, 0, 1.02), (0.62, 0.3, 0.2), 0.16))
    folds = ripple(drape, lambda p: 0.012 * np.sin(p[0] * 30) * np.clip((1.3 - p[2]) * 3, 0, 1))
    strap = [(0.3, -0.29, 1.32), (0.6, -0.24, 1.2), (0.745, 0, 1.15), (0.6, 0.24, 1.2), (0.3, 0.29, 1.32)]
    return [
        cloth(folds, -0.8, 0.4, 0.9, (-0.46, 1.24, 0.19))
        if barded
        else cloth(folds, -0.52, 0.34, 1.0, (-0.29, 1.25, 0.13)),
        Part(chain(strap, 0.05), CLOTH),
        Part(blob((0.79, 0, 1.13), 0.05), GOLD, 0.8),
        *saddle(_SEAT),
    ]


def horse(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, _ = colouring(animal)
    barrel = blend(
        0.12,
        blob((0, 0, 1.17), (0.6, 0.29, 0.31)),
        blob((0.42, 0, 1.18), (0.3, 0.25, 0.34)),
        blob((-0.52, 0, 1.24), (0.35, 0.29, 0.3)),
        limb((0.36, 0, 1.4), (0.1, 0, 1.36), 0.13, 0.1),
        pair(lambda s: limb((0.42, s * 0.14, 1.32), (0.52, s * 0.14, 1.04), 0.12)),
    )
    tail = chain(
        tail_line((-0.82, 0, 1.42), 0.92 - 0.2 * carriage.speed, 84, carriage), [0.05, 0.08, 0.11, 0.09, 0.02]
    )
    trunk = [
        Part(barrel, coat, 0.25),
        Part(ripple(tail, lambda p: 0.008 * np.sin(p[1] * 70 + p[2] * 18)), mane, 0.15),
    ]
    return Body(
        trunk=trunk + (_tack(animal.tack == "barding") if animal.tack else []),
        head=_neck(animal, carriage) + _head(animal),
        neck=(0.5, 0, 1.33),
        face=((0.55, 0, 0.42), 0.52),
        fore=Leg((0.46, 0.155, 1.0), (0.45, 0.35, 0.13), (0.118, 0.056, 0.047, 0.052)),
        hind=Leg((-0.54, 0.135, 1.23), (0.34, 0.42, 0.38, 0.13), (0.19, 0.135, 0.058, 0.048, 0.052)),
        foot=hoof(0.085),
        middle=1.2,
        girth=0.33,
        seat=_SEAT,
    )

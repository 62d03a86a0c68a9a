"""Animals with hooves, horns and tusks."""

import numpy as np

from tools.art.animals.anatomy import Body, Leg, colouring, eyes, fur, glare, hoof, pair, tail_line
from tools.art.animals.gaits import Carriage
from tools.art.animals.tack import harness
from tools.art.descriptions import Animal
from tools.art.paints import INK, IVORY, LINEN, PAPER
from tools.art.shapes import Part, Shape, blend, blob, chain, coats, limb, mix, place, turn, union


def _antler(side: int) -> Shape:
    beam = [
        (0, side * 0.06, 0.08),
        (-0.1, side * 0.2, 0.28),
        (-0.18, side * 0.36, 0.52),
        (-0.08, side * 0.38, 0.8),
    ]
    tines = [limb((x, y, z), (x + 0.2, y * 0.9, z + 0.17), 0.028, 0.01) for x, y, z in beam[:3]]
    return union(
        chain(beam, [0.036, 0.034, 0.028, 0.012]),
        *tines,
        limb(beam[2], (-0.36, side * 0.46, 0.7), 0.026, 0.01),
    )


def deer(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, _ = colouring(animal)
    barrel = blend(
        0.14, limb((0.34, 0, 1.17), (-0.2, 0, 1.2), 0.29, 0.25), blob((-0.48, 0, 1.24), (0.3, 0.25, 0.27))
    )
    hide = coats(
        coat,
        (lambda p: (1.06 - p[2]) * 7, LINEN),
        (lambda p: (-0.66 - p[0]) * 14, PAPER),
        (lambda p: (np.sin(p[0] * 30) * np.sin(p[1] * 34) > 0.8) & (p[2] > 1.26), LINEN),
    )
    skull = blend(
        0.06, blob((0, 0, 0), (0.15, 0.115, 0.125)), limb((0.05, 0, -0.01), (0.32, 0, -0.06), 0.095, 0.05)
    )
    head = [
        Part(skull, coats(coat, (lambda p: (-0.06 - p[2]) * 25, PAPER)), 0.15),
        Part(blob((0.36, 0, -0.045), 0.036), INK, 0.6),
        Part(pair(lambda s: blob((-0.09, s * 0.2, 0.08), (0.035, 0.12, 0.06), turn(roll=s * 28))), coat),
        Part(pair(_antler), IVORY, 0.2),
        eyes(0.09, 0.09, 0.035, 0.028),
    ]
    neck = fur(chain([(0, 0, 0), (0.2, 0, 0.24), (0.3, 0, 0.52)], [0.22, 0.17, 0.1]), 0.01)
    seat = (0, 0, 1.55)
    return Body(
        trunk=[
            Part(barrel, hide, 0.15),
            Part(limb((-0.74, 0, 1.36), (-0.88, 0, 1.42), 0.07, 0.03), PAPER),
            *harness(animal, barrel, seat, 1.05),
        ],
        head=[Part(neck, mane), *place(head, (0.36, 0, 0.6), turn(pitch=-14), 1.12)],
        neck=(0.46, 0, 1.28),
        face=((0.4, 0, 0.82), 0.66),
        fore=Leg((0.4, 0.13, 1.0), (0.45, 0.36, 0.12), (0.1, 0.044, 0.034, 0.04)),
        hind=Leg((-0.5, 0.13, 1.23), (0.34, 0.42, 0.39, 0.12), (0.17, 0.11, 0.044, 0.034, 0.04)),
        foot=hoof(0.055),
        middle=1.2,
        girth=0.28,
        seat=seat,
        stockings=0.3,
    )


def ox(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, points = colouring(animal)
    barrel = blend(
        0.16,
        limb((0.35, 0, 1.02), (-0.55, 0, 1.1), 0.39, 0.33),
        blob((0.48, 0, 1.3), (0.34, 0.3, 0.36)),
    )
    skull = blend(0.08, blob((0, 0, 0), (0.22, 0.21, 0.2)), limb((0.05, 0, 0), (0.38, 0, -0.02), 0.17, 0.125))
    horn = [
        (-0.08, 0.14, 0.08),
        (-0.1, 0.4, 0.1),
        (-0.06, 0.56, 0.26),
        (-0.06, 0.52, 0.5),
        (-0.14, 0.42, 0.66),
    ]
    head = [
        Part(skull, coats(coat, (lambda p: (p[0] - 0.33) * 16, points)), 0.2),
        Part(fur(blob((-0.08, 0, 0.13), (0.15, 0.17, 0.11))), mane),
        Part(
            pair(lambda s: chain([(x, s * y, z) for x, y, z in horn], [0.085, 0.075, 0.06, 0.04, 0.008])),
            coats(IVORY, (lambda p: (p[2] - 0.46) * 6, mix(coat, INK, 0.5))),
            0.4,
        ),
        Part(pair(lambda s: blob((-0.08, s * 0.27, -0.06), (0.06, 0.11, 0.04))), coat),
        *glare(0.12, 0.16, 0.08, mane),
        eyes(0.47, 0.06, 0.03, 0.028),
    ]
    neck = blend(
        0.12, limb((0, 0, 0), (0.36, 0, 0.08), 0.35, 0.22), blob((0.14, 0, -0.3), (0.26, 0.09, 0.26))
    )
    tail, seat = tail_line((-0.86, 0, 1.28), 0.8, 86, carriage), (-0.14, 0, 1.55)
    return Body(
        trunk=[
            Part(barrel, coats(coat, (lambda p: (p[0] - 0.2) * 4, mane)), 0.25),
            Part(chain(tail, [0.045, 0.035, 0.03, 0.075, 0.02]), mane),
            *harness(animal, barrel, seat, 0.92),
        ],
        head=[Part(fur(neck), mane), *place(head, (0.48, 0, 0.14), turn(pitch=-46), 1.08)],
        neck=(0.62, 0, 1.16),
        face=((0.58, 0, 0.18), 0.68),
        fore=Leg((0.46, 0.22, 0.84), (0.38, 0.27, 0.11), (0.18, 0.085, 0.068, 0.075)),
        hind=Leg((-0.58, 0.19, 1.05), (0.3, 0.35, 0.3, 0.11), (0.24, 0.17, 0.08, 0.066, 0.075)),
        foot=hoof(0.105),
        middle=1.08,
        girth=0.4,
        seat=seat,
        stride=0.85,
        stockings=0.24,
    )


def boar(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, _ = colouring(animal)
    barrel = blend(
        0.16, blob((0.28, 0, 0.9), (0.5, 0.37, 0.48)), limb((0, 0, 0.84), (-0.5, 0, 0.84), 0.35, 0.32)
    )
    ridge = [(0.62, 1.22), (0.48, 1.3), (0.34, 1.34), (-0.42, 1.14), (-0.56, 1.12), (-0.68, 1.06)]
    bristles = union(*(limb((x, 0, z - 0.04), (x - 0.12, 0, z + 0.2), 0.09, 0.012) for x, z in ridge))
    skull = blend(
        0.1, blob((0.1, 0, 0), (0.34, 0.29, 0.33)), limb((0.2, 0, -0.04), (0.66, 0, -0.1), 0.22, 0.11)
    )
    tusk = [(0.5, 0.1, -0.17), (0.58, 0.21, -0.1), (0.6, 0.25, 0.05), (0.52, 0.23, 0.2)]
    head = [
        Part(fur(skull, 0.008), coats(coat, (lambda p: (p[0] - 0.4) * 3, mane))),
        Part(blob((0.76, 0, -0.11), (0.045, 0.115, 0.105)), (200, 140, 128), 0.3),
        Part(
            pair(lambda s: chain([(x, s * y, z) for x, y, z in tusk], [0.05, 0.048, 0.035, 0.008])),
            IVORY,
            0.5,
        ),
        Part(pair(lambda s: limb((0.06, s * 0.2, 0.22), (-0.02, s * 0.31, 0.46), 0.1, 0.015)), mane),
        *glare(0.35, 0.17, 0.11, mane),
        eyes(0.795, 0.045, -0.1, 0.024),
    ]
    seat = (-0.1, 0, 1.38)
    return Body(
        trunk=[
            Part(fur(barrel), coats(coat, (lambda p: (p[2] - 1.0) * 2.5, mane))),
            Part(bristles, mane),
            Part(
                chain(
                    tail_line((-0.8, 0, 0.98), 0.42, 60, carriage, 0.3), [0.035, 0.025, 0.025, 0.05, 0.015]
                ),
                mane,
            ),
            *harness(animal, barrel, seat, 0.76),
        ],
        head=place(head, rot=turn(pitch=-22)),
        neck=(0.56, 0, 0.94),
        face=((0.36, 0, -0.04), 0.58),
        fore=Leg((0.38, 0.2, 0.62), (0.27, 0.19, 0.09), (0.17, 0.075, 0.056, 0.062)),
        hind=Leg((-0.52, 0.18, 0.76), (0.22, 0.25, 0.2, 0.08), (0.23, 0.15, 0.07, 0.055, 0.062)),
        foot=hoof(0.08),
        middle=0.86,
        girth=0.38,
        seat=seat,
        stockings=0.28,
    )

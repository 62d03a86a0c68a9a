"""Animals with paws and fangs. Like every build they are modelled near a horse's size, then scaled."""

import numpy as np

from tools.art.animals.anatomy import Body, Leg, colouring, eyes, fur, glare, jaw, pair, paw, tail_line
from tools.art.animals.gaits import Carriage
from tools.art.animals.tack import collar, harness
from tools.art.descriptions import Animal
from tools.art.paints import INK, IVORY, STEEL
from tools.art.shapes import Part, blend, blob, chain, coats, limb, mix, place, turn, union


def _fangs(x: float, y: float, z: float) -> Part:
    return Part(pair(lambda s: limb((x, s * y, z), (x + 0.01, s * y, z - 0.075), 0.02, 0.006)), IVORY, 0.4)


def _hound_head(animal: Animal, carriage: Carriage) -> list[Part]:
    coat, mane, points = colouring(animal)
    snout, thick = (0.38, 0.125) if "heavy" in animal.has else (0.5, 0.1)
    skull = blend(
        0.07,
        blob((0, 0, 0), (0.25, 0.21, 0.2)),
        limb((0.1, 0, -0.02), (snout, 0, -0.05), thick * 1.25, thick * 0.75),
    )
    mask = points if "shaggy" in animal.has else mane
    if "drop_ears" in animal.has:
        ears = pair(lambda s: blob((-0.06, s * 0.22, -0.05), (0.11, 0.045, 0.2), turn(roll=s * 14)))
    else:
        ears = pair(lambda s: limb((-0.08, s * 0.12, 0.12), (-0.12, s * 0.18, 0.33), 0.1, 0.012))
    return [
        Part(skull, coats(coat, (lambda p: (p[0] - p[2] - 0.2) * 8, mask)), 0.15),
        Part(ears, mane),
        Part(blob((snout + thick * 0.65, 0, -0.015), 0.05), INK, 0.6),
        *glare(0.165, 0.11, 0.075, mix(coat, mane, 0.6)),
        _fangs(snout - 0.04, 0.06, -0.1),
        *jaw((0.04, 0, -0.14), snout - 0.08, 0.08, mask, carriage),
    ]


def hound(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, points = colouring(animal)
    shaggy, bulk = "shaggy" in animal.has, 1.18 if "heavy" in animal.has else 1
    barrel = blend(
        0.2,
        blob((0.3, 0, 1.02), (0.46, 0.28 * bulk, 0.37)),
        limb((0.1, 0, 1.1), (-0.55, 0, 1.12), 0.24 * bulk, 0.21 * bulk),
    )
    neck = limb((0, 0, 0), (0.3, 0, 0.27), 0.26 * bulk, 0.18 * bulk)
    hide = coats(coat, (lambda p: (p[2] - 1.18) * 5 * shaggy, mane), (lambda p: (0.9 - p[2]) * 6, points))
    if shaggy:
        tail = fur(chain(tail_line((-0.72, 0, 1.18), 0.85, 62, carriage), [0.06, 0.11, 0.14, 0.12, 0.03]))
        neck = fur(blend(0.1, neck, blob((0.14, 0, 0.08), (0.3, 0.33, 0.38))), 0.03)
    else:
        tail = chain(
            tail_line((-0.72, 0, 1.2), 0.68, -62 * (1 - carriage.fallen), carriage, 0.3),
            [0.07, 0.06, 0.05, 0.04, 0.02],
        )
    head = [
        Part(neck, coat, 0.1),
        *place(_hound_head(animal, carriage), (0.44, 0, 0.36), turn(pitch=-10), 1.12),
    ]
    if animal.tack:
        head.append(collar((0.15, 0, 0.14), 0.3 * bulk, turn(pitch=42)))
    if animal.tack == "jacket" and "heavy" in animal.has:
        around = [turn(pitch=42, roll=angle)[:, 2] for angle in range(-120, 121, 40)]
        head += place(
            [Part(union(*(limb(out * 0.33, out * 0.47, 0.045, 0.005) for out in around)), STEEL, 1)],
            (0.15, 0, 0.14),
        )
    seat = (-0.05, 0, 1.48)
    return Body(
        trunk=[
            Part(fur(barrel) if shaggy else barrel, hide, 0.15),
            Part(tail, mane if shaggy else coat),
            *harness(animal, barrel, seat, 0.9),
        ],
        head=head,
        neck=(0.52, 0, 1.16),
        face=((0.52, 0, 0.3), 0.62),
        fore=Leg(
            (0.44, 0.18 * bulk, 0.9),
            (0.42, 0.3, 0.12),
            np.multiply((0.14, 0.075, 0.062, 0.07), bulk).tolist(),
        ),
        hind=Leg(
            (-0.54, 0.16 * bulk, 1.08),
            (0.34, 0.36, 0.3, 0.1),
            np.multiply((0.2, 0.13, 0.07, 0.06, 0.07), bulk).tolist(),
        ),
        foot=paw(0.095 * bulk, points),
        middle=1.05,
        girth=0.32,
        seat=seat,
    )


def bear(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, points = colouring(animal)
    barrel = blend(
        0.2, limb((0.3, 0, 1.02), (-0.45, 0, 1.0), 0.47, 0.49), blob((0.32, 0, 1.36), (0.3, 0.26, 0.24))
    )
    skull = blend(
        0.08, blob((0, 0, 0), (0.28, 0.28, 0.25)), limb((0.12, 0, -0.03), (0.38, 0, -0.06), 0.15, 0.1)
    )
    head = [
        Part(skull, coats(coat, (lambda p: (p[0] - 0.22) * 10, mane)), 0.1),
        Part(pair(lambda s: blob((-0.08, s * 0.21, 0.22), (0.05, 0.09, 0.09))), points),
        Part(blob((0.46, 0, -0.02), (0.05, 0.065, 0.045)), INK, 0.6),
        eyes(0.225, 0.125, 0.09, 0.03),
        _fangs(0.37, 0.065, -0.11),
        *jaw((0.06, 0, -0.17), 0.28, 0.1, mane, carriage),
    ]
    hide = coats(
        coat, (lambda p: (p[2] - 1.25) * 1.6, mix(coat, mane, 0.7)), (lambda p: (0.9 - p[2]) * 3, points)
    )
    seat = (-0.15, 0, 1.58)
    return Body(
        trunk=[
            Part(fur(barrel, 0.022), hide),
            Part(blob((-0.94, 0, 1.12), 0.1), coat),
            *harness(animal, barrel, seat, 0.95),
        ],
        head=[
            Part(fur(limb((0, 0, 0), (0.28, 0, 0.04), 0.38, 0.28), 0.022), coat),
            *place(head, (0.46, 0, 0.08), turn(pitch=-12)),
        ],
        neck=(0.55, 0, 1.1),
        face=((0.52, 0, 0.04), 0.56),
        fore=Leg((0.42, 0.29, 0.85), (0.38, 0.28, 0.1), (0.25, 0.16, 0.125, 0.13)),
        hind=Leg((-0.52, 0.27, 0.92), (0.28, 0.28, 0.24, 0.08), (0.32, 0.23, 0.15, 0.125, 0.13)),
        foot=paw(0.16, points, claws=True),
        middle=1.02,
        girth=0.5,
        seat=seat,
        stride=0.8,
    )

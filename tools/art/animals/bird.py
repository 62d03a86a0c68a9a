"""A flightless bird, built to run."""

import numpy as np

from tools.art.animals.anatomy import SIDES, Body, Leg, colouring, fur, glare, jaw, paw
from tools.art.animals.gaits import Carriage
from tools.art.animals.tack import collar, harness
from tools.art.descriptions import Animal
from tools.art.paints import PAPER
from tools.art.shapes import Colour, Part, away, blend, blob, chain, coats, place, turn


def _fan(count: int, long: float, spread: float, root: Colour, tip: Colour) -> list[Part]:
    """Feathers that point backwards, fanned upwards."""
    paint = coats(root, (lambda p: (away(p, (0, 0, 0)) / long - 0.55) * 5, tip))
    feather = [Part(blob((-long / 2, 0, 0), (long / 2, long * 0.11, long * 0.12)), paint, 0.15)]
    return [
        part
        for n in range(count)
        for part in place(feather, rot=turn(7 * (-1) ** n, -spread * n / (count - 1)))
    ]


def bird(animal: Animal, carriage: Carriage) -> Body:
    coat, mane, points = colouring(animal)
    barrel = blend(0.15, blob((0, 0, 1.24), (0.52, 0.31, 0.31)), blob((0.28, 0, 1.22), 0.28))
    flutter = 5 * np.sin(carriage.phase)
    trunk = [
        Part(fur(barrel), coat),
        *place(_fan(5, 0.8, 56, coat, mane), (-0.36, 0, 1.28), turn(pitch=flutter - 4)),
    ]
    for side in SIDES:
        trunk += place(
            _fan(3, 0.74, 22, coat, mane),
            (0.16, side * 0.29, 1.14),
            turn(-side * (10 + 30 * carriage.jaw + flutter), 14),
        )
    head = [
        Part(blob((0, 0, 0), (0.17, 0.13, 0.14)), coats(coat, (lambda p: (p[0] + 0.02) * 20, PAPER)), 0.1),
        Part(chain([(0.1, 0, 0.01), (0.28, 0, 0.01), (0.39, 0, -0.1)], [0.095, 0.065, 0.01]), points, 0.5),
        *glare(0.06, 0.1, 0.03, coat),
        *jaw((0.08, 0, -0.07), 0.2, 0.055, points, carriage),
        *place(_fan(4, 0.36, 44, coat, points), (0.02, 0, 0.08), turn(pitch=12)),
    ]
    neck = chain([(0, 0, 0), (0.22, 0, 0.16), (0.27, 0, 0.46), (0.32, 0, 0.72)], [0.2, 0.125, 0.09, 0.085])
    seat = (-0.04, 0, 1.63)
    return Body(
        trunk=trunk + harness(animal, barrel, seat, 1.24),
        head=[
            Part(fur(neck, 0.007), coat),
            *([collar((0.245, 0, 0.3), 0.145, turn(pitch=80))] if animal.tack else []),
            *place(head, (0.37, 0, 0.78), turn(pitch=-8), 1.15),
        ],
        neck=(0.4, 0, 1.3),
        face=((0.4, 0, 0.74), 0.48),
        fore=None,
        hind=Leg((0, 0.17, 1.2), (0.28, 0.4, 0.48, 0.08), (0.19, 0.13, 0.052, 0.042, 0.05)),
        foot=paw(0.085, points, claws=True),
        middle=1.24,
        girth=0.32,
        seat=seat,
        stockings=0.72,
    )

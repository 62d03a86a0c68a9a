"""Saddles and cloths, which carry a side's colours across a room."""

import numpy as np

from tools.art.descriptions import Animal
from tools.art.paints import CLOTH, GOLD, LEATHER, TRIM, heraldry
from tools.art.shapes import Array, Part, Shape, blend, blob, coats, place, trim, vec
from tools.art.stances import Point


def cloth(over: Shape, back: float, front: float, hem: float, emblem: tuple[float, float, float]) -> Part:
    """A scalloped cloth that lies on a shape, with an emblem of some radius at an x and a height."""

    def edge(p: Array) -> Array:
        ends = np.maximum(back - p[0], p[0] - front)
        return vec(np.maximum(ends, hem - p[2] + 0.03 * np.abs(np.sin(p[0] * 15))))

    lying = Shape(lambda p: over.dist(p) - 0.03, [(centre, radius + 0.03) for centre, radius in over.hull])
    return Part(
        trim(lying, edge), coats(heraldry(0, emblem[:2], emblem[2]), (lambda p: edge(p) > -0.05, TRIM))
    )


def saddle(seat: Point) -> list[Part]:
    tree = blend(
        0.06,
        blob((0, 0, -0.07), (0.27, 0.22, 0.09)),
        blob((-0.25, 0, 0.04), (0.05, 0.18, 0.13)),
        blob((0.25, 0, 0.03), (0.05, 0.12, 0.11)),
    )
    return place([Part(tree, coats(LEATHER, (lambda p: p[2] > 0.125, GOLD)), 0.3)], seat)


def harness(animal: Animal, barrel: Shape, seat: Point, hem: float) -> list[Part]:
    """What an animal's description has it wear on its back."""
    if animal.tack in (None, "collar"):
        return []
    x, _, z = seat
    if animal.tack == "jacket":
        return [cloth(barrel, x - 0.34, x + 0.48, hem, (x + 0.08, hem + 0.26, 0.17))]
    return [cloth(barrel, x - 0.55, x + 0.3, hem, (x - 0.28, (hem + z) / 2 - 0.05, 0.14)), *saddle(seat)]


def collar(at: Point, radius: float, rot: Array) -> Part:
    return Part(blob(at, (0.1, radius, radius), rot), CLOTH, 0.2)

"""The pieces that icons are put together from."""

import numpy as np

from game.drawing.liveries import LIVERIES
from tools.art.animals.anatomy import pose_animal
from tools.art.animals.builds import BUILDS
from tools.art.animals.gaits import Carriage
from tools.art.animals.horse import horse
from tools.art.descriptions import Animal
from tools.art.paints import GOLD, INK, LEATHER, PAPER, WOOD
from tools.art.shapes import (
    Array,
    Colour,
    Paint,
    Part,
    blob,
    chain,
    coats,
    limb,
    place,
    plate,
    trim,
    turn,
    union,
    vec,
)

Flat = tuple[float, float]
SILVER, RED, GREEN, BLUE, SKY = (
    (150, 162, 182),
    (226, 66, 50),
    (104, 190, 92),
    LIVERIES[0].cloth,
    (110, 186, 240),
)
_WHITE_HORSE = Animal("horse", "#f2e9d8", "#8a7a70", "#b4aca8")


def put(
    parts: list[Part], x: float = 0, z: float = 0, size: float = 1, angle: float = 0, forward: float = 0
) -> list[Part]:
    """Move a motif about the picture, turn it anticlockwise, or bring it towards the viewer."""
    return place(parts, (x, -forward, z), turn(pitch=angle), size)


def mirrored(parts: list[Part]) -> list[Part]:
    return place(parts, rot=np.diag([-1, 1, 1]))


def arc(radius: float, start: float, stop: float, points: int = 14) -> list[Flat]:
    return [(radius * np.cos(a), radius * np.sin(a)) for a in np.radians(np.linspace(start, stop, points))]


def line(points: list[Flat], width: float, paint: Paint, gloss: float = 0.8) -> list[Part]:
    return [Part(chain([(x, 0, z) for x, z in points], width), paint, gloss)]


def slab(outline: list[Flat] | Array, paint: Paint, gloss: float = 0.7) -> list[Part]:
    """A polygon, gently domed so that it catches the light."""
    return [Part(plate(outline, 0.05, lambda x, z: (x * x + z * z) * 0.45), paint, gloss)]


def pointer(points: list[Flat], paint: Colour = GOLD, width: float = 0.075) -> list[Part]:
    """A line that ends in an arrowhead."""
    (ax, az), (bx, bz) = points[-2:]
    head = slab([(-0.04, -0.21), (0.28, 0), (-0.04, 0.21)], paint)
    return line(points, width, paint) + put(
        head, bx, bz, width / 0.075, np.degrees(np.arctan2(bz - az, bx - ax)), 0.04
    )


def chevrons(count: int, paint: Colour) -> list[Part]:
    offsets = (np.arange(count) - (count - 1) / 2) * 0.36
    return [
        part
        for x in offsets
        for part in line([(x - 0.13, 0.34), (x + 0.15, 0), (x - 0.13, -0.34)], 0.085, paint)
    ]


def burst(paint: Colour, points: int = 8) -> list[Part]:
    corners = vec(arc(1, 90, 450, points * 2 + 1)[:-1]) * vec([0.55, 0.26] * points)[:, None]
    return slab(corners, paint, 0.3)


def horseshoe() -> list[Part]:
    path = [(x * 0.9, 0, z * 1.1) for x, z in arc(0.36, 128, 412)]
    nails = union(*(blob((x, -0.06, z), 0.035) for x, _, z in path[1:6:2] + path[8:13:2]))
    return [Part(trim(chain(path, 0.115), lambda p: np.abs(p[1]) - 0.07), SILVER, 1), Part(nails, INK)]


def sword() -> list[Part]:
    outline = [(-0.28, -0.085), (0.52, -0.075), (0.72, 0), (0.52, 0.075), (-0.28, 0.085)]
    return [
        Part(plate(outline, 0.015, lambda _, z: np.abs(z) * 0.6), SILVER, 1),
        Part(union(limb((-0.28, 0, -0.22), (-0.28, 0, 0.22), 0.05), blob((-0.59, 0, 0), 0.08)), GOLD, 1),
        Part(limb((-0.55, 0, 0), (-0.3, 0, 0), 0.048), LEATHER),
    ]


def _spearhead() -> Part:
    return Part(chain([(0.38, 0, 0), (0.48, 0, 0), (0.78, 0, 0)], [0.04, 0.09, 0.005]), SILVER, 1)


def spear() -> list[Part]:
    return [Part(limb((-0.68, 0, 0), (0.4, 0, 0), 0.042), WOOD), _spearhead()]


def lance() -> list[Part]:
    stripes = coats(PAPER, (lambda p: np.sin(p[0] * 26 + p[2] * 20) > 0, BLUE))
    guard = trim(limb((-0.42, 0, 0), (-0.14, 0, 0), 0.2, 0.07), lambda p: -0.42 - p[0])
    return [*spear(), Part(limb((-0.28, 0, 0), (0.4, 0, 0), 0.1, 0.05), stripes, 0.3), Part(guard, GOLD, 1)]


def shield(paint: Paint = BLUE) -> list[Part]:
    outline = vec(LIVERIES[0].shield_shape) * vec(0.5, -0.54)
    return slab(outline, GOLD) + put(slab(outline * 0.82, paint, 0.3), forward=0.03)


def disc(paint: Paint) -> list[Part]:
    """A coin or a medal, with a raised rim."""
    return [Part(blob((0, 0, 0), (0.46, 0.06, 0.46)), paint, 0.6), *line(arc(0.44, 0, 360, 25), 0.05, paint)]


def horse_head() -> list[Part]:
    head = horse(_WHITE_HORSE, Carriage()).head
    return put(head, -0.36, -0.3)


def whole_horse(carriage: Carriage) -> list[Part]:
    return put(pose_animal(_WHITE_HORSE, BUILDS["horse"], carriage).parts, 0, -0.5, 0.46)


def manikin(paint: Colour = GOLD) -> list[Part]:
    """A person, as on a sign."""
    limbs = line([(-0.24, 0), (-0.12, 0.22), (0.12, 0.22), (0.24, 0)], 0.06, paint) + line(
        [(-0.15, -0.5), (0, -0.06), (0.15, -0.5)], 0.075, paint
    )
    return [*limbs, *line([(0, 0.16), (0, -0.08)], 0.115, paint), Part(blob((0, 0, 0.44), 0.135), paint, 0.8)]


def link() -> list[Part]:
    ends = [(x + 0.1, z) for x, z in arc(0.15, -90, 90, 7)] + [(x - 0.1, z) for x, z in arc(0.15, 90, 270, 7)]
    return line([*ends, ends[0]], 0.055, SILVER, 1)


def cross(paint: Colour) -> list[Part]:
    return slab(vec(LIVERIES[2].emblem_shape) * 0.5, paint, 0.4)

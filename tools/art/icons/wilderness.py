"""The expedition's icons: weather, goods and places."""

from collections.abc import Callable

import numpy as np

from tools.art.icons.motifs import GREEN, RED, SILVER, SKY, arc, burst, line, put, slab
from tools.art.paints import GOLD, INK, LEATHER, LINEN, PAPER, STONE, TAN, WOOD
from tools.art.shapes import Colour, Part, blend, blob, box, coats, limb

_VIOLET = (176, 128, 250)


def _cloud(paint: Colour) -> list[Part]:
    puffs = ((-0.3, 0.08, 0.19), (-0.06, 0.22, 0.26), (0.28, 0.1, 0.21), (0, 0.04, 0.17))
    return [Part(blend(0.04, *(blob((x, 0, z), radius) for x, z, radius in puffs)), paint, 0.1)]


def _sun() -> list[Part]:
    ray = line([(0.38, 0), (0.52, 0)], 0.045, GOLD)
    rays = [part for angle in range(0, 360, 45) for part in put(ray, angle=angle)]
    return [Part(blob((0, 0, 0), 0.27), GOLD, 0.6), *rays]


def _rain() -> list[Part]:
    drops = (line([(x, -0.22), (x - 0.1, -0.48)], 0.04, SKY) for x in (-0.22, 0.04, 0.3))
    return _cloud(SILVER) + [part for drop in drops for part in drop]


def _storm() -> list[Part]:
    bolt = [
        (0.16, 0.1),
        (-0.06, 0.1),
        (-0.2, -0.26),
        (-0.02, -0.26),
        (-0.1, -0.6),
        (0.26, -0.12),
        (0.06, -0.12),
    ]
    return _cloud((112, 120, 146)) + put(slab(bolt, GOLD), forward=0.35)


def _wind() -> list[Part]:
    def gust(start: float, end: float, z: float, radius: float) -> list[Part]:
        curl = [(end + dx, z + radius + dz) for dx, dz in arc(abs(radius), -90, 160)]
        return line([(start, z), *curl], 0.045, PAPER)

    return (
        gust(-0.5, 0, 0.16, 0.15)
        + gust(-0.4, 0.38, -0.06, 0.14)
        + line([(-0.5, -0.3), (0.1, -0.3)], 0.045, SKY)
    )


def _fog() -> list[Part]:
    bands = ((-0.36, 0.46, 0.33), (-0.5, 0.3, 0.11), (-0.3, 0.5, -0.11), (-0.46, 0.36, -0.33))
    return [part for left, right, z in bands for part in line([(left, z), (right, z)], 0.07, SILVER, 0.1)]


def _question() -> list[Part]:
    hook = [(x, z + 0.22) for x, z in arc(0.2, 170, -60)] + [(0, -0.04), (0, -0.14)]
    return [*line(hook, 0.065, STONE), Part(blob((0, 0, -0.38), 0.08), STONE)]


def _heart() -> list[Part]:
    lobes = (limb((x, 0, 0.16), (0, 0, -0.42), 0.26, 0.03) for x in (-0.22, 0.22))
    return [Part(blend(0.03, *lobes), RED, 0.7)]


def _moon() -> list[Part]:
    inner = [(x + 0.26, z) for x, z in arc(0.433, 270, 90)]
    return put(slab([*arc(0.5, 60, 300, 20), *inner[1:-1]], _VIOLET, 0.4), 0.06, angle=25)


def _map() -> list[Part]:
    edge = [(-0.52, 0.34), (-0.17, 0.44), (0.17, 0.34), (0.52, 0.44)]
    sheet = slab([*edge, *((x, z - 0.78) for x, z in reversed(edge))], LINEN, 0)
    way = line([(-0.36, -0.24), (-0.16, 0.1), (0.04, -0.12), (0.18, 0.04)], 0.03, LEATHER, 0)
    return sheet + put(way + put(burst(RED, 4), 0.28, 0.16, 0.4, 45), forward=0.1)


def _hide() -> list[Part]:
    half = [(0.1, 0.52), (0.18, 0.34), (0.46, 0.4), (0.3, 0.1), (0.3, -0.12), (0.48, -0.44), (0.1, -0.36)]
    pelt = coats(TAN, (lambda p: np.abs(p[0]) < 0.09, LEATHER))
    return slab([*half, (0, -0.56), *((-x, z) for x, z in reversed(half))], pelt, 0)


def _joint() -> list[Part]:
    bone = blend(
        0.03, limb((0, 0, 0), (0.48, 0, 0), 0.06), *(blob((0.52, 0, z), 0.09) for z in (-0.07, 0.07))
    )
    return put(
        [Part(limb((-0.28, 0, 0), (0.12, 0, 0), 0.29, 0.12), (184, 88, 52), 0.5), Part(bone, PAPER)], angle=40
    )


def _flask() -> list[Part]:
    glass = blend(0.06, blob((0, 0, -0.16), 0.34), limb((0, 0, 0), (0, 0, 0.32), 0.11))
    draught = coats((176, 208, 220), (lambda p: p[2] < -0.02, GREEN))
    return [Part(glass, draught, 0.9), Part(box((0, 0, 0.44), (0.11, 0.11, 0.08), 0.02), WOOD)]


def _crystal() -> list[Part]:
    shard = slab([(0, 0.54), (0.2, 0.24), (0.16, -0.46), (-0.16, -0.46), (-0.2, 0.24)], _VIOLET, 1)
    return put(shard, -0.26, -0.16, 0.62, 28) + put(shard, 0.26, -0.16, 0.62, -28) + put(shard, forward=0.15)


def _house() -> list[Part]:
    door = coats(LINEN, (lambda p: (np.abs(p[0]) < 0.11) & (p[2] < -0.12), INK))
    walls = slab([(-0.36, -0.46), (0.36, -0.46), (0.36, 0.06), (-0.36, 0.06)], door, 0)
    return walls + put(slab([(-0.56, 0.02), (0.56, 0.02), (0, 0.52)], (178, 84, 56), 0.1), forward=0.12)


def _pack() -> list[Part]:
    sack = blend(0.08, blob((0, 0, -0.16), (0.42, 0.3, 0.34)), limb((0, 0, 0.2), (0, 0, 0.4), 0.08, 0.15))
    return [Part(sack, coats(TAN, (lambda p: np.abs(p[2] - 0.22) < 0.04, LEATHER)), 0.1)]


WILDERNESS_ICONS: dict[str, Callable[[], list[Part]]] = {
    "clear": _sun,
    "wind": _wind,
    "rain": _rain,
    "fog": _fog,
    "storm": _storm,
    "unknown_sky": _question,
    "heart": _heart,
    "star": lambda: burst(GOLD, 5),
    "exhaustion": _moon,
    "map": _map,
    "hide": _hide,
    "meal": _joint,
    "remedy": _flask,
    "component": _crystal,
    "house": _house,
    "pack": _pack,
}

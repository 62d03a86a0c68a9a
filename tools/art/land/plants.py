"""Trees and bushes."""

import numpy as np
from numpy.random import Generator

from tools.art.land.lands import Land, Tones
from tools.art.shapes import Array, Part, blend, blob, chain, coats, limb, mix, turn, unit, vec

BARK = (92, 66, 46)


def _around(dice: Generator, count: int) -> list[Array]:
    """Level directions, evenly spread."""
    angles = (np.arange(count) + dice.random()) * 2 * np.pi / count
    return [vec(np.cos(angle), np.sin(angle), 0) for angle in angles]


def _foliage(dice: Generator, centre: Array, radius: float, tones: Tones, height: float) -> list[Part]:
    """A dark core shingled with leaves, lighter the higher it is (`height` runs from 0 to 1)."""
    parts = [Part(blob(centre, radius * 0.9), tones[0])]
    for _ in range(round(radius * 90)):
        out = unit(dice.normal(size=3) + vec(0, -0.5, 0.7))
        tone = np.clip(0.5 * height + 0.48 * out[2] - 0.14 * out[0] + dice.normal(0, 0.06), 0, 1)
        tilt = turn(np.degrees(np.arctan2(out[1], out[0])), -np.degrees(np.arccos(out[2])) * 0.7)
        leaf = blob(centre + out * radius * 0.88, vec(0.18, 0.13, 0.06) * dice.uniform(0.8, 1.2), tilt)
        parts.append(Part(leaf, mix(*tones, tone)))
    return parts


def _trunk(dice: Generator) -> Part:
    roots = [limb((0, 0, 0.3), out * 0.34, 0.12, 0.05) for out in _around(dice, 4)]
    return Part(
        blend(0.1, chain([(0, 0, 0), (0.05, 0, 0.8), (-0.04, 0, 1.7)], [0.19, 0.14, 0.1]), *roots), BARK
    )


def _boughs(dice: Generator, start: Array, heading: Array, reach: float, radius: float) -> list[Part]:
    end = start + heading * reach
    parts = [Part(limb(start, end, radius, radius * 0.66), BARK)]
    if radius > 0.022:
        for out in _around(dice, 3):
            onward = unit(heading + out * dice.uniform(0.5, 0.9) + vec(0, 0, 0.15))
            parts += _boughs(dice, end, onward, reach * dice.uniform(0.6, 0.8), radius * 0.62)
    return parts


def oak(land: Land, dice: Generator, leaves: int) -> list[Part]:
    parts = [_trunk(dice)]
    if land.snowy:
        for out in _around(dice, 4):
            parts += _boughs(dice, vec(0, 0, dice.uniform(0.9, 1.5)), unit(out + vec(0, 0, 1.1)), 0.62, 0.085)
        return parts
    for ring, z, count in ((0.72, 1.62, 7), (0.46, 2.18, 4), (0.05, 2.55, 1)):
        for out in _around(dice, count):
            centre = out * ring + vec(0, 0, z) + vec(dice.normal(0, 0.08, 3))
            parts += _foliage(dice, centre, dice.uniform(0.4, 0.54), land.leaves[leaves], (z - 1.2) / 1.7)
    return parts


def birch(land: Land, dice: Generator, leaves: int) -> list[Part]:
    bark = coats(
        (228, 222, 204), (lambda p: np.sin(p[2] * 23) * np.sin(p[0] * 22 + p[2] * 7) > 0.5, (60, 54, 52))
    )
    parts = [Part(chain([(0, 0, 0), (0.06, 0, 1.1), (-0.03, 0, 2.8)], [0.11, 0.085, 0.04]), bark)]
    for ring, z, count in ((0.36, 1.6, 3), (0.34, 2.15, 3), (0.2, 2.65, 2), (0, 3.1, 1)):
        for out in _around(dice, count):
            if land.snowy:
                parts += _boughs(dice, vec(0, 0, z - 0.4), unit(out + vec(0, 0, 1.3)), 0.45, 0.036)
            else:
                centre = out * ring + vec(0, 0, z + dice.normal(0, 0.1))
                parts += _foliage(dice, centre, dice.uniform(0.3, 0.4), land.leaves[leaves], (z - 0.8) / 2)
    return parts


def pine(land: Land, dice: Generator) -> list[Part]:
    parts = [Part(limb((0, 0, 0), (0, 0, 2), 0.14, 0.06), BARK)]
    dark, light = land.needles
    for tier, z in enumerate(np.linspace(1.25, 3.6, 7)):
        radius = 0.98 - tier * 0.125

        def tips(p: Array, radius: float = radius) -> Array:
            return vec(np.hypot(p[0], p[1]) / radius * 1.3 - 0.4)

        for out in _around(dice, 20 - 2 * tier):
            tip = out * radius * dice.uniform(0.82, 1.08)
            joints = [vec(0, 0, z), tip * 0.6 + vec(0, 0, z - 0.48), tip + vec(0, 0, z - 0.66)]
            paint = coats(dark, (tips, mix(dark, light, 0.55 + dice.random() * 0.3 + tier / 16)))
            parts.append(Part(chain(joints, [0.03, 0.15 - tier * 0.011, 0.02]), paint))
    return parts


def bush(land: Land, dice: Generator) -> list[Part]:
    centres = [vec(x, dice.normal(0, 0.1), 0.16) for x in (-0.2, 0.18)]
    return [
        part for at in centres for part in _foliage(dice, at, dice.uniform(0.22, 0.3), land.leaves[0], 0.6)
    ]

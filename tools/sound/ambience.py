"""Quiet loops. Their noise is filtered round the loop and their events wrap, so there is no seam."""

from typing import Final

import numpy as np

from tools.sound.moving import bubble
from tools.sound.waves import Chance, Wave, afield, curve, looped, mix, noise, phase, sweep, wander

SECONDS: Final = 16


def _wind(chance: Chance, hertz: float, whistle: float) -> Wave:
    """Gusts are both louder and higher."""
    gust = wander(chance, SECONDS, 0.35)
    rush = sweep(chance, hertz * 2 ** (0.7 * gust), 0.9)
    note = sweep(chance, 2.2 * hertz * 2 ** (0.35 * gust), 0.1)
    return (rush + whistle * note * (1 + gust) / 2) * (0.62 + 0.38 * gust)


def _song(chance: Chance) -> Wave:
    """A small bird: one slurred note, repeated as it drifts in pitch."""
    top, length = chance.uniform(2900, 4600), chance.uniform(0.04, 0.11)
    start, end, drift = chance.uniform(0.7, 1.1), chance.uniform(0.65, 1.15), chance.uniform(0.97, 1.02)
    pitch = curve(length, (0, top * start), (0.4, top), (1, top * end))
    swell = np.sin(curve(length, (0, 0), (1, np.pi))) ** 2
    notes = [
        (n * length * 1.6, np.sin(phase(pitch * drift**n)) * swell, chance.uniform(0.5, 1))
        for n in range(chance.integers(3, 8))
    ]
    return afield(chance, mix(notes), 0.16, 0.3)


def meadow(chance: Chance) -> Wave:
    leaves = noise(chance, SECONDS, 1800, 6000) * (0.6 + 0.4 * wander(chance, SECONDS, 0.4))
    songs = [(start, _song(chance), chance.uniform(0.1, 0.34)) for start in (0.9, 3.8, 4.9, 8.6, 11.7, 13.4)]
    return looped(mix([(0, _wind(chance, 330, 0), 1), (0, leaves, 0.08), *songs]), SECONDS)


def steppe(chance: Chance) -> Wave:
    grass = noise(chance, SECONDS, 2500, 7500) * (0.55 + 0.45 * wander(chance, SECONDS, 0.6))
    return mix([(0, _wind(chance, 420, 0.3), 1), (0, grass, 0.09), (0, noise(chance, SECONDS, 45, 130), 0.2)])


def snow(chance: Chance) -> Wave:
    return mix([(0, _wind(chance, 290, 0.9), 1), (0, noise(chance, SECONDS, 40, 110), 0.25)])


def rain(chance: Chance) -> Wave:
    patter = noise(chance, SECONDS, 700, 7000) * (0.88 + 0.12 * wander(chance, SECONDS, 0.3))
    drops = [
        (
            start,
            bubble(chance.uniform(900, 4200), chance.uniform(0.001, 0.005)),
            chance.uniform(0.2, 0.9) ** 3,
        )
        for start in chance.uniform(0, SECONDS, 1100)
    ]
    return looped(mix([(0, patter, 0.7), (0, noise(chance, SECONDS, 90, 600), 0.4), *drops]), SECONDS)

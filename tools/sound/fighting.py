"""Steel, shields, lances and bows."""

import numpy as np

from tools.sound.moving import jingle
from tools.sound.waves import Chance, Wave, afield, burst, curve, mix, ring, sweep, thump

_BAR_MODES = (1, 2.76, 5.4, 8.93, 13.3)
"""The overtones of a free metal bar."""


def swing(chance: Chance) -> Wave:
    top = chance.uniform(1100, 1600)
    air = sweep(chance, curve(0.24, (0, 350), (0.55, top), (1, 480)))
    return air * curve(0.24, (0, 0), (0.55, 1), (1, 0)) ** 2


def _blade(chance: Chance, decay: float) -> Wave:
    """Each mode is a close pair, which beats as real steel does."""
    root = chance.uniform(620, 860)
    return ring(
        (root * ratio * chance.uniform(0.993, 1.007), loudness, decay / ratio**0.3)
        for ratio, loudness in zip(_BAR_MODES, (0.35, 1, 0.8, 0.5, 0.2), strict=True)
        for _ in range(2)
    )


def steel(chance: Chance) -> Wave:
    clash = mix(
        [
            (0, burst(chance, 1200, 9000, 0.008), 1),
            (0, _blade(chance, 0.13), 0.8),
            (0.004, _blade(chance, 0.08), 0.6),
            (0.01, burst(chance, 3500, 8000, 0.045, 0.01), 0.16),
            (0, thump(260, 150, 0.014), 0.35),
        ]
    )
    return afield(chance, clash, 0.1, 0.1)


def _plank(chance: Chance, root: float, decay: float) -> Wave:
    ratios = (1, 1.59, 2.3, 3.4, 4.9, 7.1)
    return ring((root * r * chance.uniform(0.95, 1.05), r**-0.5, decay / r**0.6) for r in ratios)


def shield(chance: Chance) -> Wave:
    wood, crack = _plank(chance, chance.uniform(170, 220), 0.05), burst(chance, 600, 5000, 0.008)
    return mix([(0, wood, 1), (0, crack, 0.7), (0, _blade(chance, 0.05), 0.2)])


def hit(chance: Chance) -> Wave:
    return mix(
        [
            (0, thump(chance.uniform(170, 210), 68, 0.036), 0.55),
            (0, burst(chance, 250, 2400, 0.026), 1),
            (0, burst(chance, 2500, 8000, 0.012), 0.4),
            (0, _blade(chance, 0.035), 0.25),
            (0.02, jingle(chance, 0.1, 6), 0.12),
        ]
    )


def lance(chance: Chance) -> Wave:
    """A crack, the weight of a horse behind it, and splinters."""
    splinters = [
        (start, _plank(chance, chance.uniform(600, 1500), 0.009), 0.55 * np.exp(-start / 0.11))
        for start in chance.exponential(0.07, 20)
    ]
    blow = mix(
        [
            (0, burst(chance, 700, 8000, 0.014), 1),
            (0, thump(150, 42, 0.1), 0.65),
            (0, burst(chance, 90, 900, 0.07), 0.8),
            (0, _plank(chance, 150, 0.07), 0.6),
            (0.004, _blade(chance, 0.09), 0.3),
            *splinters,
        ]
    )
    return afield(chance, np.tanh(2 * blow), 0.17, 0.16)


def bow(chance: Chance) -> Wave:
    """The string's snap and hum, and the arrow going away."""
    root = chance.uniform(125, 155)
    string = ring((root * n, 1 / n, 0.055 / n**0.6) for n in range(1, 12))
    away = sweep(chance, curve(0.3, (0, 4200), (1, 1700)), 0.3) * curve(0.3, (0, 0), (0.15, 1), (1, 0)) ** 2
    return mix([(0, burst(chance, 500, 4000, 0.005), 0.7), (0, string, 1), (0.015, away, 0.4)])


def arrow(chance: Chance) -> Wave:
    """It sticks, and the shaft quivers."""
    period = chance.uniform(0.021, 0.027)
    shaft = _plank(chance, chance.uniform(380, 460), 0.008)
    quiver = [(period * n, shaft, 0.4 * 0.72**n) for n in range(1, 9)]
    return mix([(0, burst(chance, 800, 6000, 0.005), 0.9), (0, thump(300, 120, 0.016), 0.55), *quiver])


def unsheathe(chance: Chance) -> Wave:
    scrape = sweep(chance, curve(0.2, (0, 2600), (1, 6200)), 0.3) * curve(0.2, (0, 0), (0.8, 1), (1, 0))
    return mix([(0, scrape, 0.7), (0.16, _blade(chance, 0.09), 0.5)])

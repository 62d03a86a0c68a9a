"""Hooves, feet and falls. A gait's sound is one stride, which the stage repeats at the mount's own pace."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.sound.waves import Chance, Wave, burst, curve, mix, phase, ring, strike, thump


def _hoof_on_turf(chance: Chance) -> Wave:
    size = chance.uniform(0.88, 1.14)
    knock = ring([(330 * size, 1, 0.012), (540 * size, 0.6, 0.009), (910 * size, 0.3, 0.006)])
    return mix(
        [
            (0, thump(170 * size, 72 * size, 0.026), 0.8),
            (0, burst(chance, 120, 750, 0.018), 0.8),
            (0, knock, 0.5),
            (0.006, burst(chance, 1500, 5000, 0.022, 0.004), 0.07),
        ]
    )


def _hoof_on_road(chance: Chance) -> Wave:
    """The toe and then the heel of a hollow hoof."""
    size = chance.uniform(0.82, 1.2)
    clop = ring([(640 * size, 1, 0.013), (1010 * size, 0.6, 0.009), (1730 * size, 0.3, 0.005)])
    tick = burst(chance, 900, 5000, 0.003)
    return mix([(0, clop, 0.5), (0, tick, 0.4), (0.011, clop, 1), (0.011, thump(190, 95, 0.018), 0.6)])


def jingle(chance: Chance, seconds: float, links: int) -> Wave:
    """Harness or mail."""
    return mix(
        (start, ring([(chance.uniform(3200, 7800), 1, 0.014) for _ in range(3)]), 1.1 - start / seconds)
        for start in chance.uniform(0, seconds, links)
    )


def _stride(chance: Chance, hoof: Callable[[Chance], Wave], beats: Sequence[tuple[float, float]]) -> Wave:
    falls = [(start + chance.uniform(0, 0.007), hoof(chance), weight) for start, weight in beats]
    return mix([*falls, (beats[-1][0], jingle(chance, 0.09, 4), 0.04)])


_WALK = ((0, 0.9), (0.085, 0.55), (0.2, 1), (0.285, 0.6))
_CANTER = ((0, 0.6), (0.085, 0.75), (0.17, 1))
_GALLOP = ((0, 0.6), (0.045, 0.7), (0.095, 0.8), (0.15, 1))


def walk(chance: Chance) -> Wave:
    return _stride(chance, _hoof_on_turf, _WALK)


def canter(chance: Chance) -> Wave:
    return _stride(chance, _hoof_on_turf, _CANTER)


def gallop(chance: Chance) -> Wave:
    rumble = burst(chance, 45, 160, 0.07, 0.05)
    return mix([(0, _stride(chance, _hoof_on_turf, _GALLOP), 1), (0, rumble, 0.3)])


def walk_road(chance: Chance) -> Wave:
    return _stride(chance, _hoof_on_road, _WALK)


def canter_road(chance: Chance) -> Wave:
    return _stride(chance, _hoof_on_road, _CANTER)


def gallop_road(chance: Chance) -> Wave:
    return _stride(chance, _hoof_on_road, _GALLOP)


def _boot(chance: Chance) -> Wave:
    heel, scuff = burst(chance, 90, 480, 0.016), burst(chance, 900, 4200, 0.024, 0.008)
    return mix([(0, heel, 1), (0.018, scuff, 0.22), (0.02, jingle(chance, 0.05, 2), 0.06)])


def footsteps(chance: Chance) -> Wave:
    return mix([(0, _boot(chance), 1), (chance.uniform(0.16, 0.18), _boot(chance), 0.8)])


def patter(chance: Chance) -> Wave:
    """Paws or claws: light, quick and dry."""
    starts = np.cumsum(chance.uniform(0.045, 0.075, 4))
    return mix((start, burst(chance, 350, 2600, 0.009), chance.uniform(0.6, 1)) for start in starts)


def stomp(chance: Chance) -> Wave:
    """Feet with tons behind them."""
    foot = mix(
        [(0, thump(chance.uniform(84, 96), 42, 0.055), 1), (0, burst(chance, 90, 600, 0.03, 0.006), 0.4)]
    )
    return mix([(0, foot, 1), (chance.uniform(0.18, 0.21), foot, 0.75)])


def bubble(hertz: float, decay: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    return np.sin(phase(curve(6 * decay, (0, hertz), (1, hertz * 1.7)))) * strike(6 * decay, decay)


def splash(chance: Chance) -> Wave:
    drops = [
        (start, bubble(chance.uniform(450, 2300), chance.uniform(0.006, 0.02)), 0.34 - start * 0.7)
        for start in chance.uniform(0.02, 0.38, 26)
    ]
    slap, spray = burst(chance, 200, 1500, 0.03, 0.003), burst(chance, 1400, 7500, 0.085, 0.02)
    return mix([(0, slap, 1), (0.01, spray, 0.55), *drops])


def fall(chance: Chance) -> Wave:
    """A body lands, bounces once and rattles."""
    return mix(
        [
            (0, thump(140, 52, 0.05), 1),
            (0, burst(chance, 100, 900, 0.04), 0.8),
            (0.01, jingle(chance, 0.28, 16), 0.2),
            (0.13, thump(120, 60, 0.03), 0.45),
            (0.12, burst(chance, 500, 3000, 0.06, 0.02), 0.16),
        ]
    )


def fall_heavy(chance: Chance) -> Wave:
    slide = burst(chance, 200, 2200, 0.13, 0.05)
    return mix([(0, fall(chance), 0.6), (0.1, thump(105, 40, 0.1), 1), (0.1, slide, 0.3)])


def saddle(chance: Chance) -> Wave:
    """Leather creaks by sticking and slipping, faster as the weight comes on."""
    slips = np.cumsum(np.linspace(0.016, 0.006, 16))
    creak = mix(
        (start, ring([(520, 1, 0.004), (1240, 0.5, 0.003)]), chance.uniform(0.4, 1)) for start in slips
    )
    return mix([(0, creak, 0.4), (0.14, burst(chance, 90, 500, 0.03), 1), (0.1, jingle(chance, 0.2, 7), 0.2)])

"""Cries: a pitch contour through a throat's resonances, roughened, with breath."""

from collections.abc import Sequence

import numpy as np

from tools.sound.waves import (
    RATE,
    Chance,
    Wave,
    afield,
    burst,
    curve,
    levelled,
    mix,
    noise,
    phase,
    sweep,
    thump,
    voice,
    wander,
)


def _cry(
    chance: Chance,
    pitch: Wave,
    formants: Sequence[tuple[float, float]],
    *,
    brightness: float,
    rasp: float,
    breath: float,
    swell: float = 0.12,
) -> Wave:
    seconds = len(pitch) / RATE
    pitch = pitch * chance.uniform(0.94, 1.06) * (1 + 0.09 * rasp * wander(chance, seconds, 90))
    # A strained throat also flaps at half its pitch.
    roughness = 1 + rasp * (0.6 * np.sin(phase(pitch / 2)) + 0.8 * wander(chance, seconds, 60))
    air = levelled(sum((noise(chance, seconds, f - w, f + w) for f, w in formants), np.zeros_like(pitch)))
    throat = levelled(voice(pitch, brightness, formants) * roughness) + air * breath
    return throat * curve(seconds, (0, 0), (swell, 1), (0.6, 0.75), (1, 0))


def horse(chance: Chance) -> Wave:
    """A whinny starts as a squeal, and shudders more as it falls."""
    shudder = np.sin(phase(curve(1, (0, 13), (1, 8.5)))) * curve(1, (0, 0), (0.2, 0.25), (0.45, 1), (1, 1))
    pitch = curve(1, (0, 700), (0.1, 1180), (0.3, 1080), (0.65, 690), (1, 400)) * (1 + 0.13 * shudder)
    cry = _cry(chance, pitch, [(1000, 300), (2300, 400)], brightness=2.6, rasp=0.4, breath=0.2)
    return afield(chance, cry * (1 + 0.55 * shudder), 0.12, 0.15)


def elephant(chance: Chance) -> Wave:
    pitch = curve(1.1, (0, 300), (0.14, 520), (0.55, 570), (0.85, 500), (1, 360))
    cry = _cry(chance, pitch, [(1150, 300), (2500, 500)], brightness=7, rasp=0.35, breath=0.14)
    return afield(chance, cry, 0.2, 0.25)


def dog(chance: Chance) -> Wave:
    pitch = curve(0.14, (0, 290), (0.25, 520), (1, 240))
    barks = [
        (start, _cry(chance, pitch, [(620, 200), (1450, 300)], brightness=4, rasp=0.7, breath=0.6), 1)
        for start in (0, 0.23)
    ]
    return afield(chance, mix(barks), 0.08, 0.15)


def wolf(chance: Chance) -> Wave:
    pitch = curve(1.6, (0, 290), (0.14, 430), (0.22, 500), (0.7, 480), (1, 340))
    cry = _cry(chance, pitch, [(520, 180)], brightness=1.1, rasp=0.06, breath=0.03, swell=0.25)
    return afield(chance, cry, 0.28, 0.4)


def bear(chance: Chance) -> Wave:
    pitch = curve(1.1, (0, 70), (0.25, 128), (0.6, 112), (1, 58))
    cry = _cry(chance, pitch, [(380, 130), (820, 220), (1900, 300)], brightness=9, rasp=1, breath=0.45)
    return afield(chance, cry, 0.12, 0.15)


def aurochs(chance: Chance) -> Wave:
    pitch = curve(1.0, (0, 88), (0.3, 150), (0.75, 142), (1, 96))
    cry = _cry(chance, pitch, [(320, 90), (700, 160), (2200, 300)], brightness=7, rasp=0.35, breath=0.15)
    return afield(chance, cry, 0.14, 0.2)


def boar(chance: Chance) -> Wave:
    low, high = curve(0.14, (0, 62), (0.4, 96), (1, 54)), curve(0.35, (0, 800), (0.4, 1350), (1, 900))
    grunt = _cry(chance, low, [(420, 120), (1250, 200)], brightness=14, rasp=1, breath=0.35)
    squeal = _cry(chance, high, [(2300, 500)], brightness=3, rasp=0.7, breath=0.3)
    return mix([(0, grunt, 0.9), (0.18, grunt, 1), (0.34, squeal, 0.5)])


def lizard(chance: Chance) -> Wave:
    hiss = sweep(chance, curve(0.7, (0, 2400), (0.3, 4600), (1, 3400)), 0.6)
    rattle = _cry(chance, curve(0.5, (0, 38), (1, 26)), [(700, 200)], brightness=30, rasp=0.5, breath=0.1)
    return mix([(0, hiss * curve(0.7, (0, 0), (0.2, 1), (1, 0)), 1), (0, rattle, 0.6)])


def bird(chance: Chance) -> Wave:
    pitch = curve(0.24, (0, 850), (0.2, 1500), (0.7, 1350), (1, 950))
    squawks = [
        (start, _cry(chance, pitch * rise, [(2700, 600)], brightness=2.5, rasp=0.6, breath=0.15), 1)
        for start, rise in ((0, 1), (0.27, 0.88))
    ]
    return afield(chance, mix(squawks), 0.1, 0.15)


def drake(chance: Chance) -> Wave:
    pitch = curve(1.3, (0, 130), (0.2, 290), (0.6, 240), (1, 90))
    scream = _cry(chance, pitch, [(800, 250), (2100, 400)], brightness=8, rasp=1, breath=0.4)
    chest = _cry(chance, pitch / 3, [(260, 100)], brightness=7, rasp=0.8, breath=0.3)
    return afield(chance, mix([(0, scream, 1), (0, chest, 0.8)]), 0.24, 0.3)


def wings(chance: Chance) -> Wave:
    air = sweep(chance, curve(0.36, (0, 520), (0.5, 260), (1, 110)), 0.8)
    beat = air * curve(0.36, (0, 0), (0.45, 1), (1, 0)) ** 2
    return mix([(0, beat, 1), (0.15, thump(95, 48, 0.04), 0.5), (0.15, burst(chance, 500, 2200, 0.012), 0.2)])


def breath(chance: Chance) -> Wave:
    """Fire: a fluttering roar, and crackle."""
    roar = sweep(chance, curve(1.1, (0, 260), (0.2, 1100), (1, 420)), 1.3) + noise(chance, 1.1, 50, 220) * 0.7
    roar *= (1 + 0.5 * wander(chance, 1.1, 28)) * curve(1.1, (0, 0), (0.12, 1), (0.6, 0.8), (1, 0))
    crackle = [(start, burst(chance, 1500, 7000, 0.002), 0.3) for start in chance.uniform(0.1, 1.1, 34)]
    return mix([(0, levelled(roar), 1), *crackle])

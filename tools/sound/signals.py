"""Horns, dice, and the sounds of the menus. The horns keep to one natural horn's notes, in D."""

from collections.abc import Sequence

import numpy as np

from tools.sound.waves import Chance, Wave, afield, burst, mix, ring, thump, times, voice, wander

_D3, _F3, _A3, _D4, _F_SHARP4, _A4 = 146.8, 174.6, 220.0, 293.7, 367.1, 440.0


def _blow(chance: Chance, hertz: float, seconds: float, force: float) -> Wave:
    """Brass brightens as it gets louder, and the lips scoop up to each note."""
    t = times(seconds)
    breath = (1 - np.exp(-t / 0.03)) * np.minimum(1, (seconds - t) / min(0.16, seconds / 3)) * (1 - 0.15 * t)
    vibrato = 0.004 * np.sin(2 * np.pi * 5.2 * t) * np.minimum(1, t / 0.5)
    pitch = hertz * (1 - 0.06 * np.exp(-t / 0.028) + vibrato + 0.003 * wander(chance, seconds, 22))
    return np.asarray(voice(pitch, 0.7 + force * breath**2, [(520, 260), (1250, 380)]) * breath)


def _call(chance: Chance, notes: Sequence[tuple[float, float]], force: float) -> Wave:
    starts = np.cumsum([0] + [seconds for _, seconds in notes[:-1]])
    return mix(
        (start, _blow(chance, hertz, seconds + 0.015, force), 1)
        for start, (hertz, seconds) in zip(starts, notes, strict=True)
    )


def _drum(chance: Chance) -> Wave:
    return mix([(0, thump(120, 62, 0.12), 1), (0, burst(chance, 120, 1100, 0.03), 0.5)])


def horn_round(chance: Chance) -> Wave:
    call = _call(chance, [(_D3, 0.17), (_A3, 0.55)], 2.6)
    return afield(chance, mix([(0, call, 1), (0, _drum(chance), 0.5)]), 0.24, 0.3)


def horn_charge(chance: Chance) -> Wave:
    return afield(chance, _call(chance, [(_A3, 0.09), (_D4, 0.09), (_A4, 0.3)], 3), 0.2, 0.3)


def horn_victory(chance: Chance) -> Wave:
    rhythm = (0.15, 0.15, 0.15, 0.42, 0.18, 0.18, 1.2)
    first = _call(
        chance, list(zip((_A3, _D4, _F_SHARP4, _A4, _F_SHARP4, _D4, _A4), rhythm, strict=True)), 3.2
    )
    second = _call(chance, list(zip((_D3, _A3, _D4, _F_SHARP4, _D4, _A3, _D4), rhythm, strict=True)), 2.6)
    bass = _blow(chance, _D3, 1.2, 3)
    drums = [(start, _drum(chance), 0.6) for start in (0, 0.45, 1.23)]
    return afield(chance, mix([(0, first, 1), (0.008, second, 0.7), (1.23, bass, 0.6), *drums]), 0.32, 0.35)


def horn_defeat(chance: Chance) -> Wave:
    call = _call(chance, [(_A3, 0.6), (_F3, 0.6), (_D3, 1.4)], 1.7)
    parts = [(0, call, 1), (1.2, _blow(chance, _A3 / 2, 1.4, 2), 0.5), (1.2, _drum(chance), 0.7)]
    return afield(chance, mix(parts), 0.36, 0.4)


def dice(chance: Chance) -> Wave:
    """Two dice on a wooden table, each bounce sooner and softer than the last."""
    bounces = []
    for start in (0, chance.uniform(0.02, 0.05)):
        gap, size = chance.uniform(0.08, 0.11), chance.uniform(0.9, 1.15)
        for number in range(8):
            bone = [(hertz * size * chance.uniform(0.94, 1.06), 1, 0.004) for hertz in (2100, 3300, 4900)]
            bounces.append((start, ring([*bone, (430, 0.8, 0.011)]), 0.76**number))
            start += gap * 0.72**number
    return mix(bounces)


def _tap(hertz: float, decay: float) -> Wave:
    """A wooden bar, tuned like a marimba's."""
    return ring([(hertz, 1, decay), (hertz * 3.9, 0.3, decay / 3), (hertz * 9.2, 0.06, decay / 6)])


def hover(chance: Chance) -> Wave:
    return mix([(0, _tap(1175, 0.006), 1), (0, burst(chance, 1500, 5000, 0.002), 0.2)])


def click(chance: Chance) -> Wave:
    return mix([(0, _tap(587, 0.016), 1), (0, burst(chance, 1000, 5000, 0.003), 0.45)])


def confirm(chance: Chance) -> Wave:
    return mix([(0, click(chance), 0.8), (0.06, _tap(880, 0.05), 1)])


def refuse(chance: Chance) -> Wave:
    knock = burst(chance, 200, 1200, 0.006)
    return mix([(0, _tap(233, 0.03), 1), (0, knock, 0.3), (0.09, _tap(185, 0.045), 1), (0.09, knock, 0.3)])


def spell(chance: Chance) -> Wave:
    """A breath drawn, and a run of small bells."""
    bells = [(0.05 + n * 0.035, ring([(700 * 1.19**n, 1, 0.09)]), chance.uniform(0.3, 0.6)) for n in range(8)]
    return afield(chance, mix([(0, burst(chance, 900, 6000, 0.07, 0.08), 0.6), *bells]), 0.16, 0.3)


def chime(chance: Chance) -> Wave:
    bells = [
        (n * 0.08, ring([(f, 1, 0.16), (f * 2.76, 0.2, 0.06)]), 1) for n, f in enumerate((587, 734, 880))
    ]
    return afield(chance, mix(bells), 0.15, 0.15)

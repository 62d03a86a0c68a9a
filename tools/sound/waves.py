"""The few parts that every sound is built from: noise, filters, envelopes, resonances and rooms."""

from collections.abc import Iterable, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

RATE: Final = 44100
Wave = NDArray[np.float64]
Chance = np.random.Generator


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *points: tuple[float, float]) -> Wave:
    """A value over time, through (share of the length, value) points."""
    shares, values = zip(*points, strict=True)
    return np.asarray(np.interp(times(seconds) / seconds, shares, values))


def strike(seconds: float, decay: float, attack: float = 0.001) -> Wave:
    """The envelope of a blow: a quick rise, then a fall to 1/e in `decay` seconds."""
    t = times(seconds)
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / decay) * np.minimum(1, (seconds - t) / 0.01))


def levelled(wave: Wave, peak: float = 1) -> Wave:
    return np.asarray(wave * (peak / np.abs(wave).max()))


def _frequencies(wave: Wave) -> Wave:
    return np.asarray(np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3), dtype=np.float64)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keeps what lies between two frequencies. It wraps round the ends, so a loop stays a loop."""
    hertz = _frequencies(wave)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * gain, len(wave)))


def noise(chance: Chance, seconds: float, low: float, high: float) -> Wave:
    return levelled(band(chance.standard_normal(round(seconds * RATE)), low, high))


def burst(chance: Chance, low: float, high: float, decay: float, attack: float = 0.001) -> Wave:
    seconds = 7 * decay + 3 * attack
    return levelled(noise(chance, seconds, low, high) * strike(seconds, decay, attack))


def wander(chance: Chance, seconds: float, hertz: float) -> Wave:
    """A slow random drift between −1 and 1, which ends where it began."""
    return noise(chance, seconds, hertz / 4, hertz)


def sweep(chance: Chance, centre: Wave, width: float = 0.5) -> Wave:
    """Noise whose pitch follows `centre`, `width` octaves wide: a bank of bands faded in and out."""
    total = np.zeros_like(centre)
    for hertz in np.geomspace(centre.min() / 1.5, centre.max() * 1.5, 14):
        nearness = np.exp(-((np.log2(centre / hertz) / width) ** 2))
        total += noise(chance, len(centre) / RATE, hertz / 1.15, hertz * 1.15) * nearness
    return levelled(total)


def phase(pitch: Wave) -> Wave:
    return np.asarray(np.cumsum(pitch) * (2 * np.pi / RATE))


def thump(start: float, end: float, decay: float) -> Wave:
    """A falling sine, as of a drum or a body on turf. Driven a little, so that small speakers carry it."""
    seconds = 7 * decay
    pitch = end + (start - end) * np.exp(-times(seconds) / (decay / 2))
    return levelled(np.tanh(2.2 * np.sin(phase(pitch)) * strike(seconds, decay)))


def ring(modes: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck object, as (frequency, loudness, decay) for each of its modes."""
    return mix(
        (0, np.sin(2 * np.pi * hertz * times(7 * decay)) * strike(7 * decay, decay, 0.0003), loudness)
        for hertz, loudness, decay in modes
    )


def voice(pitch: Wave, brightness: Wave | float, formants: Sequence[tuple[float, float]] = ()) -> Wave:
    """A throat or a horn: harmonics that fade past the `brightness`th, with (frequency, width) resonances."""
    angle, total = phase(pitch), np.zeros_like(pitch)
    for harmonic in range(1, min(60, int(9000 / pitch.max())) + 1):
        hertz = pitch * harmonic
        resonance = 1 + sum(5 / (1 + ((hertz - centre) / width) ** 2) for centre, width in formants)
        total += np.sin(angle * harmonic) * np.exp(-harmonic / brightness) * resonance / harmonic**0.5
    return levelled(total)


def mix(parts: Iterable[tuple[float, Wave, float]]) -> Wave:
    """Lays (start in seconds, wave, loudness) parts together."""
    placed = [(round(start * RATE), wave * loudness) for start, wave, loudness in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return levelled(total)


def looped(wave: Wave, seconds: float) -> Wave:
    """Folds whatever runs past the end of a loop back onto its start."""
    length = round(seconds * RATE)
    return np.asarray(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))


def afield(chance: Chance, wave: Wave, decay: float, wet: float) -> Wave:
    """The sound with the echo of open country after it."""
    echo = burst(chance, 150, 3200, decay, 0.02)
    length = len(wave) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(echo, length), length)
    return mix([(0, levelled(wave), 1), (0.03, levelled(np.asarray(tail)), wet)])

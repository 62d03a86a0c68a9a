"""Every sound, with its place in the mix and how many takes of it the game picks from."""

import zlib
from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from tools.sound import ambience, animals, fighting, moving, signals
from tools.sound.waves import RATE, Chance, Wave, band, levelled


class Recipe(NamedTuple):
    make: Callable[[Chance], Wave]
    peak: float
    takes: int = 1
    loops: bool = False

    def record(self, take: int) -> Wave:
        """The same samples every time."""
        wave = self.make(np.random.default_rng([zlib.crc32(self.make.__name__.encode()), take]))
        if self.loops:
            return levelled(wave, self.peak)
        # The padding takes what the filter would otherwise wrap round to the start.
        wave = levelled(band(np.pad(wave, (0, RATE // 2)), 25, 15000)[: len(wave)], self.peak)
        wave = wave[: np.flatnonzero(np.abs(wave) > self.peak / 500)[-1]]
        samples = np.arange(len(wave))
        return np.asarray(wave * np.minimum(1, samples / 12) * np.minimum(1, samples[::-1] / 200))


_RECIPES: Final = (
    Recipe(moving.walk, 0.3, 3),
    Recipe(moving.canter, 0.42, 3),
    Recipe(moving.gallop, 0.55, 3),
    Recipe(moving.walk_road, 0.28, 3),
    Recipe(moving.canter_road, 0.38, 3),
    Recipe(moving.gallop_road, 0.48, 3),
    Recipe(moving.footsteps, 0.24, 3),
    Recipe(moving.patter, 0.2, 2),
    Recipe(moving.stomp, 0.6, 2),
    Recipe(moving.splash, 0.4, 3),
    Recipe(moving.fall, 0.65, 2),
    Recipe(moving.fall_heavy, 0.75, 2),
    Recipe(moving.saddle, 0.35, 2),
    Recipe(fighting.swing, 0.32, 3),
    Recipe(fighting.steel, 0.55, 3),
    Recipe(fighting.shield, 0.62, 3),
    Recipe(fighting.hit, 0.66, 3),
    Recipe(fighting.lance, 0.85, 2),
    Recipe(fighting.bow, 0.45, 3),
    Recipe(fighting.arrow, 0.5, 3),
    Recipe(fighting.unsheathe, 0.25),
    Recipe(signals.horn_round, 0.36),
    Recipe(signals.horn_charge, 0.28),
    Recipe(signals.horn_victory, 0.62),
    Recipe(signals.horn_defeat, 0.5),
    Recipe(signals.dice, 0.3, 3),
    Recipe(signals.hover, 0.07),
    Recipe(signals.click, 0.22),
    Recipe(signals.confirm, 0.25),
    Recipe(signals.refuse, 0.3),
    Recipe(signals.chime, 0.25),
    Recipe(signals.spell, 0.35),
    Recipe(animals.horse, 0.3, 2),
    Recipe(animals.elephant, 0.5),
    Recipe(animals.dog, 0.45, 2),
    Recipe(animals.wolf, 0.3),
    Recipe(animals.bear, 0.6),
    Recipe(animals.aurochs, 0.5),
    Recipe(animals.boar, 0.5),
    Recipe(animals.lizard, 0.35),
    Recipe(animals.bird, 0.32),
    Recipe(animals.drake, 0.62),
    Recipe(animals.wings, 0.5, 2),
    Recipe(animals.breath, 0.65),
    Recipe(ambience.meadow, 0.16, loops=True),
    Recipe(ambience.steppe, 0.2, loops=True),
    Recipe(ambience.snow, 0.18, loops=True),
    Recipe(ambience.rain, 0.2, loops=True),
)
RECIPES: Final = {recipe.make.__name__: recipe for recipe in _RECIPES}

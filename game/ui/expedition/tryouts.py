"""Each ready band as it would set out, to be looked over before one is picked."""

from game.expedition.choices import Option
from game.expedition.expedition import Expedition
from game.expedition.journey import Journey


class Tryouts:
    def __init__(self, journey: Journey) -> None:
        self._real = self._latest = journey
        self._tried: dict[str, Journey] = {}

    def show(self, option: Option | None) -> Journey:
        """With no option in view, the one last looked at."""
        if option:
            if option.key not in self._tried:
                self._tried[option.key] = self._try(option)
            self._latest = self._tried[option.key]
        return self._latest

    def _try(self, option: Option) -> Journey:
        # With other dice, so that it gives nothing away.
        trial = Expedition.begin(self._real.region, self._real.library, 0)
        trial.apply(option.key)
        trial.journey.sky_known_until = 0
        return trial.journey

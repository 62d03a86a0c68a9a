"""Slow work that waits for a choice to rest, so that running down a list is smooth."""

from game.ui.layout import Action

_SECONDS = 0.12


class Lull:
    def __init__(self, work: Action) -> None:
        self._work = work
        self._left: float | None = None

    def restart(self) -> None:
        self._left = _SECONDS

    def update(self, dt: float) -> bool:
        """True while there is work to wait for."""
        if self._left is None:
            return False
        self._left -= dt
        if self._left <= 0:
            self.catch_up()
        return True

    def catch_up(self) -> None:
        """Do at once any work that is waiting."""
        if self._left is not None:
            self._left = None
            self._work()

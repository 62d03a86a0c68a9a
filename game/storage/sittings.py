"""One spell of play at a battle or an expedition, and the file that it is saved to by itself."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage.lookout import stamp_of
from game.storage.scribe import Scribe
from game.storage.shelves import ENDED, Shelf, discard


class Forerunner:
    """The save that a sitting carries on from. Note it before reading it."""

    def __init__(self, path: Path) -> None:
        self._path, self._stamp = path, stamp_of(path)

    def hand_over(self, successor: Path) -> None:
        """An automatic save is renamed and then written over, so no kill can leave two of it, or none."""
        still_played = stamp_of(self._path) != self._stamp  # By another copy of the game.
        if self._path.parent == successor.parent and not still_played:
            with suppress(OSError):  # Then both are kept.
                self._path.replace(successor)


class Sitting:
    """Each writes to a file of its own, and so harms no other game, nor another copy of this one."""

    def __init__(self, shelf: Shelf, title: str) -> None:
        self.scribe = Scribe()
        self.path = shelf.new_path(title)
        self.forerunner: Forerunner | None = None
        self._path_once_over = ENDED[shelf].folder / self.path.name

    def keep_by(self, write: Callable[[Path], object], over: bool) -> None:
        """Returns at once: `write` is called in the background, so it must have its own copy of the game."""
        self.scribe.write(partial(self._keep, write, over))

    def _keep(self, write: Callable[[Path], object], over: bool) -> None:
        if self.forerunner:
            self.forerunner.hand_over(self.path)
            self.forerunner = None
        write(self._path_once_over if over else self.path)
        if over:
            discard(self.path)

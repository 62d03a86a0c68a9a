"""Keeps a battle on disk after every order, and among the replays once it is over."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from game.content.battles import LoadedBattle
from game.problems import BadInputError
from game.rules.battle import Battle
from game.storage import sittings
from game.storage.lookout import stamp_of
from game.storage.saves import SAVE, Game, Save, read_game, save_of, shipped_name
from game.storage.shelves import REPLAYS, UNFINISHED, Shelf, discard
from game.storage.sittings import Sitting

REPLAYS_KEPT: Final = 40


class Forerunner:
    """The save that a sitting carries on from. Note it before reading it."""

    def __init__(self, path: Path, automatic: Shelf) -> None:
        self._path = path if path.parent == automatic.folder else None
        self._stamp = stamp_of(path)

    def retire(self) -> None:
        """Once its successor is safely written, an automatic save goes."""
        path, self._path = self._path, None
        if path and stamp_of(path) == self._stamp:  # Otherwise another copy of the game is still playing it.
            discard(path)


class Autosave(Sitting):
    def __init__(self, loaded: LoadedBattle, battle: Battle, players: Mapping[str, str]) -> None:
        super().__init__(UNFINISHED, battle.scenario.title)
        self.game = Game(loaded, battle, players)
        self.shipped = shipped_name(loaded, battle.scenario)

    @classmethod
    def resume(cls, path: Path) -> "Autosave":
        forerunner = sittings.Forerunner(path)
        autosave = cls(*read_game(path))
        autosave.forerunner = forerunner
        return autosave

    def keep(self) -> None:
        """Returns at once: the battle is copied here, and written in the background."""
        save = save_of(self.game.battle, self.game.players, self.shipped)
        self.keep_by(partial(self._write, save), save.finished)

    @cached_property
    def _pack(self) -> bytes:
        return self.game.loaded.packed(lean=True)

    def _write(self, save: Save, path: Path) -> None:
        SAVE.write(path, save, self._pack)
        if save.finished:
            _drop_the_oldest_replays()


def _drop_the_oldest_replays() -> None:
    for path in REPLAYS.paths()[REPLAYS_KEPT:]:
        with suppress(BadInputError):  # One that is damaged or newer is not ours to drop.
            SAVE.read(path)
            discard(path)

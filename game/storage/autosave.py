"""Keeps a battle on disk after every order, and among the replays once it is over."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from game.content.battles import LoadedBattle
from game.problems import BadInputError
from game.rules.battle import Battle
from game.storage.saves import SAVE, Game, Save, read_game, save_of, shipped_name
from game.storage.shelves import REPLAYS, UNFINISHED, discard
from game.storage.sittings import Forerunner, Sitting

REPLAYS_KEPT: Final = 40


class Autosave(Sitting):
    def __init__(self, loaded: LoadedBattle, battle: Battle, players: Mapping[str, str]) -> None:
        super().__init__(UNFINISHED, battle.scenario.title)
        self.game = Game(loaded, battle, players)
        self.shipped = shipped_name(loaded, battle.scenario)

    @classmethod
    def resume(cls, path: Path) -> "Autosave":
        forerunner = Forerunner(path)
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

"""Keeps an expedition on disk after every choice, and among the chronicles once it is over."""

from functools import partial
from pathlib import Path
from typing import Self, cast

import msgspec

from game.content.tiled.tilemap import TileMap
from game.expedition.expedition import Expedition
from game.expedition.journey import Journey
from game.expedition.reading import LoadedRegion
from game.expedition.saves import FORMAT, resume
from game.storage.autosave import Forerunner
from game.storage.records import damaged
from game.storage.scribe import Scribe
from game.storage.shelves import CHRONICLES, EXPEDITIONS, discard


class KeptExpedition:
    """Each sitting writes to a file of its own, and so harms no other expedition or copy of the game."""

    def __init__(self, expedition: Expedition, tilemap: TileMap, pack: bytes) -> None:
        self.expedition, self.map, self._pack = expedition, tilemap, pack
        self.scribe = Scribe()
        self.path = EXPEDITIONS.new_path(expedition.journey.region.title)
        self._forerunner: Forerunner | None = None

    @classmethod
    def begin(cls, loaded: LoadedRegion, seed: int) -> Self:
        expedition = Expedition.begin(loaded.region, loaded.library, seed)
        return cls(expedition, loaded.source.map, loaded.source.packed(lean=True))

    @classmethod
    def resume(cls, path: Path) -> Self:
        """Raises BadInputError for a file that is damaged or newer, and leaves it as it is."""
        forerunner, resumed = Forerunner(path, EXPEDITIONS), resume(path)
        kept = cls(resumed.expedition, resumed.map(), resumed.pack)
        rows = kept.expedition.journey.region.rows
        if (kept.map.width, kept.map.height) != (len(rows[0]), len(rows)):
            raise damaged(path, "its map is not that of its region")
        kept._forerunner = forerunner
        return kept

    def keep(self) -> None:
        """Returns at once: the journey is copied here, and written in the background."""
        journey = self.expedition.journey
        copy = msgspec.Raw(msgspec.json.encode(journey))
        self.scribe.write(partial(self._write, copy, journey.outcome is not None))

    def _write(self, journey: msgspec.Raw, over: bool) -> None:
        FORMAT.write(
            CHRONICLES.folder / self.path.name if over else self.path, cast(Journey, journey), self._pack
        )
        if self._forerunner:
            self._forerunner.retire()
        if over:
            discard(self.path)

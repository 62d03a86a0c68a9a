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
from game.storage.records import damaged
from game.storage.shelves import EXPEDITIONS
from game.storage.sittings import Forerunner, Sitting


class KeptExpedition(Sitting):
    def __init__(self, expedition: Expedition, tilemap: TileMap, pack: bytes) -> None:
        super().__init__(EXPEDITIONS, expedition.journey.region.title)
        self.expedition, self.map, self._pack = expedition, tilemap, pack

    @classmethod
    def begin(cls, loaded: LoadedRegion, seed: int) -> Self:
        expedition = Expedition.begin(loaded.region, loaded.library, seed)
        return cls(expedition, loaded.source.map, loaded.source.packed(lean=True))

    @classmethod
    def resume(cls, path: Path) -> Self:
        """Raises BadInputError for a file that is damaged or newer, and leaves it as it is."""
        forerunner, resumed = Forerunner(path), resume(path)
        kept = cls(resumed.expedition, resumed.map(), resumed.pack)
        rows = kept.expedition.journey.region.rows
        if (kept.map.width, kept.map.height) != (len(rows[0]), len(rows)):
            raise damaged(path, "its map is not that of its region")
        kept.forerunner = forerunner
        return kept

    def keep(self) -> None:
        """Returns at once: the journey is copied here, and written in the background."""
        journey = self.expedition.journey
        copy = cast(Journey, msgspec.Raw(msgspec.json.encode(journey)))
        self.keep_by(partial(FORMAT.write, record=copy, attachment=self._pack), journey.outcome is not None)

"""An expedition on disk. It holds its own region, tables, stat blocks and map, and any battle under way."""

from pathlib import Path
from typing import Final, NamedTuple

from game.content.battles import unpack_battle
from game.content.limits import IN_ALL
from game.content.tiled.tilemap import TileMap
from game.expedition.band import MOST
from game.expedition.expedition import Expedition
from game.expedition.journey import Journey, Moment
from game.expedition.reading import LARGEST, MOST_PLACES
from game.model.tagged import revive
from game.storage.records import Format
from game.storage.soundness import distrusting

FORMAT: Final = Format(
    "saved expedition", Journey, largest=16 << 20, largest_attachment=IN_ALL["bytes of files"]
)


class Resumed(NamedTuple):
    expedition: Expedition
    pack: bytes
    """The region's map, to be saved with it again."""

    def map(self) -> TileMap:
        return unpack_battle(self.pack, self.expedition.journey.region.title).map


def save(path: Path, expedition: Expedition, pack: bytes) -> None:
    """`pack` is `LoadedRegion.source.packed(lean=True)`. Raises BadInputError when it cannot be written."""
    FORMAT.write(path, expedition.journey, pack)


def resume(path: Path) -> Resumed:
    """Raises BadInputError for a file that is damaged or newer, and leaves it as it is."""
    journey, pack = FORMAT.read_whole(path)
    with distrusting(path):
        journey.agenda = [revive(Moment, moment) for moment in journey.agenda]
        journey.events = []
        _check(journey)
        expedition = Expedition(journey)
        if not (expedition.decision or expedition.epilogue):
            raise ValueError("it has neither a choice nor an ending")
        if expedition.in_battle:
            expedition.battle()
    return Resumed(expedition, pack)


def _check(journey: Journey) -> None:
    region, kinds = journey.region, journey.library.kinds
    named = {
        name
        for place in region.places
        for name in (*place.animals, *place.foes, *place.sends, *place.recruits)
    }
    named |= {name for encounter in journey.lore.meetings.values() for name in encounter.kinds}
    weapons = {
        name for kind in (*kinds.values(), *(one.kind for one in journey.creatures)) for name in kind.weapons
    }
    sound = {
        "the region's size": len(region.rows) <= LARGEST >= len(region.rows[0])
        and len(region.places) <= MOST_PLACES,
        "the region's shape": len(set(map(len, region.rows))) == 1,
        "the land": set().union(*region.rows) <= set(range(len(region.countries))),
        "the places": all(
            map(region.is_open, (journey.at, region.goal.at, *(one.at for one in region.places)))
        ),
        "the meetings": all(journey.lore.meetings.keys() >= set(one.meetings) for one in region.countries),
        "the stat blocks": kinds.keys() >= {*named, *journey.lore.callings}
        and journey.library.weapons.keys() >= weapons,
        "the band": len(journey.band) <= MOST and bool(journey.band or journey.outcome or not journey.day),
        "the day": 0 <= journey.day <= 2 * region.days + 99 and region.days <= 365,
    }
    for part, holds in sound.items():
        if not holds:
            raise ValueError(f"{part} cannot be as it says")

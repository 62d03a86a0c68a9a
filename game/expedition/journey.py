"""Everything that an expedition is at one moment, as plain data.

A save sorts the keys of its tables, so nothing may depend on their order.
"""

from collections.abc import Sequence
from typing import Any, Final, Literal, TypeVar

from msgspec import Raw, Struct, field

from game.dice import stream
from game.expedition.band import Animal, Creature, Member
from game.expedition.events import Note, Outcome, Tone
from game.expedition.lore import Lore
from game.expedition.region import Country, Place, Region
from game.expedition.stores import Stores
from game.grid.squares import Square
from game.model.events import Event
from game.model.statblocks import Library

T = TypeVar("T")
Sky = Literal["clear", "wind", "rain", "fog", "storm"]

FIRST_ID: Final = 1001
"""Far above those of a battle's creatures, since both are in one log."""
LOADS: Final = {"person": 5, "mount": 5, "pack animal": 15}


class Moment:
    """An entry on the agenda. It is a plain class so that a save's entries are read back by their type."""

    __slots__ = ()


class Course(Struct, frozen=True):
    to: Square
    by_road: bool


class Journey(Struct, kw_only=True):
    region: Region
    library: Library
    lore: Lore
    seed: int
    rolled: int = 0
    agenda: list[Any] = []
    """The `Moment`s still to come, soonest first."""

    day: int = 0
    dark: bool = False
    """The band is riding through the night."""
    lain_low: int = 0
    """The days spent training beasts, in which the goal took the band for gone and mustered nobody."""
    at: Square
    course: Course | None = None
    hours_owed: int = 0
    """Spent on chores, and taken from the next march."""
    trail: list[Square] = []
    sky_known_until: int = 0
    """The last day whose weather the band knows."""
    forewarned: bool = False
    """Someone with Weather Sense knew of today's weather before it came."""

    band: list[Member] = []
    string: list[Animal] = []
    """Spare mounts, which carry packs."""
    fallen: list[Member] = []
    stores: Stores = field(default_factory=Stores)
    next_id: int = FIRST_ID

    spotted: list[Square] = []
    """The landmarks that the band knows of. Other places are known from the start."""
    finished: list[Square] = []
    """The landmarks visited and the lairs cleared."""
    foraged: list[tuple[Square, int]] = []
    """Each with the day on which it is ready again."""
    haggled: dict[str, bool] = {}
    """By settlement, this week: whether it went well."""
    battles: int = 0
    battle: Raw = field(default_factory=lambda: Raw(b"null"))
    """The battle being played, as it stands."""

    outcome: Outcome | None = None
    journal: list[Note] = []
    events: list[Any] = []
    """Those of the choice being carried out. Between choices it is empty."""

    def die(self, sides: int) -> int:
        self.rolled += 1
        return stream.face(self.seed, self.rolled, sides)

    def dice(self, count: int, sides: int) -> int:
        return sum(self.die(sides) for _ in range(count))

    def pick(self, among: Sequence[T]) -> T:
        return among[self.die(len(among)) - 1]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def tell(self, text: str, tone: Tone = "plain") -> None:
        self.journal.append(note := Note(self.day, text, tone))
        self.emit(note)

    def push(self, *moments: Moment) -> None:
        """These come next, in this order."""
        self.agenda[:0] = moments

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def member(self, who: int) -> Member | None:
        return next((member for member in self.band if member.id == who), None)

    def knows(self, discipline: str) -> bool:
        return any(discipline in member.kind.disciplines for member in self.band)

    @property
    def creatures(self) -> list[Creature]:
        return [*self.band, *(animal for member in self.band for animal in member.animals), *self.string]

    @property
    def country(self) -> Country:
        return self.region.country(self.at)

    @property
    def place(self) -> Place | None:
        return self.region.place_at(self.at)

    @property
    def under_a_roof(self) -> bool:
        return bool((place := self.place) and place.roof)

    @property
    def known_places(self) -> list[Place]:
        return [place for place in self.region.places if place.sort != "landmark" or place.at in self.spotted]

    @property
    def tame_spares(self) -> int:
        return sum(not animal.taming for animal in self.string)

    @property
    def walkers(self) -> list[Member]:
        """Those with nothing to carry them on the march. The spare mounts go to those who walk worst."""
        afoot = [member for member in self.band if not member.rides]
        return sorted(afoot, key=lambda member: "sluggish" not in member.kind.exhaustion)[self.tame_spares :]

    @property
    def capacity(self) -> int:
        mounts = sum(member.rides for member in self.band)
        packs = LOADS["pack animal"] * self.tame_spares
        return LOADS["person"] * len(self.band) + LOADS["mount"] * mounts + packs

    @property
    def days_mustering(self) -> int:
        return min(self.day, self.region.days) - self.lain_low

    @property
    def week(self) -> int:
        return (self.day - 1) // 7

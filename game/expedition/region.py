"""A region before its first day: the lie of the land, its places and its story."""

from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from game.grid.squares import Square

Lushness = Literal["lush", "fair", "poor", "barren"]
Land = Literal["meadow", "steppe", "snow"]
Field = Literal["open", "woods", "river", "hills", "village"]
Sort = Literal["settlement", "landmark", "lair", "goal"]
Gift = Literal["coins", "gear", "remedies", "lore", "view", "armour", "spring"]
Hours = Annotated[int, Meta(ge=1, le=8)]
InTwenty = Annotated[int, Meta(ge=0, le=20)]


class Bounty(NamedTuple):
    camp_dc: int
    forage_bonus: int
    regrowth: int
    """The days until it can be foraged again."""


BOUNTY: Final[dict[Lushness, Bounty]] = {
    "lush": Bounty(4, 3, 2),
    "fair": Bounty(6, 0, 4),
    "poor": Bounty(8, -1, 7),
    "barren": Bounty(10, -3, 14),
}


class Country(Struct, frozen=True, kw_only=True):
    """What a square of a region is like."""

    terrain: str = ""
    name: str = ""
    """Of the stretch of country that it lies in."""
    difficulty: Hours = 3
    """The hours that it takes to cross."""
    lushness: Lushness = "fair"
    exposure: Annotated[int, Meta(ge=0, le=5)] = 0
    """What its cold or its heat takes from the camp's tests."""
    danger: InTwenty = 6
    """The chance in twenty of a meeting, each day."""
    meetings: tuple[str, ...] = ()
    sickness: InTwenty = 0
    """The DC of the Endurance trial against fever, for a night spent in it."""
    closed: bool = False
    road: bool = False
    land: Land = "meadow"
    field: Field = "open"
    """The character of its battlefields."""

    @property
    def bounty(self) -> Bounty:
        return BOUNTY[self.lushness]


class Place(Struct, frozen=True, kw_only=True):
    sort: Sort
    name: str
    at: Square
    text: str = ""
    roof: bool = False
    town: bool = False
    """It has an armourer and an apothecary."""
    animals: tuple[str, ...] = ()
    """The kinds for sale."""
    gift: Gift | None = None
    """What a landmark gives. None leaves it to the dice."""
    foes: tuple[str, ...] = ()
    leader: str = ""
    """The name of the first of the foes."""
    sends: tuple[str, ...] = ()
    """Those who join the last battle unless this lair is cleared."""
    recruits: tuple[str, ...] = ()
    """Those who join the goal's host, one by one, as time passes."""
    coins: int = 0


class Region(Struct, frozen=True, kw_only=True, eq=False):
    title: str
    story: str
    ending: str
    days: Annotated[int, Meta(ge=1)]
    """The expedition fails when this day has passed."""
    muster_days: Annotated[int, Meta(ge=1)]
    """How often a recruit joins the goal's host."""
    purse: int
    threat: int
    """The points of a meeting with raiders, in the first week."""
    countries: tuple[Country, ...]
    rows: tuple[tuple[int, ...], ...]
    """For each square, its place in `countries`."""
    start: Square
    places: tuple[Place, ...]

    def country(self, square: Square) -> Country:
        return self.countries[self.rows[square[1]][square[0]]]

    def is_open(self, square: Square) -> bool:
        x, y = square
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) and not self.country(square).closed

    def place_at(self, square: Square) -> Place | None:
        return next((place for place in self.places if place.at == square), None)

    @property
    def goal(self) -> Place:
        return next(place for place in self.places if place.sort == "goal")

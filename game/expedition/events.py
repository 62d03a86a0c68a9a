"""What happens on an expedition, in the words of its log (docs/log.md). A trial is a battle's `Trial`."""

from typing import Literal

from msgspec import field

from game.grid.squares import Square
from game.model.events import Event

Tone = Literal["plain", "good", "bad"]
Ending = Literal["victory", "battle", "exhaustion", "time"]


class Note(Event, frozen=True):
    """A line of the journal. The notes alone tell the whole story."""

    day: int
    text: str
    tone: Tone = "plain"


class Chosen(Event, frozen=True):
    option: str


class Day(Event, frozen=True):
    day: int
    at: Square


class Travel(Event, frozen=True):
    start: Square = field(name="from")
    path: tuple[Square, ...]
    weather: str
    strayed: bool


class Camp(Event, frozen=True):
    passes: int
    band: tuple[int, ...]
    exhausted: dict[str, int]
    """The levels gained, by id."""


class Exhaustion(Event, frozen=True):
    who: int
    levels: int
    effects: tuple[str, ...]
    level: int
    dead: bool
    cause: str


class Forage(Event, frozen=True):
    who: int
    total: int
    points: int
    seeking: str


class Clean(Event, frozen=True):
    manner: str
    passed: bool
    common: int
    uncommon: int
    rare: int


class Usage(Event, frozen=True):
    supply: str
    die: int
    roll: int
    left: int
    """The die that it now has, or 0."""


class Met(Event, frozen=True):
    sort: str
    kinds: tuple[str, ...]


class Recruit(Event, frozen=True):
    """An animal takes a character's slot."""

    who: int
    kind: str
    archetype: str


class Train(Event, frozen=True):
    who: int
    kind: str
    passed: bool
    weeks: int
    trained_mount: int
    injured: bool


class Level(Event, frozen=True):
    who: int
    level: int


class Retreat(Event, frozen=True):
    """It stands in a log for the `end` that a battle broken off never has."""

    round: int


class Death(Event, frozen=True):
    who: int
    cause: str


class Outcome(Event, frozen=True):
    won: bool
    days: int
    by: Ending

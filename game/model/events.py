"""What happens in a battle, in the words of its log (docs/log.md).

Events alone are enough to show a battle, so a replay needs no rules. Facings are compass names.
"""

from collections.abc import Iterable

from msgspec import Struct, field

from game.dice.narrative import Pool
from game.grid.squares import Square
from game.model.commands import Command
from game.model.scenario import Scenario
from game.model.statblocks import Kind, Phase
from game.model.tagged import snake_case


class Event(Struct, frozen=True, tag=snake_case):
    """Its `type` in the log is the name of its class, in snake_case."""


class Creature(Struct, frozen=True):
    id: int
    kind: str
    side: str
    at: Square
    facing: str | None
    pace: int
    mount: int | None
    tricks: tuple[str, ...]
    beast: bool
    name: str
    figure: str
    animal: bool
    health: int
    most_health: int
    weapon: str | None
    arrives: int
    stats: Kind


class Start(Event, frozen=True):
    seed: int
    creatures: tuple[Creature, ...]
    scenario: Scenario


class Ordered(Event, frozen=True):
    """A command was given. The seed and these are all that it takes to play the battle again."""

    command: Command


class Round(Event, frozen=True):
    """Everyone has 2 AP again, unless a `condition` that follows says otherwise."""

    round: int
    order: tuple[str, ...]


class Lineup(Event, frozen=True):
    """The units on the field as the round begins, each with its phase."""

    units: tuple[tuple[int, Phase], ...]


class Initiative(Event, frozen=True):
    """A side's units of one phase are to act."""

    side: str
    phase: Phase


class TurnStart(Event, frozen=True):
    who: int


class TurnEnd(Event, frozen=True):
    who: int


class Spend(Event, frozen=True):
    who: int
    ap: int
    on: str


class Step(Event, frozen=True):
    who: int
    start: Square = field(name="from")
    to: Square
    speed: int
    facing: str | None


class Shift(Event, frozen=True):
    """A change of square that is no step, such as backing off after a move is cut short."""

    who: int
    start: Square = field(name="from")
    to: Square


class Face(Event, frozen=True):
    who: int
    facing: str


class Gait(Event, frozen=True):
    """A creature's speed has changed."""

    who: int
    speed: int


class Attack(Event, frozen=True):
    """An attack as it was rolled. When it hits, a `harm` follows."""

    who: int
    target: int
    start: Square = field(name="from")
    at: Square
    facing: str | None
    kind: str
    roll: int
    armour: int
    defence: int | None
    damage: int
    weapon: str
    charge: bool
    dice: tuple[int, ...]
    rolls: tuple[int, ...]
    modifiers: tuple[str, ...]
    defender: int | None


class Miss(Event, frozen=True):
    """A beast's attack whose check has failed, so that nothing more is rolled."""

    who: int
    target: int
    weapon: str


class Harm(Event, frozen=True):
    """Health lost, or regained when `damage` is negative."""

    who: int
    damage: int
    health: int
    cause: str


class Trial(Event, frozen=True):
    who: int
    purpose: str = field(name="for")
    dice: tuple[int, ...]
    rolls: tuple[int, ...]
    bonus: int
    dc: int
    passed: bool
    speed: int | None = None


class Check(Event, frozen=True):
    """A pool of narrative dice, as it was rolled. The counts of symbols are net, as in `Symbols`."""

    who: int
    purpose: str = field(name="for")
    pool: Pool
    passed: bool
    beast: int | None
    dice: tuple[tuple[str, str], ...]
    """Each die, with its source."""
    successes: int
    advantages: int
    triumphs: int
    despairs: int
    faces: tuple[str, ...]
    """What each of `dice` showed."""


class Strain(Event, frozen=True):
    """A beast's strain has changed."""

    who: int
    change: int
    strain: int
    threshold: int
    cause: str


class Tactic(Event, frozen=True):
    """A rider's manoeuvre or advantage has begun, or ended."""

    who: int
    name: str
    active: bool
    over: int | None


class Bolt(Event, frozen=True):
    """An untrained beast runs off with its rider. Its steps follow."""

    who: int
    facing: str


class Shove(Event, frozen=True):
    who: int
    solid: int
    """Its place in the scenario's `solids`."""
    start: Square = field(name="from")
    to: Square


class Condition(Event, frozen=True):
    """A creature's conditions and AP, as they now stand. `restricted` includes the pinned tiers."""

    who: int
    impaired: int
    restricted: int
    pinned: int
    prone: bool
    ap: int
    overstrained: bool = False


class Mount(Event, frozen=True):
    """The rider is in the saddle, and the mount is on the rider's side."""

    who: int
    mount: int
    at: Square
    facing: str


class Dismount(Event, frozen=True):
    who: int
    mount: int
    at: Square


class Fall(Event, frozen=True):
    """The rider is on the ground at `at`."""

    who: int
    mount: int
    at: Square


class Hang(Event, frozen=True):
    who: int
    hanging: bool


class Wield(Event, frozen=True):
    who: int
    weapon: str


class Down(Event, frozen=True):
    """Out of the battle. A rider who goes down leaves the mount loose."""

    who: int


class Arrive(Event, frozen=True):
    """A unit takes the field, with its mount if it rides."""

    who: int
    at: Square


class Escape(Event, frozen=True):
    """A unit leaves the field, with its mount if it rides."""

    who: int


class Enlist(Event, frozen=True):
    """The referee has made a unit that the start lacked: its leader, then any mount. It arrives next."""

    creatures: tuple[Creature, ...]
    phase: Phase


class Withdraw(Event, frozen=True):
    """The referee has taken one creature off the field. Its rider or its mount stays on the square."""

    who: int


class Revive(Event, frozen=True):
    """The referee has brought back one who was down."""

    who: int
    at: Square
    health: int


class Points(Event, frozen=True):
    """The referee has set a creature's AP."""

    who: int
    ap: int


class Held(Event, frozen=True):
    side: str
    rounds: int
    needed: int


class Told(Event, frozen=True):
    """One of the map's messages."""

    text: str


class End(Event, frozen=True):
    winner: str | None
    rounds: int
    winners: tuple[str, ...]
    """The winner and its allies."""
    by: str
    """The goal that was met, or `limit`."""


def creatures_in(log: Iterable[Event]) -> list[Creature]:
    """Those of the start, and then any that the referee added."""
    return [creature for event in log if isinstance(event, Start | Enlist) for creature in event.creatures]

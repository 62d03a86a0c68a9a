"""What there is to know about a creature, and about the field. Components are replaced, never mutated.

One that only a single rule cares about is declared in that rule's file.
"""

from typing import Final

from msgspec import Struct

from game.grid.squares import Direction, Square
from game.model.statblocks import Kind, Phase
from game.model.tagged import snake_case

FIELD: Final = 1
"""The entity that holds what belongs to no creature. Creatures follow it."""
HELPLESS: Final = 3
"""The last tier of a condition."""


class Component(Struct, frozen=True, tag=snake_case):
    pass


class Sheet(Component, frozen=True):
    """What a creature brought to the battle."""

    kind: Kind
    name: str
    side: int
    health: int


class Allegiance(Component, frozen=True):
    """Whom it fights for now: a horse that is caught changes sides."""

    side: int
    team: int


class Place(Component, frozen=True):
    """Only creatures on the field have one."""

    at: Square
    footing: Square | None
    """The square that it fills. It lags behind `at` over a friend or a fence. A rider fills none."""


class Facing(Component, frozen=True):
    """It counts only while the animal is ridden."""

    direction: Direction


class Speed(Component, frozen=True):
    multiplier: int = 0


class ActionPoints(Component, frozen=True):
    left: int


class Health(Component, frozen=True):
    now: int
    most: int


class Wielding(Component, frozen=True):
    weapon: str


class Riding(Component, frozen=True):
    mount: int


class Ridden(Component, frozen=True):
    rider: int


class Master(Component, frozen=True):
    """The person whom an animal last carried or followed."""

    who: int


class Turn(Component, frozen=True):
    phase: Phase
    done: bool = False


class Footwork(Component, frozen=True):
    """This round's movement."""

    used: int = 0
    paid: int = 0
    heading: Direction | None = None
    run_up: int = 0
    """How many steps in a row it has just taken along `heading`."""
    may_turn: bool = True
    """Whether a free turn is still to be had on this square."""


class Marks(Component, frozen=True):
    """What it has done this round that some rule must remember."""

    names: frozenset[str] = frozenset()


class Affliction(Struct, frozen=True):
    tier: int = 0
    round: int = 0
    """When it last advanced."""
    dc: int = 0
    holder: int | None = None


class Conditions(Component, frozen=True):
    impaired: Affliction = Affliction()
    restricted: Affliction = Affliction()
    pinned: int = 0
    """Tiers of Restricted that never wear off."""
    prone: bool = False
    overstrained: bool = False
    """A beast past its strain threshold."""

    @property
    def restriction(self) -> int:
        return self.restricted.tier + self.pinned

    @property
    def helpless(self) -> bool:
        return (
            self.impaired.tier >= HELPLESS
            or self.restricted.tier + self.pinned >= HELPLESS
            or self.overstrained
        )


class Roster(Component, frozen=True):
    """Creatures in a stable order, which esper's queries do not give."""

    everyone: tuple[int, ...]
    fighters: tuple[tuple[int, ...], ...]
    """For each side, those who must fall for it to be routed."""


class Clock(Component, frozen=True):
    round: int = 0
    order: tuple[int, ...] = ()
    phase: Phase = "slow"
    side: int = 0
    acting: int | None = None
    """The unit that is in the middle of its turn."""
    unit_turns: int = 0


class Clutter(Component, frozen=True):
    """What lies on the ground and changes it."""

    carcasses: tuple[Square, ...] = ()
    solids: tuple[Square, ...] = ()
    """Where each of the scenario's solid objects now is."""


class Verdict(Component, frozen=True):
    """The field has one when the battle is over."""

    winner: str | None
    winners: tuple[str, ...]
    by: str

"""A battle before its first die: the ground, the sides and who stands where."""

from typing import Literal

from msgspec import Struct

from game.grid.squares import Direction, Square
from game.model.statblocks import Kind, Library, Solid

Goal = Literal["rout", "hold", "escape", "slay", "survive"]
Weather = Literal["clear", "rain", "fog", "night", "wind"]


class Objective(Struct, frozen=True, kw_only=True):
    """What a side must do. Routing every enemy always wins as well."""

    goal: Goal = "rout"
    zone: tuple[Square, ...] = ()
    """The ground to hold, or to escape through."""
    rounds: int = 3
    """How many rounds to hold it for, or to survive."""
    count: int = 1
    """How many units must escape."""
    target: str = ""
    """The name of the unit to slay."""


class Side(Struct, frozen=True, kw_only=True):
    name: str
    team: int
    """Sides with the same number are allies. From 0 to 3."""
    livery: int
    """Which of the four sets of colours it wears: blue, red, green, gold."""
    player: str | None = None
    """Who plays it, when the map says."""
    objective: Objective = Objective()
    deployment: tuple[Square, ...] = ()


class Placement(Struct, frozen=True, kw_only=True):
    """One unit: a creature, and its mount if it rides."""

    kind: Kind
    side: str
    at: Square
    facing: Direction | None = None
    """None faces the nearest enemy."""
    mount: Kind | None = None
    name: str = ""
    mount_name: str = ""
    arrives: int = 1
    """The round in which it takes the field."""
    wounds: int = 0
    mount_wounds: int = 0
    owner: str = ""
    """For a companion, the name of a person on its side."""
    own_steps: bool = False
    """Its steps are as its kind gives them, since it learns by a second investment and not by its owner's."""


def placement(kind: Kind, side: str, at: Square, library: Library) -> Placement:
    """A unit as its kind has it, with the mount that it brings."""
    return Placement(kind=kind, side=side, at=at, mount=library.kinds.get(kind.mount or ""))


class Obstacle(Struct, frozen=True):
    solid: Solid
    at: Square


class Message(Struct, frozen=True, kw_only=True):
    """Words shown once: when a round begins, or when a unit first enters a zone."""

    text: str
    round: int | None = None
    zone: tuple[Square, ...] = ()
    side: str | None = None
    """Only this side's units set off the zone."""


class Scenario(Struct, frozen=True, kw_only=True):
    title: str
    terrain: tuple[tuple[str, ...], ...]
    """Rows of terrain names, from the top."""
    sides: tuple[Side, ...]
    units: tuple[Placement, ...]
    library: Library
    briefing: str = ""
    round_limit: int = 30
    weather: Weather = "clear"
    messages: tuple[Message, ...] = ()
    solids: tuple[Obstacle, ...] = ()

    @property
    def players(self) -> dict[str, str]:
        """Who plays each side, unless the player says otherwise."""
        return {
            side.name: side.player or ("knight" if index else "human")
            for index, side in enumerate(self.sides)
        }

    @property
    def width(self) -> int:
        return len(self.terrain[0])

    @property
    def height(self) -> int:
        return len(self.terrain)

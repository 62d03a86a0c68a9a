"""What the events so far have shown: no rules, no pixels and no time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from game.grid.squares import COMPASS, Direction, Square, bearing, distance
from game.model import events as ev
from game.model.scenario import Side
from game.model.statblocks import Kind, Phase, Solid, Terrain
from game.rules.action_points import FULL


@dataclass(slots=True)
class Piece:
    """One creature. A rider's `at` is the mount's; `facing` and `speed` are the mount's alone."""

    id: int
    kind: str
    name: str
    figure: str
    side: str
    animal: bool
    at: Square
    facing: Direction | None
    health: int
    most_health: int
    weapon: str | None
    mount: int | None
    present: bool
    """False before it arrives and after it escapes. The fallen are still present."""
    rider: int | None = None
    fell_from: int | None = None
    heading: Direction = 0
    """Which way the figure looks when the rules give it no facing."""
    ap: int = FULL
    speed: int = 0
    impaired: int = 0
    restricted: int = 0
    pinned: int = 0
    prone: bool = False
    hanging: bool = False
    down: bool = False
    acted: bool = False
    strain: int = 0
    overstrained: bool = False
    tactics: tuple[str, ...] = ()
    owner: str = ""
    """The name of a companion's."""


@dataclass(slots=True)
class Prop:
    """A solid object. Its id is negative, and so no creature's."""

    id: int
    solid: Solid
    at: Square


class Tableau:
    def __init__(self, events: Iterable[ev.Event]) -> None:
        """`events` begin with the battle's `start`."""
        start, *later = events
        if not isinstance(start, ev.Start):
            raise ValueError("a battle's events begin with its start")
        self.scenario = start.scenario
        self.pieces: dict[int, Piece] = {}
        self.kinds: dict[int, Kind] = {}
        self.solids = [Prop(-n, each.solid, each.at) for n, each in enumerate(self.scenario.solids, 1)]
        self.phases: dict[int, Phase] = {}
        """Of the units that began this round."""
        self.round = 0
        self.order: tuple[str, ...] = ()
        self.initiative: tuple[str, Phase] | None = None
        self.acting: int | None = None
        self.held: dict[str, tuple[int, int]] = {}
        self.end: ev.End | None = None
        self._liveries = {side.name: side.livery for side in self.scenario.sides}
        self.admit(start.creatures)
        leaders = (piece for piece in self.pieces.values() if piece.rider is None)
        for piece, placed in zip(leaders, self.scenario.units, strict=False):
            piece.owner = placed.owner
        for event in later:
            self.apply(event)

    def admit(self, creatures: tuple[ev.Creature, ...]) -> None:
        pieces = {creature.id: _piece(creature) for creature in creatures}
        self.pieces |= pieces
        self.kinds |= {creature.id: creature.stats for creature in creatures}
        for piece in pieces.values():
            if mount := self.mount_of(piece):
                mount.rider, piece.facing = piece.id, None
            piece.heading = self._first_heading(piece)

    def apply(self, event: ev.Event) -> None:
        if change := _CHANGES.get(type(event)):
            change(self, event)

    def about_to_win(self) -> list[Side]:
        """The sides with one more round to hold."""
        short = {name for name, (held, needed) in self.held.items() if needed - held == 1}
        return [side for side in self.scenario.sides if side.name in short]

    def units(self) -> list[Piece]:
        """Everyone who is up and on the field. A pair is there once, as its rider."""
        return [p for p in self.pieces.values() if p.present and not p.down and p.rider is None]

    def unit_at(self, square: Square) -> Piece | None:
        return next((unit for unit in self.units() if unit.at == square), None)

    def unit_of(self, who: int) -> Piece:
        """The creature itself, or its rider."""
        piece = self.pieces[who]
        return piece if piece.rider is None else self.pieces[piece.rider]

    def mount_of(self, piece: Piece) -> Piece | None:
        return None if piece.mount is None else self.pieces[piece.mount]

    def pair(self, who: int) -> tuple[Piece, ...]:
        """The unit that a creature belongs to: itself alone, or a rider and then the mount."""
        unit = self.unit_of(who)
        return (unit, mount) if (mount := self.mount_of(unit)) else (unit,)

    def mover(self, who: int) -> Piece:
        """Whichever of a unit has its feet on the ground."""
        return self.pair(who)[-1]

    def livery(self, piece: Piece) -> int:
        return self._liveries.get(piece.side, 0)

    def solid_at(self, square: Square | None) -> Solid | None:
        return next((prop.solid for prop in self.solids if prop.at == square), None)

    def terrain(self, square: Square) -> Terrain:
        if solid := self.solid_at(square):
            return solid.terrain
        return self.scenario.library.terrain[self.scenario.terrain[square[1]][square[0]]]

    def put(self, who: int, square: Square) -> None:
        for piece in self.pair(who):
            piece.at = square

    def turn(self, who: int, facing: str) -> None:
        mover = self.mover(who)
        mover.facing = mover.heading = COMPASS.index(facing)

    def part(self, who: int) -> None:
        """Takes a pair apart, if it is one."""
        rider, *mounts = self.pair(who)
        for mount in mounts:
            rider.heading, rider.hanging = mount.heading, False
            rider.mount = mount.rider = mount.facing = None

    def _first_heading(self, piece: Piece) -> Direction:
        if piece.facing is not None:
            return piece.facing
        teams = {side.name: side.team for side in self.scenario.sides}
        foes = (p.at for p in self.pieces.values() if teams.get(p.side) != teams.get(piece.side))
        return bearing(piece.at, min(foes, key=lambda at: distance(at, piece.at), default=piece.at))


def _piece(creature: ev.Creature) -> Piece:
    return Piece(
        id=creature.id,
        kind=creature.kind,
        name=creature.name,
        figure=creature.figure,
        side=creature.side,
        animal=creature.animal,
        at=creature.at,
        facing=None if creature.facing is None else COMPASS.index(creature.facing),
        health=creature.health,
        most_health=creature.most_health,
        weapon=creature.weapon,
        mount=creature.mount,
        present=creature.arrives <= 1,
    )


E = TypeVar("E", bound=ev.Event)
Change = Callable[[Tableau, E], None]
_CHANGES: Final[dict[type[ev.Event], Change[Any]]] = {}


def applies(kind: type[E]) -> Callable[[Change[E]], Change[E]]:
    """Registers what an event changes in the tableau. Events with no such function change nothing."""

    def register(change: Change[E]) -> Change[E]:
        _CHANGES[kind] = change
        return change

    return register

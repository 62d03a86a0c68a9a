"""What the events so far have shown: no rules, no pixels and no time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from game.grid.squares import COMPASS, Direction, Square, bearing, distance
from game.model import events as ev
from game.model.statblocks import Kind, Phase, Terrain

FULL_AP: Final = 2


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
    ap: int = FULL_AP
    speed: int = 0
    impaired: int = 0
    restricted: int = 0
    pinned: int = 0
    prone: bool = False
    hanging: bool = False
    down: bool = False
    acted: bool = False


class Tableau:
    def __init__(self, events: Iterable[ev.Event]) -> None:
        """`events` begin with the battle's `start`."""
        start, *later = events
        if not isinstance(start, ev.Start):
            raise ValueError("a battle's events begin with its start")
        self.scenario = start.scenario
        self.pieces: dict[int, Piece] = {}
        self.kinds: dict[int, Kind] = {}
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

    def terrain(self, square: Square) -> Terrain:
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


@applies(ev.Round)
def _round(tableau: Tableau, event: ev.Round) -> None:
    tableau.round, tableau.order = event.round, event.order
    tableau.initiative = tableau.acting = None
    for piece in tableau.pieces.values():
        piece.ap, piece.acted = FULL_AP, False


@applies(ev.Lineup)
def _lineup(tableau: Tableau, event: ev.Lineup) -> None:
    tableau.phases = dict(event.units)


@applies(ev.Initiative)
def _initiative(tableau: Tableau, event: ev.Initiative) -> None:
    tableau.initiative = event.side, event.phase


@applies(ev.TurnStart)
def _turn_start(tableau: Tableau, event: ev.TurnStart) -> None:
    tableau.acting = event.who


@applies(ev.TurnEnd)
def _turn_end(tableau: Tableau, event: ev.TurnEnd) -> None:
    tableau.acting = None
    for piece in tableau.pair(event.who):
        piece.acted = True


@applies(ev.Spend)
def _spend(tableau: Tableau, event: ev.Spend) -> None:
    tableau.pieces[event.who].ap -= event.ap


@applies(ev.Step)
def _step(tableau: Tableau, event: ev.Step) -> None:
    tableau.put(event.who, event.to)
    mover = tableau.mover(event.who)
    mover.speed, mover.heading = event.speed, bearing(event.start, event.to)
    if event.facing:
        tableau.turn(event.who, event.facing)


@applies(ev.Shift)
def _shift(tableau: Tableau, event: ev.Shift) -> None:
    tableau.put(event.who, event.to)


@applies(ev.Face)
def _face(tableau: Tableau, event: ev.Face) -> None:
    tableau.turn(event.who, event.facing)


@applies(ev.Gait)
def _gait(tableau: Tableau, event: ev.Gait) -> None:
    tableau.pieces[event.who].speed = event.speed


@applies(ev.Attack)
def _attack(tableau: Tableau, event: ev.Attack) -> None:
    attacker = tableau.mover(event.who)
    if attacker.facing is None:
        attacker.heading = bearing(event.start, event.at)


@applies(ev.Harm)
def _harm(tableau: Tableau, event: ev.Harm) -> None:
    tableau.pieces[event.who].health = event.health


@applies(ev.Condition)
def _condition(tableau: Tableau, event: ev.Condition) -> None:
    piece = tableau.pieces[event.who]
    piece.impaired, piece.restricted, piece.pinned = event.impaired, event.restricted, event.pinned
    piece.prone, piece.ap = event.prone, event.ap


@applies(ev.Mount)
def _mount(tableau: Tableau, event: ev.Mount) -> None:
    rider, mount = tableau.pieces[event.who], tableau.pieces[event.mount]
    rider.mount, mount.rider, mount.side = mount.id, rider.id, rider.side
    tableau.put(rider.id, event.at)
    tableau.turn(rider.id, event.facing)


@applies(ev.Dismount)
def _dismount(tableau: Tableau, event: ev.Dismount) -> None:
    tableau.part(event.who)
    tableau.put(event.who, event.at)


@applies(ev.Fall)
def _fall(tableau: Tableau, event: ev.Fall) -> None:
    tableau.part(event.who)
    tableau.put(event.who, event.at)
    rider = tableau.pieces[event.who]
    rider.prone, rider.fell_from = True, event.mount


@applies(ev.Hang)
def _hang(tableau: Tableau, event: ev.Hang) -> None:
    tableau.pieces[event.who].hanging = event.hanging


@applies(ev.Wield)
def _wield(tableau: Tableau, event: ev.Wield) -> None:
    tableau.pieces[event.who].weapon = event.weapon


@applies(ev.Down)
def _down(tableau: Tableau, event: ev.Down) -> None:
    tableau.part(event.who)
    tableau.pieces[event.who].down = True


@applies(ev.Arrive)
def _arrive(tableau: Tableau, event: ev.Arrive) -> None:
    for piece in tableau.pair(event.who):
        piece.at, piece.present = event.at, True


@applies(ev.Escape)
def _escape(tableau: Tableau, event: ev.Escape) -> None:
    for piece in tableau.pair(event.who):
        piece.present = False


@applies(ev.Enlist)
def _enlist(tableau: Tableau, event: ev.Enlist) -> None:
    tableau.admit(event.creatures)
    for creature in event.creatures:
        tableau.pieces[creature.id].present, tableau.phases[creature.id] = False, event.phase


@applies(ev.Withdraw)
def _withdraw(tableau: Tableau, event: ev.Withdraw) -> None:
    tableau.part(event.who)
    tableau.pieces[event.who].present = False


@applies(ev.Points)
def _points(tableau: Tableau, event: ev.Points) -> None:
    tableau.pieces[event.who].ap = event.ap


@applies(ev.Held)
def _held(tableau: Tableau, event: ev.Held) -> None:
    tableau.held[event.side] = event.rounds, event.needed


@applies(ev.End)
def _end(tableau: Tableau, event: ev.End) -> None:
    tableau.end = event
    tableau.initiative = tableau.acting = None

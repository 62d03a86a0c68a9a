"""The referee's rulings: commands that no rule of play restrains, but that leave the battle sound."""

from collections.abc import Iterable
from itertools import count
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.grid.squares import COMPASS, DIRECTIONS, Direction, Square
from game.model import events
from game.model.commands import Command, Step
from game.model.components import (
    FIELD,
    HELPLESS,
    Affliction,
    Clutter,
    Component,
    Conditions,
    Facing,
    Health,
    Place,
)
from game.model.scenario import Placement, placement
from game.model.state import State
from game.model.tagged import snake_case
from game.rules.action_points import POINTS, allowance
from game.rules.conditions import WELL, set_conditions, worsen
from game.rules.creatures import body_of, facing_of, is_present, kind_of, leader_of, name_of, pair_of
from game.rules.falls import unseat
from game.rules.muster import FRESH_LEGS, NO_MARKS, bring_on, describe, enlist
from game.rules.position import break_run_up, free_squares, nearest_free, relocate, set_speed
from game.rules.rounds import phase_of
from game.rules.turns import WAITING
from game.rules.wounds import harm

RULING_DC: Final = 8
"""Of any trial that a condition set by the referee calls for."""
MOST_ADDED: Final = 500


class Ruling(Struct, Command, frozen=True, tag=snake_case):
    """It may be made between any two orders, in anyone's turn."""

    by_referee = True

    def flaw(self, state: State) -> str | None:
        return None

    def enact(self, state: State) -> None:
        raise NotImplementedError

    def objection(self, state: State) -> str | None:
        return "A reaction or a roll must be settled first." if state.agenda else self.flaw(state)

    def issue(self, state: State) -> None:
        state.push(Enactment(self))


class Enactment(Step, frozen=True):
    """A ruling can lead to a fall, and only steps roll dice."""

    ruling: Command

    def resolve(self, state: State) -> None:
        assert isinstance(self.ruling, Ruling)
        self.ruling.enact(state)


def refereed(log: Iterable[events.Event]) -> bool:
    return any(isinstance(event, events.Ordered) and event.command.by_referee for event in log)


def no_room(state: State, square: Square) -> str | None:
    if square not in state.grid:
        return "That square is off the map."
    if square in state.bodies:
        return f"{name_of(state, leader_of(state, state.bodies[square]))} is on that square."
    return None if free_squares(state) & state.grid.bit(square) else "Nobody can stand there."


class AddPiece(Ruling, frozen=True):
    """A unit as its kind has it. It acts in this round if its side's part of its phase is still to come."""

    kind: str
    side: str
    at: Square

    def flaw(self, state: State) -> str | None:
        scenario = state.scenario
        if self.kind not in scenario.library.kinds or all(side.name != self.side for side in scenario.sides):
            return "This battle has no such kind or side."
        if len(added(state)) >= MOST_ADDED:
            return f"No more than {MOST_ADDED} pieces can be added to a battle."
        return no_room(state, self.at)

    def placement(self, state: State) -> Placement:
        library = state.scenario.library
        return placement(library.kinds[self.kind], self.side, self.at, library)

    def enact(self, state: State) -> None:
        unit, taken = self.placement(state), {name_of(state, other) for other in state.everyone}
        title = unit.kind.title
        first = 2 if title in taken else 1
        who = enlist(state, unit, next(name for n in count(first) if (name := f"{title} {n}") not in taken))
        state.put(FIELD, Added((*added(state), self)))
        pair, phase = pair_of(state, who), phase_of(state, who)
        for creature in pair:
            state.put(creature, WAITING[phase])
        state.emit(events.Enlist(tuple(describe(state, creature) for creature in pair), phase))
        bring_on(state, who)


class Added(Component, frozen=True):
    """On the field: the pieces that the scenario does not know of, in the order of their ids."""

    pieces: tuple[AddPiece, ...]


def added(state: State) -> tuple[AddPiece, ...]:
    found = state.find(FIELD, Added)
    return found.pieces if found else ()


class BringBack(Ruling, frozen=True):
    """One who is down gets up with 1 health and no conditions, as near as may be to where they lay."""

    who: int
    at: Square

    def flaw(self, state: State) -> str | None:
        if self.who not in state.everyone or state.get(self.who, Health).now:
            return "Only one who is down can be brought back."
        return None if self.at in state.grid and nearest_free(state, self.at) else "There is no room there."

    def enact(self, state: State) -> None:
        who, clutter = self.who, state.get(FIELD, Clutter)
        if kind_of(state, who).rideable and self.at in clutter.carcasses:
            carcasses = list(clutter.carcasses)
            carcasses.remove(self.at)
            state.put(FIELD, replace(clutter, carcasses=tuple(carcasses)))
        square = nearest_free(state, self.at) or self.at
        relocate(state, who, square, square)
        for component in (Health(1, state.get(who, Health).most), FRESH_LEGS, NO_MARKS):
            state.put(who, component)
        state.emit(events.Revive(who, square, 1))
        set_speed(state, who, 0)
        set_conditions(state, who, WELL)


class PieceRuling(Ruling, frozen=True):
    who: int

    def objection(self, state: State) -> str | None:
        return super().objection(state) if is_present(state, self.who) else "That piece is not on the field."


class MovePiece(PieceRuling, frozen=True):
    """A rider and mount go together. It costs nothing, sets nothing off, and frees whoever is pinned."""

    to: Square

    def flaw(self, state: State) -> str | None:
        return no_room(state, self.to)

    def enact(self, state: State) -> None:
        body = body_of(state, self.who)
        state.emit(events.Shift(body, state.get(body, Place).at, self.to))
        relocate(state, body, self.to, self.to)
        break_run_up(state, body)
        if (held := state.get(body, Conditions)).pinned:
            set_conditions(state, body, replace(held, pinned=0))


class TurnPiece(PieceRuling, frozen=True):
    facing: Direction

    def flaw(self, state: State) -> str | None:
        if facing_of(state, body_of(state, self.who)) is None:
            return "Only a rider and mount have a facing."
        return None if self.facing in DIRECTIONS else "That is no direction."

    def enact(self, state: State) -> None:
        body = body_of(state, self.who)
        state.put(body, Facing(self.facing))
        break_run_up(state, body)
        state.emit(events.Face(body, COMPASS[self.facing]))


class RemovePiece(PieceRuling, frozen=True):
    """One creature leaves the field, neither slain nor escaped. Its rider or mount stays."""

    def enact(self, state: State) -> None:
        pair, at = pair_of(state, self.who), state.get(self.who, Place).at
        if len(pair) > 1:
            unseat(state, *pair)
        state.drop(self.who, Place)
        state.emit(events.Withdraw(self.who))
        if pair[0] != self.who:
            state.put(pair[0], Place(at, at))


class SetHealth(PieceRuling, frozen=True):
    """At 0 it goes down, as it would to a blow."""

    health: int

    def flaw(self, state: State) -> str | None:
        most = state.get(self.who, Health).most
        return None if 0 <= self.health <= most else f"Its health goes from 0 to {most}."

    def enact(self, state: State) -> None:
        harm(state, self.who, state.get(self.who, Health).now - self.health, "referee")


class SetPoints(PieceRuling, frozen=True):
    ap: int

    def flaw(self, state: State) -> str | None:
        most = allowance(state.get(self.who, Conditions))
        return None if 0 <= self.ap <= most else f"{name_of(state, self.who)} can have at most {most} AP."

    def enact(self, state: State) -> None:
        state.put(self.who, POINTS[self.ap])
        state.emit(events.Points(self.who, self.ap))


class SetCondition(PieceRuling, frozen=True):
    """It threatens the seat, and wears off, as any other does. Prone has one tier."""

    condition: Literal["impaired", "restricted", "prone"]
    tier: int

    def flaw(self, state: State) -> str | None:
        name, prone = name_of(state, self.who), self.condition == "prone"
        if not 0 <= self.tier <= (1 if prone else HELPLESS):
            return "There is no such tier."
        if prone and self.tier and len(pair_of(state, self.who)) > 1:
            return "Neither a rider nor a ridden mount can be Prone."
        pinned = state.get(self.who, Conditions).pinned
        return f"{name} is pinned. Lower Restricted first." if prone and pinned else None

    def enact(self, state: State) -> None:
        held = state.get(self.who, Conditions)
        if self.condition == "prone":
            after = replace(held, prone=bool(self.tier))
        elif self.condition == "impaired":
            after = replace(held, impaired=_affliction(state, self.tier))
        else:
            pinned = held.pinned if self.tier >= held.pinned else 0
            after = replace(held, pinned=pinned, restricted=_affliction(state, self.tier - pinned))
        worsen(state, self.who, after, RULING_DC)


def _affliction(state: State, tier: int) -> Affliction:
    return Affliction(tier, state.round, RULING_DC) if tier else Affliction()

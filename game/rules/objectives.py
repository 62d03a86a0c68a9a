"""Winning and losing."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from typing import Final

from game.grid.bitboard import Mask
from game.grid.squares import Square
from game.model import events
from game.model.commands import Pending, Step
from game.model.components import FIELD, Allegiance, Component, Health, Place, Roster, Sheet, Verdict
from game.model.scenario import Side
from game.model.state import State
from game.rules.creatures import leader_of, name_of, on_field, pair_of, team_of
from game.rules.hooks import AFTER_STEP
from game.rules.muster import Awaited
from game.rules.position import cut_short
from game.rules.travel import Stride

CLEAR_LEAD: Final = Fraction(1, 4)
"""At the round limit, a smaller lead in health counts for less than the middle of the field."""
MIDDLE_GROUND: Final = 3


class Escaped(Component, frozen=True):
    pass


class Holding(Component, frozen=True):
    """On the field: for how many rounds each side has held its zone."""

    rounds: tuple[int, ...]


def fighters(state: State, side: int) -> tuple[int, ...]:
    return state.get(FIELD, Roster).fighters[side]


def _still_fights(state: State, side: int) -> bool:
    for who in fighters(state, side):
        if (on_field(state, who) or state.find(who, Awaited)) and state.get(who, Allegiance).side == side:
            return True
    return False


def escapes(state: State, side: int) -> int:
    return sum(state.find(who, Escaped) is not None for who in fighters(state, side))


def rounds_held(state: State, side: int) -> int:
    holding = state.find(FIELD, Holding)
    return holding.rounds[side] if holding else 0


def quarry(state: State, side: Side) -> list[int]:
    """The creatures that a side is to slay."""
    wanted = side.objective.target.casefold()
    return [who for who in state.everyone if name_of(state, who).casefold() == wanted]


def _has_met_goal(state: State, index: int, side: Side) -> bool:
    goal = side.objective.goal
    if goal == "escape":
        return escapes(state, index) >= side.objective.count
    return goal == "slay" and {state.get(who, Health).now for who in quarry(state, side)} == {0}


def judge(state: State) -> Verdict | None:
    """The goals that can be met at any moment."""
    sides = state.scenario.sides
    for index, side in enumerate(sides):
        if _has_met_goal(state, index, side):
            return _victory(state, side, side.objective.goal)
    standing = [side for index, side in enumerate(sides) if _still_fights(state, index)]
    if len({side.team for side in standing}) > 1:
        return None
    return _victory(state, standing[0], "rout") if standing else Verdict(None, (), "rout")


def judge_round(state: State) -> Verdict | None:
    """The goals that are counted as a round ends. When rivals meet theirs together, health decides."""
    sides = state.scenario.sides
    _count_holds(state)
    met = [side for index, side in enumerate(sides) if _has_lasted(state, index, side)]
    if met:
        return _healthiest(state, met, None)
    if state.round >= state.scenario.round_limit:
        standing = [side for index, side in enumerate(sides) if _still_fights(state, index)]
        return _healthiest(state, _keeping_the_field(state, standing), "limit")
    return None


def middle_ground(state: State) -> Mask:
    grid = state.grid
    columns, rows = ({(size - 1) // 2, size // 2} for size in (grid.width, grid.height))
    return grid.spread(grid.mask(product(columns, rows)), MIDDLE_GROUND)


def _keeping_the_field(state: State, standing: list[Side]) -> list[Side]:
    """Of the sides that are close to the lead in health, those whose team is strongest in the middle."""
    shares = {side.team: health_share(state, side.team) for side in standing}
    close = [side for side in standing if max(shares.values()) - shares[side.team] < CLEAR_LEAD]
    present = Counter(_teams_of_fighters(state, state.grid.squares(middle_ground(state))))
    most = max(present[side.team] for side in close)
    return [side for side in close if present[side.team] == most]


def _teams_of_fighters(state: State, squares: Iterable[Square]) -> list[int]:
    inside = (leader_of(state, state.bodies[square]) for square in squares if square in state.bodies)
    return [team_of(state, who) for who in inside if who in fighters(state, state.get(who, Allegiance).side)]


def _has_lasted(state: State, index: int, side: Side) -> bool:
    objective = side.objective
    if objective.goal == "survive":
        return state.round >= objective.rounds and _still_fights(state, index)
    return objective.goal == "hold" and rounds_held(state, index) >= objective.rounds


def holds(state: State, side: Side) -> bool:
    """A zone is held by the only team with a fighter in it."""
    return set(_teams_of_fighters(state, side.objective.zone)) == {side.team}


def _count_holds(state: State) -> None:
    sides = state.scenario.sides
    for index, side in enumerate(sides):
        if side.objective.goal == "hold" and holds(state, side):
            rounds = tuple(rounds_held(state, other) + (other == index) for other in range(len(sides)))
            state.put(FIELD, Holding(rounds))
            state.emit(events.Held(side.name, rounds[index], side.objective.rounds))


def health_share(state: State, team: int) -> Fraction:
    """How much of its starting health a team still has. A horse that was caught is lost to it."""
    sides = state.scenario.sides
    mustered = [who for who in state.everyone if sides[state.get(who, Sheet).side].team == team]
    kept = sum(state.get(who, Health).now for who in mustered if team_of(state, who) == team)
    return Fraction(kept, sum(state.get(who, Sheet).health for who in mustered) or 1)


def _healthiest(state: State, rivals: list[Side], by: str | None) -> Verdict:
    shares = {side.team: health_share(state, side.team) for side in rivals}
    best = [side for side in rivals if shares[side.team] == max(shares.values())]
    by = by or best[0].objective.goal
    return _victory(state, best[0], by) if len({side.team for side in best}) == 1 else Verdict(None, (), by)


def _victory(state: State, side: Side, by: str) -> Verdict:
    return Verdict(side.name, tuple(ally.name for ally in state.scenario.sides if ally.team == side.team), by)


@AFTER_STEP
def reach_the_way_out(state: State, stride: Stride, left: Square) -> Iterable[Pending]:
    objective = state.scenario.sides[state.get(stride.body, Allegiance).side].objective
    return (Leave(stride.body),) if objective.goal == "escape" and stride.to in objective.zone else ()


class Leave(Step, frozen=True):
    body: int

    def resolve(self, state: State) -> None:
        who, side = leader_of(state, self.body), state.get(self.body, Allegiance).side
        place = state.find(self.body, Place)
        way_out = state.scenario.sides[side].objective.zone
        if place and place.at == place.footing and place.at in way_out and who in fighters(state, side):
            cut_short(state, self.body)
            for creature in pair_of(state, who):
                state.drop(creature, Place)
                state.put(creature, Escaped())
            state.emit(events.Escape(who))

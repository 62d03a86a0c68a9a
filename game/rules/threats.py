"""What a unit could do in its next turn, if nothing else moved first."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.grid.bitboard import Mask
from game.grid.squares import Square
from game.model.components import FIELD, Clock, Place
from game.model.state import State
from game.rules.assaults import movements
from game.rules.blows import behind, cannot_attack
from game.rules.creatures import DASH, stance_of, weapon_of
from game.rules.missiles import farthest
from game.rules.reach import Reach
from game.rules.walking import Move


class Threat(NamedTuple):
    blows: Mask
    """Squares that it could strike in melee."""
    shots: Mask
    """Squares in range of somewhere that it could stand, whatever blocks the view."""
    lanes: tuple[tuple[Square, ...], ...]
    """Its longest run at x3 or faster in each direction, from its own square."""


def threats(state: State, units: Iterable[int]) -> dict[int, Threat]:
    with state.supposing():
        state.put(FIELD, replace(state.get(FIELD, Clock), round=state.round + 1))
        state.process(state)
        return {who: _threat(state, who) for who in units}


def _threat(state: State, who: int) -> Threat:
    grid, start = state.grid, state.get(who, Place).at
    stands = grid.bit(start)
    lanes: dict[Square, tuple[Square, ...]] = {}
    for kind in movements(state, who):
        if kind is Move:
            stands |= Reach(state, who).squares
            continue
        for movement in kind.offers(state, who):
            course = movement.course(state)
            stands |= grid.mask(course.path)
            if course.speed >= DASH and len(course.path) >= len(lanes.get(course.path[0], ())):
                lanes[course.path[0]] = (start, *course.path)
    weapon, reached = weapon_of(state, who), 0
    if weapon and not cannot_attack(state, who):
        reached = grid.spread(stands, farthest(state, who)) & state.ground.passable
        if stands == grid.bit(start):
            stance = stance_of(state, who)
            reached = grid.mask(at for at in grid.squares(reached) if not behind(state, who, stance, at))
    shoots = bool(weapon and weapon.range)
    return Threat(0 if shoots else reached, reached if shoots else 0, tuple(lanes.values()))

"""What a unit could do in its next turn, if nothing else moved first."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.grid.bitboard import Mask
from game.grid.squares import Square
from game.model.components import FIELD, Clock, Place
from game.model.state import State
from game.model.views import seen_from
from game.rules.assaults import attacks, movements
from game.rules.blows import behind
from game.rules.creatures import DASH, stance_of
from game.rules.missiles import reach_of
from game.rules.orders import ORDERS, offers_of
from game.rules.reach import Reach
from game.rules.turning import Turn
from game.rules.walking import Move


class Threat(NamedTuple):
    blows: Mask
    """Squares that it could strike in melee."""
    shots: Mask
    """Squares in range and in sight of somewhere that it could stand."""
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
    for _ in _preparations(state, who):
        for kind in movements(state, who):
            if kind is Move:
                stands |= Reach(state, who).squares
                continue
            for movement in kind.offers(state, who):
                course = movement.course(state)
                stands |= grid.mask(course.path)
                if course.speed >= DASH and len(course.path) >= len(lanes.get(course.path[0], ())):
                    lanes[course.path[0]] = (start, *course.path)
    blows = shots = 0
    for form in (form for kind in attacks(state, who) for form in kind.forms(state, who, who)):
        weapon = form.swing(state).weapon
        reached = seen_from(state.ground, stands, reach_of(state, who, weapon)) & state.ground.passable
        if stands == grid.bit(start):
            stance = stance_of(state, who)
            reached = grid.mask(at for at in grid.squares(reached) if not behind(state, who, stance, at))
        blows, shots = (blows, shots | reached) if weapon.range else (blows | reached, shots)
    return Threat(blows, shots, tuple(lanes.values()))


def _preparations(state: State, who: int) -> Iterator[None]:
    """Puts the state at each way to begin a move: a beast may change speed, and turn before a run."""
    paces = [order for kind in ORDERS if kind.sets_the_pace for order in offers_of(state, who, kind)]
    for pace in (None, *paces):
        with state.supposing():
            if pace:
                pace.perform(state)
            yield
            runs = paces and stance_of(state, who).speed >= DASH
            for turn in offers_of(state, who, Turn) if runs else ():
                with state.supposing():
                    turn.perform(state)
                    yield

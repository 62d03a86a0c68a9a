"""Moves and attacks put together: charges, ride-bys, and shots on the move."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.model.components import Place
from game.model.state import State
from game.rules.attack import Attack
from game.rules.blows import Swing, bad_aim, swing_at
from game.rules.missiles import farthest
from game.rules.orders import ORDERS, Order
from game.rules.travel import Movement


class Assault(NamedTuple):
    order: Order
    swing: Swing
    steps: int
    """How many are taken before the blow."""


def movements(state: State, who: int) -> list[type[Movement]]:
    """The ways that the unit can move now."""
    kinds = (kind for kind in ORDERS if issubclass(kind, Movement))
    return [kind for kind in kinds if kind.suits(state, who) and not kind.barred(state, who)]


def assaults(state: State, who: int, target: int) -> Iterator[Assault]:
    """The ways to attack one creature this turn: from here, and from each square that can be reached."""
    attack = Attack(who, target)
    if not attack.suits(state, who) or attack.barred(state, who):
        return
    if not attack.flaw(state):
        yield Assault(attack, swing_at(state, who, target), 0)
    grid = state.grid
    near = grid.spread(grid.bit(state.get(target, Place).at), farthest(state, who))
    for kind in movements(state, who):
        for movement, steps in kind.by_way_of(state, who, near):
            if assault := along(state, movement, target, steps):
                yield assault


def along(state: State, movement: Movement, target: int, steps: int) -> Assault | None:
    """The movement with an attack after that many steps, if that is legal."""
    swing = swing_at(state, movement.who, target, stance=movement.stances(state)[steps])
    if bad_aim(state, swing):
        return None
    order = replace(movement, deeds=((steps, Attack(movement.who, target)),))
    return None if order.flaw(state) else Assault(order, swing, steps)

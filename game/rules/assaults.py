"""Moves and attacks put together: charges, ride-bys, and shots on the move."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.model.commands import Command
from game.model.components import Place
from game.model.state import State
from game.rules.attack import Attack
from game.rules.blows import Swing, bad_aim
from game.rules.orders import ORDERS, Order, legal
from game.rules.travel import Movement

C = TypeVar("C", bound=Command)


class Assault(NamedTuple):
    order: Order
    swing: Swing
    steps: int
    """How many are taken before the blow."""

    def aimed_at(self, target: int) -> "Assault":
        """The same, at the other half of a pair."""
        return Assault(aimed_at(self.order, target), self.swing._replace(target=target), self.steps)


def aimed_at(order: C, target: int) -> C:
    """The same order with any attack in it, on the spot or on the way, at another target."""
    if isinstance(order, Movement):
        return replace(order, deeds=tuple((steps, aimed_at(deed, target)) for steps, deed in order.deeds))
    return replace(order, target=target) if isinstance(order, Attack) else order


def movements(state: State, who: int) -> list[type[Movement]]:
    """The ways that the unit can move now."""
    kinds = (kind for kind in ORDERS if issubclass(kind, Movement))
    return [kind for kind in kinds if kind.suits(state, who) and not kind.barred(state, who)]


def attacks(state: State, who: int) -> list[type[Attack]]:
    """The ways that the unit can attack now: with its own weapon, or with its beast's."""
    kinds = (kind for kind in ORDERS if issubclass(kind, Attack))
    return [kind for kind in kinds if kind.suits(state, who) and not kind.barred(state, who)]


def assaults(state: State, who: int, target: int, kind: type[Attack] = Attack) -> Iterator[Assault]:
    """The ways to attack one creature this turn: from here, and from each square that can be reached."""
    if not kind.suits(state, who) or kind.barred(state, who):
        return
    forms = kind.forms(state, who, target)
    yield from (Assault(attack, attack.swing(state), 0) for attack in legal(state, forms))
    grid = state.grid
    near = grid.spread(grid.bit(state.get(target, Place).at), kind.farthest(state, who))
    for gait in movements(state, who):
        for movement, steps in gait.by_way_of(state, who, near):
            yield from filter(None, (with_attack(state, movement, attack, steps) for attack in forms))


def with_attack(state: State, movement: Movement, attack: Attack, steps: int) -> Assault | None:
    swing = attack.swing(state, movement.stances(state)[steps])
    if bad_aim(state, swing):
        return None
    order = replace(movement, deeds=((steps, attack),))
    return None if order.flaw(state) else Assault(order, swing, steps)

"""What a riderless mount, or any skittish animal, does with its turn when it takes no orders."""

from typing import Final

from game.grid.bitboard import Mask
from game.grid.squares import distance
from game.model.components import FIELD, Allegiance, Master, Place, Roster
from game.model.state import State
from game.rules.creatures import foes_of, kind_of, weapon_of
from game.rules.hooks import INSTINCTS
from game.rules.orders import Order
from game.rules.reach import Reach
from game.rules.walking import Move

NEAR: Final = 3
"""A master this near steadies it, and an armed enemy this near frightens it."""
FAR_ENOUGH: Final = 8


def takes_orders(state: State, who: int) -> bool:
    kind = kind_of(state, who)
    if not kind.animal:
        return True
    if kind.training == "none":
        # Whoever plays a side with no people plays its wolves.
        leader = state.get(FIELD, Roster).fighters[state.get(who, Allegiance).side][0]
        return kind.hostile and kind_of(state, leader).animal
    return kind.training != "mount" or "comes_when_called" in kind.abilities


@INSTINCTS
def stand_or_bolt(state: State, who: int) -> list[Order] | None:
    if takes_orders(state, who):
        return None
    at, master = state.get(who, Place).at, state.find(who, Master)
    master_place = state.find(master.who, Place) if master else None
    if (master_place and distance(at, master_place.at) <= NEAR) or Move.barred(state, who):
        return []
    grid = state.grid
    danger = grid.mask(state.get(foe, Place).at for foe in foes_of(state, who) if weapon_of(state, foe))
    if not grid.spread(grid.bit(at), NEAR) & danger:
        return []
    reach = Reach(state, who)
    refuge = _farthest_from(state, danger, reach.squares | grid.bit(at))
    route = reach.route(min(grid.squares(refuge), key=lambda square: distance(at, square)))
    return [Move.along(who, route)] if route else []


def _farthest_from(state: State, danger: Mask, squares: Mask) -> Mask:
    for _ in range(FAR_ENOUGH):
        danger = state.grid.spread(danger)
        squares = squares & ~danger or squares
    return squares

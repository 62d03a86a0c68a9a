"""The AP that a creature's turn still needs, which a reaction should leave it."""

from game.model.components import Conditions, Facing, Place, Ridden, Riding, Turn
from game.model.state import State
from game.rules.action_points import FULL, marked
from game.rules.attack import ATTACKED
from game.rules.creatures import foes_near, weapon_of
from game.rules.missiles import farthest
from game.rules.orders import Deed, Order
from game.rules.position import legs_ahead
from game.rules.travel import Stride
from game.rules.turning import turn_cost


def points_promised(state: State, who: int) -> int:
    """For what has been ordered and is still to come: deeds on the way, and turns."""
    orders = (step.order for step in state.agenda if isinstance(step, Deed))
    promised = sum(order.ap for order in orders if isinstance(order, Order) and order.who == who)
    if ridden := state.find(who, Ridden):
        facing: int | None = state.get(who, Facing).direction
        for leg in legs_ahead(state, who):
            if isinstance(leg, Stride) and leg.facing != facing:
                promised, facing = promised + turn_cost(state, ridden.rider), leg.facing
    return promised


def points_needed(state: State, who: int) -> int:
    if state.get(who, Turn).done:
        return 0
    promised = points_promised(state, who) if state.agenda else 0
    if state.find(who, Ridden):
        return promised if legs_ahead(state, who) else FULL
    if marked(state, who, ATTACKED):
        return promised
    if state.find(who, Riding) or legs_ahead(state, who):
        return max(promised, 1)
    return 1 if _can_fight_where_it_stands(state, who) else FULL


def _can_fight_where_it_stands(state: State, who: int) -> bool:
    weapon, at = weapon_of(state, who), state.get(who, Place).at
    if weapon is None or state.get(who, Conditions).prone or (weapon.range and foes_near(state, who, at, 1)):
        return False
    return bool(foes_near(state, who, at, farthest(state, who)))

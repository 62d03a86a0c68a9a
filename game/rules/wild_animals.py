"""A hostile animal among people takes no orders: it goes for the nearest enemy."""

from game.grid.squares import distance
from game.model.components import Conditions, Place
from game.model.state import State
from game.rules.assaults import assaults
from game.rules.creatures import foes_of, kind_of
from game.rules.hooks import INSTINCTS
from game.rules.loose_horses import takes_orders
from game.rules.orders import Order
from game.rules.reach import Reach
from game.rules.recovery import Stand
from game.rules.walking import Move


@INSTINCTS.early
def go_for_the_nearest(state: State, who: int) -> list[Order] | None:
    kind = kind_of(state, who)
    if kind.training != "none" or not kind.hostile or takes_orders(state, who):
        return None
    at, foes = state.get(who, Place).at, foes_of(state, who)
    if not foes:
        return []
    prey = min(foes, key=lambda foe: distance(at, state.get(foe, Place).at))
    if state.get(who, Conditions).prone:
        return [Stand(who)]
    if assault := min(assaults(state, who, prey), key=lambda way: way.steps, default=None):
        return [assault.order]
    if Move.barred(state, who):
        return []
    reach, there = Reach(state, who), state.get(prey, Place).at
    route = reach.route(
        min([at, *state.grid.squares(reach.squares)], key=lambda square: distance(square, there))
    )
    return [Move.along(who, route)] if route else []

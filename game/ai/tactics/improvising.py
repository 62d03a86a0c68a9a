"""Any order that no tactic knows, weighed by the engine's own offers and forecasts."""

from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from game.ai.appraisal import Appraiser
from game.ai.plans import MASTERED, TACTICS, Council, Ideas, Plan
from game.model.state import State
from game.rules.creatures import team_of
from game.rules.forecast import forecast
from game.rules.orders import ORDERS, Order, offers_of
from game.rules.travel import Movement

MOST_FORMS: Final = 8
"""How many forms of one order are weighed."""
EFFORT: Final = 0.1
"""An order that gains nothing is not given."""


@lru_cache(maxsize=1)
def _unmastered(orders: int, mastered: int) -> list[type[Order]]:
    """The arguments count both, so that the answer is found afresh when either grows."""
    return [kind for kind in ORDERS if not issubclass(kind, tuple(MASTERED))]


@TACTICS
def improvise(council: Council) -> Ideas:
    for kind in _unmastered(len(ORDERS), len(MASTERED)):
        offers = offers_of(council.state, council.who, kind)
        if offers and issubclass(kind, Movement):
            yield from moves(council, [offer for offer in offers if isinstance(offer, Movement)])
        else:
            for order in offers[:MOST_FORMS]:
                yield from _deed(council, order)


def moves(council: Council, offers: list[Movement]) -> Ideas:
    """Plans for any kind of movement, with an attack on the way where there is one."""
    state, outlook, grid = council.state, council.outlook, council.state.grid
    ends: dict[int, Movement] = {}
    for offer in offers:
        ends.setdefault(grid.bit(offer.square(state) or offer.course(state).path[-1]), offer)
    squares = sum(ends)
    beside = 0
    for foe in council.targets.from_any_of(squares):
        for vantage in council.targets.vantages(foe):
            beside |= vantage
    for part in (squares & beside, squares & ~beside):
        for _ in range(MOST_FORMS):
            if part:
                bit = grid.bit(outlook.likeliest(outlook.heat.best(part)[1]))
                part ^= bit
                yield from _ride(council, ends[bit])


def _ride(council: Council, movement: Movement) -> Ideas:
    state, targets = council.state, council.targets
    stances = movement.stances(state)
    path, last = [state.grid.bit(stance.at) for stance in stances], stances[-1]
    value = council.outlook.settle(path[-1], last.facing, 0, last.speed)[0]
    value -= council.tolls.along(path, last.speed)
    yield Plan(value, movement, "it is the best ground to be on next round")
    for foe in targets.from_any_of(sum(set(path))):
        vantage = sum(targets.vantages(foe))
        for step in [step for step, bit in enumerate(path) if bit & vantage][:MOST_FORMS]:
            if strike := targets.strike(foe, stances[step]):
                order = replace(movement, deeds=((step, strike.attack),))
                yield Plan(value + strike.gain, order, "it can strike on the way")


def expected_gain(state: State, appraiser: Appraiser, order: Order) -> float:
    """What an order does to the balance of forces, over every way that it can turn out."""
    team = team_of(state, order.who)
    before, gain = appraiser.material(state, team), 0.0
    for outcome in forecast(state, order.issue).outcomes:
        with state.supposing():
            state.redo(outcome.changes)
            gain += outcome.chance * (appraiser.material(state, team) - before)
    return gain


def _deed(council: Council, order: Order) -> Ideas:
    yield from council.prepared_by(
        order,
        "it is the best use of the AP",
        expected_gain(council.state, council.outlook.appraiser, order) - EFFORT,
    )

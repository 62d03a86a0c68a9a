"""The rest of a beast's turn: its own weapon, its wounds, a gentle halt, and what stands in its way."""

from collections.abc import Iterator
from typing import Final

from game.ai.appraisal import Appraiser
from game.ai.bearings import Bearings
from game.ai.distances import distances
from game.ai.plans import AFTERTHOUGHTS, MASTERED, TACTICS, Council, Ideas, Plan
from game.ai.tactics.arms import Arms
from game.ai.tactics.risks import failure_cost, passing, strain_cost
from game.ai.units import Unit
from game.grid.squares import bearing
from game.model.components import FIELD, Clutter, Facing, Speed
from game.model.state import State
from game.rules.action_points import FULL, points_of
from game.rules.beasts.handling import speed_of
from game.rules.beasts.momentum import Decelerate, strain_of_halting
from game.rules.beasts.pushing import FASTEST_PUSH, Push
from game.rules.beasts.tending import DamageControl
from game.rules.orders import Order, offers_of
from game.rules.turning import Turn

MASTERED.update((DamageControl, Push))

A_SQUARE_SAVED: Final = 0.8
LONGEST_DETOUR: Final = 12
IN_THE_WAY: Final = "it is quicker to shove a way through than to go round"


@AFTERTHOUGHTS
def use_the_beasts_weapon(state: State, appraiser: Appraiser, unit: Unit) -> Iterator[Plan]:
    if unit.beast and (strike := Arms(state, appraiser, unit).standing()):
        yield Plan(strike.gain, strike.attack, "it has an attack left")


@AFTERTHOUGHTS
def tend(state: State, appraiser: Appraiser, unit: Unit) -> Iterator[Plan]:
    for order in offers_of(state, unit.who, DamageControl):
        before, thrown = appraiser.holding(state, order.beast), failure_cost(state, appraiser, unit.who)
        with passing(state, order) as chance:
            gain = chance * (appraiser.holding(state, order.beast) - before) - (1 - chance) * thrown
        yield Plan(gain - appraiser.weights.guard, order, "the beast is hurt, and there is an AP to spare")


@AFTERTHOUGHTS
def slow_down_to_halt(state: State, appraiser: Appraiser, unit: Unit) -> Iterator[Plan]:
    speed = speed_of(state, unit.who)
    if unit.beast and strain_of_halting(speed) > 0 and not Decelerate.barred(state, unit.who):
        yield Plan(
            strain_cost(state, appraiser, unit.who, 1), Decelerate(unit.who), "a sudden halt strains it"
        )


@TACTICS
def clear_the_way(council: Council) -> Ideas:
    """With the AP that an attack does not need. It may still move afterwards."""
    if council.unit.beast and points_of(council.state, council.who) == FULL:
        for gain, order, reason in _shoves(council.state, council.outlook):
            yield Plan(council.outlook.stay() + gain, order, reason)


@AFTERTHOUGHTS
def shove(state: State, appraiser: Appraiser, unit: Unit) -> Iterator[Plan]:
    solids = unit.beast and state.get(FIELD, Clutter).solids
    if solids and state.grid.mask(solids) & state.grid.spread(unit.bit):
        yield from _shoves(state, Bearings(state, appraiser, unit.who))


def _shoves(state: State, bearings: Bearings) -> Iterator[Plan]:
    """A Push, or the slowing down or the turn that it needs."""
    unit, grid = bearings.unit, state.grid
    beside = grid.mask(state.get(FIELD, Clutter).solids) & grid.spread(unit.bit)
    if not beside or not bearings.strongest or not Push.suits(state, unit.who):
        return
    through = bearings.distances(bearings.strongest)
    around = distances(bearings.ground, True, bearings.strongest)
    saved = min(around.at(unit.bit) - through.at(unit.bit), LONGEST_DETOUR)
    if not around.reached & unit.bit:
        saved = LONGEST_DETOUR
    thrown = failure_cost(state, bearings.appraiser, unit.who)
    for at in grid.squares(beside) if saved > 0 else ():
        push, way = Push(unit.who, at), bearing(unit.at, at)
        if through.at(grid.bit(at)) > through.at(unit.bit) + 2:
            continue
        with state.supposing():
            state.put(unit.body, Facing(way))
            state.put(unit.body, Speed(0))
            if push.refusal(state):
                continue
            with passing(state, push) as chance:
                gain = chance * A_SQUARE_SAVED * saved - (1 - chance) * thrown - way % 2 / 2
        first: Order = push
        if speed_of(state, unit.who) > FASTEST_PUSH:
            first = Decelerate(unit.who)
        elif push.refusal(state):
            first = Turn(unit.who, way)
        if not first.refusal(state):
            yield Plan(gain, first, IN_THE_WAY)

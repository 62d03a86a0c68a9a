"""Spells: from where the mage stands, or after a few steps that bring a target in range."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from game.ai.appraisal import Appraiser
from game.ai.outlook import LEANINGS, Outlook
from game.ai.plans import AFTERTHOUGHTS, MASTERED, TACTICS, Council, Ideas, Lead, Plan
from game.ai.tactics.improvising import expected_gain
from game.ai.units import Unit
from game.grid.squares import distance
from game.model.components import Health
from game.model.state import State
from game.rules.action_points import points_of
from game.rules.orders import offers_of
from game.rules.preview import rehearse, uneventful
from game.rules.reach import Reach
from game.rules.spells import REACH, Briars, Mend, Spell, Witchfire, components_left
from game.rules.walking import Move

MASTERED.update((Witchfire, Mend, Briars))

COMPONENT: Final = 1.5
"""A spell must gain more than this to be worth one."""
TARGETS: Final = 2
HOPE: Final = 8.0
ALOOF: Final = 3.0
_REASONS: Final[dict[type[Spell], str]] = {
    Witchfire: "the flame is worth a component",
    Mend: "a friend is badly hurt",
    Briars: "it will hold a foe back",
}


@AFTERTHOUGHTS
def cast(state: State, appraiser: Appraiser, unit: Unit) -> Iterator[Plan]:
    def urgency(spell: Spell) -> tuple[float, int]:
        health = state.get(spell.target, Health)
        return health.now - health.most, distance(unit.at, spell.square(state))

    for kind, reason in _REASONS.items() if Spell.suits(state, unit.who) else ():
        for spell in sorted(offers_of(state, unit.who, kind), key=urgency)[:TARGETS]:
            yield Plan(expected_gain(state, appraiser, spell) - COMPONENT, spell, reason)


@TACTICS
def cast_or_come_in_range(council: Council) -> Ideas:
    state, who, outlook = council.state, council.who, council.outlook
    if not Spell.suits(state, who) or Spell.barred(state, who):
        return
    for gain, spell, reason in cast(state, outlook.appraiser, council.unit):
        yield Plan(gain + outlook.stay(spent=1), spell, reason)
    if Move.suits(state, who) and not Move.barred(state, who):
        reach, spread = Reach(state, who), state.grid.spread
        in_time = reach.within(points_of(state, council.unit.body) - (not council.unit.mounted))
        if squares := in_time & spread(outlook.hostile, REACH) & ~spread(outlook.hostile):
            value, best = outlook.heat.best(squares)
            yield Lead(value + HOPE, partial(_come_in_range, council, reach, best, value))


def _come_in_range(council: Council, reach: Reach, squares: int, value: float) -> Ideas:
    state, square = council.state, council.outlook.likeliest(squares)
    if route := reach.route(square):
        move = Move.along(council.who, route)
        with state.supposing(uneventful):
            rehearse(state, move)
            unit = Unit(state, square) if state.bodies.get(square) == council.unit.body else None
            gains = [plan.score for plan in cast(state, council.outlook.appraiser, unit)] if unit else []
        toll = council.tolls.along([council.unit.bit, *map(state.grid.bit, route.path)], 1)
        yield Plan(value + max([0.0, *gains]) - toll, move, "a spell can be cast from there")


@LEANINGS
def keep_aloof(outlook: Outlook) -> None:
    state, who = outlook.state, outlook.unit.who
    if Spell.suits(state, who) and components_left(state, who):
        outlook.heat.add(state.grid.spread(outlook.hostile, 2), -ALOOF)

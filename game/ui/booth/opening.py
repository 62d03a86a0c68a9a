"""Brings a battle to the moment when the visitor has a lance charge to make."""

from typing import Final

from game.ai.players import seat_players
from game.model.scenario import Scenario
from game.rules.assaults import Assault
from game.rules.battle import Battle
from game.rules.creatures import body_of, weapon_of
from game.rules.gaits import Dash
from game.rules.orders import EndTurn, Order
from game.ui.battle.choices import Choices

_LATEST_ROUND: Final = 6
_FOLLOW_THROUGH: Final = 2


def lance_charge(choices: Choices) -> Order | None:
    """The unit's finest, and at a rider if it can be."""
    state, weapon = choices.state, weapon_of(choices.state, choices.who)
    if not (weapon and weapon.needs_charge):
        return None
    for foe in sorted(choices.targets, key=lambda foe: body_of(state, foe) == foe):
        for assault in choices.approaches(foe):
            if assault.swing.charging:
                return _riding_on(choices, assault)
    return None


def _riding_on(choices: Choices, assault: Assault) -> Order:
    state, order = choices.state, assault.order
    onward = order.onward(state, assault.steps) if isinstance(order, Dash) else ()
    wanted = assault.steps + _FOLLOW_THROUGH
    return next((run for run in onward if len(run.course(state).path) == wanted), order)


def open_on_a_charge(scenario: Scenario, seed: int) -> tuple[Battle, int | None]:
    """The battle, and the first side's lancer who is to act.

    Everyone waits for a lancer who can charge at once. Failing that, the computer plays until one can.
    """
    visitor = scenario.sides[0].name
    knights = seat_players(dict.fromkeys(scenario.players, "knight"), seed)
    for waiting, last_round in ((True, 1), (False, _LATEST_ROUND)):
        battle = Battle.begin(scenario, seed)
        while (decision := battle.decision) and battle.state.round <= last_round:
            for who in decision.units if decision.side == visitor else ():
                if lance_charge(Choices(battle.state, who)):
                    return battle, who
            passes = waiting and decision.units
            battle.apply(
                EndTurn(decision.units[0]) if passes else knights[decision.side].choose(battle, decision)
            )
    return Battle.begin(scenario, seed), None

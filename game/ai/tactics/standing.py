"""Staying put, with or without a blow."""

from game.ai.plans import MASTERED, TACTICS, Council, Ideas, Plan
from game.rules.attack import Attack
from game.rules.creatures import stance_of
from game.rules.orders import EndTurn
from game.rules.turning import Turn

MASTERED.update((Attack, EndTurn, Turn))


@TACTICS
def stand_ground(council: Council) -> Ideas:
    outlook, targets = council.outlook, council.targets
    yield Plan(
        outlook.stay(), EndTurn(council.who), "no other square is better, and spare AP pay for defence"
    )
    for foe in targets.from_any_of(council.unit.bit):
        if strike := targets.strike(foe, stance_of(council.state, council.who)):
            yield Plan(strike.gain + outlook.stay(spent=1), strike.attack, "this is a good place to fight")

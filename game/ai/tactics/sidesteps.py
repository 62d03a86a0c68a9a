"""A step to the side or back, for a foe whom a mount cannot afford to turn to."""

from msgspec.structs import replace

from game.ai.plans import MASTERED, TACTICS, Council, Ideas, Plan
from game.rules.action_points import points_of
from game.rules.orders import offers_of
from game.rules.walking import Sidestep

MASTERED.add(Sidestep)


@TACTICS
def sidestep(council: Council) -> Ideas:
    state, unit, outlook, targets = council.state, council.unit, council.outlook, council.targets
    if not outlook.pays_to_turn or not (foes := targets.from_any_of(state.grid.spread(unit.bit))):
        return
    kept = points_of(state, unit.body) - 1
    for step in offers_of(state, unit.who, Sidestep):
        bit, stance = state.grid.bit(step.to), step.stances(state)[-1]
        for foe in foes:
            if strike := targets.strike(foe, stance):
                toll = council.tolls.along((unit.bit, bit), stance.speed, strike.gain, 1)
                score = strike.gain + outlook.settle(bit, None if kept else unit.facing, kept)[0] - toll
                order = replace(step, deeds=((1, strike.attack),))
                yield Plan(score, order, "a step aside brings a foe within reach")

"""Evasive Manoeuvres, Stay on Target and Gain the Advantage, weighed by what they do to the blows to come."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from game.ai.appraisal import Appraiser
from game.ai.plans import AFTERTHOUGHTS, MASTERED, Plan
from game.ai.tactics.risks import failure_cost, passing
from game.ai.units import Unit
from game.grid.squares import Square, distance
from game.model.state import State
from game.rules.action_points import FULL, points_of
from game.rules.attack import Attack
from game.rules.beasts.driving import Onrush
from game.rules.beasts.tactics import AtFullTilt, EvasiveManoeuvres, GainTheAdvantage, StayOnTarget
from game.rules.blows import RUN_UP, Swing, blow_of, swing_at
from game.rules.creatures import DASH, Stance, stance_of, team_of
from game.rules.orders import Order

MASTERED.add(AtFullTilt)

WATCHED: Final = 4
"""How many of the nearest foes are looked at."""
FEARED: Final = 2
ATTACKED_BY_EACH: Final = 0.4
ATTACKS_NEXT_TURN: Final = 0.7
EFFORT: Final = 0.05


class _Exchange:
    """The blows that a rider expects to give and to take, from a stance, before the next turn is over."""

    def __init__(self, state: State, appraiser: Appraiser, unit: Unit, stance: Stance) -> None:
        self._state, self._appraiser, self._unit = state, appraiser, unit
        self.price = EFFORT
        """Of the rider's AP."""
        self.given: list[tuple[float, Swing]] = []
        self.taken: list[Swing] = []
        self.quarry: Unit | None = None
        hostile = state.grid.squares(state.hostile_to(team_of(state, unit.who)))
        nearest = sorted(hostile, key=lambda at: distance(at, stance.at))[:WATCHED]
        bit, ground = state.grid.bit(stance.at), appraiser.yard.ground
        for foe in (Unit(state, at) for at in nearest):
            self.quarry = foe if not self.quarry or (foe.mounted and not self.quarry.mounted) else self.quarry
            if foe.weapon and len(self.taken) < FEARED and foe.threat(state, ground).squares & bit:
                self.taken.append(self._swing(foe, unit, stance, DASH - 1))
                if not foe.turn.done and not foe.ranges and points_of(state, unit.who) == 1:
                    self.price = appraiser.weights.guard
        if self.quarry and unit.weapon:
            reach = (stance.speed + 1) * unit.pace + (unit.ranges[1] if unit.ranges else 1)
            if distance(stance.at, self.quarry.at) <= reach:
                swing = self._swing(unit, self.quarry, stance_of(state, self.quarry.who), stance.speed)
                self.given.append((ATTACKS_NEXT_TURN, swing))

    def _swing(self, striker: Unit, victim: Unit, there: Stance, speed: int) -> Swing:
        beside: Square = (there.at[0] - 1, there.at[1])
        stance = Stance(beside, striker.facing, speed, RUN_UP)
        return swing_at(self._state, striker.who, victim.who, stance=stance)._replace(target_stance=there)

    def balance(self) -> float:
        state, appraiser = self._state, self._appraiser
        taken = sum(appraiser.loss(state, blow_of(state, swing)) for swing in self.taken)
        return (
            sum(share * appraiser.gain(state, swing) for share, swing in self.given)
            - ATTACKED_BY_EACH * taken
        )

    def gains(self, orders: list[Order]) -> list[float]:
        before, gains = self.balance() if orders else 0.0, []
        thrown = failure_cost(self._state, self._appraiser, self._unit.who)
        for order in orders:
            with passing(self._state, order) as chance:
                gains.append(chance * (self.balance() - before) - (1 - chance) * thrown - self.price)
        return gains


def steadied(state: State, appraiser: Appraiser, unit: Unit, movement: Onrush) -> Onrush:
    """A run with an attack in it, and Stay on Target before the attack if that pays."""
    order, [(steps, attack)] = StayOnTarget(unit.who), movement.deeds
    if points_of(state, unit.who) < FULL or order.refusal(state) or movement.flaw(state):
        return movement
    assert isinstance(attack, Attack)
    stances = movement.stances(state)
    exchange = _Exchange(state, appraiser, unit, stances[-1])
    exchange.given.append((1.0, attack.swing(state, stances[steps])))
    # The same AP could pay for a defence, or for Evasive Manoeuvres.
    if exchange.gains([order])[0] <= appraiser.weights.guard * len(exchange.taken):
        return movement
    busier = replace(movement, deeds=((steps, order), *movement.deeds))
    return movement if busier.flaw(state) else busier


_REASONS: Final[dict[type[Order], str]] = {
    EvasiveManoeuvres: "it stands to take more blows than it gives",
    StayOnTarget: "it stands to give more blows than it takes",
    GainTheAdvantage: "next turn's attack will get past that foe's defences",
}


@AFTERTHOUGHTS
def manoeuvre(state: State, appraiser: Appraiser, unit: Unit) -> Iterator[Plan]:
    who = unit.who
    if not unit.beast or EvasiveManoeuvres.barred(state, who):
        return
    exchange = _Exchange(state, appraiser, unit, stance_of(state, who))
    orders: list[Order] = [EvasiveManoeuvres(who)] if exchange.taken else []
    if exchange.given and exchange.quarry:
        orders += [GainTheAdvantage(who, exchange.quarry.body), *[StayOnTarget(who)] * (not exchange.taken)]
    orders = [order for order in orders if not order.refusal(state)]
    for order, gain in zip(orders, exchange.gains(orders), strict=True):
        yield Plan(gain, order, _REASONS[type(order)])

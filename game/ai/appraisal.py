"""What creatures, blows and AP are worth, in points."""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from game.ai.needs import points_needed
from game.ai.weights import KNIGHT, Weights
from game.ai.yard import Peril, Yard, blows_to_fell, potency, tiers_from, yard_of
from game.model.commands import Question
from game.model.components import Conditions, Health, Place, Ridden, Riding, Sheet
from game.model.state import State
from game.rules.action_points import points_of
from game.rules.assaults import Assault
from game.rules.blows import Blow, Swing, blow_of, defence_roll
from game.rules.creatures import kind_of, team_of, weapon_of
from game.rules.defence import guards
from game.rules.objectives import Escaped, fighters, quarry
from game.rules.preview import rehearse, uneventful
from game.rules.reactions import Opening, Riposte

SOLDIER: Final = 20.0
"""What a common foot soldier is worth."""
GOT_AWAY: Final = 3 * SOLDIER
_HIS_DAMAGE, _HIS_BLOWS = 7.0, 2.0
_PER_STEP: Final = 0.001
"""Of two assaults that are otherwise alike, the shorter is the better."""
_HARMLESS: Final = 1.0
"""The mean damage that a creature with no weapon is credited with."""


class Stake(NamedTuple):
    """What there is to lose in one creature."""

    health: int
    per_wound: float
    death: float
    per_tier: float

    def loss(self, peril: Peril) -> float:
        health, per_wound, death, per_tier = self
        (_, at_least, mean_up_to), tiers = peril
        if health < len(at_least):
            loss, kill = per_wound * mean_up_to[health] + death * at_least[health], at_least[health]
        else:
            loss, kill = per_wound * mean_up_to[-1], 0.0
        return loss + per_tier * tiers * (peril.odds.hit - kill) if tiers else loss


class Appraiser:
    """For one scenario and one set of weights."""

    def __init__(self, yard: Yard, weights: Weights) -> None:
        self.yard, self.weights = yard, weights
        state = yard.state
        self.prizes = {
            who
            for side in state.scenario.sides
            if side.objective.goal == "slay"
            for who in quarry(state, side)
        }
        self._values = {who: self._fighting_value(who) for who in state.everyone}
        self._under = cache(self._value_under)

    def _fighting_value(self, who: int) -> float:
        state, weights = self.yard.state, self.weights
        kind, side = kind_of(state, who), state.get(who, Sheet).side
        damage = max([self.potency(who, arm.name) for arm in self.yard.arms(who)], default=_HARMLESS)
        value: float = (
            SOLDIER
            * (damage / _HIS_DAMAGE) ** weights.offence
            * (blows_to_fell(kind) / _HIS_BLOWS) ** weights.toughness
        )
        if who in self.prizes:
            return max(value, SOLDIER) * weights.prize
        if who not in fighters(state, side):
            return value * weights.animal
        if state.scenario.sides[side].objective.goal == "escape":
            return max(value, SOLDIER) * weights.runaway
        return value

    def potency(self, who: int, weapon: str) -> float:
        arm = self.yard.state.weapons[weapon]
        return potency(kind_of(self.yard.state, who), arm) * (self.weights.shooter if arm.range else 1)

    def value(self, state: State, who: int) -> float:
        """At full health."""
        if state.find(who, Riding):
            return self._values[who] * self.weights.rider
        if ridden := state.find(who, Ridden):
            health = state.get(ridden.rider, Health)
            wasted = self.weights.outlived * (1 - health.now / health.most)
            return max(self._values[who], self._under(who, ridden.rider) * (1 - wasted))
        return self._values[who]

    def _value_under(self, mount: int, rider: int) -> float:
        state, weights, own = self.yard.state, self.weights, self._values[mount]
        share = weights.mount + weights.fall * kind_of(state, rider).armour
        fights_on = weights.fights_on * own if kind_of(state, mount).weapons else 0
        return share * self._values[rider] + fights_on

    def stake(self, state: State, who: int) -> Stake:
        weights, value, health = self.weights, self.value(state, who), state.get(who, Health)
        per_tier = weights.tier + (weights.unhorsing if state.find(who, Riding) else 0)
        per_wound = weights.wound / health.most + weights.focus / (health.now or 1)
        return Stake(health.now, value * per_wound, value * weights.kill, value * per_tier)

    def point(self, state: State, who: int) -> float:
        """What it would cost a creature to spend an AP on a reaction."""
        weights, points = self.weights, points_of(state, who)
        if points > points_needed(state, who):
            return weights.spare_point
        if points > 1 or state.find(who, Ridden) or not (weapon := weapon_of(state, who)):
            return weights.needed_point
        charges = state.find(who, Riding) and not weapon.range
        blow = potency(kind_of(state, who), weapon)
        return max(weights.needed_point, blow * (weights.last_charge if charges else weights.last_point))

    def loss(self, state: State, blow: Blow, defender: int | None = None) -> float:
        dice = blow.dice(defence_roll(state, defender, blow) if defender else None)
        return self.stake(state, blow.target).loss(Peril(dice.odds(), tiers_from(state, blow)))

    def gain(self, state: State, swing: Swing) -> float:
        """What a blow is worth against a side that defends when it pays."""
        blow = blow_of(state, swing)
        stake, tiers = self.stake(state, blow.target), tiers_from(state, blow)
        gain = stake.loss(Peril(blow.dice().odds(), tiers))
        for guard in guards(state, blow):
            odds = blow.dice(defence_roll(state, guard.who, blow)).odds()
            return min(gain, stake.loss(Peril(odds, tiers)) + self.point(state, guard.who))
        return gain

    def holding(self, state: State, who: int) -> float:
        """What is left of a creature's value."""
        health, weights = state.get(who, Health), self.weights
        left = weights.kill + (weights.wound + weights.focus) * health.now / health.most
        return self.value(state, who) * left if health.now else 0.0

    def material(self, state: State, team: int) -> float:
        """All that a team has, less all that its enemies have."""
        balance = 0.0
        for who in state.everyone:
            if state.find(who, Place):
                held = state.get(who, Conditions)
                hampered = self.weights.tier * (held.impaired.tier + held.restriction + held.prone)
                value = self.holding(state, who) * max(0.0, 1 - hampered)
            elif state.find(who, Escaped):
                value = GOT_AWAY + self.holding(state, who)
            else:
                value = self.holding(state, who)
            balance += value if team_of(state, who) == team else -value
        return balance


_appraiser = lru_cache(maxsize=16)(Appraiser)


def appraiser_for(state: State, weights: Weights = KNIGHT) -> Appraiser:
    return _appraiser(yard_of(state), weights)


def promise(state: State, assault: Assault) -> float:
    """What an assault's blow should win. It is quick, and `worth` is never more."""
    return appraiser_for(state).gain(state, assault.swing) - _PER_STEP * assault.steps


def worth(state: State, assault: Assault) -> float:
    """What an assault's blow should win, less what its move should suffer from Reprisals and Braces."""
    appraiser, worth = appraiser_for(state), promise(state, assault)

    def suffer(question: Question) -> None:
        nonlocal worth
        answers = [answer for answer in question.answers(state) if isinstance(answer, Riposte)]
        if answers and isinstance(question, Opening):
            worth -= max(appraiser.gain(state, question.swing(state, answer.target)) for answer in answers)

    with state.supposing(uneventful):
        rehearse(state, assault.order, suffer)
    return worth

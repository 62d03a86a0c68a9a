"""Getting up, changing weapons, freeing a friend, and getting on or off a horse."""

from collections.abc import Iterator
from functools import partial
from typing import Final, NamedTuple

from game.ai.appraisal import Appraiser
from game.ai.distances import distances
from game.ai.plans import MASTERED, TACTICS, Council, Ideas, Lead, Plan
from game.ai.tactics.risks import passing, throw_ahead
from game.ai.units import Unit
from game.ai.ways import ways_of
from game.grid.bitboard import Mask
from game.model.components import Conditions, Health, Ridden
from game.model.state import State
from game.rules.action_points import FULL, points_of
from game.rules.attack import Wield
from game.rules.conditions import WELL
from game.rules.creatures import kind_of, stance_of, team_of
from game.rules.falls import PIN_DC
from game.rules.orders import Order, offers_of
from game.rules.reach import Reach
from game.rules.recovery import BREAK_FREE, BreakFree, Stand
from game.rules.saddle import Dismount, Mount, is_willing
from game.rules.saddle_hang import SaddleHang, SitUp
from game.rules.trials import RIDING, trial_dice
from game.rules.walking import Move

MASTERED.update((Stand, BreakFree, Wield, Mount, Dismount, SaddleHang, SitUp))

FIRST: Final = 100.0
"""For what must be done before anything else."""
TURNS_AT_RISK: Final = 1.5
"""An untrained beast threatens a throw in later turns too."""
FOUNDERING: Final = 4
"""A mount with no more health than this is likely to fall to the next blow."""


class Errand(NamedTuple):
    gain: float
    order: Order
    at: Mask
    reason: str


def errands(state: State, appraiser: Appraiser, unit: Unit, near: Mask) -> Iterator[Errand]:
    """What a person could do for 1 AP, from a square beside one of these."""
    who, weights, kind = unit.who, appraiser.weights, kind_of(state, unit.who)
    if kind.animal:
        return
    horseman = RIDING in kind.disciplines and not (unit.weapon and unit.weapon.brace)
    rides = not unit.mounted and (horseman or bool(kind.mount))
    team = team_of(state, who)
    for at in state.grid.squares(near & (state.filled if rides else state.ranks[team]) & ~unit.bit):
        other = state.bodies[at]
        if state.get(other, Conditions).pinned and team_of(state, other) == team:
            gain = weights.rescue * appraiser.holding(state, other)
            chance = trial_dice(state, who, BREAK_FREE, PIN_DC, "strength").chance()
            yield Errand(gain * chance, BreakFree(who, other), state.grid.bit(at), "a friend is pinned")
        elif rides and kind_of(state, other).rideable and not state.find(other, Ridden):
            health = state.get(other, Health)
            if health.now > FOUNDERING and not _fenced_in(state, appraiser, unit):
                gain = weights.remount * appraiser.holding(state, who) * health.now / health.most
                if not is_willing(state, who, other):
                    gain = _worth_mastering(state, appraiser, Mount(who, other), gain)
                yield Errand(gain, Mount(who, other), state.grid.bit(at), "there is a mount to be had")


def _worth_mastering(state: State, appraiser: Appraiser, order: Mount, gain: float) -> float:
    """An unwilling horse only balks, but an untrained beast throws its rider."""
    with passing(state, order) as chance:
        return chance * (gain - TURNS_AT_RISK * throw_ahead(state, appraiser, order.who))


def _fenced_in(state: State, appraiser: Appraiser, unit: Unit) -> bool:
    """Whether the enemy can be reached on foot, but not on a mount."""
    ground, hostile = appraiser.yard.ground_in(state), state.hostile_to(team_of(state, unit.who))
    ways = ways_of(state, ground, unit.who) if unit.beast else ground
    if not ground.fences or distances(ways, True, hostile).reached & unit.bit:
        return False
    return bool(distances(ground, False, hostile).reached & unit.bit)


@TACTICS
def run_errands(council: Council) -> Ideas:
    state, unit, outlook = council.state, council.unit, council.outlook
    if not points_of(state, unit.who):
        return
    near = state.grid.spread(unit.bit, FULL * unit.pace + 1)
    for errand in errands(state, outlook.appraiser, unit, near):
        beside = state.grid.spread(errand.at)
        if beside & unit.bit:
            yield Plan(errand.gain + outlook.stay(spent=1), errand.order, errand.reason)
        elif Move.suits(state, unit.who) and not Move.barred(state, unit.who):
            yield Lead(errand.gain + outlook.settle(beside, None)[0], partial(_go_to, council, errand))


def _go_to(council: Council, errand: Errand) -> Ideas:
    """With an AP left for it if that can be, and otherwise to be there for next round."""
    state, unit, outlook = council.state, council.unit, council.outlook
    reach, beside = Reach(state, unit.who), state.grid.spread(errand.at)
    in_time = reach.within(points_of(state, unit.body) - (not unit.mounted)) & beside
    if squares := in_time or reach.squares & beside:
        value, best = outlook.heat.best(squares)
        if route := reach.route(outlook.likeliest(best)):
            toll = council.tolls.along([unit.bit, *map(state.grid.bit, route.path)], 1)
            gain = errand.gain if in_time else errand.gain / 2
            yield Plan(gain + value - toll, Move.along(unit.who, route), errand.reason)


@TACTICS
def recover(council: Council) -> Ideas:
    state, who, stay = council.state, council.who, council.outlook.stay
    if council.unit.conditions != WELL:
        yield from _get_up(council)
        if not council.unit.mounted:
            gain = _worth_of_a_struggle(council)
            yield Plan(stay(spent=1) + gain, BreakFree(who, who), "it cannot move until it is free")
    if SitUp.suits(state, who) and not SitUp.barred(state, who):
        price = -council.outlook.weights.guard if council.outlook.shots else 0.1
        yield from council.prepared_by(SitUp(who), "nobody can attack from a Saddle Hang", price)


def _worth_of_a_struggle(council: Council) -> float:
    """One who is pinned with a single AP may do better to strike from under the horse."""
    weights = council.outlook.weights
    if not council.unit.conditions.pinned:
        return weights.needed_point
    return FIRST if points_of(council.state, council.who) > 1 else weights.struggle


def _get_up(council: Council) -> Ideas:
    state, who, targets = council.state, council.who, council.targets
    score = council.outlook.stay() + FIRST
    yield Plan(score, Stand(who), "nobody fights well from the ground")
    if (
        Stand.suits(state, who)
        and points_of(state, who) == 1
        and not (council.unit.ranges or Stand.barred(state, who))
    ):
        for foe in targets.from_any_of(council.unit.bit):
            if strike := targets.strike(foe, stance_of(state, who)):
                yield Plan(score + strike.gain, strike.attack, "a blow brings it to its feet for the same AP")


@TACTICS
def change_weapons(council: Council) -> Ideas:
    """To a better weapon when there is time, or to a worse one that can be used at once."""
    state, unit, outlook = council.state, council.unit, council.outlook
    if not unit.weapon or council.depth:
        return
    weapons, pressed = kind_of(state, unit.who).weapons, state.grid.spread(unit.bit) & outlook.hostile
    awkward = (unit.ranges and pressed) or (unit.weapon.needs_charge and (pressed or not unit.mounted))
    if unit.weapon.name == weapons[0] and not awkward and outlook.aims.patience:
        return
    for order in offers_of(state, unit.who, Wield):
        gain = outlook.weights.rearm * (_fitness(council, order.weapon) - _fitness(council, unit.weapon.name))
        hope = (
            outlook.stay() + gain + (FIRST if gain > 0 else outlook.appraiser.potency(unit.who, order.weapon))
        )
        yield Lead(hope, partial(council.prepared_by, order, "that weapon suits the fight better", gain))


def _fitness(council: Council, weapon: str) -> float:
    potency = council.outlook.appraiser.potency(council.who, weapon)
    if council.state.weapons[weapon].needs_charge:
        return potency * (1.2 if council.unit.mounted else 0.8)
    return potency


def _gain_afoot(state: State, appraiser: Appraiser, rider: int) -> float:
    risk = TURNS_AT_RISK * throw_ahead(state, appraiser, rider)
    return risk - appraiser.weights.remount * appraiser.holding(state, rider)


@TACTICS
def leave_the_saddle(council: Council) -> Ideas:
    """Before a dying mount can pin its rider, or where no mount can go on."""
    state, unit, outlook = council.state, council.unit, council.outlook
    if not unit.mounted or council.depth:
        return
    if state.get(unit.body, Health).now <= FOUNDERING and outlook.exposed & unit.bit:
        share = outlook.weights.leap_clear * kind_of(state, unit.who).armour - outlook.weights.afoot
        gain, reason = share * outlook.appraiser.holding(state, unit.who), "the mount is about to fall"
    elif unit.beast and (gain := _gain_afoot(state, outlook.appraiser, unit.who)) > 0:
        reason = "the beast is untrained, and likely to throw its rider"
    elif _fenced_in(state, outlook.appraiser, unit):
        gain, reason = FIRST, "no mount can get there"
    else:
        return
    offers = {state.grid.bit(order.to): order for order in offers_of(state, unit.who, Dismount)}
    if offers:
        best = outlook.heat.best(sum(offers))[1]
        yield from council.prepared_by(offers[best & -best], reason, gain)

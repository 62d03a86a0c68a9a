"""The end of a turn: what a unit does with the AP that its move and its attack have left it."""

from game.ai.appraisal import Appraiser
from game.ai.bearings import Bearings
from game.ai.plans import AFTERTHOUGHTS, Plan
from game.ai.tactics.errands import errands
from game.ai.targets import best_strike
from game.ai.units import Unit
from game.grid.squares import DIRECTIONS, bearing, distance, in_rear_arc
from game.model.components import Place
from game.model.state import State
from game.rules.action_points import points_of
from game.rules.attack import Attack
from game.rules.creatures import stance_of, team_of
from game.rules.missiles import farthest
from game.rules.orders import EndTurn
from game.rules.saddle_hang import SaddleHang
from game.rules.turning import Turn, turn_cost


def finish(state: State, appraiser: Appraiser, who: int) -> Plan:
    unit = Unit(state, state.get(who, Place).at)
    plan = None
    if points_of(state, who):
        plan = _last_deed(state, appraiser, unit) or _hang(state, appraiser, unit)
    for afterthought in AFTERTHOUGHTS:
        for other in afterthought(state, appraiser, unit):
            plan = other if other.score > (plan.score if plan else 0) else plan
    if not plan and unit.mounted and not Turn.barred(state, who):
        plan = _wheel(state, appraiser, unit) if turn_cost(state, who) else _face_the_foe(state, unit)
    return plan or Plan(0, EndTurn(who), "there is nothing more worth doing, and spare AP pay for defence")


def _foes_within(state: State, unit: Unit, steps: int) -> list[Unit]:
    near = state.grid.spread(unit.bit, steps) & state.hostile_to(team_of(state, unit.who))
    return [Unit(state, at) for at in state.grid.squares(near)]


def _last_deed(state: State, appraiser: Appraiser, unit: Unit) -> Plan | None:
    plans = [
        Plan(errand.gain, errand.order, errand.reason)
        for errand in errands(state, appraiser, unit, state.grid.spread(unit.bit))
        if not errand.order.refusal(state)
    ]
    if unit.weapon and not Attack.barred(state, unit.who):
        for foe in _foes_within(state, unit, farthest(state, unit.who)):
            if strike := best_strike(state, appraiser, unit, stance_of(state, unit.who), foe):
                plans.append(Plan(strike.gain, strike.attack, "it has an attack left"))
    best = max(plans, key=lambda plan: plan.score, default=None)
    return best if best and best.score > appraiser.weights.spare_point else None


def _hang(state: State, appraiser: Appraiser, unit: Unit) -> Plan | None:
    """When the shooters would rather have the rider than the mount."""
    if not SaddleHang.suits(state, unit.who) or SaddleHang.barred(state, unit.who):
        return None
    rider, mount = (appraiser.stake(state, one) for one in unit.pair)
    saved, peril = 0.0, appraiser.yard.peril
    for at in state.grid.squares(state.hostile_to(team_of(state, unit.who))):
        foe = Unit(state, at)
        if foe.weapon and foe.ranges and distance(at, unit.at) <= foe.ranges[1] + foe.pace:
            at_rider, at_mount = (peril(foe.who, foe.weapon.name, one, 0, 1) for one in unit.pair)
            saved += max(0.0, rider.loss(at_rider) - mount.loss(at_mount))
    if saved <= appraiser.weights.hang:
        return None
    return Plan(saved, SaddleHang(unit.who), "arrows must then take the mount")


def _wheel(state: State, appraiser: Appraiser, unit: Unit) -> Plan | None:
    """A turn paid for now is one that next round's charge need not pay for."""
    bearings = Bearings(state, appraiser, unit.who)
    now = bearings.facing_value(unit.bit, unit.facing)
    towards = bearing(unit.at, bearings.goal)
    facings = sorted(DIRECTIONS, key=lambda way: min((way - towards) % 8, (towards - way) % 8))
    facing = max(facings, key=lambda way: bearings.facing_value(unit.bit, way))
    gain = bearings.facing_value(unit.bit, facing) - now
    return Plan(gain, Turn(unit.who, facing), "it lines up next round's move") if gain > 0 else None


def _face_the_foe(state: State, unit: Unit) -> Plan | None:
    """So that a foe cannot slip away through the rear arc without a Reprisal."""
    assert unit.facing is not None
    foes = _foes_within(state, unit, 1)
    if foes and all(in_rear_arc(unit.at, unit.facing, foe.at) for foe in foes):
        return Plan(0, Turn(unit.who, bearing(unit.at, foes[0].at)), "there is an enemy in its rear arc")
    return None

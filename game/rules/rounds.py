"""The round: initiative, three phases, and running the battle on to its next decision."""

from collections.abc import Callable
from typing import Final

import esper
from msgspec.structs import replace

from game.model import events
from game.model.commands import Answer, Question, Step
from game.model.components import FIELD, Clock, Conditions, Place, Ridden, Turn, Verdict
from game.model.statblocks import PHASES, Phase
from game.model.state import State
from game.rules import hooks
from game.rules.action_points import FULL, POINTS, allowance, mark, marked, points_of
from game.rules.conditions import announce
from game.rules.creatures import kind_of, leader_of, on_field, weapon_of
from game.rules.muster import FRESH_LEGS, NO_MARKS
from game.rules.objectives import judge, judge_round
from game.rules.orders import Deed, Order
from game.rules.turns import WAITING, begin_turn, end_turn, ready_units

OWNERLESS_PHASE: Final = "moderate"
BY_INSTINCT: Final = "by_instinct"


def tick(state: State) -> list[Answer]:
    """Resolve the head of the agenda, unless it is a real choice: then return the answers."""
    head = state.agenda[0]
    answers = list(head.answers(state)) if isinstance(head, Question) else []
    if len(answers) > 1:
        return answers
    state.pop()
    if isinstance(head, Step):
        head.resolve(state)
    elif isinstance(head, Question) and answers:
        head.take(state, answers[0])
    return []


def advance(state: State, tick: Callable[[State], list[Answer]] = tick) -> None:
    """Run on until someone must choose, or the battle is over."""
    while not state.find(FIELD, Verdict):
        while state.agenda:
            if tick(state):
                return
        acting = state.get(FIELD, Clock).acting
        if verdict := judge(state):
            _finish(state, verdict)
        elif acting and on_field(state, acting) and not marked(state, acting, BY_INSTINCT):
            return
        elif acting:
            end_turn(state, acting)
        elif not (ready := ready_units(state)):
            _pass_the_initiative(state)
        elif not any(_acts_on_instinct(state, who) for who in ready):
            return


def _acts_on_instinct(state: State, who: int) -> bool:
    for instinct in hooks.INSTINCTS:
        orders = instinct(state, who)
        if orders is not None:
            mark(state, who, BY_INSTINCT)
            state.push(*begin_turn(state, who), *(Deed(order, who) for order in orders))
            return True
    return False


@hooks.INSTINCTS
def lie_helpless(state: State, who: int) -> list[Order] | None:
    return [] if state.get(who, Conditions).helpless and not points_of(state, who) else None


def _pass_the_initiative(state: State) -> None:
    """To the next side with a unit to act: later in this phase, in a later phase, or in a new round."""
    clock = state.get(FIELD, Clock)
    slots = [(phase, side) for phase in PHASES for side in clock.order]
    if _open_first_of(state, slots[slots.index((clock.phase, clock.side)) + 1 :] if clock.round else []):
        return
    if clock.round and (verdict := judge_round(state)):
        _finish(state, verdict)
    else:
        order = _begin_round(state)
        _open_first_of(state, [(phase, side) for phase in PHASES for side in order])


def _open_first_of(state: State, slots: list[tuple[Phase, int]]) -> bool:
    for phase, side in slots:
        state.put(FIELD, replace(state.get(FIELD, Clock), phase=phase, side=side))
        if ready_units(state):
            state.emit(events.Initiative(state.scenario.sides[side].name, phase))
            return True
    return False


def _begin_round(state: State) -> tuple[int, ...]:
    sides, clock = state.scenario.sides, state.get(FIELD, Clock)
    left = list(range(len(sides)))
    order = tuple([left.pop(state.die(len(left)) - 1 if len(left) > 1 else 0) for _ in sides])
    state.put(FIELD, replace(clock, round=clock.round + 1, order=order))
    state.emit(events.Round(clock.round + 1, tuple(sides[side].name for side in order)))
    state.process(state)
    units = sorted([leader_of(state, body) for body in state.bodies.values()])
    state.emit(events.Lineup(tuple([(who, state.get(who, Turn).phase) for who in units])))
    state.put(FIELD, replace(state.get(FIELD, Clock), unit_turns=clock.unit_turns + len(units)))
    return order


def _finish(state: State, verdict: Verdict) -> None:
    state.put(FIELD, verdict)
    state.emit(events.End(verdict.winner, state.round, verdict.winners, verdict.by))


def phase_of(state: State, who: int) -> Phase:
    """The phase of the weapon in hand. Animals have no hands, but may follow someone who has."""
    if kind_of(state, who).animal:
        person = next(filter(None, (rule(state, who) for rule in hooks.PHASE_LEADERS)), None)
        return phase_of(state, person) if person else OWNERLESS_PHASE
    weapon = weapon_of(state, who)
    return weapon.phase if weapon else OWNERLESS_PHASE


@hooks.UPKEEP
class Refresh(esper.Processor):
    priority = 10

    def process(self, state: State) -> None:
        for who in state.everyone:
            if state.find(who, Place):
                points, ridden = allowance(state.get(who, Conditions)), state.find(who, Ridden)
                state.put(who, POINTS[points])
                state.put(who, WAITING[phase_of(state, ridden.rider if ridden else who)])
                state.put(who, FRESH_LEGS)
                state.put(who, NO_MARKS)
                if points < FULL:
                    announce(state, who)

"""Whose turn it is. A creature has one turn a round, and a mounted pair share the rider's."""

from typing import Final

from msgspec.structs import replace

from game.model import events
from game.model.commands import Pending
from game.model.components import FIELD, Allegiance, Clock, Footwork, Place, Ridden, Turn
from game.model.statblocks import PHASES
from game.model.state import State
from game.rules.creatures import body_of, is_present, name_of, on_field, pair_of
from game.rules.hooks import MOVE_BANS, TURN_BANS, TURN_ENDS, TURN_STARTS, UNSEATED
from game.rules.position import set_speed

WAITING: Final = {phase: Turn(phase) for phase in PHASES}
_DONE: Final = {phase: Turn(phase, done=True) for phase in PHASES}


def is_ready(state: State, who: int, clock: Clock) -> bool:
    return (
        state.get(who, Turn) == WAITING[clock.phase]
        and state.get(who, Allegiance).side == clock.side
        and state.find(who, Place) is not None
        and state.find(who, Ridden) is None
    )


def ready_units(state: State) -> tuple[int, ...]:
    """The units that may be given an order now."""
    clock = state.get(FIELD, Clock)
    if clock.acting:
        return (clock.acting,)
    get, waiting = state.get, WAITING[clock.phase]
    return tuple([who for who in state.everyone if get(who, Turn) == waiting and is_ready(state, who, clock)])


def out_of_turn(state: State, who: int) -> str | None:
    clock = state.get(FIELD, Clock)
    if who == clock.acting:
        return None
    if not is_present(state, who):
        return "That unit is not on the field."
    name, turn = name_of(state, who), state.get(who, Turn)
    if state.find(who, Ridden):
        return f"{name} takes its orders from its rider."
    if turn.done:
        return f"{name} has had a turn this round."
    if clock.acting:
        return f"{name_of(state, clock.acting)} must finish first."
    if turn.phase != clock.phase:
        return f"{name} acts in the {turn.phase.capitalize()} phase."
    return None if is_ready(state, who, clock) else "It is another side's turn."


def begin_turn(state: State, who: int) -> list[Pending]:
    """Returns whatever must be settled before the unit's first order."""
    state.put(FIELD, replace(state.get(FIELD, Clock), acting=who))
    state.emit(events.TurnStart(who))
    return [step for rule in TURN_STARTS for step in rule(state, who)]


def end_turn(state: State, who: int) -> None:
    for creature in pair_of(state, who):
        _finish(state, creature)
    state.put(FIELD, replace(state.get(FIELD, Clock), acting=None))
    state.emit(events.TurnEnd(who))


def _finish(state: State, creature: int) -> None:
    turn = state.get(creature, Turn)
    state.put(creature, _DONE[turn.phase])
    if not turn.done and on_field(state, creature):
        for rule in TURN_ENDS:
            rule(state, creature)


@TURN_ENDS
def come_to_rest(state: State, creature: int) -> None:
    if not state.get(creature, Footwork).used:
        set_speed(state, creature, 0)


@UNSEATED
def mount_has_had_its_turn(state: State, rider: int, mount: int) -> None:
    if state.get(FIELD, Clock).acting == rider:
        _finish(state, mount)


@MOVE_BANS
@TURN_BANS
def has_had_its_turn(state: State, who: int) -> str | None:
    body = body_of(state, who)
    return f"{name_of(state, body)} has had its turn this round." if state.get(body, Turn).done else None

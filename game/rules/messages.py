"""The words that a map shows on a round, or when someone enters a zone."""

from collections.abc import Iterable

import esper

from game.grid.squares import Square
from game.model import events
from game.model.commands import Pending
from game.model.components import FIELD, Allegiance, Component
from game.model.state import State
from game.rules import hooks
from game.rules.travel import Stride


class Heard(Component, frozen=True):
    """On the field: the zone messages that have been shown."""

    messages: frozenset[int] = frozenset()


@hooks.UPKEEP
class RoundMessages(esper.Processor):
    def process(self, state: State) -> None:
        for message in state.scenario.messages:
            if message.round == state.round and not message.zone:
                state.emit(events.Told(message.text))


@hooks.AFTER_STEP
def zone_messages(state: State, stride: Stride, left: Square) -> Iterable[Pending]:
    for index, message in enumerate(state.scenario.messages):
        if stride.to in message.zone and state.round >= (message.round or 0):
            heard = (state.find(FIELD, Heard) or Heard()).messages
            side = state.scenario.sides[state.get(stride.body, Allegiance).side]
            if index not in heard and message.side in (None, side.name):
                state.put(FIELD, Heard(heard | {index}))
                state.emit(events.Told(message.text))
    return ()

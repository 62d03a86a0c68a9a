"""The moments of a recorded battle at which a replay can stop."""

from game.model import events as ev
from game.model.commands import Answer
from game.rules.orders import EndTurn, Order


class Timeline:
    """It stops before each order that does something, and at the end. A reaction goes with its order."""

    def __init__(self, events: list[ev.Event]) -> None:
        self.events = events
        self.position = 0
        self._stops: list[int] = []
        self._rounds: list[int] = []
        round_ = 0
        for index, event in enumerate(events):
            if isinstance(event, ev.Round):
                round_ = event.round
            elif isinstance(event, ev.Ordered) and not (self._stops and _is_minor(event)):
                self._stops.append(index)
                self._rounds.append(round_)
        self._stops.append(len(events))
        self._rounds.append(round_ + 1)

    @property
    def last(self) -> int:
        return len(self._stops) - 1

    @property
    def at_the_end(self) -> bool:
        return self.position == self.last

    @property
    def past(self) -> list[ev.Event]:
        return self.events[: self._stops[self.position]]

    @property
    def next_to_act(self) -> int | None:
        event = None if self.at_the_end else self.events[self._stops[self.position]]
        return (
            event.command.who if isinstance(event, ev.Ordered) and isinstance(event.command, Order) else None
        )

    def advance(self) -> list[ev.Event]:
        """Go on one stop. Returns what happens on the way."""
        start = self._stops[self.position]
        self.go_to(self.position + 1)
        return self.events[start : self._stops[self.position]]

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, self.last))

    def next_round(self) -> int:
        now = self._rounds[self.position]
        return next((position for position, round_ in enumerate(self._rounds) if round_ > now), self.last)

    def previous_round(self) -> int:
        """The start of this round, or of the one before when it is already there."""
        return self._rounds.index(self._rounds[max(0, self.position - 1)])


def _is_minor(ordered: ev.Ordered) -> bool:
    return isinstance(ordered.command, Answer | EndTurn)

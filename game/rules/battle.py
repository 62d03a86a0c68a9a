"""The one way to change a battle. The window, computer players, replays and tests all use it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from typing import NamedTuple, Self

from game.model import events
from game.model.commands import Answer, Command, Question
from game.model.components import FIELD, Clock, Verdict
from game.model.scenario import Scenario
from game.model.state import Mark, State
from game.rules import hooks, snapshot
from game.rules.assaults import assaults, attacks
from game.rules.creatures import foes_of, pair_of
from game.rules.forecast import Forecast, Policy, forecast, undefended
from game.rules.muster import muster
from game.rules.orders import ORDERS, offers_of
from game.rules.preview import Preview, preview
from game.rules.real_dice import RealDice, tick_at_the_table
from game.rules.rounds import advance, tick
from game.rules.turns import ready_units


class IllegalCommandError(Exception):
    pass


class Decision(NamedTuple):
    """Who must choose what: an order for one of `units`, or one of `answers` to a question."""

    side: str
    units: tuple[int, ...] = ()
    question: Question | None = None
    answers: tuple[Answer, ...] = ()


class Battle:
    def __init__(self, state: State) -> None:
        """Use `Battle.begin` or `Battle.restore`."""
        self.state = state
        self._undoable: list[Mark] = []
        self._imagining = False
        state.journal.clear()
        for processor in hooks.UPKEEP:
            state.add_processor(processor())

    @classmethod
    def begin(cls, scenario: Scenario, seed: int) -> Self:
        battle = cls(State(scenario, seed))
        muster(battle.state)
        advance(battle.state)
        return battle

    @classmethod
    def restore(cls, saved: snapshot.Snapshot) -> Self:
        return cls(snapshot.restore(saved))

    def snapshot(self) -> snapshot.Snapshot:
        return snapshot.take(self.state)

    def digest(self) -> str:
        return snapshot.digest(self.state)

    @property
    def scenario(self) -> Scenario:
        return self.state.scenario

    @property
    def log(self) -> list[events.Event]:
        return self.state.events

    @property
    def verdict(self) -> Verdict | None:
        return self.state.find(FIELD, Verdict)

    @property
    def decision(self) -> Decision | None:
        """None when the battle is over."""
        state, sides = self.state, self.state.scenario.sides
        if self.verdict:
            return None
        if question := state.question:
            return Decision(sides[question.side].name, (), question, tuple(question.answers(state)))
        return Decision(sides[state.get(FIELD, Clock).side].name, ready_units(state))

    def options(self, who: int | None = None) -> list[Command]:
        """The legal commands for one unit, or for all that may act: every plain order, then every assault."""
        state, decision = self.state, self.decision
        if decision is None:
            return []
        options: list[Command] = [*decision.answers]
        for unit in decision.units:
            if who in (None, unit):
                options += [order for kind in ORDERS for order in offers_of(state, unit, kind)]
                targets = [target for foe in foes_of(state, unit) for target in pair_of(state, foe)]
                for target, attack in product(targets, attacks(state, unit)):
                    options += [way.order for way in assaults(state, unit, target, attack) if way.steps]
        return options

    def check(self, command: Command) -> str | None:
        """Why it is not allowed, or None when it is."""
        return "The battle is over." if self.verdict else command.objection(self.state)

    def _insist(self, command: Command) -> None:
        if reason := self.check(command):
            raise IllegalCommandError(reason)

    def apply(self, command: Command) -> list[events.Event]:
        """Carry it out and run on to the next decision. Returns what happened."""
        self._insist(command)
        state = self.state
        before = state.mark()
        state.emit(events.Ordered(command))
        command.issue(state)
        advance(state, tick_at_the_table if not self._imagining and state.find(FIELD, RealDice) else tick)
        if not self._imagining:
            if command.by_referee:
                self._undoable.append(before)
            elif state.rolled != before.rolled:
                self._undoable.clear()
                state.journal.clear()
            elif not isinstance(command, Answer):
                self._undoable.append(before)
        return state.events[before.events :]

    @property
    def undoable(self) -> Command | None:
        """The order that `undo` would take back. None can be once a die has been rolled since."""
        if not self._undoable or self._imagining:
            return None
        ordered = self.log[self._undoable[-1].events]
        assert isinstance(ordered, events.Ordered)
        return ordered.command

    def undo(self) -> None:
        if self.undoable is None:
            raise IllegalCommandError("Undo goes back only as far as the last die rolled.")
        self.state.rollback(self._undoable.pop())

    def forecast(self, command: Command, policy: Policy = undefended) -> Forecast:
        """Every way that it can turn out, with exact chances, when `policy` answers the reactions."""
        self._insist(command)
        return forecast(self.state, command.issue, policy)

    def preview(self, command: Command) -> Preview:
        """Each blow and trial along its way, with the odds of each."""
        self._insist(command)
        return preview(self.state, command)

    @contextmanager
    def imagine(self, seed: int) -> Iterator[None]:
        """Play on with other dice. It is all taken back at the end."""
        state = self.state
        real = state.seed, self._imagining
        with state.supposing():
            state.seed, self._imagining = ~seed if seed == state.seed else seed, True
            try:
                yield
            finally:
                state.seed, self._imagining = real

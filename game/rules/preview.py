"""What an order would meet on its way, found by rehearsing it with all going to plan."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.dice.chances import Chance, DamageOdds, TrialDice
from game.dice.ladder import Modifier, Roll
from game.grid.squares import Square
from game.model.commands import Command, Question
from game.model.components import Place
from game.model.events import Event, Trial
from game.model.state import State
from game.rules.blows import Blow, Strike, defence_modifiers, defence_roll
from game.rules.creatures import leader_of
from game.rules.defence import Defending
from game.rules.forecast import forecast
from game.rules.reactions import Opening, Riposte
from game.rules.rounds import tick

R = TypeVar("R")


class Odds(NamedTuple):
    """For one blow, if it comes to be struck."""

    damage: DamageOdds
    kill: float
    unhorse: float
    defender: int | None = None
    defence: Roll | None = None
    defence_modifiers: tuple[Modifier, ...] = ()

    @property
    def hit(self) -> float:
        return self.damage.hit


class Aim(NamedTuple):
    blow: Blow
    undefended: Odds
    defended: tuple[Odds, ...]
    """One for each creature that could meet the blow."""


class Clash(NamedTuple):
    """A blow that the order would deal or draw."""

    at: Square
    """Where the mover is at the time."""
    aims: tuple[Aim, ...]
    """One for each target that the striker may pick."""

    @property
    def blow(self) -> Blow:
        return self.aims[0].blow


class Preview(NamedTuple):
    clashes: list[Clash]
    events: list[Event]
    """What happens if all goes to plan."""

    @property
    def trials(self) -> list[tuple[Trial, float]]:
        """Each trial that it would call for, with the chance to pass."""
        trials = (event for event in self.events if isinstance(event, Trial))
        return [(trial, TrialDice(Roll(trial.dice, trial.bonus), trial.dc).chance()) for trial in trials]


def uneventful(chance: Chance[R], /) -> R:
    return chance.uneventful()


def _odds(state: State, blow: Blow, defender: int | None) -> Odds:
    def strike(state: State) -> None:
        state.agenda = (Strike(blow, defender),)

    ahead = forecast(state, strike)
    kill, unhorse = ahead.kill(blow.target), ahead.unhorse(leader_of(state, blow.target))
    if defender is None:
        return Odds(blow.dice().odds(), kill, unhorse)
    defence = defence_roll(state, defender, blow)
    modifiers = tuple(defence_modifiers(state, defender, blow))
    return Odds(blow.dice(defence).odds(), kill, unhorse, defender, defence, modifiers)


def aims_of(state: State) -> tuple[Aim, ...]:
    """The odds that hang on the question now being asked."""
    question = state.question
    if isinstance(question, Defending):
        defended = tuple(_odds(state, question.blow, who) for who, _ in question.guards)
        return (Aim(question.blow, _odds(state, question.blow, None), defended),)
    aims: tuple[Aim, ...] = ()
    for answer in question.answers(state) if question else ():
        if isinstance(answer, Riposte):
            with state.supposing():
                answer.issue(state)
                aims += aims_of(state)
    return aims


def rehearse(state: State, command: Command, on_question: Callable[[Question], None] | None = None) -> None:
    """Carry a command through with every blow passed over. Call it while `supposing(uneventful)`."""
    command.issue(state)
    while state.agenda:
        if question := state.question:
            if on_question:
                on_question(question)
            answers = question.answers(state)
            if answers and isinstance(answers[0], Riposte):
                # It is paid for, so that the same foe does not turn up again further on.
                answers[0].issue(state)
            state.pop()
        else:
            tick(state)


def preview(state: State, command: Command) -> Preview:
    clashes = []

    def note(question: Question) -> None:
        if aims := aims_of(state):
            mover = question.body if isinstance(question, Opening) else aims[0].blow.who
            clashes.append(Clash(state.get(mover, Place).at, aims))

    with state.supposing(uneventful) as before:
        rehearse(state, command, note)
        return Preview(clashes, state.events[before.events :])

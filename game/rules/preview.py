"""What an order would meet on its way, found by rehearsing it with all going to plan."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, TypeVar

from game.dice.chances import Chance, DamageOdds, TrialDice
from game.dice.ladder import Modifier, Roll
from game.dice.narrative import CheckOdds
from game.grid.squares import Square
from game.model.commands import Command, Question
from game.model.components import Health, Place
from game.model.events import Check, Event, Trial
from game.model.state import State
from game.rules.blows import Blow, Wound, defence_modifiers, defence_roll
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

    @property
    def checks(self) -> list[tuple[Check, CheckOdds]]:
        """Each check that it would call for, but for those of blows: its dice, their sources and its odds."""
        return [(event, event.pool.odds()) for event in self.events if isinstance(event, Check)]


def uneventful(chance: Chance[R], /) -> R:
    return chance.uneventful()


class _Sequel(NamedTuple):
    """The chances of what follows from one amount of damage."""

    kill: float = 0.0
    unhorse: float = 0.0


def _sequel(state: State, blow: Blow, damage: int) -> _Sequel:
    def wound(state: State) -> None:
        state.agenda = (Wound(blow, damage),)

    ahead = forecast(state, wound)
    return _Sequel(ahead.kill(blow.target), ahead.unhorse(leader_of(state, blow.target)))


def _sequels(state: State, blow: Blow) -> list[_Sequel]:
    """For each amount of health lost, from 0.

    More damage is never better for the target, so every amount between two that end alike ends as they do.
    """
    sequel = cache(partial(_sequel, state, blow))

    def between(low: int, high: int) -> list[_Sequel]:
        if low > high or sequel(low) == sequel(high):
            return [sequel(low)] * (high - low + 1)
        middle = (low + high) // 2
        return between(low, middle) + between(middle + 1, high)

    health = state.get(blow.target, Health).now
    return [_Sequel(), *between(1, health - 1), sequel(health)]


def _odds(state: State, blow: Blow, sequels: list[_Sequel], defender: int | None = None) -> Odds:
    defence = defence_roll(state, defender, blow) if defender else None
    modifiers = tuple(defence_modifiers(state, defender, blow)) if defender else ()
    damage = blow.dice(defence).odds()
    weighed = list(zip(damage.up_to(len(sequels) - 1), sequels, strict=False))
    kill = sum(chance * sequel.kill for chance, sequel in weighed)
    unhorse = sum(chance * sequel.unhorse for chance, sequel in weighed)
    return Odds(damage, kill, unhorse, defender, defence, modifiers)


def aims_of(state: State) -> tuple[Aim, ...]:
    """The odds that hang on the question now being asked."""
    question = state.question
    if isinstance(question, Defending):
        blow, sequels = question.blow, _sequels(state, question.blow)
        defended = tuple(_odds(state, blow, sequels, who) for who, _ in question.guards)
        return (Aim(blow, _odds(state, blow, sequels), defended),)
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
    play_through(state, on_question)


def play_through(state: State, on_question: Callable[[Question], None] | None = None) -> None:
    """The same, for what is on the agenda."""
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


def preview(state: State, command: Command, striker: int | None = None) -> Preview:
    """With a `striker`, only that creature's blows are worked out."""
    clashes = []

    def note(question: Question) -> None:
        if striker and not (isinstance(question, Defending) and question.blow.who == striker):
            return
        if aims := aims_of(state):
            mover = question.body if isinstance(question, Opening) else aims[0].blow.who
            clashes.append(Clash(state.get(mover, Place).at, aims))

    with state.supposing(uneventful) as before:
        rehearse(state, command, note)
        return Preview(clashes, state.events[before.events :])

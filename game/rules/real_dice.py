"""Rolls made at the table.

A step cannot stop halfway to ask for a die. So it is tried with the faces given so far, and if it wants one
more it is taken back and a question goes in front of it. The faces wait on the agenda, as data.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Final, TypeVar

from msgspec import Meta, Struct

from game.dice.chances import BlowAgainst, Chance
from game.dice.narrative import Pool
from game.model import events
from game.model.commands import Answer, Question, Step
from game.model.components import FIELD, Clock, Component
from game.model.state import State
from game.rules.referee import Ruling
from game.rules.rounds import tick

R = TypeVar("R")

_THE_COMPUTERS: Final = 0
"""In place of a face: the computer finishes the throw."""


class RealDice(Component, frozen=True):
    """The field has one while the dice are rolled at the table."""


class UseRealDice(Ruling, frozen=True):
    on: bool

    def objection(self, state: State) -> str | None:
        return None

    def issue(self, state: State) -> None:
        if self.on:
            state.put(FIELD, RealDice())
        else:
            state.drop(FIELD, RealDice)
            if isinstance(state.question, RollDue):
                state.pop()


class TableDie(Struct, frozen=True):
    sides: Annotated[int, Meta(ge=1, le=100)]
    role: str
    """`attack`, `defence`, the name of a narrative die, or nothing."""
    faces: tuple[int, ...]
    """More than one when it has exploded."""


class ShowFace(Answer, frozen=True):
    face: int

    reaction = ""
    by_referee = True


class LetTheComputerRoll(Answer, frozen=True):
    """The dice that are left in this throw."""

    reaction = ""


class RollDue(Question, frozen=True):
    """It is for the referee, whoever plays the side."""

    who: int | None
    purpose: str
    dice: tuple[TableDie, ...]
    due: int
    """Which of the dice is wanted."""
    given: tuple[int, ...]
    """Every face so far for the step that follows."""
    target: int | None = None
    dc: int | None = None

    def answers(self, state: State) -> Sequence[Answer]:
        return [*map(ShowFace, range(1, self.dice[self.due].sides + 1)), LetTheComputerRoll()]

    def take(self, state: State, answer: Answer) -> None:
        state.push(Thrown((*self.given, answer.face if isinstance(answer, ShowFace) else _THE_COMPUTERS)))


class Thrown(Step, frozen=True):
    """The faces for the step that follows. A battle that is only imagined has no use for them."""

    faces: tuple[int, ...]

    def resolve(self, state: State) -> None:
        pass


def tick_at_the_table(state: State) -> list[Answer]:
    """In place of `tick`, while the dice are real."""
    head = state.agenda[0]
    if not isinstance(head, Step):
        return tick(state)
    given = head.faces if isinstance(head, Thrown) else ()
    if given:
        state.pop()
    before, hand = state.mark(), _Hand(state, iter(given))
    state.fate = hand
    try:
        tick(state)
    finally:
        state.fate = None
    if hand.unfinished:
        question = _question(state, *hand.unfinished, given)
        state.rollback(before)
        state.push(question)
    return []


class _Hand:
    """Throws the given faces, and then ones, which never explode."""

    def __init__(self, state: State, given: Iterator[int]) -> None:
        self._state, self._given = state, given
        self.unfinished: tuple[Chance[object], list[int], int] | None = None
        """The first throw that ran out of faces, those that it had, and how long the log then was."""

    def __call__(self, chance: Chance[R], /) -> R:
        faces: list[int] = []
        left_to_the_computer = False

        def die(sides: int) -> int:
            nonlocal left_to_the_computer
            face = _THE_COMPUTERS if left_to_the_computer else next(self._given, None)
            if face is None:
                self.unfinished = self.unfinished or (chance, faces, len(self._state.events))
                return 1
            left_to_the_computer = not 0 < face <= sides
            faces.append(self._state.die(sides) if left_to_the_computer else face)
            return faces[-1]

        return chance.throw(die)


def _still_to_throw(chance: Chance[object], faces: Sequence[int]) -> list[int]:
    """The sides of the dice that would follow these faces, if no more exploded."""
    given, asked = iter(faces), []

    def die(sides: int) -> int:
        asked.append(sides)
        return next(given, 1)

    chance.throw(die)
    return asked[len(faces) :]


def _roles(chance: Chance[object], dice: int) -> list[str]:
    if isinstance(chance, Pool):
        return chance.dice
    if isinstance(chance, BlowAgainst):
        return ["attack" if die < len(chance.dice.attack.dice) else "defence" for die in range(dice)]
    return [""] * dice


def _question(
    state: State, chance: Chance[object], faces: list[int], logged: int, given: tuple[int, ...]
) -> RollDue:
    sides = _still_to_throw(chance, ())
    *owners, due = (len(sides) - len(_still_to_throw(chance, faces[:n])) for n in range(len(faces) + 1))
    dice = tuple(
        TableDie(sides[die], role, tuple(face for face, its in zip(faces, owners, strict=True) if its == die))
        for die, role in enumerate(_roles(chance, len(sides)))
    )
    side = state.get(FIELD, Clock).side
    # The event that the step went on to write says who was rolling, and why.
    for event in state.events[logged:]:
        if isinstance(event, events.Attack):
            return RollDue(side, event.who, "attack", dice, due, given, target=event.target)
        if isinstance(event, events.Trial):
            return RollDue(side, event.who, event.purpose, dice, due, given, dc=event.dc)
        if isinstance(event, events.Check):
            return RollDue(side, event.who, event.purpose, dice, due, given)
        if isinstance(event, events.Bolt):
            return RollDue(side, event.who, "bolt", dice, due, given)
    return RollDue(side, None, "", dice, due, given)

"""What changes a battle: commands from outside the rules, and the steps that they leave pending.

`Command` and `Pending` are plain classes so that msgspec hands fields of those types to `revive`.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from game.model.tagged import snake_case

if TYPE_CHECKING:
    from game.model.state import State


class Command:
    __slots__ = ()

    by_referee: ClassVar[bool] = False
    """If so it can be undone by itself, even when it has led to a roll."""

    def objection(self, state: "State") -> str | None:
        """Why it is not allowed now, in words for the player."""
        raise NotImplementedError

    def issue(self, state: "State") -> None:
        """Pay for it and put its steps on the agenda. Only steps roll dice."""
        raise NotImplementedError


class Pending:
    """An entry on the agenda. Being data, it can be saved, undone and searched from."""

    __slots__ = ()


class Step(Struct, Pending, frozen=True, tag=snake_case):
    def resolve(self, state: "State") -> None:
        raise NotImplementedError


class Question(Struct, Pending, frozen=True, tag=snake_case):
    """A reaction that a side may take. With one answer it answers itself, and with none it lapses."""

    side: int

    def answers(self, state: "State") -> Sequence["Answer"]:
        raise NotImplementedError

    def take(self, state: "State", answer: "Answer") -> None:
        raise NotImplementedError


class Answer(Struct, Command, frozen=True, tag=snake_case):
    reaction: ClassVar[str]
    """The standing order that governs it."""

    def objection(self, state: "State") -> str | None:
        question = state.question
        if question is None:
            return "There is nothing to react to."
        return None if self in question.answers(state) else "That is not one of the reactions on offer."

    def issue(self, state: "State") -> None:
        question = state.pop()
        assert isinstance(question, Question)
        question.take(state, self)


class Decline(Answer, frozen=True):
    """Let it pass, and keep the AP."""

    reaction = ""

"""The prompt for a reaction whose standing order is Ask."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.wording import percent
from game.drawing import palette as c
from game.drawing.prose import Span
from game.model.commands import Answer
from game.model.state import State
from game.rules.defence import Guard
from game.rules.preview import Aim, Odds, aims_of
from game.rules.reactions import Riposte
from game.ui.battle.narration import named
from game.ui.battle.plan import likely
from game.ui.box import Box
from game.ui.intents import SLOTS
from game.ui.stage import Tableau
from game.ui.widgets import Ui

_ROW, _GAP, _HEAD = 44, 8, 66


class Reply(NamedTuple):
    answer: Answer
    label: str
    odds: Odds | None


class ReactionPrompt:
    width = 760

    def __init__(self, state: State, answers: tuple[Answer, ...], tableau: Tableau) -> None:
        self._tableau, self._aims = tableau, aims_of(state)
        self._defending = isinstance(answers[0], Guard)
        self.blow = self._aims[0].blow
        self.squares = tableau.pieces[self.blow.who].at, tableau.pieces[self.blow.target].at
        self.question = "Defend?" if self._defending else f"{self.blow.kind.capitalize()}?"
        self.replies = [self._reply(answer) for answer in answers]
        self.height = _HEAD + len(answers) * (_ROW + _GAP) + 24

    @property
    def ours(self) -> int:
        """The creature that the question is about."""
        return self.blow.target if self._defending else self.blow.who

    def _aim_at(self, target: int) -> Aim:
        return next(aim for aim in self._aims if aim.blow.target == target)

    def _reply(self, answer: Answer) -> Reply:
        pieces = self._tableau.pieces
        if isinstance(answer, Guard):
            odds = next(odds for odds in self._aims[0].defended if odds.defender == answer.who)
            return Reply(answer, f"{answer.reaction.capitalize()}: {pieces[answer.who].name}, 1 AP", odds)
        if isinstance(answer, Riposte):
            return Reply(answer, f"Strike {pieces[answer.target].name}", likely(self._aim_at(answer.target)))
        return (
            Reply(answer, "Take the blow", self._aims[0].undefended)
            if self._defending
            else Reply(answer, "Let them go", None)
        )

    def draw(self, ui: Ui, box: Box, give: Callable[[Answer], object]) -> None:
        body, blow = ui.panel(box, 16, c.GOLD), self.blow
        ui.title(body.take_top(30), self.question, 26, 0.5)
        striker, struck = named(self._tableau, blow.who), named(self._tableau, blow.target)
        verb = " attacks " if self._defending else " may strike at "
        price = ", for 1 AP" if blow.kind == "reprisal" and not self._defending else ""
        dice = f"a check, for {blow.roll.bonus} + successes" if blow.check else blow.roll
        ui.paragraph(
            body.take_top(_HEAD - 30),
            [striker, Span(verb), struck, Span(f" with {dice}{price}.")],
            align=0.5,
        )
        for slot, reply in zip(SLOTS, self.replies, strict=False):
            row = body.take_top(_ROW, _GAP)
            button = row.take_left(row.width * 0.52, 14)
            ui.button(
                button, reply.label, partial(give, reply.answer), hotkey=slot, first=slot is SLOTS[0], size=20
            )
            if odds := reply.odds:
                words = f"{percent(odds.hit)} hit, {odds.damage.mean:.1f} damage, {percent(odds.kill)} kill"
                ui.text(row, words, 20)

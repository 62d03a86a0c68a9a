"""A check's dice: before it is rolled, with the source of each, and afterwards, with their faces."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.content.animal_words import purpose_of, symbol_words
from game.content.wording import percent
from game.dice.narrative import CheckOdds
from game.drawing import palette as c
from game.drawing import plates
from game.drawing.narrative_dice import die
from game.drawing.prose import Span, bold
from game.model.events import Check
from game.ui import glossary
from game.ui.box import Box
from game.ui.widgets import Ui

Dice = Sequence[tuple[str, str]]
"""Each die, with its source."""

_DIE, _SOURCE, _GAP, _MOST_DRAWN = 26, 16, 12, 6
_HEAD, _PADDING, _NOTE = 32, 8, 17
ROLLED = 34
"""The height of a row of rolled dice."""


def _groups(ui: Ui, dice: Dice, width: float) -> Iterator[tuple[Box, str, int, str]]:
    """Like dice from one source go together, and the groups flow like words."""
    x = y = 0.0
    for (name, source), alike in groupby(dice):
        count, label = len(list(alike)), source.replace(", upgraded by ", " + ")
        if count > _MOST_DRAWN:
            count, label = 1, f"×{count} {label}"
        needed = min(width, count * _DIE + 4 + ui.width_of(label, _SOURCE))
        if x + needed > width:
            x, y = 0, y + _DIE + 2
        yield Box(x, y, needed, _DIE), name, count, label
        x += needed + _GAP


def pool_height(ui: Ui, dice: Dice, width: float) -> float:
    return max((box.bottom for box, *_ in _groups(ui, dice, width)), default=0) + 6


def draw_pool(ui: Ui, body: Box, dice: Dice, explained: bool) -> None:
    """Taken off the top of the box. With `explained`, each group has a tooltip."""
    room = body.take_top(pool_height(ui, dice, body.width))
    for group, name, count, label in _groups(ui, dice, room.width):
        box = group.move(room.topleft)
        if explained:
            ui.area(box, label, tip=glossary.explain(f"{name} die"), focusable=False)
        for _ in range(count):
            ui.stamp(die(name, round(_DIE * ui.scale)), box.take_left(_DIE).center)
        box.take_left(3)
        ui.text(box, label, _SOURCE, c.PAPER, shorten=True)


def flukes(odds: CheckOdds) -> str:
    chances = (("Triumph", odds.triumph), ("Despair", odds.despair))
    return " ".join(f"{name} {percent(chance)}." for name, chance in chances if chance)


class CheckCard:
    """A check that a plan would call for."""

    def __init__(self, check: Check, odds: CheckOdds) -> None:
        self._check, self._odds, self._purpose = check, odds, purpose_of(check)
        self._note = f"{flukes(odds)} {self._purpose.stakes}".strip()

    def height(self, ui: Ui, width: float) -> float:
        room = width - 2 * _PADDING
        note = ui.size_of(self._note, room, _NOTE)[1] if self._note else 0
        return _HEAD + pool_height(ui, self._check.dice, room) + note + _PADDING

    def draw(self, ui: Ui, body: Box, explained: bool) -> None:
        box = body.take_top(self.height(ui, body.width), 6)
        ui.plate(box, plates.WELL)
        box = box.inset(_PADDING, _PADDING / 2 - 1)
        head = box.take_top(_HEAD)
        ui.text(head.take_right(140), f"{percent(self._odds.passing)} to pass", 24, c.GOLD, "bold", 1)
        ui.text(head, self._purpose.title, 21, c.PAPER, "bold")
        draw_pool(ui, box, self._check.dice, explained)
        if self._note:
            ui.paragraph(box, self._note, _NOTE, c.MUTED, terms=explained)


def draw_rolled(ui: Ui, row: Box, check: Check) -> None:
    """Many dice overlap to fit. Each one's tooltip gives its source and reads out its face."""
    step = min(ROLLED, (row.width - ROLLED) / max(1, len(check.dice) - 1))
    for index, ((name, source), face) in enumerate(zip(check.dice, check.faces, strict=False)):
        box = Box(row.x + index * step, row.y, ROLLED, ROLLED)
        ui.area(
            box,
            name,
            tip=[bold(f"{name.capitalize()} die", c.GOLD), Span(f": {source}\n{symbol_words(face)}")],
            focusable=False,
        )
        ui.stamp(die(name, round(ROLLED * ui.scale), face), box.center)

"""A message or a question over the current scene."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.drawing import palette as c
from game.drawing.prose import Prose, Span, bold
from game.problems import BadInputError
from game.ui.box import Box
from game.ui.layout import Action
from game.ui.scene import Scene
from game.ui.widgets import ROW, Ui

if TYPE_CHECKING:
    from game.ui.app import App

_MOST_PROBLEMS = 50
_TEXT = 22


class Choice(NamedTuple):
    label: str
    action: Action | None = None
    """Done once the dialog has closed."""
    tip: Prose = ""
    why_not: str = ""


class Dialog(Scene):
    """Up to three choices stand in a row, and more in a column. Cancel closes it and does `on_cancel`."""

    overlay = True

    def __init__(
        self,
        app: "App",
        title: str,
        words: Prose = "",
        choices: Sequence[Choice] = (Choice("OK"),),
        on_cancel: Action | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.words, self.choices, self.on_cancel = title, words, choices, on_cancel

    def draw(self, ui: Ui) -> None:
        count = len(self.choices)
        in_a_row = count <= 3 and bool(self.words)
        width = 720 if self.words else 420
        buttons_height = ROW if in_a_row else count * (ROW + 10) - 10
        words_height = ui.size_of(self.words, width - 28, _TEXT)[1] + 32 if self.words else 0
        body = open_dialog(ui, self.title, width, words_height + buttons_height)
        foot = body.take_bottom(buttons_height, 18)
        if self.words:
            with ui.scroll(body, "Message") as column:
                ui.paragraph(column, self.words, _TEXT, align=0.5 if words_height < 4 * _TEXT else 0)
        boxes = foot.place(count * 240, ROW).columns(count, 14) if in_a_row else foot.rows(count, 10)
        for box, choice in zip(boxes, self.choices, strict=True):
            choose, first = partial(self._choose, choice.action), choice is self.choices[0]
            ui.button(box, choice.label, choose, tip=choice.tip, why_not=choice.why_not, first=first)

    def back(self) -> None:
        self._choose(self.on_cancel)

    def _choose(self, action: Action | None) -> None:
        self.app.pop()
        if action:
            action()


def open_dialog(ui: Ui, title: str, width: float, height: float) -> Box:
    """Draw a titled panel in the middle of the screen. Returns its room: as asked for, if that fits."""
    body = ui.panel(ui.screen.inset(24).place(width + 64, height + 64 + 62), 32)
    ui.title(body.take_top(34, 12), title, 32, 0.5)
    ui.rule(body.take_top(1, 15))
    return body


def complaint(error: BadInputError) -> list[Span]:
    """Each problem under the name of its file and place."""
    words, said = [], ""
    for problem in error.problems[:_MOST_PROBLEMS]:
        where = ": ".join(part for part in (problem.file, problem.place) if part)
        words += [Span("\n\n"), bold(f"{where}\n" if where != said else "", c.BAD), Span(problem.text)]
        said = where
    if unshown := len(error.problems[_MOST_PROBLEMS:]):
        words.append(Span(f"\n\nAnd {unshown} more.", c.MUTED))
    return words[1:]

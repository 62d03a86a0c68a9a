"""All that has happened, day by day."""

from itertools import groupby
from typing import TYPE_CHECKING

from game.drawing import palette as c
from game.drawing.prose import Span
from game.expedition.journey import Journey
from game.ui.dialogs import open_dialog
from game.ui.expedition.tidings import TONES
from game.ui.intents import Intent, Press
from game.ui.scene import Scene
from game.ui.widgets import ROW, Ui

if TYPE_CHECKING:
    from game.ui.app import App

_TEXT = 20


class Journal(Scene):
    overlay = True

    def __init__(self, app: "App", journey: Journey) -> None:
        super().__init__(app)
        self._days = [
            (day, [Span(f"{note.text} ", TONES[note.tone]) for note in notes])
            for day, notes in groupby(journey.journal, lambda note: max(note.day, 1))
        ]

    def draw(self, ui: Ui) -> None:
        body = open_dialog(ui, "The journal", 980, 800)
        ui.button(body.take_bottom(ROW, 14).place(220, ROW), "Back", self.back, hotkey=Intent.CANCEL)
        with ui.scroll(body, "Days", follow=True) as column:
            if not self._days:
                ui.paragraph(column, "Its pages are blank, as yet.", _TEXT, c.MUTED, 0.5)
            for day, notes in self._days:
                entry = column.take_top(ui.size_of(notes, column.width - 100, _TEXT)[1], 12)
                if ui.shows(entry):
                    ui.text(entry.take_left(100).take_top(_TEXT * 1.3), f"Day {day}", _TEXT, c.GOLD, "title")
                    ui.paragraph(entry, notes, _TEXT)

    def on_press(self, press: Press) -> bool:
        if press.intent is Intent.LOG:
            self.back()
        return press.intent is Intent.LOG

"""A list of the player's files, each to open or delete."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.names import printable
from game.drawing import palette as c
from game.drawing.liveries import badge
from game.problems import BadInputError
from game.storage.saves import Seat
from game.storage.shelves import Shelf
from game.ui.app import App
from game.ui.box import Box
from game.ui.scene import Scene
from game.ui.screens.backdrop import heading
from game.ui.screens.deleting import ask_to_delete
from game.ui.widgets import Ui

_ROW = 76


class Section(NamedTuple):
    title: str
    shelf: Shelf
    when_empty: str = ""
    """Without this, an empty section is left out."""


class Summary(NamedTuple):
    title: str
    progress: str
    seats: Sequence[Seat] = ()
    tone: c.Colour = c.MUTED


class Shelves(Scene):
    """Its `draw` gives `draw_list` a place on the page."""

    def __init__(self, app: App, sections: Sequence[Section], summarise: Callable[[Path], Summary]) -> None:
        super().__init__(app)
        self._sections, self._summarise = sections, summarise
        self.on_resume()

    def on_resume(self) -> None:
        self.dated = {section: section.shelf.dated() for section in self._sections}
        self._summaries: dict[Path, Summary] = {}

    def draw_list(self, ui: Ui, page: Box, label: str) -> None:
        with ui.scroll(ui.panel(page, 20), label) as column:
            for section, dated in self.dated.items():
                if not (dated or section.when_empty):
                    continue
                heading(ui, column, section.title)
                if not dated:
                    ui.paragraph(column, section.when_empty, 20, c.MUTED)
                for path, when in dated.items():
                    self._draw_row(ui, column.take_top(_ROW, 8), path, when)
                column.take_top(22)

    def _draw_row(self, ui: Ui, row: Box, path: Path, when: float) -> None:
        delete = row.take_right(130, 8)
        control = ui.area(row, path.stem, partial(self.on_file, path), key=path)
        ui.button(delete, "Delete", partial(self._confirm, path), key=("delete", path), size=20)
        if not ui.shows(row):
            return
        ui.face(control, row)
        summary, date = self._summary(path), datetime.fromtimestamp(when)
        control.label = summary.title
        first, second = row.inset(18, 8).rows(2)
        ui.text(first.take_right(190, 12), f"{date.day} {date:%b %Y, %H:%M}", 19, c.MUTED, align=1)
        ui.title(first, summary.title, 24)
        for seat in reversed(summary.seats):
            player = seat.player.capitalize()
            ui.text(second.take_right(ui.width_of(player, 19)), player, 19, c.GOLD if seat.won else c.MUTED)
            ui.stamp(badge(seat.livery, round(22 * ui.scale)), second.take_right(30, 12).center)
        ui.text(second, summary.progress, 19, summary.tone, shorten=True)

    def _summary(self, path: Path) -> Summary:
        """Read when it first comes into sight, so that a long list opens at once."""
        if path not in self._summaries:
            try:
                summary = self._summarise(path)
            except BadInputError as error:
                summary = Summary(path.name, f"This file {error.problems[0].text}", tone=c.BAD)
            self._summaries[path] = summary._replace(title=printable(summary.title)[:100])
        return self._summaries[path]

    def _confirm(self, path: Path) -> None:
        ask_to_delete(self.app, path, self._summary(path).title, self.on_resume)

"""The expeditions under way and those that have ended, and a new one."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.names import printable
from game.drawing import palette as c
from game.expedition.reading import load_region
from game.expedition.saves import FORMAT
from game.problems import BadInputError
from game.storage.shelves import CHRONICLES, EXPEDITIONS
from game.ui.app import App
from game.ui.box import Box
from game.ui.expedition import resume_expedition, start_expedition
from game.ui.scene import Scene
from game.ui.screens.backdrop import heading, open_page
from game.ui.screens.deleting import ask_to_delete
from game.ui.widgets import Ui

_SHELVES = {"Under way": EXPEDITIONS, "Ended": CHRONICLES}


class Summary(NamedTuple):
    title: str
    progress: str
    tone: c.Colour = c.MUTED


def open_lobby(app: App) -> None:
    """With nothing to list, a new expedition begins at once."""
    if any(shelf.paths() for shelf in _SHELVES.values()):
        app.push(Lobby(app))
    else:
        start_expedition(app, load_region())


def summary_of(path: Path) -> Summary:
    try:
        journey = FORMAT.read(path)
    except BadInputError as error:
        return Summary(path.name, f"This file {error.problems[0].text}", c.BAD)
    title, outcome = printable(journey.region.title)[:100], journey.outcome
    names = printable(", ".join(member.name for member in journey.band or journey.fallen))[:100]
    if outcome:
        return Summary(title, f"{'Won' if outcome.won else 'Lost'} on day {outcome.days}. {names}")
    return Summary(title, f"Day {max(1, journey.day)} of {journey.region.days}. {names}")


class Lobby(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.on_resume()
        self.focus = next(iter(EXPEDITIONS.paths()), None)

    def on_resume(self) -> None:
        self._dated = {title: dated for title, shelf in _SHELVES.items() if (dated := shelf.dated())}
        self._read: dict[Path, Summary] = {}

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Expeditions", 1240, 800)
        ui.button(foot.take_right(300, 20), "New expedition", self._begin, primary=True, first=True)
        ui.text(foot, "A new one leaves these as they are.", 19, align=1)
        with ui.scroll(ui.panel(page, 20), "Expeditions") as column:
            for title, dated in self._dated.items():
                heading(ui, column, title)
                for path, when in dated.items():
                    self._draw_row(ui, column.take_top(76, 8), path, when)
                column.take_top(22)

    def _begin(self) -> None:
        start_expedition(self.app, load_region())

    def _draw_row(self, ui: Ui, row: Box, path: Path, when: float) -> None:
        delete = row.take_right(130, 8)
        control = ui.area(row, path.stem, partial(resume_expedition, self.app, path), key=path)
        ui.button(delete, "Delete", partial(self._confirm, path), key=("delete", path), size=20)
        if ui.shows(row):
            ui.face(control, row)
            summary, date = self._summary(path), datetime.fromtimestamp(when)
            first, second = row.inset(18, 8).rows(2)
            ui.text(first.take_right(190, 12), f"{date.day} {date:%b %Y, %H:%M}", 19, c.MUTED, align=1)
            ui.title(first, summary.title, 24)
            ui.text(second, summary.progress, 19, summary.tone, shorten=True)

    def _summary(self, path: Path) -> Summary:
        if path not in self._read:
            self._read[path] = summary_of(path)
        return self._read[path]

    def _confirm(self, path: Path) -> None:
        ask_to_delete(self.app, path, self._summary(path).title, self.on_resume)

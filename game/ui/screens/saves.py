"""Battles in progress, named saves and replays: to take up, watch or delete."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from game.content.names import printable
from game.content.wording import counted, side_title
from game.drawing import palette as c
from game.drawing.liveries import badge
from game.problems import BadInputError
from game.storage.autosave import REPLAYS_KEPT
from game.storage.saves import SAVE, Save
from game.storage.shelves import NAMED, REPLAYS, UNFINISHED, Shelf
from game.ui.app import App
from game.ui.battle.kept import resume
from game.ui.box import Box
from game.ui.replay.scene import watch
from game.ui.scene import Scene
from game.ui.screens.backdrop import heading, open_page
from game.ui.screens.deleting import ask_to_delete
from game.ui.widgets import Ui

_ROW = 76


class Section(NamedTuple):
    title: str
    shelf: Shelf
    when_empty: str


def open_save(app: App, path: Path) -> None:
    """Play on from it, or watch it if it is over."""
    (watch if SAVE.read(path).finished else resume)(app, path)


class SavedGames(Scene):
    title = "Saved games"
    sections: tuple[Section, ...] = (
        Section("In progress", UNFINISHED, "A battle that you leave unfinished waits here."),
        Section("Named saves", NAMED, "Choose Save as… in a battle’s menu to keep a moment here."),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.on_resume()
        self.focus = next((path for dated in self._dated for path in dated), None)

    def on_resume(self) -> None:
        self._dated = [section.shelf.dated() for section in self.sections]
        self._read: dict[Path, Save | BadInputError] = {}

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, self.title, 1240)
        ui.text(foot, f"Kept in {self.sections[0].shelf.folder.parent}", 18, c.PAPER, align=1, shorten=True)
        with ui.scroll(ui.panel(page, 20), self.title) as column:
            for section, dated in zip(self.sections, self._dated, strict=True):
                heading(ui, column, section.title)
                if not dated:
                    ui.paragraph(column, section.when_empty, 20, c.MUTED)
                for path, when in dated.items():
                    self._draw_row(ui, column.take_top(_ROW, 8), path, when)
                column.take_top(22)

    def _draw_row(self, ui: Ui, row: Box, path: Path, when: float) -> None:
        delete = row.take_right(130, 8)
        control = ui.area(row, path.stem, partial(open_save, self.app, path), key=path)
        ui.button(delete, "Delete", partial(self._confirm, path), key=("delete", path), size=20)
        if not ui.shows(row):
            return
        ui.face(control, row)
        save, inside = self._save(path), row.inset(18, 8)
        control.label = _name(path, save)
        first, second = inside.rows(2)
        date = datetime.fromtimestamp(when)
        ui.text(first.take_right(190, 12), f"{date.day} {date:%b %Y, %H:%M}", 19, c.MUTED, align=1)
        ui.title(first, control.label, 24)
        if isinstance(save, BadInputError):
            ui.text(second, f"This file {save.problems[0].text}", 19, c.BAD, shorten=True)
            return
        for seat in reversed(save.seats):
            player = seat.player.capitalize()
            ui.text(second.take_right(ui.width_of(player, 19)), player, 19, c.GOLD if seat.won else c.MUTED)
            ui.stamp(badge(seat.livery, round(22 * ui.scale)), second.take_right(30, 12).center)
        ui.text(second, printable(_progress(save)), 19, c.MUTED, shorten=True)

    def _save(self, path: Path) -> Save | BadInputError:
        """Read when it first comes into sight, so that a long list opens at once."""
        if path not in self._read:
            try:
                self._read[path] = replace(SAVE.read(path), battle=Raw())
            except BadInputError as error:
                self._read[path] = error
        return self._read[path]

    def _confirm(self, path: Path) -> None:
        ask_to_delete(self.app, path, _name(path, self._save(path)), self.on_resume)


class Replays(SavedGames):
    title = "Replays"
    sections = (
        Section(
            f"The last {REPLAYS_KEPT} battles",
            REPLAYS,
            "Finish a battle, and you can watch it here and take it over from any point.",
        ),
    )


def _name(path: Path, save: Save | BadInputError) -> str:
    return printable(path.name if isinstance(save, BadInputError) else save.name or save.title)[:100]


def _progress(save: Save) -> str:
    if not save.finished:
        return f"{save.title[:100]}, round {save.round}" if save.name else f"Round {save.round}"
    winners = " and ".join(side_title(seat.side[:40]) for seat in save.seats if seat.won)
    return f"{f'{winners} won' if winners else 'A draw'} after {counted(save.round, 'round')}"

"""The choice of a warband: a ready one, or one that the player has saved."""

from functools import partial
from pathlib import Path

from game.content.names import printable
from game.content.recruits import Warband, objection, ready_warband, total_price
from game.content.warbands import ready_warbands
from game.drawing import palette as c
from game.problems import BadInputError
from game.storage.warbands import saved_warbands
from game.ui.app import App
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.layout import Action
from game.ui.scene import Scene
from game.ui.screens.backdrop import heading, open_page
from game.ui.screens.deleting import ask_to_delete
from game.ui.skirmish.company import Company
from game.ui.skirmish.likeness import draw_faces, draw_points
from game.ui.widgets import Ui

_ROW = 76


class MusterRoll(Scene):
    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app)
        self._company, self._saved = company, saved_warbands()
        self._ready = [ready_warband(name, company.allowance, company.library) for name in ready_warbands()]
        self.focus = company.ready or self._ready[0].name

    def draw(self, ui: Ui) -> None:
        page, _ = open_page(ui, "Choose a warband", 1280)
        with ui.scroll(ui.panel(page, 20), "Warbands") as column:
            if self._saved:
                heading(ui, column, "Yours")
                for path, saved in self._saved.items():
                    self._draw_saved(ui, column.take_top(_ROW, 8), path, saved)
                column.take_top(14)
            heading(ui, column, "Ready to ride")
            for warband in self._ready:
                self._draw_row(ui, column.take_top(_ROW, 8), warband, partial(self._take_ready, warband.name))

    def _draw_saved(self, ui: Ui, row: Box, path: Path, saved: Warband | BadInputError) -> None:
        name = printable(saved.name if isinstance(saved, Warband) else path.name)
        ui.button(row.take_right(120, 8), "Delete", partial(self._confirm, path, name), key=("delete", path))
        if isinstance(saved, BadInputError):
            fault = f"This file {saved.problems[0].text}"
        elif reason := objection(saved, self._company.library):
            fault = f"It cannot be hired on this map: {reason}"
        else:
            self._draw_row(ui, row, saved, partial(self._take, saved), path)
            return
        ui.face(ui.area(row, name, key=path, why_not=fault), row)
        first, second = row.inset(16, 8).rows(2)
        ui.title(first, name, 24)
        ui.text(second, fault, 19, c.BAD, shorten=True)

    def _draw_row(self, ui: Ui, row: Box, warband: Warband, take: Action, key: Path | None = None) -> None:
        company, name = self._company, printable(warband.name)
        control = ui.area(row, name, take, key=key)
        if ui.shows(row):
            ui.face(control, row, chosen=warband == company.warband)
            inside = row.inset(16, 9)
            ui.title(inside.take_left(280, 12), name, 24)
            spent = total_price(warband.recruits, company.library)
            draw_points(ui, inside.take_right(180, 8), spent, company.allowance)
            draw_faces(ui, inside, warband.recruits, company.library, company.livery)

    def _take_ready(self, name: str) -> None:
        self._leave_with(partial(setattr, self._company, "ready", name))

    def _take(self, warband: Warband) -> None:
        self._leave_with(partial(self._company.take, warband))

    def _leave_with(self, change: Action) -> None:
        def leave() -> None:
            change()
            self.app.pop()

        if self._company.unsaved:
            words = f"“{self._company.warband.name}” has changes that are not saved."
            self.app.push(
                Dialog(self.app, "Replace it?", words, [Choice("Keep it"), Choice("Replace", leave)])
            )
        else:
            leave()

    def _confirm(self, path: Path, name: str) -> None:
        ask_to_delete(self.app, path, name, self._look_again)

    def _look_again(self) -> None:
        self._saved = saved_warbands()

"""The first screen."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pkgutil import resolve_name
from typing import NamedTuple

from game.drawing import palette as c
from game.storage.shelves import EXPEDITIONS, NAMED, REPLAYS, UNFINISHED
from game.ui.app import App
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.screens.backdrop import draw_painting
from game.ui.widgets import Ui


class Entry(NamedTuple):
    label: str
    about: str
    choose: Callable[[App], object]
    offered: Callable[[], bool] = lambda: True
    row: str = ""
    """Entries that name the same row stand abreast."""


def opens(scene: str) -> Callable[[App], None]:
    """Push the scene named as `module:Class`, which is imported only then, to keep the launch quick."""
    return lambda app: app.push(resolve_name(scene)(app))


def continue_latest(app: App) -> None:
    dated = UNFINISHED.dated() | EXPEDITIONS.dated()
    if dated:
        app.scene.on_file(max(dated, key=dated.__getitem__))
    else:
        app.scene.on_resume()
        app.toast("That game has been finished in another window.")


MENU = (
    Entry(
        "Continue",
        "Take up the battle or the expedition that you left.",
        continue_latest,
        lambda: bool(UNFINISHED.paths() or EXPEDITIONS.paths()),
    ),
    Entry(
        "Riding school", "New here? Short lessons, in the saddle.", opens("game.ui.school.syllabus:Syllabus")
    ),
    Entry("Battles", "Fight the computer, or a friend.", opens("game.ui.screens.battles:Battles")),
    Entry(
        "Expedition",
        "Lead a band of riders across the wilderness.",
        lambda app: resolve_name("game.ui.expedition.lobby:open_lobby")(app),
    ),
    Entry(
        "Quick skirmish", "Any field, and a warband of your own.", opens("game.ui.skirmish.setup:Skirmish")
    ),
    Entry(
        "Saved games",
        "Every unfinished battle, and your named saves.",
        opens("game.ui.screens.saves:SavedGames"),
        lambda: bool(UNFINISHED.paths() or NAMED.paths()),
        row="kept",
    ),
    Entry(
        "Replays",
        "Watch a finished battle, or take it over.",
        opens("game.ui.screens.saves:Replays"),
        lambda: bool(REPLAYS.paths()),
        row="kept",
    ),
    Entry(
        "Rulebook",
        "Every rule, and what each term means.",
        opens("game.ui.screens.rulebook:Rulebook"),
        row="last",
    ),
    Entry(
        "Settings",
        "Sound, display, standing orders and keys.",
        opens("game.ui.screens.settings:SettingsPage"),
        row="last",
    ),
    Entry("Quit", "Leave the field.", App.quit, row="last"),
)

_MENU_WIDTH = 380
_TALLEST_ENTRY = 64
_GAP = 12


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.on_resume()

    def on_resume(self) -> None:
        offered = (entry for entry in MENU if entry.offered())
        self._rows = [list(row) for _, row in groupby(offered, lambda entry: entry.row or entry.label)]

    def draw(self, ui: Ui) -> None:
        draw_painting(ui)
        screen = ui.screen
        hints = screen.take_bottom(56).inset(32, 0)
        ui.key_hint(hints, Intent.CONFIRM, "Choose")
        ui.key_hint(hints, Intent.FULLSCREEN, "Full screen")
        height = 220 + len(self._rows) * (_TALLEST_ENTRY + _GAP) + 40
        column = screen.inset(screen.width * 0.04, 16).place(screen.width / 3, height, x=0, y=0.2)
        self._draw_name(ui, column.take_top(min(190, column.width * 0.3), 24))
        about = column.take_bottom(32, 8 + _GAP)
        rows = column.place(_MENU_WIDTH, column.height).rows(len(self._rows), _GAP)
        for row, entries in zip(rows, self._rows, strict=True):
            for box, entry in zip(row.columns(len(entries), _GAP), entries, strict=True):
                focused, size = self.focus == entry.label, 22 if entry.row else 26
                ui.button(box, entry.label, partial(entry.choose, self.app), primary=focused, size=size)
                if focused:
                    ui.text(about, entry.about, 21, align=0.5)

    def back(self) -> None:
        choices = [Choice("Stay"), Choice("Quit", self.app.quit)]
        self.app.push(Dialog(self.app, "Leave the field?", "This closes Caracole.", choices))

    def _draw_name(self, ui: Ui, box: Box) -> None:
        # The name keeps its place in the painting, whatever the text size.
        name, size = box.take_top(box.height - 62), min(112, box.width * 0.175)
        ui.text(name.move(0, 5), "Caracole", size, c.INK, "title", 0.5)
        ui.text(name, "Caracole", size, c.mix(c.GOLD, c.PAPER, 0.45), "title", 0.5)
        flourish = box.take_top(20, 8).inset(50, 0)
        for side in flourish.columns(2, 44):
            ui.rule(side.place(side.width, 2), c.BRASS)
        ui.pip(flourish.center, 10)
        ui.text(box, "A game of mounted combat", max(24, size / 4), c.PAPER, "title", 0.5)

"""Battles in progress, named saves and replays: to take up, watch or delete."""

from pathlib import Path

from game.content.wording import counted, side_title
from game.drawing import palette as c
from game.storage.autosave import REPLAYS_KEPT
from game.storage.home import home
from game.storage.saves import SAVE, Save
from game.storage.shelves import NAMED, REPLAYS, UNFINISHED
from game.ui.app import App
from game.ui.battle.kept import resume
from game.ui.replay.scene import watch
from game.ui.screens.backdrop import open_page
from game.ui.screens.shelves import Section, Shelves, Summary
from game.ui.widgets import Ui


def open_save(app: App, path: Path) -> None:
    """Play on from it, or watch it if it is over."""
    (watch if SAVE.read(path).finished else resume)(app, path)


class SavedGames(Shelves):
    title = "Saved games"
    sections: tuple[Section, ...] = (
        Section("In progress", UNFINISHED, "A battle that you leave unfinished waits here."),
        Section("Named saves", NAMED, "Choose Save as… in a battle’s menu to keep a moment here."),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app, self.sections, _summary)
        self.focus = next((path for dated in self.dated.values() for path in dated), None)

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, self.title, 1240)
        ui.text(foot, f"Kept in {home()}", 18, c.PAPER, align=1, shorten=True)
        self.draw_list(ui, page, self.title)


class Replays(SavedGames):
    title = "Replays"
    sections = (
        Section(
            f"The last {REPLAYS_KEPT} battles",
            REPLAYS,
            "Finish a battle, and you can watch it here and take it over from any point.",
        ),
    )


def _summary(path: Path) -> Summary:
    save = SAVE.read(path)
    return Summary(save.name or save.title, _progress(save), save.seats)


def _progress(save: Save) -> str:
    if not save.finished:
        return f"{save.title[:100]}, round {save.round}" if save.name else f"Round {save.round}"
    winners = " and ".join(side_title(seat.side[:40]) for seat in save.seats if seat.won)
    return f"{f'{winners} won' if winners else 'A draw'} after {counted(save.round, 'round')}"

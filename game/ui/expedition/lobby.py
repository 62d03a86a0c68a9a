"""The expeditions under way and those that have ended, and a new one."""

from functools import partial
from pathlib import Path

from game.expedition.reading import load_region
from game.expedition.saves import FORMAT
from game.storage.shelves import CHRONICLES, EXPEDITIONS
from game.ui.app import App
from game.ui.expedition import start_expedition
from game.ui.screens.backdrop import open_page
from game.ui.screens.shelves import Section, Shelves, Summary
from game.ui.widgets import Ui

_SECTIONS = (Section("Under way", EXPEDITIONS), Section("Ended", CHRONICLES))


def open_lobby(app: App) -> None:
    """With nothing to list, a new expedition begins at once."""
    if any(section.shelf.paths() for section in _SECTIONS):
        app.push(Lobby(app))
    else:
        _begin(app)


class Lobby(Shelves):
    def __init__(self, app: App) -> None:
        super().__init__(app, _SECTIONS, _summary)
        self.focus = next(iter(EXPEDITIONS.paths()), None)

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Expeditions", 1240, 800)
        begin = partial(_begin, self.app)
        ui.button(foot.take_right(300, 20), "New expedition", begin, primary=True, first=True)
        ui.text(foot, "A new one leaves these as they are.", 19, align=1)
        self.draw_list(ui, page, "Expeditions")


def _begin(app: App) -> None:
    start_expedition(app, load_region())


def _summary(path: Path) -> Summary:
    journey = FORMAT.read(path)
    region, outcome = journey.region, journey.outcome
    names = ", ".join(member.name for member in journey.band or journey.fallen)[:100]
    if outcome:
        return Summary(region.title, f"{'Won' if outcome.won else 'Lost'} on day {outcome.days}. {names}")
    return Summary(region.title, f"Day {max(1, journey.day)} of {region.days}. {names}")

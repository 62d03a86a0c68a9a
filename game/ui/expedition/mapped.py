"""A scene that lies over the region's map, which can be panned and zoomed."""

from typing import TYPE_CHECKING, Final

from game.expedition import weather
from game.expedition.autosave import KeptExpedition
from game.ui.dialogs import Choice, Dialog
from game.ui.expedition.board import Board
from game.ui.expedition.fight import leaving, mind_the_disk
from game.ui.expedition.journal import Journal
from game.ui.intents import Intent, Pointer, Press
from game.ui.scene import Scene
from game.ui.screens.backdrop import forget_backdrops
from game.ui.screens.rulebook import Rulebook
from game.ui.screens.settings import SettingsPage

if TYPE_CHECKING:
    from game.ui.app import App

MARGIN, GAP = 16, 12
LABEL, SMALL_LABEL = 16, 13
_PAN_SPEED: Final = 1300
_ZOOMS: Final = {Intent.ZOOM_IN: 1, Intent.ZOOM_OUT: -1}


class Mapped(Scene):
    pans = True

    def __init__(self, app: "App", kept: KeptExpedition, board: Board | None = None) -> None:
        super().__init__(app)
        forget_backdrops()
        self.kept, self.expedition, self.journey = kept, kept.expedition, kept.expedition.journey
        self.board = board or Board(kept.map, self.journey)
        self.on_resume()

    def on_resume(self) -> None:
        self.board.camera.steady = self.app.settings.reduced_motion
        self.tune_ambience()

    def tune_ambience(self) -> None:
        wet = weather.outlook(self.journey)[0] in ("rain", "storm")
        self.app.sounds.ambience("rain" if wet else self.journey.country.land)

    def on_close(self) -> None:
        self.app.sounds.ambience(None)
        self.kept.scribe.settle()

    def update(self, dt: float) -> bool:
        mind_the_disk(self.app, self.kept)
        if pan := self.app.inputs.pan * _PAN_SPEED * self.app.scale * dt:
            self.board.camera.pan(*pan)
        return self.board.update(dt * self.app.settings.animation_speed) or bool(pan)

    def on_press(self, press: Press) -> bool:
        if press.intent in _ZOOMS:
            self.board.camera.zoom(_ZOOMS[press.intent])
        return press.intent in _ZOOMS

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "wheel" and pointer.by[1]:
            self.board.camera.zoom(1 if pointer.by[1] > 0 else -1, pointer.at)
        elif pointer.kind == "drag":
            self.board.camera.pan(-pointer.by[0], -pointer.by[1])

    def open_menu(self) -> None:
        app, region = self.app, self.journey.region
        choices = [
            Choice("Resume"),
            Choice("The story", lambda: app.push(Dialog(app, region.title, region.story))),
            Choice("Rulebook", self.open_rulebook),
            Choice("Settings", lambda: app.push(SettingsPage(app))),
            leaving(app, self.kept),
        ]
        app.push(Dialog(app, "The expedition", "", choices))

    def open_rulebook(self) -> None:
        self.app.push(Rulebook(self.app))

    def open_journal(self) -> None:
        self.app.push(Journal(self.app, self.journey))

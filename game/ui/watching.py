"""`play --watch`: the battle starts again whenever its map is saved. Nothing of it is ever autosaved."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Final

from game.content.battles import BadMapError, LoadedBattle, load_battle
from game.drawing import palette as c
from game.model.scenario import Scenario
from game.problems import BadInputError
from game.rules.battle import Battle
from game.storage.lookout import Lookout
from game.ui.app import App
from game.ui.battle.menu import open_menu
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.box import Box
from game.ui.dialogs import Choice, Dialog, complaint
from game.ui.scene import Scene
from game.ui.school.lesson import Lesson
from game.ui.widgets import Ui

Seating = Callable[[Scenario], Mapping[str, str]]
"""Who plays each side. It raises BadInputError when a side that was asked for is not there."""

_GLANCE: Final = 0.09
"""Seconds between looks at the files. They are read once a look finds them as the last one did."""
_BENEFIT_OF_THE_DOUBT: Final = 0.25
"""How long a broken map must lie untouched before it is taken to be whole."""


class WatchedBattle(BattleScene):
    def __init__(self, app: App, session: Session, waiting: bool) -> None:
        """While it is `waiting`, everyone stands where the map has them."""
        super().__init__(app, session)
        self._waiting = waiting
        if waiting:
            self.stage.skip()

    def _move_on(self) -> bool:
        return not self._waiting and super()._move_on()

    def confirm(self) -> None:
        if self._waiting:
            self._waiting = False
        else:
            super().confirm()

    def back(self) -> None:
        open_menu(self, [self.referee_choice(), Choice("Leave the battle", self.app.pop)])

    def draw_controls(self, ui: Ui, room: Box) -> None:
        if self._waiting:
            body = ui.panel(room.place(560, 80, x=1, y=1), 14)
            ui.button(body.take_right(170, 14), "Play", self.confirm, primary=True, first=True)
            ui.text(body, "This is the map as you saved it.", 21, c.MUTED, align=0.5)
        else:
            super().draw_controls(ui, room)


class MapWatch:
    def __init__(self, app: App, path: Path, seating: Seating, seed: int, refereed: bool = False) -> None:
        self._app, self._path, self._seating, self._seed, self._refereed = app, path, seating, seed, refereed
        self._lookout = Lookout([path])
        self._scene: BattleScene | None = None
        self._message: Dialog | None = None
        self._fault: BadInputError | None = None
        """What is wrong, until it has been shown."""
        self._unread = False
        self._since_glance = self._since_change = 0.0
        self._read()
        self._own_up()
        app.chores.append(self.update)

    def update(self, dt: float) -> None:
        self._since_glance += dt
        self._since_change += dt
        if self._since_glance < _GLANCE:
            return
        self._since_glance = 0
        if self._lookout.sees_a_change():
            self._unread, self._fault, self._since_change = True, None, 0
        elif self._unread:
            self._read()
        elif self._since_change >= _BENEFIT_OF_THE_DOUBT:
            self._own_up()

    def _read(self) -> None:
        self._unread = False
        try:
            loaded = load_battle(self._path)
            self._lookout.follow(loaded.files)
            self._show(loaded)
        except BadInputError as fault:
            self._fault = fault
            if isinstance(fault, BadMapError):
                self._lookout.follow((*self._lookout.files, *fault.files))

    def _show(self, loaded: LoadedBattle) -> None:
        app, old = self._app, self._scene
        session = Session(loaded, Battle.begin(loaded.scenario, self._seed), self._seating(loaded.scenario))
        scene = Lesson(app, loaded) if loaded.steps else WatchedBattle(app, session, waiting=old is not None)
        if old:
            scene.stage.camera.take_over_from(old.stage.camera)
            scene.refereed = old.refereed
        for outdated in (self._message, old):
            self._close(outdated)
        self._scene = scene
        app.push(scene)
        scene.on_resume()
        if self._refereed and not old:
            scene.referee()
        for warning in loaded.warnings[:1]:
            app.toast(": ".join(filter(None, (warning.place, warning.text))))

    def _own_up(self) -> None:
        if self._fault:
            self._close(self._message)
            carry_on = Choice("Play the last good map" if self._scene in self._app.scenes else "Close")
            self._message = Dialog(self._app, "Mend the map and save it", complaint(self._fault), [carry_on])
            self._app.push(self._message)
            self._fault = None

    def _close(self, scene: Scene | None) -> None:
        """With whatever lies over it."""
        while scene in self._app.scenes:
            self._app.pop()

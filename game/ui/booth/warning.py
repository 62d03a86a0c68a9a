"""Asks whether anybody is still playing."""

import math
from typing import TYPE_CHECKING

from game.drawing import palette as c
from game.ui.scene import Scene
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.booth.app import BoothApp
    from game.ui.gamepads import Switch


class StillThere(Scene):
    overlay = True

    def __init__(self, app: "BoothApp") -> None:
        super().__init__(app)
        self._booth = app
        self._left: float = app.programme.warning_seconds

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self._booth.unattended < self._booth.programme.idle_seconds:
            self.app.pop()
        elif self._left <= 0:
            self.app.go_home()
        return True

    def on_switch(self, switch: "Switch") -> bool:
        return True

    def back(self) -> None:
        """Any input closes it, in `update`."""

    def draw(self, ui: Ui) -> None:
        body = ui.panel(ui.screen.place(900, 430), 36, c.GOLD)
        ui.title(body.take_top(90), "Still there?", 76, 0.5)
        ui.text(body.take_top(160), str(math.ceil(self._left)), 140, c.GOLD, "bold", 0.5)
        ui.bar(body.take_top(14, 16).inset(80, 0), self._left / self._booth.programme.warning_seconds, c.GOLD)
        ui.text(body, "Touch anything to play on", 44, face="bold", align=0.5)

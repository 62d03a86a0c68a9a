"""Giving an intent another key, or another gamepad button."""

import math
from functools import partial

from game.drawing import palette as c
from game.drawing import plates
from game.ui.app import App
from game.ui.bindings import Bindings
from game.ui.box import Box
from game.ui.dialogs import open_dialog
from game.ui.gamepads import Switch
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.widgets import ROW, Ui

_COLUMNS = 4
_PATIENCE = 6.0
"""Seconds before the prompt gives up: on a gamepad, any button meant to cancel it would be bound."""


def draw_bindings(ui: Ui, box: Box, pad: bool) -> None:
    app, intents = ui.scene.app, list(Intent)
    rows = math.ceil(len(intents) / _COLUMNS)
    cells = [cell for column in box.columns(_COLUMNS, 14) for cell in column.rows(rows, 6)]
    for cell, intent in zip(cells, intents, strict=False):
        ui.face(ui.area(cell, intent.value, partial(_ask, app, intent, pad), key=intent), cell)
        inside = cell.inset(12, 0)
        if label := _bindings(app, pad).label(intent):
            cap = plates.key_cap(label, round(17 * ui.scale), pad)
            ui.stamp(cap, inside.take_right(cap.width / ui.scale, 8).center)
        ui.text(inside, intent.value, 20, c.PAPER if label else c.MUTED, shorten=True)


def restore_bindings(app: App, pad: bool) -> None:
    _remember(app, pad, {})
    app.toast(f"The {'buttons' if pad else 'keys'} are as they came.")


class RebindingPrompt(Scene):
    overlay = True

    def __init__(self, app: App, intent: Intent, pad: bool) -> None:
        super().__init__(app)
        self._intent, self._pad = intent, pad
        self._seconds_left = _PATIENCE

    def draw(self, ui: Ui) -> None:
        body = open_dialog(ui, self._intent.value, 520, 150)
        wanted = "a button on the gamepad" if self._pad else "a key"
        ui.text(body.take_top(40, 14), f"Press {wanted} for it.", 24, align=0.5)
        ui.bar(body.take_top(8).inset(80, 0), self._seconds_left / _PATIENCE, c.BRASS)
        ui.button(body.place(260, ROW, y=1), "Leave it as it is", self.back)

    def update(self, dt: float) -> bool:
        self._seconds_left -= dt
        if self._seconds_left <= 0:
            self.back()
        return True

    def on_switch(self, switch: Switch) -> bool:
        if (switch.device.kind == "pad") != self._pad:
            return False
        self.back()
        if switch.name != "Escape" or self._intent is Intent.CANCEL:
            self._bind(switch.name)
        return True

    def _bind(self, name: str) -> None:
        bindings = _bindings(self.app, self._pad)
        loser = bindings.intent(name)
        if loser and bindings.would_strand(self._intent, name):
            self.app.toast(f"{name} is needed for {loser.value}. Give that another first.")
            return
        _remember(self.app, self._pad, bindings.rebound(self._intent, name))
        if loser and loser is not self._intent:
            instead = _bindings(self.app, self._pad).label(loser) or "nothing"
            self.app.toast(f"{loser.value} was on {name}, and is now on {instead}.")


def _ask(app: App, intent: Intent, pad: bool) -> None:
    app.push(RebindingPrompt(app, intent, pad))


def _bindings(app: App, pad: bool) -> Bindings:
    return app.inputs.pad_buttons if pad else app.inputs.keys


def _remember(app: App, pad: bool, changes: dict[str, tuple[str, ...]]) -> None:
    app.change_settings(**{"pad_buttons" if pad else "keys": changes})

"""The player's preferences."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.storage.settings import StandingOrder, TextSize
from game.ui.app import App
from game.ui.box import Box
from game.ui.intents import Intent, Press
from game.ui.layout import Control
from game.ui.scene import Scene
from game.ui.screens.backdrop import heading, open_page
from game.ui.screens.rebinding import draw_bindings, restore_bindings
from game.ui.widgets import ROW, Ui

_TABS = ("General", "Keyboard", "Gamepad")
_TURNS = {Intent.PREVIOUS_UNIT: -1, Intent.NEXT_UNIT: 1}
_SPEEDS = {0.5: "Slow", 1.0: "Normal", 1.5: "Brisk", 2.0: "Fast", 4.0: "Fastest"}
_VOLUMES = {
    "volume": ("Volume", "Every sound at once."),
    "effects_volume": ("Effects", "Hooves, steel, bows and horns."),
    "ambience_volume": ("Ambience", "The wind and the birds behind a battle."),
}
_REACTIONS = {
    "defend": "When your creature is attacked",
    "intercept": "When yours can shield its mount or an ally",
    "reprisal": "When a foe leaves your creature’s reach",
}
_ORDERS: dict[StandingOrder, str] = {
    "auto": "react if it is worth it, but keep the AP that its own turn needs.",
    "ask": "stop and ask you.",
    "always": "react whenever it has the AP.",
    "never": "keep the AP.",
}


class SettingsPage(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = _TABS[0]
        self.focus = self._tab
        self._help = ""

    def draw(self, ui: Ui) -> None:
        page, foot = open_page(ui, "Settings", 1380, 730)
        body = ui.panel(page, 28)
        self._draw_tabs(ui, body.take_top(ROW, 22))
        if self._tab == "General":
            self._help = ""
            left, right = body.columns(2, 40)
            self._draw_sound_and_display(ui, left)
            self._draw_battle(ui, right)
            ui.text(foot, self._help, 21)
        else:
            pad = self._tab == "Gamepad"
            draw_bindings(ui, body, pad)
            ui.button(foot.take_right(280), "Restore the defaults", partial(restore_bindings, self.app, pad))

    def on_press(self, press: Press) -> bool:
        if turn := _TURNS.get(press.intent):
            self.focus = self._tab = _TABS[(_TABS.index(self._tab) + turn) % len(_TABS)]
        return bool(turn)

    def _draw_tabs(self, ui: Ui, row: Box) -> None:
        row = row.place(760, ROW)
        ui.key_cap(row.take_left(60).center, Intent.PREVIOUS_UNIT)
        ui.key_cap(row.take_right(60).center, Intent.NEXT_UNIT)
        for box, tab in zip(row.columns(len(_TABS), 10), _TABS, strict=True):
            ui.button(box, tab, partial(setattr, self, "_tab", tab), chosen=tab == self._tab)

    def _draw_sound_and_display(self, ui: Ui, column: Box) -> None:
        settings, row = self.app.settings, partial(column.take_top, ROW, 8)
        heading(ui, column, "Sound")
        for name, (label, about) in _VOLUMES.items():
            slider = ui.slider(row(), label, range(0, 101, 5), getattr(settings, name), self._setter(name))
            self._explain(slider, about)
        column.take_top(16)
        heading(ui, column, "Display")
        sizes = {size: size.capitalize() for size in get_args(TextSize)}
        size = ui.chooser(row(), "Text size", sizes, settings.text_size, self._setter("text_size"))
        self._explain(size, "The panels grow with their text.")
        full = ui.toggle(row(), "Full screen", self.app.window.fullscreen, self._setter("fullscreen"))
        self._explain(full, "Fill the screen, or play in a window that you can resize.")

    def _draw_battle(self, ui: Ui, column: Box) -> None:
        settings, row = self.app.settings, partial(column.take_top, ROW, 8)
        heading(ui, column, "Standing orders")
        orders = {order: order.capitalize() for order in _ORDERS}
        for name, when in _REACTIONS.items():
            order = getattr(settings, name)
            chooser = ui.chooser(row(), name.capitalize(), orders, order, self._setter(name))
            self._explain(chooser, f"{when}: {_ORDERS[order]}")
        column.take_top(16)
        heading(ui, column, "Motion")
        speed = ui.chooser(
            row(), "Animation speed", _SPEEDS, settings.animation_speed, self._setter("animation_speed")
        )
        self._explain(speed, "How quickly moves and blows play out. The result is the same.")
        calm = ui.toggle(row(), "Reduced motion", settings.reduced_motion, self._setter("reduced_motion"))
        self._explain(calm, "No shaking, and no gliding camera.")

    def _explain(self, control: Control, about: str) -> None:
        """Help goes on a line of its own, where it hides no other setting as a tooltip would."""
        if control.key == self.focus:
            self._help = about

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})

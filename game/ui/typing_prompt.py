"""Asks for a line of text, from a real keyboard or from one on the screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.drawing import palette as c
from game.drawing import plates
from game.ui.box import Box
from game.ui.dialogs import open_dialog
from game.ui.gamepads import Switch
from game.ui.intents import DIRECTIONS, KEYBOARD, Intent, Press
from game.ui.scene import Scene
from game.ui.widgets import ROW, Ui

if TYPE_CHECKING:
    from game.ui.app import App

_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")


class TypingPrompt(Scene):
    overlay = True

    def __init__(
        self,
        app: "App",
        title: str,
        value: str,
        accept: Callable[[str], object],
        longest: int = 40,
        *,
        suggested: bool = False,
    ) -> None:
        """A `suggested` value gives way to the first letter typed."""
        super().__init__(app)
        self.title, self.value, self._accept, self._longest = title, value, accept, longest
        self._suggested = suggested
        self._shifted = suggested or not value
        self.focus = "q" if app.inputs.device.kind == "pad" else "Done"
        pygame.key.start_text_input()

    def draw(self, ui: Ui) -> None:
        body = open_dialog(ui, self.title, 720, 72 + 6 * (ROW + 8))
        self._draw_value(ui, body.take_top(56, 16))
        for letters in _KEYS:
            for box, letter in zip(body.take_top(ROW, 8).columns(len(letters), 8), letters, strict=True):
                shown = letter.upper() if self._shifted else letter
                ui.button(box, shown, partial(self._tap, shown), key=letter, size=24)
        shift, space, delete = body.take_top(ROW, 16).columns(3, 8)
        ui.button(shift, "Shift", self._shift, chosen=self._shifted)
        ui.button(space, "Space", partial(self._tap, " "))
        ui.button(delete, "Delete", self._delete)
        cancel, done = body.columns(2, 8)
        ui.button(cancel, "Cancel", self.back, hotkey=Intent.CANCEL)
        ui.button(
            done, "Done", self._finish, primary=True, why_not="" if self.value.strip() else "Type something."
        )

    def on_switch(self, switch: Switch) -> bool:
        """Keep the keyboard's letters from being taken as intents."""
        if switch.device != KEYBOARD:
            return False
        if switch.name == "Backspace":
            self._delete()
        steers = self.app.inputs.keys.intent(switch.name) in (*DIRECTIONS, Intent.CONFIRM, Intent.CANCEL)
        return not steers or len(switch.name) == 1 or switch.name in ("Space", "Backspace")

    def on_text(self, typed: str) -> None:
        self._type(typed)
        self.focus = "Done"

    def on_press(self, press: Press) -> bool:
        shortcuts = {
            Intent.ACTION_BAR: self._delete,
            Intent.SWITCH_TARGET: self._shift,
            Intent.MENU: self._finish,
        }
        if shortcut := shortcuts.get(press.intent):
            shortcut()
        return shortcut is not None

    def on_close(self) -> None:
        pygame.key.stop_text_input()

    def _draw_value(self, ui: Ui, box: Box) -> None:
        ui.plate(box, plates.WELL)
        if self._suggested:
            ui.rule(box.inset(12, 10).place(ui.width_of(self.value, 26) + 8, box.height, x=0), c.SLATE)
        written = ui.text(box.inset(16, 0), self.value, 26, shorten=True)
        ui.rule(Box(written.right + 2, box.y + 13, 2, box.height - 26), c.GOLD)

    def _type(self, typed: str) -> None:
        kept, self._suggested = "" if self._suggested else self.value, False
        self.value = (kept + "".join(filter(str.isprintable, typed)))[: self._longest]

    def _tap(self, letter: str) -> None:
        self._type(letter)
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _delete(self) -> None:
        self.value, self._suggested = self.value[:-1], False

    def _finish(self) -> None:
        if self.value.strip():
            self.app.pop()
            self._accept(self.value.strip())

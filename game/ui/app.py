"""The stack of scenes, and the loop that feeds and draws the top one."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pygame
from pygame.event import Event

from game.problems import BadInputError
from game.storage.settings import Settings, load_settings, save_settings
from game.ui.canvas import interface_scale
from game.ui.dialogs import Choice, Dialog, complaint
from game.ui.gamepads import Gamepads
from game.ui.inputs import Inputs
from game.ui.intents import Pointer, Press
from game.ui.notices import Toasts, Tooltip, draw_focus
from game.ui.routing import Router
from game.ui.scene import Scene
from game.ui.screens.backdrop import forget_backdrops
from game.ui.sound import Sounds
from game.ui.widgets import Ui
from game.ui.window import Window

FRAME = 1 / 60

_DOZE = 1 / 20
"""Seconds between looks for input once the player has paused: waiting inside SDL costs far more."""
_DOZE_AFTER = 1.5
_STILL_AFTER, _DOZES_WHEN_STILL = 0.25, 4
"""Once the picture has also been still for so many seconds, a scene's time passes in longer steps."""
_LONGEST_STEP = 0.25
_SAVE_DELAY = 0.5
_VEIL = (84, 88, 104)
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def _doze(times: int) -> None:
    """Or until there is input."""
    for left in reversed(range(times)):
        time.sleep(_DOZE)
        if left and pygame.event.peek():
            return


class App:
    def __init__(
        self, home: Callable[["App"], Scene], size: tuple[int, int] | None = None, fullscreen: bool = False
    ) -> None:
        """`home` makes the scene at the bottom of the stack, to which every other leads back."""
        self._unread_settings: BadInputError | None = None
        try:
            self.settings = self._load_settings()
        except BadInputError as error:
            self.settings, self._unread_settings = Settings(), error
        self.window = Window(size, fullscreen or (self.settings.fullscreen and not size))
        self.inputs = Inputs(self.settings)
        self.sounds = Sounds()
        self._apply_settings()
        self.running = True
        self.idle_seconds = 0.0
        """How long it is since the last input."""
        self.chores: list[Callable[[float], object]] = []
        """Each is given the time that passes, whichever scene is on top."""
        self._saved = self._tried = self.settings
        self._toasts, self._tooltip = Toasts(), Tooltip()
        self.untidy = False
        """Set it when much has been loaded or dropped: see `tidy`."""
        self._stale = True
        self.scenes = [home(self)]
        self.router = Router(self, self.scene)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def scale(self) -> float:
        return interface_scale(self.window.surface.size, self.settings.text_size)

    def push(self, scene: Scene) -> None:
        if scene.has_board:
            forget_backdrops()
            self.untidy = True
        self.scenes.append(scene)
        self._change_scene()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop().on_close()
            self._change_scene()
            self.scene.on_resume()

    def replace(self, scene: Scene) -> None:
        if len(self.scenes) > 1:
            self.scenes.pop().on_close()
        self.push(scene)

    def go_home(self) -> None:
        while len(self.scenes) > 2:
            self.scenes.pop().on_close()
        self.pop()

    def toast(self, words: str) -> None:
        """A line that shows for a few seconds and needs no answer."""
        self._toasts.add(words)
        self.redraw()

    def complain(self, error: BadInputError) -> None:
        choices = [Choice("Back"), Choice("Main menu", self.go_home)]
        self.push(Dialog(self, "That cannot be used", complaint(error), choices[: len(self.scenes)]))

    def change_settings(self, **changes: object) -> None:
        """They apply at once, and are saved when the player pauses."""
        self.settings = msgspec.structs.replace(self.settings, **changes)
        self._apply_settings()
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        self.step(0)
        Gamepads.listen()  # It can be slow, so it waits until there is something to look at.
        last = drawn = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            drew = self.step(min(now - last, _LONGEST_STEP))
            last, drawn = now, now if drew else drawn
            self.tidy()
            if drew or self.idle_seconds < _DOZE_AFTER:
                time.sleep(max(0, now + (FRAME if drew else FRAME / 3) - time.perf_counter()))
            else:
                _doze(_DOZES_WHEN_STILL if now - drawn > _STILL_AFTER and not self.chores else 1)

    def tidy(self) -> None:
        """Once a board has opened, free the last one's pictures, and spare its frames a long collection."""
        if self.untidy:
            self.untidy = False
            gc.unfreeze()
            gc.collect()
            gc.freeze()

    def step(self, dt: float) -> bool:
        """Take the waiting input, let `dt` seconds pass, and draw if anything changed. True if it drew."""
        self.idle_seconds += dt
        if self._unread_settings:  # Told now, so that it lies over whichever scene came first.
            self.push(Dialog(self, "Your settings are damaged", complaint(self._unread_settings)))
            self._unread_settings = None
        for event in pygame.event.get():
            with self._complaining():
                self._handle(event)
        with self._complaining():
            if press := self.inputs.repeat(dt):
                self._deliver(press)
        for chore in self.chores:
            chore(dt)
        with self._complaining(fatal=True):
            changes = (
                self.scene.update(dt),
                self.router.pan(dt),
                self._toasts.update(dt),
                self._tooltip.update(dt),
            )
            self._stale |= any(changes)
        if self.idle_seconds > _SAVE_DELAY:
            self._save_settings()
        if not self._stale:
            return False
        self._draw()
        self.window.show()
        return True

    def close(self) -> None:
        self._save_settings()
        while self.scenes:
            self.scenes.pop().on_close()
        self.sounds.close()
        self.window.close()

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _EXPOSURES:
            self.redraw()
        elif event.type == pygame.DROPFILE:
            self._notice_input()
            self.scene.on_file(Path(event.file))
        elif event.type == pygame.TEXTINPUT:
            self._notice_input()
            self.scene.on_text(event.text)
        elif gesture := self.inputs.gesture(event):
            self._deliver(gesture)
        for switch in self.inputs.switches(event):
            if not (switch.down and self.scene.on_switch(switch)) and (press := self.inputs.press(switch)):
                self._deliver(press)
            if switch.down:
                self._notice_input()

    def _deliver(self, given: Press | Pointer) -> None:
        # A press must meet the widgets as the input before it left them; a mere movement can make do.
        if self._stale and (isinstance(given, Press) or given.kind in ("press", "click")):
            self._draw()
        self._notice_input()
        if isinstance(given, Press):
            self.router.press(given)
        else:
            self.router.point(given)

    def _notice_input(self) -> None:
        self.idle_seconds = 0
        self.redraw()

    def _change_scene(self) -> None:
        self.router = Router(self, self.scene)
        self.redraw()

    def _draw(self) -> None:
        # Drawing can move the focus or a scrolling area, or fail and raise a message: each needs another go.
        for _ in range(3):
            self._stale = False
            with self._complaining(fatal=True):
                self._paint()
            if not self._stale:
                return

    def _paint(self) -> None:
        surface, scale = self.window.surface, self.scale
        lowest = max(index for index, scene in enumerate(self.scenes) if not index or not scene.overlay)
        for scene in self.scenes[lowest:]:
            if scene.overlay and scene.dims:
                surface.fill(_VEIL, special_flags=pygame.BLEND_RGB_MULT)
            ui = Ui(surface, scale, scene, live=scene is self.scene)
            scene.draw(ui)
        self._stale |= self.router.adopt(ui.layout)
        focused, pointer = self.router.focused, self.inputs.pointer
        if focused:
            draw_focus(ui, focused)
        ui.floating = True
        self._toasts.draw(ui)
        self._tooltip.draw(ui, ui.layout.control_at(pointer) if pointer else focused)

    @contextmanager
    def _complaining(self, fatal: bool = False) -> Iterator[None]:
        """Show bad input as a message. A scene that cannot even draw or update is closed first."""
        try:
            yield
        except BadInputError as error:
            if fatal:
                if len(self.scenes) == 1:
                    raise
                self.pop()
            self.complain(error)

    def _load_settings(self) -> Settings:
        return load_settings()

    def _apply_settings(self) -> None:
        volumes = self.settings.volume, self.settings.effects_volume, self.settings.ambience_volume
        self.sounds.set_volumes(*(percent / 100 for percent in volumes))
        self.inputs.bind(self.settings)

    def _save_settings(self) -> None:
        if self.settings is not self._tried:
            self._tried = self.settings
            try:
                save_settings(self.settings, since=self._saved)
                self._saved = self.settings
            except BadInputError as error:
                self.toast(f"Your settings will last only until you quit. {error}")

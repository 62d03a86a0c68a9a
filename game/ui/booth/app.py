"""The window, as visitors have it: there is no way out of it, and it looks after itself."""

import random
import traceback
from collections.abc import Callable
from itertools import cycle
from typing import Final

import pygame
from pygame.event import Event

from game.content.battles import load_battle
from game.problems import BadInputError
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.booth.faults import write_down
from game.ui.booth.programme import Programme
from game.ui.booth.scores import Scoreboard
from game.ui.booth.show import Show
from game.ui.booth.sweeping import sweep
from game.ui.booth.visit import Visit
from game.ui.booth.warning import StillThere
from game.ui.intents import Device

_REFUSED: Final = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE)
_STAFF_KEY: Final = "Q"
_STAFF_HELD: Final = (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_SHIFT)
_UNHURRIED: Final = 0.75
_MOST_FAULTS_IN_A_ROW: Final = 5


class BoothApp(App):
    def __init__(
        self,
        programme: Programme,
        size: tuple[int, int] | None,
        fullscreen: bool,
        heartbeat: Callable[[], object] = lambda: None,
        seed: int | None = None,
    ) -> None:
        """`heartbeat` is called about once a second, for as long as all is well."""
        self.programme, self.chance = programme, random.Random(seed)
        self.scoreboard = Scoreboard()
        self.unattended = 0.0
        """Seconds since somebody did something. A key that is stuck down does not count."""
        self.faults = self._faults_in_a_row = 0
        self._battles = cycle(programme.battles)
        self._heartbeat, self._since_beat = heartbeat, 0.0
        super().__init__(lambda _: Show(self), size, fullscreen)
        self.window.hold_the_screen()

    def welcome(self) -> None:
        """Start the next battle."""
        self.go_home()
        sweep()
        self.push(Visit(self, load_battle(next(self._battles))))

    def step(self, dt: float) -> bool:
        self._since_beat += dt
        if self._since_beat > 1:
            self._since_beat = 0
            self._heartbeat()
        try:
            self._mind_the_time(dt)
            drew = super().step(dt)
        except Exception:
            self._recover()
            return True
        if drew:
            self._faults_in_a_row = 0
        return drew

    def _mind_the_time(self, dt: float) -> None:
        self.unattended += dt
        playing = len(self.scenes) > 1 and not isinstance(self.scene, StillThere)
        if playing and self.unattended >= self.programme.idle_seconds:
            self.push(StillThere(self))

    def _recover(self) -> None:
        """Back to a new show. What that does not cure is left to a new process."""
        self.faults += 1
        self._faults_in_a_row += 1
        if self._faults_in_a_row > _MOST_FAULTS_IN_A_ROW:
            raise RuntimeError("the show itself keeps failing")
        write_down(f"A fault ended a battle, and the show went on.\n{traceback.format_exc()}")
        while self.scenes:
            self.scenes.pop().on_close()
        self.push(Show(self))

    def _handle(self, event: Event) -> None:
        if event.type in _REFUSED:
            return
        if event.type == pygame.KEYDOWN and self._is_the_staff_chord(event):
            self.quit()
            return
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            for visit in (scene for scene in self.scenes if isinstance(scene, Visit)):
                visit.seats.unplug(Device("pad", event.instance_id))
        super()._handle(event)
        if not self.idle_seconds:
            self.unattended = 0

    def complain(self, error: BadInputError) -> None:
        """It names files, and nobody here could mend them."""
        raise error

    def change_settings(self, **changes: object) -> None:
        """Visitors change none."""

    def _is_the_staff_chord(self, event: Event) -> bool:
        return self.inputs.key_name(event) == _STAFF_KEY and all(
            getattr(event, "mod", 0) & key for key in _STAFF_HELD
        )

    def _load_settings(self) -> Settings:
        return Settings(volume=self.programme.volume, animation_speed=_UNHURRIED)

"""Somebody who presses anything, on whichever screen is up."""

import pygame

from game.ui.bindings import KEYS
from game.ui.gamepads import BUTTONS
from game.ui.intents import Intent

_KEYS = [name for names in KEYS.values() for name in names] + ["backspace", "delete", "home", "end"]
_SIZES = ((1280, 720), (1280, 720), (1281, 799), (1500, 720))
_WORDS = ("a", " ", "Ødegård", "Пётр", "李广", "سيف", "🐎", "../", "{0}%s", "\u200b", "W" * 50)


class Careless:
    def __init__(self, driver, chance, files=tuple):
        """`files` lists what may be dropped on the window."""
        self.driver, self.app, self.chance, self.files = driver, driver.app, chance, files
        self._habits = {
            self._press_a_control: 30,
            self._click_the_board: 14,
            self._confirm: 12,
            self._wait: 12,
            self._key: 12,
            self._pad: 6,
            self._click_anywhere: 4,
            self._drag: 2,
            self._wheel: 2,
            self._hold: 2,
            self._type: 2,
            self._hurry: 3,
            self._unplug: 1,
            self._resize: 0.5,
            self._drop: 0.3,
        }

    def act(self):
        self.chance.choices(list(self._habits), list(self._habits.values()))[0]()

    def _pixel(self):
        return tuple(self.chance.randrange(-5, side + 5) for side in self.app.window.surface.size)

    def _press_a_control(self):
        controls = [each for each in self.driver.layout.controls.values() if each.focusable and each.visible]
        if controls:
            rect = self.chance.choice(controls).visible
            self.driver.click((self.chance.randrange(rect.left, rect.right), rect.centery))

    def _click_the_board(self):
        stage = getattr(self.app.scene, "stage", None)
        if units := stage and [unit.at for unit in stage.tableau.units()]:
            near = tuple(
                each + self.chance.choice((0, 0, 0, 1, -1, 2, -2)) for each in self.chance.choice(units)
            )
            for _ in range(self.chance.randint(1, 2)):
                self.driver.click(stage.camera.centre(near), touch=self.chance.random() < 0.2)

    def _confirm(self):
        self.driver.press(Intent.CONFIRM, self.chance.choice(("keyboard", "pad")))

    def _wait(self):
        for _ in range(3):
            self.driver.step(self.chance.choice((0, 0.25, 2)))

    def _key(self):
        self.driver.key(self.chance.choice(_KEYS))

    def _pad(self):
        self.driver.pad(self.chance.choice([*BUTTONS.values(), "LT", "RT"]), self.chance.randrange(2))

    def _click_anywhere(self):
        self.driver.click(self._pixel(), self.chance.choice((1, 1, 2, 3)), touch=self.chance.random() < 0.2)

    def _drag(self):
        self.driver.drag(self._pixel(), self._pixel(), self.chance.choice((1, 1, 2, 3)))

    def _wheel(self):
        self.driver.wheel(self.chance.choice((-9, -1, 1, 9)))

    def _hold(self):
        """Something goes down, and stays down while other things are done."""
        match self.chance.randrange(3):
            case 0:
                self.driver.send(pygame.MOUSEBUTTONDOWN, pos=self._pixel(), button=1, touch=False)
            case 1:
                self.driver.send(pygame.KEYDOWN, key=pygame.key.key_code(self.chance.choice(_KEYS)))
            case 2:
                self.driver.tilt(self.chance.randrange(6), self.chance.uniform(-1, 1))

    def _type(self):
        self.driver.send(pygame.TEXTINPUT, text=self.chance.choice(_WORDS))

    def _hurry(self):
        """Several things within one frame."""
        at = self.app.inputs.pointer or self._pixel()
        for _ in range(3):
            key = pygame.key.key_code(self.chance.choice(["return", "escape", self.chance.choice(_KEYS)]))
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key))
            for kind in self.chance.choice(((), (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))):
                pygame.event.post(pygame.Event(kind, pos=at, button=1, touch=False))
        self.driver.step()

    def _unplug(self):
        self.driver.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        self.driver.send(pygame.WINDOWFOCUSLOST)

    def _resize(self):
        self.driver.resize(self.chance.choice(_SIZES))

    def _drop(self):
        if files := self.files():
            self.driver.drop(self.chance.choice(files))

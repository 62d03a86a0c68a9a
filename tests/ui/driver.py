"""Plays the window as a person would, through real events, with no clock."""

from collections import deque

import pygame
from pygame.event import Event, post

from game.ui.app import FRAME
from game.ui.gamepads import AXIS_BUTTONS, BUTTONS, FULL_TILT
from game.ui.intents import DIRECTIONS, Intent

DEVICES = ("mouse", "keyboard", "pad")
EXTREMES = (
    ((1280, 720), "normal"),
    ((1280, 720), "largest"),
    ((1280, 1024), "large"),
    ((3840, 2160), "largest"),
)


class Driver:
    def __init__(self, app):
        self.app = app
        self.step()

    # What is on the screen

    @property
    def layout(self):
        return self.app.router.layout

    @property
    def words(self):
        """All the text that can be seen, tooltips and toasts included."""
        return " ".join(writing.words.strip() for writing in self.layout.writings)

    @property
    def focus(self):
        return self.app.router.focused and self.app.router.focused.label

    def control(self, label):
        found = [
            control for control in self.layout.controls.values() if label in (control.label, control.key)
        ]
        assert found, f"no {label!r} among {[control.label for control in self.layout.controls.values()]}"
        return found[0]

    # Time and raw events

    def step(self, dt=FRAME):
        return self.app.step(dt)

    def wait(self, seconds, dt=0.1):
        for _ in range(round(seconds / dt)):
            self.step(dt)

    def send(self, kind, **fields):
        post(Event(kind, fields))
        self.step()

    def resize(self, size):
        self.app.window.resize(size)
        self.step()

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))

    # Mouse and touch: a place is a label or a pixel

    def hover(self, place, touch=False):
        at = self._locate(place)
        self.send(pygame.MOUSEMOTION, pos=at, touch=touch)
        return at

    def click(self, place, button=1, touch=False):
        at = self.hover(place, touch)
        post(Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button, touch=touch))
        self.send(pygame.MOUSEBUTTONUP, pos=at, button=button, touch=touch)

    def drag(self, start, end, button=1, touch=False):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.hover(start, touch), button=button, touch=touch)
        self.send(pygame.MOUSEBUTTONUP, pos=self.hover(end, touch), button=button, touch=touch)

    def wheel(self, notches):
        self.send(pygame.MOUSEWHEEL, precise_x=0, precise_y=notches)

    def _locate(self, place):
        if isinstance(place[0], int | float):
            return tuple(place)
        for _ in range(100):
            control = self.control(place)
            if control.visible.collidepoint(control.rect.center):
                return control.rect.center
            self.hover(control.within.view.center)
            self.wheel(2 if control.rect.centery < control.within.view.top else -2)
        raise AssertionError(f"the wheel does not reach {place!r}")

    # Keyboard and gamepad

    def key(self, name, hold=0):
        code = pygame.key.key_code(name)
        post(Event(pygame.KEYDOWN, key=code))
        self.wait(hold)
        self.send(pygame.KEYUP, key=code)

    def type(self, words):
        for letter in words:
            if letter.isascii():
                self.key(letter.lower())
            self.send(pygame.TEXTINPUT, text=letter)

    def pad(self, name, number=0):
        button = next((code for code, known in BUTTONS.items() if known == name), None)
        if button is None:
            axis, sign = AXIS_BUTTONS[name]
            self.tilt(axis, sign, number)
            self.tilt(axis, 0, number)
        else:
            post(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=number, button=button))
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=number, button=button)

    def tilt(self, axis, share, number=0):
        self.send(pygame.CONTROLLERAXISMOTION, instance_id=number, axis=axis, value=round(share * FULL_TILT))

    def press(self, intent, device="keyboard"):
        """Press whatever the intent is bound to."""
        if device == "pad":
            self.pad(self.app.inputs.pad_buttons.names(intent)[0])
        else:
            self.key(self.app.inputs.keys.names(intent)[0])

    def walk_to(self, label, device="keyboard"):
        """Move the focus to a control by directions alone, from the board too."""
        if self.app.router.focused is None:
            self.press(Intent.ACTION_BAR, device)
        for _ in range(200):
            goal = self.control(label)
            if self.app.router.focused is goal:
                return
            routes = self._routes()
            assert goal.key in routes, f"the focus cannot get from {self.focus!r} to {label!r}"
            self.press(routes[goal.key][0], device)
        raise AssertionError(f"the focus never came to {label!r}")

    def choose(self, label, device="mouse"):
        """Press a button, using only the one device."""
        if device == "mouse":
            x, y = self._locate(label)
            control = self.control(label)
            self.click((control.rect.right - control.rect.height // 2 if control.adjust else x, y))
        else:
            self.walk_to(label, device)
            self.press(Intent.CONFIRM, device)

    def _routes(self):
        start = self.app.router.focused or self.layout.first()
        routes, queue = {start.key: []}, deque([start])
        while queue:
            here = queue.popleft()
            for intent, direction in DIRECTIONS.items():
                there = None if direction[0] and here.adjust else self.layout.neighbour(here, direction)
                if there and there.key not in routes:
                    routes[there.key] = [*routes[here.key], intent]
                    queue.append(there)
        return routes

    # Checks for any screen

    def faults(self):
        """Text that is clipped or overlaps, and controls off the window or out of the focus's reach."""
        window, layout = self.app.window.surface.get_rect(), self.layout
        faults = [
            f"clipped: {each.words}"
            for each in layout.writings
            if not each.fits or not window.contains(each.rect)
        ]
        faults += [
            f"off the window: {control.key}"
            for control in layout.controls.values()
            if not window.contains(control.within.view if control.within else control.rect)
        ]
        faults += [f"panel off the window: {panel}" for panel in layout.panels if not window.contains(panel)]
        fixed = [each for each in layout.writings if each.rect.width > 2 and not each.floats]
        for index, writing in enumerate(fixed):
            hits = writing.rect.inflate(-2, 0).collidelistall([each.rect for each in fixed[:index]])
            faults += [
                f"overlap: {writing.words} / {fixed[i].words}"
                for i in hits
                if fixed[i].words != writing.words
            ]
        if layout.focusable:
            routes = self._routes()
            faults += [
                f"out of reach: {control.key}" for control in layout.focusable if control.key not in routes
            ]
        return faults

    def assert_fits_everywhere(self):
        """The scene on top has no faults, in the smallest and largest windows and text."""
        before = self.app.window.surface.size, self.app.settings.text_size
        for size, text_size in (*EXTREMES, before):
            self.app.change_settings(text_size=text_size)
            self.resize(size)
            assert self.app.window.surface.size == size
            assert not self.faults(), f"at {size} with {text_size} text: {self.faults()}"
